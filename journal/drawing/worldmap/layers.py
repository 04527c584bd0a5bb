"""The map's layers, and the three documents made of them."""

from collections.abc import Sequence

from journal.drawing.lettering import brief
from journal.drawing.svg import escape
from journal.drawing.worldmap.canvas import Canvas
from journal.drawing.worldmap.labels import draw_labels
from journal.drawing.worldmap.marks import draw_party, draw_pins, draw_route
from journal.drawing.worldmap.model import SHEET_HEIGHT, SHEET_WIDTH, UNIT, Box, Feature, Leg, around
from journal.drawing.worldmap.ornaments import SHEET
from journal.drawing.worldmap.palette import NIGHT, PIN_RULES, SHEET_RULES, by_day, stylesheet
from journal.drawing.worldmap.strokes import fill
from journal.story.geography import XY

_WHOLE: Box = (0, 0, SHEET_WIDTH, SHEET_HEIGHT)
_PAPER = fill(SHEET, "paper")


def draw_sheets(
    features: Sequence[Feature], *, title: str = "", scale: float = 1.0, prefix: str = "m"
) -> tuple[str, str, dict[str, list[Box]]]:
    """The inked sheet, its labels again on a clear one, and where they lie.

    `scale` is days to a unit, and `prefix` starts every id.
    """
    canvas = Canvas(features, prefix)
    land, names = _terrain(canvas, title, scale)
    inked, clear = canvas.definitions() + land, canvas.definitions(names) + names
    return _document(inked, title), _document(clear, title), canvas.lettered


def draw_overlay(
    features: Sequence[Feature],
    *,
    terrain_href: str = "",
    names_href: str = "",
    lettered: dict[str, list[Box]] | None = None,
    title: str = "",
    route: Sequence[Leg] = (),
    party: XY | None = None,
    groups: Sequence[tuple[XY, list[str]]] = (),
    backdrop: str = "",
    prefix: str = "m",
    view: tuple[float, float, float, float] | None = None,
) -> str:
    """Pins, route and party over the terrain's file, or over the `backdrop` photo if there is one.

    `names_href` is the clear sheet of labels, which keeps the route from striking through them.
    `lettered` is where those labels lie, which makes them links.
    `groups` are the parts of a party that has split, each with its names.
    `view` is a close-up's x, y, width and height in map units. One that overhangs the sheet is slid back onto it.
    """
    canvas, box = Canvas(features, prefix), _crop(view) if view else _WHOLE
    canvas.lettered = dict(lettered or {})
    layers = _photo(canvas, backdrop, box) if backdrop else (_PAPER + _sheet(terrain_href), _sheet(names_href))
    markers = draw_party(party, box) + "".join(draw_party(spot, box, names) for spot, names in groups)
    return _play(canvas, layers, route, markers, box, title, on_photo=bool(backdrop))


def draw_world(
    features: Sequence[Feature],
    *,
    title: str = "",
    scale: float = 1.0,
    route: Sequence[Leg] = (),
    party: XY | None = None,
    backdrop: str = "",
    prefix: str = "m",
    is_plain: bool = False,
) -> str:
    """Both layers in one SVG, to put in a page or save as a file. A plain one is for a book."""
    canvas = Canvas(features, prefix, is_plain=is_plain)
    layers = _photo(canvas, backdrop, _WHOLE) if backdrop else (_terrain(canvas, title, scale)[0], "")
    drawing = _play(canvas, layers, route, draw_party(party, _WHOLE), _WHOLE, title, on_photo=bool(backdrop))
    # epubcheck knows no such role.
    return by_day(drawing).replace('role="group"', 'role="img"', 1) if is_plain else drawing


def _terrain(canvas: Canvas, title: str, scale: float) -> tuple[str, str]:
    # Most builds draw only overlays.
    from journal.drawing.worldmap.terrain import draw_terrain

    return draw_terrain(canvas, title, scale)


def _image(href: str) -> str:
    """A photo of another shape lies in the middle of the sheet, unstretched."""
    return href and f'<image href="{escape(href)}" width="{SHEET_WIDTH}" height="{SHEET_HEIGHT}"/>'


def _sheet(href: str) -> str:
    """One file, by day and by night. The styles show one or the other."""
    return href and f'<g class="wm-day">{_image(href)}</g><g class="wm-night">{_image(f"{href}#{NIGHT}")}</g>'


def _photo(canvas: Canvas, href: str, view: Box) -> tuple[str, str]:
    canvas.sites = [site for site in canvas.sites if view[0] <= site.x <= view[2] and view[1] <= site.y <= view[3]]
    for site in canvas.sites:
        if site.feature.named:
            canvas.claimed.add(around(site.x, site.y, 20, 20))
    return _PAPER + _image(href), draw_labels(canvas, on_photo=True)


def _play(
    canvas: Canvas,
    layers: tuple[str, str],
    route: Sequence[Leg],
    markers: str,
    view: Box,
    title: str,
    *,
    on_photo: bool,
) -> str:
    """The route runs between the ground and the names."""
    (ground, names), road = layers, draw_route(route, view)
    marks = draw_pins(canvas, view, on_photo=on_photo) + markers
    body = canvas.definitions() + ground + road + (names if road or on_photo else "") + marks
    return _document(body, title, view, links=True, by_night=not on_photo)


def _crop(view: tuple[float, float, float, float]) -> Box:
    x, y, width, height = (round(value * UNIT) for value in view)
    width, height = min(max(width, 1), SHEET_WIDTH), min(max(height, 1), SHEET_HEIGHT)
    x, y = min(max(x, 0), SHEET_WIDTH - width), min(max(y, 0), SHEET_HEIGHT - height)
    return x, y, x + width, y + height


def _document(body: str, title: str, view: Box = _WHOLE, *, links: bool = False, by_night: bool = True) -> str:
    left, top, right, bottom = view
    label = f"Map of {brief(title)}" if title.strip() else "Map"
    # Only a sheet, which is a file to itself, can be named in an address.
    anchor, rules = ("", PIN_RULES + SHEET_RULES) if links else (f'id="{NIGHT}" ', "")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="worldmap" {anchor}'
        f'viewBox="{left} {top} {right - left} {bottom - top}" '
        f'data-unit="{UNIT}" role="{"group" if links else "img"}" aria-label="{escape(label)}" fill="none" '
        f'stroke-linecap="round" stroke-linejoin="round">{stylesheet(body, rules, by_night, not links)}{body}</svg>'
    )
