"""Nothing becomes public by a slip, and the GM never loses sight of a secret."""

import pytest
from PIL import Image

from tests.commands.test_secrets import photo


def everything_in(table, *folders):
    return b"".join(data for folder in folders for data in table.files(folder).values())


def gm_site(table, tmp_path):
    table.run("build --gm")
    return "".join(path.read_text(encoding="utf-8") for path in (tmp_path / "secrets").rglob("site/**/*.html"))


@pytest.mark.parametrize("first, second", [("Vorn", "Vorn"), ("Vorn --as Yan", "Vorn"), ("Vorn --as Yan", "yan")])
def test_a_repeated_reveal_does_not_go_on_to_the_next_secret(moons, first, second):
    person = moons.json("person Vorn --secret")["id"]
    note = moons.json("note Vorn 'He poisoned the king' --secret")["id"]
    moons.run(f"reveal {first}")
    assert "already revealed" in (message := moons.refused(f"reveal {second}")) and note in message
    if "--as" not in first:
        assert "already revealed" in moons.refused(f"reveal {person}")
    assert moons.json(f"reveal {note}")["text"] == "He poisoned the king"


def test_a_reveal_takes_the_whole_name(moons):
    moons.run("person 'Old Vorn' --secret")
    for word in ("Old", "vorn", "O"):
        assert "Did you mean Old Vorn?" in moons.refused(f"reveal {word}")
    assert moons.json("reveal old vorn")["name"] == "Old Vorn"


@pytest.mark.parametrize(
    "slip", ["—secret", "-secret", "--Secret", "–secret", "-- secret", "- -secret", "-secert", "-s", "--SECRETS"]
)
@pytest.mark.parametrize("line", ["note kesh He did it {}", "person Vorn -m He did it {}", "> He did it {}"])
def test_a_near_miss_of_secret_writes_nothing(moons, slip, line):
    before = moons.files()
    assert moons.call("play", stdin=line.format(slip)).exit_code and moons.files() == before


@pytest.mark.parametrize("rest", ["", "--", "--image map.jpg", "--json"])
def test_a_secret_flag_parted_from_its_dashes_in_a_shell_writes_nothing(moons, rest):
    assert "slip for --secret" in moons.refused(f"note kesh He did it -- secret {rest}")


@pytest.mark.parametrize("text", ["He did it --secret", "He did it--secret", "—secret He did it", "--secret"])
def test_a_quoted_secret_flag_is_no_prose(moons, text):
    assert "slip for --secret" in moons.refused("person", "Vorn", "-m", text)


@pytest.mark.parametrize(
    "text", ["It is top-secret", "A plan — secret, of course — was made", "A secret", "Doors:\n- secure", "A \\-secret"]
)
def test_prose_may_speak_of_secrets(moons, text):
    moons.run("narrate", text)
    assert moons.json("log -n 1")[0]["text"] == text


def test_comments_stay_in_the_log_alone(moons):
    said = moons.run("narrate", "We rest. %%Maro is the XYZZY%% <!-- he has\n\nthe XYZZY --> Dawn. 50%% done.")
    assert "log still holds them" in said
    moons.play("""
        narrate %%XYZZY%%
        scene "The ford %%XYZZY%%"
        person "Maro <!-- XYZZY -->" --status "well %%XYZZY" -m "Tall <!-- XYZZY"
        item kesh --gain "a key %%XYZZY%%"
        recap "Quiet. %%XYZZY%%"
        xp kesh --from Dana --ruling %%XYZZY%%
        note kesh "Brave %%PLUGH%%" --secret
        reveal kesh
    """)
    moons.type_log("- type: vow\n  who: Kesh\n  text: <!-- XYZZY -->")
    with (moons.campaign.folder / "campaign.yaml").open("a") as settings:
        settings.write("url: https://example.org/\ndescription: A road %%XYZZY%%\n")
    moons.play("check\nbuild\nexport markdown\nexport json --out export/all.json")
    shown = everything_in(moons, "site", "export")
    assert b"xyzzy" not in shown.lower() and b"We rest. Dawn. 50%% done." in shown
    assert b"Maro is the XYZZY" in moons.log_path().read_bytes() and b"PLUGH" not in moons.log_path().read_bytes()


@pytest.mark.parametrize("options", ["-m 'A baker'", "-m 'A baker' --as Bram"])
def test_the_truth_stays_a_secret_after_a_reveal_with_other_words(moons, tmp_path, options):
    moons.play(f"person Orsk --secret -m 'The murderer' --status guilty\nreveal Orsk {options}\nbuild")
    assert not any(word in everything_in(moons, ".") for word in (b"murderer", b"guilty"))
    (truth,) = moons.json("secrets")["withheld"]
    assert "The murderer" in truth["text"] and "guilty" in truth["text"] and "The murderer" in gm_site(moons, tmp_path)
    assert ("Orsk" in truth["text"]) == ("--as" in options)
    assert "The murderer" in moons.json(f"reveal {truth['id']}")["text"]
    assert moons.json("secrets")["withheld"] == []
    moons.play("note sil 'Fears Orsk' --secret\nreveal sil")


