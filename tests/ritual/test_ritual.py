"""Making the World in turns, at the terminal."""

import math
import random
import re
import shlex
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from journal.campaign.replay.history import History
from journal.campaign.writing.actor import Actor
from journal.commands.journal import Journal
from journal.games.moons.commands.ritual import DropDice, FinishMap
from journal.games.moons.worldgen.sheet import Sheet
from journal.games.moons.worldgen.waters import draw_ocean, draw_river
from journal.log.problems import Refused
from journal.story.geography import ashore, distance_to
from journal.story.world import OF_INTEREST, Placement

# One crater, two mountains and three forests, with nothing named yet.
LAND = """
    map drop --dice 1
    map drop --at 8,6 --dice 3
    map drop --dice 1
    map drop --at 15,8 18,15 --dice 6,2
    map drop --dice 1
    map drop --at 6,16 9,15 22,4 --dice 1,5,3
"""


@pytest.fixture
def begun(moons):
    return moons.play("map begin --seed 1")


def turn(table):
    ritual = table.status()["ritual"]
    return ritual["turn"], ritual["next"], ritual["stage"]


def places(table, *kinds):
    return [place for place in table.status()["places"] if not kinds or place["kind"] in kinds]


def gap(one, others):
    return min(math.dist((one["x"], one["y"]), (other["x"], other["y"])) for other in others)


def test_following_the_advice_makes_a_world_by_the_book_and_every_player_shares_in_it(moons):
    said, players = moons.run("map begin --seed 5"), []
    while "`map finish`." not in said:
        player, command = re.search(r"→ (Ana|Ben|Dana) .*?`(map \w+)`", said).groups()
        said = moons.run(command)
        assert said.startswith(player)
        players.append(player)
    assert players == (["Ana", "Ben", "Dana"] * 40)[: len(players)]
    rolls, before = moons.status()["ritual"]["rolls"], places(moons)
    moons.run("map finish")
    assert places(moons) == before and "ritual" not in moons.status() and not moons.problems()
    _, visitors, *children = sorted(rolls["peoples"])
    assert len(places(moons, "crater")) == (rolls["craters"][0] + 1) // 2
    assert len(places(moons, "river")) == rolls["water"][0] // 2
    assert len(places(moons, "settlement", "village")) == visitors
    assert len(places(moons, "town", "city")) == sum(children)
    assert len(places(moons, *OF_INTEREST)) == 6 and places(moons, "ruin")
    assert all(gap(home, places(moons, "crater")) > 4 for home in places(moons, "town", "city"))
    assert all(place["named"] for place in before if place["kind"] not in ("mountain", "forest", "oasis"))
    assert sum(wood["named"] for wood in places(moons, "forest")) == 2
    assert "already has a map" in moons.refused("map begin") and "already has a map" in moons.refused("map roll")


def test_real_dice_stay_where_they_fell_and_the_two_highest_values_are_named(begun):
    begun.play("map drop --dice 1\nmap drop --at 8,6 --dice 3\nmap name\nmap drop --dice 4")
    assert begun.json("map drop --at 14,4 18,8 22,12 14,16 --dice 6,6,5,2")["physical"]
    begun.run("map name --all")
    peaks = {(peak["x"], peak["y"]): (peak["die"], peak["named"]) for peak in places(begun, "mountain")}
    assert peaks == {(14, 4): (6, True), (18, 8): (6, True), (22, 12): (5, True), (14, 16): (2, False)}


def test_a_die_against_a_guideline_is_told_of_and_can_be_moved(begun):
    begun.play(LAND).play("map drop --dice 2\nmap drop\nmap drop --dice 1,1,1,1")
    assert "far from craters and rivers" in begun.run("map drop --at 27,20 --dice 4")
    assert "City 1 is near a crater" in begun.run("map drop --at 9,6 --dice 6")
    assert [(city["x"], city["y"]) for city in places(begun, "city")] == [(9, 6)]
    assert "near a crater" not in begun.run('map move "City 1"')
    assert 4 < gap(places(begun, "city")[0], places(begun, "crater")) < 9
    assert "no single die" in begun.refused('map move "River 1"')


