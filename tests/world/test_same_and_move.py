import re

import pytest

from journal.campaign.replay.history import History


@pytest.mark.parametrize(("name", "other"), [("Marro", "Maro"), ("Maro", "Marro")])
def test_same_joins_two_from_the_start_until_it_is_undone(moons, name, other):
    moons.play("""
        person Marro --tag ferry
        count Marro coins +2
        session
        person Maro --status old
        count Maro coins +3
        relate kesh Marro friend
    """)
    before = moons.status()
    moons.run(f"same {name} {other}")
    status = moons.status()
    assert name not in status["subjects"] and status["counts"] == {other: {"coins": 5}}
    assert status["subjects"][other].items() >= {"tags": ["ferry"], "status": "old", "aliases": [name]}.items()
    assert status["wanderers"]["Kesh"]["relations"][other] == "friend"
    assert moons.json("status --as-of 1")["counts"] == {other: {"coins": 2}}
    assert len(moons.json(f"why {name} coins")["changes"]) == 2 and "no problems" in moons.run("check")
    moons.run("undo")
    assert moons.status() == before


def test_same_follows_renames_chains_and_guessed_kinds(moons):
    moons.play("""
        relate kesh Gild member
        rename Gild Gilde
        session
        add guild Salters
        add faction Guild
        rename Guild Saltguild
        same Gilde Salters
        same Salters Saltguild
    """)
    status = moons.status()
    assert not {"Gild", "Gilde", "Salters", "Guild"} & status["subjects"].keys()
    assert status["subjects"]["Saltguild"]["kind"] == "faction"
    assert status["wanderers"]["Kesh"]["relations"]["Saltguild"] == "member"
    assert moons.run("status Gild").startswith("Saltguild")


def test_same_joins_a_place_to_a_feature_of_the_map_and_moves_no_other(moons):
    moons.play("place Wood\nmap roll --seed 7")
    names = {place["name"] for place in moons.status()["places"]}
    moons.run("same 'Forest 1' Wood")
    assert {place["name"] for place in moons.status()["places"]} == names - {"Forest 1"}


@pytest.mark.parametrize(
    ("line", "message"),
    [("same Vey vey", "already"), ("same Vey Town", "cannot be one"), ("same kesh Vey", "second"), ("same X Vey", "X")],
)
def test_same_refuses(moons, line, message):
    assert message in moons.play("person Vey\nplace Town").refused(line)


def test_move_goes_to_a_later_session_too(moons):
    roll = moons.json("roll kesh science --vs 1 -m Listens")["id"]
    moons.play("narrate 'She hears it.'\nsession")
    assert "Listens" in moons.run(f"move {roll} --session 2")
    assert [event["type"] for event in moons.json("log --session 2")] == ["session", "roll", "narration"]
    assert "roll" not in [event["type"] for event in moons.json("log --session 1")]


def test_move_takes_the_prose_along_and_can_be_undone(moons):
    moons.run("session")
    roll = moons.json("roll kesh science --vs 1 -m Listens")["id"]
    moons.play(f"narrate 'She hears it.'\namend {roll} --set text=Waits")
    before = moons.json("log")
    moons.run(f"move {roll} --session 1")
    moved, told = moons.json("log --session 1")[-2:]
    assert (moved["text"], moved["at"], told["of"]) == ("Waits", before[-2]["at"], moved["id"])
    assert [event["type"] for event in moons.json("log --session 2")] == ["session"]
    moons.run("undo")
    assert moons.json("log") == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_moved_vow_keeps_its_answer(moons, encoding):
    moons.run("session")
    vow = moons.json("vow offer kesh --to Oro -m Always")["id"]
    moons.run("vow accept oro")
    log = History(moons.campaign).path(2)
    log.write_text(log.read_text(encoding="utf-8"), encoding=encoding)
    moons.run(f"move {vow} --session 1")
    assert moons.status()["vows"][0]["accepted"] and not moons.problems()


def test_move_refuses_what_would_break(moons):
    person = moons.json("person Vey")["id"]
    moons.run("note Vey Tall")
    opener = moons.json("session Two")["id"]
    assert "would cause 1 error" in moons.refused(f"move {person} --session 2")
    assert "already" in moons.refused(f"move {person} --session 1")
    assert "no session 9" in moons.refused(f"move {person} --session 9")
    assert "opens" in moons.refused(f"move {opener} --session 1")


