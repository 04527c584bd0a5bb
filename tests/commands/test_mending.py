"""Undo, amend, rulings, and writes into the past."""

import re
import shutil
import sys
from pathlib import Path


def ids(table, words=""):
    return [event["id"] for event in table.json(f"log {words}")]


def test_a_bare_undo_takes_back_the_last_write_wherever_it_went(moons):
    moons.play("session\nxp kesh --from Ben\nhurt kesh wound --session 1")
    assert "Kesh is wounded" in moons.run("undo")
    assert "point of experience" in moons.run("undo")
    moons.run("undo")
    assert moons.status()["session"] == 1
    assert moons.json("session Again")["title"] == "Again" and moons.status()["session"] == 2


def test_with_no_record_undo_takes_the_latest_entry(moons, tmp_path):
    moons.play("xp kesh --from Ben\nhurt kesh wound")
    shutil.rmtree(tmp_path / "cache")
    assert "wounded" in moons.run("undo") and "experience" in moons.run("undo")


def test_there_is_nothing_to_undo_in_a_new_campaign(table):
    table.run("init New")
    assert "nothing to undo" in table.refused("undo")


def test_undoing_a_roll_takes_its_narration_and_undoing_that_restores_both(moons):
    roll = moons.json("roll kesh runner")["id"]
    moons.play("narrate One\nnarrate Two\nnarrate Apart --alone")
    whole = ids(moons)
    retract = moons.json(f"undo {roll}")["id"]
    assert ids(moons) == whole[:-4] + whole[-1:]
    assert "undone already" in moons.refused(f"undo {roll}")
    assert "(undone) roll" in moons.run("log --all")
    moons.run(f"undo {retract}")
    assert ids(moons) == whole


def test_a_correction_goes_to_the_log_that_holds_its_target(moons):
    xp = moons.json("xp kesh --from Ben")["id"]
    moons.run("session")
    first, second = moons.log_path(1).read_bytes(), moons.log_path(2).read_bytes()
    assert "Kesh’s XP 1 → 0" in moons.run(f"undo {xp}")
    assert moons.log_path(2).read_bytes() == second
    assert moons.log_path(1).read_bytes().startswith(first) and b"retract" in moons.log_path(1).read_bytes()


def test_mending_a_die_shows_what_changes_and_one_ruling_settles_it(juniper):
    first = juniper.json("roll together --dice 1,1")["id"]
    juniper.play("roll together --dice 2,6\nsession\nroll together --dice 3,6\nroll together --dice 1,2")
    line = f"amend {first} --set dice=6,6"
    before = juniper.files()
    preview = juniper.run(f"{line} --dry-run")
    assert "Cross 5 → 3" in preview and "3 later outcomes differ" in preview and "FALTER → FARE" in preview
    assert juniper.files() == before

    assert juniper.json(line)["set"] == {"dice": [6, 6], "outcome": "FARE"}
    assert "3 objections" in juniper.refused("check")
    juniper.play("narrate 'Play goes on'\nundo\nundo")
    assert "settles 3 objections" in juniper.run(f"{line} --ruling 'We keep what we saw'")
    assert juniper.problems() == [] and juniper.status()["journey"]["cross"] == 3
    juniper.run("undo")
    assert juniper.status()["journey"]["cross"] == 5 and "We keep" not in juniper.run("log")


def test_rule_settles_standing_objections(moons):
    moons.type_log("- {type: xp, who: Kesh, from: Dana}\n- {type: focus, who: Kesh, stat: science}")
    assert moons.status()["wanderers"]["Kesh"]["xp"] == 1
    moons.run("rule", "Just this once", moons.problems()[0].event)
    assert len(moons.problems()) == 1
    moons.run("rule 'And this'")
    assert "Ruling: And this" in moons.run("log") and moons.problems() == []
    assert "No objection" in moons.refused("rule More")


def test_a_write_that_would_break_later_events_needs_force(moons):
    person = moons.json("person Yan")["id"]
    moons.run("note yan Tall")
    assert "Nobody and nothing is called “Yan”" in moons.refused(f"undo {person}")
    moons.run(f"undo {person} --force")
    assert "error" in moons.refused("status") and "error" in moons.refused("rest")
    assert "Kesh" in moons.run("log")
    moons.play("undo\ncheck")


