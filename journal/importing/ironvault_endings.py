"""The entries that leave Iron Vault's sheets, tracks and clocks as their own notes have them.

Once anyone has played, those of earlier runs stay, and what changes in a note counts from the latest session on.
"""

from collections.abc import Iterator
from itertools import count

from journal.campaign.queries.status import status
from journal.importing.changes import Wanted
from journal.importing.ironvault import GAME
from journal.importing.notes import Note
from journal.importing.sessions import Evening
from journal.importing.survey import Survey
from journal.importing.written import Written


def _part(session: int, index: int) -> str:
    return f"sheet {session} {index}" if index else f"sheet {session}"


class Endings:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._kept = {note: dict(self._written(note)) for note in survey.mechanics.followed}
        for note, kept in self._kept.items():
            if kept:
                survey.mechanics.start(note, next(iter(kept.values())).values.get("set", {}))

    def _written(self, note: Note) -> Iterator[tuple[str, Written]]:
        survey = self._survey
        for session in survey.history.numbers if survey.earlier.has_play else ():
            for part in (_part(session, index) for index in count()):
                if (old := survey.earlier.part(note.file, part)) is None:
                    break
                yield part, old

    def catch_up(self, before: int, evening: Evening) -> None:
        """A journal's rolls read their numbers from the sheets, which play may have changed since session `before`."""
        survey = self._survey
        changed = {*survey.earlier.played, *(old.session for kept in self._kept.values() for old in kept.values())}
        between = [number for number in changed if before <= number < evening.number]
        if between and self._kept and survey.earlier.has_play:
            now = status(survey.sheets.state(max(between)))
            survey.mechanics.resume(now.get("characters", {}) | now.get("sheets", {}))

    def entries(self) -> Iterator[Wanted]:
        survey = self._survey
        end = survey.evenings[-1].number if survey.evenings else survey.first
        later = [number for number in survey.history.numbers if end < number <= survey.last and survey.earlier.has_play]
        session = max((number for number in (end, *later) if survey.game(number) == GAME), default=None)
        for note, kept in self._kept.items():
            known: dict[str, str] = {}
            for part, old in kept.items():
                values = {name: value for name, value in old.values.items() if name not in ("id", "after")}
                known |= values.get("set", values) if old.session >= end else {}
                yield survey.entry(note.file, part, old.session, values | {"name": note.name})
            if session is not None and (values := survey.mechanics.ending(note, known)):
                part = next(part for index in count() if (part := _part(session, index)) not in kept)
                yield survey.entry(note.file, part, session, values)
