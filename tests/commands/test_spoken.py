"""Lines as people say them in a fight. Each must log what its careful form does."""

import shlex
import shutil

import pytest

from journal.campaign.replay.history import History
from journal.cli.panels import bar
from journal.cli.prompt import _in_rows
from journal.games.moons.rules.invention import invent_wanderer
from tests.commands.test_prompt import type_in
from tests.conftest import not_on_windows

SAID = """
relate kesh Teshk is now an ally | relate kesh Teshk ally
item kesh loses the whistle | item kesh --lose "A tin whistle"
roll kesh brute vs 4 | roll kesh brute --vs 4
roll kesh brute vs. 4 | roll kesh brute --vs 4
roll kesh brute vs4 | roll kesh brute --vs 4
roll kesh brute against 4 | roll kesh brute --vs 4
Roll Kesh Brute ob 2 | roll kesh brute --vs 2
roll kesh brute +1 | roll kesh brute --bonus 1
roll kesh brute bonus 2 | roll kesh brute --bonus 2
roll kesh brute +2 dice vs 5 | roll kesh brute --bonus 2 --vs 5
roll kesh brute --with oro | roll kesh brute --using "Oro’s help"
roll kesh brute with oro | roll kesh brute --with oro
roll kesh brute with oro’s help vs 4 | roll kesh brute --with oro --vs 4
roll kesh brute with help from oro | roll kesh brute --with oro
roll kesh brute helped by oro | roll kesh brute --with oro
roll kesh brute and runner | roll kesh brute runner
roll kesh brute + runner | roll kesh brute runner
roll kesh brute+runner | roll kesh brute runner
roll kesh brute, weather eye | roll kesh brute "Weather eye"
roll kesh savagery with runner | roll kesh savagery runner
roll kesh’s brute | roll kesh brute
roll brute for kesh | roll kesh brute
kesh rolls brute vs 2 | roll kesh brute --vs 2
roll kesh brute using the high ground | roll kesh brute --using "the high ground"
roll kesh brute +2 for the high ground | roll kesh brute --bonus 2 --using "the high ground"
roll kesh brute with rope | roll kesh brute --using rope
roll kesh brute: leaps the gap | roll kesh brute -m "leaps the gap"
roll kesh brute 6 4 2 1 | roll kesh brute --dice 6,4,2,1
roll kesh brute vs 2 rolled 6,4,2,1 | roll kesh brute --vs 2 --dice 6,4,2,1
roll kesh brute vs 2 6 4 2 1 | roll kesh brute --vs 2 --dice 6,4,2,1
roll kesh brute +1 6 4 2 1 5 | roll kesh brute --bonus 1 --dice 6,4,2,1,5
roll kesh brute using the wind vs 2 +2 | roll kesh brute --using "the wind" --vs 2 --bonus 2
roll kesh brute with the wind and oro | roll kesh brute --using "the wind and Oro’s help" --bonus 2
roll kesh brute with oro +1 | roll kesh brute --using "Oro’s help and the situation" --bonus 2
roll kesh brute --with oro --bonus 1 | roll kesh brute --using "Oro’s help and the situation" --bonus 2
roll kesh brute +1 for the wind with oro | roll kesh brute --using "the wind and Oro’s help" --bonus 2
roll kesh brute +1 for oro’s help | roll kesh brute --with oro
roll kesh brute with the rope | roll kesh brute --using rope
roll kesh brute with ben | roll kesh brute --with oro
roll kesh brute 6 4 2 1: leaps the gap | roll kesh brute --dice 6,4,2,1 -m "leaps the gap"
roll kesh brute +1 vs 2: leaps at 3: 4 vs 5 | roll kesh brute --bonus 1 --vs 2 -m "leaps at 3: 4 vs 5"
item kesh gains a lamp: it was under the bed | item kesh --gain "a lamp" -m "it was under the bed"
xp kesh from ben for that leap: so far | xp kesh --from Ben -m "that leap: so far"
roll kesh radio runner | roll kesh savagery radio runner
roll kesh sorcery firecall | roll kesh sorcery --using Firecall
roll kesh speak with dead | roll kesh "Speak with dead"
hurt kesh grazed | hurt kesh graze
hurt kesh wounded | hurt kesh wound
hurt graze kesh | hurt kesh graze
hurt kesh a wound | hurt kesh wound
hurt kesh wound: the beak finds her | hurt kesh wound -m "the beak finds her"
hurt all graze | hurt kesh,oro graze
hurt everyone grazed | hurt kesh,oro graze
hurt kesh and oro graze | hurt kesh,oro graze
wound kesh | hurt kesh wound
graze the party | hurt kesh,oro graze
kill oro | hurt oro dead
kesh is wounded | hurt kesh wound
Kesh takes a graze. | hurt kesh graze
treat oro | heal oro
rest all | rest kesh oro
rest kesh and oro | rest kesh oro
we rest | rest
xp kesh ben | xp kesh --from Ben
xp kesh from ben | xp kesh --from Ben
xp to kesh from oro | xp kesh --from Oro
xp kesh from ben for jumping from the roof | xp kesh --from Ben -m "jumping from the roof"
ben gives kesh xp for that leap | xp kesh --from Ben -m "that leap"
focus kesh on science | focus kesh science
focus science kesh | focus kesh science
kesh focuses on sorcery | focus kesh sorcery
act kesh with science | act kesh science
item kesh gains a lamp | item kesh --gain "a lamp"
item kesh loses rope | item kesh --lose rope
item kesh gives rope to oro | item kesh --lose rope --to oro
item kesh gains a map and loses rope | item kesh --gain "a map" --lose rope
item kesh drops rope and finds a map | item kesh --gain "a map" --lose rope
item kesh gives rope to oro and gets a map | item kesh --gain "a map" --lose rope --to oro
item kesh finds wax and drops of oil | item kesh --gain "wax and drops of oil"
travel to Saltmere | travel Saltmere
go to Saltmere | travel Saltmere
rename kesh to Kestrel | rename kesh Kestrel
vow offer kesh to oro: I will return | vow offer kesh "I will return" --to oro
vow offer kesh to Old Maro I will pay | vow offer kesh "I will pay" --to "Old Maro"
ask Is it guarded? likely --dice 60 | ask "Is it guarded?" --odds likely --dice 60
ask Is it guarded, very unlikely --dice 20 | ask "Is it guarded" --odds 10 --dice 20
person Old Maro the Younger | person "Old Maro the Younger"
place "Saltmere docks" | add place "Saltmere docks"
scene: The ford | scene "The ford"
new scene The ford | scene "The ford"
"""
SAID_ON_A_JOURNEY = """
roll together 4 2 | roll together --dice 4,2
roll both 4,2 | roll together --dice 4,2
roll the sky alone got 5 | roll sky --dice 5
roll sky 5 | roll sky --dice 5
roll sea 2: we wade | roll sea --dice 2 -m "we wade"
pack sea left the cat and took her left glove | pack sea --took "her left glove" --left "the cat"
pack sea took a coat, left a hat, took a pin | pack sea --took "a coat" --took "a pin" --left "a hat"
vow offer sky: I will carry you | vow offer sky "I will carry you"
vow offer sky to sea: I will carry you | vow offer sky "I will carry you"
ana rolls --dice 5 | roll sky --dice 5
pack sea took a torch and some rope and left the cat | pack sea --took "a torch" --took "some rope" --left "the cat"
"""
SETUP = """
    place Saltmere --kind town
    advance kesh --magic Firecall --ruling Gift
    advance kesh --tag "Speak with dead" --stat sorcery --ruling Gift
    hurt oro wound
    act kesh savagery
"""


