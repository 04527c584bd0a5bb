"""After a merge, a secret that both of the GM's machines revealed alike is told once."""

from collections.abc import Iterator
from contextlib import suppress

from journal.campaign.replay.history import History
from journal.campaign.replay.session import corrected
from journal.campaign.storage.workspace import Workspace
from journal.campaign.writing.actor import HOST
from journal.campaign.writing.transaction import Options, Transaction, stamped
from journal.log.corrections import Retract
from journal.log.problems import Refused

_BOOKKEEPING = {"id", "at", "author", "after", "pin"}


def undo_repeated_reveals(workspace: Workspace, slugs: list[str]) -> list[str]:
    """Returns what it did. The caller holds the locks. One that later play depends on stays."""
    notes = []
    for slug in slugs:
        with suppress(Refused):
            campaign = workspace.campaign(slug)
            history = History(campaign)
            for number, entry_id in list(_repeats(history)) if history.has_secrets() else ():
                with suppress(Refused):
                    transaction = Transaction(campaign, HOST, Options())
                    transaction.add_entries({number: [stamped(Retract(of=entry_id))]}, can_undo=False)
                    transaction.commit()
                    notes.append(f"Both sides revealed the same secret, so the repeat, {entry_id}, is undone.")
    return notes


def _repeats(history: History) -> Iterator[tuple[int, str]]:
    """One that a narration tells is left out, since that would be undone with it."""
    seen = []
    for number in history.numbers:
        if not history.mentions(number, "reveals"):
            continue
        log = corrected(history.log(number))
        for entry in log.entries:
            if entry.values.get("reveals"):
                told = {field: value for field, value in entry.values.items() if field not in _BOOKKEEPING}
                if told in seen and not log.tellers.get(entry.id):
                    yield number, entry.id
                seen.append(told)
