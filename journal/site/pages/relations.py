"""The page of relations. It lists every tie, and the theme's script draws the graph from that list."""

from collections.abc import Iterator

from markupsafe import Markup

from journal.campaign.queries.secrecy import ENDED, SECRET, Tie
from journal.site.addresses import stem, ties_id
from journal.site.context import PagedTopic, SiteContext
from journal.site.output import Page
from journal.site.pages.details import MEMBER, group_of, is_person
from journal.site.render.pictures import PORTRAIT
from journal.site.theme import Values


def with_memberships(site: SiteContext, ties: list[Tie]) -> list[Tie]:
    """These ties and those that `--in` makes, each once. A membership always runs from the member."""
    every: dict[tuple[str, str, str], set[str]] = {}
    for tie in (*ties, *_parent_ties(site)):
        who, to, kind, mark = tie
        if group := group_of(site.state, tie):
            who, to, kind = to if who == group else who, group, MEMBER
        every.setdefault((who, to, kind), set()).add(mark)
    # A membership given in two ways has a mark only if both agree on it.
    return [(*tie, marks.pop() if len(marks) == 1 else "") for tie, marks in every.items()]


def _parent_ties(site: SiteContext) -> Iterator[Tie]:
    """Being in a place is no tie."""
    state, public = site.state, site.view.public.entities
    for key, entity in state.entities.items():
        known, real = public[key].parent if key in public else "", entity.parent
        if known or real:
            for parent, mark in ({known: ""} if known == real else {known: ENDED, real: SECRET}).items():
                if parent and parent not in state.places:
                    yield key, parent, MEMBER if is_person(state, key) else "part of", mark


def pages(site: SiteContext, ties: list[Tie]) -> Iterator[Page]:
    """`ties` come from `with_memberships`."""
    state, history = site.state, PagedTopic(site, "bonds", "relations")
    heroes = sorted(state.heroes, key=lambda key: not state.entities[key].active)
    others = sorted({key for tie in ties for key in tie[:2]}.difference(heroes), key=stem)
    groups = {to for _, to, kind, _ in ties if kind == MEMBER and not is_person(state, to)}
    people = {key: _subject(site, key, key in groups) for key in (*heroes, *others)}

    def more() -> Values:
        return history.recent() | {"graph": _graph(site, people, ties) if ties else ""}

    values = {"title": "Relations", "section": "relations.html"}
    yield site.page("relations.html", "relations.html", values, (people, ties, history.stamps), more)
    yield from history.archives("Relations", "relations.html", "turns")


def _subject(site: SiteContext, key: str, has_members: bool) -> Values:
    entity, is_hero = site.state.entities[key], key in site.state.heroes
    # A portrait that only the GM has seen would need a mark of its own, so the players' stands.
    image = (entity if site.view.is_secret(key) else site.view.known(key)).image
    picture = site.resolver.picture(image, PORTRAIT) if image and key not in site.state.places else None
    return site.link(key) | {
        "id": ties_id(key),
        "kind": entity.kind,
        "role": "hero" if is_hero else "faction" if has_members or entity.kind == "faction" else "",
        "portrait": picture.src if picture else "",
    }


def _graph(site: SiteContext, people: dict[str, Values], ties: list[Tie]) -> Markup:
    from journal.drawing.emblem import draw_emblem

    own: dict[str, list[tuple[str, str, str, str, bool]]] = {key: [] for key in people}
    for who, to, kind, mark in ties:
        own[who].append((people[to]["id"], people[to]["name"], kind, mark, True))
        own[to].append((people[who]["id"], people[who]["name"], kind, mark, False))
    # Only the party's are their own: one for everybody would outweigh the page.
    emblems = {kind: Markup(draw_emblem(kind, "", kind)) for kind in ("person", "beast", "place", "faction")}
    emblems |= {ties_id(key): site.emblem(key) for key in site.state.heroes}
    listed = [(one, own[key], sum(tie[3] == SECRET for tie in own[key])) for key, one in people.items()]
    return Markup(site.theme.render("graph.html", {"people": listed, "emblems": emblems}))
