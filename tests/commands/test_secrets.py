"""Secrets, pictures and the Tomb."""

import hashlib
import shutil

import pytest
from click.shell_completion import ShellComplete
from PIL import Image

from journal.cli.main import journal

SECRETS = """
    person Xanthe --secret -m "Xylophonist of [[Xiphos]]"
    place Xiphos --secret --kind ruin --at 9,9
    beast Xerus --secret --random
    note kesh "Xenial by birth" --secret
    relate sil Xander enemy --secret
"""


def photo(path):
    """Lying on its side, red above blue once upright, and tagged with a place."""
    picture = Image.new("RGB", (4000, 3000), "blue")
    picture.paste("red", (0, 0, 2000, 3000))
    exif = Image.Exif()
    exif[0x0112] = 6
    exif[0x010F] = "Phonemaker"
    exif.get_ifd(0x8825)[2] = (51.0, 30.0, 0.0)
    picture.save(path, exif=exif, comment="Phonemaker", xmp=b"<x>Phonemaker</x>")
    return path


def test_secrets_leave_no_trace_in_the_workspace_or_any_public_command(moons, monkeypatch, tmp_path):
    monkeypatch.chdir(moons.root)
    lines = ["status", "status --json", "status sil", "log --all", "why kesh", "why sil", "check", "export json"]
    lines += ["note Xanth Typo", "travel Xipho", "status Xeru", "relate kesh Xander ally --dry-run --json", "undo nope"]

    def public():
        complete = ShellComplete(journal, {}, "journal", "").get_completions
        offered = [item.value for command in ("note", "travel", "status", "reveal") for item in complete([command], "")]
        said = [moons.call(line).output for line in lines]
        return moons.files(), offered, [text for text in said if '"at"' not in text or "Xander" not in text]

    before = public()
    moons.play(SECRETS).run("person", "Xanthe", "--secret", "--image", photo(tmp_path / "x.jpg"))
    assert public() == before
    cached = b"".join(path.read_bytes() for path in (tmp_path / "cache").rglob("*") if path.is_file())
    assert b"Xanthe" not in cached and "Xylophonist" in moons.run("secrets")


def test_reveal_publishes_once_and_undo_hides_it_again(moons):
    moons.play(SECRETS + "    place Xiphos --secret --at 5,5 -m Sunken")
    assert "Sunken" in moons.run("reveal xiphos")
    assert moons.status()["places"][0].items() >= {"name": "Xiphos", "kind": "ruin", "x": 5}.items()
    assert "already revealed" in moons.refused("reveal Xiphos")
    moons.run("undo")
    assert moons.status()["places"] == [] and "Sunken" in moons.run("secrets")


def test_reveal_refuses_to_name_another_secret(moons):
    moons.play(SECRETS)
    note = moons.json("note xerus Hungry --secret")["id"]
    assert "Xiphos, which is still a secret" in moons.refused("reveal Xanthe")
    assert "Xerus, which is still a secret" in moons.refused(f"reveal {note}")
    assert moons.json("reveal Xanthe -m 'A musician'")["text"] == "A musician"
    assert b"Xiphos" not in moons.log_path().read_bytes()


def test_reveal_refuses_a_public_namesake_and_takes_another_name(moons):
    moons.play("person Yan --secret -m Spy\nnote yan 'Left-handed' --secret\nperson Yan -m Baker")
    assert "already know a person called Yan" in moons.refused("reveal Yan")
    assert "already know" in moons.refused("reveal Yan --as Sil")
    assert moons.json("reveal Yan --as 'The Spy'")["name"] == "The Spy"
    assert moons.json(f"reveal {moons.json('secrets')['secrets'][0]['id']}")["about"] == "The Spy"


def test_a_true_name_stays_secret_behind_another(moons):
    moons.play("person Xanthe --secret\nnote sil 'Loves Xanthe' --secret\nreveal Xanthe --as Stranger")
    assert "still a secret" in moons.refused("reveal sil")
    assert b"xanthe" not in moons.log_path().read_bytes().lower()


def test_a_secret_about_someone_public_lands_on_them(moons):
    moons.play("person Sil --secret --status traitor\nrelate teshk Xander ally --secret\nreveal sil\nreveal xander")
    people = moons.status()["people"]
    assert (people["Sil"]["status"], people["Teshk"]["relations"]) == ("traitor", {"Xander": "ally"})


def test_secrets_can_be_mended(moons):
    secret = moons.json("person Xanthe --secret -m Old")["id"]
    before = moons.files()
    moons.run(f"amend {secret} --set text=New")
    assert moons.json("secrets")["secrets"][0]["text"] == "New"
    moons.play("undo\nundo")
    assert moons.json("secrets")["secrets"] == [] and moons.files() == before


def test_secrets_are_never_kept_inside_the_workspace(moons, monkeypatch):
    monkeypatch.setenv("JOURNAL_SECRETS", str(moons.root / "private"))
    assert "inside the workspace" in moons.refused("person Xanthe --secret")


