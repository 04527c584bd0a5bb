"""What a reader waits for on a slow phone, by the browser's own clock, from asking for the page to seeing it."""

import gzip
import mimetypes
import re
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from benchmarks.bench import Bench
from benchmarks.peers import Peers
from benchmarks.timing import PATIENCE, Failed, alternate
from journal.site.cache.sessions import BOOK

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

# Paints are short and noisy, so they get this many times the rounds.
_QUICK = 3
_SOUGHT = "lantern"
_SLOWDOWN = 4
_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
_SCREEN = {"width": 390, "height": 844}
# A bar with nothing under it is a first paint too, so the clock runs until something of the story is drawn.
_PAINTED = """new PerformanceObserver((list) => {
  window.shownAt ??= list.getEntries().find(({ element, url }) => !url && element?.closest(%r))?.startTime;
}).observe({ type: "largest-contentful-paint", buffered: true })"""
_SEEN = """new MutationObserver((_, observer) => {
  if (![...document.querySelectorAll(%r)].some((one) => one.textContent.toLowerCase().includes(%r))) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.shownAt = performance.now())));
}).observe(document, { childList: true, subtree: true })"""


@contextmanager
def hosting(folder: Path) -> Iterator[str]:
    """The address of a static host that keeps connections open, and has each file compressed already."""
    packed = cache(lambda path: gzip.compress(path.read_bytes(), 6))

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self) -> None:
            with suppress(ConnectionError):
                super().handle()

        def do_GET(self) -> None:
            path = (folder / unquote(urlsplit(self.path).path).lstrip("/")).resolve()
            if not (path.is_file() and path.is_relative_to(folder.resolve())):
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(packed(path))))
            self.end_headers()
            self.wfile.write(packed(path))

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Phone:
    def __init__(self, browser: "Browser") -> None:
        self._browser = browser

    @contextmanager
    def tab(self, url: str, script: str) -> Iterator["Page"]:
        """Each has an empty cache."""
        from playwright.sync_api import Error

        with self._browser.new_context(viewport=_SCREEN, device_scale_factor=2, is_mobile=True, has_touch=True) as own:
            page = own.new_page()
            page.set_default_timeout(PATIENCE * 1000)
            page.add_init_script(script)
            tools = own.new_cdp_session(page)
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", _NETWORK)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
            try:
                page.goto(url)
                yield page
            except Error as error:
                raise Failed(f"{url}: {error.message}") from None

    def first_paint(self, url: str, story: str, words: str) -> float:
        """Until text is drawn inside the element `story`, which must go on to hold these words."""
        with self.tab(url, _PAINTED % story) as page:
            if words not in page.evaluate("story => document.querySelector(story)?.textContent ?? ''", story):
                raise Failed(f"{url} does not say “{words}”.")
            return _shown_at(page)

    def first_sight(self, url: str, selector: str, words: str) -> float:
        """Until the frame in which such an element first holds these words, in lower case."""
        with self.tab(url, _SEEN % (selector, words)) as page:
            return _shown_at(page)


def _shown_at(page: "Page") -> float:
    return float(page.wait_for_function("window.shownAt", polling=250).json_value()) / 1000


@contextmanager
def slow_phone(versions: dict[str, str]) -> Iterator[Phone]:
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        raise Failed("The phone's rows need chromium on PATH.")
    quiet = ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=quiet) as browser:
        versions["Chromium"] = browser.version
        yield Phone(browser)


@contextmanager
def _both_sites(bench: Bench, peers: Peers) -> Iterator[tuple[Phone, str, str]]:
    """The phone, and the addresses of `journal`'s site and MkDocs Material's, on one host."""
    peer = bench.peer(partial(peers.mkdocs, search=True))
    peer.seconds()
    bench.journal("build").output()
    with hosting(bench.folder) as host, slow_phone(peers.versions) as phone:
        ours, theirs = (f"{host}/{site.relative_to(bench.folder)}" for site in (bench.site, peer.folder / "public"))
        yield phone, ours, theirs


def _paints(bench: Bench, peers: Peers, rounds: int, page: str) -> list[float]:
    """The peer's page is always that of the middle session."""
    number = bench.latest // 2
    words = max(re.findall(r"[a-z ]+", bench.sample.pages[0][f"session-{number}.md"]), key=len).strip()
    page = page.format(session=number, book=(number - 1) // BOOK + 1)
    with _both_sites(bench, peers) as (phone, ours, theirs):
        sides = {f"{ours}/{page}": "main", f"{theirs}/session-{number}.html": "article"}
        return alternate([partial(phone.first_paint, *side, words) for side in sides.items()], rounds * _QUICK)


def _searches(bench: Bench, peers: Peers, rounds: int, selector: str, words: str) -> list[float]:
    """The peer shows nothing until it has searched everything."""
    with _both_sites(bench, peers) as (phone, ours, theirs):
        sides = [
            (f"{ours}/search.html?q={_SOUGHT}", selector, words),
            (f"{theirs}/index.html?q={_SOUGHT}", ".md-search-result__link mark", _SOUGHT),
        ]
        return alternate([partial(phone.first_sight, *side) for side in sides], rounds)


def chapter(bench: Bench, peers: Peers, names: list[str], rounds: int) -> list[float]:
    return _paints(bench, peers, rounds, "session-{session}.html")


def book(bench: Bench, peers: Peers, names: list[str], rounds: int) -> list[float]:
    return _paints(bench, peers, rounds, "saga-{book}.html")


def search(bench: Bench, peers: Peers, names: list[str], rounds: int) -> list[float]:
    """A name comes sooner, but only a passage of the story counts."""
    return _searches(bench, peers, rounds, "#search-results [href^=session-] mark", _SOUGHT)


def whole_search(bench: Bench, peers: Peers, names: list[str], rounds: int) -> list[float]:
    return _searches(bench, peers, rounds, "#search-status", " found.")
