"""A seat offers what its player can use, and says what a tap will do."""

from playwright.sync_api import expect


def offered(seat, name):
    return seat.dialog.locator(f"[name={name}][type=radio]").evaluate_all("all => all.map(one => one.value)")


def test_forms_offer_towns_and_own_diaries_and_name_no_private_thing(moons, evening):
    moons.run("map roll --seed 3")
    moons.run("place Saltmere --kind town")
    table = evening(moons)
    gm, ana = table.gm(), table.phone("Ana")

    gm.command("Travel")
    assert "Saltmere" in offered(gm, "to")
    assert "Forest " not in gm.dialog.inner_html()
    assert "Forest " in gm.tap("Close").command("Rename").dialog.inner_html()

    assert offered(ana.command("Diary"), "by") == ["Kesh", "Ana"]
    ana.tap("Close").tab("Play").tap("Gain or lose a thing").type("lose", "a spoon").tap("Write it")
    assert "letter" not in ana.sees("a private thing", "#dialog").dialog.inner_text().lower()


def test_objections_that_stand_are_settled_with_taps(juniper, evening):
    juniper.play("""
        vow offer sea "I will not look back."
        vow accept sky
        roll together --dice 1,1
    """)
    accepted = juniper.json("log")[-2]["id"]
    table = evening(juniper)
    ben = table.phone("Ben").tab("Party").tap("Break it")
    ben.sees("ends the game at once", "#dialog")

    juniper.run("undo", accepted, "--force")
    gm = table.gm(390, 800).sees("Ana and Ben together · FARE", "#problems").is_accessible()
    assert "outcome=" not in gm.page.inner_text("#problems")
    gm.tap("Make it FAIL")
    expect(gm.page.locator("#problems")).to_have_count(0)
    gm.tap("Undo", "#notice").tap("Let it stand, with a ruling").type("answer", "We saw it.").tap("Next")
    gm.sees("settles 1 objection", "#notice")
    assert not juniper.problems()


def test_a_rulebook_sheet_is_changed_from_the_sheet(table, evening):
    table.run("init Deeps --game d20 --gm Dana")
    table.run("character Wick --player Ana")
    ana = evening(table).phone("Ana").sees("0 (not set)").tap("Change my sheet")
    assert "hp-=" not in ana.dialog.inner_html()
    assert "Max hp must be above 0." in table.refused("roll wick rest")
    expect(ana.dialog.locator("[name='set stealth=']")).to_have_attribute("placeholder", "0 of 2")
    ana.type("'set max_hp='", "24").is_accessible().tap("Write it").sees("24", "#standing")
    ana.command("Character").page.get_by_text("Take it out of play.").click()
    ana.tap("Write it").sees("Wick is retired", "#notice")


def test_other_words_must_be_given_and_a_recap_starts_from_ones_own(moons, evening):
    moons.play("""
        person Ilse -m "The traitor." --secret
        recap "We set out."
        recap --by Ana "I got wet."
    """)
    table = evening(moons)
    gm = table.gm(390, 800).tab("Secrets")
    gm.page.get_by_text("Or…").click()
    gm.tap("Play it in other words").tap("Reveal").sees("This needs an answer", "#dialog").is_accessible()
    gm.type("text", "A washerwoman.").tap("Reveal").sees("withheld", "#secrets")
    log = moons.log_path().read_text(encoding="utf-8")
    assert "washerwoman" in log and "traitor" not in log

    for name, words in (("Ana", "I got wet."), ("Ben", "")):
        expect(table.phone(name).command("Recap").dialog.locator("[name=text]")).to_have_value(words)


def test_the_dead_are_offered_only_what_they_can_have_and_many_changes_are_all_told(moons, evening):
    moons.run("hurt oro dead")
    moons.run("narrate", "Loot.", "--who=kesh", *(f"--gain=a {thing}" for thing in ("cup", "map", "key", "hat", "jug")))
    gm = evening(moons).gm()
    gm.sees("a cup", ".story-so-far").page.locator(".story-so-far").get_by_text("and 1 more").click()
    gm.sees("a jug", ".story-so-far")

    assert offered(gm.command("Hurt"), "who") == ["Kesh"]
    assert offered(gm.tap("Close").command("XP"), "who") == ["Kesh", "Oro"]
    expect(gm.tap("Close").command("Session").dialog.locator("[name=absent][type=checkbox]")).to_have_value("Kesh")


def test_packing_asks_whether_a_comma_parts_two_things(juniper, evening):
    table = evening(juniper)
    for name, took, how_many in (("Ana", "knife, salt", "Several"), ("Ben", "rope, frayed", "One")):
        partner = table.phone(name).tap("Pack").type("answer", took).tap("Next").tap(how_many)
        partner.type("answer", "home").tap("Next")
    subjects = juniper.json("status")["subjects"]
    assert (subjects["Ana"]["items"], subjects["Ben"]["items"]) == (["knife", "salt"], ["rope, frayed"])


def test_a_style_that_an_amend_has_taken_away_can_go_without_its_words(moons, evening):
    roll = moons.json("roll kesh runner --vs 1 --dice 6,6,6,6")["id"]
    moons.play(f"narrate 'Not one ripple.' --style grace\namend {roll} --set obstacle=3 --force")
    evening(moons).gm(390, 800).tap("Keep the words, without the style").sees("Amended", "#notice")
    assert "Not one ripple." in moons.run("log") and "no problems" in moons.run("check")


def test_the_gm_keeps_a_played_secrets_comment_and_can_zoom_the_map(moons, evening):
    moons.play("map roll --seed 3\nperson Hask -m 'A guard. %%A traitor.%%' --secret")
    gm = evening(moons).gm(390, 800).tab("Secrets").tap("Play to the table").sees("Hask: A traitor.")
    gm.tab("Map").page.get_by_text("Zoom in").click()
    gm.is_accessible()
    assert gm.page.locator(".seat-map").bounding_box()["width"] > 1000
    assert gm.page.evaluate("document.documentElement.scrollWidth") == 390


def test_an_objection_in_an_earlier_session_says_what_it_is_about(moons, evening):
    roll = moons.json("roll kesh runner --vs 1 --dice 6,6,6,6")["id"]
    moons.play(f"narrate 'Not one ripple.' --style grace\namend {roll} --set obstacle=3 --force\nsession")
    evening(moons).gm(390, 800).sees("In session 1: “Not one ripple.”", "#problems")


def test_a_notice_leaves_a_rolls_card_free_and_an_undone_reveal_says_what_stays(moons, evening):
    moons.run("person Hask --secret")
    gm = evening(moons).gm(390, 800).tab("Secrets").tap("Play to the table").tap("Undo", "#notice")
    gm.sees("the log keeps its words", "#notice")
    moons.run("roll kesh runner")
    gm.sees("Kesh", "#landed")
    card, notice = (gm.page.locator(part).bounding_box() for part in ("#landed > *", "#notice"))
    assert notice["y"] >= card["y"] + card["height"]
