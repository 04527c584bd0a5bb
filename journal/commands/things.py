"""From the words that people type to the things that someone gains or carries."""

import re
from collections.abc import Sequence
from itertools import product
from typing import Annotated

from journal.commands.access import forbidden, own_characters
from journal.commands.context import Context
from journal.commands.declaration import Option
from journal.commands.names import full_name, roles
from journal.log.problems import Fault
from journal.story.counts import as_count
from journal.story.names import expand, name_key, same_name
from journal.story.state import CampaignState, Entity
from journal.wording import clip

# "Rope, 50 feet" is one thing, and "rope, 50 feet of chain" is two.
_MEASURE = r"(?:f(?:ee|oo)?t|m|met(?:re|er)s?|yards?|inch(?:es)?|pounds?|lbs?|kg|charges?|uses?|left)(?: long| left)?$"
_COUNTING = rf"(?:an?|the|some|his|her|their|my|our|one|two|three|four|five|six|ten|\d+)\s(?!{_MEASURE})"
# "A picture of a man and a dog" is one thing.
_DESCRIBING = r"(?i)\s(?:of|with|for|from|to|between|that|which)\s"


def several(text: str) -> list[str]:
    """“a torch, some rope and a tin” is three things. “rope, frayed” and “bread and butter” are one each."""
    *parts, last = re.split(r"\s*[,;]\s+", text.strip())
    ends = re.split(r"(?i)(?:^|\s)(?:and|&)\s+", last, maxsplit=1)
    if not parts and re.search(_DESCRIBING, ends[0]):
        return [text]
    # “A coat, long and black” is one thing, and “a lamp, a map and rope” is three.
    is_alike = parts and (not re.match(f"(?i){_COUNTING}", parts[0]) or re.match(f"(?i){_COUNTING}", [*parts, last][1]))
    is_series = is_alike and len(ends) > 1
    parts += filter(None, ends)
    is_counted = all(re.match(f"(?i){_COUNTING}", part) for part in parts[1:])
    return parts if is_counted or (is_series and len(parts) > 2) else [text]


def _is_compound(thing: str) -> bool:
    """Whether a word from it might mean only a part of it."""
    return len(several(thing)) > 1 or " and " in thing


def belongings(state: CampaignState, params: dict[str, str]) -> list[str]:
    who, told = state.find(full_name(state, params.get("who") or "")), state.session.beats.get(params.get("of", ""))
    everyone = [who] if who else [state.entities[key] for key in told.cast] if told else _players_own(state)
    return [thing for entity in everyone for thing in entity.items]


def _players_own(state: CampaignState) -> list[Entity]:
    return list(filter(None, map(state.find, [*roles(state).values(), *state.heroes])))


_AND = r"(?:and|but|then|and then) "
# "A map and drops the rope" is two changes, and "a map and drops of oil" is one.
_NEXT = rf" {_AND}(?:gains|gets|takes|finds|loses|drops|gives) (?!of )"
_GAINING = rf"(?:{_AND})?(?:gains?|gets|takes|finds) (.+?)(?={_NEXT}|$)"
_LOSING = rf"(?:{_AND})?(?:loses?|drops|gives) (.+?)(?= to |{_NEXT}|$)"
HANDING = rf"to (.+?)(?={_NEXT}|$)"
Gains = Annotated[list[str], Option("Something gained; repeat it.", "X", prose=True, spoken=_GAINING)]
Losses = Annotated[list[str], Option("Something lost; repeat it.", "X", prose=True, offer=belongings, spoken=_LOSING)]


def each_thing(texts: Sequence[str]) -> list[str]:
    return [thing for text in texts for thing in several(text)]


def check_not_taken(gains: Sequence[str], taker: Entity, state: CampaignState) -> None:
    """“A letter from Oro” is a thing, but “rope from Oro” is Oro’s rope if he has some."""
    for thing, _, name in (gain.rpartition(" from ") for gain in gains):
        giver = state.find(name) if thing else None
        if not giver or giver is taker:
            continue
        plain = re.sub(f"(?i)^{_COUNTING}", "", thing)
        if any(
            name_key(own).endswith(f" {name_key(plain)}") or same_name(own, [plain])
            for own in [*giver.items, *giver.counts]
        ):
            remedy = f'To hand it over: `item "{giver.name}" --lose "{thing}" --to "{taker.name}"`.'
            raise Fault(f"This would leave {giver.name} with {clip(thing)} too.", remedy, "gain")


def check_not_anothers(
    losses: Sequence[str], carriers: Sequence[Entity], state: CampaignState, context: Context
) -> None:
    """A loss need not be carried. But one that only someone else carries would fall on whoever rolled."""
    uncarried = [one for one in losses if not any(same_name(one, who.items) or as_count(one, who) for who in carriers)]
    for thing, other in product(uncarried, _players_own(state)):
        if same_name(thing, other.items) and (context.actor.is_gm or not same_name(thing, _hidden([other], context))):
            fault = f"It is {other.name} who carries “{clip(thing)}”."
            raise Fault(fault, "Say who loses it, with `--who`.", "lose")


def each_loss(texts: Sequence[str], carriers: Sequence[Entity], context: Context) -> list[str]:
    things = [thing for carrier in carriers for thing in carrier.items]
    hidden = _hidden(carriers, context) if texts and not context.actor.is_gm else []
    words = [word for text in texts for word in ([text] if same_name(text, things) else several(text))]
    if any(same_name(word, hidden) for word in words):
        raise forbidden("That is another player’s private thing.")
    return [_carried(word, [thing for thing in things if thing not in hidden]) for word in words]


def _hidden(carriers: Sequence[Entity], context: Context) -> list[str]:
    """Others' private things, by their names and as a seat shows them. No word of a player's may find one."""
    from journal.campaign.queries.lookups import PRIVATE
    from journal.campaign.queries.privacy import PrivateThings

    state = context.history.present().state
    own = own_characters(state, context.actor.name)
    private = PrivateThings(state, context.history.chapter, apart_from=own)
    things = [thing for one in carriers if one.key not in own for thing in one.items if private.is_named(thing)]
    return things and [*things, PRIVATE]


def _carried(word: str, things: list[str]) -> str:
    """“knife” finds “a bread knife”, but “time” is no timetable: a loss need not be carried."""
    bare = re.sub(r"^(?:the|his|her|their|my|our) ", "", name_key(word))
    fits = [thing for thing in things if f" {bare} " in f" {name_key(thing).replace(',', '')} "]
    found = same_name(word, things) or expand(bare, fits)
    if found and _is_compound(found) and not _is_compound(word):
        remedy = "To lose it all, give its whole name. To keep the rest, add that with `--gain`."
        raise Fault(f"“{clip(word)}” is only a part of “{clip(found)}”, which is carried as one thing.", remedy)
    return found or word
