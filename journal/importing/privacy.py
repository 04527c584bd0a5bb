"""Which notes are the GM's alone. This runs before anything else reads a note."""

import re
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatch
from pathlib import PurePosixPath

from journal.importing.folder import Folder
from journal.importing.notes import NO, YES, Note
from journal.importing.secret_parts import take_secrets
from journal.log.callouts import SECRET, is_secret_label, plain_words
from journal.log.secret_marks import doubtful_lines, marked_own_secrets, may_label_secret
from journal.wording import clip

DOUBT = "is public; if it is a secret"
UNMARKED = "not marked to be published, as others are"
_PUBLISHING = ("publish", "published", "share", "dg_publish", "public")
_HIDING = ("draft", "private", "secret", "hidden", "gm_only", "dm_only", "unlisted", "hide", "spoiler")
# A yes to one of these says nothing of the notes that lack it.
_SHOWING = re.compile(
    r"(is)?(players?|party)?(visible|facing|safe|knows?|known|shown?|shared?|revealed|cansee)((to|with|by)?(players|party))?"
    r"|(for)?players"
)

# Each of these is tried on `plain_words`. A folder needs only to hold such a word; a title could hold it by chance.
_FOLDER = re.compile(rf"\b{SECRET}\b|\bprep\b|^(hidden|drafts?|unpublished)$")
_FILE = re.compile(r"\b([gd]ms?|prep|spoilers)\b|^(next )?session (plans?|planning|outline)$")


def is_private_mark(words: str) -> bool:
    """Whether a tag or a `type` makes a note private. It then says nothing of the subject."""
    return any(is_secret_label(part) or part.lower() == "draft" for part in words.split("/"))


def is_private_folder_name(name: str) -> bool:
    return bool(_FOLDER.search(plain_words(name))) or is_secret_label(name)


def private_folder(folder: Folder, file: str) -> str:
    """Why a file's place makes it private, if it does."""
    if is_secret_label(folder.root.name):
        return f"in the folder {folder.root.name}"
    if name := next((name for name in file.split("/")[:-1] if is_private_folder_name(name)), ""):
        return f"in the folder {name}"
    if any(f"{file}/".startswith(f"{path}/") for path in folder.publishing("excluded")):
        return "excluded from Obsidian Publish"
    ignored = re.search(r"ignorePatterns:\s*\[(.*?)\]", folder.quartz, re.DOTALL)
    path = PurePosixPath(file.removeprefix(folder.home))
    for pattern in re.findall(r"[\"'](.+?)[\"']", ignored[1]) if ignored else ():
        bare = pattern.removeprefix("**/").rstrip("/")
        if any(fnmatch(str(part), bare) or fnmatch(part.name, bare) for part in (path, *path.parents[:-1])):
            return "ignored by Quartz"
    return ""


def _flags(note: Note, names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Also from the text, where front matter ends up if its dashes are amiss."""
    typed = re.findall(r"(?mi)^[ \t]*([\w-]+)::?[ \t]*(true|false)[ \t]*$", note.text)
    found = [*((name, value) for name in names for value in note.all(name)), *typed]
    return ((name, value.lower()) for name, value in found if name.lower().replace("-", "_") in names)


def _why_private(note: Note, folder: Folder) -> str:
    for name, value in _flags(note, _PUBLISHING):
        # `published` may also be a date.
        if value in NO or (value not in YES and name != "published"):
            return f"{name}: {value}"
    for name, value in _flags(
        note, [name for name in note.properties if _SHOWING.fullmatch(re.sub(r"[\W_]", "", name))]
    ):
        if value in NO:
            return f"{name}: {value}"
    for name, value in _flags(note, _HIDING):
        # Any other `secret` is a secret about the subject.
        if value in YES or (value not in NO and name != "secret"):
            return f"{name}: {value}"
    for value in note.all("visibility", "access", "audience", "type"):
        if is_secret_label(value):
            return f"marked {value}"
    for tag in (*note.tags, *re.findall(r"(?<!\S)#([\w/-]+)", note.text)):
        if is_private_mark(tag):
            return f"tagged {tag}"
    asides = re.findall(r"[(\[](.*?)[)\]]| - (.*)", note.path.stem)
    if _FILE.search(plain_words(note.path.stem)) or any(map(is_secret_label, (note.path.stem, *map("".join, asides)))):
        return "named as the GM’s"
    return private_folder(folder, note.file)


def mark_private(
    notes: Sequence[Note], folder: Folder, is_session: Callable[[Note], bool], *, was_opt_in: bool
) -> None:
    """`was_opt_in`: an earlier run held back the unmarked notes, so taking away the last mark must not publish them."""
    marked = {note for note in notes if any(value in YES for _, value in _flags(note, _PUBLISHING))}
    included = tuple(f"{path}/" for path in folder.publishing("included"))
    marked |= {note for note in notes if note.file.startswith(included)}
    is_opt_in = was_opt_in or bool(included) or bool(marked) or "ExplicitPublish" in folder.quartz
    for note in notes:
        note.private = _why_private(note, folder) or (UNMARKED if is_opt_in and note not in marked else "")
        is_told = is_session(note)
        if not note.private and may_label_secret(note.path.stem):
            folder.remark(note.file, f"“{clip(note.path.stem)}” {DOUBT}, give it the property `publish: false`")
        note.text = note.text if is_told else marked_own_secrets(note.text)
        take_secrets(note)
        labelled = (
            f"{name}: {value}" for name in filter(may_label_secret, note.properties) for value in note.all(name)
        )
        for line in () if note.private else (*labelled, *doubtful_lines(note.text, is_session=is_told)):
            folder.remark(note.file, f"“{clip(line)}” {DOUBT}, put it between %% and %%")
