"""A game with no seat of its own gets a whole one from its panels, its advice and its commands."""

import re
import subprocess
import sys

from tests.games.test_installed_game import packages  # noqa: F401


def test_an_installed_game(table, evening, packages, monkeypatch):  # noqa: F811
    monkeypatch.setenv("PYTHONPATH", str(packages))
    subprocess.run([sys.executable, "-m", "journal", "init", "Stream", "--game", "tiny"], cwd=table.root, check=True)
    ida = evening(table).phone("Ida")
    ida.tap("Step in as Ida").tap("Real dice").tap("8").tap("These are my dice")
    ida.sees("PEBBLE", "#landed").sees("1", ".table-scores").is_accessible()


def test_every_command_has_a_form(table, evening):
    table.run('init "Crow’s Foot" --game blades --gm Dana')
    table.run("character Vex --player Ana")
    night = evening(table)
    ana, gm = night.phone("Ana"), night.gm()
    ana.command("Character").type("'set prowl='", "2").is_accessible().tap("Write it")
    assert table.status()["characters"]["Vex"]["prowl"] == 2
    gm.command("Clock").type("name", "The alarm").type("of", "4").tap("Write it")
    ana.tab("Party").sees("The alarm", "#tallies")
    ana.command("Dice").type("notation", "d20+2").tap("Real dice").tap("17").tap("These are my dice")
    ana.sees("19", "#landed")

    for button in gm.page.locator("#more button").all():
        reply = gm.page.request.post(f"{night.site}seat/form", data=button.get_attribute("data-open"))
        assert re.search("<form.*</form>", reply.json()["dialog"], re.DOTALL)


def test_every_seat_shows_what_the_party_holds_in_common(table, evening):
    table.play("init Road --game d20 --gm Dana\ncharacter Vex --player Ana\ncount party silver +35")
    night = evening(table)
    ana, gm = night.phone("Ana"), night.gm()
    table.run("item party --gain 'a mule'")
    for seat in (ana.tab("Party"), gm):
        seat.sees("35", "#purse").sees("a mule", "#purse").is_accessible()
    ana.tap("Count for the party").type("name", "silver").type("'change -'", "5").tap("Write it")
    gm.sees("30", "#purse")
