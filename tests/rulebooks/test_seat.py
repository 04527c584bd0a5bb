"""A rulebook's player, on a phone."""

import pytest

from tests.rulebooks.conftest import vex
from tests.rulebooks.test_own_rulebooks import start_from_manual
from tests.seats.conftest import evening  # noqa: F401


def test_a_second_field_is_tapped_as_an_option(table, evening):  # noqa: F811
    start_from_manual(table, "Rust")
    table.run("character vex --set fight=1 --set 'old axe=2'")
    ana = evening(table).phone("Ana")
    ana.tick("Fight").tick("Old axe").sees("2d6 gear", "#ruled-odds").tap("Roll").sees("old axe 2", "#landed")


def test_a_roll_takes_two_taps_and_its_odds_show_first(start, evening):  # noqa: F811
    table = start("year-zero.yaml", "fight=1")
    ana = evening(table).phone("Ana")
    ana.tick("Fight").sees("Success 52%", "#ruled-odds").type("'options gear='", "1").sees("Success 60%", "#ruled-odds")
    ana.is_accessible().tap("Roll").sees("1d6 tools with fight 1 and gear 1", "#landed")
    ana.page.reload()
    ana.tap("Raise Willpower")
    assert vex(table)["willpower"] == 1

    table.play("session --game ironsworn\ncharacter Vex --set edge=3\nsheet progress Road")
    ana.tab("Party").sees("Road", "#shared-sheets").tap("Mark")
    assert table.status()["sheets"]["Road"]["ticks"] == 8


@pytest.mark.parametrize("game", ["open", "pbta", "blades", "ironsworn", "d20"])
def test_every_screen_shows_a_character(table, evening, game):  # noqa: F811
    table.play(f"init Road --game {game} --gm Dana\ncharacter Wick --player Ana\nroll wick d20")
    night = evening(table)
    night.table_view().sees("Wick", ".tv-sheets").sees("Ana", ".tv-sheets")
    night.phone("Ana").sees("Wick")
    night.gm().sees("Wick")
