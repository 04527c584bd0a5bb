import threading

import pytest

from journal.campaign.storage import images


def test_sessions_by_folder_name_and_front_matter(vault):
    vault.bring(
        {
            "Notes/Session 0.md": "Zero.",
            "Notes/Session 0.5.md": "Half.",
            "Notes/Session 01.md": "#### Date: 25.8.2023\n## The ford\nWet.\n### Deep\nVery.\n## The inn\nDry.",
            "Notes/Session 5 - Reading.md": "---\ndate: 4.9.2023\n---\nBooks.",
            "Notes/The heist.md": "---\nsession: 7\n---\nGold.",
            "Fiona's Recaps/Session 5 Recap.md": "We read.",
            "People/Maro.md": "---\nsession: 3\n---\nA ferryman.",
            "Session List.md": "[[Session 01#The inn]]",
        }
    )
    chapters = vault.chapters()
    assert {number: one.date for number, one in chapters.items()} == {0: "", 1: "2023-08-25", 5: "2023-09-04", 7: ""}
    assert (chapters[5].title, chapters[7].title) == ("Reading", "The heist")
    assert [(one.by, one.text) for one in chapters[5].diaries] == [("Fiona", "We read.")]
    assert vault.story(0) == ["Zero.", "Session 0.5", "Half."]
    assert vault.story(1)[1:] == ["The ford", "Wet.\n### Deep\nVery.", "The inn", "Dry."]
    assert 'href="session-1.html#' in vault.site()["about-session-list.html"]


def test_dates_are_asked_for_only_when_nothing_settles_them(vault):
    vault.write({"Sessions/4.8.2023.md": "A.", "Sessions/5.7.2023.md": "B."})
    assert "--dates dmy" in vault.table.refused("import", vault.root)
    assert list(vault.table.root.iterdir()) == []
    vault.bring({}, "--dates", "dmy")
    assert [(one.date, *vault.story(one.number)) for one in vault.chapters().values()] == [
        ("2023-07-05", "B."),
        ("2023-08-04", "A."),
    ]


def test_campaigns_in_one_folder_keep_apart(vault):
    files = {f"Sessions/Session {number}.md": "Main." for number in (1, 2)}
    vault.bring(files | {"Exiles/Sessions/Session 1 The ring.md": "Side."})
    assert {number: one.title for number, one in vault.chapters().items()} == {1: "", 2: "", 101: "Exiles: The ring"}


def test_subjects_and_links(vault):
    report = vault.bring(
        {
            "Sessions/Session 1.md": """
                [[Old Maro]], [[Ships/Maro|the ship]], [salt](../Places/Salt%20mere.md), [[Salt mere#Gate]], [[Nobody]].
                ```dataview
                LIST FROM #npc
                ```
                """,
            "People/Maro.md": "---\nalias: Old Maro\nstatus: dead\nlocation: [[Salt mere]]\nage: 70\n---\n![[m.png]]",
            "Ships/Maro.md": "A barge.",
            "Places/Salt mere.md": "## Gate\nShut.\n## Locals\n- \n",
            "Party/Kesh.md": "---\nplayer: Ana\n---\nA runner.",
            "Tithe.md": "#faction\nThey collect.",
            "Templates/Person.md": "<% tp.file.title %>",
            ".obsidian/app.json": "{}",
            "m.png": (1, 2, 3),
            "unused.png": (3, 2, 1),
        }
    )
    maro = vault.subject("Old Maro")
    assert (maro.kind, maro.status, maro.parent, maro.fields["Age"]) == ("person", "dead", "salt mere", "70")
    assert maro.fields["Location"] == "[[Salt mere]]"
    assert maro.image
    assert [vault.subject(name).kind for name in ("Maro (Ships)", "Salt mere", "Tithe")] == ["ship", "place", "faction"]
    assert vault.subject("Salt mere").text == "## Gate\nShut."
    page = vault.site()["session-1.html"]
    assert all(f">{words}</a>" in page for words in ("Old Maro", "the ship", "salt", "Salt mere › Gate"))
    assert "LIST" not in page and "A barge" not in page
    everything = {path.relative_to(vault.root).as_posix() for path in vault.root.rglob("*") if path.is_file()}
    assert sorted([*report["files"], *(one["file"] for one in report["skipped"])]) == sorted(everything)
    vault.table.play("session\nroll kesh 2d6")
    assert vault.table.status()["characters"]["Kesh"]["player"] == "Ana"


