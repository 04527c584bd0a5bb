"""The GM's secrets."""

import click

from journal.campaign.secrets.prep import Prep
from journal.cli.backup import backup, backup_line, backup_status, restore
from journal.cli.context import here
from journal.cli.output import say, say_json, say_next, show_beat, show_problems
from journal.log.problems import Refused, errors
from journal.wording import listing


@click.group(invoke_without_command=True, commands=[backup, restore])
@click.option("--json", "as_json", is_flag=True, help="Print them as JSON.")
def secrets(as_json: bool) -> None:
    """List what is ready to reveal, in order, and who knows it.

    Example: journal secrets
    """
    if click.get_current_context().invoked_subcommand:
        return
    here().opened_secrets = True
    prep, folder = Prep(here().history()), here().campaign.secrets_folder
    replay = prep.replay
    if as_json:
        say_json({"folder": str(folder), "backup": backup_status(here().campaign)} | _as_data(prep))
    else:
        _show(prep)
        say_next([f"Secrets are kept in {folder}", backup_line(here().campaign)])
    if errors(replay.problems):
        raise Refused(*replay.problems)
    show_problems(replay.problems)


def _as_data(prep: Prep) -> dict[str, list[object]]:
    lists: dict[str, list[object]] = {"secrets": [], "withheld": []}
    for item in prep.items:
        knowers = {"known_to": [*item.known_to, *item.partly_known_to]}
        entries = [{"id": beat.id, "type": beat.type, **beat.fields} | knowers for beat in item.beats]
        lists["withheld" if item.is_withheld else "secrets"] += entries
    shared = (beat for beats in prep.shared.values() for beat in beats)
    return lists | {"shared": [{"id": beat.id, "type": beat.type, **beat.fields} for beat in shared]}


def _show(prep: Prep) -> None:
    width = len(str(len(prep.items)))
    for number, item in enumerate(prep.items, 1):
        first, *others = item.beats
        kind = "Withheld" if item.is_withheld else first.type.title()
        is_said = (first.headline or "Narration").startswith(kind)
        show_beat(first, label=f"{number:>{width}}. " + ("" if is_said else f"{kind}: "))
        for beat in others:
            show_beat(beat, label="  and with it: ")
        for comment in item.comments:
            say((f"  Your comment: {comment}", "quiet"))
        if item.knowers:
            say((f"  Known to {listing(item.knowers)}", "great"))
    if not (prep.items or prep.replay.problems):
        say("Nothing is secret. Add `--secret` to a scene, a narration, a person, a handout, a clock or a roll.")
    if comments := prep.comments_left():
        say(("\nYour comments on what is revealed", "great"))
    for about, words in comments:
        say(f"  {about}: {words}")
    for player, beats in prep.shared.items():
        say((f"\nBetween you and {player}", "great"))
        for beat in beats:
            show_beat(beat, label="" if beat.type == "whisper" else "Told: ")
    say()
