"""Taking the campaign to other tools."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from journal.cli.context import here
from journal.cli.output import say, say_next
from journal.log.problems import Fault
from journal.wording import clip, counted

if TYPE_CHECKING:
    from journal.campaign.queries.view import View

_PAPERS = click.Choice(["a4", "letter", "a5"], case_sensitive=False)


@click.group()
def export() -> None:
    """Write the campaign as a book, as an Obsidian vault, or as JSON.

    None holds a secret, or anything that was undone.

    Example: journal export markdown
    """


@export.command()
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="[default: export/SLUG]")
def markdown(out: Path | None) -> None:
    """Write a folder of linked notes, which opens as an Obsidian vault.

    Run it again to bring the notes up to date. Notes that you have added or edited are left as they are.

    Example: journal export markdown --out ~/vaults/glass-road
    """
    from journal.export.vault import export_vault

    done = export_vault(here().workspace, here().campaign, out)
    changes = f"{counted(len(done.written), 'file')} written, {len(done.removed):,} removed"
    say(("The vault is exported", "strong"), f": {changes}.")
    for path in done.edited:
        say((f"{path} has been edited, so it is left as it is. Delete it to get a fresh one.", "mixed"), err=True)
    say_next([f"Open {done.out} as a vault in Obsidian, and start at Home."])


@export.command()
@click.option("--who", metavar="NAME", help="Only this character’s saga.")
@click.option("--out", type=click.Path(path_type=Path), metavar="FILE", help="[default: export/SLUG.epub]")
def epub(who: str | None, out: Path | None) -> None:
    """Make the saga into a book, for any e-reader.

    Example: journal export epub --who Kesh
    """
    from journal.export.epub import save_epub, to_epub

    view, hero, usual = _book(who, "epub")
    save_epub(here().workspace, out or usual, to_epub(view, hero))
    say(("The book is made", "strong"), f": {out or usual}")


@export.command()
@click.option("--who", metavar="NAME", help="Only this character’s saga.")
@click.option("--paper", type=_PAPERS, default="a4", help="[default: a4]")
@click.option("--out", type=click.Path(path_type=Path), metavar="FILE", help="[default: export/SLUG.pdf]")
def pdf(who: str | None, paper: str, out: Path | None) -> None:
    """Make the saga into a book to print.

    Example: journal export pdf --paper a5
    """
    from journal.export.pdf import save_pdf, to_pdf

    view, hero, usual = _book(who, "pdf")
    save_pdf(here().workspace, out or usual, to_pdf(view, hero, paper))
    say(("The book is made", "strong"), f": {out or usual}")


def _book(who: str | None, suffix: str) -> tuple["View", str, Path]:
    """The players' view, the key of the one whose saga it is, and the book's usual path."""
    from journal.campaign.queries.view import View
    from journal.commands.names import full_name
    from journal.site.addresses import stem

    view, hero = View(here().campaign), ""
    if who:
        hero = view.state.entity(full_name(view.state, who), "who").key
        if hero not in view.state.heroes:
            raise Fault(f"{clip(view.state.name(hero))} is not played, and has no saga.", "Name a player’s character.")
    return view, hero, here().workspace.root / "export" / f"{view.campaign.slug}{hero and '-' + stem(hero)}.{suffix}"


@export.command("json")
@click.option("--out", type=click.Path(allow_dash=True, path_type=Path), metavar="FILE", help="[default: print it]")
def json_(out: Path | None) -> None:
    """Print the status, and every session's events with what they changed.

    Example: journal export json --out glass-road.json
    """
    from journal.export.data import save_json, to_json

    data = to_json(here().campaign)
    if out is None or out == Path("-"):
        click.echo(data, nl=False)
    else:
        save_json(here().workspace, out, data)
        say(("The campaign is exported", "strong"), f" to {out}")
