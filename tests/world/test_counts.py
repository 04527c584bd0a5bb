import re

import pytest


def test_a_count_moves_is_traced_and_can_be_mended(moons):
    first = moons.json("count kesh silver +20")["id"]
    moons.play("count kesh Silver -5\ncount kesh silver --max 90 -3\ncount kesh healing salves =2")
    assert moons.status()["counts"] == {"Kesh": {"silver": 12, "healing salves": 2}}
    assert "silver 12/90" in moons.run("status") and "silver 12/90" in moons.run("status kesh")
    why = moons.json("why kesh silver")
    assert why["now"] == 12 and [change["after"] for change in why["changes"]] == [20, 15, 12]
    assert "Kesh’s silver 12 → 22" in moons.run(f"amend {first} --set change=30")
    moons.run("count kesh silver --remove")
    assert moons.status()["counts"] == {"Kesh": {"healing salves": 2}}


def test_negative_numbers_and_long_names_work_in_play(moons):
    lines = "count kesh old coins +9\ncount kesh old coins -5 -m Toll\nclock The alarm --of 4\nclock The alarm +3\n"
    moons.run("play", stdin=lines + "clock alarm -1\nday +4\nday -1\n")
    status = moons.status()
    assert status["counts"]["Kesh"] == {"old coins": 4} and status["day"] == 4
    assert status["clocks"] == {"The alarm": {"filled": 2, "size": 4}}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("count kesh silver -11", "below zero"),
        ("count kesh silver +3", "past its maximum"),
        ("count kesh silver --max 5", "past its maximum"),
        ("count kesh silvr -1", "Did you mean silver?"),
        ("count kesh silver 5", "+5"),
        ("count kesh silver +1.5", "whole number"),
        ("count kesh silver +1 +2", "whole number"),
        ("count kesh gold +99999999999999", "It runs from"),
        ("count nobody silver +1", "Nobody and nothing"),
        ("count kesh gold --remove", "not being counted"),
        ("clock Alarm +5", "past its maximum"),
        ("clock Alarm -1", "below zero"),
        ("clock Doom +1", "--of 6"),
        ("item oro --lose 5 silver", "journal count"),
    ],
)
def test_bad_input_is_refused(moons, line, message):
    moons.play("count kesh silver =10 --max 12\nclock Alarm --of 4")
    assert message in moons.refused(line)


def test_a_ruling_allows_a_debt_and_paying_it_off_needs_none(moons):
    moons.play("count kesh silver -5 --ruling 'On credit'\ncount kesh silver +2")
    assert moons.status()["counts"]["Kesh"]["silver"] == -3


def test_the_party_has_a_purse_and_things_and_item_finds_a_count(moons):
    moons.play(
        """
        count kesh silver =9
        item kesh --lose 5 silver --to party
        item party --gain lamp
        item party --lose lamp --to oro
        item party --gain mule
    """
    )
    status = moons.status()
    assert status["counts"] == {"Kesh": {"silver": 4}, "party": {"silver": 5}}
    assert "From Kesh to the party: 5 silver" in moons.run("log")
    assert status["subjects"]["party"]["items"] == ["mule"] and "lamp" in status["wanderers"]["Oro"]["items"]
    assert moons.json("why party silver")["now"] == 5 and "mule" in moons.run("status")


def test_a_clock_can_belong_to_a_faction_or_become_a_threads(moons):
    moons.play("add faction Guild\nclock Guild --of 4\nclock Flood --of 6\nthread Flood")
    assert "full" in moons.run("clock Guild +4")
    status = moons.status()
    assert status["subjects"]["Guild"]["kind"] == "faction" and status["threads"] == {"Flood": "open"}
    assert list(status["clocks"]) == ["Guild", "Flood"] and not status["counts"]
    assert moons.json("why Guild clock")["now"] == 4


@pytest.mark.parametrize("mending", ["undo {}", "amend {} --set 'lose=2 silver'", "move {} --session 1"])
def test_handing_over_coins_is_one_event_so_mending_it_makes_and_loses_none(moons, mending):
    moons.play("count kesh silver =9\nsession")
    moons.run(mending.format(moons.json("item kesh --lose 5 silver --to oro")["id"]))
    assert sum(own["silver"] for own in moons.status()["counts"].values()) == 9


