"""The second table: every other command, and the browser. These have no peer."""

import shutil
from collections.abc import Iterator
from itertools import count

from benchmarks.bench import Bench
from benchmarks.campaigns import SLUG, log_path
from benchmarks.interfaces import interfaces
from benchmarks.timing import PATIENCE, Command, Failed, Trial, after, stopwatch
from journal.log.entries import Log
from journal.site.addresses import entity_address, stem

Chores = Iterator[tuple[str, Trial]]

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
_NAME, _EMAIL = "Benchmark", "benchmark@example.invalid"
_GIT = {"GIT_AUTHOR_NAME": _NAME, "GIT_AUTHOR_EMAIL": _EMAIL, "GIT_COMMITTER_NAME": _NAME}
_GIT |= {"GIT_COMMITTER_EMAIL": _EMAIL, "GIT_CONFIG_GLOBAL": "/dev/null"}


def commands(bench: Bench) -> Chores:
    """Each is timed with a warm cache, as on any evening but the first."""
    journal, roll, numbers = bench.journal, bench.roll_words(), count()
    who, narrate = roll[0], journal("narrate", "The fire burns low.")
    yield "`--help`", journal("--help").seconds
    for label, words in {"a command": "journal ro", "a name": "journal roll ", "a tag": f"journal roll {who} "}.items():
        asking = {"COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
        yield f"Completing {label}", journal(_JOURNAL_COMPLETE="bash_complete", **asking).seconds
    yield "`status`", journal("status").seconds
    yield "`status --as-of`, half-way", journal("status", "--as-of", str(bench.latest // 2)).seconds
    yield "`why WHO`", journal("why", who).seconds
    yield "`why WHO xp`", journal("why", who, "xp").seconds
    yield "`log`", journal("log").seconds
    yield "`odds`", journal("odds", *roll).seconds
    yield "`narrate`", narrate.seconds
    yield "`undo`", after(narrate.output, journal("undo").seconds)

    first = Log("", log_path(bench.root, 1).read_bytes(), 1)
    told = next(entry.id for entry in first.entries if entry.type == "narration")

    def amend() -> float:
        return journal("amend", told, "--set", f"text=There were {next(numbers)} of them.").seconds()

    yield "`amend` in session 1", amend
    yield "`build` after that `amend`", after(amend, journal("build").seconds)
    yield "`build` after one event", after(narrate.output, journal("build").seconds)
    yield "`build` with nothing new", journal("build").seconds
    yield "`check`", journal("check").seconds
    yield "`export json`", journal("export", "json").seconds
    vault = bench.folder / "vault"
    export = journal("export", "markdown", "--out", vault)
    yield "`export markdown`", after(lambda: shutil.rmtree(vault, ignore_errors=True), export.seconds)
    yield "`export epub`", journal("export", "epub").seconds
    yield "`build --gm` after one event", after(narrate.output, journal("build", "--gm").seconds)
    _share(bench)
    yield "`sync` of one event, to a folder", after(narrate.output, journal("sync", **_GIT).seconds)


def _share(bench: Bench) -> None:
    remote = str(bench.folder / "remote.git")
    for words in (
        ["init", "--bare", "--initial-branch=main", remote],
        ["init", "--initial-branch=main"],
        ["add", f"campaigns/{SLUG}/sessions", f"campaigns/{SLUG}/campaign.yaml"],
        ["commit", "--message", "Start"],
        ["remote", "add", "origin", remote],
        ["push", "--set-upstream", "origin", "main"],
    ):
        Command(["git", *words], bench.root, _GIT).output()


def browser(bench: Bench) -> Chores:
    """From `file://`, in a fresh profile each time, at a phone's size, until the result is painted."""
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        raise Failed("The browser's rows need `chromium` on the PATH.")
    bench.journal("build").output()
    keys = [sheet["key"] for sheet in bench.ask("status")["wanderers"].values()]
    sheets = [bench.site / entity_address(key) for key in keys]
    sagas = [path for key in keys for path in bench.site.glob(f"saga-*-{stem(key)}.html")]
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=_QUIET)

        def visit(name: str, typed: str = "") -> Trial:
            def trial() -> float:
                with launched.new_page(viewport={"width": 390, "height": 844}) as page:

                    def load() -> None:
                        page.goto((bench.site / name).as_uri())
                        page.evaluate(_PAINTED)

                    def search() -> None:
                        page.fill("input[type=search]", typed)
                        done = "/\\d found/.test(document.getElementById('search-status').textContent)"
                        page.wait_for_function(done, timeout=PATIENCE * 1000)
                        page.evaluate(_PAINTED)

                    loading = stopwatch(load)
                    return stopwatch(search) if typed else loading

            return trial

        yield "Browser: a first search, to its last result", visit("search.html", "rusted lantern")
        yield "Browser: the map", visit("map.html")
        for label, paths in (("page", sheets), ("saga", sagas)):
            longest = max(paths, key=lambda path: path.stat().st_size)
            yield f"Browser: the longest Wanderer’s {label}", visit(longest.name)


CHORES = {"commands": commands, "interfaces": interfaces, "browser": browser}
