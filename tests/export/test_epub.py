"""The book."""

import re
import shutil
import subprocess
import zipfile
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.conftest import needs
from tests.site.reading import picture
from tests.site.test_markdown import PASTED

BOOK = "export/the-glass-road.epub"


@pytest.fixture
def played(moons):
    for name in ("well.png", "old well.jpg"):
        picture(moons.campaign.folder / "images" / name)
    moons.play("""
        scene "The <ford> & the toll"
        roll oro science --dice 6,6,1 --ruling Any -m "Counts [the coins](nowhere.html) for [[Session 9]]"
        person "The Moth" --secret -m "A spy."
        scene "The inn"
        narrate "Kesh sleeps."
    """)
    moons.run("person", "Zoë", "--image", picture(moons.root / "zoe.jpg"), "-m", "An innkeeper.")
    for _ in range(2):
        moons.run("narrate", "-m", PASTED)
    return moons


def words(path):
    with zipfile.ZipFile(path) as book:
        pages = (book.read(name) for name in book.namelist() if name.endswith((".xhtml", ".svg", ".opf")))
        return " ".join(" ".join(text for page in pages for text in ElementTree.fromstring(page).itertext()).split())


def test_it_tells_the_story_and_no_secret_in_the_same_bytes_each_time(played):
    played.run("export epub")
    first, text = (played.root / BOOK).read_bytes(), words(played.root / BOOK)
    assert all(told in text for told in ("The <ford> & the toll", "Kesh sleeps.", "FAILURE", "Zoë . An innkeeper."))
    assert "Moth" not in text
    played.play('note "The Moth" --secret -m More\nexport epub')
    assert (played.root / BOOK).read_bytes() == first


def test_one_characters_book_has_their_scenes(played):
    played.run("export epub --who oro")
    text = words(played.root / "export/the-glass-road-oro.epub")
    assert "The saga of Oro" in text and "Counts" in text
    assert "sleeps" not in text and "Zoë" not in text
    assert "has no saga" in played.refused("export epub --who Zoë")


def test_it_replaces_no_other_file(played):
    (played.root / "mine.epub").write_bytes(b"mine")
    assert "not an earlier export" in played.refused("export epub --out mine.epub")


def test_the_cover_and_the_map_ask_little_of_an_old_reader(played):
    played.play("map roll --seed 1\nexport epub")
    with zipfile.ZipFile(played.root / BOOK) as book:
        assert Image.open(book.open("book/images/cover.jpg")).format == "JPEG"
        assert b'<meta name="cover"' in book.read("book/package.opf")
        assert not re.findall(rb"var\(|textPath|paint-order|prefers-color", book.read("book/images/map.svg"))


@needs("epubcheck")
def test_epubcheck_finds_no_error(played):
    played.play("map roll --seed 1\nexport epub")
    # Debian installs the jar itself under this name.
    checker = shutil.which("epubcheck")
    command = ["java", "-jar", checker] if zipfile.is_zipfile(checker) else [checker]
    done = subprocess.run([*command, played.root / BOOK], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
