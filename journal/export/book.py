"""The saga as a book: its chapters, and the cast that they name. All of it is as the players see it."""

from collections.abc import Iterator
from itertools import count

from markupsafe import Markup

from journal.campaign.queries.passages import Passage, passages
from journal.campaign.queries.view import View
from journal.export.chapters import session_label
from journal.export.xhtml import to_xhtml
from journal.site.addresses import anchor, entity_address
from journal.site.games import pages_of
from journal.site.render.links import LinkResolver
from journal.site.render.pictures import PLATE, PORTRAIT, Picture, size_of_event
from journal.site.render.prose import excerpt, to_html, to_plain
from journal.site.render.tales import Tale, Tales
from journal.site.theme import Values
from journal.story.names import name_key, unlinked
from journal.wording import plural

_LONGEST_DESCRIPTION = 400
_NOT_CAST = ("thread", "clock", "handout", "party")


class Book:
    def __init__(self, view: View, hero: str) -> None:
        """`hero` is the key of the one whose saga it is, or "" for the whole table's."""
        self._view = view
        self._hero = hero
        self._resolver = LinkResolver(view)
        self._serials = count()
        self._named: dict[str, None] = {}
        # By address, the reference and the size of each picture that has been asked for.
        self._pictures: dict[str, tuple[str, int]] = {}
        self.updated = "2000-01-01T00:00:00Z"

    def picture(self, reference: str, size: int = PLATE) -> Picture | None:
        if found := self._resolver.picture(reference, size):
            self._pictures[found.src] = reference, size
        return found

    def pictures(self, pages: str) -> dict[str, bytes]:
        """Those that these pages show, by address."""
        shown = {src: asked for src, asked in self._pictures.items() if f'src="{src}"' in pages}
        return {src: self._resolver.pictures.data(*asked) for src, asked in shown.items()}

    def prose(self, text: str) -> tuple[Markup, list[str]]:
        """Its XHTML, and the keys of those whom it links to."""
        keys = []

        def link(name: str) -> str:
            keys.append(self._resolver.key(name))
            return self._resolver.address(name)

        html = to_html(text, link, self.picture, joins_lines=self._resolver.joins_lines)
        return Markup(to_xhtml(str(html), next(self._serials))), list(filter(None, keys))

    def chapters(self) -> Iterator[Values]:
        for chapter in map(self._view.chapter, self._view.numbers):
            tales, events = Tales(chapter, pages_of(chapter.game), self._resolver), []
            for passage in passages(chapter, self._resolver):
                text, linked = self.prose(passage.beat.text)
                tales.add(passage, to_plain(text), linked)
                events.append(self._event(passage, text) | {"cast": [*passage.beat.cast, *linked]})
                self.updated = max(self.updated, passage.beat.fields.get("at", ""))
            tale: Tale = [position for position, event in enumerate(events) if event["is_told"]]
            diaries = chapter.diaries
            if self._hero:
                tale = tales.close(lambda scenes: "").get(self._hero, [])
                diaries = [told for told in diaries if self._view.state.names.get(name_key(told.by)) == self._hero]
            told = [events[part] if isinstance(part, int) else None for part in tale]
            self._named |= {key: None for event in told if event for key in event["cast"]}
            recap = "" if self._hero else self.prose(chapter.recap)[0]
            if recap or diaries or any(event and (event["type"] != "session" or event["text"]) for event in told):
                about = {"number": chapter.number, "title": chapter.title, "date": chapter.date, "recap": recap}
                about["label"] = session_label(chapter.number, chapter.title)
                yield about | {"events": told, "diaries": [(one.by, self.prose(one.text)[0]) for one in diaries]}

    def _event(self, passage: Passage, text: Markup) -> Values:
        beat, size = passage.beat, size_of_event(passage.beat.type)
        return {
            "id": f"at-{anchor(beat.id)}",
            "type": beat.type,
            "kind": passage.kind,
            "is_told": passage.is_told,
            "headline": unlinked(beat.fields["title"]) if beat.type == "scene" else passage.headline,
            "text": text,
            "throw": passage.throw,
            "facts": [fact.wording for fact in passage.open_facts],
            "teller": beat.fields.get("by", ""),
            "ruling": "" if passage.is_ruling_repeated else self.prose(beat.ruling)[0],
            "is_portrait": size == PORTRAIT,
            "picture": self.picture(beat.fields.get("image", ""), size),
        }

    def cast(self) -> dict[str, list[Values]]:
        """Whoever the chapters have named, by heading."""
        state = self._view.state
        games = map(pages_of, state.played)
        backstories = {key: text for game in games for key, text in game.backstories(state).items()}
        groups: dict[str, list[Values]] = {"The party": [], "People": [], "Beasts": []}
        for key in sorted(filter(self._resolver.names, self._named), key=lambda key: name_key(state.name(key))):
            entity = state.entities[key]
            if entity.kind in _NOT_CAST:
                continue
            words = to_plain(self.prose(backstories.get(key) or entity.text)[0])
            heading = "The party" if key in state.heroes else plural(entity.kind).capitalize()
            groups.setdefault(heading, []).append(
                {
                    "id": entity_address(key).removesuffix(".html"),
                    "name": entity.name,
                    "status": entity.status,
                    "kind": state.places[key].kind if key in state.places else "",
                    "former": entity.former,
                    "text": excerpt(words, _LONGEST_DESCRIPTION),
                    "picture": self.picture(entity.image, PORTRAIT),
                }
            )
        return {heading: members for heading, members in groups.items() if members}
