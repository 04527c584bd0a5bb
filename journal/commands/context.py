"""All that a command may use besides the state: who asks, the logs, pictures, and room for remarks."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from journal.campaign.queries.events import full_id, holder_of, no_such_event
from journal.campaign.replay.history import History
from journal.campaign.writing.transaction import Position, Transaction
from journal.log.problems import Refused, refusal
from journal.story.state import CampaignState

MAX_UPLOAD = 512 * 2**20


@contextmanager
def _blaming_the_upload() -> Iterator[None]:
    """A player is told nothing of the host's files, but this one is their own."""
    try:
        yield
    except Refused as refused:
        raise Refused(*(replace(problem, code="upload") for problem in refused.problems)) from None


class Upload(Struct, dict=True):
    """A file's contents. In JSON they are base64."""

    data: bytes
    name: str = "The picture"

    @classmethod
    def of(cls, path: Path) -> "Upload":
        with path.open("rb") as file:
            data = file.read(MAX_UPLOAD + 1)
        if len(data) > MAX_UPLOAD:
            raise refusal(f"This file is past the limit of {MAX_UPLOAD >> 20} MB.", "Scale it down first.", str(path))
        return cls(data, str(path))

    @property
    def is_pdf(self) -> bool:
        from journal.campaign.storage.pdfs import is_pdf

        return is_pdf(self.data)

    @cached_property
    def picture(self) -> tuple[str, bytes, list[str]]:
        """How an event refers to it, its cleaned bytes, and what cleaning left out."""
        from journal.campaign.storage.images import prepare

        with _blaming_the_upload():
            return prepare(self.data, self.name)


class Context:
    def __init__(self, transaction: Transaction) -> None:
        self.transaction = transaction
        self.actor = transaction.actor
        self.campaign = transaction.campaign
        # Whether a roll with no faces asks for those of real dice.
        self.real_dice = self.campaign.settings.dice == "physical"
        # Shown with what happened: a line above it, details below it, and then hints on what to do.
        self.heading = ""
        self.details: list[str] = []
        self.hints: list[str] = []
        # The name of someone whose whole sheet is worth showing.
        self.sheet = ""

    @property
    def history(self) -> History:
        """With whatever the batch has added so far."""
        return self.transaction.history

    def event_id(self, word: str) -> str:
        return word and full_id(self.history, word)

    def position(self, session: int | None, after: str = "") -> Position:
        """Behind the event `after`, else at the end of the session, else at the end of the latest."""
        history, after = self.history, self.event_id(after)
        number = holder_of(history, after, session) if after else history.latest if session is None else session
        if number is None:
            raise no_such_event(after, session)
        history.index(number)
        return Position(number, after)

    def state_at(self, position: Position) -> CampaignState:
        return self.transaction.state_at(position)

    def picture(self, upload: Upload | None, *, secret: bool = False) -> str:
        """How an event refers to a picture, which is saved with the events or not at all."""
        if upload is None:
            return ""
        reference, data, remarks = upload.picture
        folder = self.campaign.secrets_folder if secret else self.campaign.folder
        self.transaction.attach(folder / reference, data)
        self.hints += remarks
        return reference

    def pdf(self, upload: Upload, *, secret: bool = False) -> str:
        """The same for a PDF."""
        from journal.campaign.storage.pdfs import checked_pdf, pdf_name

        with _blaming_the_upload():
            reference = f"images/{pdf_name(checked_pdf(upload.data, upload.name))}"
        folder = self.campaign.secrets_folder if secret else self.campaign.folder
        self.transaction.attach(folder / reference, upload.data)
        return reference
