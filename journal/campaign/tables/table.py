"""A random table as it was written, and which totals give which row."""

import re
from collections.abc import Iterable
from itertools import groupby

from msgspec import Struct

from journal.log.problems import Problem, Refused
from journal.story.dice import Notation, parse
from journal.wording import clip, counted, listing

DICE = re.compile(r"(?<!\w)\d*d(?:\d+|%|f)(?: ?\+ ?\d*d\d+| ?[-+] ?\d+\b)*(?!\w)", re.I)
_NUMBER = r"\d{1,5}(?:\.0+)?"
_SPAN = (
    rf"(?:(?:<=?|≤) ?{_NUMBER}|(?:>=?|≥) ?{_NUMBER}"
    rf"|[-−]?{_NUMBER}(?: ?(?:[-‐‑‒–—−~]+|to|\.\.) ?[-−]?{_NUMBER}|\+| or (?:less|lower|more|higher))?%?)"
)
# Such as `7`, `96–00`, `11+` or `1, 2`.
RANGE = rf"{_SPAN}(?:, ?{_SPAN})*"
_OPEN = 10**6
_USUAL_DICE = {(2, 12): "2d6", (3, 18): "3d6", (11, 66): "d66"}
_DIGIT_DICE = {"d66": "d6*10+d6", "d88": "d8*10+d8", "d666": "d6*100+d6*10+d6"}


class Call(Struct):
    """Further draws, whose results follow the row's own words."""

    table: str = ""  # empty for the same one
    times: int = 1
    are_distinct: bool = False
    dice: str = ""  # in place of that table's


class Row(Struct):
    range: str  # as written; empty in a plain list
    text: str  # plain, but for [[links]] and {tables or dice}
    line: int = 0
    calls: list[Call] = []


class Table(Struct):
    name: str
    file: str  # below `tables/`
    line: int
    rows: list[Row]
    dice: str = ""  # as its heading says
    headings: list[str] = []  # those that it stands under, outermost first
    id: str = ""  # in Datasworn

    def refusal(self, fault: str, remedy: str, row: Row | None = None) -> Refused:
        return Refused(Problem("error", fault, remedy, f"tables/{self.file}", (row or self).line))


class Layout(Struct):
    notation: Notation
    rows: dict[int, Row]  # by total
    unreachable: list[Row]

    def span(self, total: int) -> tuple[int, int]:
        """The run of totals around this one that give the same row."""
        low = high = total
        while self.rows.get(low - 1) is self.rows[total]:
            low -= 1
        while self.rows.get(high + 1) is self.rows[total]:
            high += 1
        return low, high


def titled(heading: str) -> tuple[str, str]:
    """A name and its dice, from such as “Weather (2d6)” or “d20 Rumours”."""
    dice = DICE.search(heading)
    name = re.sub(rf"[(\[]? ?(?:roll (?:an? )?)?{DICE.pattern} ?[)\]]?", " ", heading, flags=re.I)
    return " ".join(name.split()).strip(" :.,-–—"), dice[0] if dice else ""


def laid_out(table: Table) -> Layout:
    """Raises Refused unless every total of the dice gives exactly one row."""
    from journal.story.dice.odds import distribution

    if table.rows and not any(row.text or row.calls for row in table.rows):
        fault = f"{table.name} has no results: the column for them is empty."
        raise table.refusal(fault, "Write a result beside each number or range.", table.rows[0])
    spans = [(row, span) for row in table.rows for span in _spans(table, row)] if _is_numbered(table) else []
    dice = "".join(table.dice.lower().split()) or _guessed_dice(table, [span for _, span in spans])
    notation = parse(dice)
    if (digits := _DIGIT_DICE.get(dice.removeprefix("1"))) and _reads_digits(table, [span for _, span in spans]):
        notation = parse(digits)
    totals = list(distribution(notation))
    # A list's own 1, 2, 3 says no more than its order does.
    is_in_order = [span for _, span in spans] == [(place, place) for place in range(1, len(totals) + 1)]
    if not spans or is_in_order:
        if len(totals) != len(table.rows):
            fault = f"{table.name} has {counted(len(table.rows), 'row')}, and {dice} has {len(totals)} totals."
            raise table.refusal(fault, "Number the rows, or take the dice out of the heading.")
        return Layout(notation, dict(zip(totals, table.rows, strict=True)), [])
    rows = _by_total(table, spans, totals)
    if gaps := [total for total in totals if total not in rows]:
        after = next((rows[total] for total in totals if total > gaps[0] and total in rows), table.rows[-1])
        fault = f"{table.name} has a gap: on {dice}, no row is for {_as_ranges(gaps)}."
        raise table.refusal(fault, "Widen a range or add a row, or put the right dice in its heading.", after)
    used = set(map(id, rows.values()))
    return Layout(notation, rows, [row for row in table.rows if id(row) not in used])


