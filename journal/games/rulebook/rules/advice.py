"""What a rulebook tells the table next."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from journal.games.rulebook.rules.attempt import Attempt, can_use
from journal.games.rulebook.rules.format import label_of
from journal.games.rulebook.rules.sheets import Sheet, sheet_in
from journal.games.rulebook.rules.state import Play
from journal.log.document import field_name
from journal.log.problems import Fault
from journal.story.advice import Advice, Step
from journal.story.cast import Item
from journal.story.counts import Count, as_quantity
from journal.story.event import Objection
from journal.story.names import same_name
from journal.story.state import CampaignState, Entity

_MOST_STEPS = 4


def _steps(who: Entity, sheet: Sheet, rolls: Iterable[str]) -> list[Step]:
    """One for each field that a roll can take, where those are few."""
    steps = []
    for name in map(field_name, rolls):
        rule = sheet.book.rolls[name]
        fields = [slot.name for slot in sheet.slots.values() if can_use(rule, slot)]
        for words in [[name, field] for field in fields] if 0 < len(fields) <= _MOST_STEPS else [[name]]:
            command = "roll" if rule.pools or rule.follows else "act"
            steps.append(Step(command, {"who": who.name, "what": words}, list(filter(None, [who.player]))))
    return steps


def _advice(text: str, steps: list[Step]) -> Advice:
    """Steps finish the sentence."""
    text = text.removesuffix(".")
    return Advice(text if steps or text.endswith(("!", "?", "…")) else f"{text}.", steps)


def after_roll(state: CampaignState, play: Play, key: str) -> Iterator[Advice]:
    steps = _steps(state.entities[key], sheet_in(play, key), play.next) if play.next else []
    *first, last = play.said or ["Next"]
    yield from (_advice(text, []) for text in first)
    if steps or play.said:
        yield _advice(last, steps)


def follow_ups(state: CampaignState, play: Play, key: str) -> Iterator[Advice]:
    """Each that may follow their last roll."""
    last = play.sheets[key].last
    for name, rule in play.book.rolls.items():
        if last and last.session == state.session.number and last.roll in map(field_name, rule.follows):
            with suppress(Fault):
                attempt = Attempt(sheet := sheet_in(play, key), name, last=last)
                if attempt.scope.holds(rule.needs):
                    yield _advice(rule.text or label_of(name), _steps(state.entities[key], sheet, [name]))


def against_count(state: CampaignState, play: Play, count: Count, field: str = "name") -> Iterator[Objection]:
    """Whoever changes a count that nobody keeps, and that is named like a field, means the field."""
    holder, name = state.find(count.who), field_name(count.name)
    is_new = holder and not same_name(count.name, holder.counts)
    if holder and is_new and holder.key in play.sheets and name in sheet_in(play, holder.key).slots:
        change = f"{'-' if count.change < 0 else '+'}={abs(count.change)}" if count.change else f"={count.to or 0}"
        remedy = f"To change the sheet, use `character` or `sheet` with `--set {name}{change}`."
        yield Objection(f"This would not change the {name} on {holder.name}’s sheet.", remedy, field)


def against_gains(state: CampaignState, play: Play, item: Item) -> Iterator[Objection]:
    """And so does whoever gains “2 coin”."""
    for amount, name in filter(None, map(as_quantity, item.gain)):
        yield from against_count(state, play, Count(who=item.who, name=name, change=amount), "gain")


def alerts(state: CampaignState, play: Play, key: str) -> Iterator[Advice]:
    if not play.book.alerts or not state.entities[key].active:
        return
    who, sheet = state.entities[key], sheet_in(play, key)
    for name, alert in sheet.alerts():
        with suppress(Fault):
            text = f"{who.name} · {sheet.scope.filled(alert.say) or label_of(name)}"
            yield _advice(text, _steps(who, sheet, alert.next))
