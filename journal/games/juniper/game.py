"""Juniper + Lemongrass: what it is made of, and how it meets the shared story: roles, vows, and no epilogue."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from journal.games.juniper.rules import scores
from journal.games.juniper.rules.events import Journey, Obstacle, Packing, Retreat, Roll
from journal.games.juniper.rules.state import ENDINGS, JourneyState, juniper_state, under_way
from journal.games.juniper.rules.turns import next_turn
from journal.log.problems import Fault
from journal.story.advice import Advice
from journal.story.beats import Beat
from journal.story.cast import Item
from journal.story.event import Event, Objection
from journal.story.game import Game
from journal.story.names import name_key
from journal.story.panels import Clock, Flag, Panel, Row, Sheet, Track
from journal.story.state import CampaignState
from journal.story.telling import Narration, Scene
from journal.story.travel import Travel
from journal.story.vows import Turn, Vow, VowAccepted, VowBroken, VowKept
from journal.story.world import DRAWN_KINDS


class Juniper(Game):
    name = "juniper"
    title = "Juniper + Lemongrass"
    events = (Journey, Packing, Obstacle, Roll, Retreat)
    commands = {
        "journey": ".commands:BeginJourney",
        "pack": ".commands:Pack",
        "obstacle": ".commands:PresentObstacle",
        "roll": ".commands:RollAgainst",
        "odds": ".commands:Odds",
        "retreat": ".commands:GiveUp",
    }
    pages = ".pages:PAGES"
    seat = ".seat:SEAT"
    sections = (("Journeys", "journeys.html"),)
    draws_land = True
    one_at_a_time = {"roll": "rolled for the same rite"}
    belongings = frozenset({"items", "left", "carries"})
    place_kinds = DRAWN_KINDS

    def aliases(self, state: CampaignState) -> dict[str, str]:
        journey = juniper_state(state).journey
        if journey is None:
            return {}
        return {"sky": state.name(journey.sky), "sea": state.name(journey.sea), "world": journey.world}

    def telling(self, state: CampaignState, speaker: str, seat: str) -> str:
        """There is no epilogue, so once the last moment is told, only another speaker's part of it may follow."""
        journey, told = juniper_state(state).journey, state.session.telling
        if journey is None or told != journey.ended_by:
            return told
        tellers = [beat.fields for beat in state.session.beats.values() if beat.of == told and beat.type == "narration"]
        # What was typed by hand says nothing of whose turn it was.
        speakers = [fields.get("by") or fields.get("author", "") for fields in tellers if "at" in fields]
        return "" if speakers and (not speaker or speaker in speakers) else told

    def world_players(self, state: CampaignState) -> list[str]:
        journey = juniper_state(state).journey
        found = journey and state.find(journey.world)
        return [(found and found.player) or journey.world] if journey else []

    def complete(self, event: Event, state: CampaignState) -> Event:
        journey = juniper_state(state).journey
        if journey and isinstance(event, Travel) and not event.who and state.heroes:
            # A flashback must not move another game's party.
            return replace(event, who=[state.name(journey.sky), state.name(journey.sea)])
        if journey is None or not isinstance(event, Narration | Item | Vow | Turn):
            return event
        roles = self.aliases(state)
        for field in ("who", "to", "by"):
            if name := roles.get(name_key(getattr(event, field, "")).removeprefix("the ")):
                event = replace(event, **{field: name})
        if isinstance(event, Vow) and not event.to:
            return replace(event, to=state.name(journey.partner(_key(state, event.who))))
        if isinstance(event, Turn) and not event.of and state.find(event.who):
            sworn = [vow.id for vow in event.fitting(state) if vow.id in journey.vows]
            return replace(event, of=sworn[0]) if len(sworn) == 1 else event
        return event

    def review(self, event: Event, state: CampaignState) -> Iterable[Objection]:
        journey = juniper_state(state).journey
        if journey is None:
            if isinstance(event, Travel) and not event.who and state.heroes:
                raise Fault("No journey has begun, so nobody is on the road.", "Begin one, or give `--who`.", "to")
            return
        if journey.ending:
            _forbid_epilogue(event, state, journey)
        elif isinstance(event, Vow | Turn) and name_key(event.who) == name_key(journey.world):
            raise Fault("The World neither makes vows nor answers them.", "Name the Sky or the Sea.", "who")
        elif isinstance(event, Vow) and not _between_partners(event, state, journey):
            yield Objection("On a journey, vows pass between the Sky and the Sea.", "Swear it to your partner.", "to")
        elif isinstance(event, VowKept) and event.oath(state).id in journey.vows:
            yield Objection("A vow binds until the journey ends.", "Narrate how it is being kept.", "who")
        elif isinstance(event, VowAccepted) and _key(state, event.who) in journey.accepted:
            if event.oath(state).id not in journey.vows:
                return
            yield Objection(f"{event.who} has accepted a vow already.", "Each partner accepts only one.", "who")

    def witness(self, event: Event, state: CampaignState, beat: Beat) -> None:
        journey = juniper_state(state).journey
        if journey is None or journey.ending:
            return
        if isinstance(event, Vow) and _between_partners(event, state, journey):
            journey.vows.append(beat.id)
        elif isinstance(event, VowAccepted) and beat.of in journey.vows:
            journey.accepted.append(beat.cast[0])
            lowered = journey.cross - scores.VOW_RELIEF
            journey.move_cross(lowered if journey.cross_floor is None else max(lowered, journey.cross_floor), beat)
        elif isinstance(event, VowBroken) and beat.of in journey.vows:
            journey.end("vow", state, beat)

    def advice(self, state: CampaignState, beat: Beat | None) -> Iterable[Advice]:
        return next_turn(state, beat)

    def panels(self, state: CampaignState) -> list[Panel]:
        journey = juniper_state(state).journey
        if journey is None:
            return [Flag("No journey yet")]
        where = "The journey is over" if journey.ending else scores.rite_name(journey.rites_done)
        is_close = journey.cross + scores.FAIL_COST >= scores.FATAL_CROSS
        panels: list[Panel] = [
            Clock(where, journey.rites_done, scores.RITES),
            Track("Cross", journey.cross, tone="bad" if is_close else None),
            Track("Horizon", journey.horizon),
        ]
        for role, key in (("Sky", journey.sky), ("Sea", journey.sea)):
            panels.append(Row(role, f"{state.name(key)} carries {'; '.join(state.entities[key].items) or 'nothing'}"))
        panels.append(Row("World", journey.world))
        if journey.facing and journey.facing.text:
            panels.append(Row("Obstacle", journey.facing.text))
        if journey.ending:
            panels.append(Row("Ending", f"{ENDINGS[journey.ending]}."))
        return panels

    def sheet(self, state: CampaignState, key: str) -> Sheet | None:
        journey = juniper_state(state).journey
        left = journey.left.get(key) if journey else None
        return Sheet(key, details=[Row("Left behind", "; ".join(left))]) if left else None

    def status(self, state: CampaignState) -> dict[str, Any]:
        journey = juniper_state(state).journey
        return {"journey": journey and _journey_status(state, journey)}


