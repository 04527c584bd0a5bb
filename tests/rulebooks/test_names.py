"""`character` and `sheet` both make and change, so a short name must not make a second sheet."""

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
