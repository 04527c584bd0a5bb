"""Tables from Markdown: its tables and its lists, each named by the heading or the short line above it."""

import re
from functools import cache
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct

from journal.campaign.tables.grids import from_grid
from journal.campaign.tables.table import RANGE, Row, Table, titled
from journal.log.front_matter import without_front_matter

_NUMBERED = re.compile(rf"(?P<range>{RANGE})(?:(?P<mark>[.:)](?!\d)| ?[|=]| [-–—](?= ))| ) *(?P<text>.+)", re.I)
_LONGEST_TITLE = 60


class _Line(Struct):
    number: int
    text: str
    marker: str = ""  # an ordered list's own number
    is_item: bool = False


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("js-default", {"maxNesting": 20})


def _plain(node: SyntaxTreeNode) -> str:
    """A link to another note, and the `dice:` of Obsidian's dice roller, become [[links]] and {dice}."""
    if node.type == "code_inline" and (roll := re.fullmatch(r"dice: *(?:\[\[)?([^\]^]+?)#?(\^.*|\]\])?", node.content)):
        return f"{{{roll[1]}}}"
    if node.type in ("text", "code_inline"):
        return re.sub(r"<br ?/?>", " ", node.content)
    if node.type.endswith("break"):
        return "\n"
    text = ("" if node.is_nested or node.type == "inline" else " ").join(map(_plain, node.children))
    target = unquote(str(node.attrs["href"])) if node.type == "link" else ""
    if re.match(r"#|[^:]*\.(md|csv|txt)(#|$)", target):
        return f"[[{target}|{text}]]"
    return "" if node.type == "image" else text


def _lines(block: SyntaxTreeNode) -> list[_Line]:
    inlines = (node for node in block.walk() if node.type == "inline")
    return [
        _Line(number, " ".join(text.split()))
        for inline in inlines
        for number, text in enumerate(_plain(inline).split("\n"), (inline.map or (0,))[0] + 1)
        if text.strip()
    ]


def _items(block: SyntaxTreeNode) -> list[_Line]:
    """Markdown takes `2-3. Rain` for more of the item above, but it is a row."""
    found: list[_Line] = []
    is_lazy = len(block.children) > 1 and len({item.info for item in block.children}) == 1
    for item in block.children:
        own = len(_lines(item.children[0])) if item.children else 0
        for at, line in enumerate(_lines(item)):
            if at == 0:
                found.append(_Line(line.number, line.text, "" if is_lazy else item.info, True))
            elif item.info and at < own and (row := _NUMBERED.fullmatch(line.text)) and row["mark"]:
                found.append(line)
            else:
                found[-1].text += f"{' ' if at < own else '; '}{line.text}"
    return found


def _rows(lines: list[_Line]) -> list[Row]:
    """In a list such as “2 wolves, 10 rats”, the numbers are part of the words."""
    if any(line.marker for line in lines):
        found = [None if line.marker else _NUMBERED.fullmatch(line.text) for line in lines]
    else:
        found = [_NUMBERED.fullmatch(line.text) for line in lines]
        starts = [int(re.findall(r"\d+", row["range"])[0]) for row in found if row]
        counts_up = len(starts) == len(lines) and starts[:-1] == sorted(set(starts[:-1]))
        has_spans = sum(not row["range"].isdecimal() for row in found if row) > 1
        is_marked = sum(bool(row and row["mark"]) for row in found) * 2 > len(lines)
        if not (is_marked or (counts_up and (has_spans or starts[:2] in ([1, 2], [2, 3], [11, 12]) or starts[0] == 1))):
            found = [None] * len(lines)
    return [
        Row(row["range"], row["text"], line.number) if row else Row(line.marker, line.text, line.number)
        for line, row in zip(lines, found, strict=True)
    ]


class _Reader:
    def __init__(self, file: str, stem: str) -> None:
        self.file = file
        self.tables: list[Table] = []
        self.headings = {0: stem}
        self.section: list[tuple[str, str, list[Row]]] = []  # each table's caption, dice and rows
        self.prose: list[_Line] = []
        self.caption = ""
        self.run: list[_Line] = []

    def read(self, block: SyntaxTreeNode) -> None:
        if block.type == "heading":
            self.close_section()
            level = int(block.tag[1])
            self.headings = {at: text for at, text in self.headings.items() if at < level}
            self.headings[level] = " ".join(line.text for line in _lines(block))
        elif block.type == "table":
            self.close_list()
            (_, header), *body = [
                ((row.map or (0,))[0] + 1, [" ".join(_plain(cell).split()) for cell in row.children])
                for row in block.walk()
                if row.type == "tr"
            ]
            self.add(*from_grid(header, body))
        elif block.type.endswith("_list"):
            self.run += _items(block)
        elif block.type == "blockquote":
            for inner in block.children:
                self.read(inner)
        elif block.type == "paragraph":
            self.read_paragraph(_lines(block))

    def read_paragraph(self, lines: list[_Line]) -> None:
        self.prose += lines
        for line in lines:
            if _NUMBERED.fullmatch(line.text):
                self.run.append(line)
            else:
                self.close_list()
                self.caption = line.text

    def add(self, dice: str, rows: list[Row]) -> None:
        if rows:
            self.section.append((self.caption, dice, rows))
        self.caption = ""

    def close_list(self) -> None:
        rows = _rows(self.run) if self.run else []
        if any(line.is_item for line in self.run) or (rows[1:] and rows[0].range):
            self.add("", rows)
        self.run = []

    def close_section(self) -> None:
        self.close_list()
        *outer, heading = self.headings.values()
        name, heading_dice = titled(heading)
        name = name or next((title for text in reversed(outer) if (title := titled(text)[0])), heading)
        is_bare_list = len(self.prose) > 1 and not self.section
        if is_bare_list and self.prose[-1].number - self.prose[0].number < 2 * len(self.prose):
            self.add("", _rows(self.prose))
            self.section = [("", "", self.section[0][2])]
        for count, (caption, dice, rows) in enumerate(self.section, 1):
            title, caption_dice = titled(caption)
            if len(caption) > _LONGEST_TITLE or caption.endswith("."):
                title, caption_dice = "", caption_dice if "roll" in caption.lower() else ""
            own = name
            if len(self.section) > 1:
                own = title or (name if count == 1 else f"{name} {count}")
            elif not outer and not caption.lower().startswith("roll"):
                own = title or name
            headings = [titled(text)[0] for text in [*outer[1:], *[heading] * (own != name and bool(outer))]]
            self.tables.append(
                Table(own, self.file, rows[0].line, rows, dice or caption_dice or heading_dice, headings)
            )
        self.section, self.prose, self.caption = [], [], ""


def read_markdown(text: str, file: str, stem: str) -> list[Table]:
    text = without_front_matter(text.replace("\r\n", "\n"))
    reader = _Reader(file, stem)
    for block in SyntaxTreeNode(_parser().parse(text)).children:
        reader.read(block)
    reader.close_section()
    return reader.tables
