"""What the table has to do next. The terminal prints each step as a line to type, and a phone can show a button."""

from typing import Any

from msgspec import Struct


class Step(Struct):
    command: str
    args: dict[str, Any] = {}  # as in JSON; None marks one that is still to be given
    to: list[str] = []  # the players whose turn it is; empty for anyone


class Advice(Struct):
    text: str  # with no full stop if it has steps, since they finish the sentence
    steps: list[Step] = []  # alternatives
    lasts: bool = False  # on a roll: the roller's seat keeps offering it after play has moved on
