"""A skyline as a JPEG, for what takes no SVG: the picture beside a shared link, and a book's cover."""

import textwrap
from contextlib import suppress
from io import BytesIO
from math import sin
from random import Random

from PIL import Image, ImageDraw, ImageFont, ImageOps

SIZE = (800, 420)
_COVER = (1400, 2100)
# Pillow draws hard edges, so it is drawn this many times as large and then reduced.
_FINER = 2
# The top of the sky, the horizon, and the sun, by look.
_SKIES = {"moons": ("#1b1730", "#b5603f", "#f3dcae"), "juniper": ("#12283f", "#5aa79b", "#fbe9b7")}
_USUAL_SKY = ("#1f2630", "#8a7f96", "#f3e3bd")
_RIDGES = 4
_SERIFS = ("pala.ttf", "Palatino.ttc", "LiberationSerif-Regular.ttf", "DejaVuSerif.ttf", "NotoSerif-Regular.ttf")


def draw_preview(look: str, number: int | None) -> bytes:
    """Its sun bears the session's number. Chat programs supply the title."""
    picture = _skyline(look, f"{look} {number}", SIZE, sun_at=0.42)
    if number is not None:
        font = ImageFont.load_default(min(210, 480 // len(str(number))))
        sun = (picture.width / 2, picture.height * 0.42)
        ImageDraw.Draw(picture).text(sun, str(number), _SKIES.get(look, _USUAL_SKY)[0], font, "mm")
    return _jpeg(picture)


def draw_cover(look: str, title: str, subtitle: str, *, is_lettered: bool = True) -> bytes:
    picture = _skyline(look, title, _COVER, sun_at=0.63)
    draw, light = ImageDraw.Draw(picture), _SKIES.get(look, _USUAL_SKY)[2]
    for words, letters, lines, size, level in ((title, 15, 4, 290, 0.27), (subtitle, 40, 2, 110, 0.935)):
        font, text = _serif(size), textwrap.fill(words, letters, max_lines=lines, placeholder="…")
        # Words that the font lacks would come out as boxes. The title page has them.
        glyphs = {bytes(font.getmask(one)) for one in set(words) - {" "}}
        if is_lettered and bytes(font.getmask("\uffff")) not in glyphs:
            font = _serif(size * min(1, 0.86 * picture.width / max(draw.textbbox((0, 0), text, font)[2], 1)))
            draw.text((picture.width / 2, picture.height * level), text, light, font, "mm", size // 4, "center")
    return _jpeg(picture)


def _serif(size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    for name in _SERIFS:
        with suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)


def _skyline(look: str, seed: str, size: tuple[int, int], sun_at: float) -> Image.Image:
    night, glow, light = _SKIES.get(look, _USUAL_SKY)
    width, height = (side * _FINER for side in size)
    rng, shades, zoom = Random(seed), Image.linear_gradient("L").resize((1, height)), size[0] / SIZE[0]
    sky = ImageOps.colorize(shades, night, glow, whitepoint=190)
    picture = sky.resize((width, height), Image.Resampling.NEAREST)
    draw = ImageDraw.Draw(picture)
    for _ in range(90):
        draw.circle((rng.uniform(0, width), rng.triangular(0, height / 2, 0)), rng.uniform(1, 2.6) * zoom, light)
    sun = (width / 2, height * sun_at)
    draw.circle(sun, 190 * zoom, light)
    draw.circle(sun, 216 * zoom, None, light, round(3 * zoom))
    for ridge in range(_RIDGES):
        waves = [(rng.uniform(90, 260) * part, rng.uniform(0, 7), 46 * part) for part in (zoom, zoom / 2.3, zoom / 5.1)]
        level = height * (0.68 + (0.08 if width > height else 0.06) * ridge)
        crest = [(x, level + sum(rise * sin(x / run + at) for run, at, rise in waves)) for x in range(0, width + 1, 8)]
        draw.polygon([*crest, (width, height), (0, height)], sky.getpixel((0, int(height * (0.5 - 0.165 * ridge)))))
    return picture


def _jpeg(picture: Image.Image) -> bytes:
    output = BytesIO()
    picture.reduce(_FINER).save(output, "JPEG", quality=82)
    return output.getvalue()
