"""Preparing an evening in secret, and playing it."""

import pytest
from PIL import Image

from journal.commands.journal import Journal
from journal.commands.narration import Narrate


@pytest.fixture
def world(moons, tmp_path):
    Image.new("RGB", (20, 20), "red").save(tmp_path / "letter.png")
    (tmp_path / "deed.pdf").write_bytes(b"%PDF-1.4\n1 0 obj\n<<>>\nendobj\n%%EOF\n")
    moons.campaign.folder.joinpath("tables").mkdir()
    moons.campaign.folder.joinpath("tables/weather.md").write_text("- Hail\n- Fog\n")
    return moons.play("place Saltmere")


def listed(table, group="secrets"):
    return table.json("secrets")[group]


def test_everything_is_prepared_without_a_trace_and_played_as_prepared(world, tmp_path):
    lines = [
        "scene 'The ambush' --place Saltmere -m Dusk",
        "narrate 'Arrows hiss.' --who kesh --gain arrow",
        "add faction Reeds --tag bandits",
        "thread 'Who paid?'",
        "clock Doom --of 6",
        "count party silver +5",
        f"handout Letter {(tmp_path / 'letter.png').as_posix()}",
        f"handout Deed {(tmp_path / 'deed.pdf').as_posix()}",
        "draw weather",
        "ask 'Is it guarded?'",
        "roll kesh 4d6kh3 --vs 12",
        "roll d20",
    ]
    before = world.play("build").files()
    prepared = [world.json(f"{line} --secret") for line in lines]
    assert world.play("build").files() == before
    assert [one["id"] for one in listed(world)] == [one["id"] for one in prepared]
    assert "The ambush" in world.run("secrets") and "Arrows hiss." in world.run("secrets")
    for secret in prepared:
        played = world.json(f"reveal {secret['id']}")
        assert played.pop("reveals") == [secret["id"]]
        own = ("id", "at", "known")
        assert {k: v for k, v in played.items() if k not in own} == {k: v for k, v in secret.items() if k not in own}
        assert "already revealed" in world.refused(f"reveal {secret['id']}")
    assert listed(world) == listed(world, "withheld") == [] and world.problems() == []
    assert sorted(path.suffix for path in (world.campaign.folder / "images").iterdir()) in (
        [".pdf", ".png"],
        [".jpg", ".pdf"],
    )


def test_a_scene_takes_its_whole_title_and_brings_nothing_along(world):
    world.play("scene 'The ambush' --place Saltmere --secret\nnarrate Arrows --secret\nscene Dawn --secret")
    assert "Did you mean The ambush?" in world.refused("reveal ambush")
    assert "No unrevealed secret" in world.refused("reveal Saltmere")
    assert world.json("reveal the ambush")["title"] == "The ambush"
    world.refused("reveal the ambush")
    assert [one["type"] for one in listed(world)] == ["narration", "scene"]
    assert world.play("scene 'At [[Saltmere]]' --secret").json("reveal At Saltmere")["title"] == "At [[Saltmere]]"


@pytest.mark.parametrize("other", ["scene Dusk", "person Dusk"])
def test_a_title_that_two_secrets_share_needs_an_id(world, other):
    world.play(f"scene Dusk --secret\n{other} --secret")
    assert "several secrets" in world.refused("reveal Dusk")


def test_a_repeated_reveal_never_tells_what_it_held_back(world):
    secret = world.json("note kesh 'He did it' --secret")["id"]
    world.run("reveal kesh -m Shifty")
    for line in ("reveal kesh", "reveal kesh -m Shifty", f"reveal {secret} -m Shifty"):
        assert "already revealed" in world.refused(line)


def test_other_words_leave_the_boxed_text_a_secret(world):
    secret = world.json("narrate 'The truth' --secret")["id"]
    thread = world.json("thread Rope -m Frayed --secret")["id"]
    world.play(f"reveal {secret} -m 'A lie'\nreveal {thread} -m Cut")
    assert [one["text"] for one in listed(world, "withheld")] == ["The truth", "Frayed"]
    assert world.json(f"reveal {secret}")["text"] == "The truth"


