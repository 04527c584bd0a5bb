"""What a folder holds, set beside the campaign: which notes are sessions, which are subjects, and their names."""

from collections.abc import Callable
from concurrent.futures import Executor

from journal.campaign.writing.transaction import Transaction
from journal.importing.attachments import Attachments
from journal.importing.changes import Wanted
from journal.importing.earlier import Earlier
from journal.importing.folder import Folder
from journal.importing.ironvault import GAME, Mechanics, is_iron_vault
from journal.importing.links import Links
from journal.importing.matching import Values
from journal.importing.names import Names, subject_name
from journal.importing.notes import Note
from journal.importing.privacy import UNMARKED, mark_private
from journal.importing.prose import own_empty_headings, readable
from journal.importing.secret_parts import take_private_steps
from journal.importing.sessions import find_evenings, telling_of
from journal.importing.sheets import Sheets
from journal.importing.subjects import PICTURE
from journal.log.problems import refusal
from journal.story.names import name_key


def part_of(note: Note) -> str:
    """Which part of a note its subject's entry is. A note that turns private, or public, gets a new entry."""
    return UNMARKED if note.private == UNMARKED else "private" if note.private else "subject"


def filled(values: Values) -> Values:
    return {name: value for name, value in values.items() if value not in ("", None, [], {}) or name == "replaces"}


class Survey:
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
        self.folder, self.notes, self.advance = folder, notes, advance
        self.history = history = transaction.history
        self.earlier = earlier = Earlier(history, folder)
        # While the secrets are still in the notes, since a heading may be empty only for the lack of them.
        self.own_headings = own_empty_headings(notes)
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
        for note in (note for note in notes if not note.private):
            take_private_steps(note, self.links.note)
        is_begun = history.has_log(history.latest) and any(
            beat.type not in ("session", "rules") for beat in public.session.beats.values()
        )
        played = {
            history.chapter(number).date: number
            for number in history.numbers
            if number in earlier.played and (is_begun or not earlier.is_first)
        }
        self.evenings = find_evenings(notes, folder.root.name, dates, self._held, played, history.latest + is_begun)
        self._check_not_renumbered()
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
        self.aliases: dict[Note, list[str]] = {}
        self._name([note for note in self.subjects if not note.private])
        self._name([note for note in self.subjects if note.private])
        self.mechanics = Mechanics(self.links, self.subjects, self.names)
        self.sheets = Sheets(history, earlier)

    def game(self, number: int) -> str:
        return self.history.game(number) if self.history.has_log(number) else self._game

    def _clean_pictures(self) -> None:
        """In the order in which they are needed, so that progress is steady."""
        for note in sorted(self.notes, key=lambda note: not note.name):
            shown = self.links.pictures(note.text, note, () if note.name else note.all(*PICTURE)[:1])
            self.attachments.clean_ahead(shown, is_secret=bool(note.private))
        for note in self.notes:
            self.attachments.clean_ahead(self.links.pictures(note.secrets, note), is_secret=True)

    def _check_not_renumbered(self) -> None:
        """A sync may have moved an imported session, to part it from another's evening with that number."""
        for evening in (one for one in self.evenings if one.number in self.earlier.played):
            opening = self.earlier.part("", f"session {evening.number}")
            moved_to = opening.session if opening else evening.number
            for note in (one.note for one in evening.parts if self._held(one.note) == moved_to != evening.number):
                fault = f"This note tells session {evening.number}, which a sync has made session {moved_to}."
                raise refusal(fault, "Give it that number too, and any later notes theirs.", note.file)

    def _held(self, note: Note) -> int | None:
        return next((one.session for one in self.earlier.pieces(note.file).values() if not one.withdrawal), None)

    def entry(self, file: str, part: str, session: int, values: Values, *, is_lore: bool = False) -> Wanted:
        return Wanted(self.earlier.id(file, part), min(session, self.last), filled(values), file, is_lore)

    def _name(self, notes: list[Note]) -> None:
        """A note keeps the name that it was given, since play may have used it."""
        wishes, firsts, revealed = {}, dict[str, Note](), self.history.present().state.revealed
        for note in notes:
            title, is_front = note.first("title") or note.spelt_stem, note.stem.lower() in ("index", "readme")
            wishes[note] = subject_name(("[" not in title and title) or (self.folder.title if is_front else note.stem))
            id_ = self.earlier.id(note.file, part_of(note))
            # One that comes back after it was revealed is still that subject.
            old = self.earlier.part(note.file, part_of(note)) or (id_ in revealed and self.earlier.written.get(id_))
            name = old.values["name"] if old else ""
            self.names.reserve(note, [*old.values.get("was", ()), name] if old else [])
            if ((is_front and not title) or f"{name} (".startswith(f"{wishes[note]} (")) and self.names.take(
                name, note
            ):
                note.name = name
        for note in sorted(notes, key=lambda note: len(note.folders)):
            namesake = firsts.setdefault(name_key(wishes[note]), note)
            own = [name for name in note.folders if name not in namesake.folders] or note.folders
            is_new = not note.name
            note.name = note.name or self.names.new(wishes[note], bool(note.private), own, note)
            twins = (one for one in self.aliases if is_new and note.private and one.name == wishes[note])
            for twin in twins:
                way = f"if it tells of the same one, move its words under a heading “Secrets” in {twin.file}"
                self.folder.remark(note.file, f"is kept apart as {note.name}; {way}")
        self.aliases |= {note: self.names.aliases(note) for note in notes}

    def prose(self, text: str, note: Note, *, is_secret: bool) -> str:
        def rewrite(words: str) -> str:
            return self.links.rewrite(words, note, is_secret=is_secret)

        return readable(text, note, rewrite, lambda words: self.folder.remark(note.file, words))
