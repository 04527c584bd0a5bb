"""A commit's message, which tells what happened in play."""

import re
from contextlib import suppress

from journal.campaign.replay.history import History
from journal.git.merge.trees import MergedTree
from journal.git.report import SessionNews, logs_before, session_news
from journal.git.repository import Repository, Tree
from journal.log.problems import Refused
from journal.story.beats import summary
from journal.wording import clip, counted, listing

_MOST_BEATS = 30
_SUBJECT = 72
# A host acts on "[skip ci]", "fixes #3" and "@name", and a terminal on control characters.
_DEFUSED = (
    (re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]"), r"\1"),
    (re.compile(r"\["), "("),
    (re.compile(r"\]"), ")"),
    (re.compile(r"#(?=\d)"), "no. "),
    (re.compile("@"), "＠"),
    (re.compile("[\\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]+"), " "),
)


def _as_text(words: str) -> str:
    for pattern, replacement in _DEFUSED:
        words = pattern.sub(replacement, words)
    return words.strip()


def commit_message(repository: Repository, head: Tree, paths: list[str]) -> str:
    """Only public events that are still in force are told."""
    told: list[tuple[str, SessionNews]] = []
    for slug in repository.workspace.slugs():
        with suppress(Refused):
            if logs := [path for path in paths if repository.slug_of(path) == slug and repository.is_log(path)]:
                campaign, before = (
                    repository.workspace.campaign(slug),
                    logs_before(repository, MergedTree(mine=head), logs),
                )
                told += [(campaign.settings.title, one) for one in session_news(History(campaign), before)]
    lines = [_subject(told) if told else f"Update {listing(_kinds(repository, paths))}"]
    for title, one in told:
        lines += ["", f"{title}, session {one.number}" + (one.title and f": {one.title}")]
        lines += [f"- {summary(beat)}" for beat in one.beats[:_MOST_BEATS]]
        if len(one.beats) > _MOST_BEATS:
            lines.append(f"- and {len(one.beats) - _MOST_BEATS} more")
        if one.corrections:
            lines.append(f"- {counted(one.corrections, 'correction')}")
    if gone := [repository.name(path) for path in paths if not (repository.top / path).exists()]:
        lines += ["", *(f"Removes {name}" for name in gone[:_MOST_BEATS])]
    return "\n".join([clip(_as_text(lines[0]), _SUBJECT), *map(_as_text, lines[1:])]) + "\n"


def _subject(told: list[tuple[str, SessionNews]]) -> str:
    title, latest = next((one for one in reversed(told) if one[1].beats), told[-1])
    events = [beat for beat in latest.beats if beat.type != "session"]
    heading = f"Session {latest.number}" + (latest.title and f", {clip(latest.title, 30)}")
    if not events:
        return f"{heading}: " + (title if latest.beats else counted(latest.corrections, "correction"))
    more = sum(len(one.beats) for _, one in told) - 1
    tail = f", and {more} more" if more else ""
    return clip(_as_text(f"{heading}: {summary(events[0])}"), _SUBJECT - len(tail)) + tail


def _kinds(repository: Repository, paths: list[str]) -> list[str]:
    def kind(path: str) -> str:
        if (number := repository.session_of(path)) is not None:
            return f"session {number}"
        if repository.slug_of(path):
            return "the pictures" if "/images/" in path else "the campaign’s settings"
        return "the theme" if repository.name(path).startswith("themes/") else "git’s settings"

    return list(dict.fromkeys(map(kind, paths)))
