"""On every page of the GM's copy, each secret can be told from what the players know, which is still there."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from journal.campaign.storage.workspace import Workspace
from journal.site.build import build
from tests.conftest import KESH, Table
from tests.site.reading import broken_links, built, configure, contents, picture

PUBLIC = """
    person Sil --status ferryman --image {teal}
    person Linnet
    person Plain -m "Just what he seems."
    relate Sil Teshk friend
    relate Teshk Sil friend
    relate Plain Linnet ally
    place Saltmere --kind town --at 12,7 --image {teal}
    place Mossholt --kind village --at 8,9
    place Bonegard --kind city --at 16,11
    place Harrow --kind town --at 5,15
    travel Mossholt
    travel Saltmere
    beast Heron --animal heron --exaggerated tall --twisted glassy --human hums --again steals
    narrate "They ask after [[Quillon]] and [[Plain]]."
    tomb hide --at 21,4
"""
# Every secret text holds "hush".
SECRETS = """
    person Quillon --secret -m "A hush poisoner." --status hush-hiding
    person Sil --secret --status hush-traitor --image {red}
    note Linnet "The hush heir." --secret --image {red}
    person Linnet --secret --image {red}
    person Kesh --secret --status hush-cursed --image {red}
    relate Kesh Quillon ally --secret -m "A hush pact."
    relate Kesh Sil enemy --secret
    relate Kesh Teshk none --secret
    relate Linnet Teshk rival --secret -m "A hush feud."
    relate Sil Teshk enemy --secret
    place Saltmere --at 14,4 --secret --image {red}
    place Mossholt --remove --secret
    place Bonegard --kind ruin --secret -m "A hush fire."
    place Undervault --kind ruin --at 10,12 --secret
    beast Heron --twisted hush-hollow --question "Who hushed it?" --answer "The hush king." --secret