def test_an_amend_repairs_a_malformed_entry(moons):
    moons.type_log("- type: rol\n  who: Kesh\n  stat: science\n  obstacel: 1\n  dice: 4 4\n  text: Camp #3")
    target = moons.problems()[0].event
    moons.run(f"amend {target} --set type=roll")
    moons.run(f"amend {target} --set obstacel= --set obstacle=1 --set 'text=[[Sil]] at camp #3'")
    assert moons.json("log -n 1")[0].items() >= {"obstacle": 1, "text": "[[Sil]] at camp #3"}.items()


def test_an_amend_changes_no_id_no_correction_and_nothing_unknown(moons):
    target = moons.json("scene One")["id"]
    amend = moons.json(f"amend {target} --set title=Two")["id"]
    assert "cannot change an id" in moons.refused(f"amend {target} --set id=x")
    assert "cannot be amended" in moons.refused(f"amend {amend} --set of=x")
    assert "Did you mean title?" in moons.refused(f"amend {target} --set titel=x")
    assert "`title` is missing" in moons.refused(f"amend {target} --set title=")
    assert "No event has the id" in moons.refused("amend nope --set title=x")


def test_an_amend_changes_one_part_of_a_field(moons):
    moons.run("amend", ids(moons, "--type wanderer")[0], "--set", "tags.science=[Optics, Physics, Lore]")
    tags = moons.status()["wanderers"]["Kesh"]["tags"]
    assert (tags["science"], len(tags["savagery"])) == (["Optics", "Physics", "Lore"], 4)


def test_next_mornings_prose_goes_between_last_nights_rolls(moons):
    one = moons.json("roll kesh runner")["id"]
    told = moons.json("narrate 'At the table'")["id"]
    two = moons.json("roll kesh stalker")["id"]
    moons.run("session")
    later = [moons.json(f"narrate Morning --of {one}")["id"] for _ in range(2)]
    behind = [moons.json(f"narrate Then --after {two}") for _ in range(2)]
    assert ids(moons, "--session 1")[3:] == [one, told, *later, two, *(event["id"] for event in behind)]
    assert [event["of"] for event in behind] == [two, two]


def test_a_forgotten_wound_objects_to_the_rolls_after_it(moons):
    one = moons.json("roll kesh runner")["id"]
    moons.run("roll kesh runner")
    assert "the pool is 2 + focus + Runner − wound = 3 dice" in moons.run(f"hurt kesh wound --after {one}")
    assert len(moons.json(f"roll kesh runner --after {one} --dry-run")["dice"]) == 3


def test_pointing_nowhere_is_an_error(moons):
    moons.type_log("""
        - {type: narration, text: A, of: nope}
        - {type: rest, after: nope}
        - {type: retract, of: nope}
        - {id: x, type: rest, after: y}
        - {id: y, type: rest, after: x}
    """)
    assert [problem.kind for problem in moons.problems()] == ["error"] * 5


def editor(monkeypatch, tmp_path, change):
    script = tmp_path / "editor.py"
    script.write_text(f"import sys, pathlib\np = pathlib.Path(sys.argv[1])\nt = p.read_text()\np.write_text({change})")
    monkeypatch.setenv("EDITOR", f'"{sys.executable}" "{script}"')


def test_prose_and_amends_come_from_the_editor(moons, monkeypatch, tmp_path):
    editor(monkeypatch, tmp_path, "'# Morning\\n\\nLong words.\\n'")
    assert moons.json("narrate --edit")["text"] == "# Morning\n\nLong words."
    draft = Path(re.search("is kept in (.*)", moons.refused("narrate --edit --who nobody"))[1])
    assert "Long words." in draft.read_text()
    draft.unlink()
    roll = moons.json("roll kesh runner --dice 1,1,1,1")["id"]
    editor(monkeypatch, tmp_path, "t.replace('1', '6')")
    assert moons.json(f"amend {roll} --edit")["set"] == {"dice": [6, 6, 6, 6], "outcome": "success"}
    editor(monkeypatch, tmp_path, "t")
    assert "nothing new" in moons.refused(f"amend {roll} --edit")


def test_an_event_placed_between_does_not_part_a_roll_from_its_typed_narration(moons):
    moons.type_log("- {id: r, type: roll, who: Kesh, stat: science, dice: 4 4}\n- {type: narration, text: Sparks}")
    moons.play("hurt oro graze --after r\nundo r")
    assert "Sparks" not in moons.run("log")
    assert "is undone" in moons.refused("narrate More --of r --after r")


