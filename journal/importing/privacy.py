"""Which notes, and which parts of a note, are the GM's alone. This runs before anything else reads a note."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatch
from itertools import dropwhile
from pathlib import PurePosixPath

from journal.importing.folder import Folder
from journal.importing.notes import Note, inline_fields
from journal.log.callouts import GM, SECRET, callout_end, has_secret_word, is_secret_label, plain_words
from journal.log.comments import GAP, split_comments

UNMARKED = "not marked to be published, as others are"
_PUBLISHING = ("publish", "published", "share", "dg_publish", "public")
_HIDING = ("draft", "private", "secret", "hidden", "gm_only", "dm_only", "unlisted")
_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0", "")

# Each of these is tried on `plain_words`. A folder needs only to hold such a word; a title could hold it by chance.
_FOLDER = re.compile(rf"\b{SECRET}\b|^(hidden|drafts?|unpublished|(session )?prep)$")
_FILE = re.compile(r"\b(gm|dm)s?\b|^session\b.*\bprep$")
# What puts a line inside a quote or a list, and then its own words.
_LINE = re.compile(r"(?P<margin>[ \t>]*)(?P<bullet>(?:[-*+]|\d{1,3}[.)])[ \t]+)?(?P<words>.*)", re.DOTALL)
_LEAD_IN = re.compile(r"[*_]*([^:\n]{1,60}):[*_]*(.*)")
_HEADING = re.compile(r"(#{1,6})[ \t]+(.*)")
_BOLD_LINE = re.compile(r"(\*\*\*?|__)[^*_:]+\1[ \t]*")
_DIAGRAM = re.compile(r"(?ms)^```mermaid\b.*?^```")
_BOLD_LEVEL = 7  # a line in bold heads a section, below all real headings
_COMPANION = r"(clues|rumou?rs|hooks|twists|plots|goals|motives|motivations|revelations|notes)"
_PAIRED = re.compile(rf"^{_COMPANION} (and )?| (and )?{_COMPANION}$")
_PLAYERS = r"(the )?(players|party|pcs)"
_UNKNOWN = re.compile(
    rf"what {_PLAYERS} (don t|doesn t|do not|does not) know( yet)?|behind the screen"
    rf"|(not for|(hidden|secrets?) from|(unknown|not known) to) {_PLAYERS}"
)
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ \t>|:-]+")
_FENCE = re.compile(r"[ \t>]*(`{3,}|~{3,}|:{3,})[ \t]*(?:ad-)?([^`]*)")
_ELEMENT = re.compile(r"(?is)<(div|span|section|p|details)\b[^<>]*\b(?:secret|gm|dm|private|spoiler|hidden)\b[^<>]*>")
_FOLDED = re.compile(r"(?is)<(details)\b[^<>]*>\s*<summary\b[^<>]*>(.{0,200}?)</summary>")
_ASIDE = re.compile(r"(?<![\[\]])[(\[]([^:()\[\]\n]{1,40}):(:?)")
_DEFINITION = re.compile(r"(?m)^(\[[^\[\]\n]+\]):[ \t].*(?:\n+(?: {2,}|\t)\S.*)*")


def is_private_mark(words: str) -> bool:
    """Whether a tag or a `type` makes a note private. It then says nothing of the subject."""
    return any(is_secret_label(part) or part.lower() == "draft" for part in words.split("/"))


def is_private_folder_name(name: str) -> bool:
    return bool(_FOLDER.search(plain_words(name)))


def _labels_secret(words: str) -> bool:
    """A bare “GM” before a colon, in bold or in a table says who speaks, or who runs the game."""
    return is_secret_label(words) and not re.fullmatch(GM, plain_words(words))


def _heads_secret(title: str) -> bool:
    """Also “Secrets & clues”, “Motives (GM)” and “GM notes (the tower)”, but not “The secret door”."""
    words = plain_words(title)
    return (
        is_secret_label(words)
        or is_secret_label(_PAIRED.sub("", words))
        or bool(_UNKNOWN.fullmatch(words))
        or _labels_secret(re.split(r"[:,(\[|]| [-–—] |(?i:(?<=notes) (?:on|about|for) )", title)[0])
        or any(map(is_secret_label, re.findall(r"(?<!\[)[(\[]([^()\[\]]*)[)\]]", title)))
    )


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
        if value in _NO or (value not in _YES and name != "published"):
            return f"{name}: {value}"
    for name, value in _flags(note, _HIDING):
        # Any other `secret` is a secret about the subject.
        if value in _YES or (value not in _NO and name != "secret"):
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


def mark_private(notes: Sequence[Note], folder: Folder, *, was_opt_in: bool) -> None:
    """`was_opt_in`: an earlier run held back the unmarked notes, so taking away the last mark must not publish them."""
    marked = {note for note in notes if any(value in _YES for _, value in _flags(note, _PUBLISHING))}
    included = tuple(f"{path}/" for path in folder.publishing("included"))
    marked |= {note for note in notes if note.file.startswith(included)}
    is_opt_in = was_opt_in or bool(included) or bool(marked) or "ExplicitPublish" in folder.quartz
    for note in notes:
        note.private = _why_private(note, folder) or (UNMARKED if is_opt_in and note not in marked else "")
        _take_secrets(note)


def _take_secrets(note: Note) -> None:
    # A diagram's comment ends with its line. Left open, it would swap what is a comment and what is not.
    text = _DIAGRAM.sub(lambda diagram: re.sub(r"(?m)%%((?:(?!%%).)*)(?:%%|$)", r"%%\1%%", diagram[0]), note.text)
    text, secrets = split_comments(text, GAP)
    text = "\n".join(line.replace(GAP, "") or line for line in text.split("\n"))
    if not note.private:
        text = "\n".join(_without_blocks(_without_elements(text, secrets).split("\n"), secrets))
        text = _without_asides(text, secrets)
        # A footnote that only a secret refers to is part of it.
        hidden, shown = "\n".join(secrets), _DEFINITION.sub("", text)
        for found in _DEFINITION.finditer(text):
            if found[1] in hidden and found[1] not in shown:
                secrets.append(found[0])
                text = text.replace(found[0], "")
    text, secrets = text.replace(GAP, ""), [secret.replace(GAP, "") for secret in secrets]
    for name, value in inline_fields(text):
        note.properties.setdefault(name, [value])
    for name, values in list(note.properties.items()):
        parted = [split_comments(value) for value in values]
        note.properties[name] = [value.strip() for value, _ in parted]
        secrets += [comment for _, comments in parted for comment in comments]
        if has_secret_word(name):
            told = [value for value in note.properties.pop(name) if value.lower() not in (*_YES, *_NO)]
            secrets += [f"{name.replace('_', ' ').capitalize()}: {value}" for value in told]
    note.text, note.secrets = text, "\n\n".join(filter(None, map(str.strip, secrets)))


def _without_elements(text: str, secrets: list[str]) -> str:
    """HTML such as `<div class="secret">` or a fold labelled “GM only”. One that is never closed runs to the end."""

    def folded() -> re.Match[str] | None:
        return next((one for one in _FOLDED.finditer(text) if _heads_secret(re.sub("<[^<>]*>", "", one[2]))), None)

    while found := _ELEMENT.search(text) or folded():
        depth, end = 0, len(text)
        for tag in re.compile(rf"(?i)<(/?){found[1]}\b[^<>]*>").finditer(text, found.start()):
            depth += -1 if tag[1] else 1
            if not depth:
                end = tag.end()
                break
        secrets.append(text[found.start() : end])
        text = text[: found.start()] + text[end:]
    return text


def _without_asides(text: str, secrets: list[str]) -> str:
    """As in “(GM: he lies)”, or Dataview's “[secret:: a spy]”. One that is never closed runs to its paragraph's end."""
    kept, done = [], 0
    for found in _ASIDE.finditer(text):
        if found.start() >= done and (has_secret_word if found[2] else is_secret_label)(found[1]):
            depth, end = 0, len(text)
            for mark in re.compile(r"[(\[]|[)\]]|\n[ \t>]*\n").finditer(text, found.start()):
                is_bracket = len(mark[0]) == 1
                depth += 1 if mark[0] in "([" else -1
                if not (depth and is_bracket):
                    end = mark.end() if is_bracket else mark.start()
                    break
            kept.append(text[done : found.start()].removesuffix(" "))
            secrets.append(text[found.start() : end])
            done = end
    return "".join([*kept, text[done:]])


def _without_blocks(lines: list[str], secrets: list[str]) -> Iterable[str]:
    """By lines and not by the parser, so that a slip which breaks the Markdown leaves a secret a secret."""
    index = 0
    while index < len(lines):
        if end := _secret_end(lines, index):
            secrets.append("\n".join(lines[index:end]))
        else:
            yield lines[index]
        index = end or index + 1


def _parts(line: str) -> tuple[str, str, str]:
    """Its margin, its bullet and its words."""
    margin, bullet, words = _LINE.findall(line)[0]
    return margin.expandtabs(4), bullet, words


def _item_end(lines: list[str], start: int) -> int:
    """A list's item holds whatever is indented under it, and lines that only run on."""
    column = len(_parts(lines[start])[0])
    for index in range(start + 1, len(lines)):
        margin, bullet, words = _parts(lines[index])
        is_parted = not _parts(lines[index - 1])[2]
        if len(margin) <= column and (bullet or _HEADING.match(words) or (words and is_parted)):
            return index - is_parted
    return len(lines)


