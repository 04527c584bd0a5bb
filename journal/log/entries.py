"""A log's entries, each with an id, before any correction or conversion."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from copy import copy
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from journal.log.document import Document, Fields, decoded, keyword
from journal.log.problems import Problem, Refused
from journal.wording import clip

# No i, l, o or u: ids are read aloud and typed.
_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"


class Entry(Struct, gc=False):
    id: str
    values: Fields
    type: str = ""

    def __post_init__(self) -> None:
        self.type = keyword(self.word("type"))

    def word(self, field: str) -> str:
        value = self.values.get(field)
        return value.strip() if isinstance(value, str) else ""

    def words(self, field: str) -> list[str]:
        value = self.values.get(field)
        return [one for one in (value if isinstance(value, list) else [value]) if one and isinstance(one, str)]


def spell_id(noise: bytes) -> str:
    return "".join(_ALPHABET[byte % 32] for byte in noise)


def new_id() -> str:
    return spell_id(os.urandom(8))


def is_imported(id_: str) -> bool:
    """Where two machines have imported two versions of a note, a merge makes one an amend, and adds -2 to its id."""
    return re.fullmatch(r"[a-z0-9]{20}im(-2)*", id_) is not None


def whole_id(word: str, ids: Iterable[str]) -> str:
    """Three letters or more of an id will do, if only one starts so."""
    fits = set()
    for one in ids if len(word) >= 3 else ():
        if one == word:
            return word
        if one.startswith(word):
            fits.add(one)
    return fits.pop() if len(fits) == 1 else word


def _is_mended(problem: Problem, by: Entry) -> bool:
    """A warning lapses once its entry is undone, or its field amended."""
    is_replaced = by.type == "retract" or (by.type == "amend" and problem.field in by.values.get("set", ""))
    return is_replaced and problem.kind == "warning" and problem.event == by.word("of")


class Ending(Struct):
    """Where a log's last entry starts, or its top if that entry cannot be read alone."""

    encoding: str
    line: int
    offset: int  # in characters


class Log(Document):
    """One session's file."""

    def __init__(self, name: str, data: bytes, session: int) -> None:
        super().__init__(name, data)
        self.session = session
        self.is_unreadable = False
        self.entries: list[Entry] = []
        self.problems: list[Problem] = []
        self.by_id: dict[str, Entry] = {}
        self._alike: Counter[str] = Counter()
        for root in self.roots:
            if not isinstance(root, list):
                line = root.line if isinstance(root, Fields) else 1
                remedy = "Start each entry with a dash and a space, like `- type: narration`."
                raise Refused(self.problem("A log is a list of entries, and this is not one.", remedy, line))
            for values in root:
                if isinstance(values, Fields):
                    self._add(values)
        for entry in self.entries:
            if isinstance(pins := entry.values.get("pin"), Fields):
                self._follow(pins)

    @classmethod
    def or_problem(cls, name: str, data: bytes, session: int) -> "Log":
        try:
            return cls(name, data, session)
        except Refused as refused:
            log = cls(name, b"", session)
            log.data, log.problems, log.is_unreadable = data, list(refused.problems), True
            return log

    @classmethod
    def abridged(cls, name: str, data: bytes, session: int, ending: Ending) -> "Log":
        """It holds all the bytes and can grow, but has read only its last entry."""
        text = decoded(data, ending.encoding)
        log = cls._from_line(name, ending.line, text[ending.offset :], session)
        log.data, log.text, log.encoding, log._cursor = data, text, ending.encoding, (ending.line, ending.offset)
        return log

    @classmethod
    def _from_line(cls, name: str, line: int, text: str, session: int) -> "Log":
        return cls(name, ("\n" * (line - 1) + text).encode(), session)

    def ending(self) -> Ending:
        line = self.entries[-1].values.line if self.entries else 1
        if self.indent is None or not self.source(line).startswith(" " * self.indent + "- "):
            return Ending(self.encoding, 1, 0)
        return Ending(self.encoding, *self.line_start(line))

    @property
    def is_shared(self) -> bool:
        """Every log but the secret one, whose number is no session's."""
        return self.session >= 0

    def _items(self, since: int = 0) -> list[Fields]:
        items = (item for root in self.roots if isinstance(root, list) for item in root)
        return [item for item in items if isinstance(item, Fields) and item.line >= since]

    def grown(self, addition: str) -> "Log | None":
        """This log and more text, or None unless that reads as the same entries and exactly one more.

        YAML is read left to right, so only the last entry can swallow what follows, and only it is read again.
        """
        data = self.data + addition.encode(self.encoding)
        self.check_size(data)
        ending = self.ending()
        tail = self._from_line(self.name, ending.line, self.text[ending.offset :] + addition, self.session)
        items = tail._items()
        if not items or items[:-1] != self._items(ending.line):
            return None
        new = items[-1]
        longer = copy(self)
        longer.data, longer.text, longer.indent = data, self.text + addition, tail.indent
        longer.roots = [*self.roots, [new]]
        longer.entries, longer.by_id, longer.problems = [*self.entries], {**self.by_id}, [*self.problems]
        longer._alike = self._alike.copy()
        longer._add(new)
        return longer if len(longer.entries) > len(self.entries) else None

    def _add(self, values: Fields) -> None:
        entry = Entry("", values)
        entry.id = entry.word("id") or self._derived_id(values)
        first = self.by_id.setdefault(entry.id, entry)
        if first is entry:
            self.entries.append(entry)
            if self.problems and "of" in values:
                self.problems = [problem for problem in self.problems if not _is_mended(problem, entry)]
            for warning in values.warnings:
                self.problems.append(replace(warning, session=self.session, event=entry.id))
        elif first.values != values:
            fault = f"The id {clip(entry.id)} is on two different events, here and on line {first.values.line}."
            remedy = "Delete this `id` line, or give it another value."
            self.problems.append(self.problem(fault, remedy, values.lines.get("id", values.line)))

    def pins(self, new_id: str, targets: Iterable[str]) -> dict[str, list[str]]:
        """Where each target that has no written id stands: above which entry, and above how many just like itself.

        A derived id counts identical entries from the top, so without this it would pass to one typed higher up.
        """
        pins = {}
        for target in targets:
            entry = self.by_id.get(target)
            if entry and not entry.word("id"):
                below = self.entries[self.entries.index(entry) + 1 :]
                alike = len(list(takewhile(entry.values.__eq__, (other.values for other in below))))
                pins[target] = [below[alike].id if alike < len(below) else new_id, str(alike)]
        return pins

    def _follow(self, pins: Fields) -> None:
        """Gives each pinned id back to the entry that stands where its pin says."""
        for target, pin in pins.items():
            holder = self.by_id.get(target)
            match pin:
                case [str(below), str(alike)] if holder and below in self.by_id and re.fullmatch("[0-9]{1,9}", alike):
                    above = self.entries[: self.entries.index(self.by_id[below])]
                    twins = [entry for entry in reversed(above) if entry.values == holder.values]
                    for meant in twins[int(alike) :][:1]:
                        holder.id, meant.id = meant.id, holder.id
                        self.by_id |= {holder.id: holder, meant.id: meant}

    def _derived_id(self, values: Fields) -> str:
        """Stored corrections point at these ids, so this recipe is part of the format."""
        import json
        from hashlib import blake2b

        content = json.dumps(values, sort_keys=True, separators=(",", ":"))
        self._alike[content] += 1
        return spell_id(blake2b(f"{self.session}:{self._alike[content]}:{content}".encode(), digest_size=8).digest())
