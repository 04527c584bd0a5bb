"""Commands as people say them at the table: `hurt kesh and oro grazed`, `xp kesh from ben for that leap`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import accumulate, islice, takewhile

import click

from journal.campaign.games import load_game
from journal.cli.context import here
from journal.cli.params import Asking, OneOf
from journal.cli.stray_words import Typed, check_no_stray_words
from journal.commands import PHRASES
from journal.commands.names import EVERYONE, full_name
from journal.log.problems import Fault, Refused
from journal.story.names import name_key, name_span, same_name
from journal.story.state import CampaignState
from journal.wording import clip

_REASON = r"(?:for|because) (.+)"
# What goes on with a name, as in "Maro the Elder".
_NAME_GOES_ON = r"(?:of|the|de|del|di|du|la|le|van|von|al|ibn|bin|on|upon) .+"
_TELLING = (
    r" (?:is|are|was|has|takes|gets|gains|loses) .+| [a-z]+ ?[-+=]+ ?\S+$| [a-z]+ \d+$"
    r"|: [a-z].*|, an? .+| -[a-z].*| at [\d.]+, ?[\d.]+$|^(?:[a-z]+ )?to .+|^(?:for|from|with|your) .+"
)


def as_command(words: list[str], ctx: click.Context) -> list[str]:
    """A line that starts with no command, as the command that it means; or nothing."""
    try:
        state = here(ctx).history().present().state
    except Refused:
        return []
    said = list(takewhile(lambda word: not word.startswith("-"), words))
    phrases: Mapping[str, str] = {**load_game(state.session.game).phrases, **PHRASES}
    for pattern, command in phrases.items():
        found = re.fullmatch(pattern, " ".join(said).rstrip(".!"), re.IGNORECASE)
        if found and ("who" not in found.re.groupindex or _names_someone(found["who"], state)):
            return [*found.expand(command).split(), *words[len(said) :]]
    return []


def _names_someone(words: str, state: CampaignState) -> bool:
    """Otherwise the line may be prose."""
    with suppress(Fault):
        names = re.split(", | and ", words)
        return name_key(words) in EVERYONE or all(state.find(full_name(state, name)) for name in names)
    return False


def check_new_name(args: list[str], command: click.Command, ctx: click.Context) -> None:
    """`person Old Maro is dead` brings in nobody called that. Quotes make any words a name."""
    slots = [param for param in command.params if isinstance(param, Asking) and isinstance(param, click.Argument)]
    options, words = _parted(args, command)
    words = words[len(slots) - 1 :]
    if not slots or not slots[-1].known or len(words) < 2 or {"--new", "--help", "-h"}.intersection(options):
        return
    state, name = here(ctx).history().present().state, " ".join(words)
    known = list(slots[-1].known(state, {}))
    count = name_span(words, lambda text: bool(same_name(text, known)))
    more = " ".join(words[count:]) if same_name(" ".join(words[:count]), known) else ""
    if not more[:1].islower() or re.fullmatch(_NAME_GOES_ON, more) or re.fullmatch(slots[-1].ending, more):
        told = None if slots[-1].is_sentence else re.search(_TELLING, name)
        more = told[0].strip() if told else ""
    flags = {flag for param in command.params for flag in param.opts}
    head, _, parent = name.rpartition(" in ")
    if head and "--in" in flags and state.find(parent) and not state.find(name):
        remedy = "Give the place with `--in`. If it is all one new name, put that in quotes."
        raise Fault(f"“in {clip(parent)}” is not understood here, and would become part of a new name.", remedy)
    if more and not state.find(name):
        fitting = ["--at"] if "--at" in flags and more.startswith("at ") else ["--status", "--set", "--done", "-m"]
        ways = " or ".join(f"`{flag}`" for flag in fitting if flag in flags)
        remedy = f"Give it with {ways}. If it is all one new name, put that in quotes."
        raise Fault(f"“{clip(more)}” is not understood here, and would become part of a new name.", remedy)


def with_options(args: list[str], command: click.Command) -> list[str]:
    """Words that stand for options become those options, and the others take their places as arguments."""
    params = [param for param in command.params if isinstance(param, Asking)]
    slots = [param for param in params if isinstance(param, click.Argument)]
    check_no_stray_words(list(_typed(args, command)), command)
    options, words = _parted(args := _each_once(args, command), command)
    if any(slot.prose for slot in slots):
        # Nothing is read into prose, but for a word that leads in to it, as in `travel to`.
        last = len(slots) - 1
        led_in = slots[last].spoken and re.fullmatch(f"(?:{slots[last].spoken}) (.+)", " ".join(words[last:]))
        return [*options, "--", *words[:last], led_in[1]] if led_in else args
    patterns = {param.spoken: param.opts[0] for param in params if param.spoken}
    takes_list = any(slot.nargs < 0 for slot in slots)
    if any("-m" in param.opts for param in params):
        patterns[": (.+)"] = "-m"
        patterns |= {} if takes_list else {_REASON: "-m"}
    said_options, arguments = _without_spoken(words, patterns)
    options += said_options
    for param in params:
        if not param.multiple and set(param.opts) & set(said_options) and sum(map(options.count, param.opts)) > 1:
            raise Fault(f"This gives `{param.opts[0]}` twice, and only one can count.", "Say it once, in all.")
    if not takes_list:
        missing = [param.opts[0] for param in params if param.required and param not in slots]
        missing = [flag for flag in missing if not any(word.partition("=")[0] == flag for word in options)]
        if len(missing) == 1 and len(arguments) == len(slots) + 1:
            options += [missing[0], arguments.pop()]
        arguments = _in_order(arguments, slots)
    return args if arguments == words else [*options, "--", *arguments]


def check_two_dashes(args: list[str], command: click.Command) -> None:
    """click reads `-secret` as `-s`, and `-message` as `-m essage`."""
    flags = {flag for param in command.params for flag in param.opts}
    for flag, _ in _typed(args, command):
        if f"-{flag.lower()}" in flags:
            raise Fault(f"“{flag}” has one dash, so nothing was done.", f"Type `-{flag.lower()}`.", code="usage")


def _each_once(args: list[str], command: click.Command) -> list[str]:
    """Of an option that is given twice, click would keep only the last. Each -m is a paragraph, as in git."""
    options = (one for one in command.params if isinstance(one, click.Option) and not (one.is_flag or one.multiple))
    single = {flag: one.opts[0] for one in options for flag in one.opts}
    kept, places, rest = list[str](), dict[str, int](), iter(args)
    for word in rest:
        flag, has_value, value = word.partition("=")
        if flag not in single:
            kept += [word, *rest] if word == "--" else [word]
        elif not (given := [value] if has_value else [*islice(rest, 1)]) or single[flag] not in places:
            kept += [flag, *given]
            places[single[flag]] = len(kept) - 1
        elif single[flag] == "-m":
            kept[places["-m"]] += f"\n\n{given[0]}"
        elif given[0] != kept[places[single[flag]]]:
            raise Fault(f"This gives `{single[flag]}` twice, and only one can count.", "Say it once, in all.")
    return kept


def _typed(args: list[str], command: click.Command) -> Iterator[Typed]:
    """Up to a `--`, which ends every value."""
    valued = {flag for one in command.params if isinstance(one, click.Option) and not one.is_flag for flag in one.opts}
    rest = takewhile(lambda word: word != "--", args)
    for word in rest:
        flag, _, value = word.partition("=") if re.match(r"--?[^\W\d]", word) else ("", "", word)
        yield flag, next(rest, "") if word in valued else value


def _parted(args: list[str], command: click.Command) -> tuple[list[str], list[str]]:
    """The options with their values, and the other words."""
    valued = {flag for one in command.params if isinstance(one, click.Option) and not one.is_flag for flag in one.opts}
    options, words, rest = list[str](), list[str](), iter(args)
    for word in rest:
        if word == "--":
            words += rest
        elif re.match(r"--?[^\W\d]", word):
            options += [word, *islice(rest, 1 if word in valued else 0)]
        else:
            words.append(word)
    return options, words


def _without_spoken(words: list[str], patterns: Mapping[str, str]) -> tuple[list[str], list[str]]:
    options, arguments, rest = list[str](), list[str](), list(words)
    while rest:
        before, told = _parted_at_colon(rest) if "-m" in patterns.values() else (rest, [])
        # The 1 of `2d6 + 1` is no die.
        is_in_a_sum = bool(arguments) and arguments[-1].endswith(tuple("+-*/"))
        for pattern, flag in () if is_in_a_sum else patterns.items():
            own, later = (rest, []) if flag == "-m" else (before, told)
            # A match must end where a word does.
            ends = [end - 1 for end in accumulate(len(word) + 1 for word in own)]
            found = re.match(f"(?:{pattern})(?= |$)", " ".join(own), re.IGNORECASE | re.DOTALL)
            if found and found.end() in ends:
                options += [flag, found[1].rstrip(",")] if found.re.groups else []
                used = ends.index(found.end()) + 1
                rest = rest[used:] if own[used:] else later
                break
        else:
            first, *rest = before + told if len(before) == 1 else rest
            arguments.append(first)
    return options, arguments


def _parted_at_colon(words: list[str]) -> tuple[list[str], list[str]]:
    """The words before the first colon, and then the colon with what it tells."""
    for index, word in enumerate(words[:-1]):
        if word.endswith(":"):
            return [*words[:index], *filter(None, [word[:-1]])], [":", *words[index + 1 :]]
    return words, []


def _in_order(arguments: list[str], slots: Sequence[Asking]) -> list[str]:
    """With a name and a choice, either may come first, and the name may be several: `hurt graze kesh and oro`."""
    if len(slots) != 2 or len(arguments) < 2 or not isinstance(choice := slots[1].type, OneOf):
        return arguments
    with suppress(Fault):
        if choice.meant(arguments[0]) and not choice.meant(arguments[-1]):
            arguments = [*arguments[1:], arguments[0]]
    return [" ".join(arguments[:-1]), arguments[-1]]
