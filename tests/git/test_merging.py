"""Two clones that both played, brought together by `sync`, or by `git pull` and `merge`."""

import re

import pytest

from tests.conftest import KESH
from tests.git.clones import LOG, SETTINGS

XP = "- type: xp\n  who: Kesh\n  from: Ben"


def taken(clone, way, *options):
    result = clone.take_in(way, *options)
    assert result.exit_code == 0, result.output
    assert way == "sync" or clone.call("sync").exit_code == 0
    assert clone.is_settled()
    return result.output


def test_upstream_comes_first_however_it_is_pulled(ana, ben, way):
    ana.play("narrate A1\nnarrate A2\nsync")
    for text in ("B1", "B2", "B3"):
        ben.run("narrate", text)
        ben.commit()
    assert "2 new events" in taken(ben, way)
    assert ben.texts() == ["A1", "A2", "B1", "B2", "B3"]
    assert ben.read().startswith(ana.read())
    ana.run("sync")
    assert ana.files() == ben.files()


def test_changed_outcomes_are_printed(ana, ben, way):
    for clone in (ana, ben):
        clone.git("config", "merge.conflictStyle", "diff3")
    roll = ana.json("roll kesh runner --vs 2 --dice 4,4,1,1")["id"]
    ana.run("sync")
    ben.play("sync\nnarrate Later")
    ana.play(f"amend {roll} --set dice=1,1,1,1\nsync")
    assert "SUCCESS → FAILURE" in taken(ben, way)


def test_typed_twins_both_count_and_an_undo_keeps_its_target(ana, ben, way):
    ana.type_log(XP).play("narrate Between\nsync")
    ben.type_log(XP).commit()
    ben.run("undo", ben.entries()[-1].id)
    taken(ben, way)
    assert [entry.type for entry in ben.entries()[3:]] == ["xp", "narration", "xp", "retract"]
    assert ben.entries()[-1].word("of") == ben.entries()[-2].id
    assert ben.status()["wanderers"]["Kesh"]["xp"] == 1


def test_the_twin_that_git_would_hide_counts(ana, ben, way):
    ana.type_log(XP).run("sync")
    assert "both count" in taken(ben.type_log(XP), way)
    assert ben.status()["wanderers"]["Kesh"]["xp"] == 2


def test_one_evening_opened_twice_is_joined(ana, ben, way):
    ana.play("session --date 2027-03-01\nnarrate A\nsync")
    ben.play("session 'The ford' --date 2027-03-02\nnarrate B")
    ben.log_path(2).rename(ben.log_path().with_name("2-the-ford.yaml"))
    assert "joined" in taken(ben, way)
    assert (ben.sessions(), ben.texts(2)) == (["001.yaml", "002.yaml"], ["A", "B"])


def test_two_evenings_under_one_number_can_be_renumbered(ana, ben, way):
    ana.play("session Ford --date 2027-03-01\nnarrate A\nsync")
    ben.run("session Tower --date 2027-03-08")
    ben.type_log("- type: vow\n  who: Kesh\n  to: Oro\n  text: To return", 2).commit()
    ben.play(f"session --date 2027-03-15\nvow accept Oro --of {ben.entries(2)[-1].id}\nnarrate B")
    result = ben.take_in(way)
    assert result.exit_code == 1
    assert re.search(r"session 2: theirs \(“Ford”.*yours \(“Tower”.*--renumber.*--join", result.output, re.DOTALL)
    assert "Your session 2 is now session 3" in ben.run("sync --renumber" if way == "sync" else "merge --renumber")
    assert (ben.texts(2), ben.texts(3), ben.texts(4), ben.problems()) == (["A"], [], ["B"], [])
    assert ben.is_settled()
    assert "“B”" in ben.run("undo")


