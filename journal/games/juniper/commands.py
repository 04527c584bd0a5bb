"""The commands of Juniper + Lemongrass."""

import re
from collections.abc import Generator, Iterable
from typing import Annotated, Any, ClassVar

from journal.commands.access import forbidden, player_of
from journal.commands.command import Command, Prose
from journal.commands.context import Context
from journal.commands.declaration import Answer, Argument, Option, Query
from journal.commands.dice import DICE_HELP, DiceCommand, Hand
from journal.commands.questions import Interview, Question
from journal.commands.things import each_thing
from journal.games.juniper.rules.events import Journey, Obstacle, Packing, Retreat, Roll, pool_of, way_of
from journal.games.juniper.rules.scores import SIDES, WAYS, Way, dice_for, rite_name
from journal.games.juniper.rules.state import under_way
from journal.log.problems import Fault
from journal.story.event import Event
from journal.story.names import expand, same_name
from journal.story.state import CampaignState
from journal.wording import Line, clip, percent

_OUTCOMES = ("FARE", "FLOURISH", "FALTER", "FAIL")
_HOW_MANY = ("One", "Several")
_TAKING = r"(?:and |but )?(?:took|takes) "
_LEAVING = r"(?:and |but )?(?:left|leaves)(?: behind)? "
# "Her left glove" and "some dry leaves" are things.
_THINGS = rf"(.+?)(?= {_TAKING}|(?<! his)(?<! her)(?<! my)(?<! the)(?<! a) {_LEAVING}(?!and )|$)"
_TOOK = _TAKING + _THINGS
_LEFT = _LEAVING + _THINGS
# Unlike in other games, a lone number can be nothing but a die.
_FACES = r"(?:(?:dice|rolled|got) )?(\d+(?:[, ]+\d+)*)"


def _partners(state: CampaignState, params: Any = None) -> list[str]:
    journey = under_way(state)
    return ["sky", "sea", state.name(journey.sky), state.name(journey.sea)]


def _ways(state: CampaignState, params: Any = None) -> list[str]:
    return ["together", *_partners(state)]


def _way_named(state: CampaignState, word: str, *, alone: bool = False) -> Way:
    word = "together" if word.lower() == "both" and not state.find(word) else word
    return way_of(expand(word, [*_ways(state), under_way(state).world]) or word, state, alone=alone)


def _check_among(names: list[str], state: CampaignState, context: Context, fault: str) -> None:
    actor = context.actor
    if not (actor.is_gm or same_name(actor.name, [player_of(state, name) for name in names])):
        raise forbidden(fault)


class BeginJourney(Command):
    """Begin a journey. -m tells what changed while they hid.

    Example: journal journey --sky Ana --sea Ben --world Cy -m "The sea is uphill now."
    """

    access: ClassVar = "player"

    sky: Annotated[str, Option("One partner.", "NAME", "Who is the Sky?")]
    sea: Annotated[str, Option("The other partner.", "NAME", "Who is the Sea?")]
    world: Annotated[str, Option("Who presents the obstacles.", "NAME", "Who is the World?")]
    cross_floor: Annotated[int | None, Option("A house rule: no vow lowers the Cross below N. Try 1.", "N")] = None

    def is_open_to_all(self, state: CampaignState, key: str) -> bool:
        return True

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        _check_among([self.sky, self.sea, self.world], state, context, "Only one of its three may begin a journey.")
        yield Journey(sky=self.sky, sea=self.sea, world=self.world, cross_floor=self.cross_floor)


def _is_several(answer: str) -> bool:
    if not (choice := expand(answer, _HOW_MANY)):
        raise Fault("That is not one of them.", "Choose one or several.")
    return choice == "Several"


def _asked_apart(texts: list[str]) -> Generator[Question, Any, list[str]]:
    """“Knife, salt” is two things and “rope, frayed” is one, which only the player can tell."""
    things: list[str] = []
    for text in each_thing(texts):
        parts = [part.strip() for part in re.split(r",(?!\d)", text) if part.strip()]
        question = Question(f"Is “{clip(text)}” one thing, or several?", _is_several, choices=_HOW_MANY, is_closed=True)
        things += parts if len(parts) > 1 and (yield question) else [text]
    return things


