"""The notes go on changing, and so does the campaign."""

import random
import re

import pytest

from journal.campaign.replay.history import History
from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.transaction import Options
from journal.importing.run import import_notes
from journal.log.problems import Refused

TEMPLATE = "### Description\n- {}\n### Relationship to the party\n- None so far, as far as anyone knows\n"
BART = TEMPLATE.format("A smuggler with one ear, who owes money to [[Sil]].")
SIL = TEMPLATE.format("She keeps the inn by the ford.")


def rename(vault, old, new):
    (vault.root / new).parent.mkdir(parents=True, exist_ok=True)
    (vault.root / old).rename(vault.root / new)


def test_a_renamed_note_is_still_its_subject(vault):
    vault.bring({"People/Bart.md": BART, "People/Sil.md": SIL})
    vault.table.play("relate Sil Bart rival\ncount Bart gold +3\nnote Bart Spy --secret")
    for old, new in [("Bart", "Bartholomew"), ("Bartholomew", "Rogues/Bartholomew"), ("Rogues/Bartholomew", "Bart")]:
        rename(vault, f"People/{old}.md", f"People/{new}.md")
        assert vault.bring()["withdrawn"] == 0
        bart = vault.subject("Bart")
        assert (bart.key, bart.name, bart.counts["gold"].value) == ("bart", new.rpartition("/")[2], 3)
        assert "smuggler" in bart.text
        assert f"Of {bart.name} " in vault.table.run("secrets")
        assert vault.bring()["events"] == 0


def test_a_renamed_note_can_be_rewritten_and_its_old_path_used_again(vault):
    vault.bring({"People/Bart.md": BART, "People/Sil.md": SIL})
    vault.table.run("count Bart gold +3")
    rename(vault, "People/Bart.md", "People/Barty.md")
    assert "address" in vault.bring()["remarks"]["People/Barty.md"][0]
    vault.bring({"People/Barty.md": "All new.", "People/Bart.md": "A baker."})
    assert (vault.subject("Bart").name, vault.subject("Bart").text) == ("Barty", "All new.")
    assert vault.subject("Bart (People)").text == "A baker."
    assert vault.bring()["events"] == 0


def test_a_renamed_note_that_goes_and_comes_back_keeps_its_old_name(vault):
    vault.bring({"People/Bart.md": BART, "People/Sil.md": SIL})
    vault.table.play("session\nperson Bart --status captured")
    rename(vault, "People/Bart.md", "People/Barty.md")
    vault.bring()
    (vault.root / "People/Barty.md").unlink()
    vault.bring()
    vault.bring({"People/Barty.md": BART})
    assert (vault.subject("Bart").name, vault.subject("Barty").status) == ("Barty", "captured")


def test_an_old_name_that_play_never_used_leaves_the_site(vault):
    vault.bring({"People/The traitor.md": BART, "People/Sil.md": SIL})
    rename(vault, "People/The traitor.md", "People/Bart.md")
    vault.bring()
    assert not [name for name, page in vault.site().items() if "traitor" in name + page]


def test_a_revealed_note_can_be_made_public(vault):
    vault.bring({"GM/Vorn.md": "He sold the route.", "Sil.md": SIL})
    vault.table.run("reveal Vorn")
    (vault.root / "GM/Vorn.md").unlink()
    vault.bring({"People/Vorn.md": "He sold the route.\n\nHe has fled."})
    page = vault.site()["about-vorn.html"].partition("<body")[2]
    assert (page.count("He sold the route."), page.count("He has fled.")) == (1, 1)
    assert vault.bring()["events"] == 0


def test_a_template_does_not_make_two_notes_one(vault):
    vault.bring({"People/Bart.md": TEMPLATE.format("Tall"), "People/Sil.md": SIL})
    (vault.root / "People/Bart.md").unlink()
    vault.bring({"People/Vey.md": TEMPLATE.format("Short")})
    assert vault.subject("Vey") and not vault.subject("Bart")


def test_a_revealed_note_that_is_moved_is_no_new_secret(vault):
    vault.bring({"GM/Vorn.md": "He sold the route.", "Sil.md": SIL})
    vault.table.run("reveal Vorn")
    rename(vault, "GM/Vorn.md", "GM/Done/Vorn.md")
    before = vault.table.files()
    vault.bring()
    assert "Nothing is secret" in vault.table.run("secrets")
    assert vault.table.files() == before


