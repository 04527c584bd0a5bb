"""A new Wanderer, and what makes a starting sheet legal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct, field

from journal.games.moons.rules.sheet import LIFEPATHS, NATURES, STATS, Sheet, Stat, lifepath_of, moons_state, nature_of
from journal.log.fields import Name, Names, Things
from journal.log.problems import Fault
from journal.story.beats import Beat
from journal.story.cast import Bond, check_relation, relate
from journal.story.event import Event, Objection
from journal.story.names import name_key, same_name
from journal.story.state import CampaignState
from journal.story.subjects import describe
from journal.wording import clip, counted, did_you_mean, listing

POINTS = 7
TAGS_PER_STAT = 3
LEAST_RELATIONS = 3

Score = Annotated[int, Meta(ge=0, le=99)]


class Belongings(Struct, kw_only=True, omit_defaults=True):
    open: Name = ""
    private: Name = ""
    other: Things = []


class Tie(Struct, kw_only=True, omit_defaults=True):
    name: Name
    kind: Bond
    text: str = ""


def highest(stats: Mapping[Stat, int]) -> list[Stat]:
    return [stat for stat in STATS if stats[stat] == max(stats.values())]


def stat_objections(stats: Mapping[Stat, int]) -> Iterator[Objection]:
    if sum(stats.values()) != POINTS or min(stats.values()) < 1:
        fault = f"The stats are {listing(str(stats[stat]) for stat in STATS)}."
        yield Objection(fault, f"Spend exactly {POINTS} points, with at least 1 on each.", "stats")


def tag_objections(stats: Mapping[Stat, int], tags: Mapping[Stat, Sequence[str]]) -> Iterator[Objection]:
    counts = {stat: len({name_key(tag) for tag in tags.get(stat, ())}) for stat in STATS}
    if not any(all(counts[stat] == TAGS_PER_STAT + (stat == best) for stat in STATS) for best in highest(stats)):
        fault = f"The different tags number {listing(f'{counts[stat]} for {stat}' for stat in STATS)}."
        yield Objection(fault, f"Choose three for each stat, and one more for {listing(highest(stats), 'or')}.", "tags")


def lifepath_objections(lifepath: str) -> Iterator[Objection]:
    if lifepath_of(lifepath) not in LIFEPATHS:
        fault = f"“{clip(lifepath)}” is not one of the nine lifepaths." if lifepath else "The lifepath is missing."
        yield Objection(fault, did_you_mean(lifepath, LIFEPATHS, f"Choose {listing(LIFEPATHS, 'or')}."), "lifepath")


def relation_objections(ties: Sequence[Tie]) -> Iterator[Objection]:
    kinds = {name_key(tie.name): tie.kind for tie in ties}
    if len(kinds) < LEAST_RELATIONS or len(set(kinds.values())) < 2:
        fault = f"There are {counted(len(kinds), 'relation')}, of {counted(len(set(kinds.values())), 'kind')}."
        yield Objection(fault, "Start with at least three, of at least two kinds.", "relations")


def enmity_objections(state: CampaignState, name: str, ties: Sequence[Tie]) -> Iterator[Objection]:
    """Whichever of the two is made first, starting as enemies needs everyone's consent."""
    sheets, own = moons_state(state).sheets, state.names.get(name_key(name), "")
    foes = [key for tie in ties if tie.kind == "enemy" and (key := state.names.get(name_key(tie.name), "")) in sheets]
    fresh = [key for key, sheet in sheets.items() if sheet.made_in == state.session.number]
    foes += [key for key in fresh if state.relations.get(key, {}).get(own) == "enemy"]
    for key in dict.fromkeys(foes):
        fault = f"{name} and {state.name(key)} are fellow Wanderers, and would start as enemies."
        yield Objection(fault, "That needs the whole table’s agreement.", "relations")


def check_name(state: CampaignState, name: str) -> None:
    """A person of that name turns into the Wanderer."""
    state.claim(name, ["person"])


class Wanderer(Event, tag="wanderer", kw_only=True):
    introduces = "name"

    name: Name
    player: Name = ""
    nature: Name = ""
    identity: Name = ""
    backstory: str = ""
    stats: dict[Stat, Score]
    descriptors: dict[Stat, Name] = {}
    lifepath: Name = ""
    tags: dict[Stat, Names] = {}
    trouble: str = ""
    items: Belongings = field(default_factory=Belongings)
    relations: list[Tie] = []
    focus: Stat | None = None
    image: Name = ""

    def check(self, state: CampaignState) -> Iterable[Objection]:
        check_name(state, self.name)
        if missing := [stat for stat in STATS if stat not in self.stats]:
            raise Fault(f"The stats lack {listing(missing)}.", "Give all three.", "stats")
        for tie in self.relations:
            check_relation(state, self.name, tie.name, "relations")
        if self.nature and nature_of(self.nature) not in NATURES:
            remedy = did_you_mean(self.nature, NATURES, f"Choose {listing(NATURES, 'or')}.")
            yield Objection(f"“{clip(self.nature)}” is not one of the three natures.", remedy, "nature")
        yield from stat_objections(self.stats)
        yield from lifepath_objections(self.lifepath)
        yield from tag_objections(self.stats, self.tags)
        if not (self.items.open and self.items.private):
            yield Objection("A Wanderer starts with two personal items.", "Give one `open` and one `private`.", "items")
        yield from relation_objections(self.relations)
        yield from enmity_objections(state, self.name, self.relations)

    def sheet(self, session: int) -> Sheet:
        return Sheet(
            stats={stat: self.stats[stat] for stat in STATS},
            tags={stat: list({name_key(tag): tag for tag in self.tags.get(stat, ())}.values()) for stat in STATS},
            focus=self.focus or highest(self.stats)[0],
            made_in=session,
            nature=nature_of(self.nature),
            identity=self.identity,
            backstory=self.backstory,
            descriptors={stat: self.descriptors[stat] for stat in STATS if stat in self.descriptors},
            lifepath=lifepath_of(self.lifepath),
            trouble=self.trouble,
            open_item=self.items.open,
            private_item=self.items.private,
        )

    def apply(self, state: CampaignState, beat: Beat) -> None:
        who = state.find(self.name) or state.add(self.name, "wanderer")
        who.kind, who.player = "wanderer", same_name(self.player, state.players()) or self.player
        state.enlist(who.key)
        moons_state(state).sheets[who.key] = self.sheet(state.session.number)
        who.items += [item for item in (self.items.open, self.items.private, *self.items.other) if item]
        describe(who, beat, self.text)
        who.image = self.image or who.image
        beat.headline = f"{who.name} sets out" + (f", played by {self.player}" if self.player else "")
        beat.fact(who.key, "sheet", None, who.name, f"{who.name} joins the Wanderers")
        for tie in self.relations:
            other = relate(state, who, tie.name, tie.kind, beat)
            if other.kind == "person":
                other.text = other.text or tie.text
