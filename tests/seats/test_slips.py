"""Whatever goes wrong in an evening can be understood and mended with no terminal."""

import re

from PIL import Image
from playwright.sync_api import expect

from tests.git.conftest import ana, ben, founded, git_settings, hub, own_git  # noqa: F401


def test_a_sync_asks_its_questions_as_taps(ana, ben, evening):  # noqa: F811
    ben.play("person Maro -m Smith\nperson Ila\nperson Sarn\nsession --date 2027-03-01\nsync")
    ana.play("person Maro -m Boy\nperson Ila\nplace Sarn\nsession --date 2027-04-01")
    gm = evening(ana).gm(390, 800).tab("Evening").tap(re.compile("^Sync"))
    gm.sees("Two different evenings", "#dialog").tap("Renumber").sees("Theirs: person, Maro, Smith", "#dialog")
    gm.is_accessible()
    assert not re.search("--|journal|Nothing was written|They are one Sarn", gm.dialog.inner_text())
    gm.tap("They are two: rename our Maro").type("new", "Kesh").tap("Rename").sees("is not free", "#dialog")
    gm.type("new", "Young Maro").tap("Rename").tap("They are one Ila")
    gm.tap("They are two: rename our Sarn").type("new", "Sarn Ford").tap("Rename").sees("Pushed", "#dialog")
    ben.run("sync")
    assert {"Maro", "Young Maro", "Ila", "Sarn", "Sarn Ford"} <= set(ben.status()["subjects"])
    assert len(ben.sessions()) == 3


def test_a_sync_s_question_keeps_its_words_and_what_was_found_before_it(ana, ben, evening):  # noqa: F811
    ben.play("person Maro -m 'Smith %%zzq%%'\nperson Mira\nsync")
    ana.play("narrate 'Rain %%check%%'\nperson Maro -m Boy\nperson Mira --secret")
    gm = evening(ana).gm(390, 800).tab("Evening").tap(re.compile("^Sync"))
    gm.sees("Theirs: person, Maro, Smith", "#dialog").sees("Mira has come into play", "#dialog")
    assert "zzq" not in gm.dialog.inner_text()


def test_a_refusal_is_not_hidden_behind_the_form_s_button(table, evening):
    table.play("init Road --game d20 --gm Dana\ncharacter Wick --player Ana")
    ana = evening(table).phone("Ana").command("Character").type("'set athletics='", "5").tap("Write it")  # noqa: F811
    refusal, button = (ana.dialog.locator(part).first.bounding_box() for part in (".problem", ".submit"))
    assert 0 < refusal["y"] + refusal["height"] <= button["y"]


def test_publish_offers_the_sync_that_it_needs_as_one_tap(ana, ben, evening):  # noqa: F811
    ben.play("person Ila\nsync")
    gm = evening(ana).gm(390, 800).tab("Evening").tap(re.compile("^Publish")).tap("Publish")
    gm.sees("has play that this copy lacks", "#dialog").tap("Sync").sees("1 new event", "#dialog")


