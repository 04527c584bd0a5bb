"""`character` and `sheet` both make and change, so a short name must not make a second sheet."""

import pytest

from tests.commands.test_prompt import type_in
from tests.conftest import not_on_windows


def test_a_short_name_makes_no_second_sheet(start):
    table = start("ironsworn").play("character 'Jett Foley' --player Ben\nsheet progress 'Find the witch'")
    table.play("character jett --set health-=1\ncharacter ben --set health-=1\nsheet progress witch --retire")
    sheets = table.status()["characters"]
    assert sheets.keys() == {"Vex", "Jett Foley"} and sheets["Jett Foley"]["health"] == 3
    assert table.json("log -n 1")[0]["name"] == "Find the witch"
    assert "Did you mean Jett Foley?" in table.run("character Jett --player Cy --set xp+=1")
    assert table.status()["characters"]["Jett Foley"] == sheets["Jett Foley"]


@not_on_windows
def test_a_terminal_asks_whose_sheet_is_meant(start):
    table = start("ironsworn").play("character 'Jett Foley' --player Ben")
    type_in(table, ["character jett --set health=4"], [("Did you mean Jett Foley?", "")])
    assert table.status()["characters"]["Jett Foley"]["health"] == 4


@pytest.mark.parametrize("player", ["--player Ana", "--set level=2"])
def test_a_short_name_that_a_roll_takes_means_the_same_one_everywhere(table, player):
    table.play("init Road --game d20\nplace 'Usagi Shrine'\nperson 'Usagi Elder'")
    assert "could be Usagi Elder or Usagi Shrine" in table.refused("status usagi")
    table.run(f"character 'Usagi Tsukino' {player}")
    for line in (
        "roll usagi str",
        "roll usagi d20",
        "status usagi",
        "why usagi",
        "note usagi Late",
        "count usagi gold +1",
    ):
        assert "Usagi Tsukino" in table.run(line)
    assert "Late" in table.run("log --who usagi")
    assert table.json("travel usagi")["to"] == "Usagi Shrine"
    table.run(f"character 'Usagi Kou' {player}")
    for line in ("roll usagi str", "status usagi"):
        assert "could be Usagi Tsukino or Usagi Kou" in table.refused(line)


def test_a_field_may_be_shortened_but_not_to_initials(table):
    table.play("init Road --game d20 --gm Dana\ncharacter Kesh --player Ana --set dex=18")
    assert table.status()["characters"]["Kesh"]["dexterity"] == 18
    assert "has no “ac”" in table.refused("character Kesh --set ac=1")
    assert "intelligence or intimidation" in table.refused("character Kesh --set int=1")
