"""When each session was played. 4.8.2023 is settled by the folder's other dates."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from itertools import pairwise

from journal.log.problems import refusal

ORDERS = ("dmy", "mdy")
_MONTHS = ("jan", "feb", "ma?a?r", "apr", "may|mei|mai", "jun", "jul", "aug", "sep", "o[ck]t", "nov", "de[cz]")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_NUMERIC = r"\d\d?[-./]\d\d?[-./](?:\d{4}|\d\d)"
_SPELT = rf"(?:{_DAY} (?:of )?{_MONTH}|\b{_MONTH} {_DAY}),? \d{{4}}"
DATE = re.compile(rf"(?i)(?<![\d.])(?:\d{{4}}[-./_]\d\d?[-./_]\d\d?|{_NUMERIC}|{_SPELT})(?!\d)")
DATE_LABEL = r"(?:session |real |irl )?(?:date(?: of play| played)?|datum|played(?: on)?)"


def is_date_line(words: str) -> bool:
    """As "Date: 4.8.2023" is, and a template's "Date:" with nothing filled in."""
    return bool(re.fullmatch(rf"(?i)[\W_]*{DATE_LABEL}[\W_]*", DATE.sub("", words)))


def read_date(typed: str, order: str) -> date | None:
    digits = re.findall(r"\d+", typed)
    numbers = [int(part) for part in digits]
    if len(numbers) == 2:
        month = next(index for index, name in enumerate(_MONTHS, 1) if re.search(rf"(?i)\b({name})", typed))
        day, year = numbers
    elif len(digits[0]) == 4:
        year, month, day = numbers
    else:
        day, month, year = numbers if order == "dmy" else (numbers[1], numbers[0], numbers[2])
        year += 2000 * (len(digits[2]) == 2)
    with suppress(ValueError):
        return date(year, month, day)
    return None


def settle_order(series: Sequence[Sequence[str]], texts: Iterable[str]) -> str:
    """`series` holds the dates of numbered sessions, each in the order of play, and of any others alone."""
    typed = [one for dates in series for one in dates]
    unclear = [one for one in typed if read_date(one, "dmy") != read_date(one, "mdy")]
    if not unclear:
        return ORDERS[0]
    if order := _only_fit(unclear) or _only_fit(one for text in texts for one in DATE.findall(text)):
        return order
    if len(rising := [order for order in ORDERS if all(_rises(dates, order) for dates in series)]) == 1:
        return rising[0]
    fault = f"The date {unclear[0]} could have the day or the month first, and the other dates do not settle it."
    raise refusal(fault, "Add `--dates dmy` if the day comes first, or `--dates mdy` if the month does.")


def _only_fit(dates: Iterable[str]) -> str:
    fits = {tuple(order for order in ORDERS if read_date(one, order)) for one in dates}
    decided = [orders[0] for orders in fits if len(orders) == 1]
    return decided[0] if len(decided) == 1 else ""


def _rises(dates: Sequence[str], order: str) -> bool:
    return all(one <= other for one, other in pairwise(filter(None, (read_date(one, order) for one in dates))))
