"""All the entries that a folder's notes call for."""

import re
import shlex
from collections.abc import Callable, Iterator
from concurrent.futures import Executor

from journal.campaign.games import is_rulebook, load_game
from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.transaction import Transaction
from journal.importing.attachments import Attachments
from journal.importing.changes import Wanted
from journal.importing.earlier import Earlier
from journal.importing.folder import Folder
from journal.importing.ironvault import GAME, Mechanics, as_words, is_iron_vault
from journal.importing.kinds import HERO, kind_of
from journal.importing.links import Links
from journal.importing.matching import Values
from journal.importing.names import Names, as_name, subject_name
from journal.importing.notes import Note
from journal.importing.parted import follow_new_names
from journal.importing.privacy import UNMARKED, mark_private
from journal.importing.prose import in_pieces, readable, scenes, without_empty_sections
from journal.importing.sessions import Evening, Telling, find_evenings, telling_of
from journal.importing.sheets import Numbers, Sheets
from journal.importing.subjects import PICTURE, description, fields_of, label_of, parents
from journal.story.names import LINK, name_key
from journal.wording import with_article

# A session's properties that are its number, its date or its recap.
_TOLD = re.compile("Session ?(number|no|num|date)?|Episode|Date|Datum|Played|Summary|Recap|Description")
_OWN_LINE_PICTURE = re.compile(r"(?m)^!\[\]\((images/\w+\.\w+)\)[ \t]*$\n?")


def _part(note: Note) -> str:
    """Which part of a note its subject's entry is. A note that turns private, or public, gets a new entry."""
    return UNMARKED if note.private == UNMARKED else "private" if note.private else "subject"


def _filled(values: Values) -> Values:
    return {name: value for name, value in values.items() if value not in ("", None, [], {}) or name == "replaces"}


