"""Builds the site in a process of its own. As a thread, a build would take the interpreter from every tap."""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from journal.campaign.storage.workspace import Campaign, Workspace
from journal.log.problems import Problem, Refused, refusal
from journal.site.build import Built, Progress, build
from journal.web.errors import TROUBLES, problems_of


class Builder:
    """The process stays, since it remembers the work done. It ends when its input does, however the server ends."""

    def __init__(self, root: Path, *, gm: bool) -> None:
        self._root, self._gm = root, gm
        self._process: subprocess.Popen[bytes] | None = None

    def build(self, slugs: list[str], progress: Progress | None) -> Built:
        """Raises Refused."""
        if self._process is None or self._process.poll() is not None:
            self.close()
            # With -P, no module in the workspace can stand in for ours.
            words, paths = [sys.executable, "-P", "-m", __name__], {"PYTHONPATH": os.pathsep.join(sys.path)}
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | paths
            )
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        try:
            pickle.dump((self._root, slugs, self._gm), requests)
            requests.flush()
            while isinstance(reply := pickle.load(replies), tuple):
                if progress:
                    progress(*reply)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.close()
            raise refusal("The build stopped before it was done.", "Save any log to try again.") from None
        if isinstance(reply, Built):
            return reply
        raise Refused(*reply)

    def close(self) -> None:
        """The next build clears up after one that is cut short."""
        if process := self._process:
            with suppress(OSError), process:
                process.kill()
        self._process = None


def _serve_builds() -> None:
    """Each reply is some tuples of progress, and then a `Built` or a list of problems."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # A tap that lands during a build comes first.
        os.nice(10)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    known: dict[str, Campaign] = {}

    def send(reply: tuple[Any, ...] | Built | list[Problem]) -> None:
        replies.write(pickle.dumps(reply))
        replies.flush()

    with suppress(EOFError, BrokenPipeError):
        while True:
            root, slugs, gm = pickle.load(sys.stdin.buffer)
            workspace = Workspace(root)
            try:
                known = {slug: known[slug].current() if slug in known else workspace.campaign(slug) for slug in slugs}
                send(build(workspace, list(known.values()), gm=gm, progress=lambda *step: send(step)))
            except TROUBLES as error:
                send(list(problems_of(error)))


if __name__ == "__main__":
    _serve_builds()
    # With the server gone, flushing its pipe would only print an error.
    os._exit(0)
