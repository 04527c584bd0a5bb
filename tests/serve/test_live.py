import os

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.conftest import in_firefox_too

PATIENT = {"timeout": 20_000}
BROKEN = "- type: narration\n  text: Mira says: <b>run</b>"


def visit(page, url):
    page.goto(url)
    page.wait_for_selector("body[data-link=live]")
    page.evaluate("window.untouched = true")


def is_untouched(page):
    return page.evaluate("window.untouched === true")


def serious_findings(page):
    found = Axe().run(page).response["violations"]
    return [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")]


@in_firefox_too
def test_a_page_reloads_where_it_was_and_only_if_it_changed(moons, serve, page):
    moons.run("roll kesh runner")
    moons.type_log("\n".join(f"- type: narration\n  text: Mile {mile}." for mile in range(80)))
    served, other = serve(moons), page.context.new_page()
    visit(other, served.url + "rules-moons.html")
    visit(page, served.url + "session-1.html")
    page.locator("details.roll summary").click()
    page.evaluate("scrollTo({top: 1500, behavior: 'instant'})")
    moons.run("narrate", "The last mile.")
    expect(page.get_by_text("The last mile.")).to_be_attached(**PATIENT)
    page.wait_for_selector("body[data-link=live]")
    assert page.evaluate("scrollY") == 1500
    expect(page.locator("details.roll")).to_have_attribute("open", "")
    assert is_untouched(other)

    styles = moons.root / "themes/base/styles"
    styles.mkdir(parents=True)
    (styles / "99-ours.css").write_text("main { color: rgb(1, 2, 3) }")
    expect(other.locator("main")).to_have_css("color", "rgb(1, 2, 3)", **PATIENT)


def test_a_broken_log_shows_its_message_and_recovers(moons, serve, page):
    served, sound = serve(moons), moons.log_path().read_bytes()
    visit(page, served.url + "session-1.html")
    moons.type_log(BROKEN)
    notice = page.get_by_role("alert")
    expect(notice).to_contain_text("text: Mira says: <b>run</b>", **PATIENT)
    expect(notice).to_contain_text("sessions/001.yaml:")
    expect(page.locator("main")).to_contain_text("Kesh")
    moons.log_path().write_bytes(sound)
    expect(notice).to_have_count(0, **PATIENT)


def test_a_page_catches_up_when_the_server_comes_back(moons, serve, page):
    # Below the ports that the system hands out, so that nothing takes it in between.
    port = ("--port", str(20_000 + os.getpid() % 10_000))
    served = serve(moons, port=port)
    visit(page, served.url + "table.html")
    served.stop()
    expect(page.get_by_text("Out of touch")).to_be_visible(**PATIENT)
    moons.run("narrate", "While it was down.")
    serve(moons, port=port)
    expect(page.locator("#tv-told")).to_contain_text("While it was down.", **PATIENT)
    expect(page.get_by_text("Out of touch")).to_be_hidden()


def test_the_table_follows_the_dice_without_reloading(moons, serve, page):
    page.goto(serve(moons).url)
    page.get_by_role("link", name="Table", exact=True).click()
    visit(page, page.url)
    moons.run("roll kesh runner --bonus 1 --using 'an unopened letter' --dice 6,4,2,5,1 -m '<b>Leaps</b> {{ 7*7 }}'")
    expect(page.locator(".tv-outcome")).to_have_text("SUCCESS", **PATIENT)
    assert [die.locator("circle").count() for die in page.locator(".tv-dice li").all()] == [6, 4, 2, 5, 1]
    assert page.locator(".tv-hit").count() == 3
    expect(page.locator("#tv-roll")).to_contain_text("<b>Leaps</b> {{ 7*7 }}")
    expect(page.locator("#tv-roll")).to_contain_text("2 + focus + Runner + 1 for a private thing")

    page.evaluate("document.getElementById('tv-roll').kept = true")
    moons.run("narrate", "She runs on, and on. " * 60)
    moons.run("item kesh --lose 'An unopened letter' --to Oro -m 'She hands over the unopened letter.'")
    moons.run("hurt kesh wound")
    expect(page.locator("#tv-panel")).to_contain_text("1 wound", **PATIENT)
    assert page.evaluate("document.getElementById('tv-roll').kept") and is_untouched(page)
    assert page.locator("#tv-told").evaluate("told => told.scrollHeight <= told.clientHeight + 1")
    assert "unopened" not in page.content().lower()
    assert not serious_findings(page)

    sound = moons.log_path().read_bytes()
    moons.type_log(BROKEN)
    expect(page.get_by_role("alert")).to_contain_text("The table is waiting", **PATIENT)
    assert "Mira" not in page.content()
    moons.log_path().write_bytes(sound)
    expect(page.get_by_role("alert")).to_have_count(0, **PATIENT)
    assert is_untouched(page)


def test_the_table_shows_a_journeys_obstacle_and_scores(juniper, serve, page):
    page.emulate_media(color_scheme="dark")
    visit(page, serve(juniper).url + "table.html")
    juniper.run("obstacle", "The bridge is *down*.")
    expect(page.locator("#tv-told")).to_contain_text("The bridge is down.", **PATIENT)
    juniper.play("roll together --dice 1,1\nnarrate 'The rope parts.'")
    expect(page.locator("#tv-panel")).to_contain_text("In their way The bridge is down.", **PATIENT)
    expect(page.locator("#tv-panel")).to_contain_text("3 the Cross")
    assert not serious_findings(page)
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_table_view_shows_the_land_as_it_is_made_and_never_a_secret(moons, serve, page):
    moons.play("place Hidden Vale --at 20,10 --secret")
    served = serve(moons, "--gm")
    visit(page, served.url + "table.html")
    moons.play("map begin\nmap drop --dice 1")
    expect(page.locator(".tv-turn")).to_contain_text("Ben drops a die for a crater", **PATIENT)
    expect(page.locator(".tv-rolled .d1")).to_be_visible()
    page.evaluate("window.untouched = true")
    moons.play("map drop --at 7,7 --dice 5\nmap name Pit")
    expect(page.locator(".tv-turn")).to_contain_text("Ana rolls a die for mountains", **PATIENT)
    page.wait_for_selector(f"#tv-land img[src='{page.locator('#tv-marks').get_attribute('data-land')}']")
    land = served.get("land.svg")[1].lower()
    assert ">pit<" in land and "hidden vale" not in land and is_untouched(page) and not serious_findings(page)
    moons.run("roll kesh runner")
    expect(page.locator(".tv-who")).to_contain_text("Kesh", **PATIENT)
