"""Notes whose subjects have been renamed in the campaign, because someone else came to have the same name."""

from collections.abc import Sequence

from journal.campaign.secrets.namesakes import with_new_name
from journal.campaign.storage.session_files import SECRET
from journal.importing.changes import Wanted
from journal.importing.earlier import Earlier
from journal.importing.matching import Values
from journal.importing.names import Names
from journal.story.names import name_key


def follow_new_names(wanted: Sequence[Wanted], earlier: Earlier, names: Names) -> None:
    """The notes still use the old name, which would now lead to the other.

    What earlier runs wrote is read the same way, so that the new name alone does not count as a change to a note.
    """
    for subject in (one for one in wanted if "name" in one.values):
        old, name = earlier.written.get(subject.id), subject.values["name"]
        new = old.typed.get("name") if old and old.is_standing and old.values.get("name") == name else None
        is_secret = subject.session == SECRET
        if not (new and (names.is_played(name) if is_secret else names.are_two(name, new))):
            continue
        # A public one is also named by its sheet, its rolls and the secrets about it.
        fields = () if is_secret else ("name", "about", "who")
        for one in (one for one in wanted if one.session == SECRET or not is_secret):
            one.values = _renamed(one.values, name, new, fields)
        for entry in (one for one in earlier.written.values() if one.session == SECRET or not is_secret):
            entry.values = _renamed(entry.values, name, new, fields)


def _renamed(values: Values, name: str, new: str, fields: Sequence[str]) -> Values:
    return with_new_name(values, name_key(name), new) | {field: new for field in fields if values.get(field) == name}
