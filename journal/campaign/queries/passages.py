"""The one reading of a chapter: what each event is to a reader, and what of it is told. Every output renders this."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from journal.campaign.games import load_game
from journal.campaign.queries.lookups import PRIVATE, Lookups
from journal.campaign.replay.session import Chapter
from journal.campaign.storage.session_files import MAX_SESSION
from journal.story.beats import Beat, Fact, Throw, Value
from journal.story.game import Game
from journal.story.names import same_name
from journal.wording import listing

Kind = Literal["narration", "roll", "lore", "happening"]

# Fields whose facts the headline tells already, or that only the map can use.
UNSAID = frozenset({"image", "kind", "position", "die", "path", "at", "map_image", "day"})
# Events whose last fact says it all, and better than their headline.
_SAID_BY_FACT = ("relation", "rename")
# For each type of event, the field with a name that a reader is shown as it stands.
_SHOWN_NAME = {"clock": "name", "handout": "name", "scene": "place", "narration": "by", "relation": "who"}


class Lore(Struct, gc=False):
    """What an event adds to someone's own page."""

    key: str
    text: str
    image: str = ""
    holder: str = ""  # the name of the event's actor, if this is only how they see them
    pdf: str = ""


class Passage(Struct, gc=False):
    beat: Beat
    kind: Kind
    headline: str  # a roll's has its outcome
    facts: list[Fact]  # those worth telling
    private: list[Fact]  # the facts that gain or lose a private thing, which are told only folded away
    notes: list[Fact]  # bookkeeping, told only inside a roll
    throw: Throw | None  # naming no private thing
    lore: list[Lore]
    is_told: bool  # if not, it is background, or a later passage sums it up
    is_opening: bool  # the first narration of a scene
    is_ruling_repeated: bool

    @property
    def open_facts(self) -> list[Fact]:
        return [fact for fact in self.facts if fact not in self.private]


def passages(chapter: Chapter, lookups: Lookups) -> list[Passage]:
    """One for each beat, for the viewer whose lookups these are."""
    game = load_game(chapter.game)
    unsaid = UNSAID | game.passing | {"party_at"}
    read, rulings, is_new_scene = [], set(), True
    for beat in chapter.beats:
        beat = _respelt(beat, lookups)
        kind, headline = _kind(beat), _headline(beat)
        news = [
            fact
            for fact in beat.facts
            if fact.wording != headline and not (is_introduction(fact) or is_detail(fact, beat))
        ]
        lore = _lore(beat, lookups) if kind in ("lore", "happening") else ()
        is_summed_up = beat.type in game.summed_up and not (beat.text or beat.ruling)
        passage = Passage(
            beat=beat,
            kind=kind,
            headline=headline,
            facts=[fact for fact in news if fact.field not in unsaid],
            private=[fact for fact in beat.facts if is_private(fact, game, lookups)],
            notes=[fact for fact in beat.facts if fact.field in unsaid],
            throw=beat.throw and _discreet(beat.throw, beat.fields.get("using", ""), lookups),
            lore=[one for one in lore if (one.text or one.image or one.pdf) and lookups.names(one.key)],
            is_told=not (is_summed_up or is_background(beat, chapter)),
            is_opening=is_new_scene and kind == "narration",
            is_ruling_repeated=beat.ruling in rulings,
        )
        read.append(passage)
        rulings.add(beat.ruling)
        is_new_scene = beat.type == "scene" or (is_new_scene and kind != "narration")
    return read


def _respelt(beat: Beat, lookups: Lookups) -> Beat:
    """A spelling that `amend` or `same` has corrected gives way to the right one. A former name stays."""
    field = _SHOWN_NAME.get(beat.type, "")
    if field not in beat.fields or not (key := lookups.key(beat.fields[field])):
        return beat
    names = lookups.names(key)
    return replace(beat, fields=beat.fields | {field: same_name(beat.fields[field], names) or names[0]})


def is_background(beat: Beat, chapter: Chapter) -> bool:
    """The GM's list of secrets leaves none out."""
    return beat.is_background and chapter.number <= MAX_SESSION


def value_of(fact: Fact) -> Value:
    """What was gained or set, or else what was lost."""
    return fact.after or fact.before


def is_private(fact: Fact, game: Game, lookups: Lookups) -> bool:
    return fact.field in game.belongings and lookups.is_private(str(value_of(fact)))


def is_introduction(fact: Fact) -> bool:
    return fact.field == "name" and not fact.before


def is_detail(fact: Fact, beat: Beat) -> bool:
    """Tags and fields are for a subject's page, and so are a newcomer's parent and aliases."""
    if fact.subject != beat.about or "name" not in beat.fields:
        return False
    is_new = is_introduction(beat.facts[0])
    return fact.field == "tags" or fact.field.startswith("fields.") or (is_new and fact.field in ("in", "aliases"))


def _is_bare(beat: Beat) -> bool:
    """A subject with no words and no picture, which would make an empty box."""
    return beat.type in ("person", "place", "subject") and not beat.text and "image" not in beat.fields


def _kind(beat: Beat) -> Kind:
    if beat.throw:
        return "roll"
    if not beat.headline:
        return "narration"
    return "lore" if beat.about and not _is_bare(beat) else "happening"


def _headline(beat: Beat) -> str:
    if beat.throw:
        return f"{beat.headline} · {beat.throw.outcome}"
    if beat.facts and beat.type in _SAID_BY_FACT:
        return beat.facts[-1].wording
    if beat.facts and _is_bare(beat):
        return next((fact for fact in beat.facts if fact.field == "kind"), beat.facts[0]).wording
    return beat.headline


def _discreet(throw: Throw, using: str, lookups: Lookups) -> Throw:
    return without_private_help(throw, using) if lookups.mentions_private(using) else throw


def without_private_help(throw: Throw, using: str) -> Throw:
    """Of all that helped, only fellow characters stay: any other words may be part of the private thing's name."""
    shown = listing([*throw.helps, PRIVATE])
    dice = [replace(die, source=shown) if die.source == using else die for die in throw.dice]
    return replace(throw, dice=dice, pool=throw.pool.replace(f"for {using}", f"for {shown}"))


def _lore(beat: Beat, lookups: Lookups) -> Iterator[Lore]:
    if beat.about:
        image = beat.fields.get("image", "") if beat.type in ("note", "handout") else ""
        yield Lore(beat.about, beat.text, image, pdf=beat.fields.get("pdf", ""))
    elif beat.type == "clock" and beat.facts[0].before is None:
        yield Lore(beat.cast[0], beat.text)
    elif beat.type == "relation" and beat.facts and is_introduction(beat.facts[0]):
        yield Lore(beat.facts[0].subject, beat.text, holder=beat.fields["who"])
    # An event that brings several names at once may describe each: a map's places, or a sheet's relations.
    for parts in beat.fields.values():
        for part in parts if isinstance(parts, list) else ():
            if isinstance(part, dict) and part.get("name") and part.get("text"):
                yield Lore(lookups.key(part["name"]), part["text"], holder=beat.about and beat.fields.get("name", ""))
