"""Juniper + Lemongrass, rule by rule. Ana is the Sky, Ben the Sea and Cy the World."""

from fractions import Fraction

import pytest

from journal.games.juniper.rules.odds import chances, paradise

FARE = "- {type: roll, who: together, dice: [6, 6]}\n"
FAIL = "- {type: roll, who: together, dice: [1, 1]}\n"
VOW = "- {type: vow, who: sky, text: I will stay.}\n- {type: vow-accepted, who: sea}\n"


def after(table, log):
    assert table.type_log(log).problems() == []
    return table.status()["journey"]


def breach(table, log):
    (problem,) = table.type_log(log).problems()
    return f"{problem.kind}: {problem.fault}"


def test_the_cross_starts_at_1_and_the_horizon_at_3(juniper):
    journey = juniper.status()["journey"]
    assert (journey["cross"], journey["horizon"], journey["rites_done"], journey["ending"]) == (1, 3, 0, None)


@pytest.mark.parametrize(
    ("who", "dice", "outcome", "cross", "horizon", "rites"),
    [
        pytest.param("together", "2,2", "FARE", 1, 3, 1, id="both above the Cross fare, and move no score"),
        pytest.param("together", "1,2", "FALTER", 1, 3, 1, id="a die equal to the Cross misses"),
        pytest.param("together", "1,1", "FAIL", 3, 3, 0, id="a fail together adds 2 once"),
        pytest.param("sky", "4", "FARE", 1, 4, 1, id="the Sky fares above the Horizon, and raises it"),
        pytest.param("sky", "2", "FAIL", 3, 3, 0, id="the Sky fails below the Horizon"),
        pytest.param("sea", "2", "FARE", 1, 2, 1, id="the Sea fares below the Horizon, and lowers it"),
        pytest.param("sea", "4", "FAIL", 3, 3, 0, id="the Sea fails above the Horizon"),
        pytest.param("sky", "3", "FLOURISH", 1, 3, 1, id="the Sky flourishes on the Horizon"),
        pytest.param("Ben", "3", "FLOURISH", 1, 3, 1, id="the Sea flourishes, and answers to a name"),
    ],
)
def test_outcome(juniper, who, dice, outcome, cross, horizon, rites):
    journey = after(juniper, f"- type: roll\n  who: {who}\n  dice: {dice}\n  outcome: {outcome}")
    assert (journey["cross"], journey["horizon"], journey["rites_done"]) == (cross, horizon, rites)


def test_each_day_is_the_road_then_shelter(juniper):
    assert after(juniper, FARE * 3)["rite"] == "Day 2, shelter"


def test_an_obstacle_with_more_does_not_finish_the_rite(juniper):
    assert after(juniper, "- {type: obstacle, text: Dogs, more: yes}\n" + FARE)["rites_done"] == 0
    assert after(juniper, FARE)["rites_done"] == 1


def test_a_second_obstacle_while_one_is_open_is_an_objection(juniper):
    assert "objection: The partners already face" in breach(juniper, "- {type: obstacle, text: Dogs}\n" * 2)


def test_a_retreat_follows_a_fail_and_is_free(juniper):
    journey = after(juniper, FAIL + "- type: retreat\n- {type: obstacle, text: A wall}")
    assert (journey["cross"], journey["rites_done"], journey["obstacle"]["text"]) == (3, 0, "A wall")


def test_a_retreat_without_a_fail_is_an_objection(juniper):
    assert breach(juniper, FARE + "- type: retreat").startswith("objection")


def test_an_accepted_vow_takes_3_from_the_cross_with_no_floor(juniper):
    both = VOW + "- {type: vow, who: Ben, text: So will I.}\n- {type: vow-accepted, who: Ana}"
    assert after(juniper, both)["cross"] == -5


def test_the_cross_floor_is_a_house_rule(table):
    table.play("init J --game juniper\njourney --sky Ana --sea Ben --world Cy --cross-floor 1")
    assert after(table, FAIL + VOW)["cross"] == 1


def test_a_rejected_vow_may_be_tried_again(juniper):
    assert after(juniper, "- {type: vow, who: sky, text: No.}\n- {type: vow-rejected, who: sea}")["cross"] == 1
    assert after(juniper, VOW)["cross"] == -2


def test_a_new_offer_replaces_the_unanswered_one(juniper):
    after(juniper, "- {type: vow, who: sky, text: First}\n- {type: vow, who: sky, text: Second}")
    assert [vow["text"] for vow in juniper.status()["vows"]] == ["Second"]


def test_each_partner_accepts_one_vow(juniper):
    assert "objection: Ben has accepted a vow already" in breach(juniper, VOW + VOW)


def test_only_vows_sworn_within_a_journey_touch_it(juniper):
    again = "- {type: journey, sky: Ana, sea: Ben, world: Cy}\n"
    journey = after(juniper, VOW + FARE * 6 + again)
    assert (journey["number"], journey["cross"], journey["ending"]) == (2, 1, None)
    assert "has sworn no vow" in breach(juniper, "- {type: vow-broken, who: Ana}")


@pytest.mark.parametrize("kind", ["vow-accepted", "vow-rejected", "vow-broken"])
def test_answering_or_breaking_no_vow_is_an_error(juniper, kind):
    assert breach(juniper, f"- {{type: vow, who: sky, text: Mine}}\n- {{type: {kind}, who: sky}}").startswith("error")


