"""A character's properties, such as `level: 5`, as the numbers on their sheet."""

from itertools import count

from journal.campaign.games import load_game
from journal.campaign.replay.history import History
from journal.importing.earlier import Earlier
from journal.importing.notes import Note
from journal.importing.subjects import label_of
from journal.story.state import CampaignState

Numbers = dict[str, str]


class Sheets:
    """A number that changes in the note changes from the latest session on, so earlier rolls keep theirs."""

    def __init__(self, history: History, earlier: Earlier) -> None:
        self._history, self._earlier = history, earlier
        self._states: dict[int, CampaignState] = {}

    def opening(self, note: Note, part: str, game: str, session: int) -> Numbers:
        """What the sheet starts with. `part` is that of the entry which makes it."""
        if old := self._earlier.part(note.file, part):
            return _still_given(note, old.values.get("set", {}))
        return self._taken(note, game, session)

    def changes(self, note: Note, opening: Numbers, game: str, last: int | None) -> list[tuple[str, int, Numbers]]:
        """The part, session and numbers of each change: those of earlier runs, and then this one's in `last`."""
        found, known = [], dict(opening)
        for part in (f"numbers {index}" for index in count()):
            if (old := self._earlier.part(note.file, part)) is None:
                break
            found.append((part, old.session, _still_given(note, old.values.get("set", {}))))
            known |= found[-1][2]
        if last is not None:
            new = {name: text for name, text in self._taken(note, game, last).items() if text != known.get(name)}
            found += [(part, last, new)] if new else []
        return found

    def _taken(self, note: Note, game: str, session: int) -> Numbers:
        # One that is a line on the page stays so, since the table may have set the sheet's own meanwhile.
        subject = self._earlier.part(note.file, "subject")
        lines = subject.values.get("fields", ()) if subject else ()
        typed = {name: values[0] for name, values in note.properties.items() if len(values) == 1}
        typed = {name: text for name, text in typed.items() if f"{label_of(name)}={text}" not in lines}
        return load_game(game).sheet_numbers(self._state(session), note.name, typed)

    def _state(self, session: int) -> CampaignState:
        """As that session ends, or the last before it that has a log."""
        history = self._history
        logged = [number for number in history.numbers if number <= session and history.has_log(number)]
        if not logged:
            return CampaignState()
        if logged[-1] not in self._states:
            self._states[logged[-1]] = history.replay(logged[-1]).run().state
        return self._states[logged[-1]]


def _still_given(note: Note, numbers: Numbers) -> Numbers:
    return {name: text for name, text in numbers.items() if note.first(name)}
