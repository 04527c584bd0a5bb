"""A note, or a part of it, turns private or public between two runs. Whatever holds "zz" is private."""

import re
from itertools import pairwise

import pytest

from journal.log.entries import Log
from tests.importing.privacy import OPEN, RED, leaks


@pytest.mark.parametrize("how", ["marked", "moved"])
def test_a_note_that_turns_private_leaves_the_site(vault, how):
    files = {"People/zzqvey.md": "zzq ![[a.png]]", "Sessions/Session 2 zzq.md": "# zzq one\nzzq"}
    vault.bring(OPEN | files | {"a.png": RED, "Sessions/Session 1.md": "[[zzqvey|She]] waits."})
    assert leaks(vault, "site")
    for name, text in files.items():
        if how == "moved":
            (vault.root / name).unlink()
        vault.write({f"GM/{name}": text} if how == "moved" else {name: f"---\ndraft: true\n---\n{text}"})
    assert "whoever has the repository" in vault.table.run("import", vault.root)
    assert leaks(vault, "site") == []
    assert not [name for name in vault.site() if name.endswith(".jpg")]
    assert vault.story(1) == ["She waits."]
    assert "zzqvey" in vault.secrets()


@pytest.mark.parametrize("private", ["---\ndraft: true\n---\nTall. zzq", "Tall.\n\n> [!secret] zzq"])
def test_the_import_says_where_the_words_of_what_turned_private_still_are(vault, private):
    vault.bring(OPEN | {"People/Vey.md": "zzq"})
    vault.bring({"People/Vey.md": "Tall. zzq"})
    vault.write({"People/Vey.md": private})
    said = vault.table.run("import", vault.root)
    assert "Not private yet" in said and "People/Vey.md" in said and "git’s history" in said
    starts, log = [int(line) for line in re.findall(r"001\.yaml:(\d+)", said)], vault.table.log_path()
    entries = {entry.values.line: entry for entry in Log("", log.read_bytes(), 1).entries}
    assert starts == [line for line, entry in entries.items() if "zzq" in str(entry.values)] != []
    log.write_text(log.read_text("utf-8").replace("zzq", "Gone"), "utf-8")
    assert "nothing is new" in vault.table.run("import", vault.root) and "zzq" in vault.secrets()


@pytest.mark.parametrize("now", [{"Prep/Vey.md": "Tall. A lich zzq"}, {"People/Vey.md": "Tall. %%A lich zzq%%"}])
def test_it_says_so_too_if_the_run_that_showed_them_was_undone(vault, now):
    vault.bring(OPEN | {"GM/Grey.md": "Sells maps."})
    vault.bring({"People/Vey.md": "Tall. A lich zzq"})
    vault.table.run("undo")
    (vault.root / "People/Vey.md").unlink()
    report = vault.bring(now)
    assert report["now_private"] == list(now) and len(report["private_words"]) == 1
    assert not vault.bring({"GM/Grey.md": "Sells old maps."})["now_private"]


def test_renaming_or_deleting_a_note_raises_no_alarm(vault):
    vault.bring(OPEN | {"People/Vey.md": "Vey is tall, and keeps the salt pans. %%Vey is zzq%%", "Inn.md": "Warm."})
    (vault.root / "People/Vey.md").rename(vault.root / "People/Vey Reed.md")
    (vault.root / "Inn.md").unlink()
    said = vault.table.run("import", vault.root)
    assert "Not private yet" not in said and "The log keeps" in said


def test_a_note_that_one_player_was_told_may_become_a_public_person(vault):
    vault.bring(OPEN | {"GM/Grey.md": "Sells maps."})
    vault.table.run("character Kesh --player Ana")
    vault.table.run("reveal Grey --to Ana")
    (vault.root / "GM/Grey.md").rename(vault.root / "People/Grey.md")
    vault.bring()
    assert vault.subject("Grey").kind == "person" and "Of Grey" in vault.table.run("secrets")


def test_a_private_note_is_known_by_its_secret_parts_too(vault):
    vault.bring(OPEN | {"GM/Grey.md": "Sells maps.\n\n## Secrets\nHe owes the duke forty crowns, and spies to pay."})
    vault.table.play("character Kesh --player Ana\nreveal Grey --to Ana")
    (vault.root / "GM/Grey.md").rename(vault.root / "GM/The mapmaker.md")
    assert not vault.bring()["dropped_secrets"] and "Known to Ana" in vault.table.run("secrets")


def test_a_note_may_turn_private_after_the_gm_has_typed_secrets_about_it(vault):
    vault.bring(OPEN | {"People/Vey.md": "Tall zzq.", "People/Sil.md": "Short."})
    vault.table.play("note Vey 'A spy zzq.' --secret\nrelate Sil Vey enemy --secret\nnote Vey 'Limps zzq.' --secret")
    (vault.root / "GM").mkdir()
    (vault.root / "People/Vey.md").rename(vault.root / "GM/Vey.md")
    vault.bring()
    assert re.search("(?s)Tall.*A spy.*enemy.*Limps", vault.table.run("secrets")) and leaks(vault, "site") == []
    assert not vault.bring()["events"]
    vault.table.run("reveal Vey")
    assert "Tall" in (page := vault.site()["about-vey.html"]) and "A spy" not in page


