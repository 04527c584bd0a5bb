"""What a game adds to the story."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from journal.log.problems import Fault
from journal.story.advice import Advice
from journal.story.beats import Beat, Throw
from journal.story.event import Event, Objection
from journal.story.panels import Panel, Sheet
from journal.story.places import Map, PlaceEvent
from journal.story.state import CampaignState
from journal.wording import clip, did_you_mean, listing


class Game:
    """One game. Only the session's own game sees that session's story events."""

    name: str
    title: str
    # The heading of its commands in the help, where several games share them.
    family = ""
    events: Sequence[type[Event]] = ()
    # Events that belong in the GM's secret log alone.
    secret_events: Sequence[type[Event]] = ()
    # Each command's name and its declaration, as ".module:Class" in this package. Each is imported when it is used.
    commands: Mapping[str, str] = {}
    # Other ways to say its commands, like `journal.commands.PHRASES`.
    phrases: Mapping[str, str] = {}
    # Its own pages on the site, in the same form. With none, it gets a plain but whole site.
    pages = ""
    # Its own seats, likewise. With none, a seat is made of its panels, its advice and its commands.
    seat = ""
    # A folder in `themes/` whose files it has unless its own folder does, where several games share one.
    theme = ""
    # Labels and addresses for the bar at the top of its campaigns' pages.
    sections: Sequence[tuple[str, str]] = (("Map", "map.html"),)
    # Whether the site draws a land round its places. Otherwise its map is a picture with pins, or there is none.
    draws_land = False
    # Fields whose facts are bookkeeping, shown only inside a roll.
    passing: frozenset[str] = frozenset()
    # The types of event that a later one sums up. A chapter leaves them out, unless they have words or a ruling.
    summed_up: frozenset[str] = frozenset()
    # The types of event that take the whole table a step on, and what `sync` says that both sides did if each logs one.
    one_at_a_time: Mapping[str, str] = {}
    # Fields, of facts and of its status, whose values are things, which may be private.
    belongings: frozenset[str] = frozenset({"items"})
    # The kinds that its places may have; empty for any word.
    place_kinds: Sequence[str] = ()

    @property
    def package(self) -> str:
        return sys.modules[type(self).__module__].__package__ or ""

    def rare_events(self) -> Sequence[type[Event]]:
        """More `events`, which it imports only now, so that a roll starts without them."""
        return ()

    def chance(self, throw: Throw) -> float | None:
        """Of overcoming its obstacle. Only the site asks."""
        return throw.chance

    def title_in(self, state: CampaignState) -> str:
        """Its title, which a table's own rules may change."""
        return self.title

    def opening(self, state: CampaignState) -> list[Event]:
        """What a new session of it must log at once, such as its rulebook."""
        return []

    def sheet_numbers(self, state: CampaignState, name: str, typed: Mapping[str, str]) -> dict[str, str]:
        """Those of these values, by field, that this character's sheet would take as numbers."""
        return {}

    def aliases(self, state: CampaignState) -> dict[str, str]:
        """Words that stand for names at present, such as a role."""
        return {}

    def world_players(self, state: CampaignState) -> list[str]:
        """The players who run the world as a GM would: its scenes, its places, and what it gives and takes."""
        return []

    def telling(self, state: CampaignState, speaker: str, seat: str) -> str:
        """The event that a new narration tells, unless it says otherwise. `speaker` and `seat` may be empty.

        After another player's event, or once another seat has told it, what a seat writes is its own, and must not be
        undone with that event.
        """
        told = state.session.telling
        beats = state.session.beats.values() if seat and told else ()
        authors = {beat.fields.get("author", "") for beat in beats if beat.of == told and beat.type == "narration"}
        maker = state.session.beats[told].fields.get("author", "") if beats else ""
        is_anothers = maker != seat and {maker, seat} <= {*state.players()} - {state.gm}
        return "" if is_anothers or (authors and seat not in authors) else told

    def complete(self, event: Event, state: CampaignState) -> Event:
        """A story event with whatever this game takes for granted filled in."""
        return event

    def review(self, event: Event, state: CampaignState) -> Iterable[Objection]:
        """This game's check of a story event."""
        return ()

    def check_place_kinds(self, event: Event) -> None:
        if not isinstance(event, Map | PlaceEvent):
            return
        for kind in [place.kind for place in event.places] if isinstance(event, Map) else [event.kind]:
            if kind and self.place_kinds and kind not in self.place_kinds:
                remedy = f"{did_you_mean(kind, self.place_kinds)} It is one of {listing(self.place_kinds, 'or')}."
                raise Fault(f"`kind` cannot be “{clip(kind)}”.", remedy.strip(), "kind")

    def witness(self, event: Event, state: CampaignState, beat: Beat) -> None:
        """React to a story event that has just been applied."""

    def advice(self, state: CampaignState, beat: Beat | None) -> Iterable[Advice]:
        """What the table has to do next, after this beat or (None) in general."""
        return ()

    def panels(self, state: CampaignState) -> list[Panel]:
        """Where things stand, for `status` and the bar in `play`."""
        return []

    def sheet(self, state: CampaignState, key: str) -> Sheet | None:
        """What this game knows of one character, place or thing."""
        return None

    def private_things(self, state: CampaignState) -> dict[str, str]:
        """Items to keep folded away, whoever holds them, by the key of the character whose they were first."""
        return {}

    def ordinary_things(self, state: CampaignState, beats: Callable[[int], list[Beat]]) -> Iterable[str]:
        """Items that are known to be none of those. `beats` gives a session's, by its number."""
        return ()

    def status(self, state: CampaignState) -> dict[str, Any]:
        """This game's keys in `status --json`. They hold no event ids, and `key` names an entity."""
        return {}

    def sheet_values(self, state: CampaignState, key: str) -> dict[str, Any]:
        """One entity's part of `status`, under this game alone."""
        rosters = filter(is_roster, self.status(state).values())
        return {field: value for roster in rosters for field, value in roster.get(state.name(key), {}).items()}

    def closing(self, state: CampaignState) -> dict[str, Any]:
        """The sheets or scores as a session leaves them. Every chapter keeps a copy, so it stays small."""
        return self.status(state)


def is_roster(part: object) -> bool:
    """Whether a part of a game's status holds sheets, by name. The rest is the whole table's."""
    return isinstance(part, dict) and all(isinstance(one, dict) for one in part.values())
