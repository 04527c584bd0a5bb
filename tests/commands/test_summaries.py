"""What an undo says that it changed, and what bringing the event back says."""

import re

import pytest

SHEET = "session --game ironsworn\ncharacter Bryn --player Ben\n"


def undone_and_restored(table):
    undone = table.run("undo")
    restored = table.run(re.search(r"`(undo \w+)` brings it back", undone)[1])
    return tuple(re.search("As things stand: (.*)", said)[1] for said in (undone, restored))


@pytest.mark.parametrize(
    ("play", "undone", "restored"),
    [
        ("thread Traitor", "Traitor is no longer in the campaign", "Traitor is now in the campaign"),
        ("thread Traitor\nthread Traitor --done", "Traitor is now open", "Traitor is now done"),
        ("item kesh --gain {jam}", "Kesh no longer carries {jam}", "Kesh now carries {jam}"),
        ("count party rations +6", "The party’s rations 6 → 0", "The party’s rations 0 → 6"),
        ("relate kesh Oro friend", "Kesh no longer has a tie to Oro", "Kesh’s tie to Oro is now “friend”"),
        ("person Vey\nperson Vey --status dead", "Vey’s status is no longer “dead”", "Vey’s status is now “dead”"),
        ("person Vey\nperson Vey --alias Crow", "Vey is no longer called Crow", "Vey is now also called Crow"),
        ("place Eel --at 1,1\nplace Eel --at 2,1", "Eel has moved on the map", "Eel has moved on the map"),
        ("hurt kesh graze", "Kesh is no longer grazed", "Kesh is now grazed"),
        ("scene Ford", "The scene is no longer “Ford”", "The scene is now “Ford”"),
        ("day +3", "It is now day 1", "It is now day 4"),
        (SHEET + "character Bryn --player Cy", "Ben now plays Bryn", "Cy now plays Bryn"),
        (SHEET + "character Ash --player Ash\ncharacter Ash --player Cy", "Cy no longer plays Ash", "Cy now plays Ash"),
        (
            SHEET + "character Bryn --set wounded=yes",
            "Bryn’s wounded is no longer marked",
            "Bryn’s wounded is now marked",
        ),
    ],
)
def test_a_change_is_a_plain_phrase(moons, play, undone, restored):
    assert undone_and_restored(moons.play(play)) == (undone, restored)


def test_what_a_partner_packs(juniper):
    undone, _ = undone_and_restored(juniper.play("pack sky --took jam --left Tom"))
    assert undone == "Ana no longer carries jam; Ana no longer leaves Tom behind"


def test_an_evening_is_told_as_undone_only_if_it_goes(moons, tmp_path):
    (tmp_path / "notes").mkdir()
    for number in (1, 2):
        (tmp_path / "notes" / f"Session {number}.md").write_text(f"We walked {number} days.")
    moons.run("import", tmp_path / "notes")
    said = moons.run("undo")
    assert re.search(r"Undone: Session 1’s .+ \(the session stays\)", said) and "Undone: Session 2  " in said
    assert moons.status()["session"] == 1
