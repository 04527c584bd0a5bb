"""A rulebook in the log: house rules, corrections, hand-typed entries, and who may do what."""

import shutil
import subprocess
import sys

import pytest

from journal.campaign.replay.history import History
from journal.campaign.writing.actor import Actor
from journal.commands.journal import Journal
from journal.commands.registry import find_command
from journal.log.problems import Refused
from tests.conftest import KESH
from tests.rulebooks.conftest import BOOKS, vex


def house_rule(table, old, new):
    text = table.run("rules show")
    assert old in text
    (table.root / "house.yaml").write_text(text.replace(old, new), encoding="utf-8")
    return table.run("rules use house.yaml")


def chapters(table):
    history = History(table.campaign, cached=False)
    return [history.chapter_bytes(number) for number in history.numbers]


def test_a_house_rule_in_session_five_changes_nothing_before_it(start):
    table = start("pbta", "cool=1")
    for _ in range(4):
        assert table.json("roll vex cool --dice 3,3")["outcome"] == "weak"
        table.run("session")
    before = chapters(table)[:4]
    house_rule(table, "total >= 7", "total >= 8")
    assert table.json("roll vex cool --dice 3,3")["outcome"] == "miss"
    assert chapters(table)[:4] == before and table.problems() == []
    assert table.json("roll vex cool --dice 3,3 --session 4")["outcome"] == "weak"
    table.run("session --game pbta")
    assert "total >= 8" in table.run("rules show")
    assert "already" in table.refused("rules use house.yaml")


def test_replay_needs_neither_the_file_nor_this_releases_rulebook(start, monkeypatch):
    table = start("fate.yaml", "fight=2")
    table.play("roll vex fight\nsession --game blades\ncharacter Vex --set prowl=1\nroll vex prowl")
    before = chapters(table)
    (table.root / "fate.yaml").unlink()
    monkeypatch.setattr("journal.games.rulebook.sources.built_in", None)
    assert chapters(table) == before and table.problems() == []


def test_one_campaign_plays_several_rulebooks_and_both_books(start):
    table = start("blades", "prowl=2", "stress=3")
    shutil.copy(BOOKS / "fate.yaml", table.root)
    table.play(f"""
        session --game fate.yaml
        character Vex --set fight=1
        session --game moons
        wanderer --from '{KESH}'
        roll kesh runner
        rest
        session --game juniper
        journey --sky Ana --sea Ben --world Cy
        session --game fate
        roll vex fight
        session
        character Kesh --set wreck=1
        roll kesh wreck
        build
        export markdown
    """)
    assert (vex(table)["stress"], vex(table)["fight"], table.problems()) == (3, 1, [])
    table.run("session --game moons")
    assert "belongs to the games with a rulebook" in table.refused("character Vex --set prowl=3")
    assert "no rulebook" in table.refused("rules use blades")


def test_undo_takes_a_session_back_with_its_rulebook(table):
    table.run("init Trial --game open")
    assert "nothing to undo" in table.refused("undo")
    table.play("session --game blades\nundo")
    assert (table.status()["session"], table.status()["game"]) == (1, "open")


def test_a_typed_log_that_only_names_its_game_has_a_way_on(table):
    table.run("init Trial --game moons")
    settings = table.campaign.folder / "campaign.yaml"
    settings.write_text(settings.read_text().replace("moons", "blades"))
    table.log_path().write_text("- type: session\n")
    assert "`rules use blades`" in table.run("status")
    table.type_log("""
        - {type: character, name: Vex, player: Ana, set: {Prowl: 2}}
        - {type: roll, who: vex, with: Prowl, dice: 5 2}
        - {type: roll, who: Vex, roll: resist, with: prowess, dice: 2}
    """)
    assert "journal rules use blades --session 1" in table.refused("roll vex prowl")
    table.run("rules use blades --session 1")
    assert table.problems() == [] and vex(table)["stress"] == 4


def test_amending_the_dice_mends_the_outcome_and_its_cost(start):
    table = start("blades", "prowl=1")
    rolled = table.json("roll vex resist prowess --dice 1")
    assert "Vex’s stress 5 → 1" in table.run(f"amend {rolled['id']} --set dice=5")
    assert "PARTIAL" in table.run("why vex stress") and table.problems() == []


def test_a_recorded_outcome_stands_when_the_past_changes(table):
    table.run("init Trial --game pbta")
    made = table.json("character Vex --player Ana --set cool=1")
    table.run("roll vex cool --dice 3,3")
    assert "WEAK → MISS" in table.run(f"amend {made['id']} --set set.cool=0")
    assert [problem.kind for problem in table.problems()] == ["objection"] and "WEAK" in table.run("log")
    table.run("rule 'We keep what we saw.'")
    assert table.problems() == []


