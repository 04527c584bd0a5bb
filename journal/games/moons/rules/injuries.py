"""Getting hurt, getting better, and leaving the road."""

from collections.abc import Iterable
from typing import Literal

from journal.games.moons.rules.actions import gone_objections
from journal.games.moons.rules.sheet import MOST_WOUNDS, Condition, Sheet, moons_state, settle_activity, wanderer
from journal.log.fields import Name, Things
from journal.story.advice import Advice, Step
from journal.story.beats import Beat
from journal.story.event import Event, Objection
from journal.story.state import CampaignState, Entity
from journal.wording import counted, listing

Harm = Literal["graze", "wound", "debilitated", "dead"]

_HEADLINES: dict[Harm, str] = {"graze": "is grazed", "wound": "is wounded", "debilitated": "falls", "dead": "dies"}
_CONDITIONS: dict[Condition, str] = {
    "able": "can act again",
    "debilitated": "is debilitated, and can only talk and gesture",
    "dead": "dies",
}


def clear_grazes(state: CampaignState, keys: Iterable[str], beat: Beat) -> None:
    for key in keys:
        beat.change(key, moons_state(state).sheets[key], "grazed", False, f"{state.name(key)}’s graze has passed")


def _set_wounds(who: Entity, sheet: Sheet, wounds: int, beat: Beat) -> None:
    effect = f"{counted(wounds, 'wound')}: −{counted(wounds, 'die', 'dice')} until treated" if wounds else "no wounds"
    beat.change(who.key, sheet, "wounds", wounds, f"{who.name} has {effect}")


def _set_condition(who: Entity, sheet: Sheet, condition: Condition, beat: Beat) -> None:
    beat.change(who.key, sheet, "condition", condition, f"{who.name} {_CONDITIONS[condition]}")
    settle_activity(who, sheet)


class Injury(Event, tag="injury", kw_only=True):
    who: Name
    kind: Harm

    def check(self, state: CampaignState) -> Iterable[Objection]:
        who, sheet = wanderer(state, self.who)
        if sheet.condition == "dead":
            yield from gone_objections(who, sheet)
        elif sheet.condition == "debilitated" and self.kind in ("wound", "debilitated"):
            yield Objection(f"{who.name} is debilitated already.", "The only step beyond it is `dead`.", "kind")

    def apply(self, state: CampaignState, beat: Beat) -> None:
        who, sheet = wanderer(state, self.who)
        beat.involve(who.key)
        beat.headline = f"{who.name} {_HEADLINES[self.kind]}"
        if self.kind == "graze":
            beat.change(who.key, sheet, "grazed", True, f"{who.name} has −1 die until a rest or the next scene")
        elif self.kind == "wound" and sheet.wounds < MOST_WOUNDS:
            _set_wounds(who, sheet, sheet.wounds + 1, beat)
        elif sheet.condition != "dead":
            _set_condition(who, sheet, "dead" if self.kind == "dead" else "debilitated", beat)

    def advice(self, state: CampaignState, beat: Beat) -> Iterable[Advice]:
        if self.kind == "graze" and not beat.facts:
            yield Advice("Grazes do not stack: it is still −1 die.")
        if self.kind == "dead":
            who = state.entities[beat.cast[0]]
            handing = Step("item", {"who": who.name, "lose": None, "to": None}, to=[who.player])
            yield Advice(f"{who.name} is dead. Pass on their things", [handing])
            yield Advice("Their player makes someone new", [Step("wanderer", to=[who.player])])


class Rest(Event, tag="rest", kw_only=True):
    who: Things = []

    def resting(self, state: CampaignState) -> list[str]:
        named = [wanderer(state, name)[0].key for name in state.separate(self.who)]
        return named or [key for key in state.party() if key in moons_state(state).sheets]

    def check(self, state: CampaignState) -> Iterable[Objection]:
        self.resting(state)
        return ()

    def apply(self, state: CampaignState, beat: Beat) -> None:
        keys = self.resting(state)
        beat.involve(*keys)
        beat.headline = f"A rest for {listing(map(state.name, keys))}" if self.who else "The party rests"
        clear_grazes(state, keys, beat)


class Treatment(Event, tag="treatment", kw_only=True):
    """One treatment lifts debilitation, and otherwise one wound."""

    who: Name

    def check(self, state: CampaignState) -> Iterable[Objection]:
        who, sheet = wanderer(state, self.who)
        if sheet.condition == "dead":
            yield from gone_objections(who, sheet)
        elif sheet.condition == "able" and not sheet.wounds:
            yield Objection(f"{who.name} has no wound to treat.", "A graze passes with a `rest`.", "who")

    def apply(self, state: CampaignState, beat: Beat) -> None:
        who, sheet = wanderer(state, self.who)
        beat.involve(who.key)
        beat.headline = f"{who.name} is treated"
        if sheet.condition == "debilitated":
            _set_condition(who, sheet, "able", beat)
        else:
            _set_wounds(who, sheet, max(sheet.wounds - 1, 0), beat)


class Retirement(Event, tag="retirement", kw_only=True):
    who: Name

    def check(self, state: CampaignState) -> Iterable[Objection]:
        return gone_objections(*wanderer(state, self.who))

    def apply(self, state: CampaignState, beat: Beat) -> None:
        who, sheet = wanderer(state, self.who)
        beat.involve(who.key)
        beat.headline = f"{who.name} leaves the road"
        beat.change(who.key, sheet, "retired", True, f"{who.name} has retired")
        settle_activity(who, sheet)
