"""The GM's secrets, backed up to a bare repository and opened on a second machine."""

import io
import os
import shutil
import subprocess
import tarfile
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pyrage
import pytest

from journal.campaign.storage.workspace import Workspace
from journal.git.backup import archive, keys
from journal.git.backup.state import read_state
from journal.git.remote import Remote
from journal.web.seat.hosting import Sync
from tests.conftest import not_on_windows
from tests.git import clones
from tests.git.clones import git
from tests.git.machines import Machine, settle
from tests.git.passphrases import PASSPHRASE, give_passphrase

OTHER = "walnut ferry candle moss tuba"


@pytest.fixture(autouse=True)
def passphrase(monkeypatch):
    give_passphrase(monkeypatch)
    return lambda words: monkeypatch.setenv("JOURNAL_PASSPHRASE", words)


def tip(hub, machine):
    return git(hub, "rev-parse", machine.branch)


def blob(hub, name):
    return subprocess.run(["git", "cat-file", "blob", name], cwd=hub, capture_output=True, check=True).stdout


def test_a_second_machine_restores_everything(hub, laptop):
    desk = Machine(hub.parent, "desk")
    assert "secrets restore" in desk.run("secrets")
    desk.run("secrets restore")
    assert desk.log == laptop.log and desk.pictures() == laptop.pictures() != {}
    assert desk.json("secrets")["backup"] == laptop.json("secrets")["backup"]


def test_git_learns_nothing_and_the_passphrase_is_nowhere(hub, laptop):
    main = git(hub, "rev-parse", "main")
    laptop.run("note Vorn 'Has a twin' --secret")
    assert PASSPHRASE not in laptop.run("sync") and git(hub, "rev-parse", "main") == main
    assert laptop.git("status", "--porcelain").split() == ["??", "campaigns/road/tables/"]
    assert laptop.git("branch", "--show-current").strip() == "main"
    assert git(hub, "ls-tree", "--name-only", laptop.branch).split() == ["00001.age", "data.age", "key.age"]
    assert git(hub, "log", "--format=%B", laptop.branch).split() == ["Update", "Update"]
    everything = subprocess.run(["git", "cat-file", "--batch-all-objects", "--batch"], cwd=hub, capture_output=True)
    for word in ("Vorn", "twin", "secrets.yaml", "AGE-SECRET", "age1", PASSPHRASE, *laptop.pictures()):
        assert word.encode() not in everything.stdout
    assert not [path for path in hub.parent.rglob("*") if path.is_file() and PASSPHRASE.encode() in path.read_bytes()]


@not_on_windows
def test_the_age_tool_opens_it_as_the_manual_says(hub, laptop):
    if not shutil.which("age") and not os.environ.get("CI"):
        pytest.skip("needs age on PATH")
    import fcntl
    import termios

    git(hub.parent, "clone", "--quiet", "--branch", laptop.branch, hub, "opened")
    manual = (clones.KESH.parents[1] / "docs/backup.md").read_text(encoding="utf-8").splitlines()
    script = "\n".join(line for line in manual if line.startswith(("age ", "for ")))
    # It reads a passphrase only from a terminal.
    ours, its = os.openpty()
    os.write(ours, f"{PASSPHRASE}\n".encode())
    terminal = {"stdin": its, "start_new_session": True, "preexec_fn": lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)}
    subprocess.run(["sh", "-ec", script], cwd=hub.parent / "opened", check=True, timeout=120, **terminal)
    os.close(ours)
    os.close(its)
    assert (hub.parent / "opened/secrets.yaml").read_text() == laptop.log
    assert {path.name: path.read_bytes() for path in hub.parent.glob("opened/images/*")} == laptop.pictures()


def test_only_what_is_new_is_sent_and_secrets_says_so(hub, laptop, passphrase):
    passphrase("")
    first = tip(hub, laptop)
    assert "secrets are up to date" in laptop.run("sync") and tip(hub, laptop) == first
    assert "nothing here is newer" in laptop.run("secrets")
    laptop.add_picture("Orsk", "blue")
    assert laptop.json("secrets")["backup"]["has_newer"] and "sends what is newer" in laptop.run("secrets")
    assert "Would back up" in laptop.run("sync --dry-run") and tip(hub, laptop) == first
    laptop.run("sync")
    assert git(hub, "diff", "--name-only", first, laptop.branch).split() == ["00002.age", "data.age"]
    assert not laptop.json("secrets")["backup"]["has_newer"]


