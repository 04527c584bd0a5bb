"""What a change to the past does to everything after it."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from journal.campaign.queries.status import status
from journal.campaign.replay.history import History
from journal.campaign.secrets.replay import replays_for
from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.phrases import phrases
from journal.log.problems import Problem
from journal.story.beats import Beat
from journal.wording import listing

_SESSION_PARTS = {"title": "title", "date": "date", "game": "game", "absent": "attendance", "recap": "recap"}


class Outlook:
    """A campaign from one session on, as much as a comparison needs."""

    def __init__(self, history: History, since: int, player: str = "", shown: Collection[int] = ()) -> None:
        """Of the secret log, a `player` sees only what is shared with them. `shown` is `since` by default."""
        state = history.present().state
        self.status, self.names = status(state), {key: entity.name for key, entity in state.entities.items()}
        self.known = set(state.names)  # with the names that `same` has joined to others
        self.sessions = set(history.numbers)
        if since == SECRET:
            replays = list(replays_for(history, player))
            self.problems = [problem for replay in replays for problem in replay.problems]
            chapters = iter([replace(replay.chapter(), number=SECRET) for replay in replays])
        else:
            self.problems, chapters = history.present().all_problems(), history.chapters(since)
        self.beats: dict[str, Beat] = {}  # of the `shown` sessions alone
        self.numbers: dict[str, int] = {}  # the session of each of those
        self.outcomes: dict[tuple[int, str], tuple[str, str]] = {}
        for chapter in chapters:
            if chapter.number in (shown or [since]):
                self.beats |= {beat.id: beat for beat in chapter.beats}
                self.numbers |= {beat.id: chapter.number for beat in chapter.beats}
            for beat in chapter.beats:
                if beat.throw:
                    self.outcomes[chapter.number, beat.id] = (beat.headline, beat.throw.due)


class Shift(Struct):
    """A roll whose dice now mean something else."""

    session: int
    event: str
    headline: str
    before: str
    after: str


class Impact(Struct):
    gone: list[Beat]
    came: list[Beat]  # new, restored or reworded
    changes: list[str]  # "Cross 5 → 3"
    shifts: list[Shift]
    problems: list[Problem]  # those that were not there before


def gone_and_came(before: dict[str, Beat], after: dict[str, Beat]) -> tuple[list[Beat], list[Beat]]:
    gone = [beat for beat in before.values() if beat.id not in after]
    return gone, [beat for beat in after.values() if beat.id not in before or before[beat.id].fields != beat.fields]


def impact_of(before: Outlook, after: Outlook) -> Impact:
    def identity(problem: Problem) -> tuple[str, str, str, str]:
        # An event that could not be applied before is no new error, whatever is wrong with it now.
        return problem.kind, problem.file, problem.event or problem.fault, problem.field * (problem.kind != "error")

    known = set(map(identity, before.problems))
    renamed = {old: new for key, old in before.names.items() if (new := after.names.get(key, old)) != old}
    was = {part: _renamed(values, renamed, is_by_name=True) for part, values in before.status.items()}
    changes = [f"{old} is now called {new}" for old, new in renamed.items()]
    gone, came = gone_and_came(before.beats, after.beats)
    return Impact(
        [_as_undone(beat, before.numbers[beat.id], after) for beat in gone],
        came,
        changes=[*changes, *phrases(was, after.status, before.known & after.known)],
        shifts=[
            Shift(*place, headline, before.outcomes[place][1], due)
            for place, (headline, due) in after.outcomes.items()
            if place in before.outcomes and before.outcomes[place][1] != due
        ],
        problems=[problem for problem in after.problems if identity(problem) not in known],
    )


def _as_undone(beat: Beat, number: int, after: Outlook) -> Beat:
    """A `session` event is headed like the whole evening, which may well stay without it."""
    if beat.type != "session" or number not in after.sessions:
        return beat
    if beat.fields.get("by"):
        return beat  # its headline says whose diary or recap it is
    parts = listing(words for field, words in _SESSION_PARTS.items() if field in beat.fields) or "heading"
    return replace(beat, headline=f"Session {number}’s {parts} (the session stays)")


def _renamed(value: Any, names: dict[str, str], *, is_by_name: bool = False) -> Any:
    """So that a subject with a new name is compared with itself."""
    if isinstance(value, dict):
        return {
            names.get(key, key) if is_by_name else key: _renamed(one, names, is_by_name=key == "relations")
            for key, one in value.items()
        }
    if isinstance(value, list):
        return [_renamed(one, names) for one in value]
    return names.get(value, value) if isinstance(value, str) else value
