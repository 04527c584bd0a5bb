"""Fitting words into a drawing without knowing the reader's font."""

import unicodedata
from functools import cache

from journal.drawing.svg import escape, num

# No label is this long, and the limit bounds both the work and a pile of accents.
_MOST_LETTERS = 200


@cache
def _advance(letter: str) -> float:
    """In ems, a little wider than the usual book faces."""
    if letter in " ijlft.,;:'’!|I":
        return 0.31
    if letter in "mwMW@%&—…шщжюмШЩЖЮМ":
        return 1.0 if letter.isupper() else 0.9
    if letter.isascii():
        return 0.73 if letter.isupper() else 0.54
    if unicodedata.combining(letter):
        return 0
    if unicodedata.category(letter) == "So":
        return 1.3
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.02
    return 0.8 if letter.isupper() else 0.62


def measure(text: str, size: float) -> float:
    return size * sum(map(_advance, text))


def _fitting(text: str, size: float, room: float) -> int:
    for count, letter in enumerate(text):
        room -= size * _advance(letter)
        if room < 0:
            return max(count, 1)
    return len(text)


def brief(text: str, letters: int = _MOST_LETTERS) -> str:
    text = " ".join(text.split())
    return text if len(text) <= letters else text[: letters - 1].rstrip() + "…"


def clip(text: str, size: float, room: float) -> str:
    text = brief(text)
    if _fitting(text, size, room) == len(text):
        return text
    end = _fitting(text, size, room - size)
    # A sentence is cut between words, but a name keeps every letter that fits.
    space = text.rfind(" ", max(end - 8, 16), end + 1)
    return text[: space if space > 0 else end].rstrip(" ,.;:") + "…"


def wrap(text: str, size: float, room: float, most: int) -> list[str]:
    """At most `most` lines, broken at spaces where there are any."""
    rest = brief(text)
    lines: list[str] = []
    while len(lines) < most - 1 and (end := _fitting(rest, size, room)) < len(rest):
        space = rest.rfind(" ", 1, end + 1)
        end = space if space > 0 else end
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return [*lines, clip(rest, size, room)] if rest else lines


def letter(
    x: float, y: float, text: str, size: float, *, anchor: str = "", fill: str = "", italic: bool = False
) -> str:
    style = f' text-anchor="{anchor}"' if anchor else ""
    style += f' fill="{fill}"' if fill else ""
    style += ' font-style="italic"' if italic else ""
    return f'<text x="{num(x)}" y="{num(y)}" font-size="{num(size)}"{style}>{escape(text)}</text>'


def capitals(x: float, y: float, text: str, size: float, *, anchor: str = "middle", fill: str = "") -> str:
    return f'<g letter-spacing="{num(size / 7)}">{letter(x, y, text.upper(), size, anchor=anchor, fill=fill)}</g>'
