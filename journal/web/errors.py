"""Requests that are turned down, and how much of a problem may leave this machine."""

import re
from contextlib import suppress
from pathlib import Path, PurePath

from msgspec.structs import replace

from journal.log.comments import may_hold_private
from journal.log.files import read_limited
from journal.log.problems import Fault, Problem, Refused

# All that goes wrong through no fault of this program.
TROUBLES = (Refused, Fault, OSError)
ON_THE_TERMINAL = "The terminal of `journal serve` shows it."


class Denied(Exception):
    """Ends a request with this status."""

    def __init__(self, status: int, code: str, fault: str, remedy: str = "", *, retry_after: int = 0) -> None:
        super().__init__(fault)
        self.status = status
        self.problem = Problem("error", fault, remedy, code=code)
        self.headers = {"Retry-After": str(retry_after)} if retry_after else {}
        if status == 401:
            self.headers["WWW-Authenticate"] = "Bearer"


def problems_of(error: Exception) -> tuple[Problem, ...]:
    """Of one of the `TROUBLES`."""
    if isinstance(error, Refused):
        return error.problems
    if isinstance(error, Fault):
        return (error.problem(),)
    assert isinstance(error, OSError)
    remedy = "Check that it exists, and that you may use it."
    return (Problem("error", f"{error.strerror or error}.", remedy, str(error.filename or "")),)


def for_a_browser(problem: Problem, root: Path) -> Problem:
    """With no path of this machine, and quoting nothing that may be part of a comment."""
    if not problem.file:
        return problem
    path = root / problem.file
    file = path.relative_to(root).as_posix() if path.is_relative_to(root) else PurePath(problem.file).name
    if problem.code.endswith("namesakes"):
        return replace(problem, file=file, source="")  # its words come from a sound log, without the comments
    if problem.line and not file.startswith("themes/") and _may_quote_comment(problem, path):
        return replace(problem, file=file, source="", fault="There is an error here.", remedy=ON_THE_TERMINAL)
    return replace(problem, file=file)


def _may_quote_comment(problem: Problem, path: Path) -> bool:
    """In a broken file nobody can say where a comment ends, so any that starts above the line counts."""
    above = ""
    with suppress(OSError):
        lines = read_limited(path).replace(b"\0", b"").split(b"\n")
        above = b"\n".join(lines[: problem.line]).decode(errors="replace")
    return may_hold_private(f"{above}\n{problem}") or bool(re.search(r"(^|\s)#", problem.source))
