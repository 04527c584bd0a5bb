"""Secrets over the API."""

import json

from tests.serve.seats import Client, seat


def test_each_seat_gets_its_own_secrets_and_only_the_gms_is_asked(moons, serve, tmp_path):
    (tmp_path / "deed.pdf").write_text("%PDF-1.4\n%%EOF\n")
    deed = moons.json(f"handout Deed {(tmp_path / 'deed.pdf').as_posix()} --secret")["pdf"]
    moons.play("person Vorn -m Poisoner --secret\nperson Xanthe --secret")
    served = serve(moons, "--play")
    ana, ben, gm = (seat(moons, served, *who) for who in (["Ana"], ["Ben"], ["Dana", "--gm"]))
    anas, bens = ana.stream(), ben.stream()
    told = gm.do("reveal", {"name": "Vorn", "to": "Ana"})["events"][0]
    first, again = (ana.do("whisper", {"text": "I knew it"}, key="one") for _ in range(2))
    assert first == again
    assert [one["text"] for one in ana.ask("state")[1]["secrets"]] == ["Poisoner", "I knew it"]
    assert "Vorn" not in json.dumps(ben.ask("state")[1])
    assert ana.send("undo", {"id": told["id"]})[0] == 403 and ben.send("undo", {"id": told["id"]})[0] == 422
    gm.do("undo", {"id": told["id"], "text": "That was for Xanthe"})

    status, reply = gm.send("narrate", {"text": "Vorn is here"})
    assert (status, reply["problems"][0]["code"]) == (422, "names-secret")
    assert ben.do("narrate", {"text": "Vorn?"})["hints"] == []
    gm.do("narrate", {"text": "Vorn is here"}, confirmed=True)
    assert [one["type"] for one in anas.until("Vorn?")] == ["person", "whisper", "retract", "narration"]
    assert "Xanthe" not in anas.text and len(bens.until("Vorn?")) == 1
    anas.close(), bens.close()

    gm.do("reveal", {"name": "Deed", "to": "Ben"})
    assert [one.ask(f"{served.folder}seat/secret?name={deed}")[0] for one in (gm, ben, ana)] == [200, 200, 404]


def test_secrets_wait_until_the_gm_confirms_whoever_took_a_free_name(moons, serve, tmp_path):
    (tmp_path / "deed.pdf").write_text("%PDF-1.4\n%%EOF\n")
    deed = moons.json(f"handout Deed {(tmp_path / 'deed.pdf').as_posix()} --secret -m zzq")["pdf"]
    moons.run("reveal Deed --to Ana")
    served = serve(moons, "--play")
    first, second, gm = Client(served), Client(served), seat(moons, served, "Dana", "--gm")
    first.join("Ana")
    first.do("narrate", {"text": "I play at once."})
    second.join("Ana")
    gm.ask("seats", {"action": "approve", "number": gm.ask("seats")[1]["waiting"][0]["number"]})
    whisper = second.do("whisper", {"text": "zzq"})["events"][0]["id"]
    stream, file = first.stream("?after=0"), f"{served.folder}seat/secret?name={deed}"
    moons.play("whisper --to Ana zzq\nnarrate Done.")
    stream.until("Done.")

    writes = [("undo", {}), ("undo", {"id": whisper}), ("whisper", {"text": "[[Dead]]"})]
    replies = [first.ask(file), *(first.send(*write) for write in writes)]
    assert [status for status, _ in replies] == [404, 403, 422, 403]
    assert first.ask("seats", {"action": "confirm", "name": "Ana"})[0] == 403
    seen = json.dumps([replies, first.ask("state"), first.ask(served.folder + "seat")]) + stream.text
    assert "zzq" not in seen and "Deed" not in seen and "--confirm" in moons.run("seat")

    moons.play("seat ana --confirm\nwhisper --to Ana Welcome")
    assert stream.until("Welcome") and first.ask(file)[0] == 200
    assert first.ask("state") == second.ask("state") and len(first.ask("state")[1]["secrets"]) == 4
    stream.close()
