"""The search page and its list of names. The words of the story come in one shard for each book of the saga."""

from collections.abc import Iterator

import msgspec

from journal.campaign.queries.lookups import has_page
from journal.campaign.queries.secrecy import SECRET, marked
from journal.campaign.queries.view import SECRETS
from journal.site.addresses import entity_address
from journal.site.context import SiteContext
from journal.site.games import pages_of
from journal.site.output import Page
from journal.site.pages.blurbs import Blurbs
from journal.site.pages.saga import books_of, script
from journal.site.render.prose import plain_of_markdown
from journal.story.state import Entity


def pages(site: SiteContext) -> Iterator[Page]:
    state, view, blurbs = site.state, site.view, Blurbs(site)
    named = {
        key: (view.marked(key), _about(site, entity), entity.former)
        for key, entity in state.entities.items()
        if has_page(state, key)
    }

    def render() -> bytes:
        names: list[list[object]] = []
        for key, about in named.items():
            names.append([entity_address(key), *about, blurbs.of(key)])
            if mark := view.mark(key):
                names[-1] += [mark, blurbs.is_secret(key)]
        return script("names", msgspec.json.encode(names))

    yield site.file("search/names.js", (named, blurbs.inputs), render)
    # The secrets are book 0, and come first.
    books = [*([0] if SECRETS in view.keys else []), *reversed(books_of(view.numbers))]
    sheets = _sheets(site)
    yield from sheets
    shards = ["search/names.js", *(f"search/book-{book}.js" for book in books), *(page.path for page in sheets)]
    yield site.page("search.html", "search.html", {"title": "Search", "section": "search.html", "shards": shards})


def _sheets(site: SiteContext) -> list[Page]:
    """What is written on the sheets, in a shard like a book's."""
    state = site.state
    games = map(pages_of, state.played)
    sheets = [(key, state.name(key), texts) for game in games for key, texts in game.sheet_words(state).items()]

    def render() -> bytes:
        rows = [
            (entity_address(key), name, [("", " · ".join(map(plain_of_markdown, filter(None, texts))), "event")])
            for key, name, texts in sheets
        ]
        return script("words", msgspec.json.encode(rows))

    return [site.file("search/sheets.js", sheets, render)] if sheets else []


def _about(site: SiteContext, entity: Entity) -> str:
    """Its kind, and whatever else it can be found by."""
    if not (entity.aliases or entity.tags or entity.fields):
        return site.kind(entity.key)
    known = _details(site.view.known(entity.key))
    return " · ".join([site.kind(entity.key), *(marked(one, SECRET * (one not in known)) for one in _details(entity))])


def _details(entity: Entity) -> list[str]:
    fields = (f"{label}: {plain_of_markdown(value)}" for label, value in entity.fields.items())
    return [*(f"also called {alias}" for alias in entity.aliases), *(f"#{tag}" for tag in entity.tags), *fields]
