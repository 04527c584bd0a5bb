"""Two clones that each bring in one name."""

import re

import pytest

from journal.campaign.replay.history import History
from tests.conftest import KESH

WAYS_IN = {
    "person": "person Maro -m {}",
    "place": "place Maro -m {}",
    "relate": "relate Kesh Maro friend -m {}",
    "reveal": "person Maro --secret -m {}\nreveal Maro",
    "rename": "person Vorn -m {}\nrename Vorn Maro",
    "beast": "beast Maro --random --seed 1 -m {}",
}


def table(clone):
    return History(clone.campaign).sound().state


def stopped(clone, way="sync"):
    result = clone.take_in(way)
    assert result.exit_code == 1 and "each brought in the name" in result.output, result.output
    return result.output


@pytest.mark.parametrize("mine", WAYS_IN)
def test_they_are_two(ana, ben, mine):
    ana.play("person Maro -m Ferryman --status dead\nsync")
    ben.play(WAYS_IN[mine].format("Baker")).play("note Maro Loaves\nnarrate 'We met [[Maro]].'")
    assert "--rename Maro NEW" in stopped(ben)
    assert "not free" in ben.refused("sync --rename Maro Kesh")
    ben.run("sync --rename Maro 'Young Maro'")
    state = table(ana.play("sync"))
    assert (state.find("Maro").text, state.find("Young Maro").text) == ("Ferryman", "Baker")
    assert not state.find("Young Maro").status
    note, prose = History(ana.campaign).chapter(1).beats[-2:]
    assert (note.about, prose.text) == (state.find("Young Maro").key, "We met [[Young Maro|Maro]].")


@pytest.mark.parametrize("mine", ["person", "relate", "reveal", "rename"])
def test_they_are_one(ana, ben, mine):
    ana.play("person Maro --status dead\nsync")
    ben.play(WAYS_IN[mine].format("Baker"))
    ben.run(re.search(r"`journal (sync --same Maro)`", stopped(ben))[1])
    state = table(ana.play("sync"))
    beats = [beat for beat in History(ana.campaign).chapter(1).beats if beat.text == "Baker"]
    assert state.find("Maro").status == "dead" and state.find("Maro").key in beats[0].cast


def test_a_person_and_a_place_are_not_offered_as_one(ana, ben):
    ana.play("person Maro\nsync")
    assert "--same" not in stopped(ben.play("place Maro"))
    assert "cannot be one" in ben.refused("sync --same Maro")


@pytest.mark.parametrize("apart", [False, True])
def test_it_asks_however_it_was_pulled_until_it_is_answered(ana, ben, way, apart):
    """Git sees no conflict where they are in different logs."""
    ana.play("place Saltmere -m Port\nsync")
    ben.play("session\n" * apart + "place Saltmere -m Marsh\ntravel Saltmere")
    stopped(ben, way)
    stopped(ben)
    assert ben.git("rev-parse", "origin/main") == ana.git("rev-parse", "HEAD")
    ben.play("merge --rename saltmere Saltmarsh\nsync")
    assert table(ana.play("sync")).party_at == "saltmarsh"


def test_an_autostash_is_asked_about_too(ana, ben):
    ana.play("person Maro\nsync")
    ben.play("person Maro").git("pull", "--rebase", "--autostash", check=False)
    stopped(ben)
    ben.play("merge --same Maro\nsync")


@pytest.mark.parametrize(
    ("answer", "markers"), [("--same Vey", {"Vey": 1}), ("--rename Vey Vesna", {"Vey": 0, "Vesna": 1})]
)
def test_two_wanderers(ana, ben, tmp_path, answer, markers):
    (tmp_path / "vey.yaml").write_text(KESH.read_text().replace("name: Kesh", "name: Vey"))
    for clone in (ana, ben):
        clone.run("wanderer", "--from", tmp_path / "vey.yaml")
    ana.run("sync")
    stopped(ben.play("roll vey runner --dice 4,4,4,1"))
    sheets = ben.play(f"sync {answer}").status()["wanderers"]
    assert {name: sheets[name]["markers"] for name in sheets.keys() - {"Kesh", "Oro"}} == markers


