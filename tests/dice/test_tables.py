import json
import random
import re
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from click.shell_completion import ShellComplete

from journal.campaign.tables.drawing import draw
from journal.campaign.tables.folder import TableFolder
from journal.cli.main import journal
from journal.log.problems import Fault, Refused
from tests.conftest import not_on_windows


@pytest.fixture
def gm(table):
    table.run("init Trial --game juniper")
    return table


def put(table, name, text):
    path = table.campaign.folder / "tables" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def result(table, name, dice):
    return table.json(f"draw {name} --dice {dice}")["result"]


@pytest.mark.parametrize(
    ("file", "text", "dice"),
    [
        ("weather.md", "| d100 | Sky |\n|--|--|\n| 01-15 | Sun |\n| 16 – 95 | Fog |\n| 96–00 | **Rain** |", "00"),
        (
            "x.md",
            "---\ntags: [a]\n---\n# Weather\n\nRoll 2d6 at dawn.\n\n|Roll|Sky|\n|-|-|\n|2-7|Sun|\n|8+|Rain|",
            "4,4",
        ),
        ("x.md", "**Weather**\n\n|d4|Sky|d4|Sky|\n|-|-|-|-|\n|1|Sun|3|Rain|\n|2|Fog|4|Hail|", "3"),
        ("x.md", "## Weather (2d6)\n- 6 or less: Sun\n- 7: Rain\n- 8-12: Fog\n## Other\n- A\n- B", "3,4"),
        ("x.md", "# Weather\n## 2d2\n1. Sun\n2. Rain\n3. Fog", "1,2"),
        ("weather.md", "* Sun\n* Rain %%the witch's doing%%\n* Fog", "2"),
        ("weather.md", "1. Sun\n1. Fog\n1. Rain", "3"),
        ("weather.md", "1. Sun\n2-5. Rain\n6. Fog", "5"),
        ("weather.md", "1-2 Sun\n\n3 Fog\n\n4-6 Rain", "4"),
        ("weather.md", "|Sky|\n|-|\n|Sun|\n|Rain|", "2"),
        ("weather.md", "|d66|Sky|\n|-|-|\n|11-36|Sun|\n|41-66|Rain|", "41"),
        ("weather.md", "00-49: Rain\n50-99: Sun", "100"),
        ("weather.txt", "Sun\r\nRain\r\nFog\r\n", "2"),
        ("weather.csv", "\ufeffRoll,Result\r\n1-3,Sun\r\n4-6,Rain\r\n,\r\n", "6"),
        ("x.csv", "Weather;\n;\n2d6;Sky\n2-6;Sun, at last\n7-12;Rain", "6,1"),
        ("weather.csv", "From,To,Result\n1,3,Sun\n4,6,Rain", "4"),
        ("weather.tsv", "Sky\td6\nSun\t1, 2\nRain\t3-6", "3"),
        ("weather.csv", "Weather\nRain\nSun, at last", "1"),
        ("deep/Weather.CSV", "Rain\nSun", "1"),
    ],
)
def test_tables_as_people_write_them(gm, file, text, dice):
    put(gm, file, text)
    assert result(gm, "weather", dice) == "Rain"


def test_numbers_that_are_part_of_the_words_stay(gm):
    put(gm, "foes.md", "- 3 wolves\n- 10 rats\n- 2d6 bats")
    assert [result(gm, "foes", face) for face in (1, 3)] == ["3 wolves", "2d6 bats"]


def test_several_columns_are_one_result(gm):
    put(gm, "folk.csv", "d2,Name,Trade\n1,Ada,smith\n2,Bo,")
    assert [result(gm, "folk", face) for face in (1, 2)] == ["Name: Ada; Trade: smith", "Name: Bo"]
    put(gm, "folk.csv", "sep=;\nTownsfolk\n\nName;Trade\nAda;smith\nBo;\nCy;cook")
    assert [result(gm, "townsfolk", face) for face in (1, 2)] == ["Name: Ada; Trade: smith", "Name: Bo"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("|d20|x|\n|-|-|\n|1-5|a|\n|9-20|b|", "weather.md:4\nerror: weather has a gap: on d20, no row is for 6–8"),
        ("- 1-5: a\n- 4-6: b", "weather.md:2\nerror: 1-5 and 4-6 overlap in weather, at 4–5"),
        ("- 1-50: a\n- 51-99: b", "no row is for 100"),
        ("- 5-1: a\n- 6: b", "runs backwards"),
        ("- 4: a\n- 5-9: b", "which dice"),
        ("# Weather d6\n- a\n- b", "2 rows, and d6 has 6 totals"),
        ("|d6|x|\n|-|-|\n|03-Jan|a|\n|4-6|b|", "made a date"),
        ("- {Nowhere}", "no such table"),
        ("- more {weather}", "in a circle"),
        ("- Roll twice", "100 rolls"),
        ("- caf\xe9".encode("cp1252"), "not UTF-8"),
        ("", "no table or list"),
    ],
)
def test_a_faulty_table_says_where_and_why(gm, text, words):
    put(gm, "weather.md", text)
    put(gm, "other.md", "- Fine")
    assert words in gm.refused("draw weather")
    assert result(gm, "other", 1) == "Fine"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("weather.csv", "Roll,Result\n1-3,\n4-6,\n"),
        ("weather.csv", "Weather;;\nd2;Result;\n1;;\n2;;\n"),
        ("weather.csv", "1-3,\n4-6,\n"),
        ("weather.csv", "From,To,Result\n1,3,\n4,6,\n"),
        ("weather.tsv", "Result\tRoll\n\t1-3\n\t4-6\n"),
        ("weather.md", "|d6|Result|\n|-|-|\n|1-3||\n|4-6||\n"),
    ],
)
def test_a_table_with_an_empty_result_column_says_so(gm, file, text):
    put(gm, file, text)
    assert "has no results: the column for them is empty" in gm.refused("draw weather")