class Plan:
    def __init__(
        self,
        folder: Folder,
        notes: list[Note],
        transaction: Transaction,
        pool: Executor,
        dates: str,
        advance: Callable[[], None],
    ) -> None:
        """`pool` cleans the pictures, and `advance` is called once for each note."""
        self.folder, self.notes, self._advance = folder, notes, advance
        self.history = history = transaction.history
        self.earlier = earlier = Earlier(history, folder)
        mark_private(
            notes, folder, lambda note: bool(telling_of(note, folder.root.name)), was_opt_in=earlier.has_part(UNMARKED)
        )
        earlier.recognise(notes)
        public = history.sound().state
        secrets = transaction.secrets() if history.has_secrets() else None
        self.unrevealed = set(secrets.pending if secrets else ())
        self.names = Names(public, secrets.state if secrets else public, earlier)
        self.attachments = Attachments(folder, transaction, pool)
        self.links = Links(folder, notes, self.attachments)
        is_begun = history.has_log(history.latest) and any(
            beat.type not in ("session", "rules") for beat in public.session.beats.values()
        )
        played = {
            history.chapter(number).date: number
            for number in history.numbers
            if number in earlier.played and (is_begun or not earlier.is_first)
        }
        self.evenings = find_evenings(notes, folder.root.name, dates, self._held, played, history.latest + is_begun)
        self.first = self.evenings[0].number if self.evenings else history.latest
        self.last = earlier.end = max([self.first, *earlier.played, *(one.number for one in self.evenings)])
        # `init` dates its session as today, which is wrong if the notes tell that one and later ones.
        is_past = earlier.is_first and not is_begun and any(one.number == history.latest for one in self.evenings[:-1])
        openings = [*public.session.beats.values()][:1] if is_past else []
        self.misdated = [beat.id for beat in openings if "date" in beat.fields]
        self._game = GAME if is_iron_vault(notes) else history.campaign.settings.game
        for evening in self.evenings:
            for telling in (*evening.parts, *evening.recaps):
                telling.note.name = f"Session {evening.number}"
        unordered = [one.note for evening in self.evenings for one in evening.parts if one.has_no_order]
        for note in unordered if len(unordered) > 1 else ():
            folder.remark(note.file, f"is {note.name} by a guess, since it has no number or date; add `session: N`")
        self.subjects = [note for note in notes if not note.name]
        self._clean_pictures()
        self._aliases: dict[Note, list[str]] = {}
        self._name([note for note in self.subjects if not note.private])
        self._name([note for note in self.subjects if note.private])
        self.mechanics = Mechanics(self.links, self.subjects, self.names)
        self._sheets = Sheets(history, earlier)
        story = [one for evening in self.evenings for one in self._story(evening)]
        end = self.evenings[-1].number if self.evenings else self.first
        story += [self._wanted(note.file, f"sheet {end}", end, values) for note, values in self.mechanics.closing()]
        lore = list(self._lore(story))
        # Nothing may bring an undone subject back in part, or name one that is not there.
        undone = {note.file for note in self.subjects if self._is_undone(note)}
        lore = [one for one in lore if one.file not in undone or not earlier.is_new(one.id)]
        # Whatever an entry names must come before it.
        self.wanted = [*self._openings(), *lore, *story, *self._parents(undone), *self._secrets(undone)]
        follow_new_names(self.wanted, earlier, self.names)

    def game(self, number: int) -> str:
        return self.history.game(number) if self.history.has_log(number) else self._game

    def _is_undone(self, note: Note) -> bool:
        """Whether the table has undone its subject, and has none of its own by that name."""
        old = self.earlier.part(note.file, _part(note))
        return bool(old and old.undo) and not self.names.is_played(note.name)

    def _clean_pictures(self) -> None:
        """In the order in which they are needed, so that progress is steady."""
        for note in sorted(self.notes, key=lambda note: not note.name):
            shown = self.links.pictures(note.text, note, () if note.name else note.all(*PICTURE)[:1])
            self.attachments.clean_ahead(shown, is_secret=bool(note.private))
        for note in self.notes:
            self.attachments.clean_ahead(self.links.pictures(note.secrets, note), is_secret=True)

    def _held(self, note: Note) -> int | None:
        return next((one.session for one in self.earlier.pieces(note.file).values() if not one.withdrawal), None)

    def _wanted(self, file: str, part: str, session: int, values: Values, *, is_lore: bool = False) -> Wanted:
        return Wanted(self.earlier.id(file, part), min(session, self.last), _filled(values), file, is_lore)

    def _name(self, notes: list[Note]) -> None:
        """A note keeps the name that it was given, since play may have used it."""
        wishes, firsts = {}, dict[str, Note]()
        for note in notes:
            title, is_front = note.first("title"), note.stem.lower() in ("index", "readme")
            wishes[note] = subject_name(("[" not in title and title) or (self.folder.title if is_front else note.stem))
            old = self.earlier.part(note.file, _part(note))
            name = old.values["name"] if old else ""
            self.names.reserve(note, [*old.values.get("was", ()), name] if old else [])
            if ((is_front and not title) or f"{name} (".startswith(f"{wishes[note]} (")) and self.names.take(
                name, note
            ):
                note.name = name
        for note in sorted(notes, key=lambda note: len(note.folders)):
            namesake = firsts.setdefault(name_key(wishes[note]), note)
            own = [name for name in note.folders if name not in namesake.folders] or note.folders
            note.name = note.name or self.names.new(wishes[note], bool(note.private), own, note)
        self._aliases |= {note: self.names.aliases(note) for note in notes}

    def _prose(self, text: str, note: Note, *, is_secret: bool) -> str:
        def rewrite(words: str) -> str:
            return self.links.rewrite(words, note, is_secret=is_secret)

        return readable(text, note, rewrite, lambda words: self.folder.remark(note.file, words))

    def _openings(self) -> Iterator[Wanted]:
        """Each session's first entry, and the rulebook where the logs do not hold it yet."""
        history, evenings = self.history, self.evenings or [Evening(self.first, "", [], [])]
        for evening in evenings:
            number, tellings = evening.number, [*evening.parts, *evening.recaps]
            title = self.links.plain(evening.title, tellings[0].note, is_secret=False)[:300] if tellings else ""
            if title and number in self.earlier.titled:
                self.folder.remark(tellings[0].note.file, f"the session keeps its own title, and not “{title}”")
                title = ""
            played = next((one.date.isoformat() for one in tellings if one.date), "")
            values = {"type": "session", "title": title, "date": played, "game": self.game(number)}
            if tellings or not history.has_log(number) or self.earlier.part("", f"session {number}"):
                yield self._wanted("", f"session {number}", number, values)

    def _story(self, evening: Evening) -> Iterator[Wanted]:
        for telling in (*evening.parts, *evening.recaps):
            note, number = telling.note, evening.number
            if telling in evening.recaps:
                pieces = in_pieces(self._prose(as_words(note.text), note, is_secret=False))
                entries: list[Values] = [
                    {"type": "session", "recap": text, "by": as_name(telling.by), "replaces": []} for text in pieces
                ]
            else:
                entries = list(self._told(telling, evening))
            entries = list(map(_filled, entries))
            for id_, values in zip(self.earlier.piece_ids(note.file, number, entries), entries, strict=True):
                old = self.earlier.written.get(id_)
                is_renumbered = old is not None and old.session != number
                yield Wanted(id_, number, values, note.file, is_piece=not is_renumbered, is_renumbered=is_renumbered)
            self._advance()

    def _told(self, telling: Telling, evening: Evening) -> Iterator[Values]:
        note = telling.note
        if telling is not evening.parts[0] or (telling.place or 0) % 1:
            yield {
                "type": "scene",
                "title": self.links.plain(note.first("title") or note.stem, note, is_secret=False)[:300],
            }
        text = note.text
        heading = re.match(r"\s*# +([^\[\n]*)\n", text)
        if heading and {*re.findall(r"\w+", heading[1].lower())} <= {
            *re.findall(r"\w+", f"{note.name} {note.stem} {evening.title}".lower())
        }:
            text = text[heading.end() :]
        if summary := note.first("summary", "recap", "description"):
            yield {"type": "session", "recap": self._prose(summary, note, is_secret=False)[:10_000], "replaces": []}
        fields = {label: ", ".join(values) for label, values in fields_of(note).items() if not _TOLD.fullmatch(label)}
        text = "".join(f"**{label}:** {words}\n" for label, words in fields.items() if words not in text) + "\n" + text
        is_played = self.game(evening.number) == GAME
        for title, section in scenes(text):
            if title := " ".join(self._prose(as_words(title), note, is_secret=False).split()):
                yield {"type": "scene", "title": title[:1000]}
            for piece in self.mechanics.play(section, note) if is_played else [as_words(section)]:
                if isinstance(piece, str):
                    prose = self._prose(piece, note, is_secret=False)
                    yield from ({"type": "narration", "text": words} for words in in_pieces(prose))
                else:
                    yield piece

    def _lore(self, story: list[Wanted]) -> Iterator[Wanted]:
        """A subject enters in the session that first links to it."""
        seen: dict[str, int] = {}
        for one in story:
            for name, _ in re.findall(LINK, one.values.get("text", "")):
                seen.setdefault(name_key(name.partition("#")[0]), one.session)
            for field in ("who", "name"):
                seen.setdefault(name_key(one.values.get(field, "")), one.session)
        for note in self.subjects:
            # A note that comes back takes its old place, though play may have used its name meanwhile.
            old = self.earlier.written.get(self.earlier.id(note.file, _part(note)))
            is_update = not note.private and self.names.is_played(note.name) and (old is None or old.is_update)
            session = SECRET if note.private else self.last if is_update else seen.get(name_key(note.name), self.first)
            yield from self._subject(note, old.session if old else session, is_update=is_update)
            self._advance()

    def _subject(self, note: Note, session: int, *, is_update: bool) -> Iterator[Wanted]:
        is_secret, part = bool(note.private), _part(note)
        text = re.sub(
            rf"(?i)\A\s*# +({re.escape(note.name)}|{re.escape(note.stem)})[ \t]*$", "", note.text, flags=re.MULTILINE
        )
        text = without_empty_sections(self._prose(as_words(text), note, is_secret=is_secret))
        image = self.links.picture(note.first(*PICTURE), note, is_secret=is_secret) if note.first(*PICTURE) else ""
        if (
            not image
            and (shown := _OWN_LINE_PICTURE.search(text))
            and kind_of(note) in (HERO, "person", "creature", "deity", "item")
        ):
            image, text = shown[1], text[: shown.start()] + text[shown.end() :]
        text = self.names.untold(note, text, id_ := self.earlier.id(note.file, part))
        if self.earlier.is_new(id_) and (other := self.names.revealed_as(note, text)):
            then = (
                "that stays public" if is_secret else f"`journal {shlex.join(['same', other, note.name])}` joins them"
            )
            self.folder.remark(note.file, f"tells what was revealed about {other}; {then}")
        first, *more = [*in_pieces(text)] or [""]
        game = self.game(self.last if is_secret else session)
        played_kind = self.names.played_kind(note.name) if is_update else ""
        values = description(note, self.links, played_kind=played_kind, has_any_place=not load_game(game).place_kinds)
        values |= {"aliases": self._aliases[note], "image": image, "background": True, "text": first}
        if old := self.earlier.part(note.file, part):
            # A name that nothing else uses is let go, since it may have been changed for giving something away.
            former = [name for name in [old.values["name"]] if name != note.name and self.earlier.is_used(name)]
            values["was"] = list(dict.fromkeys([*old.values.get("was", ()), *former]))
            if former and not is_secret:
                self.folder.remark(note.file, f"play has called it {former[0]}, so that stays in its page’s address")
        entries = [values, *({"type": "note", "about": note.name, "background": True, "text": words} for words in more)]
        later: list[Wanted] = []
        has_sheet = kind_of(note) == HERO and is_rulebook(game) and not is_secret
        if has_sheet and played_kind not in ("", "person", "character"):
            self.folder.remark(note.file, f"gets no sheet, since play brought it in as {with_article(played_kind)}")
        elif has_sheet:
            sheet_part = f"{part} {session} character {len(entries)}"
            sheet, later, numbers = self._sheet(note, sheet_part, game, session, is_update=is_update)
            entries += [{"type": "character", "name": note.name, **sheet}] if sheet else []
            on_sheet = {f"{label_of(name)}={text}" for name, text in numbers.items()}
            values["fields"] = [line for line in values["fields"] if line not in on_sheet]
        for index, values in enumerate(entries):
            own = f"{part} {session} {values['type']} {index}" if index else part
            yield self._wanted(note.file, own, session, values, is_lore=not (is_secret or is_update))
        yield from later

    def _sheet(
        self, note: Note, part: str, game: str, session: int, *, is_update: bool
    ) -> tuple[Values, list[Wanted], Numbers]:
        """What it starts with, its later changes, and which of the note's properties belong to it."""
        player = as_name(self.links.plain(note.first("player", "played_by"), note, is_secret=False))
        if is_update and not self.earlier.part(note.file, part):
            numbers = self._sheets.taken(note, game, session)
            if (command := self._sheets.catching_up(note, player, numbers)) is not None:
                if command:
                    self.folder.remark(
                        note.file, f"play made its sheet, which stays; `{command}` makes it follow the note"
                    )
                return {}, [], numbers
        sheet = self._sheets.opening(note, player, part, game, session)
        changes = self._sheets.changes(note, player, sheet, game, self.last if self.game(self.last) == game else None)
        numbers = {name: text for one in (sheet, *(one for _, _, one in changes)) for name, text in one["set"].items()}
        named = {"type": "character", "name": note.name}
        later = [self._wanted(note.file, own, number, named | change) for own, number, change in changes]
        if (made := self.earlier.part(note.file, part)) and made.undo:
            # A new change would make another sheet.
            later = [one for one in later if one.id in self.earlier.written]
        if game == GAME:
            return sheet | {"set": dict(self.mechanics.opening(note))}, later, {}
        return sheet, later, numbers

    def _parents(self, undone: set[str]) -> Iterator[Wanted]:
        for note, parent in parents([note for note in self.subjects if note.file not in undone], self.links).items():
            is_secret = bool(note.private or parent.private)
            values = {"type": "subject", "name": note.name, "in": parent.name, "background": True}
            values["known"] = ["name"] * (is_secret and not note.private)
            part = f"{_part(note)} in {_part(parent)} {self.earlier.note_mark(parent.file)}"
            yield self._wanted(note.file, part, SECRET if is_secret else self.last, values)

    def _secrets(self, undone: set[str]) -> Iterator[Wanted]:
        """The secret parts of notes. A session's make a subject of their own."""
        subjects = set(self.subjects)
        for note in (note for note in self.notes if note.secrets and note.file not in undone):
            old, name = self.earlier.part(note.file, "secrets 0"), note.name
            secrets = self._prose(as_words(note.secrets), note, is_secret=True)
            for index, text in enumerate(
                in_pieces(self.names.untold(note, secrets, self.earlier.id(note.file, "secrets 0")))
            ):
                if note in subjects or index:
                    values = {
                        "type": "note",
                        "about": name,
                        "known": ["about"] * (note in subjects and not note.private),
                    }
                else:
                    name = (old and old.values.get("name")) or self.names.new(f"Secrets of {note.name}", True)
                    values = {"type": "subject", "name": name, "kind": "note"}
                yield self._wanted(note.file, f"secrets {index}", SECRET, values | {"background": True, "text": text})