class Pack(Command):
    """Say what a partner took, and what they left behind.

    Example: journal pack sky --took "a bread knife" --left "her glasses"
    """

    access: ClassVar = "owner"
    logs = "packing"

    who: Annotated[str, Argument(ask="The Sky or the Sea?", offer=_partners)]
    took: Annotated[list[str], Option("Something taken along; repeat it.", "X", prose=True, spoken=_TOOK)] = []
    left: Annotated[list[str], Option("Something left behind; repeat it.", "Y", prose=True, spoken=_LEFT)] = []

    def interview(self, context: Context) -> Interview:
        is_blank = not self.took and not self.left
        self.took = yield from _asked_apart([(yield Question("What did you take?"))] if is_blank else self.took)
        self.left = yield from _asked_apart([(yield Question("What did you leave behind?"))] if is_blank else self.left)

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        yield Packing(
            who=_way_named(state, self.who, alone=True), took=each_thing(self.took), left=each_thing(self.left)
        )


class PresentObstacle(Prose):
    """Present an obstacle, as the World.

    Example: journal obstacle "The underpass is flooded."
    """

    access: ClassVar = "world"
    question = "What stands in their way?"

    more: Annotated[bool, Option("Overcoming this one does not finish the rite.")] = False

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        yield Obstacle(more=self.more)


class RollAgainst(DiceCommand, kw_only=True):
    """Work together against the Cross, or alone against the Horizon.

    With two real dice, give the Sky's first.

    Example: journal roll together --dice 4,2 -m "We wade in, roped."
    """

    who: Annotated[
        str, Argument(metavar="together|sky|sea", ask="Together, the Sky or the Sea?", offer=_ways, spoken="alone|the")
    ]
    dice: Annotated[str | list[int] | None, Option(DICE_HELP, "4,2", spoken=_FACES)] = None

    def hand(self, state: CampaignState) -> Hand:
        way = _way_named(state, self.who)
        order = ", the Sky’s first" if way == "together" else ""
        return Hand(f"{way.title()} · {pool_of(way, under_way(state))}{order}", dice_for(way), SIDES)

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        faces, is_physical = self.faces(state, context)
        event = Roll(who=_way_named(state, self.who), dice=faces, physical=is_physical)
        event.outcome = event.due(state)
        yield event


class GiveUp(Command):
    """Give up an obstacle after a FAIL, and face a new one.

    Example: journal retreat -m "We back out along the rail."
    """

    access: ClassVar = "player"

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        _check_among(_partners(state)[2:], state, context, "Only the Sky or the Sea may turn back.")
        yield Retreat()


class Odds(Query):
    """Compare working together with each partner alone.

    The chance of paradise assumes the best choice at each later roll, one obstacle a rite, and no more vows.

    Example: journal odds
    """

    json_help = "Print exact fractions as JSON."

    who: Annotated[str, Argument(metavar="together|sky|sea", offer=_ways)] = ""

    def answer(self, state: CampaignState) -> Answer:
        from journal.games.juniper.rules.odds import chances, paradise, paradise_after

        journey = under_way(state)
        chosen = self.who and _way_named(state, self.who)
        scores = (journey.cross, journey.horizon)
        rows: dict[Way, dict[str, Any]] = {}
        for way in WAYS:
            rows[way] = dict.fromkeys(_OUTCOMES, 0) | chances(way, *scores)
            rows[way]["paradise"] = paradise_after(way, *scores, journey.obstacles_left)
        best = paradise(*scores, journey.obstacles_left)
        steady = paradise(*scores, journey.obstacles_left, ("together",))
        lines: list[Line] = [
            [(rite_name(journey.rites_done), "strong"), f" · Cross {journey.cross} · Horizon {journey.horizon}"],
            [("".join(f"{name:>10}" for name in ("", *_OUTCOMES, "paradise")), "quiet")],
        ]
        for way, row in rows.items():
            cells = f"{way:>10}" + "".join(f"{percent(chance) if chance else '–':>10}" for chance in row.values())
            lines.append(
                [(cells, "strong") if way == chosen else cells, ("  best", "good") if row["paradise"] == best else ""]
            )
        lines.append([f"  Paradise from here: {percent(best)} at best, and {percent(steady)} always together."])
        exact = {way: {name: str(chance) for name, chance in row.items()} for way, row in rows.items()}
        return Answer(exact | {"paradise": str(best), "paradise_always_together": str(steady)}, lines)