def test_a_note_that_comes_back_is_as_it_was(vault):
    vault.bring({"People/Bart.md": BART, "People/Sil.md": SIL})
    vault.table.run("relate Sil Bart rival")
    (vault.root / "People/Bart.md").unlink()
    vault.bring()
    vault.bring({"People/Bart.md": BART})
    assert "smuggler" in vault.subject("Bart").text
    assert vault.bring()["events"] == 0


def test_corrections_stay_with_their_words(vault):
    text = "## A\nWe left at dawn.\n## B\nThe duke is the killer.\n## C\nWe slept badly."
    vault.bring({"Session 1.md": text})
    vault.table.run("undo", vault.id_of("The duke is the killer."))
    vault.table.run("amend", vault.id_of("We slept badly."), "--set", "text=Mine.")
    rename(vault, "Session 1.md", "Sessions/Session 1 The road.md")
    vault.bring()
    report = vault.bring({"Sessions/Session 1 The road.md": "## New\nRain.\n" + text.replace("killer", "real killer")})
    assert vault.story(1) == ["New", "Rain.", "A", "We left at dawn.", "B", "C", "Mine."]
    (remark,) = report["remarks"]["Sessions/Session 1 The road.md"]
    vault.table.run(remark.split("`")[1].removeprefix("journal "))
    vault.bring()
    assert vault.story(1)[4:7] == ["B", "The duke is the real killer.", "C"]


@pytest.mark.parametrize(
    ("old", "new", "mark"),
    [
        ("People/Bart.md", "People/Bart.md", "---\nprivate: true\n---\n"),
        ("People/Bart.md", "GM/Bart.md", ""),
        ("GM/Bart.md", "People/Bart.md", ""),
        ("Session 2.md", "GM/Session 2.md", ""),
    ],
)
def test_a_correction_is_kept_as_a_secret_when_its_note_turns_private_or_public(vault, old, new, mark):
    vault.bring({old: "A smuggler.", "Session 1.md": "One.", "Sil.md": SIL})
    listed = vault.table.run("secrets") if old.startswith("GM") else ""
    id_ = re.search(r"\w{20}im", listed)[0] if listed else vault.id_of("A smuggler.")
    vault.table.run("amend", id_, "--set", "text=A smuggler, and a turncoat.")
    rename(vault, old, new)
    (name,) = vault.bring({new: mark + "A smuggler."})["kept_corrections"]
    assert vault.bring()["events"] == 0
    assert not [page for page in vault.site().values() if "turncoat" in page]
    rename(vault, new, old)
    vault.bring({old: "A smuggler."})
    rename(vault, old, new)
    vault.bring({new: mark + "A smuggler."})
    assert vault.table.run("secrets").count("turncoat") == 1
    vault.table.run("reveal", name, *["--naming", "Bart"] * (old == "People/Bart.md"))
    assert vault.subject(name).text == "A smuggler, and a turncoat."


def test_a_note_with_a_secret_property_turns_private_and_back(vault):
    note = "---\nsecret: a turncoat\n{}---\nA smuggler."
    vault.bring({"People/Bart.md": note.format(""), "Session 1.md": "One."})
    for mark in ("private: true\n", "", "private: true\n"):
        vault.bring({"People/Bart.md": note.format(mark)})
        assert vault.bring()["events"] == 0
        assert "no problems" in vault.table.run("check")
        assert vault.table.run("secrets").count("turncoat") == 1
        site = "".join(vault.site().values())
        assert "turncoat" not in site
        assert ("smuggler" in site) == (not mark)


def test_a_note_turns_private_again_after_that_run_was_undone(vault):
    note = "---\nsecret: a turncoat\n{}---\nA smuggler."
    vault.bring({"People/Bart.md": note.format(""), "Session 1.md": "One."})
    vault.table.run("note", "Bart", "-m", "He drinks.", "--secret")
    vault.bring({"People/Bart.md": note.format("private: true\n")})
    vault.table.run("undo")
    assert "smuggler" in "".join(vault.site().values())
    assert vault.bring()["now_private"] == ["People/Bart.md"]
    assert vault.bring()["events"] == 0
    assert "no problems" in vault.table.run("check")
    listed = vault.table.run("secrets")
    assert [listed.count(word) for word in ("smuggler", "turncoat", "drinks")] == [1, 1, 1]
    assert "smuggler" not in "".join(vault.site().values())


