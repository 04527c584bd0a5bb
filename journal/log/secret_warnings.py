"""Words that say whom their surroundings are not for, such as “(GM only)” or “don't tell the players”."""

import re

from journal.log.blocks import (
    BOLD_LEVEL,
    HEADING,
    item_end,
    labelled_end,
    line_parts,
    section_end,
)
from journal.log.callouts import GM, OTHER_GM, is_secret_label, plain_words
from journal.log.comments import COMMENT, words_of

_NOT = r"(?:(?:do|does|must|should|ca|can|wo|will|have|has|are|is) ?n[o'’]?t|never)"
_LEARN = r"(?:know|learn\w*|f(?:ind|ound) out|discover\w*|reali[sz]\w+|(?:be |been )?(?:aware|told))"
_PLAYERS = r"(?:players|pcs)"
_ANYONE = r"(?:the |my )?(?:players?|pcs|party)"
_WARNING = re.compile(
    rf"(?i)\b(?:{_NOT} (?:tell|show|reveal|share|mention|let)(?: this| it| that)?(?: to| with)? {_ANYONE}"
    rf"(?:(?<=players)|(?<=pcs)|(?= know| yet| about| that|\s*(?:[^\w\s'’]|$)))"
    rf"|{_PLAYERS} (?:still )?(?:{_NOT} (?:yet )?{_LEARN}|are (?:still )?unaware|have no idea)"
    # A story may well say that the party doesn't know the way.
    rf"|party (?:still )?(?:{_NOT} (?:yet )?{_LEARN}|(?:is|are) (?:still )?unaware)"
    r"(?= (?:of |about )?(?:this|that|yet|s?he|they)\b|(?: it)?(?: yet)?\s*(?:[^\w\s]|$))"
    rf"|(?:unbeknown\w*|unknown|not (?:yet )?(?:known|revealed|visible)) to {_ANYONE}"
    rf"|(?:(?:hid|hide|hidden|keep|kept)(?: this| it)?|secret) from (?:the |my )?{_PLAYERS}"
    rf"|not for (?:the |my )?{_PLAYERS}|players,? (?:stop|do ?n[o'’]?t) read(?:ing)?"
    rf"|{GM}-only|(?:{GM}|{OTHER_GM})(?:['’]?s)?(?: eyes)? only(?! +(?!below|from here|beyond|past this)\w)"
    r"|spoilers? (?:ahead|below|follow|beyond))\b"
)
_ONWARD = re.compile(r"(?i)\b(below|ahead|beyond|from here|past this|stop reading)\b")
# A link's name, code, and what someone in the story says are not the writer's own words.
_QUOTED = re.compile(r"\[\[[^\[\]]*\]\]|\[[^\[\]]*\]\([^()]*\)|`[^`]*`|“[^“”]*”|\"[^\"]*\"")
_BRACKETED = re.compile(r"[(\[{]([^()\[\]{}!^]{2,60})!*[)\]}]")
_NAME_AT_END = re.compile(r"(?:\b[A-Z][\w'’-]*|\blink|\bme)[*_ ]*$")


def has_warning(line: str) -> bool:
    line = _QUOTED.sub("link", line)
    return bool(_WARNING.search(line)) or any(map(_is_mark, _BRACKETED.finditer(line)))


def _is_mark(bracket: re.Match[str]) -> bool:
    """“Dana (GM)” says who runs the game, and “Kesh (hidden) shoots” is the story."""
    words, after = plain_words(bracket[1]), bracket.string[bracket.end() : bracket.end() + 3]
    if re.fullmatch(GM, words) or (words in ("hidden", "private") and plain_words(after)):
        return not _NAME_AT_END.search(bracket.string[max(bracket.start() - 40, 0) : bracket.start()])
    return any(map(is_secret_label, re.split(r"[,;–—]| - ", bracket[1]))) and not bracket[1].startswith("#")


def _is_only_warning(line: str) -> bool:
    """Such a line holds no secret itself, and so speaks of the lines around it."""
    rest = plain_words(_ONWARD.sub("", _WARNING.sub("", _BRACKETED.sub("", line))))
    return bool(
        re.fullmatch(r"(\b(the|for|this|that|it|yet|is|all|of|any|about|here|warning|note|section|line)\b ?)*", rest)
    )


def with_warnings_uncommented(text: str) -> str:
    """A comment such as `<!-- GM only -->` hides nothing itself, and so is meant for the words around it."""

    def shown(comment: re.Match[str]) -> str:
        words = words_of(comment[0]).strip(" \t\n*_!=-")
        if words.startswith("/"):  # it closes an earlier one
            return comment[0]
        if has_warning(words):
            return f" {words}" if _is_only_warning(words) else comment[0]
        return " (secret)" if is_secret_label(words) else comment[0]

    return re.sub(COMMENT, shown, text)


def warns_of_the_rest(line: str) -> bool:
    """As in “GM only below this line”."""
    return len(line) < 100 and bool(_ONWARD.search(line)) and not re.search(r"(?i)\b(know|unknown|unaware)", line)


def without_warned(lines: list[str], secrets: list[str]) -> list[str]:
    """“He is a spy. Don't tell the players.” may follow its secret, so it takes its paragraph, bullet or row whole."""
    kept, index = list[str](), 0
    while index < len(lines):
        if has_warning(lines[index]):
            start, end = _warned_start(kept, lines[index]), _warned_end(lines, index)
            secrets.append("\n".join([*kept[start:], *lines[index:end]]))
            del kept[start:]
            index = end
        else:
            kept.append(lines[index])
            index += 1
    return kept


def _warned_start(above: list[str], line: str) -> int:
    """A warning in brackets, or a sentence, that is a paragraph by itself may speak of the paragraph before it."""
    start = len(above)
    if (
        _is_only_warning(line)
        and re.search(r"[.!)][*_ ]*$", line)
        and not (line_parts(line)[1] or warns_of_the_rest(line))
    ):
        while start and not above[start - 1].strip():
            start -= 1
    while start and not line_parts(line)[1] and (_is_only_warning(line) or not _is_row_or_field(line)):
        line = above[start - 1]
        if not line_parts(line)[2].strip() or HEADING.match(line):
            break
        start -= 1
    return start if "".join(above[start:]).strip() else len(above)


def _warned_end(lines: list[str], start: int) -> int:
    _, bullet, words = line_parts(lines[start])
    if bullet:
        return item_end(lines, start)
    if warns_of_the_rest(words):
        return section_end(lines, start, 0)
    ends_paragraph = start and words.rstrip(" *_").endswith((".", "!")) and re.match(r"[^#\s]", lines[start - 1])
    if _is_only_warning(words) and not ends_paragraph:
        return section_end(lines, start, BOLD_LEVEL - 1)
    is_label = any(re.match(r"[*_ ]*:", words[found.end() :]) for found in _WARNING.finditer(words))
    if words.startswith("|") or (_is_row_or_field(words) and not is_label):
        return start + 1
    return labelled_end(lines, start, is_alone=words.rstrip(" *_").endswith(":"))


def _is_row_or_field(line: str) -> bool:
    return bool(re.match(r"[ \t>]*(\||[*_]*\w+( \w+)?[*_]*:+[*_]* +\S)", line))
