"""One note: its front matter, its tags, and its text."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import PurePosixPath

from msgspec import Struct

from journal.importing.folder import Folder
from journal.log.document import Cut, Document, Fields, Raw, field_name
from journal.log.front_matter import FRONT_MATTER
from journal.log.problems import Refused
from journal.log.properties import TAG, TAG_LINE

YES, NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0", "")
_PROPERTY_START = re.compile(r"(?m)^(?=[^\s#\]}-])")
_REFERENCE = re.compile(r'(?m)^\[([^\[\]\n^]+)\]: +(\S*[./]\S+)(?: +".*")? *$')
_STATS = ("stats", "abilities", "ability_scores", "attributes")


class Note(Struct, eq=False):
    file: str  # as `Folder` lists it
    path: PurePosixPath  # from the top of the notes
    properties: dict[str, list[str]]  # by `field_name`
    text: str
    # `privacy.py` fills these in, and takes the secrets out of the two above.
    private: str = ""  # why it is, if it is
    secrets: str = ""
    # Where links to it lead: a subject's name, or "Session 3".
    name: str = ""

    @property
    def stem(self) -> str:
        """A folder's own note goes by the folder's name."""
        is_index = self.path.stem.lower() in ("index", "_index", "readme")
        return (is_index and self.path.parent.name) or self.path.stem

    @property
    def spelt_stem(self) -> str:
        """The top heading of a note such as `eldon-highhill.md`, where that is the same name as people write it."""
        heading = re.match(r"\s*# +(.*)", self.text) if self.stem.islower() else None
        is_same = heading and re.sub(r"[\W_]", "", heading[1].lower()) == re.sub(r"[\W_]", "", self.stem)
        return heading[1].strip(" *_") if heading and is_same else ""

    @property
    def folders(self) -> tuple[str, ...]:
        return self.path.parts[:-1]

    def all(self, *names: str) -> list[str]:
        return [value for name in names for value in self.properties.get(name, ()) if value]

    def first(self, *names: str) -> str:
        return next(iter(self.all(*names)), "")

    @property
    def tags(self) -> list[str]:
        words = " ".join(TAG_LINE.findall(self.text))
        listed = (tag for value in self.all("tags", "tag") for tag in re.split(r"[,;]|\s#", value))
        tags = (tag.strip("# \"'[]") for tag in (*listed, *re.findall(TAG, words)))
        return list(dict.fromkeys(filter(None, tags)))


def read_notes(folder: Folder) -> Iterator[Note]:
    for file in folder.notes:
        if (text := folder.text(file)) is None:
            continue
        properties: dict[str, list[str]] = {}
        if found := FRONT_MATTER.match(text):
            for name, values in _properties(found[1], partial(folder.remark, file)):
                properties.setdefault(field_name(name), []).extend(values)
            # A note may also open with a rule, and have another further down.
            text = text[found.end() :] if properties or not found[1].strip() else text
        if "excalidraw_plugin" in properties:
            folder.skipped[file] = "an Excalidraw drawing"
        else:
            yield Note(file, PurePosixPath(file.removeprefix(folder.home)), properties, _with_inline_links(text))


def _with_inline_links(text: str) -> str:
    """`[words][label]` as `[words](address)`, since a note is cut into parts, and its addresses have to be mended."""
    for found in _REFERENCE.finditer(text) if "]:" in text else ():
        label = re.escape(found[1])
        use = rf"(?i)(?<!\[)\[(?:([^\[\]\n]+)\]\[{label}|({label})(?:\]\[)?)\](?![(\[\]:])"
        address = found[2].replace("\\", "/")
        linked, uses = re.subn(use, rf"[\1\2]({address})", text.replace(found[0], ""))
        text = linked if uses else text
    return text


def _properties(front_matter: str, remark: Callable[[str], None]) -> Iterator[tuple[str, list[str]]]:
    """Each is read alone, so that a slip in one cannot hide a `publish: false` in another."""
    for part in _PROPERTY_START.split(front_matter):
        typed = re.match(r"(?s)([^:\n]{1,60}):(.*)", part)
        try:
            roots = Document("", re.sub(r"(?m)([:-] +)(!?\[\[[^\"\n]*\]\]) *$", r'\1"\2"', part).encode()).roots
        except Refused:
            roots = []
        if roots and isinstance(roots[0], dict):
            for name, value in _with_stats(roots[0]):
                if any(isinstance(one, dict) and one for one in (value if isinstance(value, list) else [value])):
                    remark(f"the property {name} has properties inside it, which are left out")
                # `tags: #secret` is a comment to YAML.
                is_cut = typed and name in ("tag", "tags") and "#" in part and (isinstance(value, Cut) or not value)
                yield name, typed[2].split() if typed and is_cut else list(_texts(value))
        elif typed:
            yield typed[1], [line.strip(" \t-") for line in typed[2].strip().splitlines()]


def _with_stats(properties: Fields) -> Iterator[tuple[str, Raw]]:
    """Those inside `stats` count as the note's own."""
    for name, value in properties.items():
        yield from value.items() if isinstance(value, dict) and field_name(name) in _STATS else [(name, value)]


def _texts(value: Raw) -> Iterator[str]:
    """Nested settings belong to some plugin."""
    if isinstance(value, str):
        yield "" if value in ("null", "~") else value.strip()
    elif isinstance(value, list):
        yield from (text for item in value for text in _texts(item))