def test_a_correction_that_the_note_replaces_is_kept_once(vault):
    vault.bring({"People/Bart.md": "A smuggler.", "Sil.md": SIL})
    vault.table.run("amend", vault.id_of("A smuggler."), "--set", "text=A smuggler.\n\nA turncoat.\n\nTall.")
    report = vault.bring({"People/Bart.md": "A baker.\n\nTall."})
    assert "replaces the text" in report["remarks"]["People/Bart.md"][0]
    vault.table.run("undo")
    assert report["kept_corrections"] == vault.bring()["kept_corrections"] == ["Correction to Bart"]
    assert [word in vault.table.run("secrets") for word in ("smuggler", "turncoat", "Tall")] == [False, True, False]
    rename(vault, "People/Bart.md", "GM/Bart.md")
    assert vault.bring()["kept_corrections"] == []


def test_what_was_undone_stays_out_when_its_note_gets_another_number(vault):
    vault.bring({"Session 1.md": "## A\nWe left at dawn.\n## B\nThe duke is the killer.\n## C\nWe slept badly."})
    vault.table.run("undo", vault.id_of("The duke is the killer."))
    rename(vault, "Session 1.md", "Session 2.md")
    (remark,) = vault.bring()["remarks"]["Session 2.md"]
    assert vault.story(2) == ["A", "We left at dawn.", "B", "C", "We slept badly."]
    assert vault.bring()["events"] == 0
    vault.table.run(remark.split("`")[1].removeprefix("journal "))
    vault.bring()
    assert vault.story(2) == ["A", "We left at dawn.", "B", "The duke is the killer.", "C", "We slept badly."]


@pytest.mark.parametrize("is_undone", [False, True])
@pytest.mark.parametrize("first", [{}, {"Session 1.md": "We left at dawn."}], ids=["alone", "second"])
def test_a_wrong_number_leaves_no_session_behind(vault, first, is_undone):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.write(
        first | {"Session 22.md": "[[Bart]] took the mule.", "Party/Bart.md": "---\nlevel: 2\nin: Ford\n---\nTall."}
    )
    vault.bring({"Places/Ford.md": "Shallow."})
    if is_undone:
        vault.table.run("undo")
    rename(vault, "Session 22.md", "Session 2.md")
    vault.bring()
    assert (list(vault.chapters()), vault.story(2)) == ([1, 2], ["[[Bart]] took the mule."])
    assert (vault.subject("Bart").text, vault.subject("Bart").parent) == ("Tall.", "ford")
    assert vault.table.status()["characters"]["Bart"]["level"] == 2
    assert vault.bring()["events"] == 0
    assert vault.table.play("session").status()["session"] == 3


def test_a_note_that_is_renumbered_by_a_hundred_moves_no_other(vault):
    vault.bring({"Session 101.md": "We left at dawn.", "Session 2.md": "Rain."})
    rename(vault, "Session 101.md", "Session 1.md")
    vault.bring()
    assert [vault.story(number) for number in vault.chapters()] == [["We left at dawn."], ["Rain."]]


def test_two_campaigns_that_passed_for_one_are_parted_when_both_have_a_session_1(vault):
    vault.bring({"Road/Session 1.md": "A.", "Road/Session 2.md": "B.", "Sea/Session 3.md": "Z."})
    vault.bring({"Road/Session 3.md": "C.", "Sea/Session 1.md": "Y."})
    assert {number: vault.story(number) for number in vault.chapters()} == {
        1: ["A."],
        2: ["B."],
        3: ["C."],
        101: ["Y."],
        103: ["Z."],
    }


