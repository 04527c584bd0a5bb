"""Doing things: rolls, actions granted without one, and the focus that they wear out."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Meta

from journal.games.moons.rules import pool
from journal.games.moons.rules.pool import Outcome, Pool
from journal.games.moons.rules.sheet import STATS, Sheet, Stat, wanderer
from journal.log.fields import MAX_DICE, Name, Names, face_list
from journal.story.advice import Advice, Step
from journal.story.beats import Beat, Die, Throw, Tone
from journal.story.event import Event, Objection, outcome_objections
from journal.story.names import name_key
from journal.story.state import CampaignState, Entity
from journal.wording import counted, listing

Bonus = Annotated[int, Meta(ge=-MAX_DICE, le=MAX_DICE)]
Faces = Annotated[list[Annotated[int, Meta(ge=1, le=pool.SIDES)]], face_list(pool.SIDES)]
Hits = Annotated[int, Meta(ge=1, le=1000)]

_NOT_OF_A_NAME = r"'s\b|[,;.]"
_TONES: dict[Outcome, Tone] = {"style": "great", "success": "good", "failure": "bad"}
_SHOWN: dict[Outcome, str] = {"style": "STYLE", "success": "SUCCESS", "failure": "FAILURE"}


def focus_demand(who: Entity, sheet: Sheet) -> Advice:
    steps = [Step("focus", {"who": who.name, "stat": stat}, [who.player]) for stat in STATS if stat != sheet.focus]
    return Advice(f"{who.name} must move focus before acting again", steps)


def gone_objections(who: Entity, sheet: Sheet) -> Iterator[Objection]:
    if not who.active:
        fault = f"{who.name} {'is dead' if sheet.condition == 'dead' else 'has retired'}."
        yield Objection(fault, "They can still be narrated. `journal adjust` brings someone back.", "who")


def _acting_objections(who: Entity, sheet: Sheet) -> Iterator[Objection]:
    yield from gone_objections(who, sheet)
    if who.active and sheet.must_change_focus:
        stat = f"{sheet.focus.title()} of {sheet.stats[sheet.focus]}"
        fault = f"{who.name} has {counted(sheet.markers, 'marker')} on a {stat}."
        others = listing((stat for stat in STATS if stat != sheet.focus), "or")
        yield Objection(fault, f"{who.name} must move focus before acting again: `focus` on {others}.", "who")


def rolling_objections(who: Entity, sheet: Sheet, bonus: int) -> Iterator[Objection]:
    yield from _acting_objections(who, sheet)
    if sheet.condition == "debilitated":
        yield Objection(
            f"{who.name} is debilitated.", "They can talk and gesture until someone can `heal` them.", "who"
        )
    if not 0 <= bonus <= pool.MOST_BONUS:
        yield Objection(f"The bonus is {bonus}.", f"All bonuses together give 0 to {pool.MOST_BONUS} dice.", "bonus")


def _mark(who: Entity, sheet: Sheet, stat: Stat, beat: Beat) -> None:
    """Any action on the focused stat takes a marker, however it turns out."""
    if stat == sheet.focus:
        sheet.markers += 1
        left = f"{counted(sheet.actions_left, 'more action')} before it must move"
        wording = (
            f"Focus on {stat.title()}: {counted(sheet.markers, 'marker')}, {left if sheet.actions_left else 'spent'}"
        )
        beat.fact(who.key, "markers", sheet.markers - 1, sheet.markers, wording)


class Roll(Event, tag="roll", kw_only=True):
    who: Name
    stat: Stat | None = None
    tags: Names = []
    bonus: Bonus = 0
    using: Name = ""
    obstacle: Hits | None = None
    dice: Faces
    physical: bool = False
    outcome: Outcome | None = None

    @property
    def needed(self) -> int:
        return self.obstacle or pool.STANDARD_OBSTACLE

    def _pool(self, who: Entity, sheet: Sheet) -> Pool:
        return pool.assemble(who.name, sheet, self.stat, self.tags, self.bonus, self.using)

    def _helpers(self, state: CampaignState) -> list[str]:
        """The Wanderers whom `using` names."""
        if not self.using:
            return []
        words = f" {re.sub(_NOT_OF_A_NAME, ' ', name_key(self.using))} "
        return [key for key in state.heroes if f" {name_key(state.name(key))} " in words]

    def _helps(self, state: CampaignState) -> list[str]:
        """The parts of `using` that are just a Wanderer's help. “Oro’s letter” names him too, and may be private."""
        parts = [part for part in re.split(", | and ", self.using) if part.endswith(pool.HELP)]
        return [part for part in parts if state.names.get(name_key(part.removesuffix(pool.HELP))) in state.heroes]

    def check(self, state: CampaignState) -> Iterable[Objection]:
        who, sheet = wanderer(state, self.who)
        due = self._pool(who, sheet)
        yield from rolling_objections(who, sheet, self.bonus)
        if len(self.dice) != len(due.sources):
            fault = f"{who.name} rolls {counted(len(self.dice), 'die', 'dice')}, but the pool is {due.sum}."
            yield Objection(fault, "A roll takes one face for each die in the pool.", "dice")
        yield from outcome_objections(self.outcome, pool.outcome_of(self.dice, self.needed))

    def apply(self, state: CampaignState, beat: Beat) -> None:
        who, sheet = wanderer(state, self.who)
        rolled = self._pool(who, sheet)
        due = pool.outcome_of(self.dice, self.needed)
        outcome = self.outcome or due
        sources = rolled.sources + ["extra"] * len(self.dice)
        dice = [
            Die(face, source, face >= pool.LEAST_HIT, pool.SIDES)
            for face, source in zip(self.dice, sources, strict=False)
        ]
        ways, falls = pool.ways_to_hit(len(dice), self.needed)
        beat.involve(who.key, *self._helpers(state))
        beat.headline = f"{who.name} · {rolled.stat.title()}"
        is_whole = len(dice) == len(rolled.sources)
        beat.throw = Throw(
            dice=dice,
            pool=rolled.against(self.needed) + ("" if is_whole else f", rolled with {len(dice)}"),
            tally=counted(sum(die.hit for die in dice), "hit"),
            outcome=_SHOWN[outcome],
            due=_SHOWN[due],
            tone=_TONES[outcome],
            chance=ways / falls,
            players=[who.player or who.name],
            physical=self.physical,
            helps=self._helps(state),
        )
        _mark(who, sheet, rolled.stat, beat)

    def advice(self, state: CampaignState, beat: Beat) -> Iterable[Advice]:
        if beat.throw and beat.throw.tone == "great":
            step = Step("narrate", {"style": None}, beat.throw.players)
            yield Advice(f"Choose {listing(pool.STYLES, 'or')}, and tell it", [step], lasts=True)


