"""`sync` in repositories as people have them."""

import http.server
import json
import os
import shutil
import subprocess
import sys
import threading

import pytest

from tests.conftest import not_on_windows
from tests.git.clones import LOG, Clone, bare, clone, git, hook


@pytest.fixture
def alone(tmp_path):
    return Clone(tmp_path / "alone").play("init Road\nnarrate Alone")


def test_with_no_remote_it_only_commits(alone):
    assert "no remote" in alone.run("sync")
    assert alone.git("ls-files").split() == [".gitattributes", ".gitignore", "campaigns/road/campaign.yaml", LOG]
    assert "Committed" not in alone.run("sync")


def test_only_the_campaigns_own_files_are_committed(ana, ben):
    ben.play("narrate B\nsync")
    for name in ("staged.txt", "dirty.txt", "campaigns/road/gm-notes.md", "themes/base/static/site.css"):
        ana.write(name, "words\n")
    ana.git("add", "staged.txt")
    ana.play("narrate A\nsync")
    assert ana.git("status", "--porcelain").split("\n") == [
        "A  staged.txt",
        "?? campaigns/road/gm-notes.md",
        "?? dirty.txt",
    ]
    assert "themes/base/static/site.css" in ana.git("ls-tree", "-r", "origin/main")


def test_the_message_tells_the_play_and_keeps_its_secrets(ana):
    ana.play("""
        session "The ford"
        roll kesh runner --vs 2 --dice 4,4,1,1 -m "Leaps to [[Oro|him]]"
        person Spy --secret -m Hidden
        narrate Regretted
        undo
    """)
    ana.run("amend", ana.json("narrate Misspelt")["id"], "--set", "text=Fixes #3 [skip ci] @all $(date) \x1b[2J")
    ana.run("sync")
    message = ana.git("log", "-1", "--format=%B")
    assert message.startswith("Session 2, The ford: Kesh")
    assert "SUCCESS · “Leaps to him”" in message
    assert "$(date)" in message
    assert not [word for word in ("Spy", "Hidden", "Regretted", "Misspelt", "#3", "[", "@", "\x1b") if word in message]


def test_an_empty_remote_and_a_branch_of_another_name(tmp_path, alone):
    hub = bare(tmp_path)
    late = clone(tmp_path, "late")
    alone.git("remote", "add", "origin", hub)
    assert "Pushed to origin/main" in alone.run("sync")
    late.git("symbolic-ref", "HEAD", "refs/heads/master")
    shutil.copytree(alone.root, late.root, ignore=shutil.ignore_patterns(".git"), dirs_exist_ok=True)
    late.play("narrate Late\nsync")
    assert git(hub, "branch", "--format=%(refname:short)") == "main"
    assert alone.play("sync").texts() == ["Alone", "Late"]


def test_a_branch_made_on_purpose_stays_apart(ana):
    ana.git("switch", "--quiet", "-c", "what-if")
    assert "Pushed to origin/what-if" in ana.play("narrate Perhaps").run("sync")


@pytest.mark.parametrize(("name", "code"), [("README.md", 0), ("main.c", 1)])
def test_a_remote_with_its_own_beginning(tmp_path, alone, name, code):
    hub = bare(tmp_path)
    other = clone(tmp_path, "other")
    other.write(name, "Hello\n")
    other.write(".gitignore", "*.o\n")
    other.commit()
    other.git("push", "--quiet", "origin", "main")
    alone.git("remote", "add", "origin", hub)
    result = alone.call("sync")
    assert (result.exit_code, (alone.root / name).exists()) == (code, not code), result.output


def test_two_campaigns_started_under_one_name(hub, alone):
    alone.git("remote", "add", "origin", hub)
    assert "started separately" in alone.refused("sync")
    (alone.root / "campaigns/road").rename(alone.root / "campaigns/lane")
    alone.play("sync\ncheck")
    assert sorted(os.listdir(alone.root / "campaigns")) == ["lane", "road"]


def test_several_campaigns_in_a_folder_of_a_bigger_repository(tmp_path):
    bare(tmp_path)
    top = clone(tmp_path, "one")
    one = Clone(top.root / "games [é]").play("init Road")
    shutil.rmtree(one.root / ".git")
    one.git("add", "campaigns/road/campaign.yaml")
    one.play("init Lane\nsync")
    two = Clone(clone(tmp_path, "two").root / "games [é]")
    top.write("code.py", "pass\n")
    one.play("-c road narrate A\n-c lane narrate Draft\n-c road sync")
    two.play("-c road narrate B\nsync")
    assert two.read().index("text: A") < two.read().index("text: B")
    assert "Draft" not in two.read("campaigns/lane/sessions/001.yaml")
    assert "code.py" not in top.git("ls-files")


def test_a_dirty_file_that_the_others_changed(ana, ben):
    ana.write("notes.txt", "Ana\n")
    ana.run("narrate A")
    ana.commit()
    ana.run("sync")
    ben.write("notes.txt", "Ben\n")
    assert "notes.txt" in ben.play("narrate B").refused("sync")


def test_a_push_race_is_run_again(ana, ben):
    ana.run("narrate A")
    ana.commit()
    ben.hook("pre-push", f'rm "$0"; unset GIT_DIR; git -C "{ana.root}" push --quiet')
    ben.play("narrate B\nsync")
    assert ana.play("sync").texts() == ["A", "B"]


