"""`secrets backup` and `secrets restore`, and what `secrets` and `sync` say about them."""

import os
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from journal.campaign.storage.locks import locked
from journal.campaign.storage.workspace import Campaign
from journal.cli.context import here, is_terminal
from journal.cli.output import say, say_next, show_problems
from journal.cli.sync_report import show_step
from journal.git.backup.carry import backup_states, has_newer, has_unopened_backup
from journal.git.backup.state import Key, State, read_state, save_state
from journal.git.merge.fields import Keep
from journal.git.remote import Remote
from journal.git.report import Report
from journal.git.repository import Repository
from journal.log.problems import Refused, refusal
from journal.wording import clip

if TYPE_CHECKING:
    from journal.git.backup.branch import BackupBranch

_VARIABLE = "JOURNAL_PASSPHRASE"
_DECLINED = "backup-declined"
_keep_option = click.option(
    "--keep", type=click.Choice(("mine", "theirs")), help="Whose words stand where two machines edited the same."
)


def _given_passphrase() -> str:
    """Empty where it can be asked for."""
    if not (given := os.environ.get(_VARIABLE, "")) and not is_terminal():
        raise refusal("There is no terminal to ask for the passphrase.", f"Run this in one, or set {_VARIABLE}.")
    return given


def _choose_key(campaign: Campaign) -> Key:
    from journal.git.backup import keys

    if passphrase := _given_passphrase():
        keys.require_strong(passphrase, campaign.settings)
    else:
        say(f"Choose a passphrase. {keys.RULE}")
        say(("Keep it somewhere other than this machine: nothing else can open the backup.", "strong"))
    while not passphrase:
        typed = click.prompt("New passphrase", hide_input=True)
        try:
            keys.require_strong(typed, campaign.settings)
        except Refused as weak:
            show_problems(weak.problems)
            continue
        if click.prompt("The same again", hide_input=True) == typed:
            passphrase = typed
        else:
            say(("The two differ.", "mixed"))
    return keys.new_key(passphrase)


def _open_key(repository: Repository, commit: str) -> Key:
    from journal.git.backup import archive, keys

    locked_key = archive.locked_key(repository, commit)
    return keys.unlock(locked_key, _given_passphrase() or click.prompt("The backup’s passphrase", hide_input=True))


def _branch(repository: Repository, campaign: Campaign, keep: Keep) -> "BackupBranch | None":
    from journal.git.backup.branch import BackupBranch

    remote = Remote.of(repository)
    return BackupBranch(remote, campaign, Report(partial(show_step, dry_run=False)), keep) if remote else None


def _back_up(campaign: Campaign, keep: Keep = "", *, new_passphrase: bool = False, replace: bool = False) -> None:
    repository = Repository(here().workspace, attended=is_terminal())
    branch, state = _branch(repository, campaign, keep), read_state(campaign.secrets_folder)
    key, tip = state.key if state else None, branch.fetch() if branch else ""
    if tip and not key and not replace:
        say("There is a backup already, so this machine’s secrets will join it.")
        key = _open_key(repository, tip)
    new_key = _choose_key(campaign) if new_passphrase or not key else None
    key = key or new_key
    assert key
    # A host makes the first branch that it gets the one that clones open, so the campaign's must go first.
    if branch and (tip or branch.remote.counterpart(repository.branch() or "HEAD")[1]):
        branch.exchange(key, new_key=new_key, replace=replace)
        if new_key:
            say_next(["`journal sync` keeps it up to date. On another machine, run `journal secrets restore`."])
        return
    with locked(campaign.folder):
        save_state(campaign.secrets_folder, State(new_key or key, state.last if state else None))
    say("The passphrase is set, but nothing has left this machine yet.")
    say_next(["`journal sync` sends the backup" + ("." if branch else ", once there is a remote.")])


@click.command()
@click.option("--new-passphrase", is_flag=True, help="Change it. Your other machines must then restore once.")
@click.option("--replace", is_flag=True, help="Put this machine’s secrets in place of a backup that cannot be opened.")
@_keep_option
def backup(new_passphrase: bool, replace: bool, keep: Any) -> None:
    """Keep the secrets, encrypted, on a branch of the table's remote.

    It asks once for a passphrase, or reads JOURNAL_PASSPHRASE. From then on `sync` keeps the backup up to date.

    Example: journal secrets backup
    """
    here().opened_secrets = True
    _back_up(here().campaign, keep or "", new_passphrase=new_passphrase, replace=replace)


@click.command()
@click.option("--from", "earlier", metavar="COMMIT", help="An earlier backup, from `git log` of the backup’s branch.")
@_keep_option
def restore(earlier: str | None, keep: Any) -> None:
    """Open the backup here, and merge it with any local secrets.

    If the latest backup is damaged, `git branch -r` names its branch, and --from takes an earlier commit of that.

    Example: journal secrets restore
    """
    here().opened_secrets = True
    repository = Repository(here().workspace, attended=is_terminal())
    if not (branch := _branch(repository, here().campaign, keep or "")):
        raise refusal("There is no remote to restore from.", "Add the table’s: git remote add origin ADDRESS")
    commit = repository.commit_of(earlier) if earlier else branch.fetch()
    if earlier and not commit:
        raise refusal(f"There is no commit “{clip(earlier)}”.", f"`git fetch`, then `git log {branch.shared}`.")
    if not commit:
        remedy = "Run `journal secrets backup` on the machine that has them."
        raise refusal(f"{branch.remote.name} holds no backup of this campaign’s secrets.", remedy)
    archive = branch.take_in(commit, _open_key(repository, commit))
    say((f"Restored the backup of {_when(archive.version.at)}.", "strong"))
    say_next(["`journal secrets` lists them. From now on, `journal sync` carries them both ways."])


def _when(at: datetime) -> str:
    return f"{at.astimezone():%Y-%m-%d %H:%M}"


def backup_status(campaign: Campaign) -> dict[str, object]:
    state = read_state(campaign.secrets_folder)
    at = state.last.at.isoformat() if state and state.last else None
    return {"enabled": bool(state), "at": at, "has_newer": has_newer(campaign, state)}


def backup_line(campaign: Campaign) -> str:
    state = read_state(campaign.secrets_folder)
    if state and state.last:
        since = "`journal sync` sends what is newer" if has_newer(campaign, state) else "nothing here is newer"
        return f"Last backed up {_when(state.last.at)}; {since}."
    if state:
        return "Never backed up yet: `journal sync` sends them, once there is a remote."
    if has_unopened_backup(campaign):
        return "Never backed up from this machine. The GM can open the remote’s backup: `journal secrets restore`."
    return "Never backed up: `journal secrets backup` keeps them, encrypted, on the table’s remote."


def offer_backups(repository: Repository, only: str) -> None:
    """Once for each campaign that has secrets on this machine."""
    for campaign, state in backup_states(repository.workspace, only):
        mark = campaign.settings.id.encode()
        if state or campaign.user_state.get(_DECLINED, mark) or not has_newer(campaign, None):
            continue
        say(f"\nThe secrets of {campaign.settings.title} are not backed up from this machine.")
        if click.confirm("Keep an encrypted backup on the remote, which only your passphrase opens?", default=True):
            _back_up(campaign)
        else:
            campaign.user_state.put(_DECLINED, mark, b"yes")
            say_next(["You will not be asked again. `journal secrets backup` starts it at any time."])
