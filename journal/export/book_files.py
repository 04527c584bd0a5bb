"""A book's pages and pictures, which the EPUB and the PDF share."""

import re
from functools import partial

from journal.campaign.queries.view import View
from journal.drawing.preview import draw_cover
from journal.export.book import Book
from journal.export.maps import drawn_map
from journal.export.xhtml import relinked
from journal.log.problems import refusal
from journal.site.render.pictures import BACKDROP
from journal.site.theme import Theme


class BookFiles:
    def __init__(self, view: View, hero: str, *, is_printed: bool = False) -> None:
        """`hero` is the key of the one whose saga it is, or "" for the whole table's."""
        settings, state, book = view.campaign.settings, view.state, Book(view, hero)
        self._theme, chapters = Theme.of(view.campaign, state=state), list(book.chapters())
        if not chapters:
            raise refusal("Nothing has been told yet, so there is no book to make.", "Play an evening first.")
        title = f"The saga of {state.name(hero)}" if hero else settings.title
        subtitle = settings.title if hero else self._theme.values["campaign"]["game_title"]
        drawing = drawn_map(state, settings.title, for_book=True)
        backdrop = book.picture(state.map_image, BACKDROP)
        self._values = {"title": title, "subtitle": subtitle, "chapters": chapters, "updated": book.updated}
        self._values |= {"cast": book.cast(), "map": backdrop.src if backdrop else "images/map.svg" if drawing else ""}

        pages = {"title.xhtml": self.render("title.xhtml", description=book.prose(settings.description)[0])}
        pages["contents.xhtml"] = self.render("contents.xhtml")
        pages |= {"map.xhtml": self.render("map.xhtml")} if self._values["map"] else {}
        pages |= {f"session-{one['number']}.xhtml": self.render("chapter.xhtml", chapter=one) for one in chapters}
        pages |= {"cast.xhtml": self.render("cast.xhtml")} if self._values["cast"] else {}
        address = partial(_address, {name: set(re.findall(r' id="([^"]+)"', page)) for name, page in pages.items()})
        # By name, in the order that they are read.
        self.pages = {name: relinked(page, address) for name, page in pages.items()}

        sheets = ("book.css", "print.css") if is_printed else ("book.css",)
        self.others = {name: self._theme.under("epub")[f"epub/{name}"] for name in sheets}
        # In print, the title is set in type over the picture.
        self.others["images/cover.jpg"] = draw_cover(
            self._theme.values["look"], title, subtitle, is_lettered=not is_printed
        )
        self.others |= book.pictures("".join(pages.values()))
        self.others |= {"images/map.svg": drawing} if drawing else {}

    def render(self, name: str, **more: object) -> str:
        return self._theme.render(f"epub/{name}", self._values | more)


def _address(ids: dict[str, set[str]], href: str) -> str:
    """Where a link of the site leads in the book, if anywhere. `ids` are those of each page."""
    if href.startswith("#"):
        return href if re.match(r"#n\d+-fn", href) else ""
    page, _, part = href.partition("#")
    if page in ids or re.match(r"https?://[\w.-]+(:\d+)?([/?#]|$)|mailto:.", href):
        return href
    name = page.removesuffix(".html")
    if name in ids.get("cast.xhtml", ()):
        return f"cast.xhtml#{name}"
    if (page := f"{name}.xhtml") in ids:
        return f"{page}#at-{part}" if f"at-{part}" in ids[page] else page
    return ""