def test_a_write_across_two_logs_changes_neither_if_one_cannot_be_written(juniper):
    first = juniper.json("roll together --dice 1 1")["id"]
    juniper.play("session\nroll together --dice 3,3")
    juniper.log_path(2).with_name(".002.yaml.tmp").mkdir()
    assert "Nothing was changed" in juniper.refused(f"amend {first} --set dice=6,6 --ruling Keep")


def test_a_ruling_in_play_needs_no_quotes_and_an_id_only_its_start(moons):
    moons.type_log("- {id: first, type: xp, who: Kesh, from: Dana}\n- {type: xp, who: Oro, from: Dana}")
    moons.run("play", stdin='rule "Just once" first\nrule Dana misheard us')
    assert [event["ruling"] for event in moons.json("log --type xp")] == ["Just once", "Dana misheard us"]
    graze = moons.json("hurt kesh graze")["id"]
    assert moons.json(f"amend {graze[:6]} --set who=Oro")["of"] == graze
    assert moons.json("log --type hurt")[0]["who"] == "Oro"


def test_an_amend_says_whether_it_changes_the_present(moons):
    roll = moons.json("roll kesh science --dice 1,1")["id"]
    moons.play("session\nxp kesh --from Ben\nsession\nhurt kesh wound\nsession")
    status = moons.status()
    moons.play(f"amend {roll} --set dice=6,6 --dry-run\namend {roll} --set dice=6,6")
    assert moons.status() == status
    assert "Kesh’s markers 0 → 1" in moons.run(f"amend {roll} --set stat=savagery --set dice=6,6,6")


def test_a_ruling_with_an_amend_settles_that_events_own_objection(moons):
    moons.type_log("- {id: gift, type: xp, who: Kesh, from: Dana}")
    moons.run("amend gift --set text=Birthday --ruling 'We allow it'")
    assert moons.problems() == []


def test_prose_moves_with_the_roll_that_it_tells(moons):
    roll = moons.json("roll kesh runner")["id"]
    moons.play("narrate Logged").type_log("- {type: narration, text: Typed}")
    scene = moons.json("scene Later")["id"]
    before = ids(moons)
    moons.run(f"amend {roll} --after {scene}")
    events = moons.json("log")[-4:]
    assert [event.get("text", event["id"]) for event in events] == [scene, roll, "Logged", "Typed"]
    assert [event["of"] for event in events[2:]] == [roll, roll]
    moons.run("undo")
    assert ids(moons) == before


def test_a_present_name_works_in_the_past(moons):
    moons.play("session\nrename Kesh Zed\nperson Yan")
    assert moons.json("hurt zed wound --session 1")["who"] == "Kesh"
    assert moons.json("status zed --as-of 1")["wanderers"]["Kesh"]["wounds"] == 1
    assert moons.json("session --absent Zed --session 1")["absent"] == ["Kesh"]
    assert "plain text" not in moons.run("narrate '[[Zed]] and [[Yan]]' --session 1")


def test_an_answer_stays_with_its_vow(juniper):
    juniper.run("vow offer sky First")
    second = juniper.json("vow offer sky Second")["id"]
    juniper.run("vow accept")
    assert "would cause 1 error" in juniper.refused(f"undo {second}")


def test_no_other_event_renumbers_the_features_of_a_map(moons):
    wood, namesake = (moons.json(f"place '{name}' --kind forest")["id"] for name in ("Dark Wood", "Forest 1"))
    moons.type_log("- {type: map, places: [{kind: forest, x: 1, y: 1}, {kind: forest, x: 2, y: 2}]}")
    moons.play(f"rename 'Forest 2' Home\nundo {wood}\nundo {namesake}")
    assert {place["name"]: place["x"] for place in moons.status()["places"]} == {"Forest 1": 1, "Home": 2}


def test_a_typed_vow_can_be_reworded_after_its_answer(juniper):
    juniper.type_log("- {type: vow, who: sky, text: I wil stay}").run("vow accept")
    juniper.log_path().write_bytes(juniper.log_path().read_bytes().replace(b"wil ", b"will "))
    assert juniper.status()["journey"]["cross"] == -2
