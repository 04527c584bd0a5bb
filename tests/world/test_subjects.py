import pytest

from journal.campaign.writing.actor import Actor
from journal.commands.journal import Journal
from journal.commands.registry import find_command
from journal.log.problems import Refused


@pytest.mark.parametrize("command", ["add faction", "person", "place", "beast --random --seed 1"])
def test_any_subject_takes_details_and_drops_them(moons, command):
    moons.run("place Saltmere")
    moons.run(f"{command} Vey --status wary --in salt --alias 'The Eel' --tag sly,old --field 'HP=4, or so'")
    wanted = {"status": "wary", "in": "Saltmere", "aliases": ["The Eel"], "tags": ["sly", "old"]}
    assert moons.status()["subjects"]["Vey"].items() >= (wanted | {"fields": {"HP": "4, or so"}}).items()
    assert "4, or so" in moons.run("status The Eel") and "Vey" in moons.run("status Saltmere")
    moons.run(f"{command} Vey --drop sly --drop hp --drop Saltmere")
    assert moons.status()["subjects"]["Vey"].items() >= {"in": None, "tags": ["old"], "fields": {}}.items()
    assert [change["after"] for change in moons.json("why Vey in")["changes"]] == ["Saltmere", None]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("place Town --in Cellar", "loop"),
        ("place Town --in Town", "itself"),
        ("add ship New --in Nowhere", "Nobody and nothing"),
        ("add ship Town", "name of a place"),
        ("add ship Vey", "name of a person"),
        ("add wanderer New", "journal wanderer"),
        ("add clock New", "not brought in this way"),
        ("add ship New --field Crew", "LABEL=VALUE"),
        ("add ship New --alias Vey", "journal same"),
        ("person Vey --drop wings", "no alias, tag"),
        ("thread Town", "name of a place"),
        ("thread Nothing --done", "no thread"),
        ("thread New --done --failed", "at once"),
    ],
)
def test_bad_input_is_refused(moons, line, message):
    moons.play("place Town\nplace Inn --in Town\nplace Cellar --in Inn\nperson Vey")
    assert message in moons.refused(line)


def test_relations_take_any_word_and_add_settles_a_guessed_kind(moons):
    moons.play("""
        place Saltmere
        person Vey
        relate Vey Saltguild member
        add faction Saltguild
        relate Saltmere Saltguild pays tribute to
        relate kesh Vey en
    """)
    subjects = moons.status()["subjects"]
    assert subjects["Saltguild"]["kind"] == "faction" and subjects["Vey"]["relations"] == {"Saltguild": "member"}
    assert subjects["Saltmere"]["relations"] == {"Saltguild": "pays tribute to"}
    assert subjects["Kesh"]["relations"]["Vey"] == "enemy"
    assert "Did you mean friend?" in moons.run("relate oro Vey freind")


def test_a_thread_opens_ends_and_opens_again(moons):
    moons.run("thread The cut rope -m 'Who did it?'")
    assert "The cut rope" in moons.run("status")
    moons.play("thread cut --failed\nthread The cut rope -m Later.")
    assert moons.status()["threads"] == {"The cut rope": "failed"} and "cut rope" not in moons.run("status")
    moons.run("thread cut --open")
    assert [change["after"] for change in moons.json("why cut status")["changes"]] == ["open", "failed", "open"]


def test_a_handout_is_a_picture_or_a_whole_pdf_within_the_limit(papers):
    deed = papers.root / "deed.pdf"
    assert papers.json("handout Letter letter.png")["image"].endswith(".jpg")
    stored = papers.campaign.folder / papers.json("handout Deed deed.pdf")["pdf"]
    assert stored.read_bytes() == deed.read_bytes() and "no problems" in papers.run("check")
    assert "as a picture" in papers.refused("person Vey --image deed.pdf")
    for data, message in [
        (b"<script></script>" + stored.read_bytes(), "as a picture"),
        (stored.read_bytes()[:30], "cut short"),
        (stored.read_bytes() + bytes(10 * 2**20), "10 MB"),
    ]:
        deed.write_bytes(data)
        assert message in papers.refused("handout Other deed.pdf")
    stored.unlink()
    assert "There is no PDF" in papers.call("check").output