def test_the_sea_takes_the_chosen_edge_round_the_land_and_a_river_passes_its_points(begun):
    begun.play(LAND).play("map drop --dice 3\nmap drop --at 14,0.5\nmap drop --at 14,12 12,11 --dice 5")
    land = msgspec.convert(places(begun), list[Placement])
    assert all(ashore(land, one.x, one.y) == (one.kind != "ocean") for one in land) and not ashore(land, 14, 0.2)
    (river,) = places(begun, "river")
    assert max(distance_to(river["path"], point) for point in [(14, 12), (12, 11)]) < 0.8 and river["die"] == 5
    assert math.dist(river["path"][0], (15, 8)) < 1.2


@pytest.mark.parametrize("seed", range(6))
def test_water_finds_a_way_wherever_real_dice_have_fallen(seed):
    rng = random.Random(seed)
    sheet = Sheet(rng)
    for kind in rng.choices(["crater", "mountain", "forest"], k=seed * 5):
        sheet.mark(kind, (rng.randint(0, 28), rng.randint(0, 21)), 3)
    if seed % 2:
        draw_ocean(sheet)
    for through in ([], [(0, 0), (28, 21), (0, 0)], []):
        path = draw_river(sheet, 3, through).path
        assert len(path) > 1 and all(0 <= x <= 28 and 0 <= y <= 21 for x, y in path)


def test_the_table_has_more_or_fewer_before_or_after_the_roll(begun):
    begun.play("map more forests --count 2\nmap drop --dice 3\nmap fewer")
    assert "more than the 1 crater still to drop" in begun.refused("map fewer --count 2")
    begun.play("map drop\nmap more\nmap more features\nmap drop --dice 1,1,1\nmap more")
    assert begun.status()["ritual"]["left"] == 1
    assert "at most" in begun.refused("map more ocean --count 2")
    told = begun.run("map finish")
    assert "Craters: rolled 3, and the table chose 5 craters" in told
    assert len(places(begun, "feature")) == 1 and len(places(begun, "forest")) in (5, 8, 11, 14)


def test_a_name_is_the_suggestion_or_the_players_own_and_gives_the_page_its_address(begun):
    offer = re.search("How about “(.*)”", begun.play("map drop --dice 5").run("map drop --all"))[1]
    begun.run("map name")
    assert "already" in begun.refused("map name Kesh") and "already" in begun.refused("map", "name", offer)
    begun.play('map name The Big Hole -m "It hums."\ntravel "Crater 3"\nmap name Far Pit\nbuild')
    assert [place["name"] for place in places(begun) if place["named"]] == ["Far Pit", offer, "The Big Hole"]
    assert b"It hums." in begun.files("site")["site/the-glass-road/about-the-big-hole.html"]
    assert begun.status()["party_at"] == "Far Pit"
    assert "Nothing is waiting" in begun.refused("map name")


def test_naming_keeps_what_the_story_has_said_meanwhile(begun):
    begun.play('place Old Pit -m "From a backstory."\nmap drop --dice 5\nmap drop --at 5,5 15,5 15,15 --dice 1,2,3')
    begun.play('map name Old Pit\nmap name Delta\nplace Inn --in "Crater 3"\nmap name Alpha\nsame Delta "Old Pit"')
    assert [(one["name"], one["x"]) for one in places(begun, "crater")] == [("Old Pit", 5), ("Alpha", 15)]
    assert begun.status()["subjects"]["Inn"]["in"] == "Alpha"
    assert not begun.play("map finish\nbuild").problems()


def test_the_table_chooses_what_its_places_of_interest_are(begun):
    begun.play(LAND).play("map drop --dice 2\nmap drop\nmap drop --dice 1,1,1,1\nmap drop\nmap drop --all")
    begun.play("map fewer sites --count 5\nmap drop")
    assert "Choose ruin" in begun.refused("map name --kind city")
    assert "at least one place of interest to be a ruin" in begun.run("map name Deep Home --kind enclave")
    assert turn(begun)[1:] == ("name", "craters")


def test_each_step_can_be_undone_and_then_the_turn_goes_back(begun):
    steps = ["map drop --dice 1", "map more", "map drop --all", "map move 'Crater 1' --at 3,3", "map name"]
    seen = []
    for step in [*steps, "map finish"]:
        seen.append(begun.status())
        begun.run(step)
    for before in reversed(seen):
        assert f"→ {before['ritual']['turn']} " in begun.run("undo")
        assert begun.status() == before


