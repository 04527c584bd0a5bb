"""`sync` and `merge`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from journal.campaign.storage.workspace import Workspace
from journal.cli.backup import offer_backups
from journal.cli.context import here, is_terminal
from journal.cli.output import say, say_next, show_problems
from journal.cli.sync_report import show_step
from journal.git.campaigns import slugs_in
from journal.git.merge.copies import join_copies
from journal.git.merge.moves import follow_moves
from journal.git.merge.sessions import Choices
from journal.git.merge.trees import TreeMerger
from journal.git.names.questions import settle_names
from journal.git.pull.finisher import PullFinisher, command_under_way
from journal.git.reflog import last_shared
from journal.git.report import Report, Step
from journal.git.repository import Repository
from journal.git.sync import steps
from journal.log.problems import Refused

_CHOICES = (
    click.option("--renumber", is_flag=True, help="Where two evenings have one number, put yours after theirs."),
    click.option("--join", is_flag=True, help="Make them one evening, though their dates differ, or fold in a copy."),
    click.option("--keep", type=click.Choice(("mine", "theirs")), help="Whose words stand where both edited the same."),
    click.option("--same", multiple=True, metavar="NAME", help="Both sides brought in this name, for one thing."),
    click.option("--rename", multiple=True, nargs=2, metavar="NAME NEW", help="They are two, so call yours NEW."),
)
dry_run_option = click.option("--dry-run", is_flag=True, help="Show what would happen, and change nothing.")


def _choosing(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(keep: Any, dry_run: bool, **answers: Any) -> None:
        if answers["renumber"] and answers["join"]:
            raise click.UsageError("Give --renumber or --join, not both.")
        with explaining_errors():
            command(Choices(keep or "", **answers), dry_run)
        if dry_run:
            say(("Dry run: nothing was changed.", "quiet"))

    for add in reversed((*_CHOICES, dry_run_option)):
        run = add(run)
    return run


def repository_here() -> Repository:
    return Repository(here().workspace, attended=is_terminal())


def _repository_to_sync() -> Repository:
    """Even if the only campaign has vanished, since `sync` can put it back."""
    start = Path.cwd()
    if not Workspace.around(start):
        root = next((folder for folder in (start, *start.parents) if (folder / "campaigns").is_dir()), start)
        with suppress(Refused):
            repository = Repository(Workspace(root), attended=is_terminal())
            commits = repository.commit_of("HEAD"), last_shared(repository)
            if any(slugs_in(repository, repository.tree(commit)) for commit in commits):
                return repository
    return repository_here()


@contextmanager
def explaining_errors() -> Iterator[None]:
    try:
        yield
    except steps.UnsoundLogs as unsound:
        show_problems(unsound.problems)
        say("\nEverything is saved on this machine. Nothing was pushed: errors would stop everyone’s play.", err=True)
        is_unknown = any(problem.fault.startswith("Nobody and nothing") for problem in unsound.problems)
        imported = "If your last import took that name out, `journal undo` takes the import back."
        say_next([*[imported] * is_unknown, "Mend them, and then run `journal sync`."], err=True)
        click.get_current_context().exit(1)


@click.command()
@click.option("--allow-loss", is_flag=True, help="Entries or logs were deleted on purpose: do not put them back.")
@_choosing
def sync(choices: Choices, dry_run: bool) -> None:
    """Commit your play, take in everyone else's, and push.

    It commits every campaign's own files (with -c, one campaign's) and nothing else. With no remote it only commits.
    Whatever has vanished from the logs since the last time is put back. After `secrets backup`, it carries that too.

    Example: journal sync
    """
    repository, only = _repository_to_sync(), here().campaign.slug if here().named else ""
    done = steps.sync(repository, choices, only=only, dry_run=dry_run, listener=partial(show_step, dry_run=dry_run))
    kinds = {step.kind for step in done if isinstance(step, Step)}
    if is_terminal() and not dry_run and "no_remote" not in kinds:
        offer_backups(repository, only)
    if "backup_failed" in kinds:
        click.get_current_context().exit(1)


@click.command()
@_choosing
def merge(choices: Choices, dry_run: bool) -> None:
    """After a `git pull` that conflicts: merge the logs entry by entry, and finish it.

    It works after a merge or a rebase, and prints the outcomes that changed. `sync` needs no such help.

    Example: git pull; journal merge
    """
    try:
        repository = repository_here()
    except Refused:
        if choices.join and _join_copies(choices.keep, dry_run):
            return
        raise
    merger = TreeMerger(repository, choices)
    with repository.locked():
        finisher = PullFinisher(merger, dry_run=dry_run)
        finisher.run(Report(partial(show_step, dry_run=dry_run)))
        workspace = repository.workspace
        answers = [] if dry_run else settle_names(merger) + follow_moves(workspace, workspace.slugs())
        for note in answers:
            say(note)
    is_idle = not (finisher.files or finisher.finished or answers)
    # While it finishes a pull, `--join` answers another question.
    if is_idle and choices.join:
        is_idle = not _join_copies(choices.keep, dry_run)
    if is_idle:
        say("There is nothing to merge.")
    if dry_run:
        return
    steps.require_sound(merger, set(workspace.slugs()))
    if not is_idle:
        verb = command_under_way(repository)
        say_next([f"`git {verb} --continue` goes on." if verb else "`journal sync` shares the result."])


def _join_copies(keep: Any, dry_run: bool) -> bool:
    notes = [note for campaign in here().campaigns() for note in join_copies(campaign, keep, dry_run=dry_run)]
    for note in notes:
        say(note)
    return bool(notes)
