"""Two versions of one log, merged by whole entries. Upstream's come first, and each side stays contiguous."""

import re
from collections.abc import Iterator, Mapping
from copy import copy

from msgspec import Struct

from journal.git.merge.entries import Segment, align, every_entry, segments_of, with_segments
from journal.git.merge.fields import Keep, as_amend, merge_entry, with_ids
from journal.log.corrections import CORRECTIONS, Corrected, tells_by_position
from journal.log.document import Fields
from journal.log.entries import Log, is_imported
from journal.log.problems import Fault, Problem, Refused, refusal
from journal.story.state import TOLD

# Two people may well type the same award. This many different entries in a row were copied.
_COPIED_RUN = 3
_HUNK = re.compile(
    rb"^<{7}(?: [^\n]*)?\r?\n(.*?)(?:^\|{7}[^\n]*\n.*?)?^={7}\r?\n(.*?)^>{7}([^\n]*)\n?", re.MULTILINE | re.DOTALL
)
# How git labels the second half when that half is the user's own: in a rebase, or out of a stash.
_OWN_LABEL = re.compile(rb" ([0-9a-f]+\.* \(|Stashed)")

# A segment across versions: who brought it ("base", "theirs" or "mine"), and its position there.
Key = tuple[str, int]


class MergedLog(Struct):
    log: Log
    renamed: dict[str, str]  # the local entries whose ids have changed
    notes: list[str]


def conflict_sides(data: bytes) -> tuple[bytes, bytes] | None:
    """Upstream's file and the local one, out of a file with git's conflict markers."""
    hunk = _HUNK.search(data) if b"<<<<<<<" in data else None
    if hunk is None:
        return None
    first, second = _HUNK.sub(rb"\1", data), _HUNK.sub(rb"\2", data)
    return (first, second) if _OWN_LABEL.match(hunk[3]) else (second, first)


def _references(segment: Segment | None) -> dict[tuple[str, ...], str]:
    values = segment.entry.values if segment else Fields()
    changes = values.get("set")
    holders = {(): values, ("set",): changes if isinstance(changes, dict) else Fields()}
    found = {(*path, name): holder.get(name) for path, holder in holders.items() for name in ("of", "after")}
    return {place: value for place, value in found.items() if isinstance(value, str) and value}


class _Side:
    def __init__(self, log: Log, segments: list[Segment], keys: list[Key]) -> None:
        self.log = log
        self.segments = dict(zip(keys, segments, strict=True))
        self.keys = {segment.id: key for key, segment in self.segments.items() if segment.id}
        self.old = [key for key in keys if key[0] == "base"]

    def additions(self) -> dict[Key | None, list[Key]]:
        """Its new segments, by the old one that they stand above. None is the end."""
        runs: dict[Key | None, list[Key]] = {None: []}
        for key in self.segments:
            if key[0] == "base":
                runs[key], runs[None] = runs[None], []
            else:
                runs[None].append(key)
        return runs


def _keys(name: str, base: list[Segment], segments: list[Segment]) -> list[Key]:
    found = align(base, segments)
    return [("base", found[index]) if index in found else (name, index) for index in range(len(segments))]


def _shared(theirs: dict[Key, Segment], mine: dict[Key, Segment], copied: bool) -> dict[Key, Key]:
    """The additions that reached both sides by some way that git did not see."""
    run = []
    for their_key, my_key in zip(theirs, mine, strict=False):
        if theirs[their_key].identity != mine[my_key].identity:
            break
        run.append((my_key, their_key))
    if not copied and len({mine[key].identity for key, _ in run if mine[key].id}) < _COPIED_RUN:
        while run and mine[run[-1][0]].id and not mine[run[-1][0]].entry.values.keys() & {"id", "at"}:
            run.pop()
    written = {segment.identity: key for key, segment in theirs.items() if segment.entry.word("id")}
    pairs = dict(run) | {
        key: written[segment.identity] for key, segment in mine.items() if segment.id and segment.identity in written
    }
    return {key: other for key, other in pairs.items() if _is_same_event(mine[key], theirs[other])}


def _is_same_event(one: Segment, other: Segment) -> bool:
    return one.content == other.content or "" != one.entry.word("at") == other.entry.word("at")


