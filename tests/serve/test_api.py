"""The contract of `/api/SLUG/`."""

from concurrent.futures import ThreadPoolExecutor

from tests.conftest import KESH
from tests.serve.seats import Client, seat


def test_a_seat_writes_reads_and_listens(moons, serve):
    served = serve(moons, "--play")
    ana, ben = seat(moons, served, "Ana"), seat(moons, served, "Ben")
    stream = ben.stream()
    reply = ana.do("roll", {"who": "Kesh", "tags": ["Runner"], "vs": 3, "dice": [6, 6, 6, 1]}, key="one")
    (roll,) = reply["events"]
    assert (roll["type"], roll["author"], roll["dice"]) == ("roll", "Ana", [6, 6, 6, 1])
    assert reply["beat"]["throw"]["outcome"] == "SUCCESS" and f"id: {roll['id']}" in moons.log_path().read_text()
    assert stream.next() == roll and stream.last_id == roll["id"]
    assert ben.do("xp", {"who": "Kesh", "from": "Dana"})["events"][0]["from"] == "Ben"
    told = moons.json("narrate 'From a terminal.'")
    assert stream.until("From a terminal.")[-1] == told
    assert seat(moons, served, "Dana", "--gm").ask("state") == (200, moons.status())

    for stranger in (Client(served), Client(served, "guess")):
        assert (
            stranger.send("narrate", {"text": "Hi"})[0] == stranger.ask("state")[0] == stranger.stream().status == 401
        )
    moons.run("seat ben --revoke")
    assert ben.ask("state")[0] == 401 and stream.next() is None


def test_queries_questions_and_dry_runs_write_nothing(moons, serve):
    served = serve(moons, "--play")
    ana, cy, before = seat(moons, served, "Ana"), seat(moons, served, "Cy"), moons.log_path().read_bytes()
    assert ana.do("odds", {"who": "Kesh", "tags": ["Runner"]})["data"] == moons.json("odds kesh runner")
    assert ana.do("narrate", {"text": "Perhaps."}, key="k", dry_run=True)["events"][0]["text"] == "Perhaps."
    asked = cy.do("wanderer", answers=["Yan", "child", "Voice", "Why not", "4 4 4"])
    assert asked["question"]["text"].startswith("Savagery") and "7 points" in asked["slip"]["remedy"]
    assert len(asked["answers"]) == 4 and moons.log_path().read_bytes() == before

    reply = ana.do("narrate", answers=["To [[Nowhere]]."], key="k")
    assert reply["events"][0]["text"] == "To [[Nowhere]]." and "stays plain text" in reply["hints"][0]
    roll = ana.do("roll", {"who": "Kesh", "tags": ["Runner"], "vs": 1, "dice": [6, 6, 6, 6]})
    assert roll["advice"][0]["steps"][0]["command"] == "narrate"


def test_a_player_hears_at_once_that_starting_as_enemies_takes_the_gm(moons, serve):
    served = serve(moons, "--play")
    cy, dana = seat(moons, served, "Cy"), seat(moons, served, "Dana", "--gm")
    tags = ["Brute, Lore, Runner, Stalker", "Alchemy, Cleansing, Artifact use", "Optics, Radio, Physics"]
    sheet = ["child", "Voice", "Why not", "3 2 2", "a", "b", "c", "savagery", "halen", *tags, "Pride", "", "x", "y", ""]
    asked = cy.do("wanderer", answers=["Yan", *sheet, "Kesh", "enemy"])
    assert "would start as enemies" in asked["slip"]["fault"] and asked["answers"][-1] == "Kesh"
    assert dana.do("wanderer", {"player": "Cy"}, answers=["Yan", *sheet, "Kesh", "enemy"])["slip"] is None

    moons.play("person Maro\nrelate kesh Maro enemy")
    assert "the GM’s seat" in cy.do("wanderer", answers=["Maro"])["slip"]["remedy"]


