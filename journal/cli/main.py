"""The `journal` command. Each subcommand's module is imported only when it is used, so that a roll starts fast."""

import os
from collections.abc import Sequence
from contextlib import suppress
from inspect import cleandoc
from typing import Any

import click

from journal.campaign.games import game_names, import_object, load_game
from journal.campaign.queries.events import full_id, holder_of
from journal.cli.argv import as_meant, value_of, with_whole_names
from journal.cli.context import here
from journal.cli.output import show_problems
from journal.cli.spoken import as_command, check_new_name, check_two_dashes, with_options
from journal.commands import SECTIONS
from journal.commands.declaration import Declaration, Group
from journal.commands.registry import SHARED, command_names, find_command, game_command, games_with, shared_command
from journal.log.problems import Fault, Refused, refusing_os_errors
from journal.wording import clip, did_you_mean

# What only a terminal can do, by the section of the help. Everything that writes events is in `journal.commands`.
_TOOLS = {
    "Campaign": {"init": ".create:init", "import": ".importing:import_", "demo": ".create:demo"},
    "World": {"secrets": ".secrets:secrets"},
    "Looking": {"status": ".status:status", "log": ".log:log", "why": ".why:why", "check": ".check:check"},
    "Sharing": {
        "build": ".build:build",
        "serve": ".serve:serve",
        "export": ".export:export",
        "sync": ".sync:sync",
        "merge": ".sync:merge",
        "publish": ".publish:publish",
    },
    "At the table": {"play": ".play:play", "seat": ".seat:seat", "completion": ".completion:completion"},
}
_TOOL = {name: where for section in _TOOLS.values() for name, where in section.items()}


def _addressed_game(ctx: click.Context, args: Sequence[str]) -> str:
    """The game of the session that these words would write into; empty where there is none to be read."""
    session, after = value_of(args, "--session"), value_of(args, "--after")
    with suppress(Refused, Fault):
        history = here(ctx).history()
        number = int(session[:9]) if session.isdecimal() else None
        if after:
            number = holder_of(history, full_id(history, after), number)
        return history.game(number if number in history.numbers else history.latest)
    return ""


def _check_game(name: str, args: Sequence[str], ctx: click.Context) -> None:
    """Another game's command would otherwise ask for that game's words, before its event is refused."""
    if name in (*SHARED, *_TOOL, "roll", "odds") or ctx.resilient_parsing or {"--help", "-h"}.intersection(args):
        return
    if (playing := _addressed_game(ctx, args)) and name not in (game := load_game(playing)).commands:
        owner = next(games_with(name))
        own = ", ".join(f"`{word}`" for word in game.commands if " " not in word)
        whose = "the games with a rulebook" if owner.family else owner.title
        fault = f"`{name}` belongs to {whose}, and this session plays {game.title}."
        raise Fault(fault, f"This game has {own}. For the other, run `journal session --game {owner.name}`.")


def _derive(name: str, declared: type[Declaration]) -> click.Command:
    from journal.cli.declared import click_command

    word = name.rpartition(" ")[2]
    if issubclass(declared, Group):
        return Commands(word, prefix=f"{name} ", help=cleandoc(declared.__doc__ or ""))
    return click_command(word, declared)


def _understood(args: list[str], command: click.Command, ctx: click.Context) -> list[str]:
    """The words as click must get them. While a line is only being completed, nothing is refused."""
    if ctx.resilient_parsing:
        return args if command.name == "roll" else with_whole_names(args, here(ctx).knows)
    check_two_dashes(args, command)
    # A roll finds its own names, which spares it a second look at the state.
    if command.name != "roll":
        check_new_name(args, command, ctx)
        args = with_whole_names(args, here(ctx).knows)
    return with_options(args, command)


class EveryGame(click.Command):
    """Outside a campaign, a command that several games have can only show the help of each."""

    def __init__(self, name: str, commands: list[click.Command]) -> None:
        super().__init__(name, help="As the session's game has it.")
        self._commands = commands

    def get_help(self, ctx: click.Context) -> str:
        return "\n\n".join(click.Context(command, ctx.parent, self.name).get_help() for command in self._commands)


class Commands(click.Group):
    """The commands whose names start with `prefix`."""

    def __init__(self, *args: Any, prefix: str = "", **settings: Any) -> None:
        super().__init__(*args, **settings)
        self._prefix = prefix

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = [name for name in (*command_names(), *_TOOL) if name.startswith(self._prefix)]
        return [word for name in names if " " not in (word := name.removeprefix(self._prefix))]

    def get_command(self, ctx: click.Context, word: str, args: Sequence[str] = ()) -> click.Command | None:
        name = self._prefix + word
        if name in _TOOL:
            tool: click.Command = import_object(_TOOL[name], __package__ or "")
            return tool
        game = "" if name in SHARED else _addressed_game(ctx, args)
        if not game and {"--help", "-h"}.intersection(args):
            choices = [_derive(name, one) for one in dict.fromkeys(game_command(own, name) for own in games_with(name))]
            if len(choices) > 1:
                return EveryGame(word, choices)
        declared = find_command(name, game)
        return _derive(name, declared) if declared else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        word, *rest = as_meant(args)
        command = self.get_command(ctx, word.lower(), rest)
        if command is None and not ctx.resilient_parsing:
            if not self._prefix and (meant := as_command(args, ctx)):
                return self.resolve_command(ctx, meant)
            ctx.fail(f"There is no command {clip(word)!r}. {did_you_mean(word, self.list_commands(ctx))}".strip())
        if command and not isinstance(command, click.Group):
            if not self._prefix:
                _check_game(word.lower(), rest, ctx)
            rest = _understood(rest, command, ctx)
        return word.lower() if command else None, command, rest


class Root(Commands):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, dict[str, click.Command]] = {"Campaign": {}, "Story": {}}
        for game in map(load_game, game_names()):
            sections[game.family or game.title] = {
                name: _derive(name, game_command(game, name)) for name in game.commands
            }
        for title, names in SECTIONS.items():
            sections.setdefault(title, {}).update({name: _derive(name, shared_command(name)) for name in names})
        for title, tools in _TOOLS.items():
            loaded = {name: import_object(where, __package__ or "") for name, where in tools.items()}
            sections[title] = loaded | sections.get(title, {})
        for title, commands in sections.items():
            rows = [(name.ljust(10), one.get_short_help_str(70)) for name, one in commands.items() if " " not in name]
            with formatter.section(title):
                formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> Any:
        if os.environ.get("NO_COLOR"):
            ctx.color = False
        try:
            with refusing_os_errors():
                return super().invoke(ctx)
        except Refused as refused:
            problems = refused.problems
        except Fault as fault:
            problems = (fault.problem(),)
        if problems[0].code == "usage" and not problems[0].file:
            raise click.UsageError(f"{problems[0].fault} {problems[0].remedy}".strip())
        show_problems(problems)
        raise click.exceptions.Exit(1)


@click.group("journal", cls=Root, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.option(
    "-c", "--campaign", metavar="SLUG", envvar="JOURNAL_CAMPAIGN", help="Which campaign, if there are several."
)
@click.version_option(package_name="campaign-journal")
def journal(campaign: str | None) -> None:
    """Referee the dice, keep the campaign's log, and build it into a site.

    \b
    Start:   journal init "The Glass Road" --game moons --gm Dana
    Or look: journal demo, then journal build
    Each command's --help has an example.
    """
