"""A chapter's passages as HTML. A session is rendered once, and reused by every page that shows any of it."""

import re
from functools import partial
from typing import Any

import msgspec
from markupsafe import Markup, escape
from msgspec import Struct

from journal.campaign.games import load_game
from journal.campaign.queries.passages import UNSAID, Passage, is_background, is_detail, is_introduction, passages
from journal.campaign.replay.session import Chapter
from journal.site.addresses import anchor, diary_address, entity_address
from journal.site.render.chances import chance_of
from journal.site.render.changes import net_changes
from journal.site.render.game import GameChapters
from journal.site.render.links import LinkResolver
from journal.site.render.pictures import size_of_event
from journal.site.render.prose import excerpt, to_html, to_plain, without_headings
from journal.site.render.tales import Tale, Tales
from journal.site.render.timeline import first_day
from journal.site.render.topics import TopicCollector
from journal.site.theme import Theme, Values
from journal.story.beats import Beat, Die
from journal.story.names import name_key

# Throws that give words, which can name someone and be searched for.
_ANSWERS = ("oracle", "draw")
_SEARCH_KINDS = {"narration": "story", "roll": "roll"}


class Summary(Struct):
    number: int
    href: str
    title: str
    label: str  # "Session 3: The Ford"
    date: str
    game: str
    excerpt: str  # plain text: the start of the recap, or else of the story
    recap: str  # HTML
    ending: str  # HTML: the last thing narrated, or else said with any event
    is_played: bool  # or else it is only opened, or prepared
    updated: str  # when its newest event was written, if any says


class RenderedSession(Struct):
    summary: Summary
    head: str  # HTML, as are `passages` and `tail`
    passages: list[str]
    tail: str
    tales: dict[str, Tale]  # by the key of each played character who has a part
    search: bytes  # JSON values, with commas between them
    rows: dict[str, Any]  # by topic
    answers: dict[str, str]  # the lookups that it was made with


def render_session(chapter: Chapter, resolver: LinkResolver, theme: Theme, game: GameChapters) -> RenderedSession:
    outer, resolver.asked = resolver.asked, {}
    try:
        return _Renderer(chapter, resolver, theme, game).render()
    finally:
        resolver.asked = outer


