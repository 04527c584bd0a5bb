"""What the pages say."""

import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.conftest import not_on_windows
from tests.site.reading import (
    Document,
    broken_links,
    built,
    configure,
    holding,
    override,
    picture,
    script_data,
)

ATOM = "{http://www.w3.org/2005/Atom}"
AWKWARD = ["???", "!!!", "月影", "Ярослава", "Ka'el", "Kael", "Ka el", "Ka-el", "Index", "Con", "../x", "100% Ash?"]
HOSTILE = ["</script><b>", "Salt & <Bone>", "{{ 7*7 }}", '"><img src=x>']


def test_a_chapter_tells_the_evening_and_what_it_changed(moons):
    moons.play("""
        recap "They reach the ford."
        scene "The ford"
        roll kesh runner stalker --bonus 4 --dice 6,4,2,5,1,1,1,1,1 --ruling "The whole town helps" -m "Leaps"
        hurt kesh wound
        heal kesh
        item kesh --gain "a lamp"
        item kesh --gain "a key"
        item kesh --lose "a key"
        xp kesh --from Ben
        xp kesh --from Ben
    """)
    text = Document(built(moons) / "session-1.html").text
    assert text.index("They reach the ford.") < text.index("The ford") < text.index("Leaps") < text.index("SUCCESS")
    assert all(words in text for words in ("The whole town helps", "4 Wanderer", "5 Runner", "real dice"))
    close = text.rpartition("What changed")[2]
    assert "Kesh gains a lamp" in close
    assert "Kesh earns 2 points of experience" in close
    assert "a key" not in close
    assert "wound" not in close


def test_each_number_on_a_sheet_links_to_the_event_that_last_changed_it(moons):
    wound = moons.json("hurt kesh wound")["id"]
    moons.run("xp kesh --from Ben")
    moons.run("session")
    award = moons.json('xp kesh --from Oro -m "That leap"')["id"]
    page = built(moons) / "about-kesh.html"
    assert f'Wounds</dt><dd><a href="session-1.html#{wound}">1<' in page.read_text(encoding="utf-8")
    assert f'Experience</dt><dd><a href="session-2.html#{award}">2<' in page.read_text(encoding="utf-8")
    assert "2 from Ben" in Document(page).text
    assert "That leap" in Document(page).text


def test_a_wanderers_saga_holds_what_concerns_them(moons):
    moons.play("""
        scene "The ford"
        roll kesh runner --dice 6,6,6,1
        narrate "She clears it."
        narrate "Nobody thanks Kesh."
        scene "The inn"
        narrate "[[Oro]] sleeps."
    """)
    text = Document(built(moons) / "saga-1-kesh.html").text
    assert "The ford" in text
    assert "She clears it." in text
    assert "Nobody thanks" in text
    assert "Elsewhere: The inn" in text
    assert "sleeps" not in text


def test_an_unknown_name_is_plain_until_it_exists_and_a_page_keeps_its_address(moons):
    moons.run('narrate "They fear [[Vesh|the tall one]]."')
    site = built(moons)
    assert "They fear the tall one." in (site / "session-1.html").read_text(encoding="utf-8")
    moons.play("""
        session
        person Vesh -m "Tall."
    """)
    old = (built(moons) / "session-1.html").read_bytes()
    assert b'href="about-vesh.html">the tall one<' in old
    moons.run("rename Vesh Ash")
    built(moons)
    assert (site / "session-1.html").read_bytes() == old
    assert "once called Vesh" in Document(site / "about-vesh.html").text
    moons.run("wanderer Ash --player Cy --random --seed 2")
    assert "Lifepath" in Document(built(moons) / "about-vesh.html").text


def test_awkward_names_get_distinct_safe_addresses(juniper):
    names = [*AWKWARD, "a" * 300, "a" * 299 + "b"]
    for name in [*names, "Zoë", "Barbarian's"]:
        juniper.run("person", name, "--new", "-m", f"See [[{name}]].")
    for other_spelling in ("Zoe\u0308", "Barbarian’s"):
        juniper.run("person", other_spelling, "-m", f"See [[{other_spelling}]].")
    pages = [path.name for path in built(juniper).glob("about-*")]
    assert len(pages) == len(names) + len(["Zoë", "Barbarian's", "Ana", "Ben"])
    assert all(re.fullmatch(r"[a-z0-9_-]{1,80}\.html", page) for page in pages)
    assert broken_links(juniper.root / "site") == []


