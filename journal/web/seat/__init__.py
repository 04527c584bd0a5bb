"""The pages of the seats. A game adds to them through `journal.site.game_seat`."""

from starlette.responses import Response
from starlette.routing import Route

from journal.campaign.games import BUILT_IN, RULEBOOKS, load_game
from journal.campaign.queries.lookups import has_page
from journal.site.render.pictures import BACKDROP, PDF, PLATE, PORTRAIT
from journal.web.api import writing
from journal.web.errors import Denied
from journal.web.responses import file_response, json_response, type_of
from journal.web.seat.links import SeatPictures
from journal.web.seat.page import seat_page
from journal.web.seat.secrets import secret_file
from journal.web.seat.taps import act, current_pad, open_form
from journal.web.visit import Visit, for_anyone, seated

_REVALIDATE = {"Cache-Control": "no-cache"}


def _bundle(visit: Visit) -> Response:
    """All the seats' styles, or all their scripts, as one file. Any campaign can hold any game's evening."""
    theme, suffix = visit.theme, "." + visit.request.url.path.rpartition(".")[2]
    games = list(
        dict.fromkeys([*BUILT_IN, *RULEBOOKS, *(visit.live.last.present.state.played if visit.live.last else ())])
    )
    folders = ["seat", *(f"{load_game(game).theme or game}/seat" for game in games)]
    files = {theme.sources[name]: data for one in folders for name, data in theme.under(f"{one}/static").items()}
    parts = [theme.stylesheet(games, for_seats=True)] if suffix == ".css" else []
    parts += [data for name, data in files.items() if name.endswith(suffix)]
    return file_response(visit.request, b"\n".join(parts), type_of(f"seat{suffix}"), _REVALIDATE)


def _picture(visit: Visit) -> Response:
    query = visit.request.query_params
    size = next((size for size in (PORTRAIT, BACKDROP, PDF) if str(size) == query.get("size")), PLATE)
    if not (data := SeatPictures(visit.campaign).data(query.get("name", ""), size)):
        raise Denied(404, "no-page", "There is no such picture.")
    kind = "application/pdf" if size == PDF else "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"
    return file_response(visit.request, data, kind, _REVALIDATE)


def _names(visit: Visit) -> Response:
    """For completing [[links]]."""
    state = visit.view.state
    return json_response([entity.name for key, entity in state.entities.items() if has_page(state, key)])


ROUTES = [
    Route("/{slug}/seat", seated(seat_page)),
    Route("/{slug}/seat/form", seated(open_form), methods=["POST"]),
    Route("/{slug}/seat/pad", seated(current_pad), methods=["POST"]),
    Route("/{slug}/seat/do", writing(act), methods=["POST"]),
    Route("/{slug}/seat/names", seated(_names)),
    Route("/{slug}/seat/picture", seated(_picture)),
    Route("/{slug}/seat/secret", seated(secret_file)),
    Route("/{slug}/seat/seat.css", for_anyone(_bundle)),
    Route("/{slug}/seat/seat.js", for_anyone(_bundle)),
]
