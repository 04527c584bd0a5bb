"""Whole processes, timed in turns, so that a slow minute on the machine falls on every side alike."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import Any

# One trial: it prepares whatever it needs, and returns a figure.
Trial = Callable[[], float]

PATIENCE = 120


class Failed(Exception):
    """A row cannot be measured. The other rows go on."""


class Command:
    def __init__(self, words: Sequence[str | Path], folder: Path, env: Mapping[str, str] | None = None) -> None:
        self.words, self.folder = [str(word) for word in words], folder
        unwanted = ("JOURNAL_", "PYTHONDONTWRITEBYTECODE")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
        self.env |= env or {}

    def output(self) -> str:
        done = subprocess.run(self.words, cwd=self.folder, env=self.env, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode:
            said = (done.stderr or done.stdout).decode(errors="replace")[-2000:]
            raise Failed(f"`{' '.join(self.words)}` exited with {done.returncode}:\n{said}")
        return done.stdout.decode(errors="replace")

    def seconds(self) -> float:
        return stopwatch(self.output)

    @contextmanager
    def running(self, **streams: Any) -> Iterator["subprocess.Popen[bytes]"]:
        quiet: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL) | streams
        with subprocess.Popen(self.words, cwd=self.folder, env=self.env, start_new_session=True, **quiet) as process:
            try:
                yield process
            finally:
                process.terminate()

    def peak_megabytes(self) -> float:
        """Of the process and its workers together. Sampling slows it down, so this run is never the timed one."""
        peak = 0.0
        with self.running() as process:
            while process.poll() is None:
                peak = max(peak, peak_megabytes(process.pid))
                time.sleep(0.01)
        if process.returncode:
            raise Failed(f"`{' '.join(self.words)}` exited with {process.returncode}.")
        return peak


def peak_megabytes(leader: int) -> float:
    """What a process and its workers hold together now, or the most that one of them has held."""
    if not os.path.exists("/proc/self/smaps_rollup"):
        raise Failed("Memory is measured only on Linux.")
    family = _family(leader)
    # Pss counts a page that forked workers share once. VmHWM catches a peak between two samples.
    together = sum(_kilobytes(pid, "smaps_rollup", "Pss:") for pid in family)
    return max([together, *(_kilobytes(pid, "status", "VmHWM:") for pid in family)]) * 1024 / 10**6


def _family(leader: int) -> list[int]:
    family = []
    for pid in map(int, filter(str.isdecimal, os.listdir("/proc"))):
        with suppress(OSError):
            if os.getsid(pid) == leader:
                family.append(pid)
    return family


def _kilobytes(pid: int, file: str, label: str) -> int:
    with suppress(OSError, IndexError):
        return int(Path(f"/proc/{pid}/{file}").read_text().partition(label)[2].split()[0])
    return 0


def figure(value: float, unit: str = "s") -> str:
    if unit != "s":
        return f"{value:,.0f} {unit}"
    return f"{value:.2f} s" if value >= 1 else f"{value * 1000:.{1 if value < 0.1 else 0}f} ms"


def stopwatch(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def after(prepare: Callable[[], object], trial: Trial) -> Trial:
    def prepared() -> float:
        prepare()
        return trial()

    return prepared


def alternate(trials: Sequence[Trial], rounds: int) -> list[float]:
    """Each one's median. A first round warms the bytecode and the disk's cache, and is thrown away."""
    figures = [[trial() for trial in trials] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*figures[1:], strict=True)]
