"""What a note's front matter and its place in the folder say of its subject."""

import re
from collections.abc import Sequence

from journal.importing.kinds import HERO, kind_of
from journal.importing.links import Links
from journal.importing.matching import Values
from journal.importing.notes import Note
from journal.importing.privacy import is_private_mark

PICTURE = ("image", "portrait", "picture", "img", "cover", "banner")
_PARENT = ("parent", "in", "part_of", "located_in", "location", "region")
# These are used in some other way, or are a tool's bookkeeping.
_NO_FIELD = {
    *PICTURE,
    *("title", "name", "aliases", "alias", "tags", "tag", "status", "type", "kind", "category", "player", "played_by"),
    *("publish", "published", "share", "public", "draft", "unlisted", "visibility", "permalink", "layout", "id", "uid"),
    *("cssclass", "cssclasses", "created", "modified", "updated", "date_created", "date_modified", "parent", "in"),
}
_TOOLS = ("dg_", "iron_vault", "banner_", "share_", "obsidian")
_STATUS_LINE = re.compile(r"(?im)^[ \t>*_-]*status[*_ ]*:[^\w\n]*(\w+)")
_PROGRESS = {
    "done": ("done", "complete", "completed", "finished", "resolved", "solved", "closed"),
    "failed": ("failed",),
    "dropped": ("dropped", "abandoned", "forsaken", "cancelled"),
}


def label_of(name: str) -> str:
    return re.sub("[_=]", " ", name).strip().capitalize()


def fields_of(note: Note) -> dict[str, list[str]]:
    """The properties that are worth showing, by their labels."""
    names = (name for name in note.properties if name not in _NO_FIELD and not name.startswith(_TOOLS))
    labels = {label_of(name): note.all(name) for name in names}
    return {label: values for label, values in labels.items() if label and values}


def description(note: Note, links: Links, *, played_kind: str, has_any_place: bool) -> Values:
    """`played_kind` is that of the subject in play that it adds to. Some games allow only their own places."""

    def plain(words: str) -> str:
        return links.plain(words, note, is_secret=bool(note.private))

    kind, status = kind_of(note).replace(HERO, "person"), plain(note.first("status"))[:200]
    values: Values = {"type": "subject", "name": note.name}
    if (played_kind or kind) == "thread":
        stated = [status] if status else _STATUS_LINE.findall(note.text)[:1]
        words = {word.lower() for word in (*stated, *note.tags)}
        status = next((one for one, names in _PROGRESS.items() if words & {*names}), "")
    if played_kind:
        pass
    elif kind == "thread":
        values["type"] = kind
    elif kind in ("person", "place"):
        values["type"] = kind
        if kind == "place" and has_any_place:
            values["kind"] = plain(note.first("type", "kind")).lower()[:60] or "place"
    else:
        values["kind"] = kind
    listed = {label: " ".join(", ".join(words).split()) for label, words in fields_of(note).items()}
    fields = {
        label: links.rewrite(words, note, is_secret=bool(note.private)).strip() for label, words in listed.items()
    }
    return values | {
        "status": status,
        "tags": [plain(tag)[:200] for tag in note.tags if plain(tag) and not is_private_mark(tag)],
        "fields": [f"{label}={value}"[:1000] for label, value in fields.items() if value],
    }


def parents(notes: Sequence[Note], links: Links) -> dict[Note, Note]:
    """The one that a property names, or else the place whose folder a place lies in. None makes a loop."""
    subjects, found = set(notes), dict[Note, Note]()
    places = [note for note in notes if kind_of(note) == "place"]
    owners = {(*note.folders, note.stem): note for note in places if not note.private}
    owners |= {note.folders: note for note in places if note.folders[-1:] == (note.stem,) and not note.private}
    is_place = set(places)
    for note in sorted(notes, key=lambda note: bool(note.private)):
        named = [links.note(words, note) for words in note.all(*_PARENT)]
        around = [owners.get(note.folders[:depth]) for depth in range(len(note.folders), 0, -1) if note in is_place]
        for parent in (one for one in (*named, *around) if one and one in subjects):
            ancestor: Note | None = parent
            while ancestor and ancestor is not note:
                ancestor = found.get(ancestor)
            if ancestor is None:
                found[note] = parent
                break
    return found
