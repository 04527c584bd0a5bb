"""What a player comes to ask, and how the answer reads."""

import re
from itertools import product

from markupsafe import Markup

from journal.site.render.markdown import parser
from journal.site.render.prose import to_html
from tests.site.reading import Document, broken_links, built, override, picture, script_data


def words(path):
    return " ".join(Document(path).text.split())


def test_the_short_cut_past_the_parser_changes_nothing():
    pieces = ["[[Ann]]", "[[Bo]]", "[[ Ann ]]", "[[Ann|she]]", "[[ ]]", "[[a>b]]", "[", "]", "!", "(x)", " ", ">", "*"]
    env = {"is_secret": lambda name: False, "link": {"Ann": "ann.html"}.get, "picture": lambda reference: None}
    for chosen in product(pieces, repeat=3):
        text = f"So {''.join(chosen)}."
        assert to_html(text, env["link"]) == Markup(parser().render(text, env).rstrip()), text


def test_a_name_with_an_apostrophe_is_linked_and_found(juniper):
    juniper.run("person", "Ka'el")
    juniper.run("narrate", "[[Ka'el]] reads [this](https://example.org/it's).")
    site = built(juniper)
    assert "Ka'el reads" in words(site / "session-1.html")
    assert "https://example.org/it's" in Document(site / "session-1.html").links
    assert "<b>Ka&#39;el</b> reads" in next(site.glob("about-kael*")).read_text()


def test_a_private_thing_keeps_its_subject(moons):
    moons.run("item", "kesh", "--lose", moons.status()["wanderers"]["Kesh"]["private_item"], "--to", "Oro")
    assert "Kesh hands over <details" in (built(moons) / "session-1.html").read_text()


def test_a_chapter_says_who_gave_experience(moons):
    moons.run("xp kesh --from Ben")
    assert "Kesh earns 1 point of experience, from Ben" in words(built(moons) / "session-1.html")


def test_a_wanderer_is_introduced_by_their_backstory(moons):
    moons.run("relate kesh Tesh rival -m 'The accused.'")
    made = moons.json("wanderer Tesh --player Cy --random --seed 3")
    moons.run("amend", made["id"], "--set", "backstory=Raised by *herons*.")
    site = built(moons)
    assert "played by CyRaised by herons." in words(site / "cast.html")
    assert {row[1]: row[4] for row in script_data(site / "search/names.js")}["Tesh"] == "Raised by herons."
    assert "In Kesh’s eyes The accused." in words(site / "about-tesh.html")


def test_each_relation_is_one_row_that_tells_both_sides(juniper):
    juniper.play("""
        person Ann
        relate Ann Bo friend
        relate Bo Ann friend
        relate Ann Cy ally
        relate Cy Ann rival
        person Di
        relate Di Ann enemy
    """)
    rows = "Bo friend, and it is mutual Cy ally, but sees Ann as a rival Di sees Ann as an enemy See Ann in the graph"
    assert rows in words(built(juniper) / "about-ann.html")


def test_a_settled_vow_stays_on_its_swearers_page(moons):
    moons.play("""
        vow offer kesh "I will return" --to Oro
        vow accept oro
        vow break kesh
    """)
    page = words(built(moons) / "about-kesh.html")
    assert "Open vows" not in page
    assert "I will return" in page
    assert "Kesh breaks the vow to Oro" in page


def test_an_abandoned_journey_is_not_still_on_the_road(juniper):
    juniper.run("journey --sky Ann --sea Bo --world Cy --ruling Afresh")
    built(juniper)
    juniper.run("journey --sky Di --sea Ed --world Cy --ruling Afresh")
    site = built(juniper)
    *_, abandoned, latest = sorted(site.glob("journey-*.html"))
    assert "left unfinished" in words(abandoned)
    assert "still on the road" in words(latest)


def test_an_empty_evening_says_so(moons):
    moons.run("session")
    site = built(moons)
    assert "Nothing has been told yet." in words(site / "session-2.html")
    assert "Nothing has been told yet." not in words(site / "session-1.html")


def test_the_road_still_runs_through_a_removed_place_and_under_the_names(moons):
    for name, spot in (("Ash", "3,3"), ("Brine", "20,4"), ("Cairn", "9,15")):
        moons.run(f"place {name} --kind town --at {spot}")
        moons.run(f"travel {name}")
    moons.run("place Brine --remove")
    site = built(moons)
    tags = [values for _, values in Document(site / "map.html").tags]
    legs = [tag for tag in tags if tag.get("class") == "leg"]
    assert [leg["data-x"] for leg in legs] == ["3", "20", "9"]
    assert [tag.get("href") for tag in tags].index("terrain-names.svg") > tags.index(legs[-1])
    assert "Cairn" in (site / "terrain-names.svg").read_text()
    assert broken_links(site.parent) == []