def test_a_ruling_settles_what_the_rulebook_objects_to(start):
    table = start("blades", "prowl=1")
    for line in ("roll vex prowl --dice 2,6", "character vex --set prowl=5", "act vex trauma"):
        assert "objection" in table.refused(line)
        table.run(f"{line} --ruling Agreed")
    assert "SUCCESS" in table.run("log") and (vex(table)["prowl"], vex(table)["trauma"]) == (5, 1)
    table.run("character vex --retire")
    assert "retired" in table.refused("roll vex sway")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("roll vex", "Name hunt"),
        ("roll vex prowl --vs 3", "takes no `--vs`"),
        ("roll vex prowl --advantage", "no option"),
        ("roll vex prowl position=odd", "risky"),
        ("roll vex prowl --dice 7", "cannot show 7"),
        ("roll vex prowl --bonus 500", "limit of 100 dice"),
        ("roll vex prowl sway", "at most 1"),
        ("roll nobody prowl", "has no sheet"),
        ("character vex --set prowll=2", "Did you mean prowl?"),
        ("character vex --set prowl=many", "whole number"),
        ("character vex --set insight=2", "worked out"),
        ("character vex --set playbook+=1", "not a number"),
        ("sheet ship Gull", "character and crew"),
        ("sheet crew Vex --set heat=1", "character sheet already"),
        ("rules use missing.yaml", "No such file"),
        ("rules use fate", "no rulebook called"),
    ],
)
def test_slips_are_refused(start, line, message):
    assert message in start("blades", "prowl=1").refused(line)


def test_why_follows_derived_values_through_a_house_rule(start):
    table = start("d20")
    table.run("character vex --set level=5")
    house_rule(table, "2 + (level - 1) / 4", "level")
    told = table.run("why vex proficiency")
    assert "Proficiency 2 → 3" in told and "Proficiency 3 → 5" in told


def test_real_dice_are_asked_for(table):
    table.play("init Trial --game ironsworn --dice physical\ncharacter Vex --player Ana --set momentum=9")
    assert "Roll d6 action and 2d10 challenge" in table.refused("roll vex edge")
    assert table.json("roll vex edge --dice 1,8,10")["physical"] is True
    assert table.json("roll vex burn")["outcome"] == "weak"


def execute(table, actor, command, **args):
    asked = find_command(command, table.status()["game"]).from_json(args)
    return Journal(table.campaign).execute([asked], actor=actor).results[0].entries[0]


def test_a_player_acts_for_their_own_and_for_what_the_table_shares(start):
    table, ben = start("ironsworn"), Actor("Ben")
    table.play("character Wolf --set iron=2\nperson Sil\nsheet progress Road")
    assert execute(table, ben, "character", name="Bryn")["player"] == "Ben"
    execute(table, ben, "roll", who="Bryn", what=["edge"])
    execute(table, ben, "act", who="Road", what=["mark"])
    execute(table, ben, "sheet", kind="progress", name="Road", set=["rank=epic"])
    for command, args in [
        ("roll", {"who": "Vex", "what": ["edge"]}),
        ("roll", {"who": "Wolf", "what": ["iron"]}),
        ("character", {"name": "Vex", "set": ["edge=3"]}),
        ("character", {"name": "Vex", "player": "Ben"}),
        ("character", {"name": "Wolf", "player": "Ben"}),
        ("character", {"name": "Sil"}),
        ("sheet", {"kind": "progress", "name": "Sil"}),
        ("rules use", {"rulebook": "blades"}),
    ]:
        with pytest.raises(Refused) as refused:
            execute(table, ben, command, **args)
        assert refused.value.problems[0].code == "forbidden"


@pytest.mark.parametrize(("command", "field"), [("rules use", "rulebook"), ("session", "game")])
def test_no_request_names_a_file(start, command, field):
    table = start("open")
    with pytest.raises(Refused, match="There is no"):
        execute(table, Actor("Dana", is_gm=True), command, **{field: str(BOOKS / "fate.yaml")})


def test_completion_offers_what_fits(start):
    from click.shell_completion import ShellComplete

    from journal.cli.main import journal

    def offered(*words):
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(table.root)
            found = ShellComplete(journal, {}, "journal", "").get_completions(list(words[:-1]), words[-1])
        return [one.value for one in found]

    table = start("blades")
    assert offered("roll", "v") == ["Vex"]
    assert {"prowl", "resist", "desperate"} <= set(offered("roll", "vex", ""))
    assert offered("roll", "vex", "resist", "") == ["insight", "prowess", "resolve"]
    assert offered("character", "vex", "--set", "str") == ["stress="]


def test_a_roll_imports_little(start):
    table = start("blades", "prowl=2")
    table.run("roll vex prowl")
    command = [sys.executable, "-X", "importtime", "-m", "journal", "roll", "vex", "prowl"]
    imported = subprocess.run(command, cwd=table.root, capture_output=True, text=True, check=True).stderr
    slow = ("icepool", "jinja2", "importlib.metadata", "rules.checking", "rules.odds", "games.moons")
    assert "simpleeval" in imported and [name for name in slow if name in imported] == []


def test_a_finished_threads_sheet_leaves_the_status(table):
    table.play("init Vows --game ironsworn\nthread Heir\nsheet progress Heir --set rank=epic")
    assert "Boxes" in table.run("status")
    assert "Boxes" not in table.play("thread Heir --done").run("status") and "Boxes" in table.run("status Heir")


def test_a_thread_may_come_after_its_progress_sheet(table):
    table.play("init Vows --game ironsworn\nsheet progress Heir --set rank=epic\nsheet progress Heir --set ticks=4")
    status = table.play("thread Heir\nact Heir mark\nbuild").status()
    assert status["threads"] == {"Heir": "open"} and status["sheets"]["Heir"]["ticks"] == 5
    assert "already the name of a thread" in table.refused("add faction Heir")
