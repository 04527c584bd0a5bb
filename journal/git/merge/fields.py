"""One set of fields, changed by two people: an entry, or a file of settings. Each field keeps its lines as typed."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from journal.git.merge.entries import Segment, lines_of, reads_as
from journal.log.document import Document, Fields
from journal.log.problems import Fault
from journal.log.writer import dump
from journal.wording import said

# Whose words stand where both sides changed the same thing.
Keep = Literal["", "mine", "theirs"]
CHOOSE = "Run this again with `--keep mine` or `--keep theirs`. The other version stays in git’s history."


class FieldLines:
    """A mapping, and the lines of each of its fields. The lines above the first are filed under ""."""

    def __init__(self, document: Document) -> None:
        self.values = next((root for root in document.roots if isinstance(root, Fields)), Fields())
        lines, starts = lines_of(document), {"": 1} | self.values.lines
        ends = [*self.values.lines.values(), len(lines) + 1]
        spans = zip(starts.items(), ends, strict=False)
        self.lines = {name: "".join(lines[start - 1 : end - 1]) for (name, start), end in spans}

    @classmethod
    def of_entry(cls, segment: Segment | None) -> "FieldLines":
        return cls(Document("", segment.text.replace("-", " ", 1).encode() if segment else b""))


def merge_fields(base: FieldLines, theirs: FieldLines, mine: FieldLines, keep: Keep) -> tuple[str, dict[str, Any]]:
    """The text and the values. Raises Fault if both changed one field and nobody has chosen."""
    text, values = "", {}
    for name in theirs.lines | mine.lines:
        was, their, my = (side.values.get(name) for side in (base, theirs, mine))
        if their == my:
            source = mine if theirs.lines.get(name) == base.lines.get(name) else theirs
        elif was in (their, my):
            source = mine if was == their else theirs
        elif keep:
            source = mine if keep == "mine" else theirs
        else:
            raise Fault(f"Both sides changed `{name}`: theirs is “{said(their)}”, and yours “{said(my)}”.", CHOOSE)
        text += source.lines.get(name, "")
        if name in source.values:
            values[name] = source.values[name]
    return text if reads_as(text, [values]) else dump(values), values


def merge_entry(base: Segment | None, theirs: Segment, mine: Segment, keep: Keep) -> Segment:
    return _listed(
        theirs,
        *merge_fields(FieldLines.of_entry(base), FieldLines.of_entry(theirs), FieldLines.of_entry(mine), keep),
    )


def as_amend(segment: Segment, other: Segment, own_id: str) -> Segment:
    """An amend that gives the other entry this one's fields, and leaves it in its place."""
    own, old = segment.entry.values, other.entry.values
    changes = Fields()
    changes.update({name: own.get(name, "") for name in old | own if own.get(name) != old.get(name)})
    changes.pop("after", None)
    values = {"id": own_id, "type": "amend", "of": other.id, "set": changes}
    return _listed(segment, dump(values, listed=True), values)


def with_ids(segment: Segment, changes: Mapping[tuple[str, ...], str]) -> Segment:
    """An entry with other ids at these places, such as ("of",) or ("set", "after")."""
    typed = FieldLines.of_entry(segment)
    values: dict[str, Any] = dict(typed.values)
    for (name, *inner), new in changes.items():
        old = values[name][inner[0]] if inner else values.get(name)
        values[name] = values[name] | {inner[0]: new} if inner else new
        if old:
            token = re.compile(rf"(?<![\w-]){re.escape(old)}(?![\w:-])")
            typed.lines[name] = token.sub(new.replace("\\", r"\\"), typed.lines[name], count=1)
        else:
            first = typed.lines[next(iter(typed.values))]
            typed.lines[name] = first[: len(first) - len(first.lstrip(" "))] + dump({name: new})
    return _listed(segment, "".join(typed.lines.values()), values)


def _listed(like: Segment, text: str, values: dict[str, Any]) -> Segment:
    text = "-" + text.lstrip("\n")[1:]
    fields = Fields()
    fields.update(values)
    gap = like.text[: like.text.index("-")]
    return Segment(gap + (text if reads_as(text, [[values]]) else dump(values, listed=True)), fields, like.id)
