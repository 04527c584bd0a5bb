import json
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.site.reading import Document, broken_links, built, cold, contents, holding, override, script_data

STORY = """
    calendar Thaw Dust
    add faction Guild --in Home --alias Salters --tag law --field 'Seat=[[North]]' -m 'They hold the pans.'
    person Vey --in Guild
    person Sil
    relate Sil Guild member
    relate Guild East taxes
    place Eel --in Home
    thread Rope -m 'Who stranded Sil?'
    clock Rope =1 --of 4
    clock Alarm +2 --of 6
    count party rations =6 --max 8
    count kesh silver +20 -m Wages
    handout Letter letter.png
    handout Deed deed.pdf
    scene Dusk
    narrate 'Nothing to do with anything.'
    travel North --who kesh
    travel East --who oro
    diary kesh 'I kept the key.'
    recap --by Ben 'We parted.'
"""


@pytest.fixture
def world(roads, papers):
    return roads.play(STORY)


def text(folder, page):
    return " ".join(Document(folder / page).text.split())


def test_a_campaign_that_uses_none_of_it_has_no_new_page_or_section(moons):
    site = built(moons.play("person Vey\nnarrate Hello"))
    assert not [name for name in contents(site) if name.startswith(("thread", "timel", "diar", "subj", "kind", "tag"))]
    assert not any(word in text(site, "index.html") for word in ("Threads", "Clocks", "Day ", "in common", "Index"))


def test_the_pages_show_it_all_and_no_link_is_broken(world):
    site = built(world)
    guild, home = text(site, "about-guild.html"), text(site, "index.html")
    assert all(words in guild for words in ("Members Sil Vey", "also called Salters", "in Home", "taxes East"))
    assert "Factions Guild" in text(site, "about-home.html") and "Places Eel" in text(site, "about-home.html")
    assert all(words in home for words in ("Kesh is at North", "Oro is at East", "Who stranded Sil?", "2 of 6"))
    assert "Guild" in text(site, "tag-law.html") and "Guild" in text(site, "kind-faction.html")
    assert "Wages" in text(site, "about-kesh.html") and "I kept the key." in text(site, "diary-kesh.html")
    assert "We parted." in home and "5 Thaw 1" in text(site, "timeline.html")
    assert "Salters" in str(script_data(site / "search/names.js"))
    (pdf,) = [values for tag, values in Document(site / "session-1.html").tags if values.get("class") == "paper"]
    assert "download" in pdf and (site / pdf["href"]).read_bytes() == (world.root / "deed.pdf").read_bytes()
    assert broken_links(site.parent) == []


def test_a_split_party_has_a_marker_and_a_road_each_and_regrouping_invents_none(world):
    def drawn(name):
        return [values for _, values in Document(built(world) / "map.html").tags if values.get("class") == name]

    assert [marker["transform"] for marker in drawn("party")] == ["translate(500 200)", "translate(900 500)"]
    assert len([leg for leg in drawn("leg") if leg["d"]]) == 2
    world.run("travel East --who kesh")
    assert len(drawn("party")) == 1 and len([leg for leg in drawn("leg") if leg["d"]]) == 3


def test_a_thread_gathers_the_scenes_that_touch_it_while_it_is_open(moons):
    moons.play("""
        person Sil
        narrate 'Too early for Sil.'
        thread The ferry -m 'Who stranded Sil and [[Kesh]]?'
        session
        scene Quay
        narrate 'Sil mends a net.'
        scene Inn
        narrate '[[Kesh]] has supper.'
        scene Road
        narrate 'Nobody mentions the Ferry.'
        thread ferry --done
        scene After
        narrate 'Sil is too late.'
        scene Memory
        narrate 'They recall [[The ferry|that night]].'
    """)
    trail = text(built(moons), "about-the-ferry.html").partition("Scene by scene")[2]
    assert [title for title in ("early", "Quay", "Inn", "Road", "After", "Memory") if title in trail] == [
        "Quay",
        "Road",
        "Memory",
    ]


def test_background_fills_pages_and_search_but_no_chapter(moons):
    moons.play("add god Moth --background -m 'Eats lamps.'\nadd relic Wick --background -m 'Dear to [[Moth]].'")
    site = built(moons)
    assert not {"session-1.html", "saga-1.html", "index.html"} & {*holding(site, "Moth"), *holding(site, "lamps")}
    assert "Eats lamps." in text(site, "about-moth.html") and "Mentioned by" in text(site, "about-moth.html")
    assert [page for page, _, found in script_data(site / "search/book-1.js") if "lamps" in str(found)] == [
        "about-moth.html"
    ]
    moons.run("export markdown")
    assert holding(moons.root / "export" / site.name, "lamps") == ["Gods/Moth.md"]


def test_after_same_one_page_has_both_histories_and_both_addresses_work(moons):
    moons.play("person Marro -m Tall.\nbuild\nsession\nperson Maro -m Wet.\nsame Marro Maro")
    site = built(moons)
    assert "Tall." in text(site, "about-maro.html") and "Wet." in text(site, "about-maro.html")
    assert "about-maro.html" in Document(site / "about-marro.html").links and "Marro" not in text(site, "cast.html")


