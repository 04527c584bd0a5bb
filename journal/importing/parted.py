"""Private notes whose subjects the GM has renamed, because someone public came to have the same name."""

from collections.abc import Sequence

from journal.campaign.secrets.namesakes import with_new_name
from journal.campaign.storage.session_files import SECRET
from journal.importing.changes import Wanted
from journal.importing.earlier import Earlier
from journal.importing.names import Names
from journal.story.names import name_key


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
                one.values = with_new_name(one.values, name_key(name), new)
            for entry in written:
                entry.values = with_new_name(entry.values, name_key(name), new)
