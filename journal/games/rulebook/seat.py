"""Any rulebook at the seats: a sheet whose numbers are tapped to roll them, with the odds of what is ticked."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

from journal.commands.command import Command
from journal.commands.declaration import Argument, Option
from journal.games.rulebook.commands.rolling import RollByRule
from journal.games.rulebook.commands.words import asked_roll, rolls_of, sheet_named, usable_fields
from journal.games.rulebook.panels import layout_of
from journal.games.rulebook.rules.attempt import formulas_of, option_value
from journal.games.rulebook.rules.format import RollRule, label_of
from journal.games.rulebook.rules.formulas import mentioned, number_or_text
from journal.games.rulebook.rules.odds import BUDGET, Odds
from journal.games.rulebook.rules.rolling import standing_objections, usual_roll
from journal.games.rulebook.rules.sheets import Sheet, Slot, is_shared, sheet_in
from journal.games.rulebook.rules.state import plays
from journal.log.problems import Fault
from journal.site.game_seat import GameSeat, SeatCommand, SeatContext, SeatPanel, Values
from journal.story.state import CampaignState, Entity


class RollTapped(SeatCommand):
    """Roll what is tapped on the sheet."""

    who: Annotated[str, Argument()]
    roll: Annotated[str, Option()] = ""
    fields: Annotated[list[str], Option()] = []
    options: Annotated[list[str], Option()] = []  # each as NAME=VALUE
    bonus: Annotated[int, Option()] = 0
    vs: Annotated[int | None, Option()] = None
    dice: Annotated[str | None, Option()] = None
    ruling: Annotated[str, Option()] = ""

    def act(self, view: SeatContext) -> Command:
        what = [self.roll, *self.fields, *(pair.replace(" ", "_") for pair in self.options)]
        return RollByRule(who=self.who, what=what, bonus=self.bonus, vs=self.vs, dice=self.dice, ruling=self.ruling)


def _tapped(view: SeatContext, who: Entity) -> RollTapped:
    """The form as it stands. An option's field is named like "options gear="."""
    ticked = {name: [text for text in texts if text] for name, texts in view.ticked.items()}
    bonus, vs = (number_or_text("".join(ticked.get(name, ()))) for name in ("bonus", "vs"))
    options = [name[8:] + text for name, texts in ticked.items() if name.startswith("options ") for text in texts]
    tapped = RollTapped(who=who.name, roll="".join(ticked.get("roll", ())), fields=ticked.get("fields", []))
    tapped.options, tapped.bonus = options, bonus if isinstance(bonus, int) else 0
    tapped.vs = vs if isinstance(vs, int) else None
    return tapped


def _weighed(view: SeatContext, tapped: RollTapped) -> Values:
    try:
        who, attempt = asked_roll(view.state, tapped.act(view)).attempt(view.state)
        objection = next(standing_objections(who, attempt), None)
        words = attempt.description if attempt.notations else attempt.own.text
    except Fault as fault:
        return {"words": "Tap what you roll with." if fault.code == "needs-field" else fault.fault, "chances": []}
    chances = []
    with suppress(Fault):
        odds = Odds(attempt, BUDGET // 20).outcomes() if attempt.has_outcomes and attempt.notations else {}
        chances = [(label_of(name), attempt.rule.outcomes[name].tone, float(one)) for name, one in odds.items() if one]
    return {"words": objection.fault if objection else words, "chances": chances}


def _options(sheet: Sheet, rule: RollRule) -> Iterator[Values]:
    groups = rule.field_options(sheet.fields)
    for name, values in rule.options.items():
        if name not in groups:
            yield {"name": name, "label": label_of(name), "choices": values[1:], "usual": option_value(name, values)}
        elif members := sheet.members(groups[name]):
            yield {"name": name, "label": label_of(name), "choices": [one.replace("_", " ") for one in members]}


def _first_rolls(sheet: Sheet) -> dict[str, RollRule]:
    return {name: rule for name, rule in rolls_of(sheet).items() if not rule.follows}


def _own(view: SeatContext, who: Entity, sheet: Sheet) -> Values:
    """Only what fits the roll that is ticked is offered. With none ticked, a field brings its usual roll."""
    tapped, rolls = _tapped(view, who), _first_rolls(sheet)
    tapped.roll = tapped.roll if tapped.roll in rolls else ""
    usable = usable_fields(sheet, [rolls[tapped.roll]] if tapped.roll else list(rolls.values()))
    tapped.fields = [name for name in tapped.fields if name in usable]
    rule = rolls[tapped.roll or usual_roll(sheet, tapped.fields)]
    reads = {name for formula in formulas_of(rule) for name in mentioned(formula)}
    tapped.options = [pair for pair in tapped.options if pair.partition("=")[0] in rule.options]
    tapped.bonus, tapped.vs = tapped.bonus * ("bonus" in reads), tapped.vs if "vs" in reads else None
    layout = layout_of(sheet)
    groups = [(label, [one for one in fields if one["name"] in usable]) for label, fields in layout["groups"]]
    groups += [("", [one for one in (*layout["tracks"], *layout["words"]) if one["name"] in usable])]
    return {
        "name": who.name,
        "tracks": layout["tracks"],
        "rolls": [(name, label_of(name)) for name in list(rolls)[1:]],
        "groups": [(label, fields) for label, fields in groups if fields],
        "takes_several": any(one.up_to > 1 for one in rolls.values()),
        "options": list(_options(sheet, rule)),
        "reads": sorted(reads & {"bonus", "vs"}),
        "has_dice": bool(rule.pools),
    } | _weighed(view, tapped)


def _shared(who: Entity, sheet: Sheet) -> Values:
    rolls = [(name, label_of(name), bool(rule.pools or rule.uses)) for name, rule in _first_rolls(sheet).items()]
    return {"name": who.name, "kind": sheet.kind, "tracks": layout_of(sheet)["tracks"], "rolls": rolls}


def _standing(sheet: Sheet, slot: Slot) -> str:
    value, most = sheet.values[slot.name], sheet.bounds(slot)[1]
    return f"{value} of {most}" if isinstance(value, int) and most else str(value)


class RulebookSeat(GameSeat):
    commands = {"roll tapped": RollTapped}

    def present_values(self, state: CampaignState, command: str, args: Values) -> dict[str, str]:
        with suppress(Fault):
            sheet = sheet_named(state, str(args.get("name", "")))[1]
            return {f"{name}=": _standing(sheet, slot) for name, slot in sheet.slots.items()}
        return {}

    def panels(self, view: SeatContext) -> list[SeatPanel]:
        state, (own, party) = view.state, super().panels(view)
        if not (play := plays(state).get(state.session.game)):
            return [own, party]
        who = next((one for one in (view.character(), *view.characters()) if one and one.key in play.sheets), None)
        if who and _first_rolls(sheet := sheet_in(play, who.key)):
            own = SeatPanel("rulebook/seat/sheet.html", _own(view, who, sheet))
        elif view.player and play.sheets and not view.characters():
            # Until there is a first sheet, the game's advice asks everyone.
            own = SeatPanel("rulebook/seat/newcomer.html")
        keys = (key for key in play.sheets if is_shared(state, key) and state.entities[key].active)
        shared = [_shared(state.entities[key], sheet_in(play, key)) for key in keys]
        return [own, party, SeatPanel("rulebook/seat/shared.html", {"sheets": shared}, "party")]


SEAT = RulebookSeat()
