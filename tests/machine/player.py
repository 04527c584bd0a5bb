"""One person's computer: a clone, private folders, and an editor that keeps what it has opened."""

import json
import os
import shlex
from collections import Counter
from unittest.mock import patch

import yaml

from tests.git.clones import Clone, clone
from tests.machine.marks import marks_of


class Player(Clone):
    def __init__(self, folder, name):
        super().__init__(clone(folder, name).root)
        self.name, self.home = name, folder / f"{name}-home"
        self.campaign_folder = self.root / "campaigns/road"
        (self.campaign_folder / "tables").mkdir(exist_ok=True)
        (self.campaign_folder / "tables/weather.md").write_text("- Rain\n- Dust\n")
        self.buffers = {path: path.read_text("utf-8") for path in self.logs()}
        # The acknowledged events that this clone must hold, and those of them that a sync has made safe.
        self.events, self.synced = set(), set()
        # From the loss of something that was synced, until the next sync.
        self.is_damaged = False

    def at_home(self, cache="cache"):
        folders = {"JOURNAL_CACHE": cache, "JOURNAL_SECRETS": "secrets", "JOURNAL_STATE": "state"}
        return patch.dict(os.environ, {name: str(self.home / folder) for name, folder in folders.items()})

    def call(self, *words, stdin=None, cache="cache"):
        with self.at_home(cache):
            return super().call(*words, stdin=stdin)

    def attempt(self, *words, stdin=None):
        """Runs a command that may be refused. A failing test shows each, with its answer."""
        result = self.call(*words, "--", stdin=stdin)
        print(f"  {self.name}$ journal {shlex.join(map(str, words))}\n{result.output}".rstrip().replace("\n", "\n    "))
        return result

    def record(self, *words):
        """The entries that a command wrote: none, if it was refused."""
        result = self.attempt(*words, "--json")
        # Two games may have a command of one name, with other choices.
        assert result.exit_code != 2 or "Invalid value" in result.output, (
            f"A rule uses this command wrongly: {result.output}"
        )
        written = json.loads(result.stdout) if result.exit_code == 0 else []
        return written if isinstance(written, list) else [written]

    def logs(self):
        return sorted(self.campaign_folder.glob("sessions/[0-9][0-9][0-9].yaml"))

    def stored(self):
        """How often each mark is in the logs, read without the product's help."""
        logs = [yaml.load(path.read_bytes(), yaml.CBaseLoader) or [] for path in self.logs()]
        return Counter(mark for log in logs for entry in log for mark in marks_of(entry))

    def listed(self, *options):
        """The events in force."""
        return json.loads(self.call("log", "--json", *options).stdout or "[]")

    def errors(self):
        return [problem for problem in json.loads(self.call("check --json").stdout) if problem["kind"] == "error"]

    def in_force(self):
        return Counter(mark for entry in self.listed() for mark in marks_of(entry))
