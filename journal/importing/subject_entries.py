"""The entries that the notes of subjects call for, and the secret parts of any note."""

import re
import shlex
from collections.abc import Iterator

from journal.campaign.games import is_rulebook, load_game
from journal.campaign.storage.session_files import SECRET
from journal.importing.changes import Wanted
from journal.importing.ironvault import GAME, as_words, clock_of, numbers_of
from journal.importing.kinds import HERO, kind_of
from journal.importing.matching import Values
from journal.importing.names import as_name
from journal.importing.notes import Note
from journal.importing.prose import in_pieces, without_empty_sections
from journal.importing.sheets import Numbers
from journal.importing.subjects import PICTURE, description, label_of, parents
from journal.importing.survey import Survey, part_of
from journal.log.callouts import as_plain_quotes
from journal.story.names import LINK, name_key
from journal.wording import with_article

_OWN_LINE_PICTURE = re.compile(r"(?m)^!\[\]\((images/\w+\.\w+)\)[ \t]*$\n?")


def is_undone(survey: Survey, note: Note) -> bool:
    """Whether the table has undone its subject, and has none of its own by that name."""
    old = survey.earlier.part(note.file, part_of(note))
    return bool(old and old.undo) and not survey.names.is_played(note.name)


def lore_of(survey: Survey, story: list[Wanted]) -> Iterator[Wanted]:
    """A subject enters in the session that first links to it."""
    seen: dict[str, int] = {}
    for one in story:
        for name, _ in re.findall(LINK, one.values.get("text", "")):
            seen.setdefault(name_key(name.partition("#")[0]), one.session)
        for field in ("who", "name"):
            seen.setdefault(name_key(one.values.get(field, "")), one.session)
    for note in survey.subjects:
        # A note that comes back takes its old place, though play may have used its name meanwhile.
        old = survey.earlier.written.get(survey.earlier.id(note.file, part_of(note)))
        is_update = not note.private and survey.names.is_played(note.name) and (old is None or old.is_update)
        session = SECRET if note.private else survey.last if is_update else seen.get(name_key(note.name), survey.first)
        yield from _subject(survey, note, old.session if old else session, is_update=is_update)
        survey.advance()


def _subject(survey: Survey, note: Note, session: int, *, is_update: bool) -> Iterator[Wanted]:
    is_secret, part = bool(note.private), part_of(note)
    text = re.sub(
        rf"(?i)\A\s*# +({re.escape(note.name)}|{re.escape(note.stem)})[ \t]*$", "", note.text, flags=re.MULTILINE
    )
    text = without_empty_sections(survey.prose(as_words(text), note, is_secret=is_secret), survey.own_headings[note])
    image = survey.links.picture(note.first(*PICTURE), note, is_secret=is_secret) if note.first(*PICTURE) else ""
    if (
        not image
        and (shown := _OWN_LINE_PICTURE.search(text))
        and kind_of(note) in (HERO, "person", "creature", "deity", "item")
    ):
        image, text = shown[1], text[: shown.start()] + text[shown.end() :]
    text = survey.names.untold(note, text, id_ := survey.earlier.id(note.file, part))
    if survey.earlier.is_new(id_) and (other := survey.names.revealed_as(note, text)):
        then = "that stays public" if is_secret else f"`journal {shlex.join(['same', other, note.name])}` joins them"
        survey.folder.remark(note.file, f"tells what was revealed about {other}; {then}")
    first, *more = [*in_pieces(text)] or [""]
    game = survey.game(survey.last if is_secret else session)
    played_kind = survey.names.played_kind(note.name) if is_update else ""
    values = description(note, survey.links, played_kind=played_kind, has_any_place=not load_game(game).place_kinds)
    values |= {"aliases": survey.aliases[note], "image": image, "background": True, "text": first}
    if old := survey.earlier.written.get(id_):
        # A name that nothing else uses is let go, since it may have been changed for giving something away.
        former = old.values["name"]
        is_kept = former != note.name and (survey.earlier.is_used(former) or survey.earlier.is_shared(old))
        values["was"] = list(dict.fromkeys([*old.values.get("was", ()), *[former] * is_kept]))
        if is_kept and not is_secret:
            survey.folder.remark(note.file, f"the table knows it as {former}, so that stays in its page’s address")
    entries = [values, *({"type": "note", "about": note.name, "background": True, "text": words} for words in more)]
    later: list[Wanted] = []
    if is_secret and (clock := clock_of(note)):
        entries.append(clock)
    elif is_secret and note.first("iron_vault_kind") == "progress":
        numbers_given = f"--set rank={note.first('rank').lower()} --set ticks={note.first('progress') or 0}"
        command = f"journal sheet progress {shlex.quote(note.name)} {numbers_given}"
        survey.folder.remark(note.file, f"is private, and so has no track; once it is revealed, run `{command}`")
    has_sheet = kind_of(note) == HERO and is_rulebook(game) and not is_secret
    if has_sheet and played_kind not in ("", "person", "character"):
        survey.folder.remark(note.file, f"gets no sheet, since play brought it in as {with_article(played_kind)}")
    elif has_sheet:
        sheet_part = f"{part} {session} character {len(entries)}"
        sheet, later, numbers = _sheet(survey, note, sheet_part, game, session, is_update=is_update)
        entries += [{"type": "character", "name": note.name, **sheet}] if sheet else []
        on_sheet = {f"{label_of(name)}={text}" for name, text in numbers.items()}
        values["fields"] = [line for line in values["fields"] if line not in on_sheet]
    for index, values in enumerate(entries):
        own = f"{part} {session} {values['type']} {index}" if index else part
        yield survey.entry(note.file, own, session, values, is_lore=not (is_secret or is_update))
    yield from later


