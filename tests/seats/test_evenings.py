"""An evening of each game, from an empty campaign, with nobody at a terminal."""

import re
import subprocess

import yaml
from PIL import Image
from playwright.sync_api import expect

from tests.conftest import Table

PRIVATE = "A narwhal tusk in a locket"


def logged(table):
    """Each entry, less what differs between any two evenings. An id becomes its entry's position."""
    entries = yaml.safe_load(table.log_path().read_text(encoding="utf-8"))
    places = {entry["id"]: index for index, entry in enumerate(entries)}
    apart = ("id", "at", "author", "pin", "reveals")
    return [
        {
            name: places.get(value, value) if name in ("of", "after") else value
            for name, value in entry.items()
            if name not in apart
        }
        for entry in entries
    ]


def simulated(entries, table):
    """The terminal was given the faces that the server threw, which marks them as those of real dice."""
    for typed, tapped in zip(entries, logged(table), strict=True):
        if "dice" in tapped and "physical" not in tapped:
            del typed["physical"]
    return entries


def faces(table, nth):
    return ",".join(map(str, [entry for entry in logged(table) if entry["type"] == "roll"][nth]["dice"]))


def make_kesh(phone):
    def say(text):
        return phone.type("answer", text).tap("Next")

    phone.tap("Make my Wanderer")
    say("Kesh").tap(re.compile("^Visitor")).tap("Back").tap(re.compile("^Child")).tap("Swiftfeet")
    say("She ran from Teshk.")
    for stats in ("555", "124"):
        for index, score in enumerate(stats, 1):
            phone.dialog.locator(f"[name=part{index}][value='{score}']").check()
        phone.is_accessible() if stats == "555" else phone.sees("exactly 7 points", "#dialog .problem")
        phone.tap("Next")
    say("Scars")
    # Neither a reload nor putting the questions away loses an answer.
    phone.type("answer", "A hum").page.reload()
    expect(phone.dialog.locator("[name=answer]")).to_have_value("A hum")
    phone.tap("Close").tap("Make my Wanderer").tap("Next")
    say("Goggles").tap("Savagery").tap(re.compile("^Latro"))
    phone.tick("Runner", "Stalker").type("answer", "Leaper").tap("Next")
    phone.tick("Lore", "Runes", "Languages").tap("Next").tick("Lore", "Optics", "Physics", "Radio").tap("Next")
    phone.tap("Never lets a wrong go.").tap("Skip")
    say("A tin whistle"), say(PRIVATE), say("rope")
    for name, kind in (("Teshk", "Enemy"), ("Sil", "Friend"), ("Maro", "Ally")):
        say(name).tap(kind).tap("Skip")
    phone.tap("That is all")


KESH = f"""
name: Kesh
player: Ana
nature: child
identity: Swiftfeet
backstory: She ran from Teshk.
stats: {{savagery: 1, sorcery: 2, science: 4}}
descriptors: {{savagery: Scars, sorcery: A hum, science: Goggles}}
focus: savagery
lifepath: Latro
tags:
  savagery: [Runner, Stalker, Leaper]
  sorcery: [Languages, Lore, Runes]
  science: [Lore, Optics, Physics, Radio]
trouble: Never lets a wrong go.
items: {{open: A tin whistle, private: {PRIVATE}, other: [rope]}}
relations: [{{name: Teshk, kind: enemy}}, {{name: Sil, kind: friend}}, {{name: Maro, kind: ally}}]
"""


