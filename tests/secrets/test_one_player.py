"""What the GM tells one player, and what a player whispers back."""

import re

import pytest
from PIL import Image

from journal.campaign.replay.history import History
from journal.campaign.secrets.replay import SecretReplay
from journal.campaign.writing.actor import Actor
from journal.commands.corrections import AmendEvent, Undo
from journal.commands.journal import Journal
from journal.commands.narration import Narrate
from journal.commands.reveal import Reveal, SendWhisper
from journal.log.problems import Refused

ANA = Actor("Ana")


@pytest.fixture
def site_for(moons, tmp_path):
    def built(player):
        moons.run("build", "--for", player)
        (folder,) = (tmp_path / "secrets").glob(f"*/for-{player.lower()}-*/site")
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    return built


def text_of(site):
    return b"".join(data for name, data in site.items() if name.endswith((".html", ".js"))).decode()


def as_ana(table, command):
    return Journal(table.campaign).execute([command], actor=ANA).results[0]


def test_only_that_player_is_told_and_the_gm_sees_who_knows(moons, site_for):
    public, bens = moons.play("build").files(), site_for("Ben")
    moons.play("person Vorn -m Poisoner --secret\nnote vorn Lefthanded --secret")
    assert "Only Ana is told" in moons.run("reveal Vorn --to kesh")
    assert moons.play("build").files() == public and site_for("Ben") == bens
    anas = text_of(site_for("Ana"))
    assert "Poisoner" in anas and "For Ana alone" in anas and "Lefthanded" not in anas
    assert [one["known_to"] for one in moons.json("secrets")["secrets"]] == [["Ana"], []]
    assert "already revealed to Ana" in moons.refused("reveal Vorn --to Ana")
    assert "Known to Ana and Ben" in moons.play("reveal Vorn --to ben").run("secrets")
    assert "Poisoner" in moons.run("undo") and site_for("Ben") == bens


def test_what_the_gm_adds_or_mends_later_does_not_reach_them(moons, site_for):
    secret = moons.json("person Vorn -m Poisoner --secret")["id"]
    told, before = moons.json("reveal Vorn --to Ana")["id"], site_for("Ana")
    moons.play(f"amend {secret} --set text=Xylophonist\nperson Vorn --status dead --secret")
    assert site_for("Ana") == before and "Ana (in part)" in moons.run("secrets")
    assert "tell it anew" in moons.refused(f"amend {told} --set text=Other")


def test_they_hear_no_name_that_they_do_not_know(moons):
    note = moons.play("person Vorn --secret").json("note kesh 'Son of Vorn' --secret")["id"]
    moons.run("reveal Vorn --to Ben")
    for line in (f"reveal {note} --to Ana", "whisper --to Ana 'Beware of Vorn'"):
        assert "Vorn, which Ana does not know" in moons.refused(line)
        moons.run(line.replace("Ana", "Ben"))
    assert moons.json(f"reveal {note} --to Ana -m 'A foundling'")["text"] == "A foundling"
    assert "still a secret" in moons.refused(f"reveal {note}")


@pytest.mark.parametrize("options", ["--to Anna", "--to ''", "--to Sil", "--to Ana --as Yan", "--to Ana --session 1"])
def test_a_slip_tells_nobody(moons, options):
    moons.play("person Vorn --secret").refused(f"reveal Vorn {options}")
    assert moons.json("secrets")["shared"] == []


def test_once_it_is_public_it_counts_once_and_the_rest_stays_theirs(moons, site_for):
    moons.play("clock Alarm --of 6\nclock Alarm +2 --secret\nperson Vorn -m Poisoner --secret")
    moons.play("reveal Alarm --to Ana\nreveal Vorn --to Ana\nreveal Alarm\nreveal Vorn -m Baker")
    (rest,) = moons.json("secrets")["shared"]
    assert rest["text"] == "Poisoner" and moons.json("secrets")["withheld"][0]["known_to"] == ["Ana"]
    assert "Poisoner" in text_of(site_for("Ana")) and "Poisoner" not in text_of(site_for("Ben"))
    assert len(moons.play("undo\nundo").json("secrets")["shared"]) == 2


def test_they_see_only_the_pictures_that_they_were_shown(moons, site_for, tmp_path):
    images = []
    for name, colour in (("Letter", "red"), ("Plan", "blue")):
        Image.new("RGB", (20, 20), colour).save(tmp_path / "one.png")
        images.append(moons.json(f"handout {name} {(tmp_path / 'one.png').as_posix()} --secret")["image"])
    for command in (SendWhisper, Narrate):
        as_ana(moons, command(text=f"![a guess]({images[1]})"))
    assert not [name for name in site_for("Ana") if "/images/" in name]
    moons.run("reveal Letter --to Ana")
    assert len([name for name in site_for("Ana") if "/images/" in name]) == 1
    assert not (moons.campaign.folder / "images").exists()


