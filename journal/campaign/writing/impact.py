"""What a change to the past does to everything after it."""

from collections.abc import Collection, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from journal.campaign.queries.status import status
from journal.campaign.replay.history import History
from journal.campaign.secrets.replay import replays_for
from journal.campaign.storage.session_files import SECRET
from journal.log.problems import Problem
from journal.story.beats import Beat
from journal.story.names import name_key
from journal.wording import clip, listing, said

# What a subject has while one of these parts of the status lists it.
_LISTED_FOR = {"clocks": "clock", "characters": "sheet", "sheets": "sheet", "wanderers": "sheet"}


class Outlook:
    """A campaign from one session on, as much as a comparison needs."""

    def __init__(self, history: History, since: int, player: str = "", shown: Collection[int] = ()) -> None:
        """Of the secret log, a `player` sees only what is shared with them. `shown` is `since` by default."""
        state = history.present().state
        self.status, self.names = status(state), {key: entity.name for key, entity in state.entities.items()}
        self.known = set(state.names)  # with the names that `same` has joined to others
        if since == SECRET:
            replays = list(replays_for(history, player))
            self.problems = [problem for replay in replays for problem in replay.problems]
            chapters = iter([replace(replay.chapter(), number=SECRET) for replay in replays])
        else:
            self.problems, chapters = history.present().all_problems(), history.chapters(since)
        self.beats: dict[str, Beat] = {}  # of the `shown` sessions alone
        self.outcomes: dict[tuple[int, str], tuple[str, str]] = {}
        for chapter in chapters:
            if chapter.number in (shown or [since]):
                self.beats |= {beat.id: beat for beat in chapter.beats}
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
    staying = set(was["subjects"]) & set(after.status["subjects"])
    old_parts, new_parts = _by_name(was), _by_name(after.status)
    for name in sorted(set(was["subjects"]) ^ set(after.status["subjects"])):
        if name_key(name) in before.known and name_key(name) in after.known:
            changes.append(f"{name} {'no longer has' if name in was['subjects'] else 'now has'} a page of its own")
            old_parts, new_parts = _without(old_parts, name), _without(new_parts, name)
    return Impact(
        *gone_and_came(before.beats, after.beats),
        changes=[*changes, *dict.fromkeys(_differences(old_parts, new_parts, [], staying))],
        shifts=[
            Shift(*place, headline, before.outcomes[place][1], due)
            for place, (headline, due) in after.outcomes.items()
            if place in before.outcomes and before.outcomes[place][1] != due
        ],
        problems=[problem for problem in after.problems if identity(problem) not in known],
    )


def _without(parts: dict[str, Any], name: str) -> dict[str, Any]:
    return {part: one | {name: None} if isinstance(one, dict) else one for part, one in parts.items()}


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


def _by_name(values: dict[str, Any]) -> dict[str, Any]:
    places = {place["name"]: place for place in values["places"]}
    vows = {
        f"{vow['who']}’s vow “{clip(vow['text'], 30)}”": {"": "accepted" if vow["accepted"] else "unanswered"}
        for vow in values["vows"]
    }
    counts = {f"{who} {name}": value for who, own in values["counts"].items() for name, value in own.items()}
    split = [f"{listing(group['who'])} at {said(group['at'])}" for group in values["split"]]
    if journey := values.get("journey"):
        # What the partners carry and have accepted is told with the people and the vows.
        left = {f"what {journey[role]} left": own["left"] for role, own in journey["partners"].items()}
        values = values | {"journey": journey | {"partners": None, "obstacle": None} | left}
    return values | {"places": places, "vows": vows, "counts": counts, "split": split}


def _differences(before: Any, after: Any, path: list[str], staying: set[str]) -> Iterator[str]:
    """`staying` names the subjects that are in the campaign both before and after."""
    if before == after:
        return
    label = " ".join(path[1:] or path).replace("_", " ").replace(" xp", " XP").strip()
    label = label[:1].upper() + label[1:]
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _differences(before.get(key), after.get(key), [*path, key], staying)
    elif isinstance(before, dict) or isinstance(after, dict):
        if len(path) == 2 and path[1] in staying:
            yield f"{label} {_change_of_listing(path[0], is_listed=before is None)}"
        else:
            yield f"{label} {'is new' if before is None else 'is no longer in the campaign'}"
    elif isinstance(before, list) and isinstance(after, list) and path[-1] != "path":
        yield from (f"{label} − {item}" for item in before if before.count(item) > after.count(item))
        yield from (f"{label} + {item}" for item in after if after.count(item) > before.count(item))
    else:
        yield f"{label} {said(before)} → {said(after)}"


def _change_of_listing(part: str, *, is_listed: bool) -> str:
    if thing := _LISTED_FOR.get(part):
        return f"{'now has' if is_listed else 'no longer has'} a {thing}"
    return f"is {'now' if is_listed else 'no longer'} among the {part}"
