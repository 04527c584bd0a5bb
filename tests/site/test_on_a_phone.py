"""What a thumb meets: cards, targets, the order of a history, and pages that need no script."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.site.reading import built, folder_of, picture

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def phone(browser):
    with browser.new_context(**PHONE) as context:
        yield context.new_page()


def touch(page, link, until):
    """A finger stays on the link until that has run."""
    link.scroll_into_view_if_needed()
    box, screen = link.bounding_box(), page.context.new_cdp_session(page)
    finger = {"x": box["x"] + 9, "y": box["y"] + 9}
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    until()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_long_press_shows_who_they_were_then_and_a_tap_opens_their_page(moons, phone):
    moons.play("""
        person Spare -m "A thief." --status hiding
        narrate "[[Spare]] runs."
        person Spare --status caught
        narrate "[[Spare]] sulks."
        session
        rename Spare Linnet
        person Linnet --status crowned
        narrate "[[Linnet]] rules."
    """)
    card, address = phone.get_by_role("tooltip"), (built(moons) / "saga-1.html").as_uri()
    phone.goto(address)
    for told, then in (("runs", "Spare.*hiding.*A thief"), ("sulks", "Spare.*caught"), ("rules.", "Linnet.*crowned")):
        link = phone.locator("main p", has_text=told).get_by_role("link")
        touch(phone, link, expect(card).to_be_visible)
        expect(card).to_have_text(re.compile(then))
        expect(card).to_be_in_viewport(ratio=1)
        phone.touchscreen.tap(5, 700)
        expect(card).to_be_hidden()
        assert phone.url == address
    link.tap()
    phone.wait_for_url("**/about-spare.html")


def test_a_thumb_can_hit_each_number_on_a_sheet(moons, phone):
    phone.goto((built(moons.play("hurt kesh wound\nxp kesh --from Ben")) / "about-kesh.html").as_uri())
    links = phone.locator(".tracks a, .tags h2 a").all()
    assert len(links) == 9
    # The corners of a square of 40 pixels about its middle.
    corners = """link => {
        link.scrollIntoView({block: 'center'});
        const {x, y, width, height} = link.getBoundingClientRect();
        const at = (across, down) => document.elementFromPoint(x + width / 2 + across, y + height / 2 + down);
        return [-20, 20].flatMap(across => [-20, 20].map(down => at(across, down) === link));
    }"""
    assert [link.inner_text() for link in links if not all(link.evaluate(corners))] == []


def test_every_history_runs_from_oldest_to_newest(moons, phone):
    moons.play("person Maro\nthread Rope")
    for step in range(1, 5):
        moons.play(f"""
            {"session" if step == 3 else "day +1"}
            scene "Step{step}"
            narrate "[[Maro]] takes Step{step} for [[Rope]]."
            xp kesh --from Ben -m Step{step}
            count Maro coins +1 -m Step{step}
            relate kesh Maro {"rival" if step % 2 else "friend"} -m Step{step}
        """)
    histories = {
        "about-kesh": (".awards", ".turns"),
        "about-maro": (".sightings", ".ledger", ".turns"),
        "about-rope": (".trail",),
        "timeline": (".timeline",),
    }
    site = built(moons)
    for name, lists in histories.items():
        phone.goto((site / f"{name}.html").as_uri())
        for history in lists:
            tops = [phone.locator(history).get_by_text(f"Step{step}").first.bounding_box()["y"] for step in range(1, 5)]
            assert tops == sorted(set(tops)), (name, history)


def test_home_lists_what_is_new_for_one_visit(moons, phone):
    def visit():
        page = phone.context.new_page()
        page.goto((built(moons) / "index.html").as_uri())
        return page, page.locator("#since-last li:visible")

    moons.play("narrate Dusk.\nsession Ford\nnarrate Dawn.")
    expect(visit()[1]).to_have_count(0)
    moons.type_log("- {type: narration, text: Noon., at: 2099-01-01T00:00:00Z}", 2)
    moons.play("session Home\nnarrate Night.")
    page, news = visit()
    for _ in range(2):
        expect(news).to_have_text([re.compile(r"Ford\s+has more"), re.compile(r"Home\s*$")], use_inner_text=True)
        news.last.get_by_role("link").tap()
        page.wait_for_url("**/session-3.html")
        page.get_by_role("link", name="The Glass Road").tap()
        page.wait_for_url("**/index.html")
    assert not Axe().run(page).violations_count
    expect(visit()[1]).to_have_count(0)


def test_each_page_of_the_world_and_of_prep_passes_axe_and_reads_without_scripts(moons, browser):
    picture(moons.root / "letter.png")
    moons.play("""
        place Saltmere --kind town --at 6,6
        travel Saltmere
        add faction Guild --tag law -m Salters.
        thread Rope -m "Who cut it?"
        clock Tide +1 --of 4
        handout Letter letter.png -m "Come soon."
        day +2
        narrate "Kesh frays [[Rope]]."
        recap "I kept the key." --by Kesh
        scene Ambush --secret
        handout Warrant letter.png --secret
        clock Doom --of 6 --secret
        build --gm
    """)
    (site,) = (path.parent for path in moons.root.parent.rglob("prep.html"))
    assert site != folder_of(moons)
    pages = {
        "search": "Search needs JavaScript",
        "saga-1-kesh": "Kesh frays",
        "threads": "Who cut it?",
        "about-rope": "Kesh frays",
        "subjects": "law",
        "tag-law": "Guild",
        "timeline": "Saltmere",
        "diaries": "Kesh’s diary",
        "diary-kesh": "I kept the key.",
        "kind-handout": "Warrant",
        "about-letter": "Come soon.",
        "prep": "Ambush",
    }
    with browser.new_page(**PHONE) as page, browser.new_page(java_script_enabled=False, **PHONE) as plain:
        for name, words in pages.items():
            for each in (page, plain):
                each.goto((site / f"{name}.html").as_uri())
            assert words in plain.inner_text("main"), name
            assert name == "search" or plain.inner_text("main") == page.inner_text("main"), name
            for scheme, rules in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
                page.emulate_media(color_scheme=scheme)
                results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False} | rules)
                assert not results.violations_count, (name, scheme, results.generate_report())