def test_a_player_whispers_and_takes_it_back(moons, site_for):
    before = moons.files()
    whisper = as_ana(moons, SendWhisper(text="I palm it")).entries[0]["id"]
    assert moons.files() == before and "Ana whispers" in moons.run("secrets")
    assert "I palm it" in text_of(site_for("Ana")) and "I palm it" not in text_of(site_for("Ben"))
    assert "No unrevealed secret" in moons.refused("reveal", whisper)
    as_ana(moons, AmendEvent(id=whisper, pairs=["text=I drop it"]))
    with pytest.raises(Refused, match="No event"):
        Journal(moons.campaign).execute([Undo(id=whisper)], actor=Actor("Ben"))
    assert as_ana(moons, Undo(id=whisper)).impact.gone[0].text == "I drop it"
    assert moons.json("secrets")["shared"] == []


def test_nothing_that_a_player_does_depends_on_the_secrets(moons, tmp_path):
    def outcomes(secret):
        commands = [SendWhisper(text="Is [[Vorn]] or [[Vor]] here?"), Undo(), Narrate(text="Vorn!"), Undo()]
        commands += [Undo(id=secret), Undo(id=secret[:4]), AmendEvent(id=secret, pairs=["text=x"]), Reveal(name="Vorn")]
        for command in [*commands, SendWhisper(text="Psst", to="Ben"), SendWhisper(text="Psst", secret=True)]:
            try:
                result = as_ana(moons, command)
                impact = result.impact and ([beat.text for beat in result.impact.gone], result.impact.problems)
                yield [hint for hint in result.hints if "brings it back" not in hint], impact
            except Refused as refused:
                yield refused.problems

    before = list(outcomes("hush1234"))
    moons.play("person Vorn --secret\nreveal Vorn --to Ben")
    (log,) = (tmp_path / "secrets").glob("*/secrets.yaml")
    with log.open("a", encoding="utf-8") as file:
        file.write("\n- {id: hush1234, type: note, about: Nobody, text: Broken}\n- {type: retract, of: nothing}\n")
    assert list(outcomes("hush1234")) == before


def test_a_public_log_cannot_hold_something_for_one_player(moons):
    (problem,) = moons.type_log("- type: narration\n  shared_with: Ana\n  text: Psst").problems()
    assert "Everyone reads this log" in problem.fault


@pytest.mark.parametrize("options", ["--for Anna", "--for Ana --out www", "--for Ana --gm"])
def test_a_players_copy_goes_nowhere_else(moons, options):
    before = moons.files()
    assert moons.call(f"build {options}").exit_code and moons.files() == before


def test_what_they_were_told_is_parted_from_a_public_namesake_too(moons, site_for):
    secret = moons.json("person Vorn -m Poisoner --secret")["id"]
    note = moons.json("note Vorn Lefthanded --secret")["id"]
    moons.play(f"reveal Vorn --to Ana\nreveal {note} --to Ana\nperson Vorn -m Baker\namend {secret} --set name=Skarn")
    pages = [page.decode() for name, page in site_for("Ana").items() if "about-" in name]
    (baker,), (poisoner,) = ([page for page in pages if word in page] for word in ("Baker", "Poisoner"))
    assert "Poisoner" not in baker and "Lefthanded" not in baker
    assert "Skarn" in poisoner and "Lefthanded" in poisoner
    assert "Skarn" not in text_of(site_for("Ben"))


def test_a_name_that_was_mended_after_they_were_told_is_not_given_as_the_real_one(moons, site_for):
    secret = moons.json("person Vron -m Poisoner --secret")["id"]
    moons.play(f"reveal Vron --to Ana\namend {secret} --set name=Vorn\nreveal Vorn")
    anas = text_of(site_for("Ana"))
    assert "Also called Vron" in anas and "Really called" not in anas


@pytest.mark.parametrize("first", ["Kesh", "Ben"])
def test_a_new_player_gets_nothing_unasked_and_the_gm_hears_how_to_tell_it_anew(table, tmp_path, first):
    """An import gives a character its own name for a player."""
    table.play(f"init Road --game d20\ncharacter Kesh --player {first}\nperson Vorn --secret -m Poisoner")
    table.play("reveal Vorn --to Kesh\nwhisper --to Kesh Hush")
    said = table.run("character Kesh --player Ana")
    assert f"Ana does not see 1 secret that you told {first}" in said and "1 whisper" in said
    assert not any(word in said for word in ("Vorn", "Poisoner", "Hush"))
    assert not SecretReplay.of(History(table.campaign), "Ana").pending
    assert "Only Ana is told:\nVorn" in table.run(re.search("`(reveal .+?)`", said)[1])
    assert "does not see" not in table.run(f"character Kesh --player {first}")


def test_a_wanderer_who_changes_hands_leaves_whispers_behind_too(moons):
    moons.run("whisper --to Kesh Hush")
    assert "Cy does not see 1 whisper that you sent Ana" in moons.run("adjust kesh --set player=Cy --ruling Swapped")


def test_a_player_who_was_told_all_knows_all_that_a_later_reveal_holds_back(moons):
    moons.play("person Vorn -m traitor --secret\nreveal Vorn --to Ana\nreveal Vorn --as Stranger -m 'grey man'")
    assert "Known to Ana" in (listed := moons.run("secrets")) and "in part" not in listed
