"""A chapter carries its own styles, which are only a part of the stylesheet."""

import shutil
from pathlib import Path

import pytest

from journal.campaign.writing.create import copy_examples
from tests.site.reading import Document, built, contents, override

FROZEN = Path(__file__).parent.parent / "format1_extended/campaigns/frozen"
PLAY = """
    narrate 'A ==marked== word.'
    clock Alarm +2 --of 6
    count party rations =6 --max 8
    count party silver =60 --max 80
    thread Rope
    handout Deed deed.pdf
    diary kesh 'I kept the key.'
    session --game d20
    character Wick --player Ana
    roll wick str --vs 12
    ask 'Is it raining?'
"""
# Every rule of the stylesheet that reaches something on the page, and that the page does not hold.
LEFT_OUT = """whole => {
  const flat = (rules) => [...rules].flatMap((rule) => (rule instanceof CSSMediaRule ? flat(rule.cssRules) : [rule]));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(whole);
  const held = new Set(flat(document.styleSheets[0].cssRules).map((rule) => rule.cssText));
  const passing = /::[\\w-]+|:(hover|focus|target)\\b/g;
  const reaches = (rule) => document.querySelector(rule.selectorText.replace(passing, ":is(*)"));
  return flat(sheet.cssRules).filter((rule) => !held.has(rule.cssText) && reaches(rule)).map((rule) => rule.style[0]);
}"""


def test_a_chapter_holds_every_rule_that_applies_to_it(moons, browser):
    (moons.root / "deed.pdf").write_bytes(b"%PDF-1.4\n%%EOF\n")
    moons.play(PLAY)
    moons.campaign.folder.rename(moons.root / "campaigns/ours")
    copy_examples(moons.root)
    shutil.copytree(FROZEN, moons.root / "campaigns/frozen")
    moons.run("build")
    chapters = sorted(moons.root.glob("site/*/session-*.html"))
    assert len({path.parent for path in chapters}) == 4
    with browser.new_page() as page:
        for path in chapters:
            assert "static/style.css" not in Document(path).links
            page.goto(path.as_uri())
            whole = (path.parent / "static/style.css").read_text(encoding="utf-8")
            # The colour of secrets is declared on every page, and used on none of the players'.
            assert set(page.evaluate(LEFT_OUT, whole)) == {"--secret"}, path


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("moons/styles/60-ours.css", "body { background: url(paper.png); }"),
        ("moons/static/style.css", "body { color: teal; }"),
        ("moons/events.html", '{% macro on_scene(e) %}<ul class="cards"></ul>{% endmacro %}'),
    ],
)
def test_with_any_file_of_the_workspaces_own_a_chapter_links_the_whole_stylesheet(moons, name, text):
    site = built(moons)
    before = contents(site)
    own = override(moons, name, text)
    chapter = Document(built(moons) / "session-1.html")
    assert "static/style.css" in chapter.links and "style" not in dict(chapter.tags)
    own.unlink()
    assert contents(built(moons)) == before
