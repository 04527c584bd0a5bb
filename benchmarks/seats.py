"""Eight seats and the table view on `serve --play`: from a tap until the last screen has its new page."""

import json
import queue
import random
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from itertools import count
from statistics import median, quantiles

from benchmarks.bench import Bench
from benchmarks.campaigns import SLUG
from benchmarks.live import free_port
from benchmarks.timing import PATIENCE, Failed, Trial, after, figure, peak_megabytes
from journal.log.entries import new_id
from journal.web.network import LOOPBACK
from journal.web.replies import NEWS

HEADINGS = ("Work", "Size", "Figure", "Must stay under")
SEATS = 8
TAPS = 100
# A second at most between taps, so that some land while the site is being rebuilt.
_PAUSES = (0.1, 1.0)


class Screen:
    """As its script does: it hears of a change, and then fetches its page."""

    def __init__(self, port: int, stream: str, page: str, token: str = "") -> None:
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._port, self._stream, self._page = port, stream, page
        self._shown: queue.Queue[tuple[float, bytes]] = queue.Queue()
        threading.Thread(target=self._follow, daemon=True).start()
        self.shows(b"</html>")

    def _follow(self) -> None:
        listening, fetching = (HTTPConnection(LOOPBACK, self._port, timeout=PATIENCE) for _ in range(2))
        with suppress(OSError, HTTPException), closing(listening), closing(fetching):
            listening.request("GET", self._stream, headers=self._headers)
            for line in listening.getresponse():
                if line.startswith(b"event: change" if self._headers else b"data: "):
                    fetching.request("GET", self._page, headers=self._headers)
                    page = fetching.getresponse().read()
                    self._shown.put((time.perf_counter(), page))

    def shows(self, words: bytes) -> float:
        """When it first did."""
        with suppress(queue.Empty):
            while True:
                when, page = self._shown.get(timeout=PATIENCE)
                if words in page:
                    return when
        raise Failed(f"{self._page} never showed {words!r}.")


class Server:
    """A running `serve --play`, with a seat for each of these players and then the GM."""

    def __init__(self, port: int, pid: int, tokens: list[str]) -> None:
        self.port, self.pid, self.tokens = port, pid, tokens

    def send(self, token: str, command: str, args: dict[str, object]) -> None:
        body = json.dumps({"command": command, "args": args, "key": new_id()})
        with closing(HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE)) as connection:
            connection.request("POST", f"/api/{SLUG}/commands", body, {"Authorization": f"Bearer {token}"})
            response = connection.getresponse()
            if reply := response.read() * (response.status != 200):
                raise Failed(f"`{command}` was refused: {reply.decode()}")


@contextmanager
def hosting(bench: Bench, players: list[str]) -> Iterator[Server]:
    tokens = [bench.ask("seat", *words)["token"] for words in [*([name] for name in players), ["GM", "--gm"]]]
    port = free_port()
    bench.journal("build").output()
    with bench.journal("serve", "--play", "--port", str(port)).running(stdout=subprocess.PIPE) as server:
        if not any(b"Ctrl-C" in line for line in server.stdout or ()):
            raise Failed("`serve --play` did not start.")
        yield Server(port, server.pid, tokens)


@contextmanager
def tapping(bench: Bench) -> Iterator[tuple[Trial, Server]]:
    who, *tags = bench.roll_words()[:-2]
    sheets = bench.ask("status")["wanderers"]
    players = dict.fromkeys([sheets[who]["player"], *(sheet["player"] for sheet in sheets.values())])
    with hosting(bench, [*players, *(f"Friend {number}" for number in range(SEATS))][: SEATS - 1]) as server:
        port, numbers = server.port, count()
        screens = [Screen(port, f"/api/{SLUG}/stream?changes", f"/{SLUG}/seat", token) for token in server.tokens]
        screens.append(Screen(port, f"/{NEWS}?/{SLUG}/table.html", f"/{SLUG}/table.html"))

        def tap() -> float:
            words, started = f"Leap number {next(numbers)}.", time.perf_counter()
            server.send(server.tokens[0], "roll", {"who": who, "tags": tags, "vs": 2, "text": words})
            return max(screen.shows(words.encode()) for screen in screens) - started

        yield tap, server


def eight_seats(bench: Bench, size: str) -> Iterator[list[str]]:
    chance = random.Random(1)
    with tapping(bench) as (tap, server):
        trial = after(lambda: time.sleep(chance.uniform(*_PAUSES)), tap)
        seconds = [trial() for _ in range(TAPS)]
        megabytes = peak_megabytes(server.pid)
    slow = quantiles(seconds, n=20)[-1]
    yield ["Eight seats: a tap to every screen, median", size, figure(median(seconds)), ""]
    yield ["The same, 95th percentile", size, figure(slow), _verdict(slow, 0.1, "s")]
    yield ["The server’s peak memory", size, figure(megabytes, "MB"), _verdict(megabytes, 150, "MB")]


def _verdict(value: float, most: float, unit: str) -> str:
    return f"{figure(most, unit)}, {'met' if value < most else '**missed**'}"
