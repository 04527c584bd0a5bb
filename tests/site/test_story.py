"""Sagas, the home page, the feed and the search tell the story truly."""

import re

import pytest
from playwright.sync_api import expect

from tests.conftest import in_firefox_too
from tests.site.reading import Document, broken_links, built, configure


def saga(table, key):
    return " ".join(Document(built(table) / f"saga-1-{key}.html").text.split())


def test_a_saga_has_the_whole_of_each_scene_and_a_link_across_each_gap(moons):
    moons.play("""
        scene "The lid"
        roll oro science --dice 6,6,1 --ruling Any
        narrate "He lifts it."
        narrate "His last words are about leeks."
        scene "The inn"
        narrate "Kesh sleeps."
        scene "The yard"
        narrate "Kesh wakes."
        scene "The road"
        narrate "They walk on."
        session
        narrate "Kesh hunts."
        session
        narrate "Oro sings."
    """)
    assert re.search(
        "He lifts it.*leeks. Elsewhere: The inn · The yard The road They walk on.*goes on in Session 2.*Oro sings",
        saga(moons, "oro"),
    )
    assert "leeks" not in saga(moons, "kesh") and "They walk on." in saga(moons, "kesh")
    assert broken_links(moons.root / "site") == []


def test_whoever_has_left_keeps_only_what_is_said_of_them(moons):
    moons.play("""
        retire oro -m Lighthouse
        session
        scene "The pass"
        narrate "Snow falls."
        narrate "Kesh misses Oro."
        roll kesh science --bonus 1 --using "Oro's lamp" --dice 6,6,6 --ruling Any -m "Trims Oro's lamp"
        scene "The inn"
        narrate "Kesh sleeps."
    """)
    assert "Session 2 The pass Kesh misses Oro. Contents" in saga(moons, "oro")


def test_a_saga_does_not_begin_with_being_on_another_sheet(table):
    """Crake is Spare's rival from session 1, and comes on in session 2."""
    table.run("demo .")
    table.run("-c the-glass-road build")
    words = " ".join(Document(table.root / "site/the-glass-road/saga-1-crake.html").text.split())
    assert re.search("The saga of Crake Session 2.*This was Crake", words)


@pytest.mark.parametrize(
    ("name", "theirs", "anothers"),
    [("Lady Ash", "Ash", "Lady Vey"), ("Little Wren", "Wren", "Little by little"), ("Old Bram", "Bram", "Old Tam")],
)
def test_a_title_alone_calls_nobody(moons, name, theirs, anothers):
    moons.run("rename", "Oro", name)
    moons.play(f'scene One\nnarrate "{anothers}, says Kesh."\nscene Two\nnarrate "{theirs} beats Kesh."')
    assert f"{theirs} beats" in saga(moons, "oro")
    assert anothers not in saga(moons, "oro")


def test_an_evening_that_is_only_prepared_is_not_where_we_were(moons):
    configure(moons, "url: https://example.org/")
    site = built(moons.play('narrate "They camp."\nsession "Next week"\nperson Tam -m "A smith."\nscene "The forge"'))
    assert "Where were we? Session 1 They camp." in " ".join(Document(site / "index.html").text.split())
    assert "Next week" not in (site / "feed.atom").read_text(encoding="utf-8")


def test_the_feed_is_dated_by_what_was_last_written(moons):
    configure(moons, "url: https://example.org/")
    for number in range(2, 24):
        moons.type_log("- type: narration\n  text: Undated.", number)
    assert "1970" not in (built(moons) / "feed.atom").read_text(encoding="utf-8")
    moons.type_log("- type: session\n  recap: Late.\n  at: 2099-01-02T03:04:05Z", 23)
    assert "<updated>2099-01-02T03:04:05Z" in (built(moons) / "feed.atom").read_text(encoding="utf-8")


def test_a_chapter_leads_to_its_changes_and_tab_skips_its_marks(moons):
    page = Document(built(moons.play("narrate Dusk.\nitem kesh --gain rope")) / "session-1.html")
    assert "#changes-1" in page.links and "changes-1" in page.ids
    assert {values.get("tabindex") for _, values in page.tags if values.get("class") == "mark"} == {"-1"}


def test_home_says_where_they_are_without_a_map(moons):
    text = Document(built(moons.play("place Nowhere\ntravel Nowhere")) / "index.html").text
    assert "At Nowhere" in text


@pytest.fixture
def phone(browser):
    page = browser.new_page(viewport={"width": 390, "height": 700})
    yield page
    page.close()


