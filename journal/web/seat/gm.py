"""What only the GM's seat shows. A tab's values are made only while it is open, so no secret waits in the page."""

from markupsafe import Markup

from journal.site.game_seat import Values
from journal.site.land import land_address
from journal.site.render.pictures import BACKDROP
from journal.story.geography import position
from journal.story.world import HEIGHT, WIDTH
from journal.web.joining import seats_values
from journal.web.seat.secrets import prep
from journal.web.seat.sitting import Sitting

_MOST_PROBLEMS = 5


def values(sitting: Sitting) -> Values:
    tab = "" if sitting.view.player else sitting.visit.request.query_params.get("tab", "")
    objections = sitting.seen.objections()
    roster = sitting.visit.live.seating.roster()
    shown: Values = {
        "claims": roster.claims,
        "unconfirmed": [seat.name for seat in roster.seats if seat.unconfirmed],
        "problems": (sitting.troubles or objections)[:_MOST_PROBLEMS],
        "objected": bool(objections) and not sitting.troubles,
        "tab": tab,
    }
    tabs = {"map": _map, "secrets": prep, "evening": _evening}
    return shown | (tabs[tab](sitting) if tab in tabs else {})


def _map(sitting: Sitting) -> Values:
    state = sitting.state
    pins = [
        {"name": state.name(key), "here": key == state.party_at, "left": spot[0] / WIDTH, "top": spot[1] / HEIGHT}
        for key, place in state.standing_places().items()
        if place.named and (spot := position(place))
    ]
    return {
        "pins": pins,
        "backdrop": sitting.links.picture(state.map_image, BACKDROP),
        "land": land_address(state) if any(map(position, state.standing_places().values())) else "",
        "size": {"width": WIDTH, "height": HEIGHT},
    }


def _evening(sitting: Sitting) -> Values:
    seats = seats_values(sitting.visit)
    return seats | {"svg": Markup(seats["svg"]), "recap": sitting.links.prose(sitting.state.session.recap)}
