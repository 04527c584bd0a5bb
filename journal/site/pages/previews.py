"""What shows before a page is opened: the picture beside a shared link, and the card of a name."""

from collections.abc import Iterator
from functools import partial

import msgspec

from journal.campaign.queries.lookups import has_page
from journal.site.addresses import entity_address, preview_address
from journal.site.context import SiteContext
from journal.site.output import Page
from journal.site.pages.blurbs import Blurbs
from journal.site.pages.saga import script


def pages(site: SiteContext) -> Iterator[Page]:
    if site.theme.values["campaign"]["url"]:
        for number in (None, *site.view.numbers):
            yield site.file(preview_address(number), None, partial(_picture, site.theme.values["look"], number))
    yield _cards(site)


def _picture(look: str, number: int | None) -> bytes:
    from journal.drawing.preview import draw_preview

    return draw_preview(look, number)


def _cards(site: SiteContext) -> Page:
    """They say only what the players know, in every copy."""
    public, blurbs = site.view.public, Blurbs(site)
    known = {
        key: (public.name(key), site.kind(key), None if key in public.places else site.known(key)["picture"])
        for key in public.entities
        if has_page(public, key)
    }

    def render() -> bytes:
        turns: dict[str, list[tuple[int, str, str, str]]] = {}
        for number, row in site.topics.rows("standing"):
            for key, field, value, href in row:
                turns.setdefault(key, []).append((number, field, value, href.partition("#")[2]))
        cards = {
            entity_address(key): {
                "kind": kind,
                "picture": picture.src if picture else "",
                "blurb": "" if blurbs.is_secret(key) else blurbs.of(key),
                "turns": turns.get(key, [(0, "name", name)]),
            }
            for key, (name, kind, picture) in known.items()
        }
        return script("cards", msgspec.json.encode(cards))

    return site.file("search/cards.js", (known, blurbs.inputs, site.topics.stamps("standing")), render)
