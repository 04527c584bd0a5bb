import os
import shutil

import pytest

from tests.git import clones
from tests.git.machines import Machine
from tests.git.passphrases import give_passphrase


@pytest.fixture(scope="session")
def git_settings(tmp_path_factory):
    path = tmp_path_factory.mktemp("git") / "config"
    path.write_text("[user]\nname = Ana\nemail = ana@example.org\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n")
    return {"GIT_CONFIG_GLOBAL": str(path), "GIT_CONFIG_NOSYSTEM": "1", "GIT_CEILING_DIRECTORIES": str(path.parents[1])}


def _isolate(monkeypatch, settings):
    for name in [name for name in os.environ if name.startswith("GIT_") or name == "EMAIL"]:
        monkeypatch.delenv(name)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)


@pytest.fixture(autouse=True)
def own_git(monkeypatch, git_settings):
    _isolate(monkeypatch, git_settings)


@pytest.fixture(scope="session")
def founded(tmp_path_factory, git_settings):
    folder = tmp_path_factory.mktemp("founded")
    with pytest.MonkeyPatch.context() as monkeypatch:
        _isolate(monkeypatch, git_settings | {name: str(folder / name) for name in ("JOURNAL_CACHE", "JOURNAL_STATE")})
        clones.found(folder)
    return folder / "hub.git"


@pytest.fixture
def hub(tmp_path, founded):
    return shutil.copytree(founded, tmp_path / "hub.git")


@pytest.fixture
def ana(hub):
    return clones.clone(hub.parent, "ana")


@pytest.fixture
def ben(hub):
    return clones.clone(hub.parent, "ben")


@pytest.fixture(params=["sync", "merge", "rebase"])
def way(request):
    return request.param


@pytest.fixture
def laptop(hub, monkeypatch):
    give_passphrase(monkeypatch)
    machine = Machine(hub.parent, "laptop")
    machine.run("person Vorn --secret -m 'Poisoned the king'")
    machine.add_picture("Maro", "red")
    machine.run("secrets backup")
    return machine


@pytest.fixture
def desk(hub, laptop):
    machine = Machine(hub.parent, "desk")
    machine.run("secrets restore")
    return machine
