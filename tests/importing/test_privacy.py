"""Whatever holds "zz" is private, in a file's name too."""

import re
from itertools import pairwise

import pytest

from journal.log.entries import Log

RED, BLUE = (200, 0, 0), (0, 0, 200)
OPEN = {"Sessions/Session 1.md": "We met [[Maro]].", "People/Maro.md": "A ferryman."}


def leaks(vault, folder="."):
    vault.site()
    files = vault.table.files(folder).items()
    return [name for name, data in files if b"zzq" in data.lower() or "zzq" in name.lower()]


def test_private_notes_go_to_the_secret_log(vault):
    marks = [
        "---\npublish: false\n---\n",
        '---\nshare: "False"\n---\n',
        "---\ndraft: true # for now\n---\n",
        "---\ndg-publish: no\n---\n",
        "---\ntitle: Not: YAML [\npublish: false\n---\n",
        "\ufeff---\r\npublish: false\r\n---\r\n",
        "---\npublish: true\npublish: false\n---\n",
        "---\npublish: false\n",
        "---\ntags: #secret\n---\n",
        "---\ntags: [npc, gm-only]\n---\n",
        "#dm\n",
        "publish:: false\n",
        "---\nplayer_visible: false\n---\n",
        "---\nKnownToPlayers: no\n---\n",
    ]
    files = {f"People/zzq{index}.md": f"{mark}zzq text {index}." for index, mark in enumerate(marks)}
    places = ["GM/zzqa", "_DM Notes/zzqb", "World/Secrets/zzqc", "private/Session 2 zzq", "Sessions/Session 1 (GM)"]
    places += ["Sessions/Session 3 (planning)", "Sessions/Prep for Session 4", "Prep Notes/zzqd", "zzqe SPOILERS"]
    files |= {f"{place}.md": f"zzq in {place}." for place in places}
    # One note that is marked to be published would make the others secret anyway.
    del files["People/zzq6.md"]
    report = vault.bring(OPEN | files)
    assert (report["sessions"], report["subjects"], report["secrets"]) == (1, 1, len(files))
    assert leaks(vault) == []
    assert all(text.splitlines()[-1] in vault.secrets() for text in files.values())


def test_secret_parts_of_public_notes(vault):
    parts = """
        Open one. %%zzq1%% <!-- zzq2 -->

        > [!secret]- zzq3
        > zzq4[^why] ![[zzqface.png]]
        zzq5

        > [!note] Open two.
        > > [!GM] zzq6
        > > zzq7
        >
        > Open three.

        ```ad-secret
        zzq8
        ```
        <div class="secret"><div>zzq9</div>zzqa</div>

        ## GM notes
        ### zzqb
        zzqc
        ## Later
        Open four.
        secret:: zzqd

        [^why]: zzqe
        """
    front = "---\nsecret: zzqf\ngm-notes: zzqg\nmood: calm %%zzqh%%\n---\nOpen."
    vault.bring({"Sessions/Session 1.md": parts, "People/Maro.md": parts, "Sil.md": front, "zzqface.png": RED})
    assert leaks(vault) == []
    assert all(f"zzq{mark}" in vault.secrets() for mark in "123456789abcdefgh")
    for page in ("session-1.html", "about-maro.html"):
        assert all(f"Open {word}." in vault.site()[page] for word in ("one", "two", "three", "four"))
    assert not (vault.table.campaign.folder / "images").exists()
    assert len(list((vault.table.campaign.secrets_folder / "images").iterdir())) == 1


def test_links_embeds_and_properties_name_no_secret(vault):
    vault.bring(
        {
            "Sessions/Session 1.md": """
                [[zzqlich|A stranger]] and [a friend](../GM/zzqlich.md) and [[zzqgone|another]].
                ![[zzqlich]] ![[zzqmap.png]] ![[zzqwell.png]] [[Maro#zzqplan|Maro]] ![[Maro#zzqplan]]
                """,
            "Maro.md": '---\nparent: "[[zzqlich|home]]"\nimage: zzqmap.png\n---\nHi.\n## Secrets\n### zzqplan\nzzq',
            "GM/zzqlich.md": "---\naliases: [zzqalias]\n---\n![[zzqmap.png]]",
            "GM/zzqmap.png": RED,
            "GM/Maro.md": "zzq",
            "zzqwell.png": BLUE,
        }
    )
    assert leaks(vault) == []
    assert "A stranger and a friend and another." in vault.story(1)[0]
    assert len(vault.table.files("campaigns/salt-road/images")) == 1
    assert vault.subject("Maro").parent == ""


