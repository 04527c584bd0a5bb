"""What `sync` and `merge` did, as data, with the events that they brought."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from journal.campaign.queries.passages import is_introduction
from journal.campaign.replay.history import History
from journal.campaign.secrets.namesakes import clashes
from journal.campaign.writing.impact import Impact, Outlook, impact_of
from journal.git.merge.trees import MergedTree
from journal.git.repository import Repository, differences
from journal.log.corrections import CORRECTIONS
from journal.log.entries import Log
from journal.log.problems import Refused
from journal.story.beats import Beat


class SessionNews(Struct):
    """One session's new events, as they stand after corrections."""

    number: int
    title: str
    beats: list[Beat]
    corrections: int
    recaps: list[str]  # the ids of the session's recaps that replace all before them, if a new one is among them


class News(Struct):
    """What a merge brought to one campaign."""

    title: str
    sessions: list[SessionNews]
    impact: Impact | None
    newcomers: list[str]  # the names of the subjects that it brought
    others: list[str]  # and those of the rest


class Step(Struct):
    kind: (
        Literal["committed", "no_remote", "pulled", "pushed", "up_to_date", "merged", "finished", "note"]
        | Literal["backed_up", "backup_current", "backup_failed"]
    )
    words: str = ""  # a commit's subject, the remote branch, the merged file, "merge" or "rebase", or the note


# Told of each step at once, so that it also knows what was done before a refusal.
Listener = Callable[[Step | News], None]


class Report:
    def __init__(self, listener: Listener | None = None) -> None:
        self.steps: list[Step | News] = []
        self._listener = listener

    def add(self, *steps: Step | News) -> None:
        for step in steps:
            self.steps.append(step)
            if self._listener:
                self._listener(step)

    def note(self, *notes: str) -> None:
        self.add(*(Step("note", note) for note in notes))


def session_news(history: History, before: Mapping[int, Log]) -> Iterator[SessionNews]:
    for number in sorted(before.keys() & history.files.keys()):
        new = {
            entry.id: entry for entry in history.readable_log(number).entries if entry.id not in before[number].by_id
        }
        corrections = sum(entry.type in CORRECTIONS for entry in new.values())
        chapter = history.chapter(number) if number in history.numbers else None
        beats = [beat for beat in chapter.beats if beat.id in new] if chapter else []
        told = [beat for beat in chapter.beats if "recap" in beat.fields] if chapter else []
        recaps = [beat.id for beat in told if not beat.fields.keys() & {"by", "replaces"}]
        if beats or corrections:
            title = chapter.title if chapter else ""
            yield SessionNews(number, title, beats, corrections, recaps if new.keys() & recaps else [])


def logs_before(repository: Repository, merged: MergedTree, paths: list[str]) -> dict[int, Log]:
    logs = {}
    for path in paths:
        number = repository.session_of(path) or 0
        data = repository.read(path, merged.mine[path]) if path in merged.mine else b""
        if data or number not in logs:
            logs[number] = Log.or_problem(repository.name(path), data, merged.numbers.get(path, number))
            logs[number].session = number
    return logs


def news_of(repository: Repository, merged: MergedTree) -> list[Step | News]:
    """Compares the logs on disk, which hold the merge, with the local ones that went into it."""
    found: list[Step | News] = []
    for slug in repository.workspace.slugs():
        changed = differences(repository.logs(merged.mine, slug), repository.logs(merged.tree, slug))
        # A campaign that cannot be opened has its problems reported by whoever replays it next.
        with suppress(Refused):
            if before := logs_before(repository, merged, list(changed)):
                history = History(repository.workspace.campaign(slug))
                had = {number: log for number, log in before.items() if log.data}
                earlier = History(history.campaign, pending=had, without=before.keys() - had.keys(), saving=False)
                found.append(_news(history, earlier, before))
                found += [Step("note", note) for note in clashes(history, earlier)]
    return found


def _news(history: History, earlier: History, before: dict[int, Log]) -> News:
    campaign, impact = history.campaign, None
    sessions = list(session_news(history, before))
    if any(log.entries for log in before.values()) or min(before) > history.numbers[0]:
        impact = impact_of(Outlook(earlier, min(before)), Outlook(history, min(before)))
    facts = (fact for session in sessions for beat in session.beats for fact in beat.facts)
    keys, state = {fact.subject for fact in facts if is_introduction(fact)}, history.present().state
    newcomers, others = (
        [one.name for one in state.entities.values() if (one.key in keys) is new] for new in (True, False)
    )
    return News(campaign.settings.title, sessions, impact, newcomers, others)
