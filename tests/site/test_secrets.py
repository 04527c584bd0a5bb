"""Secrets reach the GM's copy, and nothing else."""

import os
from pathlib import Path

import pytest

from journal.campaign.queries.passages import passages
from journal.campaign.queries.view import GM, PLAYERS, Viewer
from journal.campaign.storage.workspace import Workspace
from journal.commands.journal import Journal
from journal.site.build import build
from journal.site.render.links import LinkResolver
from tests.site.reading import Document, broken_links, built, cold, configure, contents, holding, picture

WORDS = ["Quillon", "Undervault", "poisoner", "betrays"]


@pytest.fixture
def world(moons):
    configure(moons, "url: https://example.org/")
    return moons.play("""
        place Saltmere --kind town --at 12,7
        travel Saltmere
        tomb hide --at 21,4
    """)


def keep_secrets(table):
    portrait = picture(table.root.parent / "portrait.png")
    table.run("person", "Quillon", "--secret", "-m", "A poisoner, of [[Saltmere]].", "--image", portrait)
    table.play("""
        place Undervault --kind ruin --at 13,8 --secret
        note Kesh "She betrays them." --secret
        relate Kesh Quillon ally --secret
    """)


def test_the_players_site_is_the_same_with_and_without_secrets(world):
    plain = contents(built(world).parent)
    keep_secrets(world)
    world.run("build --gm")
    assert contents(built(world).parent) == plain == cold(world)
    for word in WORDS:
        assert holding(world.root, word) == holding(Path(os.environ["JOURNAL_CACHE"]), word) == []
    assert holding(world.root / "site", "21,4") == []


def test_the_gms_copy_marks_every_secret(world):
    keep_secrets(world)
    out = build(Workspace(world.root), gm=True).out
    assert out.is_relative_to(os.environ["JOURNAL_SECRETS"])
    assert not (world.root / "site").exists()
    site = out / "the-glass-road"
    assert all(word in Document(site / "secrets.html").text for word in WORDS)
    assert "She betrays them.secret" in Document(site / "about-kesh.html").text
    for page in ("cast.html", "about-kesh.html"):
        assert "Quillon secret" in " ".join(Document(site / page).text.split())
    assert "Tomb of the Barbarian secret" in " ".join(Document(site / "map.html").text.split())
    assert list((site / "images").iterdir())
    assert not (site / "feed.atom").exists()
    assert broken_links(out) == []
    world.run("reveal Quillon")
    world.run("build --gm")
    assert "Quillon secret" not in " ".join(Document(site / "cast.html").text.split())


def test_the_gms_copy_goes_nowhere_else(world):
    assert world.call("build --gm --out elsewhere").exit_code == 2
    assert not (world.root / "elsewhere").exists()


def test_the_gms_copy_marks_a_secret_status_and_a_secret_name(moons):
    moons.play("person Sil --secret --status traitor\nrelate Kesh Mask enemy --secret")
    site = build(Workspace(moons.root), gm=True).index.parent
    assert "traitor (secret)" in Document(site / "about-sil.html").text
    assert "Mask (secret)" in (site / "search/names.js").read_text(encoding="utf-8")
    assert "Mask secret" in " ".join(Document(site / "relations.html").text.split())


def test_only_the_gms_view_holds_a_secret(moons):
    moons.run("person Whisper -m 'A spy.' --secret")
    views = [Journal(moons.campaign).view(viewer) for viewer in (PLAYERS, Viewer(player="Ana"), GM)]
    assert ["whisper" in view.state.entities for view in views] == [False, False, True]
    players, ana, gm = (
        [one.beat.text for number in view.keys for one in passages(view.chapter(number), LinkResolver(view))]
        for view in views
    )
    assert players == ana and "A spy." not in ana and gm == [*players, "A spy."]