@pytest.mark.parametrize(
    "weak",
    [
        *("hunter2", "a" * 30, "passwordpassword123", "abcdefghijklmnopqrstuvwxyz", "qwertyuiop1234567890"),
        *("dragon dragon dragon dragon", "73910586402817465920", "Dana’s secret Road backup"),
    ],
)
def test_a_weak_passphrase_is_refused(hub, passphrase, weak):
    gm = Machine(hub.parent, "gm")
    passphrase(weak)
    said = gm.fails("secrets backup")
    assert "16 characters" in said and weak not in said and git(hub, "branch", "--list", "journal-*") == ""


def test_a_wrong_or_missing_passphrase_changes_nothing(hub, laptop, passphrase):
    desk, before = Machine(hub.parent, "desk"), tip(hub, laptop)
    desk.run("person Orsk --secret")
    passphrase("")
    assert "JOURNAL_PASSPHRASE" in desk.fails("secrets restore")
    passphrase(OTHER)
    assert "does not open" in desk.fails("secrets backup") and tip(hub, laptop) == before


def test_a_player_neither_fetches_nor_hears_of_it(hub, ben):
    gm = Machine(hub.parent, "gm")
    gm.play("person Vorn --secret\nsecrets backup")
    ben.run("narrate Onward")
    assert "secret" not in ben.run("sync") and "backup" not in ben.git("branch", "--all")


def test_the_backup_is_never_taken_for_the_main_branch(hub, laptop):
    git(hub, "symbolic-ref", "HEAD", f"refs/heads/{laptop.branch}")
    laptop.git("branch", "--unset-upstream")
    laptop.git("branch", "-m", "master")
    assert "up to date with origin/main" in laptop.run("sync")


def test_it_waits_for_a_remote_and_for_the_campaign_to_go_first(hub):
    gm = Machine(hub.parent, "gm")
    gm.git("remote", "remove", "origin")
    gm.run("person Orsk --secret")
    assert "nothing has left this machine" in gm.run("secrets backup")
    assert "no remote" in gm.fails("secrets restore") and gm.json("secrets")["backup"]["at"] is None
    git(hub.parent, "init", "--quiet", "--bare", "new.git")
    gm.git("remote", "add", "origin", hub.parent / "new.git")
    assert "nothing has left this machine" in gm.run("secrets backup") and gm.git("ls-remote") == ""
    assert "no backup" in gm.fails("secrets restore")
    assert "Backed up" in gm.run("sync")


def test_offline_nothing_counts_as_backed_up(hub, laptop):
    laptop.run("person Orsk --secret")
    hub.rename(hub.with_name("away"))
    assert "cannot be reached" in laptop.fails("secrets backup") and laptop.json("secrets")["backup"]["has_newer"]


def test_sync_offers_it_once_on_a_terminal(hub, monkeypatch):
    monkeypatch.setattr("journal.cli.sync.is_terminal", lambda: True)
    gm, other = Machine(hub.parent, "gm"), Machine(hub.parent, "other")
    assert "backup" not in gm.run("sync")
    for machine in (gm, other):
        machine.run("person Vorn --secret")
    assert "not be asked again" in other.run("sync", stdin="n\n") and "backup" not in other.run("sync")
    assert "Backed up" in gm.run("sync", stdin="y\n")


def test_two_machines_that_chose_keys_apart_join(hub, laptop, passphrase):
    desk = Machine(hub.parent, "desk")
    desk.git("remote", "remove", "origin")
    passphrase(OTHER)
    desk.play("person Orsk --secret\nsecrets backup")
    desk.git("remote", "add", "origin", hub)
    assert "secrets restore" in desk.fails("sync")
    passphrase(PASSPHRASE)
    desk.run("secrets restore")
    settle(desk, laptop)
    assert "Orsk" in desk.log and "Vorn" in desk.log


def test_a_new_passphrase_shuts_out_the_old_key(hub, laptop, desk, passphrase):
    old = read_state(laptop.folder).key
    desk.run("person Orsk --secret")
    passphrase(OTHER)
    laptop.run("secrets backup --new-passphrase")
    assert [keys.decrypt(blob(hub, f"{laptop.branch}:{name}"), old) for name in ("data.age", "00001.age")] == [None] * 2
    assert "secrets restore" in desk.fails("sync")
    desk.run("secrets restore")
    settle(desk, laptop)
    assert "Orsk" in laptop.log


