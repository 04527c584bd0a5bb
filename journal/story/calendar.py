"""Time in the story: the days, counted from 1, and the table's own names for them."""

import re
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from journal.log.fields import Name, Names
from journal.log.problems import Fault
from journal.story.beats import TABLE, Beat
from journal.story.event import Event, Objection
from journal.story.names import expand, name_key, same_name
from journal.story.state import Calendar, CampaignState
from journal.wording import clip, counted, listing

MAX_DAY = 10_000_000
Days = Annotated[int, Meta(ge=-MAX_DAY, le=MAX_DAY)]


def date_of(calendar: Calendar | None, day: int) -> str:
    """Such as “Moonday, 3 Thaw 412 AF”; empty with no calendar."""
    if calendar is None:
        return ""
    year, month, number = _parts(calendar, day)
    week = calendar.weekdays
    weekday = f"{week[(day + calendar.offset) % len(week)]}, " if week else ""
    # A month of one day is a feast, which needs no number.
    return f"{weekday}{f'{number} ' * (calendar.months[month] > 1)}{month} {year} {calendar.era}".strip()


def _parts(calendar: Calendar, day: int) -> tuple[int, str, int]:
    """Its year, its month, and its number in that month."""
    year, rest = divmod(day + calendar.offset, sum(calendar.months.values()))
    months = iter(calendar.months.items())
    month, days = next(months)
    while rest >= days:
        rest -= days
        month, days = next(months)
    return year, month, rest + 1


def today(state: CampaignState) -> str:
    return " · ".join(filter(None, (f"Day {state.day:,}", date_of(state.calendar, state.day))))


def pass_time(state: CampaignState, time: float, beat: Beat) -> None:
    before, state.time = state.day, time
    if state.day != before:
        beat.fact(TABLE, "day", before, state.day, today(state))


class Day(Event, tag="day", kw_only=True):
    change: Days | None = None
    to: Days | None = None

    def result(self, state: CampaignState) -> int:
        return state.day + (self.change or 0) if self.to is None else self.to

    def check(self, state: CampaignState) -> Iterable[Objection]:
        if (self.change is None) == (self.to is None):
            raise Fault("Time takes a `change` in days, or a day to go `to`.", "Give one of the two.")
        if not 1 <= self.result(state) <= MAX_DAY:
            fault = f"It is day {state.day:,}, and this would make it day {self.result(state):,}."
            raise Fault(fault, f"The days run from 1 to {MAX_DAY:,}.", "change")
        return ()

    def apply(self, state: CampaignState, beat: Beat) -> None:
        days = self.result(state) - state.day
        pass_time(state, self.result(state), beat)
        state.free_since, state.arrivals = state.time, {}
        beat.headline = today(state) if days <= 0 else "A day passes" if days == 1 else f"{days:,} days pass"


class Month(Struct):
    name: Name
    days: Annotated[int, Meta(ge=1, le=10_000)] = 30


class CalendarEvent(Event, tag="calendar", kw_only=True):
    """It names every day, the past ones too. A later one keeps whatever it does not give."""

    months: Annotated[list[Month], Meta(max_length=100)] = []
    today: Name = ""
    era: Name = ""
    weekdays: Names = []

    def calendar(self, state: CampaignState) -> Calendar:
        old = state.calendar or Calendar({}, 0)
        months = {month.name: month.days for month in self.months} or old.months
        if not months:
            raise Fault("A calendar needs its months.", "Give them like `Thaw=30 Highsun=31`.", "months")
        if len({name_key(month.name) for month in self.months}) < len(self.months):
            raise Fault("Two months have one name.", "Rename one.", "months")
        if self.today:
            offset = _ordinal(self.today, months, _parts(old, state.day)[0] if old.months else 1) - state.day
        else:
            offset = _kept_ordinal(old, state.day, months) - state.day if old.months else sum(months.values()) - 1
        return Calendar(months, offset, self.era or old.era, self.weekdays or old.weekdays)

    def check(self, state: CampaignState) -> Iterable[Objection]:
        self.calendar(state)
        return ()

    def apply(self, state: CampaignState, beat: Beat) -> None:
        before, state.calendar = date_of(state.calendar, state.day), self.calendar(state)
        beat.headline = "The calendar"
        beat.fact(TABLE, "date", before or None, date_of(state.calendar, state.day), today(state))


def _kept_ordinal(old: Calendar, day: int, months: dict[str, int]) -> int:
    """The same date among other months. If its month is gone, the one in its place stands for it."""
    year, was, number = _parts(old, day)
    month = same_name(was, months) or list(months)[min(list(old.months).index(was), len(months) - 1)]
    return _days_before(year, month, months) + min(number, months[month]) - 1


def _days_before(year: int, month: str, months: dict[str, int]) -> int:
    lengths = list(months.values())
    return year * sum(lengths) + sum(lengths[: list(months).index(month)])


def _ordinal(date: str, months: dict[str, int], year: int) -> int:
    """The days from the start of the year 0. `year` is for a date that gives none."""
    found = re.fullmatch(r"(?:(\d{1,5}) )?(.+?)(?:,? (-?\d{1,9}))?", date)
    month = expand(found[2], months) if found else None
    if not (found and month):
        remedy = f"Write it like `3 {next(iter(months))} 412`. The months are {listing(months)}."
        raise Fault(f"“{clip(date)}” is no date in this calendar.", remedy, "today")
    if not 1 <= (day := int(found[1] or 1)) <= months[month]:
        raise Fault(f"{month} has {counted(months[month], 'day')}.", "Give one of them.", "today")
    return _days_before(int(found[3] or year), month, months) + day - 1
