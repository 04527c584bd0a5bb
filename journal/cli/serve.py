"""Serving the site while you play."""

import gc
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, suppress
from functools import partial
from io import StringIO
from typing import TYPE_CHECKING
from urllib.parse import quote, urlsplit

import click

from journal.cli.build import Meter
from journal.cli.context import here
from journal.cli.output import mention_problems, say, show_problems
from journal.log.problems import Problem, Refused
from journal.wording import counted

if TYPE_CHECKING:
    from journal.web.live import LiveCampaign
    from journal.web.preview import Preview


@click.command()
@click.option("--host", metavar="ADDRESS", help="0.0.0.0 lets phones on your network in.  [default: this machine only]")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="[default: the first free one from 8000]")
@click.option("--play", is_flag=True, help="Let the table write from their browsers.")
@click.option("--url", default="", metavar="ADDRESS", help="Where a tunnel or a proxy shows this server.")
@click.option("--gm", is_flag=True, help="Show the secrets too, to this machine only.")
@click.option("--open", "opens", is_flag=True, help="Open it in your browser; with --play, at the GM's seat.")
def serve(host: str | None, port: int | None, play: bool, url: str, gm: bool, opens: bool) -> None:
    """Show the site, and keep it up to date as you play.

    Open pages reload by themselves. The table view is for a shared screen: the last roll, and the sheets or scores.
    With --play, everyone scans a code and plays from their own phone.

    Example: journal serve --play --host 0.0.0.0
    """
    from journal.web.app import make_app
    from journal.web.guard import is_loopback, origin_of, own_names
    from journal.web.network import addresses, listen
    from journal.web.preview import Preview

    if gm and (play or url):
        raise click.UsageError("--gm is for this machine alone. With --play, the GM's seat has the secrets.")
    if url and not (url := origin_of(url)):
        raise click.UsageError("--url takes the address of a whole site, like https://table.example.org.")
    workspace, named = here().workspace, here().named
    if named and named not in workspace.slugs():
        workspace.campaign(named)  # refuses, with the choices
    preview = Preview(workspace, named, gm=gm, play=play)
    here().opened_secrets |= gm
    with listen(preview, host, port) as server, closing(preview), suppress(KeyboardInterrupt):
        local, others = addresses(server)
        others = [f"{url}/"] if url else others
        names = [urlsplit(address).hostname or "" for address in others]
        answers_to = own_names(*names, host or "") if play or url else None if host and not gm else is_loopback
        app = make_app(preview, answers_to, (others or [local])[0].rstrip("/"), url)
        _run(server.running(app), preview, partial(_announce, preview, local, others, opens))
    say("\nStopped.")


def _run(running: AbstractContextManager[None], preview: "Preview", announce: Callable[[], None]) -> None:
    from journal.web.seating import Seating
    from journal.web.watching import QUIET, Watcher, wait_for

    def follow() -> None:
        while True:
            wait_for(preview.moved)
            preview.follow()

    if preview.play:
        # It refuses at once if the seats cannot be kept.
        for campaign in here().campaigns():
            Seating(campaign).code()
    sys.unraisablehook = _repeat_interrupt
    reporter = _Reporter(preview)
    reporter.build()
    # What is loaded by now stays, and looking through it again would make some tap wait.
    gc.freeze()
    threading.Thread(target=follow, daemon=True).start()
    with running, closing(Watcher(preview.stir)) as watcher, closing(preview.changes):
        watcher.follow(preview.sources())
        announce()
        while True:
            # The phones come first.
            wait_for(preview.stirred, 0.2 if preview.play else QUIET)
            reporter.build()
            watcher.follow(preview.sources())
            # Each tap leaves a whole state behind, and `journal` otherwise collects too seldom for that.
            gc.collect()


def _repeat_interrupt(dropped: "sys.UnraisableHookArgs") -> None:
    """Python drops a Ctrl-C that lands in a finalizer, so it is sent again when that is over."""
    if dropped.exc_type is KeyboardInterrupt:
        threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    else:
        sys.__unraisablehook__(dropped)


def _announce(preview: "Preview", local: str, others: list[str], opens: bool) -> None:
    from journal.web.table_view import TABLE_PAGE

    folders = {slug: f"{quote(os.fsencode(slug))}/" for slug in preview.slugs()}
    start = "".join(folders.values()) if len(folders) == 1 else ""
    say("The GM’s site, with secrets: " if preview.gm else "The site: ", (local + start, "strong"))
    for address in others:
        say("For phones on this network: ", (address + start, "strong"))
    for folder in folders.values():
        say("The table view: ", ((others or [local])[0] + folder + TABLE_PAGE, "strong"))
    seated = preview.live.items() if preview.play else ()
    gm_links = {slug: _invite(live, local, others, folders[slug]) for slug, live in seated}
    say(("Watching for changes. Ctrl-C stops.", "quiet"))
    if opens:
        import webbrowser

        page = local + start
        with suppress(Refused, KeyError):
            page = gm_links[here().campaign.slug]
        # A text-mode browser would not return.
        threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()


def _invite(live: "LiveCampaign", local: str, others: list[str], folder: str) -> str:
    """Returns the GM's link for this machine."""
    import segno

    from journal.web.joining import gm_link, join_link

    code = live.seating.code()
    link = join_link((others or [local])[0] + folder, code)
    say("\n", (live.campaign.settings.title, "strong"))
    if others:
        segno.make(link, error="l").terminal(drawn := StringIO(), compact=True, border=2)
        # Whatever the terminal's own colours, since not every camera reads a code in negative.
        for line in drawn.getvalue().splitlines():
            click.secho(line, fg="bright_white", bg="black")
    say("Players join at: ", (link, "strong"), f"  (the code is {code})")
    say("The GM’s seat, for the GM alone: ", (gm_link(local + folder, live), "strong"))
    for address in others[:1]:
        say("The same, on another device: ", gm_link(address + folder, live))
    return gm_link(local + folder, live)


class _Reporter:
    """Builds, and tells the terminal only what is news."""

    def __init__(self, preview: "Preview") -> None:
        self._preview = preview
        self._problems: tuple[Problem, ...] = ()
        self._remarks: tuple[list[Problem], list[str]] = ([], [])

    def build(self) -> None:
        started, meter = time.perf_counter(), Meter()
        built = self._preview.refresh(meter.show)
        meter.clear()
        clock, problems = (time.strftime("%H:%M:%S "), "quiet"), self._preview.problems
        if problems and problems != self._problems:
            say(clock, ("The site cannot be rebuilt until this is mended:", "error"), err=True)
            show_problems(problems)
        elif built and (built.written or built.removed or self._problems):
            changed = counted(len(built.written) + len(built.removed), "file")
            say(clock, f"Built: {changed} changed, in {time.perf_counter() - started:.2f} s")
        if built and (built.objections, built.warnings) != self._remarks:
            self._remarks = built.objections, built.warnings
            mention_problems(built.objections)
            for warning in built.warnings:
                say((warning, "mixed"), err=True)
        self._problems = problems