class Action(Event, tag="action", kw_only=True):
    """The GM said yes."""

    who: Name
    stat: Stat

    def check(self, state: CampaignState) -> Iterable[Objection]:
        return _acting_objections(*wanderer(state, self.who))

    def apply(self, state: CampaignState, beat: Beat) -> None:
        who, sheet = wanderer(state, self.who)
        beat.involve(who.key)
        beat.headline = f"{who.name} · {self.stat.title()} · no roll needed"
        _mark(who, sheet, self.stat, beat)


class Focus(Event, tag="focus", kw_only=True):
    who: Name
    stat: Stat

    def check(self, state: CampaignState) -> Iterable[Objection]:
        who, sheet = wanderer(state, self.who)
        yield from gone_objections(who, sheet)
        if self.stat == sheet.focus:
            yield Objection(f"{who.name} is focused on {self.stat.title()} already.", "Choose another stat.", "stat")
        elif not sheet.markers:
            remedy = f"Focus can move after one action on {sheet.focus.title()}."
            yield Objection(f"{who.name} has no marker down.", remedy, "who")

    def apply(self, state: CampaignState, beat: Beat) -> None:
        who, sheet = wanderer(state, self.who)
        beat.involve(who.key)
        beat.headline = f"{who.name} shifts focus"
        beat.change(who.key, sheet, "focus", self.stat, f"Focus {sheet.focus.title()} → {self.stat.title()}")
        room = counted(sheet.stats[self.stat] + 1, "action")
        beat.change(who.key, sheet, "markers", 0, f"Markers cleared: {room} before it must move")
