"""The terminal side of `play`: completion, history, the status bar, and news from other terminals."""

import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

import click
from click.shell_completion import ShellComplete
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from journal.campaign.replay.history import History
from journal.cli.context import CliContext
from journal.cli.output import safe, say, say_next
from journal.cli.panels import bar
from journal.cli.repl_parser import words_of
from journal.cli.report import advice_lines
from journal.commands.names import everything
from journal.log.entries import Log
from journal.log.problems import Fault, Refused, errors
from journal.story.beats import summary
from journal.story.names import name_key

_STYLE = Style.from_dict({"prompt": "bold", "bottom-toolbar": "noreverse bg:#3a3226 #f0e6d2"})
_MOST_NEWS = 5


def _in_rows(parts: list[str], width: int) -> str:
    """The bar takes a second row before it drops anyone."""
    rows = parts[:1]
    for part in parts[1:]:
        if get_cwidth(longer := f"{rows[-1]}  │  {part}") <= width:
            rows[-1] = longer
        else:
            rows.append(part)
    return "\n ".join(rows)


class Suggestions(Completer):
    """Asks click, so it offers what the shell's completion offers. Inside [[ it offers names."""

    def __init__(self, cli: CliContext, root: click.Context) -> None:
        self.cli = cli
        self.shell = ShellComplete(root.command, {"obj": cli}, "", "")

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        typed = document.text_before_cursor
        _, opened, link = typed.rpartition("[[")
        with suppress(Refused, Fault, OSError, click.ClickException):
            if opened and "]]" not in link:
                names = dict.fromkeys(everything(self.cli.history().present().state))
                fits = [safe(name) for name in names if name_key(name).startswith(name_key(link))]
                return [Completion(f"{name}]]", -len(link), name) for name in fits]
            return self._words(typed)
        return []

    def _words(self, typed: str) -> list[Completion]:
        head, quote, tail = typed.rpartition('"')
        words = words_of(typed)
        if typed.count('"') % 2:
            words, partial = words_of(head), quote + tail
        else:
            partial = "" if not words or typed[-1].isspace() else typed[words.pop().start :]
        items = self.shell.get_completions([word.text for word in words], partial.strip('"'))
        return [
            Completion(
                f'"{item.value}" ' if " " in item.value else f"{item.value} ", -len(partial), item.value, item.help
            )
            for item in items
            if item.type == "plain"
        ]


class Recall(FileHistory):
    """A line is kept only after it has run, and never if it touched a secret."""

    def append_string(self, string: str) -> None:
        pass

    def keep(self, line: str) -> None:
        with suppress(OSError):
            os.makedirs(os.path.dirname(self.filename), exist_ok=True)
            super().append_string(line)

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return super().load_history_strings()
        return []


class Prompt:
    def __init__(self, cli: CliContext, root: click.Context) -> None:
        self.cli = cli
        self.recall = Recall(f"{cli.campaign.user_state.folder}/typed")
        self.session: PromptSession[str] = PromptSession(
            [("class:prompt", "› ")],
            history=self.recall,
            completer=Suggestions(cli, root),
            complete_while_typing=False,
            bottom_toolbar=self._bar,
            refresh_interval=1,
            # Printing the finished line is quicker than laying it out once more.
            erase_when_done=True,
            reserve_space_for_menu=4,
            style=_STYLE,
            color_depth=ColorDepth.DEPTH_1_BIT if os.environ.get("NO_COLOR") else None,
        )
        self._heard = b""
        self._seen: set[str] = set()
        self._news: list[str] = []
        self._status = ""
        self._look()
        self._news.clear()

    def _look(self, *, afresh: bool = True) -> None:
        try:
            if afresh:
                self.cli.look_again()
            self._hear(self.cli.history())
            present = self.cli.history().present()
        except (Refused, OSError):
            self._status = "The campaign cannot be read: try `check`."
            return
        finally:
            self._looked = time.monotonic()
        evening = present.state.session
        heading = " · ".join(part for part in (f"Session {evening.number}", evening.scene or evening.title) if part)
        is_broken = errors(present.all_problems())
        parts = ["The logs hold errors: try `check`."] if is_broken else bar(present.state)
        self._status = _in_rows([heading, *parts], shutil.get_terminal_size().columns - 2)

    def _hear(self, history: History) -> None:
        """Whatever is new, unless it is our own doing, came from elsewhere."""
        beats, data = history.present().state.session.beats, history.data(history.latest)
        # Reading the whole evening again would double the wait for each roll.
        log = Log.or_problem("", data.removeprefix(self._heard), history.latest)
        if log.problems:
            log = history.readable_log(history.latest)
        self._heard = data
        fresh = [entry for entry in log.entries if entry.id not in self._seen and entry.id not in self.cli.written]
        self._news += [summary(beats[entry.id]) if entry.id in beats else f"a {entry.type}" for entry in fresh]
        self._seen |= log.by_id.keys()

    def _bar(self) -> str:
        if time.monotonic() - self._looked > 0.9:
            self._look()
        return safe(f" {self._status}" + "".join(f"\n Elsewhere: {news}" for news in self._news[-1:]))

    def lines(self) -> Iterator[str]:
        present = self.cli.history().present()
        say((self.cli.campaign.settings.title, "strong"), (" · Tab completes, > narrates, `help`, `quit`", "quiet"))
        say_next(advice_lines(present.game.advice(present.state, None), present.game.name))
        while True:
            self._look(afresh=False)
            try:
                # Its own handler fails on a Ctrl-C that comes just as a line is taken.
                line = self.session.prompt(handle_sigint=False)
            except KeyboardInterrupt:
                say((f"› {self.session.default_buffer.text}", "quiet"))
                continue
            except EOFError:
                return
            say(("› ", "strong"), line)
            for news in self._news[-_MOST_NEWS:]:
                say((f"Elsewhere: {news}", "quiet"))
            self._news.clear()
            yield line

    def keep(self, line: str, code: int) -> None:
        """A command that is refused may not have got as far as saying that it is about a secret."""
        words = line.lower().split()
        names_public = not (self._seen | self.cli.written).isdisjoint(words)
        may_mend = {"amend", "reveal", "tomb"}.intersection(words[:2]) and not names_public
        may_hide = any(word.startswith("--se") and not word.startswith(("--set", "--ses", "--see")) for word in words)
        if not (self.cli.opened_secrets or may_hide or (code and (may_mend or "secret" in line.lower()))):
            self.recall.keep(line)
        self.cli.opened_secrets = False