def test_a_push_that_is_overtaken_merges_and_tries_again(laptop, desk, monkeypatch):
    laptop.run("person Orsk --secret")
    desk.run("person Ilse --secret")
    push = Remote.push

    def late(*arguments):
        monkeypatch.setattr(Remote, "push", push)
        desk.run("secrets backup")
        return push(*arguments)

    monkeypatch.setattr(Remote, "push", late)
    assert "Took 1 secret event" in laptop.run("secrets backup")
    settle(desk, laptop)
    assert "Orsk" in desk.log and "Ilse" in desk.log


@pytest.mark.parametrize("harm", ["delete", "rewind", "repeat"])
def test_a_deleted_or_older_backup_takes_nothing_away(hub, laptop, harm):
    first, old = tip(hub, laptop), blob(hub, f"{laptop.branch}:data.age")
    laptop.run("person Orsk --secret")
    laptop.rewrite("the king", "the queen")
    laptop.run("sync")
    log = laptop.log
    if harm == "repeat":
        Machine(hub.parent, "ben").push_files({"data.age": old})
    elif harm == "delete":
        git(hub, "branch", "-D", laptop.branch)
    else:
        git(hub, "branch", "--force", laptop.branch, first)
    assert "whole again" in laptop.run("sync") and laptop.log == log
    desk = Machine(hub.parent, "desk")
    desk.run("secrets restore")
    assert desk.log == log and desk.pictures() == laptop.pictures()


def forged(hub, machine, harm):
    """Files for the branch. Most of these need the key, which no player has."""
    key, data = read_state(machine.folder).key, blob(hub, f"{machine.branch}:data.age")
    files = archive._untar(keys.decrypt(data, key))
    files["secrets.yaml"] += b"- type: person\n  name: Forged\n"
    extra = tarfile.TarInfo({"climbs": "images/../../escaped"}.get(harm, "images/extra"))
    extra.type, extra.linkname = (tarfile.SYMTYPE, "../..") if harm == "link" else (tarfile.REGTYPE, "")
    if harm == "public key":
        files["manifest.json"] = files["manifest.json"].replace(key.identity.encode(), b"unknown")
    with tarfile.open(fileobj=(output := io.BytesIO()), mode="w") as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
        tar.addfile(extra)
    plain = output.getvalue()
    if harm == "huge":
        extra.size = 2**32
        plain = extra.tobuf() + plain
    return {
        "cut": {"data.age": data[:-9]},
        "pack": {"00001.age": b"junk"},
        "lock": {"key.age": b"junk"},
        "own key": {"data.age": pyrage.encrypt(plain, [pyrage.x25519.Identity.generate().to_public()])},
    }.get(harm, {"data.age": keys.encrypt(plain, key)})


def test_a_damaged_or_forged_backup_changes_nothing(hub, laptop):
    good, desk = tip(hub, laptop), Machine(hub.parent, "desk")
    harms = ("cut", "pack", "lock", "own key", "public key", "climbs", "link", "huge")
    for harm, files in [(harm, forged(hub, laptop, harm)) for harm in harms]:
        git(hub, "update-ref", f"refs/heads/{laptop.branch}", good)
        desk.push_files(files)
        bad = tip(hub, laptop)
        assert "--replace" in laptop.fails("sync") and tip(hub, laptop) == bad, harm
        assert "damaged" in desk.fails("secrets restore") and not desk.folder.exists(), harm
    desk.run(f"secrets restore --from {good}")
    laptop.run("secrets backup --replace")
    settle(desk, laptop)


def test_play_is_shared_though_the_backup_fails(hub, laptop):
    laptop.run("narrate Onward")
    (laptop.folder / "secrets.yaml").write_text(laptop.log + "- text: [Vorn did it\n")
    said = laptop.fails("sync")
    assert "Pushed to origin/main" in said and "cannot be read" in said and "Vorn" not in said


def test_what_vanishes_here_is_put_back(laptop):
    log, pictures = laptop.log, laptop.pictures()
    shutil.rmtree(laptop.folder / "images")
    (laptop.folder / "secrets.yaml").unlink()
    laptop.run("person Orsk --secret")
    laptop.run("sync")
    assert laptop.log.startswith(log) and "Orsk" in laptop.log and laptop.pictures() == pictures


