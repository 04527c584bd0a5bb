"""Games that a GM writes, and the manual's own."""

import re
from fractions import Fraction
from pathlib import Path

from tests.rulebooks.conftest import vex

MANUAL = Path(__file__).parents[2] / "docs/rulebooks.md"


def test_the_manuals_example_plays_as_shown(table):
    page = MANUAL.read_text(encoding="utf-8")
    (table.root / "lanterns.yaml").write_text(re.findall(r"```yaml\n(.*?)```", page, re.S)[0], encoding="utf-8")
    shown = re.findall(r"^\$ journal (.*)\n((?:[^$`].*\n)*)", page, re.M)
    assert len(shown) > 6
    for line, output in shown:
        printed = table.run(line)
        assert [one for one in output.splitlines() if re.sub(r"  \w{8}$", "", one) not in printed] == []


def start_from_manual(table, title):
    books = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)
    book = next(one for one in books if one.startswith(f"title: {title}"))
    (table.root / "own.yaml").write_text(book, encoding="utf-8")
    table.play("init Trial --game own.yaml\ncharacter Vex --player Ana")


def test_an_option_names_a_second_field(table):
    start_from_manual(table, "Rust")
    table.run("character vex --set fight=1 --set 'old axe=3' --set rope=1")
    assert table.json("odds vex fight old axe")["distribution"]["4"] == "1/1296"
    assert "with fight 1 and old axe 3" in table.run("roll vex fight old --dice 1,1,1,6")
    table.run("roll vex fight --dice 1")
    assert (vex(table)["old_axe"], vex(table)["rope"], vex(table)["fight"]) == (1, 1, 1)
    assert "Name old_axe or rope" in table.refused("roll vex fight tool=2")


def test_a_push_wears_down_the_field_that_the_first_roll_named(start):
    table = start("year-zero.yaml", "fight=1")
    text = (table.root / "year-zero.yaml").read_text().replace("{gear: 0}", "{gear: items}")
    text = text.replace("sheet:", "sheet:\n  items: {names: any}").replace(
        "{linked:", '{gear: "-count(tools, 1)", linked:'
    )
    (table.root / "house.yaml").write_text(text)
    table.play("rules use house.yaml\ncharacter vex --set axe=2\nroll vex fight axe --dice 2,2,2,2,1,3")
    table.run("roll vex push --dice 1,2,2,6,1")
    assert (vex(table)["axe"], vex(table)["strength"]) == (0, 2)


def test_percentile_dice_with_bonus_and_penalty_dice(table):
    start_from_manual(table, "Percent")
    thrown = ("--dice 7,3", "--dice 0,0", "--dice 0,5", "--bonus 1 --dice 0,4,0", "--bonus -1 --dice 0,4,1")
    assert [table.json(f"roll vex {words}")["total"] for words in thrown] == [73, 100, 5, 40, 41]
    chances = table.json("odds vex --bonus 2")["distribution"]
    assert (chances["1"], chances["100"]) == ("271/10000", "1/10000")


def test_fate(start):
    table = start("fate.yaml", "fight=3")
    assert table.json("odds vex fight --vs 3")["outcomes"]["tie"] == "19/81"
    assert "Terrible, -4 shifts · FAILURE" in table.run("roll vex lore --dice=-,-,-,-")
    assert "Average, -1 shifts · FAILURE" in table.run("roll vex fight --vs 2 --dice=-1,-1,0,0")
    assert table.json("roll vex invoke")["outcome"] == "success"
    assert table.json("odds vex reroll")["distribution"]["9"] == "1/81"
    rerolled = table.json("roll vex reroll --dice 1,0,0,0")
    assert (rerolled["total"], rerolled["outcome"]) == (6, "success_with_style")
    table.run("roll vex invoke")
    assert vex(table)["fate_points"] == 0 and "Fate points must be above 0" in table.refused("roll vex invoke")


def test_a_percentile_game(start):
    table = start("percentile.yaml", "spot hidden=45")
    chances = table.json("odds vex spot hidden")["outcomes"]
    assert [Fraction(chance) * 100 for chance in chances.values()] == [1, 5, 8, 13, 23, 50]
    assert table.json("roll vex spot --dice 00")["outcome"] == "fumble"
    assert "cannot use Push" in table.refused("roll vex push")
    assert table.json("roll vex luck --dice 25")["outcome"] == "hard"


def test_a_follow_up_takes_back_what_the_first_outcome_changed(start):
    table = start("percentile.yaml")
    table.run("roll vex sanity --dice 80")
    assert vex(table)["sanity"] == 47
    assert table.json("roll vex push --dice 50")["outcome"] == "regular" and vex(table)["sanity"] == 50


def test_a_year_zero_game(start):
    table = start("year-zero.yaml", "fight=4", "strength=5")
    assert Fraction(table.json("odds vex fight gear=3")["outcomes"]["failure"]) == Fraction(5, 6) ** 12
    table.run("character vex --set strength=3 --set fight=1")
    assert "`roll Vex push`" in table.run("roll vex fight gear=1 --dice 1,3,4,1,1")
    assert Fraction(table.json("odds vex push")["outcomes"]["failure"]) == Fraction(5, 6) ** 3
    assert "needs 3 faces" in table.refused("roll vex push --dice 1,2,6,6")
    assert table.json("roll vex push --dice 1,2,6")["outcome"] == "success"
    assert (vex(table)["strength"], vex(table)["willpower"]) == (1, 2)


def test_dice_that_explode_or_are_counted(table):
    rules = (
        "title: Aces\nsheet: {grit: {start: 6}}\nrolls:\n  ace: {with: grit, dice: '{d(value)!,d6!}kh1', OUTCOMES}\n"
    )
    rules += "  horde: {dice: (bonus)d10>=8, OUTCOMES}"
    outcomes = "outcomes: {hit: {when: total >= 4}, miss: {}}"
    (table.root / "aces.yaml").write_text(rules.replace("OUTCOMES", outcomes))
    table.play("init Trial --game aces.yaml\ncharacter Vex --player Ana")
    assert table.json("roll vex grit --dice 6,2,5")["total"] == 8
    assert table.json("odds vex grit")["outcomes"]["miss"] == "1/4"
    assert table.json("odds vex horde --bonus 4")["outcomes"]["hit"] == "81/10000"
    assert len(table.json("odds vex horde --bonus 40")["distribution"]) == 41