def test_links_in_properties_footnotes_and_references(vault):
    text = """
        ---
        met: "[[Maro]]"
        ---
        ## One
        See [him][m].[^1]
        ## Two
        More.

        [m]: People/Maro.md
        [^1]: Or not.
        """
    vault.bring({"Session 1.md": text, "People/Maro.md": "Hi."})
    assert vault.story(1) == ["**Met:** [[Maro]]", "One", "See [[Maro|him]].[^1]\n\n[^1]: Or not.", "Two", "More."]


def test_a_link_to_a_folder_leads_to_its_own_note(vault):
    vault.bring({"Session 1.md": "[[Places/Fen]]", "Places/Fen/index.md": "Wet.", "Places/Fen/Hut.md": "Dry."})
    assert (vault.story(1), vault.subject("Hut").parent) == (["[[Fen]]"], "fen")


def test_a_dry_run_writes_nothing(vault, tmp_path):
    vault.write({"Session 1.md": "Hi %%there%%", "Maro.md": "Ho"})
    assert "Maro.md → note: Maro" in vault.table.run("import", vault.root, "--dry-run")
    assert list(vault.table.root.iterdir()) == []
    assert not (tmp_path / "secrets").exists()


def test_a_second_run_adds_only_what_changed(vault):
    vault.bring({"Session 1.md": "## A\nOne.\n## B\nTwo.", "People/Maro.md": "Old.", "People/Sil.md": "Sly."})
    (sly,) = (beat.id for beat in vault.chapters()[1].beats if beat.text == "Sly.")
    vault.table.play(f"narrate Played.\namend {sly[:6]} --set text=Mine.")
    vault.root = vault.root.rename(vault.root.with_name("Moved"))
    before = vault.table.files()
    assert vault.bring()["events"] == 0
    assert vault.table.files() == before
    longer = "## A\nOne.\n## New\nMore.\n## B\nTwo."
    report = vault.bring(
        {"Session 1.md": longer, "Session 2.md": "Next.", "People/Maro.md": "New.", "Maro.md": "Other"}
    )
    assert (report["sessions"], report["subjects"]) == (2, 2)
    assert vault.story(1) == ["A", "One.", "New", "More.", "B", "Two.", "Played."]
    assert (vault.subject("Maro").text, vault.subject("Sil").text) == ("New.", "Mine.")
    vault.table.run("undo")
    assert (list(vault.chapters()), vault.subject("Maro").text) == ([1], "Old.")
    assert vault.bring()["remarks"] == {}
    assert (list(vault.chapters()), vault.subject("Maro").text) == ([1, 2], "New.")


def test_undoing_a_run_tells_of_every_log_that_it_reaches(vault):
    vault.bring({"Session 1.md": "One.", "Session 2.md": "Two."})
    vault.bring({"Session 1.md": "First.", "Session 2.md": "Second.", "Session 3.md": "Third.", "GM/Lich.md": "Bones."})
    told = vault.table.run("undo")
    assert "One." in told and "Two." in told and "Undone: “Third.”" in told
    assert "1 change to the secrets taken back" in told and "Lich" not in told
    assert "That was a whole import" in told


def test_undo_takes_no_stray_piece_of_the_run_that_began_the_campaign(vault):
    vault.bring({"Session 1.md": "One.", "People/Maro.md": "Old."})
    before = vault.table.files()
    assert "Mend the notes and import again" in vault.table.refused("undo")
    assert vault.table.files() == before


def test_a_new_title_keeps_what_was_played(vault):
    vault.bring({"Places/Fen.md": "Wet."})
    vault.table.run("travel Fen")
    vault.bring({"Places/Fen.md": "---\ntitle: The Great Fen\n---\nWet."})
    assert vault.subject("Fen").name == "The Great Fen"
    assert vault.bring()["events"] == 0