def test_an_evening_under_the_broken_moons(table, evening, tmp_path, monkeypatch):
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Dana")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "dana@example.com")
    opening = ['init "The Glass Road" --game moons --gm Dana']
    table.run(*opening)
    subprocess.run(["git", "init", "-q"], cwd=table.root, check=True)
    night = evening(table)
    gm, screen = night.gm(), night.table_view()
    night.screen(night.join_link).is_accessible()
    ana, ben = night.phone("Ana"), night.phone("Ben", color_scheme="dark")
    replies = []
    ben.page.on(
        "requestfinished", lambda sent: sent.resource_type == "fetch" and replies.append(sent.response().text())
    )

    make_kesh(ana)
    ben.tap("Surprise me").sees("Savagery")
    oro = logged(table)[-1]
    gm.tab("Map").tap("Roll the World", "#map")
    gm.dialog.get_by_text("More", exact=True).click()
    gm.type("seed", "7").tap("Write it")
    town = next(place["name"] for place in logged(table)[-1]["places"] if place["kind"] in ("town", "city"))
    gm.tap(f"Travel to {town}").tap("Write it").is_accessible()
    gm.tab("Secrets").tap("Person", "#secrets").type("name", "The Ferryman").type("text", "Sil’s twin.").tap("Write it")
    gm.sees("Sil’s twin.", "#secrets").is_accessible()
    gm.tab("Table").tap("New scene").type("title", "The ford").tap("Write it")

    # Three taps for a roll. The pool and its odds follow them, and the dice land everywhere.
    ana.sees("The ford").tick("Runner").sees("4 dice", ".dock").sees("31%", ".dock")
    ana.tick("Stalker").sees("50%", ".dock").is_accessible().tap("Roll")
    for seat in (ben, gm, ana):
        seat.sees("Kesh · Savagery", "#landed")
    screen.sees("Runner + Stalker", "main")
    ana.is_accessible().tap("Tell it", "#landed").type("text", "She leaps for [[Tes").tap("Teshk")
    Image.new("RGB", (3000, 2000), "teal").save(photo := tmp_path / "ford.jpg")
    ana.dialog.locator("[type=file]").set_input_files(photo)
    expect(ana.dialog.get_by_alt_text("What you chose")).to_be_visible()
    ana.tap("Write it")
    (picture,) = (table.campaign.folder / "images").iterdir()
    assert Image.open(picture).size == (1600, 1067)
    expect(ben.tab("Story").page.locator("#story .happened img")).to_have_js_property("naturalWidth", 1600)

    # The GM calls for a roll. With a helper and real dice it has style, and then the focus must move.
    gm.tap("2", "[aria-label=Kesh]")
    ana.sees("calls for 2 hits").tick("Runner", "Leaper", oro["name"]).tap("Real dice").is_accessible()
    for face in "665 ←4541".replace(" ", ""):
        ana.tap("Take back a face" if face == "←" else face)
    ana.tap("These are my dice").sees("STYLE", "#landed").tap("Put it away")
    for _ in range(5):
        ben.tab("Party").tap("Give XP to Kesh")
    ana.tap("Tell it", "#turns").tick("Grace").type("text", "Not a ripple.").tap("Write it").tap("Science", "#turns")
    ana.tap("A tag").type("tag", "Diver").tick("Savagery").tap("Write it").sees("Diver", "#pool")
    ana.tap("Swear a vow").type("text", "I will bring you home.").tap("Write it")
    ben.tab("Play").sees("I will bring you home.").tap("Accept").tab("Party").is_accessible()

    # A player mends their own words, and only the GM can overrule the book.
    gm.tap("Wound", "[aria-label=Kesh]").tap("Undo", "#notice").tap("Graze", "[aria-label=Kesh]")
    ana.sees("grazed").tab("Story").page.locator(".happened", has_text="Not a ripple.").get_by_label("Mend").click()
    ana.tap("Reword").type("text", "Not one ripple.").tap("Reword").sees("Not one ripple.").is_accessible()
    ana.command("Focus").tick("Sorcery").tap("Write it").sees("no marker down", "#dialog")
    assert not ana.dialog.locator("[name=ruling]").count()
    gm.command("Focus").tick("Kesh", "Sorcery").tap("Write it").sees("no marker down", "#dialog")
    gm.type("ruling", "A vision").tap("Write it")

    for name in ("Item", "Note", "Roll"):
        ben.command(name).is_accessible().tap("Close")
    assert replies and not [reply for reply in replies if "narwhal" in reply or "Ferryman" in reply]
    ana.tap("Close").tab("Play")
    assert PRIVATE in ana.page.content() and PRIVATE not in ana.page.inner_text("body")

    gm.tab("Secrets").tap("Play to the table").tab("Evening").sees("Ben", "#evening").is_accessible()
    ben.tab("Story").sees("Sil’s twin.")
    gm.tap(re.compile("^Write the recap")).type("text", "We crossed.").tap("Write it")
    gm.tap(re.compile("^Sync")).sees("Committed", "#dialog").tap("Done")
    gm.tap(re.compile("^Publish")).tap("Publish").sees("Published", "#dialog")
    assert "We crossed." in subprocess.check_output(["git", "grep", "crossed", "gh-pages"], cwd=table.root, text=True)

    typed = Table(tmp_path / "typed")
    typed.run(*opening)
    for sheet in (KESH, yaml.safe_dump({name: value for name, value in oro.items() if name != "type"})):
        (tmp_path / "sheet.yaml").write_text(sheet, encoding="utf-8")
        typed.run("wanderer", "--from", tmp_path / "sheet.yaml")
    typed.play(f"""
        map roll --seed 7
        travel "{town}"
        person "The Ferryman" -m "Sil’s twin." --secret
        scene "The ford"
        roll kesh runner stalker --dice {faces(table, 0)}
        narrate "She leaps for [[Teshk]]" --image "{picture.as_posix()}"
    """)
    leap = typed.json(f'roll kesh runner leaper --with "{oro["name"]}" --vs 2 --dice 6,6,4,5,4,1')["id"]
    typed.play("xp kesh --from Ben\n" * 5)
    told = typed.json(f'narrate "Not a ripple." --of {leap} --style grace')["id"]
    typed.play(f"""
        focus kesh science
        advance kesh --tag Diver --stat savagery
        vow offer kesh "I will bring you home."
        vow accept "{oro["name"]}"
        hurt kesh wound
        undo
        hurt kesh graze
        amend {told} --set "text=Not one ripple."
        focus kesh sorcery --ruling "A vision"
        reveal "The Ferryman"
        recap "We crossed."
    """)
    assert comparable(logged(table)) == comparable(simulated(logged(typed), table))


