"""A new name that looks like an old one is more often a slip than a namesake."""

import re
from collections.abc import Generator, Iterable
from typing import Any

from journal.commands.questions import Question
from journal.log.convert import convert_value
from journal.story.names import name_key
from journal.story.state import CampaignState

_LONG = 8


def is_misspelt(new: str, old: str) -> bool:
    """One letter is added, dropped, changed or swapped, in a word of four letters or more."""
    pairs = [(a, b) for a, b in zip(name_key(new).split(), name_key(old).split(), strict=False) if a != b]
    if len(pairs) != 1 or new.count(" ") != old.count(" "):
        return False
    one, other = pairs[0]
    if min(len(one), len(other)) < 4 or re.search(r"\d", one + other):
        return False
    start = next((index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), len(min(one, other)))
    one, other = one[start:], other[start:]
    return one[1:] in (other, other[1:]) or other[1:] == one or one[1::-1] + one[2:] == other


def are_alike(one: str, other: str) -> bool:
    """One misspells the other, or is its start or its end, as Maro is of Old Maro."""
    short, long = sorted((name_key(one), name_key(other)), key=len)
    is_part = (long.startswith(f"{short} ") or long.endswith(f" {short}")) and not re.search(r"\d", long)
    return is_part or is_misspelt(one, other)


def lookalikes(state: CampaignState, name: str, among: Iterable[str]) -> list[str]:
    """The known names that a new one misspells, starts a word of, or puts "The" before."""
    if not name.strip() or state.find(name):
        return []
    key = name_key(name)
    return [
        old
        for old in dict.fromkeys(among)
        if f" {key}" in f" {name_key(old)}" or key == f"the {name_key(old)}" or is_misspelt(name, old)
    ]


def surely_meant(name: str, alike: Iterable[str]) -> str:
    """Short names differ by one letter all the time, and long ones hardly ever."""
    return next((old for old in alike if len(old) >= _LONG and is_misspelt(name, old)), "")


def _yes(answer: str) -> bool:
    return bool(convert_value(answer, bool, "That"))


def ask_if_meant(state: CampaignState, name: str, among: Iterable[str]) -> Generator[Question, Any, str]:
    """The name that was meant: an old one, or else the new one."""
    for old in lookalikes(state, name, among)[:3]:
        if (yield Question(f"Did you mean {old}?", _yes, default="yes", choices=("yes", "no"), is_closed=True)):
            return old
    return name
