"""What a reader has while some of the site's files are still on their way."""

import pytest
from playwright.sync_api import expect

from tests.site.reading import built

STORY = "".join(
    f"- {{id: walk{step:04}, type: narration, text: 'Step {step} of a long and dusty road.'}}\n" for step in range(120)
)


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        yield context.new_page()


def hold(page, pattern):
    """Keeps these requests waiting, and lists them."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def test_the_top_of_a_long_page_is_drawn_before_the_rest_is_read_and_then_stays_put(moons, page):
    site = built(moons.play("session").type_log(STORY, 2))
    held = hold(page, "**/pause.js")
    for name, top in (("session-2.html", "#walk0000"), ("saga-1.html", ".cover h1")):
        page.goto((site / name).as_uri(), wait_until="commit")
        page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
        expect(page.locator(top)).to_be_in_viewport()
        place = page.locator(top).bounding_box()
        assert page.locator("#walk0119").count() == 0
        held.pop().continue_()
        page.wait_for_load_state()
        assert page.locator("[id^=walk]").count() == 120
        assert page.locator(top).bounding_box() == place

    page.goto((site / "session-2.html").as_uri() + "#walk0080", wait_until="commit")
    expect(page.locator("#walk0000")).to_be_visible()
    held.pop().continue_()
    expect(page.locator("#walk0080")).to_be_in_viewport()


def test_a_session_that_is_one_long_note_pauses_too(moons):
    moons.run("narrate", "\n".join(f"* Step {step} of a long and dusty road." for step in range(300)))
    top, rest = (built(moons) / "session-1.html").read_text(encoding="utf-8").split("pause.js")
    assert "Step 150 " not in top and "Step 299 " in rest


def test_search_shows_the_newest_book_before_it_asks_for_the_older_ones(moons, page):
    for number in range(2, 12):
        moons.type_log(f"- {{type: narration, text: 'A lantern, for the {number}th time.'}}", number)
    site = built(moons)
    newest, older = hold(page, "**/book-2.js"), hold(page, "**/book-1.js")
    page.goto((site / "search.html").as_uri() + "?q=lantern", wait_until="commit")
    expect(page.get_by_role("status")).to_have_text("Searching…")
    assert (len(newest), len(older)) == (1, 0)
    newest.pop().continue_()
    expect(page.locator("#search-results a")).to_have_count(1)
    expect(page.get_by_role("status")).to_have_text("Searching…")
    older.pop().continue_()
    expect(page.get_by_role("status")).to_have_text("10 found.")