def test_a_notes_picture_is_no_portrait_but_a_stored_one_stays_so(papers):
    papers.play("person Vey\nperson Sil")
    image = papers.json("note Vey 'Her letter' --image letter.png")["image"]
    papers.type_log(f"- type: note\n  about: Sil\n  image: {image}")
    assert not papers.json("why Vey name")["changes"][1:] and "new picture" not in papers.run("why Vey")
    assert "new picture" in papers.run("why Sil")


@pytest.mark.parametrize("how", ["-m 'A bakery.'", "--as Bakers"])
def test_a_reveal_in_other_words_keeps_the_details_secret(moons, how):
    moons.play(
        "place Crypt\nadd faction Cult --secret --alias Knives --in Crypt\nadd faction Cult --secret --field Aim=ruin"
    )
    assert "Cult" not in moons.status()["subjects"]
    name = moons.json(f"reveal Cult {how}")["name"]
    assert moons.status()["subjects"][name].items() >= {"in": None, "aliases": [], "fields": {}}.items()
    assert b"Knives" not in moons.log_path().read_bytes()
    first, _ = moons.json("secrets")["withheld"]
    moons.run(f"reveal {first['id']}")
    assert moons.status()["subjects"][name].items() >= {"in": "Crypt", "aliases": ["Knives"], "fields": {}}.items()


def test_a_reveal_gives_away_no_secret_parent_or_alias(moons):
    moons.play("""
        add faction Cult --secret
        person Vorn --secret --in Cult
        person Vey
        person Vey --secret --alias Knife
        note kesh --secret 'He owes [[Knife]].'
    """)
    assert "Cult, which is still a secret" in moons.refused("reveal Vorn")
    assert "Knife, which is still a secret" in moons.refused("reveal Kesh")
    moons.play("reveal Cult --as Bakers\nreveal Vorn\nreveal Vey\nreveal Kesh")
    assert moons.status()["subjects"]["Vorn"]["in"] == "Bakers"


@pytest.mark.parametrize(
    ("command", "args", "is_allowed"),
    [
        ("count", {"who": "Kesh", "name": "silver", "change": "+1"}, True),
        ("count", {"who": "party", "name": "silver", "change": "+1"}, True),
        ("count", {"who": "Oro", "name": "silver", "change": "+1"}, False),
        ("add", {"kind": "ship", "name": "Gull"}, True),
        ("add", {"kind": "place", "name": "Gull"}, False),
        ("thread", {"name": "Rope"}, True),
        ("clock", {"name": "Alarm", "of": 4}, False),
        ("day", {"change": "+1"}, False),
        ("diary", {"by": "Kesh", "text": "Tired."}, True),
        ("diary", {"by": "Oro", "text": "Tired."}, False),
        ("recap", {"by": "Ben", "text": "We won."}, False),
    ],
)
def test_what_a_player_may_do(moons, command, args, is_allowed):
    try:
        Journal(moons.campaign).execute([find_command(command).from_json(args)], actor=Actor("Ana"))
    except Refused as refused:
        assert not is_allowed and refused.problems[0].code == "forbidden"
    else:
        assert is_allowed


