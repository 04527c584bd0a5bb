"""Every file of the vault."""

from collections.abc import Iterator, Mapping
from typing import Any

from journal.campaign.games import games_played
from journal.campaign.queries.lookups import has_page
from journal.campaign.queries.view import View
from journal.campaign.storage.workspace import Campaign
from journal.export.chapters import Chapters
from journal.export.dialect import escaped, quoted
from journal.export.maps import drawn_map
from journal.export.markup import NoteWriter, bullets, note, private, section
from journal.export.names import note_names, session_path
from journal.log.fields import MAX_TEXT
from journal.site.render.links import LinkResolver
from journal.story.calendar import today
from journal.story.cast import BONDS
from journal.story.state import Entity
from journal.wording import listing, plural, said

HOME = "Home.md"
_MAP = "images/map.svg"
# The note's own sections tell these.
_TOLD_APART = ("key", "items", "private_item", "relations", "partners", "made_in", "absent", "must_change_focus")


def _folder(kind: str) -> str:
    """A table may call a kind anything, even what the vault's own folders are called."""
    return note_names({kind: plural(kind).capitalize()}, ["images", "Sessions"])[kind]


def _label(field: str) -> str:
    return field.replace("_", " ").capitalize().replace("Xp", "XP")


class Notes:
    def __init__(self, campaign: Campaign) -> None:
        self._settings = campaign.settings
        self._view = view = View(campaign)
        self._state = state = view.state
        self._resolver = LinkResolver(view)
        names = {key: entity.name for key, entity in state.entities.items() if has_page(state, key)}
        stems = note_names(names, ["Home", *(f"Session {number}" for number in view.numbers)])
        self._paths = {key: f"{_folder(state.entities[key].kind)}/{stems[key]}.md" for key in names}
        self._writer = NoteWriter(self._resolver, self._paths, "../")
        self._children: dict[str, list[str]] = {}
        for key, entity in state.entities.items():
            self._children.setdefault(entity.parent, []).append(key)
        self._chapters = Chapters(self._writer, view.numbers)
        # In a game's status, a part that has a `key` is that entity's sheet. The rest is the whole table's.
        self._sheets: dict[str, dict[str, Any]] = {}
        self._standing: dict[str, Any] = {}
        for game in games_played(state):
            status = self._resolver.without_private(game.status(state), game.belongings)
            for name, value in status.items():
                if isinstance(value, dict) and all(isinstance(part, dict) and "key" in part for part in value.values()):
                    self._sheets |= {one["key"]: one | self._sheets.get(one["key"], {}) for one in value.values()}
                elif value:
                    self._standing[name] = value

    def files(self) -> Iterator[tuple[str, bytes]]:
        for number in self._view.numbers:
            yield session_path(number), self._chapters.note(self._view.chapter(number))
        for key, path in self._paths.items():
            yield path, self._entity(self._state.entities[key])
        writer, drawing = NoteWriter(self._resolver, self._paths, ""), drawn_map(self._state, self._settings.title)
        yield HOME, self._home(writer, f"![The map]({_MAP})" if drawing else writer.picture(self._state.map_image))
        if drawing:
            yield _MAP, drawing
        for path, (reference, size) in (self._writer.pictures | writer.pictures).items():
            yield path, self._resolver.pictures.data(reference, size)

    def _entity(self, entity: Entity) -> bytes:
        writer, state, key, chapters = self._writer, self._state, entity.key, self._chapters
        is_own_name = self._paths[key].endswith(f"/{entity.name}.md")
        about: dict[str, Any] = {
            "kind": entity.kind,
            "aliases": [*([] if is_own_name else [entity.name]), *entity.former, *entity.aliases],
            "tags": ["-".join(tag.split()) for tag in entity.tags],
        }
        about |= {"player": entity.player, "status": entity.status}
        if place := state.places.get(key):
            about |= {"place": place.kind, "x": place.x, "y": place.y, "removed": place.removed or None}

        def session(number: int, label: str) -> str:
            return writer.link(session_path(number), label)

        lore = [f"{text}\n\n— {session(number, f'Session {number}')}" for number, text in chapters.lore[key]]
        things = [escaped(thing) for thing in entity.items if not self._resolver.is_private(thing)]
        hidden = [escaped(thing) for thing in entity.items if self._resolver.is_private(thing)]
        bonds = [
            f"{escaped(kind.capitalize())}: {writer.entity(to)}" for to, kind in state.relations.get(key, {}).items()
        ]
        bonds += [
            f"{own[key].capitalize()} of {writer.entity(who)}"
            if own[key] in BONDS
            else f"{writer.entity(who)}: {escaped(own[key])}"
            for who, own in state.relations.items()
            if key in own
        ]
        blocks = [
            f"# {escaped(entity.name)}",
            writer.picture(entity.image),
            bullets(self._details(entity, writer)),
            *lore,
            *section("In it", bullets(map(writer.entity, self._children.get(key, ())))),
            *section("Sheet" if key in state.heroes else "Traits", self._fields(self._sheets.get(key, {}), writer)),
            *section("Things", bullets(things), private(hidden)),
            *section("Relations", bullets(bonds)),
            *section("Vows", *self._vows(writer, key)),
            *section("Appearances", bullets(session(n, chapters.labels[n]) for n in chapters.seen[key])),
        ]
        return note(about, blocks)

    def _details(self, entity: Entity, writer: NoteWriter) -> Iterator[str]:
        if entity.parent:
            yield f"**In:** {writer.entity(entity.parent)}"
        for label, value in entity.fields.items():
            yield f"**{escaped(label)}:** {writer.prose(value)}"
        for name, tally in entity.counts.items():
            yield f"**{escaped(name.capitalize())}:** {tally.value:,}" + (f" of {tally.most:,}" if tally.most else "")

    def _fields(self, values: Mapping[str, Any], writer: NoteWriter) -> str:
        """A sheet or a score, whatever the game."""
        lines = []
        for field, value in values.items():
            if field not in _TOLD_APART and (value or type(value) is int):
                words = writer.prose(value) if isinstance(value, str) else escaped(said(value, MAX_TEXT))
                lines.append(f"**{_label(field)}:** {words}")
        return bullets(lines)

    def _vows(self, writer: NoteWriter, key: str = "") -> Iterator[str]:
        for vow in self._state.vows:
            if not key or key in (vow.who, vow.to):
                between = " to ".join(writer.entity(one) for one in (vow.who, vow.to) if one)
                yield quoted(f"{writer.prose(vow.text)}\n\n— {between}, {'accepted' if vow.accepted else 'unanswered'}")

    def _home(self, writer: NoteWriter, drawing: str) -> bytes:
        settings, state = self._settings, self._state
        where = state.party_at and f"The party is at {writer.entity(state.party_at)}."
        if state.is_split():
            groups = state.whereabouts().items()
            where = bullets(
                f"{listing(map(writer.entity, keys))}: {writer.entity(at) or 'elsewhere'}" for at, keys in groups
            )
        blocks = [f"# {escaped(settings.title)}", writer.prose(settings.description), drawing, where]
        blocks.append(escaped(today(state)) if state.has_time else "")
        blocks += section(
            "Open threads", bullets(writer.entity(one.key) for one in state.threads() if one.status == "open")
        )
        for name, value in self._standing.items():
            words = self._fields(value, writer) if isinstance(value, dict) else writer.prose(said(value, MAX_TEXT))
            blocks += section(_label(name), words)
        blocks += section("Open vows", *self._vows(writer))
        sessions = (writer.link(session_path(number), label) for number, label in self._chapters.labels.items())
        blocks += section("Sessions", bullets(sessions))
        folders: dict[str, list[str]] = {}
        for key in sorted(self._paths, key=lambda key: (key not in state.heroes, self._paths[key].casefold())):
            folders.setdefault(_folder(state.entities[key].kind), []).append(writer.entity(key))
        blocks += [block for folder, links in folders.items() for block in section(folder, " · ".join(links))]
        about = {"kind": "campaign", "aliases": [settings.title], "game": settings.game, "gm": settings.gm}
        return note(about, blocks)
