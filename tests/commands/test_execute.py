"""The command layer, with no terminal."""

import json
import subprocess
import sys
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from journal.campaign.games import BUILT_IN, load_game
from journal.campaign.writing.actor import Actor
from journal.campaign.writing.transaction import Options
from journal.commands.command import Command
from journal.commands.journal import Journal
from journal.commands.questions import next_question
from journal.commands.registry import SHARED, find_command
from journal.log.problems import Fault, Refused
from tests.commands.test_secrets import photo
from tests.conftest import KESH

ANA, BEN, DANA = Actor("Ana"), Actor("Ben"), Actor("Dana", is_gm=True)


def command(name, /, **args):
    return find_command(name, "moons").from_json(args)


def execute(table, *commands, **settings):
    return [result.entries[0] for result in Journal(table.campaign).execute(commands, **settings).results]


def refusal(table, *commands, **settings):
    before = table.files()
    with pytest.raises(Refused) as caught:
        execute(table, *commands, **settings)
    assert table.files() == before
    return caught.value.problems[0]


@pytest.mark.parametrize(("name", "args"), [("clock", {"of": 6}), ("count", {"who": "Kesh", "max": 6})])
def test_a_change_with_no_sign_does_not_become_part_of_the_name(moons, name, args):
    with pytest.raises(Fault, match="is not a change"):
        command(name, name="Tide", change="2", **args)
    (sent,) = execute(moons, command(name, name="Tide 2", change="+2", **args))
    assert sent["name"] == "Tide 2"


def test_json_logs_what_the_command_line_does(moons):
    typed = moons.json("roll kesh runner --vs 2 --dice 4,5,1,1 -m Leaps --dry-run")
    (sent,) = execute(moons, command("roll", who="Kesh", tags=["Runner"], vs=2, dice=[4, 5, 1, 1], text="Leaps"))
    assert sent == typed | {"id": sent["id"], "at": sent["at"]}
    assert moons.json("log -n 1") == [sent | {"session": 1}]


def test_each_command_of_a_batch_sees_those_before_it(moons):
    *_, roll, narration, secret, _ = execute(
        moons,
        command("person", name="Old Maro"),
        command("session", title="The ford"),
        command("note", name="maro", text="Tall", session=1),
        command("roll", who="kesh", tags=["runner"]),
        command("narrate", text="Over."),
        command("person", name="Vorn", secret=True),
        command("reveal", name="Vorn"),
    )
    assert narration["of"] == roll["id"] and moons.json("log -n 1")[0]["reveals"] == [secret["id"]]
    assert moons.json("log --session 1 -n 1")[0]["about"] == "Old Maro" and moons.problems() == []


def test_a_batch_is_all_or_nothing(moons, tmp_path):
    picture = {"data": b64encode(photo(tmp_path / "photo.jpg").read_bytes()).decode()}
    good = [
        command("person", name="Yan", image=picture),
        command("person", name="Vorn", secret=True),
        command("session"),
    ]
    assert "Nobody" in refusal(moons, *good, command("note", name="Nemo", text="Who?")).fault
    assert moons.json("secrets")["secrets"] == [] and "Yan" not in moons.status()["people"]
    before = moons.files()
    execute(moons, *good, options=Options(dry_run=True))
    assert moons.files() == before
    execute(moons, *good)
    assert len(moons.files()) == len(before) + 2 and len(moons.json("secrets")["secrets"]) == 1
    moons.run("undo")
    assert moons.status()["session"] == 1 and moons.json("secrets")["secrets"] == []


def test_undo_is_per_actor(moons):
    for actor in (ANA, BEN):
        execute(moons, command("narrate", text=f"By {actor.name}"), actor=actor)
    moons.run("narrate By the host")
    execute(moons, command("undo"), actor=ANA)
    assert "nothing to undo" in refusal(moons, command("undo"), actor=ANA).fault
    told = moons.json("log --type narration")
    assert [(event["text"], event.get("author")) for event in told] == [("By Ben", "Ben"), ("By the host", None)]


