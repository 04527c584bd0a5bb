"""Merging three versions of a repository aside, so that a refusal leaves every file as it was."""

from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from msgspec import Struct

from journal.campaign.storage.session_files import is_one_evening
from journal.git.campaigns import settings_in, with_folders_followed
from journal.git.merge.fields import CHOOSE, FieldLines, merge_fields
from journal.git.merge.logs import LogMerger
from journal.git.merge.sessions import Choices, SessionLogs, SessionMatcher
from journal.git.repository import Blob, Repository, Tree, without
from journal.log.document import Document
from journal.log.problems import Fault, Problem, Refused, refusal

GIT_FILES = (".gitignore", ".gitattributes")
BY_HAND = "To combine them by hand: run `git pull --no-rebase` if you have not yet, edit it, then `journal merge`."


class MergedTree(Struct):
    tree: Tree = {}
    mine: Tree = {}  # each local log as it was, under the path that it has now
    numbers: dict[str, int] = {}  # and the session that it was
    notes: list[str] = []
    theirs: Tree = {}  # upstream's logs, where both sides had played on


class TreeMerger:
    def __init__(self, repository: Repository, choices: Choices, *, copied: bool = False) -> None:
        self.repository = repository
        self.choices = choices
        self.log_merger = LogMerger(choices.keep, copied)

    def sessions(self, tree: Tree, slug: str = "") -> SessionLogs:
        return SessionLogs(self.repository, self.repository.logs(tree, slug), self.log_merger)

    def merge_all(self, base: Tree, theirs: Tree, mine: Tree) -> MergedTree:
        trees = with_folders_followed(self.repository, [base, theirs, mine])
        merged, problems = MergedTree(), list[Problem]()
        for path in trees[0] | trees[1] | trees[2]:
            try:
                if not self.repository.is_log(path) and (blob := self.merge_file(path, *trees)):
                    merged.tree[path] = blob
            except Refused as refused:
                problems += refused.problems
        folders = {str(folder) for path in merged.tree for folder in PurePosixPath(path).parents}
        for path in sorted(folders & merged.tree.keys()):
            problems.append(Problem("error", "One side has a file here, and the other a folder.", BY_HAND, path))
        try:
            self._add_logs(merged, trees)
        except Refused as refused:
            problems += refused.problems
        if problems:
            raise Refused(*problems)
        return merged

    def merge_logs(self, base: Tree, theirs: Tree, mine: Tree) -> MergedTree:
        return self._add_logs(MergedTree(), with_folders_followed(self.repository, [base, theirs, mine]))

    def _add_logs(self, merged: MergedTree, trees: list[Tree]) -> MergedTree:
        repository, (_, theirs, mine) = self.repository, trees
        merged.theirs = repository.logs(theirs)
        for slug in sorted({repository.slug_of(path) for path in repository.logs(theirs | mine)}):
            logs = [repository.logs(tree, slug) for tree in trees]
            strays = self._strays(*logs)
            merged.tree |= {path: blob for path in strays if (blob := self.merge_file(path, *logs))}
            logs = [without(tree, strays) for tree in logs]
            settings = settings_in(repository, theirs, slug) or settings_in(repository, mine, slug)
            sessions = SessionMatcher(
                repository, logs, settings.game if settings else "", self.log_merger, self.choices
            )
            merged.tree |= sessions.tree
            merged.notes += sessions.notes
            for old, new in sessions.new_paths.items():
                merged.mine[new], merged.numbers[new] = mine[old], repository.session_of(old) or 0
        return merged

    def _strays(self, base: Tree, theirs: Tree, mine: Tree) -> set[str]:
        """Files that only share a log's number. They pass through untouched, and replay then asks what they are."""
        strays, number = set[str](), self.repository.session_of
        logs: list[dict[int | None, str]] = [{}, {}]
        for side, first in zip((theirs, mine), logs, strict=True):
            for path in sorted(
                side, key=lambda path: (path not in base, path not in theirs or path not in mine, len(path))
            ):
                if first.setdefault(number(path), path) != path:
                    strays.add(path)
        for session in logs[0].keys() & logs[1].keys():
            paths = [side[session] for side in logs]
            if not base.keys() & paths and not is_one_evening(*(PurePosixPath(path).name for path in paths)):
                strays.add(paths[1])
        return strays

    def merge_file(self, path: str, *trees: Tree) -> Blob | None:
        """Any file but a log, from the base, upstream and the local side."""
        base, theirs, mine = (tree.get(path) for tree in trees)
        if theirs == mine or mine == base:
            return theirs
        if theirs == base:
            return mine
        if theirs and mine and theirs.is_file and mine.is_file:
            texts = [self.repository.read(path, blob) if blob else b"" for blob in (base, theirs, mine)]
            if (data := self._text(path, texts)) is not None:
                return self.repository.store(path, data, (mine if base and base.mode == theirs.mode else theirs).mode)
        if self.choices.keep:
            return mine if self.choices.keep == "mine" else theirs
        fault = (
            "Both sides changed this file." if theirs and mine else "One side changed this file, and one deleted it."
        )
        raise refusal(fault, f"{CHOOSE}\n{BY_HAND}", self.repository.name(path))

    def _text(self, path: str, texts: list[bytes]) -> bytes | None:
        name, keep = self.repository.name(path), self.choices.keep
        if self.repository.is_settings(path):
            try:
                versions = [FieldLines(Document(name, text)) for text in texts]
            except Refused:
                pass
            else:
                return self._settings(name, *versions)
        favour = ["--union"] if name in GIT_FILES else {"": [], "theirs": ["--ours"], "mine": ["--theirs"]}[keep]
        with TemporaryDirectory() as folder:
            base, theirs, mine = files = [Path(folder, side) for side in ("base", "theirs", "mine")]
            for file, text in zip(files, texts, strict=True):
                file.write_bytes(text)
            done = self.repository.attempt("merge-file", "--stdout", *favour, str(theirs), str(base), str(mine))
        return None if done.returncode else done.stdout

    def _settings(self, name: str, base: FieldLines, theirs: FieldLines, mine: FieldLines) -> bytes:
        if not base.values and not self.choices.keep and theirs.values.get("id") != mine.values.get("id"):
            remedy = "To keep both, give your campaign’s folder another name and run `journal sync`.\n"
            remedy += "To make them one, run this again with `--keep theirs`."
            raise refusal("Two campaigns were started separately under this name.", remedy, name)
        try:
            return merge_fields(base, theirs, mine, self.choices.keep)[0].encode()
        except Fault as fault:
            raise refusal(fault.fault, fault.remedy, name) from None
