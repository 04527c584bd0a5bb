"""A character's properties, such as `level: 5`, as the numbers on their sheet, and who plays them."""

import shlex
from itertools import count

from journal.campaign.games import load_game
from journal.campaign.queries.status import status
from journal.campaign.replay.history import History
from journal.importing.earlier import Earlier
from journal.importing.ironvault import GAME
from journal.importing.matching import Values
from journal.importing.notes import Note
from journal.importing.subjects import label_of
from journal.story.state import CampaignState

Numbers = dict[str, str]


class Sheets:
    """What changes in the note changes from the latest session on, so earlier rolls keep their numbers and players."""

    def __init__(self, history: History, earlier: Earlier) -> None:
        self._history, self._earlier = history, earlier
        self._states: dict[int, CampaignState] = {}

    def opening(self, note: Note, player: str, part: str, game: str, session: int) -> Values:
        """The `player` and the `set` that the sheet starts with. `part` is that of the entry which makes it."""
        if old := self._earlier.part(note.file, part):
            return self._kept(note, old.values, player or note.name)
        return {"player": player or note.name, "set": self.taken(note, game, session)}

    def changes(
        self, note: Note, player: str, opening: Values, game: str, last: int | None
    ) -> list[tuple[str, int, Values]]:
        """The part, session and values of each change: those of earlier runs, and then this one's in `last`."""
        found, known, plays = [], dict(opening["set"]), opening["player"]
        for part in (f"numbers {index}" for index in count()):
            if (old := self._earlier.part(note.file, part)) is None:
                break
            found.append((part, old.session, kept := self._kept(note, old.values, "")))
            known, plays = known | kept["set"], kept["player"] or plays
        if last is not None:
            new = {name: text for name, text in self.taken(note, game, last).items() if text != known.get(name)}
            player = player if player != plays else ""
            found += [(part, last, {"player": player, "set": new})] if new or player else []
        return found

    def catching_up(self, note: Note, player: str, numbers: Numbers) -> str | None:
        """For a sheet that play made, the command that brings it in line with the note. None if there is no sheet."""
        state = self._history.present().state
        entity = state.find(note.name)
        if not entity or (sheet := status(state).get("characters", {}).get(entity.name)) is None:
            return None
        words = [f"--set={name}={text}" for name, text in numbers.items() if text != str(sheet.get(name))]
        words += [f"--player={player}"] if player and player != entity.player else []
        return shlex.join(["journal", "character", entity.name, *words]) if words else ""

    def _kept(self, note: Note, old: Values, player: str) -> Values:
        """Until anyone has played, an entry may simply follow its note."""
        numbers: Numbers = old.get("set", {})
        if self._earlier.has_play:
            return {"player": old.get("player", ""), "set": numbers}
        return {"player": player, "set": {name: text for name, text in numbers.items() if note.first(name)}}

    def taken(self, note: Note, game: str, session: int) -> Numbers:
        if game == GAME and note.first("iron_vault_kind"):
            return {}  # Iron Vault's own mechanics set these
        # One that is a line on the page stays so, since the table may have set the sheet's own meanwhile.
        subject = self._earlier.part(note.file, "subject")
        lines = subject.values.get("fields", ()) if subject else ()
        typed = {name: values[0] for name, values in note.properties.items() if len(values) == 1}
        typed = {name: text for name, text in typed.items() if f"{label_of(name)}={text}" not in lines}
        return load_game(game).sheet_numbers(self.state(session), note.name, typed)

    def state(self, session: int) -> CampaignState:
        """As that session ends, or the last before it that has a log."""
        history = self._history
        logged = [number for number in history.numbers if number <= session and history.has_log(number)]
        if not logged:
            return CampaignState()
        if logged[-1] not in self._states:
            self._states[logged[-1]] = history.replay(logged[-1]).run().state
        return self._states[logged[-1]]
