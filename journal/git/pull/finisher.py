"""Finishing a plain `git pull`: a stopped merge or rebase, a stash that clashed, or a number used twice.

Git's index holds only the files that conflict, and git can also merge a log cleanly but wrongly. So wherever there are
commits to go by, every log is merged afresh from them.
"""

import os
from collections import Counter
from contextlib import suppress
from itertools import takewhile

from journal.campaign.storage.workspace import SETTINGS
from journal.git.checkout.files import commit, renumber_undo_stack, unsaved, write_files
from journal.git.merge.doubles import doubles
from journal.git.merge.entries import every_entry
from journal.git.merge.logs import conflict_sides
from journal.git.merge.trees import MergedTree, TreeMerger
from journal.git.names.namesakes import record_namesakes
from journal.git.pull.late_entries import LateEntries, find_late, with_late
from journal.git.reflog import REPAIR_SUBJECT, BranchMove, unchecked_moves
from journal.git.report import Report, Step, news_of
from journal.git.repository import SAFE, Blob, Repository, Tree, differences, failure, without
from journal.git.secret_ids import follow_ids
from journal.log.problems import Problem, Refused, refusal

_BY_GIT = {"CHERRY_PICK_HEAD": "cherry-pick", "REVERT_HEAD": "revert"}


def _state(repository: Repository, *names: str) -> str:
    """The first of these that git has in its folder."""
    files = [repository.folder / name for name in names]
    return next((os.fsdecode(file.read_bytes()).strip() for file in files if file.is_file()), "")


def _rebasing(repository: Repository, name: str) -> str:
    return _state(repository, f"rebase-merge/{name}", f"rebase-apply/{name}")


def command_under_way(repository: Repository) -> str:
    """A git command that is under way, and that is the user's own to finish."""
    if (repository.folder / "rebase-apply/applying").exists():
        return "am"
    return next((verb for name, verb in _BY_GIT.items() if repository.commit_of(name)), "")


def _conflicted(stages: list[Tree]) -> list[str]:
    return list(stages[1] | stages[2] | stages[3])


