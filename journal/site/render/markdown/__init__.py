"""The one Markdown parser. It reads what Obsidian does, but for HTML."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.common.normalize_url import normalizeLink, normalizeLinkText
from mdit_py_plugins.footnote import footnote_plugin

from journal.site.render.markdown.blocks import blocks_plugin
from journal.site.render.markdown.html import html_plugin
from journal.site.render.markdown.links import links_plugin
from journal.site.render.markdown.marks import marks_plugin

_ALLOWED = re.compile(r"https?://|mailto:|xmpp:|(?![/\\]{2})[^:/?#]*([/?#]|$)", re.IGNORECASE)

# Each fills a shared table when it is first used, which another of the server's threads could find half full.
normalizeLink("a")
normalizeLinkText("a")


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_ALLOWED.match(url.strip()))


def parser(text: str = "") -> MarkdownIt:
    """For this text. To render, its `env` needs what `to_html` gives it."""
    # The rule for bare addresses stops at every w, so only a text that may hold one pays for it.
    return _parser("://" in text or "www." in text, "\t" * 4 in text or " " * 8 in text)


@cache
def _parser(finds_addresses: bool, is_indented: bool) -> MarkdownIt:
    # The time taken by a run of open brackets grows with the nesting allowed. But each level of a list takes two.
    markdown = _Parser("js-default", {"maxNesting": 80 if is_indented else 20, "tasklists": True})
    # The preset's options turn these off, but each would still be called.
    markdown.disable(["linkify", "replacements", "smartquotes", "html_inline", "html_block"])
    for plugin in (footnote_plugin, links_plugin, marks_plugin, blocks_plugin, html_plugin):
        markdown.use(plugin)
    if finds_addresses:
        from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

        markdown.use(gfm_autolink_plugin)
    # Its lists of rules are filled in the same way, so that is done before it is shared.
    markdown.parse("a")
    return markdown