def test_a_session_keeps_the_title_that_the_table_gave_it(moons, vault):
    moons.play("session The asylum\nnarrate Dark.")
    report = vault.bring({"Session 2 - Notes.md": "Damp."})
    assert vault.chapters()[2].title == "The asylum" and "Notes" in report["remarks"]["Session 2 - Notes.md"][0]


def test_notes_join_a_campaign_in_play(moons, vault):
    files = {"Party/Kesh.md": "From the notes.", "Places/Fen.md": "Wet. %%Deep.%%", "Session 1.md": "[[Kesh]] ran."}
    vault.bring(files)
    assert "From the notes." in vault.site()["about-kesh.html"]
    assert vault.bring()["events"] == 0


def test_a_change_that_would_break_play_writes_nothing(vault):
    vault.bring({"Session 1.md": "One.", "Places/Fen.md": "Wet."})
    vault.table.run("travel Fen")
    (vault.root / "Places/Fen.md").unlink()
    assert "Nothing was written" in vault.table.refused("import", vault.write({"Session 1.md": "Two."}).root)


@pytest.mark.parametrize("text", ["word " * 30_000, "\x00\x85 [[ [[]] ![[#]] [](", "---\n- a\n---\n", "# %%\n", ""])
def test_odd_notes(vault, text):
    vault.bring(
        {"Session 1.md": text, "[#] ^.md": text, "Party.md": text, "broken.png": "x", "a.md": "![[broken.png]]"}
    )
    assert vault.bring()["events"] == 0


def test_a_note_dropped_among_the_logs_points_to_import(moons):
    moons.log_path().with_name("Session 2.md").write_text("We met.")
    assert "journal import" in moons.call("check").output


def test_a_deep_outline_reaches_the_site(vault):
    vault.bring({"Session 1.md": "".join("\t" * depth + f"- level{depth}\n" for depth in range(20)) + "\nThe end."})
    assert "level19" in vault.site()["session-1.html"] and "The end." in vault.site()["session-1.html"]


@pytest.mark.parametrize(
    "numbers",
    [
        {
            "Session Notes/Session 2023-08-04": 1,
            "Session Notes/Aug 11, 2023 - The ford": 2,
            "Session Notes/index": None,
        },
        {"2023-08-11": 2, "2023-08-04 Dusk": 1, "Maro": None},
        {"01 - Sessions/Session Zero": 0, "01 - Sessions/001-the-ford": 1, "01 - Sessions/S1E02 Dusk": 2},
        {"Sessions/Arc 1/Session 1": 1, "Sessions/Arc 2/Session 2": 2, "Handouts/Session 2 letter": 2},
        {"Sessions/Season 1/Session 1": 1, "Sessions/Season 2/Session 1": 101},
        {"Sessions/Session 1/Session 1": 1, "Sessions/Session 1/Notes": 1, "Sessions/Session 2/index": 2},
        {"Sessions/Session 1": 1, "History/1492-03-04 The fall": None, "Items/Loot of session 1": None},
    ],
)
def test_layouts(vault, numbers):
    files = vault.bring({f"{name}.md": "Words." for name in numbers}, "--dry-run")["files"]
    found = {file[:-3]: int(what[8:]) if what.startswith("Session ") else None for file, what in files.items()}
    assert found == numbers


def test_a_tag_and_a_folder_that_agree_give_the_kind(vault):
    vault.bring({"People/Missions/Abel.md": "#npc\nMissing.", "People/Missions/Find Abel.md": "Soon."})
    assert [vault.subject(name).kind for name in ("Abel", "Find Abel")] == ["person", "thread"]


@pytest.mark.parametrize("folder, kind", [("Atlas", "place"), ("Enemies/Minor", "creature"), ("Allies", "person")])
def test_other_words_for_a_kind(vault, folder, kind):
    vault.bring({f"{folder}/Fen.md": "Wet."})
    assert vault.subject("Fen").kind == kind


def test_retyping_a_recap_leaves_the_one_from_the_notes(vault):
    vault.bring({"Session 1.md": "Rain."})
    vault.table.run("recap Frist.")
    vault.bring({"Session 1 Recap.md": "Noted."})
    vault.table.run("recap First.")
    assert vault.chapters()[1].recap.split() == ["Noted.", "First."]