@pytest.mark.parametrize(
    ("log", "ending"),
    [
        (FARE * 6, "paradise"),
        (FAIL * 3, None),
        (FAIL * 4, "cross"),
        (VOW + FAIL.replace("together, dice: [1, 1]", "sky, dice: [1]") * 5, "cross"),
        (VOW + "- {type: vow-broken, who: sky}", "vow"),
    ],
)
def test_the_three_endings(juniper, log, ending):
    assert after(juniper, log)["ending"] == ending


def test_a_vow_cannot_rescue_a_fatal_roll(juniper):
    log = "- {type: vow, who: sky, text: Hold on}\n" + FAIL * 4 + "- {type: vow-accepted, who: sea}"
    assert "error: This journey is over" in breach(juniper, log)


def test_the_last_roll_may_be_told_but_there_is_no_epilogue(juniper):
    after(juniper, FARE * 6 + "- {type: narration, text: The door opens.}")
    juniper.run("narrate 'It is warm inside.'")
    assert "no epilogue" in juniper.refused("narrate 'Years later…' --alone")
    for line in ("roll together", "obstacle More", "retreat", "pack sky --took x", "vow offer sky x", "scene After"):
        assert "over" in juniper.refused(f"{line} --ruling please")


def test_a_journey_may_span_sessions(juniper):
    juniper.play("roll sky --dice 5\nsession\nroll sky --dice 5")
    assert juniper.status()["journey"]["horizon"] == 5


def test_a_new_journey_waits_for_the_last_to_end(juniper):
    assert breach(juniper, "- {type: journey, sky: A, sea: B, world: C}").startswith("objection")


def test_roles_are_three_different_people(table):
    table.run("init J --game juniper")
    assert "three different people" in table.refused("journey --sky Ana --sea ana --world Cy --ruling x")


@pytest.mark.parametrize(
    "roll", ["who: Cy, dice: 4", "who: world, dice: 4", "who: sky, dice: 4 5", "who: together, dice: 4"]
)
def test_a_roll_by_the_world_or_with_the_wrong_dice_is_an_error(juniper, roll):
    assert breach(juniper, f"- {{type: roll, {roll}}}").startswith("error")


def test_a_falter_loses_and_a_flourish_gains_what_they_carry(juniper):
    juniper.play("""
        pack sky --took "a bread knife" --left "her glasses"
        roll together --dice 1,4
        narrate "The current takes it." --by world --lose knife
        roll sea --dice 3
        narrate "A lamp, still lit." --by world --gain "a lamp"
    """)
    partners = juniper.status()["journey"]["partners"]
    assert (partners["sky"]["carries"], partners["sky"]["left"]) == ([], ["her glasses"])
    assert partners["sea"]["carries"] == ["a lamp"]


@pytest.mark.parametrize(
    ("roll", "turn"),
    [
        ("sky --dice 6", "Ana describes how it is overcome; Cy may add colour"),
        ("sky --dice 1", "Cy describes what goes wrong"),
        ("together --dice 1,6", "Cy describes what goes wrong; Ana and Ben describe what is lost"),
        ("sea --dice 3", "Ben describes how it is overcome; Cy describes what is gained"),
    ],
)
def test_each_outcome_says_who_describes_what(juniper, roll, turn):
    assert turn in juniper.run(f"roll {roll}")


def test_exact_odds(juniper):
    fails = [chances("together", cross, 3)["FAIL"] for cross in range(1, 7)]
    assert fails == [Fraction(text) for text in ("1/36", "1/9", "1/4", "4/9", "25/36", "1")]
    odds = juniper.json("odds")
    assert [odds["sky"][outcome] for outcome in ("FARE", "FLOURISH", "FAIL")] == ["1/2", "1/6", "1/3"]
    assert odds["paradise_always_together"] == "95694795503/104485552128"
    assert odds["paradise"] == "37770541937/39182082048"
    assert paradise(-2, 3, 6) == 1


def test_a_loss_that_nobody_carries_falls_on_both(juniper):
    juniper.run("roll together --dice 1,4")
    assert "Ana loses an hour · Ben loses an hour" in juniper.run("narrate Slow --by world --lose 'an hour'")


def test_a_vow_binds_until_the_journey_ends(juniper):
    assert breach(juniper, VOW + "- {type: vow-kept, who: sky}").startswith("objection")


def test_a_journeys_vow_is_broken_on_the_journey(juniper):
    juniper.type_log(VOW).run("session --game moons")
    assert "sworn under another game" in juniper.refused("vow break Ana")


def test_a_flashback_does_not_move_the_wanderers(moons):
    moons.play("place Near --at 1,1\nplace Far --at 10,1\ntravel Near")
    moons.run("session --game juniper")
    assert "No journey has begun" in moons.refused("travel Far")
    assert "At Near" not in moons.play("journey --sky Ann --sea Bo --world Dana").run("status")
    assert "Ann and Bo travel to Far  " in moons.run("travel Far")
    assert moons.status()["party_at"] == "Near"


def test_no_vow_outlasts_its_journey(juniper):
    assert after(juniper, VOW + FARE * 6)["ending"] == "paradise"
    assert juniper.status()["vows"] == []


def test_why_takes_a_role(juniper):
    juniper.run("pack sea --took rope")
    assert juniper.json("why sea items")["now"] == ["rope"]


def test_the_last_moment_is_asked_for_only_until_it_is_told(juniper):
    juniper.play("""
        vow offer sea "I will not look back."
        vow accept sky
        vow break sea
    """)
    assert "When that last moment is told" in juniper.run("status")
    juniper.run("narrate 'He looks back.'")
    assert "The game is over." in juniper.run("status")
