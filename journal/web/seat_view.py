"""What a seat may see. Whatever is sent to a seat or to the table view comes from here, or passes through here."""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from journal.campaign.games import games_played
from journal.campaign.queries.lookups import PRIVATE
from journal.campaign.queries.passages import without_private_help
from journal.campaign.queries.privacy import PrivateThings
from journal.campaign.queries.status import status
from journal.campaign.replay.history import History
from journal.campaign.replay.logs import Logs
from journal.campaign.replay.session import Chapter
from journal.campaign.secrets.prep import Prep
from journal.campaign.secrets.replay import SecretReplay
from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.actor import Actor
from journal.commands.access import forbidden, own_characters
from journal.log.problems import Problem, Refused
from journal.story.beats import Beat
from journal.story.state import CampaignState
from journal.wording import clip

GUEST = Actor("")
# Besides each game's own: the fields that hold things, the one whose words may mention one, and one that is private.
_THINGS, _USING, _PRIVATE = {"gain", "lose"}, "using", "private"


class Present:
    """A campaign at one moment, whose logs are sound. Threads share it, so nobody may change its state."""

    def __init__(self, history: History) -> None:
        self._history = history
        # For the secret log alone, which it reads afresh each time.
        self.logs: Logs = history
        self._turn = threading.RLock()
        self._views: dict[Actor, SeatView] = {}
        replay = history.sound()
        self.campaign, self.numbers = history.campaign, history.numbers
        self.key, self.latest_path = history.key(len(history.numbers)), history.path(history.latest)
        self.state, self.objections = replay.state, replay.all_problems()
        self.thing_fields = {_USING, _PRIVATE, *_THINGS}.union(*(game.belongings for game in games_played(self.state)))
        private = PrivateThings(self.state, self.chapter)
        self._is_named, self._is_mentioned = cache(private.is_named), cache(private.is_mentioned)

    def view(self, actor: Actor) -> "SeatView":
        with self._turn:
            return self._views.setdefault(actor, SeatView(self, actor))

    def chapter(self, number: int) -> Chapter:
        with self._turn:
            return self._history.chapter(number)

    def private_in(self, value: Any, field: str = "") -> Iterator[str]:
        """Each private thing in plain data, as it is spelt there."""
        if isinstance(value, dict):
            for name, part in value.items():
                if name in self.thing_fields or isinstance(part, dict):
                    yield from self.private_in(part, name)
        elif isinstance(value, list | tuple):
            for part in value:
                yield from self.private_in(part, field)
        elif field in self.thing_fields and isinstance(value, str) and value and self._is_private(field, value):
            yield value

    def _is_private(self, field: str, thing: str) -> bool:
        return field == _PRIVATE or (self._is_mentioned if field == _USING else self._is_named)(thing)

    def private_in_beat(self, beat: Beat) -> set[str]:
        changes = [{fact.field: [fact.before, fact.after]} for fact in beat.facts if fact.field in self.thing_fields]
        return {*self.private_in(beat.fields), *self.private_in(changes)}

    @cached_property
    def private_beats(self) -> list[Beat]:
        return [beat for beat in self.state.session.beats.values() if self.private_in_beat(beat)]

    @cached_property
    def private_items(self) -> dict[str, set[str]]:
        """By the key of whoever carries them."""
        carriers = (entity for entity in self.state.entities.values() if entity.items)
        return {one.key: found for one in carriers if (found := set(self.private_in(one.items, "items")))}

    @cached_property
    def games(self) -> dict[str, Any]:
        """Each game's own state, as plain data."""
        return {game: to_builtins(values) for game, values in self.state.games.items()}

    @cached_property
    def private_records(self) -> dict[tuple[str, str, str], set[str]]:
        """What the games' states hold of played characters, by game, field and key."""
        return {
            (game, field, key): found
            for game, values in self.games.items()
            for field, records in values.items()
            if isinstance(records, dict)
            for key in self.state.heroes
            if key in records and (found := set(self.private_in(records[key], field)))
        }

    @cached_property
    def discreet_records(self) -> dict[tuple[str, str, str], Any]:
        """Those same records, as everyone but their players sees them."""
        return {
            (game, field, key): self.without(things, self.games[game][field][key], field)
            for (game, field, key), things in self.private_records.items()
        }

    def without(self, hidden: set[str], value: Any, field: str = "") -> Any:
        if isinstance(value, dict):
            return {name: self.without(hidden, part, name) for name, part in value.items()}
        if isinstance(value, list | tuple):
            return [self.without(hidden, part, field) for part in value]
        if not isinstance(value, str):
            return value
        if field in self.thing_fields:
            return PRIVATE if value in hidden else value
        # A single word is a name, an id or a choice, whatever else it may spell.
        return _hider(frozenset(hidden))(value) if " " in value else value


