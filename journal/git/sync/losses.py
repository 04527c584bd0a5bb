"""Putting back what has vanished from the working folder, before `sync` commits the loss.

A merge drops what its base holds and one side lacks. So an earlier version is merged with the working folder over a
base that lacks the lost things too, and they come back as that version's additions.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import takewhile
from typing import Any

from journal.campaign.storage.workspace import SETTINGS
from journal.git.campaigns import with_folders_followed
from journal.git.checkout.files import renumber_undo_stack, unsaved, write_files
from journal.git.merge.entries import Segment, align, segments_of, with_segments
from journal.git.merge.fields import FieldLines
from journal.git.merge.sessions import SessionLogs
from journal.git.merge.trees import MergedTree, TreeMerger
from journal.git.reflog import last_checked, last_shared, recent_moves, unchecked_moves
from journal.git.repository import SAFE, Blob, Tree, differences
from journal.log.document import Document
from journal.log.entries import Log, new_id
from journal.log.problems import Problem, Refused, refusal
from journal.log.writer import dump
from journal.wording import counted, listing, said

_ON_PURPOSE = "If that was meant, do it again and run `journal sync --allow-loss`. `journal undo` keeps the record."
_RECENT_ARRIVALS = 20
# Texts this long and this alike were not written by two people.
_LONG, _ALIKE = 40, 0.8


class LossRestorer:
    """The caller holds the campaigns' locks. `tree` is the logs and settings, with the losses made good."""

    def __init__(self, merger: TreeMerger, only: str = "") -> None:
        self._merger, self._repository, self._only = merger, merger.repository, only
        self._results: list[MergedTree] = []
        self._shared = last_shared(self._repository)
        self.notes: list[str] = []
        # The entries that were said to be edited. The answer holds against each earlier commit too.
        self._edited: set[str] = set()
        versions = [self._repository.tree(commit) for commit in self._earlier_commits()]
        repository = self._repository
        edited = [path for path in unsaved(repository, only) if repository.is_log(path) or repository.is_settings(path)]
        self.tree = working = self._play_in(repository.with_files(versions[0], edited))
        for version in versions:
            self._restore(self._play_in(version))
        self.changes = differences(working, self.tree)
        if self.notes:
            self.notes.append(_ON_PURPOSE)
        if others := [path for path in self.changes if only not in ("", self._repository.slug_of(path))]:
            fault = "A commit that would be pushed has lost entries of another campaign."
            raise refusal(fault, f"{SAFE} Run `journal sync` without `-c`.", self._repository.name(others[0]))

    def write(self) -> None:
        if self.changes:
            write_files(self._repository, self.changes)
        for merged in self._results:
            renumber_undo_stack(self._repository, merged)

    def _earlier_commits(self) -> list[str]:
        """HEAD, then those from before any commit that was made with plain git, then the remote's."""
        repository, shared = self._repository, self._shared
        commits, checked = [repository.commit_of("HEAD")], last_checked(repository)
        if checked or shared:
            unshared = takewhile(lambda move: move.is_local and move.after != shared, unchecked_moves(repository))
            commits += [move.before for move in unshared]
        # What a checked commit lacks of the remote's was removed on purpose.
        if shared and not (checked in commits and shared == repository.merge_base(shared, checked)):
            commits.append(shared)
        return list(dict.fromkeys(commits))

    def _play_in(self, tree: Tree) -> Tree:
        """The logs and settings. Empty settings count as missing."""
        settings = [
            path
            for path in tree
            if self._repository.is_settings(path) and self._repository.read(path, tree[path]).strip()
        ]
        return self._repository.logs(tree) | {path: tree[path] for path in settings}

    def _restore(self, was: Tree) -> None:
        if was.items() <= self.tree.items():
            return
        repository = self._repository
        was = with_folders_followed(repository, [was, self.tree, was])[0]
        base, earlier = dict(was), dict(was)
        for slug in sorted({repository.slug_of(path) for path in differences(was, self.tree) if path in was}):
            old, new = self._merger.sessions(was, slug), self._merger.sessions(self.tree, slug)
            self._compare_logs(old, new, base, earlier)
            if (path := repository.home(slug) + SETTINGS) in was:
                self._compare_settings(path, base)
        if base != was:
            merged = self._merger.merge_all(base, earlier, self.tree)
            self._results.append(merged)
            self.tree = merged.tree
            if self._merger.choices.renumber:
                self.notes += merged.notes

    def _compare_settings(self, path: str, base: Tree) -> None:
        if path not in self.tree:
            del base[path]
            self._say(path, "was missing or empty, and is put back")
        elif base[path] != self.tree[path]:
            was, now = self._settings(path, base), self._settings(path, self.tree)
            arrivals = [(self._settings(path, old), self._settings(path, new)) for old, new in self._arrivals_at(path)]
            if was and now and (fields := _reverted(was, now, arrivals)):
                base[path] = self._repository.store(path, dump(_with_fields(was, now, fields)).encode())
                self._say(path, f"had lost somebody’s edit of `{listing(fields)}`, which is put back")

    def _settings(self, path: str, tree: Tree) -> Mapping[str, Any]:
        try:
            return FieldLines(Document(path, self._repository.read(path, tree[path]))).values
        except Refused:
            return {}

    def _compare_logs(self, old: SessionLogs, new: SessionLogs, base: Tree, earlier: Tree) -> None:
        successors, numbers = new.successors(old), Counter(map(old.number, old.tree))
        changed = {
            path: successors.get(path, "")
            for path in old.tree
            if new.tree.get(successors.get(path, "")) != old.tree[path]
        }
        for path, successor in changed.items():
            was, now = old.log(path), new.log(successor)
            # Two files with one number could not be opened, so one had to go.
            is_tidied = not successor and numbers[was.session] > 1 and was.session in map(new.number, new.tree)
            if is_tidied or now.data.startswith(was.data):
                continue
            if was.is_unreadable:
                if not now.data.strip():
                    del base[path]
                    self._say(path, "was missing or empty, and is put back")
                continue
            if now.is_unreadable:
                fault = "Nothing was committed, since entries may be lost in a log that cannot be read."
                remedy = "Mend it. Or move it out of its folder, and `journal sync` puts back the last good version."
                raise Refused(*now.problems, Problem("error", fault, remedy, now.name))
            before = segments_of(was)
            lost, reverted = self._compare_entries(path, before, segments_of(now))
            moved = _moved_elsewhere({index: before[index] for index in lost}, successor, old, new) if lost else []
            if missing := set(lost).difference(moved):
                self._say(path, f"had lost {counted(len(missing), 'entry', 'entries')}, now put back")
            if reverted:
                ids = listing(before[index].id for index in reverted)
                self._say(path, f"had lost somebody’s edit of {ids}, which is put back")
            if missing and not successor:
                del base[path]
                if moved:
                    earlier[path] = self._stored(path, [one for i, one in enumerate(before) if i not in moved])
            elif missing or reverted:
                # The comments that went with them come back too.
                comments = {segment.content for segment in segments_of(now)}
                kept = [i for i, one in enumerate(before) if i not in missing and (one.id or one.content in comments)]
                base[path] = self._stored(path, [reverted.get(index, before[index]) for index in kept])

    def _compare_entries(
        self, path: str, was: list[Segment], now: list[Segment]
    ) -> tuple[list[int], dict[int, Segment]]:
        """The positions of the lost entries, and those entries that are back at an older wording, in that wording."""
        found = {old: now[new] for new, old in align(was, now).items()}
        lost = [index for index, segment in enumerate(was) if segment.id and index not in found]
        edits = {index: segment for index, segment in found.items() if segment.values != was[index].values}
        pulls = self._arrivals_at(path) if edits else ()
        arrivals = [(self._segments(path, old), self._segments(path, new)) for old, new in pulls]
        pairs = [(old[i], new[j]) for old, new in arrivals for j, i in align(old, new).items()]
        arrived = {identity for old, new in arrivals for identity in _identities(new) - _identities(old)}
        arrived -= self._edited
        last_intact = max((index for index in found.keys() - edits.keys() if was[index].id), default=-1)
        if edits and not all(move.is_local for move in unchecked_moves(self._repository)):
            # A plain pull has put other entries below, so that its place shows nothing.
            last_intact = -1
        reverted = {}
        # With no id to tell, an entry typed at the end of an old copy looks like an edit of the one that it hides.
        for index, segment in sorted(edits.items()):
            history = [
                (old.entry.values, new.entry.values) for old, new in pairs if new.identity == was[index].identity
            ]
            if fields := _reverted(was[index].entry.values, segment.entry.values, history):
                values = _with_fields(was[index].entry.values, segment.entry.values, fields)
                reverted[index] = Segment(dump(values, listed=True))
            elif index > last_intact and was[index].identity in arrived and not _is_surely_edit(was[index], segment):
                is_stale = any(other > last_intact for other in lost)
                if is_stale or self._is_replaced(path, was[index], segment):
                    lost.append(index)
                else:
                    self._edited.add(was[index].identity)
        if lost and any(segment.id for segment in now):
            # An editor's copy cannot lack what was typed into it, so deleting one's own unshared typing is meant.
            theirs = _identities(self._segments(path, self._repository.tree(self._shared)))
            lost = [index for index in lost if was[index].entry.word("id") or was[index].identity in theirs]
        return lost, reverted

    def _is_replaced(self, path: str, was: Segment, now: Segment) -> bool:
        if keep := self._merger.choices.keep:
            return keep == "theirs"
        fault = f"Somebody else’s last entry ({said(was.values)}) has given way to yours ({said(now.values)})."
        remedy = "If you edited theirs, run this again with `--keep mine`.\n"
        remedy += "If yours is a new one, typed into an old copy of the log, `--keep theirs` keeps both."
        raise refusal(fault, remedy, self._repository.name(path))

    @cached_property
    def _arrivals(self) -> list[tuple[Tree, Tree]]:
        """The files before and after each recent pull. An editor may still hold the former."""
        moves = [move for move in recent_moves(self._repository) if not move.is_local][:_RECENT_ARRIVALS]
        return [(self._repository.tree(move.before), self._repository.tree(move.after)) for move in moves]

    def _arrivals_at(self, path: str) -> Iterator[tuple[Tree, Tree]]:
        for old, new in self._arrivals:
            if path in old and path in new and old[path] != new[path]:
                yield old, new

    def _segments(self, path: str, tree: Tree) -> list[Segment]:
        return segments_of(self._merger.sessions({path: tree[path]}).log(path)) if path in tree else []

    def _stored(self, path: str, segments: list[Segment]) -> Blob:
        return self._repository.store(path, with_segments(Log(path, b"", 0), segments))

    def _say(self, path: str, what: str) -> None:
        self.notes.append(f"{self._repository.name(path)} {what}.")


