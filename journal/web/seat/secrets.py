"""Secrets on the seats: the GM's prep, and what one player was told or has whispered."""

from functools import cached_property
from pathlib import Path
from urllib.parse import urlencode

from markupsafe import Markup
from msgspec.structs import replace
from starlette.responses import Response

from journal.campaign.cache import Store
from journal.campaign.secrets.reveal import pictures_shown
from journal.campaign.storage.images import locate
from journal.campaign.storage.session_files import SECRET
from journal.log.problems import Refused, errors
from journal.site.game_seat import Values
from journal.site.pages.prep import SecretCards
from journal.site.render.pictures import PDF, Picture, Pictures, size_in_prose
from journal.site.render.prose import to_html
from journal.story.names import same_name
from journal.web.errors import Denied
from journal.web.responses import file_response
from journal.web.seat.forms import title_of
from journal.web.seat.links import SeatPictures
from journal.web.seat.sitting import Sitting
from journal.web.seat_view import SeatView
from journal.web.visit import Visit

# What a GM prepares most, and what the button for each says. Every other command that can be secret follows.
_PREPARED = {"scene": "Scene", "narrate": "Boxed text", "handout": "Handout", "clock": "Clock"}


class _Files:
    """The pictures and PDFs that one seat may see: the public ones, and those of the secrets that it knows."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._campaign = view, view.campaign

    @cached_property
    def _shown(self) -> set[Path]:
        return pictures_shown(self._view.shared_with(self._view.actor.player), self._campaign)

    def _path(self, reference: str) -> Path | None:
        path = locate(self._campaign.secrets_folder, reference)
        return path if self._view.actor.is_gm or path in self._shown else None

    def source(self, reference: str) -> Pictures:
        """Only a secret one is cached in the secrets folder."""
        if locate(self._campaign.folder, reference):
            return SeatPictures(self._campaign)
        return Pictures(self._path, Store(self._campaign.secrets_folder / "cache"))

    def picture(self, reference: str) -> Picture | None:
        found = self.source(reference).find(reference, size_in_prose(reference)) if reference else None
        return found and replace(found, src=f"seat/secret?{urlencode({'name': reference})}")


def secret_file(visit: Visit) -> Response:
    name = visit.request.query_params.get("name", "")
    source, size = _Files(visit.view).source(name), size_in_prose(name)
    if not (data := source.data(name, size)):
        raise Denied(404, "no-page", "There is no such picture.")
    if size == PDF:
        return file_response(visit.request, data, "application/pdf", {"Content-Disposition": "attachment"})
    return file_response(visit.request, data, "image/png" if data.startswith(b"\x89PNG") else "image/jpeg", {})


def _cards(sitting: Sitting) -> SecretCards:
    files = _Files(sitting.seen)

    def prose(text: str) -> Markup:
        return to_html(text, sitting.links.address, files.picture, joins_lines=sitting.links.joins_lines)

    return SecretCards(prose, files.picture)


def prep(sitting: Sitting) -> Values:
    """The GM's tab."""
    try:
        ready = sitting.seen.secrets()
    except Refused as refused:
        broken = sitting.visit.problems(refused.problems)
        return {"keepers": [], "order": [], "comments": [], "shared": {}, "broken": broken}
    cards, players = _cards(sitting), sitting.players()
    shared: dict[str, list[Values]] = {player: [] for player in players}
    for player, beats in ready.shared.items():
        shared[same_name(player, players) or player] = [cards.card(beat) for beat in beats]
    return {
        "keepers": _keepers(sitting),
        "order": [cards.item(item) for item in ready.running_order()],
        "comments": ready.comments_left(),
        "shared": shared,
        "broken": sitting.visit.problems(errors(ready.replay.problems)),
    }


def _keepers(sitting: Sitting) -> list[Values]:
    commands = sitting.commands
    # Notation is the game's `roll`, unless the game has one of its own.
    titles = _PREPARED | {"dice" if "dice" in commands else "roll": "Hidden roll"}
    names = [name for name in dict.fromkeys([*titles, *commands]) if getattr(commands.get(name), "can_be_secret", 0)]
    own = [name for name in sitting.game.commands if getattr(commands.get(name), "opens_secrets", False)]
    # A game's own command keeps its own secret, but its words would be public.
    args = {name: {"secret": True} for name in names} | {name: {"text": ""} for name in own}
    return [{"name": name, "title": titles.get(name) or title_of(name), "args": args[name]} for name in args]


def own_secrets(sitting: Sitting) -> Values:
    """For every seat. `latest` is the id of the last thing that the other side shared, which marks the tab."""
    actor, cards = sitting.actor, _cards(sitting)
    entries = reversed(sitting.visit.live.last.entries if sitting.visit.live.last else [])
    shared = (one.entry for one in entries if one.session == SECRET and one.is_seen_by(actor))
    theirs = (
        entry.id
        for entry in shared
        if (player := entry.word("shared_with")) and bool(same_name(entry.word("author"), [player])) == actor.is_gm
    )
    beats = sitting.seen.shared_with(sitting.view.player)
    shown = [cards.card(beat) for beat in reversed(beats)]
    return {"latest": next(theirs, ""), "cards": shown, "is_confirmed": sitting.seen.actor.is_confirmed}
