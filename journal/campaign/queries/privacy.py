"""Which words mean a private item. At the table, "A seed that nobody can identify" is just "his seed"."""

import re
from collections.abc import Callable, Container
from functools import cached_property, lru_cache

from journal.campaign.games import games_played
from journal.campaign.replay.session import Chapter
from journal.story.names import name_key
from journal.story.state import CampaignState

# Chinese and Japanese leave no spaces, so each of their characters counts as a word.
# It is slow to compile, and so is left until a name needs it.
_WORD = r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+"
_AND = r"[,;&+/]|\b(?:and|or|plus|with)\b"
_LINK = r"[(:]|\b(?:of|in|on|at|to|by|for|from|as|into|inside|under|that|which|who|s?he|they)\b"
_FILLER = r"""(?x) '(?:s|t)\b | \b(?:
    an? | the | this | these | those | some | one | his | hers? | its? | their | my | our | your | own | private
    | is | was | are | be | been | has | have | had | can | no | not | never | nobody | someone | most | all | same
    | still | already | very | up | out | off
)\b"""
_SMALL = re.compile(f"{_FILLER}|{_AND}|{_LINK}")


@lru_cache(maxsize=4096)
def _telling_words(name: str, owner: re.Pattern[str]) -> tuple[str, ...]:
    """Those that tell one thing from another, in the singular. Every seat asks about every item at every tap."""
    telling = _SMALL.sub(" ", owner.sub(" ", name_key(name)))
    return tuple(word.removesuffix("s") for word in re.findall(r"\w+" if telling.isascii() else _WORD, telling))


class PrivateThings:
    def __init__(
        self, state: CampaignState, chapter: Callable[[int], Chapter], apart_from: Container[str] = ()
    ) -> None:
        """`apart_from` are the keys of the characters whose things do not count."""
        self._state = state
        self._chapter = chapter
        owned = (pair for game in games_played(state) for pair in game.private_things(state).items())
        self._names = {name_key(thing) for owner, thing in owned if owner not in apart_from}
        heroes = (state.entities[key] for key in state.heroes)
        called = {word for hero in heroes for name in (hero.name, *hero.former) for word in name_key(name).split()}
        self._owner = re.compile("|".join(rf"\b{re.escape(word)}'s?(?!\w)" for word in called) or "(?!)")
        self._private = [words for name in self._names if (words := set(self._words(name)))]

    def _words(self, name: str) -> tuple[str, ...]:
        return _telling_words(name, self._owner)

    @cached_property
    def _ordinary(self) -> set[tuple[str, ...]]:
        """What a sheet listed beside its private item is another thing, however alike they sound, and once lost too."""
        things: list[str] = []
        for game in games_played(self._state):
            things += game.ordinary_things(self._state, lambda number: self._chapter(number).beats)
        return set(map(self._words, things))

    def is_named(self, thing: str) -> bool:
        """Whether a thing's name, or one in a list of things, is a private item's: whole, cut short or added to."""
        key = name_key(thing)
        if key in self._names:
            return True
        parts = [part for part in (key, *re.split(_AND, key)) if self._is_alike(part)]
        return any(self._ordinary.isdisjoint((self._words(key), self._words(part))) for part in parts)

    def _is_alike(self, name: str) -> bool:
        words = set(self._words(name))
        return bool(words) and any(words <= own or own <= words for own in self._private)

    def is_mentioned(self, text: str) -> bool:
        """For free words, such as what helped a roll: "the glow of his strange seed", but not "a seed drill"."""
        if self.is_named(text):
            return True
        key = name_key(text)
        parts = [part for part in re.split(_AND, key) if self._has_private_noun(part)]
        return any(self._others.isdisjoint((self._words(key), self._words(part))) for part in parts)

    def _has_private_noun(self, text: str) -> bool:
        """A phrase ends in the thing that it is about."""
        nouns = {noun for phrase in re.split(_LINK, text) for noun in self._words(phrase)[-1:]}
        return any(nouns & own for own in self._private)

    @cached_property
    def _others(self) -> set[tuple[str, ...]]:
        carried = (thing for entity in self._state.entities.values() for thing in entity.items)
        return self._ordinary | {self._words(thing) for thing in carried if not self.is_named(thing)}
