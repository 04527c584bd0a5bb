"""A game that a rulebook describes: what it is made of, and how it meets the shared story."""

from collections.abc import Iterator, Mapping
from typing import Any

from journal.campaign.games import OWN_RULEBOOK, RULEBOOKS
from journal.games.rulebook.rules import advice
from journal.games.rulebook.rules.chance import chance_from
from journal.games.rulebook.rules.events import Character, OtherSheet, Rules
from journal.games.rulebook.rules.format import CHARACTER, rulebook_of
from journal.games.rulebook.rules.rolling import Roll
from journal.games.rulebook.rules.sheets import numbers_for, sheet_in
from journal.games.rulebook.rules.state import Play, plays
from journal.story.advice import Advice, Step
from journal.story.beats import Beat, Throw
from journal.story.cast import Item
from journal.story.counts import Count
from journal.story.event import Event, Objection
from journal.story.game import Game
from journal.story.panels import Panel, Sheet
from journal.story.state import CampaignState

_SMALL_WORDS = ("a", "an", "and", "by", "for", "from", "in", "of", "on", "the", "to")


class RulebookGame(Game):
    """Each rulebook is a game of its own, with its own sheets and house rules."""

    family = "Any game, by its rulebook"
    events = (Rules, Character, OtherSheet, Roll)
    commands = {
        "character": ".commands.sheets:EditCharacter",
        "sheet": ".commands.sheets:EditSheet",
        "roll": ".commands.rolling:RollByRule",
        "act": ".commands.rolling:Act",
        "odds": ".commands.odds:RollOdds",
        "rules": ".commands.rules:TheRules",
        "rules use": ".commands.rules:UseRules",
        "rules show": ".commands.rules:ShowRules",
        "rules check": ".commands.rules:CheckRules",
    }
    pages = ".pages:PAGES"
    seat = ".seat:SEAT"
    theme = "rulebook"
    passing = frozenset({"sheet", "rules"})

    def __init__(self, name: str) -> None:
        self.name = name
        first, *words = name.removeprefix(OWN_RULEBOOK).split("-")
        spelt = [first.capitalize(), *(word if word in _SMALL_WORDS else word.capitalize() for word in words)]
        self.title = RULEBOOKS.get(name) or " ".join(spelt)

    def title_in(self, state: CampaignState) -> str:
        play = plays(state).get(self.name)
        return play.book.title if play else self.title

    def chance(self, throw: Throw) -> float | None:
        return chance_from(throw.chance_inputs) if throw.chance_inputs else None

    def opening(self, state: CampaignState) -> list[Event]:
        from journal.games.rulebook.sources import built_in

        is_due = self.name in RULEBOOKS and self.name not in plays(state)
        return [Rules(rulebook=built_in(self.name))] if is_due else []

    def sheet_numbers(self, state: CampaignState, name: str, typed: Mapping[str, str]) -> dict[str, str]:
        from journal.games.rulebook.sources import built_in

        play, entity = plays(state).get(self.name), state.find(name)
        if play is None:
            return numbers_for(rulebook_of(built_in(self.name)), {}, typed) if self.name in RULEBOOKS else {}
        stored = play.sheets.get(entity.key) if entity else None
        return numbers_for(play.book, stored.values if stored else {}, typed)

    def review(self, event: Event, state: CampaignState) -> Iterator[Objection]:
        if isinstance(event, Count) and (play := plays(state).get(self.name)):
            yield from advice.against_count(state, play, event)
        elif isinstance(event, Item) and (play := plays(state).get(self.name)):
            yield from advice.against_gains(state, play, event)

    def advice(self, state: CampaignState, beat: Beat | None) -> Iterator[Advice]:
        play = plays(state).get(self.name)
        if play is None:
            step = Step("rules use", {"rulebook": self.name if self.name in RULEBOOKS else None})
            yield Advice("The log does not hold this game’s rulebook yet", [step])
            return
        if beat is None and not play.sheets:
            yield Advice("Each player makes a character", [Step("character", {"name": None, "player": None})])
        if beat and beat.type == "roll":
            yield from advice.after_roll(state, play, beat.cast[0])
            if beat.throw:
                yield from advice.follow_ups(state, play, beat.cast[0])
        changed = play.sheets if beat is None else dict.fromkeys(fact.subject for fact in beat.facts)
        for key in (key for key in changed if key in play.sheets):
            yield from advice.alerts(state, play, key)

    def panels(self, state: CampaignState) -> list[Panel]:
        """Of the sheets that nobody plays, only those in use."""
        play = plays(state).get(self.name)
        ended = {thread.key for thread in state.threads() if thread.status != "open"}
        keys = [key for key in (play.sheets if play else ()) if key not in ended]
        keys = [key for key in keys if key in state.heroes or state.entities[key].active]
        return list(filter(None, (self.sheet(state, key) for key in keys)))

    def sheet(self, state: CampaignState, key: str) -> Sheet | None:
        from journal.games.rulebook.panels import panel_of

        play = plays(state).get(self.name)
        return panel_of(state.entities[key], sheet_in(play, key)) if play and key in play.sheets else None

    def status(self, state: CampaignState) -> dict[str, Any]:
        """Every rulebook's sheets. Where someone has two, the session's own game has the last word."""
        groups: dict[str, Any] = {"characters": {}, "sheets": {}}
        for game in sorted(plays(state), key=lambda game: game == state.session.game):
            for group, members in _sheets(state, plays(state)[game]).items():
                groups[group] |= {name: groups[group].get(name, {}) | values for name, values in members.items()}
        return groups

    def sheet_values(self, state: CampaignState, key: str) -> dict[str, Any]:
        play = plays(state).get(self.name)
        return _values(state, play, key) if play and key in play.sheets else {}

    def closing(self, state: CampaignState) -> dict[str, Any]:
        from journal.games.rulebook.panels import card_of

        play = plays(state).get(self.name)
        return {"sheets": {state.name(key): card_of(state, play, key) for key in play.sheets} if play else {}}


def _sheets(state: CampaignState, play: Play) -> dict[str, dict[str, Any]]:
    groups: dict[str, dict[str, Any]] = {"characters": {}, "sheets": {}}
    for key, stored in play.sheets.items():
        groups["characters" if stored.kind == CHARACTER else "sheets"][state.name(key)] = _values(state, play, key)
    return groups


def _values(state: CampaignState, play: Play, key: str) -> dict[str, Any]:
    entity, kind = state.entities[key], play.sheets[key].kind
    about = {"key": key, "player": entity.player, "retired": not entity.active}
    return about | ({} if kind == CHARACTER else {"sheet": kind}) | sheet_in(play, key).values
