"""A GM who keeps both the notes and the campaign going. Each sentence holds a word that occurs nowhere else."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from journal.campaign.replay.history import History
from journal.campaign.secrets.replay import SecretReplay
from journal.wording import texts_in

_MARK = re.compile(r"mark\d+x")


@dataclass(eq=False)
class Note:
    name: str
    folder: str
    marks: list
    hidden: set = field(default_factory=set)
    is_marked: bool = False
    link: "Note | None" = None
    level: int = 1
    has_moved: bool = False

    @property
    def is_private(self):
        return self.is_marked or self.folder == "GM"

    @property
    def is_session(self):
        return self.name.startswith("Session")

    def text(self):
        head = ["private: true"] * self.is_marked
        head += [f"level: {self.level}"] * (self.folder == "Party")
        if self.link and not self.is_session:
            head.append(f'location: "[[{self.link.name}]]"')
        parts = []
        for mark in self.marks:
            words = " ".join([mark, *(mark.replace("mark", filler) for filler in ("an", "old", "tale"))])
            words = f"%%{words}%%" if mark in self.hidden else words
            parts.append(f"## Scene {mark[4:]}\n{words}" if self.is_session else words)
        parts += [f"See [[{self.link.name}]]."] if self.link else []
        return "---\n" + "".join(f"{line}\n" for line in head) + "---\n" + "\n\n".join(parts)


def _pick(items, index):
    return items[index % len(items)] if items else None


def _marks(beats):
    return Counter(_MARK.findall(" ".join(texts_in([beat.fields for beat in beats]))))


class Upkeep:
    """Each step takes two numbers, by which it makes its choices."""

    EDITS = (
        "add",
        "write",
        "write",
        "cut",
        "hide",
        "rename",
        "refile",
        "mark",
        "mark",
        "link",
        "level",
        "swap",
        "delete",
        "restore",
    )
    MENDS = ("undo", "undo", "undo_event", "amend", "move", "amend_name", "same")
    PLAY = ("play", "prepare", "reveal", "reveal_as", "new_session", "meet")
    STEPS = (*EDITS, *MENDS, *PLAY, *["bring"] * 10)

    def __init__(self, vault, *, is_begun):
        self.vault, self.table, self.numbers = vault, vault.table, count(1)
        self.notes, self.deleted = [], []
        self.typed, self.prepared, self.corrected, self.revealed = set(), set(), set(), set()
        self.owed = set()  # the corrections that nobody has undone
        self.twice = set()
        self.is_begun, self.opened = is_begun, {1} if is_begun else set()
        self.past = []  # what stood before each write
        self.has_undone = self.has_moved = self.has_renamed = False
        self.needed = False  # whether play or a typed secret names a subject
        for kind in (0, 1, 2, 1, 3, 4):
            self.add(kind, 0)
        if is_begun:
            self.table.play("init Road --game d20 --gm Dana\nnarrate Played.")
        self.bring()
        if not is_begun:
            self.past.clear()

    def new_mark(self):
        return f"mark{next(self.numbers)}x"

    def new_name(self, is_session):
        """A new session may come before the others."""
        number = next(self.numbers)
        return f"Session {number * 37 % 211}" if is_session else f"Name{number}x"

    def add(self, kind, _):
        folder = _pick(["People", "Sessions", "GM", "Places", "Party"], kind)
        self.notes.append(Note(self.new_name(folder == "Sessions"), folder, [self.new_mark(), self.new_mark()]))

    def write(self, which, where):
        marks = _pick(self.notes, which).marks
        marks.insert(where % (len(marks) + 1), self.new_mark())

    def cut(self, which, where):
        if len(marks := _pick(self.notes, which).marks) > 1:
            marks.remove(_pick(marks, where))

    def hide(self, which, where):
        note = _pick(self.notes, which)
        note.hidden ^= {_pick(note.marks, where)}

    def rename(self, which, _):
        note = _pick(self.notes, which)
        note.name = self.new_name(note.is_session)
        note.has_moved = True

    def refile(self, which, where):
        note = _pick(self.notes, which)
        note.folder = _pick(["GM", "Sessions"] if note.is_session else ["GM", "People", "Places", "Party"], where)
        note.has_moved = True

    def mark(self, which, _):
        _pick(self.notes, which).is_marked ^= True

    def link(self, which, goal):
        note = _pick(self.notes, which)
        note.link = _pick([None, *(one for one in self.notes if one is not note and not one.is_session)], goal)

    def level(self, which, level):
        _pick(self.notes, which).level = level + 1

    def swap(self, which, other):
        """Two sessions take each other's numbers."""
        if sessions := [note for note in self.notes if note.is_session]:
            first, second = _pick(sessions, which), _pick(sessions, other)
            first.name, second.name = second.name, first.name

    def delete(self, which, _):
        if len(self.notes) > 3:
            self.deleted.append(self.notes.pop(which % len(self.notes)))

    def restore(self, which, _):
        if self.deleted:
            self.notes.append(self.deleted.pop(which % len(self.deleted)))

    def beats(self):
        """The public ones, and the secret ones."""
        history = History(self.table.campaign)
        public = [beat for chapter in history.chapters() for beat in chapter.beats]
        return public, SecretReplay.of(history).chapter().beats if history.has_secrets() else []

    def standing(self):
        return tuple(map(_marks, self.beats()))

    def call(self, *words):
        result = self.table.call(*words)
        print("$ journal", *words, "\n", result.output[:900])
        assert result.exit_code in (0, 1), result.output
        return result

    def command(self, *words):
        before = self.standing()
        if is_written := self.call(*words).exit_code == 0:
            self.opened |= set() if words[0] == "undo" else {self.latest()}
            self.past.append(before)
        return is_written

    def imported(self, which, *, with_secrets=True):
        public, secret = self.beats()
        beats = [*public, *secret * with_secrets]
        return _pick([beat for beat in beats if beat.id.endswith("im") and _MARK.search(beat.text)], which)

    def subject(self, which):
        return _pick(sorted(self.table.status()["subjects"]), which)

    def undo(self, *_):
        if self.past:
            if self.call("undo").exit_code:
                assert self.needed, "An undo was refused, though nothing depends on it."
                return
            before = self.past.pop()
            assert self.standing() == before, "An undo did not bring back what stood before."
            left = {*before[0], *before[1]}
            self.typed, self.prepared, self.owed = self.typed & left, self.prepared & left, self.owed & left

    def undo_event(self, which, _):
        if (beat := self.imported(which)) and self.command("undo", beat.id):
            self.has_undone = True
            self.owed -= {*_MARK.findall(beat.text)}

    def amend(self, which, _):
        mark = self.new_mark()
        if (beat := self.imported(which)) and self.command("amend", beat.id, "--set", f"text={beat.text}\n\n{mark}"):
            self.corrected.add(mark)
            self.owed.add(mark)

    def move(self, which, goal):
        if beat := self.imported(which, with_secrets=False):
            self.has_moved |= self.command(
                "move", beat.id, "--session", _pick(History(self.table.campaign).numbers, goal)
            )

    def amend_name(self, which, _):
        if (beat := self.imported(which)) and "name" in beat.fields:
            self.has_renamed |= self.command("amend", beat.id, "--set", f"name={self.new_name(False)}")

    def same(self, which, other):
        if self.subject(which) and self.command("same", self.subject(which), self.subject(other)):
            self.has_renamed = self.needed = True

    def meet(self, which, _):
        """Play brings in someone who has a note, or is about to have one."""
        note, mark = _pick(self.notes, which), self.new_mark()
        if not note.is_session and self.command("person", note.name, "-m", mark):
            self.typed.add(mark)
            self.needed = True

    def play(self, which, how):
        mark, name = self.new_mark(), self.subject(which)
        lines = [("narrate",), ("note", name, "-m"), ("count", name, "gold", "+1", "-m")]
        if self.command(*_pick(lines if name else lines[:1], how), mark):
            self.typed.add(mark)
            self.needed |= how % 3 > 0

    def prepare(self, which, _):
        mark = self.new_mark()
        if self.command("note", _pick(self.notes, which).name, "--secret", "-m", mark):
            self.prepared.add(mark)
            self.needed = True

    def reveal_as(self, which, _):
        self.reveal(which, None, "--as", self.new_name(False))

    def reveal(self, which, _, *flags):
        before = self.standing()[0]
        if (beat := _pick(self.beats()[1], which)) and self.command("reveal", beat.id, *flags):
            self.revealed |= self.standing()[0].keys() - before.keys()
            self.needed = True

    def new_session(self, *_):
        self.command("session")
        self.opened.add(self.latest())

    def latest(self):
        return History(self.table.campaign).latest

    def save(self):
        for path in self.vault.root.rglob("*.md"):
            path.unlink()
        files = {f"{note.folder}/{note.name}.md": note.text() for note in self.notes}
        print("Notes:", {file: re.sub(r" (an|old|tale)\d+x", "", text) for file, text in files.items()})
        self.vault.write(files)

    def bring(self, *_):
        self.save()
        before = self.standing() if self.table.files() else None
        result = self.call("import", self.vault.root, "--json")
        if result.exit_code:
            assert self.needed, "An import was refused, though nothing depends on it."
            assert self.standing() == before
            return None
        report = json.loads(result.stdout)
        if report["events"]:
            self.past.append(before)
        assert json.loads(self.table.run("import", self.vault.root, "--json"))["events"] == 0, "a second run"
        checked = self.call("check")
        assert checked.exit_code == 0 or (self.needed and "error" not in checked.output), "check"
        self.holds(report)
        return report

    def holds(self, report):
        public, secret = self.standing()
        # A correction is also kept as a secret, and what is revealed of a session stands on a page of its own.
        self.twice |= self.corrected | (self.revealed if "was revealed about" in str(report) else set())
        self.twice |= {mark for one in self.notes if one.is_session for mark in self.revealed.intersection(one.marks)}
        # A revealed note that has moved may pass for a new secret.
        relisted = {mark for one in self.notes if one.has_moved for mark in self.revealed.intersection(one.marks)}
        doubled = {
            mark for mark, times in (public + secret - Counter(relisted & secret.keys())).items() if times > 1
        } - self.twice
        assert not doubled, f"{doubled} doubled"
        shown = {mark for note in self.notes if not note.is_private for mark in note.marks if mark not in note.hidden}
        hidden = {mark for note in self.notes for mark in note.marks} - shown
        assert not public.keys() - shown - self.revealed - self.typed - self.corrected, "leaked, or stale"
        assert not secret.keys() & shown - self.twice, "still secret"
        assert not (self.typed | self.prepared) - public.keys() - secret.keys(), "play was lost"
        for note in self.notes:
            said = " ".join(report["remarks"].get(f"{note.folder}/{note.name}.md", ()))
            missing = {mark for mark in note.marks if not (public[mark] or (mark in hidden and secret[mark]))}
            assert not missing or (self.has_undone and "`journal undo" in said), f"{missing} is lost without a word"
            if not (missing or self.has_undone or self.has_renamed):
                self.stands_as_written(note)
        told = {int(note.name.split()[1]) for note in self.notes if note.is_session and not note.is_private}
        assert self.has_moved or not told or self.latest() <= max(told | self.opened), "A session is left over."
        assert not self.owed - public.keys() - secret.keys(), "a correction was lost"

    def stands_as_written(self, note):
        shown = [mark for mark in note.marks if mark not in note.hidden]
        if note.is_private:
            assert self.needed or not self.vault.subject(note.name), "A private note has a page."
        elif not note.is_session:
            subject = self.vault.subject(note.name)
            assert subject.name == note.name
            if note.folder == "Party" and self.is_begun and not self.needed:
                assert self.table.status()["characters"][note.name]["level"] == note.level
        elif shown and not self.has_moved:
            told = _MARK.findall(" ".join(self.vault.story(int(note.name.split()[1]))))
            assert [mark for mark in told if mark in note.marks and mark not in self.revealed] == [
                mark for mark in shown if mark not in self.revealed
            ], "order"

    def take_advice(self):
        """The commands that the report gives bring back all that was undone."""
        for _ in range(6):
            report = self.bring()
            commands = report and re.findall(r"`journal (undo \w+)`", json.dumps(report["remarks"]))
            if not commands:
                return
            taken = [self.command(*line.split()) for line in dict.fromkeys(commands)]
            if not any(taken):
                assert self.needed, "The advice is refused, though no play is in the way."
                return
        raise AssertionError("The advice never ends.")