def test_a_feature_is_drawn_from_its_description(moons):
    moons.run("place Crumb --kind feature --at 9,9")
    bare = (built(moons) / "terrain.svg").read_text()
    moons.run("note Crumb 'A piece of a moon.'")
    described = (built(moons) / "terrain.svg").read_text()
    assert described != bare


def test_a_photo_is_not_stretched(moons, tmp_path):
    moons.run("map", "image", str(picture(tmp_path / "map.png", size=(300, 400))))
    (photo,) = [values for tag, values in Document(built(moons) / "map.html").tags if tag == "image"]
    assert "preserveaspectratio" not in photo


def test_a_ruling_on_many_events_is_spelled_out_once(moons):
    moons.type_log("- {type: xp, who: Kesh, from: Dana}\n" * 3).run("rule Generous")
    page = (built(moons) / "session-1.html").read_text()
    assert (page.count("The table ruled"), page.count("The same ruling")) == (1, 2)


def test_a_dead_wanderers_page_opens_with_how_they_died(moons):
    moons.play("session\nhurt oro dead -m 'The spear finds him.'")
    page = words(built(moons) / "about-oro.html")
    assert page.index("Died in session 2") < page.index("The spear finds him.") < page.index("Lifepath")


def test_an_evening_with_no_narration_still_says_where_we_were(juniper):
    juniper.play("narrate Earlier\nsession\nroll sky -m 'We climb the mast.'")
    assert "We climb the mast." in words(built(juniper) / "index.html")


def test_a_roll_does_not_name_the_private_thing_that_helped_it(moons):
    moons.play("roll kesh sorcery --bonus 1 --using 'An unopened letter'\nexport markdown")
    assert "1 for a private thing" in words(built(moons) / "session-1.html")
    assert "1 for An unopened" not in words(built(moons) / "session-1.html")
    assert b"unopened" not in moons.files()["export/the-glass-road/Sessions/Session 1.md"].split(b"Kesh \xc2\xb7")[-1]


def test_what_changed_starts_from_where_the_evening_did(moons):
    moons.play("""
        session
        relate kesh Sil rival
        relate kesh Sil enemy
        relate kesh Teshk ally
        relate kesh Teshk rival
        item kesh --lose rope
        item kesh --gain rope
        adjust oro --set xp_total=12 --ruling Veteran
        vow offer kesh First --to Oro
        vow offer kesh Second --to Oro
    """)
    close = words(built(moons) / "session-2.html").rpartition("What changed")[2]
    assert "ally to rival Sil turns from Kesh’s rival to enemy" in close and "0 → 12" in close
    assert not any(word in close for word in ("Teshk", "rope", "earns", "replaces"))


def test_an_evening_with_no_prose_is_still_where_we_were(moons):
    moons.play("narrate Once.\nplace Ash --at 1,1\nsession\ntravel Ash --who kesh\ntravel Ash --who oro\nsession")
    home = words(built(moons) / "index.html")
    assert "Where were we? Session 2 Kesh travels to Ash. Oro travels to Ash." in home and "At Ash" in home


def test_a_death_by_ruling_is_the_fate_that_shows(moons):
    moons.play("retire oro -m Lighthouse\nsession\nadjust oro --set condition=dead --ruling Offstage")
    assert "Died in session 2" in words(built(moons) / "about-oro.html")


def test_a_saga_knows_every_name_in_any_script(moons):
    moons.play("""narrate "Kesh fights."\nrename Kesh "Ka'el"\nnarrate "Ka’el sings."\nrename Oro 月影""")
    site = built(moons.play("narrate 月影は森へ行った。"))
    assert all(deed in words(site / "saga-1-kesh.html") for deed in ("Kesh fights.", "Ka’el sings."))
    assert "森へ" in words(site / "saga-1-oro.html")


def test_each_player_has_one_share_of_the_dice(moons):
    moons.play("roll kesh runner\nsession --game juniper\njourney --sky Kesh --sea Dee --world Cy")
    moons.play("roll together --dice 6,6\nrename Dee Deirdre\nroll together --dice 6,6")
    page = (built(moons) / "dice.html").read_text(encoding="utf-8")
    assert re.findall(r"<h2>(\w+)</h2>", page) == ["Ana", "Deirdre"]


def test_a_second_journey_starts_with_nothing_lost(juniper):
    juniper.play("pack sea --took rope\nvow offer sky Stay\nvow accept\nvow keep Ana --ruling Done")
    site = built(juniper.play("journey --sky Ben --sea Dee --world Cy --ruling Again"))
    assert "rope" not in words(site / "journey-2.html") and "Ana · kept" in words(site / "journey-1.html")


def test_an_override_extends_the_very_file_that_it_replaces(moons):
    for name in ("base/layout.html", "moons/game/wanderer.html"):
        block = "head" if "layout" in name else "panel"
        override(
            moons, name, f'{{% extends "{name}" %}}{{% block {block} %}}{{{{ super() }}}}Our {block}{{% endblock %}}'
        )
    assert all(part in words(built(moons) / "about-kesh.html") for part in ("Our head", "Our panel", "Runner"))
