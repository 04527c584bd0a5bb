"""Revealing what an import has kept secret. Whatever holds "zz" is private."""

import pytest

from tests.importing.privacy import OPEN, leaks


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


def test_only_the_new_bullets_of_a_revealed_list_are_withheld(vault):
    vault.bring({"Bo.md": "Tall.\n# Secrets\n- A spy.\n- In debt.\n  - To Sil."})
    vault.table.run("reveal Bo")
    vault.bring({"Bo.md": "Tall.\n# Secrets\n- A spy.\n- A lich.\n- In debt.\n  - To Sil."})
    (withheld,) = vault.table.json("secrets")["withheld"]
    assert withheld["text"] == "- A lich."
    vault.table.run("reveal", withheld["id"])
    assert vault.site()["about-bo.html"].count("<li>A spy.") == 1 and "Nothing is secret" in vault.table.run("secrets")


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


def test_a_secret_admonition_can_be_revealed_and_an_empty_heading_is_no_secret(vault):
    vault.bring({"Bo.md": "Tall.\n\n```ad-secret\ncollapse: closed\nA spy.\n```", "Sil.md": "Short.\n\n## Secrets\n"})
    (secret,) = vault.table.json("secrets")["secrets"]
    assert vault.table.json(f"reveal {secret['id']}")["text"].strip("> \n") == "A spy."
