"""After a merge, where both sides acted on one thing, each unaware of the other. The user is told."""

from collections.abc import Iterator
from contextlib import suppress

from journal.campaign.games import load_game
from journal.campaign.replay.history import History
from journal.campaign.replay.session import corrected
from journal.git.merge.trees import MergedTree
from journal.git.repository import Repository, Tree, differences
from journal.log.entries import Entry, Log
from journal.log.problems import Refused
from journal.wording import listing


def doubles(repository: Repository, merged: MergedTree) -> list[str]:
    """Reads the logs on disk, which hold the merge."""
    notes: list[str] = []
    for slug in repository.workspace.slugs() if merged.theirs else ():
        mine, theirs = (repository.logs(side, slug) for side in (merged.mine, merged.theirs))
        result = repository.logs(merged.tree, slug)
        changed = {repository.session_of(path) for side in (mine, theirs) for path in differences(side, result)}
        with suppress(Refused):
            history = History(repository.workspace.campaign(slug))
            my_ids, their_ids = _ids(repository, mine, theirs), _ids(repository, theirs, mine)
            only_mine, only_theirs = my_ids - their_ids, their_ids - my_ids
            numbers = [number for number in history.numbers if number in changed]
            local, brought = (_by_deed(history, numbers, ids) for ids in (only_mine, only_theirs))
            for deed in (deed for deed in local if deed in brought):
                notes.append(
                    f"Both sides {deed[0]}, and both count: {listing(brought[deed])} from there, and "
                    f"{listing(local[deed])} from here. To take yours back: "
                    f"{listing(f'`journal undo {id_}`' for id_ in reversed(local[deed]))}."
                )
            for number in numbers:
                notes += _rival_amends(history, number, only_mine, only_theirs)
                notes += _undone_tellings(history, number, only_mine, only_theirs)
    return list(dict.fromkeys(notes))


def _rival_amends(history: History, number: int, mine: set[str], theirs: set[str]) -> Iterator[str]:
    """Of two that give one field different values, the later in the log stands."""
    log, latest = corrected(history.log(number)), dict[tuple[str, str], tuple[str, object]]()
    for amend in (one for one in log.log.entries if one.type == "amend" and one.id not in log.retracted):
        target, changes = amend.word("of"), amend.values.get("set")
        for field, value in changes.items() if isinstance(changes, dict) and target not in log.retracted else ():
            other, old = latest.get((target, field), ("", value))
            latest[target, field] = amend.id, value
            if old != value and {amend.id, other} & mine and {amend.id, other} & theirs:
                yield (
                    f"Both sides amended the {field} of {target}, and {'yours' if amend.id in mine else 'theirs'} "
                    f"stands. `journal undo {amend.id}` brings back the other."
                )


def _undone_tellings(history: History, number: int, mine: set[str], theirs: set[str]) -> Iterator[str]:
    """An undo takes along the narration of its event, also one that it had not seen."""
    log = corrected(history.log(number))
    retracts = (one for one in log.log.entries if one.type == "retract" and not one.word("moved_to"))
    for retract in (one for one in retracts if one.id in mine and one.id not in log.retracted):
        if lost := [one for one in log.tellers.get(retract.word("of"), ()) if one in theirs and one not in log.undone]:
            yield (
                f"You undid {retract.word('of')} while somebody else narrated it, so their {listing(lost)} is undone "
                f"too. `journal undo {retract.id}` brings it all back."
            )


def _ids(repository: Repository, side: Tree, other: Tree) -> set[str]:
    """Of the entries in those of its logs that the other side does not have as they are."""
    logs = (
        Log.or_problem(repository.name(path), repository.read(path, blob), repository.session_of(path) or 0)
        for path, blob in side.items()
        if other.get(path) != blob
    )
    return {entry.id for log in logs for entry in log.entries}


def _by_deed(history: History, numbers: list[int], ids: set[str]) -> dict[tuple[str, str], list[str]]:
    """Those of these entries that are in force."""
    found: dict[tuple[str, str], list[str]] = {}
    for number in numbers:
        for entry in corrected(history.log(number)).entries:
            for deed in _deeds(entry, history.game(number)) if entry.id in ids else ():
                found.setdefault(deed, []).append(entry.id)
    return found


def _deeds(entry: Entry, game: str) -> Iterator[tuple[str, str]]:
    """Each in words, and with the secret or the game that it belongs to."""
    if words := load_game(game).one_at_a_time.get(entry.type):
        yield words, game
    yield from (("revealed the same secret", id_) for id_ in entry.words("reveals"))
