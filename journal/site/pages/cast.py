"""Everyone and everything with a name, and what they are to each other."""

from collections.abc import Iterator

from journal.campaign.queries.lookups import has_page
from journal.campaign.queries.secrecy import ENDED, SECRET, Tie, ties
from journal.site.addresses import diary_address, entity_address, index_address, session_address, stem, ties_id
from journal.site.context import MOST_CARDS, PagedTopic, SiteContext
from journal.site.games import Profile, pages_of
from journal.site.output import Page
from journal.site.pages import relations
from journal.site.pages.blurbs import Blurbs
from journal.site.pages.details import Details
from journal.site.pages.saga import book_links, books_of
from journal.site.pages.world import World
from journal.site.render.pictures import PLATE, PORTRAIT
from journal.site.render.prose import with_anchors
from journal.site.theme import Values
from journal.story.cast import BONDS
from journal.story.state import PARTY, Entity

# A longer list has no emblems, which would outweigh it.
_MOST_EMBLEMS = 36
_OF_A_CROWD = 12
_NOT_CAST = ("place", "thread", "clock", "handout", PARTY)
_ABOUT = ("name", "kind", "former", "player", "session", "active")
_USUAL = Profile("entity.html", {})


def pages(site: SiteContext, world: World) -> Iterator[Page]:
    state = site.state
    every_tie = list(ties(site.view.public, state))
    graphed = relations.with_memberships(site, every_tie)
    in_graph = {key for tie in graphed for key in tie[:2]}
    yield from relations.pages(site, graphed)
    yield _cast(site)
    own_ties: dict[str, list[Tie]] = {}
    # On a page, whom they feel something for comes before who feels something for them.
    for end in (0, 1):
        for tie in every_tie:
            own_ties.setdefault(tie[end], []).append(tie)
    games = [pages_of(game) for game in site.state.played]
    details = Details(site)
    for key, entity in state.entities.items():
        if has_page(state, key):
            profile = next(filter(None, [game.profile(site, entity) for game in games]), None)
            if key in state.places:
                profile = profile.over(world.profile(key)) if profile else world.profile(key)
            yield from _entity(site, entity, profile or _USUAL, own_ties.get(key, []), details, key in in_graph)
    # The address of a duplicate still leads somewhere.
    for key in sorted(state.duplicates.keys() - state.entities.keys()):
        if has_page(state, joined := state.names.get(key, "")):
            yield site.page(
                entity_address(key), "moved.html", {"title": state.name(joined), "subject": site.link(joined)}
            )


def _entity(
    site: SiteContext, entity: Entity, profile: Profile, own_ties: list[Tie], details: Details, is_in_graph: bool
) -> Iterator[Page]:
    key, state, link = entity.key, site.state, site.link
    address = link(key)["href"]
    is_thread = entity.kind == "thread"
    seen = PagedTopic(site, f"{'scenes' if is_thread else 'seen'}/{key}", f"of-{stem(key)}")
    ledger = PagedTopic(site, f"counts/{key}", f"counts-{stem(key)}")
    mentions = site.topics.stamps(f"mentions/{key}") and _mentions(site, key)
    turns = PagedTopic(site, f"bonds/{key}", f"ties-{stem(key)}")
    size, title = PLATE if key in state.places else PORTRAIT, site.view.marked(key)
    picture = site.resolver.picture(entity.image, size)
    at = state.location(key) if entity.active else entity.at
    values: Values = {
        "things": site.resolver.things(entity.items),
        "picture": picture,
        "secret": link(key)["secret"],
        "mark": link(key)["mark"],
        "known": site.known(key, size),
        "at": at and link(at),
        "bonds": _bonds(site, key, [tie for tie in own_ties if tie[2] in BONDS]),
        "details": details.of(entity, [tie for tie in own_ties if tie[2] not in BONDS]),
        "in_graph": f"relations.html#{ties_id(key)}" if is_in_graph else "",
        "mentions": mentions,
        "diary": key in site.diaries and diary_address(key),
        "vows": site.vows(key),
    }

    is_background = bool(site.topics.stamps(f"background/{key}"))

    def more() -> Values:
        about = {field: getattr(entity, field) for field in _ABOUT} | {"status": site.view.status(key)}
        lore, anchors = with_anchors(site.html(f"lore/{key}"))
        linked = {anchor for _, row in site.topics.rows(f"headings/{key}") for anchor in row}
        # The story may link a name before anybody brings it in.
        # But old notes may tell of a played character in recaps alone, so their saga does not say when they came.
        topics = ("seen",) if is_background else ("seen", "tale")
        linked_in = (site.topics.sessions(f"{topic}/{key}")[:1] for topic in topics)
        brought_in = [] if is_background else [entity.session]
        first = min([*brought_in, *(number for numbers in linked_in for number in numbers)], default=None)
        return {
            "title": title,
            "section": "cast.html",
            "summary": Blurbs(site).of(key) if has_previews else "",
            "preview": picture.src if picture else "",
            "entity": about | {"session": first, "session_href": "" if first is None else session_address(first)},
            "emblem": "" if picture else site.emblem(key),
            "lore": lore,
            "missing_headings": sorted(linked - anchors),
            "turns": turns.recent(),
            "seen": seen.recent(),
            "ledger": ledger.recent(),
            "books": book_links(books_of(site.topics.sessions(f"tale/{key}")), key),
        } | profile.more()

    has_previews = bool(site.campaign.settings.url)
    topics = (
        site.topics.stamps(f"lore/{key}"),
        site.topics.stamps(f"headings/{key}"),
        site.topics.stamps(f"tale/{key}"),
        is_background,
        turns.stamps,
        seen.stamps,
        ledger.stamps,
    )
    yield site.page(address, profile.template, values | profile.values, (entity, topics, profile.inputs), more)
    yield from seen.archives(title, address, "trail" if is_thread else "sightings")
    yield from ledger.archives(title, address, "ledger")
    yield from turns.archives(title, address, "turns")


