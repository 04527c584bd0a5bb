"""A one-shot under a rulebook, in the middle of a campaign of another game."""

import re

import pytest


@pytest.fixture
def one_shot(moons):
    """The Wanderers are at Home. Vex and Nix have played an evening, which took them East."""
    return moons.play("""
        place Home --at 5,5
        place North --at 5,2
        place East --at 9,5
        travel Home
        xp kesh --from Ben
        session --game blades
        character Vex --player Ana
        character Nix --player Ben
        travel East
    """)


def page(table, name):
    text = next(table.root.glob(f"site/*/{name}.html")).read_text("utf-8")
    return " ".join(re.sub("<[^>]+>", " ", text).split())


def test_each_games_party_is_where_it_was_left(one_shot):
    one_shot.run("session")
    assert (one_shot.status()["party_at"], one_shot.status()["split"]) == ("Home", [])
    one_shot.play("travel North --who kesh\ntravel North --who oro")
    assert (one_shot.status()["party_at"], one_shot.status()["split"], one_shot.status()["day"]) == ("North", [], 8)
    one_shot.play("session --game blades\nbuild")
    assert (one_shot.status()["party_at"], one_shot.status()["split"]) == ("East", [])
    assert "at East" in page(one_shot, "about-vex") and "at North" in page(one_shot, "about-kesh")


def test_a_saga_holds_no_journey_of_the_other_party(one_shot):
    one_shot.play("session\ntravel North\nbuild")
    assert "North" not in page(one_shot, "saga-1-vex") and "travels to East" not in page(one_shot, "saga-1-oro")


def test_a_players_name_stands_for_their_character_in_the_evenings_game(one_shot):
    assert one_shot.json("roll ana prowl")["who"] == "Vex"
    opening = one_shot.run("session --absent Ben")
    assert "without Oro" in opening and "Nix" not in opening
    assert one_shot.json("roll ana savagery --vs 1")["who"] == "Kesh"


def test_why_traces_the_sheet_of_the_sessions_game(one_shot):
    def traced():
        answer = one_shot.json("why kesh xp")
        return answer["now"], {change["session"] for change in answer["changes"]}

    one_shot.play("character Kesh --set xp=4\ncharacter Kesh --set xp+=1")
    assert traced() == (5, {2})
    one_shot.run("session")
    assert traced() == (1, {1})


def test_a_second_sheet_does_not_replace_the_first_in_the_export(one_shot):
    one_shot.play("character Kesh --set stress=4\nexport markdown --out notes")
    note = next(one_shot.root.glob("notes/**/Kesh.md")).read_text("utf-8")
    assert "Stress" in note and "Lifepath" in note


def test_the_page_of_one_who_missed_a_journey_has_them_with_the_party(one_shot):
    one_shot.play("session --absent Ben\ntravel North\nbuild")
    assert "at North" in page(one_shot, "about-oro")


def test_a_roll_for_one_whom_nobody_plays_counts_as_the_gms(one_shot):
    one_shot.play("character Guard\nroll guard prowl\nbuild")
    assert "Dana" in page(one_shot, "dice") and "The table" not in page(one_shot, "dice")


def test_a_rulebook_neither_retires_a_wanderer_nor_raises_a_dead_one(one_shot):
    one_shot.play("session\nhurt oro dead\nsession --game blades")
    for line in ("character Kesh --retire", "character Oro --unretire"):
        assert "their own game" in one_shot.refused(line)
