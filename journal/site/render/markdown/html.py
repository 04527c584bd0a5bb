"""How tokens become HTML. `env` has the `link`, `picture`, `is_secret` and `joins_lines` that `to_html` takes."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from journal.site.addresses import heading_anchor, name_link
from journal.story.names import FILE, link_readings, linked_heading

_WEB = re.compile(r"https?://", re.IGNORECASE)
_WIDTH = re.compile(r"(?:^|\|) *([1-9]\d{0,3})(?:x\d+)? *$")


def html_plugin(markdown: MarkdownIt) -> None:
    rules = {
        "wikilink": _wikilink,
        "link_open": _link,
        "image": _image,
        "softbreak": _line_break,
        "list_item_open": _list_item,
        **dict.fromkeys(("heading_open", "heading_close"), _heading),
        **dict.fromkeys(("table_open", "table_close"), _table),
    }
    for name, rule in rules.items():
        markdown.add_render_rule(name, rule)


def local_path(address: str) -> str:
    """The picture, PDF or note that a link's address names, or "" if it names anything else."""
    path = unquote(address)
    is_local = ":" not in address.partition("#")[0]
    return path if is_local and (FILE.search(path) or path.partition("#")[0].endswith(".md")) else ""


def _follow(target: str, env: Any) -> tuple[str, str]:
    """The reading of a link that leads somewhere, and its address."""
    name, href = next(((name, href) for name in link_readings(target) if (href := env["link"](name))), ("", ""))
    if href.startswith("about-") and "#" not in name and (heading := linked_heading(target)):
        return name, f"{href}#{heading_anchor(heading)}"
    return name, href


def _wikilink(_: RendererHTML, tokens: Sequence[Token], index: int, __: Any, env: Any) -> str:
    token = tokens[index]
    name, href = ("", "") if token.meta["nested"] else _follow(token.meta["name"], env)
    # A name may itself hold a slash or a hash.
    is_whole = name == token.meta["name"] and href.startswith("about-") and not token.meta["label"]
    return name_link(name if is_whole else token.content, href, href.startswith("about-") and env["is_secret"](name))


def _link(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    path = local_path(str(tokens[index].attrs["href"]))
    if not path:
        return renderer.renderToken(tokens, index, options, env)
    href = (file.src if (file := env["picture"](path)) else "") if FILE.search(path) else _follow(path, env)[1]
    return f'<a href="{escapeHtml(href)}">' if href else "<a>"


def _image(_: RendererHTML, tokens: Sequence[Token], index: int, __: Any, env: Any) -> str:
    """A picture on another host becomes a link, since the site requests nothing from elsewhere."""
    source, asked = str(tokens[index].attrs["src"]), _WIDTH.search(tokens[index].content)
    words = escapeHtml(_WIDTH.sub("", tokens[index].content))
    if _WEB.match(source):
        return f'<a href="{escapeHtml(source)}">{words or escapeHtml(source)}</a>'
    picture = env["picture"](unquote(source))
    if picture is None:
        return words
    if not picture.width:
        return f'<a href="{escapeHtml(picture.src)}">{words or "Open the PDF"}</a>'
    width = int(asked[1]) if asked else picture.width
    size = f'width="{width}" height="{round(picture.height * width / picture.width)}"'
    return f'<img src="{escapeHtml(picture.src)}" alt="{words}" {size} loading="lazy">'


def _line_break(_: RendererHTML, __: Sequence[Token], ___: int, ____: Any, env: Any) -> str:
    return "\n" if env["joins_lines"]() else "<br>\n"


def _list_item(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    tag, is_done = renderer.renderToken(tokens, index, options, env), tokens[index].meta.get("checked")
    if is_done is None:
        return tag
    state = 'checked aria-label="Done"' if is_done else 'aria-label="To do"'
    return f'{tag}<input type="checkbox" disabled {state}>'


def _heading(renderer: RendererHTML, tokens: Sequence[Token], index: int, _: Any, __: Any) -> str:
    """The page's own headings keep the levels above."""
    return f"<h4{renderer.renderAttrs(tokens[index])}>" if tokens[index].nesting > 0 else "</h4>\n"


def _table(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    tag = renderer.renderToken(tokens, index, options, env)
    return f'<div class="scrolling" tabindex="0">{tag}' if tokens[index].nesting > 0 else f"{tag}</div>\n"
