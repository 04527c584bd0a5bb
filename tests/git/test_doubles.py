"""What both sides did to one thing, each unaware of the other."""

import re

import pytest

from journal.campaign.replay.history import History
from tests.git.machines import settle


def test_a_secret_that_both_machines_revealed_is_told_once(laptop, desk):
    laptop.run("clock Alarm --of 6")
    tick = laptop.json("clock Alarm +2 --secret")["id"]
    settle(laptop, desk)
    for machine in (laptop, desk):
        machine.run("reveal Vorn")
        machine.run(f"reveal {tick}")
    desk.run("note Vorn Limps")
    settle(laptop, desk)
    for machine in (laptop, desk):
        log = machine.run("log")
        assert log.count("Poisoned the king") == 1 and "Limps" in log
        assert machine.json("status")["clocks"]["Alarm"]["filled"] == 2
        assert "Poisoned" not in machine.run("secrets")


def test_a_repeated_reveal_stays_where_a_narration_tells_it(laptop, desk):
    roll = laptop.json("roll d20 --secret")["id"]
    settle(laptop, desk)
    for machine in (laptop, desk):
        machine.run(f"reveal {roll}")
    desk.run("narrate 'The arrow lands.'")
    settle(laptop, desk)
    assert "The arrow lands." in laptop.run("log")


def remedies(said):
    return re.findall("`journal (undo \\w+)`", said)


def test_a_repeat_that_sync_undoes_needs_no_remedy(laptop, desk):
    laptop.play("reveal Vorn\nsync")
    said = desk.play("reveal Vorn").run("sync")
    assert "is undone" in said and not remedies(said)


@pytest.mark.parametrize(
    ("first", "name"), [("narrate Dusk", "Vorn"), ("narrate Dusk", "Kesh"), ("session Two", "Kesh")]
)
def test_a_secret_revealed_in_other_words_is_kept_and_pointed_out(laptop, desk, first, name):
    """Vorn is new to the table, so that sync also stops to ask whether he is one or two."""
    laptop.run("note Kesh Cursed --secret")
    settle(laptop, desk)
    laptop.play(f"{first}\nreveal {name} -m Stranger\nsync")
    said = desk.play(f"reveal {name} -m Cook").call("sync").output
    assert "Both sides revealed the same secret" in said
    assert "Stranger" in desk.run("log") and "Cook" in desk.run("log")
    (undo,) = remedies(said)
    desk.run(undo)
    settle(desk, laptop)
    assert "Stranger" in laptop.run("log") and "Cook" not in laptop.run("log")


def test_revealing_later_what_was_held_back_is_no_double(laptop, desk):
    (secret,) = laptop.json("reveal Vorn -m Stranger")["reveals"]
    settle(laptop, desk)
    laptop.play(f"reveal {secret}\nsync")
    assert "Both sides" not in desk.play("narrate Dusk").run("sync")


def test_two_rolls_for_one_rite_are_kept_and_pointed_out(ana, ben, way):
    ana.play("session --game juniper\njourney --sky Ana --sea Ben --world Cy\nroll together --dice 6,6\nsync")
    ben.run("sync")
    ana.play("roll together --dice 5,5\nsync")
    ben.run("roll together --dice 6,5")
    said = ben.take_in(way).output
    assert "Both sides rolled for the same rite" in said and ben.status()["journey"]["rites_done"] == 3
    (undo,) = remedies(said)
    ben.play(f"{undo}\nsync")
    assert "Both sides" not in ana.play("narrate Dusk").run("sync")
    assert ana.status()["journey"]["rites_done"] == 2


def test_rolls_that_take_no_turn_are_no_doubles(ana, ben):
    ana.play("roll kesh runner\nsync")
    assert "Both sides" not in ben.play("roll kesh runner").run("sync")


@pytest.mark.parametrize("session", [1, 2])
def test_a_note_that_both_sides_imported_in_other_words_is_told_once(ana, ben, way, tmp_path, session):
    def bring(clone, text):
        (tmp_path / "notes" / f"Session {session}.md").write_text(text)
        return clone.json(f"import {tmp_path / 'notes'}")["events"]

    def story(clone):
        return [beat.text for beat in History(clone.campaign).chapter(session).beats if beat.type == "narration"]

    (tmp_path / "notes").mkdir()
    bring(ana, "Night.")
    ana.run("sync")
    bring(ben, "Night, and rain.")
    ben.run("narrate Played.")
    ben.run("amend", ben.entries(session)[-2].id, "--ruling", "So it was.")
    merged = ben.take_in(way)
    assert merged.exit_code == 0 and "Import the newest notes again" in merged.output
    ben.run("sync")
    ana.run("sync")
    assert story(ana) == story(ben) == ["Night, and rain.", "Played."]
    assert (bring(ana, "Night, and rain."), bring(ana, "Night.")) == (0, 1)
    assert story(ana) == ["Night.", "Played."]


def test_an_undo_that_takes_a_narration_from_elsewhere_along_is_pointed_out(ana, ben, way):
    roll = ana.json("roll kesh savagery")["id"]
    ana.run("sync")
    ben.play(f"sync\nnarrate 'She wins.' --of {roll}\nsync")
    said = ana.play(f"undo {roll}").take_in(way).output
    (remedy,) = re.findall(r"somebody else narrated it.*`journal (undo \w+)`", " ".join(said.split()))
    assert "She wins." in ana.play(remedy).run("log")
