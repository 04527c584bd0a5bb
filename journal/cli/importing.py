"""`import`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec import to_builtins

from journal.campaign.storage.workspace import Workspace
from journal.cli.context import here
from journal.cli.output import say, say_json, say_next
from journal.wording import counted, listing

if TYPE_CHECKING:
    from journal.importing.report import Report

_SHOWN = 5
_REMOVING = (
    "If nothing is played or shared yet, import into a new, empty folder instead, and delete this one.",
    "Otherwise overwrite the `text` or `title` of those entries by hand, and delete the pictures. Keep the entries.",
    "What was ever committed or synced stays in git’s history, so take it that the players can know it.",
)


@click.command("import")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--dates", type=click.Choice(["dmy", "mdy"]), help="Whether 4.8.2023 has the day or the month first.")
@click.option("--dry-run", is_flag=True, help="Show what would become of each file, and write nothing.")
@click.option("--force", is_flag=True, help="Write even if events that were played since then break.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def import_(folder: Path, dates: str | None, dry_run: bool, force: bool, as_json: bool) -> None:
    """Bring in a folder of Markdown notes, such as an Obsidian vault.

    Where there is no campaign, it starts one. Run it again to add what is new or changed.

    Example: journal import ~/Notes/Wyrmcoast --dry-run
    """
    from journal.campaign.writing.transaction import Options
    from journal.cli.writing import minding_secrets
    from journal.importing.run import import_notes

    cli = here()
    campaign = cli.campaign if cli.named or Workspace.around(Path.cwd()) else Path.cwd()

    def run(options: Options) -> "Report":
        with click.progressbar(length=100, label="Importing", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:

            def progress(done: int, total: int) -> None:
                # Judging and saving take the rest.
                bar.update(done * 80 // total - bar.pos)

            report = import_notes(folder, campaign, dates or "", options, progress)
            bar.update(100 - bar.pos)
        return report

    report = minding_secrets(run, dry_run, force)
    cli.opened_secrets = True
    cli.look_again()
    if as_json:
        say_json(to_builtins(report))
    else:
        _show(report, dry_run=dry_run)


def _show(report: "Report", *, dry_run: bool) -> None:
    from journal.importing.privacy import DOUBT

    groups: dict[str, list[str]] = {}
    for file, what in report.files.items():
        if dry_run:
            say(f"{file} → {what}")
        elif what.startswith("secret"):
            groups.setdefault(f"Kept {what}", []).append(file)
    for skipped in report.skipped:
        groups.setdefault(f"Skipped ({skipped['why']})", []).append(skipped["file"])
    if remarks := [f"{file}: {remark}" for file, own in report.remarks.items() for remark in own]:
        # Those that give a command must not be lost among the many that only inform.
        groups["Worth a look"] = sorted(
            (one for one in remarks if DOUBT not in one), key=lambda one: "`journal " not in one
        )
        groups["Public, but perhaps meant to be secret"] = _doubts(report, DOUBT)
    for title, lines in ((title, lines) for title, lines in groups.items() if lines):
        say((f"{title}: {len(lines):,}", "strong"))
        shown = lines if dry_run or DOUBT in lines[0] else lines[:_SHOWN]
        for line in shown:
            say(f"  {line}")
        if lines != shown:
            say((f"  and {len(lines) - _SHOWN:,} more, which --dry-run lists", "quiet"))
    counts = {"session": report.sessions, "subject": report.subjects, "secret": report.secrets}
    news = f"{listing(counted(number, noun) for noun, number in counts.items())}, in {counted(report.events, 'event')}"
    say((f"campaigns/{report.campaign}", "strong"), f": {news if report.events else 'nothing is new or changed'}")
    steps = list(report.slips)
    if report.slips and not dry_run:
        steps.append("`journal undo` takes this run off the site, but the log keeps it.")
    steps += report.hints
    if report.withdrawn:
        steps.append(f"The next build takes {counted(report.withdrawn, 'event')} off the site.")
    if report.dropped_secrets:
        steps.append(f"Gone from the private notes, so taken out of your secrets: {listing(report.dropped_secrets)}.")
    if report.kept_corrections:
        steps.append(f"What was typed with `amend` is kept in your secrets: {listing(report.kept_corrections)}.")
    if others := [place for place in report.old_words if place not in report.private_words]:
        steps.append(f"The log keeps what has left the notes, for anyone with the repository: {', '.join(others)}")
    if report.private_words:
        _show_private_words(report)
        steps += _REMOVING
    if dry_run:
        say(("Dry run: nothing was written.", "quiet"))
    elif report.events:
        steps.append(
            "`journal serve` shows the site. Read it before you publish. `journal session` opens the next evening."
        )
    say_next(steps)


def _doubts(report: "Report", doubt: str) -> list[str]:
    """A template's heading is told once."""
    files: dict[str, list[str]] = {}
    for file, remarks in report.remarks.items():
        for remark in (remark for remark in remarks if doubt in remark):
            files.setdefault(remark, []).append(file)
    return [f"{first}{f' and {len(more)} more' if more else ''}: {remark}" for remark, (first, *more) in files.items()]


def _show_private_words(report: "Report") -> None:
    say(
        ("Not private yet: ", "error"),
        f"the shared log still holds the earlier words of {listing(report.now_private)},",
    )
    say("and whoever has the repository can read them:")
    for place in report.private_words:
        say(f"  {place}")
