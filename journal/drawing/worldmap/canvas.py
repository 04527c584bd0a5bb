"""The sheet while it is being drawn: what stands on it, and which ground is spoken for."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from journal.drawing.worldmap.model import SHEET_HEIGHT, SHEET_WIDTH, Box, Feature, Site, site_of
from journal.drawing.worldmap.palette import colour
from journal.drawing.worldmap.strokes import chance
from journal.story.geography import XY

_CELL = 10
_COLUMNS, _ROWS = SHEET_WIDTH // _CELL, SHEET_HEIGHT // _CELL


class Mask:
    """A coarse raster with one integer for each row, so that a box is tested in a few operations."""

    def __init__(self, *parts: "Mask") -> None:
        self.rows = [0] * _ROWS
        for part in parts:
            self.rows = [mine | theirs for mine, theirs in zip(self.rows, part.rows, strict=True)]

    def add(self, box: Box) -> None:
        bits = _bits(box[0], box[2])
        for row in _rows(box[1], box[3]):
            self.rows[row] |= bits

    def add_oval(self, x: float, y: float, rx: float, ry: float) -> None:
        for row in _rows(y - ry, y + ry):
            half = rx * math.sqrt(max(0, 1 - (((row + 0.5) * _CELL - y) / ry) ** 2))
            self.rows[row] |= _bits(x - half, x + half)

    def add_outline(self, ring: Sequence[XY]) -> None:
        inside = [0] * _ROWS
        for (ax, ay), (bx, by) in pairwise([*ring, ring[0]]):
            for row in _rows(min(ay, by), max(ay, by)):
                if (ay > (y := (row + 0.5) * _CELL)) != (by > y):
                    inside[row] ^= _bits(0, ax + (y - ay) * (bx - ax) / (by - ay))
        self.rows = [mine | new for mine, new in zip(self.rows, inside, strict=True)]

    def has(self, x: float, y: float) -> bool:
        return x >= 0 and 0 <= y < SHEET_HEIGHT and bool(self.rows[int(y) // _CELL] >> (int(x) // _CELL) & 1)

    def touches(self, box: Box) -> bool:
        bits = _bits(box[0], box[2])
        return any(self.rows[row] & bits for row in _rows(box[1], box[3]))

    def share(self, box: Box) -> float:
        """How much of a box is covered, from 0 to 1."""
        bits, rows = _bits(box[0], box[2]), _rows(box[1], box[3])[::2]
        return sum([(self.rows[row] & bits).bit_count() for row in rows]) / (bits.bit_count() * len(rows) or 1)


def _bits(left: float, right: float) -> int:
    first, last = max(0, int(left // _CELL)), min(_COLUMNS - 1, int(right // _CELL))
    return ((2 << (last - first)) - 1) << first if last >= first else 0


def _rows(top: float, bottom: float) -> range:
    return range(max(0, int(top // _CELL)), min(_ROWS, int(bottom // _CELL) + 1))


def scatter(box: Box, pace_x: float, pace_y: float, jitter: float = 0.7) -> Iterator[tuple[int, int, float, float]]:
    """The cells of a staggered grid in a box, each with its own uneven point. The grid is fixed to the sheet."""
    for row in range(int(max(0, box[1]) / pace_y), int(min(SHEET_HEIGHT, box[3]) / pace_y) + 1):
        for column in range(int(max(0, box[0]) / pace_x), int(min(SHEET_WIDTH, box[2]) / pace_x) + 1):
            x = (column + row % 2 / 2 + jitter * (chance(column, row, 1) - 0.5)) * pace_x
            yield column, row, x, (row + jitter * (chance(column, row, 2) - 0.5)) * pace_y


class Canvas:
    def __init__(self, features: Sequence[Feature], prefix: str, *, is_plain: bool = False) -> None:
        # E-readers and the PDF's typesetter know only the plainest SVG.
        self.is_plain = is_plain
        self.features = features
        self.sites = [site for feature in features if (site := site_of(feature))]
        self.prefix = prefix
        self.sea = Mask()
        self.streams = Mask()  # Rivers and the coastline.
        self.relief = Mask()  # Peaks and craters.
        self.wooded = Mask()
        self.claimed = Mask()  # Glyphs, labels and ornaments, which nothing may overlap.
        self.cleared = Mask()  # Where no tree or tuft grows.
        self.courses: dict[str, list[XY]] = {}  # Each river as drawn, by key.
        self.extents: dict[str, Box] = {}  # What each label must stand beside, by key.
        self.lettered: dict[str, list[Box]] = {}  # The room that each label has taken, by key.
        self.washes: list[str] = []
        self._standing: list[tuple[float, str]] = []
        self._ids: dict[str, str] = {}
        self._pieces: dict[tuple[str, str], str] = {}
        # The open land differs from world to world, but not when a town is founded.
        self.salt = next((int(site.x * 7 + site.y) // 10 for site in self.of("crater", "mountain")), 0)

    def of(self, *kinds: str) -> list[Site]:
        return [site for site in self.sites if site.kind in kinds]

    def define(self, name: str, draw: Callable[[], str], tag: str = "g", attributes: str = "") -> str:
        """The id of a shared piece, which is drawn the first time that it is asked for."""
        if name not in self._ids:
            piece = f"{attributes}>{draw()}</{tag}>"
            self._ids[name] = self._pieces.setdefault((tag, piece), f"{self.prefix}-{len(self._pieces):x}")
        return self._ids[name]

    def share(self, path: str) -> str:
        """The id of a bare path, for painting more than once."""
        return self.define(path, str, "path", f' d="{path}"')

    def stamp(self, name: str, draw: Callable[[], str], x: float, y: float, size: float = 1) -> str:
        shared = self.define(name, draw)
        if size == 1:
            return f'<use href="#{shared}" x="{round(x)}" y="{round(y)}"/>'
        return f'<use href="#{shared}" transform="translate({round(x)} {round(y)})scale({size:.2f})"/>'

    def stand(self, y: float, markup: str) -> None:
        """Add something upright, which hides whatever stands north of it."""
        self._standing.append((y, markup))

    def gradient(self, name: str, stops: Sequence[tuple[float, float]], *, downward: bool = False) -> str:
        """A paint that fades one colour through (offset, opacity) stops."""

        def draw() -> str:
            return "".join(f'<stop offset="{at}" stop-color="{colour(name)}" stop-opacity="{to}"/>' for at, to in stops)

        tag, way = ("linearGradient", ' x2="0" y2="1"') if downward else ("radialGradient", "")
        return f"url(#{self.define(f'{tag} {name} {stops}', draw, tag, way)})"

    def haze(self, name: str, x: float, y: float, rx: float, ry: float, strength: float) -> str:
        """A soft-edged dab of watercolour."""
        paint = self.gradient(name, ((0.3, 1), (0.65, 0.45), (0.85, 0.12), (1, 0)))
        where = f'cx="{round(x)}" cy="{round(y)}" rx="{round(rx)}" ry="{round(ry)}"'
        return f'<ellipse {where} fill="{paint}" fill-opacity="{strength:.2f}"/>'

    def wash(self, name: str, x: float, y: float, rx: float, ry: float, strength: float) -> None:
        self.washes.append(self.haze(name, x, y, rx, ry, strength))

    def standing(self) -> str:
        return "".join(markup for _, markup in sorted(self._standing))

    def definitions(self, only_for: str | None = None) -> str:
        """All the shared pieces, or those that some markup refers to."""
        pieces = "".join(
            f'<{tag} id="{shared}"{piece}'
            for (tag, piece), shared in self._pieces.items()
            if only_for is None or f'"#{shared}"' in only_for
        )
        return f"<defs>{pieces}</defs>" if pieces else ""
