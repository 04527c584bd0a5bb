"""From the words of a roll to who rolls, on what, and with whose help."""

import re
from collections.abc import Sequence

from msgspec import Struct

from journal.games.moons.commands.names import wanderer_named
from journal.games.moons.rules.pool import HELP
from journal.games.moons.rules.sheet import STATS, Sheet, Stat
from journal.log.problems import Fault
from journal.story.names import expand, name_key, name_span, same_name
from journal.story.state import CampaignState, Entity
from journal.wording import clip

_JOINING = ("and", "+", "&", "plus", "on", "help", "helped", "helping")
# What follows one of these gives a bonus, unless it is a tag.
_BRINGING = ("with", "using", "for", "from", "by")
# What follows one of these is the reason for a bonus that is given as a number.
_EXPLAINING = ("using", "for", "from")
_DENYING = ("no", "not", "nobody", "nothing", "without", "disadvantage", "penalty", "minus")
_ARTICLES = ("a", "an", "the", "some", "his", "her", "their", "my", "our")


class Said(Struct):
    who: Entity
    sheet: Sheet
    stat: Stat | None = None
    tags: list[str] = []
    sources: list[str] = []  # of bonus dice, one each
    extras: list[str] = []  # those of them that add to a bonus that is given as a number


def read_roll(state: CampaignState, words: Sequence[str], helpers: Sequence[str]) -> Said:
    said, rest = _roller(state, list(words))
    known = [*said.sheet.every_tag(), *STATS]
    rest = [
        part for word in rest for part in ([word] if same_name(word, known) else re.split("[,+]", word)) if part.strip()
    ]
    whole = [*known, *said.sheet.magic, *said.who.items, *map(state.name, state.heroes)]
    described: list[str] | None = None  # the words so far of a bonus's source
    word, is_explaining = "", False
    while rest:
        is_after_help = word.lower() == "help"
        count = name_span(rest, lambda text: bool(same_name(_plain(text), whole)))
        word, rest = " ".join(rest[:count]).strip(), rest[count:]
        if word.lower() in _BRINGING and not is_after_help:
            is_explaining = word.lower() in _EXPLAINING
        if name := same_name(word, known):
            _add_tag(said, name)
        elif source := _source(state, said, word, may_be_short=described == []):
            said.sources += [*_joined(described), source]
            said.extras += [] if is_explaining else [source]
            described = None if described is None else []
        elif word.lower() in _BRINGING and not described:
            described = []
        elif word.lower() in _JOINING and not described:
            continue
        elif described is None and word.isdecimal():
            raise Fault(f"“{clip(word)}” could be a die or the obstacle.", "Put `dice` or `vs` before it.")
        elif described is None:
            _add_tag(said, expand(word, known) or expand(word, said.sheet.magic) or word)
        elif word.lower() in _DENYING:
            raise Fault(
                f"“{word}” is not understood here, and would give a bonus die.",
                "Name only what helps. Words for the saga go after a colon.",
            )
        else:
            described.append(word)
    said.sources += _joined(described)
    helps = [_help(wanderer_named(state, name)[0]) for name in state.separate(helpers)]
    said.sources = list(dict.fromkeys(said.sources + helps))
    said.extras = list(dict.fromkeys(said.extras + helps))
    said.stat = said.stat or _focus_if_it_fits(said)
    return said


def _joined(described: list[str] | None) -> list[str]:
    """The source that some words describe, without those that lead on to the next."""
    words = list(described or ())
    while words and words[-1].lower() in (*_JOINING, *_BRINGING, *_ARTICLES):
        words.pop()
    return [" ".join(words)] if words else []


def _plain(word: str) -> str:
    return name_key(word).removesuffix("'s")


def _roller(state: CampaignState, words: list[str]) -> tuple[Said, list[str]]:
    """The name comes first, or else last."""
    count = name_span(words, lambda text: bool(state.find(_plain(text))))
    name = " ".join(words[:count])
    try:
        return Said(*wanderer_named(state, name if state.find(name) else _plain(name))), words[count:]
    except Fault:
        if (last := state.find(words[-1])) and last.key in state.heroes and not state.find(name):
            return Said(*wanderer_named(state, last.name)), words[:-1]
        # The message should show the word as it was typed.
        return Said(*wanderer_named(state, name)), words[count:]


def _add_tag(said: Said, name: str) -> None:
    if name in STATS and said.stat is None:
        said.stat = name
    elif name in said.sheet.magic:
        said.sources.append(name)
        said.extras.append(name)
    else:
        said.tags.append(name)


def _source(state: CampaignState, said: Said, word: str, *, may_be_short: bool) -> str | None:
    """A magic, a thing that they carry, or another Wanderer."""
    other = state.find(_plain(word)) or (_helper(state, word) if may_be_short else None)
    if other and other.key in state.heroes and other is not said.who:
        return _help(other)
    return same_name(word, [*said.sheet.magic, *said.who.items])


def _helper(state: CampaignState, word: str) -> Entity | None:
    """By their player's name, or a word of theirs. A mere prefix may be a thing: "ash" is no Ashka."""
    key = _plain(word)
    heroes = [state.entities[one] for one in state.heroes if state.entities[one].active]
    fits = [hero for hero in heroes if key in (*name_key(hero.name).split(), name_key(hero.player))]
    return fits[0] if len(fits) == 1 and key not in (*_ARTICLES, *_BRINGING, "of") else None


def _help(helper: Entity) -> str:
    return helper.name + HELP


def _focus_if_it_fits(said: Said) -> Stat | None:
    """So that the order of tags from several stats never changes the pool."""
    is_focused = any(said.sheet.stats_of(tag) == [said.sheet.focus] for tag in said.tags)
    return said.sheet.focus if is_focused else None
