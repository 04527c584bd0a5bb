"""The campaign as JSON. docs/export.md describes every key."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict

from journal.campaign.queries.status import status
from journal.campaign.queries.view import View
from journal.campaign.replay.session import Chapter
from journal.campaign.storage.workspace import Campaign, Workspace
from journal.export.destination import save
from journal.story.beats import Beat

FORMAT = 1
_OPENING = b'{\n  "journal_export":'

Values = dict[str, Any]


def to_json(campaign: Campaign) -> bytes:
    view, settings = View(campaign), campaign.settings
    about = {name: getattr(settings, name) for name in ("title", "game", "gm", "description")}
    values = {
        "journal_export": FORMAT,
        "campaign": {"slug": campaign.slug.encode(errors="replace").decode()} | about,
        "status": status(view.state),
        "entities": {
            key: {name: getattr(entity, name) for name in ("name", "kind", "former", "session", "text", "image")}
            for key, entity in view.state.entities.items()
        },
        # Each is encoded at once, so that a long campaign is never in memory as objects.
        "sessions": [msgspec.Raw(msgspec.json.encode(_session(view.chapter(number)))) for number in view.numbers],
    }
    return msgspec.json.format(msgspec.json.encode(values), indent=2) + b"\n"


def _session(chapter: Chapter) -> Values:
    about = {name: getattr(chapter, name) for name in ("number", "title", "date", "game", "recap", "absent", "closing")}
    about |= {"day": chapter.day, "diaries": chapter.diaries}
    return about | {"beats": [_beat(beat) for beat in chapter.beats]}


def _beat(beat: Beat) -> Values:
    values = asdict(beat)
    del values["line"]
    values["facts"] = [{name: part for name, part in asdict(fact).items() if name != "event"} for fact in beat.facts]
    values["legs"] = [asdict(leg) for leg in beat.legs]
    if beat.throw:
        values["throw"] = beat.throw.as_json()
    if beat.type == "session":
        # A later entry may have replaced these. The session itself has the ones that stand.
        values["fields"] = {name: part for name, part in beat.fields.items() if name not in ("title", "recap")}
        values["headline"] = ""
    return values


def save_json(workspace: Workspace, out: Path, data: bytes) -> None:
    save(workspace, out, data, lambda old: old.startswith(_OPENING))
