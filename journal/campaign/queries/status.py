"""The present as plain data: what `status --json` prints."""

from typing import Any

from journal.campaign.games import BUILT_IN, load_game
from journal.story.calendar import date_of
from journal.story.state import CLOCK, PARTY, CampaignState, Entity, Place


def status(state: CampaignState) -> dict[str, Any]:
    """It holds no event id or time, so the same play gives the same status however it was entered."""
    evening = state.session
    values: dict[str, Any] = {
        "session": evening.number,
        "game": evening.game,
        "title": evening.title,
        "scene": evening.scene,
        "party_at": state.name(state.party_at) or None,
        "split": _split(state),
        "day": state.day,
        "story_date": date_of(state.calendar, state.day) or None,
    }
    # The built-in games' keys are there in every campaign, so that a script need not test for them.
    for game in dict.fromkeys([*BUILT_IN, *state.played]):
        values |= load_game(game).status(state)
    values["people"] = {
        entity.name: {
            "status": entity.status,
            "items": list(entity.items),
            "relations": {state.name(key): kind for key, kind in state.relations.get(entity.key, {}).items()},
        }
        for entity in state.entities.values()
        if entity.kind == "person"
    }
    values["vows"] = [
        {"who": state.name(vow.who), "to": state.name(vow.to) or None, "text": vow.text, "accepted": vow.accepted}
        for vow in state.vows
    ]
    values["places"] = [_place(state.name(key), place) for key, place in state.standing_places().items()]
    return values | _subjects(state)


def _split(state: CampaignState) -> list[dict[str, Any]]:
    groups = state.whereabouts().items() if state.is_split() else ()
    return [{"at": state.name(place) or None, "who": list(map(state.name, keys))} for place, keys in groups]


def _subjects(state: CampaignState) -> dict[str, Any]:
    named = {PARTY if entity.kind == PARTY else entity.name: entity for entity in state.entities.values()}
    counts = {name: counts_of(entity) for name, entity in named.items()}
    return {
        "subjects": {name: subject_status(state, entity) for name, entity in named.items()},
        "threads": {thread.name: thread.status for thread in state.threads()},
        "counts": {name: own for name, own in counts.items() if own},
        "clocks": {state.name(key): {"filled": one.value, "size": one.most} for key, one in state.clocks().items()},
    }


def counts_of(entity: Entity) -> dict[str, int]:
    return {name: tally.value for name, tally in entity.counts.items() if name != CLOCK}


def subject_status(state: CampaignState, entity: Entity) -> dict[str, Any]:
    return {
        "kind": entity.kind,
        "status": entity.status,
        "in": state.name(entity.parent) or None,
        "aliases": list(entity.aliases),
        "tags": list(entity.tags),
        "fields": dict(entity.fields),
        "items": list(entity.items),
        "relations": {state.name(key): kind for key, kind in state.relations.get(entity.key, {}).items()},
        "max": {name: tally.most for name, tally in entity.counts.items() if tally.most and name != CLOCK},
    }


def _place(name: str, place: Place) -> dict[str, Any]:
    values = {"name": name, "named": place.named, "kind": place.kind, "x": _tidy(place.x), "y": _tidy(place.y)}
    path = {"path": [[_tidy(x), _tidy(y)] for x, y in place.path]} if place.path else {}
    return values | {"die": place.die, "discovered": place.discovered is not None} | path


def _tidy(number: float | None) -> float | None:
    return int(number) if number is not None and number == int(number) else number