def test_notes_whose_paths_differ_only_in_capitals_are_two(vault):
    vault.bring({"Things/Ichor.md": "Golden.", "Sil.md": SIL})
    vault.write({"Things/ichor.md": "It glows."})
    if len(list(vault.root.glob("Things/*"))) == 1:
        pytest.skip("this disk does not tell them apart")
    vault.bring()
    assert (vault.subject("Ichor").text, vault.subject("ichor (Things)").text) == ("Golden.", "It glows.")
    assert vault.bring()["events"] == 0


def test_the_front_page_follows_its_title(vault):
    vault.bring({"index.md": "---\ntitle: Welcome\n---\nHello.", "Sil.md": SIL})
    vault.bring({"index.md": "---\ntitle: The Road\n---\nHello."})
    assert vault.subject("The Road").text == "Hello."


def test_the_rulebook_of_an_earlier_session_comes_back_with_it(vault):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.bring({"Session 0.md": "[[Bart]] sets out.", "Party/Bart.md": "---\nlevel: 2\n---\nTall."})
    vault.table.run("undo")
    vault.bring()
    assert vault.table.status()["characters"]["Bart"]["level"] == 2


def test_a_secret_part_that_was_revealed_is_told_once_when_its_note_shows_it(vault):
    vault.bring({"People/Bart.md": "A smuggler.\n\n%%He sold the route.%%", "Sil.md": SIL})
    vault.table.run("reveal Bart")
    vault.bring({"People/Bart.md": "A smuggler.\n\n%%He sold the route.%%\n\n%%He has fled.%%"})
    assert ["route" in vault.table.run("secrets"), "fled" in vault.table.run("secrets")] == [False, True]
    vault.bring({"People/Bart.md": "A smuggler.\n\nHe sold the route."})
    assert vault.site()["about-bart.html"].partition("<body")[2].count("He sold the route.") == 1


def test_a_revealed_note_that_comes_out_under_another_name_can_be_joined_to_its_page(vault):
    vault.bring({"GM/Vorn.md": "He sold the route.", "Sil.md": SIL})
    vault.table.run("reveal Vorn")
    rename(vault, "GM/Vorn.md", "People/Lord Vorn.md")
    (remark,) = vault.bring()["remarks"]["People/Lord Vorn.md"]
    vault.table.run(remark.split("`")[1].removeprefix("journal "))
    assert vault.subject("Vorn") == vault.subject("Lord Vorn")
    vault.bring()
    assert vault.site()["about-lord-vorn.html"].partition("<body")[2].count("He sold the route.") == 1


@pytest.mark.parametrize("seed", range(2))
def test_a_session_reads_as_its_note_however_that_is_edited(vault, seed):
    chance, scenes, hidden = random.Random(seed), [(f"T{one}", f"Words{one}") for one in range(4)], "Words2"
    vault.bring({"Session 1.md": "".join(f"## {title}\n{text}\n" for title, text in scenes), "Sil.md": SIL})
    vault.table.run("undo", vault.id_of(hidden))
    vault.table.run("narrate Played.")
    for turn in range(10):
        for step in range(chance.randint(1, 2)):
            fresh = (f"T{turn}x{step}", f"Words{turn}x{step}")
            taken = scenes.pop(chance.randrange(len(scenes))) if len(scenes) > 2 and chance.random() < 0.6 else fresh
            for scene in chance.choice([[taken], [taken], [(taken[0], fresh[1])], []]):
                scenes.insert(chance.randint(0, len(scenes)), scene)
        vault.bring({"Session 1.md": "".join(f"## {title}\n{text}\n" for title, text in scenes)})
        assert vault.story(1) == [*(words for scene in scenes for words in scene if words != hidden), "Played."]
        assert vault.bring()["events"] == 0


def test_what_is_put_behind_a_piece_comes_straight_after_it(vault):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.bring({"Session 1.md": "## A\nOne.\n## D\nFour."})
    vault.bring({"Session 1.md": "## A\nOne.\n## B\nTwo.\n## C\nThree.\n## D\nFour.\n## E\nFive."})
    vault.table.run("narrate", "Typed.", "--after", vault.id_of("Two."))
    assert vault.story(1)[2:6] == ["B", "Two.", "Typed.", "C"]
    assert vault.bring()["events"] == 0