def _moved_elsewhere(lost: dict[int, Segment], successor: str, old: SessionLogs, new: SessionLogs) -> list[int]:
    """Those that were only cut from one log and pasted into another, or given another id."""
    gained: Counter[str] = Counter()
    for count, version, other in ((gained.update, new, old), (gained.subtract, old, new)):
        for path in differences(other.tree, version.tree):
            count(segment.content for segment in segments_of(version.log(path)) if not _is_by_command(segment))
    gained.update(segment.content for segment in lost.values() if not _is_by_command(segment))
    elsewhere = [new.log(path) for path in new.tree if path != successor]
    moved = []
    for index, segment in lost.items():
        gained[segment.content] -= 1
        if gained[segment.content] >= 0 or (
            segment.entry.word("id") and any(segment.id in log.by_id for log in elsewhere)
        ):
            moved.append(index)
    return moved


def _identities(segments: list[Segment]) -> set[str]:
    return {segment.identity for segment in segments}


def _is_by_command(segment: Segment) -> bool:
    """Two such entries are two events, even if all but their ids is alike."""
    return "at" in segment.entry.values and len(segment.entry.word("id")) == len(new_id())


def _reverted(
    was: Mapping[str, Any], now: Mapping[str, Any], edits: Sequence[tuple[Mapping[str, Any], Mapping[str, Any]]]
) -> list[str]:
    """The fields in which `now` takes back one of these edits."""
    return [
        name
        for name in {**was, **now}
        if any(now.get(name) == old.get(name) != new.get(name) == was.get(name) for old, new in edits)
    ]


def _with_fields(values: Mapping[str, Any], source: Mapping[str, Any], fields: list[str]) -> dict[str, Any]:
    others = {name: value for name, value in values.items() if name not in fields}
    return others | {name: source[name] for name in fields if name in source}


def _is_surely_edit(was: Segment, now: Segment) -> bool:
    if was.entry.word("id") or was.entry.values.items() <= now.entry.values.items():
        return True
    old, new = was.entry.word("text"), now.entry.word("text")
    return len(old) >= _LONG and SequenceMatcher(None, old.split(), new.split(), autojunk=False).ratio() > _ALIKE