def test_unmarked_notes_are_secret_even_once_the_last_mark_is_gone(vault):
    vault.bring({"Maro.md": "---\npublish: true\n---\nA ferryman.", "zzq.md": "zzq", "Session 1.md": "zzq"})
    assert vault.subject("Maro")
    vault.bring({"Maro.md": "A ferryman."})
    assert leaks(vault) == []
    assert not vault.subject("Maro")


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


def test_nothing_outside_the_folder_is_read_and_nothing_in_it_changes(vault, tmp_path):
    vault.write({"../out/zzq.md": "zzq", "../out/a.png": RED})
    vault.write({"Session 1.md": f"Hi ![](../out/a.png) ![]({tmp_path}/out/a.png) ![[b.png]] ![[Linked]]"})
    for name, target in {"Linked.md": "out/zzq.md", "b.png": "out/a.png", "More": "out"}.items():
        (vault.root / name).symlink_to(tmp_path / target)
    before = {path: path.lstat().st_mtime_ns for path in vault.root.iterdir()}
    assert [one["file"] for one in vault.bring()["skipped"]] == ["Linked.md", "More", "b.png"]
    assert leaks(vault) == []
    assert not (vault.table.campaign.folder / "images").exists()
    assert {path: path.lstat().st_mtime_ns for path in vault.root.iterdir()} == before
    assert "never changes" in vault.table.refused("import", tmp_path)


