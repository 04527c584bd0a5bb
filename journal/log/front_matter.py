"""The properties between two lines of dashes at the top of a Markdown note."""

import re

# Its group holds the properties.
FRONT_MATTER = re.compile(r"(?sm)\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$")


def without_front_matter(text: str, first_line: str = "") -> str:
    """Every other line stays where it was. `first_line` is a pattern that tells it from words between two rules."""
    found = FRONT_MATTER.match(text)
    return "\n" * found[0].count("\n") + text[found.end() :] if found and re.match(first_line, found[1]) else text
