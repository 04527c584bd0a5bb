"""Getting a seat: the code, picking a name, the GM's link, and the GM's say over the seats."""

import secrets
from typing import Any, Literal
from urllib.parse import parse_qsl

import msgspec
import segno
from msgspec import Struct
from starlette.responses import Response
from starlette.routing import Route

from journal.commands.access import player_names
from journal.log.problems import Fault
from journal.story.names import same_name
from journal.web.errors import Denied
from journal.web.live import LiveCampaign
from journal.web.responses import json_response
from journal.web.visit import Visit, for_anyone, seated


def join_link(site: str, code: str) -> str:
    """`site` is the campaign's whole address."""
    return f"{site}join?code={code}"


def gm_link(site: str, live: LiveCampaign) -> str:
    return f"{site}join/gm?key={live.gm_key}"


def _has_code(visit: Visit, code: str) -> bool:
    """Every try is counted before it is judged, so that nobody can go on guessing."""
    if code:
        visit.limits.joins.spend(visit.asker)
    return bool(code) and visit.live.seating.accepts(code)


def _join_page(visit: Visit, code: str, *, fault: str = "", status: int = 200) -> Response:
    """With no code it asks for one, and tells nothing."""
    names = []
    if code:
        roster = visit.live.seating.roster()
        known = [*player_names(visit.view.state), *(seat.name for seat in roster.seats)]
        gms = [visit.live.seating.gm_name, *(seat.name for seat in roster.seats if seat.is_gm)]
        players = dict.fromkeys(same_name(name, known) or name for name in known if not same_name(name, gms))
        names = [{"name": name, "taken": roster.seat(name) is not None} for name in players]
    return visit.page("seat/join.html", {"code": code, "names": names, "fault": fault}, status)


def join(visit: Visit) -> Response:
    request, seating = visit.request, visit.live.seating
    is_post = request.method == "POST"
    form = dict(parse_qsl(visit.body.decode(errors="replace"))) if is_post else dict(request.query_params)
    code = form.get("code", "")
    if visit.holder and not is_post:
        return visit.redirect("seat")
    if not (is_post or code) and (claim := seating.claim_of(visit.token)):
        return visit.page("seat/join-wait.html", {"name": claim.name, "number": claim.number})
    if not _has_code(visit, code):
        if not (code or is_post):
            return _join_page(visit, "")
        return _join_page(
            visit, "", fault="That code is wrong, or has expired. Ask the GM for the new one.", status=403
        )
    if not is_post:
        return _join_page(visit, code)
    try:
        token = seating.join(_player_name(visit, form.get("name", "")))
    except Fault as fault:
        return _join_page(visit, code, fault=f"{fault.fault} {fault.remedy}", status=422)
    visit.live.on_change()
    return visit.redirect("seat" if seating.holder(token) else "join", token)


def _player_name(visit: Visit, name: str) -> str:
    """As the story spells it."""
    state = visit.view.state
    known, found = same_name(name, player_names(state)), state.find(name)
    if not known and found and found.key in state.heroes:
        raise Fault(f"{found.name} is a character.", "Give your own name.", "name")
    return known or name


def join_as_gm(visit: Visit) -> Response:
    visit.limits.joins.spend(visit.asker)
    key = visit.request.query_params.get("key", "")
    if not secrets.compare_digest(key.encode(), visit.live.gm_key.encode()):
        raise Denied(
            403, "forbidden", "This link is out of date.", "The terminal of `journal serve` shows the GM’s link."
        )
    if visit.holder and visit.holder.is_gm:
        return visit.redirect("seat")
    seating = visit.live.seating
    return visit.redirect("seat", seating.give(seating.gm_name, is_gm=True))


def invitation(visit: Visit) -> dict[str, str]:
    """The code, the link that holds it, and that link as a QR code in SVG. Not for a guest's eyes."""
    code = visit.live.seating.code()
    link = join_link(visit.request.app.state.address + visit.base, code)
    drawing = segno.make(link, error="m").svg_inline(omitsize=True, light="#fff", title="The code to scan")
    return {"code": code, "link": link, "svg": drawing}


def show_code(visit: Visit) -> Response:
    """For the table view, which any guest can open. So it takes the GM's seat, or the code itself."""
    is_gm = visit.holder and visit.holder.is_gm
    if not (is_gm or _has_code(visit, visit.request.query_params.get("code", ""))):
        raise Denied(403, "forbidden", "That is not the code.", "The GM’s seat and the host’s terminal show it.")
    return json_response(invitation(visit))


def seats_values(visit: Visit) -> dict[str, Any]:
    """For the GM."""
    shown, roster = invitation(visit), visit.live.seating.roster()
    seats = [seat.summary() for seat in roster.seats]
    return shown | {"seats": seats, "waiting": [{"name": one.name, "number": one.number} for one in roster.claims]}


class _SeatChange(Struct, forbid_unknown_fields=True):
    action: Literal["approve", "refuse", "confirm", "remove", "new-code"]
    number: str = ""  # of whoever is waiting
    name: str = ""  # of the seat to confirm or remove


def seats(visit: Visit) -> Response:
    if visit.request.method == "POST":
        try:
            change = msgspec.json.decode(visit.body, type=_SeatChange)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise Fault(f"{error}.", code="usage") from None
        seating = visit.live.seating
        if change.action == "new-code":
            seating.code(new=True)
        elif change.action == "confirm":
            seating.confirm(change.name)
        elif change.action == "remove":
            seating.remove(change.name)
        else:
            seating.answer(change.number, approve=change.action == "approve")
        visit.live.on_change()
    return json_response(seats_values(visit))


ROUTES = [
    Route("/{slug}/join", for_anyone(join), methods=["GET", "POST"]),
    Route("/{slug}/join/gm", for_anyone(join_as_gm)),
    Route("/api/{slug}/code", for_anyone(show_code)),
    Route("/api/{slug}/seats", seated(seats, gm=True), methods=["GET", "POST"]),
]