class _Renderer:
    def __init__(self, chapter: Chapter, resolver: LinkResolver, theme: Theme, game: GameChapters) -> None:
        self._chapter = chapter
        self._resolver = resolver
        self._theme = theme
        self._game = game
        self._macros = theme.event_macros(chapter.game)
        self._collector = TopicCollector(chapter, resolver, self._macros, game.failures)
        self._tales = Tales(chapter, game, resolver)
        # Each has its anchor, its words and its kind.
        self._search: list[tuple[str, str, str]] = []
        # Background is found on its subject's page. By key, its words.
        self._background: dict[str, list[tuple[str, str, str]]] = {}

    def render(self) -> RenderedSession:
        collector, heading = self._collector, self._collector.heading
        recap, plain, linked = self._read(self._chapter.recap)
        if plain:
            self._search.append(("", plain, "story"))
        for key in linked:
            collector.add_sighting(key, heading["href"], plain)
        read = passages(self._chapter, self._resolver)
        body = [self._passage(passage) for passage in read]
        recaps, diaries = self._signed()
        summary = self._summary(read, recap or next((entry["text"] for entry in recaps), Markup()))
        tales = self._tales.close(partial(self._macros.call, "gap"))
        collector.close(summary, tales)
        self._game.gather(collector)
        head, tail = self._frame(recap)
        head, tail = head + self._leaves(recaps), self._leaves(diaries) + tail
        pages = [(entity_address(key), self._resolver.names(key)[0], found) for key, found in self._background.items()]
        search = b",".join(map(msgspec.json.encode, [(summary.href, summary.label, self._search), *pages]))
        return RenderedSession(summary, head, body, tail, tales, search, collector.rows, self._resolver.asked)

    def _read(self, text: str) -> tuple[Markup, str, list[str]]:
        """A text's HTML, its plain words, and the keys of those whom it links to."""
        keys: dict[str, None] = {}

        def link(name: str) -> str:
            if key := self._resolver.key(name):
                keys[key] = None
            return self._resolver.address(name)

        html = to_html(text, link, self._resolver.file, self._resolver.is_secret, self._resolver.joins_lines)
        for key in keys if "#heading-" in html else ():
            anchors = re.findall(f'{re.escape(entity_address(key))}#(heading-[^"]*)', html)
            self._collector.rows.setdefault(f"headings/{key}", []).extend(anchors)
        return html, to_plain(html), list(keys)

    def _signed(self) -> tuple[list[Values], list[Values]]:
        """The players' recaps, which open the chapter, and the characters' diaries, which close it."""
        recaps, diaries, collector = list[Values](), list[Values](), self._collector
        for told in self._chapter.diaries:
            html, plain, linked = self._read(told.text)
            character = self._resolver.key(told.by)
            key = character or name_key(told.by)
            is_diary = told.is_diary or bool(character and not told.by_player)
            title = f"{self._resolver.names(key)[0] if character else told.by}’s {'diary' if is_diary else 'recaps'}"
            entry = {
                "id": f"told-{anchor(told.id)}",
                "by": title if is_diary else told.by,
                "text": html,
                "href": diary_address(key),
            }
            (diaries if is_diary else recaps).append(entry)
            self._search.append((entry["id"], f"{told.by}: {plain}", "story"))
            collector.rows.setdefault("diaries", {})[key] = title
            collector.add_html(f"diary/{key}", "diary_row", html)
            for other in linked:
                collector.add_sighting(other, f"{collector.heading['href']}#{entry['id']}", plain)
        return recaps, diaries

    def _leaves(self, entries: list[Values]) -> str:
        return "".join(str(self._macros.call("signed", entry)) for entry in entries)

    def _passage(self, passage: Passage) -> str:
        beat, headline = passage.beat, passage.headline
        mark = anchor(beat.id)
        href = f"{self._collector.heading['href']}#{mark}"
        html, plain, linked = self._read(beat.text)
        ruling = self._resolver.prose(beat.ruling) if beat.ruling else ""
        words = f"{headline}: {plain}" if headline and plain and not beat.about else plain or headline
        if is_background(beat, self._chapter):
            for lore in passage.lore if plain else ():
                self._background.setdefault(lore.key, []).append(("", plain, "event"))
        elif (passage.is_told and beat.type != "session") or plain:
            seen = [headline, plain, *(fact.wording for fact in passage.open_facts), to_plain(ruling)]
            # The pool says where a bonus came from, unless that is private.
            seen += [passage.throw.pool] if passage.throw and "using" in beat.fields else []
            self._search.append((mark, " · ".join(filter(None, seen)), _SEARCH_KINDS.get(passage.kind, "event")))
        self._collector.add(passage, href, html, words, linked)
        self._tales.add(passage, plain, linked)
        if not passage.is_told:
            return f'<span id="{mark}"></span>'
        own_macro = "on_" + beat.type.replace("-", "_")
        body = self._macros.call(own_macro if own_macro in self._macros else passage.kind, self._event(passage, html))
        if "known_to" in beat.fields:
            body += self._macros.call("known_to", beat.fields["known_to"])
        return str(self._macros.call("passage", mark, href, beat.type, body, ruling, passage.is_ruling_repeated))

    def _event(self, passage: Passage, html: Markup) -> Values:
        """What its macro receives as `e`."""
        beat, throw, resolver = passage.beat, passage.throw, self._resolver
        facts = [self._collector.fact(fact) for fact in passage.facts]
        event: Values = {"type": beat.type, "fields": beat.fields, "text": html, "facts": facts}
        if throw:
            event |= {"headline": beat.headline, "throw": throw, "dice": self._dice(throw.dice)}
            event["percent"] = _percent(chance_of(beat, throw, self._chapter.game))
            if beat.type in _ANSWERS:
                event["result"] = resolver.linked(throw.outcome, beat.cast)
            return event | {"notes": ". ".join(fact.wording for fact in passage.notes)}
        if passage.kind == "narration":
            # A drop capital would tear a label such as **Loot:**.
            return event | {"opening": passage.is_opening and not html.startswith("<p><strong>")}
        if beat.type == "scene":
            event["title"] = resolver.title(beat.fields["title"])
            place = beat.fields.get("place", "")
            event["place"] = place and {"name": place, "href": resolver.address(place), "secret": False, "mark": ""}
        event |= self._particulars(beat)
        picture = resolver.picture(beat.fields.get("image", ""), size_of_event(beat.type))
        return event | {"headline": resolver.linked(passage.headline, beat.cast), "picture": picture}

    def _dice(self, dice: list[Die]) -> Markup:
        if all(die.sides == 6 and die.kept for die in dice):
            return Markup("".join([self._macros.recall("die", die.face, die.source, die.hit) for die in dice]))
        return Markup("".join(self._macros.call("any_die", die) for die in dice))

    def _particulars(self, beat: Beat) -> Values:
        """What only one type of event has."""
        resolver = self._resolver
        if beat.type in ("travel", "day"):
            day = next((int(fact.after or 1) for fact in beat.facts if fact.field == "day"), 0)
            return {"day": day and (resolver.date(day) or f"day {day:,}")}
        if beat.type == "handout":
            title = resolver.linked(beat.headline.removeprefix("Handout: "), beat.cast)
            return {"title": title, "pdf": resolver.pdf(beat.fields.get("pdf", ""))}
        if beat.type == "thread":
            return {"status": next((fact.after for fact in beat.facts if fact.field == "status"), "")}
        if beat.type not in ("count", "clock"):
            return {}
        from journal.drawing.clock import draw_clock

        value = beat.facts[0].after
        dial = Markup(draw_clock(int(value or 0), beat.most)) if beat.type == "clock" and beat.most else ""
        return {
            "value": value,
            "most": beat.most,
            "dial": dial,
            "title": resolver.linked(beat.fields["name"], beat.cast),
        }

    def _summary(self, read: list[Passage], recap: Markup) -> Summary:
        chapter, heading, texts = self._chapter, self._collector.heading, self._collector.texts
        narrated = [str(texts[passage.beat.id]) for passage in read if passage.kind == "narration"]
        narrated = list(filter(without_headings, narrated))
        told = [passage.beat for passage in read if passage.is_told]
        said = [texts[beat.id] for beat in told if not beat.about and beat.type not in ("item", "vow")]
        deeds = [passage.headline for passage in read if passage.is_told and passage.beat.type != "session"][-3:]
        last_words = next(filter(None, reversed(said)), f"<p>{escape('. '.join(deeds))}.</p>" if deeds else "")
        opening = " ".join(map(without_headings, narrated[:3])) or last_words
        return Summary(
            number=chapter.number,
            href=heading["href"],
            title=chapter.title,
            label=heading["label"],
            date=chapter.date,
            game=chapter.game,
            excerpt=excerpt(to_plain(recap) or to_plain(opening), 260),
            recap=str(recap),
            ending="".join(narrated[-1:]) or str(last_words),
            is_played=bool(recap or chapter.diaries or narrated) or any(beat.throw or beat.legs for beat in told),
            updated=max((beat.fields.get("at", "") for beat in chapter.beats), default=""),
        )

    def _frame(self, recap: Markup) -> tuple[str, str]:
        """The chapter's opening, and its close: what changed, and the game's sheets or scores."""
        chapter, collector, game = self._chapter, self._collector, self._game
        newcomers, changes = [], []
        beats = [beat for beat in chapter.beats if not is_background(beat, chapter)]
        by_id = {beat.id: beat for beat in beats}
        for fact in net_changes(beats, {"date"} | UNSAID | game.unsummed):
            if is_introduction(fact):
                newcomers.append(self._resolver.linked(str(fact.after), [fact.subject]))
            elif not (
                is_detail(fact, by_id[fact.event]) or (fact.field.startswith("vows.") and fact.after == "replaced")
            ):
                told = {"wording": game.summarise(fact, chapter), "href": collector.href(fact.event)}
                changes.append(collector.fact(fact) | told)
        session = collector.heading | {
            "date": chapter.date,
            "game": chapter.game,
            "game_title": chapter.game_title or load_game(chapter.game).title,
            "recap": recap,
            "empty": not (recap or chapter.diaries) and all(beat.type == "session" and not beat.text for beat in beats),
            "days": self._days(),
            "absent": [name for key, name in game.heroes(chapter).items() if key in chapter.absent],
            "links": game.chapter_links(chapter),
        }
        closing = Markup()
        if chapter.closing and (template := self._theme.game_template(chapter.game, "closing.html")):
            closing = Markup(self._theme.render(template, game.closing(chapter, self._resolver)))
        session["changes"] = f"changes-{chapter.number}" if (changes or newcomers) and not session["secret"] else ""
        head, tail = self._macros.call("head", session), self._macros.call("tail", session, changes, newcomers, closing)
        return str(head), str(tail)

    def _days(self) -> str:
        """When it is in the story, if time has begun to pass."""
        first, last = first_day(self._chapter), self._chapter.day
        if dates := [date for day in dict.fromkeys((first, last)) if (date := self._resolver.date(day))]:
            # The year is said once.
            year = re.search(r" -?\d+\D*$", dates[-1])
            return " to ".join([*(date.removesuffix(year[0] if year else "") for date in dates[:-1]), dates[-1]])
        return f"days {first:,}–{last:,}" if first != last else f"day {last:,}" * (last > 1)


def _percent(chance: float | None) -> int | None:
    """Never rounded to a certainty that it is not."""
    if chance is None:
        return None
    return min(max(round(chance * 100), 1), 99) if 0 < chance < 1 else round(chance * 100)
