"""`sync`: put back losses, commit, fetch, merge aside, replay, push. It never leaves a merge half done."""

import re
from contextlib import suppress

from journal.campaign.replay.history import History
from journal.campaign.storage.session_files import logs_in
from journal.campaign.storage.workspace import SETTINGS
from journal.git.backup.carry import carry_backups, preview_backups
from journal.git.campaigns import slugs_in
from journal.git.checkout.files import (
    ARRIVING,
    advance,
    commit_lost_pictures,
    commit_play,
    renumber_undo_stack,
    restore_pictures,
    unsaved,
)
from journal.git.checkout.message import commit_message
from journal.git.merge.doubles import doubles
from journal.git.merge.moves import follow_moves
from journal.git.merge.reveals import undo_repeated_reveals
from journal.git.merge.sessions import Choices
from journal.git.merge.trees import MergedTree, TreeMerger
from journal.git.names.namesakes import find_namesakes, record_namesakes, save_namesakes
from journal.git.names.questions import name_questions, settle_names
from journal.git.pull.finisher import PullFinisher, command_under_way
from journal.git.reflog import mark_checked
from journal.git.remote import Remote
from journal.git.report import Listener, News, Report, Step, news_of
from journal.git.repository import SAFE, Repository, Tree, differences, failure
from journal.git.secret_ids import follow_ids
from journal.git.sync.losses import LossRestorer
from journal.log.problems import Problem, Refused, errors, refusal, refusing_os_errors

_ATTEMPTS = 8
# What a host puts in a new repository.
_WELCOME = re.compile(r"(readme|licen[cs]e|copying)[^/]*|\.[^/]*", re.IGNORECASE)


class UnsoundLogs(Refused):
    """The logs hold errors, which would stop everyone's play."""


def require_sound(merger: TreeMerger, slugs: set[str]) -> None:
    """Two namesakes come first, since the answer may mend the errors."""
    workspace, problems = merger.repository.workspace, list[Problem]()
    for slug in sorted(slugs.intersection(workspace.slugs())):
        try:
            problems += errors(History(workspace.campaign(slug)).present().all_problems())
        except Refused as refused:
            problems += refused.problems
    with suppress(Refused):
        problems = name_questions(merger) or problems
    if problems:
        raise UnsoundLogs(*problems)


@refusing_os_errors()
def sync(
    repository: Repository, choices: Choices, *, only: str = "", dry_run: bool = False, listener: Listener | None = None
) -> list[Step | News]:
    """Returns what was done, or raises Refused. `only` is a campaign's slug. The caller holds no lock."""
    run = _Sync(repository, choices, only, Report(listener))
    if dry_run:
        run.preview()
    else:
        run.share()
    return run.report.steps