@pytest.mark.parametrize("how", ["--rebase", "--no-rebase"])
def test_a_session_that_was_never_committed_is_renumbered_too(ana, ben, how):
    ana.play("session --date 2027-03-01\nsync")
    ben.play("session --date 2027-03-08\nnarrate B3").commit()
    ben.play("session --date 2027-03-15\nnarrate B4")
    ben.git("pull", how, check=False)
    ben.run("merge --renumber")
    assert (ben.texts(3), ben.texts(4), ben.is_settled()) == (["B3"], ["B4"], True)


def test_typed_prose_in_a_renumbered_evening_is_not_doubled(ana, ben, way):
    ana.play("session --date 2027-03-01\nroll kesh runner\nsync")
    ben.play("session --date 2027-03-08").type_log("- type: narration\n  text: Typed", 2)
    taken(ben, way, "--renumber")
    assert (ben.texts(2), ben.texts(3)) == ([], ["Typed"])


def test_an_entry_typed_below_the_conflict_markers_is_kept(ana, ben):
    ana.play("narrate A\nsync")
    ben.play("narrate B").commit()
    ben.git("pull", "--no-rebase", check=False)
    ben.type_log("- type: narration\n  text: Below").run("merge")
    assert ben.texts() == ["A", "B", "Below"]


def test_a_session_that_was_undone_can_become_two_evenings(ana, ben, way):
    ana.play("session Oops\nundo\nsync")
    ben.play("sync\nsession Tower --game juniper\njourney --sky A --sea B --world C\nnarrate B")
    ana.play("session Ford\nnarrate A\nsync")
    assert "Two different evenings are both session 2" in ben.take_in(way).output
    ben.run("sync --renumber" if way == "sync" else "merge --renumber")
    assert (ben.texts(2), ben.texts(3)) == (["A"], ["B"]) and "no problems" in ben.run("check")


def test_whoever_missed_an_evening_joins_the_right_one(ana, ben):
    ana.play("session --date 2027-03-01\nsession --date 2027-03-08\nnarrate A\nsync")
    ben.play("session --date 2027-03-08\nnarrate B\nsync --renumber")
    assert (len(ben.sessions()), ben.texts(3)) == (3, ["A", "B"])


def test_dates_can_be_overruled_and_games_cannot(ana, ben):
    ana.play("session --date 2027-03-01\nsync")
    ben.play("session --date 2027-04-01\nsync --join")
    ana.play("sync\nsession --game juniper\nsync")
    ben.run("session")
    assert "--join" not in ben.refused("sync --join")


def test_a_wanderer_made_twice_has_a_way_forward(ana, ben, hub, way):
    sheet = hub.parent / "sil.yaml"
    sheet.write_text(KESH.read_text().replace("name: Kesh", "name: Vey"))
    for clone in (ana, ben):
        clone.run("wanderer", "--from", sheet)
    ana.run("sync")
    roll = ben.json("roll vey runner --dice 4,4,4,1")["id"]
    result = ben.take_in(way)
    assert result.exit_code == 1 and f"still go to the first: {roll}." in result.output
    assert ben.git("rev-parse", "origin/main") == ana.git("rev-parse", "HEAD")
    ben.run(re.search(r"`journal (undo \w+)` drops", result.output)[1])
    ben.run("sync")
    ana.play("sync\ncheck")
    assert ana.status()["wanderers"]["Vey"]["markers"] == 1


def test_hand_edits_on_both_sides(ana, ben, way):
    ana.play("narrate 'First words'\nsync")
    ben.run("sync")
    ana.edit("First words", "Ana's words")
    ana.run("sync")
    ben.edit("First words", "Ben's words")
    ben.run("narrate More")
    assert "--keep mine" in ben.take_in(way).output
    ben.run("sync --keep mine" if way == "sync" else "merge --keep mine")
    assert ben.texts() == ["Ben's words", "More"]
    assert ben.is_settled()


