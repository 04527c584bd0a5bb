"""`character` and `sheet`."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from msgspec import field
from msgspec.structs import replace

from journal.campaign.games import is_rulebook
from journal.commands.access import forbidden
from journal.commands.command import Command, Picture
from journal.commands.context import Context
from journal.commands.declaration import Argument, Option
from journal.commands.likeness import ask_if_meant
from journal.commands.names import characters, full_name
from journal.commands.questions import Interview
from journal.commands.subjects import perhaps_new
from journal.games.rulebook.commands.words import holders, sheet_named
from journal.games.rulebook.rules.events import Character, OtherSheet
from journal.games.rulebook.rules.formulas import number_or_text
from journal.games.rulebook.rules.sheets import Sheet, is_shared
from journal.games.rulebook.rules.state import Play, plays, present_play
from journal.log.convert import convert_value
from journal.log.document import field_name
from journal.log.problems import Fault
from journal.story.event import Event
from journal.story.names import expand, same_name
from journal.story.state import CampaignState
from journal.wording import clip

_PAIR = r"([^=]+?)\s*([-+]?)=(.*)"


def _settable(state: CampaignState, params: dict[str, Any]) -> list[str]:
    name = params.get("name") or ""
    sheet = sheet_named(state, name if isinstance(name, str) else " ".join(name))[1]
    return [f"{name}=" for name, slot in sheet.slots.items() if not slot.rule.formula]


def _field_meant(sheet: Sheet, name: str, value: str) -> str:
    """`dex` is dexterity, unless the sheet takes new names. Two letters are initials: `ac` is not acrobatics."""
    if len(name) < 3 or sheet.new_slot(name, number_or_text(value)):
        return name
    return expand(name, sheet.slots) or name


def _is_count(sheet: Sheet, name: str) -> bool:
    """A number that cannot be negative is not written with a sign, as a modifier is."""
    slot = sheet.slots.get(name)
    return slot is not None and slot.rule.min == "0"


def _kinds(state: CampaignState, params: Any = None) -> list[str]:
    play = plays(state).get(state.session.game)
    return list(play.book.other_sheets) if play else []


def playing(state: CampaignState) -> Play:
    if not is_rulebook(state.session.game):
        remedy = "Open a session under one, with `journal session --game open`."
        raise Fault("This session’s game has rules of its own, and no rulebook.", remedy)
    return present_play(state)


_NAME = Argument(metavar="NAME", ask="The name", offer=holders, prose=True, known=holders)


class _SheetCommand(Command, kw_only=True):
    access: ClassVar = "owner"

    player: Annotated[str, Option("Who plays it.", "NAME", offer=lambda state, _: state.players())] = ""
    pairs: Annotated[
        list[str], Option("Repeat it. `hp-=3` and `xp+=1` count on, and `hp=` resets.", "FIELD=VALUE", offer=_settable)
    ] = field(default=[], name="set")
    retire: Annotated[bool, Option("Take it out of play.")] = False
    unretire: Annotated[bool, Option("Bring it back.")] = False
    image: Picture = None

    @property
    def _needs_a_sheet(self) -> bool:
        """Counting on and retiring change a sheet that is there, so a short name brings in nothing new."""
        counts_on = any((found := re.fullmatch(_PAIR, pair.strip(), re.S)) and found[2] for pair in self.pairs)
        return not self.player and (counts_on or self.retire or self.unretire)

    def _name_among(self, word: str, state: CampaignState) -> tuple[str, list[str]]:
        """The name that is meant, and the old ones that a new one may be a slip for."""
        name = full_name(state, word, holders(state)) if self._needs_a_sheet else word
        return name, [*holders(state), *characters(state)]

    def is_open_to_all(self, state: CampaignState, key: str) -> bool:
        return is_shared(state, key)

    def _filled(self, event: Character, state: CampaignState, context: Context) -> Character:
        entity = state.find(event.name)
        is_new = entity is None or entity.key not in playing(state).sheets
        event.player = same_name(self.player, state.players()) or " ".join(self.player.split())
        if not context.actor.is_gm:
            # Ownership is judged once the event is applied, and by then a new player would own the sheet.
            if entity and (is_new or event.player) and not same_name(context.actor.name, [entity.player]):
                raise forbidden("You may change only your own characters.")
            event.player = event.player or context.actor.name * (is_new and type(event) is Character)
        blank = Sheet(playing(state).book, event.sheet_kind, {})
        for pair in self.pairs:
            if not (found := re.fullmatch(_PAIR, pair.strip(), re.S)):
                raise Fault(f"“{clip(pair)}” is not FIELD=VALUE.", "Give it like `--set xp=3`.", "set", code="usage")
            name, sign, value = field_name(found[1]), found[2], found[3].strip()
            name = _field_meant(blank, name, value)
            if sign:
                event.add[name] = event.add.get(name, 0) + int(f"{sign}1") * convert_value(value, int, name)
            elif re.fullmatch(r"\+\d+", value) and not is_new and _is_count(blank, name):
                remedy = f"Type {name}+={value[1:]} to add it, or {name}={value[1:]} to make it that."
                raise Fault(f"“{clip(pair)}” could mean two things.", remedy, "set")
            else:
                event.set[name] = value
        event.retired = True if self.retire else False if self.unretire else None
        event.image = context.picture(self.image)
        if is_new:
            context.sheet = event.name
        elif not (self.pairs or event.player or event.image or self.text or self.retire or self.unretire):
            raise Fault("Nothing would change.", "Give `--set FIELD=VALUE`. `journal status NAME` shows the sheet.")
        return event


class EditCharacter(_SheetCommand):
    """Make a character's sheet, or change it.

    -m describes them. With no player, a new one is one of the GM's people.

    Example: journal character Vex --player Ana --set prowl=2 --set stress+=1
    """

    name: Annotated[str, _NAME]

    def interview(self, context: Context) -> Interview:
        state = self.state(context)
        self.name = yield from ask_if_meant(state, *self._name_among(self.name, state))

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        playing(state)
        name = perhaps_new(state, *self._name_among(self.name, state), context)
        yield self._filled(Character(name=name), state, context)


class EditSheet(_SheetCommand):
    """Make or change one of the rulebook's other sheets, such as a crew or a progress track.

    Example: journal sheet progress "Find the witch" --set rank=formidable
    """

    kind: Annotated[str, Argument(ask="Which kind of sheet?", offer=_kinds)]
    name: Annotated[str, replace(_NAME, is_sentence=True)]

    def interview(self, context: Context) -> Interview:
        state = self.state(context)
        self.name = yield from ask_if_meant(state, *self._name_among(self.name, state))

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        kind = expand(field_name(self.kind), playing(state).book.sheets) or self.kind
        name = perhaps_new(state, *self._name_among(self.name, state), context)
        yield self._filled(OtherSheet(kind=kind, name=name), state, context)