@pytest.mark.parametrize(
    ("command", "args", "allowed", "forbidden"),
    [
        ("recap", {"text": "We won."}, "recap=We lost.", "title=Ana’s evening"),
        ("narrate", {"text": "He leaps."}, "text=He flies.", "style=power"),
        ("person", {"name": "Zed"}, "text=A smith.", "was=Oro"),
    ],
)
def test_a_player_cannot_amend_in_what_they_could_not_have_written(moons, command, args, allowed, forbidden):
    def do(command, args):
        return Journal(moons.campaign).execute([find_command(command).from_json(args)], actor=Actor("Ana"))

    moons.run("roll oro savagery --vs 1 --dice 6,6")
    event = do(command, args).results[0].entries[0]["id"]
    do("amend", {"id": event, "set": [allowed]})
    with pytest.raises(Refused) as refused:
        do("amend", {"id": event, "set": [forbidden]})
    assert refused.value.problems[0].code == "forbidden"


def test_an_alias_cannot_take_another_players_name(moons):
    assert "Ben is someone at the table" in moons.refused("person Kesh --alias ben")
    moons.run("person Kesh --alias Ana")


def test_a_players_narration_cannot_spend_a_persons_coins(moons):
    moons.run("count Sil gold =9")
    narration = find_command("narrate").from_json({"text": "He pays.", "who": "Sil", "lose": ["5 gold"]})
    with pytest.raises(Refused) as refused:
        Journal(moons.campaign).execute([narration], actor=Actor("Ana"))
    assert refused.value.problems[0].code == "forbidden"


def test_a_change_of_name_is_not_told_as_a_loss(moons):
    moons.play("person Vey\nrelate kesh Vey friend\ncount Vey silver +2\nrename Vey Veyra")
    assert "As things stand: Veyra is now called Vey\n" in moons.run("undo")


@pytest.mark.parametrize(
    ("play", "told"),
    [
        ("person Vey\nclock Vey --of 4", "Vey no longer has a clock"),
        ("session Raid --game d20\nperson Vey\ncharacter Vey --set level=2", "Vey no longer has a sheet"),
        ("relate kesh Vey friend\nadd faction Vey", "Vey is now a person"),
        ("relate kesh Vey friend\nwanderer Vey --player Cy --random --seed 3", "Vey no longer has a sheet"),
    ],
)
def test_a_subject_that_stays_is_not_told_as_gone_or_new(moons, play, told):
    moons.play(play)
    output = moons.run("undo")
    assert told in output and "Vey" in moons.status()["subjects"]
    assert "Vey is now in the campaign" not in output and "Vey is no longer in the campaign" not in output


def test_a_duplicate_is_not_told_as_gone_or_new(moons):
    said = moons.play("person Vey\nperson Orsk").run("same Vey Orsk") + moons.run("undo")
    assert said.count("a page of its own") == 2 and "in the campaign" not in said


def test_a_subject_that_goes_is_told_as_gone(moons):
    moons.run("clock Alarm --of 4")
    assert "As things stand: Alarm is no longer in the campaign\n" in moons.run("undo")


@pytest.mark.parametrize("said", ["rope done", "The cut rope is done", """'"The cut rope" done'"""])
def test_a_thread_ends_as_one_would_say_it(moons, said):
    moons.play(f"thread The cut rope\nthread {said}\nthread The deed is done")
    assert moons.status()["threads"] == {"The cut rope": "done", "The deed is done": "open"}


def test_a_short_name_opens_no_second_thread(moons):
    moons.run("thread The cut rope")
    assert "Did you mean The cut rope?" in moons.refused("thread rope -m Frayed")
    moons.play("thread rope --new\nthread cut --done")
    assert moons.status()["threads"] == {"The cut rope": "done", "rope": "open"}


@pytest.mark.parametrize(
    ("command", "old", "new"),
    [
        ("add faction", "The Saltguild", "Saltguild"),
        ("add faction", "Saltguild", "The Saltguild"),
        ("place", "Brinkwatch", "Brinkwach"),
    ],
)
def test_a_new_name_like_an_old_one_is_pointed_out(moons, command, old, new):
    assert "Did you mean" not in moons.run(f"{command} {old}") + moons.run(f"{command} {old} --status burned")
    assert f"Did you mean {old}?" in moons.run(f"{command} {new}")
