"""What a slip of the thumb took away can be had back, without a terminal."""

from playwright.sync_api import expect


def test_what_was_undone_comes_back_after_its_notice_has_gone(moons, evening):
    moons.play("""
        narrate "The mole comes."
        undo
        person Ilse -m "The traitor." --secret
    """)
    table = evening(moons)
    ana = table.phone("Ana").tab("Story").type("text", "A long tale.").tap("Tell it").tap("Undo", "#notice")
    ana.page.reload()
    ana.tab("Story").tap("Bring back what was undone").is_accessible()
    assert "mole" not in ana.dialog.inner_html()
    ana.tick("Narration · A long tale.").tap("Restore").sees("A long tale.", ".story-so-far")
    ana.tap("Bring back what was undone").sees("nothing to bring back", "#dialog")

    gm = table.gm().tab("Secrets")
    gm.page.get_by_text("Or…").click()
    gm.tap("Discard").sees("Nothing is hidden", "#secrets")
    form = {"command": "restore", "args": {"prep": True}}
    ana.tap("Close").page.locator(".story-so-far + button").evaluate(
        "(b, f) => b.dataset.open = JSON.stringify(f)", form
    )
    assert "Ilse" not in ana.tap("Bring back what was undone").dialog.inner_html()
    gm.tap("Bring back what was discarded").tick("Person · Ilse · The traitor.").tap("Restore")
    gm.sees("The traitor.", "#secrets")
    assert "traitor" not in moons.log_path().read_text(encoding="utf-8")


def test_rewording_keeps_the_comments_that_it_does_not_show(moons, evening):
    table = evening(moons)
    ana = table.phone("Ana").tab("Story").type("text", "A wel. %%poisoned%% Deep. <!-- by Vorn --> %%unclosed")
    ana.tap("Tell it").page.locator(".was-narration summary").click()
    expect(ana.tap("Reword").dialog.locator("[name=text]")).to_have_value("A wel. Deep.")
    ana.type("text", "A well, 50%% full.").tap("Reword").sees("A well, 50%% full.", ".was-narration")
    amend = moons.log_path().read_text(encoding="utf-8").partition("type: amend")[2]
    assert all(comment in amend for comment in ("%%poisoned%%", "<!-- by Vorn -->", "%%unclosed %%"))
    sent = ana.page.content() + ana.page.request.get(ana.page.url).text() + table.table_view().page.content()
    assert not any(word in sent for word in ("poisoned", "Vorn", "unclosed"))


def test_undoing_a_roll_leaves_what_others_wrote_after_it_was_told(moons, evening):
    table = evening(moons)
    ana, ben = table.phone("Ana"), table.phone("Ben")
    ana.tick("Runner").tap("Roll").tab("Story").type("text", "Kesh leaps.").tap("Tell it")
    ben.tab("Story").type("text", "Oro haggles.").tap("Tell it")
    roll = moons.json("log --type roll")[0]["id"]
    reply = ana.page.request.post(f"{table.site}seat/do", data={"command": "undo", "args": {"id": roll}})
    assert "So is the narration that told it." in reply.json()["notice"]
    assert [one["text"] for one in moons.json("log --type narration")] == ["Oro haggles."]


def test_a_players_words_do_not_tell_another_players_roll(moons, evening):
    table = evening(moons)
    ana, ben = table.phone("Ana"), table.phone("Ben")
    ana.tick("Runner").tap("Roll")
    ben.tab("Story").type("text", "Oro haggles.").tap("Tell it")
    moons.run("undo", moons.json("log --type roll")[0]["id"])
    assert [one["text"] for one in moons.json("log --type narration")] == ["Oro haggles."]
