"""Counts: coins, rations or stress, for anyone or anything. A clock is a count with a size."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from journal.log.fields import Name
from journal.log.problems import Fault
from journal.story.advice import Advice
from journal.story.beats import Beat
from journal.story.event import Lore, Objection
from journal.story.names import name_key, same_name
from journal.story.state import CLOCK, CampaignState, Entity, Tally
from journal.wording import clip, did_you_mean

MAX_COUNT = 10**12
MAX_SEGMENTS = 100
Amount = Annotated[int, Meta(ge=-MAX_COUNT, le=MAX_COUNT)]
Most = Annotated[int, Meta(ge=1, le=MAX_COUNT)]
Segments = Annotated[int, Meta(ge=1, le=MAX_SEGMENTS)]


class Counting(Lore, kw_only=True):
    change: Amount | None = None
    to: Amount | None = None
    removed: bool = False

    def result(self, before: Tally | None, most: int | None) -> Tally:
        before = before or Tally()
        return Tally(before.value + (self.change or 0) if self.to is None else self.to, most or before.most)

    def absorb(self, later: Self) -> Self:
        """Where the two leave a count that the first of them starts."""
        before = None if self.removed else self.result(None, None)
        return replace(super().absorb(later), change=None, to=later.result(before, None).value, removed=later.removed)

    def check_range(self, what: str, before: Tally | None, most: int | None) -> Iterator[Objection]:
        if self.change is not None and self.to is not None:
            raise Fault("It takes a `change` or a value to go `to`, not both.", "Leave one out.", "to")
        if self.removed and before is None:
            raise Fault(f"{what} is not being counted.", "`journal status` shows what is.", "removed")
        was, after = before.value if before else 0, self.result(before, most)
        if abs(after.value) > MAX_COUNT:
            raise Fault(f"A count cannot pass {MAX_COUNT:,}.", "Count in larger units.", "change")
        # One that a ruling has left out of range may always move back towards it.
        if after.value < min(was, 0):
            yield Objection(f"{what} is {was:,}, and would go below zero.", "`=0` empties it.", "change")
        elif after.most and after.value > after.most and (most or after.value > was):
            fault = f"{what} would be {after.value:,}, past its maximum of {after.most:,}."
            yield Objection(fault, f"`={after.most}` fills it.", "change")

    def count(self, holder: Entity, name: str, most: int | None, beat: Beat, label: str) -> None:
        before = holder.counts.get(name)
        was = before.value if before else None
        beat.involve(holder.key)
        if self.removed:
            del holder.counts[name]
            beat.fact(holder.key, f"counts.{name}", was, None, f"{label} is no longer counted")
            return
        after = holder.counts[name] = self.result(before, most)
        beat.most = after.most
        beat.headline += f" {self.change:+,}".replace("-", "−") if self.change else ""
        wording = f"{label}: {after.value:,}" + (f" of {after.most:,}" if after.most else "")
        beat.fact(holder.key, f"counts.{name}", was, after.value, wording)


class Count(Counting, tag="count", kw_only=True):
    naming = ("who",)
    introduces = ""

    who: Name
    name: Name
    max: Most | None = None

    def check(self, state: CampaignState) -> Iterable[Objection]:
        holder = state.holder(self.who, "who")
        if name_key(self.name) == CLOCK:
            raise Fault("That name is kept for clocks.", "Use `journal clock`, or choose another.", "name")
        if self.change is None and self.to is None and not self.max and not self.removed:
            raise Fault("Nothing is counted.", "Give `change`, `to` or `max`.")
        before = holder.counts.get(same_name(self.name, holder.counts) or "")
        for objection in self.check_range(f"{holder.name}’s {clip(self.name)}", before, self.max):
            objection.remedy = objection.remedy if before else did_you_mean(self.name, holder.counts, objection.remedy)
            yield objection

    def apply(self, state: CampaignState, beat: Beat) -> None:
        holder = state.keep(state.holder(self.who, "who"))
        name = same_name(self.name, holder.counts) or self.name
        beat.headline = f"{holder.name}’s {name}"
        self.count(holder, name, self.max, beat, f"{holder.name}’s {name}")


def as_quantity(thing: str) -> tuple[int, str] | None:
    """“5 silver” is 5 of silver."""
    found = re.fullmatch(r"(\d{1,12}|\d{1,3}(?:,\d{3}){1,3}) (.+)", thing.strip())
    return (int(found[1].replace(",", "")), found[2]) if found else None


def _count_called(word: str, holder: Entity) -> str | None:
    """“1 arrow” is one of their arrows, and “2 torches” two of their torch."""
    forms = (word, f"{word}s", f"{word}es", word.removesuffix("s"), word.removesuffix("es"))
    return next(filter(None, (same_name(form, holder.counts) for form in forms)), None)


def as_count(thing: str, holder: Entity, sign: int = +1) -> Count | None:
    """To gain or lose “5 silver” changes the holder's silver, if they have a count of it."""
    quantity = None if same_name(thing, holder.items) else as_quantity(thing)
    if quantity and (name := _count_called(quantity[1], holder)) and name != CLOCK:
        return Count(who=holder.name, name=name, change=sign * quantity[0])
    return None


def check_counts(counts: Iterable[Count], state: CampaignState) -> list[Objection]:
    """What one event takes from a count, or adds to it, is judged as a whole."""
    totals: dict[tuple[str, str], int] = {}
    for count in counts:
        totals[count.who, count.name] = totals.get((count.who, count.name), 0) + (count.change or 0)
    whole = (Count(who=who, name=name, change=change) for (who, name), change in totals.items())
    return [objection for count in whole for objection in count.check(state)]


class ClockEvent(Counting, tag="clock", kw_only=True):
    """Under a known name, such as a faction's or a thread's, it is that subject's clock."""

    name: Name
    size: Segments | None = None

    def check(self, state: CampaignState) -> Iterable[Objection]:
        holder = state.find(self.name)
        before = holder.counts.get(CLOCK) if holder else None
        if before is None and not self.size:
            known = [state.name(key) for key in state.clocks()]
            remedy = did_you_mean(self.name, known, "To start one, give its size: `--of 6`.")
            raise Fault(f"There is no clock called “{clip(self.name)}”.", remedy, "name")
        return self.check_range(f"The clock {clip(self.name)}", before, self.size)

    def apply(self, state: CampaignState, beat: Beat) -> None:
        holder = state.find(self.name)
        if holder is None:
            holder = state.add(self.name, "clock")
            holder.text, holder.is_only_named = self.text, True
        beat.headline = f"Clock: {holder.name}"
        self.count(holder, CLOCK, self.size, beat, holder.name)

    def advice(self, state: CampaignState, beat: Beat) -> Iterable[Advice]:
        clock = state.clocks().get(beat.cast[0])
        if clock and clock.most and clock.value >= clock.most:
            yield Advice("The clock is full. Tell what comes of it.")
