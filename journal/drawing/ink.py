"""The palette and strokes that the small drawings share."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from journal.drawing.svg import escape, num

Point = tuple[float, float]

PAPER = "var(--paper,#f6efe0)"
INK = "var(--ink,#2b2218)"
MUTED = "var(--muted,#6b5d4a)"
RULE = "var(--rule,#cdbfa3)"
WASH = "var(--wash,#ebe1cb)"
ACCENT = "var(--accent,#9a3f1e)"
GOOD = "var(--good,#3d6b35)"
GREAT = "var(--great,#85620a)"
MIXED = "var(--mixed,#a1561a)"
BAD = "var(--bad,#9c2a2a)"
SKY = "var(--sky,#4a76a8)"
SEA = "var(--sea,#27756f)"


def plate(name: str, label: str, width: float, height: float, body: str, *, widest: int, links: bool = False) -> str:
    """An SVG that fills its container up to `widest` pixels. An image's role would hide its links from a reader."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{name}" viewBox="0 0 {num(width)} {num(height)}" '
        f'width="{widest}" style="max-width:100%;height:auto" role="{"group" if links else "img"}" '
        f'aria-label="{escape(label)}" fill="{INK}" stroke-linecap="round" stroke-linejoin="round">{body}</svg>'
    )


def link(href: str, label: str, body: str) -> str:
    title = f"<title>{escape(label)}</title>"
    return f'<a href="{escape(href)}">{title}{body}</a>' if href else f"<g>{title}{body}</g>"


def stroke(path: str, colour: str = INK, width: float = 1, *, fill: str = "none", dash: str = "") -> str:
    dashes = f' stroke-dasharray="{dash}"' if dash else ""
    return f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width:g}"{dashes}/>' if path else ""


def tint(path: str, colour: str, opacity: float) -> str:
    return f'<path d="{path}" fill="{colour}" opacity="{opacity:g}"/>'


def disc(x: float, y: float, radius: float, fill: str, edge: str = "") -> str:
    outline = f' stroke="{edge}"' if edge else ""
    return f'<circle cx="{num(x)}" cy="{num(y)}" r="{num(radius)}" fill="{fill}"{outline}/>'


def placed(x: float, y: float, body: str, scale: float = 1) -> str:
    scaled = f" scale({scale:g})" if scale != 1 else ""
    return f'<g transform="translate({num(x)} {num(y)}){scaled}">{body}</g>'


def pair(point: Point) -> str:
    return f"{num(point[0])} {num(point[1])}"


def polyline(points: Iterable[Point]) -> str:
    return "M" + " ".join(map(pair, points))


def dots(points: Iterable[Point]) -> str:
    """Strokes of no length, which a round nib turns into dots."""
    return "".join(f"M{pair(point)}h0" for point in points)


def curve(points: Sequence[Point]) -> str:
    """A smooth line from the first point to the last, drawn towards those between."""
    bends = (f"Q{pair(a)} {pair(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))}" for a, b in pairwise(points[1:]))
    return f"M{pair(points[0])}{''.join(bends)}L{pair(points[-1])}"


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """Degrees run clockwise from the top, as on a compass."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)
