"""A campaign with every event type that tests/format1 lacks, its secrets, and their backup. Never edit its files."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from journal.campaign.games import BUILT_IN, RULEBOOKS
from journal.campaign.replay.session import shapes_of
from journal.campaign.secrets.replay import secret_shapes
from journal.story.state import CampaignState
from tests.format1.test_frozen import cut_to
from tests.git.clones import git
from tests.git.passphrases import give_passphrase

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "expected.json").read_text(encoding="utf-8"))
(SECRETS,) = (HERE / "secrets").iterdir()


@pytest.fixture
def without_secrets(table):
    shutil.copytree(HERE / "campaigns", table.root / "campaigns")
    return table


@pytest.fixture
def frozen(without_secrets, tmp_path):
    shutil.copytree(HERE / "secrets", tmp_path / "secrets")
    return without_secrets


def secrets_of(table):
    return [[secret["id"], secret["type"]] for secret in table.json("secrets")["secrets"]]


def test_every_type_of_event_is_in_a_frozen_campaign():
    logs = [*HERE.parent.glob("format*/campaigns/*/sessions/*"), *HERE.parent.glob("format*/secrets/*/secrets.yaml")]
    stored = {entry.get("type") for log in logs for entry in yaml.safe_load(log.read_bytes())}
    known = {kind for game in (*BUILT_IN, *RULEBOOKS) for kind in shapes_of(game)}
    assert {*known, *secret_shapes(CampaignState())} - stored == set()


def test_it_replays_to_the_same_states(frozen):
    assert "no problems" in frozen.run("check")
    for number, expected in EXPECTED["status"].items():
        assert cut_to(frozen.json(f"status --as-of {number}"), expected) == expected
    assert [event["id"] for event in frozen.json("log")] == EXPECTED["events"].split()


def test_its_secrets_open_and_one_player_keeps_theirs(frozen, tmp_path):
    assert secrets_of(frozen) == EXPECTED["secrets"]
    frozen.play("build --for Ana\nbuild --for Ben")
    ana, ben = (
        next((tmp_path / "secrets").glob(f"*/for-{name}-*/site/frozen/secrets.html")) for name in ("ana", "ben")
    )
    for words in (b"He sold the route.", b"You know that voice."):
        assert words in ana.read_bytes() and words not in ben.read_bytes()


def test_its_backup_restores(without_secrets, tmp_path, monkeypatch):
    give_passphrase(monkeypatch)
    hub = Path(shutil.copytree(HERE / "backup", tmp_path / "hub"))
    git(hub, "init", f"--initial-branch=journal-backup-{SECRETS.name}")
    git(hub, "add", ".")
    git(hub, "-c", "user.name=Dana", "-c", "user.email=dana@example.invalid", "commit", "--message", "Backup")
    git(without_secrets.root, "init")
    git(without_secrets.root, "remote", "add", "origin", str(hub))
    without_secrets.run("secrets restore")
    for file in (file for file in SECRETS.rglob("*") if file.is_file()):
        assert (tmp_path / file.relative_to(HERE)).read_bytes() == file.read_bytes()


def test_it_builds_and_plays_on(frozen):
    frozen.play("roll wick wits -m Onwards\nreveal Vorn\nbuild\nbuild --gm")
    site = b"".join(frozen.files("site").values())
    for words in (b"Onwards", b"Mended by command.", b"rows them over", b"He sold the route."):
        assert words in site
    assert b"Xiphos" not in site