class _Sync:
    def __init__(self, repository: Repository, choices: Choices, only: str, report: Report) -> None:
        self.repository, self.only, self.report = repository, only, report
        self.merger = TreeMerger(repository, choices, copied=(repository.folder / ARRIVING).exists())

    def _branch(self) -> str:
        if verb := command_under_way(self.repository):
            remedy = f"{SAFE} Finish it with `git {verb} --continue`, or give it up with `git {verb} --abort`."
            raise refusal(f"Git is in the middle of a {verb}.", remedy)
        if not (branch := self.repository.branch()):
            remedy = f"{SAFE} Go back with `git switch -`, or name your branch as in `git switch main`."
            raise refusal("Git is on no branch (a “detached HEAD”), where a commit is easily lost.", remedy)
        return branch

    def _slugs(self) -> list[str]:
        return [self.only] if self.only else self.repository.workspace.slugs()

    def _refuse_strays(self) -> None:
        for slug in self._slugs():
            logs_in(self.repository.workspace.root / "campaigns" / slug)

    def _commit(self, *, allow_loss: bool = False) -> None:
        repository, report = self.repository, self.report
        self._refuse_strays()
        if allow_loss:
            commit_lost_pictures(repository, report, self.only)
        else:
            restorer = LossRestorer(self.merger, self.only)
            restorer.write()
            report.note(*restorer.notes)
            restore_pictures(repository, report)
        commit_play(repository, report, self.only)
        mark_checked(repository)

    def _commit_mending(self, notes: list[str]) -> None:
        if notes:
            self.report.note(*notes)
            self._commit()

    def _save(self, *, allow_loss: bool = False) -> None:
        PullFinisher(self.merger).run(self.report)
        self._branch()
        self._commit(allow_loss=allow_loss)
        self._commit_mending(follow_moves(self.repository.workspace, self._slugs()))
        tracked = self.repository.stages()[0]
        for slug in self._slugs():
            if self.repository.home(slug) + SETTINGS not in tracked:
                fault = "Git does not keep this campaign here: its folder is a link, or a repository of its own."
                raise refusal(fault, f"{SAFE} Make it a plain folder, or sync another with `-c`.", f"campaigns/{slug}")

    def share(self) -> None:
        """The lock is not held over the network, so that play can go on."""
        repository, report = self.repository, self.report
        with repository.locked():
            # Only what is gone by now was deleted on purpose.
            self._save(allow_loss=self.merger.choices.allow_loss)
            self._commit_mending(settle_names(self.merger))
            # Asked before more arrives.
            require_sound(self.merger, set())
        local, remote = self._branch(), Remote.of(repository)
        if remote is None:
            report.add(Step("no_remote"))
            return
        for _ in range(_ATTEMPTS):
            branch, tip = remote.counterpart(local)
            shared = f"{remote.name}/{branch}"
            with repository.locked():
                if is_behind := bool(tip) and repository.merge_base("HEAD", tip) != tip:
                    self._commit()
                    self._pull(tip, shared)
                    self._save()
                head = repository.commit_of("HEAD")
                if tip:
                    remote.follow(local, branch)
                changed = differences(repository.tree(tip), repository.tree(head))
                require_sound(self.merger, set(map(repository.slug_of, changed)))
            if head != tip:
                remote.require_only_workspace(branch)
                if overtaken := remote.push(head, branch):
                    continue
                remote.follow(local, branch)
                report.add(Step("pushed", shared))
            elif not is_behind:
                report.add(Step("up_to_date", shared))
            # Once the merge is shared, they are no longer this clone's to decide.
            save_namesakes(repository, [])
            carry_backups(remote, self.only, report)
            return
        assert overtaken
        raise failure(overtaken, f"The push was rejected {_ATTEMPTS} times running.", f"{SAFE} Try again in a minute.")

    def preview(self) -> None:
        """Fetches, and changes no file and no branch."""
        repository, report, finisher = self.repository, self.report, PullFinisher(self.merger, dry_run=True)
        finisher.run(report)
        if finisher.finished:
            return
        local, head = self._branch(), repository.commit_of("HEAD")
        self._refuse_strays()
        mine = repository.with_files(repository.tree(head), unsaved(repository, self.only))
        if not self.merger.choices.allow_loss:
            restorer = LossRestorer(self.merger, self.only)
            mine |= {path: blob for path, blob in restorer.changes.items() if blob}
            report.note(*restorer.notes)
        if paths := list(differences(repository.tree(head), mine)):
            report.add(Step("committed", commit_message(repository, repository.tree(head), paths).partition("\n")[0]))
        if (remote := Remote.of(repository)) is None:
            report.add(Step("no_remote"))
            return
        branch, tip = remote.counterpart(local)
        shared, base = f"{remote.name}/{branch}", repository.merge_base(head, tip)
        if tip and base != tip:
            trees = [repository.tree(base), repository.tree(tip), mine]
            notes = self._merged_tree(trees, shared).notes
            for one in find_namesakes(self.merger, trees):
                notes.append(f"Both sides brought in the name “{one.key}”, so it would stop and ask.")
            report.add(Step("pulled", shared))
            report.note(*notes)
        if paths or head != base:
            remote.require_only_workspace(branch)
            report.add(Step("pushed", shared))
        elif head == tip:
            report.add(Step("up_to_date", shared))
        preview_backups(remote, self.only, report)

    def _merged_tree(self, trees: list[Tree], shared: str) -> MergedTree:
        base, theirs, _ = trees
        if not base and not slugs_in(self.repository, theirs) and not all(map(_WELCOME.fullmatch, theirs)):
            remedy = f"{SAFE} Check the address with `git remote -v`. If it is right, run this, then `journal sync`:\n"
            remedy += f"  git merge --allow-unrelated-histories {shared}"
            raise refusal(f"{shared} holds another project, with no campaign and no history in common.", remedy)
        return self.merger.merge_all(*trees)

    def _pull(self, tip: str, shared: str) -> None:
        repository, head = self.repository, self.repository.commit_of("HEAD")
        if repository.merge_base(head, tip) == head:
            merged, target = MergedTree(repository.tree(tip), repository.logs(repository.tree(head))), tip
        else:
            trees = repository.merge_trees(tip, head)
            merged = self._merged_tree(trees, shared)
            repository.require_identity()
            record_namesakes(self.merger, trees)
            target = repository.commit_tree(merged.tree, [head, tip], f"Merge the table’s play from {shared}\n")
        advance(repository, head, target, merged.notes)
        mark_checked(repository)
        renumber_undo_stack(repository, merged)
        self.report.add(Step("pulled", shared))
        self.report.note(*merged.notes, *follow_ids(repository, [head]))
        self.report.add(*news_of(repository, merged))
        if target != tip:
            self.report.note(*undo_repeated_reveals(repository.workspace, self._slugs()))
            self.report.note(*doubles(repository, merged))