def test_a_refusal_names_what_is_on_the_screen(moons, evening):
    moons.play("""
        person Vorn --secret
        scene "The ambush" -m "Vorn waits." --secret
        scene "The ford" -m "It is deep." --secret
    """)
    gm = evening(moons).gm(390, 800).tab("Secrets")
    gm.tap("Play to the table", ".prepared:has-text('The ambush')").sees("other words in the text box.", "#dialog")
    gm.tap("Change it").type("text", "Someone waits.").tap("Write it").sees("The ambush", "#notice")

    gm.page.locator(".prepared:has-text('The ford') summary").click()
    gm.tap("Reword", ".prepared:has-text('The ford')")
    expect(gm.dialog.locator("[name=text]")).to_have_value("It is deep.")
    gm.type("text", "It is shallow.").tap("Reword").sees("It is shallow.", "#secrets")
    assert "shallow" not in moons.log_path().read_text(encoding="utf-8")

    gm.command("Clock").type("name", "Tide").type("'change +'", "2").tap("Write it")
    gm.sees("give its size: Size.", "#dialog").type("of", "6").type("'change ='", "3").tap("Write it")
    gm.sees("more than one change", "#dialog").type("'change ='", "").is_accessible().tap("Write it")
    assert moons.status()["clocks"] == {"Tide": {"filled": 2, "size": 6}}

    gm.command("Note").type("name", "Nobody").type("text", "Hm.").tap("Write it")
    assert "journal" not in gm.sees("Introduce it first", "#dialog").dialog.inner_text()
    gm.tap("Person").sees("Their name", "#dialog").tap("Close")
    gm.tab("Secrets").page.get_by_text("Prepare something in secret").click()
    gm.tap("Note", "#secrets").type("name", "Orsk").type("text", "He lies.").tap("Write it")
    gm.tap("In secret: person").type("name", "Orsk").tap("Write it").sees("Orsk", "#secrets")
    assert "Orsk" not in moons.log_path().read_text(encoding="utf-8")

    moons.run("wanderer Vash --player Cy --random --seed 2")
    moons.run("hurt vash graze")
    gm.tab("Story").sees("Vash is grazed").page.locator(".was-wanderer summary").first.click()
    gm.tap("Undo", ".was-wanderer").sees("undo those events first.", "#dialog")
    assert "force" not in gm.dialog.inner_text()


def test_the_gm_amends_and_adjusts_field_by_field(moons, evening):
    moons.run("roll kesh runner --vs 3 --dice 6,5,1,1")
    gm = evening(moons).gm(390, 800).tab("Story")
    gm.page.locator(".was-roll .mend summary").click()
    gm.tap("Amend", ".was-roll").is_accessible()
    expect(gm.dialog.get_by_label("Dice")).to_have_attribute("placeholder", "6, 5, 1, 1")
    gm.type("'set dice='", "6 5 4 1").tap("Write it").sees("is now SUCCESS", "#notice").sees("SUCCESS", ".was-roll")
    gm.command("Adjust").tick("Kesh").type("'set xp='", "3").type("'set stats.science='", "4").tap("Write it")
    gm.type("ruling", "On paper").tap("Write it").tab("Story").sees("On paper", "#story")
    assert moons.status()["wanderers"]["Kesh"]["xp"] == 3


def test_a_player_mends_a_photo_and_its_words(moons, evening, tmp_path):
    Image.new("RGB", (60, 40), "teal").save(tmp_path / "well.png")
    (tmp_path / "torn.jpg").write_bytes(b"no picture")
    player = evening(moons).phone("Ana").tab("Story").type("text", "A wel.")

    def tell(name):
        player.page.locator("#narrate [type=file]").set_input_files(tmp_path / name)
        expect(player.page.locator("#narrate .photo-chosen")).to_be_visible()
        return player.tap("Tell it")

    tell("torn.jpg").sees("This cannot be read as a picture", "#dialog").tap("Go back").tap("Leave it out")
    tell("well.png").page.locator(".was-narration summary").click()
    expect(player.tap("Reword").dialog.locator("[name=text]")).to_have_value("A wel.")
    player.type("text", "A well.").tap("Reword").sees("A well.", ".was-narration")
    expect(player.page.locator(".was-narration img")).to_have_count(1)


def test_an_early_mistake_is_mended_late(moons, evening):
    moons.run("hurt kesh wound")
    moons.type_log("\n".join(f"- type: narration\n  text: Step {number}." for number in range(20)))
    gm = evening(moons).gm(390, 800).tab("Story")
    expect(gm.page.locator(".was-injury")).to_have_count(0)
    gm.page.get_by_role("link", name="Show earlier events").click()
    gm.page.locator(".was-injury summary").click()
    gm.tap("Undo", ".was-injury").sees("Undone: Kesh is wounded", "#notice").sees("Kesh sets out", "#story")


def test_the_world_is_asked_what_changed_though_a_partner_packs_first(juniper, evening):
    juniper.run("pack sky --took rope")
    world = evening(juniper).phone("Cy").sees("Cy tells what changed")
    world.tap("Tell it").type("text", "The sea is uphill.").tap("Write it")
    expect(world.page.locator("#seat")).not_to_contain_text("tells what changed")
