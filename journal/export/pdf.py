"""A book's files, set in pages for print. No browser can put a page's number in the contents, and WeasyPrint can."""

import io
import mimetypes
import re
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from markupsafe import Markup

from journal.campaign.queries.view import View
from journal.campaign.storage.workspace import Workspace
from journal.export.book_files import BookFiles
from journal.export.destination import save
from journal.export.xhtml import relinked
from journal.log.problems import refusal
from journal.site.context import to_bytes

# A last comment, by which a later export knows that it may replace the file. Readers allow one after the end.
_SIGNATURE = b"%journal export pdf\n"
_ROOT = "file:///book/"


def to_pdf(view: View, hero: str, paper: str) -> bytes:
    weasyprint = _weasyprint()
    book = BookFiles(view, hero, is_printed=True)

    class OwnFiles(weasyprint.URLFetcher):  # type: ignore[misc, name-defined]
        """Nothing is read from the disk or the network, whatever a theme asks for."""

        def fetch(self, url: str, headers: object = None) -> Any:
            kind = {"Content-Type": mimetypes.guess_type(url)[0]}
            return weasyprint.urls.URLFetcherResponse(url, book.others[url.removeprefix(_ROOT)], kind)

    parts = {name.removesuffix(".xhtml"): Markup(relinked(_body(page), _address)) for name, page in book.pages.items()}
    html = to_bytes(book.render("print.html", parts=parts, paper=paper)).decode()
    return bytes(weasyprint.HTML(string=html, base_url=_ROOT, url_fetcher=OwnFiles()).write_pdf()) + _SIGNATURE


def _weasyprint() -> Any:
    try:
        # It prints advice of its own when a library is missing.
        with redirect_stdout(io.StringIO()):
            import weasyprint
    except ImportError:
        remedy = 'Run `pipx install --force ".[pdf]"` in your clone of journal.'
        raise refusal("A PDF needs journal’s `pdf` extra.", remedy) from None
    except OSError:
        remedy = "Install it: `brew install pango` on macOS, `apt install libpangoft2-1.0-0` on Debian or Ubuntu."
        raise refusal("A PDF needs the Pango library, which was not found.", remedy) from None
    return weasyprint


def _body(page: str) -> str:
    return re.sub(r"(?s)\A.*?<body[^>]*>|</body>.*", "", page)


def _address(href: str) -> str:
    """All the pages are now one."""
    found = re.fullmatch(r"([\w-]+)\.xhtml(?:#(.*))?", href)
    return f"#{found[2] or found[1]}" if found else href


def save_pdf(workspace: Workspace, out: Path, data: bytes) -> None:
    save(workspace, out, data, lambda old: old.endswith(_SIGNATURE))
