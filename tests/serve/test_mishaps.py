"""What an open page keeps when a log, a theme or the server fails, and what the table view shows."""

import os

import pytest
from playwright.sync_api import expect

from tests.commands.test_secrets import photo
from tests.serve.test_live import BROKEN, PATIENT, is_untouched, serious_findings, visit

# Below the ports that the system hands out, so that nothing takes it in between.
PORT = ("--port", str(20_000 + os.getpid() % 10_000))


def test_a_restart_on_a_broken_log_keeps_the_pages_and_the_place(moons, serve, page):
    moons.type_log("\n".join(f"- type: narration\n  text: Mile {mile}." for mile in range(80)))
    served, table = serve(moons, port=PORT), page.context.new_page()
    visit(table, served.url + "table.html")
    page.set_viewport_size({"width": 360, "height": 740})
    visit(page, served.url + "session-1.html")
    page.evaluate("scrollTo({top: 1500, behavior: 'instant'})")
    served.stop()
    expect(page.get_by_text("Out of touch")).to_be_visible(**PATIENT)

    moons.type_log(BROKEN)
    serve(moons, port=PORT)
    notice = page.get_by_role("alert")
    expect(notice).to_contain_text("Mira says", **PATIENT)
    page.wait_for_selector("body[data-link=live]")
    assert page.evaluate("scrollY") == 1500 and notice.bounding_box()["height"] < 300
    expect(page.get_by_text("Out of touch")).to_be_hidden()
    notice.get_by_role("button", name="Close").click()
    expect(notice).to_be_hidden()
    expect(table.get_by_role("alert")).to_contain_text("The table is waiting", **PATIENT)
    assert is_untouched(table) and "Mile 79." in table.inner_text("#tv-told")


def test_the_notice_quotes_no_comment(moons, serve):
    served, sound = serve(moons), moons.log_path().read_bytes()
    for broken in (
        "- type: narration\n  text: Mira says: run %%the mole%%",
        "- type: narration\n  text: Mira says: run # the mole",
        "- type: narration\n  text: Run. <!-- a long one\n  the mole: is Mira\n  more: -->",
    ):
        moons.type_log(broken)
        assert "mole" not in served.until("session-1.html", "sessions/001.yaml:")
        moons.log_path().write_bytes(sound)
        served.until("session-1.html", "journal-notice", present=False)


def test_the_map_and_the_search_keep_their_place(moons, serve, page):
    moons.run("place Ash --at 3,4")
    moons.type_log("\n".join(f"- type: narration\n  text: Mile {mile}." for mile in range(80)))
    served, search = serve(moons), page.context.new_page()
    visit(search, served.url + "search.html")
    search.fill("input[type=search]", "mile")
    search.click("#search-more")
    search.evaluate("scrollTo({top: 3000, behavior: 'instant'})")
    visit(page, served.url + "map.html")
    page.focus("#map-view")
    for key in ("+", "+", "ArrowRight"):
        page.keyboard.press(key)
    camera = "document.querySelector('#map-view svg').style.transform"
    zoomed = page.evaluate(camera)

    moons.run("place Cave --at 9,9 -m 'A mile deep.'")
    for one in (page, search):
        one.wait_for_function("!window.untouched && document.body?.dataset.link === 'live'", **PATIENT)
    assert page.evaluate(camera) == zoomed and "Cave" in page.content()
    expect(search.locator("#search-results li")).to_have_count(60, **PATIENT)
    search.wait_for_function("scrollY === 3000")


def test_the_table_shows_long_words_in_pages_and_pictures_and_what_changed(moons, serve, page, tmp_path):
    moons.run("narrate", "She runs on, and on, and the heron follows her. " * 36 + "\n\nThe end.")
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.add_init_script("delete Navigator.prototype.wakeLock")
    served = serve(moons, "--play")
    visit(page, served.url + "table.html")
    expect(page.get_by_role("note")).to_contain_text("screen’s timeout")
    assert page.locator(".tv-words").evaluate("words => parseFloat(getComputedStyle(words).fontSize)") > 26
    expect(page.get_by_text("The end.")).not_to_be_in_viewport()
    page.click("#tv-told")
    expect(page.get_by_text("The end.")).to_be_in_viewport(ratio=0.99)

    moons.run("person", "Yan", "--image", photo(tmp_path / "photo.jpg"))
    expect(page.get_by_role("img", name="Yan")).not_to_have_js_property("naturalWidth", 0, **PATIENT)
    for line, change in (
        ("item kesh --gain 'a lamp'", "Kesh gains a lamp"),
        ("relate kesh Yan enemy", "Yan is Kesh’s enemy"),
        ("item kesh --lose 'An unopened letter'", "Kesh loses a private thing"),
    ):
        moons.run(line)
        expect(page.locator("#tv-latest")).to_have_text(change, **PATIENT)

    code = moons.json("seat")["code"]
    page.get_by_role("button", name="Show the code").click()
    page.get_by_label("Type the code").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("That is not the code.")
    assert code not in page.content() and not serious_findings(page)
    page.get_by_label("Type the code").fill(code.lower())
    page.keyboard.press("Enter")
    expect(page.locator("#tv-code figure svg")).to_be_visible()


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("base/home.html", "", "themes/base/home.html\nerror: This template is empty"),
        ("moons/layout.html", "\n", "themes/moons/layout.html\nerror: This template is empty"),
        ("moons/cast.html", '{% extends "cast.html" %}', 'extends "base/cast.html"'),
        ("base/home.html", '{% extends "base/home.html" %}\n{% block mian %}{% endblock %}', "Did you mean main?"),
    ],
)
def test_a_slip_in_a_theme_is_named(moons, file, text, cause):
    path = moons.root / "themes" / file
    path.parent.mkdir(parents=True)
    path.write_text(text)
    result = moons.call("build")
    assert result.exit_code == 1 and cause in result.output and f"themes/{file}" in result.output


def test_a_ctrl_c_that_lands_in_a_finalizer_still_stops_it(moons, serve, tmp_path, monkeypatch):
    (startup := tmp_path / "startup").mkdir()
    (startup / "sitecustomize.py").write_text(
        "import gc, signal, weakref\n"
        "def collect():\n"
        "    gc.collect = real\n"
        "    weakref.finalize(set(), signal.raise_signal, signal.SIGINT)\n"
        "real, gc.collect = gc.collect, collect\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(startup))
    said = serve(moons).process.communicate(timeout=20)[0]
    assert "Stopped." in said and "Traceback" not in said