def test_a_note_that_was_revealed_in_other_words_under_another_name_can_be_joined_too(vault):
    vault.bring({"GM/Vorn.md": "He sold the route.", "Sil.md": SIL})
    vault.table.run("reveal Vorn --as Hood -m 'A man'")
    rename(vault, "GM/Vorn.md", "People/Vorn.md")
    assert "`journal same Hood Vorn`" in vault.bring()["remarks"]["People/Vorn.md"][0]


def test_what_changes_in_a_revealed_note_is_a_secret_again(vault):
    note = "---\ntype: npc\nstatus: {}\nrole: {}\nage: forty\n{}---\nTall."
    vault.bring({"GM/Vorn.md": note.format("alive", "smith", ""), "Sil.md": SIL})
    vault.table.run("reveal Vorn")
    vault.bring({"GM/Vorn.md": note.format("lich", "assassin", "image: a.png\n"), "GM/a.png": (9, 9, 9)})
    listed = vault.table.run("secrets")
    assert [word in listed for word in ("lich", "assassin", "forty", "Tall")] == [True, True, False, False]
    assert not [page for page in vault.site().values() if "lich" in page or "assassin" in page]
    vault.table.run("reveal", re.search(r"\w{20}im", listed)[0])
    assert vault.subject("Vorn").status == "lich"
    assert vault.subject("Vorn").image and "assassin" in vault.site()["about-vorn.html"]
    assert "Nothing is secret" in vault.table.run("secrets")


def test_a_revealed_quest_can_end_in_its_note(vault):
    note = "---\ntype: quest\nstatus: {}\n---\nFind it."
    vault.bring({"GM/Key.md": note.format("failed"), "Sil.md": SIL})
    vault.table.run("reveal Key")
    vault.bring({"GM/Key.md": note.format("done")})
    vault.table.run("reveal", re.search(r"\w{20}im", vault.table.run("secrets"))[0])
    assert vault.table.status()["threads"] == {"Key": "done"}


def test_every_secret_that_goes_with_its_note_is_named(vault):
    vault.bring({"GM/Vorn.md": "A lich.", "GM/Ode.md": "Told.", "Bo.md": "A cook. %%He steals.%%", "Sil.md": SIL})
    vault.table.play("reveal Vorn -m 'A tall man.'\nreveal Ode")
    for name in ("GM/Vorn.md", "GM/Ode.md", "Bo.md"):
        (vault.root / name).unlink()
    assert vault.bring()["dropped_secrets"] == ["Vorn", "a secret of Bo"]


@pytest.mark.parametrize("text", ["", "A town guard.", TEMPLATE.format("")], ids=["empty", "twin", "template"])
@pytest.mark.parametrize("name", ["Oban", "Obun the Bold", "Zed"])
def test_a_renamed_stub_is_known_by_a_like_name_or_else_pointed_out(vault, text, name):
    vault.bring({"People/Obun.md": text, "People/Pia.md": text, "Sil.md": SIL})
    vault.table.run("person Obun --status dead")
    rename(vault, "People/Obun.md", f"People/{name}.md")
    hints = vault.bring()["hints"]
    assert len(hints) == (name == "Zed")
    for hint in hints:
        vault.table.run(hint.split("`")[1].removeprefix("journal ").replace("NEW", name))
    assert (vault.subject(name).status, vault.bring()["events"]) == ("dead", 0)


def test_a_piece_that_the_table_moved_still_follows_its_note(vault):
    vault.bring({"Session 1.md": "## A\nWe met the duke.\n## B\nTwo.", "Session 2.md": "Next."})
    vault.table.run("move", vault.id_of("We met the duke."), "--session", "2")
    assert vault.bring()["events"] == 0
    vault.bring({"Session 1.md": "## A\nWe met the duke again.\n## B\nTwo."})
    assert (vault.story(1), vault.story(2)) == (["A", "B", "Two."], ["Next.", "We met the duke again."])
    assert vault.bring()["events"] == 0
    vault.bring({"Session 1.md": "## A\n%%We met the duke again.%%\n## B\nTwo."})
    assert (vault.story(1), vault.story(2)) == (["A", "B", "Two."], ["Next."])