class PullFinisher:
    """The caller holds the campaigns' locks."""

    def __init__(self, merger: TreeMerger, *, dry_run: bool = False) -> None:
        self.merger = merger
        self.repository = merger.repository
        self.dry_run = dry_run
        self.finished = ""  # "merge" or "rebase"
        self.files: set[str] = set()  # the paths that were merged
        self._notes: list[str] = []
        self._results: list[MergedTree] = []
        self._untracked: Tree = {}
        self._moves: list[BranchMove] = []

    def run(self, report: Report) -> None:
        repository = self.repository
        onto, incoming = _rebasing(repository, "onto"), _state(repository, "MERGE_HEAD")
        # Read first, since finishing a pull moves the branch.
        self._moves = unchecked_moves(repository, _rebasing(repository, "head-name"))
        if onto or incoming:
            self._untracked = self._new_sessions(_rebasing(repository, "orig-head") or "HEAD")
        if onto:
            self._rebase(onto, _rebasing(repository, "orig-head"))
        elif incoming:
            self._merge(incoming.split())
        for step in (self._stash, self._review_clean_pulls, self._repair_files):
            if not (self.dry_run and self._results):
                step()
        report.add(*(Step("merged", repository.name(path)) for path in sorted(self.files)))
        report.note(*dict.fromkeys(note for merged in self._results for note in merged.notes), *self._notes)
        if not self.dry_run:
            report.note(*follow_ids(repository, (move.before for move in unchecked_moves(repository))))
            for merged in self._results:
                renumber_undo_stack(repository, merged)
            if self._results:
                report.add(*news_of(repository, self._results[0]))
                report.note(*doubles(repository, self._results[0]))
        if self.finished:
            report.add(Step("finished", self.finished))

    def _new_sessions(self, mine: str) -> Tree:
        """A session that was opened and never committed needs a number too. A stray file beside a log does not."""
        repository = self.repository
        new = [path for path, state in unsaved(repository).items() if state == "??"]
        counts = Counter(map(self._place, [*new, *repository.logs(repository.tree(mine))]))
        return repository.store_files(
            path for path in new if repository.is_log(path) and counts[self._place(path)] == 1
        )

    def _place(self, path: str) -> tuple[str, int | None]:
        return self.repository.slug_of(path), self.repository.session_of(path)

    def _record_namesakes(self, trees: list[Tree]) -> None:
        if not self.dry_run:
            record_namesakes(self.merger, trees)

    def _trees(self, theirs: str, mine: str) -> list[Tree]:
        base, their, my = self.repository.merge_trees(theirs, mine)
        return [base, their, my | self._untracked]

    def _merge_logs(self, trees: list[Tree]) -> Tree:
        merged = self.merger.merge_logs(*trees)
        self._results.append(merged)
        self.files.update(differences(merged.mine, merged.tree))
        return merged.tree

    def _merge(self, incoming: list[str]) -> None:
        if len(incoming) > 1:
            raise refusal("Git is merging several branches at once.", "Run `git merge --abort`, and merge one by one.")
        self.finished = "merge"
        trees = self._trees(incoming[0], "HEAD")
        merged = self._merge_logs(trees)
        self._record_namesakes(trees)
        self._settle(merged, [*trees, merged], upstream=3)
        if not self.dry_run:
            self._finish("commit", "--no-edit", "--cleanup=strip")
        self._untracked = {}

    def _rebase(self, onto: str, original: str) -> None:
        """At each stop, the logs are the merge of upstream with the commit being replayed."""
        repository = self.repository
        self.finished = "rebase"
        trees = self._trees(onto, original)
        final = self._merge_logs(trees)
        self._record_namesakes(trees)
        late: LateEntries | None = None
        while _rebasing(repository, "onto"):
            step, picked = final, repository.commit_of("REBASE_HEAD")
            with suppress(Refused):
                step = self.merger.merge_logs(*self._trees(onto, picked or original)).tree
            late = self._settle(step, [*trees, final, step, repository.tree(picked)], upstream=2, late=late)
            if self.dry_run:
                return
            has_changes = repository.attempt("diff", "--cached", "--quiet").returncode
            is_patching = (repository.folder / "rebase-apply").exists()
            self._finish("rebase", "--skip" if is_patching and not has_changes else "--continue", past=picked)
        self._untracked = {}
        self._stash()
        self._commit_repair(with_late(self.merger, final, late or {}))

    def _finish(self, *words: str, past: str = "") -> None:
        """A rebase that stops again at a later commit has not failed."""
        self.repository.require_identity()
        done = self.repository.attempt(*words)
        if done.returncode and self.repository.commit_of("REBASE_HEAD") in ("", past):
            remedy = f"{SAFE} Mend what is reported below, and run `journal merge` again."
            raise failure(done, f"The logs are merged, but git could not finish the {self.finished}.", remedy)

    def _commit_repair(self, final: Tree) -> None:
        """Git has merged or replayed some commits as text, with no stop. Uncommitted play goes on top."""
        repository = self.repository
        head = repository.logs(repository.tree("HEAD"))
        if wrong := differences(head, final):
            working = head | repository.store_files(filter(repository.is_log, unsaved(repository)))
            wanted = self.merger.merge_logs(head, final, working).tree
            write_files(repository, differences(working, wanted))
            paths = [*wrong, *differences(working, wanted)]
            if paths := [path for path in paths if wanted.get(path) != head.get(path)]:
                repository.stage({path: wanted.get(path) for path in paths})
                commit(repository, paths, f"{REPAIR_SUBJECT}\n")

    def _review_clean_pulls(self) -> None:
        """Pulls in which git saw no conflict. It may still have hidden an entry, or let two namesakes meet."""
        repository = self.repository
        moves = takewhile(lambda move: not move.is_repair, self._moves)
        if not (pulls := [move for move in moves if move.pulled]):
            return
        head = final = repository.logs(repository.tree("HEAD"))
        for pull in reversed(pulls):
            trees, result = self._trees(pull.pulled, pull.before), repository.logs(repository.tree(pull.after))
            self._record_namesakes(trees)
            # If this is refused, what git made of it stands, and is judged by replay.
            with suppress(Refused):
                if hidden := self._hidden_by_git(trees, result):
                    final = self.merger.merge_logs(result, result | hidden, final).tree
        if final != head:
            self._results.append(MergedTree(final, head))
            self.files.update(differences(head, final))
            if not self.dry_run:
                self._commit_repair(final)

    def _hidden_by_git(self, trees: list[Tree], result: Tree) -> Tree:
        """The logs that git merged as text into other entries than they should hold, as they should be."""
        logs = self.repository.logs
        both = logs(trees[1]).keys() & logs(trees[2]).keys() & result.keys()
        apart = {path for tree in trees for path in logs(tree)} - both
        merged = self.merger.merge_logs(*(without(tree, apart) for tree in trees))
        if merged.tree.keys() != both:
            return {}
        wrong = [path for path in both if merged.tree[path] != result[path]]
        by_git, right = self.merger.sessions(result), self.merger.sessions(merged.tree)
        hidden = [path for path in wrong if every_entry(by_git.log(path)) != every_entry(right.log(path))]
        if hidden:
            self._notes += merged.notes
        return {path: merged.tree[path] for path in hidden}

    def _stash(self) -> None:
        """A conflict that is in the index alone."""
        stages = self.repository.stages()
        if _conflicted(stages):
            trees = [stages[0] | stage for stage in stages[1:]]
            merged = self._merge_logs(trees)
            self._record_namesakes(trees)
            self._settle(merged, [*trees, merged], upstream=2)

    def _repair_files(self) -> None:
        """What git has let through: a session that each side gave its own file, and committed conflict markers."""
        repository, on_disk = self.repository, self.repository.logs_on_disk()
        rivals = self._rivals(on_disk)
        marked = [path for path in on_disk if conflict_sides((repository.top / path).read_bytes())]
        if slugs := set(map(repository.slug_of, [*rivals, *marked])):
            was = repository.store_files(path for path in on_disk if repository.slug_of(path) in slugs)
            now = was | {path: repository.store(path, self.merger.sessions(was).log(path).data) for path in marked}
            shared = repository.tree("@{upstream}")
            base = {path: now[path] for path in now if path in shared and path not in (*rivals, *rivals.values())}
            settings = {path: blob for path, blob in repository.tree("HEAD").items() if path.endswith(SETTINGS)}
            theirs = base | {path: now[path] for path in rivals}
            merged = self._merge_logs([base, theirs | settings, without(now, rivals)])
            changes = differences(was, merged)
            self.files.update(changes)
            if not self.dry_run:
                write_files(repository, changes)

    def _rivals(self, on_disk: list[str]) -> dict[str, str]:
        """Each file that a pull brought for a session, and the one that was here. Other files may be anything."""
        rivals: dict[str, str] = {}
        for pull in (move for move in self._moves if move.pulled):
            theirs, mine = (self.repository.tree(side).keys() & on_disk for side in (pull.pulled, pull.before))
            local = {self._place(path): path for path in mine - theirs}
            rivals |= {path: local[self._place(path)] for path in theirs - mine if self._place(path) in local}
        return rivals

    def _settle(self, logs: Tree, known: list[Tree], upstream: int, late: LateEntries | None = None) -> LateEntries:
        """Put these logs in place, and settle the other conflicts. `upstream` is its stage in the index.

        Play may have gone on while git stood still. It is looked for unless `late` is given, kept, and returned.
        """
        repository, stages = self.repository, self.repository.stages()
        conflicted = _conflicted(stages)
        changes, problems = dict[str, Blob | None](), list[Problem]()
        for path in conflicted:
            try:
                if not repository.is_log(path):
                    changes[path] = self._other_file(path, stages[1], stages[upstream], stages[5 - upstream])
            except Refused as refused:
                problems += refused.problems
        paths = [*differences(repository.logs(stages[0]), logs), *conflicted, *self._untracked]
        if _rebasing(repository, "onto"):
            # Git goes on only if no tracked file has unstaged changes.
            paths += [path for path, state in unsaved(repository).items() if state[1] == "M"]
        paths = [path for path in dict.fromkeys(paths) if repository.is_log(path)]
        self.files.update(changes)
        if not self.dry_run:
            late = find_late(self.merger, known, paths, self._notes) if late is None else late
            wanted = with_late(self.merger, logs, late)
            write_files(repository, changes | {path: wanted.get(path) for path in [*paths, *differences(logs, wanted)]})
        if problems:
            raise Refused(*problems)
        return late or {}

    def _other_file(self, path: str, base: Tree, theirs: Tree, mine: Tree) -> Blob | None:
        file = self.repository.top / path
        if any(not tree[path].is_file for tree in (theirs, mine) if path in tree):
            raise refusal("Both sides changed this link.", "Put it right, `git add` it, and run this again.", path)
        if path in theirs and path in mine and file.is_file():
            data = file.read_bytes()
            was_marked = not any(b"\0" in self.repository.read(path, tree[path]) for tree in (theirs, mine))
            if was_marked and b"\n>>>>>>> " not in data and b"\n<<<<<<< " not in b"\n" + data:
                return self.repository.store(path, data, mine[path].mode)
        return self.merger.merge_file(path, base, theirs, mine)
