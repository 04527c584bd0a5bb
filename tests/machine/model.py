"""What the table has been promised, and the five invariants that hold the product to it."""

import shutil
import subprocess
from collections import Counter
from io import BytesIO

from hypothesis.stateful import RuleBasedStateMachine, invariant

from tests.machine.marks import Marks, marks_in, marks_of
from tests.machine.player import Player
from tests.machine.remedies import see_through
from tests.machine.viewers import OWN_FILES, reach

NAMES = ("ana", "ben", "dana")


class Model(RuleBasedStateMachine):
    """An event is a mark and a count, since two entries that were typed alike share their mark."""

    def __init__(self, folder):
        super().__init__()
        self.hub = folder / "hub.git"
        self.players = {name: Player(folder, name) for name in NAMES}
        self.gm = self.players["dana"]
        self.marks = Marks()
        self.acknowledged = Counter()
        self.pushed = set()
        # Marks that must stay in the logs but need not be in force: corrections, and whatever anybody has undone.
        self.excused = set()
        # How often each mark was moved. Two clones that move it to two sessions get it twice, with a warning.
        self.moved = Counter()
        # For each narration, the roll that it may tell, and so be undone with.
        self.tells = {}
        # Those whose every byte is to be compared after this step: a player, or "" for anyone.
        self.watched = set()
        self._touched, self._built, self._scanned = set(), set(), set()
        for player in self.players.values():
            player.events = {(mark, 1) for mark in player.stored()}
            player.synced = set(player.events)
        self.acknowledged.update(self.gm.stored())

    # What rules are made of.

    def player(self, name):
        """The one who acts in this step. The invariants look at that clone afterwards."""
        self._touched.add(name)
        return self.players[name]

    def acknowledge(self, player, marks):
        for mark in marks:
            self.acknowledged[mark] += 1
            player.events.add((mark, self.acknowledged[mark]))

    def record(self, player, *words):
        """Runs a command that writes to the public log. It may be refused, but what it reports is acknowledged."""
        entries = player.record(*words)
        for entry in entries:
            self.acknowledge(player, marks_of(entry))
            if entry["type"] in ("retract", "amend"):
                self.excused.update(marks_of(entry))
            elif entry["type"] == "narration":
                self.tells |= dict.fromkeys(marks_of(entry), entry.get("of"))
        return entries

    def take_back(self, player, *words):
        """Runs `undo`. Only what leaves the story there and then is excused, so an undo that drifts is caught."""
        stored = player.stored()
        # An event with an error is out of the story already.
        before = stored if player.errors() else player.in_force()
        if entries := player.record("undo", *words):
            # It may have gone to the secret log.
            retracts = player.stored() - stored
            self.acknowledge(player, retracts)
            self.excused.update(retracts, before - player.in_force())
        return entries

    def move_event(self, player, event, session):
        """The logs then hold its words twice, and the story still once, under a new id."""
        stored, before = player.stored(), player.in_force()
        if player.record("move", event, "--session", session):
            written = player.stored() - stored
            # Two clones that make the same move give it the same id.
            self.acknowledge(player, [mark for mark in written if not self.acknowledged[mark]])
            left = before - player.in_force()
            self.moved.update([*written, *left])
            self.excused.update(left, (mark for mark in written if not mark.startswith("told")))

    def excuse_name(self, player, name):
        named = [entry for entry in player.listed() if entry.get("name", "").lower() == name.lower()]
        self.excused.update(mark for entry in named for mark in marks_of(entry))

    def overwrite(self, player, path, text):
        """Saves or, with None, removes a log. Nothing can bring back what it alone held, if that was never synced."""
        print(f"  {player.name} leaves {path.name} ending in {text if text is None else ascii(text[-120:])}")
        before = player.stored()
        path.unlink() if text is None else path.write_bytes(text.encode())
        lost = before - player.stored()
        player.events -= {event for event in player.events - player.synced if event[0] in lost}
        player.is_damaged |= bool(lost)

    def share(self, player, command, is_same):
        """Runs `sync` or `merge`, and answers its questions."""
        see_through(self, player, [command], is_same)
        player.events |= self.pushed
        if command == "sync":
            self.pushed, player.synced, player.is_damaged = set(player.events), set(player.events), False

    def make_site(self, player):
        if player.attempt("build").exit_code == 0:
            self._built.add(player.name)

    # The invariants.

    @invariant()
    def holds(self):
        for name in sorted(self._touched):
            player = self.players[name]
            stored, in_force = player.stored(), player.in_force()
            self._nothing_vanishes(player, stored, in_force)
            self._nothing_doubles(player, stored, in_force)
            self._nothing_leaks(self._files_of(player))
        self._nothing_leaks(self._new_objects())
        for name in sorted(self._built):
            self._warm_equals_cold(self.players[name])
        for viewer in sorted(self.watched):
            self._unknown_secrets_change_nothing(viewer)
        self._touched, self._built, self.watched = set(), set(), set()

    def _nothing_vanishes(self, player, stored, in_force):
        due = Counter(mark for mark, _ in player.events - (player.synced | self.pushed if player.is_damaged else set()))
        assert not due - stored, f"Vanished from {player.name}'s logs: {due - stored}"
        if not player.is_damaged:
            missing = [mark for mark in due - in_force if not {mark, self.tells.get(mark)} & self.excused]
            assert not missing or player.errors(), f"Vanished from {player.name}'s story: {missing}"

    def _nothing_doubles(self, player, stored, in_force):
        for found, moves in ((stored, 0), (in_force, 1)):
            doubled = [mark for mark, times in found.items() if times > max(self.acknowledged[mark], 1)]
            doubled = [mark for mark in doubled if max(self.moved[mark], self.moved[self.tells.get(mark)]) <= moves]
            assert not doubled, f"Doubled for {player.name}: {doubled}"

    def _nothing_leaks(self, files):
        """Comments stay in the logs, and so reach everything that holds a log, but nothing else."""
        for name, data, may_be_log in files:
            hidden = self.marks.secrets if may_be_log else self.marks.secrets | self.marks.comments
            leaked = hidden.intersection(marks_in(data) + marks_in(name.encode()))
            assert not leaked, f"Leaked in {name}: {leaked}"

    def _warm_equals_cold(self, player):
        cold = player.home / "cold"
        shutil.rmtree(cold, ignore_errors=True)
        assert player.call("build", "--out", cold / "site", cache="cold/cache").exit_code == 0
        warm, fresh = _contents(player.root / "site"), _contents(cold / "site")
        different = sorted(name for name in warm.keys() | fresh.keys() if warm.get(name) != fresh.get(name))
        assert not different, f"{player.name}'s warm build differs from a cold one: {different}"

    def _unknown_secrets_change_nothing(self, viewer):
        # A lost log may take the viewer's character along, until the next sync.
        if self.gm.errors() or (viewer and not any(entry.get("player") == viewer for entry in self.gm.listed())):
            return
        whole, known = (reach(self.gm, self.hub, viewer, only_known=flag) for flag in (False, True))
        different = sorted(name for name in whole.keys() | known.keys() if whole.get(name) != known.get(name))
        assert not different, f"Secrets that {viewer or 'the table'} does not know change {different}"
        unknown = self.marks.secrets - self.marks.told[viewer]
        for name, data in whole.items():
            assert not unknown.intersection(marks_in(data)), f"Leaked to {viewer or 'the table'} in {name}"

    def _files_of(self, player):
        """All of a workspace, but for what its owner put there and git has not taken."""
        for name, data in player.files().items():
            if not name.startswith(OWN_FILES):
                yield f"{player.name}/{name}", data, name.startswith("campaigns/")

    def _new_objects(self):
        """Every object that has reached the remote, whether or not a branch still leads to it."""
        names = {path.parent.name + path.name for path in self.hub.glob("objects/*/*")}
        if names <= self._scanned:
            return
        self._scanned = names
        command = ["git", "cat-file", "--batch", "--batch-all-objects"]
        stream = BytesIO(subprocess.run(command, cwd=self.hub, capture_output=True, check=True).stdout)
        listing = self.gm.git("--git-dir", self.hub, "rev-list", "--objects", "main").splitlines()
        logs = {line.split()[0] for line in listing if "/sessions/" in line}
        while header := stream.readline().decode():
            name, kind, size = header.split()
            yield f"the pushed {kind} {name}", stream.read(int(size) + 1), name in logs


def _contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