def test_a_doubtful_heading_of_a_template_is_pointed_out_once(vault):
    vault.write({f"Session {number}.md": "## Plans for next time\nRest." for number in (1, 2, 3)})
    assert "Session 1.md and 2 more: “Plans for next time”" in vault.table.run("import", vault.root)


def test_an_export_among_the_notes_is_left_out(vault):
    vault.bring({"Session 1.md": "We met [[Maro]].", "Maro.md": "A ferryman."})
    vault.table.run("export", "markdown", "--out", vault.root / "Export")
    report = vault.bring()
    assert (report["events"], [one["file"] for one in report["skipped"]]) == (0, ["Export"])
    assert vault.bring({"Export/Sil.md": "My own."})["subjects"] == 1


def test_a_table_may_have_single_dashes_under_its_head(vault):
    vault.bring({"Inn.md": "Room | Price\n- | -\nAttic | 2"})
    assert "<td>Attic</td>" in vault.site()["about-inn.html"]


def test_background_is_first_seen_where_a_session_names_it(vault):
    vault.bring({"Session 1.md": "Rain.", "Session 2.md": "We met [[Maro]].", "Maro.md": "Tall.", "Sil.md": "Short."})
    assert ">session 2<" in vault.site()["about-maro.html"] and "first seen" not in vault.site()["about-sil.html"]
    vault.table.play("session\nnarrate '[[Sil]] waves.'")
    assert 'first seen in <a href="session-3.html">' in vault.site()["about-sil.html"]


def test_a_heading_that_any_evening_may_have_is_no_title(vault):
    vault.bring(
        {"Session 1.md": "# The ford\nWet.\n# Loot\nNone.", "Session 2.md": "# Previously\nWet.\n# Day 2\nDry."}
    )
    assert [one.title for one in vault.chapters().values()] == ["The ford", ""]
    assert vault.story(2) == ["Previously", "Wet.", "Day 2", "Dry."]


def test_pictures_are_cleaned_side_by_side_and_only_those_shown_are_saved(vault, monkeypatch):
    meeting, clean = threading.Barrier(2, timeout=30), images.clean

    def clean_in_pairs(*args, **options):
        meeting.wait()
        return clean(*args, **options)

    pictures = {f"{name}.png": (index * 60, 0, 0) for index, name in enumerate("abcd")}
    notes = {
        "Session 1.md": "![[a.png]]\n```query\n![[b.png]]\n```",
        "Maro.md": "---\nimage: c.png\n---\n%%![[d.png]]%%",
    }
    with monkeypatch.context() as patch:
        patch.setattr("os.cpu_count", lambda: 2)
        patch.setattr(images, "clean", clean_in_pairs)
        files = vault.bring(pictures | notes)["files"]
    assert [files.get(name) for name in pictures] == ["attached", None, "attached", "attached to a secret"]
    assert len(list(vault.table.campaign.folder.glob("images/*"))) == 2


def test_a_character_with_no_player_is_not_played_by_itself(vault):
    vault.bring({"Party/Kesh.md": "Tall.", "Party/Oro.md": "---\nplayer: Ben\n---\nShort."})
    site = vault.site()
    assert "played by Ben" in site["cast.html"] and not [page for page in site if "played by Kesh" in site[page]]


def test_a_character_whose_name_stood_in_leads_to_its_real_player(vault):
    vault.table.run("init Road --game open --gm Dana")
    vault.bring({"Party/Kesh.md": "A rogue."})
    vault.table.play("whisper --to Kesh Early\ncharacter Kesh --player Ana")
    assert "The GM whispers to Ana" in vault.table.run("whisper --to Kesh Later")


@pytest.mark.parametrize("heading", ["#### Date: 7/14/2025", "# **Date:** 7/14/2025", "## Played on 2025-07-14"])
def test_a_heading_that_gives_the_date_is_no_title(vault, heading):
    vault.bring({"Session 1.md": f"{heading}\nWe sailed.\n## Date night\nWe ate."})
    beats = vault.chapters()[1].beats
    assert [beat.fields["title"] for beat in beats if beat.fields.get("title")] == ["Date night"]
    assert "We sailed." in vault.story(1)[0] and vault.table.status()["title"] in ("", None)


