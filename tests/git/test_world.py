import pytest

from tests.world.conftest import PDF


def test_a_pdf_handout_travels_and_an_undone_one_does_not(ana, ben, tmp_path):
    for name in ("kept", "undone"):
        (tmp_path / f"{name}.pdf").write_bytes(PDF + name.encode())
        ana.run("handout", name, tmp_path / f"{name}.pdf")
    ana.play("undo\nsync")
    ben.run("sync")
    assert [path.read_bytes() for path in ben.campaign.folder.glob("images/*")] == [PDF + b"kept"]


def test_names_that_look_alike_get_an_offer_of_same_which_travels(ana, ben):
    ana.play("person Old Brin\nsync")
    assert 'journal same "Old Brin" "Brin"' in ben.play("person Brin").run("sync")
    ben.play("same 'Old Brin' Brin\nsync")
    assert "Old Brin" not in ana.play("sync").status()["people"]


def test_both_may_be_the_first_to_use_the_purse(ana, ben):
    ana.play("count party coins +3\nsync")
    assert ben.play("count party coins +4\nsync").status()["counts"] == {"party": {"coins": 7}}


def test_an_event_that_both_move_counts_once(ana, ben):
    event = ana.play("session\nsession").json("count party coins +3")["id"]
    ana.run("sync")
    ben.play(f"sync\nmove {event} --session 2")
    ana.play(f"move {event} --session 2\nsync")
    assert ben.play("sync").status()["counts"] == {"party": {"coins": 3}}


def told(clone, session):
    return [entry["text"] for entry in clone.json(f"log --session {session}") if "text" in entry]


@pytest.mark.parametrize(("mover_is_first", "way"), [(True, "sync"), (False, "sync"), (True, "rebase")])
def test_what_crosses_a_move_follows_it(ana, ben, mover_is_first, way):
    roll = ana.play("session\nsession").json("roll kesh d6 -m Dusk")["id"]
    prose, gone = (ana.json(line)["id"] for line in ("narrate Rain", "narrate Oops --alone"))
    ana.play(f"amend {roll} --set text=Dawn\nsync")
    ben.play(f"sync\namend {roll} --set text=Noon\nundo {gone}")
    ben.play(f"narrate Hail --of {roll}\namend {prose} --set text=Snow")
    ana.play(f"move {gone} --session 2\nmove {roll} --session 1")
    first, second = (ana, ben) if mover_is_first else (ben, ana)
    first.run("sync")
    assert "follows its event to session 1" in second.take_in(way).output
    for clone in (second, first):
        assert "no problems" in clone.play("sync").run("check")
        assert [told(clone, number) for number in (1, 2, 3)] == [["Noon", "Snow", "Hail"], [], []]
    ben.play("undo\nsync")
    assert told(ben, 1) == ["Noon", "Rain", "Hail"]
    ana.play("sync\nundo")
    assert [told(ana, number) for number in (1, 3)] == [[], ["Noon", "Rain", "Hail"]]


def test_an_amend_follows_an_event_that_was_moved_twice_and_counts_once(ana, ben):
    event = ana.play("session\nsession").json("narrate Dusk")["id"]
    ana.run("sync")
    ben.play(f"sync\namend {event} --set text=Noon")
    ana.play(f"move {event} --session 2")
    ana.play(f"move {ana.json('log --session 2')[-1]['id']} --session 1\nsync")
    assert told(ben.play("sync"), 1) == ["Noon"]
    ana.play(f"sync\namend {ben.json('log --session 1')[-1]['id']} --set text=Night\nsync")
    assert told(ben.play("sync\nsync"), 1) == ["Night"]


def test_the_undoing_of_an_amend_follows_a_move_too(ana, ben):
    event = ben.play("session").json("narrate Dusk")["id"]
    ben.play(f"amend {event} --set text=Noon\nsync\nundo")
    ana.play(f"sync\nmove {event} --session 1\nsync")
    assert told(ben.play("sync"), 1) == ["Dusk"] and "no problems" in ben.run("check")


def test_a_late_narration_stands_behind_its_roll_though_an_earlier_one_was_moved_alone(ana, ben):
    roll = ana.play("session").json("roll kesh d6 -m Dusk")["id"]
    prose = ana.json("narrate Rain")["id"]
    ana.run("sync")
    ben.play("sync\nnarrate Hail")
    ana.play(f"move {prose} --session 1\nmove {roll} --session 1\nsync")
    assert told(ben.play("sync"), 1) == ["Rain", "Dusk", "Hail"]


def test_two_moves_of_one_event_are_pointed_out(ana, ben):
    ana.play("session\nsession\nsync")
    ben.run("sync")
    event = ben.json("narrate Night")["id"]
    ben.play(f"sync\nmove {event} --session 1")
    ana.play(f"sync\nmove {event} --session 2\nsync")
    assert "moved both to session" in ben.call("sync").output
    ben.run("undo", ben.problems()[0].event)
    assert told(ben, 1) + told(ben, 2) + told(ben, 3) == ["Night"] and not ben.problems()


@pytest.mark.parametrize(
    ("answer", "spots"),
    [("--same 'Crater 1'", {"Pit": 3}), ("--rename 'Crater 1' 'Crater 2'", {"Crater 1": 3, "Pit": 20})],
)
def test_two_who_drop_the_same_die_are_asked_and_the_world_goes_on(ana, ben, answer, spots):
    ana.play("map begin --seed 1\nmap drop --dice 1\nsync")
    ben.play("sync\nmap drop --at 20,9\nmap name Pit")
    ana.play("map drop --at 3,3\nsync")
    assert "Nothing was pushed" in ben.call("sync").output
    ben.run(f"sync {answer}")
    assert {place["name"]: place["x"] for place in ana.play("sync").status()["places"]} == spots
    assert "no problems" in ana.play("map finish").run("check")
