"""A table to play at: a real workspace in a temporary folder, driven through the real commands."""

import json
import os
import shlex
import shutil
import textwrap
from contextlib import ExitStack, chdir
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from journal.campaign.replay.history import History
from journal.campaign.storage.workspace import Workspace
from journal.cli.main import journal

settings.register_profile("quick", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("quick")
if not os.environ.get("JOURNAL_GAMES"):
    # Hypothesis also draws on the constants of every module loaded so far, so a seed alone would not repeat a run.
    providers.is_local_module_file = lambda path: False

KESH = Path(__file__).parent / "kesh.yaml"
not_on_windows = pytest.mark.skipif(
    os.name == "nt", reason="needs symbolic links, change times, signals or a Unix terminal"
)
BROWSERS = {
    "chromium": {
        "args": ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    },
    # Playwright never hears of a page that Back brings from memory, and turns that off in Chromium too.
    "firefox": {"channel": "moz-firefox", "firefox_user_prefs": {"browser.sessionhistory.max_total_viewers": 0}},
}
in_firefox_too = pytest.mark.parametrize("browser", BROWSERS, indirect=True)


def needs(program):
    """In CI, a test that lacks its program fails instead."""
    return pytest.mark.skipif(not shutil.which(program) and not os.environ.get("CI"), reason=f"needs {program}")


class Table:
    def __init__(self, root):
        self.root = root
        root.mkdir(parents=True, exist_ok=True)

    def call(self, *words, stdin=None):
        """Runs a command, given as one line or as its words. Any traceback fails the test."""
        with chdir(self.root):
            args = shlex.split(words[0]) if len(words) == 1 else [str(word) for word in words]
            return CliRunner().invoke(journal, args, input=stdin, catch_exceptions=False)

    def run(self, *words, stdin=None):
        result = self.call(*words, stdin=stdin)
        assert result.exit_code == 0, result.output
        return result.stdout

    def json(self, line):
        return json.loads(self.run(f"{line} --json"))

    def refused(self, *words):
        """The message, having checked that nothing on disk changed."""
        before = self.files()
        result = self.call(*words)
        assert result.exit_code == 1, result.output
        assert self.files() == before
        return result.output

    def play(self, lines):
        for line in textwrap.dedent(lines).strip().splitlines():
            self.run(line)
        return self

    def status(self):
        return self.json("status")

    def files(self, folder="."):
        paths = (path for path in (self.root / folder).rglob("*") if path.is_file() and path.name != ".lock")
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths if ".git" not in path.parts}

    @property
    def campaign(self):
        return Workspace(self.root).choose(None, self.root)

    def log_path(self, number=1):
        (folder,) = (self.root / "campaigns").iterdir()
        return folder / "sessions" / f"{number:03}.yaml"

    def type_log(self, text, number=1):
        """Adds entries by hand."""
        with self.log_path(number).open("a", encoding="utf-8", newline="") as file:
            file.write("\n" + textwrap.dedent(text).strip("\n") + "\n")
        return self

    def problems(self):
        return History(self.campaign, cached=False).present().all_problems()


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("JOURNAL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("JOURNAL_SECRETS", str(tmp_path / "secrets"))
    monkeypatch.setenv("JOURNAL_STATE", str(tmp_path / "state"))
    for name in ("JOURNAL_CAMPAIGN", "NO_COLOR", "VISUAL", "EDITOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="module")
def launch():
    """Starts each of the system's own browsers once for a module. Playwright drives Firefox by WebDriver BiDi."""
    from playwright.sync_api import sync_playwright

    @cache
    def started(name):
        program = shutil.which(name) or shutil.which(f"{name}-esr")
        if not program and not os.environ.get("CI"):
            pytest.skip(f"needs {name} on PATH")
        return stack.enter_context(playwright[name].launch(executable_path=program or name, **BROWSERS[name]))

    with sync_playwright() as playwright, ExitStack() as stack:
        yield started


@pytest.fixture(scope="module")
def browser(request, launch):
    return launch(getattr(request, "param", "chromium"))


@pytest.fixture
def table(tmp_path):
    """An empty folder."""
    return Table(tmp_path / "table")


@pytest.fixture
def moons(table):
    """Kesh (Ana's) and Oro (Ben's), with Dana as GM."""
    table.run('init "The Glass Road" --game moons --gm Dana')
    table.run("wanderer", "--from", KESH)
    table.run("wanderer Oro --player Ben --random --seed 1")
    return table


@pytest.fixture
def juniper(table):
    """Ana is the Sky, Ben the Sea, and Cy the World."""
    table.run('init "Ten Minutes After" --game juniper')
    table.run("journey --sky Ana --sea Ben --world Cy")
    return table
