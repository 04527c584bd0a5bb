SHEETS = {
    "Characters/Jet.md": "---\niron-vault-kind: character\nwits: 3\nhealth: 2\nmomentum: 4\n---\n",
    "Progress/Find her.md": "---\niron-vault-kind: progress\nrank: dangerous\nprogress: 16\n---\n",
    "Clocks/Storm.md": "---\niron-vault-kind: clock\n---\n```iron-vault-clock\n```",
}
BLOCK = r"""
    Before.
    ```iron-vault-mechanics
    track name="[[Progress\/Find her.md|Find her]]" status="added"
    actor name="[[Characters\/Jet.md|Jet]]" {
        move "[Gather Information](datasworn:move:x)" {
            roll "Wits" action=1 adds=1 stat=3 vs1=7 vs2=4
            burn from=9 to=2
        }
    }
    oracle name="[Action](datasworn:x)" result="Seize" roll=80
    progress from=0 name="[[Find her]]" rank="dangerous" steps=2
    move "Fulfill Your Vow" { progress-roll name="[[Find her]]" score=4 vs1=5 vs2=9; }
    clock from=0 name="[[Storm]]" out-of=4 to=1
    asset name="Glowcat" status="added"
    ```
    After.
    """
INLINE = """
    Before. `iv-track-create:Find her|Progress/Find her.md`
    `iv-move:Gather Information|Wits|1|3|1|7|4|move:x|burn=9:2` `iv-oracle:Action|80|Seize|x`
    `iv-track-advance:Find her|Progress/Find her.md|0|16|dangerous|2`
    `iv-progress:Fulfill Your Vow|Find her|4|5|9|Progress/Find her.md`
    `iv-clock-advance:Storm|Clocks/Storm|0|1|1|4` `iv-meter:Glowcat|5|3` `iv-move:Odd|Wits|x`
    After.
    """


def test_both_forms_become_the_same_events(vault):
    vault.bring(SHEETS | {"Journals/Jet 01 - Block.md": BLOCK, "Journals/Jet 02 - Inline.md": INLINE})
    for chapter in vault.chapters().values():
        assert [beat.throw.outcome for beat in chapter.beats if beat.throw] == ["WEAK", "STRONG", "Seize", "MISS"]
        first, last = vault.story(chapter.number)
        assert first == "Before." and "Glowcat" in last and last.endswith("After.") and "iv-" not in last
    status = vault.table.status()
    assert [status["characters"]["Jet"][field] for field in ("wits", "health", "momentum")] == [3, 2, 4]
    assert (status["sheets"]["Find her"]["boxes"], status["clocks"]["Storm"]["filled"]) == (4, 1)
    vault.table.play("session\ncharacter Jet --set health=1")
    assert vault.bring()["events"] == 0


def test_mechanics_name_no_private_track(vault):
    hidden = {"Progress/Find her.md": "---\niron-vault-kind: progress\ndraft: true\n---\n"}
    hidden["Clocks/Storm.md"] = "---\niron-vault-kind: clock\nsegments: 4\nprogress: 1\ndraft: true\n---\n"
    report = vault.bring(SHEETS | hidden | {"Journals/Jet 01.md": BLOCK, "Journals/Jet 02.md": INLINE})
    assert not [name for name, page in vault.site().items() if "Find her" in page or "Storm" in page]
    for chapter in vault.chapters().values():
        assert [beat.throw.outcome for beat in chapter.beats if beat.throw] == ["WEAK", "STRONG", "Seize"]
    assert vault.secrets().count("0 → 1 of 4") == 2 and "sheet progress" in report["remarks"]["Progress/Find her.md"][0]
    assert "2 of 4" in vault.table.run("clock Storm +1 --secret")


