"""Which of a log's entries are in force, with what values, and in what order."""

from collections.abc import Container
from datetime import datetime
from typing import Any

from msgspec import Struct

from journal.log.comments import has_secret_callout, may_hold_private, public_part, uncommented, without_comments
from journal.log.convert import convert
from journal.log.document import Fields, Twice
from journal.log.entries import Entry, Log
from journal.log.fields import Name
from journal.log.problems import Fault, Problem
from journal.wording import clip, texts_in

CORRECTIONS = ("retract", "amend")


class Record(Struct, kw_only=True, omit_defaults=True):
    """The fields that any entry may carry."""

    id: Name = ""
    text: str = ""
    ruling: str = ""
    after: Name = ""
    pin: dict[str, list[Name]] = {}  # see `Log.pins`
    author: Name = ""  # whose seat wrote it
    at: datetime | None = None


class Retract(Record, tag="retract", kw_only=True):
    of: Name
    moved_to: int | None = None  # the session that has its copy
    amends: list[Name] = []  # those that the copy, and those of its narrations, have in them
    of_run: bool = False  # it takes back a whole import, so the next one may bring this in again


class Amend(Record, tag="amend", kw_only=True):
    of: Name
    set: dict[str, Any]


class Corrected:
    """A log after its corrections, and without its comments. `told` holds the types that a narration can tell."""

    def __init__(self, log: Log, told: Container[str]) -> None:
        self.log = log
        self.problems: list[Problem] = []
        # Ids that are out of force, corrections included.
        self.retracted: set[str] = set()
        self.amended: dict[str, Entry] = {}
        self.moves: list[Retract] = []
        # By an event's id, the narrations that tell it, in force or not.
        self.tellers: dict[str, list[str]] = {}
        for amend in reversed(self._read_corrections()):
            self._amend(amend)
        # Those of `retracted` that a retract names. The others only tell one of these.
        self.undone = frozenset(self.retracted)
        self._ordered = self._in_order([self.amended.get(entry.id, entry) for entry in log.entries])
        self.entries = self._in_force(self._ordered, told)
        if may_hold_private(log.text):
            self._warn_of_secret_callouts()
            self.entries = [Entry(entry.id, self.shown(entry)) for entry in self.entries]

    def whole(self, entry_id: str) -> Entry:
        """As amended, and with its comments."""
        return self.amended.get(entry_id) or self.log.by_id[entry_id]

    def whole_entries(self) -> list[Entry]:
        """Those in force. An amend that is made from `entries` would drop their comments."""
        return [self.whole(entry.id) for entry in self.entries]

    def shown(self, entry: Entry) -> Fields:
        """Its values, without what stays in the log alone."""
        return uncommented(entry.values, public_part if self.log.is_shared else without_comments)

    def before_slot(self, after: str) -> list[Entry]:
        """The entries in force that would come before a new one written with this `after`."""
        family, later = {after}, set[str]()
        for entry in self._ordered:
            if entry.id == after or entry.word("after") in family:
                family.add(entry.id)
                later.clear()
            else:
                later.add(entry.id)
        return [entry for entry in self.entries if entry.id not in later]

    def report(self, entry: Entry, fault: Fault) -> None:
        self.problems.append(problem_in(self.log, entry, fault))

    def _warn(self, entry: Entry, fault: Fault) -> None:
        self.report(entry, fault)
        self.problems[-1].kind = "warning"

    def _warn_of_secret_callouts(self) -> None:
        fault = "This has a secret callout. The site leaves it out, but whoever has this shared file can read it."
        remedy = "Cut it from the file before you sync, and write it with `--secret`."
        for entry in self.log.entries if self.log.is_shared and "[!" in self.log.text else ():
            for field, value in entry.values.items():
                if any(map(has_secret_callout, texts_in(value))):
                    self._warn(entry, Fault(fault, remedy, field))
                    # Neither an amend nor an undo would take it out of the file, so none is offered.
                    self.problems[-1].event = ""

    def _read_corrections(self) -> list[Entry]:
        """Newest first, so that a retract is known to be in force before it acts. Returns the amends."""
        amends = []
        later: set[str] = set()
        for entry in reversed(self.log.entries):
            later.add(entry.id)
            kind = entry.type
            if kind not in CORRECTIONS or entry.id in self.retracted:
                continue
            try:
                correction = convert(entry.values, Retract) if kind == "retract" else convert(entry.values, Amend)
                if correction.of not in self.log.by_id or correction.of in later:
                    fault = f"No entry above this one in the log has the id {clip(correction.of)}."
                    remedy = "An entry with no `id` gets a new one when it is edited or its log is renumbered."
                    raise Fault(fault, f"{remedy} If so, give it the line `id: {clip(correction.of)}`.", "of")
            except Fault as fault:
                self.report(entry, fault)
                continue
            if isinstance(correction, Retract):
                self.retracted.add(correction.of)
                if correction.moved_to is not None:
                    self._note_move(entry, correction)
            else:
                amends.append(entry)
        return amends

    def _note_move(self, entry: Entry, move: Retract) -> None:
        """While one clone moved an event, another may have moved it elsewhere."""
        other = next((other for other in self.moves if other.of == move.of), move)
        if other.moved_to != move.moved_to:
            fault = f"This event was moved both to session {move.moved_to} and to session {other.moved_to}."
            self._warn(entry, Fault(fault, f"`journal undo {entry.id}` takes the first of those back."))
        self.moves.append(move)

    def _amend(self, amend: Entry) -> None:
        target = self.amended.get(amend.word("of")) or self.log.by_id[" ".join(amend.word("of").split())]
        changes = amend.values["set"]
        assert isinstance(changes, Fields)
        values = Fields(target.values.line)
        values.update(target.values | changes)
        values.lines = target.values.lines | changes.lines
        for name in [name for name, value in changes.items() if type(value) is str and not value]:
            del values[name]
        mended = Entry(target.id, values)
        if "id" in changes or target.type in CORRECTIONS or mended.type in CORRECTIONS:
            self.report(amend, Fault("An amend cannot change an id or a correction.", "Undo it instead.", "set"))
        else:
            self.amended[target.id] = mended

    def _in_order(self, entries: list[Entry]) -> list[Entry]:
        behind: dict[str, list[Entry]] = {}
        for entry in entries:
            behind.setdefault(entry.word("after") if "after" in entry.values else "", []).append(entry)
        ordered = []
        waiting = behind.pop("", [])[::-1]
        while waiting:
            ordered.append(entry := waiting.pop())
            waiting.extend(behind.pop(entry.id, [])[::-1])
        for target, strays in behind.items():
            fault = "leads round in a circle" if target in self.log.by_id else "names no entry in this log"
            for entry in strays:
                if entry.id not in self.retracted:
                    remedy = "Give it the id of an earlier event in the same session; `journal log` shows them."
                    self.report(entry, Fault(f"`after: {clip(target)}` {fault}.", remedy, "after"))
        return ordered

    def _in_force(self, ordered: list[Entry], told: Container[str]) -> list[Entry]:
        # What a narration would tell behind each entry. One placed with `after` parts no roll from its prose.
        offers: dict[str, str] = {}
        previous = ""
        events = []
        for entry in ordered:
            kind, anchor = entry.type, entry.word("after")
            if kind in CORRECTIONS:
                if kind == "retract" and entry.word("of") == offers.get(previous):
                    previous = ""
                continue
            if kind == "narration":
                if tells_by_position(entry) and (telling := offers.get(anchor or previous)):
                    entry = _with_of(entry, telling)
                offers[entry.id] = entry.word("of")
                self.tellers.setdefault(offers[entry.id], []).append(entry.id)
            elif kind in told:
                offers[entry.id] = entry.id
            previous = previous if anchor else entry.id
            events.append(entry)
        fallen, tells = list(self.retracted), dict(self.tellers)
        while fallen:
            tellers = tells.pop(fallen.pop(), [])
            self.retracted.update(tellers)
            fallen += tellers
        return [entry for entry in events if entry.id not in self.retracted]


def tells_by_position(entry: Entry) -> bool:
    """Only if typed by hand. A command writes `of` itself, so a merge cannot hand its prose to another's roll."""
    values = entry.values
    return entry.type == "narration" and "of" not in values and not ("id" in values and "at" in values)


def _with_of(entry: Entry, told: str) -> Entry:
    values = Fields(entry.values.line)
    values.update(entry.values, of=told)
    values.lines = entry.values.lines
    return Entry(entry.id, values)


def problem_in(log: Log, entry: Entry, fault: Fault) -> Problem:
    line = fault.line or entry.values.lines.get(fault.field, entry.values.line)
    problem = log.problem(fault.fault, fault.remedy, line)
    problem.session, problem.event, problem.field = log.session, entry.id, fault.field
    problem.code = fault.code
    return problem


def type_fault(entry: Entry) -> Fault | None:
    """Why an entry names no type at all."""
    if "" in entry.values:
        return Fault("An entry is a set of fields, and this is not one.", "Start it like `- type: narration`.")
    if type(entry.values.get("type")) is Twice:
        return Fault("`type` is given twice.", "If a new entry starts here, begin it with a dash.", "type")
    return None if entry.type else Fault("This entry has no `type`.", "Add one, like `type: narration`.")
