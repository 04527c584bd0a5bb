"""Asking a command's questions on a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

import click
import msgspec

from journal.campaign.cache import digest
from journal.campaign.storage.workspace import Campaign
from journal.cli.output import say
from journal.cli.params import ask
from journal.commands.command import Command
from journal.commands.context import Context
from journal.commands.questions import Question, next_question
from journal.wording import counted

_BACK = "<"


def ask_all(command: Command, context: Context, answers: list[str]) -> Command:
    """The command with every answer filled in."""
    is_first = True
    while True:
        answered = copy(command)
        question, slip = next_question(answered.interview(context), answers)
        if question is None:
            return answered
        if is_first and command.keeps_answers:
            say((f"Type {_BACK} to go back a question. Ctrl-C stops, and keeps your answers for next time.", "quiet"))
        is_first = False
        if slip:
            say((f"  {slip.fault} {slip.remedy}", "mixed"))
        else:
            _introduce(question)
        if (answer := ask(f"  {question.text}", question.default)) == _BACK:
            del answers[-1:]
        else:
            answers.append(answer)


def _introduce(question: Question) -> None:
    from textwrap import fill

    if question.heading:
        say((f"\n{question.heading}", "strong"))
    for line in question.notes.splitlines():
        say((fill(line, 78, initial_indent="  ", subsequent_indent="  "), "quiet"))


@contextmanager
def kept_answers(command: Command, campaign: Campaign) -> Iterator[list[str]]:
    """Those of the same command last time, if it was broken off or refused."""
    if not command.keeps_answers:
        yield []
        return
    given = [getattr(command, one.field) for one in command.parameters() if one.kind in (str, bool)]
    key = ascii(given).lower().encode()
    name = f"answers/{digest(key).hex()}"
    answers = msgspec.json.decode(campaign.user_state.get(name, key) or b"[]", type=list[str])
    if answers and not click.confirm(f"Go on from the {counted(len(answers), 'answer')} given last time?", True):
        answers.clear()
    try:
        yield answers
    except BaseException:
        if answers:
            campaign.user_state.put(name, key, msgspec.json.encode(answers))
        raise
    if answers:
        campaign.user_state.drop(name)
