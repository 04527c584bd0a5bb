import os
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest

from journal.drawing.emblem import draw_emblem
from journal.drawing.luck import draw_faces, draw_luck
from journal.drawing.svg import escape, num
from journal.games.juniper.drawing.journey import Step, draw_journey
from journal.games.moons.ring import RingStat, draw_ring

NAMES = ["Kesh", '</svg><b a="&">\x00\ud800\'', "月影" * 150, "W" * 300, "Tesh of the Long Reeds", "Ярослава", ""]
SEALS = ["wanderer", "person", "beast", "place"]
DEEDS = ["obstacle", "roll", "retreat", "vow", "vow-accepted", "vow-rejected", "vow-broken"]
OUTCOMES = ["FARE", "FALTER", "FAIL", "FLOURISH"]


def find(svg, tag):
    return ElementTree.fromstring(svg).findall(f".//{{*}}{tag}")


def words(svg):
    return ["".join(text.itertext()) for text in find(svg, "text")]


def steps(count, text="A wall"):
    return [
        Step(DEEDS[n % 7], n * 6 // count, text, text, OUTCOMES[n % 4], n // 14 - 5, n // 14 % 6 + 1, f"#e{n}")
        for n in range(count)
    ]


def journey(steps, ending=None, name="Ana"):
    return draw_journey(steps, sky=name, sea="Ben", ending=ending, prefix="j")


def ring(value=4, markers=2, name="Savagery"):
    stats = [RingStat(n, value, "../sessions/001.html#7kq2mxv4") for n in (name, "Sorcery", "Science")]
    return draw_ring(stats, focus=name.lower(), markers=markers, prefix="r")


def plates(name):
    return [
        journey(steps(28, name), name=name),
        ring(name=name),
        draw_faces([1, 2, 3, 4, 5, 6]),
        draw_luck([(1, 2, 1.5), (2, 0, 1.5)]),
        *(draw_emblem(name, name, kind, is_hero=kind == "wanderer") for kind in SEALS),
    ]


def test_text_and_numbers_are_spelled_safely():
    assert escape("<a b='\"'>&\x00\uffff") == "&lt;a b=&#39;&quot;&#39;&gt;&amp;"
    assert [num(value) for value in (10, -0.01, 1.26, -3.0)] == ["10", "0", "1.3", "-3"]


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_any_text_gives_a_named_well_formed_picture(name):
    for svg in plates(name):
        root = ElementTree.fromstring(svg.encode())
        assert root.get("aria-label")
        assert root.get("role") == ("group" if find(svg, "a") else "img")
        assert not find(svg, "b")
        ids = re.findall(r' id="([^"]+)"', svg)
        assert len(ids) == len(set(ids))
        assert all(name[:2] in ("j-", "r-") for name in ids)
        assert set(re.findall(r'(?:url\(|<use href="|<textPath href=")#([\w-]+)', svg)) <= set(ids)
        assert not re.search(r'(fill|stroke)="(?!var\(--|none|url)', svg)


def test_another_process_draws_the_same_bytes():
    script = "import runpy, sys; print(ascii(runpy.run_path(sys.argv[1])['plates']('Kesh')))"
    env = os.environ | {"PYTHONHASHSEED": "7"}
    drawn = subprocess.check_output([sys.executable, "-c", script, Path(__file__)], env=env, text=True)
    assert drawn.strip() == ascii(plates("Kesh"))


@pytest.mark.parametrize("count", [0, 1, 200])
def test_a_journey_links_every_step_in_order(count):
    svg = journey(steps(count))
    assert [a.get("href") for a in find(svg, "a")] == [f"#e{n}" for n in range(count)]
    assert len(svg) < 180_000


def test_a_roll_shows_its_outcome_who_rolled_and_the_new_score():
    shown = words(journey([Step("roll", 0, "", "sea", "FAIL", 7, 3, "#a")]))
    assert {"FAIL Ben", "7"} <= set(shown)


@pytest.mark.parametrize(
    ("ending", "title", "rites"),
    [
        (None, "TOWARDS PARADISE", 6),
        ("paradise", "PARADISE", 6),
        ("cross", "THE CROSS ROSE ABOVE 7", 1),
        ("vow", "A VOW WAS BROKEN", 1),
    ],
)
def test_a_journey_says_how_it_ended_and_stops_there(ending, title, rites):
    svg = journey(steps(1), ending)
    assert title in words(svg)
    assert sum(word.startswith("DAY ") for word in words(svg)) == rites
    assert ('class="ahead"' in svg) == (ending is None)
    assert not re.search(r"\b(won|lost)\b", svg, re.IGNORECASE)


@pytest.mark.parametrize(("value", "markers"), [(0, 0), (0, 1), (4, 2), (20, 0), (20, 21)])
def test_a_ring_has_one_slot_more_than_its_stat(value, markers):
    svg = ring(value, markers)
    beads = [count for path in find(svg, "path") if (count := path.get("d").count("h0"))]
    assert beads == [count for count in (value + 1, value + 1 - markers) if count]
    assert len(svg) < 3000


def test_luck_is_the_running_surplus():
    assert "−1.5" in words(draw_luck([(1, 3, 2.5), (4, 0, 2.0)]))
    assert len(draw_luck([(n, n % 7, 3.1) for n in range(3000)])) < 12_000


def test_faces_are_counted_against_the_even_share():
    svg = draw_faces([12, 9, 15, 7, 11, 18])
    assert {"12", "9", "15", "7", "11", "18"} <= set(words(svg))
    assert "even share is 12" in svg


def test_pictures_of_nothing_say_so():
    assert words(draw_faces([])) == words(draw_faces([0] * 6)) == ["No dice have fallen yet."]
    assert words(draw_luck([])) == ["No rolls yet."]


@pytest.mark.parametrize("kind", SEALS)
def test_emblems_are_small_and_vary_with_the_seed(kind):
    emblems = {draw_emblem(str(seed), '"', kind, is_hero=kind == "wanderer") for seed in range(100)}
    assert len(emblems) > 60
    assert max(map(len, emblems)) < 900


def test_no_words_collide_or_leave_the_picture_on_a_phone(browser):
    pictures = [journey(steps(14, name), name=name) for name in NAMES]
    pictures += [draw_faces([12345] * 6), draw_luck([(n, 9, 1) for n in range(3000)])]
    boxes = "texts => texts.map(text => text.getBoundingClientRect().toJSON()).filter(box => box.width)"
    page = browser.new_page(viewport={"width": 360, "height": 800})
    for svg in pictures:
        page.set_content(f'<body style="margin:0;font-family:serif">{svg}')
        found = page.eval_on_selector_all("text", boxes)
        assert all(box["left"] >= 0 and box["right"] <= 360 for box in found)
        for a, b in combinations(found, 2):
            # A line's box is taller than its letters.
            leading = max(a["height"], b["height"]) * 0.35
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert across <= 0 or down <= leading