"""
MARKED = ".is-secret, .unrevealed, .secrets, .secret-picture"


def play(table, lines):
    colours = {
        name: picture(table.root.parent / f"{name}.png", name, (300, 360)).as_posix() for name in ("teal", "red")
    }
    return table.play(lines.format(**colours))


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """The players' before the secrets and after them, and the GM's."""
    folder = tmp_path_factory.mktemp("marks")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JOURNAL_CACHE", str(folder / "cache"))
        patch.setenv("JOURNAL_SECRETS", str(folder / "secrets"))
        patch.delenv("JOURNAL_CAMPAIGN", raising=False)
        table = Table(folder / "workspace")
        table.run("init Trial --game moons")
        table.run("wanderer", "--from", KESH)
        configure(table, "url: https://example.org/")
        before = contents(built(play(table, PUBLIC)))
        # So that the GM's pages are brought up to date, and not made afresh.
        build(Workspace(table.root), gm=True)
        gm = build(Workspace(play(table, SECRETS).root), gm=True).index.parent
        return before, built(table), gm


@pytest.fixture
def visit(browser, sites):
    page = browser.new_page()

    def open_(name, site=sites[2]):
        page.goto(f"{site.as_uri()}/{name}")
        return page

    yield open_
    page.close()


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_text_contents()]


def test_the_players_site_is_the_same_bytes(sites):
    before, players, gm = sites
    assert contents(players) == before
    assert broken_links(gm.parent) == []


def test_no_page_has_an_unmarked_secret_or_loses_what_the_players_know(sites, visit):
    _, players, gm = sites
    unmarked = f"""() => {{
        for (const part of document.querySelectorAll("{MARKED}, svg")) part.remove();
        const pictures = [...document.querySelectorAll("main img")].map((image) => image.getAttribute("src"));
        return [document.querySelector("main").innerText, pictures];
    }}"""
    for path in gm.glob("*.html"):
        text, pictures = visit(path.name).evaluate(unmarked)
        assert "hush" not in text, path.name
        known_text, known_pictures = "", []
        if (players / path.name).exists():
            known_text, known_pictures = visit(path.name, players).evaluate(unmarked)
        assert pictures == known_pictures, path.name
        assert set(known_text.split()) - {"Quillon"} <= set(text.split()), path.name


@pytest.mark.parametrize(
    ("name", "title", "words"),
    [
        ("quillon", "Quillon (secret)", ["person secret", "hush-hiding (secret)"]),
        ("sil", "Sil (has secrets)", ["person has secrets", "ferryman", "hush-traitor (secret)"]),
        ("linnet", "Linnet (has secrets)", ["secret person has secrets"]),
        ("saltmere", "Saltmere (has secrets)", ["at 14,4 (secret)"]),
        ("mossholt", "Mossholt (has secrets)", ["village has secrets", "gone (secret)"]),
        ("bonegard", "Bonegard (has secrets)", ["city has secrets", "a ruin (secret)"]),
        ("harrow", "Harrow", ["town Harrow"]),
    ],
)
def test_a_pages_head(visit, name, title, words):
    page = visit(f"about-{name}.html")
    assert page.title() == f"{title} · Trial"
    assert all(phrase in texts(page, ".profile")[0] for phrase in words), texts(page, ".profile")


def test_ties_that_are_secret_changed_or_ended(visit):
    page = visit("about-kesh.html")
    assert texts(page, ".bonds .is-secret") == ["Sil enemy secret", "Teshk former rival secret", "Quillon secret ally"]
    assert texts(page, ".bonds li:not(.is-secret)") == ["Old Maro friend", "Sil ally", "Teshk rival"]
    page = visit("relations.html#ties-kesh")

    def kinds(selector):
        return sorted(page.locator(selector).evaluate_all("all => all.map(line => line.classList[1])"))

    assert (kinds(".secret-tie"), kinds(".ended-tie")) == (["ally", "enemy"], ["ally", "rival"])
    assert {"Quillon secret", "Sil has secrets", "Old Maro"} <= set(texts(page, ".graph-name"))
    assert {"Kesh’s ally secretly ended", "Kesh’s enemy secret"} <= set(texts(page, ".graph-words i"))
    page.locator(".graph-name", has_text="Teshk").click()
    assert (kinds(".secret-tie"), kinds(".ended-tie")) == (["enemy", "rival"], ["friend", "rival"])


def test_the_map_shows_where_they_think_a_place_is_and_where_it_is(sites, visit):
    party = visit("map.html", sites[1]).locator(".party").get_attribute("transform")
    page = visit("map.html")
    assert page.locator(".party").get_attribute("transform") == party
    assert sorted(texts(page, ".pin:not(.secret) > title")) == ["Harrow", "Saltmere"]
    assert sorted(title.removesuffix(" (secret)") for title in texts(page, ".pin.secret > title")) == [
        *("Bonegard (a ruin)", "Mossholt (gone)", "Saltmere (really here)", "Tomb of the Barbarian", "Undervault")
    ]
    assert texts(page, "#place-mossholt i") == ["village gone (secret)"]
    assert "Tomb of the Barbarian secret" in texts(visit("index.html"), ".is-secret")[0]


def test_a_link_that_only_the_gm_can_follow(visit):
    assert texts(visit("session-1.html"), "a.unrevealed") == ["Quillon"]


def test_search_marks_names_blurbs_and_events(visit):
    page = visit("search.html?q=hush")
    expect(page.locator("#search-status")).to_contain_text("found")
    assert "Linnet has secrets" in texts(page, ".named > b") and "Quillon secret" in texts(page, ".named > b")
    assert page.locator(".results mark").count() == page.locator(f":is({MARKED}) mark").count() > 5
    page = visit("search.html?q=seems")
    expect(page.locator("#search-status")).to_contain_text("found")
    assert page.locator(f".results :is({MARKED}, .secret)").count() == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_marks_can_be_read_and_fit_a_phone(visit, scheme):
    for name in ("cast.html", "about-sil.html"):
        page = visit(name)
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": 360, "height": 740})
        assert Axe().run(page, options={"runOnly": ["color-contrast"]}).response["violations"] == []
        assert page.evaluate("document.documentElement.scrollWidth") == 360
