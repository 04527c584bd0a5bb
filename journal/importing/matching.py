"""Which note, or which piece of a session's story, an earlier run knew in another place or in other words."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import pairwise, product
from typing import Any, TypeVar

from msgspec import Struct

from journal.story.names import name_key
from journal.wording import texts_in

Values = dict[str, Any]
New = TypeVar("New")
_Phrases = set[tuple[str, str]]
# An import rewrites where a link leads, and keeps the words that it shows.
_TARGET = re.compile(r"!\[\[[^\[\]]*\]\]|\[\[[^\[\]|]*\||\]\([^()]*\)")


class Likeness(Struct):
    """What a note is known by, apart from its path."""

    names: list[str]
    text: str
    is_private: bool


def same_notes(gone: Mapping[str, Likeness], new: Mapping[str, Likeness], others: Iterable[str]) -> dict[str, str]:
    """For each new note that is a gone one, which. It has the same name, or most of the same words.

    Words that the `others` have too may be a template's, and prove nothing.
    """
    old_phrases = {mark: phrases_of(one.text) for mark, one in gone.items()}
    uses = Counter(phrase for phrases in (*old_phrases.values(), *map(phrases_of, others)) for phrase in phrases)
    holders = {phrase: mark for mark, phrases in old_phrases.items() for phrase in phrases if uses[phrase] == 1}
    sizes = Counter(holders.values())
    named: dict[str, list[str]] = {}
    for mark, one in gone.items():
        for name in one.names:
            named.setdefault(name_key(name), []).append(mark)
    pairs = []
    for file, one in new.items():
        own = [phrase for phrase in phrases_of(one.text) if uses[phrase] <= 1]
        shared = Counter(holders[phrase] for phrase in own if phrase in holders)
        namesakes = {mark for name in one.names for mark in named.get(name_key(name), ())}
        for mark in namesakes.union(shared):
            score = 2 * shared[mark] / (len(own) + sizes[mark] or 1) + 0.6 * (mark in namesakes)
            if score >= 0.6 and gone[mark].is_private == one.is_private:
                pairs.append((score, file, mark))
    found = _best(pairs)
    # A stub has no words of its own, so it must keep all that it has, under a name that is much the same.
    left = {mark: {word for _, word in old_phrases[mark]} for mark in gone.keys() - found.values()}
    words = {file: {word for _, word in phrases_of(new[file].text)} for file in new if left and file not in found}
    return found | _best(
        (likeness, file, mark)
        for file, mark in product(words, sorted(left))
        if gone[mark].is_private == new[file].is_private and left[mark] <= words[file]
        if (likeness := _name_likeness(gone[mark].names, new[file].names)) >= 0.75
    )


def _name_likeness(old: Sequence[str], new: Sequence[str]) -> float:
    """A name that only gains words, as “Obun the Bold” does, is nearly the same."""
    pairs = product(map(name_key, old), map(name_key, new))
    return max((0.9 if f" {a} " in f" {b} " else SequenceMatcher(None, a, b).ratio() for a, b in pairs), default=0)


def same_pieces(
    old: Mapping[str, Values], new: Sequence[Values], withdrawn: Container[str], undone: Container[str]
) -> dict[int, str]:
    """For the index of each new piece that was there before, its id."""
    found: dict[int, str] = {}
    left = dict(sorted(old.items(), key=lambda item: item[0] in withdrawn))
    for index, values in enumerate(new):
        if id_ := next((id_ for id_, one in left.items() if one == values), ""):
            found[index] = id_
            del left[id_]
    edited = {index: _said(values) for index, values in enumerate(new) if index not in found}
    before = {id_: _said(values) for id_, values in left.items() if id_ not in withdrawn}
    pairs = []
    for index, phrases in edited.items():
        for id_, earlier in before.items():
            shared = len(phrases & earlier)
            # Any other may be written over, but an undone one must not keep other words out.
            is_alike = shared * 2 >= min(len(phrases), len(earlier)) > 0
            if old[id_]["type"] == new[index]["type"] and (is_alike or id_ not in undone):
                pairs.append((is_alike + shared / (len(phrases | earlier) or 1), index, id_))
    return found | _best(pairs)


def _best(pairs: Iterable[tuple[float, New, str]]) -> dict[New, str]:
    """The likeliest pairs, with nothing in two of them."""
    found, taken = dict[New, str](), set[str]()
    for _, new, old in sorted(pairs, key=lambda pair: -pair[0]):
        if new not in found and old not in taken:
            found[new] = old
            taken.add(old)
    return found


def _said(values: Values) -> _Phrases:
    return phrases_of(" ".join(texts_in([value for field, value in values.items() if field != "type"])))


def phrases_of(text: str) -> _Phrases:
    """Each word with the one before it."""
    return set(pairwise(["", *re.findall(r"\w+", _TARGET.sub(" ", text).lower())]))