def _told_by(log: Log, entry_id: str) -> str:
    """The event that a narration with no `of` tells, as the log stood when it was typed."""
    then = copy(log)
    then.entries = log.entries[: [entry.id for entry in log.entries].index(entry_id) + 1]
    return next((entry.word("of") for entry in Corrected(then, TOLD).entries if entry.id == entry_id), "")


def _predecessors(segments: Mapping[Key, Segment]) -> dict[Key, Key | None]:
    events = [key for key, segment in segments.items() if segment.id and segment.entry.type not in CORRECTIONS]
    return dict(zip(events, [None, *events], strict=False))


class LogMerger(Struct):
    """`keep` settles a field that both sides edited. `copied` says that entries alike on both sides are the same."""

    keep: Keep = ""
    copied: bool = False

    def merge(
        self, base: Log | None, theirs: Log, mine: Log, session: int, renamed: Mapping[str, str] | None = None
    ) -> MergedLog:
        """With no base, what the two share stands in for one. `renamed` holds local ids changed in earlier logs."""
        return _Merge(self, base, theirs, mine).result(session, renamed or {})

    def read(self, name: str, data: bytes, session: int) -> Log:
        """A log, even if it was saved with conflict markers in it."""
        log = Log.or_problem(name, data, session)
        if log.is_unreadable and (halves := conflict_sides(data)):
            theirs, mine = (self.read(name, half, session) for half in halves)
            if not theirs.is_unreadable and not mine.is_unreadable:
                return self.merge(None, theirs, mine, session).log
        return log