def test_the_tomb_is_sealed_and_then_proven(moons):
    seal = moons.json("tomb hide --at 21.25,4.75")["seal"]
    assert b"21.25" not in moons.log_path().read_bytes() and "21.25" in moons.run("secrets")
    assert "would move it" in moons.refused("tomb hide")
    assert "tomb reveal" in moons.refused("reveal Tomb")
    opened = moons.json("tomb reveal")
    assert hashlib.sha256(f"21.25,4.75,{opened['salt']}".encode()).hexdigest() == seal
    assert moons.status()["tomb"] == "proven"
    assert "Nothing proves" in moons.run(f"amend {opened['id']} --set x=3")


def test_the_tomb_never_comes_from_the_maps_seed(moons):
    moons.run("map roll --seed 1")
    spots = set()
    for _ in range(4):
        moons.run("tomb hide")
        (tomb,) = moons.json("secrets")["secrets"]
        spots.add((tomb["x"], tomb["y"]))
        moons.run("undo")
    assert len(spots) > 1


def test_with_the_secret_lost_a_ruling_reveals_the_tomb_unverified(moons, tmp_path):
    moons.run("tomb hide")
    shutil.rmtree(tmp_path / "secrets")
    assert "does not hold" in moons.refused("tomb reveal")
    assert "objection" in moons.refused("tomb reveal --at 3,4")
    moons.run("tomb reveal --at 3,4 --ruling 'The laptop drowned'")
    assert moons.status()["tomb"] == "unverified"


@pytest.mark.parametrize("lines", ["map image {}", "person Yan --image {} --secret\nreveal Yan"])
def test_a_photo_comes_out_upright_scaled_and_clean(moons, tmp_path, lines):
    moons.play(lines.format(photo(tmp_path / "photo.jpg").as_posix()))
    (path,) = (moons.campaign.folder / "images").iterdir()
    with Image.open(path) as picture:
        assert picture.size == (1800, 2400) and not picture.getexif()
        assert picture.getpixel((900, 100))[0] > 200 and picture.getpixel((900, 2300))[2] > 200
    assert b"Phonemaker" not in path.read_bytes()


def test_a_refused_event_stores_no_picture(moons, tmp_path):
    assert "Nobody" in moons.refused("note", "Nemo", "--image", photo(tmp_path / "photo.jpg"))
    (tmp_path / "text.jpg").write_text("no picture")
    assert "cannot be read as a picture" in moons.refused("map", "image", tmp_path / "text.jpg")
    assert "No such file" in moons.refused("map image missing.jpg")


def test_a_revealed_place_is_where_the_gm_last_put_it(moons):
    moons.play("""
        place Cave --secret --at 5,5
        place Cave --secret --remove
        place Cave --secret --at 0,7
        place Rill --secret --kind river --at 1,1
        place Rill --secret --path 8,8 9,9
        reveal cave
        reveal rill
    """)
    assert [(place["x"], place["y"]) for place in moons.status()["places"]] == [(0, 7), (9, 9)]


def test_reveal_publishes_no_more_than_was_asked(moons):
    moons.play("person 'Old Vex' --secret --status father --ruling mine\nnote kesh 'Child of _Old *Vex*_' --secret")
    assert "still a secret" in moons.refused("reveal kesh")
    moons.play("person 'Old Vex'\nperson 'Old Vex' --secret -m Baker\nreveal old vex --as Stranger -m Tall")
    assert not any(word in moons.log_path().read_text() for word in ("father", "mine", "Baker"))
    assert moons.json(f"reveal {moons.json('secrets')['secrets'][-1]['id']}")["text"] == "Baker"


def test_a_note_about_the_tomb_can_follow_it(moons):
    moons.play("tomb hide\nnote tomb Guarded --secret\ntomb reveal")
    assert moons.json("reveal Tomb of the Barbarian")["text"] == "Guarded"


def test_a_slip_in_a_public_id_prints_nothing_of_a_broken_secret_log(moons, tmp_path):
    moons.run("person Xanthe --secret")
    (log,) = (tmp_path / "secrets").glob("*/secrets.yaml")
    log.write_text("- text: The truth: Xanthe")
    assert "Xanthe" not in moons.refused("undo typo")


def test_a_public_namesake_keeps_its_own_secrets(moons):
    moons.play("person Yan --secret\nnote yan Old --secret\nperson Yan\nreveal Yan --as Spy")
    moons.play("note yan New --secret\nrelate yan sil enemy --secret")
    old, new, tie = moons.json("secrets")["secrets"]
    assert [moons.json(f"reveal {note['id']}")["about"] for note in (new, old)] == ["Yan", "Spy"]
    assert moons.json(f"reveal {tie['id']}")["who"] == "Yan"


def test_a_reveal_into_the_past_minds_what_came_later(moons):
    moons.play("person Yan --secret\nperson Zed --secret\nsession\nreveal Yan\nperson Zed\nrename Sil Sal")
    note = moons.play("note sal Short --secret").json("note yan Tall --secret")["id"]
    assert "Yan is not public yet at that point" in moons.refused(f"reveal {note} --session 1")
    assert "already know a person called Zed" in moons.refused("reveal Zed --session 1")
    assert moons.json("reveal Sal --session 1")["about"] == "Sil"


