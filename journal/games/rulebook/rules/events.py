"""The rulebook entering the log, and sheets being made and changed."""

from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar

from msgspec import Meta

from journal.games.rulebook.rules.format import BESIDE_FIELDS, CHARACTER, MAX_LENGTH, is_name, rulebook_of
from journal.games.rulebook.rules.formulas import MAX_NUMBER, number_or_text
from journal.games.rulebook.rules.sheets import Sheet, note_changes, sheet_in
from journal.games.rulebook.rules.state import Play, StoredSheet, Value, plays, present_play
from journal.log.document import field_name
from journal.log.fields import MAX_NAME, Name
from journal.log.problems import Fault, Refused
from journal.story.beats import TABLE, Beat
from journal.story.event import Event, Objection
from journal.story.names import same_name
from journal.story.state import CampaignState, Entity
from journal.story.subjects import describe
from journal.wording import clip, did_you_mean, listing, with_article

MAX_VALUES = 500


class Rules(Event, tag="rules", kw_only=True):
    """The whole rulebook of the session's game, from here on."""

    rulebook: Annotated[str, Meta(max_length=MAX_LENGTH)]

    def check(self, state: CampaignState) -> Iterable[Objection]:
        from journal.games.rulebook.rules.checking import checked

        try:
            checked(self.rulebook)
        except Refused as refused:
            first = refused.problems[0]
            raise Fault(f"In line {first.line} of this rulebook: {first.fault}", first.remedy, "rulebook") from None
        return ()

    def apply(self, state: CampaignState, beat: Beat) -> None:
        book, play = rulebook_of(self.rulebook), plays(state).get(state.session.game)
        beat.headline = f"The rules are {book.title}"
        if play is None:
            plays(state)[state.session.game] = Play(self.rulebook, book)
        elif play.text != self.rulebook:
            beat.headline = f"House rules for {book.title}"
            beat.fact(TABLE, "rules", play.book.title, book.title, beat.headline)
            before = {key: sheet_in(play, key) for key in play.sheets}
            play.text, play.book = self.rulebook, book
            for key, sheet in before.items():
                play.sheets[key].last = None
                note_changes(key, sheet, sheet_in(play, key), beat, f"{state.name(key)}: ")


