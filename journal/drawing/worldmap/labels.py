"""Names, each set where it hides least. One that fits nowhere, even small, is left to its pin."""

import math
from collections.abc import Iterator
from itertools import repeat

from msgspec import Struct, structs

from journal.drawing.lettering import brief, measure, wrap
from journal.drawing.svg import escape
from journal.drawing.worldmap.canvas import Canvas
from journal.drawing.worldmap.model import BORDER, SHEET_HEIGHT, SHEET_WIDTH, Box, Site, around
from journal.drawing.worldmap.palette import colour
from journal.drawing.worldmap.strokes import between, length_of, line, nib, paced, shifted
from journal.story.geography import XY


class Hand(Struct):
    """A style of lettering."""

    size: int
    colour: str = "text"
    spacing: int = 0
    capitals: bool = False
    italic: bool = False
    bold: bool = False

    def width(self, text: str) -> float:
        # The widest fallback faces outgrow the usual measure in their small letters, and more so in bold.
        allowance = 1.22 if self.bold else 1.03 if self.capitals else 1.1
        return measure(text, self.size) * allowance + self.spacing * len(text)


class Setting(Struct):
    """One way to set a name: as lines about an anchor, or along a baseline."""

    cost: float
    boxes: list[Box]
    lines: list[str]
    anchor: str = "middle"
    baseline: list[XY] = []


# In the order in which they choose their room.
_HANDS = {
    "ocean": Hand(50, "deep", 13, capitals=True, italic=True),
    "crater": Hand(35, "region", 6, capitals=True),
    "mountain": Hand(34, "region", 4, capitals=True),
    "city": Hand(44, spacing=1, bold=True),
    "town": Hand(38),
    "village": Hand(38, "visitor", 1),
    "settlement": Hand(36, "visitor", 1),
    "": Hand(36, "accent", italic=True),
    "feature": Hand(37, "region", 1, italic=True),
    "oasis": Hand(35, "deep", italic=True),
    "river": Hand(38, "deep", 2, italic=True),
    "forest": Hand(34, "wood", 3, capitals=True, italic=True),
}
_LEADING = 1.14


def letter_seas(canvas: Canvas) -> str:
    """A sea has few spots for its name, so it chooses before the ornaments do."""
    return "".join(_label(canvas, site, on_photo=False) for site in _named(canvas) if site.kind == "ocean")


def draw_labels(canvas: Canvas, *, on_photo: bool = False) -> str:
    """A photo has its own terrain, so there every name stands beside its pin, with a stronger halo."""
    labels = "".join(_label(canvas, site, on_photo) for site in _named(canvas) if on_photo or site.kind != "ocean")
    halo = nib("paper", 18) if on_photo else nib("paper", 10, 0.8)
    if canvas.is_plain:
        return f"<g {halo}>{labels}</g>{labels}"
    return f'<g {halo} paint-order="stroke">{labels}</g>'


def _named(canvas: Canvas) -> list[Site]:
    order = {kind: rank for rank, kind in enumerate(_HANDS)}
    named = [site for site in canvas.sites if site.feature.named and site.feature.name.strip()]
    return sorted(named, key=lambda site: order.get(site.kind, order[""]))


