"""Lore, relations and things."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec.structs import replace

from journal.log.document import keyword
from journal.log.fields import Name, Things
from journal.log.problems import Fault
from journal.story.beats import Beat
from journal.story.counts import Count, as_count, as_quantity, check_counts
from journal.story.event import Event, Lore, Objection
from journal.story.names import name_key, same_name
from journal.story.state import PARTY, CampaignState, Entity
from journal.story.subjects import describe, introduce
from journal.wording import clip, did_you_mean, listing

Bond = Literal["friend", "ally", "rival", "enemy"]
BONDS: tuple[str, ...] = get_args(Bond)


def check_relation(state: CampaignState, who: str, to: str, field: str) -> None:
    one, other = state.find(who), state.find(to)
    if name_key(who) == name_key(to) or (one and one is other and not state.is_joined(one.key)):
        raise Fault(f"{clip(who)} cannot be their own relation.", "Name someone else.", field)


def relate(state: CampaignState, who: Entity, to: str, kind: str, beat: Beat) -> Entity:
    """A name that nobody has becomes a person, until `add` says what it is."""
    is_new = state.find(to) is None
    other = introduce(state, to, "person", beat)
    other.is_only_named |= is_new and name_key(to) not in state.duplicates
    if other is who:
        return other  # `same` has made them one
    bonds = state.relations.setdefault(who.key, {})
    before = bonds.pop(other.key, None) if kind == "none" else bonds.get(other.key)
    if kind != "none":
        bonds[other.key] = kind
    if (before or "none") != kind:
        wording = _relation_wording(who.name, other.name, before or "none", kind)
        beat.fact(who.key, f"relations.{other.key}", before, bonds.get(other.key), wording)
    return other


def _relation_wording(who: str, other: str, before: str, kind: str) -> str:
    if not {before, kind} <= {*BONDS, "none"}:
        # Any other word may be a noun or a verb, so no sentence is built on it.
        return f"{who} → {other}: " + ", ".join(
            [kind] * (kind != "none") + [f"no longer {before}"] * (before != "none")
        )
    if kind == "none":
        return f"{other} is no longer {who}’s {before}"
    return f"{other} is {who}’s {kind}" if before == "none" else f"{other} turns from {who}’s {before} to {kind}"


def _mid_sentence(thing: str) -> str:
    return thing[0].lower() + thing[1:] if thing.partition(" ")[0] in ("A", "An", "The") and " " in thing else thing


def gain_item(who: Entity, thing: str, beat: Beat, verb: str = "gains") -> None:
    who.items.append(thing)
    beat.involve(who.key)
    beat.fact(who.key, "items", None, thing, f"{who.name} {verb} {_mid_sentence(thing)}")


def lose_item(who: Entity, thing: str, beat: Beat, verb: str = "loses") -> str:
    """Not every loss was carried: one can lose an hour, or one's nerve."""
    if carried := same_name(thing, who.items):
        who.items.remove(carried)
    beat.involve(who.key)
    beat.fact(who.key, "items", carried or thing, None, f"{who.name} {verb} {_mid_sentence(carried or thing)}")
    return carried or thing


class Note(Lore, tag="note", kw_only=True):
    naming = ("about",)
    introduces = ""

    about: Name
    image: Name = ""
    inline: bool = False  # without it, the picture also becomes the portrait of a subject that has none

    def check(self, state: CampaignState) -> Iterable[Objection]:
        state.entity(self.about, "about")
        if not self.text.strip() and not self.image:
            raise Fault("A note needs some text or a picture.", "Say what is known.", "text")
        return ()

    def apply(self, state: CampaignState, beat: Beat) -> None:
        subject = state.entity(self.about, "about")
        beat.headline = f"Of {subject.name}"
        describe(subject, beat, self.text, "" if subject.image or self.inline else self.image)


class Relation(Lore, tag="relation", kw_only=True):
    naming = ("who", "to")
    introduces = "to"

    who: Name
    to: Name
    kind: Name  # one of the book's four, any other word, or "none"

    def __post_init__(self) -> None:
        self.kind = keyword(self.kind) if keyword(self.kind) in (*BONDS, "none") else self.kind

    def check(self, state: CampaignState) -> Iterable[Objection]:
        state.entity(self.who, "who")
        check_relation(state, self.who, self.to, "to")
        if self.kind == "none":
            state.entity(self.to, "to")
        return ()

    def apply(self, state: CampaignState, beat: Beat) -> None:
        who = state.entity(self.who, "who")
        beat.involve(who.key)
        is_new = state.find(self.to) is None
        other = relate(state, who, self.to, self.kind, beat)
        beat.headline = f"{who.name} and {other.name}"
        if is_new:
            other.text = self.text


class Item(Event, tag="item", kw_only=True):
    who: Name
    gain: Things = []
    lose: Things = []
    to: Name = ""

    def _sorted_out(self, who: Entity) -> tuple[list[str], list[str], list[Count]]:
        """The things gained, the things lost, and what happens to counts."""
        gained, lost = ([thing for thing in things if not as_count(thing, who)] for things in (self.gain, self.lose))
        gains = [count for thing in self.gain if (count := as_count(thing, who))]
        losses = [count for thing in self.lose if (count := as_count(thing, who, -1))]
        handed = [Count(who=self.to, name=one.name, change=-(one.change or 0)) for one in losses if self.to]
        return gained, lost, [*losses, *handed, *gains]

    def check(self, state: CampaignState) -> Iterable[Objection]:
        who = state.holder(self.who, "who")
        if not self.gain and not self.lose:
            raise Fault("Nothing is gained or lost.", "Give `--gain` or `--lose`.")
        is_to_self = self.to and state.holder(self.to, "to").key == who.key
        # `same` may since have made one of two.
        was_to_other = state.is_joined(who.key) and name_key(self.to) != name_key(self.who)
        if self.to and (not self.lose or (is_to_self and not was_to_other)):
            raise Fault("`to` hands over what someone loses.", "Give `--lose`, and name someone else.", "to")
        _, lost, counts = self._sorted_out(who)
        yield from check_counts(counts, state)
        for thing in lost:
            if not same_name(thing, who.items):
                remedy = did_you_mean(thing, who.items, f"They carry {listing(who.items) or 'nothing'}.")
                if quantity := as_quantity(thing):
                    remedy = (
                        f'To keep a number of something, use `journal count "{who.name}" {quantity[1]} -{quantity[0]}`.'
                    )
                yield Objection(f"{who.name} does not carry {thing}.", remedy, "lose")

    def apply(self, state: CampaignState, beat: Beat) -> None:
        who = state.keep(state.holder(self.who, "who"))
        receiver = state.keep(state.holder(self.to, "to")) if self.to else None
        if receiver is who:
            replace(self, lose=[], to="").apply(state, beat)
            beat.involve(who.key)
            return
        gained, lost, counts = self._sorted_out(who)
        for thing in lost:
            carried = lose_item(who, thing, beat, "hands over" if receiver else "loses")
            if receiver:
                gain_item(receiver, carried, beat, "receives")
        for thing in gained:
            gain_item(who, thing, beat)
        for count in counts:
            count.apply(state, beat)
        beat.headline = f"{who.name}’s things"
        if receiver:
            name = _mid_sentence(receiver.name) if receiver.kind == PARTY else receiver.name
            beat.headline = f"From {who.name} to {name}"
        if amounts := [thing for thing in (*self.lose, *self.gain) if thing not in (*lost, *gained)]:
            beat.headline += f": {listing(amounts)}"
