"""Whose turn it is to describe what."""

from collections.abc import Iterator

from journal.games.juniper.rules.scores import rite_name
from journal.games.juniper.rules.state import JourneyState, juniper_state
from journal.story.advice import Advice, Step
from journal.story.beats import Beat
from journal.story.state import CampaignState
from journal.wording import listing

_BEGIN = Step("journey", {"sky": None, "sea": None, "world": None})


def next_turn(state: CampaignState, beat: Beat | None) -> Iterator[Advice]:
    journey = juniper_state(state).journey
    if journey is None:
        if beat is None:
            yield Advice("Begin a journey", [_BEGIN])
        return
    if beat and beat.throw:
        yield _describing(beat.throw.outcome, beat.throw.players, journey.world)
    if beat and beat.type in ("obstacle", "roll"):
        yield from _untold(state, journey, beat)
    if beat and beat.type in ("narration", "vow", "session") and journey.left:
        return
    if not journey.ending:
        yield from _playing(state, journey, beat)
    elif journey.ended_in != state.session.number:
        if beat is None:
            yield Advice("That journey is over. Begin another", [_BEGIN])
    elif beat is None or beat.id == journey.ended_by:
        is_told = any(one.type == "narration" and one.of == journey.ended_by for one in state.session.beats.values())
        over = "The game is over" if is_told else "When that last moment is told, the game is over"
        yield Advice(f"{over}. There is no epilogue.")


def _describing(outcome: str, players: list[str], world: str) -> Advice:
    who = f"{listing(players)} {'describe' if len(players) > 1 else 'describes'}"
    they_tell, world_tells = Step("narrate", to=players), Step("narrate", to=[world])
    if outcome == "FARE":
        return Advice(f"{who} how it is overcome; {world} may add colour", [they_tell])
    if outcome == "FAIL":
        return Advice(f"{world} describes what goes wrong", [world_tells])
    if outcome == "FALTER":
        loss = Step("narrate", {"lose": None}, players)
        return Advice(f"{world} describes what goes wrong; {who} what is lost", [world_tells, loss])
    gain = Step("narrate", {"gain": None}, [world])
    return Advice(f"{who} how it is overcome; {world} describes what is gained", [they_tell, gain])


def _untold(state: CampaignState, journey: JourneyState, beat: Beat) -> Iterator[Advice]:
    """Play has moved on from a roll whose loss or gain nobody has told."""
    *since, _ = state.session.beats.values()
    rolls = [index for index, earlier in enumerate(since) if earlier.throw]
    if not rolls:
        return
    roll, *since = since[rolls[-1] :]
    is_told = any(fact.field == "items" for one in since for fact in one.facts)
    if is_told or roll.throw is None or any(one.type == "obstacle" for one in since):
        return
    if roll.throw.outcome == "FALTER":
        step = Step("narrate", {"of": roll.id, "lose": None}, roll.throw.players)
        yield Advice("Nothing is lost yet for that FALTER", [step])
    elif roll.throw.outcome == "FLOURISH":
        step = Step("narrate", {"of": roll.id, "gain": None}, [journey.world])
        yield Advice("Nothing is gained yet for that FLOURISH", [step])


def _is_change_untold(state: CampaignState) -> bool:
    """The partners may be quicker to pack than the World is to tell."""
    last = next((beat for beat in reversed(state.session.beats.values()) if beat.type != "packing"), None)
    return bool(last and last.type == "journey" and not last.text)


def _playing(state: CampaignState, journey: JourneyState, beat: Beat | None) -> Iterator[Advice]:
    world, sky, sea = journey.world, state.name(journey.sky), state.name(journey.sea)
    if _is_change_untold(state):
        yield Advice(f"{world} tells what changed while they hid", [Step("narrate", {"by": "world"}, [world])])
    unpacked = [state.name(key) for key in (journey.sky, journey.sea) if key not in journey.left]
    has_set_out = journey.rites_done or journey.facing or (beat and beat.type in ("roll", "retreat"))
    if unpacked and not has_set_out:
        yield Advice(f"{listing(unpacked)}: what did you take, and what did you leave?", [Step("pack", to=unpacked)])
    elif journey.facing is None:
        yield Advice(f"{rite_name(journey.rites_done)}: {world} presents an obstacle", [Step("obstacle", to=[world])])
    elif journey.facing.failed:
        yield Advice("Keep trying, or turn back", [Step("roll", to=[sky, sea]), Step("retreat", to=[sky, sea])])
    else:
        rollers = {"together": [sky, sea], "sky": [sky], "sea": [sea]}
        yield Advice("Make a plan, and roll", [Step("roll", {"who": way}, to) for way, to in rollers.items()])