@pytest.mark.parametrize(("first", "second"), [(".", "Sessions"), ("Sessions", ".")])
def test_a_folder_and_one_inside_it_are_not_both_imported(vault, first, second):
    vault.write({"Sessions/Session 1.md": "One.", "Sil.md": SIL})
    vault.table.run("import", vault.root / first)
    assert "twice" in vault.table.refused("import", vault.root / second)
    assert vault.story(1) == ["One."]


def test_a_note_that_names_a_prepared_secret_is_a_slip(vault):
    vault.bring({"Session 1.md": "One."})
    vault.table.run("person Vorn --secret")
    vault.write({"Session 1.md": "One, with Vorn."})
    with pytest.raises(Refused) as refused:
        import_notes(vault.root, vault.table.campaign, "", Options(asks=True), lambda done, total: None)
    assert (refused.value.problems[0].code, vault.story(1)) == ("names-secret", ["One."])
    assert "Session 1.md names Vorn, which is still a secret" in vault.table.run("import", vault.root)
    assert vault.bring()["slips"] == []


def test_links_follow_a_private_note_that_was_renamed_to_part_it_from_a_public_name(vault):
    notes = {"GM/Vorn.md": "The villain.", "GM/Rustam.md": "Serves [[Vorn]].", "GM/Ode.md": "Fears [[Vorn]]."}
    vault.bring({"Session 1.md": "One."} | notes)
    ids = {entry.word("name"): entry.id for entry in History(vault.table.campaign).log(SECRET).entries}
    vault.table.run("place Vorn")
    vault.table.run("amend", ids["Vorn"], "--set", "name=Grey")
    vault.table.run("amend", ids["Ode"], "--set", "text=Typed by hand.")
    assert vault.bring()["events"] == 0
    vault.bring({"GM/Rustam.md": "Still serves [[Vorn]].", "GM/Ilse.md": "---\nparent: Vorn\n---\nPays [[Vorn|him]]."})
    listed = vault.table.run("secrets")
    assert all(words in listed for words in ("Still serves [[Grey|Vorn]].", "Pays [[Grey|him]].", "Ilse is in Grey"))
    assert "Typed by hand." in listed
    assert vault.bring()["events"] == 0


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("---\nplayer: Ben\nlevel: 2\n---\nA thief.", "---\nplayer: Ben\nlevel: 3\n---\nA thief."),
        ("A thief.", "---\nplayer: Ben\n---\nA thief."),
        ("A thief.", "---\nlocation: Saltmere\n---\nA thief."),
        ("A thief.", "A thief.\n\nSecret: she lies."),
    ],
    ids=["number", "player", "parent", "secret"],
)
def test_an_undone_subject_stays_out_whatever_its_note_gains(vault, before, after):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.bring({"Places/Saltmere.md": "A town."})
    vault.bring({"People/Wren.md": before})
    for beat in reversed(vault.chapters()[1].beats):
        if beat.fields.get("name") == "Wren":
            vault.table.run("undo", beat.id)
    report = vault.bring({"People/Wren.md": after})
    assert report["events"] == 0 and "stays out" in report["remarks"]["People/Wren.md"][0]
    assert "Wren" not in str(vault.table.status())


@pytest.mark.parametrize("letters", [7, 8, 12])
def test_any_start_of_an_imported_id_will_do(vault, letters):
    vault.bring({"Session 1.md": "They meet.", "Session 2.md": "They part.", "GM/Vorn.md": "He sold the route."})
    vault.table.run(f"amend {vault.id_of('They meet.')[:letters]} --set text=Hello")
    assert vault.id_of("Hello")
    secret = re.search(r"Vorn  (\w+)", vault.table.run("secrets"))[1]
    vault.table.run(f"amend {secret[:letters]} --set text=Spy")
    assert "Spy" in vault.table.run(f"reveal {secret[:letters]}")


def test_a_changed_recap_that_a_typed_one_replaces_is_pointed_out(vault):
    vault.table.run("init Road --game d20 --gm Dana")
    assert not vault.bring({"Session 1.md": "One.", "Session 1 Recap.md": "Long."})["remarks"]
    vault.table.run("recap Short.")
    assert "is not shown" in vault.bring({"Session 1 Recap.md": "Longer."})["remarks"]["Session 1 Recap.md"][0]