def _label(canvas: Canvas, site: Site, on_photo: bool) -> str:
    hand = _HANDS.get(site.kind, _HANDS[""])
    if on_photo:
        site = structs.replace(site, feature=structs.replace(site.feature, kind=""))
        hand = structs.replace(hand, size=round(hand.size * 1.45))
    name = brief(site.feature.name, 48)
    name = name.upper() if hand.capitals else name
    if site.feature.secret:
        hand = structs.replace(hand, colour="secret")
    for size in (hand.size, round(hand.size * 0.72)):
        hand = structs.replace(hand, size=size, spacing=hand.spacing * size // hand.size)
        if setting := _best(canvas, site, _settings(canvas, site, name, hand)):
            canvas.lettered[site.feature.key] = setting.boxes
            for left, top, right, bottom in setting.boxes:
                canvas.claimed.add((left, top, right, bottom))
                # Most fonts are narrower than the room kept for them, and the clearing should hug the letters.
                slack = 0 if setting.baseline else (right - left) * 0.17
                west = {"start": 0, "middle": 0.5, "end": 1}[setting.anchor]
                canvas.cleared.add((left + slack * west - 8, top + 3, right - slack * (1 - west) + 8, bottom))
                if not setting.baseline and canvas.wooded.share((left, top, right, bottom)) > 0.4:
                    canvas.wash(
                        "paper", (left + right) / 2, (top + bottom) / 2, (right - left) * 0.75, bottom - top, 0.6
                    )
            return _lettered(canvas, setting, hand)
    return ""


def _best(canvas: Canvas, site: Site, settings: Iterator[Setting]) -> Setting | None:
    best, least = None, math.inf
    for setting in sorted(settings, key=lambda setting: setting.cost):
        if setting.cost >= least:
            break
        if all(_on_sheet(box) and not canvas.claimed.touches(box) for box in setting.boxes):
            sampled = setting.boxes[::2] if setting.baseline else setting.boxes
            cost = setting.cost + sum(_hidden(canvas, site, box) for box in sampled) / len(sampled)
            if cost < least:
                best, least = setting, cost
    return best


def _on_sheet(box: Box) -> bool:
    edge = BORDER + 8
    return box[0] > edge and box[1] > edge and box[2] < SHEET_WIDTH - edge and box[3] < SHEET_HEIGHT - edge


def _hidden(canvas: Canvas, site: Site, box: Box) -> float:
    """The price of what a label would cover."""
    price = 12 * canvas.relief.share(box) + 18 * canvas.streams.share(box)
    if site.kind == "ocean":
        return price + 20 * (1 - canvas.sea.share(box))
    if site.kind in ("crater", "mountain"):  # These choose early, and should leave the towns some room.
        price += 2 * canvas.claimed.share((box[0] - 50, box[1] - 60, box[2] + 50, box[3] + 30))
    return price + canvas.sea.share(box) + (0.3 if site.kind == "forest" else 1.5) * canvas.wooded.share(box)


def _settings(canvas: Canvas, site: Site, name: str, hand: Hand) -> Iterator[Setting]:
    width = hand.width(name)
    shapes = [(0.0, [name])] if width < 900 else []
    if width > 250 and (" " in name or not shapes):
        lines = _broken(name, hand)
        shapes.append((0.35 if len(lines[0]) > 3 else 0.9, lines))
    extent = canvas.extents.get(site.feature.key, around(site.x, site.y, 20, 20))
    # Letters bent along a line come apart in the scripts that join them.
    bends = width < 1300 and not any("\u0590" <= letter < "\u1e00" for letter in name)
    if site.kind == "ocean":
        for dx in range(-600, 601, 120):
            for dy in range(-600, 601, 60):
                x, y, cost = site.x + dx, site.y + dy, math.hypot(dx, dy) / 500
                if min(abs(dx), abs(dy)) <= 120 and canvas.sea.has(x, y):
                    yield from (_block(x, y, "middle", lines, hand, cost + 2 * extra) for extra, lines in shapes)
        for dx in (0, -60, 60) if bends else ():
            for dy in (0, -200, 200, -400, 400):
                x, y = site.x + dx, site.y + dy
                yield _run([(x, y + width / 2), (x, y - width / 2)], name, hand, 1.5 + abs(dy) / 500)
    elif site.kind == "river" and bends:
        yield from _along_river(canvas.courses.get(site.feature.key, []), name, hand)
    elif site.kind in ("crater", "mountain", "forest") and bends:
        yield from _about(extent, name, hand, 1 if site.kind == "crater" else 2.6)
    if site.kind == "forest":
        # Only a wide wood can spare a clearing for its name.
        spare = canvas.wooded.share(around(site.x, site.y, 330, 200))
        for dx, dy in ((0, 0), (0, 50), (0, -50), (70, 0), (-70, 0), (0, 100), (0, -100)):
            for extra, lines in shapes:
                cost = math.hypot(dx, dy) / 200 + max(map(hand.width, lines)) / 500
                yield _block(site.x + dx, site.y + dy, "middle", lines, hand, cost + extra + 2.2 - 4 * spare)
    if site.kind == "mountain":  # Hemmed in, a name may lie over its own lower slopes.
        yield from (_block(site.x, extent[3] - up, "middle", shapes[-1][1], hand, 0.5) for up in (0, 30))
    for extra, lines in shapes:
        yield from _beside(extent, lines, hand, extra + {"river": 4, "crater": 2, "ocean": 3}.get(site.kind, 0.5))


def _broken(name: str, hand: Hand) -> list[str]:
    """Two lines as even as the words allow, or three for a very long name."""
    halves = [[name[:at], name[at + 1 :]] for at, letter in enumerate(name) if letter == " "]
    lines = min(halves, key=lambda lines: max(map(hand.width, lines)), default=[name])
    return lines if max(map(hand.width, lines)) < 640 else wrap(name, hand.size, 520, 3)


def _beside(extent: Box, lines: list[str], hand: Hand, cost: float) -> Iterator[Setting]:
    left, top, right, bottom = extent
    x, y, half = (left + right) / 2, (top + bottom) / 2, hand.size * _LEADING * len(lines) / 2
    for gap in (11, 45, 95):
        below, above = bottom + gap + half, top - gap - half
        for extra, at_x, at_y, anchor in (
            (0, x, below, "middle"),
            (0.25, right + gap, y + 12, "start"),
            (0.4, left - gap, y + 12, "end"),
            (0.7, right + gap, bottom - 10, "start"),
            (0.7, left - gap, bottom - 10, "end"),
            (0.9, x, above, "middle"),
            (0.6, left, below, "start"),
            (0.6, right, below, "end"),
            (0.8, right + gap, (top + y) / 2, "start"),
            (0.9, left - gap, (top + y) / 2, "end"),
        ):
            yield _block(at_x, at_y, anchor, lines, hand, cost + extra + (gap - 11) / 26)


def _block(x: float, y: float, anchor: str, lines: list[str], hand: Hand, cost: float) -> Setting:
    width, half = max(map(hand.width, lines)), hand.size * _LEADING * len(lines) / 2
    left = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
    return Setting(cost, [(left, y - half, left + width, y + half)], lines, anchor)


def _run(middle: list[XY], name: str, hand: Hand, cost: float) -> Setting:
    """A name whose letters are centred on a line of their own length."""
    boxes = [around(x, y, hand.size * 0.68, hand.size * 0.68) for x, y in paced(middle, hand.size * 0.8)]
    return Setting(cost, boxes, [name], baseline=middle)


def _about(extent: Box, name: str, hand: Hand, flatness: float) -> Iterator[Setting]:
    """Arcs that follow a region's northern or southern edge."""
    left, top, right, bottom = extent
    radius = ((right - left) / 2 + 80) * flatness
    sweep = hand.width(name) / radius
    if sweep > 2.3:
        return
    for side, edge in ((-1, top), (1, bottom)):
        for gap in (34, 74):
            centre = edge + side * (gap - radius)
            for lean in (0, -0.3, 0.3, -0.6, 0.6):
                turns = [lean / flatness + sweep * (step / 14 - 0.5) for step in range(15)]
                arc = [((left + right) / 2 + radius * math.sin(t), centre + side * radius * math.cos(t)) for t in turns]
                yield _run(arc, name, hand, abs(lean) + gap / 80 - 0.4)


def _along_river(course: list[XY], name: str, hand: Hand) -> Iterator[Setting]:
    width = hand.width(name)
    steps = paced(course, 20) if course else []
    span = int(width * 1.2 / 20) + 3
    for start in range(2, len(steps) - span, max(4, len(steps) // 16)):
        reach = steps[start : start + span]
        reach = reach if reach[0][0] < reach[-1][0] else reach[::-1]
        third = len(reach) // 3
        a, b, c = _mean(reach[:third]), _mean(reach[third:-third]), _mean(reach[-third:])
        if (chord := math.dist(a, c)) < width * 0.5:
            continue
        # A gentle bow through the reach's three parts, whatever its meanders do.
        mid = between(a, c, 0.5)
        bow = between(mid, b, min(1, 0.08 * chord / (math.dist(mid, b) or 1)))
        arc = []
        for step in range(13):
            t = (step / 6 - 1) * width / chord
            x, y = between(mid, c, t)
            arc.append((x + (bow[0] - mid[0]) * (1 - t * t), y + (bow[1] - mid[1]) * (1 - t * t)))
        cost = abs(start + span / 2 - len(steps) / 2) / len(steps) + 0.6 * abs(c[1] - a[1]) / chord
        for offset in (-54, 54, -76, 76):
            yield _run(shifted(arc, repeat(offset)), name, hand, cost + (abs(offset) - 54) / 30)


def _mean(points: list[XY]) -> XY:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _lettered(canvas: Canvas, setting: Setting, hand: Hand) -> str:
    style = f'class="wm-label" text-anchor="{setting.anchor}" font-size="{hand.size}" fill="{colour(hand.colour)}"'
    style += f' letter-spacing="{hand.spacing}"' * bool(hand.spacing)
    style += ' font-style="italic"' * hand.italic + ' font-weight="bold"' * hand.bold
    if setting.baseline:
        points = shifted(setting.baseline, repeat(hand.size * 0.32))
        if canvas.is_plain:
            (across, down), (start, *_, end) = _mean(points), points
            slope = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
            turn = f"translate({across:.0f} {down:.0f}) rotate({slope:.0f})"
            return f'<g transform="{turn}"><text {style}>{escape(setting.lines[0])}</text></g>'
        # Letters that run off the path vanish, so it goes on past both ends.
        spare = 200 * len(points) / length_of(points)
        points = [between(points[0], points[1], -spare), *points, between(points[-1], points[-2], -spare)]
        path = f'href="#{canvas.share(line(points))}" startOffset="50%"'
        return f"<text {style}><textPath {path}>{escape(setting.lines[0])}</textPath></text>"
    left, top, right, _ = setting.boxes[0]
    x = round({"start": left, "middle": (left + right) / 2, "end": right}[setting.anchor])
    rows = "".join(
        f'<tspan x="{x}" y="{round(top + hand.size * (_LEADING * row + 0.88))}">{escape(text)}</tspan>'
        for row, text in enumerate(setting.lines)
    )
    return f"<text {style}>{rows}</text>"
