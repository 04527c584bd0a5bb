"""One campaign, laid out afresh for each row, for `journal` and for whichever peers the row needs."""

import json
import shutil
import time
from collections.abc import Callable
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks.campaigns import SLUG, Size, generate, log_path
from benchmarks.peers import Site
from benchmarks.story import Pages, Story
from benchmarks.timing import Command

# `journal` hashes a log again until it is this old, and at a real table all but the latest are.
_SETTLING = 2.1


class Sample:
    """A generated campaign, and some evenings that are still to come."""

    def __init__(self, size: Size, seed: int, folder: Path, evenings: int) -> None:
        self.size, self.folder = size, folder
        self.coming = list(islice(generate(size, folder, seed), evenings))

    @cached_property
    def pages(self) -> list[Pages]:
        """The peers' Markdown for the campaign so far, and then what each coming evening changes."""
        story = Story()
        for number in range(1, self.size.sessions + 1):
            story.play(log_path(self.folder, number).read_bytes())
        pages = [story.changed_pages()]
        for log in self.coming:
            story.play(log)
            pages.append(story.changed_pages())
        return pages


class Bench:
    def __init__(self, sample: Sample, folder: Path, journal: Path) -> None:
        self.sample, self.folder, self._journal = sample, folder, journal
        self.root = folder / "table"
        self.site = self.root / "site" / SLUG
        self.latest = sample.size.sessions
        self._sites: list[Site] = []
        shutil.copytree(sample.folder, self.root)
        time.sleep(_SETTLING)

    def journal(self, *words: str | Path, **env: str) -> Command:
        """As a user runs it, who sets no JOURNAL_CACHE, but with the user's folders in scratch."""
        homes = {"XDG_CACHE_HOME": str(self.folder / "cache"), "XDG_DATA_HOME": str(self.folder / "data")}
        return Command([self._journal, *words], self.root, homes | env)

    def ask(self, *words: str) -> Any:
        return json.loads(self.journal(*words, "--json").output())

    def peer(self, make: Callable[[Path], Site]) -> Site:
        site = make(self.folder / f"peer-{len(self._sites)}")
        site.write(self.sample.pages[0])
        self._sites.append(site)
        return site

    def clean(self) -> None:
        """As in a fresh clone on a new machine: no site and no cache."""
        for folder in (self.root / "site", self.folder / "cache"):
            shutil.rmtree(folder, ignore_errors=True)

    def next_evening(self) -> None:
        """One more session, for every side. It arrives as by `git pull`, so nothing has replayed it yet."""
        played = self.latest - self.sample.size.sessions
        self.latest += 1
        log_path(self.root, self.latest).write_bytes(self.sample.coming[played])
        for site in self._sites:
            site.write(self.sample.pages[played + 1])

    def play_d20(self) -> None:
        """Opens an evening of a rulebook, with one character, Wick."""
        self.journal("session", "--game", "d20").output()
        self.journal("character", "Wick", "--player", "Ana").output()

    def roll_words(self) -> list[str]:
        """A roll that stays legal however often it is made, since it is not on the focused stat."""
        name, sheet = next(iter(self.ask("status")["wanderers"].items()))
        stat, other = (stat for stat in sheet["stats"] if stat != sheet["focus"])
        if sheet["must_change_focus"]:
            self.journal("focus", name, other).output()
        return [name, stat, *sheet["tags"][stat][:2], "--vs", "2"]


class Imported(Bench):
    """A campaign made from real notes. It has no peers, and no evenings to come."""

    def __init__(self, vault: Path, folder: Path, journal: Path) -> None:
        self.folder, self._journal, self.root = folder, journal, folder / "table"
        self.root.mkdir(parents=True)
        self.journal("init", SLUG, "--game", "d20", "--gm", "GM").output()
        self.journal("import", vault.resolve()).output()
        time.sleep(_SETTLING)
