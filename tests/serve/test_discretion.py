"""A player's seat receives no secret, no comment and no other's private item, and no seat a path of the host."""

import json

from tests.serve.seats import seat

LETTER = "An unopened letter"


def test_a_private_item_reaches_only_its_owner_and_the_gm(moons, serve):
    served = serve(moons, "--play")
    ana, ben, dana = seat(moons, served, "Ana"), seat(moons, served, "Ben"), seat(moons, served, "Dana", "--gm")
    theirs, hers = ben.stream("?after=0"), ana.stream("?after=0")
    roll = ana.do("roll", {"who": "Kesh", "tags": ["Runner"], "using": "her letter"})["events"][0]["id"]
    dana.do("amend", {"id": roll, "set": ["using=the unopened letter"]})
    ana.do("item", {"who": "Kesh", "gain": ["the unopened letter, torn"], "text": "The letter tears."})
    ana.do("narrate", {"who": "Kesh", "lose": ["torn"], "text": "Half the letter blows away."})
    cy = seat(moons, served, "Cy").do("wanderer", {"name": "Yan", "random": True, "seed": 5})["events"][0]
    dana.do("undo", {"id": cy["id"]})
    ana.do("narrate", {"text": "Done."})

    replies = [
        ben.ask("state"),
        ben.ask(served.folder + "seat"),
        ben.send("odds", {"who": "Kesh", "tags": ["Runner"], "using": "a rope"}),
        ben.send("item", {"who": "Kesh", "lose": ["an unop"]}),
        ben.send("item", {"who": "Kesh", "lose": ["piano"]}, dry_run=True),
        ben.send("narrate", {"who": "Kesh", "lose": ["an"], "text": "So."}, dry_run=True),
        ben.send("narrate", {"of": roll, "lose": ["unopened"], "text": "So."}),
    ]
    theirs.until("Done.")
    (late := ben.stream("?after=0")).until("Done.")
    seen = json.dumps(replies) + theirs.text + late.text + served.get("table.html")[1]
    assert "letter" not in seen.lower().replace("letter-spacing", "") and cy["items"]["private"] not in seen
    sheets = replies[0][1]["wanderers"]
    assert sheets["Kesh"]["private_item"] == "a private thing" and "rope" in sheets["Kesh"]["items"]
    assert sheets["Oro"] == moons.status()["wanderers"]["Oro"]
    hers.until("Done.")
    assert "The letter tears." in hers.text and LETTER in hers.text
    assert ana.ask("state")[1]["wanderers"]["Kesh"] == moons.status()["wanderers"]["Kesh"]

    moons.run("item", "kesh", "--lose", LETTER, "--to", "party")
    guess, miss = (ben.send("item", {"who": "party", "lose": [word], "to": "Oro"}) for word in ("letter", "bottle"))
    assert guess[0] == 422 and json.dumps(guess).replace("letter", "bottle") == json.dumps(miss)
    for name in (LETTER, "a private thing"):
        assert ben.send("item", {"who": "party", "lose": [name], "to": "Oro"})[0] == 403
    for one in (ana, dana):
        one.do("item", {"who": "party", "lose": ["letter"], "to": "Kesh"}, dry_run=True)
    moons.run("undo")
    assert theirs.next()["type"] == "item" and theirs.next()["type"] == "retract"
    ana.do("item", {"who": "Kesh", "lose": [LETTER], "to": "Oro"})
    assert theirs.next()["lose"] == LETTER and LETTER in ben.ask("state")[1]["wanderers"]["Oro"]["items"]


def test_secrets_comments_and_paths_stay_on_the_host(moons, serve, tmp_path):
    served = serve(moons, "--play")
    ben, dana = seat(moons, served, "Ben"), seat(moons, served, "Dana", "--gm")
    players, gms = ben.stream(), dana.stream()
    secret = moons.json("person Vorlag --secret -m 'He is the mole.'")
    assert gms.next() == secret | {"secret": True}
    kept = dana.do("note", {"name": "Vorlag", "text": "The mole sleeps.", "secret": True}, key="k")
    assert dana.do("note", {"name": "Vorlag", "text": "The mole sleeps.", "secret": True}, key="k") == kept
    dana.do("narrate", {"text": "Dusk. %%the mole watches%%"})
    assert players.next()["text"] == "Dusk."

    moons.type_log("- type: narration\n  text: |\n    Night.\n    > [!gm] The mole wakes")
    assert players.next()["text"] == "Night." and "mole" not in ben.ask(served.folder + "seat")[1]

    # A slip that was taken back reaches nobody who was away.
    away = players.last_id
    dana.do("undo", {"id": dana.do("reveal", {"name": "Vorlag"})["events"][0]["id"]})
    slip = dana.do("narrate", {"text": "The mole comes."})["events"][0]["id"]
    for text in ("The mole goes.", "Someone comes."):
        dana.do("amend", {"id": slip, "set": [f"text={text}"]})
    dana.do("narrate", {"text": "Done."})
    (late := ben.stream(Last_Event_ID=away)).until("Done.")
    replies = [
        ben.ask("state"),
        ben.send("note", {"name": "Vorlog", "text": "Who?"}),
        ben.send("narrate", {"text": "[[Vorlog]]"}, dry_run=True),
        ben.send("undo", {"id": secret["id"]}),
        ben.send("reveal", answers=[]),
    ]
    assert "Vorlag" not in late.text + json.dumps(replies)
    assert not any(b"mole" in path.read_bytes() for path in (tmp_path / "state").rglob("*") if path.is_file())

    (log,) = (tmp_path / "secrets").glob("*/secrets.yaml")
    log.write_text(log.read_text() + "\n- type: note\n  text: The mole says: run\n")
    assert ben.send("narrate", {"text": "Play goes on."})[0] == 200
    refusals = [dana.send("person", {"name": "Yan", "secret": True})]
    moons.type_log("- type: narration\n  text: Mira says: run %%the mole%%")
    refusals += [one.send("narrate", {"text": "So."}) for one in (ben, dana)] + [ben.ask("state")]
    assert [status for status, _ in refusals] == [422] * 4 and "001.yaml" in json.dumps(refusals[2])
    said = late.text + json.dumps(replies + refusals)
    assert "mole" not in said and str(tmp_path) not in said
