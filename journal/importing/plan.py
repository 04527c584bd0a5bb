"""All the entries that a folder's notes call for, in an order in which they can be written."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from journal.campaign.writing.transaction import Transaction
from journal.importing.changes import Wanted
from journal.importing.folder import Folder
from journal.importing.ironvault_endings import Endings
from journal.importing.notes import Note
from journal.importing.parted import follow_new_names
from journal.importing.session_entries import openings, story_of
from journal.importing.subject_entries import is_undone, lore_of, places_within, secret_parts_of
from journal.importing.survey import Survey


class Plan(Survey):
    def __init__(
        self, folder: Folder, notes: list[Note], transaction: Transaction, dates: str, advance: Callable[[], None]
    ) -> None:
        # Pillow lets other threads run while it decodes, scales and encodes.
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            super().__init__(folder, notes, transaction, pool, dates, advance)
            self.wanted = self._entries()
        finally:
            pool.shutdown(cancel_futures=True)
        follow_new_names(self.wanted, self.earlier, self.names)

    def _entries(self) -> list[Wanted]:
        endings, story, before = Endings(self), list[Wanted](), 0
        for evening in self.evenings:
            endings.catch_up(before, evening)
            story += story_of(self, evening)
            before = evening.number
        story += endings.entries()
        lore = list(lore_of(self, story))
        # Nothing may bring an undone subject back in part, or name one that is not there.
        undone = {note.file for note in self.subjects if is_undone(self, note)}
        lore = [one for one in lore if one.file not in undone or not self.earlier.is_new(one.id)]
        # Whatever an entry names must come before it.
        return [*openings(self), *lore, *story, *places_within(self, undone), *secret_parts_of(self, undone)]
