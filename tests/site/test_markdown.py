"""Markdown as people write it."""

import json
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from journal.site.render.prose import to_html, to_plain
from tests.site.reading import Document, broken_links, built, configure, picture

PASTED = """\
---
tags: [session]
---
**Loot:** rope
**XP:** 3

> [!note] The toll
> Two coins for [[Old Maro]].

> [!tip]- Folded
> Ask twice.

- [x] Pay the ferryman
- [ ] Find the ==green== key[^1]

| Traveller | Destination | Provisions | Companions |
|---|---|---|---|
| [[Old Maro|the ferryman]] | [[Saltmere\\|home]] | Twelve biscuits | Nobody whatsoever |

See [[Session 1#The ford]], [[Places/Saltmere]], [[Saltmere#The gate]] and [the map](images/well.png). ^abc123

![[well.png|30]] ![an old well](images/old well.jpg)

[^1]: It was blue.
"""


def html(text):
    return str(to_html(text, lambda name: "about-maro.html" if name in ("Maro", "A/B") else ""))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2d6*2 and 1d8*3", "<p>2d6*2 and 1d8*3</p>"),
        ("*one* and **2**", "<p><em>one</em> and <strong>2</strong></p>"),
        ("a ==*b*== c", "<p>a <mark><em>b</em></mark> c</p>"),
        ("if a==b and c==d", "<p>if a==b and c==d</p>"),
        ("Done. ^abc123", "<p>Done.</p>"),
        ("x ^2", "<p>x ^2</p>"),
        ("At https://example.org/a_b.", '<p>At <a href="https://example.org/a_b">https://example.org/a_b</a>.</p>'),
        ("See ![[Maro]]", '<p>See <a class="name" href="about-maro.html">Maro</a></p>'),
        ("[[People/Maro#^abc]]", '<p><a class="name" href="about-maro.html">Maro</a></p>'),
        ("[[A/B]]", '<p><a class="name" href="about-maro.html">A/B</a></p>'),
        ("[[Camp #3]] [[#Loot]]", "<p>Camp #3 Loot</p>"),
        ("Ask [him](../People/Maro.md)", '<p>Ask <a href="about-maro.html">him</a></p>'),
        ("Ask [him](javascript:alert(1).png)", "<p>Ask [him](javascript:alert(1).png)</p>"),
        ("See [[//example.org/a.png]]", "<p>See //example.org/a.png</p>"),
        ("```\n[[a|b]]\n```", "<pre><code>[[a|b]]\n</code></pre>\n"),
        ("---\nThe end\n\n---", "<hr>\n<p>The end</p>\n<hr>\n"),
        ("שלום Maro", '<p dir="rtl">שלום Maro</p>\n'),
        ("> [!infobox]\n> Tall", '<div class="callout is-plain">\n<p>Tall</p>\n</div>\n'),
        ("> [!x] <b>", '<div class="callout is-plain">\n<p class="callout-title">&lt;b&gt;</p>\n</div>\n'),
    ],
)
def test_marks(typed, expected):
    assert html(typed).strip() == expected.strip()


def test_plain_words_skip_what_is_struck_out_and_the_numbers_of_footnotes():
    assert to_plain(html("He ~~paid~~ dodged.[^1]\n\n[^1]: Twice.")) == "He dodged. Twice."


PIECES = ["> ", "[!tip]", "-", " ", "\n", "==", "[[", "]]", "|", "[^1]", ": ", "^[", "]", "!", "(", ".png)", "*", "א"]


@given(st.lists(st.sampled_from([*PIECES, "---", "- [x] ", "<script>", "Maro", "http://a.b", "~~"]), max_size=30))
def test_any_text_gives_tags_that_close(pieces):
    page, opened = html("".join(pieces)), []
    for slash, tag in re.findall(r"<(/?)(?!br|hr|input)(\w+)", page):
        assert tag != "script"
        if slash:
            assert opened.pop() == tag
        else:
            opened.append(tag)
    assert opened == []


@pytest.fixture
def pasted(juniper):
    picture(juniper.campaign.folder / "images/well.png")
    picture(juniper.campaign.folder / "images/old well.jpg", "tan")
    juniper.play("""
        person "Old Maro"
        place Saltmere
        scene "The ford"
        scene "Back at [[Saltmere|the pans]]"
    """)
    assert "plain text" not in juniper.run("narrate", "-m", PASTED)
    return juniper


def test_a_pasted_note_reads_as_it_did_in_obsidian(pasted):
    site = built(pasted)
    page, source = Document(site / "session-1.html"), (site / "session-1.html").read_text(encoding="utf-8")
    assert not re.search(r"tags:|\[\[|\[!|\[\^|\[x|==|abc123|well\.", page.text)
    assert "rope<br>" in source
    assert "Two coins" in page.unfolded and "Ask twice" in page.text and "Ask twice" not in page.unfolded
    assert ["checked" in values for tag, values in page.tags if values.get("type") == "checkbox"] == [True, False]
    assert [values["width"] for tag, values in page.tags if tag == "img"] == ["30", "60"]
    assert re.search(r'">the ferryman</a></td>\s*<td><a[^>]*>home</a>.*Nobody whatsoever', source, re.S)
    assert re.search(r'<h2>Back at <a class="name" href="about-saltmere.html">the pans</a>', source)
    assert re.search(r'href="session-1.html#\w+">Session 1 › The ford', source)
    assert re.search(r'href="images/\w+.\w+">the map', source)
    assert broken_links(pasted.root / "site") == []