@pytest.mark.parametrize("first", ["", "add faction Doom", "add faction Doom --secret"])
def test_a_secret_clock_is_revealed_as_it_stands(world, first):
    world.play(first)
    clock = world.json("clock Doom --of 6 --secret")["id"]
    world.play("clock Doom +2 --secret\nclock Doom =3 --secret\nclock doom +1 --secret")
    if "--secret" in first:
        assert "Doom, which is still a secret" in world.refused(f"reveal {clock}")
        world.run("reveal Doom")
    assert world.status()["clocks"] == {}
    world.run("reveal", clock if first else "Doom")
    assert world.status()["clocks"]["Doom"] == {"filled": 4, "size": 6}
    tick = world.json("clock Doom +1 --secret")["id"]
    if not first:
        assert tick in world.refused("reveal Doom")
    world.run("reveal", tick)
    assert world.status()["clocks"]["Doom"]["filled"] == 5


def test_secret_ticks_of_a_public_clock_come_on_top_one_at_a_time(world):
    world.run("clock Alarm --of 8")
    first, _ = (world.json(f"clock Alarm +{by} --secret")["id"] for by in (2, 1))
    assert world.play("clock Alarm +3").status()["clocks"]["Alarm"]["filled"] == 3
    assert "6 of 8" in world.run("secrets") and "several secrets" in world.refused("reveal Alarm")
    assert world.play(f"reveal {first}").status()["clocks"]["Alarm"]["filled"] == 5
    assert "6 of 8" in world.run("secrets")


def test_two_handouts_with_one_title_stay_two(world, tmp_path):
    for file in ("letter.png", "deed.pdf"):
        world.run("handout", "Papers", tmp_path / file, "--secret")
    assert "pdf" not in world.json("reveal Papers")
    assert listed(world)[0]["id"] in world.refused("reveal Papers")


def test_a_narration_tells_its_hidden_roll_once_that_is_public(world):
    roll = world.json("roll kesh d20 --secret")["id"]
    first, second = (world.json(f"narrate {text} --gain {text} --secret") for text in ("Coin", "Key"))
    assert first["of"] == second["of"] == roll
    assert "of" not in world.json(f"reveal {first['id']}") and "dice" not in [e["type"] for e in world.json("log")]
    public = world.json(f"reveal {roll}")["id"]
    assert [one["text"] for one in listed(world)] == ["Key"]
    assert world.json(f"reveal {second['id']}")["of"] == public
    assert {"Coin", "Key"} <= set(world.status()["wanderers"]["Kesh"]["items"])


def test_prep_can_be_mended_and_put_in_another_order(world):
    roll = world.json("roll d20 --dice 3 --vs 10 --secret")["id"]
    scene = world.json("scene Dusk --secret")["id"]
    world.play(f"amend {roll} --set dice=17\namend {roll} --after {scene}")
    assert [one["id"] for one in listed(world)] == [scene, roll]
    assert world.json(f"reveal {roll}").items() >= {"total": 17, "outcome": "success"}.items()


@pytest.mark.parametrize(
    "line",
    [
        "narrate 'Enter _Vorn_'",
        "scene 'Vorn strikes'",
        "scene Dusk --place Lair",
        "roll vorn d20",
        "ask 'Is Vorn in?'",
        "clock 'Vorn wakes' --of 4",
        "narrate Hush --by Vorn",
        "count kesh 'debts to Vorn' +1",
        "narrate '[[letter]]'",
    ],
)
def test_no_prep_names_another_secret(world, line):
    world.play("person Vorn --secret\nplace Lair --secret\nthread Letter --secret")
    assert "still a secret" in world.refused("reveal", world.json(f"{line} --secret")["id"])


def test_secrets_that_name_each_other_can_be_revealed(world):
    world.play("place Lair -m '[[Vorn]] sleeps here' --secret\nperson Vorn -m 'Of the [[Lair]]' --secret")
    assert '--naming "Lair"' in world.refused("reveal Vorn")
    world.run("person Imp --in Lair --secret")
    assert "still a secret" in world.refused("reveal Imp --naming Lair")
    assert world.json("reveal Vorn --naming lair")["text"] == "Of the [[Lair]]"
    world.run("build")
    assert not any(b"sleeps" in data for data in world.files().values())
    assert "Lair" not in world.status()["subjects"]
    assert world.json("reveal Lair")["text"] == "[[Vorn]] sleeps here"


