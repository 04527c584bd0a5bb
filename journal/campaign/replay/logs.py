"""One look at a campaign's logs: which sessions there are, and what each file holds."""

from bisect import bisect_left
from collections.abc import Container, Mapping
from pathlib import Path

import msgspec
from msgspec import Struct

from journal.campaign.cache import code_version, digest
from journal.campaign.games import is_game
from journal.campaign.replay.session import corrected, named_game
from journal.campaign.storage.session_files import SECRET, SECRET_LOG, list_logs, new_file_name, read_log
from journal.campaign.storage.workspace import Campaign
from journal.log.entries import Ending, Log
from journal.log.problems import Refused, refusal


class Outline(Struct):
    """Enough of the latest log to add to it. Parsing a whole evening would be a tenth of a roll's work."""

    game: str  # as the log names it
    is_taken_back: bool  # undoing `journal session` returns to the evening before
    ending: Ending


class Logs:
    """`pending` holds logs as they would be after a write, and the sessions in `without` count as never opened.

    The secret log is opened only if it is asked for.
    """

    def __init__(
        self,
        campaign: Campaign,
        pending: Mapping[int, Log] | None = None,
        *,
        cached: bool = True,
        without: Container[int] = (),
    ) -> None:
        self.campaign = campaign
        self._cached = cached
        self._parsed = dict(pending or {})
        # The latest logs are read once, so that a write elsewhere cannot change them under a command.
        self._held = {number: log.data for number, log in self._parsed.items()}
        stored = {number: name for number, name in list_logs(campaign).items() if number not in without}
        self._files = {number: new_file_name(number) for number in self._held if number != SECRET} | stored
        # File names by session, with any at the end that were opened and taken back.
        self.files = dict(sorted(self._files.items())) or {1: new_file_name(1)}
        self.numbers = list(self.files)
        while (outline := self._outline_of(self.numbers[-1])).is_taken_back and len(self.numbers) > 1:
            self.numbers.pop()
        self.latest, self._outline = self.numbers[-1], outline

    def _outline_of(self, number: int) -> Outline:
        self._held[number] = self.data(number)
        if self._cached and (payload := self.campaign.cache.get("outline", self._outline_key(number))):
            return msgspec.msgpack.decode(payload, type=Outline)
        log = self.readable_log(number)
        is_empty = not corrected(log).entries and not corrected(log).problems
        is_taken_back = is_empty and any(entry.type == "session" for entry in log.entries)
        outline = Outline(named_game(log), is_taken_back, log.ending())
        if self._cached and not log.is_unreadable:
            self._save_outline(number, outline)
        return outline

    def _outline_key(self, number: int) -> bytes:
        return digest(code_version(), number.to_bytes(4), self._held[number])

    def _save_outline(self, number: int, outline: Outline) -> None:
        self.campaign.cache.put("outline", self._outline_key(number), msgspec.msgpack.encode(outline))

    def open_end(self) -> Log:
        """The latest log, fit only for `grow`."""
        return Log.abridged(self.name(self.latest), self.data(self.latest), self.latest, self._outline.ending)

    def grow(self, log: Log) -> None:
        """What `open_end` gave has gained an event."""
        self._held[self.latest], self._outline = log.data, Outline(self._outline.game, False, log.ending())
        self._parsed.pop(self.latest, None)

    def hold(self, log: Log) -> None:
        """A whole log, as it will be."""
        self._held[log.session], self._parsed[log.session] = log.data, log

    def has_log(self, number: int) -> bool:
        return self.path(SECRET).exists() if number == SECRET else number in self._files

    def has_secrets(self) -> bool:
        """A campaign with no id has no folder for them."""
        return bool(self.campaign.settings.id) and self.has_log(SECRET)

    def path(self, number: int) -> Path:
        if number == SECRET:
            return self.campaign.secrets_folder / SECRET_LOG
        return self.campaign.root / self.name(number)

    def name(self, number: int) -> str:
        if number == SECRET:
            return str(self.path(SECRET))
        return f"{self.campaign.name}/sessions/{self.files.get(number) or new_file_name(number)}"

    def data(self, number: int) -> bytes:
        if number in self._held:
            return self._held[number]
        return read_log(self.path(number), self.name(number)) if self.has_log(number) else b""

    def mentions(self, number: int, word: str) -> bool:
        """Whether a log holds an id or a field's name. It spares a search from parsing every log."""
        # UTF-16 has a zero beside each letter, and a field's name may be typed in capitals.
        return word.lower().encode(errors="replace") in self.data(number).replace(b"\0", b"").lower()

    def log(self, number: int) -> Log:
        """Raises Refused if it cannot be read at all."""
        log = self.readable_log(number)
        if log.is_unreadable:
            raise Refused(*log.problems)
        return log

    def readable_log(self, number: int) -> Log:
        """One that cannot be read stands as no entries and one problem, so that a run finds the others too."""
        log = self._parsed.get(number) or Log.or_problem(self.name(number), self.data(number), number)
        if number in self._held:
            self._parsed[number] = log
        return log

    def game(self, number: int) -> str:
        named = self._outline.game if number == self.latest else named_game(self.log(number))
        return named if is_game(named) else self.campaign.settings.game

    def index(self, number: int) -> int:
        if number not in self.files or number > self.latest:
            fault = f"There is no session {number}."
            raise refusal(fault, f"The sessions run from {self.numbers[0]} to {self.latest}.")
        return bisect_left(self.numbers, number)