def test_a_secret_inside_the_mechanics_leaves_them_whole(vault):
    block = BLOCK.replace("    oracle", '    - "Dark.\\nGM note: zzq1"\n    oracle')
    vault.bring(SHEETS | {"Journals/Jet 01.md": block + "`iv-ooc:Secret: zzq2` `iv-oracle:Theme|3|Risk|x` The end."})
    assert [beat.throw.outcome for beat in vault.chapters()[1].beats if beat.throw][-3:] == ["Seize", "MISS", "Risk"]
    assert "zzq" not in vault.table.log_path().read_text("utf-8") and vault.secrets().count("zzq") == 2
    assert "Dark." in vault.story(1) and vault.story(1)[-1] == "The end."


def test_a_clock_follows_its_note(vault):
    def filled(progress):
        note = f"---\niron-vault-kind: clock\nsegments: 4\nprogress: {progress}\n---\n"
        vault.bring(SHEETS | {"Clocks/Storm.md": note, "Journals/Jet 01.md": BLOCK})
        return vault.table.status()["clocks"]["Storm"]["filled"]

    assert (filled(1), filled(2)) == (1, 2)
    vault.table.play("session\nclock Storm +1")
    assert (filled(2), filled(4), filled(1)) == (3, 4, 1)


def test_two_tracks_are_not_joined(vault):
    vault.bring(SHEETS | {"Progress/Seek her.md": SHEETS["Progress/Find her.md"].replace("16", "4")})
    assert "each have a sheet" in vault.table.refused("same 'Seek her' 'Find her'")


def jet(vault, *fields, as_of=""):
    sheet = vault.table.json(f"status {as_of and f'--as-of {as_of}'}")["characters"]["Jet"]
    return [sheet[field] for field in fields]


def changed(file, old, new):
    return {file: SHEETS[file].replace(old, new)}


def test_a_note_that_catches_up_with_play_counts_once_and_leaves_the_past(vault):
    vault.bring(SHEETS | {"Journals/Jet 01.md": BLOCK})
    vault.table.play("""
        session
        character Jet --set health-=1 --set momentum+=2
        sheet progress "Find her" --set ticks+=8
        roll jet wits --dice 1,9,9
    """)
    notes = changed("Characters/Jet.md", "wits: 3\nhealth: 2", "wits: 4\nhealth: 1")
    vault.bring(notes | changed("Progress/Find her.md", "16", "24"))
    assert jet(vault, "wits", "health", "momentum") == [4, 1, 6]
    assert jet(vault, "wits", "health", "momentum", as_of=1) == [3, 2, 4]
    assert vault.table.status()["sheets"]["Find her"]["ticks"] == 24
    vault.table.play("character Jet --set health=3\nsheet progress 'Find her' --set ticks+=8")
    assert vault.bring()["events"] == 0
    vault.bring(changed("Characters/Jet.md", "x", "x"))
    assert jet(vault, "wits", "health", "momentum") == [3, 2, 6]


def test_a_journal_may_go_on_after_a_played_session(vault):
    vault.bring(SHEETS | {"Journals/Jet 01.md": BLOCK})
    vault.table.play("session\ncharacter Jet --set health=5\nroll jet health --dice 1,5,5")
    vault.bring({"Journals/Jet 03.md": "`iv-move:Endure Harm|Health|1|2|0|4|5|move:x`"})
    assert [beat.throw.outcome for beat in vault.chapters()[3].beats if beat.throw] == ["MISS"]
    assert (jet(vault, "health", as_of=1), jet(vault, "health", as_of=2), jet(vault, "health")) == ([2], [5], [2])
    assert vault.bring()["events"] == 0


def test_a_sheets_numbers_are_not_repeated_on_its_page(vault):
    vault.bring(SHEETS | {"Party/Oro.md": "---\nmomentum: 8\nhealth: 3\nedge: 2\nage: 9\n---\nA courier."})
    status = vault.table.status()
    assert [status["characters"]["Oro"][field] for field in ("momentum", "health", "edge")] == [8, 3, 2]
    assert [status["subjects"].get(name, {}).get("fields", {}) for name in ("Jet", "Oro")] == [{}, {"Age": "9"}]
