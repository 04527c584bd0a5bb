"""A book's files, bound as an EPUB."""

import zipfile
from io import BytesIO
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

from journal.campaign.queries.view import View
from journal.campaign.storage.workspace import Workspace
from journal.export.book_files import BookFiles
from journal.export.destination import save
from journal.site.context import to_bytes

# The zip's comment, by which a later export knows that it may replace the file.
_SIGNATURE = b"journal export epub"
_TYPES = {
    ".xhtml": "application/xhtml+xml",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
}
_CONTAINER = (
    b'<?xml version="1.0"?><container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
    b'<rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles></container>'
)


def to_epub(view: View, hero: str = "") -> bytes:
    """The same logs give the same bytes. `hero` is the key of the one whose saga it is."""
    settings, book = view.campaign.settings, BookFiles(view, hero)
    files = {name: to_bytes(page) for name, page in book.pages.items()} | book.others
    listed = [{"href": name, "type": _TYPES[Path(name).suffix]} for name in files]
    identifier = uuid5(NAMESPACE_URL, ascii((settings.id or settings.title, hero))).urn
    files["package.opf"] = to_bytes(book.render("package.opf", files=listed, identifier=identifier))
    return _zipped({"META-INF/container.xml": _CONTAINER} | {f"book/{name}": data for name, data in files.items()})


def _zipped(files: dict[str, bytes]) -> bytes:
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = _SIGNATURE
        # The format asks that this comes first, and is not compressed.
        archive.writestr(zipfile.ZipInfo("mimetype"), "application/epub+zip")
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def save_epub(workspace: Workspace, out: Path, data: bytes) -> None:
    save(workspace, out, data, lambda old: old.endswith(_SIGNATURE))