def test_what_is_left_of_a_secret_can_be_mended(moons):
    secret = moons.json("person Orsk --secret -m 'The murderer'")["id"]
    moons.play(f"reveal Orsk -m 'A baker'\namend {secret} --set text='The thief'")
    assert moons.json("secrets")["withheld"][0]["text"] == "The thief"


def test_secrets_links_and_the_address_follow_an_amended_name(moons):
    event = moons.json("person Mraro")["id"]
    moons.play("narrate 'Enter [[Mraro]].'\nrelate kesh Mraro ally\nperson Mraro --status traitor --secret")
    moons.play(f"amend {event} --set name=Marro\nnote Marro Tall\namend {event} --set name=Maro\nreveal Mraro\nbuild")
    status = moons.status()
    assert status["people"]["Maro"]["status"] == "traitor" and not {"Mraro", "Marro"} & status["people"].keys()
    assert status["wanderers"]["Kesh"]["relations"]["Maro"] == "ally"
    site = moons.root / "site/the-glass-road"
    assert 'href="about-mraro.html">Mraro' in (site / "session-1.html").read_text(encoding="utf-8")
    assert "Mraro" not in (site / "about-mraro.html").read_text(encoding="utf-8").split("</h1>")[0]


def test_an_amended_name_can_be_freed_and_never_takes_anothers(moons):
    event = moons.json("person Vorn")["id"]
    moons.play(f"amend {event} --set name=Yan\namend {event} --set was=\nperson Vorn")
    second = moons.json("person Vorn -m Another")["id"]
    moons.play(f"amend {second} --set name=Zed\nperson Vorn --status first")
    people = moons.status()["people"]
    assert [people[name]["status"] for name in ("Yan", "Vorn", "Zed")] == ["", "first", ""]


@pytest.mark.parametrize("line", ["rename Sil Sla", "relate kesh Sla ally", "place Sla"])
def test_every_way_of_naming_keeps_its_old_spelling(moons, line):
    event = moons.json(line)
    moons.play(f"note Sla Hidden --secret\namend {event['id']} --set {'name' if 'to' not in event else 'to'}=Sal")
    assert moons.json("reveal Sal")["about"] == "Sal"


def test_a_picture_in_a_secrets_text_is_revealed_with_it(moons, tmp_path):
    moons.run("note", "kesh", "Her plan: ![plan](images/plan.jpg)", "--secret")
    (folder,) = (tmp_path / "secrets").iterdir()
    (folder / "images").mkdir()
    photo(folder / "images/plan.jpg"), photo(folder / "images/other.jpg")
    moons.play("reveal kesh\nbuild")
    assert b'alt="plan"' in everything_in(moons, "site") and b"Phonemaker" not in everything_in(moons, ".")
    assert [path.name for path in (moons.campaign.folder / "images").iterdir()] == ["plan.jpg"]

    moons.play("undo")
    Image.new("RGB", (9, 9)).save(folder / "images/plan.jpg")
    assert "another picture called plan.jpg" in moons.refused("reveal kesh")


@pytest.mark.parametrize("word", ["Tomb", "the tomb", "Tomb of the Barbarian"])
def test_reveal_points_to_the_tombs_own_command(moons, word):
    moons.run("tomb hide")
    assert "`journal tomb reveal`" in moons.refused("reveal", word)


@pytest.mark.parametrize("words", ["", "-m 'He drinks at night'"])
def test_other_words_hold_back_the_secret_status_of_someone_public(moons, words):
    moons.play(f"person Sil --status vampire --secret {words}")
    assert "vampire" not in moons.run("reveal Sil --to Ana -m 'He is thin'")
    moons.play("reveal Sil -m 'He looks pale'\nbuild")
    assert b"vampire" not in everything_in(moons, ".")
    (truth,) = moons.json("secrets")["withheld"]
    moons.run(f"reveal {truth['id']}")
    assert moons.status()["people"]["Sil"]["status"] == "vampire" and not moons.json("secrets")["withheld"]


def test_a_thread_ends_when_its_secret_end_is_revealed_in_other_words(moons):
    moons.play("thread Heir\nthread Heir --failed --secret -m Poisoned\nreveal Heir -m 'She is dead'")
    assert moons.status()["threads"] == {"Heir": "failed"}


def test_links_and_parents_follow_a_secret_that_is_parted_from_its_namesake(moons):
    secret = moons.json("add faction Guild --secret")["id"]
    moons.play("person Zed --secret --in Guild\nperson Yan --secret --field 'Boss=[[Guild]]'")
    note = moons.json("note sil 'Spies for the [[Guild]]' --secret")["id"]
    moons.run("add faction Guild -m Bakers")
    assert "still leads" not in moons.run(f"amend {secret} --set name=Cabal")
    assert all("names Cabal" in moons.refused(f"reveal {one}") for one in (note, "Zed", "Yan"))
    moons.play("reveal Cabal\nreveal Zed")
    assert moons.json(f"reveal {note}")["text"] == "Spies for the [[Cabal|Guild]]"
    assert moons.status()["subjects"]["Zed"]["in"] == "Cabal"
