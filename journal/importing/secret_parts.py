"""The parts of a note that are the GM's: its comments, what is marked as secret, and such properties."""

import re
from collections.abc import Callable

from journal.importing.ironvault_syntax import with_own_words, without_steps
from journal.importing.notes import NO, YES, Note
from journal.log.callouts import has_secret_word, is_secret_label
from journal.log.comments import GAP, split_comments
from journal.log.properties import TAG_LINE, inline_fields
from journal.log.secret_marks import without_marked
from journal.log.secret_warnings import with_warnings_uncommented

_DIAGRAM = re.compile(r"(?ms)^```mermaid\b.*?^```")
_DEFINITION = re.compile(r"(?m)^(\[[^\[\]\n]+\]):[ \t].*(?:\n+(?: {2,}|\t)\S.*)*")


def take_secrets(note: Note) -> None:
    """Also of a private note, so that they do not come out when that is revealed."""
    # A diagram's comment ends with its line. Left open, it would swap what is a comment and what is not.
    text = _DIAGRAM.sub(lambda diagram: re.sub(r"(?m)%%((?:(?!%%).)*)(?:%%|$)", r"%%\1%%", diagram[0]), note.text)
    text, comments = split_comments(with_warnings_uncommented(text), GAP)
    text = "\n".join(line.replace(GAP, "") or line for line in text.split("\n"))
    secrets: list[str] = []
    text = without_marked(with_own_words(text, lambda words: without_marked(words, secrets)), secrets)
    # A footnote that only a secret refers to is part of it.
    hidden, shown = "\n".join([*comments, *secrets]), _DEFINITION.sub("", text)
    for found in _DEFINITION.finditer(text):
        if found[1] in hidden and found[1] not in shown:
            secrets.append(found[0])
            text = text.replace(found[0], "")
    text, secrets = text.replace(GAP, ""), [secret.replace(GAP, "") for secret in secrets]
    for name, value in inline_fields(text):
        note.properties.setdefault(name, [value])
    for name, values in list(note.properties.items()):
        parted = [split_comments(value) for value in values]
        comments += [comment for _, own in parted for comment in own]
        note.properties[name] = [
            value if is_secret_label(value) else without_marked(value, secrets).strip() for value, _ in parted
        ]
        if has_secret_word(name):
            told = [value for value in note.properties.pop(name) if value.lower() not in (*YES, *NO)]
            secrets += [f"{name.replace('_', ' ').capitalize()}: {value}" for value in told]
    # Beside other secrets they stay comments, so that revealing those does not tell them too.
    paragraphs = [words for comment in comments for words in comment.split("\n\n") if words.strip()]
    secrets = [*secrets, *(f"%% {words.strip()} %%" for words in paragraphs)] if secrets else comments
    # A line of tags would be dropped later, as if the subject had them.
    secrets = [TAG_LINE.sub(lambda line: line[0].replace("#", ""), secret) for secret in secrets]
    # A template leaves a heading “Secrets” with nothing under it.
    secrets = [secret.strip() for secret in secrets if not (secret.startswith("#") and is_secret_label(secret))]
    note.text, note.secrets = text, "\n\n".join(filter(None, secrets))


def take_private_steps(note: Note, find: Callable[[str, Note], Note | None]) -> None:
    """Iron Vault writes a track's name into the journal by itself, so that is no choice to tell it."""
    note.text, steps = without_steps(note.text, lambda link: bool((found := find(link, note)) and found.private))
    note.secrets = "\n\n".join(filter(None, (*steps, note.secrets)))
