"""Private notes whose subjects the GM has renamed, because someone public came to have the same name."""

from collections.abc import Sequence
from typing import Any

from journal.campaign.storage.session_files import SECRET
from journal.importing.changes import Wanted
from journal.importing.earlier import Earlier
from journal.importing.matching import Values
from journal.importing.names import Names
from journal.story.names import name_key, relinked


def follow_new_names(wanted: Sequence[Wanted], earlier: Earlier, names: Names) -> None:
    """The notes still use the old name, which would now lead to the public one.

    What earlier runs wrote is read the same way, so that the new name alone does not count as a change to a note.
    """
    secrets = [one for one in wanted if one.session == SECRET]
    written = [one for one in earlier.written.values() if one.session == SECRET]
    for secret in secrets:
        old, name = earlier.written.get(secret.id), secret.values.get("name", "")
        new = old.typed.get("name") if old and old.is_standing and old.values.get("name") == name else None
        if new and names.is_played(name):
            for one in secrets:
                one.values = _renamed(one.values, name_key(name), new)
            for entry in written:
                entry.values = _renamed(entry.values, name_key(name), new)


def _renamed(values: Values, key: str, new: str) -> Values:
    parent = {"in": new} if name_key(values.get("in", "")) == key else {}
    return {field: _relinked(value, key, new) for field, value in values.items()} | parent


def _relinked(value: Any, key: str, new: str) -> Any:
    if isinstance(value, list):
        return [_relinked(part, key, new) for part in value]
    return relinked(value, key, new) if isinstance(value, str) else value
