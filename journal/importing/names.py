"""A name for each subject that no other has."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from journal.campaign.secrets.replay import without_told_items
from journal.campaign.storage.session_files import SECRET
from journal.importing.earlier import Earlier
from journal.importing.notes import Note
from journal.importing.written import NOTE
from journal.story.names import name_key
from journal.story.state import CampaignState

_SESSION = re.compile(r"session \d+")


def as_name(words: str) -> str:
    """Without what would end a link to it."""
    return " ".join(re.sub(r"[\[\]|#^\\\x00-\x1f]|%%|<!--", " ", words).split())[:200].strip()


def subject_name(words: str) -> str:
    """“Session 3” is how a link names a chapter."""
    name = as_name(words)
    return f"Notes on {name}" if _SESSION.fullmatch(name_key(name)) else name


class Names:
    """Public notes are named first, so that no name of theirs depends on a secret."""

    def __init__(self, public: CampaignState, secret: CampaignState, earlier: Earlier) -> None:
        # A note that only adds to a subject does not bring it in by giving it a sheet.
        adding = {id_[NOTE] for id_, one in earlier.written.items() if one.is_update and "in" not in one.values}
        imported = {
            (name_key(name), one.session == SECRET)
            for id_, one in earlier.written.items()
            if not (one.withdrawal or one.is_update or (one.values["type"] == "character" and id_[NOTE] in adding))
            for name in [one.values.get("name", ""), *one.values.get("aliases", ()), *one.values.get("was", ())]
        }
        # What the table has brought in by playing or revealing, and what the GM has kept secret by hand.
        self._played = public.names.keys() - {key for key, is_secret in imported if not is_secret}
        self._prepared = secret.names.keys() - {key for key, _ in imported}
        self._public, self._mark_of = public, earlier.note_mark
        # By a note's mark, the subjects that its secrets were revealed as, perhaps under other names.
        self._revealed_from: dict[str, set[str]] = {}
        # The same, by the name that a private note had.
        self._revealed_as: dict[str, str] = {}
        for id_, one in public.revealed.items():
            if id_ in earlier.written and one.about:
                self._revealed_from.setdefault(id_[NOTE], set()).add(one.about)
                self._revealed_as[name_key(earlier.written[id_].values.get("name", ""))] = one.about
        self._taken: set[str] = set()
        self._owners: dict[str, Note] = {}
        self._former: dict[Note, list[str]] = {}

    def is_played(self, name: str) -> bool:
        return name_key(name) in self._played

    def are_two(self, name: str, other: str) -> bool:
        one, two = map(self._public.find, (name, other))
        return bool(one and two and one is not two)

    def played_kind(self, name: str) -> str:
        return self._public.entities[self._public.names[name_key(name)]].kind

    def untold(self, note: Note, text: str, own_id: str = "") -> str:
        """Without the paragraphs that have been revealed about its subject, unless from the entry that holds them."""
        keys = {self._public.names.get(name_key(name)) for name in (note.name, *self._former.get(note, ()))}
        keys |= self._revealed_from.get(self._mark_of(note.file), set())
        revealed = (one.text for id_, one in self._public.revealed.items() if one.about in keys and id_ != own_id)
        if not (told := {paragraph.strip() for words in revealed for paragraph in words.split("\n\n")}):
            return text
        # Lines may have been added to one. A table, a callout or code has to stay whole.
        starts = [f"{words}\n" for words in told if words and not words.startswith(("|", ">", "`"))]
        left = filter(None, (without_told_items(words, "\n\n".join(told)) for words in text.split("\n\n")))
        return "\n\n".join(min((words.removeprefix(start) for start in ("", *starts)), key=len) for words in left)

    def revealed_as(self, note: Note, text: str) -> str:
        """The other subject as whom a note of its name, or with these very words, has been revealed."""
        told = [one.about for one in self._public.revealed.values() if one.about and _is_much_of(one.text, text)]
        told += filter(None, [self._revealed_as.get(name_key(note.name))])
        return next((name for name in map(self._public.name, told) if name != note.name), "")

    def is_prepared(self, name: str) -> bool:
        return name_key(name) in self._prepared and not self.is_played(name)

    def reserve(self, note: Note, names: list[str]) -> None:
        """The names that a note has had go on leading to it, since play may have used them."""
        self._former[note] = names
        for name in names:
            self._owners.setdefault(name_key(name), note)

    def take(self, name: str, note: Note | None = None) -> bool:
        """Whether it was free for this note."""
        key = name_key(name)
        if self._owners.get(key, note) is not note:
            return False
        is_free = bool(key) and key not in self._taken and not _SESSION.fullmatch(key)
        self._taken.add(key)
        return is_free

    def new(self, wish: str, is_secret: bool, qualifiers: Iterable[str] = (), note: Note | None = None) -> str:
        """A public note may take the name of someone in play, and then adds to their page."""
        names = _variants(as_name(wish) or "Untitled", qualifiers)
        open_names = (name for name in names if not (is_secret and name_key(name) in self._prepared))
        return next(name for name in open_names if self.take(name, note))

    def aliases(self, note: Note) -> list[str]:
        """Those that mean nothing else."""
        words = [*note.all("aliases", "alias"), *([note.stem] if note.first("title") or note.spelt_stem else [])]
        known = self._prepared if note.private else self._played
        return [alias for alias in map(as_name, words) if name_key(alias) not in known and self.take(alias, note)]


def _is_much_of(words: str, text: str) -> bool:
    return 3 * sum(len(paragraph) for paragraph in words.split("\n\n") if paragraph in text) > len(text) > 0


def _variants(name: str, qualifiers: Iterable[str]) -> Iterator[str]:
    yield name
    yield from (f"{name} ({as_name(word)})" for word in qualifiers)
    yield from (f"{name} ({number})" for number in count(2))