class SeatView:
    """The GM sees everything. Others see “a private thing” in place of any that is not their own character's."""

    def __init__(self, present: Present, actor: Actor) -> None:
        self._present, self.actor = present, actor
        self.campaign, self.numbers, self.key = present.campaign, present.numbers, present.key
        # The keys of the characters that this seat plays.
        self.characters = own_characters(present.state, actor.name)

    @cached_property
    def state(self) -> CampaignState:
        """Public, and for reading only. Whatever is made from it, such as panels, odds or completions, is safe."""
        present, state = self._present, self._present.state
        if self.actor.is_gm:
            return state
        entities, games = dict(state.entities), dict(present.games)
        for key, things in present.private_items.items():
            if key not in self.characters:
                entities[key] = replace(entities[key], items=present.without(things, entities[key].items, "items"))
        for (game, field, key), record in present.discreet_records.items():
            if key not in self.characters:
                games[game] = games[game] | {field: games[game][field] | {key: record}}
        beats = state.session.beats | {beat.id: self.beat(beat) for beat in present.private_beats}
        return replace(state, entities=entities, games=games, session=replace(state.session, beats=beats))

    def status(self) -> dict[str, Any]:
        return status(self.state)

    def chapter(self, number: int) -> Chapter:
        chapter = self._present.chapter(number)
        return replace(chapter, beats=[self.beat(beat) for beat in chapter.beats], problems=[])

    def secrets(self) -> Prep:
        """The GM's alone."""
        if not self.actor.is_gm:
            raise forbidden("Only the GM may see the secrets.")
        return Prep(History(self.campaign))

    def shared_with(self, player: str) -> list[Beat]:
        """What one player alone was told, and their whispers. A player's seat gets its own, whoever it names."""
        player, logs = self.actor.player or player, self._present.logs
        with suppress(Refused):
            if player and self.actor.is_confirmed and logs.mentions(SECRET, "shared_with"):
                return list(SecretReplay(self._present.state, logs.log(SECRET), player).state.session.beats.values())
        return []

    def objections(self) -> list[Problem]:
        """Those that stand, for the GM to rule on."""
        standing = (replace(one, file="", line=0, source="") for one in self._present.objections)
        return [one for one in standing if one.kind == "objection" and self.actor.is_gm]

    def beat(self, beat: Beat) -> Beat:
        hidden = self._hidden(self._present.private_in_beat(beat), beat)
        if not hidden:
            return beat
        words = _hider(frozenset(hidden))
        facts = [
            replace(
                fact,
                before=self._present.without(hidden, fact.before, fact.field),
                after=self._present.without(hidden, fact.after, fact.field),
                wording=words(fact.wording),
            )
            for fact in beat.facts
        ]
        throw = beat.throw
        if throw and beat.fields.get(_USING) in hidden:
            throw = without_private_help(throw, beat.fields[_USING])
        fields = self._fields(hidden, beat.fields)
        return replace(beat, headline=words(beat.headline), fields=fields, facts=facts, throw=throw)

    def entry(self, values: dict[str, Any], beat: Beat | None = None) -> dict[str, Any]:
        """A public entry, as logged. Give its beat if it is newer than this view."""
        beat = beat or self._present.state.session.beats.get(values["of" if values["type"] == "amend" else "id"])
        hidden = self._hidden(set(self._present.private_in(values)), beat)
        return self._fields(hidden, values) if hidden else values

    def words(self, text: str) -> str:
        """For a sentence that was made from the whole state, such as a problem or a hint."""
        return text if self.actor.is_gm else self._hide_others(text)

    def discreet_words(self, text: str) -> str:
        """For a screen that a neighbour can read: it names no private thing, not even their own."""
        return self._hider_but_for([])(text)

    @cached_property
    def _hide_others(self) -> Callable[[str], str]:
        return self._hider_but_for(self.characters)

    def _hider_but_for(self, holders: list[str]) -> Callable[[str], str]:
        present = self._present
        held = [*present.private_items.items(), *((key, one) for (*_, key), one in present.private_records.items())]
        kept = {thing for key, things in held if key in holders for thing in things}
        return _hider(frozenset(thing for _, things in held for thing in things) - kept)

    def _hidden(self, things: set[str], beat: Beat | None) -> set[str]:
        """Nothing of their own character's event, nor what that character is handed."""
        if self.actor.is_gm or (beat and beat.cast and beat.cast[0] in self.characters):
            return set()
        return things - {fact.after for fact in (beat.facts if beat else ()) if fact.subject in self.characters}

    def _fields(self, hidden: set[str], fields: dict[str, Any]) -> dict[str, Any]:
        """Words that come with the gain or loss of a private thing are about that thing."""
        shown: dict[str, Any] = self._present.without(hidden, fields)
        if fields.get("items") is None and fields.get(_USING) is None:
            shown.pop("text", None)
        return shown


@lru_cache(maxsize=256)
def _hider(things: frozenset[str]) -> Callable[[str], str]:
    """It replaces each in a sentence, also where a message has cut it short."""
    spellings = sorted({one for thing in things for one in (thing, clip(thing))}, key=lambda one: (-len(one), one))
    either = "|".join(map(re.escape, spellings)) or "(?!)"
    pattern = re.compile(rf"(?<![a-z\d])(?:{either})(?![a-z\d])", re.IGNORECASE)
    return lambda text: pattern.sub(PRIVATE, text)
