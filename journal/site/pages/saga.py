"""The story itself: each session, the books that bind them, and each played character's tale through a book."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from markupsafe import Markup

from journal.campaign.cache import digest
from journal.campaign.games import is_shipped
from journal.campaign.queries.view import PLAYERS, SECRETS
from journal.site.addresses import preview_address, session_address, stem
from journal.site.cache.sessions import BOOK
from journal.site.context import PagedTopic, SiteContext
from journal.site.output import Page
from journal.site.render.session import RenderedSession
from journal.site.theme import Values
from journal.site.theme.files import own_files


def books_of(numbers: Iterable[int]) -> dict[int, list[int]]:
    """Sessions by book. A session's book depends on its own number alone."""
    books: dict[int, list[int]] = {}
    for number in numbers:
        books.setdefault(_book(number), []).append(number)
    return books


def _book(number: int) -> int:
    return max(number - 1, 0) // BOOK + 1


def book_links(books: dict[int, list[int]], key: str = "") -> list[Values]:
    """Links to the books of the whole saga, or of one character's."""
    return [
        {"number": book, "href": _address(book, key), "first": numbers[0], "last": numbers[-1]}
        for book, numbers in books.items()
    ]


def _address(book: int, key: str = "") -> str:
    return f"saga-{book}-{stem(key)}.html" if key else f"saga-{book}.html"


def _neighbours(numbers: list[int]) -> dict[int, tuple[int | None, int | None]]:
    padded = [None, *numbers, None]
    return {number: (padded[index], padded[index + 2]) for index, number in enumerate(numbers)}


def _turning(around: tuple[int | None, int | None], address: Callable[[int], str]) -> Values:
    previous, following = (None if number is None else {"number": number, "href": address(number)} for number in around)
    return {"previous": previous, "next": following}


def _chapter(rendered: RenderedSession, key: str = "") -> Values:
    passages = rendered.passages
    if key:
        passages = [passages[part] if isinstance(part, int) else part for part in rendered.tales[key]]
    parts = {"head": rendered.head, "body": "".join(passages), "tail": rendered.tail}
    return {"summary": rendered.summary} | {name: Markup(html) for name, html in parts.items()}


def pages(site: SiteContext) -> Iterator[Page]:
    """Book by book, so that only one book's sessions are ever in memory."""
    numbers = site.view.numbers
    books, around = books_of(numbers), _neighbours(numbers)
    tales = {"": books} | {key: books_of(site.topics.sessions(f"tale/{key}")) for key in site.state.heroes}
    turns = {key: _neighbours(list(tale)) for key, tale in tales.items()}
    styles = _inner_styles(site)
    stamp = digest(styles.encode())
    for book, bound in books.items():
        for number in bound:
            yield _session(site, number, around[number], styles, stamp)
        for key, tale in tales.items():
            if book in tale:
                yield _book_page(site, book, tale[book], key, turns[key][book])
        yield shard(site, book, bound)
    if SECRETS in site.view.keys:
        yield _session(site, SECRETS, (None, None))
        yield shard(site, 0, [SECRETS])
    contents = PagedTopic(site, "contents", "sessions")
    values = {"title": "The saga", "section": "sessions.html", "books": book_links(books), "guides": site.guides}
    yield site.page("sessions.html", "sessions.html", values, contents.stamps, contents.recent)
    yield from contents.archives("The saga", "sessions.html", "contents")


def _inner_styles(site: SiteContext) -> str:
    """A shared link leads to a chapter, and with its styles inside, a phone draws it a round trip sooner.

    Anyone else's theme may use any class in a chapter, or name a file relative to the stylesheet, so it keeps that.
    """
    is_packaged = all(map(is_shipped, site.state.played)) and not own_files(site.campaign.root)
    return site.theme.chapter_styles(site.state.played) if is_packaged and site.view.viewer == PLAYERS else ""


def _session(
    site: SiteContext, number: int, around: tuple[int | None, int | None], styles: str = "", styles_stamp: bytes = b""
) -> Page:
    def render() -> bytes:
        rendered = site.sessions.get(number)
        values = {"chapter": _chapter(rendered), "title": rendered.summary.label, "summary": rendered.summary.excerpt}
        values |= {"preview": preview_address(number), "styles": Markup(styles)}
        values |= {"section": path, "book": ""} if number == SECRETS else {"book": _address(_book(number))}
        return site.render(path, "session.html", {"section": "sessions.html"} | values | turning())

    path, turning = session_address(number), partial(_turning, around, session_address)
    return site.file(path, (site.sessions.stamps[number], around, styles_stamp), render)


def _book_page(
    site: SiteContext, book: int, numbers: list[int], key: str, around: tuple[int | None, int | None]
) -> Page:
    def more() -> Values:
        chapters = [_chapter(site.sessions.get(number), key) for number in numbers]
        for chapter, before in zip(chapters, [numbers[0], *numbers], strict=False):
            missed = (number for number in between if before < number < chapter["summary"].number)
            chapter["missed"] = [{"number": number, "href": session_address(number)} for number in missed]
        return {"chapters": chapters} | _turning(around, partial(_address, key=key))

    values = {"book": book, "section": "sessions.html"} | ({"hero": site.link(key)} if key else {})
    stamps = [site.sessions.stamps[number] for number in numbers]
    between = [number for number in site.view.numbers if numbers[0] < number < numbers[-1]]
    return site.page(_address(book, key), "tale.html" if key else "book.html", values, (stamps, around, between), more)


def shard(site: SiteContext, book: int, numbers: list[int]) -> Page:
    """A book's words, for the search."""
    sessions = site.sessions

    def render() -> bytes:
        return script("words", b"[%b]" % b",".join(sessions.get(number).search for number in numbers))

    return site.file(f"search/book-{book}.js", [sessions.stamps[number] for number in numbers], render)


def script(kind: str, json: bytes) -> bytes:
    """Data as a script, which a page can load even from `file://`."""
    return b"journalSearch.%b(%b);\n" % (kind.encode(), json.replace(b"<", b"\\u003c"))