def _sheet(
    survey: Survey, note: Note, part: str, game: str, session: int, *, is_update: bool
) -> tuple[Values, list[Wanted], Numbers]:
    """What it starts with, its later changes, and which of the note's properties belong to it."""
    player = as_name(survey.links.plain(note.first("player", "played_by"), note, is_secret=False))
    if is_update and not survey.earlier.part(note.file, part):
        numbers = survey.sheets.taken(note, game, session)
        if (command := survey.sheets.catching_up(note, player, numbers)) is not None:
            if command:
                survey.folder.remark(
                    note.file, f"play made its sheet, which stays; `{command}` makes it follow the note"
                )
            return {}, [], numbers
    sheet = survey.sheets.opening(note, player, part, game, session)
    changes = survey.sheets.changes(
        note, player, sheet, game, survey.last if survey.game(survey.last) == game else None
    )
    numbers = {name: text for one in (sheet, *(one for _, _, one in changes)) for name, text in one["set"].items()}
    named = {"type": "character", "name": note.name}
    later = [survey.entry(note.file, own, number, named | change) for own, number, change in changes]
    if (made := survey.earlier.part(note.file, part)) and made.undo:
        # A new change would make another sheet.
        later = [one for one in later if one.id in survey.earlier.written]
    if game == GAME and note in survey.mechanics.openings:
        numbers = {name: str(number) for name, number in numbers_of(note).items()}
        return sheet | {"set": survey.mechanics.openings[note]}, later, numbers
    return sheet, later, numbers


def places_within(survey: Survey, undone: set[str]) -> Iterator[Wanted]:
    for note, parent in parents([note for note in survey.subjects if note.file not in undone], survey.links).items():
        is_secret = bool(note.private or parent.private)
        values = {"type": "subject", "name": note.name, "in": parent.name, "background": True}
        values["known"] = ["name"] * (is_secret and not note.private)
        part = f"{part_of(note)} in {part_of(parent)} {survey.earlier.note_mark(parent.file)}"
        yield survey.entry(note.file, part, SECRET if is_secret else survey.last, values)


def secret_parts_of(survey: Survey, undone: set[str]) -> Iterator[Wanted]:
    """The secret parts of notes. A session's make a subject of their own."""
    subjects = set(survey.subjects)
    for note in (note for note in survey.notes if note.secrets and note.file not in undone):
        old, name = survey.earlier.part(note.file, "secrets 0"), note.name
        # A secret callout is never shown to a player, and so could not be revealed.
        secrets = as_plain_quotes(survey.prose(as_words(note.secrets), note, is_secret=True))
        for index, text in enumerate(
            in_pieces(survey.names.untold(note, secrets, survey.earlier.id(note.file, "secrets 0")))
        ):
            if note in subjects or index:
                values = {
                    "type": "note",
                    "about": name,
                    "known": ["about"] * (note in subjects and not note.private),
                }
            else:
                name = (old and old.values.get("name")) or survey.names.new(f"Secrets of {note.name}", True)
                values = {"type": "subject", "name": name, "kind": "note"}
            yield survey.entry(note.file, f"secrets {index}", SECRET, values | {"background": True, "text": text})
