"""The `roll` event."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, field

from journal.games.rulebook.rules.attempt import Attempt, Fall, can_use
from journal.games.rulebook.rules.chance import chance_inputs
from journal.games.rulebook.rules.format import DICE, Rulebook, label_of
from journal.games.rulebook.rules.sheets import Sheet, holder, note_changes, sheet_in
from journal.games.rulebook.rules.state import LastRoll, present_play
from journal.log.document import field_name
from journal.log.fields import Name, Things
from journal.log.problems import Fault
from journal.story.beats import Beat, Die, Throw, die_name
from journal.story.chance import Faces
from journal.story.event import Event, Objection, outcome_objections
from journal.story.state import CampaignState, Entity
from journal.wording import clip, counted, listing

Number = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
_COMPARISONS = {">": "above", ">=": "at least", "<": "below", "<=": "at most", "==": "exactly"}


def usual_roll(sheet: Sheet, fields: list[str]) -> str:
    """The first roll for this kind of sheet that takes such a field, or else simply the first."""
    book: Rulebook = sheet.book
    own = [name for name, rule in book.rolls.items() if field_name(rule.sheet) == sheet.kind and not rule.follows]
    if not own:
        raise Fault(f"{book.title} has no roll for a {sheet.kind}.", "Roll notation, such as 2d6+1.", "roll")
    slot = sheet.slots.get(field_name(fields[0])) if fields else None
    return next((name for name in own if slot and can_use(book.rolls[name], slot)), own[0])


def standing_objections(who: Entity, attempt: Attempt) -> Iterator[Objection]:
    """Those that are known before any die falls."""
    if not who.active:
        yield Objection(f"{who.name} is retired.", "`--unretire` on their sheet brings them back.", "who")
    if not attempt.scope.holds(attempt.own.needs):
        yield Objection(f"{who.name} cannot use {label_of(attempt.name)} now.", _needed(attempt.own.needs), "roll")


def _needed(formula: str) -> str:
    """In words, if it only compares a field with a number."""
    if match := re.fullmatch(r"(\w+) *([<>=]=|[<>]) *(-?\d+)", formula):
        return f"{label_of(match[1])} must be {_COMPARISONS[match[2]]} {match[3]}."
    return f"Its rule needs `{formula}`."


def _shown(outcome: str) -> str:
    return outcome.replace("_", " ").upper()


class Roll(Event, tag="roll", kw_only=True):
    who: Name
    roll: Name = ""
    fields: Things = field(default=[], name="with")
    options: dict[str, Name] = {}
    bonus: Number = 0
    vs: Number | None = None
    dice: Faces = []
    physical: bool = False
    total: int | None = None
    outcome: Name = ""

    def attempt(self, state: CampaignState) -> tuple[Entity, Attempt]:
        who, stored = holder(state, self.who)
        sheet = sheet_in(present_play(state), who.key)
        last = stored.last if stored.last and stored.last.session == state.session.number else None
        name = field_name(self.roll) or usual_roll(sheet, self.fields)
        return who, Attempt(sheet, name, self.fields, self.options, self.bonus, self.vs, last)

    def _settle(self, attempt: Attempt, fall: Fall) -> str:
        """The outcome that stands. The attempt's formulas then see the results as they were recorded."""
        due = attempt.judge(fall, self.total)[1]
        outcome = attempt.scope.names["outcome"] = field_name(self.outcome) or due
        if outcome and outcome not in attempt.rule.outcomes:
            remedy = f"Its outcomes are {listing(attempt.rule.outcomes) or 'none'}."
            raise Fault(f"{label_of(attempt.name)} has no outcome “{clip(self.outcome)}”.", remedy, "outcome")
        return outcome

    def check(self, state: CampaignState) -> Iterator[Objection]:
        who, attempt = self.attempt(state)
        yield from standing_objections(who, attempt)
        pool = attempt.description
        if attempt.resize(len(self.dice)):
            fault = f"{who.name} rolls {counted(len(self.dice), 'die', 'dice')}, but the roll is {pool}."
            yield Objection(fault, "A roll takes one face for each die.", "dice")
        fall = attempt.fall_of(self.dice)
        total, due = attempt.judge(fall)
        if due and self.outcome and field_name(self.outcome) != due:
            yield from outcome_objections(field_name(self.outcome), due)
        elif fall and self.total not in (None, total):
            fault = f"The log says {self.total}, but these dice now give {total}."
            yield Objection(fault, f"Amend it with `--set total={total}`, or let it stand.", "total")
        # Whatever a formula could trip over must show here, since applying cannot be refused.
        self._play(who, attempt, fall, Beat("", "", 0, {}))

    def apply(self, state: CampaignState, beat: Beat) -> None:
        (who, attempt), play = self.attempt(state), present_play(state)
        is_resized = attempt.resize(len(self.dice))
        fall = attempt.fall_of(self.dice)
        after, gains, play.said, play.next = self._play(who, attempt, fall, beat, state.gm)
        # Luck is judged by first throws that went by the rules, and that could fail.
        can_fail = attempt.has_outcomes and any(one.tone == "bad" for one in attempt.rule.outcomes.values())
        if beat.throw and can_fail and beat.throw.due == beat.throw.outcome and not (attempt.last or is_resized):
            beat.throw.chance_inputs = chance_inputs(attempt)
        note_changes(who.key, sheet_in(play, who.key), after, beat)
        stored = play.sheets[who.key]
        stored.values = after.stored
        if fall:
            results = (*fall, *attempt.rule.let, "rolled", "total", "outcome")
            stored.last = LastRoll(
                session=state.session.number,
                roll=attempt.name,
                first=attempt.last.first if attempt.last else attempt.name,
                fields=[slot.name for slot in attempt.slots],
                options=attempt.options,
                bonus=attempt.bonus,
                vs=attempt.vs,
                notations={pool: notation.text for pool, notation in attempt.notations.items()},
                faces={pool: [(one.face, one.sides) for one in rolled.faces] for pool, rolled in fall.items()},
                results={name: attempt.scope.names.get(name) for name in results},
                gains=gains,
            )

    def _play(
        self, who: Entity, attempt: Attempt, fall: Fall, beat: Beat, gm: str = ""
    ) -> tuple[Sheet, dict[str, int], list[str], list[str]]:
        """Fills in the beat. Gives the new sheet, what the outcomes added to it, what to say, and what to roll next."""
        total, due = attempt.judge(fall)
        outcome, rule, extras = self._settle(attempt, fall), attempt.rule, attempt.extras()
        reached = [*([rule.outcomes[outcome]] if outcome else []), *extras.values()]
        after = paid = attempt.changed(attempt.sheet, attempt.own)
        for one in reached:
            after = attempt.changed(after, one)
        gains = {
            name: new - old
            for name, new in after.stored.items()
            if isinstance(new, int) and isinstance(old := paid.values.get(name), int) and new != old
        }
        beat.involve(who.key)
        beat.headline = f"{who.name} · {attempt.title}"
        if fall:
            standing = str(attempt.scope.names["total"])
            tally = attempt.words(rule.tally) or f"total {standing}"
            beat.throw = Throw(
                dice=list(_dice(attempt, fall)),
                pool=attempt.description,
                tally=", ".join([tally, *(name.replace("_", " ") for name in extras)]),
                outcome=_shown(outcome) or standing,
                due=_shown(due) or str(total),
                tone=rule.outcomes[outcome].tone if outcome else "plain",
                chance=None,
                players=[who.player or gm or "The table"],
                physical=self.physical,
                total=total,
            )
        elif outcome:
            beat.headline += f" · {outcome.replace('_', ' ')}"
        said = filter(None, (attempt.words(one.say) for one in (attempt.own, *reached)))
        return after, gains, list(said), [field_name(name) for one in reached for name in one.next]


def _dice(attempt: Attempt, fall: Fall) -> Iterator[Die]:
    for pool, rolled in fall.items():
        for one, is_new in zip(rolled.faces, attempt.fresh[pool], strict=True):
            source = die_name(one.sides) if pool == DICE else pool.replace("_", " ")
            is_hit = one.kept and attempt.is_hit(one.face) if attempt.rule.hit else one.hit
            yield Die(one.face, source, is_hit, one.sides, one.kept, is_new)
