"""The pictures and PDFs that notes use. Each is kept where the text that uses it goes."""

from collections.abc import Iterable
from concurrent.futures import Executor, Future
from pathlib import Path

from journal.campaign.cache import digest
from journal.campaign.storage.images import prepare
from journal.campaign.storage.pdfs import checked_pdf, pdf_name
from journal.campaign.writing.transaction import Transaction
from journal.commands.context import Upload
from journal.importing.folder import PICTURES, Folder
from journal.importing.privacy import private_folder
from journal.log.problems import Refused

# How an event refers to a file, its bytes unless they are saved already, and what cleaning left out.
_Cleaned = tuple[str, bytes | None, list[str]]


class Attachments:
    def __init__(self, folder: Folder, transaction: Transaction, pool: Executor) -> None:
        self.folder, self._transaction, self._pool = folder, transaction, pool
        self._cleaning: dict[tuple[str, bool], Future[_Cleaned]] = {}
        # How an event refers to each, by the file and whether a secret uses it.
        self.kept: dict[tuple[str, bool], str] = {}

    def clean_ahead(self, files: Iterable[str], *, is_secret: bool) -> None:
        """Starts on them, on every core. Nothing is saved that `keep` does not ask for."""
        for file in files:
            if self._can_show(file, is_secret) and (file, is_secret) not in self._cleaning:
                self._cleaning[file, is_secret] = self._pool.submit(self._clean, file, self._home(is_secret))

    def keep(self, file: str, *, is_secret: bool) -> str:
        """How an event refers to it; empty if it cannot be shown there."""
        if not self._can_show(file, is_secret):
            return ""
        if (file, is_secret) not in self.kept:
            self.clean_ahead([file], is_secret=is_secret)
            try:
                reference, data, remarks = self._cleaning[file, is_secret].result()
            except Refused as refused:
                self.folder.skipped[file] = refused.problems[0].fault
                return ""
            for remark in remarks:
                self.folder.remark(file, remark)
            if data is not None:
                self._transaction.attach(self._home(is_secret) / reference, data)
            self.kept[file, is_secret] = reference
        return self.kept[file, is_secret]

    def _can_show(self, file: str, is_secret: bool) -> bool:
        is_fit = file.lower().endswith((*PICTURES, ".pdf")) and file not in self.folder.skipped
        return is_fit and (is_secret or not private_folder(self.folder, file))

    def _home(self, is_secret: bool) -> Path:
        campaign = self._transaction.campaign
        return campaign.secrets_folder if is_secret else campaign.folder

    def _clean(self, file: str, home: Path) -> _Cleaned:
        upload = Upload.of(self.folder.root / file)
        if file.lower().endswith(".pdf"):
            return f"images/{pdf_name(checked_pdf(upload.data, file))}", upload.data, []
        # Cleaning is slow, and a second run meets the same pictures.
        cache, entry = self._transaction.campaign.cache, f"imported/{digest(upload.data).hex()}"
        if (known := cache.get(entry, b"")) and (home / known.decode()).is_file():
            return known.decode(), None, []
        # `upload.picture` would take turns: in Python 3.11 a cached property has one lock for all.
        reference, data, remarks = prepare(upload.data, upload.name)
        if not self._transaction.options.dry_run:
            cache.put(entry, b"", reference.encode())
        return reference, data, remarks
