"""`campaign.yaml`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from journal.campaign.games import is_game, no_such_game
from journal.log.comments import public_part
from journal.log.convert import convert_file
from journal.log.document import Document, Fields, keyword
from journal.log.fields import Name
from journal.log.problems import Refused

FORMAT = 1


class Settings(Struct, kw_only=True):
    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    id: Name = ""
    title: Name
    game: Name
    gm: Name = ""
    description: str = ""
    theme: Name = ""
    url: Name = ""
    dice: Literal["rolled", "physical"] = "rolled"
    line_breaks: Literal["kept", "joined"] | None = None


def read_settings(name: str, data: bytes) -> Settings:
    document = Document(name, data)
    fields = next((root for root in document.roots if isinstance(root, Fields)), Fields())

    def refused(field: str, fault: str, remedy: str) -> Refused:
        return Refused(document.problem(fault, remedy, fields.lines.get(field, 1)))

    # A newer format may have fields that this version would call slips.
    version = str(fields.get("format", "")).strip()[:9]
    if version.isdecimal() and int(version) > FORMAT:
        fault = f"This campaign is in format {version}, and this version of journal reads up to format {FORMAT}."
        raise refused("format", fault, "Upgrade journal, with the command that installed it.")
    settings = convert_file(document, Settings)
    if not is_game(keyword(settings.game)):
        unknown = no_such_game(settings.game)
        raise refused("game", unknown.fault, unknown.remedy)
    settings.game = keyword(settings.game)
    for field in ("title", "gm", "description"):
        setattr(settings, field, str(public_part(getattr(settings, field))))
    for field in ("id", "theme"):
        if not all(char.isalnum() or char in "-_" for char in getattr(settings, field)):
            raise refused(field, f"`{field}` names a folder.", "Use only letters, digits, - and _.")
    if settings.url and not settings.url.lower().startswith(("http://", "https://")):
        raise refused("url", "`url` is not a web address.", "Start it with https://.")
    return settings
