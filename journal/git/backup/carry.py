"""The last step of `sync`. On a machine with no key, such as a player's, it does nothing at all."""

from collections.abc import Iterator
from contextlib import suppress

from journal.campaign.storage.workspace import Campaign, Workspace
from journal.git.backup.state import State, read_state, secrets_in
from journal.git.remote import BACKUPS, Remote
from journal.git.report import Report, Step
from journal.git.repository import Repository
from journal.log.problems import Refused, refusing_os_errors


def backup_states(workspace: Workspace, only: str) -> Iterator[tuple[Campaign, State | None]]:
    """For each campaign that can have secrets. `only` is a slug."""
    for slug in [only] if only else workspace.slugs():
        with suppress(Refused, OSError):
            campaign = workspace.campaign(slug)
            yield campaign, read_state(campaign.secrets_folder)


def has_newer(campaign: Campaign, state: State | None) -> bool:
    """Whether this machine holds something that its last backup does not."""
    here = secrets_in(campaign.secrets_folder)
    return here != state.last.secrets if state and state.last else bool(here.log or here.pictures)


def has_unopened_backup(campaign: Campaign) -> bool:
    """Whether the remote had a backup at the last fetch, to which this machine has no key. Any clone can see that."""
    if read_state(campaign.secrets_folder):
        return False
    with suppress(Refused):
        repository = Repository(Workspace(campaign.root))
        return bool(repository.ask("for-each-ref", f"refs/remotes/*/{BACKUPS}{campaign.settings.id}"))
    return False


def preview_backups(remote: Remote, only: str, report: Report) -> None:
    for campaign, state in backup_states(remote.repository.workspace, only):
        if state and has_newer(campaign, state):
            report.add(Step("backed_up", f"{remote.name}/{BACKUPS}{campaign.settings.id}"))


def carry_backups(remote: Remote, only: str, report: Report) -> None:
    """A failure is reported and not raised: the play is shared by now, and `publish` can go on."""
    for campaign, state in backup_states(remote.repository.workspace, only):
        if state:
            _carry(remote, campaign, state, report)


def _carry(remote: Remote, campaign: Campaign, state: State, report: Report) -> None:
    from journal.git.backup.branch import BackupBranch
    from journal.git.backup.merge import EditedTwice

    try:
        with refusing_os_errors():
            BackupBranch(remote, campaign, report).exchange(state.key)
    except Refused as refused:
        fault, remedy = refused.problems[0].fault, refused.problems[0].remedy
        if isinstance(refused, EditedTwice):
            fault, remedy = "Two machines edited one secret by hand.", "`journal secrets backup` shows both versions."
        report.add(Step("backup_failed", f"{campaign.settings.title}. {fault}"))
        report.note(*remedy.splitlines())