def test_a_secret_about_mine_follows_it(ana, ben):
    ana.play("person Maro -m Ferryman\nsync")
    stopped(ben.play("person Maro -m Baker\nnote Maro Poisoner --secret"))
    assert "Bakker" in ben.play("sync --rename Maro Bakker").run("secrets")


def test_a_player_of_that_name_is_not_renamed(ana, ben):
    ana.play("person Ben -m Ferryman\nsync")
    stopped(ben.play("person Ben -m Baker").type_log("- type: xp\n  who: Kesh\n  from: Ben"))
    ben.run("sync --rename Ben Benno")
    assert History(ben.campaign).chapter(1).beats[-1].fields["from"] == "Ben"


def test_what_is_no_clash(ana, ben, way):
    ana.play("person Maro\nperson Vorn\nsync")
    ben.play("sync\nperson Maro --status dead\nrename Vorn Orsk\nperson Linnet")
    ana.play("person Maro -m Ferryman\nrename Vorn Orsk\nperson Wren\nsync")
    assert ben.take_in(way).exit_code == 0
    assert "No merge has brought" in ben.play("sync").refused("sync --same Maro")


def test_theirs_is_described_in_its_own_words(ana, ben):
    ana.play("person Maro --background -m Smith\nsync")
    ben.run("person Maro -m Ferryman")
    assert "Theirs: person, Maro, Smith\n" in stopped(ben)


@pytest.mark.parametrize("line", ["person Maro", "place Maro", "thread Maro", "person Vorn\nrename Vorn Maro"])
def test_sync_says_once_that_a_secret_has_a_public_namesake(ana, ben, line):
    secret = ana.json("person Maro --secret")["id"]
    ben.play(line).play("sync")
    assert f"journal amend {secret} --set name=NEW" in ana.run("sync")
    ben.play("note Maro Tall\nsync")
    assert "your secrets" not in ana.run("sync")


@pytest.mark.parametrize("line", ["person Ferryman", "person Oarsman --alias Ferryman"])
@pytest.mark.parametrize("more", ["", '--alias "Sil\'s kin, the elder"'])
def test_sync_says_once_that_a_public_name_takes_a_secrets_alias(ana, ben, line, more):
    ana.run(f"person Maro --secret --alias Ferryman {more}")
    ben.play(f"{line}\nsync")
    (remedy,) = re.findall("Ferryman has come into play, .* that alias.*`journal (amend .+)`", ana.run("sync"))
    ben.play("narrate Later\nsync")
    assert "your secrets" not in ana.run("sync")
    ana.run(remedy)
    assert ana.play("reveal Maro").status()["subjects"]["Maro"]["aliases"] == ["Sil's kin, the elder"] * bool(more)


def test_a_secret_alias_that_becomes_public_for_the_same_one_is_no_clash(ana, ben):
    ana.play("person Maro\nperson Maro --secret --alias Ferryman\nsync")
    ben.play("sync\nperson Maro --alias Ferryman\nsync")
    assert "your secrets" not in ana.run("sync")


def test_sync_says_that_a_withheld_true_name_has_come_into_play(ana, ben):
    ana.play("person Vorn --secret\nreveal Vorn --as Stranger\nsync")
    ben.play("sync\nperson Vorn\nsync")
    assert "that is the true name of Stranger" in ana.run("sync")


def test_an_import_that_took_out_what_another_clone_played_on_can_be_taken_back(ana, ben, tmp_path):
    (notes := tmp_path / "notes").mkdir()
    for name in ("Asmara", "Favric"):
        (notes / f"{name}.md").write_text(f"{name} is tall.")
    ana.run("import", notes)
    ana.run("sync")
    ben.play("sync\nnote Favric Limps.\nsync")
    (notes / "Favric.md").unlink()
    ana.run("import", notes)
    assert "`journal undo` takes the import back" in ana.call("sync").output
    assert "Limps." in ana.play("undo\nsync").run("log --who Favric")


