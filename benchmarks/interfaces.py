"""The commands that every game has, each through the terminal and through the API of `serve --play`."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any

from benchmarks.bench import Bench
from benchmarks.campaigns import SLUG
from benchmarks.seats import Server, hosting
from benchmarks.timing import Trial, stopwatch
from journal.commands.declaration import Argument
from journal.commands.registry import find_command

Args = dict[str, Any]
# For the server to finish the rebuild that the last command set off.
_PAUSE = 0.6


def _commands(bench: Bench) -> dict[str, tuple[str, Callable[[], Args]]]:
    """By label: the command, and what makes it ready and gives its arguments."""
    numbers = count()

    def name() -> str:
        return f"Stranger{next(numbers)}"

    def person(*more: str) -> str:
        bench.journal("person", new := name(), *more).output()
        return new

    return {
        "`roll` by a rulebook": ("roll", lambda: {"who": "Wick", "what": ["str"], "vs": 12}),
        "`roll 4d6kh3`": ("roll", lambda: {"who": "4d6kh3"}),
        "`ask`": ("ask", lambda: {"question": "Is the gate guarded?"}),
        "`draw`": ("draw", lambda: {"table": "weather"}),
        "`add`": ("add", lambda: {"kind": "faction", "name": name()}),
        "`thread`": ("thread", lambda: {"name": name()}),
        "`count`": ("count", lambda: {"who": "Wick", "name": "silver", "change": "+2"}),
        "`clock`": ("clock", lambda: {"name": name(), "of": 6}),
        "`day`": ("day", lambda: {"change": "+1"}),
        "`diary`": ("diary", lambda: {"by": "Wick", "text": "Rain again."}),
        "`narrate --secret`": ("narrate", lambda: {"text": "The reeds stir.", "secret": True}),
        "`whisper`": ("whisper", lambda: {"to": "Ana", "text": "You know that voice."}),
        "`reveal`": ("reveal", lambda: {"name": person("--secret")}),
        "`same`": ("same", lambda: {"name": person(), "other": person()}),
    }


def _words(command: str, args: Args) -> list[str]:
    declared = find_command(command, "d20")
    assert declared
    positional = {one.name for one in declared.parameters() if isinstance(one.given, Argument)}
    words = [command]
    for name, value in args.items():
        typed = [] if value is True else list(map(str, value if isinstance(value, list) else [value]))
        words += typed if name in positional else [f"--{name}", *typed]
    return words


def _typed(bench: Bench, command: str, prepare: Callable[[], Args]) -> float:
    return bench.journal(*_words(command, prepare())).seconds()


def _sent(server: Server, command: str, prepare: Callable[[], Args]) -> float:
    args = prepare()
    time.sleep(_PAUSE)
    return stopwatch(partial(server.send, server.tokens[0], command, args))


def interfaces(bench: Bench) -> Iterator[tuple[str, Trial]]:
    bench.play_d20()
    (tables := bench.root / "campaigns" / SLUG / "tables").mkdir(exist_ok=True)
    (tables / "weather.md").write_text("- Rain\n- Fog\n- Sun\n", encoding="utf-8")
    commands = _commands(bench)
    for label, (command, prepare) in commands.items():
        yield f"{label}, terminal", partial(_typed, bench, command, prepare)
    with hosting(bench, []) as server:
        for label, (command, prepare) in commands.items():
            yield f"{label}, API", partial(_sent, server, command, prepare)