@in_firefox_too
def test_search_finds_what_a_reader_means(moons, phone):
    moons.play("""
        person Spare
        narrate "Spare brings a casserole, mostly leeks."
        item kesh --gain "a tin whistle"
        session
        rename Spare Linnet
        roll oro science --dice 6,6,1 --ruling Any -m "Counts the leeks"
    """)
    for number in range(45):
        moons.type_log(f"- type: narration\n  text: Mile {number}.", 2)
    phone.goto((built(moons) / "search.html").as_uri())
    box, results = phone.get_by_role("searchbox"), phone.locator("#search-results a")
    for typed in ('"mostly leeks"', "leeks, mostly", "Linnet casserole", "caserole", "csaserole!"):
        box.fill("zzz")
        expect(results).to_have_count(0)
        box.fill(typed)
        expect(results).to_have_text([re.compile("Spare brings")])
    box.fill("whistle")
    expect(results).to_have_text([re.compile("tin whistle")])
    box.fill("linet")
    expect(results.first).to_have_attribute("href", "about-spare.html")
    box.fill("leeks")
    phone.get_by_role("combobox").select_option("rolls")
    expect(results).to_have_text([re.compile("Counts the leeks")])
    phone.get_by_role("combobox").select_option("everything")
    phone.get_by_label("Session").fill("1")
    expect(results).to_have_text([re.compile("Spare brings")])
    results.click()
    phone.wait_for_function("CSS.highlights.get('found')?.size === 1")

    phone.goto((built(moons) / "search.html").as_uri())
    box.fill("mile")
    phone.get_by_role("button", name="Show more").click()
    results.nth(40).click()
    phone.wait_for_url(re.compile("session-2"))
    phone.go_back()
    expect(results.nth(40)).to_be_in_viewport()


def test_search_covers_what_the_sheets_and_the_asides_say(moons, phone):
    moons.play("""
        person Spare --status sulking
        rename Spare Linnet
        roll oro science --dice 6,6,1,1 --ruling Any --bonus 1 --using "a borrowed abacus"
    """)
    phone.goto((built(moons) / "search.html").as_uri())
    box, results = phone.get_by_role("searchbox"), phone.locator("#search-results a")
    for said in ("sulking", "every slight", "abacus", "now called Linnet"):
        box.fill(said)
        expect(results.first).to_contain_text(said)


@in_firefox_too
def test_home_remembers_what_this_reader_has_seen(moons, browser):
    home = (built(moons.play("narrate Dusk.")) / "index.html").as_uri()
    with browser.new_context() as reader:
        page = reader.new_page()
        page.goto(home)
        expect(page.locator("#since-last")).to_be_hidden()
        built(moons.play('session "The Ford"\nnarrate Dawn.'))
        page = reader.new_page()
        page.goto(home)
        expect(page.locator("#since-last li:visible")).to_have_text([re.compile("The Ford")])


@in_firefox_too
def test_a_card_says_who_someone_was_that_evening(moons, phone):
    moons.play("""
        person Spare -m "A thief." --status hiding
        narrate "[[Spare]] runs."
        session
        rename Spare Linnet
        person Linnet --status crowned
        narrate "[[Linnet]] rules."
    """)
    phone.goto((built(moons) / "saga-1.html").as_uri())
    for told, card in (("runs", "Spare.*hiding.*A thief"), ("rules.", "Linnet.*crowned")):
        phone.locator("main p", has_text=told).get_by_role("link").hover()
        expect(phone.get_by_role("tooltip")).to_have_text(re.compile(card))


def test_shared_links_have_a_picture(moons):
    configure(moons, "url: https://example.org/")
    site = built(moons.play("session"))
    pictures = set()
    for page in (site / "session-1.html", site / "session-2.html", site.parent / "index.html"):
        (address,) = (tag["content"] for _, tag in Document(page).tags if tag.get("property") == "og:image")
        pictures.add((site.parent / address.removeprefix("https://example.org/")).read_bytes())
    assert len(pictures) == 3


def test_the_headings_of_a_template_are_not_the_story(moons):
    moons.run("narrate", "-m", "## Loot\n\nThey find a ladle.")
    moons.run("session")
    moons.run("narrate", "-m", "## Loot\n\n## Plans")
    site = built(moons)
    assert "Where were we? Session 1" in " ".join(Document(site / "index.html").text.split())
    assert "<p>They find a ladle.</p>" in (site / "sessions.html").read_text(encoding="utf-8")