def logged(table, *words, stdin=None):
    """What a line adds to the log, which is then put back."""
    path, count = table.log_path(), len(table.json("log"))
    kept = shutil.copy(path, table.root / "kept")
    table.run(*words, stdin=stdin)
    events = table.json("log")[count:]
    shutil.move(kept, path)
    chance = () if events[0].get("physical") else ("dice", "outcome")
    return [{field: value for field, value in event.items() if field not in ("id", "at", *chance)} for event in events]


def check_all(table, lines):
    for said, careful in (line.split(" | ") for line in lines.strip().splitlines()):
        meant = logged(table, careful)
        assert logged(table, "play", stdin=said) == meant, said
        assert logged(table, *shlex.split(said)) == meant, said


def test_a_fight(moons):
    check_all(moons.play(SETUP), SAID)


def test_a_journey(juniper):
    check_all(juniper, SAID_ON_A_JOURNEY)


NOT_UNDERSTOOD = """
person Old Maro is dead | “is dead” is not understood
person maro is dead | “is dead” is not understood
place Saltmere burned | “burned” is not understood
relate kesh and oro friends | is called “and”
relate kesh hates Vey | is called “hates”
relate kesh Tall Yan rival | is called “Tall”
relate kesh Teshk no longer rival | give `none`
add rope to kesh | “to kesh” is not understood
add item rope to Kesh | “rope to Kesh” is not understood
place your bets | “your bets” is not understood
roll kesh brute +1 +1 | `--bonus` twice
roll kesh brute vs 2 --vs 4 | `--vs` twice
roll kesh brute with no help | “no” is not understood
item oro gains the rope from kesh | leave Kesh with the rope too
session 5 | --session 5
go to Nowhere | is called “Nowhere”
person Vorn secret | Type --secret
scene The ambush secretly | Type --secret
narrate secret The reeds hide six men | Type --secret
narrate Six men hide. secret | Type --secret
note kesh Secret: she is a spy | Type --secret
narrate GM note: he lies | as a secret
narrate He smiles. (GM: he lies) | as a secret
narrate He lies. Secret: he is a spy | as a secret
person Tall Yan: a smith | “: a smith” is not understood
place The Eel in Saltmere | `--in`
ask Is it trapped? secret | Type --secret
clock secret Doom --of 4 | Type --secret
item kesh gains a key secretly | note --secret
"""


