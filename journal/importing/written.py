"""What imports have written into the logs, and what later runs and the table have done to it since."""

import re
from collections.abc import Iterator

from msgspec import Struct

from journal.campaign.queries.moves import copy_made
from journal.campaign.replay.history import History
from journal.campaign.replay.session import corrected
from journal.campaign.storage.session_files import SECRET
from journal.importing.matching import Values
from journal.log.convert import convert
from journal.log.corrections import CORRECTIONS, Retract
from journal.log.entries import Entry, is_imported

# Where an imported id holds the mark of its note, and that of its folder.
NOTE, FOLDER = slice(8, 16), slice(16, 20)
_MOVED = re.compile(r"Move (\d{1,9}) of its note, to (\w+)")


class Written(Struct):
    session: int  # where a run put it
    values: Values  # as the last run left them, whatever the table has amended since
    line: int
    behind: str  # the entry that it was first put behind
    # Where corrections to it go. These differ from its own once the table has moved it.
    log: int
    id: str
    withdrawal: str = ""  # the id of the `retract` by which a run, or the undoing of one, took it out
    undo: str = ""  # and of the one by which the table undid this entry alone
    typed: Values = {}  # what the table has amended, and no run has changed since

    @property
    def is_standing(self) -> bool:
        return not (self.withdrawal or self.undo)

    @property
    def is_update(self) -> bool:
        """Whether it adds to a subject that something else brings in."""
        return self.values["type"] == "subject" and "kind" not in self.values


class Imports:
    def __init__(self, history: History) -> None:
        self._history = history
        history.sound()  # a log with an error is refused, so every correction below is well formed
        self.openings: dict[int, str] = {}
        self.titled: set[int] = set()  # the sessions that the table opened with a title
        self.logs: set[int] = set()  # those that hold any event
        self.played: set[int] = set()  # those in which anything stands that did not come from these notes
        self.has_play = False  # whether the table has done more than open sessions
        self.rules: dict[str, int] = {}  # by its id, the session of each rulebook
        self._corrections: dict[str, list[Entry]] = {}  # those in force, by their targets
        # By a folder's mark and a note's, how often that note has moved, and the mark of its last path.
        self._moves: dict[tuple[str, str], tuple[int, str]] = {}
        self.imported: dict[str, Written] = {}  # from every folder
        for number in [*history.files, *[SECRET] * bool(history.campaign.settings.id)]:
            if history.has_log(number):
                self.imported.update(self._read(number))
        for id_, one in self.imported.items():
            self._correct(id_, one)

    def _read(self, number: int) -> Iterator[tuple[str, Written]]:
        log, previous = self._history.log(number), ""
        retracted = corrected(log).retracted
        for line, entry in enumerate(log.entries):
            if entry.type not in CORRECTIONS:
                is_opening = entry.type == "session" and number not in self.logs
                if is_opening and entry.word("title") and not is_imported(entry.id):
                    self.titled.add(number)
                self.logs.add(number)
                if entry.type == "rules" or (entry.type == "session" and number not in self.openings):
                    self.openings[number] = entry.id
                if entry.type == "rules":
                    self.rules[entry.id] = number
                elif not (is_imported(entry.id) or entry.id in retracted):
                    self.played.add(number)
                    self.has_play |= entry.type != "session" or "absent" in entry.values
                after = entry.word("after")
                if is_imported(entry.id):
                    yield entry.id, Written(number, dict(entry.values), line, after or previous, number, entry.id)
                previous = previous if after else entry.id
            elif entry.id not in retracted:
                self._corrections.setdefault(entry.word("of"), []).append(entry)

    def _correct(self, id_: str, one: Written) -> None:
        for entry in self._corrections.get(one.id, ()):
            is_ours = is_imported(entry.id)
            if entry.type == "amend":
                changes = entry.values["set"] if isinstance(entry.values["set"], dict) else {}
                if is_ours:
                    one.values = {name: value for name, value in (one.values | changes).items() if value != ""}
                    one.typed = {name: value for name, value in one.typed.items() if name not in changes}
                else:
                    one.typed = one.typed | changes
                if is_ours and (move := _MOVED.fullmatch(entry.word("text"))):
                    note = id_[FOLDER], id_[NOTE]
                    self._moves[note] = max(self._moves.get(note, (0, "")), (int(move[1]), move[2]))
            elif is_ours or "of_run" in entry.values:
                one.withdrawal = entry.id
            elif "moved_to" in entry.values and (copy := copy_made(self._history, convert(entry.values, Retract))):
                one.log, one.id = copy
                self._correct(id_, one)
                return
            else:
                one.undo = entry.id

    def taken_back(self, id_: str) -> str:
        """The `retract` by which a run, or the undoing of one, took this entry out."""
        retracts = (entry for entry in self._corrections.get(id_, ()) if entry.type == "retract")
        return next((entry.id for entry in retracts if is_imported(entry.id) or "of_run" in entry.values), "")
