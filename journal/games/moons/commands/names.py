"""From a typed word to a Wanderer."""

import re
from collections.abc import Sequence
from typing import Annotated

from journal.commands.declaration import Argument
from journal.commands.names import EVERYONE, full_name, heroes
from journal.games.moons.rules.sheet import Sheet, moons_state, wanderer
from journal.log.problems import Fault
from journal.story.names import expand
from journal.story.state import CampaignState, Entity

_EVERYONE = rf"(?:{'|'.join(EVERYONE)})(?:,? (?:but|except(?: for)?|apart from|without) (.+))?"

Who = Annotated[str, Argument(ask="Which Wanderer?", offer=heroes, spoken=r"to|an?(?= (?:graze|wound))")]


def wanderer_named(state: CampaignState, word: str) -> tuple[Entity, Sheet]:
    """A prefix means someone still on the road before it means the dead, and a player's name means theirs."""
    name = full_name(state, word, [state.name(key) for key in state.heroes if state.entities[key].active])
    found = state.find(name)
    if found is None or found.key not in state.heroes:
        played = [hero.name for hero in state.now_played_by(word)]
        name = played[0] if len(played) == 1 else expand(word, heroes(state)) or name
    return wanderer(state, name)


def wanderer_names(state: CampaignState, words: Sequence[str]) -> list[str]:
    """“kesh and oro” is two, “all” is the party, and “all but kesh” the rest of it."""
    said = " ".join(words)
    if (everyone := re.fullmatch(_EVERYONE, said, re.IGNORECASE)) and not state.find(said):
        left_out = wanderer_names(state, [everyone[1] or ""])
        party = [state.name(key) for key in state.party() if key in moons_state(state).sheets]
        if not (others := [name for name in party if name not in left_out]) and left_out:
            raise Fault("That leaves nobody.", "Name those whom you mean.", "who")
        return others
    parts = [part for word in words for part in ([word] if state.find(word) else re.split(r",| ?\band\b ?", word))]
    return list(dict.fromkeys(wanderer_name(state, part.strip()) for part in parts if part.strip()))


def wanderer_name(state: CampaignState, word: str) -> str:
    return wanderer_named(state, word)[0].name
