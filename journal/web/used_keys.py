"""The first answer to each of a seat's keys, so that a double tap or a retry counts once."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from journal.campaign.cache import digest
from journal.campaign.queries.events import holder_of
from journal.campaign.replay.logs import Logs
from journal.campaign.storage.session_files import SECRET
from journal.campaign.storage.workspace import Campaign
from journal.campaign.writing.actor import Actor
from journal.campaign.writing.transaction import Result
from journal.log.files import replace_file
from journal.log.problems import Refused
from journal.story.names import name_key
from journal.web.seating import seats_folder


class _Use(Struct):
    session: int
    event: str
    answer: Raw


class Key:
    """The answer is saved before the log, and counts only if its event is there. A kill at any point is then safe."""

    def __init__(self, campaign: Campaign, actor: Actor, key: str) -> None:
        self._campaign, self._actor = campaign, actor
        self._name = digest(ascii((name_key(actor.name), actor.is_gm, key)).encode()).hex()

    def _path(self, *, secret: bool) -> Path:
        return (self._campaign.secrets_folder if secret else seats_folder(self._campaign)) / "keys" / self._name

    def first_answer(self) -> bytes | None:
        for secret in (False, True):
            with suppress(FileNotFoundError, msgspec.DecodeError, *([Refused] if secret else [])):
                use = msgspec.json.decode(self._path(secret=secret).read_bytes(), type=_Use)
                if self._is_logged(use):
                    return bytes(use.answer)
        return None

    def _is_logged(self, use: _Use) -> bool:
        """A merge may have given its session another number."""
        logs = Logs(self._campaign)
        if logs.mentions(use.session, use.event):
            return True
        return use.session != SECRET and holder_of(logs, use.event) is not None

    def save(self, result: Result, answer: bytes) -> None:
        path = self._path(secret=result.session == SECRET)
        for folder in (path.parent.parent, path.parent):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        replace_file(path, None, msgspec.json.encode(_Use(result.session, result.entries[0]["id"], Raw(answer))))
