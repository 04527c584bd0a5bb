"""What a subject's page says besides its lore: what it is in, what is in it, its fields, its counts and its ties."""

from markupsafe import Markup

from journal.campaign.queries.secrecy import ENDED, SECRET, Tie
from journal.site.addresses import index_address
from journal.site.context import SiteContext
from journal.site.theme import Values
from journal.story.state import CLOCK, CampaignState, Entity
from journal.wording import plural

MEMBER = "member"


def is_person(state: CampaignState, key: str) -> bool:
    return key in state.heroes or state.entities[key].kind == "person"


def group_of(state: CampaignState, tie: Tie) -> str:
    """Empty if the tie is no membership. `relate Vey Guild member` is the usual order, but the other is as clear."""
    who, to, word, _ = tie
    if word.lower() != MEMBER:
        return ""
    return who if is_person(state, to) and not is_person(state, who) else to


def counts_of(site: SiteContext, entity: Entity) -> list[Values]:
    known = site.view.known(entity.key).counts
    return [
        {"name": name, "value": tally.value, "most": tally.most, "secret": tally != known.get(name)}
        for name, tally in entity.counts.items()
        if name != CLOCK
    ]


def clock_of(site: SiteContext, entity: Entity) -> Values | None:
    if CLOCK not in entity.counts:
        return None
    from journal.drawing.clock import draw_clock

    clock = entity.counts[CLOCK]
    about = {"filled": clock.value, "size": clock.most, "dial": Markup(draw_clock(clock.value, clock.most or 1))}
    return site.link(entity.key) | about | {"secret": clock != site.view.known(entity.key).counts.get(CLOCK)}


class Details:
    def __init__(self, site: SiteContext) -> None:
        self._site = site
        # By key, what is in it. Where the GM knows better, a subject is in two.
        self._children: dict[str, dict[str, None]] = {}
        for state in (site.view.public, site.state):
            for key, entity in state.entities.items():
                if entity.parent:
                    self._children.setdefault(entity.parent, {})[key] = None

    def of(self, entity: Entity, ties: list[Tie]) -> Values:
        """Empty for the many that have none. `ties` are its own, in other words than the book's four."""
        site, key = self._site, entity.key
        known = site.view.known(key)
        has_own = any(one.parent or one.aliases or one.tags or one.fields or one.counts for one in (entity, known))
        if not (has_own or ties or key in self._children):
            return {}
        public = site.view.public
        fields = [(label, value, False) for label, value in known.fields.items()]
        fields += [(label, value, True) for label, value in entity.fields.items() if known.fields.get(label) != value]
        members = [tie for tie in ties if group_of(site.state, tie) == key]
        return {
            "parents": [site.link(one) for one in (public.ancestors(key) if known.parent else ())],
            "secret_parent": entity.parent not in ("", known.parent) and site.link(entity.parent),
            "aliases": _with_marks(known.aliases, entity.aliases),
            "tags": [
                (tag, index_address("tag", tag), is_secret) for tag, is_secret in _with_marks(known.tags, entity.tags)
            ],
            "fields": [(label, site.resolver.prose(value), is_secret) for label, value, is_secret in fields],
            "counts": counts_of(site, entity),
            "clock": clock_of(site, entity),
            "contents": self._contents(entity, members),
            "ties": [self._tie(key, tie) for tie in ties if tie not in members],
        }

    def _contents(self, entity: Entity, members: list[Tie]) -> dict[str, list[Values]]:
        site, key = self._site, entity.key
        is_secret = {child: site.view.known(child).parent != key for child in self._children.get(key, ())}
        joined = {to if who == key else who: mark == SECRET for who, to, _, mark in members}
        groups: dict[str, list[Values]] = {}
        for child in sorted(is_secret | joined, key=lambda child: site.state.name(child).casefold()):
            is_member = child in joined or (is_person(site.state, child) and key not in site.state.places)
            heading = "Members" if is_member else plural(site.state.entities[child].kind).capitalize()
            about = {"kind": site.kind(child), "status": site.view.status(child)}
            hidden = is_secret.get(child, True) and joined.get(child, True)
            groups.setdefault(heading, []).append(site.link(child) | about | {"hidden": hidden})
        return dict(sorted(groups.items(), key=lambda group: (group[0] != "Members", group[0])))

    def _tie(self, key: str, tie: Tie) -> Values:
        who, to, word, mark = tie
        about = {"word": word, "is_own": who == key, "hidden": mark == SECRET, "ended": mark == ENDED}
        return self._site.link(to if who == key else who) | about


def _with_marks(known: list[str], real: list[str]) -> list[tuple[str, bool]]:
    """Each word, and whether it is secret."""
    return [(word, word not in known) for word in dict.fromkeys([*known, *real])]