def _section_end(lines: list[str], start: int, level: int) -> int:
    """At the next heading of its size, or with the quote that it stands in."""
    depth, is_code = _parts(lines[start])[0].count(">"), False
    for index in range(start + 1, len(lines)):
        margin, bullet, words = _parts(lines[index])
        is_code ^= bool(_FENCE.fullmatch(lines[index]))
        if margin.count(">") < depth and not words:
            return index
        is_inside = bullet or margin.count(">") > depth or len(margin.rpartition(">")[2]) > 3
        if not (is_code or is_inside) and 0 < _heading_level(lines, index) <= level:
            return index
    return len(lines)


def _heading_level(lines: list[str], index: int) -> int:
    """0 for any other line. Dashes under a line may be meant as a rule, so they count only under a secret's label."""
    words = _parts(lines[index])[2]
    if heading := _HEADING.match(words):
        return len(heading[1])
    below = "".join(lines[index + 1 : index + 2]).strip()
    if re.fullmatch("===+", below):
        return 1
    if re.fullmatch("---+", below) and is_secret_label(lines[index]):
        return 2
    is_bold = _BOLD_LINE.fullmatch(words) and not re.fullmatch(GM, plain_words(words))
    return _BOLD_LEVEL if is_bold else 0


def _secret_end(lines: list[str], start: int) -> int:
    """Where the secret that starts on this line ends; 0 if none starts here."""
    line, later = lines[start], range(start + 1, len(lines))
    if end := callout_end(lines, start):
        return end
    _, bullet, words = _parts(line)
    level = _heading_level(lines, start)
    if bullet and ((level and _heads_secret(words)) or _labels_secret(words)):
        return _item_end(lines, start)
    if level and _heads_secret(words):
        return _section_end(lines, start, level)
    if (fence := _FENCE.fullmatch(line)) and is_secret_label(fence[2]):
        return next((index + 1 for index in later if lines[index].strip(" \t>") == fence[1]), len(lines))
    if "|" in line:
        cells = re.split(r"(?<!\\)\|", re.sub(r"\[\[.*?\]\]", "link", line).strip(" \t>|"))
        # A column of secrets takes its whole table along.
        if _TABLE_RULE.fullmatch("".join(lines[start + 1 : start + 2])) and any(map(_labels_secret, cells)):
            return next((index for index in later if "|" not in lines[index]), len(lines))
        if len(cells) > 1 and _labels_secret(cells[0]):
            return start + 1
    # "**Secret:** he is a lich".
    if (lead := _LEAD_IN.match(words)) and any(map(_labels_secret, (lead[1], lead[1].partition("(")[0]))):
        if bullet:
            return _item_end(lines, start)
        # Where it stands alone, the secret is the next paragraph.
        body = later if lead[2].strip() else dropwhile(lambda index: not lines[index].strip(" \t>"), later)
        return next((index for index in body if re.match(r"[ \t>]*$|#+ ", lines[index])), len(lines))
    is_field = any(has_secret_word(name) for name, _ in inline_fields(line))
    return start + 1 if is_field else 0