def test_words_that_are_not_understood_are_refused(moons):
    before = moons.play(SETUP).files()
    for said, why in (line.split(" | ") for line in NOT_UNDERSTOOD.strip().splitlines()):
        assert why in moons.call("play", stdin=said).output, said
        assert why in moons.call(*shlex.split(said)).output, said
        assert moons.files() == before, said


@pytest.mark.parametrize("text", ["She has a dark secret", "Secret doors line the hall", "It was kept secret."])
def test_prose_may_speak_of_secrets(moons, text):
    assert logged(moons, "narrate", text)[0]["text"] == text


def test_an_undone_vow_is_told_in_plain_words(juniper):
    juniper.play("vow offer sea Always\nvow accept sky")
    assert "As things stand: Ben’s vow “Always” is now unanswered; Cross -2 → 1\n" in juniper.run("undo")


def test_a_long_text_that_comes_back_is_told_in_one_line(moons):
    note = moons.json("note kesh 'One\n\nTwo\n\nThree'")["id"]
    moons.run(f"amend {note} --set text=Short")
    assert "“One Two Three”" in moons.run("undo")


def test_several_are_hurt_and_undone_as_one(moons):
    said = moons.run("hurt all graze")
    assert "Kesh is grazed" in said and "Oro is grazed" in said
    moons.run("oops")
    assert not any(sheet["grazed"] for sheet in moons.status()["wanderers"].values())


@pytest.mark.parametrize("line", ["The rain sets in.", "Kesh is tired of this road", "Kill the lights, someone says"])
def test_prose_in_a_pipe_is_told_how_to_narrate(moons, line):
    before, done = moons.files(), moons.call("play", stdin=line)
    assert "start the line with >" in done.output and moons.files() == before
    assert "Did you mean roll?" in moons.call("play", stdin="rol kesh brute").output


@not_on_windows
def test_prose_on_a_terminal_can_be_narrated(moons):
    type_in(moons, ["The rain sets in."], [("Narrate it?", "y")])
    assert moons.json("log -n 1")[0]["text"] == "The rain sets in."


