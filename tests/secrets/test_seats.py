"""Prep and whispers, in a real browser."""

from PIL import Image
from playwright.sync_api import expect


def test_an_evening_from_behind_the_screen(moons, evening, tmp_path):
    Image.new("RGB", (40, 30), "red").save(tmp_path / "letter.png")
    moons.play("scene Ambush --secret\nnarrate 'Arrows <b>hiss</b>.' --secret\nperson Vorn --secret")
    letter = moons.json(f"handout Letter {(tmp_path / 'letter.png').as_posix()} --secret")
    table = evening(moons)
    gm, ana, ben = table.gm(), table.phone("Ana"), table.phone("Ben")

    gm.tab("Secrets").sees("Arrows <b>hiss</b>.")
    ana.tab("Secrets").sees("until the GM confirms").is_accessible().tab("Play")
    gm.tap("Yes, it is Ana").tap("Yes, it is Ben")
    expect(gm.page.get_by_text("Yes, it is")).to_have_count(0)
    spot = gm.page.get_by_role("button", name="Play to the table").first.bounding_box()
    gm.tap("Play to the table").sees("Played")
    ben.sees("Ambush")
    gm.page.mouse.click(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)

    gm.page.locator(f"#secret-{letter['id']} summary").click()
    gm.tap("Tell only Ana", f"#secret-{letter['id']}").sees("Known to Ana").is_accessible()
    assert [one["type"] for one in moons.json("secrets")["secrets"]] == ["narration", "person", "handout"]
    expect(ana.page.locator("body.unread-secret")).to_have_count(1)
    ana.tab("Secrets").sees("Yours alone").sees("Letter")
    expect(ana.page.locator("#yours img")).to_have_js_property("naturalWidth", 40)
    assert ben.page.request.get(f"{table.site}seat/secret?name={letter['image']}").status == 404
    ana.type("text", "I burn it").tap("Whisper").sees("You whispered").is_accessible()
    gm.sees("I burn it")
    ben.tab("Secrets").sees("You know nothing")
    assert not any(words in ben.page.content() for words in ("Letter", "I burn it", "Vorn", "unread-secret"))

    gm.page.get_by_text("Prepare something in secret").click()
    gm.tap("Hidden roll").type("notation", "d20+7").tap("Roll").sees("d20+7", "#secrets")
    assert moons.json("secrets")["secrets"][-1]["notation"] == "d20+7"

    gm.page.locator("#story textarea").fill("Vorn laughs.\nAs in [[Session 1]].")
    gm.tap("Tell it").sees("names Vorn", "#dialog")
    assert b"Vorn" not in moons.log_path().read_bytes()
    gm.tap("Say it to the table all the same")
    ben.tab("Story").sees("Vorn laughs.")


def test_a_player_with_a_seat_and_no_character_can_be_told(moons, evening):
    moons.run("person Vorn --secret")
    table = evening(moons)
    cy, gm = table.phone("Cy"), table.gm().tab("Secrets").tap("Yes, it is Cy")
    # A character who takes the name later must not draw Cy's secrets to another player.
    moons.run("rename oro Cy")
    gm.page.get_by_text("Or…").click()
    gm.tap("Tell only Cy").sees("Known to Cy")
    gm.tap("Play it in other words").dialog.get_by_text("More").click()
    gm.tick("Cy").tap("Close")
    gm.page.locator("[data-key='with Cy'] summary").click()
    gm.page.locator("[data-key='with Cy'] textarea").fill("You know that voice.")
    gm.tap("Whisper", "[data-key='with Cy']")
    cy.tab("Secrets").sees("Vorn").sees("You know that voice.")


def test_the_words_of_a_call_are_checked_like_logged_ones(moons, evening):
    table = evening(moons.play("person Vorn --secret"))
    gm, ana = table.gm(), table.phone("Ana")
    gm.tap("Call for a roll").tick("Kesh")
    for words, answer in [
        ("%%bluffing%%", "looks secret"),
        ("(GM: he lies)", "would not keep"),
        ("Vorn", "still a secret"),
    ]:
        gm.type("text", f"A guard {words}").tap("Call").sees(answer, "#dialog")
    assert "A guard" not in ana.page.reload().text()
    gm.tap("Say it to the table all the same")
    ana.sees("A guard Vorn")


def test_a_form_among_the_secrets_takes_no_public_words(moons, evening):
    gm = evening(moons.play("map roll --seed 1")).gm().tab("Secrets")
    gm.tap("Tomb hide")
    assert not gm.dialog.locator("[name=text]").count()
    gm.tap("Write it")
    assert moons.status()["tomb"] == "sealed"


def test_saying_one_secret_name_all_the_same_does_not_say_another(moons, evening):
    gm = evening(moons.play("person Ulf --secret\nperson Vorn --secret")).gm()
    gm.command("Recap").type("text", "We met Ulf.").tap("Write it").sees("This names Ulf", "#dialog")
    gm.type("text", "We met Vorn.").tap("Say it to the table all the same").sees("This names Vorn", "#dialog")
    assert "Vorn" not in moons.log_path().read_text("utf-8")
    gm.tap("Say it to the table all the same")
    assert "We met Vorn." in moons.log_path().read_text("utf-8")


def test_the_notice_of_a_secret_goes_with_its_tab(moons, evening):
    gm = evening(moons).gm(390, 800).tab("Secrets")
    gm.tap("Boxed text").type("text", "He sold the route.").tap("Write it").sees("He sold the route.", "#notice")
    assert "sold" not in gm.tab("Table").page.locator("body").inner_text()