@pytest.mark.parametrize(
    "secret",
    [
        "> [!secret]\n%%a%%\n> zzq",
        "%%a%%> [!secret] %%b\n\nzzq%% zzq",
        "- > [!dm-only]+\n  > zzq",
        "**Secret:** zzq\nzzq",
        "He waves (GM: zzq (the [[zzq]]) zzq). Open.",
        "He waves. [**DM note:** zzq] Open.",
        "Open. (Secret: zzq\nzzq",
        "> [!secret: tower]\n> zzq",
        "- **DM guidance:** zzq\n- Open.",
        "## Keeper’s notes\nzzq\n## Next",
        "> [!warning] Referee only\n> zzq",
        "DM notes:\n\n- zzq\n- zzq",
        "**DM notes:**\n\nzzq\n\n**Why:** zzq\n\n**Looks:**",
        "**Secrets**:\nzzq\n\nzzq\n## Next",
        "**GM note** - zzq",
        "Secret - zzq",
        "Note to the DM: zzq",
        "**Open.** Secret: zzq",
        "*“Open.”* **GM note:** zzq",
        "Open. He is tall - DM note: zzq",
        "Open. He is tall gm note: zzq",
        "Open.[^1]\n\n[^1]: GM note: zzq\n\n    zzq",
        "- [x] GM note: zzq\n- [ ] Open.",
        "> [!note] GM note: zzq\n>\n> zzq",
        "| Who | Notes |\n|---|---|\n| Vorn | GM note: zzq |\n| Sil | Open. |",
        "Open.<br>Secret: zzq",
        '<span style="color:red">GM note: zzq</span>',
        "<b>Secret</b>: zzq",
        "Open. GM note: zzq.\nzzq",
        "- Open. **Secret:** zzq\n  - zzq\n- Open.",
        "```ad-note\ntitle: GM notes\nzzq\n```",
        "::: warning GM only\nzzq\n:::",
        "Secrets\n-------\nzzq\n\nLooks\n-----\nOpen.",
        "## Secrets\nzzq\n#zzq\n## Next",
        "**GM Notes**\nzzq\n\nzzq\n\n**Looks**",
        "## Secrets & Clues\n**Tower**\nzzq\n## Next",
        "## Rumours and secrets\nzzq\n## Next",
        "## Secret: zzq\n\nzzq\n\nzzq\n## Next",
        "## DM notes on zzq\nzzq\n## Next",
        "## Motives (GM only)\nzzq\n## Next",
        "## What the players don’t know\nzzq\n## Next",
        "<details>\n<summary><b>GM only</b></summary>\n\nzzq\n</details>",
        "| Age | 40 |\n|---|---|\n| **Secret** | zzq |",
        "| Name | Secret |\n| :-- | --- |\n| Maro | zzq |\n| Sil | zzq |",
        "- **Secrets**: zzq\n  - zzq\n- Open.",
        "> [!info] Open.\n> ## Secrets\n> zzq\n>\n> zzq",
        "> **GM notes**\n> zzq\n> **Looks**\n> Open.",
        "- **GM notes**\n  - zzq\n\n    zzq\n- Open.",
        "1. Open.\n2. Secrets\n\t- zzq\n3. Open.",
        "- Open.\n\t- Secret: zzq\n\n\t  zzq\n\t- Open.",
        "**GM notes**\n- **zzq**\n> **zzq**\n\nzzq\n\n**Looks**",
        "## GM notes (session 4)\nzzq\n## Next",
        "## Secrets, act 2\nzzq\n## Next",
        "## Not for the players\nzzq\n## Next",
        "## DM’s plans\nzzq\n## Next",
        "**Secret (unrevealed):** zzq",
        "Secrets:\n\n- zzq\n\n- zzq\n \n  zzq\n\n- zzq",
        "GM notes:\n1. zzq\n\n2. zzq",
        "Secret: he has zzq plans:\n\n- zzq\n\n- zzq",
        "Open. Secrets:\n- zzq\n\n- zzq",
        "Open. GM notes:\n\n* zzq\n* zzq",
        "Secret: zzq\n\n- Open.",
        "> [!note]\n> **DM only:** zzq\n>\n> zzq",
        "> GM note: zzq\n>\n> zzq",
        "> Open.\n>\n> GM note: zzq\n>\n> Open.",
        "Open. ||zzq|| Open. [[Maro|He]] ||zzq\nzzq||",
        "| A | B | C | D |\n|-|-|-|-|\n|a||Open.||\n\n||zzq||",
        '<div style="color: red; display: none">zzq</div>',
        "Open. {% comment %}zzq\n\nzzq{%- endcomment %} Open. {{/* zzq */}}",
        "[//]: # (zzq)\n[comment]: <> (zzq)",
        "## Players don't know\nzzq\n## Next",
        "Note to self (do not tell the players): zzq",
        "He is zzq.\nDon’t tell the players!",
        "- Open.\n- zzq, but the players don't know\n- Open.",
        "## Open.\nHe is zzq, but never tell the players.\n\n| A |\n|-|\n| zzq, never tell the PCs |\n| Open. |",
        "DM notes:\n\nzzq\n\nzzq\n## Next",
        "He is zzq (secret)",
        "He is\nzzq. [GM only]\nzzq",
        "(DM) He is zzq",
        "DM notes\n- zzq\n- zzq",
        "Secrets\n\nzzq\n## Next",
        "SECRET he is zzq",
        "- Open.\n  - DM notes:\n  - zzq\n  - zzq\n- Open.\n- DM notes\n- zzq",
        "## Prep notes\nzzq\n## Prep for next time\nzzq\n## Next",
        "GM note:\n```\nzzq\n```",
        "## Rosa's notes (do not read)\nzzq\n## Players keep out\nzzq\n## Next",
        "- **Secret** zzq\n- Open.",
        "### Prep\n- zzq\n### Not yet revealed\n- zzq\n## Next",
        "He is zzq. (DM)",
        "- Open.\n  - zzq (not known to players)\n    - zzq\n  - Open.",
        "Race: Open.\n**Patron:** zzq *(hidden, for now)*\nClass: Open.",
        "Plans (GM only):\n\n- zzq\n\n- zzq\n\nOpen.",
        "He is zzq — DM only",
        "He is zzq. The party doesn't know this yet.",
        "He is zzq. Don't tell the party.",
        "Unbeknownst to the party, he is zzq.",
        "The players haven’t found out that he is zzq.",
        "Open.\n\nHe is zzq.\n\nDon't tell the players this.\n\nzzq\n## Next",
        "Open.\n\n--- DM ONLY ---\n\nzzq\n\n**zzq**\n\nzzq\n## Next",
        "## Open.\n(GM only)\n\nzzq\n## Next",
        "## Plot - GM only\nzzq\n\nzzq\n## Next",
        "GM note:\n\nzzq\n\nOpen.",
        "Open. GM: he is zzq",
        "*DM: he is zzq*",
        "- **GM:** he is zzq\n- Open.",
        "Ana: Open.\nGM: Open. It is locked. GM: he is zzq",
        "Open. [secret:: zzq] (gm-notes:: zzq) Open.",
        "Type `%%` for that. Open. %%zzq%% Open.",
        "`a`%%`zzq`%% Open.",
        "```mermaid\n%% zzq\nA --> B\n```\nOpen. %%zzq%% Open.",
        "GM notes\n---\nzzq\n\nzzq\n---\nzzq\n## Next",
        "## 🔒 DM’s eyes only\n```\n# zzq\n```\nzzq\n## Next",
    ],
)
def test_ways_to_write_a_secret(vault, secret):
    vault.bring({"Session 1.md": f"GM: You see a door.\n\n{secret}\n\nIt opens."})
    story = " ".join(vault.story(1))
    assert "zzq" not in story and story.startswith("GM: You see a door.") and story.endswith("It opens.")
    assert story.count("Open.") == secret.count("Open.")
    assert len(re.findall(r"\bzzq\b", vault.secrets())) == secret.count("zzq")


