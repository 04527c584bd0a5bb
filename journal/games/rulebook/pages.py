"""Any rulebook on the site: its sheets, and a crib of its rules."""

from typing import Any

from journal.campaign.replay.session import Chapter
from journal.games.rulebook.crib import crib_of
from journal.games.rulebook.panels import card_of, layout_of
from journal.games.rulebook.rules.format import label_of
from journal.games.rulebook.rules.sheets import sheet_in
from journal.games.rulebook.rules.state import plays
from journal.site.addresses import entity_address
from journal.site.context import SiteContext
from journal.site.games import GamePages, Profile
from journal.site.render.links import LinkResolver
from journal.site.render.topics import TopicCollector
from journal.site.theme import Values
from journal.story.beats import Fact
from journal.story.state import Entity

# Fields whose facts are worded in full.
_ABOUT = ("player", "retired", "image")


class RulebookPages(GamePages):
    unsummed = frozenset({"sheet"})

    def __init__(self, game: str = "") -> None:
        self._game = game

    def of_game(self, game: str) -> GamePages:
        return RulebookPages(game)

    def gather(self, collector: TopicCollector) -> None:
        """`fields/GAME/KEY` holds the last event to change each field."""
        keys = _names(collector.chapter)
        for fact in (fact for beat in collector.chapter.beats for fact in beat.facts if fact.subject in keys):
            collector.rows.setdefault(f"fields/{self._game}/{fact.subject}", {})[fact.field] = collector.href(
                fact.event
            )

    def summarise(self, fact: Fact, chapter: Chapter) -> str:
        """A sheet's facts do not say whose they are."""
        name = _names(chapter).get(fact.subject)
        told = next((beat.type for beat in chapter.beats if beat.id == fact.event), "")
        if not name or told not in ("character", "sheet", "roll", "rules") or fact.field in _ABOUT:
            return fact.wording
        tracks = (track["label"] for track in chapter.closing["sheets"][name]["tracks"])
        label = next((one for one in tracks if one.lower() == label_of(fact.field).lower()), label_of(fact.field))
        change = fact.after if fact.before in (None, "") else f"{fact.before} → {fact.after or 0}"
        return f"{name} · {label} {'dropped' if fact.after in (None, '') else change}"

    def heroes(self, chapter: Chapter) -> dict[str, str]:
        cards = chapter.closing.get("sheets", {}).items()
        return {card["key"]: name for name, card in cards if card["player"] and card["kind"] == "character"}

    def closing(self, chapter: Chapter, resolver: LinkResolver) -> dict[str, Any]:
        """The party, and any other sheet that the evening touched."""
        touched, heroes = {key for beat in chapter.beats for key in beat.cast}, self.heroes(chapter)
        cards = [
            card | {"name": name, "href": entity_address(card["key"])}
            for name, card in chapter.closing["sheets"].items()
            if card["key"] in touched or (card["key"] in heroes and card["active"])
        ]
        return {"sheets": [card for card in cards if card["tracks"] or card["flags"]]}

    def home(self, site: SiteContext) -> Values:
        if not (play := plays(site.state).get(self._game)):
            return {"title": "", "sheets": []}
        cards = []
        for key in play.sheets:
            card, picture = card_of(site.state, play, key), site.portrait(key)
            if card["active"] and (card["player"] or card["kind"] != "character"):
                likeness = {"picture": picture, "known": site.known(key), "emblem": "" if picture else site.emblem(key)}
                cards.append(site.link(key) | card | likeness)
        is_own = self._game == site.campaign.settings.game
        return {"title": "" if is_own else play.book.title, "sheets": cards}

    def crib(self, site: SiteContext) -> Values:
        play = plays(site.state).get(self._game)
        return {"title": play.book.title, "book": crib_of(play.book)} if play else {"crib": ""}

    def profile(self, site: SiteContext, entity: Entity) -> Profile | None:
        """With their sheet under each rulebook."""
        held = {game: play for game, play in plays(site.state).items() if entity.key in play.sheets}
        if not held:
            return None
        sheets = [
            card_of(site.state, play, entity.key)
            | layout_of(sheet_in(play, entity.key))
            | {"game": game, "title": play.book.title}
            for game, play in held.items()
        ]
        topics = {game: f"fields/{game}/{entity.key}" for game in held}

        def more() -> Values:
            return {"events": {game: _last_changes(site, topic) for game, topic in topics.items()}}

        stamps = list(map(site.topics.stamps, topics.values()))
        return Profile("rulebook/game/sheet.html", {"sheets": sheets}, stamps, more)


def _last_changes(site: SiteContext, topic: str) -> dict[str, str]:
    return {field: href for _, row in site.topics.rows(topic) for field, href in row.items()}


def _names(chapter: Chapter) -> dict[str, str]:
    return {card["key"]: name for name, card in chapter.closing.get("sheets", {}).items()}


PAGES = RulebookPages()
