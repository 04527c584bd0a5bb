"""`%%comments%%` and `<!-- comments -->` stay in the log, and are taken out before anything is made of an entry.

So is a `[!secret]` callout, in every log but the secret one.
"""

import re
from collections.abc import Callable

from journal.log.document import Fields, Raw

# A `%%` by itself in backticks only names the mark. If it counted, the next comment would be turned inside out.
_MARK = r"%%(?!(?<=`%%)(?<![^\s(]`%%)`)"
# One that is never closed runs to the end, as it does in Obsidian and in HTML. But 50%% is a slip, and no comment.
COMMENT = rf"(?s) ?(?:{_MARK}.*?{_MARK}|<!--.*?(?:-->|\Z)|(?<!\d){_MARK}.*)"
# Stands for a comment while callouts are looked for: a blank line in its place would end one.
GAP = "\0"


class AllComment(str):
    """Stands for a value that was nothing but a comment, so that a field which needs a value still has one."""


def may_hold_comment(text: str) -> bool:
    return "%%" in text or "<!--" in text


def without_comments(text: str) -> str:
    if not may_hold_comment(text):
        return text
    # The reader marks some values by their type, which must last.
    return type(text)(re.sub(COMMENT, "", text).strip()) or AllComment("…")


def may_hold_private(text: str) -> bool:
    return may_hold_comment(text) or "[!" in text


def public_part(text: str) -> str:
    """Without its comments and its secret callouts."""
    if "[!" not in text:
        return without_comments(text)
    from journal.log.callouts import without_secret_callouts

    marked = re.sub(COMMENT, GAP, text)
    if (kept := without_secret_callouts(marked)) == marked:
        return without_comments(text)
    return type(text)(kept.replace(GAP, "").strip()) or AllComment("…")


def has_secret_callout(text: str) -> bool:
    return "[!" in text and public_part(text) != without_comments(text)


def split_comments(text: str, gap: str = "") -> tuple[str, list[str]]:
    """The text with `gap` for each of its comments, and what they say."""
    comments = re.findall(COMMENT, text) if may_hold_comment(text) else []
    return re.sub(COMMENT, gap, text) if comments else text, [words_of(comment) for comment in comments]


def words_of(comment: str) -> str:
    return re.sub(r"%%|<!--|-->", "", comment).strip()


def closed_comments(text: str) -> list[str]:
    """Each as it was typed, and closed if it ran to the end, so that other words can follow it."""
    comments = []
    for comment in map(str.strip, re.findall(COMMENT, text)):
        start, end = ("%%", "%%") if comment.startswith("%%") else ("<!--", "-->")
        comments.append(comment if comment.removeprefix(start).endswith(end) else f"{comment} {end}")
    return comments


def blanked(text: str) -> str:
    """A whole file without its comments, and with every other line where it was."""
    return re.sub(COMMENT, lambda comment: "\n" * comment[0].count("\n"), text)


def uncommented(fields: Fields, clean: Callable[[str], str] = without_comments) -> Fields:
    kept = Fields(fields.line)
    kept.lines = fields.lines
    kept.update((name, _uncommented(value, clean)) for name, value in fields.items())
    return kept


def _uncommented(value: Raw, clean: Callable[[str], str]) -> Raw:
    if isinstance(value, Fields):
        return uncommented(value, clean)
    return clean(value) if isinstance(value, str) else [_uncommented(item, clean) for item in value]
