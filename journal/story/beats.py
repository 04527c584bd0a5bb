"""What replay makes of events. The terminal, `why`, recaps and sagas all render these, and know no rule."""

import re
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from journal.wording import clip

Value = str | int | float | bool | None
Tone = Literal["great", "good", "mixed", "bad", "plain"]

# The subject of values that belong to nobody, such as the Cross or where the party is.
TABLE = ""
# In place of a number of sides: a Fate die, which shows -1, 0 or 1.
FATE = 0


def face_range(sides: int) -> range:
    return range(-1, 2) if sides == FATE else range(1, sides + 1)


def die_name(sides: int) -> str:
    return "dF" if sides == FATE else f"d{sides}"


class Fact(Struct, array_like=True, gc=False):
    """One change. A list grows with `before` None and shrinks with `after` None."""

    event: str
    subject: str
    field: str
    before: Value
    after: Value
    wording: str


class Die(Struct, array_like=True, gc=False):
    face: int
    source: str
    hit: bool
    sides: int
    kept: bool = True  # False if it was dropped or rerolled
    is_new: bool = True  # False if it still lies from an earlier roll, so that luck counts it once


class Throw(Struct, array_like=True, gc=False):
    """A roll in any game. Die i was rolled by players[i % len(players)]."""

    dice: list[Die]
    pool: str  # "2 + focus + Runner = 4 dice against 3"
    tally: str  # "3 hits"
    outcome: str  # what stands, as shown: "SUCCESS", "FALTER"
    due: str  # what the dice say; it differs only under an objection or a ruling
    tone: Tone  # "plain" where there was no obstacle; else anything but "bad" overcame it
    chance: float | None  # of overcoming it, before the roll; None where replay does not know it
    players: list[str]
    physical: bool
    total: int | None = None  # what the dice add up to, where they are added
    chance_inputs: bytes = b""  # from which `Game.chance` works out one that is too slow for replay
    helps: list[str] = []  # the parts of `pool` that name a fellow character's help, and nothing else

    def as_json(self) -> dict[str, Any]:
        dice = [{name: value for name, value in asdict(die).items() if name != "is_new"} for die in self.dice]
        values = asdict(self) | {"dice": dice}
        del values["chance_inputs"], values["helps"]
        return values


class Leg(Struct, array_like=True, gc=False):
    """A journey by those who set out from one place."""

    origin: str  # empty if that is unknown
    goal: str
    who: list[str]  # empty for the whole party
    days: float


class Beat(Struct, array_like=True, gc=False):
    """An event as it was played, in the names of its day."""

    id: str
    type: str
    line: int
    fields: dict[str, Any]  # the event's values after corrections
    headline: str = ""  # plain text; empty for bare narration
    cast: list[str] = []  # keys of everyone and everything involved, the actor first
    about: str = ""  # the key whose lore this event's text and image are
    of: str = ""  # the event that this one tells or answers
    facts: list[Fact] = []
    throw: Throw | None = None
    legs: list[Leg] = []  # of the party's journey, or of some of them
    most: int | None = None  # the maximum of the count or the clock that it changes

    @property
    def text(self) -> str:
        return str(self.fields.get("text", ""))

    @property
    def ruling(self) -> str:
        return str(self.fields.get("ruling", ""))

    @property
    def is_background(self) -> bool:
        """Whether it stays out of its chapter."""
        return "background" in self.fields or self.type == "same"

    def involve(self, *keys: str) -> None:
        self.cast += [key for key in dict.fromkeys(keys) if key and key not in self.cast]

    def fact(self, subject: str, field: str, before: Value, after: Value, wording: str) -> None:
        self.facts.append(Fact(self.id, subject, field, before, after, wording))

    def change(self, subject: str, holder: object, field: str, after: Value, wording: str) -> None:
        """Set a value, with a fact if that changes it."""
        before = getattr(holder, field)
        if before != after:
            setattr(holder, field, after)
            self.fact(subject, field, before, after, wording)


def summary(beat: Beat) -> str:
    """In one line."""
    text = re.sub(r"!\[\]\(images/[^\s)]+\)", "(a picture)", beat.text)
    words = clip(" ".join(text.split()), 70)
    parts = [beat.headline, beat.throw.outcome if beat.throw else "", words and f"“{words}”"]
    return " · ".join(part for part in parts if part)
