"""What was typed is what is logged, and what was undone stays undone."""

import shutil

import pytest

from journal.commands.things import several


@pytest.mark.parametrize(
    "text, things",
    [
        ("a torch, some rope and a tin of peaches", ["a torch", "some rope", "a tin of peaches"]),
        ("a torch, some rope, and two candles", ["a torch", "some rope", "two candles"]),
        ("torch, rope and peaches", ["torch", "rope", "peaches"]),
        ("a knife and her glasses", ["a knife", "her glasses"]),
        ("a lamp, a map and rope", ["a lamp", "a map", "rope"]),
        ("a lamp, 3 torches, chalk and rope", ["a lamp", "3 torches", "chalk", "rope"]),
        ("rope, frayed", None),
        ("rope, 50 feet", None),
        ("a wand, three charges left", None),
        ("rope, 50 feet of chain", ["rope", "50 feet of chain"]),
        ("a coat, long and black", None),
        ("bread and butter", None),
        ("a picture of a man and a dog", None),
        ("1,000 coins", None),
    ],
)
def test_a_list_of_things(text, things):
    assert several(text) == (things or [text])


def test_losing_one_of_a_list_keeps_the_others(juniper):
    juniper.run("play", stdin="pack sea --took a torch, some rope and a tin of peaches\nitem sea --lose peaches")
    assert juniper.status()["people"]["Ben"]["items"] == ["a torch", "some rope"]


def test_a_part_of_what_is_carried_as_one_thing_is_not_the_whole(juniper):
    juniper.type_log("- type: packing\n  who: sea\n  took: a torch, some rope and a tin of peaches")
    assert "only a part" in juniper.refused("item sea --lose peaches")
    juniper.run("item sea --lose 'a torch, some rope and a tin of peaches' --gain 'a torch and some rope'")
    assert juniper.status()["people"]["Ben"]["items"] == ["a torch", "some rope"]


def test_help_gives_its_die(moons):
    plain = moons.json("odds kesh runner")["dice"]
    assert moons.json("odds kesh runner --using Oro")["dice"] == plain + 1
    roll = moons.json("roll kesh runner --using Oro")
    assert (roll["bonus"], len(roll["dice"])) == (1, plain + 1)
    assert moons.json("odds kesh runner --using Oro --bonus 2")["dice"] == plain + 2


@pytest.mark.parametrize("between", ["", "- type: scene\n  title: Later\n\n"])
def test_an_undo_stays_on_its_typed_entry(moons, between):
    moons.type_log("- type: injury\n  who: Kesh\n  kind: graze\n\n- type: rest")
    rest = moons.json("log -n 1")[0]["id"]
    moons.run("undo", rest)
    log = moons.log_path()
    log.write_text(
        log.read_text("utf-8").replace("- type: injury", f"- type: rest\n\n{between}- type: injury"), "utf-8"
    )
    assert moons.status()["wanderers"]["Kesh"]["grazed"]
    assert [event["id"] != rest for event in moons.json("log --type rest")] == [True]


def test_prose_stays_on_its_typed_roll(juniper):
    roll = "- type: roll\n  who: together\n  dice: 5 6\n"
    juniper.type_log("- type: scene\n  title: Dusk\n\n" + roll).run("narrate Across")
    log = juniper.log_path()
    log.write_text(log.read_text("utf-8").replace("- type: scene", roll + "\n- type: scene"), "utf-8")
    *_, told, narration = juniper.json("log")
    assert narration["of"] == told["id"]


def test_an_event_that_two_have_undone_comes_back(moons):
    wound = moons.json("hurt kesh wound")["id"]
    moons.type_log(f"- {{id: ana, type: retract, of: {wound}}}\n- {{id: ben, type: retract, of: {wound}}}")
    moons.run("undo ana")
    assert moons.status()["wanderers"]["Kesh"]["wounds"] == 1
    moons.run("undo")
    assert moons.status()["wanderers"]["Kesh"]["wounds"] == 0


