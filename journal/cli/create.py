"""Starting a campaign."""

from pathlib import Path
from typing import Annotated, Literal

import click

from journal.campaign.games import BUILT_IN, RULEBOOKS, RulebookFile, chosen_game, game_names, load_game, name_or_file
from journal.campaign.storage.settings import Settings
from journal.campaign.storage.workspace import Workspace
from journal.cli.context import is_terminal
from journal.cli.declared import click_command
from journal.cli.output import say, say_json, say_next
from journal.cli.params import ask
from journal.cli.report import advice_lines
from journal.commands.command import Command
from journal.commands.declaration import Argument, Option
from journal.log.convert import convert_value
from journal.log.fields import Name
from journal.story.beats import Beat
from journal.story.state import CampaignState, SessionState

_DEFAULT_GAME = next(iter(BUILT_IN))
_GAME_HELP = f"Its game: {', '.join(BUILT_IN | RULEBOOKS)}, or a rulebook’s file.  [default: {_DEFAULT_GAME}]"


class Init(Command):
    """Start a campaign, and open its first session.

    -m describes the campaign. A group with eight evenings behind it starts with --session 9.

    Example: journal init "The Glass Road" --game moons --gm Dana
    """

    title: Annotated[str, Argument(metavar="TITLE", ask="The campaign’s title", prose=True)]
    game: Annotated[str | RulebookFile, Option(_GAME_HELP, "GAME", typed=name_or_file)] = ""
    gm: Annotated[str, Option("Who runs it.", "NAME")] = ""
    dice: Annotated[Literal["rolled", "physical"], Option("With physical, `roll` asks for the faces.")] = "rolled"


def _game(typed: str | RulebookFile) -> str | RulebookFile:
    while not typed and is_terminal():
        answer = ask(f"Which game ({', '.join(game_names())})?", _DEFAULT_GAME)
        typed = name_or_file(answer)
        if isinstance(typed, str):
            typed = next((name for name in game_names() if name.startswith(answer.lower())), "")
    return typed or _DEFAULT_GAME


def _init(asked: Init, *, dry_run: bool, as_json: bool, force: bool) -> None:
    """It takes the options of any write, but there is no campaign yet to execute it."""
    from journal.campaign.writing.create import create_campaign

    if asked.after:
        raise click.UsageError("A new campaign has no event to go after.")
    title = convert_value(asked.title, Name, "title")
    name, events = chosen_game(_game(asked.game), CampaignState())
    gm = asked.gm or (ask("Who is the GM (Enter for nobody)?", "") if is_terminal() else "")
    settings = Settings(title=title, game=name, gm=gm, dice=asked.dice, description=asked.text)
    number = 1 if asked.session is None else asked.session
    folder, opening, has_git = create_campaign(Path.cwd(), settings, number, events, dry_run=dry_run)
    if as_json:
        return say_json(opening)
    game, state = load_game(name), CampaignState(session=SessionState(number, name))
    for event in events:
        event.apply(state, Beat("", "", 0, {}))
    say((settings.title, "strong"), f" · {game.title_in(state)} · session {number} is open")
    say(("Dry run: nothing was written.", "quiet") if dry_run else f"  Its log is in {folder / 'sessions'}")
    steps = advice_lines(game.advice(state, None), game.name)
    steps.append("Each command starts with `journal`, or type them bare inside `journal play`.")
    if len(Workspace(folder.parent.parent).slugs()) > 1:
        steps.append(f"There are several campaigns here: use `journal -c {folder.name}`, or stand in its folder.")
    if not has_git:
        steps.append("Git is not installed, so there is no history or sharing yet. Everything else works.")
    return say_next(steps)


init = click_command("init", Init, _init)


@click.command()
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(file_okay=False, path_type=Path))
def demo(folder: Path) -> None:
    """Copy the example campaigns into a folder, to read or play on.

    Example: journal demo examples
    """
    from journal.campaign.writing.create import copy_examples

    for campaign in copy_examples(folder.absolute()):
        say((campaign.settings.title, "strong"), f" is in {folder / campaign.name}")
    where = "" if folder.resolve() == Path.cwd() else f"In {folder}, "
    say_next([f"{where}`journal build` makes their site, and `journal serve` shows it."])