@not_on_windows
def test_the_bar_has_room_for_everyone(moons):
    names = ["Bartholomew Quill", "Wilhelmina Ash", "Anselm the Younger"]
    moons.play("\n".join(f"wanderer '{name}' --player P{len(name)} --random" for name in names) + "\nhurt all graze")
    rows = _in_rows(["Session 1", *bar(History(moons.campaign).present().state)], 118).split("\n")
    assert max(map(len, rows)) <= 119 and all(name in "".join(rows) for name in ["Kesh", "Oro", *names])


def test_a_helped_roll_involves_the_helper(moons):
    moons.play("roll kesh brute with oro -m Heave\nroll kesh brute --using Oromo -m Alone")
    assert [event["text"] for event in moons.json("log --who oro --type roll")] == ["Heave"]
    moons.run("build")
    assert "Heave" in (moons.root / "site/the-glass-road/saga-1-oro.html").read_text(encoding="utf-8")


def test_a_helper_answers_to_their_first_name(moons):
    moons.run("wanderer 'Ilse Vale' --player Cy --random --seed 1")
    roll = moons.json("roll kesh brute with ilse and oro")
    assert (roll["bonus"], roll["using"]) == (2, "Ilse Vale’s help and Oro’s help")


def test_a_misspelt_name_makes_no_second_person(moons):
    assert "Did you mean Old Maro?" in moons.refused("person Old Marro")
    assert "Did you mean Old Maro?" in moons.run("person Maro")
    moons.play("person Old Marro --new\nperson Guard 1\nperson Guard 2\nperson Vera\nperson Vira")
    assert {"Old Maro", "Old Marro", "Guard 2", "Vira"} <= moons.status()["people"].keys()


@not_on_windows
def test_a_terminal_asks_about_a_name_like_another(moons):
    type_in(moons, ["person Maro --status tired"], [("Did you mean Old Maro?", "")])
    assert moons.json("log -n 1")[0]["name"] == "Old Maro"


def test_travel_ends_the_scene_but_did_not_in_stored_logs(moons):
    moons.play("place Ford\nhurt all graze").type_log("- {type: travel, to: Ford}")
    moons.run("travel Ford --who kesh")
    assert [sheet["grazed"] for sheet in moons.status()["wanderers"].values()] == [False, True]


def test_a_person_has_a_status_and_no_wounds(moons):
    message = moons.refused("hurt Teshk wound")
    assert 'person "Teshk" --status wounded' in message and "Did you mean" not in message


def test_a_visitor_is_hardly_ever_a_sortiarius():
    from random import Random

    made = [invent_wanderer(Random(seed), lambda name: False) for seed in range(1500)]
    natures = [one.nature for one in made if one.lifepath == "Sortiarius"]
    assert len(natures) > 80 and natures.count("visitor") < len(natures) / 15


@pytest.mark.parametrize("roll, option", [("together --dice 1,4", "--lose"), ("sky --dice 3", "--gain")])
def test_an_untold_loss_or_gain_is_mentioned_once(juniper, roll, option):
    told = juniper.json(f"roll {roll}")["id"]
    assert f"narrate --of {told} {option}" in juniper.run("obstacle Dogs")
    assert "yet" not in juniper.run(f"roll {roll}")
    juniper.run(f"narrate Gone {option} nerve --who sky")
    assert "yet" not in juniper.run("obstacle Cats")


def test_an_ending_that_is_told_gets_no_epilogue(juniper):
    juniper.play("\n".join(["roll together --dice 1,1"] * 4) + "\nnarrate 'It closes over them.' --by world")
    juniper.run("narrate 'I hold her hand.' --by sea")
    for line in ("narrate 'Years later…'", "narrate 'Years later…' --by sea"):
        assert "no epilogue" in juniper.refused(line)
    juniper.run(f"narrate 'And the light goes.' --of {juniper.json('log --type roll')[-1]['id']}")


def test_a_whisper_may_go_to_a_role(juniper):
    assert juniper.json("whisper --to sea psst")["shared_with"] == "Ben"
