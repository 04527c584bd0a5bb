"""The table plays on while a phone's form is open, or its tap is on the way."""

from PIL import Image
from playwright.sync_api import expect


def logged(table, number=1):
    return (table.log_path().parent / f"{number:03}.yaml").read_text(encoding="utf-8")


def test_a_late_roll_does_not_face_the_next_obstacle(juniper, evening):
    juniper.run('obstacle "A locked barn."')
    sea = evening(juniper).phone("Ben").tap("Real dice", "#alone-sea").tap("1")
    juniper.run("roll sky --dice 5")
    sea.tap("These are my dice").sees("The story has moved on", "#dialog").tap("Close")
    assert logged(juniper).count("type: roll") == 1
    juniper.run('obstacle "Wolves."')
    sea.sees("Wolves").tap("Roll alone").sees("Ben alone", "#landed")


def test_a_loss_that_both_partners_name_counts_once(juniper, evening):
    juniper.play("""
        pack sky --took lamp
        roll together --dice 1,5
    """)
    sea = evening(juniper).phone("Ben").tap("Tell what is lost").tick("lamp").type("text", "It goes out.")
    juniper.run('narrate "It sinks." --lose lamp')
    sea.tap("Write it").sees("lost already", "#notice").tab("Story").sees("It goes out.")
    story = sea.page.locator(".story-so-far").inner_text()
    assert (story.count("Ana loses lamp"), story.count("Ben loses")) == (1, 0)


def test_only_those_who_rolled_can_lose_a_thing_by_it(moons, evening):
    moons.play("item kesh --gain eel\nitem oro --gain lamp\nroll kesh savagery")
    assert "It is Oro who carries “lamp”" in moons.refused("narrate Splash --lose lamp")
    moons.play(
        "session --game juniper\njourney --sky Ana --sea Ben --world Cy\npack sky --took rope\nroll together --dice 1,5"
    )
    sea = evening(moons).phone("Ben").tap("Tell what is lost").sees("rope", "#dialog")
    assert "eel" not in sea.page.locator("#dialog").inner_text()


def test_a_recap_stays_with_the_evening_in_which_it_was_begun(moons, evening):
    ana = evening(moons).phone("Ana").command("Recap").type("text", "We crossed the salt.")
    moons.run("session")
    ana.page.reload()
    expect(ana.dialog.locator("[name=text]")).to_have_value("We crossed the salt.")
    ana.tap("Write it").sees("Session 1", "#notice")
    ana.command("Recap").type("text", "We found the well.").tap("Write it").sees("Session 2", "#notice")
    assert ["salt" in logged(moons, number) for number in (1, 2)] == [True, False]
    assert "the well" in logged(moons, 2)


def test_words_begun_for_a_roll_can_be_finished_after_the_next(moons, evening):
    moons.run("roll kesh runner --dice 6,5,4,1")
    ana = evening(moons).phone("Ana").tap("Tell it").type("text", "She clears <b>it</b>").tap("Close")
    moons.run("roll oro savagery")
    ana.page.reload()
    ana.tab("Story").sees("She clears <b>it</b>", "#unfinished").is_accessible()
    ana.page.locator("#unfinished button").click()
    expect(ana.dialog.locator("[name=text]")).to_have_value("She clears <b>it</b>")
    ana.page.wait_for_selector("body:not(.tapped)")
    ana.tap("Write it").sees("She clears", ".story-so-far > :nth-child(2)")
    expect(ana.page.locator("#unfinished button")).to_have_count(0)


def test_an_open_pad_follows_a_call_and_a_wound(moons, evening):
    table = evening(moons)
    ana = table.phone("Ana").tick("Runner").sees("4 dice", ".dock").tap("Real dice").sees("against 3", "#dialog")
    ana.tap("6").tap("5")
    table.gm().tap("2", "[aria-label=Kesh]")
    ana.sees("4 dice against 2", "#dialog")
    expect(ana.dialog.locator("[name=answer]")).to_have_value("6,5")
    moons.run("hurt kesh wound")
    ana.sees("The number of dice has changed", "#dialog").sees("3 dice against 2", "#dialog")
    assert "type: roll" not in logged(moons)
    ana.tap("6").tap("4").tap("1").tap("These are my dice").sees("against 2: 2 hits", "#landed")


