"""What a seat promises, also when the network, the server or a thumb misbehaves."""

import re

from playwright.sync_api import expect

from tests.conftest import in_firefox_too


def count(table, words):
    return table.log_path().read_text(encoding="utf-8").count(words)


def test_a_write_counts_once_and_is_claimed_only_when_it_is_done(moons, evening):
    night = evening(moons)
    ana, ben = night.phone("Ana"), night.phone("Ben")

    ben.tab("Party").page.get_by_role("button", name="Give XP to Kesh").dblclick(delay=60, force=True)
    ben.sees("Ben gives Kesh", "#notice")
    assert count(moons, "type: xp") == 1

    # The write arrives and its answer does not. The phone tries again, even after a reload.
    ana.page.route("**/seat/do*", lambda route: (route.fetch(), route.abort()))
    ana.tab("Story").type("text", "The bridge holds.").page.get_by_role("button", name="Tell it").click()
    ana.sees("No answer yet", "#notice")
    expect(ana.page.locator("#narration")).to_have_value("The bridge holds.")
    ana.page.reload()
    ana.sees("No answer yet", "#notice").page.unroute_all(behavior="wait")
    ana.sees("Told", "#notice")
    expect(ana.page.locator("#narration")).to_have_value("")
    assert count(moons, "The bridge holds.") == 1

    # With the server gone, nothing is claimed. When it is back, the tap is written, and everyone catches up.
    night.kill()
    ben.page.get_by_role("button", name="Give XP to Kesh").click()
    ben.sees("No answer yet", "#notice")
    ana.sees("Out of touch", "#lost")
    moons.run("narrate 'Meanwhile, at the terminal.'")
    night.start()
    ana.sees("Meanwhile, at the terminal.").sees("Kesh has 2 of 5 XP")
    expect(ana.page.locator("#lost")).to_be_hidden()
    assert count(moons, "type: xp") == 2


def test_an_update_eats_no_typing_and_no_ticks(moons, evening):
    night = evening(moons)
    ana = night.phone("Ana")
    ana.tick("Runner", "5").sees("4 dice", ".dock").tab("Story").type("text", "Half a thought")
    ana.page.evaluate("document.activeElement.setSelectionRange(5, 6)")
    moons.play("""
        narrate "<img src=x onerror=alert(1)> {{ 7*7 }}"
        hurt kesh wound
    """)
    ana.sees("Kesh is wounded").sees("<img src=x onerror=alert(1)> {{ 7*7 }}").page.keyboard.type("the")
    for _ in range(2):
        expect(ana.page.locator("#narration")).to_have_value("Half the thought")
        ana.tab("Play").sees("− wound = 3 dice", ".dock").sees("0%", ".dock").tab("Story")
        ana.page.reload()

    # A broken log stops the writing, and takes nobody's page away.
    sound = moons.log_path().read_bytes()
    moons.type_log("- type: rol")
    ana.tab("Play").sees("The log has an error")
    moons.log_path().write_bytes(sound)
    expect(ana.page.locator("#troubled")).to_have_count(0)


def test_the_gm_keeps_the_door_and_can_play_anyone(moons, evening):
    night = evening(moons)
    gm, first, second = night.gm(), night.phone("Ana"), night.phone("Ana")
    number = second.page.locator(".waiting-number").inner_text()
    gm.sees(f"shows {number} asks for Ana’s seat").tap("Let them in")
    second.sees("Kesh")
    gm.tab("Evening").tap("Remove Ana").tap("Remove")
    first.sees("The table’s code", "main")

    gm.page.get_by_role("link", name="Ben").click()
    gm.sees("Oro", "h1").page.locator("[name=tags]").first.check()
    gm.tap("Roll").sees("Oro ·", "#landed").tab("Party").tap("Give XP to Kesh")
    assert count(moons, "from: Ben") == 1

    # One player may have several characters, as whoever plays alone does.
    moons.run("wanderer Vash --player Ben --random --seed 2")
    gm.page.get_by_label("Play as").get_by_role("link", name="Vash").click()
    gm.sees("Vash", "h1").command("Hurt").tick("Graze").tap("Write it").sees("Vash is grazed", "#story")


def test_an_interview_follows_a_form(moons, evening):
    """A beast has a field called `answer`, which is not the answer to each question."""
    ana = evening(moons).phone("Ana").command("Beast").type("text", "It wades.").tap("Write it")
    for answer in ("heron", "its legs", "its cry", "hands", "its beak"):
        ana.type("answer", answer).tap("Next")
    ana.tap("Skip").tap("Next").sees("Heron", "#notice")
    assert (moons.status()["beasts"]["Heron"]["human"], count(moons, "answer:")) == ("hands", 0)


@in_firefox_too
def test_a_roll_lands_on_the_seat_and_on_the_table(moons, evening):
    night = evening(moons)
    ana, table_view = night.phone("Ana"), night.table_view()
    ana.tick("Runner", "5").sees("4 dice", ".dock").tap("Roll").sees("FAILURE", "#landed")
    table_view.sees("FAILURE", "body")
    assert count(moons, "type: roll") == 1


def test_what_is_typed_or_tapped_while_a_write_waits(moons, evening):
    ana = evening(moons).phone("Ana").tab("Story")
    for first, meanwhile in (("The bridge holds.", "The bridge holds. Oro follows."), ("It sways.", "Oro follows.")):
        ana.page.route("**/seat/do*", lambda route: route.abort())
        ana.type("text", first).page.get_by_role("button", name="Tell it").click()
        ana.sees("No answer yet", "#notice").type("text", meanwhile).tab("Party")
        ana.page.get_by_role("button", name="Give XP to Oro").click()
        ana.sees("That tap did not count", "#notice").page.unroute_all(behavior="wait")
        ana.sees("Told", "#notice").tab("Story").page.reload()
        expect(ana.page.locator("#narration")).to_have_value("Oro follows.")
        assert (count(moons, first), count(moons, "Oro follows"), count(moons, "type: xp")) == (1, 0, 0)


def test_a_slow_publish_is_not_begun_again(moons, evening):
    gm, held = evening(moons).gm(), []
    gm.page.clock.install()
    gm.tab("Evening").tap(re.compile("^Publish")).page.route("**/seat/do*", lambda route: held.append(route))
    with gm.page.expect_request("**/seat/do*"):
        gm.dialog.get_by_role("button", name="Publish").click()
    gm.page.clock.run_for(60_000)
    held[0].fulfill(json={"done": True, "notice": "It is done."})
    gm.sees("It is done.", "#notice")
    assert len(held) == 1
