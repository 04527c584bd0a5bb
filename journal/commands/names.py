"""From the words that people type to the names in the story, and the names that completion offers."""

import re
from collections.abc import Iterator, Sequence
from typing import Any
from unicodedata import normalize

from journal.campaign.games import load_game
from journal.log.problems import Fault
from journal.story.names import expand, name_key, same_name
from journal.story.state import PARTY, CampaignState, is_party

EVERYONE = ("all", "everyone", "everybody", "party", "the party")

_INANIMATE = ("place", "thread", "clock", "handout", PARTY)


def roles(state: CampaignState) -> dict[str, str]:
    return load_game(state.session.game).aliases(state)


def everything(state: CampaignState, params: Any = None) -> list[str]:
    others = (entity.name for entity in state.entities.values() if entity.kind in _INANIMATE[1:])
    return [*characters(state), *places(state), *others]


def characters(state: CampaignState, params: Any = None) -> list[str]:
    others = (entity.name for entity in state.entities.values() if entity.kind not in _INANIMATE)
    return [*heroes(state), *others]


def heroes(state: CampaignState, params: Any = None) -> list[str]:
    return [state.name(key) for key in state.heroes]


def places(state: CampaignState, params: Any = None) -> list[str]:
    return [state.name(key) for key in state.standing_places()]


def actors(state: CampaignState, params: Any = None) -> list[str]:
    return [*roles(state), *characters(state)]


def holders(state: CampaignState, params: Any = None) -> list[str]:
    return [*roles(state), *heroes(state), PARTY, *everything(state)]


def event_ids(state: CampaignState, params: Any = None) -> list[str]:
    return list(reversed(state.session.beats))


def exact_name(state: CampaignState, word: str) -> str:
    """For a word that may be a new name: a known one in its present spelling, or else the word itself."""
    found = state.find(word)
    return roles(state).get(name_key(word)) or (found.name if found else " ".join(word.split()))


def full_name(state: CampaignState, word: str, among: Sequence[str] | None = None) -> str:
    """A unique prefix will do, or a player's name. A word that fits nothing is left for the event's check."""
    if not word or name_key(word) in roles(state) or state.find(word):
        return exact_name(state, word)
    among = everything(state) if among is None else among
    played = [hero.name for hero in state.now_played_by(word) if hero.name in among]
    if len(played) == 1 and not same_name(word, among):
        return played[0]
    try:
        return expand(word, among) or _typed_without_accents(word, among) or word
    except Fault:
        for keys in _preferred(state):
            if found := expand(word, [name for name in map(state.name, keys) if name in among]):
                return found
        raise


def _typed_without_accents(word: str, among: Sequence[str]) -> str | None:
    bare = {re.sub("[\u0300-\u036f]", "", normalize("NFD", name)): name for name in among if not name.isascii()}
    return bare.get(expand(word, bare) or "")


def _preferred(state: CampaignState) -> Iterator[list[str]]:
    """Whom a short name means where several fit: those who can roll, the likeliest first."""
    game = load_game(state.session.game)
    yield [entity.key for entity in map(state.find, roles(state).values()) if entity]
    yield [key for key in state.heroes_in_play() if state.entities[key].active]
    yield state.heroes
    yield [key for key in state.entities if game.sheet(state, key)]


def character(state: CampaignState, word: str) -> str:
    """A journey's partner has their player's name. Where that player has a character in this game, it means them."""
    if (found := state.find(word)) and found.key in state.companions and found.key not in state.heroes:
        played = [hero for hero in state.now_played_by(word) if hero.key in state.heroes_of(state.session.game)]
        if len(played) == 1:
            return played[0].name
    return full_name(state, word, characters(state))


def holder(state: CampaignState, word: str) -> str:
    """A character before anything else that starts so, or the party."""
    if is_party(word) and not state.find(word):
        return PARTY
    return full_name(state, character(state, word))


def place(state: CampaignState, word: str) -> str:
    return full_name(state, word, places(state))