@pytest.mark.parametrize("word", ["Сесія", "Сессия", "Sesja", "Spielabend", "セッション"])
def test_sessions_are_named_in_the_tables_own_language(vault, word):
    vault.bring({f"Notes/{word} 1.md": "The ford.", f"Notes/{word} 12.md": "The tower."})
    assert (vault.story(1), vault.story(12)) == (["The ford."], ["The tower."])


def test_an_order_that_is_guessed_is_reported_and_takes_no_recap(vault):
    notes = {"Sessions/The ford.md": "Wet.", "Sessions/The tower.md": "Tall.", "Recaps/Session 2.md": "We fled."}
    remarks = vault.bring(notes)["remarks"]
    assert sorted(remarks) == ["Sessions/The ford.md", "Sessions/The tower.md"]
    assert (vault.story(1), vault.story(2), vault.story(3)) == (["Wet."], [], ["Tall."])
    assert vault.chapters()[2].recap == "We fled."
    assert not vault.bring()["events"]


def test_no_query_or_script_shows_as_code(vault):
    text = "`=this.file.name` of `=this.City.Clan`, `==`.\n\n<style>\np { color: red }\n</style>"
    assert len(vault.bring({"Maro.md": text})["remarks"]["Maro.md"]) == 2
    assert vault.subject("Maro").text == "Maro of , `==`."


def test_a_date_may_be_written_in_words(vault):
    vault.bring({"Session 1.md": "Wednesday, 29th of October, 2025\n\nRain.", "Session 2.md": "Friday came."})
    assert [one.date for one in vault.chapters().values()] == ["2025-10-29", ""]


def test_old_sessions_are_not_dated_as_today(vault):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.bring({"Session 1.md": "One.", "Session 2.md": "Two."})
    vault.table.run("undo")
    assert vault.chapters()[1].date
    vault.bring({"PCs/Kesh.md": "A runner."})
    vault.table.play("character Kesh --player Ana\nsession")
    assert [bool(one.date) for one in vault.chapters().values()] == [False, False, True]
    assert vault.bring()["events"] == 0


def test_the_first_evening_keeps_its_date_when_the_notes_tell_no_other(vault):
    vault.table.run("init Road --game d20 --gm Dana")
    vault.bring({"Session 1.md": "One."})
    assert vault.chapters()[1].date


def test_a_quest_ends_by_its_status_line(vault):
    vault.bring(
        {
            "Quests/Temple.md": "**Status:** Completed  \n**Objective:** Reach it.",
            "Quests/Mill.md": "- **Status**: Failed",
            "Quests/Camp.md": "Status: Not completed\n\n## A step\nStatus: done",
            "Quests/Cave.md": "Deep.\n\n%%\nStatus: failed\n%%",
        }
    )
    assert vault.table.status()["threads"] == {"Temple": "done", "Mill": "failed", "Camp": "open", "Cave": "open"}


def test_a_folder_keeps_its_kind_with_words_in_brackets(vault):
    vault.bring({"NPCs (minor)/Will.md": "A.", "NPCs (major)/Cult/Rez.md": "B.", "PCs (retired)/Old.md": "C."})
    assert [vault.subject(name).kind for name in ("Will", "Rez", "Old")] == ["person"] * 3
    assert not vault.table.status().get("characters")


def test_a_kind_from_an_unknown_folder_can_be_put_right_as_the_error_says(vault):
    vault.bring({"Karaktärer/Bult.md": "Stark.", "Världen/Hamn.md": "Våt."})
    assert "`type: person`" in vault.table.refused("character Bult --player Ana")
    assert "`type: place`" in vault.table.refused("travel Hamn")
    vault.bring(
        {"Karaktärer/Bult.md": "---\ntype: person\n---\nStark.", "Världen/Hamn.md": "---\ntype: place\n---\nVåt."}
    )
    assert vault.table.play("character Bult --player Ana\ntravel Hamn").status()["party_at"] == "Hamn"


