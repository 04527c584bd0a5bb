"""A click command, derived from a declaration in `journal.commands` or in a game."""

import re
from collections.abc import Callable
from functools import cache, partial
from inspect import cleandoc
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import click

from journal.cli.context import here
from journal.cli.output import say, say_json
from journal.cli.params import Argument, OneOf, Option
from journal.cli.writing import write
from journal.commands import declaration
from journal.commands.command import Command
from journal.commands.context import Upload
from journal.commands.declaration import Declaration, Parameter, Query
from journal.story.state import CampaignState

_MESSAGE = ["-m", "--message", "message"]


class _WithNegatives(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With a true minus sign, -5 is no option."""
        valued = {flag for one in self.params if isinstance(one, Option) and not one.is_flag for flag in one.opts}
        words = [
            f"−{word[1:]}" if re.match(r"-\d", word) and before not in valued else word
            for before, word in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, words)


@cache
def click_command(name: str, declared: type[Declaration], run: Callable[..., None] | None = None) -> click.Command:
    """`run` gets the declaration, filled in, and then the options that are the command line's own."""
    own = [one for one in declared.parameters() if one.field not in Command.__struct_fields__]
    shared = [one for one in declared.parameters() if one.field in Command.__struct_fields__]
    if issubclass(declared, Command):
        shared = [one for one in shared if one.field != "secret" or declared.can_be_secret]
    params = [_param(one) for one in own + shared] + _command_line_options(declared)

    def callback(**values: Any) -> None:
        message = values.pop("message", "")
        fields = {one.field: _value(one, values.pop(one.field)) for one in own + shared if one.field in values}
        if message:
            fields["text"] = "\n\n".join(filter(None, (fields.get("text"), message)))
        handle: Callable[..., None] = run or (write if issubclass(declared, Command) else _answer)
        handle(declared(**fields), **values)

    build = _WithNegatives if getattr(declared, "takes_negatives", False) else click.Command
    return build(name, params=params, callback=callback, help=cleandoc(declared.__doc__ or ""))


def _answer(query: Query, as_json: bool) -> None:
    answer = query.answer(here().history().sound().state if query.needs_campaign else CampaignState())
    if as_json:
        say_json(answer.data)
    for line in [] if as_json else answer.lines:
        say(*line)


def _command_line_options(declared: type[Declaration]) -> list[click.Parameter]:
    flag = partial(Option, is_flag=True)
    if not issubclass(declared, Command):
        return [flag(["--json", "as_json"], help=getattr(declared, "json_help", ""))]
    options: list[click.Parameter] = []
    if any(one.field == "text" and isinstance(one.given, declaration.Argument) for one in declared.parameters()):
        options.append(Option(_MESSAGE, default="", prose=True, help="The same as TEXT."))
    if declared.edits:
        options.append(flag(["--edit"], help="Write it in your editor ($VISUAL or $EDITOR)."))
    return [
        *options,
        flag(["--force"], help="Write into the past even if later events break."),
        flag(["--dry-run"], help="Show what would happen, and write nothing."),
        flag(["--json", "as_json"], help="Print the event as logged."),
    ]


def _param(one: Parameter) -> click.Parameter:
    given = one.given
    settings: dict[str, Any] = {"ask": given.ask, "offer": given.offer, "prose": given.prose, "type": _click_type(one)}
    settings |= {"required": one.is_required, "metavar": given.metavar or None, "spoken": given.spoken}
    settings |= {"known": given.known, "is_sentence": given.is_sentence, "ending": given.ending}
    if isinstance(given, declaration.Argument):
        if given.metavar and not one.is_required and not given.metavar.endswith("..."):
            settings["metavar"] = f"[{given.metavar}]"
        return Argument([one.field], nargs=-1 if one.is_list or _is_words(one) else 1, **settings)
    names = _MESSAGE if one.field == "text" else [f"--{one.name.replace('_', '-')}", one.field]
    if one.kind is bool:
        return Option(names, is_flag=True, help=given.help)
    return Option(names, multiple=one.is_list, help=given.help, **settings)


def _is_words(one: Parameter) -> bool:
    """Whether it takes the remaining words, as one text."""
    return isinstance(one.given, declaration.Argument) and one.given.prose and one.kind is str


def _click_type(one: Parameter) -> Any:
    if get_origin(one.kind) is Literal:
        return OneOf(get_args(one.kind))
    if one.kind in (Path, Upload):
        return click.Path(path_type=Path)
    if one.limits:
        limits: Any = (one.limits.ge, one.limits.le)
        return click.IntRange(*limits) if one.kind is int else click.FloatRange(*limits)
    return one.kind


def _value(one: Parameter, typed: Any) -> Any:
    if _is_words(one):
        return " ".join(typed or ())
    if one.is_list:
        return list(typed or ())
    if typed is None:
        return one.default
    if one.given.typed:
        return one.given.typed(typed)
    return Upload.of(typed) if one.kind is Upload else typed
