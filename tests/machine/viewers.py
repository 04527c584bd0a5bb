"""Every byte that one viewer can reach, from a copy of the GM's machine with or without what they do not know."""

import asyncio
import os
import shutil
from random import Random
from unittest.mock import patch

import yaml

from journal.campaign.storage.workspace import Workspace
from journal.web.app import make_app
from journal.web.preview import Preview
from journal.web.seating import Seating
from tests.git.clones import Clone

# What its owner puts in a workspace, and git does not take.
OWN_FILES = ("campaigns/road/images/own-", "campaigns/road/originals/", "campaigns/road/own-")
_SEAT = ("/api/road/state", "/api/road/stream?after=0&changes", "/road/seat", "/road/seat/names")


def reach(gm, hub, viewer, *, only_known):
    """`viewer` is a player's name, or empty for anyone at all."""
    home = gm.home / "twin"
    shutil.rmtree(home, ignore_errors=True)
    for source, name in ((gm.root, "table"), (hub, "hub.git"), (gm.home / "secrets", "secrets")):
        shutil.copytree(source, home / name, ignore=shutil.ignore_patterns("site", "export", "cache", "for-*"))
    pictures = sorted(path.name for path in home.glob("secrets/*/images/*"))
    if only_known:
        _forget(next((home / "secrets").iterdir()), viewer)
    twin = Clone(home / "table")
    folders = {f"JOURNAL_{name.upper()}": str(home / name) for name in ("cache", "secrets", "state")}
    with patch.dict(os.environ, folders), patch("os.urandom", Random(2).randbytes):
        if viewer:
            twin.run("build", "--for", viewer)
            (site,) = home.glob("secrets/*/for-*/site")
            paths = [*_SEAT, *(f"/road/seat/{way}?name={name}" for name in pictures for way in ("secret", "picture"))]
            return Clone(site).files() | _served(twin, viewer, paths)
        twin.play("build\nexport markdown\nexport json --out export/all.json")
        found = {name: data for name, data in twin.files().items() if not name.startswith(OWN_FILES)}
        found |= _served(twin, "", ["/road/table.html", "/road/seat/secret"])
        twin.git("remote", "set-url", "origin", home / "hub.git")
        twin.call("sync")
        log = ("log", "--exclude=refs/heads/journal-backup-*", "--all", "-z", "--format=%T %B")
        # Git lists two branches' commits by the second in which each was made.
        commits = sorted(twin.git("--git-dir", home / "hub.git", *log).split("\0"))
        return found | {"git": "\n".join(commits).encode()}


def _forget(folder, viewer):
    """Without the product's help."""
    known, ids = [], set()
    for entry in yaml.load((folder / "secrets.yaml").read_bytes(), yaml.CBaseLoader):
        if entry.get("shared_with", "nobody") == viewer or (entry["type"] == "retract" and entry["of"] in ids):
            known.append(entry)
            ids.add(entry["id"])
    text = yaml.dump(known, sort_keys=False) if known else ""
    (folder / "secrets.yaml").write_text(text, "utf-8")
    for picture in folder.glob("images/*"):
        if picture.name not in text:
            picture.unlink()


def _served(twin, viewer, paths):
    """The real application, without a socket or a build."""
    preview = Preview(Workspace(twin.root), "road", gm=False, play=True)
    assert not preview.follow()
    app = make_app(preview, None, "http://127.0.0.1", "")
    token = Seating(twin.campaign).give(viewer) if viewer else ""
    found = {path: asyncio.run(_get(app, path, token)) for path in paths}
    assert not viewer or all(found[path].startswith(b"200") for path in _SEAT), found
    return found


async def _get(app, address, token):
    path, _, query = address.partition("?")
    headers = [(b"host", b"127.0.0.1"), (b"authorization", f"Bearer {token}".encode())]
    scope = {"type": "http", "method": "GET", "scheme": "http", "headers": headers, "client": ("127.0.0.1", 1)}
    scope |= {"path": path, "raw_path": path.encode(), "query_string": query.encode()}
    requests, parts, caught_up = [{"type": "http.request"}], [], asyncio.Event()

    async def receive():
        if requests:
            return requests.pop()
        await caught_up.wait()
        return {"type": "http.disconnect"}

    async def send(message):
        parts.append(message.get("body", b"") if "status" not in message else b"%d " % message["status"])
        if b"event: change" in parts[-1]:
            caught_up.set()

    await app(scope, receive, send)
    return b"".join(parts)