def test_the_start_of_a_secrets_id_will_do(moons):
    first, second = (moons.json(f"person {name} --secret")["id"] for name in ("Yan", "Zed"))
    moons.run("undo", first[:7])
    assert moons.json(f"reveal {second[:7]}")["name"] == "Zed" and moons.json("secrets")["secrets"] == []


def test_a_broken_secret_is_an_error_and_not_nothing(moons):
    moons.play("place Vault --secret\nperson Vault")
    message = moons.refused("secrets")
    assert "already the name of a person" in message and "Nothing is secret" not in message


@pytest.mark.parametrize(
    ("prepared", "played", "mending"),
    [
        ("place Vault", "person Vault", "name=Crypt"),
        ("add faction Guild --in Town", "place Town --in Guild", "in="),
        ("note Guild", "undo {guild}", "about=Town"),
    ],
)
def test_no_public_event_shuts_the_gm_out_of_the_secrets(moons, tmp_path, prepared, played, mending):
    guild = moons.play("place Town").json("add faction Guild")["id"]
    secret = moons.json(f"{prepared} -m zzq --secret")["id"]
    told = moons.json(f"reveal {secret} --to Ana")["id"]
    moons.run(played.format(guild=guild))
    moons.play("build --gm\nbuild --for Ana\nbuild\nperson Yan --secret\nreveal Yan")
    for site in ("*/site", "*/for-ana*/site"):
        assert any(b"zzq" in page.read_bytes() for page in (tmp_path / "secrets").glob(f"{site}/*/*.html"))
    assert not any(b"zzq" in data for data in moons.files().values())
    checked = moons.refused("check")
    assert f"amend {secret} --set {mending.partition('=')[0]}=" in checked and f"undo {told}" in checked
    assert "zzq" not in checked
    assert "no problems" in moons.play(f"amend {secret} --set {mending}\nundo {told}").run("check")


def test_notes_follow_a_secret_that_gives_way_to_a_public_namesake(moons):
    vault = moons.json("place Vault --secret")["id"]
    moons.play(f"note Vault Deep --secret\nperson Vault\namend {vault} --set name=Crypt\nnote Vault Tall --secret")
    assert [one.get("about") for one in moons.json("secrets")["secrets"]] == [None, "Crypt", "Vault"]


def test_a_secret_gets_a_new_name_by_amend_and_a_player_then_knows_it_in_part(moons):
    secret = moons.json("person Stranger -m Tall. --secret")["id"]
    assert "amend ID --set name=" in moons.refused("rename Stranger King")
    assert "Known to Ana\n" in moons.play("reveal Stranger --to Ana").run("secrets")
    assert "Known to Ana (in part)" in moons.play(f"amend {secret} --set name=King").run("secrets")


def test_a_secret_may_be_revealed_about_its_public_namesake(moons):
    moons.play("person Vorn --secret -m 'He sold the route.'\nperson Vorn -m 'A ferryman.'")
    assert '--as "Vorn"' in moons.refused("reveal Vorn")
    told = moons.play("reveal Vorn --as Vorn").run("log --who Vorn")
    assert "ferryman" in told and "sold the route" in told and "Nothing is secret" in moons.run("secrets")


def test_a_tomb_that_was_hidden_anew_is_not_said_never_to_have_moved(moons):
    said = moons.play("tomb hide --at 3,4\ntomb hide --at 9,9 --ruling Better").run("tomb reveal")
    assert "since it was hidden anew" in said and "never moved" not in said


def test_only_an_undo_that_hides_a_secret_again_says_so(moons):
    reveal = moons.play("person Vorn --secret").json("reveal Vorn")["id"]
    moons.play(f"session Two\nmove {reveal} --session 2")
    assert "moved to session 2" in moons.refused(f"undo {reveal}")
    assert "secret again" not in moons.run("undo")
    assert "secret again" in moons.run(f"undo {reveal}")


def test_a_ruling_settles_an_objection_to_a_secret_only_by_its_id(moons):
    tick = moons.play("clock Alarm --of 4").json("clock Alarm +2 --secret")["id"]
    assert f'rule "why" {tick}' in moons.play("clock Alarm +3").call("secrets").output
    assert "No objection stands" in moons.refused("rule Fine")
    assert "objection" not in moons.play(f"rule Fine {tick}").call("secrets").output


def test_a_revealed_scenes_comment_is_listed_under_its_title(moons):
    assert "Gate: ambush" in moons.play("scene 'Gate %%ambush%%' --secret\nreveal Gate").run("secrets")


def test_a_secret_keeps_its_comment_when_its_link_follows_a_new_name(moons):
    vorn = moons.json("person Vorn --secret")["id"]
    moons.play("narrate '[[Vorn]] waits. %%Why?%%' --secret").type_log("- type: person\n  name: Vorn")
    listed = moons.play(f"amend {vorn} --set name=Sil").run("secrets")
    assert "[[Sil|Vorn]] waits." in listed and "Why?" in listed
