"""Finding the names that both sides of a merge brought in, each of which replay would take for one thing."""

from contextlib import suppress

import msgspec
from msgspec import Struct

from journal.campaign.replay.history import History
from journal.campaign.replay.session import Replay
from journal.campaign.storage.settings import Settings
from journal.git.campaigns import settings_in, slugs_in, with_folders_followed
from journal.git.merge.sessions import SessionLogs
from journal.git.merge.trees import TreeMerger
from journal.git.repository import Repository, Tree, differences
from journal.log.files import replace_file
from journal.log.problems import Refused
from journal.story.state import PARTY, CampaignState

# In git's folder, from the merge until the push.
_FILE = "journal-namesakes"


class Namesake(Struct):
    slug: str
    key: str  # the name, folded
    type: str  # of the local event that brought it in
    former: str  # what the local one was called until then, if it existed
    their_kind: str
    my_kind: str
    is_same: bool = False  # the user has said so


def read_namesakes(repository: Repository) -> list[Namesake]:
    file = repository.folder / _FILE
    return msgspec.json.decode(file.read_bytes(), type=list[Namesake]) if file.exists() else []


def save_namesakes(repository: Repository, namesakes: list[Namesake]) -> None:
    file = repository.folder / _FILE
    if namesakes:
        replace_file(file, file.read_bytes() if file.exists() else None, msgspec.json.encode(namesakes))
    else:
        file.unlink(missing_ok=True)


def record_namesakes(merger: TreeMerger, trees: list[Tree]) -> None:
    """`trees` are a merge's base, upstream and local side."""
    known = {(one.slug, one.key): one for one in read_namesakes(merger.repository)}
    if found := {(one.slug, one.key): one for one in find_namesakes(merger, trees)}:
        save_namesakes(merger.repository, list((found | known).values()))


def find_namesakes(merger: TreeMerger, trees: list[Tree]) -> list[Namesake]:
    repository, trees, found = merger.repository, with_folders_followed(merger.repository, trees), []
    for slug in sorted(slugs_in(repository, trees[1])):
        base, theirs, mine = (merger.sessions(tree, slug) for tree in trees)
        changes = [differences(base.tree, side.tree) for side in (theirs, mine)]
        if not (all(changes) and (settings := settings_in(repository, trees[1], slug))):
            continue
        start = _start(repository, slug, settings, min(base.number(path) for side in changes for path in side))
        (old, _), (my, my_origins) = (_replayed(side, settings, *start) for side in (base, mine))
        if not (new := [key for key in my_origins if key not in old.names and key not in my.duplicates]):
            continue
        their, _ = _replayed(theirs, settings, *start)
        for key in new:
            one, other = their.find(key), my.find(key)
            # Both may have given the same new name to the same old thing.
            if one and other and one.kind != PARTY and not (one.key == other.key and one.key in old.entities):
                # A die of the World takes the key of the name that it is given later.
                former = [*other.former, other.name][0] if other.key not in new[new.index(key) :] else ""
                found.append(Namesake(slug, key, my_origins[key], former, one.kind, other.kind))
    return found


def _start(repository: Repository, slug: str, settings: Settings, changed: int) -> tuple[int, bytes]:
    """A session up to which all versions agree, and the state before it. The cache may have it."""
    with suppress(Refused):
        history = History(repository.workspace.campaign(slug))
        if earlier := [number for number in history.numbers if number <= changed]:
            return earlier[-1], msgspec.msgpack.encode(history.replay(earlier[-1]).state)
    return 0, msgspec.msgpack.encode(CampaignState(gm=settings.gm))


def _replayed(
    version: SessionLogs, settings: Settings, since: int, start: bytes
) -> tuple[CampaignState, dict[str, str]]:
    """The state, and for each name that has come in, the type of the event that brought it."""
    state, origins = msgspec.msgpack.decode(start, type=CampaignState), dict[str, str]()
    old = set(state.names)
    for path in sorted((path for path in version.tree if version.number(path) >= since), key=version.number):
        replay = Replay(state, version.log(path), settings.game)
        for entry in replay.corrected.entries:
            replay.step(entry)
            if len(state.names) > len(old) + len(origins):
                origins |= {name: entry.type for name in state.names if name not in old and name not in origins}
    return state, origins