def test_a_narration_gains_and_loses_what_is_counted(moons):
    moons.play("count kesh silver =9\nnarrate Paid --who kesh --lose 5 silver\nnarrate Won --who kesh --gain 2 silver")
    status = moons.status()
    assert status["counts"]["Kesh"]["silver"] == 6 and "2 silver" not in status["wanderers"]["Kesh"]["items"]
    assert "below zero" in moons.refused("narrate Robbed --who kesh --lose 7 silver")


def test_an_amount_finds_its_count_in_the_singular_and_with_commas(moons):
    moons.play("count kesh arrows =5\ncount kesh torch =3\ncount kesh gold =1")
    moons.play("narrate Twang --who kesh --lose 1 arrow\nitem kesh --lose 2 torches --gain 1,000 gold")
    assert moons.status()["counts"]["Kesh"] == {"arrows": 4, "torch": 1, "gold": 1001}


@pytest.mark.parametrize("command", ["item kesh", "narrate Paid --who kesh"])
def test_two_losses_of_one_count_are_judged_together(moons, command):
    moons.run("count kesh gold =3")
    assert "below zero" in moons.refused(f"{command} --lose 2 gold --lose 2 gold")


def test_the_chapter_tells_what_was_handed_over_and_not_what_is_left(moons):
    moons.play("count kesh gold =75\ncount kesh silver =99\nitem kesh --gain lamp")
    moons.play("item kesh --lose 2 gold --to oro\nitem kesh --lose 2 gold --lose lamp --lose 1 silver --to oro\nbuild")
    page = next(moons.root.glob("site/*/session-1.html")).read_text("utf-8")
    told = [re.sub("<[^>]+>", "", line).strip() for line in re.findall(r'"headline">(From .*?)</div>', page)]
    assert told == ["From Kesh to Oro: 2 gold", "From Kesh to Oro: 2 gold and 1 silver, lamp"]


def test_same_joins_two_after_one_has_handed_things_to_the_other(moons):
    moons.play("""
        person Maro
        person Vey
        item Maro --gain rope
        count Maro silver +5
        item Maro --lose rope --lose '2 silver' --to Vey
        same Vey Maro
    """)
    status = moons.status()
    assert (status["subjects"]["Maro"]["items"], status["counts"]) == (["rope"], {"Maro": {"silver": 5}})
    assert "no problems" in moons.run("check")
    moons.run("build")


def test_a_clock_with_no_change_is_shown(moons):
    moons.play("clock Alarm --of 4\nclock Alarm +1\nclock Alarm +2 --secret\nclock Tide --of 6")
    assert moons.run("clock alarm") == "Alarm: 1 of 4\n"
    assert moons.run("clock alarm --secret") == "Alarm: 3 of 4\n"
    assert moons.run("clock") == "Alarm: 1 of 4\nTide: 0 of 6\n"


def test_a_players_name_means_their_wanderer_again_after_a_journey(moons):
    moons.play("session --game juniper\njourney --sky Ana --sea Ben --world Dana\ncount Ana bread +2")
    moons.play("session\ncount Ana silver +3\nitem Ana --gain sword\nplace Ford\ntravel Ford --who Ana")
    status = moons.status()
    assert status["counts"] == {"Ana": {"bread": 2}, "Kesh": {"silver": 3}}
    assert "sword" in status["wanderers"]["Kesh"]["items"] and {"at": "Ford", "who": ["Kesh"]} in status["split"]


def test_taking_from_a_sheets_field_as_a_count_points_to_the_sheet(table):
    table.play("init Road --game d20 --gm Dana\ncharacter Vex --player Ana --set hp=10")
    assert "--set hp-=3" in table.refused("count vex hp -3")
    table.play("count vex hp +5 --ruling 'A second pool'\ncount vex hp -3")
    assert table.status()["counts"]["Vex"] == {"hp": 2}
