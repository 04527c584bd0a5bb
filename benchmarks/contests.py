"""The first table: `journal` against its peers. Each contest returns the median of every side, `journal`'s first."""

import time
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from benchmarks import phone
from benchmarks.bench import Bench
from benchmarks.live import hugo_serving, playing, serving
from benchmarks.peers import Peers, Site
from benchmarks.seats import tapping
from benchmarks.timing import after, alternate

HUGO, MKDOCS, ELEVENTY, D20, HUGO_SERVER = "Hugo", "MkDocs Material", "Eleventy", "the d20 line", "`hugo server`"
# Compared with `journal`'s own figure at the large size.
ITSELF = "itself at large"
# Quick trials are noisy and cheap, so they get this many times the rounds.
_QUICK = 4


class Target(Struct):
    """The greatest ratio to a peer that will do, and the one to push toward."""

    peer: str
    must: float | None = None
    push: float | None = None


class Contest(Struct):
    work: str
    measure: Callable[[Bench, Peers, list[str], int], list[float]]
    targets: dict[str, list[Target]]  # by size
    unit: str = "s"


def _makers(peers: Peers) -> dict[str, Callable[[Path], Site]]:
    return {HUGO: peers.hugo, MKDOCS: peers.mkdocs, ELEVENTY: peers.eleventy}


def rebuild(bench: Bench, peers: Peers, names: list[str], rounds: int) -> list[float]:
    sites = [bench.peer(_makers(peers)[name]) for name in names]
    build = bench.journal("build")
    build.output()
    return alternate([after(bench.next_evening, build.seconds), *(site.seconds for site in sites)], rounds)


def first_build(bench: Bench, peers: Peers, names: list[str], rounds: int) -> list[float]:
    sites = [bench.peer(_makers(peers)[name]) for name in names]
    theirs = [after(site.clean, site.seconds) for site in sites]
    return alternate([after(bench.clean, bench.journal("build").seconds), *theirs], rounds)


def memory(bench: Bench, peers: Peers, names: list[str], rounds: int) -> list[float]:
    sites = [bench.peer(_makers(peers)[name]) for name in names]
    theirs = [after(site.clean, site.build.peak_megabytes) for site in sites]
    return alternate([after(bench.clean, bench.journal("build").peak_megabytes), *theirs], (rounds + 1) // 2)


def roll(bench: Bench, peers: Peers, names: list[str], rounds: int) -> list[float]:
    return alternate([bench.journal("roll", *bench.roll_words()).seconds, peers.d20().seconds], rounds * _QUICK)


def juniper_roll(bench: Bench, peers: Peers, names: list[str], rounds: int) -> list[float]:
    bench.journal("session", "--game", "juniper").output()
    bench.journal("journey", "--sky", "Ana", "--sea", "Ben", "--world", "Cy").output()
    ours = bench.journal("roll", "together")
    ours.output()
    # A journey is over in a few rolls, so each is taken back before the next.
    return alternate([after(bench.journal("undo").output, ours.seconds), peers.d20().seconds], rounds * _QUICK)


def rulebook_roll(bench: Bench, peers: Peers, names: list[str], rounds: int) -> list[float]:
    bench.play_d20()
    return alternate([bench.journal("roll", "wick", "str", "--vs", "12").seconds, peers.d20().seconds], rounds * _QUICK)


def play(bench: Bench, peers: Peers, names: list[str], rounds: int) -> list[float]:
    d20 = peers.d20()
    with playing(bench) as trial:
        return alternate([trial, d20.seconds], rounds * _QUICK)


def serve(bench: Bench, peers: Peers, names: list[str], rounds: int) -> list[float]:
    built, served = bench.peer(peers.hugo), bench.peer(peers.hugo)
    with serving(bench) as ours, hugo_serving(served, bench.latest) as theirs:
        trials = {HUGO: built.seconds, HUGO_SERVER: theirs}
        return alternate([ours, *(trials[name] for name in names)], rounds * 2)


def tap(bench: Bench, peers: Peers, names: list[str], rounds: int) -> list[float]:
    with tapping(bench) as (ours, _), hugo_serving(bench.peer(peers.hugo), bench.latest) as theirs:
        # Our site's rebuild, which follows the tap, must not slow Hugo.
        return alternate([ours, after(lambda: time.sleep(1), theirs)], rounds * _QUICK)


# Huge has ten times the events of large, and a first build may grow as they do.
_GROWTH = Target(ITSELF, must=10)
_FIRST = [Target(MKDOCS, 0.5, 0.25), Target(ELEVENTY)]
_ROLL = [Target(D20, 0.8, 0.5)]

# A size with no target is still measured, against the same peers.
CONTESTS = {
    "rebuild": Contest(
        "`build` after one new session",
        rebuild,
        {
            "usual": [Target(MKDOCS, 0.2, 0.1), Target(HUGO, push=1)],
            "large": [Target(HUGO, 0.33, 0.2)],
            "huge": [Target(HUGO, must=0.1), Target(ITSELF, push=1)],
        },
    ),
    "first": Contest("First `build`", first_build, {"usual": _FIRST, "large": _FIRST, "huge": [_GROWTH]}),
    "roll": Contest("`roll`, Broken Moons", roll, {"usual": _ROLL, "large": _ROLL, "huge": [Target(D20, push=0.5)]}),
    "juniper-roll": Contest("`roll`, Juniper + Lemongrass", juniper_roll, {"usual": _ROLL, "large": _ROLL}),
    "rulebook-roll": Contest("`roll`, the d20 rulebook", rulebook_roll, {"usual": _ROLL, "large": _ROLL}),
    "tap": Contest(
        "A tap, to eight seats and the table view",
        tap,
        {"usual": [Target(HUGO_SERVER)], "large": [Target(HUGO_SERVER, 0.4, 0.2)]},
    ),
    "play": Contest("A `roll` inside `play`", play, {"usual": [Target(D20)], "large": [Target(D20, must=0.1)]}),
    "serve": Contest(
        "`serve`, from a saved event to the rebuilt page",
        serve,
        {"usual": [Target(HUGO), Target(HUGO_SERVER)], "large": [Target(HUGO, must=0.15), Target(HUGO_SERVER, push=1)]},
    ),
    "memory": Contest(
        "Peak memory of a first `build`",
        memory,
        {"usual": [Target(HUGO)], "large": [Target(HUGO, must=0.5)], "huge": [_GROWTH]},
        unit="MB",
    ),
    "chapter": Contest("A chapter’s first paint, slow phone", phone.chapter, {"medium": [Target(MKDOCS, 0.7, 0.5)]}),
    "book": Contest("A book’s first paint, slow phone", phone.book, {"medium": [Target(MKDOCS, 1, 0.5)]}),
    "search": Contest("First search result, slow phone", phone.search, {"medium": [Target(MKDOCS, 0.4, 0.25)]}),
    "search-all": Contest("Every search result, slow phone", phone.whole_search, {"medium": [Target(MKDOCS)]}),
}
