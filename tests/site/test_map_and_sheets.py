"""The map, the list of ties and the sheets say what is so."""

import re

import pytest
from playwright.sync_api import expect

from tests.conftest import in_firefox_too
from tests.site.reading import Document, broken_links, built, contents, folder_of


def words(path):
    return " ".join(Document(path).text.split())


@pytest.fixture
def desktop(browser):
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    yield page
    page.close()


def tap(page, x, y):
    """At a spot in map units."""
    box = page.locator("#map-view svg").bounding_box()
    page.mouse.click(box["x"] + box["width"] * x / 28, box["y"] + box["height"] * y / 21)


@in_firefox_too
def test_names_woods_and_crowded_towns_open_and_the_slider_keeps_its_place(moons, desktop):
    moons.play("""
        place Ashby --kind town --at 10,8
        place Mill --at 10.5,8
        place Well --at 9.5,8
        place Tangle --kind forest --at 4,13
        place Corner --kind town --at 27,0
        travel Ashby
        session
        travel Corner
    """)
    desktop.goto((built(moons) / "map.html").as_uri())
    marker, view = desktop.locator(".party").bounding_box(), desktop.locator("#map-view").bounding_box()
    assert marker["y"] >= view["y"] - 1
    assert desktop.locator("#map-tools").bounding_box()["y"] >= view["y"] + view["height"]
    assert "Ashby" in words(folder_of(moons) / "terrain.svg")
    desktop.locator("#map-session").fill("1")
    here = desktop.locator(".gazetteer li", has_text="the party is here")
    expect(here).to_have_text([re.compile("Ashby")])
    taps = {
        "ashby": lambda: tap(desktop, 10.3, 8),
        "tangle": lambda: tap(desktop, 5.1, 13),
        "mill": desktop.locator("a.reach[href='about-mill.html'] path").click,
    }
    for key, action in taps.items():
        action()
        desktop.wait_for_url(re.compile(f"about-{key}"))
        desktop.go_back()
        expect(desktop.locator("#map-session")).to_have_value("1")
        expect(here).to_have_text([re.compile("Ashby")])


def test_off_the_map_the_party_is_only_last_seen(moons):
    site = built(moons.play("place Ashby --at 10,8\ntravel Ashby\nplace Elsewhere\ntravel Elsewhere"))
    assert "last seen. They are at Elsewhere" in words(site / "map.html")
    assert "At Elsewhere" in words(site / "index.html")


def test_the_tomb_is_found_before_it_is_visited(moons):
    site = built(moons.play("tomb hide --at 3,3\ntomb reveal"))
    assert "found" in words(site / "map.html") and "visited" not in words(site / "map.html")


def test_every_tie_of_a_crowd_is_listed(moons):
    for number in range(60):
        moons.type_log(
            f"- {{type: person, name: P{number}}}\n- {{type: relation, who: P{number}, to: Old Maro, kind: rival}}"
        )
    moons.play("add faction Guild\nrelate P7 Guild member")
    text = words(built(moons) / "relations.html")
    assert all(f"P{number} → rival → Old Maro" in text for number in range(60))
    assert "P7 → member → Guild" in text
    assert broken_links(moons.root / "site") == []


def test_a_traded_artifact_stays_one_and_an_adjusted_tag_is_traced(moons):
    moons.play("""
        adjust kesh --set advances=1 --set tags.science=Tinker --ruling Veteran
        advance kesh --artifact "A humming rod"
        item kesh --lose "A humming rod" --to oro
    """)
    assert "A humming rod an artifact" in words(built(moons) / "about-oro.html")
    assert "gains Tinker" in moons.run("why kesh Tinker")


def test_a_journey_says_what_became_of_vows_and_things(juniper):
    juniper.play("""
        vow offer ana "First"
        vow offer ana "Second"
        vow reject ben
        item ana --gain "a jumper"
        item ana --lose "a jumper" --to ben
    """)
    text = words(built(juniper) / "journey-1.html")
    assert all(said in text for said in ("Ana · replaced", "Ana · rejected by Ben", "Handed over"))


def test_a_heading_says_when_they_were_first_seen_and_not_since_when_they_are_here(moons):
    site = built(moons.play("place Lumilia --at 3,3\nsession\ntravel Lumilia"))
    assert "at Lumilia first seen in session 1" in words(site / "about-kesh.html")


def test_the_site_grows_in_step_with_its_places(moons):
    sizes = []
    for numbers in (range(80), range(80, 320)):
        spots = ((n, n * 37 % 270 / 10, n * 53 % 200 / 10) for n in numbers)
        moons.type_log("\n".join(f"- {{type: place, name: P{n}, kind: ruin, x: {x}, y: {y}}}" for n, x, y in spots))
        sizes.append(sum(map(len, contents(built(moons)).values())))
    assert sizes[1] < 4.5 * sizes[0]
