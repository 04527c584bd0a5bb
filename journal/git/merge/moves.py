"""After a merge, what was written about an event that has moved follows it to its new log."""

from contextlib import suppress

from journal.campaign.queries.moves import stragglers
from journal.campaign.storage.workspace import Campaign, Workspace
from journal.campaign.writing.actor import HOST
from journal.campaign.writing.transaction import Options, Transaction
from journal.log.problems import Refused


def follow_moves(workspace: Workspace, slugs: list[str]) -> list[str]:
    """Returns what it did. The caller holds the locks, and reports whatever errors the logs hold afterwards."""
    notes = []
    for slug in slugs:
        with suppress(Refused):
            notes += _follow(workspace.campaign(slug))
    return notes


def _follow(campaign: Campaign) -> list[str]:
    transaction, notes = Transaction(campaign, HOST, Options(force=True)), []
    # One at a time, since a copy may have been moved on in its turn.
    while one := next(stragglers(transaction.history), None):
        transaction.add_entries({one.goal: [one.values]}, can_undo=False)
        notes.append(f"The {one.entry.type} {one.entry.id} follows its event to session {one.goal}.")
    if notes:
        transaction.commit()
    return notes