class Character(Event, tag="character", kw_only=True):
    """Makes a sheet, or changes it. Without a player, it is one of the GM's people."""

    introduces: ClassVar[str] = "name"

    name: Name
    player: Name = ""
    set: dict[str, Annotated[str, Meta(max_length=MAX_NAME)]] = {}
    add: dict[str, Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]] = {}
    retired: bool | None = None
    image: Name = ""

    @property
    def sheet_kind(self) -> str:
        return CHARACTER

    def _claim(self, state: CampaignState) -> Entity | None:
        return state.claim(self.name, ["person", "beast", *(state.entities[key].kind for key in state.heroes)])

    def _sheet(self, state: CampaignState) -> Sheet:
        play, entity = present_play(state), self._claim(state)
        if self.sheet_kind not in play.book.sheets:
            remedy = f"Its sheets are {listing(play.book.sheets)}."
            raise Fault(f"{play.book.title} has no {clip(self.sheet_kind)} sheet.", remedy, "kind")
        if entity is None or entity.key not in play.sheets:
            return Sheet(play.book, self.sheet_kind, {})
        if (kind := play.sheets[entity.key].kind) != self.sheet_kind:
            raise Fault(f"{entity.name} has a {kind} sheet already.", "Choose another name.", "name")
        return sheet_in(play, entity.key)

    def _changed(self, sheet: Sheet) -> Sheet:
        values = {name: _value_for(sheet, name, " ".join(typed.split())) for name, typed in self.set.items()}
        after = sheet.changed(values).added(self.add, "add")
        if len(after.stored) > MAX_VALUES:
            raise Fault(f"A sheet is past the limit of {MAX_VALUES} fields.", "Drop one with `--set FIELD=`.", "set")
        return after

    def check(self, state: CampaignState) -> Iterator[Objection]:
        after, entity = self._changed(self._sheet(state)), state.find(self.name)
        if self.retired is not None and entity and entity.key in state.heroes and entity.kind != CHARACTER:
            fault = f"{entity.name} is {with_article(entity.kind)}, whom only their own game takes out of play or back."
            raise Fault(fault, "Do that in one of its sessions.", "retired")
        for name in self.set:
            if isinstance(value := after.stored.get(name), int) and value != after.clamped(after.slots[name], value):
                limit = after.clamped(after.slots[name], value)
                remedy = f"It is at {'most' if limit < value else 'least'} {limit} in {after.book.title}."
                yield Objection(f"{after.slots[name].label} cannot be {value}.", remedy, "set")

    def apply(self, state: CampaignState, beat: Beat) -> None:
        play, before = present_play(state), self._sheet(state)
        kind = "person" if self.sheet_kind == CHARACTER else self.sheet_kind.replace("_", " ")
        known = state.find(self.name)
        entity, after = known or state.add(self.name, kind), self._changed(before)
        beat.involve(entity.key)
        # Another kind of sheet may be a thread's or a faction's, which is brought in later.
        entity.is_only_named = self.sheet_kind != CHARACTER and (not known or known.is_only_named)
        if self.text or self.image:
            describe(entity, beat, self.text, self.image)
        if entity.key in play.sheets:
            beat.headline = f"{entity.name}’s sheet"
            note_changes(entity.key, before, after, beat)
            if self.player:
                beat.change(entity.key, entity, "player", self.player, f"{self.player} now plays {entity.name}")
        else:
            entity.player = self.player or entity.player
            is_played = entity.player not in ("", entity.name)
            beat.headline = f"{entity.name}, played by {entity.player}" if is_played else entity.name
            beat.fact(entity.key, "sheet", None, entity.name, f"{entity.name} has a new sheet")
        play.sheets.setdefault(entity.key, StoredSheet(self.sheet_kind)).values = after.stored
        if self.sheet_kind == CHARACTER and entity.player:
            entity.kind = entity.kind if entity.key in state.heroes else CHARACTER
            state.enlist(entity.key)
        if self.retired is not None and entity.active == self.retired:
            entity.active = not self.retired
            wording = f"{entity.name} is {'retired' if self.retired else 'back in play'}"
            beat.fact(entity.key, "retired", not self.retired, self.retired, wording)
            beat.headline = wording


class OtherSheet(Character, tag="sheet", kw_only=True):
    """One of the rulebook's `other sheets`, such as a crew's."""

    kind: Name

    @property
    def sheet_kind(self) -> str:
        return field_name(self.kind)

    def _claim(self, state: CampaignState) -> Entity | None:
        return super()._claim(state) if self.sheet_kind == CHARACTER else state.find(self.name)


def _value_for(sheet: Sheet, name: str, typed: str) -> Value:
    value = number_or_text(typed)
    slot = sheet.slots.get(name)
    if slot is None and typed and is_name(name) and name not in (*BESIDE_FIELDS, *sheet.fields):
        slot = sheet.new_slot(name, value)
    slot = slot or sheet.slot(name, "set")
    if slot.rule.formula:
        raise Fault(f"{slot.label} is worked out as {slot.rule.formula}.", "Set what it comes from.", "set")
    if not typed or (slot.rule.kind == "text" and not slot.rule.choices):
        return typed
    if choices := slot.rule.choices:
        if choice := same_name(typed, choices):
            return choice
        remedy = did_you_mean(typed, choices, f"It is one of {listing(choices, 'or')}.")
        raise Fault(f"{slot.label} cannot be “{clip(typed)}”.", remedy, "set")
    if not isinstance(value, int):
        raise Fault(f"{slot.label} must be a whole number, not “{clip(typed)}”.", "Use digits.", "set")
    return value