def test_undo_does_not_depend_on_the_cache(moons, tmp_path):
    moons.play("session\nnarrate Second\nnarrate First --session 1")
    shutil.rmtree(tmp_path / "cache")
    assert "First" in moons.run("undo")


def test_there_is_no_session_past_the_last_number(moons):
    moons.run("session --session 999999")
    assert "999,999" in moons.refused("session")
    assert moons.status()["session"] == 999999


def test_a_lone_number_is_neither_a_die_nor_a_tag(moons):
    assert "a die or the obstacle" in moons.refused("roll kesh runner 6")


def test_a_terminal_asks_about_a_comma_as_a_seat_does_and_a_script_keeps_one_thing(juniper, monkeypatch):
    juniper.run("pack sea --took 'knife, salt'")
    monkeypatch.setattr("journal.cli.writing.is_terminal", lambda: True)
    took = "--took 'knife, salt' --took 'rope, frayed' --took '1,000 coins'"
    juniper.run(f"pack sky {took} --left 'cat, home'", stdin="several\none\nseveral\n")
    sky, sea = juniper.status()["journey"]["partners"].values()
    assert sea["carries"] == ["knife, salt"]
    assert (sky["carries"], sky["left"]) == (["knife", "salt", "rope, frayed", "1,000 coins"], ["cat", "home"])


def test_quotes_may_follow_an_equals_sign_in_play(moons):
    lines = [
        'place Saltmere --status="burned down"',
        "person Maro --field Job=\"old ferryman\" --tag='a b'",
        'narrate x="a b" it’s',
    ]
    moons.run("play", stdin="\n".join(lines))
    place, person, narration = moons.json("log -n 3")
    assert (place["name"], place["status"]) == ("Saltmere", "burned down")
    assert (person["name"], person["fields"], person["tags"]) == ("Maro", ["Job=old ferryman"], ["a b"])
    assert narration["text"] == 'x="a b" it’s'
    moons.run("play", stdin=f'amend {person["id"]} --set name="Old Maro"')
    assert "Old Maro" in moons.status()["subjects"]
    moons.run("play", stdin=f'amend {narration["id"]} --set text="Run," she said.')
    assert moons.json("log --type narration")[-1]["text"] == '"Run," she said.'


def test_an_aside_for_the_gm_is_refused_in_any_field(moons):
    assert "as a secret" in moons.refused("person Vey --status 'alive (GM: a ghost)'")
    moons.run("person Vey --secret -m 'Kind. GM note: he cheats'")
    assert "other words" in moons.refused("reveal Vey")
    moons.run("narrate 'Rain. %%GM note: more next week%%'")


@pytest.mark.parametrize(
    "part",
    [
        "- Secret: he lies",
        "## GM notes\nHe lies",
        "**Secrets**\nHe lies",
        "MC note: he lies",
        "||He lies||",
        "Lies #gm",
        "He smiles. GM: he lies",
        "don't tell the players that he lies",
        "He lies (DM only)",
    ],
)
def test_what_an_import_would_keep_secret_is_refused_in_public_words(moons, part):
    text, scene, before = f"A priest\n\n{part}", moons.json("scene Church")["id"], moons.files()
    for command in (["recap", text], ["person", "Vey", "-m", text], ["amend", scene, "--set", f"text={text}"]):
        assert "as a secret" in moons.refused(*command)
    assert moons.files() == before
    moons.run("person", "Vey", "--secret", "-m", text)
    assert "other words" in moons.refused("reveal Vey")


@pytest.mark.parametrize("field", ["secret=He lies", "GM note=traitor", "dark_secret=a spy", "Past=Secret: a spy"])
def test_a_field_that_is_named_as_a_secret_is_refused(table, field):
    table.run("init Road --game pbta --gm Dana")
    assert "as a secret" in table.refused("character", "Vey", "--set", field)
    assert "as a secret" in table.refused("person", "Vey", "--field", field)
    table.run("character Vey --set hidden=1")