def test_text_stays_text_everywhere(table):
    table.run("init", HOSTILE[0], "--game", "moons", "--gm", HOSTILE[1])
    configure(table, "url: https://example.org/table")
    for index, words in enumerate(HOSTILE):
        table.run("wanderer", words, "--player", f"{words} p", "--random", "--seed", index)
        table.run("place", f"{words} town", "--at", f"{index * 5 + 3},7", "-m", words)
        table.run("scene", words)
        table.run("travel", f"{words} town")
        table.run("roll", words, "science", "--ruling", words, "-m", f"[[{words}]] {words}")
        table.run("vow", "offer", words, words)
    table.run("session", HOSTILE[3], "--game", "juniper")
    table.run("journey", "--sky", HOSTILE[0], "--sea", HOSTILE[1], "--world", HOSTILE[2])
    table.run("obstacle", HOSTILE[3])
    table.type_log('- {id: "a b\\"<", type: narration, text: "bell \\a \\e[0m \\uFFFF end"}', 2)
    site = built(table)
    for path in site.parent.rglob("*.html"):
        document = Document(path)
        assert not [tag for tag, values in document.tags if tag == "script" and "src" not in values], path
        assert "x" not in document.links, path
        assert not re.search(rb"[\x00-\x08\x0b-\x1f]|</script><b>|<Bone>", path.read_bytes()), path
    assert all(words in Document(site / "session-1.html").text for words in HOSTILE)
    assert b"</script" not in (site / "search/book-1.js").read_bytes()
    assert set(HOSTILE) <= {row[1] for row in script_data(site / "search/names.js")}
    assert "Salt & <Bone> town" in "".join(ElementTree.parse(site / "terrain.svg").getroot().itertext())
    assert ElementTree.parse(site / "feed.atom").findtext(f"{ATOM}title") == HOSTILE[0]
    assert broken_links(site.parent) == []


@pytest.mark.parametrize("target", ["javascript:alert(1)", "JaVa&#83;cript:x", "data:text/html,x", "//elsewhere/x"])
def test_only_web_mail_and_relative_links_are_linked(juniper, target):
    juniper.run("narrate", f"[x]({target}) [y](https://example.org/) [z](mailto:a@example.org) [[[Ana]]](cast.html)")
    html = (built(juniper) / "session-1.html").read_text(encoding="utf-8")
    assert ">x</a>" not in html
    assert '<a href="https://example.org/">y</a> <a href="mailto:a@example.org">z</a>' in html


@not_on_windows
def test_only_pictures_in_images_that_are_in_use_are_published(juniper):
    images = juniper.campaign.folder / "images"
    outside = picture(juniper.root / "notes" / "map.png", "red")
    picture(images / "unused.png", "blue")
    picture(images / "the well.png", "green")
    (images / "link.png").symlink_to(outside)
    (images / "fake.png").write_text("<script>")
    sources = ["../../notes/map.png", "link.png", "fake.png", "https://example.org/a.png", "<images/the well.png>"]
    juniper.run("narrate", " ".join(f"![]({source})" for source in sources))
    assert "“link.png” is not a picture" in juniper.call("build").stderr
    site = built(juniper)
    (published,) = (site / "images").iterdir()
    assert Image.open(published).getpixel((5, 5))[1] > 100
    shown = [values["src"] for tag, values in Document(site / "session-1.html").tags if tag == "img"]
    assert shown == [f"images/{published.name}"]


def test_a_photo_dropped_in_by_hand_comes_out_upright_scaled_and_clean(juniper):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "12 Home Street"
    exif.get_ifd(0x8825)[1] = "N"
    picture(juniper.campaign.folder / "images" / "photo.jpg", size=(3000, 1500), exif=exif)
    juniper.type_log("- {type: person, name: Mira, image: photo.jpg}\n- {type: map, image: photo.jpg}")
    site = built(juniper)
    photos = [Image.open(path) for path in (site / "images").iterdir()]
    assert (1200, 2400) in [photo.size for photo in photos]
    assert all(photo.height == 2 * photo.width and not photo.getexif() for photo in photos)
    assert holding(site, "Home Street") == []
    assert any(link.startswith("images/") for link in Document(site / "map.html").links)


def test_a_private_item_stays_folded_whoever_holds_it(moons):
    configure(moons, "url: https://example.org/")
    item = moons.status()["wanderers"]["Kesh"]["private_item"]
    moons.run("roll", "kesh", "science", "--bonus", "1", "--using", item)
    moons.run("item", "kesh", "--lose", item, "--to", "Oro")
    moons.play("""
        session --game juniper
        journey --sky Oro --sea Ben --world Dana
    """)
    moons.run("narrate", "It goes.", "--who", "Oro", "--lose", item)
    moons.run("pack", "sea", "--took", item, "--left", item)
    site = built(moons)
    assert {"session-1.html", "journey-1.html", "about-ben.html"} <= set(holding(site, item))
    for name in holding(site, item):
        assert name.endswith(".html")
        document = Document(site / name)
        assert item not in document.unfolded + str(document.tags), name


def test_sessions_are_in_numeric_order(juniper):
    for number in (10, 2):
        juniper.type_log(f"- {{type: narration, text: Night {number}.}}", number)
    site = built(juniper)
    for page in ("sessions.html", "saga-1.html"):
        assert re.findall(r"Night (\d+)", Document(site / page).text) == ["2", "10"]
    assert "session-10.html" in Document(site / "session-2.html").links


