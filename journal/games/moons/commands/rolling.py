"""A Wanderer's roll, and its chances."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from journal.commands.context import Context
from journal.commands.declaration import Answer, Argument, Option, Query
from journal.commands.dice import DiceCommand, Hand
from journal.commands.names import heroes
from journal.commands.questions import Interview, Question
from journal.games.moons.commands.names import wanderer_named
from journal.games.moons.commands.pool_words import read_roll
from journal.games.moons.rules import pool
from journal.games.moons.rules.actions import Roll, rolling_objections
from journal.games.moons.rules.sheet import STATS, Sheet
from journal.log.problems import Problem, Refused
from journal.story.event import Event
from journal.story.state import CampaignState, Entity
from journal.wording import Line, listing, percent


def _choices(state: CampaignState, params: dict[str, Any]) -> list[str]:
    return [*wanderer_named(state, params.get("who") or "")[1].every_tag(), *STATS]


_VS = r"(?:vs\.?|versus|against|ob|obstacle) ?(\d+)"
_BONUS = r"(?:bonus |(?=[+-]\d))([+-]?\d+)(?: dice| die)?"

Roller = Annotated[str, Argument(ask="Who rolls?", offer=heroes)]
Tags = Annotated[list[str], Argument(metavar="[STAT] [TAG]...", offer=_choices)]
Obstacle = Annotated[int, Meta(ge=1, le=1000), Option("Hits needed.  [default: 3]", "N", spoken=_VS)]
Bonus = Annotated[
    Annotated[int, Meta(ge=-100, le=100)] | None, Option("Extra dice, 0 to 3 in all.", "N", spoken=_BONUS)
]
Using = Annotated[str, Option("Where the bonus comes from. With no --bonus, it gives one die.", prose=True)]
Helpers = Annotated[list[str], Option("A Wanderer who helps, for one die; repeat it.", "WHO", offer=heroes)]


class _Gathered(Struct):
    who: Entity
    sheet: Sheet
    pool: pool.Pool
    bonus: int
    using: str


def _gather(state: CampaignState, asked: "RollPool | Odds") -> _Gathered:
    said = read_roll(state, [asked.who, *asked.tags], asked.helpers)
    sources = [*said.sources, *filter(None, [asked.using])]
    bonus = min(len(sources), pool.MOST_BONUS) if asked.bonus is None else asked.bonus + len(said.extras)
    if asked.bonus and said.extras and len(said.extras) == len(sources):
        sources.append("the situation")
    due = pool.assemble(said.who.name, said.sheet, said.stat, said.tags, bonus, listing(sources))
    return _Gathered(said.who, said.sheet, due, bonus, listing(sources))


class RollPool(DiceCommand):
    """Roll a Wanderer's pool against an obstacle.

    With no stat named, the tags give it: the focus, if one of them is of that stat. Prefixes will do.
    You can also say it: roll kesh brute with oro vs 4

    Example: journal roll kesh runner stalker --vs 3 -m "Leaps the gap"
    """

    who: Roller
    tags: Tags = []
    vs: Obstacle = pool.STANDARD_OBSTACLE
    bonus: Bonus = None
    using: Using = ""
    helpers: Helpers = field(default=[], name="with")

    def interview(self, context: Context) -> Interview:
        if not self.tags:
            choices = _choices(self.state(context), {"who": self.who})
            self.tags = yield Question("Which stat or tags?", str.split, ", ".join(choices), choices=choices)
        yield from super().interview(context)

    def hand(self, state: CampaignState) -> Hand:
        roll = _gather(state, self)
        description = f"{roll.who.name} · {roll.pool.stat.title()} · {roll.pool.against(self.vs)}"
        return Hand(description, len(roll.pool.sources), pool.SIDES)

    def check_before_throwing(self, state: CampaignState) -> None:
        roll = _gather(state, self)
        if not self.ruling and (objections := list(rolling_objections(roll.who, roll.sheet, roll.bonus))):
            raise Refused(*(Problem("objection", objection.fault, objection.remedy) for objection in objections))

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        roll = _gather(state, self)
        faces, is_physical = self.faces(state, context)
        yield Roll(
            who=roll.who.name,
            stat=roll.pool.stat,
            tags=roll.pool.tags,
            bonus=roll.bonus,
            using=roll.using,
            obstacle=self.vs,
            dice=faces,
            physical=is_physical,
            outcome=pool.outcome_of(faces, self.vs),
        )


class Odds(Query):
    """Give the exact chances of a roll, before making it.

    Example: journal odds kesh runner stalker --vs 3
    """

    json_help = "Print exact fractions as JSON."

    who: Roller
    tags: Tags = []
    vs: Obstacle = pool.STANDARD_OBSTACLE
    bonus: Bonus = None
    using: Using = ""
    helpers: Helpers = field(default=[], name="with")

    def answer(self, state: CampaignState) -> Answer:
        from fractions import Fraction

        roll = _gather(state, self)
        entity, sheet, due = roll.who, roll.sheet, roll.pool
        size, vs = len(due.sources), self.vs
        success, style = (Fraction(*pool.ways_to_hit(size, hits)) for hits in (vs, vs + pool.STYLE_MARGIN))
        lines: list[Line] = [
            [(f"{entity.name} · {due.stat.title()}", "strong"), f" · {due.against(vs)}"],
            [
                "  Success ",
                (percent(success), "good"),
                f" ({success}) · with style ",
                (percent(style), "great"),
                f" ({style})",
            ],
        ]
        if roll.bonus < pool.MOST_BONUS:
            lines.append(
                [(f"  One more die would make it {percent(Fraction(*pool.ways_to_hit(size + 1, vs)))}.", "quiet")]
            )
        lines += [[(f"  → {one.fault} {one.remedy}", "next")] for one in rolling_objections(entity, sheet, roll.bonus)]
        return Answer({"dice": size, "obstacle": vs, "success": str(success), "style": str(style)}, lines)