def test_a_note_that_play_needs_says_why_it_cannot_turn_private(vault):
    vault.bring(OPEN | {"People/Vey.md": "Tall."})
    vault.table.run("note Vey Limps")
    assert "has turned private" in vault.table.refused("import", vault.write({"People/Vey.md": "#secret\nTall."}).root)


def test_what_was_undone_is_reported_before_lesser_remarks(vault):
    vault.bring(OPEN | {f"A{number}.md": "`= now`" for number in range(9)})
    vault.bring({"Zed.md": "Tall."})
    vault.table.run("undo", vault.id_of("Tall."))
    assert "brings it back" in vault.table.run("import", vault.root)


def test_a_note_that_moves_into_a_private_folder_has_turned_private(vault):
    vault.bring(OPEN | {"People/Vey.md": "Tall.", "GM/Other.md": "zzq"})
    (vault.root / "People/Vey.md").rename(vault.root / "GM/Vey.md")
    assert vault.bring()["now_private"] == ["GM/Vey.md"]


def test_the_import_names_the_secrets_that_it_takes_out(vault):
    vault.bring(OPEN | {"GM/Plot.md": "zzq", "GM/Grey.md": "Sells maps."})
    (vault.root / "GM/Plot.md").unlink()
    (vault.root / "GM/Grey.md").rename(vault.root / "Grey.md")
    assert "taken out of your secrets: Plot." in vault.table.run("import", vault.root)


def test_a_second_version_that_a_merge_kept_turns_private_with_its_note(vault):
    vault.bring(OPEN | {"People/Vey.md": "Tall."})
    id_ = next(one["id"] for one in vault.table.json("log --who Vey"))
    with vault.table.log_path().open("a", encoding="utf-8") as log:
        log.write(f"\n- {{id: {id_}-2, type: person, name: Vey, background: true, text: zzq}}\n")
    vault.bring({"People/Vey.md": "#secret\nTall. zzq"})
    assert leaks(vault, "site") == []


def test_a_played_characters_note_cannot_turn_private(vault):
    vault.table.run("init Road --game blades --gm Dana")
    vault.bring({"Players/Korah.md": "---\nplayer: Cass\n---\nTall."})
    vault.table.play("session\ncharacter Korah --set hunt=2")
    vault.write({"Players/Korah.md": "---\nplayer: Cass\npublish: false\n---\nTall."})
    assert "Korah has been played" in vault.table.refused("import", vault.root)


def test_a_new_secret_raises_no_alarm_and_a_tag_is_no_secret(vault):
    vault.bring({"Bo.md": "Tall.", "Sil.md": "---\ntags: [dm-only]\n---\nShort."})
    assert not vault.bring({"Bo.md": "Tall.\n\n> [!secret] True loyalties\n> A spy.\n\nHe limps."})["now_private"]
    assert "dm-only" not in vault.secrets()


def test_only_a_private_note_s_own_lines_are_to_be_overwritten(vault):
    vault.bring(OPEN | {"People/Vorn.md": "zzq sold the route."})
    for name in ("Vorn", "Maro"):
        (vault.root / f"People/{name}.md").unlink()
    report = vault.bring({"GM/Vorn.md": "zzq sold the route."})
    (place,) = report["private_words"]
    lines = vault.table.log_path().read_text("utf-8").split("\n")[int(place.rpartition(":")[2]) :]
    assert lines[1].strip() == "name: Vorn" and len(report["old_words"]) == 2


@pytest.mark.parametrize("steps", [["Nim.md", "Jack.md", "GM/Jack.md"], ["Nim.md", "GM/Jack.md"]])
def test_typed_secrets_follow_a_note_that_is_renamed_and_turns_private(vault, steps):
    vault.bring({steps[0]: "---\ntype: person\n---\nA clockwork man of the temple, with brass hands."})
    vault.table.play(
        "note Nim Spies --secret\nperson Nim --status broken --secret\nnarrate '[[Nim]] waits. %%Why?%%' --secret"
    )
    (vault.root / "GM").mkdir()
    for old, new in pairwise(steps):
        (vault.root / old).rename(vault.root / new)
        vault.bring()
    secrets = vault.table.json("secrets")["secrets"]
    assert {one.get("name") or one.get("about") or one["text"] for one in secrets} == {"Jack", "[[Jack|Nim]] waits."}
    assert "Why?" in vault.table.run("secrets")
    assert "nothing is new" in vault.table.run("import", vault.root)


def test_typed_secrets_follow_a_private_note_that_is_renamed_and_turns_public(vault):
    words = "A clockwork man of the temple, with brass hands."
    vault.bring({"Nim.md": f"---\npublish: false\n---\n{words}", "Bo.md": "Tall."})
    vault.table.run("note Nim Spies --secret")
    (vault.root / "Nim.md").rename(vault.root / "Jack.md")
    vault.bring()
    vault.bring({"Jack.md": words})
    assert [one["about"] for one in vault.table.json("secrets")["secrets"]] == ["Jack"]


def test_an_edit_that_shares_small_words_with_a_new_secret_raises_no_alarm(vault):
    vault.bring({"Bo.md": "He keeps the inn, and the ferry."})
    assert not vault.bring({"Bo.md": "He keeps the inn. %%He robbed the bank.%%"})["now_private"]
