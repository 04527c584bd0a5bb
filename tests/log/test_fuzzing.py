"""Whatever is typed, the result is a value or a clear problem."""

import re

import click
import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec import to_builtins

from journal.campaign.games import BUILT_IN
from journal.campaign.queries.status import status
from journal.campaign.replay.session import Replay, shapes_of
from journal.cli.main import journal
from journal.cli.play import run_line
from journal.log.convert import field_types
from journal.log.entries import Log
from journal.log.writer import appended
from journal.site.render.prose import to_html
from journal.story.state import CampaignState
from tests.conftest import KESH

NASTY = st.text(st.sampled_from(" \t\n\r\x85\u2028\ufeff\0\x1b#:-|>'\"\\[]{}&*!%@`~,?aé🌘"), max_size=12)
TEXTS = st.one_of(st.text(), NASTY, NASTY.map(lambda text: text + "long " * 25 + text))
WORDS = st.sampled_from(
    [
        "Kesh",
        "Sil",
        "Ben",
        "Ford",
        "sky",
        "together",
        "savagery",
        "Runner",
        "wound",
        "enemy",
        "river",
        "a",
        "b",
        "",
        *["0", "1", "3", "6", "-1", "7", "1e9", "nan", "4 5 6", "1,2 3,4", "2027-01-02", "true", "null", "moons", " "],
    ]
)
VALUES = st.recursive(
    WORDS | NASTY,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "kind", "xp", "savagery", "x", "id"]), inner, max_size=3)
    ),
    max_leaves=5,
)
OPENING = {
    "moons": yaml.safe_dump(
        [{"type": "wanderer", **yaml.safe_load(KESH.read_text())}, {"type": "place", "name": "Ford"}]
    ),
    "juniper": "- {type: journey, sky: Kesh, sea: Ben, world: Cy}\n",
}


def replay(data, game="moons"):
    played = Replay(CampaignState(), Log.or_problem("fuzz.yaml", data, 1), game).run()
    assert all(problem.fault and problem.file == "fuzz.yaml" and problem.line for problem in played.problems)
    return to_builtins([played.chapter(), status(played.state)])


@settings(max_examples=500)
@given(TEXTS.filter(bool), st.sampled_from([b"", b"  - type: rest\r\n", b"- text: |\n    open"]))
@example("\x85", b"")
@example(" leading\nand trailing ", b"")
def test_any_text_reads_back_as_written(text, old):
    log = appended(Log("a.yaml", old, 1), {"id": "x", "type": "narration", "text": text, "gain": [text]})
    assert log.entries[-1].values["text"] == text
    assert yaml.load(log.data, yaml.BaseLoader)[-1]["gain"] == [text]


@settings(max_examples=400)
@given(st.data())
def test_a_damaged_log_gives_problems(data):
    whole = OPENING["moons"].encode()
    start = data.draw(st.integers(0, len(whole)))
    damage = data.draw(st.binary(max_size=4) | NASTY.map(str.encode))
    assert replay(whole[:start] + damage + whole[start + data.draw(st.integers(0, 30)) :])


@pytest.mark.parametrize("game", BUILT_IN)
@settings(max_examples=300)
@given(data=st.data())
def test_any_values_in_any_fields_give_problems(game, data):
    shapes = {kind: list(field_types(shape)) for kind, shape in shapes_of(game).items()}
    shapes |= {"retract": ["of", "id"], "amend": ["of", "set", "id"]}
    kinds = data.draw(st.lists(st.sampled_from(sorted(shapes)), min_size=1, max_size=5))
    entries = [
        {"type": kind} | data.draw(st.dictionaries(st.sampled_from(shapes[kind]), WORDS | VALUES)) for kind in kinds
    ]
    log = (OPENING[game] + yaml.safe_dump(entries)).encode()
    assert replay(log, game) == replay(log, game)


LINKS = ["[[", "]]", "[", "]", "|", "(", ")", "!", "\\", "`", "*", "\n", " ", "Kesh", "<b>", '"', "javascript:x", "\0"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(LINKS), max_size=14).map("".join))
def test_any_link_syntax_gives_safe_html(text):
    html = to_html(text, lambda name: "about-kesh.html" if name == "Kesh" else "")
    assert "<b>" not in html and 'href="javascript' not in html
    assert html.count("<a ") == html.count("</a>") and not re.search("<a [^>]*>[^<]*<a ", html)


def test_any_line_in_play_gives_an_answer(moons, monkeypatch):
    monkeypatch.chdir(moons.root)
    root = click.Context(journal)
    # These start servers, write elsewhere or wait for input, and have tests of their own.
    others = {"serve", "sync", "merge", "publish", "build", "export", "demo", "init", "completion"}
    commands = sorted(set(journal.list_commands(root)) - others)
    flags = [
        "-m",
        "--vs",
        "--dice",
        "--set",
        "--at",
        "--from",
        "--to",
        "--after",
        "--of",
        "--session",
        "--lose",
        "--json",
    ]
    more = [
        "offer",
        "roll",
        "hide",
        "--ruling",
        "--dry-run",
        "--secret",
        "--random",
        "--",
        "xp=1",
        "dice=[",
        "a.b=c",
        "²",
    ]
    words = st.lists(WORDS | st.sampled_from(flags + more) | NASTY.filter(lambda word: "-" not in word), max_size=6)

    @settings(max_examples=500)
    @given(st.sampled_from([*commands, ">", '"', "help"]), words)
    @example("handout", ["Kesh", "\0"])
    def check(command, rest):
        assert run_line(" ".join([command, *rest]), root) in (0, 1, 2)

    check()
    assert [problem for problem in moons.problems() if problem.kind == "error"] == []
