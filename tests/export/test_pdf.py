"""The book on paper: `export pdf`, and the site's own book as Chromium prints it."""

import re
import subprocess
import sys

import pytest

from tests.conftest import needs
from tests.site.reading import built, override, picture
from tests.site.test_markdown import PASTED

pytestmark = needs("pdftotext")
BOOK = "export/the-glass-road.pdf"
TITLES = ("Salt & <Bone>", "The Ford", "Home")
WORDS = "and the road went on over the hill and down to the river again " * 6


@pytest.fixture
def played(moons):
    moons.play('place Saltmere --kind town --at 6,6\nperson "The Moth" --secret -m "A spy."')
    moons.run("person", "Zoë", "--image", picture(moons.root / "zoe.jpg"), "-m", "An innkeeper.")
    for number, title in enumerate(TITLES, 2):
        moons.run("session", title)
        scene = "- {{type: scene, title: Mile {0}}}\n- {{type: narration, text: Xerxes{0} {1}until {0}.}}"
        moons.type_log("\n".join(scene.format(f"{number}{mile}", WORDS) for mile in range(number * 2)), number)
    return moons.play("roll oro science --dice 6,6,1 --ruling Any")


def pages(data):
    """The lines of each page."""
    text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=data, capture_output=True, check=True).stdout
    sheets = text.decode().split("\f")[:-1]
    return [[" ".join(line.split()) for line in sheet.splitlines() if line.strip()] for sheet in sheets]


def check_contents(book):
    """Each entry's page bears that number, and has that heading. Returns the entries."""
    (contents,) = (page for page in book if page[0] == "Contents")
    entries = dict(re.fullmatch(r"(?:Session \d: )?(.*?)[ .]+(\d+)", line).groups() for line in contents[1:-1])
    for title, number in entries.items():
        page = book[int(number) - 1]
        assert page[-1] == number
        assert title == "The map" or squeezed(title) in map(squeezed, page), title
    return entries


def squeezed(line):
    """Small capitals and spaced letters come back as they look."""
    return line.replace(" ", "").lower()


@pytest.mark.parametrize(
    ("paper", "size"), [("a4", b"595.276 x 841.89"), ("Letter", b"612 x 792"), ("a5", b"419.528 x 595.276")]
)
def test_the_contents_have_true_page_numbers(played, paper, size):
    played.run(f"export pdf --paper {paper}")
    book = pages((played.root / BOOK).read_bytes())
    entries, text = check_contents(book), " ".join(line for page in book for line in page)
    assert book[0][0] == "The Glass Road" and {*TITLES, "Mile 47", "The cast"} <= {*entries}
    assert "Saltmere" in " ".join(book[int(entries["The map"]) - 1])
    assert "FAILURE 6 6 1" in text and "An innkeeper." in text and "Moth" not in text
    assert size in subprocess.run(["pdfinfo", played.root / BOOK], capture_output=True).stdout


def test_it_replaces_only_an_earlier_book_and_a_theme_gets_no_other_file_into_it(moons):
    (moons.root / "mine.pdf").write_bytes(b"%PDF-1.7 mine")
    (moons.root / "mine.css").write_text("h1::after { content: 'Mine' }")
    override(moons, "base/epub/print.css", f"@import '{(moons.root / 'mine.css').as_uri()}';")
    assert "not an earlier export" in moons.refused("export pdf --out mine.pdf")
    moons.play("export pdf --out new.pdf\nexport pdf --who oro --out new.pdf")
    text = str(pages((moons.root / "new.pdf").read_bytes()))
    assert "The saga of Oro" in text and "Mine" not in text


def test_a_pasted_note_and_any_title_are_printed_as_text(table):
    table.run("init", "月影 </title> & {{ 7*7 }}", "--game", "juniper")
    table.run("narrate", "-m", PASTED)
    table.play("export pdf --out book.pdf\nexport epub")
    assert "</title> & {{ 7*7 }}" in " ".join(pages((table.root / "book.pdf").read_bytes())[1])


def test_without_the_extra_it_says_how_to_get_it(moons, monkeypatch):
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    assert ".[pdf]" in moons.refused("export pdf")


def test_the_sites_book_prints_with_page_numbers_and_no_torn_drop_capital(played, browser):
    with browser.new_page() as page:
        page.goto((built(played) / "saga-1.html").as_uri())
        for paper in ("A4", "Letter", "A5"):
            book = pages(page.pdf(format=paper))
            assert {*TITLES} <= {*check_contents(book)}
            for text in map(squeezed, map("".join, book)):
                # A scene's heading, and its opening paragraph from first letter to last, share a page.
                assert re.findall(r"mile(\d\d)", text) == re.findall(r"erxes(\d\d)", text)
                assert re.findall(r"until(\d\d)", text) == re.findall(r"erxes(\d\d)", text)
                assert text.count("x") >= 2 * text.count("erxes")
