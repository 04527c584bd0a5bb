"""Links and embeds: where each led in the folder, and how the campaign says the same."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from journal.importing.attachments import Attachments
from journal.importing.folder import NOTES, PICTURES, Folder
from journal.importing.notes import Note
from journal.story.names import name_key

_LABEL = r"(?:[^\[\]\n]|\[[^\[\]\n]*\])*"
_LINK = re.compile(
    r"(?P<code>(?P<ticks>`+)(?!`)[^\n]*?(?P=ticks))"
    r"|(?P<embed>!?)(?:\[\[(?P<inside>[^\[\]\n]+)\]\]"
    rf"|\[(?P<label>{_LABEL})\]\((?:<(?P<spaced>[^<>\n]*)>|(?P<address>(?:[^()\n]|\([^()\n]*\))*?))"
    r"(?: +\"[^\"\n]*\")?\))"
)
_WEB = re.compile(r"(?i)https?://|mailto:")
_SIZE = re.compile(r"\d+(x\d+)?|left|right|center|iv-embed")


def _key(path: str) -> str:
    key = name_key(path)
    return key.rpartition(".")[0] if key.endswith(NOTES) else key


class Links:
    def __init__(self, folder: Folder, notes: Sequence[Note], attachments: Attachments) -> None:
        self.folder, self.attachments = folder, attachments
        self._notes = {note.file: note for note in notes}
        # Each file under every ending of its path, since a link may give any of them.
        self._files: dict[str, list[str]] = {}
        for file in (*self._notes, *folder.attachments):
            parts = _key(file).split("/")
            for start in range(len(parts)):
                self._files.setdefault("/".join(parts[start:]), []).append(file)
        self._aliases: dict[str, list[str]] = {}
        for note in notes:
            for alias in (*note.all("aliases", "alias", "title"), note.stem):
                self._aliases.setdefault(name_key(alias), []).append(note.file)

    def find(self, target: str, source: Note) -> str:
        """The file that Obsidian would open: one beside the note, else the one at that path, else the nearest."""
        here = posixpath.dirname(source.file)
        key, beside = _key(target.strip()).strip("/"), _key(posixpath.normpath(f"{here}/{target.strip()}")).lstrip("/")
        for whole in (beside, name_key(self.folder.home) + key):
            for file in self._files.get(whole, ()):
                if _key(file) == whole:
                    return file
        key = key.lstrip("./")
        files = self._files.get(key) or self._files.get(f"{key}/index") or self._aliases.get(key)
        files = files or self._files.get(key.rpartition("/")[2], [])

        # The GM's own page on someone does not take the place of the one that all can read.
        if not source.private:
            files = [file for file in files if file not in self._notes or not self._notes[file].private] or files
        return min(files, key=lambda file: (-len(posixpath.commonpath([file, here])), file.count("/")), default="")

    def note(self, words: str, source: Note) -> Note | None:
        """The note that a property names, with or without brackets."""
        return self._notes.get(self.find(re.split(r"[|#]", words.strip("[] "))[0], source))

    def picture(self, words: str, source: Note, *, is_secret: bool) -> str:
        """The same for a picture, as an event refers to it."""
        file = self._file(_LINK.search(words), source, words)
        return self.attachments.keep(file, is_secret=is_secret) if file.lower().endswith(PICTURES) else ""

    def pictures(self, text: str, source: Note, properties: Sequence[str] = ()) -> Iterator[str]:
        """The files that a text and these properties are likely to show."""
        files = [self._file(_LINK.search(words), source, words) for words in properties]
        files += [self._file(found, source) for found in _LINK.finditer(text) if found["embed"]]
        return (file for file in files if file.lower().endswith(PICTURES))

    def _file(self, link: re.Match[str] | None, source: Note, otherwise: str = "") -> str:
        target = (link and (link["inside"] or link["spaced"] or link["address"])) or otherwise
        return self.find(unquote(target.split("|")[0]), source)

    def plain(self, text: str, source: Note, *, is_secret: bool) -> str:
        """On one line, and with each link as its words."""
        linked = self.rewrite(
            _LINK.sub(lambda link: "" if link["embed"] else link[0], text), source, is_secret=is_secret
        )
        return " ".join(re.sub(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", linked).split())

    def rewrite(self, text: str, source: Note, *, is_secret: bool) -> str:
        """`is_secret` says where the text is going. Public text never names a private file that it did not show."""

        def rewritten(found: re.Match[str]) -> str:
            if found["code"]:
                return found[0]
            if found["inside"]:
                target, _, label = found["inside"].replace("\\|", "|").partition("|")
            else:
                target, label = (
                    (found["spaced"] or found["address"] or "").strip(),
                    _LINK.sub(rewritten, found["label"]),
                )
                if _WEB.match(target):
                    return f"{found['embed']}[{label}]{found[0][found.end('label') - found.start() + 1 :]}"
                if re.match(r"\w{2,}:", target) or label.startswith("!["):
                    return label
                target = unquote(target)
            if found["embed"]:
                label = " ".join(part for part in label.split("|") if not _SIZE.fullmatch(part.strip()))
            return self._link(target, label.strip(), source, is_embed=bool(found["embed"]), is_secret=is_secret)

        return _LINK.sub(rewritten, text) if "[" in text else text

    def _link(self, target: str, label: str, source: Note, *, is_embed: bool, is_secret: bool) -> str:
        path, _, heading = (part.strip() for part in target.partition("#"))
        file = self.find(path, source) if path else source.file
        note = self._notes.get(file)
        shown = label or re.sub(r"(?i)\.md$", "", path.rpartition("/")[2])
        if note is None and (kept := self.attachments.keep(file, is_secret=is_secret)):
            if is_embed and not kept.endswith(".pdf"):
                # A file's name is no caption, and may give something away.
                return f"![{'' if label in path else label}]({kept})"
            return f"[{shown}]({kept})"
        if note is None or (note.private and not is_secret):
            if is_embed:
                self.folder.remark(
                    source.file,
                    f"{path} is {'private or unreadable' if file else 'missing or skipped'}, so it is not shown",
                )
                return ""
            if note and not label:
                self.folder.remark(
                    source.file, f"its text names the private note {shown}, which the players cannot open"
                )
            # A bare name becomes a link once its subject is revealed, or written.
            return shown if label or not shown or (file and not (note and note.name == shown)) else f"[[{shown}]]"
        heading = heading.rpartition("#")[2]
        is_there = heading and name_key(heading) in name_key(note.text)
        if heading and not is_there and is_embed:
            self.folder.remark(source.file, f"{target} is private or missing, so it is not shown")
            return ""
        if is_there and not label and not heading.startswith("^"):
            shown = f"{shown} › {heading}" if shown else heading
        goal = f"{note.name}#{heading}" if is_there else note.name
        if not label and note.path.stem != note.stem and shown == note.path.stem:
            shown = note.stem
        shown = re.sub(r"[\[\]]", "", shown)
        return f"![[{goal}]]" if is_embed else f"[[{goal}]]" if shown in (goal, "") else f"[[{goal}|{shown}]]"