@pytest.mark.parametrize(
    "settings",
    [
        {".obsidian/publish.json": '{\n\t"included": [], "excluded": ["content/Plans"]}'},
        {".obsidian/publish.json": '{"included": ["content/People"]}'},
        {"quartz.config.ts": 'ignorePatterns: ["Plans", "templates"],'},
    ],
)
def test_a_publishing_tool_s_settings_are_obeyed(vault, settings):
    vault.bring(
        settings
        | {"content/Plans/Maro.md": "zzq", "content/People/Near/Maro.md": "Hi.", "content/People/Sil.md": "[[Maro|He]]"}
    )
    assert (vault.subject("Maro").text, vault.subject("Sil").text) == ("Hi.", "[[Maro|He]]")
    assert "zzq" in vault.secrets()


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


@pytest.mark.parametrize("folder", ["Not for players", "Behind the screen", "Players do not read"])
def test_a_folder_that_says_whom_it_is_not_for_is_private(vault, folder):
    vault.bring(OPEN | {f"{folder}/Grey.md": "zzq", "Vey.md": "Race: elf\nGM: he is zzq", "Us.md": "GM: Dana Reed"})
    assert leaks(vault) == [] and vault.subject("Us").text == "GM: Dana Reed"


@pytest.mark.parametrize("line", ["*GM only below this line*", "## Spoilers ahead", "Players, stop reading here!"])
def test_a_warning_may_hide_the_rest_of_a_note(vault, line):
    vault.bring({"Maro.md": f"Tall.\n\n{line}\n\nzzq\n\n# Plans\nzzq"})
    assert vault.subject("Maro").text == "Tall." and vault.secrets().count("zzq") == 2


def test_a_secret_word_in_passing_hides_nothing(vault):
    titles = [
        "## The secret door",
        "## Secrets and lies",
        "## GM: Dana",
        "## Keeper",
        "(Judge: guilty)",
        "**GM**",
        "## In [[Secrets|the inn]]",
        "Ana, Bo and Dana (GM) came, and the DM only rolled once. Kesh (hidden) shoots.",
        "The party doesn't know the way to the [secret](https://example.com) in [[Inn (hidden)]].",
        "“Don't tell the party,” she said.",
    ]
    vault.bring({"Maro.md": "\n\nOpen.\n\n".join([*titles, "| GM | Dana |\n|---|---|\n| Door | secret |"])})
    assert vault.subject("Maro").text.count("Open.") == len(titles) and "| Door |" in vault.subject("Maro").text


@pytest.mark.parametrize("file", ["Grey.md", "GM Notes/Grey.md", "Prep/Grey.md"])
def test_what_made_a_note_private_is_not_its_kind_or_its_tag(vault, file):
    vault.bring(OPEN | {file: "#secret\nSells maps."})
    vault.table.run("reveal Grey")
    assert (vault.subject("Grey").kind, vault.subject("Grey").tags) == ("note", [])


