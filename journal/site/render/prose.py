"""The table's own words, as HTML and as plain text."""

import re
from collections.abc import Callable

from markupsafe import Markup, escape

from journal.site.addresses import heading_anchor, text_mark
from journal.site.render.pictures import Picture

# One line that cannot open a block needs only the inline parser, and none at all if nothing in it is markup.
_ONE_PARAGRAPH = re.compile(r"""(?:[^\W\d_]|["“‘'(]|\[\[)[^\n\r]*""")
# Writing that runs from right to left counts as markup.
_MARKUP = re.compile(r"[*_\[`\\<&~=^\u0590-\u08ff\ufb1d-\ufefc]|://|www\.")
_NEEDS_BLOCK = re.compile(r"[\u0590-\u08ff\ufb1d-\ufefc]|\^\[")
# What is struck out goes with its tags, and so do the numbers and arrows of footnotes.
_TAG = re.compile(r'<(?:s>.*?</s|sup .*?</sup|a [^>]*"footnote-backref">.*?</a|[^>]*)>', re.DOTALL)
_ENTITIES = (("&lt;", "<"), ("&gt;", ">"), ("&quot;", '"'), ("&#34;", '"'), ("&#39;", "'"), ("&amp;", "&"))


def to_html(
    text: str,
    link: Callable[[str], str],
    picture: Callable[[str], Picture | None] = lambda reference: None,
    is_secret: Callable[[str], bool] = lambda name: False,
    joins_lines: Callable[[], bool] = lambda: False,
) -> Markup:
    """`link` gives the address for a name, or "" to leave it as plain text."""
    text = text.rstrip()
    is_paragraph = _ONE_PARAGRAPH.fullmatch(text)
    if not text or (is_paragraph and not _MARKUP.search(text)):
        return Markup(text and f"<p>{escape(text)}</p>")
    from journal.site.render.markdown import parser

    env: dict[str, object] = {"link": link, "picture": picture, "is_secret": is_secret, "joins_lines": joins_lines}
    if is_paragraph and not _NEEDS_BLOCK.search(text):
        return Markup(f"<p>{parser(text).renderInline(text, env)}</p>")
    return Markup(parser(text).render(text, env | {"docId": text_mark(text)}))


def to_plain(html: str) -> str:
    text = _TAG.sub("", str(html))
    if "&" in text:
        for entity, character in _ENTITIES:
            text = text.replace(entity, character)
    return " ".join(text.split()) if "\n" in text or "<s>" in html else text


def plain_of_markdown(text: str) -> str:
    return to_plain(to_html(text, lambda name: ""))


def without_headings(html: str) -> str:
    """Notes made from a template have many, often with nothing under them."""
    return re.sub(r"(?s)<h4\b.*?</h4>", "", str(html)).strip() if "<h4" in html else str(html)


def with_anchors(html: str) -> tuple[Markup, set[str]]:
    """With an id on each heading that does not repeat an earlier one, and those ids."""
    ids: set[str] = set()

    def anchored(heading: re.Match[str]) -> str:
        if (anchor := heading_anchor(to_plain(heading[0]))) in ids:
            return heading[0]
        ids.add(anchor)
        return f'<h4 id="{anchor}"{heading[1]}'

    return Markup(re.sub(r"(?s)<h4\b(.*?</h4>)", anchored, str(html))), ids


def excerpt(text: str, most: int, around: str = "") -> str:
    """At most about so many characters, cut between words, and showing `around` if that occurs."""
    if len(text) <= most:
        return text
    start = max(text.find(around) - most // 3, 0) if text.find(around) > most // 2 else 0
    piece = text[start : start + most]
    if start:
        piece = "…" + (piece.partition(" ")[2] if " " in piece[: most // 3] else piece)
    if start + most < len(text):
        piece = (piece.rpartition(" ")[0] if " " in piece[most // 2 :] else piece).rstrip(",;:.") + "…"
    return piece
