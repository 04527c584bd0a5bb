"""What a chapter gives to other pages: its row of each topic."""

from collections.abc import Iterable, Set
from operator import add
from typing import TYPE_CHECKING, Any

import msgspec
from markupsafe import Markup

from journal.campaign.games import load_game
from journal.campaign.queries.passages import Lore, Passage, is_background, is_introduction, is_private, value_of
from journal.campaign.queries.view import SECRETS
from journal.campaign.replay.session import Chapter
from journal.site.addresses import event_address, session_address
from journal.site.render.chances import chance_of
from journal.site.render.links import LinkResolver
from journal.site.render.prose import excerpt, to_plain
from journal.site.render.threads import ThreadScenes
from journal.site.render.timeline import days_of
from journal.site.theme import Values
from journal.story.beats import Beat, Fact, Throw
from journal.story.cast import BONDS

if TYPE_CHECKING:
    from journal.site.theme.templates import Macros

_ON_A_CARD = ("name", "status", "condition")
_COUNTING = ("count", "clock")


class TopicCollector:
    def __init__(
        self,
        chapter: Chapter,
        resolver: LinkResolver,
        macros: "Macros",
        failures: Set[str],
    ) -> None:
        """`failures` are the outcomes that do not overcome."""
        self.chapter = chapter
        self.resolver = resolver
        self.rows: Values = {}
        # Each beat's text as HTML, by id.
        self.texts: dict[str, Markup] = {}
        # What macros receive as `session`.
        self.heading: Values = {"number": chapter.number, "title": chapter.title, "secret": chapter.number == SECRETS}
        self.heading["href"] = session_address(chapter.number)
        self.heading["label"] = to_plain(macros.call("label", self.heading))
        self._macros = macros
        self._failures = failures
        self._seen: dict[str, list[tuple[str, ...]]] = {}
        self._threads = ThreadScenes(chapter, resolver, self.heading["href"])

    def href(self, event: str) -> str:
        return event_address(self.chapter.number, event)

    def fact(self, fact: Fact) -> Values:
        """As templates receive it."""
        private = is_private(fact, load_game(self.chapter.game), self.resolver)
        return {"wording": fact.wording, "field": fact.field, "value": value_of(fact), "private": private}

    def add_html(self, topic: str, macro: str, *values: Any) -> None:
        """Add to this session's row of a topic, through a macro that receives the session first."""
        self.rows[topic] = self.rows.get(topic, "") + str(self._macros.call(macro, self.heading, *values))

    def add_sighting(self, key: str, href: str, plain: str) -> None:
        """Played characters have a saga instead, and threads their scenes."""
        if self.resolver.role(key) == "other":
            name = max([name for name in self.resolver.names(key) if name in plain], key=len, default="")
            words = excerpt(plain, 170, name)
            self._seen.setdefault(key, []).append((href, *(words.partition(name) if name else (words, "", ""))))

    def add(self, passage: Passage, href: str, html: Markup, plain: str, linked: list[str]) -> None:
        """Call it for every passage in order. `plain` is its words, and `linked` the keys in its [[links]]."""
        beat = passage.beat
        self._threads.add(beat, href, plain, [*beat.cast, *linked])
        if not is_background(beat, self.chapter):
            self._appearances(beat, href, plain, linked)
        elif beat.about:
            if any(is_introduction(fact) and fact.subject == beat.about for fact in beat.facts):
                self.rows[f"background/{beat.about}"] = 1
            for key in linked:
                self.rows.setdefault(f"mentions/{key}", []).append(beat.about)
        self.texts[beat.id] = html
        for fact in beat.facts:
            if fact.field in _ON_A_CARD and not self.heading["secret"]:
                self.rows.setdefault("standing", []).append((fact.subject, fact.field, str(fact.after or ""), href))
        for lore in passage.lore:
            self._lore(beat, lore)
        if beat.type.startswith("vow"):
            headline = self.resolver.linked(passage.headline, beat.cast)
            for key in beat.cast:
                self.add_html(f"bonds/{key}", "vow_row", href, beat.type, headline, html)
        if beat.throw and not self.heading["secret"]:
            self._tally(beat, beat.throw)
        elif beat.headline:
            self._turns(beat, href)

    def _appearances(self, beat: Beat, href: str, plain: str, linked: list[str]) -> None:
        # Those whose own page tells this event already.
        own = beat.cast if beat.type in _COUNTING else [beat.about] if beat.text or beat.type == "handout" else []
        for key in dict.fromkeys([*beat.cast, *linked]):
            if key not in own:
                self.add_sighting(key, href, plain)

    def close(self, summary: object, heroes: Iterable[str]) -> None:
        for key, scenes in self._threads.scenes():
            self.add_html(f"scenes/{key}", "scenes_row", scenes)
        for key, sightings in self._seen.items():
            self.add_html(f"seen/{key}", "seen_row", sightings)
        if not self.heading["secret"]:
            self.rows |= {f"tale/{key}": 1 for key in heroes}
            self.rows["sessions"] = msgspec.to_builtins(summary)
            self.add_html("contents", "contents_row", summary)
            if days := days_of(self.chapter, self.resolver):
                self.add_html("timeline", "timeline_row", days)

    def _tally(self, beat: Beat, throw: Throw) -> None:
        """For each player: rolls, how many overcame, the mean and variance of that number, and the dice's faces."""
        if beat.type in ("oracle", "draw"):
            return
        chance = None if throw.tone == "plain" else chance_of(beat, throw, self.chapter.game)
        # Luck is what the dice said, whatever a ruling made of it.
        overcame = throw.tone != "bad" if throw.due == throw.outcome else throw.due not in {*self._failures, "FAILURE"}
        for seat, player in enumerate(throw.players):
            sums, faces = self.rows.setdefault("dice", {}).setdefault(player, ([0, 0, 0, 0], {}))
            if chance is not None:
                sums[:] = map(add, sums, (1, overcame, chance, chance * (1 - chance)))
            for die in (die for die in throw.dice[seat :: len(throw.players)] if die.is_new):
                faces[die.sides, die.face] = faces.get((die.sides, die.face), 0) + 1

    def _lore(self, beat: Beat, lore: Lore) -> None:
        topic = f"lore/{lore.key}"
        html = self.texts[beat.id] if lore.text == beat.text else self.resolver.prose(lore.text)
        if lore.holder:
            self.add_html(topic, "viewpoint", self.resolver.linked(lore.holder, beat.cast[:1]))
        if pdf := self.resolver.pdf(lore.pdf):
            self.add_html(topic, "pdf_row", pdf, self.resolver.names(lore.key)[0])
        href = "" if is_background(beat, self.chapter) else self.href(beat.id)
        self.add_html(topic, "lore_row", href, html, self.resolver.picture(lore.image))
        if lore.text and self.resolver.is_first_description(lore.key, lore.text):
            self.rows.setdefault("blurbs", {}).setdefault(lore.key, excerpt(to_plain(html), 150))

    def _turns(self, beat: Beat, href: str) -> None:
        for leg in beat.legs:
            has_gathered = any(fact.field == "party_at" and fact.after for fact in beat.facts)
            self.rows.setdefault("route", []).append((leg.origin, leg.goal, not leg.who or has_gathered))
        for fact in beat.facts:
            field, _, other = fact.field.partition(".")
            if field == "counts":
                line = {"name": other, "href": href, "before": fact.before, "after": fact.after}
                self.add_html(f"counts/{fact.subject}", "count_row", line, excerpt(to_plain(self.texts[beat.id]), 120))
            elif field == "relations" and not is_background(beat, self.chapter):
                turn = {
                    "wording": self.resolver.linked(fact.wording, [fact.subject, other]),
                    "href": href,
                    "before": fact.before,
                    "after": fact.after if fact.after in (*BONDS, None) else "tied",
                    "text": self.texts[beat.id] if beat.type == "relation" else "",
                }
                for topic in ("bonds", f"bonds/{fact.subject}", f"bonds/{other}"):
                    self.add_html(topic, "bond_row", turn)
