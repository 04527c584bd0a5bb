"""The cache only saves time."""

import os
import random
import shutil

import pytest

from journal.campaign.replay.history import History
from journal.campaign.storage import session_files
from tests.conftest import not_on_windows

LOOKS = (
    "status --json",
    "status --as-of 2 --json",
    "log --session 1",
    "why kesh",
    "roll kesh --dice 4,4,1,1 --dry-run",
)


@pytest.fixture
def played(moons, monkeypatch):
    # Every log counts as long settled, so that its size and times are trusted.
    monkeypatch.setattr(session_files, "_SETTLED_NS", -(10**12))
    for _ in range(4):
        moons.play("xp kesh --from Ben\nitem kesh --gain rope\nsession")
    return moons


def results(table):
    *looks, roll = (table.call(line).output for line in LOOKS)
    return [*looks, roll.split("\n")[1:]]


def _flip(path):
    data = bytearray(path.read_bytes())
    data[random.Random(path.name).randrange(len(data))] ^= 1
    path.write_bytes(data)


DAMAGE = {
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "torn": lambda path: path.write_bytes(path.read_bytes()[:-3]),
    "one bit": _flip,
    "a folder": lambda path: (path.unlink(), path.mkdir()),
    "another file": lambda path: path.write_bytes(min(p for p in path.parent.iterdir() if p.is_file()).read_bytes()),
}


@pytest.mark.parametrize("harm", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_cache_changes_no_result(played, tmp_path, harm):
    expected, cache = results(played), tmp_path / "cache"
    files = [path for path in cache.rglob("*") if path.is_file()]
    assert len(files) > 5
    good = shutil.copytree(cache, tmp_path / "good")
    for victims in [*([path] for path in files), files]:
        shutil.rmtree(cache)
        shutil.copytree(good, cache)
        for path in victims:
            harm(path)
        assert results(played) == expected, victims


def test_a_new_session_does_not_replay_the_one_before_it(played, monkeypatch):
    played.play("item kesh --gain lamp\nroll kesh runner --vs 1")
    played.type_log("- {type: narration, text: Dawn.}", 6)
    read, readable_log = set(), History.readable_log
    monkeypatch.setattr(History, "readable_log", lambda self, number: read.add(number) or readable_log(self, number))
    warm = History(played.campaign)
    state = warm.present().state
    assert read == {6}
    cold = History(played.campaign, cached=False)
    assert list(warm.chapters()) == list(cold.chapters()) and state.entities == cold.present().state.entities


def test_an_unwritable_cache_changes_no_result(played, tmp_path):
    expected = results(played)
    shutil.rmtree(tmp_path / "cache")
    (tmp_path / "cache").write_text("in the way")
    assert results(played) == expected
    played.play("item kesh --gain lamp\nundo")
    assert results(played)[0] == expected[0]


@pytest.mark.parametrize("number", [1, 3, 5])
@not_on_windows
def test_an_edit_that_keeps_a_logs_size_and_time_is_seen(played, tmp_path, number):
    played.run("item kesh --gain rope")
    before, path = results(played), played.log_path(number)
    was = path.stat()
    while path.stat().st_ctime_ns == was.st_ctime_ns:
        os.utime(path, ns=(was.st_atime_ns, was.st_mtime_ns))  # until the system's coarse clock has moved on
    with path.open("r+b") as file:
        data = file.read().replace(b"gain: rope", b"gain: harp")
        file.seek(0)
        file.write(data)
    os.utime(path, ns=(was.st_atime_ns, was.st_mtime_ns))
    assert (path.stat().st_size, path.stat().st_mtime_ns) == (was.st_size, was.st_mtime_ns)
    cached = results(played)
    shutil.rmtree(tmp_path / "cache")
    assert before != cached == results(played)