def test_crlf_in_one_clone(ana, ben, way):
    ana.git("rm", "--quiet", ".gitattributes")
    ana.play("narrate A\nsync")
    ben.write(".gitattributes", "")
    ben.git("rm", "--quiet", "--force", ".gitattributes")
    ben.write(LOG, ben.read().replace("\n", "\r\n"))
    ben.run("narrate B")
    taken(ben, way)
    assert ben.texts() == ["A", "B"]


def test_settings_merge_by_field(ana, ben, way):
    ana.write(SETTINGS, ana.read(SETTINGS) + "url: https://example.org/  # ours\n")
    ana.run("sync")
    ben.write(SETTINGS, ben.read(SETTINGS) + "description: A long walk\n")
    taken(ben, way)
    assert ben.read(SETTINGS).endswith("url: https://example.org/  # ours\ndescription: A long walk\n")


def test_another_file_is_left_to_its_owner(ana, ben, way):
    for clone, name in ((ana, "Ana"), (ben, "Ben")):
        clone.write("README.md", f"By {name}\n")
        clone.run("narrate", name)
        clone.commit()
    ana.run("sync")
    result = ben.take_in(way)
    assert (result.exit_code, "README.md" in result.output) == (1, True)
    if way == "sync":
        assert ben.is_settled()
        ben.git("pull", "--no-rebase", check=False)
        ben.call("merge")
    ben.run("narrate Meanwhile")
    ben.write("README.md", "By us\n")
    ben.play("merge\nsync")
    assert (ben.read("README.md"), ben.texts()) == ("By us\n", ["Ana", "Ben", "Meanwhile"])
    assert ben.is_settled()


def test_a_session_renumbered_by_hand_takes_the_other_sides_play_along(ana, ben):
    ana.play("session\nsync")
    ben.play("sync\nnarrate B")
    ana.log_path(2).rename(ana.log_path(5))
    ana.run("sync")
    ben.run("sync")
    assert (ben.sessions(), ben.texts(5)) == (["001.yaml", "005.yaml"], ["B"])


def test_a_renamed_campaign_takes_the_other_sides_play_along(ana, ben):
    (ana.root / "campaigns/road").rename(ana.root / "campaigns/glass")
    ana.run("sync")
    ben.play("narrate B\nsync")
    assert "text: B" in ben.read("campaigns/glass/sessions/001.yaml")
    assert list(ben.files("campaigns/road")) == []


def test_play_outlives_the_deletion_of_its_campaign(ana, ben):
    ana.git("rm", "-r", "--quiet", "campaigns")
    ana.commit()
    ana.git("push", "--quiet")
    ben.play("narrate B\nsync\ncheck")
    assert ben.texts() == ["B"]


def test_an_autostash_that_clashes(ana, ben):
    ana.play("narrate A\nsync")
    ben.run("narrate B")
    ben.git("pull", "--rebase", "--autostash", check=False)
    ben.play("merge\nsync")
    assert ben.texts() == ["A", "B"]


@pytest.mark.parametrize("backend", ["merge", "apply"])
def test_a_rebase_with_an_autostash(ana, ben, backend):
    ana.play("narrate A\nsync")
    for text in ("B1", "B2"):
        ben.run("narrate", text)
        ben.commit()
    ben.run("narrate B3")
    ben.git("-c", f"rebase.backend={backend}", "pull", "--rebase", "--autostash", check=False)
    ben.play("merge\nsync")
    assert ben.texts() == ["A", "B1", "B2", "B3"]


def test_conflict_markers_that_were_committed(ana, ben):
    ana.play("narrate A\nsync")
    ben.run("narrate B")
    ben.commit()
    ben.git("pull", "--no-rebase", check=False)
    ben.commit()
    assert "journal merge" in ben.refused("status")
    ben.play("merge\nsync")
    assert ben.texts() == ["A", "B"]


