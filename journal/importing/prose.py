"""A note's Markdown, without what only Obsidian's plugins can show, and cut into scenes."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from html import unescape

from markdown_it.token import Token

from journal.importing.dates import is_date_line
from journal.importing.notes import Note
from journal.log.callouts import plain_words
from journal.log.fields import MAX_TEXT
from journal.log.properties import TAG_LINE
from journal.site.render.markdown import parser

_PLUGIN = re.compile(
    r"dataview\w*|datacore\w*|query|base|tasks|leaflet|button|meta-bind.*|iron-vault-.*|table-of-contents"
)
_INLINE_QUERY = re.compile(r"`(?:= |=[a-z\[(]|\$=|INPUT\[|VIEW\[|BUTTON\[)[^`\n]*`|<%.*?%>")
_SCRIPT = re.compile(r"(?ims)^<(script|style)\b[^<>]*>.{0,20000}?</\1>")
_TAGS = (
    "a|b|big|center|details|div|em|figcaption|figure|font|i|iframe|mark|p|section|small|span|strong|sub|summary|sup|u"
)
_DEFINITION = re.compile(r"(?m)^(\[\^[^\[\]\n]+\]):[ \t].*(?:\n+(?: {2,}|\t)\S.*)*")
_FOOTNOTE = re.compile(r"(?m)^\[\^([^\[\]\s]+)\](:)|\[\^([^\[\]\s]+)\]")


def _blocks(text: str) -> list[Token]:
    tokens: list[Token] = []
    parser().block.parse(text, parser(), {}, tokens)
    return tokens


def with_code(text: str, code: Callable[[str, str, str], str], prose: Callable[[str], str]) -> str:
    """Each fenced block goes through `code`, as its language, its content and its whole; the rest through `prose`."""
    if "```" not in text and "~~~" not in text:
        return prose(text)
    lines, parts, done = text.split("\n"), [], 0
    for token in _blocks(text):
        if token.type == "fence" and token.map:
            start, end = token.map
            parts += [prose("\n".join(lines[done:start]))] * (start > done)
            parts.append(code(token.info.strip().lower(), token.content, "\n".join(lines[start:end])))
            done = end
    return "\n".join([*parts, prose("\n".join(lines[done:]))])


def readable(text: str, note: Note, rewrite: Callable[[str], str], remark: Callable[[str], None]) -> str:
    """`rewrite` mends the links."""

    def code(language: str, content: str, whole: str) -> str:
        if language.startswith("ad-"):
            body = re.sub(r"\A(?:(?:title|collapse|icon|color):.*\n)*", "", content)
            title = re.search(r"(?m)^title:(.*)", content.removesuffix(body))
            quoted = readable(body, note, rewrite, remark).replace("\n", "\n> ")
            return f"> [!{language[3:]}]{prose(title[1]) if title else ''}\n> {quoted}"
        if not _PLUGIN.fullmatch(language):
            return whole
        if content.strip():
            remark(f"a {language} block is left out")
        return ""

    def own_value(query: re.Match[str]) -> str:
        return note.stem if query[1] == "file.name" else ", ".join(note.all(query[1].lower().replace("-", "_")))

    def paired(mark: re.Match[str]) -> str:
        """A footnote that nothing here refers to would not be shown. Its other half may be in a secret."""
        if mark[2]:
            return mark[0] if text.count(f"[^{mark[1]}]") > 1 else f"({mark[1]})"
        return "" if mark[3].isdecimal() and f"{mark[0]}:" not in text else mark[0]

    def prose(words: str) -> str:
        words = re.sub(r"`= *this\.(file\.name|[\w-]+) *`", own_value, words)
        words, queries = _INLINE_QUERY.subn("", words)
        if queries:
            remark("an inline query is left out")
        words, scripts = _SCRIPT.subn("", words)
        if scripts:
            remark("a script or a style is left out")
        words = re.sub(r"(?m)^([ \t>*-]*\w[\w -]{0,40}\**):(:\**[ \t])", r"\1\2", TAG_LINE.sub("", words))
        # Under a table's head, Obsidian does not take this for a bullet.
        words = re.sub(r"(?m)^-(?=(?: *\| *:?-+:?)+ *$)", "---", words)
        words = _FOOTNOTE.sub(paired, words)
        words = rewrite(_without_html(words) if "<" in words else words)
        # An embed, and the same picture again as HTML for a site generator.
        words = re.sub(r"(!\[[^\]\n]*\](\(images/\w+\.\w+\)))\s*!\[\]\2", r"\1", words)
        return re.sub(r"(?m)^[ \t]*[-*+][ \t]*$\n?", "", words)

    return re.sub(r"\n{3,}", "\n\n", with_code(text, code, prose)).strip("\n").rstrip()


def _without_html(text: str) -> str:
    """The site shows HTML as text."""
    text = re.sub(
        r"""(?i)<img\b[^<>]*?\bsrc=["']([^"'<>]+)["'][^<>]*>""", lambda tag: f"![](<{unescape(tag[1])}>)", text
    )
    text = re.sub(r"""(?i)<a\b[^<>]*?\bhref=["']([^"'<>]+)["'][^<>]*>([^<>]*)</a>""", r"[\2](<\1>)", text)
    text = re.sub(r"""(?i)<iframe\b[^<>]*?\bsrc=["'](https?://[^"'<>]+)["'][^<>]*>""", r"<\1>", text)
    text = re.sub(
        r"(?im)^.*<br ?/?>.*$", lambda line: re.sub(r"(?i)<br ?/?>", " " if "|" in line[0][:2] else "\n", line[0]), text
    )
    return re.sub(rf"(?i)(?<!\]\()</?(?:{_TAGS})(?:\s[^<>]*=[^<>]*)?/?>", "", text)


def own_empty_headings(notes: Sequence[Note]) -> dict[Note, set[str]]:
    """Those with nothing under them that no other note has. They come from no template, and so may say something."""
    headings = {note: set(re.findall(r"(?m)^#{1,6} .*", note.text)) for note in notes}
    uses = Counter(plain_words(line) for own in headings.values() for line in own)
    return {
        note: {
            line for line in own - set(without_empty_sections(note.text).split("\n")) if uses[plain_words(line)] == 1
        }
        for note, own in headings.items()
    }


def without_empty_sections(text: str, but: Container[str] = ()) -> str:
    """A template leaves many headings with nothing under them."""
    kept: list[str] = []
    level = 0  # of the heading that follows directly; 7 for text
    for line in reversed(text.split("\n")):
        marks = re.match(r"(#{1,6}) [^:\[]*:?$", line)
        if not marks or len(marks[1]) < level or line in but:
            kept.append(line)
            level = len(marks[1]) if marks else 7 if line.strip() else level
    return "\n".join(reversed(kept)).strip("\n") if "```" not in text else text


def scenes(text: str) -> Iterator[tuple[str, str]]:
    """Each one's title and text. The highest headings open them, and where there is only one, so do the next."""
    notes = {found[1]: found[0] for found in _DEFINITION.finditer(text)}
    bare = _DEFINITION.sub("", text)
    notes = {mark: whole for mark, whole in notes.items() if mark in bare}
    text = _DEFINITION.sub(lambda found: "" if found[1] in notes else found[0], text)
    tokens, lines = _blocks(text) if "#" in text or "\n==" in text else [], text.split("\n")
    headings = [
        (token.tag, token.map, tokens[index + 1].content)
        for index, token in enumerate(tokens)
        if token.type == "heading_open" and not token.level and token.map and token.markup != "-"
        if not is_date_line(tokens[index + 1].content)
    ]
    levels = sorted(tag for tag, _, _ in headings)
    title, done = "", 0
    for tag, (start, end), words in [*headings, ("", [len(lines)] * 2, "")]:
        if not tag or (tag <= levels[:2][-1] and 0 < len(words) < 300):
            section = "\n".join(lines[done:start]).strip("\n")
            # A footnote stands under the scene that refers to it.
            yield title, "\n\n".join([section, *(whole for mark, whole in notes.items() if mark in section)])
            title, done = re.sub(r"\*+|==|~~", "", words).strip(), end


def in_pieces(text: str) -> Iterator[str]:
    """None is too long for one entry, and none is blank."""
    while text.strip():
        cuts = (text.rfind(gap, MAX_TEXT // 2, MAX_TEXT) for gap in ("\n\n", "\n", " "))
        cut = len(text) if len(text) <= MAX_TEXT else next((cut for cut in cuts if cut > 0), MAX_TEXT)
        yield text[:cut].strip("\n").rstrip()
        text = text[cut:]
