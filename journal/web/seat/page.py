"""What a seat's page shows."""

from collections.abc import Iterable

from msgspec.structs import asdict, replace
from starlette.responses import HTMLResponse, Response

from journal.commands import SECTIONS
from journal.site.context import to_bytes
from journal.site.game_seat import Values
from journal.story.panels import Gauge, Row, Sheet, clocks, counts
from journal.story.state import PARTY
from journal.web.seat import forms, gm, story
from journal.web.seat.secrets import own_secrets
from journal.web.seat.sitting import Sitting
from journal.web.seat.turns import turns
from journal.web.visit import Visit


def seat_page(visit: Visit) -> Response:
    sitting = Sitting(visit)
    state, view, is_gm = sitting.state, sitting.view, sitting.actor.is_gm
    own, roll = view.character(), story.last_roll(sitting)
    panels, purse = sitting.game.panels(state), state.entities.get(PARTY)
    values = {
        "store": f"{visit.base} {sitting.actor.name} {view.player}",
        "stream": f"/api{visit.base}stream?changes",
        "session": state.session,
        "place": state.name(state.party_in_view(sitting.campaign.settings.game)),
        "own": own and view.likeness(own),
        "is_gm": is_gm,
        "gm": gm.values(sitting) if is_gm else None,
        "switches": _switches(sitting),
        "secrets": own_secrets(sitting),
        "troubles": sitting.troubles,
        "panels": sitting.game_seat.panels(view),
        "covered": sitting.game_seat.covered,
        "next": turns(sitting),
        "roll": roll,
        "after_roll": turns(sitting, roll_only=True) if roll and roll["own"] else [],
        "events": story.evening(sitting),
        "earlier": story.earlier(sitting),
        "standing": {"gauges": _gauges(panels), "rows": [one for one in panels if isinstance(one, Row)]},
        "party": [_sheet(sitting, one) for one in panels if isinstance(one, Sheet) and state.entities[one.key].active],
        "rolling": forms.form(sitting, "roll", {}) if own and not sitting.game.seat else None,
        "clocks": _gauges(clocks(state)),
        "counts": _gauges(counts(own)) if own else [],
        "purse": purse and {"gauges": _gauges(counts(purse)), "things": view.things(purse)},
        "vows": _vows(sitting),
        "commands": list(sitting.commands),
        "menu": _menu(sitting),
        "moves": [] if sitting.game.seat else _listed(sitting, _game_commands(sitting)),
    }
    return HTMLResponse(to_bytes(sitting.render("page.html", values)))


def _switches(sitting: Sitting) -> list[Values]:
    """The GM can take any player's seat, and whoever has several characters any of their sheets."""
    view, switches = sitting.view, []
    for player in ["", *sitting.game_seat.players(sitting.state)] if sitting.actor.is_gm else [view.player]:
        played = replace(view, player=player).characters()
        for one in played if len(played) > 1 else [None]:
            query = {"as": player} if player and sitting.actor.is_gm else {}
            query |= {"character": one.key} if one else {}
            is_shown = player == view.player and one in (None, view.character())
            switches.append({"name": one.name if one else player or "GM", "query": query, "shown": is_shown})
    return switches if len(switches) > 1 else []


def _gauges(panels: Iterable[object]) -> list[Values]:
    return [asdict(one) | {"shape": type(one).__name__} for one in panels if isinstance(one, Gauge)]


def _sheet(sitting: Sitting, sheet: Sheet) -> Values:
    view, entity = sitting.view, sitting.state.entities[sheet.key]
    about = {"gauges": _gauges(sheet.gauges), "things": view.things(entity), "own": entity is view.character()}
    return asdict(sheet) | view.likeness(entity) | about


def _vows(sitting: Sitting) -> list[Values]:
    state, own = sitting.state, [one.key for one in sitting.view.characters()]
    return [
        {"id": vow.id, "who": state.name(vow.who), "to": state.name(vow.to), "text": sitting.links.prose(vow.text)}
        | {"own": vow.who in own or not sitting.view.player}
        for vow in state.vows
        if vow.accepted and vow.game == state.session.game
    ]


def _game_commands(sitting: Sitting) -> list[str]:
    return list(dict.fromkeys(["roll", *sitting.game.commands, "dice"]))


def _listed(sitting: Sitting, names: Iterable[str]) -> list[Values]:
    hidden = sitting.game_seat.covered | {"whisper", "amend"} if sitting.view.player else frozenset()
    return [
        {"name": name, "title": forms.title_of(name), "purpose": forms.purpose(sitting.commands[name])}
        for name in names
        if name in sitting.commands and name not in hidden
    ]


def _menu(sitting: Sitting) -> dict[str, list[Values]]:
    """By section, every command that has a form here."""
    sections: dict[str, Iterable[str]] = {sitting.game.title_in(sitting.state): _game_commands(sitting), **SECTIONS}
    sections["Sharing"] = ["sync", "publish"]
    return {section: listed for section, names in sections.items() if (listed := _listed(sitting, names))}
