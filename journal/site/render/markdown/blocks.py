"""Rules for front matter, callouts, and writing that runs from right to left."""

import re
from unicodedata import bidirectional

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from journal.log.front_matter import without_front_matter

# Words between two rules are not front matter unless they start with a property's name.
_PROPERTY = r"[a-z_][\w-]*:\s"
_CALLOUT = re.compile(r"\[!(?P<kind>[\w-]+)[^\]\n]*\](?P<fold>[+-]?) *(?P<title>.*)\n?")
# Obsidian's themes use these for layout, and hide their names.
_FRAMES = ("infobox", "multi-column", "blank-container", "blank", "column")
_TONES = {
    **dict.fromkeys(("tip", "hint", "important", "success", "check", "done"), "good"),
    **dict.fromkeys(("question", "help", "faq", "warning", "caution", "attention"), "mixed"),
    **dict.fromkeys(("failure", "fail", "missing", "danger", "error", "bug"), "bad"),
}


def blocks_plugin(markdown: MarkdownIt) -> None:
    markdown.core.ruler.after("normalize", "front_matter", _front_matter)
    markdown.core.ruler.before("inline", "callouts", _callouts)
    markdown.core.ruler.push("direction", _direction)


def _front_matter(state: StateCore) -> None:
    state.src = without_front_matter(state.src, _PROPERTY)


def _callouts(state: StateCore) -> None:
    """A callout is a quotation whose `meta` has its `kind` and `fold`, and whose first block is its title."""
    if "[!" not in state.src:
        return
    tokens, quotes = list[Token](), list[Token]()
    for token in state.tokens:
        tokens.append(token)
        if token.type == "blockquote_open":
            quotes.append(token)
        elif token.type == "blockquote_close":
            token.tag = quotes.pop().tag
        elif token.type == "paragraph_close" and quotes and tokens[-4] is quotes[-1]:
            tokens[-3:] = _with_title(*tokens[-4:])
    state.tokens = tokens


def _with_title(quote: Token, opening: Token, words: Token, closing: Token) -> list[Token]:
    found = _CALLOUT.match(words.content)
    if not found:
        return [opening, words, closing]
    kind, fold = found["kind"].lower(), found["fold"]
    quote.tag, quote.meta = "details" if fold else "div", {"kind": kind, "fold": fold}
    quote.attrSet("class", f"callout is-{_TONES.get(kind, 'plain')}")
    if fold == "+":
        quote.attrSet("open", "")
    tag = "summary" if fold else "p"
    title = [
        Token("title_open", tag, 1, attrs={"class": "callout-title"}, block=True),
        Token("inline", "", 0, content=found["title"].strip() or kind.capitalize(), children=[], map=words.map),
        Token("title_close", tag, -1, block=True),
    ]
    if kind in _FRAMES and not (fold or found["title"].strip()):
        title = []
    words.content = words.content[found.end() :]
    return [*title, opening, words, closing] if words.content else title


def _direction(state: StateCore) -> None:
    """A block runs the way that its first letter does."""
    if state.src.isascii():
        return
    opened, is_mixed = list[Token](), False
    for token in state.tokens:
        if token.nesting > 0:
            opened.append(token)
        elif token.type == "inline":
            first = next((way for way in map(bidirectional, token.content) if way in ("L", "R", "AL")), "")
            is_mixed = is_mixed or first in ("R", "AL")
            for block in opened if is_mixed and first else ():
                block.attrSet("dir", "ltr" if first == "L" else "rtl")
            opened = []
