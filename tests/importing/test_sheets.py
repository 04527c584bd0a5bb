import pytest


def kesh(properties):
    return {"Party/Kesh.md": f"---\nplayer: Ana\n{properties}\n---\nA runner."}


def sheet(vault, *fields):
    return [vault.table.status()["characters"]["Kesh"][field] for field in fields]


def test_a_characters_numbers_go_on_the_sheet_and_show_once(vault):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.bring(kesh('Level: "5"\nStrength: 16\nhp: 20\nMax HP: 24\nAge: 30') | {"Session 0.md": "[[Kesh]] ran."})
    assert sheet(vault, "level", "proficiency", "strength", "hp", "max_hp") == [5, 3, 16, 20, 24]
    shown = vault.table.run("status Kesh")
    assert shown.count("Level") == 1 and "Age" in shown
    assert vault.bring()["events"] == 0


@pytest.mark.parametrize("stat", ["cool: {}", "stats:\n  cool: {}"])
def test_stats_that_the_table_names_go_on_the_sheet_too(vault, stat):
    vault.table.run("init Road --game pbta --gm Dana")
    for cool in (-1, "+2"):
        vault.bring(kesh(f"age: 30\n{stat.format(cool)}"))
        assert vault.table.json("roll kesh cool --dice 3,4")["total"] == 7 + int(cool)
    assert vault.table.status()["subjects"]["Kesh"]["fields"] == {"Age": "30"}
    assert vault.bring()["events"] == 0


def test_what_the_sheet_cannot_take_stays_on_the_page(vault):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.bring(kesh("level: 99\nstrength: mighty\nproficiency: 4\nwisdom: 12"))
    assert sheet(vault, "level", "strength", "proficiency", "wisdom") == [1, 10, 2, 12]
    fields = vault.table.status()["subjects"]["Kesh"]["fields"]
    assert fields == {"Level": "99", "Strength": "mighty", "Proficiency": "4"}
    assert vault.bring()["events"] == 0


def test_a_changed_number_leaves_earlier_rolls_and_other_play_alone(vault):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.bring(kesh("strength: 16\nlevel: 2"))
    vault.table.play("roll Kesh strength --vs 13 --dice 10\ncharacter Kesh --set level=3\nsession")
    for strength in (8, 18, 8):
        vault.bring(kesh(f"strength: {strength}\nlevel: 2"))
        assert sheet(vault, "strength", "level") == [strength, 3]
        assert vault.bring()["events"] == 0
    assert [beat.throw.total for beat in vault.chapters()[1].beats if beat.throw] == [13]


def test_a_number_that_leaves_the_note_leaves_the_sheet(vault):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.bring(kesh("xp: 4321"))
    vault.bring(kesh("xp: 8765"))
    vault.bring(kesh("secret: 8765"))
    assert sheet(vault, "xp") == [0]
    assert not [name for name, page in vault.site().items() if name.endswith(".html") and "8765" in page]


def test_a_changed_number_does_not_bring_back_an_undone_sheet(vault):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.bring(kesh("level: 2"))
    made = next(beat.id for beat in vault.chapters()[1].beats if beat.type == "character")
    vault.table.run(f"undo {made}")
    assert vault.bring(kesh("level: 3"))["events"] == 0
    assert not vault.table.status()["characters"]
    vault.table.run("undo")
    vault.bring()
    assert sheet(vault, "level", "player") == [3, "Ana"]


@pytest.mark.parametrize("game", ["d20", "ironsworn"])
def test_a_new_player_in_the_note_takes_over_from_then_on(vault, game):
    vault.table.run(f"init Road --game {game} --gm Dana")
    vault.bring({"Party/Kesh.md": "---\nplayer: Ann\n---\nTall."})
    vault.bring({"Party/Kesh.md": "---\nplayer: Ana\n---\nTall."})
    vault.table.play("session --absent Ana\nwhisper --to Ana psst\nsession")
    report = vault.bring({"Party/Kesh.md": "---\nplayer: Cy\n---\nTall."})
    assert "1 whisper that you sent Ana" in report["hints"][0]
    statuses = [vault.table.json(f"status --as-of {number}") for number in (1, 2, 3)]
    assert [one["characters"]["Kesh"]["player"] for one in statuses] == ["Ana", "Ana", "Cy"]
    assert vault.bring()["events"] == vault.bring({"Party/Kesh.md": "Tall."})["events"] == 0


def test_a_number_that_leaves_the_note_after_play_changes_no_evening(vault):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.bring(kesh("hp: 20\nmax_hp: 40"))
    vault.table.play("act kesh damage 15\nsession")
    assert vault.bring(kesh("max_hp: 40"))["events"] == 0
    assert sheet(vault, "hp") == [5]


def test_a_note_may_catch_up_with_a_player_whom_the_table_has_named(vault):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.bring({"Party/Kesh.md": "Tall."})
    vault.table.run("character Kesh --player Ana")
    vault.bring({"Party/Kesh.md": "---\nplayer: Ana\n---\nTall."})
    assert (sheet(vault, "player"), vault.bring()["events"]) == (["Ana"], 0)


def test_a_sheet_that_play_made_stays_and_the_report_says_how_to_change_it(vault):
    vault.table.play("init Road --game d20 --gm Dana\ncharacter Kesh --player Cy")
    (remark,) = vault.bring(kesh("level: 4"))["remarks"].popitem()[1]
    assert (sheet(vault, "level", "player"), vault.subject("Kesh").fields) == ([1, "Cy"], {})
    vault.table.run(remark.split("`")[1].removeprefix("journal "))
    assert (sheet(vault, "level", "player"), vault.bring()["remarks"]) == ([4, "Ana"], {})


@pytest.mark.parametrize("line", ["person Kesh", "reveal Kesh"])
def test_someone_whom_play_brought_in_gets_the_sheet_of_their_note(vault, line):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.bring({"Sil.md": "Sly."} | ({"GM/Kesh.md": "---\ntype: npc\n---\nA stranger."} if "reveal" in line else {}))
    vault.table.run(line)
    (vault.root / "GM/Kesh.md").unlink(missing_ok=True)
    vault.bring(kesh("level: 4"))
    assert (sheet(vault, "level", "player"), vault.bring()["events"]) == ([4, "Ana"], 0)
    vault.bring(kesh("level: 5"))
    assert sheet(vault, "level") == [5]


def test_a_note_about_something_that_is_no_person_in_play_gets_no_sheet(vault):
    vault.table.play("init Road --game d20 --gm Dana\nadd ship Kesh")
    assert "as a ship" in str(vault.bring(kesh("level: 4"))["remarks"])