def test_properties_inside_a_property_are_reported(vault):
    report = vault.bring({"Fi.md": "---\ngear:\n  ac: 15\nallies:\n  - name: Bo\nage: 3\n---\nA smith."})
    assert [remark.split()[2] for remark in report["remarks"]["Fi.md"]] == ["gear", "allies"]


def test_a_note_with_the_date_of_a_played_session_joins_it(vault):
    vault.bring({"Sessions/2024-03-01.md": "One."})
    vault.table.play("session --date 2024-03-08\nnarrate Played.\nsession --date 2024-03-15\nnarrate Three.")
    vault.bring({"Sessions/2024-03-08.md": "Two.", "Sessions/2024-03-22.md": "Four."})
    assert [sorted(vault.story(number)) for number in vault.chapters()] == [
        ["One."],
        ["Played.", "Two."],
        ["Three."],
        ["Four."],
    ]


def test_a_note_ends_a_thread_that_play_opened(vault):
    vault.table.play("init Road --game d20 --gm Dana\nthread Rope\nthread Well\nthread Ford")
    stated = {
        "Quests/Rope.md": "Status: Completed\n\nThe guild.",
        "Quests/Well.md": "---\nstatus: completed\n---\nDug.",
    }
    vault.bring(stated | {"Ford.md": "---\nstatus: active\n---\nWet."})
    assert vault.table.status()["threads"] == {"Rope": "done", "Well": "done", "Ford": "open"}


def test_a_session_keeps_its_title_and_its_properties_whatever_words_they_hold(vault):
    vault.bring(
        {
            "Sessions/Session 1.md": "---\ntitle: Session 1 Unmasked\ntags: [summary]\n---\nWe fought.",
            "Sessions/Session 2 - The Lost Diary.md": "We hid.",
            "Sessions/Session 3 - Summary Execution.md": "---\nsession_loot: 300 gold\nsession: 3\n---\nWe ran.",
            "Sessions/Session 4 Recap - The ford.md": "We swam.",
            "Sessions/Recap of session 5.md": "We slept.",
        }
    )
    assert [(one.title, one.recap) for one in vault.chapters().values()] == [
        ("Unmasked", "We fought."),
        ("The Lost Diary", ""),
        ("Summary Execution", ""),
        ("The ford", "We swam."),
        ("", "We slept."),
    ]
    assert vault.story(3) == ["**Session loot:** 300 gold\n\nWe ran."]


def test_an_empty_heading_stays_unless_a_template_left_it_or_a_secret_stood_under_it(vault):
    town = "A town.\n\n## Burned in 1492\n\n## Shops\n\n## The affair\n%%With the queen.%%\n\n## Inns\nThe Eel."
    vault.bring({"Town.md": town, "Port.md": "A port.\n\n## Shops\n"})
    page = vault.site()["about-town.html"]
    assert ("Burned in 1492" in page, "Shops" in page, "affair" in page) == (True, False, False)


def test_a_tag_makes_no_subject_of_what_is_plainly_a_session(vault):
    files = vault.bring(
        {
            "Sessions/2022-02-06.md": "---\nsession: 5\ntags: [place/waterdeep]\n---\nWe crossed.",
            "Sessions/03 The ford.md": "---\ntags: [events/pc, city]\n---\nWe camped.",
            "Sessions/The gate.md": "---\nsession: 4\ntags: [group/watch]\n---\nWe knocked.",
            "Sessions/Maro.md": "---\nsession: 5\ntags: [npc]\n---\nA ferryman.",
            "Sessions/1 Eel Street.md": "---\ntype: location\n---\nA house.",
        }
    )["files"]
    assert list(files.values()) == ["Session 3", "place: 1 Eel Street", "Session 5", "person: Maro", "Session 4"]


def test_a_file_named_for_the_web_takes_the_spelling_of_its_heading(vault):
    vault.bring({"eldon-highhill.md": "# Eldon Highhill\nA cook.", "Session 1.md": "We met [[eldon-highhill]]."})
    assert "Eldon Highhill" in vault.table.status()["subjects"] and "[[Eldon Highhill" in vault.story(1)[0]
