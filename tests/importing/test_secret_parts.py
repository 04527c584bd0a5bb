"""The parts of a note that are marked as secret, or only might be. Whatever holds "zz" is private."""

import re

import pytest

from tests.importing.privacy import RED, leaks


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


def test_secret_parts_of_properties(vault):
    vault.bring({"Bo.md": '---\nstatus: "alive (GM: zzq1)"\nnotes: ["Secret: zzq2", "Tall. GM note: zzq3"]\n---\nHi.'})
    assert (leaks(vault), vault.subject("Bo").status) == ([], "alive")
    assert all(f"zzq{mark}" in vault.secrets() for mark in "123")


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


def test_what_may_be_a_twist_is_pointed_out(vault):
    report = vault.bring({"Bo.md": "---\ntrue_identity: the duke\n---\n## Plans for next session\nFlee."})
    assert ["is public" in remark for remark in report["remarks"]["Bo.md"]] == [True, True]


def test_a_label_that_only_might_mark_a_secret_is_pointed_out(vault):
    text = "DM: you know why\n\nHe kept one **secret**: his age."
    remarks = vault.bring({"Session 1.md": text, "Bo.md": text})["remarks"]
    assert (list(remarks), vault.subject("Bo").text, vault.story(1)) == (["Bo.md"], text, [text])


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
    fault = "looks like a slip for --secret" if "-- secret" in words else "would not keep this secret"
    assert fault in vault.table.refused("narrate", words)


def test_a_comment_that_holds_its_own_secret_leaves_its_paragraph_public(vault):
    vault.bring({"Bo.md": "Tall. %%A spy; don't tell the players.%%"})
    assert "Tall." in vault.site()["about-bo.html"]
