"""The figures, as Markdown."""

import os
import platform
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from benchmarks.contests import Contest, Target
from benchmarks.timing import figure

CONTEST_HEADINGS = ("Work", "Size", "journal", "Compared with", "Its figure", "Ratio", "Must reach", "Push toward")


def contest_row(contest: Contest, size: str, target: Target, ours: float, theirs: float) -> list[str]:
    ratio = ours / theirs
    verdicts = [
        f"{most:g}, {'met' if ratio <= most else '**missed**'}" if most else "" for most in (target.must, target.push)
    ]
    both = [figure(ours, contest.unit), target.peer, figure(theirs, contest.unit)]
    return [contest.work, size, *both, f"{ratio:.3f}" if ratio < 1 else f"{ratio:.2f}", *verdicts]


def state(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows)) + "\n"


def hardware(versions: Mapping[str, str]) -> str:
    processor, cores = platform.processor() or platform.machine(), os.cpu_count()
    with suppress(OSError, StopIteration, AttributeError):
        cores = len(os.sched_getaffinity(0))
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        processor = next(line for line in lines if line.startswith("model name")).partition(":")[2].strip()
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    software = ", ".join(
        f"{name} {version}" for name, version in {"Python": platform.python_version(), **versions}.items()
    )
    return f"{processor}, {cores} cores, {memory:.0f} GB, {platform.system()}. {software}."
