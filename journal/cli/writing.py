"""A command that writes, at the terminal: get its text, ask its questions, execute it, and report."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click
from msgspec.structs import replace

from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.transaction import Options
from journal.cli.context import here, is_terminal
from journal.cli.output import safe, say
from journal.cli.report import report
from journal.commands.command import Command, Prose
from journal.commands.journal import Journal
from journal.commands.near_miss import check_bare_secret, check_missed_flag
from journal.log.fields import MAX_TEXT
from journal.log.problems import Fault, Refused, refusal

T = TypeVar("T")


def write(command: Command, *, force: bool, dry_run: bool, as_json: bool, edit: bool = False) -> None:
    if printout := command.printout():
        click.echo(printout.encode(), nl=False)
        return
    cli = here()
    cli.opened_secrets |= command.secret or command.opens_secrets
    try:
        check_missed_flag(command)
        check_bare_secret(command, cli.knows)
    except Fault:
        cli.opened_secrets = True
        raise
    journal = Journal(cli.campaign)
    if summary := command.summary(journal.context):
        say(summary)
        return
    if isinstance(command, Prose) and command.text == "-" and sys.stdin:
        command.text = _standard_input()
    with _edited(command, journal, edit) as draft, _interviewed(command, journal) as command:
        try:
            receipt = minding_secrets(lambda options: journal.execute([command], options=options), dry_run, force)
        except Refused as refused:
            cli.opened_secrets |= any(problem.code == "near-secret" for problem in refused.problems)
            raise
        if draft and not dry_run:
            draft.unlink()
    (result,) = receipt.results
    cli.look_again()
    cli.opened_secrets |= result.session == SECRET
    cli.written.update(entry["id"] for entry in result.entries if result.session != SECRET)
    report(result, receipt.standing, as_json=as_json, dry_run=dry_run)


def minding_secrets(execute: Callable[[Options], T], dry_run: bool, force: bool) -> T:
    """Asks before public words name a secret. The lock is not held while someone thinks."""
    options = Options(dry_run=dry_run, force=force, asks=is_terminal())
    try:
        return execute(options)
    except Refused as refused:
        if refused.problems[0].code != "names-secret":
            raise
        here().opened_secrets = True
        say((refused.problems[0].fault, "mixed"), err=True)
    click.confirm("Say it to the table all the same?", abort=True, err=True)
    return execute(replace(options, asks=False))


def _standard_input() -> str:
    try:
        return sys.stdin.buffer.read(MAX_TEXT * 4 + 4).decode("utf-8-sig").replace("\r\n", "\n").strip("\n")
    except UnicodeDecodeError:
        raise refusal("The input is not UTF-8, or is far too long.", "Save it as UTF-8.") from None


@contextmanager
def _edited(command: Command, journal: Journal, edit: bool) -> Iterator[Path | None]:
    """The editor's file stays until the event is logged: minutes of writing must not vanish with a refusal."""
    if not edit:
        yield None
        return
    from tempfile import NamedTemporaryFile

    start = safe(command.draft(journal.context()))
    with NamedTemporaryFile("w", encoding="utf-8", prefix="journal-", suffix=command.edits, delete=False) as file:
        file.write(start)
    draft = Path(file.name)
    try:
        click.edit(filename=file.name)
        try:
            written = draft.read_text(encoding="utf-8-sig").strip()
        except UnicodeDecodeError:
            raise refusal("The editor did not save UTF-8.", "Save it again with that encoding.") from None
        if written in ("", start.strip()):
            draft.unlink()
            raise refusal("The editor came back with nothing new, so nothing was written.", "Save before you close it.")
        command.take_draft(written, file.name, journal.context())
        yield draft
    finally:
        if draft.exists():
            say(f"What you wrote is not logged, and is kept in {draft}", err=True)


@contextmanager
def _interviewed(command: Command, journal: Journal) -> Iterator[Command]:
    """Off a terminal, nothing is ever asked."""
    if not is_terminal():
        yield command
        return
    from journal.cli.interview import ask_all, kept_answers

    with kept_answers(command, journal.campaign) as answers:
        yield ask_all(command, journal.context(), answers)
