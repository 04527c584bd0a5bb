"""A rulebook's pages, and its notes in the export."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

SNARE = "<b>Salt & {{ 7*7 }}"


def page(table, name):
    return (table.root / "site/trial" / name).read_text(encoding="utf-8")


def words(html):
    return " ".join(re.sub(r"<[^>]+>", " ", html).split())


def test_a_sheet_shows_on_its_page_at_home_and_at_the_close(start):
    table = start("blades", "prowl=2", "playbook=Lurk")
    table.run("sheet crew Crows --set heat=2")
    rolled = table.json("roll vex resist prowess --dice 2")
    table.play("roll vex prowl push --dice 1,2,3\nbuild\nexport markdown")
    sheet = page(table, "about-vex.html")
    assert all(part in words(sheet) for part in ("Playbook Lurk", "Stress 6 /9", "Prowl 2", "Prowess 1"))
    assert "Stress 6 /9" in words(page(table, "index.html")) and "Heat 2 /9" in words(page(table, "index.html"))
    chapter = page(table, "session-1.html")
    assert "Vex · Stress 0 → 6" in chapter and "Stress 6 /9" in words(chapter) and rolled["id"] in chapter
    assert "**Stress:** 6" in (table.root / "export/trial/Characters/Vex.md").read_text(encoding="utf-8")
    assert "John Harper" in page(table, "rules-blades.html")


def test_the_crib_follows_a_house_rule_and_its_words_stay_text(start):
    table = start("fate.yaml", f"high concept={SNARE}")
    table.run("build")
    assert "shifts ≥ 3" in page(table, "rules-rulebook-fate.html")
    house = table.run("rules show").replace(">= 3", ">= 4").replace("Spend a", SNARE) + f"credit: {SNARE}"
    (table.root / "house.yaml").write_text(house, encoding="utf-8")
    table.play("rules use house.yaml\nbuild")
    assert "shifts ≥ 4" in page(table, "rules-rulebook-fate.html")
    for name in ("rules-rulebook-fate.html", "about-vex.html", "session-1.html"):
        assert "&lt;b&gt;Salt &amp; {{ 7*7 }}" in page(table, name) and "<b>Salt" not in page(table, name)


def test_a_games_title_keeps_its_punctuation(table):
    (table.root / "own.yaml").write_text("title: 'Salt & Iron: 2nd ed.'")
    table.play("init Other\nsession --game own.yaml\ninit Trial --game own.yaml\nbuild")
    for name in ("index.html", "../index.html", "../other/session-2.html"):
        assert "Salt &amp; Iron: 2nd ed." in page(table, name) and "Salt Iron" not in page(table, name)


def test_a_roll_shows_the_chance_that_it_had(start):
    table = start("fate.yaml", "fight=3")
    house = table.run("rules show").replace("shifts == 0", "shifts >= -1")
    (table.root / "house.yaml").write_text(house, encoding="utf-8")
    roll = "roll vex fight --vs 3 --dice 0,0,0,0"
    table.play(f"{roll}\nroll vex invoke\nrules use house.yaml\n{roll}\ncharacter vex --set fight=1\n{roll}\nbuild")
    assert re.findall(r"The chance was (\d+)%", page(table, "session-1.html")) == ["62", "81", "38"]


def test_luck_counts_a_die_once_however_often_it_is_followed_up(start):
    table = start("ironsworn", "momentum=9")
    table.play("roll vex edge --dice 1,7,8\nbuild")
    before = page(table, "dice.html")
    table.play("roll vex burn\nbuild")
    assert page(table, "dice.html") == before


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_fit_a_phone_and_are_accessible(start, browser, scheme):
    table = start("d20", "max_hp=30", "athletics=1", "class=Fighter")
    table.play("roll vex athletics --advantage --vs 12\nact vex damage 30\nbuild")
    screen = browser.new_page(viewport={"width": 320, "height": 700}, color_scheme=scheme)
    for name in ("about-vex.html", "rules-d20.html", "session-1.html"):
        screen.goto((table.root / "site/trial" / name).as_uri())
        assert screen.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert [one["id"] for one in Axe().run(screen).response["violations"]] == []
    screen.close()


def test_a_place_shows_its_sheet_beside_its_map(moons):
    table = moons.play("session --game blades\nplace Lair --at 3,3\nsheet crew Lair --set heat=2\nbuild")
    page = next(table.root.glob("site/*/about-lair.html")).read_text("utf-8")
    assert "Heat" in page and "Find it on the map" in page


def test_a_note_that_gives_no_words_shows_none(start):
    table = start("d20", "max_hp=30").play("character Oro --player Ben\nbuild")
    assert re.search(r"Max HP +30\n", table.run("status vex"))
    assert "none" not in words(page(table, "about-vex.html")).split()
    assert "not set" in words(page(table, "about-oro.html"))


def test_someone_is_first_seen_where_the_story_first_links_them(start):
    table = start("open").play("narrate '[[Lyre]] and [[Maro]] wave.'\nbuild\nsession\nperson Maro\nperson Yan")
    table.play("character Lyre --player Ben\nbuild")
    for name, number in (("lyre", 1), ("maro", 1), ("yan", 2)):
        assert f'first seen in <a href="session-{number}.html">session {number}' in page(table, f"about-{name}.html")