def test_the_export_keeps_a_pasted_note(pasted):
    pasted.run("export", "markdown")
    (note,) = (data.decode() for path, data in pasted.files("export").items() if path.endswith("Session 1.md"))
    kept = ["rope\n**XP:**", "> [!tip]- Folded\n> Ask twice.", "- [x] Pay", "==green==", "[[Old Maro\\|the ferryman]]"]
    assert [
        words for words in [*kept, "[[Session 1|", "![30](../images/", "-1]: It was blue."] if words not in note
    ] == []


def test_a_link_to_a_missing_file_is_warned_of(juniper):
    juniper.run("narrate", "-m", "See [the map](images/none.png).")
    assert "images/none.png" in juniper.call("build").output
    assert broken_links(juniper.root / "site") == []


def test_a_link_to_a_session_starts_to_work_once_it_exists(juniper):
    juniper.run("narrate", "-m", "More in [[Session 02]].")
    assert ">Session 02</a>" not in (built(juniper) / "session-1.html").read_text(encoding="utf-8")
    juniper.run("session")
    assert 'session-2.html">Session 02</a>' in (built(juniper) / "session-1.html").read_text(encoding="utf-8")


def test_lines_wrapped_by_hand_can_be_joined(juniper):
    juniper.run("narrate", "-m", "One\nline")
    assert "One<br>" in (built(juniper) / "session-1.html").read_text(encoding="utf-8")
    configure(juniper, "line_breaks: joined")
    assert "One\nline" in (built(juniper) / "session-1.html").read_text(encoding="utf-8")


def test_a_phone_shows_whole_words_and_no_torn_letter(pasted, browser):
    pasted.run("scene", "Far away")
    pasted.run("narrate", "-m", "שלום לכולם")
    page = browser.new_page(viewport={"width": 360, "height": 700})
    page.goto((built(pasted) / "session-1.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    lines = "cell => { const r = new Range(); r.selectNodeContents(cell); return r.getClientRects().length }"
    assert page.get_by_role("columnheader", name="Traveller").evaluate(lines) == 1
    assert page.locator("p[dir=rtl]").evaluate("p => getComputedStyle(p, '::first-letter').float") == "none"
    page.close()


def test_a_secret_callout_is_not_made_public_by_pasting(juniper):
    pasted = "A ferryman.\n\n> [!secret]- Really\n> A spy."
    assert "[!secret] callout" in juniper.refused("person", "Maro", "-m", pasted)
    juniper.run("person", "Maro", "--secret", "-m", pasted)
    for audience in ([], ["--to", "Ana"]):
        assert "other words" in juniper.refused("reveal", "Maro", *audience)
    assert "A spy." in juniper.run("secrets") and juniper.run("reveal Maro -m Ferryman")


@pytest.mark.parametrize(
    "typed",
    [
        "text: |\n    Dusk.\n\n    > [!secret]- zzq\n    > zzq\n    >\n    > zzq\n    zzq\n\n    Dawn.",
        "text: |\n    Dusk.\n    > [!note] GM only\n    %%a\n\n    b%%\n    > zzq\n\n    Dawn.",
        "text: |\n    > [!tip] Dusk.\n    > > [!GM-notes]\n    > > zzq\n    >\n    > Dawn.",
        "text: >\n    Dusk. Dawn.\n    > [!private]\n    > zzq",
        "who: Ana\n  text: >\n    [!dm] zzq\n- type: session\n  recap: Dusk. Dawn.",
    ],
)
def test_a_secret_callout_that_is_typed_into_a_log_stays_there(juniper, typed):
    juniper.type_log(f"- type: narration\n  {typed}").play("build\nexport markdown")
    made = juniper.files("site") | juniper.files("export") | {"json": juniper.run("export json").encode()}
    assert [name for name, data in made.items() if b"zzq" in data] == []
    assert all(word in made["json"] for word in (b"Dusk.", b"Dawn."))
    (warning,) = json.loads(juniper.call("check --json").stdout)
    assert warning["kind"] == "warning" and "shared file" in warning["fault"] and warning["file"].endswith("001.yaml")
    juniper.run("undo --session 1")
    assert "shared file" in juniper.refused("check")


def test_a_link_to_a_heading_opens_there_or_else_at_the_top(juniper, browser):
    juniper.play('person Maro\nnarrate "[[Maro#his boat|Boat]], [[Maro#Debts|Debts]] [pay](People/Maro.md#Pay%20Day)."')
    built(juniper)
    for _ in range(2):
        juniper.run("note", "Maro", "-m", "Mile.\n\n" * 40 + "## His *boat*:\n\nIt leaks.\n\n## Pay day")
    site = built(juniper)
    ids = Document(site / "about-maro.html").ids
    assert broken_links(site.parent) == [] and len(ids) == len(set(ids)) and "heading-pay-day" in ids
    with browser.new_page() as page:
        for words, heading in (("Boat", "His boat:"), ("Debts", "Maro"), ("pay", "Pay day")):
            page.goto((site / "session-1.html").as_uri())
            page.get_by_role("link", name=words, exact=True).click()
            page.wait_for_url("**/about-maro.html#*")
            expect(page.get_by_role("heading", name=heading, exact=True).first).to_be_in_viewport()


RACE = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
from journal.site.render import markdown
from journal.site.render.prose import to_html

sys.setswitchinterval(1e-6)
together = threading.Barrier(8)

def render(_):
    together.wait()
    return str(to_html("- [a](https://example.org/z~) <https://example.org/%7A>", str))

print(len(set(ThreadPoolExecutor(8).map(render, range(8)))))
"""


def test_several_seats_may_be_the_first_to_read_a_link():
    """The libraries' tables are filled once in a process, so each try needs a new one."""
    for _ in range(5):
        assert subprocess.run([sys.executable, "-c", RACE], capture_output=True, text=True, timeout=60).stdout == "1\n"