def test_a_player_acts_only_as_themself(moons):
    secret = moons.json("person Vorn --secret")["id"]
    roll, xp = execute(moons, command("roll", who="kesh", tags=["runner"]), command("xp", who="oro"), actor=ANA)
    assert xp["from"] == "Ana"
    for forbidden in (
        command("roll", who="kesh", tags=["runner"]),
        command("roll", who="kesh", tags=["runner", "with", "oro"]),
        command("hurt", who="oro and kesh", kind="dead"),
        command("undo", id=roll["id"]),
        command("amend", id=roll["id"], set=["text=Mine"]),
        command("scene", title="Mine"),
        command("reveal", name="Vorn"),
        command("person", name="Yan", secret=True),
        command("xp", who="oro", ruling="I say so"),
    ):
        assert refusal(moons, forbidden, actor=BEN).code == "forbidden"
    assert refusal(moons, command("amend", id=roll["id"], set=["dice=6666"]), actor=ANA).code == "forbidden"
    assert "No event has the id" in refusal(moons, command("undo", id=secret), actor=ANA).fault
    execute(moons, command("amend", id=roll["id"], set=["text=Mine"]), actor=ANA)
    execute(moons, command("undo", id=roll["id"]), actor=DANA)


@pytest.mark.parametrize(
    "name, args",
    [("wanderer", {"from": str(KESH)}), ("person", {"name": "Yan", "image": "photo.jpg"}), ("roll", {"hwo": "Kesh"})],
)
def test_json_names_no_file_and_no_unknown_field(name, args):
    with pytest.raises(Fault):
        command(name, **args)


@pytest.mark.parametrize("game", [*BUILT_IN, "open"])
def test_every_command_is_declared_with_an_example(game):
    for name in [*SHARED, *load_game(game).commands]:
        declared = find_command(name, game)
        assert f"Example: journal {name}" in declared.__doc__
        assert not issubclass(declared, Command) or declared.access in ("gm", "world", "player", "owner")


def test_an_interview_needs_only_the_answers_so_far(moons):
    context, asked = Journal(moons.campaign).context(Actor("Cy")), command("wanderer")
    answers = ["Yan", "child", "Voice", "Why not", "4 4 4"]
    question, slip = next_question(copy(asked).interview(context), answers)
    assert question.text.startswith("Savagery") and "7 points" in slip.remedy and len(answers) == 4

    answers += ["3 2 2", "Scars", "A hum", "Ink", "sav", "Halen", "a, b, c, d", "e, f, g", "h, i, j", "roll", ""]
    answers += ["A cup", "A key", "", "Sil", "friend", "", "Teshk", "rival", "", "Kesh", "ally", "", ""]
    assert next_question(asked.interview(context), answers) == (None, None) and "roll" not in answers
    (made,) = execute(moons, asked, actor=Actor("Cy"))
    assert (made["player"], made["stats"]["savagery"], made["trouble"] in answers) == ("Cy", 3, True)


def test_eight_threads_and_four_processes_keep_every_event(moons):
    lines = ["".join(f"narrate --json Process {number} event {n}\n" for n in range(25)) for number in range(4)]
    journal = Journal(moons.campaign)

    def process(text):
        words = [sys.executable, "-m", "journal", "play"]
        done = subprocess.run(words, cwd=moons.root, input=text, capture_output=True, encoding="utf-8", check=True)
        return json.loads("[" + done.stdout.replace("}\n{", "},{") + "]")

    def thread(number):
        # Half share one Journal, and half have their own.
        own = journal if number % 2 else Journal(moons.campaign)
        receipts = [own.execute([command("narrate", text=f"Thread {number} event {n}")]) for n in range(25)]
        return [receipt.results[0].entries[0] for receipt in receipts]

    with ThreadPoolExecutor(12) as pool:
        writers = [pool.submit(process, text) for text in lines] + [pool.submit(thread, n) for n in range(8)]
    acknowledged = [(event["id"], event["text"]) for writer in writers for event in writer.result()]
    logged = [(event["id"], event["text"]) for event in moons.json("log --type narration")]
    assert len(logged) == 300 and sorted(logged) == sorted(acknowledged) and moons.problems() == []