def test_the_notes_links_follow_a_subject_that_a_sync_has_renamed(ana, ben, tmp_path):
    ben.play("person Brine -m 'A cook.'\nsync")
    (notes := tmp_path / "notes").mkdir()
    (notes / "Brine.md").write_text("Harbour master.")
    (notes / "Session 2.md").write_text("We met [[Brine]].")
    ana.run("import", notes)
    stopped(ana)
    ana.run("sync --rename Brine 'Old Brine'")
    (notes / "Brine.md").write_text("Harbour master. %%A spy.%%")
    (notes / "Session 2.md").write_text("We met [[Brine]]. We slept.")
    (notes / "Session 3.md").write_text("We arrested [[Brine]].")
    assert "amend" not in ana.run("import", notes)
    told = [one["text"] for number in (2, 3) for one in ana.json(f"log --session {number} --type narration")]
    assert told == ["We met [[Old Brine|Brine]]. We slept.", "We arrested [[Old Brine|Brine]]."]
    assert [one["about"] for one in ana.json("secrets")["secrets"]] == ["Old Brine"]
    assert "nothing is new" in ana.run("import", notes)


def test_a_note_may_be_renamed_while_another_clone_plays_on_it(ana, ben, tmp_path):
    (notes := tmp_path / "notes").mkdir()
    (notes / "Asmara.md").write_text("A witch of the salt marsh, who trades in eels.")
    ana.run("import", notes)
    ana.run("sync")
    ben.run("sync")
    ben.run("note Asmara Limps.")
    (notes / "Asmara.md").rename(notes / "Red Asha.md")
    ana.run("import", notes)
    ana.run("sync")
    ben.run("sync")
    assert "Limps." in ben.run("log --who 'Red Asha'")


def test_every_secret_that_names_mine_follows_it(ana, ben):
    ana.play("person Tull -m Baker\nsync")
    ben.play("""
        person Tull -m Assassin
        person Vorn -m 'He hired [[Tull]].' --secret
        add relic Knife --in Tull --secret
        narrate '[[Tull]] waits.' --secret
        person Sil -m 'She fears [[Tull]].' --secret
        reveal Sil
    """)
    stopped(ben)
    ben.run("sync --rename Tull Yan")
    listed = ben.json("secrets")
    vorn, knife, prose = listed["secrets"]
    assert (vorn["text"], knife["in"], prose["text"]) == ("He hired [[Yan|Tull]].", "Yan", "[[Yan|Tull]] waits.")
    assert not listed["withheld"]


def test_a_revealed_secret_takes_the_new_name_and_withholds_nothing(ana, ben):
    ana.play("person Maro\nsync")
    stopped(ben.play("person Maro --secret -m 'A baker. %%Poisons%%'\nreveal Maro"))
    assert not ben.play("sync --rename Maro Bakker").json("secrets")["withheld"]
    assert "Bakker: Poisons" in ben.run("secrets")


def test_secrets_keep_their_comments_and_their_player_through_a_new_name(ana, ben):
    ana.play("person Ben\nsync")
    ben.play("person Ben\nperson Vorn -m 'Hates [[Ben]]. %%Why?%%' --secret\nreveal Vorn --to Ben")
    stopped(ben)
    listed = ben.play("sync --rename Ben Benno").run("secrets")
    assert "Known to Ben\n" in listed and "Why?" in listed


def test_links_to_a_secret_third_of_that_name_stay(ana, ben):
    ana.play("person Maro\nsync")
    ben.play("person Maro --secret\nnarrate '[[Maro]] waits.' --secret").type_log("- type: person\n  name: Maro")
    stopped(ben)
    assert "Bakker" not in ben.play("sync --rename Maro Bakker").run("secrets")
