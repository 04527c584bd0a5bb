"""Ink and watercolour on parchment by day; moonlight and lit windows by night."""

import re

COLOURS = {
    "paper": ("#f0e3c2", "#2e3958"),
    "margin": ("#f5ecd4", "#171d32"),
    "stain": ("#b8884a", "#0b0f22"),
    "ink": ("#3a2a1c", "#0b0e1c"),
    "rule": ("#3a2a1c", "#c9b684"),
    "faint": ("#87693f", "#7f8cb5"),
    "text": ("#2b1e13", "#f4ead0"),
    "region": ("#5c3a1e", "#dccb9c"),
    "wood": ("#2f4420", "#bfe3c8"),
    "sand": ("#e2b565", "#6a6483"),
    "meadow": ("#a9b56c", "#2c6162"),
    "grass": ("#6d7a3f", "#5f9590"),
    "rock": ("#f4e9cf", "#98a4c8"),
    "shade": ("#a78b6c", "#414b76"),
    "snow": ("#fffdf5", "#dfe7fb"),
    "scorch": ("#b9775a", "#6d5590"),
    "leaf": ("#b3bd78", "#579187"),
    "bough": ("#75905a", "#316167"),
    "pine": ("#8ba674", "#478287"),
    "sea": ("#8fb5b0", "#101a38"),
    "water": ("#bcd6ca", "#36659a"),
    "river": ("#a9c9c1", "#4a7db3"),
    "wave": ("#3f6f76", "#7aa5d6"),
    "deep": ("#1f4c58", "#b5d6f7"),
    "wall": ("#fbf4e0", "#bcc2da"),
    "roof": ("#b8502f", "#a3564e"),
    "dome": ("#4f9a9c", "#5cc4c4"),
    "visitor": ("#17525a", "#a5ece6"),
    "window": ("#3a2a1c", "#ffd166"),
    "glow": ("#f8f0d8", "#e0a050"),
    "sky": ("#2f4a5c", "#0d1330"),
    "moon": ("#f7edd0", "#f1ecd6"),
    "gold": ("#d9a83e", "#e9c96e"),
    "accent": ("#9c2a1a", "#ffa585"),
    "secret": ("#6a2c91", "#dcaeff"),
}
SERIF = '"Iowan Old Style","Palatino Linotype",Palatino,Charter,Georgia,"Liberation Serif",serif'

# A pin's faces switch on its one class, so a script can replay the discoveries.
PIN_RULES = (
    ".worldmap .pin .wm-ring,.worldmap .wm-unknown,.worldmap .undiscovered .wm-known{visibility:hidden}"
    ".worldmap .undiscovered .wm-unknown,.worldmap .pin:hover .wm-ring,.worldmap .pin:focus .wm-ring"
    "{visibility:inherit}.worldmap .pin{outline:none}"
    ".worldmap .wm-hit{stroke-width:24px;vector-effect:non-scaling-stroke;pointer-events:all}"
    ".worldmap .leg,.worldmap .party{pointer-events:none}"
)


# Safari tells a picture nothing of the reader's night setting, so the page asks for a sheet's `#night` by name.
NIGHT = "night"
_DARK = "@media screen and (prefers-color-scheme:dark)"
SHEET_RULES = f".wm-night{{display:none}}{_DARK}{{.wm-night{{display:inline}}.wm-day{{display:none}}}}"


def colour(name: str) -> str:
    return f"var(--wm-{name})"


def by_day(drawing: str) -> str:
    """With its colours written out, and no night: many e-readers know no CSS variables, and would draw it black."""
    drawing = re.sub(r"--wm-\w+:[^;]*;", "", drawing).replace(f"{_DARK}{{.worldmap{{}}}}", "")
    drawing = drawing.replace(SHEET_RULES, ".wm-night{display:none}")
    return re.sub(r"var\(--wm-(\w+)\)", lambda found: COLOURS[found[1]][0], drawing)


def stylesheet(body: str, rules: str = "", by_night: bool = True, is_sheet: bool = False) -> str:
    """The colours that `body` uses, in both palettes, or for a photo, which night does not darken, in the day's."""
    used = [name for name in COLOURS if colour(name) in body]
    day, night = ("".join(f"--wm-{name}:var(--map-{name},{COLOURS[name][i]});" for name in used) for i in (0, by_night))
    if is_sheet:
        rules += f"#{NIGHT}:target{{{night}}}"
    return (
        f"<style>.worldmap{{{day}font-family:{SERIF};text-rendering:geometricPrecision}}"
        f"{_DARK}{{.worldmap{{{night}}}}}{rules}</style>"
    )
