"""What the GM's seat asks of the host: the seats, `sync` and `publish`. None of it is logged."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from journal.commands.declaration import Declaration, Option
from journal.log.problems import Problem, Refused
from journal.web.visit import Visit
from journal.wording import counted

if TYPE_CHECKING:
    from journal.git.report import News, Step

_STEPS = {
    "committed": "Committed: {}",
    "pulled": "Pulled from {}.",
    "pushed": "Pushed to {}.",
    "merged": "Merged {}.",
    "finished": "The {} is finished.",
    "up_to_date": "Already up to date with {}.",
    "no_remote": "There is no remote, so nothing is pulled or pushed.",
    "backed_up": "Backed up the secrets to {}.",
    "backup_current": "The secrets are up to date with {}.",
    "backup_failed": "The secrets were not backed up: {}",
    "note": "{}",
}


class HostCommand(Declaration):
    access: ClassVar = "gm"

    def run(self, visit: Visit) -> list[str]:
        """What to report, if anything."""
        raise NotImplementedError


class AnswerClaim(HostCommand):
    number: Annotated[str, Option()]
    approve: Annotated[bool, Option()]

    def run(self, visit: Visit) -> list[str]:
        visit.live.seating.answer(self.number, approve=self.approve)
        return []


class ConfirmSeat(HostCommand):
    name: Annotated[str, Option()]

    def run(self, visit: Visit) -> list[str]:
        visit.live.seating.confirm(self.name)
        return []


class RemoveSeat(HostCommand):
    """Their phones are shut out, and the code changes. Their characters stay."""

    name: Annotated[str, Option()]

    def run(self, visit: Visit) -> list[str]:
        visit.live.seating.remove(self.name)
        return []


class ChangeCode(HostCommand):
    def run(self, visit: Visit) -> list[str]:
        visit.live.seating.code(new=True)
        return []


def _told(steps: "list[Step | News]") -> Iterator[str]:
    from journal.git.report import Step

    for step in steps:
        if isinstance(step, Step):
            yield _STEPS[step.kind].format(step.words)
        else:
            yield from (f"Session {one.number}: {counted(len(one.beats), 'new event')}." for one in step.sessions)


def _sync(visit: Visit, **choices: Any) -> list[str]:
    from journal.git.merge.sessions import Choices
    from journal.git.report import Step
    from journal.git.repository import Repository
    from journal.git.sync.steps import sync

    repository = Repository(visit.preview.workspace, attended=False)
    steps: list[Step | News] = []
    try:
        sync(repository, Choices(**choices), only=visit.campaign.slug, listener=steps.append)
    except Refused as refused:
        # What it has found on the way is said only once.
        notes = (Problem("warning", step.words) for step in steps if isinstance(step, Step) and step.kind == "note")
        raise Refused(*refused.problems, *notes) from None
    return list(_told(steps))


class Sync(HostCommand):
    """Commit the play, take in everyone else's, and push. The choices are for when a plain sync has asked."""

    renumber: Annotated[bool, Option("Where two evenings have one number, put ours after theirs.")] = False
    join: Annotated[bool, Option("Make them one evening, though their dates differ.")] = False
    keep: Annotated[Literal["mine", "theirs"] | None, Option(ask="Whose words stand, where both edited them?")] = None

    def run(self, visit: Visit) -> list[str]:
        return _sync(visit, keep=self.keep or "", renumber=self.renumber, join=self.join and not self.renumber)


class SyncAsOne(HostCommand):
    """Both sides brought in this name, for the same thing."""

    name: Annotated[str, Option()]

    def run(self, visit: Visit) -> list[str]:
        return _sync(visit, same=(self.name,))


class SyncAsTwo(HostCommand):
    """Both sides brought in this name, for different things."""

    name: Annotated[str, Option()]
    new: Annotated[str, Option("It changes in all of this table’s events.", ask="The new name")]

    def run(self, visit: Visit) -> list[str]:
        return _sync(visit, rename=((self.name, self.new),))


class Publish(HostCommand):
    """Put the players' site of every campaign here on the web, with no secret in it."""

    def run(self, visit: Visit) -> list[str]:
        from journal.git.repository import Repository
        from journal.site.publish import publish

        done = publish(Repository(visit.preview.workspace, attended=False))
        where = done.remote or "a branch on this machine, since there is no remote"
        lines = [*_told(done.synced), f"Published {counted(len(done.built.written), 'file')} to {where}."]
        return lines + done.built.warnings + ([f"The site is at {done.address}"] if done.address else [])


HOSTING: dict[str, type[HostCommand]] = {
    "sync": Sync,
    "sync same": SyncAsOne,
    "sync rename": SyncAsTwo,
    "publish": Publish,
    "seat answer": AnswerClaim,
    "seat confirm": ConfirmSeat,
    "seat remove": RemoveSeat,
    "seat code": ChangeCode,
}
