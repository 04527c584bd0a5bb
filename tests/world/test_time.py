import pytest


def test_travel_and_day_move_the_day_and_half_days_add_up(roads):
    roads.play("travel North\nday +2\ntravel Home --days 0.5\ntravel North --days 0.5")
    assert [change["after"] for change in roads.json("why day")["changes"]] == [4, 6, 7]
    roads.run("day =20")
    assert roads.run("day") == "Day 20\n" and "Day 20" in roads.run("status")


def test_a_calendar_names_the_days(moons):
    moons.run("calendar Thaw=10 Feast=1 Dust --today '9 thaw 412' --era AF")
    dates = []
    for days in (0, 2, 1, 30):
        moons.run(f"day +{days}")
        dates.append(moons.status()["story_date"])
    assert dates == ["9 Thaw 412 AF", "Feast 412 AF", "1 Dust 412 AF", "1 Thaw 413 AF"]
    assert "Feast 1" in moons.run("calendar")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("day -1", "run from 1"),
        ("day 3", "+3"),
        ("calendar Thaw=0", "It runs from 1"),
        ("calendar Thaw=x", "must be a number"),
        ("calendar Thaw thaw", "one name"),
        ("calendar =3", "name"),
        ("calendar --era AF", "needs its months"),
        ("calendar Thaw --today '31 Thaw'", "30 days"),
        ("calendar Thaw --today '1 May'", "no date"),
    ],
)
def test_bad_input_is_refused(moons, line, message):
    assert message in moons.refused(line)


def test_a_split_party_is_in_two_places_and_travels_at_the_same_time(roads):
    roads.run("travel North --who kesh")
    assert roads.status()["split"] == [{"at": "North", "who": ["Kesh"]}, {"at": "Home", "who": ["Oro"]}]
    roads.run("travel East --who oro")
    status, shown = roads.status(), roads.run("status")
    assert (status["party_at"], status["day"]) == (None, 5)
    assert "Kesh at North; Oro at East" in shown and "Home" not in shown
    assert "5 days from North" in roads.run("travel East")
    status = roads.status()
    assert (status["party_at"], status["split"], status["day"]) == ("East", [], 9)


def test_a_stored_split_keeps_its_party_at(roads):
    roads.type_log("- {type: travel, to: North, who: Kesh}\n- {type: travel, to: East, who: Oro}")
    assert roads.status()["party_at"] == "Home" and "At Home" not in roads.run("status")


def test_an_absence_splits_nobody_and_a_strangers_journey_takes_no_time(roads):
    roads.play("session --absent oro\ntravel North\nsession\nperson Vey\ntravel Home --who Vey\ntravel East --who Vey")
    assert (roads.status()["split"], roads.status()["day"]) == ([], 4)


def test_the_sky_and_the_sea_can_part_too(juniper):
    juniper.play("place Home --at 5,5\nplace North --at 5,2\ntravel Home\ntravel North --who sky")
    assert juniper.status()["split"] == [{"at": "North", "who": ["Ana"]}, {"at": "Home", "who": ["Ben"]}]
    juniper.run("travel Home")
    assert (juniper.status()["split"], juniper.status()["day"]) == ([], 7)


def test_undoing_a_reunion_says_who_is_where_in_words(roads):
    roads.play("travel North --who kesh\ntravel Home")
    assert "The party is now split: Kesh at North, Oro at Home" in roads.run("undo")


def test_a_place_with_no_position_is_as_far_off_as_the_one_that_it_is_in(roads):
    roads.play("place Inn --in North\nplace Cellar --in Inn")
    days = []
    for goal in ("Cellar", "North", "Inn", "Home"):
        roads.run(f"travel {goal}")
        days.append(roads.status()["day"])
    assert days == [4, 4, 4, 7]


def test_one_who_missed_a_journey_is_not_left_at_its_start(roads):
    roads.play("session --absent oro\ntravel North\nsession\ntravel Home --who kesh")
    assert roads.status()["split"] == [{"at": "Home", "who": ["Kesh"]}, {"at": "North", "who": ["Oro"]}]


@pytest.mark.parametrize(
    ("change", "date"),
    [
        ("Thaw=30 Highsun=31 Dust=30", "23 Dust 412"),
        ("Thaw=30 Dust=20", "20 Dust 412"),
        ("Thaw=30 Ash=30", "23 Ash 412"),
        ("--era AF", "23 Dust 412 AF"),
        ("--today '5 Thaw'", "5 Thaw 412"),
    ],
)
def test_a_later_calendar_keeps_what_it_does_not_give_of_the_date(moons, change, date):
    moons.play(f"calendar Thaw Dust --today '3 Thaw 412'\nday +50\ncalendar {change}")
    assert moons.status()["story_date"] == date