def test_a_wound_changes_the_dice_of_a_pad_that_has_not_heard_of_it(moons, evening):
    ana = evening(moons).phone("Ana").tick("Runner").sees("4 dice", ".dock").tap("Real dice")
    ana.page.route("**/seat/pad*", lambda route: route.fulfill(json={}))
    moons.run("hurt kesh wound")
    ana.tap("6").tap("5").tap("4").tap("3").tap("These are my dice")
    ana.sees("The number of dice has changed", "#dialog").sees("Roll 3 dice", "#dialog")


def test_the_second_player_makes_a_character_too(table, evening):
    table.run('init "Crow’s Foot" --game blades --gm Dana')
    ben = evening(table).phone("Ben")
    table.run("character Vex --player Ana")
    ben.tap("Make my character").type("name", "Orlan").tap("Write it").sees("Orlan", "h1").sees("Prowl")


def test_an_undo_tells_of_the_objection_that_it_causes(moons, evening):
    ana = evening(moons).phone("Ana").command("Count").type("name", "silver").type("'change +'", "10").tap("Write it")
    moons.run("count kesh silver -7")
    ana.tab("Story").sees("−7").page.locator(".was-count summary").click()
    ana.tap("Undo", ".was-count").sees("The book now objects: Kesh’s silver is 0", "#notice")


def test_a_tap_beside_a_secrets_menu_only_closes_it(moons, evening, tmp_path):
    Image.new("RGB", (60, 40), "teal").save(tmp_path / "well.png")
    moons.run(f"narrate 'A well.' --image '{tmp_path / 'well.png'}' --secret")
    gm = evening(moons).gm(390, 800).tab("Secrets")
    gm.page.get_by_text("Or…").click()
    button = gm.page.get_by_role("button", name="Play to the table").bounding_box()
    gm.page.touchscreen.tap(button["x"] + 10, button["y"] + 10)
    expect(gm.page.locator(".cues details[open]")).to_have_count(0)
    gm.page.wait_for_selector("body:not(.tapped)")
    gm.page.get_by_text("Or…").click()
    gm.tap("Discard").sees("“A well. (a picture)”", "#notice")
    assert "A well" not in logged(moons)


def test_a_recap_opens_no_session(moons, evening):
    ana = evening(moons).phone("Ana").command("Recap").type("text", "Too soon.").type("session", "9").tap("Write it")
    ana.sees("session 9", "#dialog")
    assert [path.name for path in moons.log_path().parent.glob("*.yaml")] == ["001.yaml"]


def test_a_call_stands_until_that_wanderer_answers_it(moons, evening):
    earlier = moons.json("roll kesh runner")["id"]
    table = evening(moons)
    table.gm().tap("5", "[aria-label=Kesh]")
    moons.play(f"""
        undo {earlier}
        roll oro savagery --with kesh
        roll kesh d20
    """)
    ana = table.phone("Ana").sees("calls for 5 hits").tick("Runner").tap("Roll").sees("against 5", "#landed")
    expect(ana.page.get_by_text("calls for 5 hits")).to_have_count(0)


def test_a_style_can_be_chosen_after_play_has_moved_on(moons, evening):
    roll = moons.json("roll kesh runner --vs 1 --dice 6,6,5,4")["id"]
    table = evening(moons)
    ana = table.phone("Ana").sees("Choose style", "#turns")
    moons.play("""
        narrate "The crowd gasps."
        scene "The far bank"
        roll oro savagery
    """)
    ana.sees("(an earlier roll: Kesh", "#turns")
    assert "Choose style" not in table.phone("Ben").sees("Oro", "h1").page.locator("#turns").inner_text()
    ana.tap("Tell it", "#turns").tick("Speed").type("text", "Like a hare.").tap("Write it")
    expect(ana.page.locator("#turns")).not_to_contain_text("Choose style")
    told = next(entry for entry in logged(moons).split("\n- ") if "Like a hare." in entry)
    assert f"of: {roll}" in told
    assert "style: speed" in told
