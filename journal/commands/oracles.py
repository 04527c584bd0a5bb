"""`ask` and `draw`."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from journal.commands.context import Context
from journal.commands.declaration import Argument, Option
from journal.commands.notation import NotationCommand, random_face, typed_faces
from journal.commands.questions import Interview
from journal.log.problems import Fault
from journal.story.chance import ORACLE_DIE, Draw, Oracle
from journal.story.dice import parse
from journal.story.dice.rolling import checked_face
from journal.story.event import Event
from journal.story.names import expand
from journal.story.state import CampaignState
from journal.wording import clip, counted, listing

if TYPE_CHECKING:
    from journal.campaign.tables.folder import TableFolder

ODDS = {"certain": 90, "likely": 75, "even": 50, "unlikely": 25, "remote": 10}
_OTHER_WORDS = {
    "almost certain": 90,
    "very likely": 90,
    "50/50": 50,
    "50 50": 50,
    "very unlikely": 10,
    "not likely": 25,
}
_OTHER_WORDS |= {"small chance": 10}


def _percent(typed: str | int) -> int:
    word = " ".join(str(typed).lower().replace("-", " ").replace("_", " ").split())
    if word.rstrip("%") in map(str, range(1, 100)) and not str(typed).startswith("-"):
        return int(word.rstrip("%"))
    if found := _OTHER_WORDS.get(word) or ODDS.get(expand(word, ODDS) or ""):
        return found
    remedy = f"Choose {listing(ODDS, 'or')}, or a percentage from 1 to 99."
    raise Fault(f"The odds cannot be “{clip(str(typed))}”.", remedy, "odds", code="usage")


class Ask(NotationCommand):
    """Ask the oracle a question, and get a yes or a no.

    It rolls a d100, and says yes on the odds or less.

    Example: journal ask "Is the gate guarded?" --odds likely
    """

    access: ClassVar = "player"
    can_be_secret = True
    logs = "oracle"

    question: Annotated[str, Argument(metavar="QUESTION", ask="What do you ask?", prose=True)]
    odds: Annotated[
        str | int,
        Option(
            f"Of a yes: {listing((f'{word} ({chance})' for word, chance in ODDS.items()), 'or')}, or a percentage.",
            "ODDS",
            offer=lambda state, params: ODDS,
        ),
    ] = "even"

    def _question_and_odds(self) -> tuple[str, int]:
        """The odds may follow the question, as in “Is it guarded? likely”."""
        words, odds = "|".join([*_OTHER_WORDS, *ODDS]), _percent(self.odds)
        said = re.fullmatch(
            rf"(?is)(.+?)(?:(?<=\?),?|,| (?=odds )) ?\(?(?:odds:? )?({words}|\d\d?%)(?: odds)?[.)]?", self.question
        )
        if said and re.search(r"(?i)\b(?:the|my|y?our|his|her|their)$", said[1]):
            said = None  # as in “Are the odds even”
        if said and self.odds != "even" and odds != _percent(said[2]):
            raise Fault("This gives the odds twice.", "Give them once.", "odds")
        return (said[1], _percent(said[2])) if said else (self.question, odds)

    def interview(self, context: Context) -> Interview:
        self._question_and_odds()
        yield from self.ask_for_faces(parse(f"d{ORACLE_DIE}"), context)

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        question, odds = self._question_and_odds()
        rolled, is_physical = self.roll(parse(f"d{ORACLE_DIE}"), context)
        event = Oracle(question=question, odds=odds, dice=[rolled.total], physical=is_physical)
        event.outcome = event.due()
        yield event


def _tables(folder: Any) -> "TableFolder":
    """Reading tables takes the Markdown parser, which `ask` and `--help` can do without."""
    from journal.campaign.tables.folder import TableFolder

    return TableFolder(folder)


def _table_names(state: CampaignState, params: dict[str, Any]) -> list[str]:
    return _tables(params["folder"]).names() if "folder" in params else []


class DrawFromTable(NotationCommand):
    """Roll on one of your tables, in the campaign's tables/ folder.

    A table is a Markdown table or list, a CSV file, or Datasworn JSON. The start of its name will do. With --dice,
    journal rolls whatever a nested table still needs.

    Example: journal draw weather
    """

    # A table can be a spoiler.
    access: ClassVar = "gm"
    can_be_secret = True

    table: Annotated[str, Argument(metavar="TABLE", ask="Which table?", offer=_table_names, prose=True)]

    def interview(self, context: Context) -> Interview:
        from journal.campaign.tables.table import laid_out

        if self._needs_faces(context):
            yield from self.ask_for_faces(laid_out(_tables(context.campaign.folder).find(self.table)).notation, context)

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        from journal.campaign.tables.drawing import draw
        from journal.campaign.tables.table import laid_out

        folder = _tables(context.campaign.folder)
        layout = laid_out(table := folder.find(self.table))
        self.insist_on_faces(layout.notation, context)
        sides = [dice.sides for dice in layout.notation.dice]
        faces = [] if self.dice is None or self.lets_journal_roll else typed_faces(self.dice, sides)
        if 0 < len(faces) < sum(dice.count for dice in layout.notation.dice):
            raise Fault(f"{table.name} takes {layout.notation.text}.", "Give a face for each die.", "dice")
        left = faces[::-1]

        def source(sides: int) -> int:
            return checked_face(left.pop(), sides) if left else random_face(sides)

        drawn = draw(table, folder, source, lambda name: bool(state.find(name)))
        if left:
            fault = f"This draw needs {counted(len(faces) - len(left), 'face')}, not {len(faces)}."
            raise Fault(fault, "Give only those.", "dice")
        if never := [row.range for row in layout.unreachable]:
            context.hints.append(f"On {layout.notation.text}, {clip(listing(never))} can never come up.")
        own, *nested = drawn.rolls
        yield Draw(
            table=table.name,
            notation=own.notation,
            dice=own.dice,
            row=drawn.span,
            nested=nested,
            result=drawn.result or "Nothing",
            physical=bool(faces),
        )
