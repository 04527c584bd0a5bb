"""Where a bullet, a list, a paragraph or a section ends.

By lines and not by the parser, so that a slip which breaks the Markdown leaves a secret a secret.
"""

import re
from collections.abc import Iterable
from itertools import dropwhile

from journal.log.callouts import GM, is_secret_label, plain_words

# What puts a line inside a quote or a list, and then its own words.
_LINE = re.compile(r"(?P<margin>[ \t>]*)(?P<bullet>(?:[-*+]|\d{1,3}[.)])[ \t]+)?(?P<words>.*)", re.DOTALL)
HEADING = re.compile(r"(#{1,6})[ \t]+(.*)")
_BOLD_LINE = re.compile(r"(\*\*\*?|__)[^*_:]+:?\1:?[ \t]*")
_TITLE = re.compile(r"[A-Z][\w'’&-]*( [\w'’&-]+){0,3}\s*")
CALLOUT_TITLE = re.compile(r"\[![^\[\]]*\][-+]?(.*)")
BOLD_LEVEL = 7  # a line in bold heads a section, below all real headings, and one with a colon is below that
FENCE = re.compile(r"[ \t>]*(`{3,}|~{3,}|:{3,})[ \t]*(?:ad-)?([^`]*)")


def line_parts(line: str) -> tuple[str, str, str]:
    """Its margin, its bullet and its words."""
    margin, bullet, words = _LINE.findall(line)[0]
    return margin.expandtabs(4), bullet, words


def item_end(lines: list[str], start: int) -> int:
    """A list's item holds whatever is indented under it, and lines that only run on."""
    column = len(line_parts(lines[start])[0])
    for index in range(start + 1, len(lines)):
        margin, bullet, words = line_parts(lines[index])
        is_parted = not line_parts(lines[index - 1])[2]
        if len(margin) <= column and (bullet or HEADING.match(words) or (words and is_parted)):
            return index - is_parted
    return len(lines)


def list_end(lines: list[str], start: int) -> int:
    """The end of the list that is the next thing from this line on, blank lines and all. `start` if there is none."""
    end = index = start
    while index < len(lines):
        _, bullet, words = line_parts(lines[index])
        if bullet:
            end = index = max(item_end(lines, index), index + 1)
        elif words.strip():
            break
        else:
            index += 1
    return end


def labelled_end(lines: list[str], start: int, *, is_alone: bool) -> int:
    """A label marks its paragraph, or the next if it stands alone; all of a list in that; and a quote that it opens."""
    depth, above = line_parts(lines[start])[0].count(">"), line_parts("".join(lines[:start][-1:]))
    if depth > above[0].count(">") or (depth and CALLOUT_TITLE.match(above[2])):
        return section_end(lines, start, 0)
    # “GM notes:” heads paragraphs as “**GM notes**” does, where “Secret:” is a single one.
    is_heading = is_alone and not re.search(r"\b(secret|note|spoiler)$", plain_words(lines[start]))
    if is_heading and list_end(lines, start + 1) == start + 1:
        return section_end(lines, start, BOLD_LEVEL + 1)
    later: Iterable[int] = range(start + 1, len(lines))
    later = dropwhile(lambda index: not lines[index].strip(" \t>"), later) if is_alone else later
    end = next((index for index in later if re.match(r"[ \t>]*$|#+ ", lines[index])), len(lines))
    first = next((index for index in range(start + 1, end) if line_parts(lines[index])[1]), 0)
    return max(end, list_end(lines, first or end)) if first or lines[end - 1].rstrip(" *_").endswith(":") else end


def section_end(lines: list[str], start: int, level: int) -> int:
    """At the next heading of its size, or with the quote that it stands in."""
    depth, is_code = line_parts(lines[start])[0].count(">"), False
    for index in range(start + 1, len(lines)):
        margin, bullet, words = line_parts(lines[index])
        is_code ^= bool(FENCE.fullmatch(lines[index]))
        if margin.count(">") < depth and not words:
            return index
        is_inside = bullet or margin.count(">") > depth or len(margin.rpartition(">")[2]) > 3
        if not (is_code or is_inside) and 0 < heading_level(lines, index) <= level:
            return index
    return len(lines)


def heading_level(lines: list[str], index: int) -> int:
    """0 for any other line. Dashes under a line may be meant as a rule, so they count only under a label or a title."""
    words = line_parts(lines[index])[2]
    if heading := HEADING.match(words):
        return len(heading[1])
    below = "".join(lines[index + 1 : index + 2]).strip()
    if re.fullmatch("===+", below):
        return 1
    is_title = len(below) > 3 and _TITLE.fullmatch(words) and not "".join(lines[:index][-1:]).strip()
    if re.fullmatch("---+", below) and (is_title or is_secret_label(lines[index])):
        return 2
    is_bold = _BOLD_LINE.fullmatch(words) and not re.fullmatch(GM, plain_words(words))
    return BOLD_LEVEL + (":" in words) if is_bold else 0