def test_a_log_resolved_by_hand_loses_nothing(ana, ben):
    ana.play("narrate A\nsync")
    ben.run("narrate B")
    ben.commit()
    ben.git("pull", "--no-rebase", check=False)
    ben.git("checkout", "--ours", LOG)
    ben.edit("text: B", "text: Reworded")
    ben.run("narrate C")
    copy = re.search(r"as you left it is (.*)\.", ben.run("merge"))[1]
    assert ben.texts() == ["A", "B", "C"]
    assert "Reworded" in ben.read(copy)


def test_an_uncommitted_edit_of_another_log_is_left_alone(ana, ben):
    ana.play("session\nsync")
    ben.play("sync\nnarrate B").commit()
    ana.play("narrate A\nsync")
    ben.edit("player: Ben", "player: Benedict")
    ben.git("pull", "--no-rebase", check=False)
    ben.run("merge")
    assert (ben.texts(2), ben.git("status", "--porcelain")) == (["A", "B"], f"M {LOG}")


def test_an_unreadable_log_upstream_can_be_mended_after_the_merge(ana, ben):
    ana.type_log("- type: narration\n  text: Mira says: run").commit()
    ana.git("push", "--quiet")
    ben.run("narrate B")
    assert "Mira says: run" in ben.call("sync").output
    ben.edit("Mira says: run", '"Mira says: run"')
    ben.run("sync")
    assert ben.texts() == ["Mira says: run", "B"]


def test_a_dry_run_changes_nothing(ana, ben):
    ana.play("narrate A\nsync")
    ben.run("narrate B")
    before = ben.files(), ben.git("rev-parse", "HEAD")
    assert re.search(r"Would commit.*Would pull.*Would push", ben.run("sync --dry-run"), re.DOTALL)
    assert (ben.files(), ben.git("rev-parse", "HEAD")) == before
    ben.commit()
    ben.git("pull", "--rebase", check=False)
    before = ben.files()
    assert f"Would merge {LOG}" in ben.run("merge --dry-run")
    assert ben.files() == before


def test_nothing_to_merge(ana):
    assert ana.run("merge") == "There is nothing to merge.\n"


def test_what_arrives_is_compared_with_the_sessions_that_were_here(ana, ben):
    ana.play("session Gate --session 1\nsync")
    ben.play("sync\nnarrate B")
    ana.play("session Ford\nsession Slip\nundo\nsync")
    assert "As things stand: The latest session is now 2, “Ford”" in taken(ben, "sync")


def test_two_amends_of_one_field_are_pointed_out(ana, ben, way):
    told = ana.json("narrate Rain")["id"]
    ana.run("sync")
    ben.run("sync")
    ana.play(f"amend {told} --set text=Hail\nsync")
    own = ben.json(f"amend {told} --set text=Snow")["id"]
    assert f"yours stands. `journal undo {own}`" in " ".join(taken(ben, way).split())
    ben.run(f"undo {own}")
    assert ben.json("log -n 1")[0]["text"] == "Hail"


def test_an_import_does_not_put_a_renumbered_session_back(ana, ben, tmp_path):
    ana.play("session Ford\nnarrate Wet.\nsync")
    (notes := tmp_path / "notes").mkdir()
    for number, text in ((2, "Tall."), (3, "Dark.")):
        (notes / f"Session {number}.md").write_text(f"---\ndate: 2020-01-0{number}\n---\n{text}\n## Later\n{text}")
    ben.run("import", notes)
    ben.run("sync --renumber")
    assert "which a sync has made session 3" in ben.refused("import", notes)
    for number in (3, 2):
        (notes / f"Session {number}.md").rename(notes / f"Session {number + 1}.md")
    ben.run("import", notes)
    assert "nothing is new" in ben.run("import", notes) and "no problems" in ben.run("check")
    for number, text, date in ((2, "Wet.", ""), (3, "Tall.", "2020-01-02"), (4, "Dark.", "2020-01-03")):
        told = ben.json(f"log --session {number}")
        assert [one["text"] for one in told if one["type"] == "narration"] == [text] * (1 + bool(date))
        assert [one["date"] for one in told if one.get("date", "").startswith("2020")] == [date] * bool(date)