def _mentions(site: SiteContext, key: str) -> list[Values]:
    """The pages whose background links here."""
    keys = {other for _, row in site.topics.rows(f"mentions/{key}") for other in row} - {key}
    return [site.link(other) for other in sorted(keys, key=stem)]


def _bonds(site: SiteContext, key: str, own_ties: list[Tie]) -> list[tuple[Values, str, str, bool]]:
    """The other, what they are to this one, what this one is to them, and whether that is secret.

    What the players know has its own row, and a secret change of it follows in another.
    """
    kinds: dict[str, dict[bool, list[str]]] = {}
    for who, to, kind, mark in own_ties:
        rows, side = kinds.setdefault(to if who == key else who, {}), int(who != key)
        if mark != SECRET:
            rows.setdefault(False, ["", ""])[side] = kind
        if mark:
            rows.setdefault(True, ["", ""])[side] = f"former {kind}" if mark == ENDED else kind
    return [
        (site.link(other), felt, returned, is_secret)
        for other, rows in kinds.items()
        for is_secret, (felt, returned) in sorted(rows.items())
    ]


def _cast(site: SiteContext) -> Page:
    state, blurbs = site.state, Blurbs(site)
    kinds: dict[str, list[str]] = {}
    for key, entity in state.entities.items():
        if entity.kind not in _NOT_CAST and key not in state.heroes:
            kinds.setdefault(entity.kind, []).append(key)
    # Of a crowd, those who came in last.
    crowds = {kind: (len(keys), index_address("kind", kind)) for kind, keys in kinds.items() if len(keys) > MOST_CARDS}
    shown = (keys[-_OF_A_CROWD:] if kind in crowds else keys for kind, keys in kinds.items())
    others = sorted((key for keys in shown for key in keys), key=stem)
    heroes = sorted(state.heroes, key=lambda key: not state.entities[key].active)
    cards: dict[str, Values] = {
        key: site.link(key)
        | {"key": key, "kind": entity.kind, "player": entity.player, "active": entity.active}
        | {"status": site.view.status(key), "picture": site.portrait(key), "known": site.known(key)}
        for key in (*heroes, *others)
        if (entity := state.entities[key])
    }

    def more() -> Values:
        groups: dict[str, list[Values]] = {}
        for key, card in cards.items():
            blurb = {"blurb": blurbs.of(key), "secret_blurb": blurbs.is_secret(key)}
            groups.setdefault(card["kind"], []).append(card | blurb)
        for group in groups.values():
            for card in group:
                is_drawn = not card["picture"] and len(group) <= _MOST_EMBLEMS
                card["emblem"] = site.emblem(card["key"]) if is_drawn else ""
        return {"groups": groups, "has_places": bool(state.places)}

    values = {"title": "The cast", "section": "cast.html", "crowds": crowds, "guides": site.guides}
    inputs = (cards, bool(state.places), blurbs.inputs)
    return site.page("cast.html", "cast.html", values, inputs, more)