class _Merge:
    def __init__(self, merger: LogMerger, base: Log | None, theirs: Log, mine: Log) -> None:
        self.merger = merger
        self.notes: list[str] = []
        their, my = segments_of(theirs), segments_of(mine)
        old = segments_of(base) if base else [their[index] for index in sorted(align(their, my, edits=False).values())]
        their_keys, my_keys = _keys("theirs", old, their), _keys("mine", old, my)
        their_new = {key: segment for key, segment in zip(their_keys, their, strict=True) if key[0] != "base"}
        my_new = {key: segment for key, segment in zip(my_keys, my, strict=True) if key[0] != "base"}
        shared = _shared(their_new, my_new, merger.copied)
        self.base = {("base", index): segment for index, segment in enumerate(old)}
        self.theirs = _Side(theirs, their, their_keys)
        self.mine = _Side(mine, my, [shared.get(key, key) for key in my_keys])
        self.sides = (self.theirs, self.mine)
        self._has_base = base is not None
        self._wanted = {side.keys.get(to.strip()) for side, _, _, to in self._new_references()}
        self.segments = {key: segment for key in self._order() if (segment := self._choose(key))}
        identities = {segment.identity for segment in their_new.values()}
        for key, segment in my_new.items():
            if key not in shared and segment.id and segment.identity in identities:
                self._tell_apart(key, segment)

    def _new_references(self) -> Iterator[tuple[_Side, Key, tuple[str, ...], str]]:
        for side in self.sides:
            for key, segment in side.segments.items():
                was = _references(self.base.get(key))
                yield from (
                    (side, key, place, to) for place, to in _references(segment).items() if was.get(place) != to
                )

    def _order(self) -> Iterator[Key]:
        """If one side has moved old entries about, they follow that side."""
        mover = self.mine if self.theirs.old == sorted(self.theirs.old) else self.theirs
        moved, runs = iter(mover.old), [side.additions() for side in self.sides]
        for key in [*(next(moved) if key in mover.segments else key for key in self.base), None]:
            yield from (added for run in runs for added in run.get(key, ()))
            if key:
                yield key

    def _choose(self, key: Key) -> Segment | None:
        was, their, my = self.base.get(key), self.theirs.segments.get(key), self.mine.segments.get(key)
        if their and my:
            if their.values == my.values:
                return my if was and their.text == was.text else their
            try:
                return merge_entry(was if self._has_base else None, their, my, self.merger.keep)
            except Fault as fault:
                raise Refused(
                    Problem("error", f"{their.id}: {fault.fault}", fault.remedy, self.mine.log.name)
                ) from None
        left = their or my
        if was and left:
            if left.values == was.values and key not in self._wanted:
                return None
            self.notes.append(f"One side deleted {left.id}, and the other changed or referred to it, so it stays.")
        return left

    def _tell_apart(self, key: Key, segment: Segment) -> None:
        if not segment.entry.word("id"):
            self.notes.append(f"Both sides typed the same {segment.entry.type or 'entry'} by hand, and both count.")
            return
        new = f"{segment.id}-2"
        while any(new in side.keys for side in self.sides):
            new += "-2"
        if is_imported(segment.id):
            # These are two versions of one part of a note, and not two events.
            their_key = self.mine.keys[segment.id] = self.theirs.keys[segment.id]
            self.segments[key] = as_amend(segment, self.segments[their_key], new)
            note = "Both sides imported a note in different words, and yours stand. Import the newest notes again."
            self.notes += [note] * (note not in self.notes)
            return
        self.segments[key] = with_ids(segment, {("id",): new})
        self.notes.append(f"Both sides gave the id {segment.id} to different events, so yours is now {new}.")

    def _displaced(self) -> dict[Key, Key | None]:
        """Narrations that tell whatever they follow, and that may now follow something else; and what each told."""
        found, now = {}, _predecessors(self.segments)
        for side in self.sides:
            is_shifted = False
            for key, previous in _predecessors(side.segments).items():
                entry = side.segments[key].entry
                is_shifted = entry.type == "narration" and (is_shifted or now.get(key) != previous)
                if key in now and tells_by_position(entry) and (is_shifted or "after" in entry.values):
                    found[key] = side.keys.get(_told_by(side.log, entry.id))
                    is_shifted = False
        return found

    def result(self, session: int, renamed: Mapping[str, str]) -> MergedLog:
        """An entry typed without an id gets one from its session, values and twins, so references must follow it."""
        references, displaced = list(self._new_references()), self._displaced()
        pinned: set[Key] = set()
        segments = self.segments
        for _ in range(len(segments) + 2):
            log = self._assemble(list(segments.values()), session)
            by_values = {id(entry.values): entry.id for entry in log.entries}
            listed = zip([key for key in segments if segments[key].values is not None], every_entry(log), strict=True)
            ids: dict[Key | None, str] = {key: by_values[id(one)] for key, one in listed if id(one) in by_values}
            changes: dict[Key, dict[tuple[str, ...], str]] = {}
            for side, key, place, to in references:
                new = ids.get(side.keys.get(to.strip())) or (renamed.get(to.strip()) if side is self.mine else None)
                if new and new != to.strip() and _references(self.segments.get(key)).get(place) == to:
                    changes.setdefault(key, {})[place] = new
            for key, told in displaced.items():
                if key in pinned or (key in ids and _told_by(log, ids[key]) != ids.get(told, "")):
                    pinned.add(key)
                    changes.setdefault(key, {})["of",] = ids.get(told, "")
            updated = self.segments | {key: with_ids(self.segments[key], change) for key, change in changes.items()}
            if updated == segments:
                moved = {old: ids[key] for old, key in self.mine.keys.items() if ids.get(key, old) != old}
                return MergedLog(log, moved, self.notes)
            segments = updated
        raise self._unproven()

    def _assemble(self, segments: list[Segment], session: int) -> Log:
        """Upstream's bytes stand untouched wherever the rest only adds to them."""
        upstream, theirs = self.theirs.log, list(self.theirs.segments.values())
        if [segment.text for segment in segments[: len(theirs)]] == [segment.text for segment in theirs]:
            data = with_segments(upstream, segments[len(theirs) :])
        else:
            blank = Log(upstream.name, b"", session)
            blank.indent = upstream.indent or 0
            data = with_segments(blank, segments)
            data = data.replace(b"\n", b"\r\n") if "\r\n" in upstream.text else data
        log = Log(upstream.name, data, session)
        if every_entry(log) != [segment.values for segment in segments if segment.values is not None]:
            raise self._unproven()
        return log

    def _unproven(self) -> Refused:
        fault = "The merged log would not read back as the entries of both sides, so nothing was merged."
        return refusal(
            fault, "Make each entry start with a dash in the first column, and try again.", self.mine.log.name
        )