def test_a_secret_that_is_all_mark_may_be_revealed_and_a_trait_is_no_mark(moons):
    note = moons.json("note kesh --secret 'Secret: she is a spy'")
    assert "she is a spy" in moons.run(f"reveal {note['id']}")
    moons.run("narrate 'The secret door: it is locked.' ")
    log = next(moons.root.glob("campaigns/*/sessions/001.yaml"))
    log.write_text(log.read_text().replace("Stalker", "Hidden"))
    assert moons.json("roll kesh savagery hidden --dry-run")["tags"] == ["Hidden"]


def test_check_tells_of_a_secret_whose_alias_is_taken(moons):
    moons.play("person Vorn --alias Nightjar --secret\nperson Nightjar")
    assert "no alias of Vorn" in moons.call("check").output
    assert "1 warning" in moons.call("build --gm").output


def test_no_value_is_lost_to_a_repeated_option(moons):
    assert moons.json("scene Bridge -m First --message=Second")["text"] == "First\n\nSecond"
    moons.run("play", stdin="person Vey -m A ferryman -m He limps")
    assert moons.json("log -n 1")[0]["text"] == "A ferryman\n\nHe limps"
    assert "`--status` twice" in moons.refused("person Vey --status wet --status tired")


def _both_ways(table, line):
    """What a shell and `play` each say as they refuse it."""
    before = table.files()
    results = [table.call(line), table.call("play", stdin=line)]
    assert all(result.exit_code for result in results) and table.files() == before
    return [result.output for result in results]


@pytest.mark.parametrize(
    "line",
    [
        "character Kesh --set class=Arcane Trickster",
        "character Kesh --set=class=Arcane Trickster",
        "character Tam --player Mary Jane",
        "person Bo --tag guard captain",
        "session The ford --absent Ana and Kesh",
        "session --absent Ana and Kesh",
        "session --absent Ana, Kesh",
        "whisper --to ana and ben Hello",
        "narrate He falls --by Young Tam",
    ],
)
def test_the_rest_of_a_value_never_joins_a_name_or_a_text(table, line):
    table.play("init Road --game d20 --gm Dana\ncharacter Kesh --player Ana")
    assert all("put the whole value in quotes" in said for said in _both_ways(table, line))


@pytest.mark.parametrize("line", ["person Kai -m sells fish", "narrate He falls --gain a rusty key --who kesh"])
def test_a_shell_needs_quotes_where_play_runs_on(moons, line):
    assert "put the whole value in quotes" in moons.refused(line)
    assert moons.call("play", stdin=line).exit_code == 0


def test_an_option_may_come_before_a_name_or_a_text(table):
    table.play("init Road --game d20 --gm Dana\ncharacter --player Ana Old Kesh\ncharacter Oro --player Ben")
    assert table.json("note Oro --ruling why He is tall")["text"] == "He is tall"
    assert table.json("narrate --by Oro 'and so it ends'")["text"] == "and so it ends"
    assert table.json("session --absent 'Ana and Ben' The ford")["absent"] == ["Ana", "Ben"]


@pytest.mark.parametrize(
    "line, cause",
    [
        ("session --absent Kesh Oro", "would be the title"),
        ("session end", "needs no closing"),
        ("person Teshk, a raider", "part of a new name"),
        ("place Harbour at 4,5", "`--at`"),
        ("vow offer kesh to oro and kesh: I will return", "one person"),
        ("rest all but kesh and oro", "leaves nobody"),
        ("rest all night", "all"),
        ("narrate [secret] He lies", "would not keep this secret"),
        ("narrate [GM] He lies", "would not keep this secret"),
        ("person Vorn --field Secret=lies", "would not keep this secret"),
        ("narrate He lies [GM only]", "would not keep this secret"),
        ("narrate He lies. Never tell the party.", "would not keep this secret"),
        ("person Vorn --tag secret", "would not keep this secret"),
    ],
)
def test_words_that_would_be_logged_as_something_else_are_refused(moons, line, cause):
    assert all(cause in said for said in _both_ways(moons, line))


@pytest.mark.parametrize("option", ["-new", "-message tall", "-secret"])
def test_an_option_with_one_dash_is_named_and_writes_nothing(moons, option):
    before, line = moons.files(), f"person Teshk {option}"
    assert f"Type `-{option.split()[0]}`" in moons.call(line).output
    assert moons.call("play", stdin=line).exit_code and moons.files() == before


