"""The entries and corrections that bring the logs up to date with the notes."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from journal.campaign.replay.history import History
from journal.campaign.replay.session import corrected
from journal.campaign.secrets.namesakes import with_new_name
from journal.campaign.storage.session_files import SECRET
from journal.importing.earlier import Earlier
from journal.importing.matching import Values
from journal.importing.written import Written
from journal.log.writer import as_text
from journal.story.names import name_key

_NAMING = ("about", "who", "to", "by", "place", "in")


class Wanted(Struct):
    """An entry that the notes call for."""

    id: str
    session: int  # or SECRET
    values: Values
    file: str  # empty for a session's opening
    is_lore: bool = False  # it may stand in any session, so long as it comes before that evening's story
    is_piece: bool = False  # of the story that its note tells, whose order it keeps
    is_renumbered: bool = False  # a piece that the table undid while its note had another number


def changes(earlier: Earlier, wanted: Sequence[Wanted]) -> Iterator[tuple[int, Values]]:
    """The entries to add to each log. What the notes still say as they did is left as the table has it."""
    yield from earlier.moves()
    for gone in earlier.withdrawn(one.id for one in wanted).values():
        yield gone.log, earlier.correction("retract", gone.id)
    anchors = dict(_anchors(earlier, wanted))
    for one in wanted:
        old = earlier.written.get(one.id)
        changed: Values = {"after": anchors[one.id]} if anchors.get(one.id) else {}
        if old is None:
            yield one.session, {"id": one.id, **one.values, **(changed if one.session in earlier.logs else {})}
            continue
        if old.withdrawal and not old.undo:
            yield old.log, earlier.correction("retract", old.withdrawal)
        # An undone secret follows its note, so that it fits when it is brought back. Undone words are not shared anew.
        if not old.undo or old.log == SECRET:
            changed |= changed_fields(old, one)
        if changed:
            yield old.log, earlier.correction("amend", old.id) | {"set": changed}


def following_secrets(history: History, earlier: Earlier, wanted: Sequence[Wanted]) -> Iterator[Values]:
    """A note that turns private gets a new entry. The secrets about it, typed or imported, have to come after that."""
    secrets = {one.id: one.values for one in wanted if one.session == SECRET}
    new = (id_ for id_, values in secrets.items() if earlier.is_new(id_) and "name" in values and "in" not in values)
    subjects = {name_key(secrets[id_]["name"]): id_ for id_ in new}
    logged = corrected(history.log(SECRET)).whole_entries() if history.has_secrets() else []
    typed = {one.id: one.values for one in logged if one.id not in earlier.written and not one.word("shared_with")}
    renamed = dict(_names_let_go(earlier, wanted))
    for id_, old in (typed | {id_: secrets[id_] for id_ in secrets if id_ in earlier.written}).items():
        values = _with_new_names(dict(old), renamed if id_ in typed else {})
        changed = {field: value for field, value in values.items() if value != old[field]}
        if ids := {field: subjects[key] for field in _naming(values) if (key := name_key(values[field])) in subjects}:
            known = [field for field in values.get("known", ()) if field not in ids]
            changed |= {"after": [*ids.values()][-1]} | ({"known": known} if "known" in values else {})
        if changed:
            yield earlier.correction("amend", id_) | {"set": changed}


def _with_new_names(values: Values, renamed: dict[str, str]) -> Values:
    for key, name in renamed.items():
        values = with_new_name(values, key, name)
        values |= {field: name for field in _naming(values) if name_key(values[field]) == key}
    return values


def _naming(values: Values) -> list[str]:
    """A `name` is that of someone else only where it is marked as known."""
    fields = (*_NAMING, *["name"] * ("name" in values.get("known", ())))
    return [field for field in fields if isinstance(values.get(field), str)]


def _names_let_go(earlier: Earlier, wanted: Sequence[Wanted]) -> Iterator[tuple[str, str]]:
    """A note's new entry has none of the names that its old one had. Each one's key, and the name that it has now."""
    taken = {name_key(name) for one in wanted for name in (one.values.get("name", ""), *one.values.get("was", ()))}
    for one in (one for one in wanted if one.values.get("background") and earlier.is_new(one.id)):
        if "name" in one.values and "in" not in one.values:
            keys = map(name_key, earlier.former_names(one.file))
            yield from ((key, one.values["name"]) for key in keys if key not in taken)


def changed_fields(old: Written, one: Wanted) -> Values:
    """What the note says now, where that differs from the last run. A field that is gone is empty."""
    new = as_text(one.values)
    gone = dict.fromkeys(sorted(old.values.keys() - new.keys() - {"id", "after"}), "")
    return gone | {name: one.values[name] for name in new if new[name] != old.values.get(name)}


def _anchors(earlier: Earlier, wanted: Sequence[Wanted]) -> Iterator[tuple[str, str]]:
    """Each entry that has to be put in its place, and the one that it goes behind."""
    for one in wanted:
        if one.is_lore and one.id not in earlier.written:
            yield one.id, earlier.openings.get(one.session, "")
    story = (one for one in wanted if one.is_piece)
    for (session, file), pieces in groupby(story, lambda one: (one.session, one.file)):
        first = next((old.behind for old in earlier.pieces(file).values() if old.session == session), "")
        yield from _piece_anchors(earlier, pieces, first)


class _Place(Struct):
    id: str
    after: str
    line: int
    is_chosen: bool = False  # by this run


def _piece_anchors(earlier: Earlier, pieces: Iterable[Wanted], first: str) -> Iterator[tuple[str, str]]:
    """Entries behind the same one come in the order of their lines. New pieces share one, and form no chain, so
    that what the table puts behind a piece comes straight after it.
    """
    path = [_Place(first, "", -1)]  # the latest piece, and before it each that it stands behind
    for new_line, one in enumerate(pieces, sys.maxsize):
        old, last = earlier.written.get(one.id), path[-1]
        place = _Place(one.id, old.values.get("after", ""), old.line) if old else _Place(one.id, "", new_line)
        beside = [index for index, other in enumerate(path) if other.after == place.after and other.line < place.line]
        if old and beside:
            path[beside[0] :] = [place]
        elif old and place.after == last.id:
            path.append(place)
        elif not old or old.id == one.id:  # otherwise the table has moved it
            is_beside = last.is_chosen and last.line < place.line
            place.after, place.is_chosen = last.after if is_beside else last.id, True
            path[len(path) - is_beside :] = [place]
            yield one.id, place.after
