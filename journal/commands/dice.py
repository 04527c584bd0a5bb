"""What every game's `roll` shares: getting the faces, from real dice or from the system's randomness."""

import os
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from typing import Annotated, ClassVar

from msgspec import Struct

from journal.campaign.writing.transaction import Result
from journal.commands.command import Access, Command
from journal.commands.context import Context
from journal.commands.declaration import Option
from journal.commands.questions import Interview, Question
from journal.log.convert import convert_value
from journal.log.fields import faces_of
from journal.log.problems import Fault
from journal.story.state import CampaignState
from journal.wording import counted

_LET_JOURNAL_ROLL = "roll"
DICE_HELP = "The faces of real dice. `--dice roll` lets journal roll."
_FACES = r"(?:(?:dice|rolled|got) |(?=\d+[, ]+\d))(\d+(?:[, ]+\d+)*)"


class Hand(Struct):
    """The dice that a roll needs."""

    description: str
    count: int
    sides: int


def throw(count: int, sides: int) -> list[int]:
    """Eight random bytes for a die leave no bias that a lifetime of play could show."""
    return [int.from_bytes(os.urandom(8)) % sides + 1 for _ in range(count)]


def faces_from(text: str, sides: int) -> list[int]:
    faces: list[int] = [] if text.strip().lower() == "none" else convert_value(text, faces_of(sides), "dice")
    return faces


class DiceCommand(Command, kw_only=True):
    access: ClassVar[Access] = "owner"

    dice: Annotated[str | list[int] | None, Option(DICE_HELP, "6,4,2", spoken=_FACES)] = None

    def hand(self, state: CampaignState) -> Hand:
        raise NotImplementedError

    def check_before_throwing(self, state: CampaignState) -> None:
        """Nobody should throw real dice for a roll that will be refused."""

    def faces(self, state: CampaignState, context: Context) -> tuple[list[int], bool]:
        """The faces, and whether they are those of real dice."""
        hand = self.hand(state)
        if isinstance(self.dice, list):
            return self.dice, True
        if self._needs_faces(context):
            self.check_before_throwing(state)
            if hand.count:
                example = ",".join(str(hand.sides - index * 2 % hand.sides) for index in range(hand.count))
                remedy = f"Then repeat this with the faces, like `--dice {example}`."
                raise Fault(f"Roll for {hand.description}.", remedy, "dice", code="needs-dice")
            return [], True
        if self.dice is None or self.lets_journal_roll:
            return throw(hand.count, hand.sides), False
        return faces_from(self.dice, hand.sides), True

    @property
    def lets_journal_roll(self) -> bool:
        return isinstance(self.dice, str) and self.dice.lower() == _LET_JOURNAL_ROLL

    def _needs_faces(self, context: Context) -> bool:
        return self.dice is None and context.real_dice

    def interview(self, context: Context) -> Interview:
        if self._needs_faces(context):
            self.check_before_throwing(state := self.state(context))
            if (hand := self.hand(state)).count:
                self.dice = yield ask_for(hand)

    def remark(self, result: Result, context: Context) -> None:
        if self.session is None and not self.after and not self.secret:
            context.hints += _gap_hints(context.history.present().state)


def ask_for(hand: Hand) -> Question:
    text = f"Roll {counted(hand.count, 'die', 'dice')}, and type the faces"
    return Question(text, _reader(hand), heading=hand.description, dice=(hand.count, hand.sides))


def _reader(hand: Hand) -> Callable[[str], str]:
    def read(answer: str) -> str:
        try:
            is_right = answer.lower() == _LET_JOURNAL_ROLL or len(faces_from(answer, hand.sides)) == hand.count
        except Fault:
            is_right = False
        if not is_right:
            fault = f"That is not {counted(hand.count, 'face')} from 1 to {hand.sides}."
            raise Fault(fault, "`roll` lets journal roll; Ctrl-C gives up.")
        return answer

    return read


def _gap_hints(state: CampaignState) -> Iterable[str]:
    """The last roll is the one just made."""
    times = [beat.fields.get("at") for beat in state.session.beats.values() if beat.throw][-2:-1]
    for time in filter(None, times):
        if (gap := datetime.now(UTC) - datetime.fromisoformat(time)) >= timedelta(days=1):
            since = f"The last roll was {counted(gap.days, 'day')} ago."
            yield f"{since} If this is a new evening: `undo`, open a new `session`, and enter it with --dice."