def test_an_everyday_word_is_not_a_title(world):
    world.run("clock Alarm --of 4 --secret")
    assert world.json(f"reveal {world.json('narrate No alarm sounds --secret')['id']}")["text"] == "No alarm sounds"


def test_prep_follows_someone_who_is_revealed_under_another_name(world):
    roll = world.play("person Vorn --secret").json("roll vorn d20 --secret")["id"]
    assert world.play("reveal Vorn --as Stranger").json(f"reveal {roll}")["who"] == "Stranger"


@pytest.mark.parametrize("game, line", [("moons", "kesh runner --vs 2"), ("juniper", "sky"), ("pbta", "Kesh cool")])
def test_a_games_own_roll_is_never_hidden(table, game, line):
    table.run(f"init Road --game {game}")
    assert "own rolls are public" in table.refused(f"roll {line} --secret")
    assert table.json("roll 2d6 --secret")["id"] == listed(table)[0]["id"]


def test_the_gms_site_has_a_prep_page(world, tmp_path):
    secret = world.play("scene 'Salt & <Bone>' --secret").json("narrate Arrows --secret")["id"]
    world.play(f"reveal {secret} --to Ana\nroll d20 --secret\nbuild\nbuild --gm")
    (site,) = (tmp_path / "secrets").glob("*/site/the-glass-road")
    page = (site / "prep.html").read_text("utf-8")
    assert page.index("Salt &amp; &lt;Bone&gt;") < page.index("Arrows") < page.index(f"journal reveal {secret}")
    assert "Known to Ana" in page and "Known to Ana" in (site / "secrets.html").read_text("utf-8")
    assert not (world.root / "site/the-glass-road/prep.html").exists()


@pytest.mark.parametrize(
    "line", ["narrate 'Vorn waits'", "person vorn", "roll d20 -m Vorn", "ask 'Is Vorn in?'", "recap 'We met the Eel'"]
)
def test_off_a_terminal_naming_a_secret_is_written_and_said(world, line):
    world.run("person Vorn --alias 'the Eel' --secret")
    before = len(world.json("log"))
    assert "still a secret" in world.run(line) and len(world.json("log")) == before + 1


@pytest.mark.parametrize("answer, is_written", [("y", True), ("", False)])
def test_a_terminal_asks_first(world, monkeypatch, answer, is_written):
    world.run("person Vorn --secret")
    monkeypatch.setattr("journal.cli.writing.is_terminal", lambda: True)
    assert "names Vorn" in world.call("narrate 'Vorn waits'", stdin=f"{answer}\n").output
    assert (b"Vorn" in world.log_path().read_bytes()) == is_written


def test_prep_can_be_typed_in_play(world):
    world.run("play", stdin="scene The ford --secret\n> Arrows hiss. --secret\nroll d20 --secret\nreveal The ford\n")
    assert [one["type"] for one in listed(world)] == ["narration", "dice"]
    assert b"The ford" in world.log_path().read_bytes() and b"Arrows" not in world.log_path().read_bytes()


def test_public_play_is_not_held_up_by_the_secrets(world, tmp_path, monkeypatch):
    world.play("person Vorn --secret\nperson Vorn")
    assert "secret" not in world.run("narrate 'Vorn, whom everyone knows by now'")
    (log,) = (tmp_path / "secrets").glob("*/secrets.yaml")
    log.write_text("- text: The truth: Vorn")
    assert Journal(world.campaign).execute([Narrate(text="On we go")]).results[0].hints == []
    monkeypatch.setattr("journal.commands.secret_names._secret_names", None)
    world.play("roll kesh runner --vs 2\nroll kesh d20+3")


def test_move_says_that_a_secret_has_no_session(moons):
    secret = moons.json("scene Ambush --secret")["id"]
    assert f"journal reveal {secret}" in moons.refused(f"move {secret[:5]} --session 1")


@pytest.mark.parametrize("slip", ["relate kesh Vorn enemy", "person Vorn --status dead", "narrate 'Vorn smiles.'"])
def test_the_true_name_of_someone_revealed_under_another_is_a_slip(moons, slip):
    moons.play("person Vorn --secret\nreveal Vorn --as Stranger")
    assert "This names Vorn, which is still a secret" in moons.run(slip)
