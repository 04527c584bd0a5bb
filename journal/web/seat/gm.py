"""What only the GM's seat shows. A tab's values are made only while it is open, so no secret waits in the page."""

import re

from markupsafe import Markup

from journal.log.problems import Problem
from journal.site.game_seat import Values
from journal.site.land import land_address
from journal.site.render.pictures import BACKDROP
from journal.story.beats import summary
from journal.story.geography import position
from journal.story.world import HEIGHT, WIDTH
from journal.web.joining import seats_values
from journal.web.seat.secrets import prep
from journal.web.seat.sitting import Sitting
from journal.web.seat.turns import Button

_MOST_PROBLEMS = 5


def values(sitting: Sitting) -> Values:
    tab = "" if sitting.view.player else sitting.visit.request.query_params.get("tab", "")
    objections = [] if sitting.troubles else sitting.seen.objections()
    roster = sitting.visit.live.seating.roster()
    shown: Values = {
        "claims": roster.claims,
        "unconfirmed": [seat.name for seat in roster.seats if seat.unconfirmed],
        "problems": sitting.troubles[:_MOST_PROBLEMS],
        "objections": [_objection(sitting, one) for one in objections[:_MOST_PROBLEMS]],
        "tab": tab,
    }
    tabs = {"map": _map, "secrets": prep, "evening": _evening}
    return shown | (tabs[tab](sitting) if tab in tabs else {})


def _objection(sitting: Sitting, problem: Problem) -> Values:
    """Its remedy is for whoever is about to write the event. Once it is logged, the ways out are taps."""
    beat = sitting.state.session.beats.get(problem.event)
    due = re.search(r"`--set (\w+=([^`]+))`", problem.remedy)
    buttons = [Button(f"Make it {due[2]}", "amend", {"id": problem.event, "set": [due[1]]}, False, "")] if due else []
    if beat and beat.type == "narration" and problem.field == "style":
        buttons.append(
            Button("Keep the words, without the style", "amend", {"id": beat.id, "set": ["style="]}, False, "")
        )
    if beat:
        buttons.append(Button("Undo that", "undo", {"id": beat.id}, False, ""))
    earlier = () if beat or problem.session is None else sitting.seen.chapter(problem.session).beats
    told = "".join(f": {summary(one)}" for one in earlier if one.id == problem.event)
    about = summary(sitting.discreet(beat)) if beat else f"In session {problem.session}{told}"
    discreet = sitting.seen.discreet_words
    return {"about": discreet(about), "fault": discreet(problem.fault), "buttons": buttons}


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
