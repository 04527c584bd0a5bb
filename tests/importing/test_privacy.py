"""Which notes are private. Whatever holds "zz" is, in a file's name too."""

import pytest

from tests.importing.privacy import BLUE, OPEN, RED, leaks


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


@pytest.mark.parametrize("folder", ["Not for players", "Behind the screen", "Players do not read"])
def test_a_folder_that_says_whom_it_is_not_for_is_private(vault, folder):
    vault.bring(OPEN | {f"{folder}/Grey.md": "zzq", "Vey.md": "Race: elf\nGM: he is zzq", "Us.md": "GM: Dana Reed"})
    assert leaks(vault) == [] and vault.subject("Us").text == "GM: Dana Reed"


@pytest.mark.parametrize("file", ["Grey.md", "GM Notes/Grey.md", "Prep/Grey.md"])
def test_what_made_a_note_private_is_not_its_kind_or_its_tag(vault, file):
    vault.bring(OPEN | {file: "#secret\nSells maps."})
    vault.table.run("reveal Grey")
    assert (vault.subject("Grey").kind, vault.subject("Grey").tags) == ("note", [])


def test_a_private_note_of_a_session_has_a_plain_name(vault):
    vault.bring(OPEN | {"GM/Session 2.md": "zzq"})
    assert "name: Notes on Session 2\n" in vault.secrets()


def test_a_doubtful_name_and_a_private_twin_are_pointed_out(vault):
    remarks = vault.bring(OPEN | {"Maro's secret.md": "Hm.", "GM/Maro.md": "zzq"})["remarks"]
    assert "publish: false" in remarks["Maro's secret.md"][0] and "in People/Maro.md" in remarks["GM/Maro.md"][0]