def test_secret_details_are_marked_for_the_gm_and_change_nothing_for_the_players(world):
    before = contents(built(world))
    world.run("person Sil --secret --alias Knife --in East --tag spy --field Motive=Greed")
    world.run("add cult Moths --secret --in Home")
    assert contents(built(world)) == before
    world.run("build --gm")
    site = world.campaign.secrets_folder / "site" / world.campaign.slug
    sil = text(site, "about-sil.html")
    assert all(words in sil for words in ("Knife (secret)", "East (secret)", "spy (secret)", "Greed secret"))
    assert "Sil secret" in text(site, "about-east.html") and "Cults secret" in text(site, "subjects.html")
    assert "Knife (secret)" in str(script_data(site / "search/names.js")) and broken_links(site.parent) == []


def test_a_warm_build_gives_the_bytes_of_a_cold_one(world):
    for lines in ("session\nthread Rope --done\nrename Guild Pans", "calendar Wet Dry\nsame Vey Sil", "undo\nundo"):
        built(world)
        world.play(lines)
    assert contents(built(world).parent) == cold(world)


def test_any_words_stay_text_and_inside_the_folders(moons):
    odd = "../<b>x{{7*7}}"
    moons.run("add", odd, f"A{odd}", "--tag", odd, "--alias", f"B{odd}", "--field", f"{odd}={odd}")
    for words in (("thread", f"T{odd}"), ("count", "party", odd, "+1"), ("relate", "kesh", f"A{odd}", odd)):
        moons.run(*words)
    moons.run("recap", "--by", odd, "Hello")
    site = built(moons)
    assert holding(site, "<b>x") == [] and broken_links(site.parent) == []
    moons.run("export markdown")
    assert {path.name for path in (moons.root / "export").iterdir()} <= {site.name, ".gitignore"}


def test_the_exports_hold_it_all(world):
    data = json.loads(world.run("export json"))
    assert data["status"]["threads"] == {"Rope": "open"} and data["sessions"][0]["diaries"][0]["by"] == "Kesh"
    world.run("export markdown")
    vault = world.root / "export" / world.campaign.slug
    guild = (vault / "Factions/Guild.md").read_text(encoding="utf-8")
    assert all(words in guild for words in ("Salters", "law", "**Seat:**", "Vey")) and list(vault.glob("images/*.pdf"))
    assert holding(vault, "I kept the key.") == ["Sessions/Session 1.md"] and "Home.md" in holding(vault, "Rope")


def test_a_large_index_comes_in_pages_that_can_be_narrowed(moons, browser):
    moons.type_log("\n".join(f"- {{type: person, name: {'ABC'[n % 3]}n{n}, background: true}}" for n in range(230)))
    site = built(moons)
    assert "kind-person.html" in Document(site / "cast.html").links and text(site, "cast.html").count("An") < 20
    assert "kind-person.2.html" in Document(site / "kind-person.html").links
    page = browser.new_page()
    page.goto((site / "kind-person.html").as_uri())
    page.fill(".sift input", "bn100")
    assert page.locator(".register li:visible").all_inner_texts()[0].strip() == "Bn100"
    assert page.locator(".register li:visible").count() == 1 and not Axe().run(page).violations_count


def test_the_new_pages_pass_axe_and_the_timelines_map_follows_the_reader(world, browser):
    site, page = built(world), browser.new_page(viewport={"width": 360, "height": 640})
    names = "index session-1 about-guild about-rope threads subjects diary-kesh timeline"
    for name in names.split():
        page.goto((site / f"{name}.html").as_uri())
        results = Axe().run(page)
        assert not results.violations_count, (name, results.generate_report())
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    page.wait_for_selector('.party[transform="translate(900 500)"]', state="attached")


def test_a_copy_of_the_event_macros_that_lacks_the_new_ones_still_builds(world):
    packaged = (Path(__file__).parents[2] / "themes/base/events.html").read_text(encoding="utf-8")
    assert "timeline_row" not in packaged
    override(world, "base/events.html", packaged.replace("What changed", "Upshot"))
    site = built(world)
    assert "Upshot" in text(site, "session-1.html") and "Dusk" in text(site, "timeline.html")


def test_a_players_diary_closes_the_chapter_too(moons):
    moons.play('narrate "They set out."\ndiary Dana "I was tired."')
    words = Document(built(moons) / "session-1.html").text
    assert words.index("They set out.") < words.index("Dana’s diary") and words.count("I was tired.") == 1


def test_a_partners_recap_is_no_diary_though_they_play_under_their_own_name(juniper):
    assert "Ana’s recap" in juniper.run("recap --by Ana 'We got wet.'")
    juniper.run("narrate 'The road begins.'")
    assert "Ana’s diary" in juniper.run("diary Ana 'I was afraid.'")
    page = (built(juniper) / "session-1.html").read_text(encoding="utf-8").partition("<main")[2]
    assert page.index("We got wet") < page.index("road begins") < page.index("I was afraid")
