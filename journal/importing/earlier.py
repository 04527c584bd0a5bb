"""Which note each entry of an earlier run came from, and the ids that this run gives.

There is no record beside the logs. An imported entry's id tells all: the mark of its part in the note, its note's,
its folder's, and `im`. These are hashes, and a private note's are only in the secret log. A note's mark comes from
its first path. When the note is moved or renamed, an amend records the mark of its new path.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from hashlib import blake2b
from itertools import count
from math import inf
from pathlib import Path, PurePosixPath

from journal.campaign.replay.history import History
from journal.campaign.storage.session_files import SECRET
from journal.campaign.storage.workspace import Workspace
from journal.git.repository import Repository
from journal.importing.folder import Folder
from journal.importing.matching import Likeness, Values, same_notes, same_pieces
from journal.importing.notes import Note
from journal.importing.written import FOLDER, NOTE, Imports, Written
from journal.log.entries import new_id, spell_id
from journal.log.problems import Refused
from journal.log.writer import as_text
from journal.story.names import name_key
from journal.wording import texts_in


def _likeness_of(note: Note, *, is_private: bool) -> Likeness:
    """The secret log holds a private note together with its secret parts."""
    text = f"{note.text}\n{note.secrets}" if is_private else note.text
    return Likeness([note.stem, *note.all("title", "aliases", "alias")], text, is_private)


class Earlier(Imports):
    """Those of one folder."""

    def __init__(self, history: History, folder: Folder) -> None:
        super().__init__(history)
        self._folder, self._salt, written = folder, history.campaign.settings.id, self.imported
        self.end: float = inf  # the last session that notes or play call for, once that is known
        self._first_files = {name_key(file): file for file in sorted(folder.notes, reverse=True)}
        self._standing = {(id_[FOLDER], id_[NOTE]) for id_, one in written.items() if one.is_standing}
        self._mark = self._folder_mark()
        self.written = {id_: one for id_, one in written.items() if id_[FOLDER] == self._mark}
        self.played |= {one.log for id_, one in written.items() if one.is_standing and id_ not in self.written}
        self.is_first = not any(one.is_standing for one in self.written.values())  # or all before it were undone
        self._notes: dict[str, dict[str, Written]] = {}  # the same, by their notes' marks
        for id_, one in self.written.items():
            self._notes.setdefault(id_[NOTE], {})[id_] = one
        self._marks: dict[str, str] = {}  # by file
        self.moved: list[str] = []  # the files that the last run knew by another path
        self.moved_private: dict[str, str] = {}  # private notes that it knew as public ones elsewhere, and their marks

    def _folder_mark(self) -> str:
        """A folder that has moved, or lies on another machine, is known by holding most of the same notes."""
        own = self._hash(str(self._folder.root / self._folder.home), 4)
        present = {self._path_mark(file) for file in self._folder.notes}
        notes = [(mark, self._last_path(mark, note)) for mark, note in self._standing if note != self._path_mark("")]
        sizes, shared = Counter(mark for mark, _ in notes), Counter(mark for mark, path in notes if path in present)
        return (
            own if own in sizes else next((mark for mark, size in shared.most_common() if size * 2 > sizes[mark]), own)
        )

    def overlap(self) -> Path | None:
        """A folder around this new one, or inside it, that has been imported."""
        root, home = self._folder.root, self._folder.root / self._folder.home
        inside = {root / folder for file in self._folder.notes for folder in PurePosixPath(file).parents}
        marks = {mark for mark, _ in self._standing if self.is_first}
        return next((path for path in (*home.parents, *sorted(inside)) if self._hash(str(path), 4) in marks), None)

    def recognise(self, notes: Sequence[Note]) -> None:
        """Gives each note its mark: the one that it had, even if it has been moved or renamed since."""
        by_path = {self._last_path(self._mark, mark): mark for mark in self._notes}
        by_path |= {self._last_path(self._mark, mark): mark for mark in self._notes if self._kept(mark)}
        for note in notes:
            mark = self._path_mark(note.file)
            # The path's own mark may be that of a note which has moved away.
            while mark not in by_path and mark in self._notes:
                mark = self._hash(mark, 8)
            self._marks[note.file] = by_path.get(mark, mark)
        present = {self._path_mark(""), *self._marks.values()}
        gone = {mark: self._likeness(mark) for mark in self._notes if mark not in present and self._kept(mark)}
        unknown = [note for note in notes if not self._kept(self._marks[note.file])]
        new = {note.file: _likeness_of(note, is_private=bool(note.private)) for note in unknown}
        if gone and new:
            moved = same_notes(gone, new, (note.text for note in notes if note.file not in new))
            self._marks |= moved
            self.moved = list(moved)
            shown = {mark: one for mark, one in gone.items() if not one.is_private and mark not in moved.values()}
            hidden = {note.file: _likeness_of(note, is_private=False) for note in unknown if note.private}
            self.moved_private = {
                file: mark for file, mark in same_notes(shown, hidden, ()).items() if file not in moved
            }

    def is_new(self, id_: str) -> bool:
        """Whether this run brings it in, for the first time or again."""
        return id_ not in self.written or bool(self.written[id_].withdrawal)

    def _kept(self, mark: str) -> list[Written]:
        """A note's entries that no run has taken out: the public ones, if it has any."""
        kept = [one for one in self._notes.get(mark, {}).values() if not one.withdrawal]
        return [one for one in kept if one.session != SECRET] or kept

    def _likeness(self, mark: str) -> Likeness:
        kept = self._kept(mark)
        names = [one.values["name"] for one in kept if one.values.get("background") and "name" in one.values]
        words = (one.values.get(field, "") for one in kept for field in ("title", "recap", "text"))
        return Likeness(names, "\n".join(words), is_private=kept[0].session == SECRET)

    def moves(self) -> Iterator[tuple[int, Values]]:
        """For each note that has moved, an amend that changes nothing and says so."""
        for file in self.moved:
            one = self._kept(self._marks[file])[0]
            times, _ = self._moves.get((self._mark, self._marks[file]), (0, ""))
            text = f"Move {times + 1} of its note, to {self._path_mark(file)}"
            yield one.log, self.correction("amend", one.id) | {"set": {"type": one.values["type"]}, "text": text}

    def _hash(self, text: str, length: int) -> str:
        return spell_id(blake2b(f"{self._salt}:{text}".encode(errors="replace"), digest_size=length).digest())

    def _path_mark(self, file: str) -> str:
        """Capitals do not count, unless they alone tell two notes apart."""
        path = file.removeprefix(self._folder.home)
        is_twin = self._first_files.get(name_key(file), file) != file
        return self._hash(f"/{path}" if is_twin else name_key(path), 8)

    def _last_path(self, folder: str, note: str) -> str:
        return self._moves.get((folder, note), (0, note))[1]

    def note_mark(self, file: str) -> str:
        return self._marks.get(file) or self._path_mark(file)

    def id(self, file: str, part: str) -> str:
        """An entry past the end is written anew, or it would keep a session alive whose note is gone."""
        *_, last, unused = self._ids(file, part)
        old = self.written.get(last)
        # So is a session's opening that a sync has moved to another number.
        is_astray = old and (old.log > self.end or (not file and part != f"session {old.session}"))
        return unused if old and is_astray and not old.undo else last

    def _ids(self, file: str, part: str) -> list[str]:
        """Each id that this part has had, or its first, and then one that it has not had."""
        ids = [self._id(file, part)]
        while ids[-1] in self.written or len(ids) == 1:
            ids.append(self._id(file, f"{part}, again {len(ids)}"))
        return ids

    def _id(self, file: str, part: str) -> str:
        note = self.note_mark(file)
        return f"{self._hash(note + part, 8)}{note}{self._mark}im"

    def correction(self, kind: str, target: str) -> Values:
        return {"id": f"{new_id()}{new_id()}{self._mark}im", "type": kind, "of": target}

    def own_id(self, words: str) -> str:
        """An id that every machine gives to these words, and that no later run takes for a note's."""
        return self._hash(words, 8)

    def part(self, file: str, part: str) -> Written | None:
        found = self.written.get(self._ids(file, part)[-2])
        return None if found is None or found.withdrawal else found

    def pieces(self, file: str) -> dict[str, Written]:
        """All that any run has written of the story that a note tells."""
        own = self._notes.get(self.note_mark(file), {})
        sessions = {one.session for one in own.values()} - {SECRET}
        parts = ["told", *(f"{session} {index}" for session in sessions for index in range(len(own) + 1))]
        ids = {self._id(file, part) for part in parts}
        return {id_: one for id_, one in own.items() if id_ in ids}

    def piece_ids(self, file: str, session: int, pieces: Sequence[Values]) -> list[str]:
        """A piece keeps its id wherever it now stands in the note, so the table's corrections stay with its words.

        One that the table undid while the note had another number keeps the id that it had there.
        """
        old = {id_: one for id_, one in self.pieces(file).items() if one.session == session or one.undo}
        found = same_pieces(
            {id_: {k: v for k, v in one.values.items() if k not in ("id", "after")} for id_, one in old.items()},
            as_text(pieces) if old else [],
            withdrawn={id_ for id_, one in old.items() if one.withdrawal},
            undone={id_ for id_, one in old.items() if one.undo},
        )
        ids = (self._id(file, f"{session} {index}" if index else "told") for index in count())
        unused = (id_ for id_ in ids if id_ not in self.written)
        return [found[index] if index in found else next(unused) for index in range(len(pieces))]

    def is_used(self, name: str) -> bool:
        """Whether anything says it that did not come from these notes."""
        return name_key(name) in self._other_words

    def is_shared(self, one: Written) -> bool:
        """Whether other clones may have it, and so may have used its name in play that has not come in yet."""
        campaign = self._history.campaign
        with suppress(Refused):
            repository = Repository(Workspace(campaign.root))
            search = ("grep", "-lF", "-e", one.id, "HEAD", "--", repository.home(campaign.slug))
            return bool(repository.ask("remote") and repository.ask(*search))
        return False

    @cached_property
    def _other_words(self) -> str:
        entries = (entry for number in self.logs for entry in self._history.log(number).entries)
        others = [entry.values for entry in entries if not entry.id.endswith(f"{self._mark}im")]
        return name_key(" ".join(texts_in(others)))

    def has_part(self, part: str) -> bool:
        """Whether any private note has it."""
        standing = (id_ for id_, one in self.written.items() if one.session == SECRET and not one.withdrawal)
        return any(id_.startswith(self._hash(id_[NOTE] + part, 8)) for id_ in standing)

    def withdrawn(self, wanted: Iterable[str]) -> dict[str, Written]:
        ids = set(wanted)
        return {id_: one for id_, one in self.written.items() if id_ not in ids and one.is_standing}

    def former_names(self, file: str) -> list[str]:
        """Every name that a note's subject has had, while it was public or private."""
        marks = (self.note_mark(file), self.moved_private.get(file, ""))
        own = (one for mark in marks for one in self._notes.get(mark, {}).values() if not one.withdrawal)
        subjects = [one.values for one in own if one.values.get("background") and not one.is_update]
        return [name for values in subjects if "name" in values for name in (values["name"], *values.get("was", ()))]

    def public_parts(self, file: str) -> list[str]:
        """The ids of a note's entries that were in a shared log until this run."""
        return self._public.get(self.moved_private.get(file) or self.note_mark(file), [])

    @cached_property
    def _public(self) -> dict[str, list[str]]:
        by_note: dict[str, list[str]] = {}
        for id_, one in self.written.items():
            if one.session != SECRET and not one.withdrawal:
                by_note.setdefault(id_[NOTE], []).append(id_)
        return by_note