def _key(state: CampaignState, name: str) -> str:
    return state.names.get(name_key(name), "")


def _between_partners(vow: Vow, state: CampaignState, journey: JourneyState) -> bool:
    return {_key(state, vow.who), _key(state, vow.to)} == {journey.sky, journey.sea}


def _forbid_epilogue(event: Event, state: CampaignState, journey: JourneyState) -> None:
    """Prose in a later session is the start of something else."""
    is_same_evening = state.session.number == journey.ended_in
    if isinstance(event, Narration) and is_same_evening and event.of != journey.ended_by:
        last = f"To add to its last moment, choose that event with `--of {journey.ended_by}`"
        remedy = f"{last}, or place this earlier with `--after`."
        raise Fault("This journey is over, and there is no epilogue.", remedy)
    if isinstance(event, Vow | Turn) or (is_same_evening and isinstance(event, Item | Scene | Travel)):
        under_way(state)


def _journey_status(state: CampaignState, journey: JourneyState) -> dict[str, Any]:
    facing = journey.facing
    return {
        "number": journey.number,
        "cross": journey.cross,
        "horizon": journey.horizon,
        "rites_done": journey.rites_done,
        "ending": journey.ending,
        "rite": scores.rite_name(journey.rites_done) if journey.rites_done < scores.RITES else None,
        "obstacle": facing and {"text": facing.text, "more": facing.more, "failed": facing.failed},
        "cross_floor": journey.cross_floor,
        "sky": state.name(journey.sky),
        "sea": state.name(journey.sea),
        "world": journey.world,
        "partners": {
            role: {
                "key": key,
                "carries": list(state.entities[key].items),
                "left": list(journey.left.get(key, ())),
                "accepted_vow": key in journey.accepted,
            }
            for role, key in (("sky", journey.sky), ("sea", journey.sea))
        },
    }


GAME = Juniper()
