"""The files of the folder that is imported. Only those listed here are ever read, so nothing outside it is."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from journal.log.document import MAX_BYTES, Document
from journal.site.output import EXPORT_RECORD

NOTES = (".md", ".markdown")
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif", ".heic")
# A site generator's settings, and the folder beside them that holds the notes.
_GENERATORS = {"quartz.config.ts": "content", "_config.yml": "_notes", "mkdocs.yml": "docs"}
_PUBLISH = ".obsidian/publish.json"
_UNLISTED = (".git", "node_modules")
_TEMPLATES = re.compile(r"(?i)(^|/)([^/]*templates[^/]*|[\W\dz_]*template[r]?)/|(^|[/ _-])template\.md$")


class Folder:
    """Paths are relative to `root`, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root = root.resolve()
        self.skipped: dict[str, str] = {}  # each file that is left out, and why
        self.remarks: dict[str, list[str]] = {}  # what was left out of a note
        paths = list(self._walk(""))
        homes = (f"{home}/" for name, home in _GENERATORS.items() if name in paths and (root / home).is_dir())
        self.home = next(homes, "")
        self.title = root.parent.name if root.name in _GENERATORS.values() else root.name
        self.notes: list[str] = []
        self.attachments: list[str] = []
        for path in paths:
            if why := self._unfit(path):
                self.skipped[path] = why
            else:
                (self.notes if path.lower().endswith(NOTES) else self.attachments).append(path)
        # Obsidian Publish and Quartz each have rules of their own for what is published.
        self._publish = (self.text(_PUBLISH) or "") if _PUBLISH in paths else ""
        self.quartz = (self.text("quartz.config.ts") or "") if "quartz.config.ts" in paths else ""

    def _walk(self, folder: str) -> Iterator[str]:
        for entry in sorted(os.scandir(self.root / folder), key=lambda entry: entry.name):
            path = folder + entry.name
            if entry.name != (readable := entry.name.encode(errors="replace").decode()):
                self.skipped[folder + readable] = "its name is not valid Unicode"
            elif entry.is_symlink() or not Path(os.path.realpath(entry.path)).is_relative_to(self.root):
                self.skipped[path] = "a symbolic link, which is never followed"
            elif entry.name in _UNLISTED:
                self.skipped[path] = "a tool’s own files"
            elif entry.is_dir():
                yield from self._without_export(path, list(self._walk(f"{path}/")))
            elif entry.is_file():
                yield path
            else:
                self.skipped[path] = "not an ordinary file"

    def _without_export(self, folder: str, files: list[str]) -> list[str]:
        """The campaign would come in a second time. The user's own files among them stay."""
        if (record := f"{folder}/{EXPORT_RECORD}") not in files:
            return files
        self.skipped[folder] = "what `journal export` wrote here"
        listed = self.text(record) or ""
        own = (file for file in files if not file.rpartition("/")[2].startswith("."))
        return [file for file in own if f'"{file[len(folder) + 1 :]}":' not in listed]

    def _unfit(self, path: str) -> str:
        if path.startswith(".") or "/." in path:
            return "a tool’s settings, or its trash"
        if path.lower().endswith((*PICTURES, ".pdf")):
            return ""
        if not path.startswith(self.home):
            return "part of the site generator"
        if not path.lower().endswith(NOTES):
            return "not a note, a picture or a PDF"
        if path.lower().endswith(".excalidraw.md"):
            return "an Excalidraw drawing"
        return "a template" if _TEMPLATES.search(path) else ""

    def text(self, path: str) -> str | None:
        """None if it has to be skipped."""
        if (self.root / path).stat().st_size > MAX_BYTES // 4:
            self.skipped[path] = f"past the limit of {MAX_BYTES >> 22} MB"
            return None
        try:
            return (self.root / path).read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            self.skipped[path] = "not saved as UTF-8"
            return None

    def publishing(self, setting: str) -> list[str]:
        """The folders that Obsidian Publish has as "included", or as "excluded"."""
        roots = Document(_PUBLISH, self._publish.expandtabs().encode()).roots if self._publish else []
        paths = roots[0].get(setting, []) if roots and isinstance(roots[0], dict) else []
        return [str(path).strip("/") for path in paths]

    def remark(self, path: str, words: str) -> None:
        if words not in (remarks := self.remarks.setdefault(path, [])):
            remarks.append(words)