def test_a_rejected_push(ana, hub):
    hook(hub, "pre-receive", "echo The GM must approve; exit 1")
    message = ana.play("narrate A").refused("sync")
    assert all(words in message for words in ("was rejected", "The GM must approve", "Your work is safe"))
    assert ana.is_settled()


def test_a_hook_that_fails(ana):
    ana.hook("pre-commit", "echo Not on a Sunday; exit 1")
    assert "Not on a Sunday" in ana.play("narrate A").refused("sync")
    ana.hook("pre-commit", "true")
    assert "Pushed" in ana.run("sync")


def test_offline(ana, hub):
    hub.rename(hub.with_name("away"))
    assert "cannot be reached" in ana.play("narrate A").refused("sync")
    assert ana.is_settled()


def test_a_password_is_not_asked_for_off_a_terminal(ana, monkeypatch):
    class Locked(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Basic realm="table"')
            self.end_headers()

    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.setenv(name, "127.0.0.1")
    with http.server.HTTPServer(("127.0.0.1", 0), Locked) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            ana.git("remote", "set-url", "origin", f"http://127.0.0.1:{server.server_port}/table.git")
            assert "did not let you in" in ana.refused("sync")
        finally:
            server.shutdown()


def test_no_git_no_repository_and_no_identity(alone, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        assert "Git is not installed" in alone.refused("sync")
    alone.git("config", "user.useConfigOnly", "true")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    assert "git config --global user.name" in alone.refused("sync")
    (alone.root / ".git").rename(tmp_path / "away")
    assert "git init" in alone.refused("sync")


def test_a_detached_head(ana):
    ana.git("switch", "--quiet", "--detach")
    assert "git switch -" in ana.play("narrate A").refused("sync")
    ana.git("switch", "--quiet", "-")
    assert "Pushed" in ana.run("sync")


def test_an_ignored_log_is_not_passed_over(alone):
    alone.write(".gitignore", "campaigns/\n")
    assert "told to ignore" in alone.refused("sync")


@not_on_windows
def test_a_campaign_behind_a_link_is_not_passed_over(alone, tmp_path):
    folder = alone.campaign.folder
    folder.symlink_to(folder.rename(tmp_path / "elsewhere"))
    assert "does not keep this campaign" in alone.refused("sync")


def test_errors_are_committed_but_not_pushed(ana):
    shared = ana.git("rev-parse", "origin/main")
    assert "Nothing was pushed" in ana.type_log("- type: xp\n  who: Nobody\n  from: Ben").refused("sync")
    assert ana.git("rev-parse", "origin/main") == shared != ana.git("rev-parse", "HEAD")


@not_on_windows
def test_a_sync_killed_before_any_git_command_is_put_right_by_the_next(ana, ben, tmp_path):
    typed = "- type: xp\n  who: {}\n  from: {}"
    ana.play("narrate A").type_log(typed.format("Kesh", "Ben")).play("session\nsync")
    ben.play("narrate B").type_log(typed.format("Oro", "Ana"))
    script = """if True:
        import os, sys
        from journal.__main__ import main
        left = int(sys.argv.pop())
        def watch(event, details):
            global left
            if event == "os.rename" or (event == "subprocess.Popen" and details[1][1] in WRITING):
                left -= 1
                if left < 0:
                    os.kill(os.getpid(), 9)
        WRITING = ("add", "commit", "merge", "update-index", "push")
        sys.addaudithook(watch)
        main()
    """
    for point in range(100):
        folder = tmp_path / str(point)
        shutil.copytree(tmp_path / "hub.git", folder / "hub.git")
        copy = Clone(shutil.copytree(ben.root, folder / "ben"))
        copy.git("remote", "set-url", "origin", folder / "hub.git")
        done = subprocess.run([sys.executable, "-c", script, "sync", str(point)], cwd=copy.root, capture_output=True)
        copy.play("narrate Next --session 1\nsync\ncheck")
        assert copy.texts() == ["A", "B", "Next"], point
        assert [entry.word("who") for entry in copy.entries() if entry.type == "xp"] == ["Kesh", "Oro"], point
        assert copy.is_settled()
        if done.returncode != -9:
            break
    assert (done.returncode, point > 5) == (0, True), done.stderr


def test_two_recaps_of_one_evening_are_both_kept(ana, ben):
    ana.play("recap Mine\nsync")
    ben.play("recap Ours\nsync")
    assert json.loads(ana.play("sync").run("export json"))["sessions"][0]["recap"] == "Mine\n\nOurs"


def test_two_typed_recaps_of_one_evening_are_pointed_out(ana, ben):
    ana.type_log("- {type: session, recap: Mine}").run("sync")
    assert "has 2 recaps" in ben.type_log("- {type: session, recap: Ours}").run("sync")
    assert "has 2 recaps" in ana.run("sync")


def test_a_commit_is_headed_by_play_and_not_by_a_later_correction(ana):
    told = ana.play("session").json("narrate Later.")["id"]
    ana.play(f"sync\nundo {told}\nnarrate Earlier. --session 1\nsync")
    assert ana.git("log", "-1", "--format=%s").startswith("Session 1: “Earlier.”")
