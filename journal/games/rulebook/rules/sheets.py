"""A sheet under its rulebook: every value, its bounds, and the facts when it changes."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property

from msgspec import Struct

from journal.games.rulebook.rules.format import ANY, CHARACTER, Alert, Field, Rulebook, label_of
from journal.games.rulebook.rules.formulas import MAX_NUMBER, Scope, number_or_text
from journal.games.rulebook.rules.state import Play, StoredSheet, Value, plays, present_play
from journal.log.document import field_name
from journal.log.problems import Fault
from journal.story.beats import Beat
from journal.story.state import CampaignState, Entity
from journal.wording import clip, did_you_mean, listing, said

# Where the table names its own numbers, these are about the person or the note.
_NO_STAT = ("age", "born", "died", "year", "height", "weight", "id", "order", "session", "date", "created", "updated")


class Slot(Struct):
    """One field of a sheet, which may be a member of a group."""

    name: str
    rule: Field
    group: str = ""
    linked: str = ""

    @property
    def label(self) -> str:
        return (not self.group and self.rule.label) or label_of(self.name)

    def takes(self, value: Value | None) -> bool:
        return isinstance(value, str if self.rule.kind == "text" else int)


def declared_slots(fields: Mapping[str, Field]) -> Iterator[Slot]:
    for name, rule in fields.items():
        if not rule.names:
            yield Slot(name, rule)
        for member in rule.names:
            linked = rule.names[member] if isinstance(rule.names, dict) else ""
            if field_name(member) != ANY:
                yield Slot(field_name(member), rule, name, field_name(linked))


def is_open(rule: Field) -> bool:
    return ANY in map(field_name, rule.names)


class Sheet:
    """It never changes: `changed` gives another."""

    def __init__(self, book: Rulebook, kind: str, stored: Mapping[str, Value]) -> None:
        self.book, self.kind, self.stored = book, kind, dict(stored)
        self.fields = book.sheets.get(kind, {})
        self._declared = {slot.name: slot for slot in declared_slots(self.fields)}

    @cached_property
    def slots(self) -> dict[str, Slot]:
        """In the rulebook's order, with the table's own names in their groups."""
        own = (self.new_slot(name, value) for name, value in self.stored.items() if name not in self._declared)
        every, order = [*self._declared.values(), *filter(None, own)], list(self.fields)
        return {slot.name: slot for slot in sorted(every, key=lambda slot: order.index(slot.group or slot.name))}

    def new_slot(self, name: str, value: Value) -> Slot | None:
        """In the first group that takes any name, and such a value."""
        slots = (Slot(name, rule, group) for group, rule in self.fields.items() if is_open(rule))
        return next((slot for slot in slots if slot.takes(value)), None)

    def members(self, group: str) -> list[str]:
        return [name for name, slot in self.slots.items() if slot.group == group]

    def slot(self, name: str, field: str) -> Slot:
        if name not in self.slots:
            known = f"It has {listing(self.slots)}." if self.slots else "It has no field yet."
            raise Fault(f"This sheet has no “{clip(name)}”.", did_you_mean(name, self.slots, known), field)
        return self.slots[name]

    @cached_property
    def _worked_out(self) -> tuple[dict[str, Value | None], Scope]:
        values: dict[str, Value | None] = {}
        scope = Scope(self.book.tables, {name: [] for name, rule in self.fields.items() if rule.names})
        for name, slot in self.slots.items():
            value = values[name] = self._value(slot, scope)
            if slot.group:
                scope.names[slot.group].append(value)
            if name in self._declared:
                scope.names[name] = value
        return values, scope

    @property
    def values(self) -> dict[str, Value | None]:
        """None where a formula fails, so that the sheet can still be seen and mended."""
        return self._worked_out[0]

    @property
    def scope(self) -> Scope:
        return self._worked_out[1]

    def _value(self, slot: Slot, scope: Scope) -> Value | None:
        rule, stored = slot.rule, self.stored.get(slot.name)
        if not rule.formula and slot.takes(stored):
            return stored
        if rule.kind == "text" and not rule.formula:
            return rule.start
        with suppress(Fault):
            value = scope.value(rule.formula or rule.start or rule.min or "0")
            return value if isinstance(value, str) else int(value) if isinstance(value, int) else None
        return None

    def bounds(self, slot: Slot) -> tuple[int | None, int | None]:
        """A track stops at 0 unless it says otherwise."""
        least = slot.rule.min or "0" * (slot.rule.kind == "track")
        return self._bound(least), self._bound(slot.rule.max)

    def _bound(self, formula: str) -> int | None:
        """A formula that gives no number sets no bound."""
        with suppress(Fault):
            return self.scope.number(formula) if formula else None
        return None

    def clamped(self, slot: Slot, number: int) -> int:
        least, most = self.bounds(slot)
        number = min(number, MAX_NUMBER if most is None else most)
        return max(number, -MAX_NUMBER if least is None else least)

    def note(self, slot: Slot) -> str:
        if slot.rule.note:
            own = {"value": self.values[slot.name], "linked": self.values.get(slot.linked, 0)}
            with suppress(Fault):
                return Scope(self.book.tables, self.scope.names | own).filled(slot.rule.note)
        return ""

    def changed(self, values: Mapping[str, Value]) -> "Sheet":
        """An empty value goes back to the start. A value that its maximum has fallen below falls with it."""
        after = Sheet(self.book, self.kind, {k: v for k, v in (self.stored | dict(values)).items() if v != ""})
        fallen = {
            name: most
            for name, value in after.stored.items()
            if name not in values and isinstance(value, int) and (slot := after.slots.get(name))
            if (most := after._bound(slot.rule.max)) is not None and value > most != self._bound(slot.rule.max)
        }
        return Sheet(self.book, self.kind, after.stored | fallen) if fallen else after

    def added(self, amounts: Mapping[str, int], field: str = "") -> "Sheet":
        """Each stops at its bounds."""
        values = {}
        for name, amount in amounts.items():
            slot, now = self.slot(name, field), self.values.get(name)
            if slot.rule.formula or not isinstance(now, int):
                raise Fault(f"{slot.label} is not a number that can be added to.", "Name another field.", field)
            if amount:
                values[name] = self.clamped(slot, now + amount)
        return self.changed(values) if values else self

    def alerts(self) -> Iterator[tuple[str, Alert]]:
        for name, alert in self.book.alerts.items():
            with suppress(Fault):
                if field_name(alert.sheet) == self.kind and self.scope.holds(alert.when):
                    yield name, alert


def sheet_in(play: Play, key: str) -> Sheet:
    return Sheet(play.book, play.sheets[key].kind, play.sheets[key].values)


def numbers_for(book: Rulebook, stored: Mapping[str, Value], typed: Mapping[str, str]) -> dict[str, str]:
    """Those that are whole numbers, within bounds, of fields that the rulebook allows and does not work out."""
    sheet = Sheet(book, CHARACTER, stored)
    whole = {name: value for name, text in typed.items() if isinstance(value := number_or_text(text), int)}
    own = (sheet.new_slot(name, value) for name, value in whole.items() if name not in (*_NO_STAT, *sheet.fields))
    slots = {slot.name: slot for slot in (*filter(None, own), *declared_slots(sheet.fields))}
    numbers = {
        name: value
        for name, value in whole.items()
        if (slot := slots.get(name)) and slot.takes(value)
        if not slot.rule.formula
    }
    # One number may bound another, so the rest are tried again without those that do not fit.
    while True:
        after = sheet.changed(numbers)
        fitting = {name: value for name, value in numbers.items() if value == after.clamped(slots[name], value)}
        if fitting == numbers:
            return {name: typed[name] for name in numbers}
        numbers = fitting


def holder(state: CampaignState, name: str, field: str = "who") -> tuple[Entity, StoredSheet]:
    play, entity = present_play(state), state.find(name)
    if entity is None or entity.key not in play.sheets:
        make = f"Make one with `journal {CHARACTER} NAME --player PLAYER`."
        remedy = did_you_mean(name, map(state.name, play.sheets), make)
        raise Fault(f"“{clip(name)}” has no sheet in {play.book.title}.", remedy, field)
    return entity, play.sheets[entity.key]


def note_changes(key: str, before: Sheet, after: Sheet, beat: Beat, whose: str = "") -> None:
    """A fact for each value that differs, derived ones included."""
    for name, slot in (after.slots | before.slots).items():
        old, new = before.values.get(name), after.values.get(name)
        if old != new:
            change = f": {said(new)}" if old in (None, "") else f" {said(old)} → {said(new)}"
            beat.fact(key, name, old, new, f"{whose}{slot.label}{change}")


def is_shared(state: CampaignState, key: str) -> bool:
    """A sheet such as a crew's belongs to the whole table, unless it is given a player."""
    play = plays(state).get(state.session.game)
    return bool(play and key in play.sheets and play.sheets[key].kind != CHARACTER and not state.entities[key].player)