@pytest.mark.parametrize("who", ["all but kesh", "everyone except kesh", "the party without Ana"])
def test_all_but_one(moons, who):
    moons.run(f"hurt {who} graze")
    assert [event["who"] for event in moons.json("log -n 1")] == ["Oro"]
    assert moons.json(f"rest {who}")["who"] == "Oro"


def test_a_question_may_be_about_the_odds(moons):
    assert moons.json("ask Are the odds even")["question"] == "Are the odds even"


def test_a_signed_number_on_a_count_is_asked_about(table):
    table.play("init Road --game d20 --gm Dana\ncharacter Kesh --player Ana --set xp=100")
    assert "xp+=50" in table.refused("character Kesh --set xp=+50")
    assert table.json("roll kesh stealth with advantage")["options"] == {"advantage": "yes"}


def test_a_wanderers_lists_may_end_with_an_and(moons, monkeypatch):
    monkeypatch.setattr("journal.cli.writing.is_terminal", lambda: True)
    answers = ["child", "Swift", "Why not.", "4 1 2", "Scars", "A ring", "A lens", "savagery", "Latro"]
    answers += ["runner, stalker, brute and weather eye", "a, b, cloak and dagger", "d, e, and f", "1", ""]
    answers += ["A knife", "A letter", "rope, a lamp and 3 biscuits", "Yan", "friend", "", "Zed", "rival", ""]
    answers += ["Pim", "ally", "", ""]
    moons.run("wanderer Tam --player Cy", stdin="\n".join(answers) + "\n")
    made = moons.json("log -n 1")[0]
    assert [tags[-1].lower() for tags in made["tags"].values()] == ["weather eye", "cloak and dagger", "f"]
    assert made["items"]["other"] == ["rope", "a lamp", "3 biscuits"]


def test_each_unfinished_wanderer_keeps_their_answers(moons, monkeypatch):
    monkeypatch.setattr("journal.cli.writing.is_terminal", lambda: True)
    moons.call("wanderer Tam --player Cy", stdin="child\nSwift\nA long story.\n")
    moons.call("wanderer Pim --player Di", stdin="hybrid\n")
    assert "the 3 answers given last time" in moons.call("wanderer tam --player Cy", stdin="y\n").output


def test_a_name_may_be_typed_without_its_accents(moons):
    moons.play('wanderer "Zoë d’Arc" --player Cy --random --seed 3\nhurt zoe wound')
    assert moons.json("treat zoe")["who"] == "Zoë d’Arc"


def test_undo_says_whose_diary_it_takes_back(moons):
    moons.play("recap 'All of us'\ndiary kesh 'Dear diary'")
    assert "Kesh’s diary" in moons.run("undo").splitlines()[0]


@pytest.mark.parametrize("line", ["heal Thia 3", "hurt Thia 3", "xp Thia 10", "wanderer Bo"])
def test_another_games_command_says_whose_it_is_before_it_asks_for_anything(table, line):
    table.play("init Road --game d20 --gm Dana\ncharacter Thia --player Ana")
    assert "belongs to Under the Broken Moons" in (said := table.refused(line)) and "`act`" in said


def test_the_gm_is_shown_the_comments_in_a_secret_and_nobody_else_is(moons):
    moons.play("person Hask -m 'A guard. %%zzq1%%' --secret\nnarrate '%%zzq2%%' --secret\nreveal Hask --to Ana")
    moons.play("build --gm\nbuild --for Ana")
    pages = [path for path in moons.campaign.secrets_folder.rglob("*.html") if "zzq" in path.read_text("utf-8")]
    assert [path.name for path in pages] == ["prep.html"]
    assert all(f"Your comment: zzq{number}" in moons.run("secrets") for number in (1, 2))
    assert "Hask: zzq1" in moons.play("reveal Hask").run("secrets")


def test_someone_new_cannot_take_a_name_that_is_in_use(moons):
    assert "means Maro already" in moons.play("person Maro").refused("person maro --new -m 'A baker.'")
