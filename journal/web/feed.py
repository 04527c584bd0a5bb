"""The latest entries of every log in the order that the server met them, so that a stream can resume after any."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

import msgspec
from msgspec import Struct

from journal.campaign.replay.history import History
from journal.campaign.replay.session import game_of, shapes_of
from journal.campaign.secrets.replay import secret_shapes, shared_with
from journal.campaign.storage.session_files import SECRET
from journal.campaign.storage.workspace import Campaign
from journal.campaign.writing.actor import Actor
from journal.log.convert import convert, plain
from journal.log.corrections import CORRECTIONS, Amend, Corrected, Record, Retract
from journal.log.document import Fields
from journal.log.entries import Entry, Log
from journal.log.problems import Fault, Refused
from journal.story.state import TOLD

# How many sessions back a stream can resume after a restart.
SESSIONS_KEPT = 5


class Logged(Struct, dict=True):
    session: int
    entry: Entry
    log: Corrected
    shapes: dict[str, type[Record]]

    def is_seen_by(self, actor: Actor) -> bool:
        return self.session != SECRET or actor.may_know(self._shared_with)

    @cached_property
    def _shared_with(self) -> str:
        return shared_with(self.entry, self.log)

    def secret_values(self, actor: Actor) -> dict[str, Any]:
        """The GM's reason for taking something back is not for the player."""
        unsaid = ("text", "ruling") if self.entry.type in CORRECTIONS and not actor.is_gm else ()
        return {field: value for field, value in self.values.items() if field not in unsaid} | {"secret": True}

    @cached_property
    def values(self) -> dict[str, Any]:
        """As logged, less its comments and whatever has been undone or replaced since, which may have been a slip."""
        entry, log = self.entry, self.log
        target = entry.word("of") if entry.type == "amend" else entry.id
        with suppress(Fault, KeyError):
            if log.retracted.isdisjoint((entry.id, target)):
                now = log.amended.get(entry.id, entry)
                values = plain(convert(log.shown(now), self.shapes[now.type]))
                if isinstance(changes := entry.values.get("set"), Fields) and entry.type == "amend":
                    standing = log.amended[target].values
                    values["set"] = {f: new for f, new in values["set"].items() if standing.get(f, "") == changes[f]}
                return {"id": entry.id} | values
        return {"id": entry.id, "type": entry.type, "undone": True}


class _Saved(Struct):
    first: int  # the earliest session whose whole log is followed
    since: float  # of earlier logs, what was written from this time on is followed
    order: list[str] = []


class Feed:
    """One thread at a time updates it. `entries` is replaced whole, so any thread may read that."""

    def __init__(self, campaign: Campaign) -> None:
        self._store = campaign.user_state
        payload = self._store.get("feed", b"1")
        self._saved = msgspec.msgpack.decode(payload, type=_Saved) if payload else None
        self._logs: dict[int, tuple[bytes, list[Logged]]] = {}
        self.entries: list[Logged] = []

    def update(self, history: History) -> None:
        saved = self._saved = self._saved or _Saved(history.latest, time.time() // 1)
        if not self._logs and saved.first < (first := history.numbers[-SESSIONS_KEPT:][0]):
            saved.first, saved.since = first, os.stat(history.path(first)).st_mtime // 1
        saved.first = min(saved.first, history.latest)
        folder = f"{history.campaign.folder}/sessions/"
        numbers = [n for n, file in history.files.items() if n >= saved.first or _changed(folder + file, saved.since)]
        logs = {number: self._read(history, number, saved) for number in numbers}
        with suppress(Refused):
            logs[SECRET] = self._read(history, SECRET, saved)
        self._logs = {number: log for number, log in self._logs.items() if number == SECRET} | logs
        found = {one.entry.id: one for _, entries in self._logs.values() for one in entries}
        # An id keeps its place while its entry is away, as when git changes branch and back.
        order = list(dict.fromkeys([*saved.order[-len(found) - 1000 :], *found]))
        self.entries = [found[one] for one in order if one in found]
        if order != saved.order:
            saved.order = order
            self._store.put("feed", b"1", msgspec.msgpack.encode(saved))

    def _read(self, history: History, number: int, saved: _Saved) -> tuple[bytes, list[Logged]]:
        data, (old, known) = history.data(number), self._logs.get(number, (b"", []))
        if number in self._logs and data == old:
            return old, known
        if known and data.startswith(old) and (added := _added(data[len(old) :], known[-1])) is not None:
            return data, known + added
        log = history.log(number)
        game = game_of(log, history.campaign.settings.game)
        events = secret_shapes(history.present().state) if number == SECRET else shapes_of(game)
        shapes: dict[str, type[Record]] = {**events, "retract": Retract, "amend": Amend}
        corrected, since = Corrected(log, TOLD), f"{datetime.fromtimestamp(saved.since, UTC):%Y-%m-%dT%H:%M:%S}"
        is_whole = number == SECRET or number >= saved.first
        entries = (entry for entry in log.entries if is_whole or entry.word("at") >= since)
        return log.data, [Logged(number, entry, corrected, shapes) for entry in entries]


def _added(tail: bytes, last: Logged) -> list[Logged] | None:
    """The entries in a log's new bytes, if they can be understood alone. That saves parsing the evening at each tap."""
    log = Log.or_problem("", tail, last.session)
    is_plain = all(entry.word("id") and entry.type not in (*CORRECTIONS, "session") for entry in log.entries)
    if not (tail.lstrip(b"\r\n").startswith(b"- ") and is_plain and not log.problems):
        return None
    return [Logged(last.session, entry, Corrected(log, TOLD), last.shapes) for entry in log.entries]


def _changed(path: str, since: float) -> bool:
    return os.stat(path).st_mtime >= since


def after(entries: list[Logged], last: str) -> Iterator[Logged]:
    """All of them, if none has that id."""
    behind = next((index for index in range(len(entries), 0, -1) if entries[index - 1].entry.id == last), 0)
    return iter(entries[behind:])
