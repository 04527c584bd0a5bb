"""The table view, for a screen that everyone can see. It is made from the players' state even under `--gm`."""

import re
from functools import partial
from pathlib import Path

from markupsafe import Markup
from msgspec import Struct

from journal.campaign.cache import Store
from journal.campaign.games import load_game
from journal.campaign.queries.lookups import Lookups
from journal.campaign.queries.passages import Passage, passages
from journal.campaign.storage.images import locate
from journal.campaign.storage.workspace import Campaign
from journal.drawing.clock import draw_clock
from journal.site.addresses import entity_address
from journal.site.context import to_bytes
from journal.site.games import pages_of
from journal.site.render.pictures import PLATE, Picture, Pictures
from journal.site.render.prose import to_html, to_plain
from journal.site.theme import Theme, Values
from journal.story.beats import Throw
from journal.story.calendar import today
from journal.story.panels import clocks
from journal.web.seat_view import GUEST, Present

TABLE_PAGE = "table.html"
_MOST_CLOCKS = 4
_LINK = re.compile(r'(<a\b[^>]*?) href="[^"]*"')


class TableView(Struct, frozen=True):
    html: bytes = b""
    pictures: dict[str, bytes] = {}  # by their addresses beside it, since the site may not have them yet


class _Words:
    """Turns the table's words into HTML, and keeps the pictures that they show."""

    def __init__(self, campaign: Campaign, lookups: Lookups) -> None:
        self._lookups = lookups
        self._joins_lines = campaign.settings.line_breaks == "joined"
        self._pictures = Pictures(partial(locate, campaign.folder), Store(Path(campaign.cache.folder, "site")))
        self.shown: dict[str, bytes] = {}

    def picture(self, reference: str) -> Picture | None:
        found = self._pictures.find(reference, PLATE) if reference else None
        if found:
            self.shown[found.src] = self._pictures.data(reference, PLATE)
        return found

    def html(self, text: str) -> Markup:
        key = self._lookups.key
        return to_html(
            text, lambda name: entity_address(key(name)), self.picture, joins_lines=lambda: self._joins_lines
        )


def render_table(present: Present, files: dict[str, bytes], *, links: bool, play: bool) -> TableView:
    campaign, state = present.campaign, present.state
    evening, lookups = state.session, Lookups(state, state, present.chapter)
    theme, game = Theme.of(campaign, files=files, state=state), load_game(evening.game)
    shown: list[Passage] = []  # newest first
    for passage in reversed(passages(present.chapter(evening.number), lookups)):
        if passage.beat.type != "session" and not passage.beat.is_background:
            shown.append(passage)
        if passage.beat.type in pages_of(evening.game).fresh_starts:
            break
    roll = next((passage for passage in shown if passage.throw), None)
    told, words = next(filter(_is_for_the_table, shown), None), _Words(campaign, lookups)
    panel = f"{evening.game}/table-panel.html"
    values: Values = {
        "session": {"number": evening.number, "title": evening.title, "scene": evening.scene, "game": evening.game},
        "place": state.name(_scene_place(shown) or state.party_in_view(campaign.settings.game)),
        "roll": roll and roll.throw and _roll(roll, roll.throw, words),
        "told": _telling(told.beat.headline, told.beat.fields, words) if told else _last_time(present, words),
        "latest": _change(shown[0], present, is_told=shown[0] is told) if shown and shown[0] is not roll else "",
        "play": play,
        "clocks": [(one.label, Markup(draw_clock(one.filled, one.size))) for one in clocks(state)[-_MOST_CLOCKS:]],
        "today": today(state) if state.has_time else "",
        "panel": panel if panel in theme.sources else "",
        "game": lookups.without_private(game.closing(state), game.belongings),
        "plain": lambda text: to_plain(words.html(text)),
    }
    for played in state.played:
        values |= pages_of(played).table_values
    own = pages_of(evening.game).table_view(state)
    html = theme.render(own.template, values | own.values) if own else theme.render(TABLE_PAGE, values)
    return TableView(to_bytes(html if links else _LINK.sub(r"\1", html)), words.shown)


def _is_for_the_table(passage: Passage) -> bool:
    """Words that come with the gain or loss of a private thing are about that thing."""
    has_matter = any(passage.beat.fields.get(field) for field in ("text", "image", "pdf"))
    return has_matter and passage.is_told and not (passage.throw or passage.private)


def _change(passage: Passage, present: Present, *, is_told: bool) -> str:
    """What the newest event did. An item's headline says only whose things they are."""
    facts = present.view(GUEST).beat(passage.beat).facts if passage.private else passage.facts
    headline = "" if is_told or passage.beat.type == "item" else passage.headline
    return " · ".join(filter(None, [headline, *(fact.wording for fact in facts)]))


def _scene_place(shown: list[Passage]) -> str:
    """Where the latest scene is set, unless someone has travelled since. `shown` is newest first."""
    last = next((passage.beat for passage in shown if passage.beat.type in ("scene", "travel")), None)
    return last.cast[0] if last and last.type == "scene" and "place" in last.fields else ""


def _roll(passage: Passage, throw: Throw, words: _Words) -> Values:
    beat = passage.beat
    return {
        "id": beat.id,
        "actor": next(iter(beat.cast), ""),
        "headline": beat.headline,
        "text": words.html(beat.text),
        "dice": throw.dice,
        "pool": throw.pool,
        "tally": throw.tally,
        "outcome": throw.outcome,
        "tone": throw.tone,
        "facts": [fact.wording for fact in passage.open_facts],
    }


def _telling(headline: str, fields: Values, words: _Words) -> Values:
    html = words.html(text := fields.get("text", ""))
    telling = {"headline": headline, "text": html, "source": text, "length": len(to_plain(html))}
    picture = words.picture(fields.get("image", ""))
    return telling | {"by": fields.get("by", ""), "picture": picture, "has_pdf": "pdf" in fields}


def _last_time(present: Present, words: _Words) -> Values | None:
    """Until something is told, the evening opens on the recap of the one before."""
    if len(present.numbers) < 2:
        return None
    last = present.chapter(present.numbers[-2])
    recaps = (told for told in last.diaries if not told.is_diary)
    signed = (told.text for told in recaps if told.by_player or not present.state.find(told.by))
    recap = last.recap or next(signed, "")
    return _telling("Last time", {"text": recap}, words) if recap else None