def test_a_private_note_of_a_session_has_a_plain_name(vault):
    vault.bring(OPEN | {"GM/Session 2.md": "zzq"})
    assert "name: Notes on Session 2\n" in vault.secrets()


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


def test_a_revealed_note_is_part_of_the_evening(vault):
    vault.bring(OPEN | {"GM/Grey.md": "Sells maps.", "Inn.md": "Warm. %%It has a cellar.%%"})
    vault.table.play("session\nreveal Grey\nreveal Inn")
    chapter = vault.site()["session-2.html"]
    assert "Sells maps." in chapter and "It has a cellar." in chapter and "Warm." not in chapter


def test_lines_added_to_a_revealed_paragraph_do_not_repeat_it(vault):
    vault.bring(OPEN | {"Grey.md": "#secret\n- Sells maps."})
    vault.table.run("reveal Grey")
    vault.bring({"Grey.md": "- Sells maps.\n- Limps."})
    assert vault.site()["about-grey.html"].count("<li>Sells maps.") == 1 and "Limps." in vault.site()["about-grey.html"]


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


def test_secret_parts_of_properties(vault):
    vault.bring({"Bo.md": '---\nstatus: "alive (GM: zzq1)"\nnotes: ["Secret: zzq2", "Tall. GM note: zzq3"]\n---\nHi.'})
    assert (leaks(vault), vault.subject("Bo").status) == ([], "alive")
    assert all(f"zzq{mark}" in vault.secrets() for mark in "123")


def test_revealing_a_private_note_keeps_back_its_secret_parts(vault):
    vault.bring(OPEN | {"GM/Vorn.md": "A guide. (GM: zzq)\n\n> [!secret] zzq\n\n## Secrets\nzzq"})
    vault.table.run("reveal Vorn")
    assert (leaks(vault), vault.subject("Vorn").text) == ([], "A guide.")
    assert vault.table.run("secrets").count("zzq") == 3


@pytest.mark.parametrize("part", ["## Plans #secret\nzzq\n\nzzq\n## Looks", "- zzq #gm/plot\n  - zzq", "zzq #secret"])
def test_what_is_tagged_secret_stays_behind_when_its_note_is_revealed(vault, part):
    vault.bring({"Vorn.md": f"A showman.\n\n{part}\n\nTall."})
    vault.table.run("reveal Vorn")
    assert "zzq" not in (text := vault.subject("Vorn").text) and "Tall." in text and "zzq" in vault.secrets()


@pytest.mark.parametrize("part", ["> [!secret]- Really\n> zzq", "> [!note] GM only\n> zzq", "%%a%%\n\n## Secrets\nzzq"])
@pytest.mark.parametrize("audience", ["", "--to Ana"])
def test_a_secret_part_is_revealed_as_it_is(vault, part, audience):
    vault.bring({"Vorn.md": f"A showman.\n\n{part}", "Party/Kesh.md": "---\nplayer: Ana\n---\nTall."})
    (secret,) = vault.table.json("secrets")["secrets"]
    assert "zzq" in vault.table.run(f"reveal {secret['id']} {audience}")


@pytest.mark.parametrize("heading", ["## Vorn’s dark secret", "### Hidden Agenda", "**Her secrets:**"])
def test_a_subject_s_own_secret_is_a_mark_but_may_be_a_scene_s_title(vault, heading):
    report = vault.bring({"Vorn.md": f"A guard.\n{heading}\nzzq\n## Looks\nTall.", "Session 1.md": f"{heading}\nTold."})
    assert leaks(vault) == [] and "Tall." in vault.subject("Vorn").text and "Told." in vault.story(1)[-1]
    assert report["secrets"] == 1


def test_a_heading_that_only_might_mark_a_secret_is_pointed_out(vault):
    (remark,) = vault.bring({"Session 1.md": "## The secret door\nIt opens."})["remarks"]["Session 1.md"]
    assert "“The secret door” is public" in remark and vault.story(1) == ["The secret door", "It opens."]


def test_a_secret_in_a_block_of_code_leaves_its_fence(vault):
    vault.bring({"Bo.md": "```\nHello.\nGM note: zzq\n```\nTall.\n\n```\nSecret: zzq\n```\nOld."})
    assert leaks(vault) == [] and "<p>Tall.</p>" in (page := vault.site()["about-bo.html"]) and "<p>Old.</p>" in page


