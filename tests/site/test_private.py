"""A private item is folded however it is named."""

import re

import pytest

from journal.campaign.replay.history import History
from journal.campaign.writing.actor import Actor
from journal.site.theme import theme_files
from journal.web.seat_view import Present
from journal.web.table_view import render_table
from tests.conftest import KESH
from tests.site.reading import Document, built, cold, configure, contents, holding

SEED = "A seed that nobody can identify"


def with_private(table, item):
    sheet = table.root.parent / "kesh.yaml"
    sheet.write_text(KESH.read_text().replace("An unopened letter", item))
    table.run('init "The Glass Road" --game moons --gm Dana')
    table.run("wanderer", "--from", sheet)
    table.run("person Oro")
    configure(table, "url: https://example.org/")
    return table


def type_roll(table, using):
    table.type_log(f'- {{type: roll, who: Kesh, stat: science, bonus: 1, using: "{using}", dice: [4, 5, 6]}}')


def table_view(table):
    return render_table(Present(History(table.campaign)), theme_files(table.root), links=True, play=False).html.decode()


def in_the_open(table, word):
    """Where it can be read without opening a private fold. A roll's own fold hides nothing."""
    site, texts = built(table), {"table": table_view(table)}
    for name, data in contents(site).items():
        texts[name] = re.sub(r'<details class="private">.*?</details>', "", data.decode(errors="replace"))
    table.run("export markdown")
    for name, data in table.files("export").items():
        texts[name] = re.sub(r"> \[!note\]- A private thing\n(>.*\n)+", "", data.decode(errors="replace"))
    return [name for name, text in texts.items() if word in text.lower() and "static/" not in name]


@pytest.mark.parametrize(
    "using", ["seed", "his seed", "the SEED", "Kesh's seed and a rope", "seeds", "the glow of his strange seed", SEED]
)
def test_a_roll_folds_it_under_any_name(table, using):
    type_roll(with_private(table, SEED), using)
    assert in_the_open(table, "seed") == []
    assert "1 for a private thing" in table_view(table)


def test_a_helper_is_still_named_beside_it(moons):
    moons.run("roll kesh runner --with oro --using letter")
    said = "2 for Oro’s help and a private thing"
    assert said in table_view(moons) and said in (built(moons) / "session-1.html").read_text(encoding="utf-8")
    assert "letter" not in table_view(moons).replace("letter-spacing", "")
    seen = Present(History(moons.campaign)).view(Actor("Ben")).state.session.beats
    assert said in list(seen.values())[-1].throw.pool and "letter" not in repr(list(seen.values())[-1])


@pytest.mark.parametrize(
    ("private", "using"),
    [
        (SEED, "a can that nobody wants"),
        (SEED, "the"),
        (SEED, "a seed drill"),
        (SEED, "the mustard seed"),
        ("A rope of her mother's hair", "the rope"),
        ("A whistle", "A tin whistle"),
    ],
)
def test_an_ordinary_thing_stays_in_the_open(table, private, using):
    with_private(table, private).run("item kesh --gain 'a mustard seed' --lose rope")
    type_roll(table, using)
    assert f"1 for {using}" in table_view(table)
    assert "a private thing" not in Document(built(table) / "session-1.html").text


def test_it_is_folded_when_gained_lost_handed_over_bought_or_packed(table):
    with_private(table, SEED).play("""
        item kesh --gain seed -m 'Another one.'
        item kesh --lose seed --to Oro
        item kesh --lose 'his seed' --ruling Dropped
        advance kesh --artifact 'the seed' --ruling Earned
        advance kesh --other "Kesh's seed" --ruling Earned
    """)
    assert in_the_open(table, "seed") == []
    table.play("""
        session --game juniper
        journey --sky Kesh --sea Ben --world Dana
        pack sea --took seed --left 'the SEED'
        narrate 'It goes.' --who Ben --lose seed
    """)
    assert in_the_open(table, "seed") == []
    assert {"session-1.html", "session-2.html", "journey-1.html", "about-oro.html"} <= set(
        holding(built(table), "seed")
    )


def test_an_old_chapter_follows_what_is_carried_now(table):
    type_roll(with_private(table, SEED), "a mustard seed")
    assert holding(built(table), "mustard") == []
    table.play("session\nitem kesh --gain 'a mustard seed'")
    assert "session-1.html" in holding(built(table), "mustard")
    assert contents(table.root / "site") == cold(table)
