"""The entries that the notes of sessions call for."""

import re
from collections.abc import Iterator

from journal.importing.changes import Wanted
from journal.importing.ironvault import GAME, as_words
from journal.importing.matching import Values
from journal.importing.names import as_name
from journal.importing.prose import in_pieces, scenes
from journal.importing.sessions import Evening, Telling
from journal.importing.subjects import fields_of
from journal.importing.survey import Survey, filled

# A session's properties that are its number, its date or its recap.
_TOLD = re.compile("Session ?(number|no|num|date)?|Episode|Date|Datum|Played|Summary|Recap|Description")


def openings(survey: Survey) -> Iterator[Wanted]:
    """Each session's first entry, and the rulebook where the logs do not hold it yet."""
    history, evenings = survey.history, survey.evenings or [Evening(survey.first, "", [], [])]
    for evening in evenings:
        number, tellings = evening.number, [*evening.parts, *evening.recaps]
        title = survey.links.plain(evening.title, tellings[0].note, is_secret=False)[:300] if tellings else ""
        if title and number in survey.earlier.titled:
            survey.folder.remark(tellings[0].note.file, f"the session keeps its own title, and not “{title}”")
            title = ""
        played = next((one.date.isoformat() for one in tellings if one.date), "")
        values = {"type": "session", "title": title, "date": played, "game": survey.game(number)}
        if tellings or not history.has_log(number) or survey.earlier.part("", f"session {number}"):
            yield survey.entry("", f"session {number}", number, values)


def story_of(survey: Survey, evening: Evening) -> Iterator[Wanted]:
    for telling in (*evening.parts, *evening.recaps):
        note, number = telling.note, evening.number
        if telling in evening.recaps:
            pieces = in_pieces(survey.prose(as_words(note.text), note, is_secret=False))
            entries: list[Values] = [
                {"type": "session", "recap": text, "by": as_name(telling.by), "replaces": []} for text in pieces
            ]
        else:
            entries = list(_told(survey, telling, evening))
        entries = list(map(filled, entries))
        for id_, values in zip(survey.earlier.piece_ids(note.file, number, entries), entries, strict=True):
            old = survey.earlier.written.get(id_)
            is_renumbered = old is not None and old.session != number
            yield Wanted(id_, number, values, note.file, is_piece=not is_renumbered, is_renumbered=is_renumbered)
        survey.advance()


def _told(survey: Survey, telling: Telling, evening: Evening) -> Iterator[Values]:
    note = telling.note
    if telling is not evening.parts[0] or (telling.place or 0) % 1:
        yield {
            "type": "scene",
            "title": survey.links.plain(note.first("title") or note.stem, note, is_secret=False)[:300],
        }
    text = note.text
    heading = re.match(r"\s*# +([^\[\n]*)\n", text)
    if heading and {*re.findall(r"\w+", heading[1].lower())} <= {
        *re.findall(r"\w+", f"{note.name} {note.stem} {evening.title}".lower())
    }:
        text = text[heading.end() :]
    if summary := note.first("summary", "recap", "description"):
        yield {"type": "session", "recap": survey.prose(summary, note, is_secret=False)[:10_000], "replaces": []}
    fields = {label: ", ".join(values) for label, values in fields_of(note).items() if not _TOLD.fullmatch(label)}
    text = "".join(f"**{label}:** {words}\n" for label, words in fields.items() if words not in text) + "\n" + text
    is_played = survey.game(evening.number) == GAME
    for title, section in scenes(text):
        if title := " ".join(survey.prose(as_words(title), note, is_secret=False).split()):
            yield {"type": "scene", "title": title[:1000]}
        for piece in survey.mechanics.play(section, note) if is_played else [as_words(section)]:
            if isinstance(piece, str):
                prose = survey.prose(piece, note, is_secret=False)
                yield from ({"type": "narration", "text": words} for words in in_pieces(prose))
            else:
                yield piece