def test_only_the_new_bullets_of_a_revealed_list_are_withheld(vault):
    vault.bring({"Bo.md": "Tall.\n# Secrets\n- A spy.\n- In debt.\n  - To Sil."})
    vault.table.run("reveal Bo")
    vault.bring({"Bo.md": "Tall.\n# Secrets\n- A spy.\n- A lich.\n- In debt.\n  - To Sil."})
    (withheld,) = vault.table.json("secrets")["withheld"]
    assert withheld["text"] == "- A lich."
    vault.table.run("reveal", withheld["id"])
    assert vault.site()["about-bo.html"].count("<li>A spy.") == 1 and "Nothing is secret" in vault.table.run("secrets")


def test_a_played_characters_note_cannot_turn_private(vault):
    vault.table.run("init Road --game blades --gm Dana")
    vault.bring({"Players/Korah.md": "---\nplayer: Cass\n---\nTall."})
    vault.table.play("session\ncharacter Korah --set hunt=2")
    vault.write({"Players/Korah.md": "---\nplayer: Cass\npublish: false\n---\nTall."})
    assert "Korah has been played" in vault.table.refused("import", vault.root)


def test_a_doubtful_name_and_a_private_twin_are_pointed_out(vault):
    remarks = vault.bring(OPEN | {"Maro's secret.md": "Hm.", "GM/Maro.md": "zzq"})["remarks"]
    assert "publish: false" in remarks["Maro's secret.md"][0] and "in People/Maro.md" in remarks["GM/Maro.md"][0]


def test_a_new_secret_raises_no_alarm_and_a_tag_is_no_secret(vault):
    vault.bring({"Bo.md": "Tall.", "Sil.md": "---\ntags: [dm-only]\n---\nShort."})
    assert not vault.bring({"Bo.md": "Tall.\n\n> [!secret] True loyalties\n> A spy.\n\nHe limps."})["now_private"]
    assert "dm-only" not in vault.secrets()


def test_what_may_be_a_twist_is_pointed_out(vault):
    report = vault.bring({"Bo.md": "---\ntrue_identity: the duke\n---\n## Plans for next session\nFlee."})
    assert ["is public" in remark for remark in report["remarks"]["Bo.md"]] == [True, True]


def test_revealing_what_is_marked_does_not_tell_the_notes_comments(vault):
    vault.bring({"Bo.md": "Tall. %%zzq1\n\nzzq2%%\n\n## GM notes\nA spy. %%zzq3%%"})
    assert all(f"Your comment: zzq{number}" in vault.table.run("secrets") for number in "123")
    vault.table.run("reveal Bo")
    assert leaks(vault) == [] and "A spy." in vault.site()["about-bo.html"]


def test_a_revealed_note_that_comes_back_keeps_its_name(vault):
    vault.bring(OPEN | {"GM/Grey.md": "Sells maps."})
    vault.table.run("reveal Grey")
    (vault.root / "GM/Grey.md").unlink()
    vault.bring()
    vault.bring({"GM/Grey.md": "Sells maps."})
    assert "Nothing is secret" in vault.table.run("secrets")


def test_a_label_that_only_might_mark_a_secret_is_pointed_out(vault):
    text = "DM: you know why\n\nHe kept one **secret**: his age."
    remarks = vault.bring({"Session 1.md": text, "Bo.md": text})["remarks"]
    assert (list(remarks), vault.subject("Bo").text, vault.story(1)) == (["Bo.md"], text, [text])


def test_only_a_private_note_s_own_lines_are_to_be_overwritten(vault):
    vault.bring(OPEN | {"People/Vorn.md": "zzq sold the route."})
    for name in ("Vorn", "Maro"):
        (vault.root / f"People/{name}.md").unlink()
    report = vault.bring({"GM/Vorn.md": "zzq sold the route."})
    (place,) = report["private_words"]
    lines = vault.table.log_path().read_text("utf-8").split("\n")[int(place.rpartition(":")[2]) :]
    assert lines[1].strip() == "name: Vorn" and len(report["old_words"]) == 2