def test_a_recap_replaces_only_its_writers_own(moons, monkeypatch, tmp_path):
    moons.play("recap First\nrecap Second\nrecap --by ana Mine\nrecap --by ana Hers\ndiary kesh One\ndiary kesh Two")
    monkeypatch.setenv("JOURNAL_STATE", str(tmp_path / "another machine"))
    moons.run("recap Third")
    chapter = History(moons.campaign).chapter(1)
    assert chapter.recap == "Second\n\nThird"
    assert [(one.by, one.text) for one in chapter.diaries] == [("Ana", "Hers"), ("Kesh", "One"), ("Kesh", "Two")]
    assert "Nobody is called" in moons.refused("diary Today was long")


def test_stored_recaps_replace_each_other(moons):
    moons.type_log("- {type: session, recap: First}\n- {type: session, recap: Second}")
    assert History(moons.campaign).chapter(1).recap == "Second"


def test_a_recap_leaves_its_writers_diary_alone(moons):
    moons.play("diary ana One\nrecap --by ana Old\ndiary kesh Two\nsession Next")
    moons.play("recap --by ana New --session 1\nrecap --by kesh Hers --session 1")
    assert [one.text for one in History(moons.campaign).chapter(1).diaries] == ["One", "Two", "New", "Hers"]


def test_a_move_that_was_undone_can_be_made_again(moons):
    event = moons.play("session").json("count party coins +3")["id"]
    moons.play(f"move {event} --session 1\nundo\nmove {event} --session 1")
    assert [(one["session"], one["after"]) for one in moons.json("why party coins")["changes"]] == [(1, 3)]


@pytest.mark.parametrize("names", ["Inn Town", "Town Inn"])
@pytest.mark.parametrize(
    "tied",
    [
        "place Inn --in Town",
        "place Inn --in Town\nplace Inn --drop Town",
        "place Street --in Town\nplace Inn --in Street",
        "place Inn\nrelate Inn Town rival",
    ],
)
def test_same_joins_two_that_were_tied_to_each_other(moons, tied, names):
    before = moons.play(f"place Coast\nplace Town --in Coast\n{tied}").status()
    gone, kept = names.split()
    subjects = moons.play(f"same {names}\nbuild").status()["subjects"]
    assert gone not in subjects and subjects[kept]["in"] == "Coast" and not moons.problems()
    assert "loop" in moons.refused(f"place Coast --in {gone}") and "itself" in moons.refused(
        f"place {kept} --in {gone}"
    )
    assert "own relation" in moons.refused(f"relate {names} friend")
    assert moons.play("undo").status() == before


def test_undoing_a_move_by_its_id_leaves_the_event_once(moons):
    event = moons.play("session\nsession").json("count party coins +3")["id"]
    moons.run(f"move {event} --session 2")
    moons.run(f"move {moons.json('log --session 2')[-1]['id']} --session 1")
    moons.run("undo", moons.json("log --all --session 3")[-1]["id"])
    assert [(one["session"], one["after"]) for one in moons.json("why party coins")["changes"]] == [(3, 3)]


def test_a_mended_spelling_is_shown_nowhere(papers):
    makings = {"Alarm": "clock Zzalarm --of 4", "Salt": "place Zzsalt", "Maro": "person Zzmaro"}
    ids = {name: papers.json(line)["id"] for name, line in (makings | {"Deed": "handout Zzdeed letter.png"}).items()}
    papers.play("""
        clock Zzalarm +1
        scene Dusk --place Zzsalt
        handout Zzdeed deed.pdf
        relate Zzmaro Vey ally -m Cousins
        diary Zzmaro Rain
    """)
    for name, event in ids.items():
        papers.run(f"amend {event} --set name={name}")
    papers.play("build\nexport markdown --out notes")
    paths = [*papers.root.glob("site/**/*.*"), *papers.root.glob("notes/**/*.md")]
    shown = {path.name: path.read_bytes() for path in paths}
    assert [name for name, data in shown.items() if re.search(rb"Zz(alarm|salt|maro|deed)", data)] == []
    assert b"Told by" not in shown["Session 1.md"]


def test_a_warm_build_mends_the_name_on_a_clocks_card(moons):
    clock = moons.json("clock Alram --of 4")["id"]
    moons.play(f"build\namend {clock} --set name=Alarm\nbuild")
    cards = next(moons.root.glob("site/*/search/cards.js")).read_text("utf-8")
    assert '"Alarm"' in cards and "Alram" not in cards