def test_the_feed_and_previews_need_a_url(juniper):
    juniper.run("recap", "They set out.")
    assert not (built(juniper) / "feed.atom").exists()
    configure(juniper, "url: https://example.org/table/")
    site = built(juniper)
    address = "https://example.org/table/ten-minutes-after/session-1.html"
    entry = ElementTree.parse(site / "feed.atom").find(f"{ATOM}entry")
    assert (entry.findtext(f"{ATOM}id"), entry.findtext(f"{ATOM}summary")) == (address, "They set out.")
    previews = {values.get("property"): values.get("content") for _, values in Document(site / "session-1.html").tags}
    assert (previews["og:url"], previews["og:description"]) == (address, "They set out.")


def test_a_journey_spans_sessions_and_stops_where_it_ends(juniper):
    juniper.play("""
        pack sky --took "a torch" --left "the cat"
        obstacle "A flooded underpass"
        roll together --dice 1,1
        retreat
        session
        vow offer sky "I will not look back."
        vow accept sea
        vow break sky
        journey --sky Ben --sea Cy --world Ana
        roll sky --dice 6
    """)
    site = built(juniper)
    first, second = (Document(site / f"journey-{number}.html").text for number in (1, 2))
    assert all(words in first for words in ("a torch", "the cat", "A flooded underpass", "Retreat", "look back"))
    assert first.partition("A campaign of")[0].strip().endswith("A vow is broken, and the journey ends.")
    assert "0 the Cross" in first
    assert "4 the Horizon" in second
    assert "look back" not in second


def test_a_vow_is_open_only_while_its_journey_lasts(juniper):
    juniper.run('vow offer sky "I will not look back."')
    assert "look back" in Document(built(juniper) / "index.html").text
    for _ in range(4):
        juniper.run("roll sky --dice 1")
    assert "look back" not in Document(built(juniper) / "index.html").text


@pytest.mark.parametrize("piece", ["[[", "[[a|", "![", "[a](", "*a _", "> ", "`", "[[Ana]]"])
def test_tangled_text_builds_and_loses_no_words(juniper, piece):
    juniper.run("narrate", piece * (10_000 // len(piece)) + "\n\nThe end.")
    assert "The end." in Document(built(juniper) / "session-1.html").text


def test_luck_is_set_against_the_exact_odds(moons):
    moons.run("roll kesh runner stalker --dice 6,4,2,5,1")
    moons.run("roll kesh science --vs 2 --dice 1,1")
    assert "1 of 2 rolls came off, where the odds expected 0.8" in Document(built(moons) / "dice.html").text


def test_long_histories_go_in_blocks_that_lose_nothing(juniper):
    for number in range(2, 96):
        juniper.type_log(f'- {{type: narration, text: "[[Ana]] on night {number}."}}', number)
    site = built(juniper)
    pages = [site / "about-ana.html", *site.glob("earlier-*-of-ana.html")]
    assert len(pages) == 3
    nights = [int(night) for page in pages for night in re.findall(r"night (\d+)", Document(page).text)]
    assert sorted(nights) == list(range(2, 96))
    assert broken_links(site.parent) == []


@not_on_windows
def test_a_workspace_overrides_a_theme_file_by_file(moons):
    override(moons, "moons/masthead.html", "<p>Our own sky</p>")
    override(moons, "moons/styles/95-ours.css", ":root { --accent: teal; }")
    override(moons, "moons/events.html", "{% macro on_scene(e) %}<h2>Act: {{ e.fields.title }}</h2>{% endmacro %}")
    (moons.root / "themes/moons/static").mkdir()
    (moons.root / "themes/moons/static/leak.txt").symlink_to(moons.log_path())
    moons.run("scene Ford")
    site = built(moons)
    assert "Our own sky" in Document(site / "index.html").text
    assert "Act: Ford" in Document(site / "session-1.html").text
    assert (site / "static/style.css").read_text(encoding="utf-8").endswith("--accent: teal; }")
    assert not (site / "static/leak.txt").exists()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("dice.html", "{% if %}"),
        ("dice.html", "{{ nothing }}"),
        ("dice.html", "{{ title.__class__.__mro__ }}"),
        ("dice.html", "{{ sections.clear() }}"),
        ("dice.html", '{% include "../../campaign.yaml" %}'),
        ("events.html", "{% macro narration(e) %}{{ e.nothing }}{% endmacro %}"),
        ("events.html", "{% macro narration() %}{% endmacro %}"),
    ],
)
def test_a_faulty_template_is_named_and_leaves_the_last_good_site(juniper, name, text):
    built(juniper)
    juniper.run("narrate More.")
    override(juniper, f"juniper/{name}", f"\n{text}")
    assert f"themes/juniper/{name}:2" in juniper.refused("build")


def test_a_missing_macro_is_named(juniper):
    override(juniper, "base/events.html", "")
    assert "has no macro `label`" in juniper.refused("build")


def test_an_unknown_theme_is_refused(juniper):
    configure(juniper, "theme: mons")
    assert "Did you mean moons?" in juniper.refused("build")
