"""The five built-in rulebooks. Their odds are set beside those of each rule written out in plain Python."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from journal.campaign.games import RULEBOOKS
from journal.games.rulebook.sources import read
from tests.rulebooks.conftest import vex

D6, D10, D20 = range(1, 7), range(1, 11), range(1, 21)


def assert_odds(table, words, outcome_of, *dice):
    """Every fall counted, and a few of them really rolled."""
    falls = list(product(*dice))
    counts = Counter(outcome_of(*fall) for fall in falls)
    given = {name: Fraction(chance) for name, chance in table.json(f"odds {words}")["outcomes"].items()}
    assert {name: chance for name, chance in given.items() if chance} == {
        name: Fraction(count, len(falls)) for name, count in counts.items()
    }
    for outcome, fall in {outcome_of(*fall): fall for fall in falls}.items():
        assert table.json(f"roll {words} --dry-run --dice {','.join(map(str, fall))}")["outcome"] == outcome


@pytest.mark.parametrize("name", RULEBOOKS)
def test_each_is_sound_and_gives_credit(name):
    book = read(name)[1]
    assert book.title == RULEBOOKS[name]
    assert bool(book.credit) == (name != "open")


def test_open_sheets_take_anything(start):
    table = start("open", "luck=3", "home=The Wash")
    table.run("character vex --set luck-=1 --set home=")
    assert vex(table)["luck"] == 2 and "home" not in vex(table)
    assert table.json("roll vex 2d6 --dice 3,4")["total"] == 7
    assert "notation" in table.refused("roll vex luck")


def test_pbta(start):
    def band(total):
        return "strong" if total >= 10 else "weak" if total >= 7 else "miss"

    table = start("pbta", "cool=+2", "hard=-1")
    assert_odds(table, "vex cool", lambda a, b: band(a + b + 2), D6, D6)
    assert_odds(table, "vex hard --bonus 1", lambda a, b: band(a + b), D6, D6)
    assert_odds(table, "vex flat", lambda a, b: band(a + b), D6, D6)
    assert_odds(table, "vex hard --advantage", lambda *dice: band(sum(dice) - min(dice) - 1), D6, D6, D6)
    assert "cool" in table.refused("roll vex coll")


def test_blades(start):
    def read_dice(*dice):
        return "critical" if dice.count(6) > 1 else {6: "success", 5: "partial", 4: "partial"}.get(max(dice), "failure")

    table = start("blades", "prowl=1")
    assert_odds(table, "vex sway", lambda a, b: read_dice(min(a, b)), D6, D6)
    assert_odds(table, "vex prowl --bonus -3", lambda a, b: read_dice(min(a, b)), D6, D6)
    for bonus in range(4):
        assert_odds(table, f"vex prowl --bonus {bonus}", read_dice, *[D6] * (1 + bonus))


def test_resisting_costs_stress_by_itself(start):
    table = start("blades", "prowl=2", "wreck=1")
    for words, stress in [("prowess --dice 2,1", 4), ("prowess --dice 6,6", 3), ("insight --dice 6,6", 3)]:
        table.run(f"roll vex resist {words}")
        assert vex(table)["stress"] == stress
    table.run("roll vex prowl push --dice 1,2,3")
    assert "`act Vex trauma`" in table.run("roll vex resist resolve --dice 1,4") and vex(table)["stress"] == 9
    table.run("act vex trauma")
    assert (vex(table)["stress"], vex(table)["trauma"]) == (0, 1)
    assert "Stress must be at least 9." in table.refused("act vex trauma")


def beats(score, *challenge):
    return ["miss", "weak", "strong"][sum(score > die for die in challenge)]


def test_ironsworn(start):
    table = start("ironsworn", "edge=3")
    assert_odds(table, "vex edge", lambda a, b, c: beats(a + 3, b, c), D6, D10, D10)
    assert_odds(table, "vex supply --bonus 2", lambda a, b, c: beats(min(a + 7, 10), b, c), D6, D10, D10)
    table.run("character vex --set momentum=-4")
    assert_odds(table, "vex edge", lambda a, b, c: beats(3 + a * (a != 4), b, c), D6, D10, D10)


def test_matches_and_burning_momentum(start):
    table = start("ironsworn", "edge=3", "momentum=8")
    assert "burn" not in table.run("roll vex edge --dice 1,8,9")
    assert "cannot use Burn" in table.refused("roll vex burn")
    said = table.run("roll vex edge --dice 1,7,7")
    assert "match · MISS" in said and "`roll Vex burn`" in said
    assert table.json("roll vex burn")["outcome"] == "strong" and vex(table)["momentum"] == 2
    assert "directly after" in table.refused("roll vex burn")
    table.run("character vex --set momentum=10")
    table.run("character vex --set debilities=2")
    assert vex(table)["momentum"] == 8


def test_progress_goes_by_rank(start):
    table = start("ironsworn")
    for rank, ticks in {"troublesome": 36, "dangerous": 24, "formidable": 12, "extreme": 6, "epic": 3}.items():
        table.run(f"sheet progress {rank.title()} road --set rank={rank}")
        table.run(f"act {rank} road mark 3")
        assert table.status()["sheets"][f"{rank.title()} road"]["ticks"] == ticks
    assert_odds(table, "dangerous", lambda b, c: beats(6, b, c), D10, D10)
    table.run("act trouble mark")
    assert table.status()["sheets"]["Troublesome road"]["boxes"] == 10


def test_d20(start):
    def meets(total, target):
        return "success" if total >= target else "failure"

    table = start("d20", "strength=14", "dexterity=7", "athletics=1", "level=5")
    assert_odds(table, "vex strength --vs 15", lambda a: meets(a + 2, 15), D20)
    assert_odds(table, "vex stealth --vs 10 --bonus 1", lambda a: meets(a - 2 + 1, 10), D20)
    assert_odds(table, "vex athletics --vs 18 --advantage", lambda a, b: meets(max(a, b) + 5, 18), D20, D20)
    assert_odds(table, "vex str proficient disadvantage --vs 9", lambda a, b: meets(min(a, b) + 5, 9), D20, D20)
    assert_odds(table, "vex attack strength --vs 30", lambda a: meets(a, 20), D20)
    assert_odds(table, "vex attack strength --vs 2", lambda a: meets(a, 2), D20)
    unjudged = table.json("roll vex sleight of hand --dice 12")
    assert unjudged["total"] == 10 and "outcome" not in unjudged


def test_hit_points_stay_within_their_bounds(start):
    table = start("d20", "max_hp=12")
    for line, hp in [("damage 5", 7), ("heal amount=20", 12), ("damage 30", 0), ("rest", 12)]:
        table.run(f"act vex {line}")
        assert vex(table)["hp"] == hp
    table.run("character Ogre --set hp=59")
    assert table.status()["characters"]["Ogre"]["hp"] == 59 and "Ogre" in table.status()["people"]


@pytest.mark.parametrize("line", ["count tyra coin +2", "item tyra gains 2 coin"])
def test_a_number_on_the_sheet_is_not_kept_a_second_time(table, line):
    table.run("init Road --game blades --gm Dana")
    table.run("character Tyra --player Ana --set coin=2")
    assert "--set coin+=2" in table.refused(line)
    table.run("count tyra arrows +2")