def _is_numbered(table: Table) -> bool:
    return any(row.range for row in table.rows)


def _spans(table: Table, row: Row) -> Iterable[tuple[int, int]]:
    if not re.fullmatch(RANGE, row.range, re.I):
        fault = f"“{clip(row.range or row.text)}” in {table.name} has no number or range."
        raise table.refusal(fault, "Start the row like 7 or 1-15. A spreadsheet may have made a date of it.", row)
    for part in re.sub(r"\.0+(?!\d)", "", row.range.lower().replace("−", "-")).split(","):
        first, *others = re.findall(r"(?:^ ?-|(?<=to )-|(?<=[–—])-)?\d+", part)
        low, high = int(first), int(others[0] if others else first)
        if re.search("[<≤]|less|lower", part):
            low, high = -_OPEN, high - bool(re.search("<(?!=)", part))
        elif re.search("[>≥+]|more|higher", part):
            low, high = low + bool(re.search(">(?!=)", part)), _OPEN
        elif others and high == 0 < low:
            high = 10 ** len(others[0])
        if high < low:
            raise table.refusal(f"The range {row.range} in {table.name} runs backwards.", "Put the lower first.", row)
        yield low, high


def _guessed_dice(table: Table, spans: list[tuple[int, int]]) -> str:
    if not spans:
        return f"d{len(table.rows)}"
    ends = [end for span in spans for end in span if abs(end) != _OPEN]
    low, high = min(ends), max(ends)
    if low == 0 and high > 0:
        return f"d{high + 1}"
    if low == 1:
        return "d100" if 90 <= high < 100 and len(spans) < high else f"d{high}"
    if (low, high) in _USUAL_DICE:
        return _USUAL_DICE[low, high]
    fault = f"{table.name} runs from {low} to {high}, and does not say which dice it takes."
    raise table.refusal(fault, "Put them in its heading, as in “Weather (2d4)”, or start it at 1.")


def _reads_digits(table: Table, spans: list[tuple[int, int]]) -> bool:
    return min(low for low, _ in spans) > 10 or len(spans) in (36, 64, 216) if spans else len(table.rows) != 66


def _by_total(table: Table, spans: list[tuple[Row, tuple[int, int]]], totals: list[int]) -> dict[int, Row]:
    # A die that shows 0 or 00 means its highest face.
    zero = totals[-1] if totals[0] == 1 and all(high < totals[-1] for _, (_, high) in spans) else 0
    possible, rows = set(totals), dict[int, Row]()
    for row, (low, high) in spans:
        numbers = (number or zero for number in range(max(low, min(totals[0], 0)), min(high, totals[-1]) + 1))
        own = [number for number in numbers if number in possible]
        if shared := [number for number in own if number in rows]:
            fault = f"{rows[shared[0]].range} and {row.range} overlap in {table.name}, at {_as_ranges(shared)}."
            raise table.refusal(fault, "Give each total to one row.", row)
        rows |= dict.fromkeys(own, row)
    return rows


def _as_ranges(numbers: list[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return clip(listing(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs))