def comparable(entries):
    """A picture is encoded afresh each time, and so has another name."""
    return yaml.safe_load(re.sub(r"images/\w+", "images/photo", yaml.safe_dump(entries)))


def test_an_evening_of_juniper_and_lemongrass(table, evening, tmp_path):
    opening = 'init "Ten Minutes After" --game juniper'
    table.run(opening)
    night = evening(table)
    sky, sea, world = night.phone("Nell"), night.phone("Idris", color_scheme="dark"), night.phone("Bea")
    gm, screen = night.gm(820, 1100), night.table_view()

    world.tap("Choose the roles")
    for role, name in (("sky", "Nell"), ("sea", "Idris"), ("world", "Bea")):
        world.dialog.locator(f"[name={role}][value={name}]").check()
    world.tap("Write it").tap("Tell it").type("text", "The sea is uphill.").tap("Write it")
    sky.sees("You are the sky")
    for partner, took, left in ((sky, "a bread knife", "her glasses"), (sea, "rope", "the cat")):
        partner.tap("Pack").type("answer", took).tap("Next").type("answer", left).tap("Next")
    sea.sees("Over to Bea")

    def present(obstacle):
        world.tap("Present it").type("text", obstacle).tap("Write it")

    def throw(partner, way, face):
        partner.tap("Real dice", way).tap(face).tap("These are my dice")

    # Each partner throws their own die, and the first outlasts the server.
    present("The underpass is flooded.")
    sea.sees("flooded").sees("69%").is_accessible()
    assert not world.page.get_by_role("button", name="Real dice").count()
    throw(sea, "#together", "5")
    night.kill()
    night.start()
    sky.page.reload()
    sky.sees("Idris has thrown").is_accessible()
    throw(sky, "#together", "1")
    for seat in (world, gm, sea, sky):
        seat.sees("FALTER", "#landed")
    screen.sees("FALTER", "main")
    world.tap("Put it away").tap("Tell it", "#turns").type("text", "The current takes you.").tap("Write it")
    sky.tap("Tell what is lost", "#landed").type("text", "I let go.").tick("a bread knife").tap("Write it")
    expect(sea.page.locator("#turns")).not_to_contain_text("lost")

    present("A dog that knows your name.")
    sky.sees("A dog")
    throw(sky, "#alone-sky", "1")
    sky.sees("FAIL", "#landed").tap("Put it away").tap("Retreat").tap("Write it")
    sky.tap(re.compile("^Offer Idris")).type("text", "I will not look back.").tap("Write it")
    sea.sees("Nell swears to Idris").tap("Accept").sees("0", ".cross")
    present("A locked barn.")
    sky.tap("Throw my die").sees("Waiting for Idris")
    sea.sees("Nell has thrown").tap("Throw my die").sees("FARE", "#landed")
    gm.is_accessible()
    sky.sees("FARE", "#landed").tab("Party").tap("Break it").tap("Break the vow")
    world.sees("A vow is broken, and the journey ends").is_accessible()

    typed = Table(tmp_path / "typed")
    typed.play(f"""
        {opening}
        journey --sky Nell --sea Idris --world Bea
        narrate "The sea is uphill." --by world
        pack sky --took "a bread knife" --left "her glasses"
        pack sea --took rope --left "the cat"
        obstacle "The underpass is flooded."
        roll together --dice 1,5
        narrate "The current takes you."
        narrate "I let go." --lose "a bread knife"
        obstacle "A dog that knows your name."
        roll sky --dice 1
        retreat
        vow offer sky "I will not look back."
        vow accept sea
        obstacle "A locked barn."
        roll together --dice {faces(table, -1)}
        vow break sky
    """)
    assert "physical" not in logged(table)[-2]
    assert logged(table) == simulated(logged(typed), table)