def test_some_empty_results_leave_it_a_table_and_bare_numbers_are_a_list(gm):
    put(gm, "weather.csv", "Roll,Result\n1-2,\n3-4,Rain\n5-6,\n")
    assert [result(gm, "weather", face) for face in (3, 6)] == ["Rain", "Nothing"]
    put(gm, "gold.csv", "10\n20\n50\n")
    assert result(gm, "gold", 3) == "50"


def test_nested_tables_and_dice(gm):
    gm.run("person Maro")
    put(gm, "beasts.csv", "1,wolves\n2,bats")
    rows = ["{2d6} [[Beasts]] chase [[Maro]]", "[some](beasts.csv) and `dice: d4`", "Roll on the beasts table."]
    put(
        gm, "road.md", "# Road\n" + "".join(f"- {row}\n" for row in [*rows, "Roll twice", "[[Nobody]]"]) + "# Maro\n- x"
    )
    assert result(gm, "road", "1,3,4,2") == "7 bats chase [[Maro]]"
    assert result(gm, "road", "2,1,4") == "wolves and 4"
    assert result(gm, "road", "4,4,5,3,1") == "Roll twice: [[Nobody]]; Roll on the beasts table: wolves"
    assert result(gm, "road", "3").endswith(("wolves", "bats"))
    assert "needs 1 face" in gm.refused("draw road --dice 5,1")


def test_datasworn(gm):
    def oracle(name, *rows):
        numbered = [{"roll": {"min": at, "max": at}, **row} for at, row in enumerate(rows, 1)]
        return {"_id": f"oracle_rollable:home/{name}", "name": name.title(), "dice": f"1d{len(rows)}", "rows": numbered}

    verb = oracle("verb", {"text": "Hide"}, {"text": "Seek", "text2": "with [care](datasworn:move:x)"})
    plot = oracle(
        "plot",
        {"text": "x", "template": {"text": "{{text>oracle_rollable:home/verb}} it"}},
        {"text": "Two", "oracle_rolls": [{"oracle": verb["_id"], "auto": True, "number_of_rolls": 2}]},
    )
    old = {
        "name": "Verb",
        "dice": "1d6",
        "rows": [{"min": 1, "max": 6, "text": "Run"}, {"min": None, "text": "A note"}],
    }
    core = {"name": "Core", "contents": {"verb": verb, "plot": plot}}
    put(gm, "home.json", json.dumps({"oracles": {"core": core, "old": {"name": "Old", "contents": {"verb": old}}}}))
    assert result(gm, "plot", "1,1") == "Hide it"
    assert result(gm, "plot", "2,1,1,2") == "Two: Hide; Seek — with care"
    assert result(gm, "old verb", "6") == "Run"
    assert "could be" in gm.refused("draw verb")


def test_replay_never_reads_the_table(gm):
    put(gm, "weather.md", "1-3: Sun\n4-6: Rain")
    drawn = gm.json("draw wea --dice 5")
    shutil.rmtree(gm.campaign.folder / "tables")
    assert not gm.problems() and "Rain" in gm.run("log --type draw")
    gm.run(f"amend {drawn['id']} --set dice=4")
    assert "another row" in gm.run(f"amend {drawn['id']} --set dice=1")


@not_on_windows
def test_no_draw_reads_outside_the_folder(gm, tmp_path):
    (tmp_path / "diary.md").write_text("- Private")
    put(gm, "a.md", "- A").with_name("link.md").symlink_to(tmp_path / "diary.md")
    assert "link to something outside" in gm.refused("draw link")
    assert "no table called" in gm.refused("draw", str(tmp_path / "diary.md"))


def test_any_file_is_drawn_from_or_refused(tmp_path):
    chance, drawn = random.Random(15), 0
    pieces = [
        *"\n\n\n\n||,,;-–+ 01236#*>{}\t",
        "\n- ",
        "\n1. ",
        "\n|-|-|\n",
        "d6",
        "d66",
        "00",
        "1-3",
        "[[t]]",
        "Fog",
        "٣",
    ]
    (tmp_path / "tables").mkdir()
    for _ in range(200):
        text = "".join(chance.choices(pieces, k=chance.randint(0, 25)))
        for name in ("t.md", "u.csv", "v.json"):
            (tmp_path / "tables" / name).write_text(text, encoding="utf-8")
        folder = TableFolder(tmp_path)
        assert len(folder.names()) == len(folder.tables)
        for table in folder.tables:
            with suppress(Fault, Refused):
                drawn += bool(draw(table, folder, lambda sides: chance.randint(1, sides), lambda name: False))
    assert drawn > 100


def test_the_manual_plays(gm):
    page = (Path(__file__).parents[2] / "docs/dice.md").read_text(encoding="utf-8")
    put(gm, "road.md", re.search(r"```markdown\n(.*?)```", page, re.S)[1])
    gm.play("\n".join(re.findall(r"(?m)^\$ journal (.*)", page)))
    assert gm.json("log")[-1]["result"] == "Fog, and out of it 7 wolves"


def test_completion(gm, monkeypatch):
    put(gm, "all.md", "# Weather\n- a\n# Wares\n- b\n# Foes\n- c")
    monkeypatch.chdir(gm.root)
    offered = ShellComplete(journal, {}, "", "").get_completions(["draw"], "w")
    assert [item.value for item in offered] == ["Weather", "Wares"]