def test_edits_by_hand_merge_and_a_clash_is_asked_about(laptop, desk):
    laptop.rewrite("the king", "the queen")
    desk.run("person Orsk --secret")
    settle(laptop, desk)
    assert "the king" not in desk.log
    laptop.rewrite("queen", "duke")
    desk.rewrite("queen", "abbot")
    laptop.run("sync")
    assert "abbot" not in desk.fails("sync") and "abbot" in desk.fails("secrets backup")
    desk.run("secrets backup --keep theirs")
    settle(laptop, desk)
    assert "duke" in desk.log and "abbot" in next(desk.folder.glob("secrets-before-merge-*")).read_text()


def test_one_id_or_one_picture_name_for_two_things_keeps_both(laptop, desk):
    for machine in (laptop, desk):
        (machine.folder / "images/plan.png").write_text(machine.name)
        typed = f"\n- id: plot\n  type: note\n  about: Vorn\n  text: By {machine.name} ![](images/plan.png)\n"
        (machine.folder / "secrets.yaml").write_text(machine.log + typed)
    desk.run("amend plot --set ruling=Mine")
    settle(laptop, desk)
    notes = [one for one in desk.json("secrets")["secrets"] if one["type"] == "note"]
    shown = {one["text"].split()[1]: desk.pictures()[one["text"].split("/")[1][:-1]].decode() for one in notes}
    assert shown == {"laptop": "laptop", "desk": "desk"}
    assert [one["text"].split()[1] for one in notes if one.get("ruling")] == ["desk"]


def test_one_name_for_two_kinds_of_thing_is_pointed_out(laptop, desk):
    laptop.play("place Keep --secret\nsync")
    desk.run("person Keep --secret")
    assert "see `journal secrets`" in desk.run("sync") and desk.log.count("name: Keep") == 2


def test_the_backup_follows_a_campaign_to_a_new_id(hub, laptop):
    ben = Machine(hub.parent, "ben")
    ben.edit(ben.campaign.settings.id, "another", clones.SETTINGS)
    ben.run("sync")
    assert "Backed up the secrets to origin/journal-backup-another" in laptop.run("sync")
    ben.run("secrets restore")
    assert "Vorn" in ben.log


def test_the_gms_seat_carries_it(hub, laptop):
    laptop.run("person Orsk --secret")
    before, campaign = tip(hub, laptop), laptop.campaign
    visit = SimpleNamespace(campaign=campaign, preview=SimpleNamespace(workspace=Workspace(laptop.root)))
    with patch.dict(os.environ, JOURNAL_SECRETS=str(laptop.folder.parent)):
        assert "Backed up the secrets" in Sync().run(visit)[-1]
    assert tip(hub, laptop) != before


@pytest.mark.parametrize("seed", range(int(os.environ.get("JOURNAL_GAMES", "0")) or 1))
def test_two_machines_do_anything_and_lose_nothing(laptop, desk, seed):
    random, marks = Random(seed), []
    for step in range(24):
        machine, mark = random.choice((laptop, desk)), f"mark{step}x"
        notes = [one["id"] for one in machine.json("secrets")["secrets"] if one["type"] == "note"]
        verb = random.choice(["add", "add", "type", "sync", "sync", *["amend", "undo", "reveal"] * bool(notes)])
        if verb == "add":
            machine.run(f"note Kesh {mark} --secret")
        elif verb == "type":
            (machine.folder / "secrets.yaml").write_text(f"{machine.log}\n- type: note\n  about: Oro\n  text: {mark}\n")
        elif verb == "amend":
            machine.run(f"amend {random.choice(notes)} --set text={mark}")
        else:
            machine.run("sync" if verb == "sync" else f"{verb} {random.choice(notes)}")
        marks += [mark] * (verb in ("add", "type", "amend"))
    settle(laptop, desk)
    assert [mark for mark in marks if laptop.log.count(mark) != 1] == []
    assert laptop.json("secrets")["secrets"] == desk.json("secrets")["secrets"]
    assert all("secrets are up to date" in machine.run("sync") for machine in (desk, laptop))


def test_a_new_machine_restores_before_it_imports_again(hub, laptop):
    (notes := hub.parent / "notes").mkdir()
    (notes / "Hana.md").write_text("A smith. %%A spy%%")
    laptop.run("import", notes)
    laptop.run("sync")
    (notes / "Hana.md").write_text("A smith. %%A double agent%%")
    desk = Machine(hub.parent, "desk")
    assert "secrets restore" in desk.fails(f"import {notes.as_posix()}")
    desk.run("secrets restore")
    desk.run("import", notes)
    listed = desk.run("secrets")
    assert listed.count("Of Hana") == 1 and "A double agent" in listed
