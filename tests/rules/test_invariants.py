"""Random legal games, played through the commands."""

import os
import shutil
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from journal.campaign.replay.history import History
from tests.conftest import KESH, Table

WHO = ("kesh", "oro")
STATS = ("savagery", "sorcery", "science")
MOVES = {
    "moons": [
        *(f"{verb} {who} {stat}" for verb in ("act", "focus") for who in WHO for stat in STATS),
        *(f"hurt {who} {kind}" for who in WHO for kind in ("graze", "wound")),
        *("heal kesh", "rest", "xp kesh --from Ben", "xp oro --from Kesh", "advance kesh --magic Rain --ruling Gift"),
        *("relate kesh Teshk friend", "relate oro Yan enemy", "item kesh --lose rope --to oro", "rename sil Silt"),
        *("vow offer kesh Home --to oro", "vow accept oro", "vow break kesh", "place Ford --at 3,4", "travel ford"),
        *(f"roll {who} {stat} --vs 1 --dice {dice}" for who in WHO for stat in STATS for dice in ("4", "16", "445")),
    ],
    "juniper": [
        *(f"roll {who} --dice {die}" for who in ("sky", "sea") for die in range(1, 7)),
        *(f"roll together --dice {dice}" for dice in ("11", "16", "34", "66")),
        *(f"vow {verb} {who}" for verb in ("accept", "reject", "break") for who in ("sky", "sea")),
        *("vow offer sky Stay", "vow offer sea Go", "obstacle Dogs --more", "obstacle Wall", "retreat"),
        *("pack sky --took knife", "journey --sky Ana --sea Ben --world Cy"),
    ],
}
SHARED = ["session", "scene Next", "narrate Words", "narrate Found --gain shell"]


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    monkeypatch.setattr(os, "urandom", Random(1).randbytes)


def start(folder, game):
    shutil.rmtree(folder, ignore_errors=True)
    table = Table(folder)
    (folder / ".git").mkdir()
    table.run(f"init Game --game {game} --gm Dana")
    if game == "juniper":
        return table.play("journey --sky Ana --sea Ben --world Cy")
    table.run("wanderer", "--from", KESH)
    return table.play("wanderer Oro --player Ben --random --seed 1")


def as_typed_by_hand(path):
    """No ids, no times, and no `of` where a narration simply follows."""
    entries = yaml.load(path.read_bytes(), yaml.BaseLoader)
    path.write_text(yaml.safe_dump([{k: v for k, v in e.items() if k not in ("id", "at", "of")} for e in entries]))


@pytest.mark.parametrize("game", MOVES)
@settings(max_examples=15)
@given(data=st.data())
def test_replay_is_deterministic_however_the_play_was_entered(tmp_path, game, data):
    table = start(tmp_path / "game", game)
    for move in data.draw(st.lists(st.sampled_from(MOVES[game] + SHARED), min_size=15, max_size=40)):
        assert table.call(move).exit_code in (0, 1)
        assert game != "juniper" or 1 <= table.status()["journey"]["horizon"] <= 6
    warm, cold = History(table.campaign), History(table.campaign, cached=False)
    assert [warm.chapter_bytes(n) for n in warm.numbers] == [cold.chapter_bytes(n) for n in cold.numbers]
    assert table.problems() == []
    by_command = table.status()
    for path in table.log_path().parent.iterdir():
        as_typed_by_hand(path)
    assert table.status() == by_command


def test_a_first_journey_replays_to_the_same_bytes(tmp_path):
    table = start(tmp_path / "game", "moons").play("place Ford --at 3,4\ntravel ford")
    table.status()
    table.run("rest")
    assert History(table.campaign).chapter_bytes(1) == History(table.campaign, cached=False).chapter_bytes(1)


@pytest.mark.parametrize("game", MOVES)
@settings(max_examples=10)
@given(data=st.data())
def test_an_event_and_its_undo_leave_the_state_unchanged(tmp_path, game, data):
    table = start(tmp_path / "game", game)
    states = [table.status()]
    for move in data.draw(st.lists(st.sampled_from(MOVES[game] + SHARED), min_size=10, max_size=25)):
        if table.call(move).exit_code == 0:
            states.append(table.status())
    for state in reversed(states[:-1]):
        table.run("undo")
        assert table.status() == state
