"""Each played character's tale: the whole of every scene that they were in, with a link across each gap."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import groupby
from unicodedata import east_asian_width

from msgspec import Struct

from journal.campaign.queries.lookups import Lookups
from journal.campaign.queries.passages import Passage, is_introduction
from journal.campaign.replay.session import Chapter
from journal.site.addresses import event_address, session_address
from journal.site.render.game import GameChapters
from journal.story.beats import Beat
from journal.story.names import unlinked

# Words of a name that call nobody by themselves.
_TITLES = re.compile(
    "the|old|young|little|big|tall|long|black|white|red|gr[ae]y|mad|good|lady|lord|sir|dame|miss|mrs|master|mister"
    "|king|queen|prince|princess|duke|baron|count|captain|doctor|professor|saint|brother|sister|father|mother|aunt|uncle",
    re.IGNORECASE,
)

# The position of a passage, or the HTML of a gap.
Tale = list[int | str]


class _Scene(Struct):
    """What comes before a chapter's first scene is one too, without a title."""

    title: str
    href: str
    positions: list[int] = []
    acting: set[str] = set()
    words: dict[int, tuple[str, list[str]]] = {}  # by position: its plain text, and the keys that it links to
    narrations: set[int] = set()


def _involved(beat: Beat) -> list[str]:
    """The friends and rivals on a newcomer's sheet are not there for that."""
    return beat.cast[:1] if any(fact.field == "sheet" for fact in beat.facts) else beat.cast


def _callings(heroes: dict[str, list[str]], lookups: Lookups) -> dict[str, str]:
    """What prose calls each played character: any name of theirs, or a word of one that is theirs alone."""
    words = {(word, key) for key, names in heroes.items() for name in names for word in name.split()}
    counts = Counter(word for word, _ in words)
    short = {
        word: key
        for word, key in sorted(words)
        if len(word) > 2 and counts[word] == 1 and not (word.islower() or _TITLES.fullmatch(word) or lookups.key(word))
    }
    whole = {name: key for key, names in heroes.items() for name in names}
    return {name.replace("’", "'"): key for name, key in (short | whole).items()}


def _finder(names: Iterable[str]) -> re.Pattern[str]:
    """Whole words only, except in the scripts that leave no space between them."""
    longest_first = sorted(names, key=lambda name: (-len(name), name))
    spaced = "|".join(re.escape(name) for name in longest_first if east_asian_width(name[0]) != "W") or "(?!)"
    unspaced = [re.escape(name) for name in longest_first if east_asian_width(name[0]) == "W"]
    return re.compile("|".join([rf"\b(?:{spaced})\b", *unspaced]))


class Tales:
    def __init__(self, chapter: Chapter, game: GameChapters, lookups: Lookups) -> None:
        cast = dict.fromkeys(key for beat in chapter.beats for key in _involved(beat))
        self._names = {key: lookups.names(key) for key in (*game.heroes(chapter), *filter(lookups.is_hero, cast))}
        self._absent, self._gone = chapter.absent, game.gone(chapter)
        self._number = chapter.number
        self._lookups = lookups
        self._callings = _callings(self._names, lookups)
        self._called = _finder(self._callings)
        self._scenes = [_Scene("", session_address(chapter.number))]
        # For whoever joins tonight, the number of scenes before theirs.
        self._joined: dict[str, int] = {}
        self._count = 0

    def add(self, passage: Passage, plain: str, linked: list[str]) -> None:
        """Call it for every passage in order. `plain` is its words, and `linked` the keys in its [[links]]."""
        beat, position = passage.beat, self._count
        self._count += 1
        if beat.type == "scene":
            self._scenes.append(_Scene(unlinked(beat.fields["title"]), event_address(self._number, beat.id)))
        if not passage.is_told:
            return
        scene = self._scenes[-1]
        scene.positions.append(position)
        if passage.kind == "narration" and beat.type != "session":
            scene.narrations.add(position)
        if beat.facts and is_introduction(beat.facts[0]):
            self._joined[beat.facts[0].subject] = len(self._scenes) - 1
        scene.acting.update(self._names.keys() & _involved(beat))
        if beat.text:
            scene.words[position] = plain.replace("’", "'"), linked

    def close(self, gap: Callable[[list[dict[str, str]]], str]) -> dict[str, Tale]:
        """`gap` sets the scenes that someone missed."""
        linked = {key for scene in self._scenes for _, keys in scene.words.values() for key in keys}
        heroes = sorted({*self._names, *filter(self._lookups.is_hero, linked)})
        tales = {key: self._tale(key, gap) for key in heroes}
        return {key: tale for key, tale in tales.items() if any(isinstance(part, int) for part in tale)}

    def _tale(self, key: str, gap: Callable[[list[dict[str, str]]], str]) -> Tale:
        parts = [(scene, self._part(key, scene, number)) for number, scene in enumerate(self._scenes)]
        tale: Tale = []
        for is_in, run in groupby(parts[self._joined.get(key, 0) :], lambda part: bool(part[1])):
            if is_in:
                tale += [position for _, positions in run for position in positions]
            elif key not in self._gone and (missed := [scene for scene, _ in run if scene.title or scene.narrations]):
                tale.append(str(gap([{"title": scene.title, "href": scene.href} for scene in missed])))
        return tale

    def _part(self, key: str, scene: _Scene, number: int) -> list[int]:
        """All of a scene for whoever was there, and for anyone else what its narration says of them."""
        if key in scene.acting and key not in self._gone:
            return scene.positions
        if key in self._gone or key in self._absent or key not in self._names:
            told = [position for position in self._mentions(key, scene) if position in scene.narrations]
            return sorted({*scene.positions[: bool(number and told)], *told})
        return scene.positions if self._mentions(key, scene) or self._is_everyones(scene) else []

    def _mentions(self, key: str, scene: _Scene) -> list[int]:
        own = [name for name, called in self._callings.items() if called == key]
        return [
            position
            for position, (plain, linked) in scene.words.items()
            if key in linked or any(name in plain and name in self._called.findall(plain) for name in own)
        ]

    def _is_everyones(self, scene: _Scene) -> bool:
        """A scene that names nobody says “we” or “they”."""
        is_hero, words = self._lookups.is_hero, scene.words.values()
        is_unclaimed = bool(scene.narrations) and not scene.acting
        return is_unclaimed and not any(self._called.search(plain) or any(map(is_hero, keys)) for plain, keys in words)
