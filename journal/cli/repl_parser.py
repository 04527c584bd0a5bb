"""A line typed in `play`, as the words that a shell would have passed.

An apostrophe is an ordinary letter. A known name, or quotes around whole words, hold words together.
Prose runs on to the next option as typed.
"""

import re
from collections.abc import Callable
from itertools import takewhile

import click
from msgspec import Struct

from journal.cli.stray_words import Typed, check_no_stray_words
from journal.story.names import name_span

# Quotes open at the start of a word, or after an =, as in `wound="Broken arm"`.
_WORD = re.compile(r"""((?:[^\s="“']+=)*)(["“][^"“”]*["”]|'[^']*')(?=\s|$)|\S+""")


class Word(Struct):
    text: str
    start: int
    end: int
    is_quoted: bool


def words_of(line: str) -> list[Word]:
    return [
        Word(m[1] + m[2][1:-1] if m[2] else m[0], m.start(), m.end(), bool(m[2]) and not m[1])
        for m in _WORD.finditer(line)
    ]


def _is_prose(param: click.Parameter) -> bool:
    return getattr(param, "prose", False)


def split_line(
    line: str, group: click.Group, ctx: click.Context, is_name: Callable[[str], bool], *, verbatim: bool = False
) -> list[str]:
    """With `verbatim`, quotes around all of the prose are part of it, and so is a -m."""
    words = words_of(line)
    args: list[str] = []
    command: click.Command | None = group
    while isinstance(command, click.Group) and words and not words[0].text.startswith("-"):
        ctx = click.Context(command, ctx, resilient_parsing=True)
        args.append(words.pop(0).text)
        command = command.resolve_command(ctx, [args[-1], *(word.text for word in words)])[1]
    if command is None or isinstance(command, click.Group):
        return args + [word.text for word in words]
    if verbatim and words and not line.startswith("--", words[0].start):
        words[0].text = line[words[0].start : words[0].end]
    options, arguments = _sort(line, words, command, is_name, verbatim)
    # After `--`, prose that starts with a dash is no option.
    return args + options + (["--", *arguments] if arguments else [])


def _sort(
    line: str, words: list[Word], command: click.Command, is_name: Callable[[str], bool], verbatim: bool
) -> tuple[list[str], list[str]]:
    known = {flag: param for param in command.params if isinstance(param, click.Option) for flag in param.opts}
    slots = [param for param in command.params if isinstance(param, click.Argument)]
    options: list[str] = []
    arguments: list[str] = []
    typed: list[Typed] = []

    def is_option(word: Word) -> bool:
        # An unknown --flag is a slip to report, never prose to log.
        is_short = not verbatim and (word.text in known or (word.text == "-h" and word is words[-1]))
        return not word.is_quoted and (is_short or re.match(r"--[a-z]", word.text) is not None)

    def words_of_run() -> list[Word]:
        return [words[0], *takewhile(lambda word: not is_option(word), words[1:])]

    def run_on() -> str:
        run = words_of_run()
        del words[: len(run)]
        return run[0].text if len(run) == 1 else line[run[0].start : run[-1].end]

    def is_whole(text: str) -> bool:
        """A known name, or a row of dice or points."""
        return re.fullmatch(r"[-+\d., ]+", text) is not None or is_name(text)

    def name(holds_together: Callable[[str], bool] = is_whole) -> str:
        texts = [word.text for word in words[: 1 if words[0].is_quoted else 100]]
        count = name_span(texts, holds_together)
        del words[:count]
        return " ".join(texts[:count])

    while words:
        if not is_option(words[0]):
            slot = slots[min(len(arguments), len(slots) - 1)] if slots else None
            # In a list, each number is a word: those of `vs 2 +1` are an obstacle and a bonus.
            is_list, first = slot is not None and slot.nargs < 0, words[0].text
            if getattr(slot, "known", None) and not any(word.is_quoted for word in words_of_run()[1:]):
                # As a shell passes them, which shows whether the name was in quotes.
                taken = [words.pop(0).text for _ in words_of_run()]
            else:
                taken = [run_on() if slot and _is_prose(slot) else name(is_name if is_list else is_whole)]
            arguments += taken
            typed += [("", word) for word in (first, *taken[1:])]
            continue
        options.append(flag := words.pop(0).text)
        if (option := known.get(flag)) and not option.is_flag and words:
            # -m may open with speech in quotes; any other quoted value ends at its quote.
            runs_on = _is_prose(option) and (not words[0].is_quoted or "-m" in option.opts)
            options.append(run_on() if runs_on else name())
        typed.append((flag.partition("=")[0], options[-1].removeprefix(flag.partition("=")[0] + "=")))
    check_no_stray_words(typed, command)
    return options, arguments