def test_a_footnote_that_is_parted_from_its_mark_is_still_shown(vault):
    vault.bring({"Maro.md": "A smith.[^1]\n\n[^b]: Born here.\n\n## Secrets\nHe spies.\n\n[^1]: Paid by the duke."})
    page = vault.site()["about-maro.html"]
    assert "Born here." in page and "duke" not in page and "[^1]" not in page
    vault.table.run("reveal Maro")
    assert "Paid by the duke." in vault.site()["about-maro.html"]


@pytest.mark.parametrize("heading", ["DM prep for next time", "GM’s notes on the duke", "DM notes about session 4"])
def test_a_gms_heading_may_say_what_it_is_about(vault, heading):
    vault.bring({"Session 1.md": f"Rain.\n\n## {heading}\nXyzzy.\n\n## Prep for the road\nBring dice."})
    assert "Xyzzy" in vault.secrets() and "Bring dice" not in vault.secrets()
    assert not any("Xyzzy" in page for page in vault.site().values())


@pytest.mark.parametrize(
    "file, properties", [("GM/Aldric.md", "tags: [vampire]"), ("GM/Vampires/Aldric.md", "age: old")]
)
def test_other_words_do_not_bring_a_notes_kind_along(vault, file, properties):
    vault.bring({"Session 1.md": "Rain.", file: f"---\n{properties}\n---\nDrinks by night."})
    for words in ("-m 'The mayor.'", "--as Mayor"):
        assert "Aldric is a vampire" in vault.table.refused(f"reveal Aldric {words}")
    for words in ("-m 'A vampire.'", "-m 'The mayor.' --naming vampire"):
        assert "vampire" in vault.table.run(f"reveal Aldric {words} --dry-run")
    vault.bring({file: f"---\ntype: person\n{properties}\n---\nDrinks by night."})
    vault.table.run("reveal Aldric -m 'The mayor.'")
    assert not [name for name, page in vault.site().items() if "vampire" in page.lower()]


def test_every_line_that_may_be_a_secret_is_shown(vault):
    notes = {f"People/A{index}.md": "```dataview\nlist\n```\nTall." for index in range(8)}
    notes |= {f"People/Z{index}.md": f"- Hidden wound: he is poisoned {index}" for index in range(7)}
    told = vault.write(notes).table.run("import", vault.root)
    assert "perhaps meant to be secret: 7" in told and told.count("he is poisoned") == 7


@pytest.mark.parametrize(
    "words",
    [
        "Xyzzy killed him. The party doesn't know this yet: they blame Bo.",
        "Xyzzy is a spy. Don't tell the players: they trust her.",
        "Xyzzy is a spy.\nDon't tell the players: they trust her.",
        "Xyzzy is a spy.\n**Don't tell the players:** they trust her.",
        "Xyzzy is a vampire (don't tell the players: they trust him).",
        "Xyzzy is a werewolf (GM only: reveal in session 5).",
        "Role: cook. GM only: a spy,\nfor Xyzzy.",
        "Xyzzy is a spy. %%don't tell the players%%",
        "Xyzzy is a spy. <!-- secret -->",
        "<!-- GM only -->\nXyzzy is a spy.\n<!-- /GM only -->",
        "%% GM only below this line %%\n\n## Later\nXyzzy is a spy.",
    ],
)
def test_a_warning_hides_its_words_when_it_has_a_colon_or_is_a_comment(vault, words):
    vault.bring({"Bo.md": f"Tall.\n\n## More\n{words}"})
    assert "Xyzzy" in vault.secrets() and b"Xyzzy" not in b"".join(vault.table.files("campaigns").values())
    assert "Tall." in vault.site()["about-bo.html"]
    assert "secret" in vault.table.refused("narrate", words)


def test_a_comment_that_holds_its_own_secret_leaves_its_paragraph_public(vault):
    vault.bring({"Bo.md": "Tall. %%A spy; don't tell the players.%%"})
    assert "Tall." in vault.site()["about-bo.html"]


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


def test_a_secret_admonition_can_be_revealed_and_an_empty_heading_is_no_secret(vault):
    vault.bring({"Bo.md": "Tall.\n\n```ad-secret\ncollapse: closed\nA spy.\n```", "Sil.md": "Short.\n\n## Secrets\n"})
    (secret,) = vault.table.json("secrets")["secrets"]
    assert vault.table.json(f"reveal {secret['id']}")["text"].strip("> \n") == "A spy."