def test_bad_requests_get_a_status_and_a_code(moons, serve):
    served = serve(moons, "--play")
    ana, dana, before = seat(moons, served, "Ana"), seat(moons, served, "Dana", "--gm"), moons.files("campaigns")

    def verdict(reply):
        return reply[0], reply[1]["problems"][0]["code"]

    assert verdict(ana.send("scene", {"title": "Mine"})) == (403, "forbidden")
    assert verdict(ana.send("roll", {"who": "Oro", "tags": ["science"]})) == (403, "forbidden")
    assert verdict(ana.send("item", {"who": "Kesh", "lose": ["a piano"]})) == (422, "objection")
    assert verdict(ana.send("narrate", {"text": "a" * 1_000_000})) == (413, "too-large")
    assert verdict(ana.ask("commands", b"", Content_Length="20000000")) == (413, "too-large")
    for body in (b"", b"[", b"[" * 100_000, b"\xff", b'{"command": "narrate", "args": {"text": "\\ud800"}}'):
        assert verdict(ana.ask("commands", body)) == (422, "usage")
    for name, args in (
        ("sync", {}),
        ("vow", {}),
        ("wanderer", {"from": str(KESH)}),
        ("wanderer", {"answered": {"name": "Yan"}}),
        ("person", {"name": "Yan", "image": str(KESH)}),
        ("map image", {"file": str(KESH)}),
        ("rules use", {"file": str(KESH)}),
        ("session", {"game": str(KESH)}),
        ("draw", {"table": "../campaign.yaml"}),
        ("narrate", {"text": "So.", "session": 7}),
    ):
        status, reply = dana.send(name, args)
        assert status == 422 and "Swiftfeet" not in str(reply), name
    assert moons.files("campaigns") == before


def test_a_key_counts_once_and_a_stream_catches_up_though_the_server_is_killed(moons, serve):
    old = moons.json("narrate 'Last week.'")["id"]
    moons.run("session")
    served = serve(moons, "--play")
    ana, ben = seat(moons, served, "Ana"), seat(moons, served, "Ben")
    stream, roll = ben.stream(), {"who": "Kesh", "tags": ["science"]}
    with ThreadPoolExecutor(4) as pool:
        first, *repeats = pool.map(lambda _: Client(served, ana.token).do("roll", roll, key="k"), range(4))
    assert repeats == [first] * 3 and stream.next() == first["events"][0]
    ben.do("narrate", {"text": "Same key."}, key="k")

    # Between the write and the reply, as far as the phone can tell.
    ana.open("POST", "commands", {"command": "narrate", "args": {"text": "Unanswered."}, "key": "lost"})
    served.process.kill()
    served.process.communicate(timeout=20)
    moons.play(f"amend {old} --set text=Mended\nsession\nnarrate 'While it was down.'")
    ana.served = ben.served = serve(moons, "--play")
    assert ana.do("roll", roll, key="k") == first
    ana.do("narrate", {"text": "Unanswered."}, key="lost")
    assert [event["type"] for event in moons.json("log --session 2")] == ["session", "roll", "narration", "narration"]

    missed = ben.stream(Last_Event_ID=stream.last_id).until("While it was down.")
    assert [event["type"] for event in missed] == ["narration", "narration", "amend", "session", "narration"]
    resumed = ben.stream(f"?after={missed[2]['id']}")
    assert resumed.until("While it was down.") == missed[3:]
    moons.type_log("- type: narration\n  text: Typed.", 3)
    assert resumed.next()["text"] == "Typed."


def test_a_key_whose_write_never_landed_is_still_free(moons, serve):
    ana, before = seat(moons, serve(moons, "--play"), "Ana"), moons.log_path().read_bytes()
    ana.do("narrate", {"text": "Once."}, key="k")
    # As a kill between saving the answer and saving the log leaves things.
    moons.log_path().write_bytes(before)
    assert ana.do("narrate", {"text": "Once."}, key="k")["events"][0]["id"] == moons.json("log -n 1")[0]["id"]


def test_plain_serve_takes_no_write(moons, serve):
    ana = seat(moons, serve(moons), "Ana")
    assert ana.send("narrate", {"text": "Hi"})[0] == 405 and ana.ask("state")[0] == 404
    assert ana.ask("/the-glass-road/join")[0] == 404


def test_a_moves_notice_has_no_undo_that_would_lose_the_event(moons, serve):
    event = moons.play("session").json("count party coins +3")["id"]
    served = serve(moons, "--play")
    dana, do = seat(moons, served, "Dana", "--gm"), f"{served.folder}seat/do"
    moved = dana.ask(do, {"command": "move", "args": {"id": event, "session": 1}})[1]
    counted = dana.ask(do, {"command": "count", "args": {"who": "party", "name": "coins", "change": "+1"}})[1]
    assert "Undo" not in moved["notice"] and "Undo" in counted["notice"]
