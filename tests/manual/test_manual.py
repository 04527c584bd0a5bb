"""The manual's commands run, and its links and tables hold."""

import re
from pathlib import Path

import pytest

from journal.campaign.games import BUILT_IN
from journal.campaign.replay.session import shapes_of
from journal.log.convert import field_types

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_first_evening_plays(table):
    lines = re.findall(r"^\$ journal (.*)", (ROOT / "docs/first-evening.md").read_text(encoding="utf-8"), re.MULTILINE)
    table.play("\n".join(lines))
    site = b"".join(table.files("site").values())
    assert b"Works the winch" in site and b"The underpass is flooded." in site


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r'\]\((?!http)([^)#]+)|src="([^"]+)', prose)
    assert [target for target in map("".join, targets) if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_headings_find_them(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", page.read_text(encoding="utf-8")):
        text = (page.parent / file if file else page).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("game", [*BUILT_IN, "open"])
def test_the_format_page_has_every_type_and_field(game):
    page = (ROOT / "docs/log-format.md").read_text(encoding="utf-8")
    names = {name for kind, shape in shapes_of(game).items() for name in (kind, *field_types(shape))}
    assert [name for name in names if f"`{name}" not in page] == []
