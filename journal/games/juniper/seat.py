"""Juniper + Lemongrass at the seats: the Sky's, the Sea's and the World's."""

from typing import Annotated

from markupsafe import Markup

from journal.commands.access import player_of
from journal.commands.command import Command
from journal.commands.context import Context
from journal.commands.declaration import Option
from journal.commands.dice import Hand, ask_for, faces_from, throw
from journal.commands.questions import Interview
from journal.drawing.ink import placed, plate
from journal.games.juniper.commands import RollAgainst
from journal.games.juniper.drawing import scenery
from journal.games.juniper.rules import scores
from journal.games.juniper.rules.events import pool_of, way_of
from journal.games.juniper.rules.odds import chances
from journal.games.juniper.rules.state import ENDINGS, JourneyState, juniper_state, under_way
from journal.log.problems import Fault
from journal.site.game_seat import REAL_DICE, GameSeat, SeatCommand, SeatContext, SeatPanel, Values
from journal.story.names import same_name
from journal.story.state import CampaignState

_MOVES = ("journey", "obstacle", "roll", "retreat")


def _last_move(state: CampaignState) -> str:
    moves = [beat.id for beat in state.session.beats.values() if beat.type in _MOVES]
    return f"{state.session.number} {''.join(moves[-1:])}"


def _check_since(since: str, state: CampaignState) -> None:
    if since != _last_move(state):
        raise Fault("The story has moved on since this button was shown.", "Look at what happened, first.")


def _thrown(view: SeatContext) -> Values:
    """By role, the die that waits for the other partner's."""
    thrown: Values = view.pending.get("together", {})
    return thrown if thrown.get("since") == _last_move(view.state) else {"since": _last_move(view.state)}


def _names(state: CampaignState) -> dict[str, str]:
    """By role."""
    journey = juniper_state(state).journey
    return {"sky": state.name(journey.sky), "sea": state.name(journey.sea), "world": journey.world} if journey else {}


def _role(view: SeatContext) -> str:
    """In a flashback, a partner may be somebody's character."""
    names = _names(view.state).items()
    return next((role for role, name in names if same_name(view.player, [player_of(view.state, name)])), "")


class _RollThrown(RollAgainst):
    """Its faces are given, and yet they may not be those of real dice."""

    is_physical: bool = False

    def faces(self, state: CampaignState, context: Context) -> tuple[list[int], bool]:
        return super().faces(state, context)[0], self.is_physical


class RollAgainstShown(SeatCommand):
    """Roll against the obstacle on the screen. A late tap would otherwise face the next, and finish its rite unseen."""

    who: Annotated[str, Option()]
    since: Annotated[str, Option()]
    dice: Annotated[str | None, Option()] = None
    ruling: Annotated[str, Option()] = ""

    def act(self, view: SeatContext) -> Command:
        _check_since(self.since, view.state)
        return RollAgainst(who=self.who, dice=self.dice, ruling=self.ruling)


class ThrowOwnDie(SeatCommand):
    """Working together, each partner throws one die. The second makes the roll."""

    since: Annotated[str, Option()]
    dice: Annotated[str, Option()] = "roll"

    def interview(self, view: SeatContext) -> Interview:
        if self.dice == REAL_DICE:
            self.dice = yield ask_for(Hand(f"Together · {pool_of('together', under_way(view.state))}", 1, scores.SIDES))

    def act(self, view: SeatContext) -> Command | None:
        role, thrown = way_of(_role(view) or view.player, view.state, alone=True), _thrown(view)
        _check_since(self.since, view.state)
        if role not in thrown:
            faces = throw(1, scores.SIDES) if self.dice == "roll" else faces_from(self.dice, scores.SIDES)
            if len(faces) != 1:
                raise Fault("Each partner throws one die.", "Give one face.")
            thrown = thrown | {role: {"face": faces[0], "is_physical": self.dice != "roll"}}
        if not ("sky" in thrown and "sea" in thrown):
            view.pending["together"] = thrown
            return None
        # What is pending goes, so that an undone roll is thrown afresh.
        view.pending["together"] = {}
        dice = [thrown["sky"], thrown["sea"]]
        is_physical = all(die["is_physical"] for die in dice)
        return _RollThrown(who="together", dice=[die["face"] for die in dice], is_physical=is_physical)


def _scene(journey: JourneyState) -> Markup:
    if journey.ending == "paradise":
        scene = placed(0, 0, scenery.paradise(), 0.74)
    else:
        scene = scenery.cut_short(journey.ending == "vow") if journey.ending else scenery.rite_scene(journey.rites_done)
    body = placed(110, 86, scene) + scenery.partners(110, 99, 1.1)
    return Markup(plate("rite-scene", "Where the partners are", 220, 102, body, widest=330))


def _way(way: scores.Way, journey: JourneyState) -> Values:
    odds = chances(way, journey.cross, journey.horizon)
    outcomes = [outcome for outcome in ("FLOURISH", "FARE", "FALTER", "FAIL") if outcome in odds]
    return {"aim": pool_of(way, journey), "odds": [(outcome, float(odds[outcome])) for outcome in outcomes]}


class JuniperSeat(GameSeat):
    commands = {"throw": ThrowOwnDie, "roll shown": RollAgainstShown}
    covered = frozenset({"roll", "retreat", "vow keep"})
    takes_player = frozenset({"journey sky", "journey sea", "journey world"})
    warnings = {"vow break": "A broken vow ends the game at once, and the partners never reach paradise."}

    def players(self, state: CampaignState) -> list[str]:
        return [player_of(state, name) for name in _names(state).values()]

    def panels(self, view: SeatContext) -> list[SeatPanel]:
        state, journey = view.state, juniper_state(view.state).journey
        if journey is None:
            return [SeatPanel("juniper/seat/before.html", place="head")]
        partners = {
            role: {
                "carries": view.things(state.entities[key]),
                "left": view.things(state.entities[key], journey.left.get(key, ())),
                "has_accepted": key in journey.accepted,
            }
            for role, key in (("sky", journey.sky), ("sea", journey.sea))
        }
        values = {
            "journey": journey,
            "players": _names(state),
            "role": _role(view),
            "partners": partners,
            "scene": _scene(journey),
            "where": ENDINGS[journey.ending] if journey.ending else scores.rite_name(journey.rites_done),
            "obstacle": journey.facing and view.links.prose(journey.facing.text),
            "ways": {way: _way(way, journey) for way in scores.WAYS},
            "thrown": _thrown(view),
            "rites": scores.RITES,
            "is_close": journey.cross + scores.FAIL_COST >= scores.FATAL_CROSS,
            "vow_relief": scores.VOW_RELIEF,
        }
        return [
            SeatPanel("juniper/seat/scores.html", values, "head"),
            SeatPanel("juniper/seat/plan.html", values),
            SeatPanel("juniper/seat/partners.html", values, "party"),
        ]


SEAT = JuniperSeat()
