"""A moved event has a copy in another log. What others wrote about the original meanwhile must follow it there."""

from collections.abc import Container, Iterator
from typing import Any

from msgspec import Struct

from journal.campaign.cache import digest
from journal.campaign.queries.events import holder_of
from journal.campaign.replay.history import History
from journal.campaign.replay.session import corrected
from journal.log.corrections import CORRECTIONS, Corrected, Retract
from journal.log.document import Fields
from journal.log.entries import Entry, spell_id


def _copy_id(old: str, session: int) -> str:
    """Two clones that make the same move give it one id, so that their merge holds the event once."""
    return spell_id(digest(f"{old} to {session}".encode(errors="replace"))[:8])


def moved_id(history: History, old: str, session: int) -> str:
    new = _copy_id(old, session)
    return moved_id(history, new, session) if new in history.log(session).by_id else new


def _latest_copy(old: str, session: int, there: Container[str]) -> str:
    """There are several where a move was undone and made again."""
    new = _copy_id(old, session)
    return _latest_copy(new, session, there) if _copy_id(new, session) in there else new


def _goal(history: History, move: Retract) -> int | None:
    """Its session may have another number by now."""
    return holder_of(history, _copy_id(move.of, move.moved_to or 0))


def copy_made(history: History, move: Retract) -> tuple[int, str] | None:
    """The session and id that this move gave its event."""
    if (goal := _goal(history, move)) is None:
        return None
    return goal, _latest_copy(move.of, move.moved_to or 0, history.readable_log(goal).by_id)


def standing_copies(history: History, move: Retract) -> Iterator[tuple[int, str]]:
    """The session and id that its event has now, after any further moves."""
    if made := copy_made(history, move):
        goal, copy = made
        log = corrected(history.readable_log(goal))
        if copy not in log.retracted:
            yield goal, copy
        for further in (one for one in log.moves if one.of == copy):
            yield from standing_copies(history, further)


class Straggler(Struct):
    """An entry that was left behind in the log of `session`, and the `values` of its copy for the log of `goal`."""

    session: int
    entry: Entry
    goal: int
    values: dict[str, Any]


def stragglers(history: History) -> Iterator[Straggler]:
    for number in history.numbers:
        if history.mentions(number, "moved_to"):
            log = corrected(history.readable_log(number))
            for move in log.moves:
                yield from _left_behind(history, log, move)


def _left_behind(history: History, log: Corrected, move: Retract) -> Iterator[Straggler]:
    """The amends, undos and narrations that the move did not know of, and in turn whatever corrects those."""
    if (goal := _goal(history, move)) is None:
        return
    there, moved_to = history.readable_log(goal).by_id, move.moved_to or 0
    copies = {move.of: _latest_copy(move.of, moved_to, there)}
    last_told = copies[move.of]
    # One that was moved by itself tells this event no longer.
    tellers = set(log.tellers.get(move.of, ())).difference(other.of for other in log.moves)
    for entry in log.log.entries:
        if entry.type == "retract" and entry.word("of") in move.amends:
            entry = _reverting(log, entry)
        is_teller = entry.id in tellers
        target = move.of if is_teller else entry.word("of") if entry.type in CORRECTIONS else ""
        if target not in copies or entry.id in move.amends or "moved_to" in entry.values:
            continue
        # A correction belongs to one copy of its target, so its id comes from both.
        new = _latest_copy(entry.id, moved_to, there) if is_teller else _copy_id(entry.id + copies[target], moved_to)
        if new not in there:
            values = {"id": new, **_unplaced(entry.values), "of": copies[target]}
            if entry.id in log.undone or values.get("set") == {}:
                continue
            yield Straggler(log.log.session, entry, goal, values | ({"after": last_told} if is_teller else {}))
        copies[entry.id], last_told = new, new if is_teller else last_told


def _reverting(log: Corrected, retract: Entry) -> Entry:
    """The copy has the undone amend in it, so there it takes another amend to put those fields back."""
    amend = log.log.by_id.get(retract.word("of"), retract)
    target = log.amended.get(amend.word("of")) or log.log.by_id.get(amend.word("of"), retract)
    values, changes = Fields(retract.values.line), Fields(retract.values.line)
    changes.update({name: target.values.get(name, "") for name in amend.values.get("set", ()) if isinstance(name, str)})
    values.update(retract.values, type="amend", of=target.id, set=changes)
    return Entry(retract.id, values)


def _unplaced(values: dict[str, Any]) -> dict[str, Any]:
    """Without what says where an entry stands in its own log."""
    kept = {name: value for name, value in values.items() if name not in ("id", "of", "after", "pin")}
    return kept | {"set": _unplaced(kept["set"])} if isinstance(kept.get("set"), dict) else kept
