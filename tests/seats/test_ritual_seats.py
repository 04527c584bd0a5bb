"""Two phones, the GM and the table view make a World."""

import json
import re
import shutil

from playwright.sync_api import expect

from tests.conftest import Table


def tap_map(seat, x, y):
    box = seat.page.locator(".world-map").bounding_box()
    seat.page.locator(".world-map").click(position={"x": box["width"] * x / 28, "y": box["height"] * y / 21})
    return seat


def logged(table):
    entries = json.loads(table.run("export json"))["sessions"][0]["beats"]
    steps = [entry for entry in entries if entry["type"].startswith("map")]
    return [(one["type"], {k: v for k, v in one["fields"].items() if k not in ("at", "author")}) for one in steps]


def test_the_table_makes_a_world_and_the_log_is_what_the_commands_write(moons, evening, tmp_path):
    moons.run("map begin --seed 8")
    terminal = Table(shutil.copytree(moons.root, tmp_path / "terminal"))
    table = evening(moons)
    ana, ben, gm, view = table.phone("Ana"), table.phone("Ben"), table.gm(), table.table_view()
    for seat in (ana, ben, gm):
        # Painting the land at every step is most of this test's time, and the table view's is enough.
        seat.page.add_style_tag(content=".world-map img { visibility: hidden }")

    def typed(line):
        """With `{at}` for where the last tap put its dice, which a finger gives only to a pixel."""
        places = logged(moons)[-1][1].get("places", [])
        terminal.run(line.format(at=" ".join(f"{one.get('x')},{one.get('y')}" for one in places)))

    ben.sees("Ana rolls a die for craters").sees("Go in Ana’s place")
    ana.sees("Your turn")
    ana.is_accessible().tap("Real dice").tap("3").tap("These are my dice")
    typed("map drop --dice 3")

    view.sees("Ben drops a die for a crater", "main")
    ben.sees("Ben drops a die for a crater")
    tap_map(ben, 7, 7)
    expect(ben.page.get_by_role("button", name="That is how they lie")).to_be_disabled()
    ben.tap("5").is_accessible().tap("That is how they lie")
    typed("map drop --at {at} --dice 5")
    crater = moons.status()["places"][0]
    assert (round(crater["x"]), round(crater["y"]), crater["die"]) == (7, 7, 5)
    view.sees("Dana drops a die", "main")
    expect(view.page.locator(".world-die .d5")).to_be_visible()

    gm.sees("Dana drops").tap("Drop the die")
    typed("map drop")
    ana.sees("Ana names Crater 1")
    ana.is_accessible().type("name", "Salt & <Bone>").tap("Name it")
    typed('map name "Salt & <Bone>"')
    offer = ben.sees("Ben names Crater 2").page.locator(".world-offers button").nth(1).inner_text()
    ben.tap(offer)
    typed(f'map name "{offer}"')
    land = re.compile(re.escape(ana.sees("Dana rolls").page.locator(".world-map img").get_attribute("src")))
    expect(view.page.locator("#tv-land img").last).to_have_attribute("src", land)
    assert "salt &amp; &lt;bone&gt;" in view.page.request.get(f"{table.site}land.svg").text().lower()

    # Ana goes in the GM's place, so Ben is next.
    ana.page.get_by_text("Go in Dana’s place").click()
    ana.tap("Roll the die")
    typed("map drop --by Ana")
    ben.sees("Ben drops").tap("One more")
    typed("map more")
    ana.tap("One fewer")
    typed("map fewer")
    for line in ("drop --all", "name --all", "drop --dice 4", "drop --all", "name --all", "drop --dice 3"):
        moons.run(f"map {line}")
        typed(f"map {line}")

    ben.sees("Ben gives one edge")
    tap_map(ben, 26, 10).tap("This side")
    typed("map drop --at 26,10")
    gm.sees("Dana names Ocean 1").page.locator(".world-offers button").first.click()
    ana.sees("Ana drops a die for a river")
    typed("map name")
    tap_map(tap_map(ana, 12, 12), 16, 15).tap("4")
    ana.tap("That is its course")
    typed("map drop --at 12,12 16,15 --dice 4")
    ben.sees("Ben names River 1")
    for line in ("name", "drop --dice 1,2,3,3", "drop --all", "name --all --by Ana"):
        moons.run(f"map {line}")
        typed(f"map {line}")

    tap_map(tap_map(ben.sees("Ben drops 2 dice"), 8, 8).tap("6"), 12, 13).tap("2")
    ben.tap("That is how they lie")
    typed("map drop --at {at} --dice 6,2")
    view.sees("City 1 is near a crater", "main")
    ben.sees("City 1 is near a crater")
    ben.tap("Move it")
    typed('map move "City 1"')
    gm.sees("Dana drops").tap("All 4")
    typed("map drop --all")
    ana.sees("Ana names").tap("Take the suggestions for all 6")
    typed("map name --all")
    ben.sees("Ben drops").tap("All 6")
    typed("map drop --all")
    ana.page.get_by_text("Go in Dana’s place").click()
    ana.type("name", "Deep Home").tick("enclave").tap("Name it")
    typed("map name Deep Home --kind enclave --by Ana")
    ben.sees("Ben names").tap("Take the suggestions for all 5")
    typed("map name --all")
    ana.sees("The World is made")
    gm.sees("The World is made").tap("Finish the World")
    typed("map finish")

    view.sees("The World is mapped", "#tv-latest")
    expect(ana.page.locator("#world")).to_have_count(0)
    assert logged(moons) == logged(terminal) and not moons.problems()


def test_the_gm_begins_and_the_sheet_comes_first_again_when_play_goes_on(moons, evening):
    table = evening(moons)
    gm, ana = table.gm(), table.phone("Ana")
    gm.tab("Map").tap("Make the World together").tap("Write it")
    assert "together" not in gm.sees("Ana rolls a die", "#map").is_accessible().page.inner_text("#map").lower()
    expect(ana.sees("Ana rolls a die").page.locator("#world ~ #turns")).to_have_count(1)
    moons.run("scene Dusk")
    expect(ana.page.locator("#turns ~ #world")).to_have_count(1)
    gm.tab("Table").page.get_by_text("All the rolls, and ways to stop").click()
    gm.tap("Do the rest at once")
    expect(ana.page.locator("#world")).to_have_count(0)
    assert len(moons.status()["places"]) > 15
