"""Two players and a GM do anything, in any order. No event vanishes or doubles, no secret leaks, and no cache lies.

It plays the same few games each time. JOURNAL_GAMES=200 plays that many new and longer ones, and shrinks a failure.
"""

import os
import shutil
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import pytest
from hypothesis import Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.git import clones
from tests.git.passphrases import give_passphrase
from tests.machine.rules import CALLOUT, COMMANDS, PREPARED, Rules

GAMES = int(os.environ.get("JOURNAL_GAMES", "0"))
QUICK = settings(max_examples=4, stateful_step_count=20, phases=[Phase.generate])
LONG = settings(max_examples=GAMES or 1, stateful_step_count=50, derandomize=False, report_multiple_bugs=False)


@pytest.fixture
def new_game(tmp_path, monkeypatch, capsys):
    def start():
        # Only the last game's commands are shown, and that is the one that failed.
        capsys.readouterr()
        folder = Path(mkdtemp(dir=tmp_path))
        shutil.copytree(tmp_path / "hub.git", folder / "hub.git")
        # Ids and dice come from here, and a game must repeat.
        monkeypatch.setattr(os, "urandom", Random(1).randbytes)
        return Rules(folder)

    give_passphrase(monkeypatch)
    clones.found(tmp_path)
    return start


def test_nothing_is_lost_doubled_leaked_or_stale(new_game):
    run_state_machine_as_test(new_game, settings=LONG if GAMES else QUICK)


def test_every_command_is_accepted(new_game):
    """One that is always refused would test nothing."""
    game = new_game()
    for line in COMMANDS:
        before = game.acknowledged.total()
        game.command(
            "ana", line, {"place": "Saltmere", "beast": "Gnaw", "add": "Guild"}.get(line.split()[0], "Vey"), ""
        )
        assert game.acknowledged.total() > before, line
    game.holds()


def test_an_import_may_amend_what_was_edited_in_the_log(new_game):
    game = new_game()
    game.import_note("ben", False)
    game.edit_text("ben", 0)
    game.import_note("ben", False)
    game.holds()


def test_what_was_imported_while_a_log_was_lost_stays(new_game):
    game = new_game()
    game.lose_log(who="dana", back=0, left=None)
    game.import_note("dana", False)
    game.sync(who="dana", is_same=False)
    game.import_note("dana", True)
    game.holds()
    assert [entry["type"] for entry in game.gm.listed()].count("person") == 2


def test_an_edit_is_not_doubled_when_lost_entries_are_put_back_around_it(new_game):
    game = new_game()
    game.sync(who="ben", is_same=False)
    game.conflict_copy(who="dana")
    game.lose_log(who="ben", back=0, left="")
    game.sync(who="dana", is_same=False)
    game.pull(who="ben", way="--rebase", is_same=True)
    game.edit_text(who="ben", back=0)
    game.sync(who="ben", is_same=True)
    game.holds()


def test_nobody_can_tell_that_there_are_secrets_which_they_do_not_know(new_game):
    game = new_game()
    game.command("dana", "clock Alarm --of 6", "", "")
    for line in PREPARED:
        game.prepare(line)
    assert len(game.secrets) == len(PREPARED)
    for back in range(len(PREPARED)):
        game.tell(back, "Ana" if back % 3 else "Ben", is_reworded=back == 8)
    game.whisper("Ben", is_answered=True)
    game.reveal(4, False, True, None)
    game.second_machine()
    game.watched |= {"", "Ana", "Ben"}
    game.holds()


def test_a_game_with_every_kind_of_step(new_game):
    """A few random games leave some rules out."""
    game = new_game()
    steps = [
        ("build", "dana"),
        ("secret", "person", 0, True),
        ("secret", "note", 0, True),
        ("secret", "place", 0, False),
        ("second_machine",),
        ("near_miss", "—secret", True),
        ("reveal", 2, True, True, "Vey"),
        ("reveal", 2, True, False, None),
        ("reveal", 0, False, False, None),
        ("type_alike", "dana"),
        ("command", "ana", "person {name}", "Vey", " %%{}%%"),
        ("type_alike", "ana"),
        ("picture", "ana", True),
        ("stray_file", "ana", "{}-prep.yaml"),
        ("pull", "dana", "--no-rebase", False),
        ("amend", "dana", 0, " <!-- {} -->"),
        ("undo", "dana", 1),
        ("import_note", "dana", True),
        ("same", "dana", 0, 1),
        ("type_entry", "dana", "type: narration", "", True, False, CALLOUT),
        ("new_session", "dana", 8),
        ("move", "dana", 1, 0),
        ("build", "dana"),
        ("publish", "dana"),
        ("type_entry", "ben", "type: rest", "", False, False, ""),
        ("sync", "ben", False),
        ("type_entry", "ben", "type: narration", "", True, True, ""),
        ("edit_text", "ana", 0),
        ("new_session", "ana", 1),
        ("conflict_copy", "ana"),
        ("sync", "ana", False),
        ("lose_log", "ana", 0, None),
        ("everyone_syncs", "ben", False),
    ]
    for name, *values in steps:
        getattr(game, name)(*values)
        game.holds()
    assert all(game.acknowledged <= player.stored() for player in game.players.values())
