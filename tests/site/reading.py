"""Reading a built site back."""

import json
import os
import shutil
from contextlib import contextmanager
from html.parser import HTMLParser
from pathlib import Path
from unittest.mock import patch
from urllib.parse import unquote, urlsplit

from PIL import Image

from journal.campaign.storage.workspace import Workspace
from journal.site.build import build


class Document(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.ids, self.links, self.text, self.unfolded = [], [], [], "", ""
        self._folds = 0
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        values = dict(attrs)
        self.tags.append((tag, values))
        self.ids += [values["id"]] if "id" in values else []
        self.links += [values[name] for name in ("href", "src") if name in values]
        self._folds += tag == "details"

    def handle_endtag(self, tag):
        self._folds -= tag == "details"

    def handle_data(self, data):
        if self.lasttag == "style":
            return
        self.text += data
        self.unfolded += "" if self._folds else data


def folder_of(table):
    return table.root / "site" / table.campaign.slug


def built(table):
    table.run("build")
    return folder_of(table)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def holding(folder, words):
    return sorted(name for name, data in contents(folder).items() if words.encode() in data)


def script_data(path):
    return json.loads(path.read_text(encoding="utf-8").partition("(")[2].removesuffix(");\n"))


def broken_links(site):
    documents = {path: Document(path) for path in [*site.rglob("*.html"), *site.glob("*/terrain*.svg")]}
    links = [(path, link) for path, document in documents.items() for link in document.links]
    for path in site.glob("*/search/book-*.js"):
        links += [(path.parent, f"{page}#{id_}") for page, _, events in script_data(path) for id_, *_ in events]
    links += [(path.parent, row[0]) for path in site.glob("*/search/names.js") for row in script_data(path)]
    broken = []
    for path, link in links:
        parts = urlsplit(link)
        target = Path(os.path.normpath(path.parent / unquote(parts.path))) if parts.path else path
        is_sound = target.is_file() and target.is_relative_to(site)
        if not parts.scheme and not (is_sound and (not parts.fragment or parts.fragment in documents[target].ids)):
            broken.append((path.name, link))
    return broken


@contextmanager
def no_cache(table):
    """All but the compiled templates, which only take time."""
    cache = table.root.parent / "cold-cache"
    for folder in cache.glob("*"):
        if folder.name != "templates":
            shutil.rmtree(folder)
    with patch.dict(os.environ, JOURNAL_CACHE=str(cache)):
        yield


def cold(table):
    """What a first build gives."""
    out = table.root.parent / "cold-site"
    shutil.rmtree(out, ignore_errors=True)
    with no_cache(table):
        return contents(build(Workspace(table.root), out=out).out)


def picture(path, colour="teal", size=(60, 40), **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(path, **options)
    return path


def override(table, name, text):
    path = table.root / "themes" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def configure(table, line):
    with (table.campaign.folder / "campaign.yaml").open("a", encoding="utf-8") as file:
        file.write(f"{line}\n")
