"""The chance of a roll. Replay does not work it out for notation or a rulebook, since that is slow."""

from functools import lru_cache
from typing import TYPE_CHECKING

from journal.campaign.games import load_game
from journal.log.problems import Fault
from journal.story.beats import Beat, Throw

if TYPE_CHECKING:
    from fractions import Fraction


def chance_of(beat: Beat, throw: Throw, game: str) -> float | None:
    """Of meeting what it had to, or else of rolling at least what it did. None where that is unknown."""
    if beat.type != "dice":
        return load_game(game).chance(throw)
    chances = _chances(beat.fields["notation"])
    least: int = beat.fields.get("vs", throw.total or 0)
    return float(sum(chance for total, chance in chances.items() if total >= least)) if chances else None


@lru_cache(maxsize=256)
def _chances(notation: str) -> dict[int, "Fraction"]:
    from journal.story.dice import parse
    from journal.story.dice.odds import BUDGET, distribution

    try:
        return distribution(parse(notation), BUDGET // 10)
    except Fault:
        return {}
