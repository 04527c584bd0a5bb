"""From a value to the facts that made it, for `why`."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from journal.campaign.games import games_played, load_game
from journal.campaign.queries.status import subject_status
from journal.campaign.replay.history import History
from journal.log.document import field_name
from journal.log.problems import Fault
from journal.story.beats import TABLE, Beat, Fact
from journal.story.game import is_roster
from journal.story.names import name_key
from journal.story.state import CLOCK, CampaignState, Entity
from journal.wording import clip, did_you_mean, listing, said

Step = tuple[int, Beat, Fact]
_NOT_ON_A_SHEET = ("relations", "counts", "fields", "aliases", "in")
_SAME_IN_EVERY_GAME = ("player", "retired")


def _sheets(state: CampaignState, entity: Entity | None) -> dict[str, dict[str, Any]]:
    """By game. Where two have one field, the last has the say: the session's game, or else the campaign's."""
    if entity is None or entity.key not in state.entities:
        return {}
    games = sorted(games_played(state), key=lambda one: (one.name == state.session.game, one.name == state.played[0]))
    return {game.name: game.sheet_values(state, entity.key) for game in games}


def values_of(state: CampaignState, entity: Entity | None) -> dict[str, Any]:
    """What the games' statuses say about someone, or (None) about the table itself."""
    values: dict[str, Any] = {}
    if entity is None:
        for game in games_played(state):
            for group, members in game.status(state).items():
                if not is_roster(members):
                    values |= {group: members} | (members if isinstance(members, dict) else {})
        return values | {"party_at": state.name(state.party_at), "day": state.day}
    for sheet in _sheets(state, entity).values():
        values |= sheet
    counts = {name: tally.value for name, tally in entity.counts.items()}
    # A game's sheet may have tags of its own.
    shared = {field: value for field, value in subject_status(state, entity).items() if field not in (*values, "max")}
    return values | shared | {"name": entity.name, "counts": counts}


def subject_of(
    state: CampaignState, who: str, field: str, full_name: Callable[[str], str]
) -> tuple[Entity | None, str]:
    """`why cross` and `why journey cross` are about the table."""
    word = field_name(who).removeprefix("the_")
    own = values_of(state, None)
    who = load_game(state.session.game).aliases(state).get(word, who) if word in own else who
    if word in own and not state.find(who):
        return None, field or ("" if isinstance(own[word], dict) else word)
    entity = state.holder(full_name(who), "who")
    return entity, field or CLOCK * (entity.kind == "clock")


def _flat(values: dict[str, Any]) -> dict[str, Any]:
    nested = {field: value for field, value in values.items() if isinstance(value, dict)}
    return values | {f"{field}.{part}": inner for field, value in nested.items() for part, inner in value.items()}


def _is(value: object, word: str) -> bool:
    return isinstance(value, str) and name_key(value) == name_key(word)


class Question:
    """What a word asks about: a field (`xp`), a part of one (`savagery`, `Teshk`), or a thing in a list (`rope`)."""

    def __init__(self, state: CampaignState, values: dict[str, Any], word: str) -> None:
        self.word = word
        flat = _flat(values)
        paths = [path for path in flat if field_name(path) == field_name(word)]
        paths = paths or [path for path in flat if word and _is(path.partition(".")[2], word)]
        self.values = {path: flat[path] for path in paths}
        self.lists = [
            path for path, value in flat.items() if isinstance(value, list) and any(_is(v, word) for v in value)
        ]
        # Facts name a relation by its key, and one that has ended is in no value.
        other = state.find(word.removeprefix("relations."))
        self.fields = {*paths, field_name(word), f"relations.{other.key}" if other else ""}

    def fits(self, fact: Fact) -> bool:
        if not self.word or fact.field in self.fields or fact.field.partition(".")[0] in self.fields:
            return True
        things = self.values.get(field_name(self.word), []) if self.values else [self.word]
        return isinstance(things, list) and any(
            _is(fact.before, one) or _is(fact.after, one) for one in map(str, things)
        )

    def start(self, fact: Fact, beat: Beat) -> Fact | None:
        """A new sheet is one fact, so its first values come from the event."""
        first = _flat(beat.fields) | beat.fields.get("set", {})
        if given := {path: first[path] for path in self.values if path in first and path != "relations"}:
            return replace(fact, wording=f"Starts as {said(_one(given), 200)}")
        listed = [item for value in first.values() for item in (value if isinstance(value, list) else [value])]
        if found := next((item for item in listed if _is(item, self.word)), None):
            return replace(fact, wording=f"Starts with {found}")
        is_on_sheet = not any(path.partition(".")[0] in _NOT_ON_A_SHEET for path in self.values)
        return fact if self.values and is_on_sheet else None

    def answer(self) -> Any:
        return _one(self.values) if self.values else f"in {listing(self.lists)}" if self.lists else None


def _one(values: dict[str, Any]) -> Any:
    return next(iter(values.values())) if len(values) == 1 else values


def trace(history: History, state: CampaignState, entity: Entity | None, word: str) -> tuple[list[Step], Any]:
    """The changes in order, and the value now."""
    subject = entity.key if entity else TABLE
    values = values_of(state, entity)
    question = Question(state, values, word)
    steps: list[Step] = []
    sheets = {} if field_name(word) in _SAME_IN_EVERY_GAME else _sheets(state, entity)
    with_field = [game for game, sheet in sheets.items() if Question(state, sheet, word).values]
    for chapter in history.chapters(entity.session if entity else 0):
        if chapter.game in with_field[:-1]:
            continue  # a field of the same name, on another sheet
        can_start = chapter.game in with_field or not with_field
        own = [(beat, fact) for beat in chapter.beats for fact in beat.facts if fact.subject == subject]
        for beat, fact in own:
            if question.fits(fact):
                steps.append((chapter.number, beat, fact))
            elif fact.field == "sheet" and can_start and (start := question.start(fact, beat)):
                steps.append((chapter.number, beat, start))
    if word and not steps and not question.values and not question.lists:
        remedy = did_you_mean(word, values, f"Ask about {listing(values, 'or')}.")
        raise Fault(f"{entity.name if entity else 'The table'} has no “{clip(word)}”.", remedy)
    return steps, question.answer()
