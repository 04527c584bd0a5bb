"""The site in Chromium, from `file://` and from under a sub-path."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from journal.campaign.storage.workspace import Workspace
from journal.campaign.writing.create import copy_examples
from journal.site.build import build
from tests.conftest import KESH, Table, in_firefox_too
from tests.site.reading import Document, broken_links

PHONE = {"width": 360, "height": 740}
LONG = "Long" * 60
PLAY = f"""
    place Saltmere --kind town --at 6,6
    place "The Well" --kind ruin --at 20,14
    person "Zoë Ångström" -m "Keeps the lighthouse."
    person {LONG} -m "`{LONG}`" --status {LONG}
    relate kesh {LONG} rival
    roll kesh runner stalker --bonus 3 --using {LONG} -m {LONG}
    travel Saltmere
    session {LONG}
    travel "The Well"
    session
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The examples, and a small campaign called `trial`, in a folder `table/moons`."""
    folder = tmp_path_factory.mktemp("browser")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JOURNAL_CACHE", str(folder / "cache"))
        patch.delenv("JOURNAL_CAMPAIGN", raising=False)
        table = Table(folder / "workspace")
        table.run("init Trial --game moons")
        table.run("wanderer", "--from", KESH)
        table.play(PLAY)
        for number in range(4, 56):
            table.type_log("\n".join(['- {type: narration, text: "[[Teshk]] walks on and on."}'] * 30), number)
        table.type_log("- {id: thecafe1, type: narration, text: 'At the CAFÉ Straße, 月影 waits. </script><b>'}", 4)
        copy_examples(table.root)
        return build(Workspace(table.root), out=folder / "www/table/moons").out


class Silent(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module", params=["file", "http"])
def root(request, site):
    if request.param == "file":
        yield site.as_uri()
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Silent, directory=site.parent.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/table/moons"
        server.shutdown()


@pytest.fixture
def tab(browser):
    """Opens a page. Any error on its console fails the test."""
    faults, pages = [], []

    def open_(url, **options):
        page = browser.new_page(**options)
        page.on("console", lambda message: message.type == "error" and faults.append((page.url, message.text)))
        page.on("pageerror", lambda error: faults.append((page.url, error)))
        pages.append(page)
        page.goto(url)
        return page

    yield open_
    for page in pages:
        page.close()
    assert faults == []


def every_kind(site):
    """For each campaign, the longest page of each kind, and any page of an interlude."""
    kinds = {}
    for path in sorted(site.rglob("*.html"), key=lambda path: (path.stat().st_size, path)):
        text = path.read_text(encoding="utf-8")
        name = re.sub(r"(?<=^about)-.*|(?<=\d)-.*|\d+", lambda found: "-" * (found[0][0] == "-"), path.stem)
        marks = [mark in text for mark in ('"wanderer"', '"anatomy"', '"glimpse"', "interlude", f"<h1>{LONG}")]
        kinds[path.parent, name, *marks] = path.relative_to(site).as_posix()
    return sorted(kinds.values())


def test_no_link_is_broken_no_id_is_shared_and_pages_are_light(site):
    assert broken_links(site) == []
    shared = sum((site / "the-glass-road/static" / name).stat().st_size for name in ("style.css", "icon.svg"))
    for path in site.rglob("*.html"):
        ids = Document(path).ids
        assert len(ids) == len(set(ids)), path
        assert re.match(r"saga-\d", path.stem) or path.stat().st_size + shared < 150_000, path


def test_the_styles_and_scripts_hold_nothing_that_an_old_iphone_cannot_do_without(site):
    too_new = r"light-dark\(|oklch\(|(?<!-webkit-)mask:|^\s*&|\(\?<[=!]"
    paths = [*site.glob("*/static/*.css"), *site.glob("*/static/*.js")]
    assert paths
    for path in paths:
        assert re.findall(too_new, path.read_text(encoding="utf-8"), re.MULTILINE) == [], path


def test_every_kind_of_page_fits_a_phone_and_asks_nothing_of_other_hosts(site, root, tab):
    page = tab(f"{root}/index.html", viewport=PHONE)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    for path in every_kind(site):
        page.goto(f"{root}/{path}")
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        # With nothing clipped, so that an overflow cannot hide.
        page.add_style_tag(content="body { overflow: visible !important }")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path
    assert [url for url in asked if not url.startswith((root, "data:"))] == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_page_has_a_serious_accessibility_fault(site, tab, scheme):
    page, found = tab(site.as_uri() + "/index.html", viewport=PHONE, color_scheme=scheme), []
    # Night changes nothing but colours.
    options = {"resultTypes": ["violations"], "preload": False} | (
        {"runOnly": ["color-contrast"]} if scheme == "dark" else {}
    )
    for path in every_kind(site):
        if not re.match(r"trial/(?!earlier)|.*/saga-1\.", path):
            page.goto(f"{site.as_uri()}/{path}")
            violations = Axe().run(page, options=options).response["violations"]
            serious = [one for one in violations if one["impact"] in ("serious", "critical")]
            found += [(path, one["id"], one["nodes"][0]["html"][:150]) for one in serious]
    assert found == []


def test_search_loads_when_used_is_blind_to_accents_and_lands_on_the_event(root, tab):
    page = tab(f"{root}/trial/search.html", viewport=PHONE)
    assert page.locator("script[src^='search/']").count() == 0
    box, results = page.get_by_role("searchbox"), page.locator("#search-results a")
    box.fill("zoe ANGSTROM")
    expect(results.first).to_have_attribute("href", re.compile("^about-zoe"))
    box.fill("walks")
    expect(page.get_by_role("status")).to_have_text("1,560 found.")
    page.get_by_role("button", name="Show more").click()
    expect(results).to_have_count(60)
    for words, marked in (("strasse cafe", ["CAFÉ", "Straße"]), ("</script>", ["</script>"]), ("月影", ["月影"])):
        box.fill(words)
        expect(results.locator("mark")).to_have_text(marked)
    results.click()
    assert page.url == f"{root}/trial/session-4.html#thecafe1"
    expect(page.locator(":target")).to_be_in_viewport()
    page.go_back()
    expect(results).to_have_count(1)


def sheet(page):
    return page.locator("#map-view svg").bounding_box()


@in_firefox_too
def test_the_map_pans_and_zooms_by_mouse_and_a_pin_leads_to_its_place(root, tab):
    page = tab(f"{root}/trial/map.html")
    pin = page.locator(".pin[data-key=saltmere] .wm-hit")
    whole, spot = sheet(page), pin.bounding_box()
    pin.hover()
    page.mouse.wheel(0, -400)
    page.wait_for_function(
        "width => document.querySelector('#map-view svg').getBoundingClientRect().width > width", arg=whole["width"]
    )
    assert abs(pin.bounding_box()["x"] + pin.bounding_box()["width"] / 2 - spot["x"] - spot["width"] / 2) < 3
    near = sheet(page)
    page.mouse.down()
    page.mouse.move(spot["x"] - 60, spot["y"] - 40, steps=4)
    page.mouse.up()
    assert sheet(page)["x"] < near["x"] - 50
    assert page.url.endswith("map.html")
    pin.click()
    expect(page).to_have_url(f"{root}/trial/about-saltmere.html")
    page.get_by_text("Find it on the map").click()
    expect(page.locator(".pin.lit")).to_be_in_viewport()


def test_the_map_answers_to_the_keyboard(site, tab):
    page = tab(f"{site.as_uri()}/trial/map.html")
    whole = sheet(page)
    page.locator("#map-view").press("Enter")
    expect(page.locator("#map-command")).to_contain_text("--at 14,10.5")
    page.keyboard.press("+")
    near = sheet(page)
    assert near["width"] > whole["width"]
    page.keyboard.press("ArrowRight")
    assert sheet(page)["x"] < near["x"]
    page.keyboard.press("0")
    assert sheet(page) == whole


def test_the_map_pans_and_pinches_by_touch(site, tab):
    page = tab(f"{site.as_uri()}/trial/map.html", viewport=PHONE, has_touch=True, is_mobile=True)
    session = page.context.new_cdp_session(page)

    def gesture(*frames):
        for kind, fingers in zip(("touchStart", "touchMove", "touchMove", "touchEnd"), (*frames, []), strict=True):
            points = [{"x": x, "y": 300, "id": index} for index, x in enumerate(fingers)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        return sheet(page)

    start = sheet(page)
    near = gesture([160, 200], [140, 220], [120, 240])
    assert near["width"] > 2 * start["width"]
    assert gesture([100], [150], [200])["x"] == pytest.approx(near["x"] + 100, abs=2)


def test_a_click_on_the_map_gives_the_command_for_that_spot(site, tab):
    page = tab(f"{site.as_uri()}/trial/map.html", permissions=["clipboard-read", "clipboard-write"])
    box = sheet(page)
    page.mouse.click(box["x"] + box["width"] * 10 / 28, box["y"] + box["height"] * 15.5 / 21)
    expect(page.locator("#map-pointer")).to_have_text("10,15.5")
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#map-copy")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == 'journal place "NAME" --at 10,15.5'


@in_firefox_too
def test_the_slider_replays_the_route_and_the_discoveries(site, tab):
    page = tab(f"{site.as_uri()}/trial/map.html")
    slider, party, ruin = page.get_by_role("slider"), page.locator(".party"), page.locator(".pin[data-key='the well']")
    for session, legs, place in (("1", 0, "translate(600 600)"), ("2", 1, "translate(2000 1400)")):
        slider.fill(session)
        expect(page.locator(".leg[data-session='2']:visible")).to_have_count(legs)
        expect(party).to_have_attribute("transform", place)
        assert ("undiscovered" in ruin.get_attribute("class")) == (not legs)
    slider.press("Home")
    expect(party).to_be_hidden()


def test_the_site_reads_without_javascript(site, tab):
    page = tab(f"{site.as_uri()}/trial/map.html", java_script_enabled=False)
    expect(page.get_by_role("slider")).to_be_hidden()
    page.locator(".gazetteer").get_by_text("Saltmere").click()
    page.locator(".sightings a").first.click()
    expect(page.get_by_text("The chance was")).to_be_hidden()
    page.locator(".roll summary").click()
    expect(page.get_by_text("The chance was")).to_be_visible()


def test_sheets_and_cribs_print_on_one_page(site, tab):
    page = tab(f"{site.as_uri()}/index.html")
    paths = [path for path in site.glob("the-*/about-*") if 'class="wanderer"' in path.read_text(encoding="utf-8")]
    assert paths
    for path in [*paths, *site.glob("the-*/rules-*")]:
        page.goto(path.as_uri())
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1, path
