"""`play`: a prompt that hands each line to the same commands."""

import sys

import click

from journal.cli.context import here, is_terminal
from journal.cli.output import safe, say, show_problems
from journal.cli.repl_parser import split_line
from journal.cli.spoken import as_command
from journal.log.fields import MAX_TEXT
from journal.log.problems import Fault, Problem
from journal.wording import did_you_mean

_LEAVING = ("quit", "exit", "bye")


def run_line(line: str, root: click.Context) -> int:
    """Returns the command's exit code."""
    group = root.command
    assert isinstance(group, click.Group)
    line = line.strip().removeprefix("\ufeff").removeprefix("journal ")
    is_narration = line.startswith(">")
    if is_narration:
        line = f"narrate {line[1:]}"
    first, _, rest = line.partition(" ")
    if first in ("help", "?"):
        line = f"{rest} --help"
    if first == "play":
        say("You are playing already.")
        return 2
    if len(line) > MAX_TEXT + 1000:
        show_problems([Problem("error", f"This line is past the limit of {MAX_TEXT:,} characters.", "Split it up.")])
        return 1
    if "\0" in line:
        show_problems([Problem("error", "This line holds a zero byte.", "If it is from a file, save that as UTF-8.")])
        return 1
    # The evening's campaign is named on every line, so that another `-c` lasts for that line alone.
    chosen = ["-c", root.params["campaign"]] if root.params.get("campaign") else []
    here(root).look_again()
    try:
        if not line.startswith(("-", " -")) and line and group.get_command(root, line.split()[0].lower()) is None:
            if meant := as_command(line.split(" "), root):
                line = " ".join(meant)
            elif _is_prose(line, root):
                return _offer_to_narrate(line, root)
        words = split_line(line, group, root, here(root).knows, verbatim=is_narration)
        code = group.main(chosen + words, prog_name="", obj=here(root), standalone_mode=False)
    except click.ClickException as slip:
        helping = isinstance(slip, click.exceptions.NoArgsIsHelpError)
        say(*([] if helping else [("error: ", "error")]), safe(slip.format_message()), err=True)
        return slip.exit_code
    except Fault as fault:
        show_problems([fault.problem()])
        return 1
    except click.Abort:
        say(("Left as it was.", "quiet"))
        return 1
    return code if isinstance(code, int) else 0


def _is_prose(line: str, root: click.Context) -> bool:
    """A slip in a command's name is no prose."""
    assert isinstance(root.command, click.Group)
    first, *others = line.split()
    is_sentence = not first[0].islower() and line[-1] in '.!?…"”'
    return len(others) > 1 and (is_sentence or not did_you_mean(first, root.command.list_commands(root)))


def _offer_to_narrate(line: str, root: click.Context) -> int:
    if not is_terminal():
        raise click.UsageError("That is no command. To narrate it, start the line with >.")
    if not click.confirm("That is no command. Narrate it?", default=True):
        raise click.Abort
    return run_line(f"> {line}", root)


@click.command()
def play() -> None:
    """Take every command at one prompt, with completion and a status bar.

    Leave out `journal`, and the quotes around prose. A line that starts with > is narration, and one that ends
    with \\ goes on below. Tab completes, `help` lists the commands, and `quit` or Ctrl-D leaves.
    Lines from a pipe are played in turn.

    \b
    Example: journal play
             roll kesh runner --vs 2 -m Leaps the gap
             > She's over before the rope's gone slack.
    """
    cli, root = here(), click.get_current_context().find_root()
    root.params["campaign"] = cli.campaign.slug
    here(root).history().present()
    prompt = None
    if is_terminal():
        from journal.cli.prompt import Prompt

        prompt = Prompt(cli, root)
    lines = prompt.lines() if prompt else iter(sys.stdin)
    worst = 0
    for line in lines:
        while line.rstrip("\r\n").endswith("\\"):
            line = line.rstrip("\r\n")[:-1] + "\n" + next(lines, "")
        if line.strip().lower() in _LEAVING:
            break
        if line.strip() and not line.lstrip().startswith("#"):
            worst = max(worst, code := run_line(line, root))
            if prompt:
                prompt.keep(line, code)
            # Back to the evening's campaign, for the status bar.
            here(root)
    if worst and not is_terminal():
        root.exit(worst)
