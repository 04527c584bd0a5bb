"""The order in which the land is drawn."""

from journal.drawing.worldmap.canvas import Canvas
from journal.drawing.worldmap.coast import Coast
from journal.drawing.worldmap.craters import draw_crater, survey_craters
from journal.drawing.worldmap.glyphs import stand_glyphs
from journal.drawing.worldmap.labels import draw_labels, letter_seas
from journal.drawing.worldmap.ornaments import SHEET, draw_border, draw_cartouche, draw_compass, draw_grain
from journal.drawing.worldmap.peaks import raise_hills, raise_peaks, survey_mountains
from journal.drawing.worldmap.plains import draw_plains
from journal.drawing.worldmap.rivers import draw_brooks, draw_rivers
from journal.drawing.worldmap.strokes import fill
from journal.drawing.worldmap.woods import plant_woods, survey_woods


def draw_terrain(canvas: Canvas, title: str, scale: float) -> tuple[str, str]:
    """The whole land, and its labels alone."""
    # Each step keeps off the ground that the steps before it took.
    coast = Coast(canvas)
    banks, rivers = draw_rivers(canvas)
    stand_glyphs(canvas)
    survey_craters(canvas)
    peaks, hills = survey_mountains(canvas)
    stands = survey_woods(canvas)
    sea_names = letter_seas(canvas)
    cartouche = draw_cartouche(canvas, title, scale)
    compass, bearings = draw_compass(canvas)
    labels = draw_labels(canvas)
    craters = [draw_crater(canvas, site) for site in canvas.of("crater")]
    brooks = [draw_brooks(canvas, site) for site in canvas.of("river")]
    raise_peaks(canvas, peaks)
    raise_hills(canvas, hills)
    plant_woods(canvas, stands)
    plains = draw_plains(canvas)
    land = [fill(SHEET, "paper"), *canvas.washes, plains, *(bowl for bowl, _ in craters)]
    water = [*brooks, banks, coast.draw(bearings), rivers, *(lake for _, lake in craters)]
    above = [draw_grain(canvas), canvas.standing(), compass, cartouche, sea_names, labels, draw_border()]
    # A window of another shape would otherwise show the washes that run off the paper.
    clip = canvas.define("sheet", lambda: f'<path d="{SHEET}"/>', "clipPath")
    return f'<g clip-path="url(#{clip})">{"".join(land + water + above)}</g>', labels
