"""`seat`."""

from typing import TYPE_CHECKING

import click

from journal.cli.context import here
from journal.cli.output import say, say_json, say_next
from journal.cli.params import prose
from journal.wording import counted

if TYPE_CHECKING:
    from journal.web.seating import Seating


@click.command()
@prose("name", "NAME", required=False)
@click.option("--gm", is_flag=True, help="It may do everything, and sees the secrets.")
@click.option("--confirm", is_flag=True, help="The phone that picked this name is theirs, and may have their secrets.")
@click.option("--revoke", is_flag=True, help="Remove the seat from every device, and change the join code.")
@click.option("--new-code", is_flag=True, help="Change the join code.")
@click.option("--json", "as_json", is_flag=True, help="Print it as JSON.")
def seat(name: str, gm: bool, confirm: bool, revoke: bool, new_code: bool, as_json: bool) -> None:
    """Make, confirm or revoke a seat for `serve --play`, or list the seats.

    Players scan the code that `serve --play` shows. A token is for a script.

    Example: journal seat Ana --json
    """
    from journal.web.seating import Seating

    if not name and (gm or confirm or revoke):
        raise click.UsageError("Whose seat? Give a name.")
    seating = Seating(here().campaign)
    if new_code:
        seating.code(new=True)
    if not name:
        _list(seating, as_json)
    elif revoke:
        _revoke(seating, name, as_json)
    elif confirm:
        _confirm(seating, name, as_json)
    else:
        _give(seating, name, gm, as_json)


def _give(seating: "Seating", name: str, gm: bool, as_json: bool) -> None:
    token = seating.give(name, is_gm=gm)
    made = seating.holder(token)
    assert made
    if as_json:
        say_json({"name": made.name, "gm": gm, "token": token})
    else:
        say(f"{made.name} has {'the GM’s' if gm else 'a'} seat. Its token: ", (token, "strong"))
        say_next(["It is shown only now. Send it as `Authorization: Bearer TOKEN`."])


def _confirm(seating: "Seating", name: str, as_json: bool) -> None:
    confirmed = seating.confirm(name)
    if as_json:
        say_json({"name": confirmed.name, "confirmed": True})
    else:
        say(f"{confirmed.name}’s secrets and whispers now reach that seat.")


def _revoke(seating: "Seating", name: str, as_json: bool) -> None:
    removed = seating.remove(name)
    if as_json:
        say_json({"name": removed.name, "revoked": True})
    else:
        say(f"{removed.name} has no seat now. The join code is now {seating.code()}.")


def _list(seating: "Seating", as_json: bool) -> None:
    code, seats = seating.code(), seating.roster().seats
    if as_json:
        say_json({"code": code, "seats": [one.summary() for one in seats]})
        return
    for one in seats:
        waits = " · secrets wait for --confirm" * bool(one.unconfirmed)
        say((one.name, "strong"), " (GM)" * one.is_gm, f" · {counted(len(one.tokens), 'device')}{waits}")
    say("" if seats else "Nobody has a seat yet. ", "The join code: ", (code, "strong"))
