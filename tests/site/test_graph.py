"""The graph of relations, in Chromium from `file://`, for a small cast, a middling one and a crowd."""

import json
from itertools import combinations
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from journal.campaign.storage.workspace import Workspace
from journal.site.build import build
from tests.conftest import Table
from tests.site.reading import Document, built, override

KINDS = ["friend", "ally", "rival", "enemy", "owes money to", "mentor"]
ODD = [
    "Her Serene Highness Ottoline Featherstonehaugh of the Nine Drowned Parishes",
    "Long" * 30,
    '</script><img src=x onerror="alert(1)"> & <b>Bone</b>',
    "月影",
    "שרה הזקנה",
    "Zoë Ångström",
]
HEROES = ["Kesh", "Oro", "Little Wren"]


def cast_of(people, ties):
    """Names, and each tie's kind by its two ends. In a crowd, the first who is no hero has sixty."""
    rng = Random(people)
    starts = ("Mar", "Tesh", "Sil", "Bran", "Od", "Lin", "Var", "Yse", "Cor", "Hal")
    ends = ("o", "a", "wick", "eth", "ric", "ias", "den", "net", "ka", "mund")
    plain = [a + b + c for c in ("", " Vael", " the Younger", " of Harrow", " Reed") for a in starts for b in ends]
    names = [*HEROES, *plain[:1], *ODD * (people > 5), *plain[1:]][:people]
    kinds = {("Kesh", "Oro"): "friend", ("Oro", "Kesh"): "rival", ("Little Wren", "Kesh"): "ally"}
    for number, name in enumerate(names[3:]):
        kinds[rng.choice(names[: 3 + number // 2]), name] = rng.choice(KINDS)
    if people > 100:
        kinds |= {(names[3], name): rng.choice(KINDS) for name in names[4:64]}
        kinds |= {(rng.choice(HEROES), name): rng.choice(KINDS) for name in names[100:140]}
    while len(kinds) < ties:
        kinds.setdefault(tuple(rng.sample(names, 2)), rng.choice(KINDS))
    return names, kinds


def log_of(names, kinds):
    entries = [{"type": "character", "name": name, "player": "Ana"} for name in HEROES]
    entries += [{"type": "person", "name": name} for name in names[3:]]
    entries += [{"type": "relation", "who": who, "to": to, "kind": kind} for (who, to), kind in kinds.items()]
    return "\n".join(f"- {json.dumps(entry, ensure_ascii=False)}" for entry in entries)


TIES = {5: 7, 25: 33, 500: 1000}
# Each name that is drawn, with its box, its captions, and whether all of its words lie in the box.
DRAWN = """() => [...document.querySelectorAll("#graph-stage li > a")].map(link => ({
    name: link.querySelector("bdi").textContent,
    words: [...link.querySelectorAll("i > b:not(.secret)")].map(word => word.textContent),
    isWhole: link.scrollWidth <= link.clientWidth + 1,
    ...link.getBoundingClientRect().toJSON(),
}))"""


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """By the number of people."""
    folder, found = tmp_path_factory.mktemp("graph"), {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JOURNAL_CACHE", str(folder / "cache"))
        patch.delenv("JOURNAL_CAMPAIGN", raising=False)
        for people, ties in TIES.items():
            table = Table(folder / str(people))
            table.run("init Trial --game open")
            found[people] = built(table.type_log(log_of(*cast_of(people, ties))))
    return found


@pytest.fixture
def visit(browser):
    """Opens a page. Any error in its scripts fails the test."""
    pages, faults = [], []

    def open_(site, address="relations.html", width=360, **options):
        pages.append(page := browser.new_page(viewport={"width": width, "height": 740}, **options))
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(f"{site.as_uri()}/{address}")
        return page

    yield open_
    for page in pages:
        page.close()
    assert faults == []


def readable(page):
    """Who is drawn, having checked that each is whole, on the screen, clear of the rest and big enough for a thumb."""
    drawn, width = page.evaluate(DRAWN), page.viewport_size["width"]
    assert page.evaluate("document.documentElement.scrollWidth") == width
    for one in drawn:
        assert one["isWhole"] and 0 <= one["left"] < one["right"] <= width, one
        assert min(one["width"], one["height"]) >= 44, one
    for a, b in combinations(drawn, 2):
        assert a["right"] <= b["left"] or b["right"] <= a["left"] or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]
    return drawn


def check_ties(page, name, kinds):
    centre, *around = readable(page)
    assert centre["name"] == name
    expected = {(to if who == name else who, kind) for (who, to), kind in kinds.items() if name in (who, to)}
    assert sorted((one["name"], word) for one in around for word in one["words"]) == sorted(expected)
    assert page.locator("#graph-lines .tie").count() == len(expected)


def centre(page):
    return page.locator("#graph-centre .graph-name > bdi")


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize("people", TIES)
def test_everyone_is_drawn_whole_with_every_tie_of_theirs(sites, visit, people, width):
    names, kinds = cast_of(people, TIES[people])
    page = visit(sites[people], width=width)
    assert [one["name"] for one in readable(page)][:3] == HEROES
    for name in names[:25] if people < 500 else names[:5]:
        page.get_by_role("searchbox").fill(name)
        page.keyboard.press("Enter")
        check_ties(page, name, kinds)
    assert page.locator("main img").count() == 0


def test_a_small_cast_is_all_there_at_once_and_a_crowd_says_how_many_are_not(sites, visit):
    page = visit(sites[5])
    assert len(readable(page)) == 5 and page.locator("#graph-lines .tie").count() == 7
    expect(page.locator("#graph-rest")).to_be_empty()
    page = visit(sites[500])
    known = {name for ends in cast_of(500, 1000)[1] if set(ends) & set(HEROES) for name in ends}
    expect(page.locator("#graph-rest")).to_contain_text(f"{len(known) - len(readable(page))} more")
    page.goto(f"{page.url}#ties-maro")
    assert len(readable(page)) > 60


def test_an_arrow_points_from_the_one_whose_tie_it_is(sites, visit):
    page = visit(sites[5], "relations.html#ties-kesh", 1280)
    assert {"Kesh’s friend", "sees Kesh as a rival"} <= set(page.locator(".graph-words i").all_text_contents())
    points_outwards = """kind => {
        const { a, e } = document.querySelector(`#graph-lines .${kind} .head`).getCTM();
        return a * (e - document.getElementById("graph-stage").offsetWidth / 2) > 0;
    }"""
    assert [page.evaluate(points_outwards, kind) for kind in ("friend", "rival")] == [True, False]


def test_a_page_leads_to_the_graph_a_tap_leads_on_and_back_returns(sites, visit):
    page = visit(sites[500], "about-maro.html", has_touch=True)
    page.get_by_text("See Maro in the graph").tap()
    expect(centre(page)).to_have_text("Maro")
    expect(centre(page)).to_be_in_viewport()
    last = page.locator(".graph-wing .graph-name").last
    name = last.text_content()
    last.tap()
    expect(centre(page)).to_have_text(name)
    expect(centre(page)).to_be_in_viewport()
    centre(page).tap()
    expect(page.locator("h1")).to_have_text(name)
    page.go_back()
    expect(centre(page)).to_have_text(name)
    page.go_back()
    expect(centre(page)).to_have_text("Maro")
    expect(last).to_be_in_viewport()
    page.get_by_role("link", name="The party", exact=True).tap()
    expect(centre(page)).to_have_text(HEROES)


def test_the_keyboard_walks_the_graph_and_a_turned_phone_redraws_it(sites, visit):
    page = visit(sites[5])
    page.get_by_role("searchbox").focus()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("group", name="The ties of Oro")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    page.set_viewport_size({"width": 900, "height": 360})
    expect(page.locator("#graph-lines .stem")).to_have_count(0)
    check_ties(page, "Kesh", cast_of(5, 7)[1])


@pytest.mark.parametrize(("scheme", "address"), [("light", ""), ("dark", "#ties-kesh")])
def test_axe_finds_nothing(sites, visit, scheme, address):
    page = visit(sites[25], f"relations.html{address}", color_scheme=scheme)
    assert Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"] == []


def test_without_javascript_the_list_is_complete_and_can_be_followed(sites, visit):
    for people in (25, 500):
        text = Document(sites[people] / "relations.html").text
        assert all(f"{who} → {kind} → {to}" in text for (who, to), kind in cast_of(people, TIES[people])[1].items())
    page = visit(sites[500], "relations.html#ties-maro", java_script_enabled=False)
    expect(page.locator("#graph")).to_be_hidden()
    expect(page.locator("#ties-maro li").first).to_be_in_viewport()
    page.locator("#ties-maro a").first.click()
    expect(page.locator(":target")).to_contain_text("Maro")


def test_the_page_grows_in_step_with_the_ties(sites):
    size = {people: (site / "relations.html").stat().st_size for people, site in sites.items()}
    assert size[500] / TIES[500] < (size[25] - size[5]) / (TIES[25] - TIES[5])


def test_factions_other_circles_and_secret_members(moons, visit):
    moons.play("""
        add faction Guild
        add faction Choir --in Guild
        place Saltmere
        person Vey --in Guild
        person Ansa --in Saltmere
        relate Vey Guild member
        relate Guild Teshk member
        relate Ansa Goat friend
        relate Goat Ansa friend
        person Sil --in Guild --secret
    """)
    site = built(moons)
    page = visit(site)
    expect(page.locator("#graph-factions a")).to_have_text(["Choir", "Guild"])
    expect(page.locator(".graph-wing li", has_text="Teshk")).to_contain_text("Guild")
    page.locator("#graph-apart a").click()
    expect(page.locator(".graph-wing i")).to_have_text(["Ansa’s friend, mutual"])
    page.locator("#graph-factions a").last.click()
    members = {"Guild": [], "Choir": ["part of"], "Teshk": ["member"], "Vey": ["member"]}
    assert {one["name"]: one["words"] for one in readable(page)} == members
    assert "in the graph" not in Document(site / "about-saltmere.html").text
    page = visit(build(Workspace(moons.root), gm=True).index.parent, "relations.html#ties-guild")
    expect(page.locator(".graph-wing li", has_text="Sil").locator("i")).to_have_text("member secret")


def test_a_theme_that_only_places_the_graph_has_all_of_it_even_with_no_party(table, visit):
    table.play("init Trial --game open\nperson Vey\nrelate Vey Ansa rival\nrelate Vey Goat friend")
    template = '{% extends "layout.html" %}{% block main %}<figure class="plate">{{ graph }}</figure>{% endblock %}'
    override(table, "base/relations.html", template)
    assert [one["name"] for one in readable(visit(built(table)))] == ["Vey", "Goat", "Ansa"]