def test_a_ritual_spans_two_evenings_and_passes_over_whoever_is_absent(begun):
    begun.play("map drop --dice 3\nmap drop\nmap drop\nroll kesh runner")
    assert "Ben names Crater 1" in begun.run("session --absent Kesh")
    begun.play("map name\nmap name --by Dana")
    assert turn(begun) == ("Ben", "roll", "mountains")
    begun.run("map finish")
    assert (
        History(begun.campaign, cached=False).present().state.places == History(begun.campaign).present().state.places
    )


def test_an_abandoned_world_leaves_a_blank_sheet(begun):
    begun.play(LAND)
    assert "map finish" in begun.refused("map roll") and "already" in begun.refused("map begin")
    begun.run("map abandon")
    assert places(begun) == [] and "map begin" in begun.refused("map drop")
    begun.play("map begin\nmap drop --dice 1\nmap drop\nmap finish --as-is")
    assert [place["name"] for place in places(begun)] == ["Crater 2"]


def test_the_chapter_tells_it_briefly_and_the_hooks_reach_their_pages(begun):
    begun.play(LAND).play('map name Greywood -m "Nothing sings there."')
    ruin = next(one for one in begun.json("map finish")["places"] if one.get("kind") == "ruin")
    begun.play("build\nexport markdown --out vault")
    chapter = begun.files("site")["site/the-glass-road/session-1.html"].decode()
    assert re.findall('class="event is-(map.*?)"', chapter) == ["map-begun", "map-named", "map-finished"]
    assert "Ana named Greywood." in chapter and chapter.count("Craters: rolled 1") == 1
    assert not any(b"adds 1 crater" in data for data in (begun.files("site") | begun.files("vault")).values())
    words = max(re.findall(r"[\w ]+", ruin["text"]), key=len).encode()
    assert any(words in data for name, data in begun.files("site").items() if "/about-" in name)


def test_a_table_with_real_dice_is_asked_for_the_faces(begun):
    settings = begun.campaign.folder / "campaign.yaml"
    settings.write_text(settings.read_text().replace("dice: rolled", "dice: physical"))
    assert "Roll for craters" in begun.refused("map drop")
    assert "physical" not in begun.json("map drop --dice roll")


@pytest.mark.parametrize(
    "line, fault",
    [
        ("map drop --at 3,3 --dice 1,2", "2 faces for 1 crater"),
        ("map drop --at 30,3", "28"),
        ("map drop --at nowhere", "at"),
        ("map drop --dice 7", "1 to 6"),
        ("map drop --dice none", "No die"),
        ("map drop --by Zed", "Ana, Ben and Dana"),
        ("map drop --throws 0", "Someone else"),
        ("map move Kesh", "not a place"),
    ],
)
def test_a_slip_is_refused_with_its_reason(begun, line, fault):
    assert "takes 1 die" in begun.refused("map drop --dice 1,2")
    assert fault in begun.play("map drop --dice 5").refused(line)


def test_a_seat_takes_a_turn_as_itself_and_only_the_gm_finishes(begun):
    journal = Journal(begun.campaign)
    (result,) = journal.execute([DropDice(by="Ana")], actor=Actor("Ben")).results
    assert result.entries[0]["player"] == "Ben" and result.advice[0].steps[0].to == ["Dana"]
    journal.execute([DropDice()], actor=Actor("Cy"))
    assert begun.play("map drop --by Dana").status()["ritual"]["turn"] == "Cy"
    with pytest.raises(Refused):
        journal.execute([FinishMap()], actor=Actor("Ben"))


def test_the_manuals_example_plays(moons):
    page = (Path(__file__).parents[2] / "docs/maps.md").read_text(encoding="utf-8")
    for line in re.search(r"```sh\n(journal map begin.*?)\n```", page, re.DOTALL)[1].splitlines():
        moons.run(*shlex.split(line, comments=True)[1:])
    assert {"name": "The Big Hole", "named": True}.items() <= places(moons)[0].items()


def test_a_roll_imports_none_of_it(begun):
    begun.play("map drop\nmap drop --all\nroll kesh runner")
    words = [sys.executable, "-v", "-m", "journal", "roll", "oro", "science"]
    done = subprocess.run(words, cwd=begun.root, capture_output=True, encoding="utf-8", check=True)
    modules = " ".join(re.findall(r"^import '(\S+)'", done.stderr, re.MULTILINE))
    assert "moons.rules.pool" in modules and not re.search("ritual|stages|worldgen", modules)
    assert turn(begun) == ("Dana", "name", "craters")
