"""The dice pool, its outcome and its odds."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb
from typing import Literal

from msgspec import Struct

from journal.games.moons.rules.sheet import Sheet, Stat
from journal.log.fields import MAX_DICE
from journal.log.problems import Fault
from journal.story.names import name_key
from journal.wording import clip, counted, did_you_mean, listing

Outcome = Literal["failure", "success", "style"]

STYLES = ("style", "grace", "power", "speed")
SIDES = 6
BASE_DICE = 2
MOST_BONUS = 3
LEAST_HIT = 4
STANDARD_OBSTACLE = 3
STYLE_MARGIN = 3
# Behind a Wanderer's name, as the source of a bonus die.
HELP = "’s help"


class Pool(Struct):
    stat: Stat
    tags: list[str]
    sources: list[str]  # one for each die that is rolled
    sum: str  # "2 + focus + Runner − wound = 3 dice"

    def against(self, obstacle: int) -> str:
        return f"{self.sum} against {obstacle}"


def assemble(name: str, sheet: Sheet, stat: Stat | None, tags: Sequence[str], bonus: int, using: str = "") -> Pool:
    """Any owned tag counts, from any stat, once. The sum comes first, and then the floor of 0."""
    tags = list(dict.fromkeys([_owned(name, sheet, tag) for tag in tags]))
    stat = stat or stat_from(sheet, tags)
    if stat is None:
        raise Fault("It is not clear which stat this relies on.", "Name savagery, sorcery or science.", "stat")

    extras = ["focus"] * (stat == sheet.focus) + tags
    terms = [str(BASE_DICE), *(f"+ {extra}" for extra in extras)]
    if bonus:
        terms.append(f"{'+' if bonus > 0 else '−'} {abs(bonus)} for {using or 'the situation'}")
    if sheet.grazed:
        terms.append("− graze")
    if sheet.wounds:
        terms.append("− wound" if sheet.wounds == 1 else f"− {sheet.wounds} wounds")
    size = max(BASE_DICE + len(extras) + bonus - sheet.grazed - sheet.wounds, 0)
    if size > MAX_DICE:
        raise Fault(f"This pool is past the limit of {MAX_DICE} dice.", "Lower the bonus.", "bonus")
    total = counted(size, "die", "dice")
    sources = ["Wanderer"] * BASE_DICE + extras + [using or "bonus"] * bonus
    return Pool(stat, tags, sources[:size], f"{' '.join(terms)} = {total}" if terms[1:] else total)


@lru_cache(maxsize=32)
def _spellings(*tags: str) -> dict[str, str]:
    return {name_key(tag): tag for tag in reversed(tags)}


def _owned(name: str, sheet: Sheet, tag: str) -> str:
    owned = sheet.every_tag()
    if found := _spellings(*owned).get(name_key(tag)):
        return found
    remedy = did_you_mean(tag, owned, f"The tags are {listing(dict.fromkeys(owned))}.")
    raise Fault(f"{name} has no tag “{clip(tag)}”.", remedy, "tags")


def stat_from(sheet: Sheet, tags: Sequence[str]) -> Stat | None:
    """The stat of the first tag that has only one."""
    return next((stats[0] for stats in map(sheet.stats_of, tags) if len(stats) == 1), None)


def outcome_of(dice: Sequence[int], obstacle: int) -> Outcome:
    hits = sum(die >= LEAST_HIT for die in dice)
    return "style" if hits >= obstacle + STYLE_MARGIN else "success" if hits >= obstacle else "failure"


@cache
def ways_to_hit(dice: int, hits: int) -> tuple[int, int]:
    """How many falls of the dice give this many hits or more, out of how many. Each die is an even chance."""
    return sum(comb(dice, count) for count in range(hits, dice + 1)), 2**dice
