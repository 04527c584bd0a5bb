"""Offering a vow, and what becomes of it."""

import re
from collections.abc import Iterable
from typing import Annotated, ClassVar, TypeVar, cast

from journal.campaign.games import load_game
from journal.commands.command import Command, Prose
from journal.commands.context import Context
from journal.commands.declaration import Argument, Group, Option
from journal.commands.names import actors, character
from journal.commands.questions import Interview, Question
from journal.log.problems import Fault
from journal.story.event import Event
from journal.story.names import name_span, same_name
from journal.story.state import CampaignState
from journal.story.vows import Turn, Vow, VowAccepted, VowBroken, VowKept, VowRejected

E = TypeVar("E", bound=Event)


class Vows(Group):
    """Offer, accept, reject, keep or break a vow.

    Example: journal vow offer kesh "I will bring you home." --to Oro
    """


def _completed(state: CampaignState, event: E) -> E:
    """Logged in full, so that the log reads without knowing the game."""
    return cast(E, load_game(state.session.game).complete(event, state))


def _addressed(state: CampaignState, text: str) -> tuple[str, str]:
    """To whom, and what is sworn: “to Oro: I will return” names someone, and “to bring him home” does not."""
    first, *words = text.split(" ")
    names = [*actors(state), *state.players()]
    count = name_span(words, lambda name: bool(same_name(name.rstrip(":,"), names)))
    name, sworn = " ".join(words[:count]).rstrip(":,"), " ".join(words[count:])
    if first != "to" or not sworn or not same_name(name, names):
        return "", text
    if (other := re.match(r"and ([^:]+?)(?::| I\b)", sworn)) and same_name(other[1], names):
        raise Fault("A vow is sworn to one person.", "Swear it to each in turn, or leave out to whom.", "to")
    return name, sworn


class Offer(Prose):
    """Swear something.

    Example: journal vow offer sea "I will not look back."
    """

    access: ClassVar = "owner"
    question = "What is sworn?"

    who: Annotated[str, Argument(ask="Who swears?", offer=actors)]
    to: Annotated[str, Option("To whom. On a journey, it is the other partner.", "WHO", offer=actors)] = ""

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        to, text = (self.to, self.text) if self.to else _addressed(state, self.text)
        yield _completed(
            state, Vow(who=character(state, self.who.removesuffix(":")), to=character(state, to), text=text)
        )


class _ActOnVow(Command):
    access: ClassVar = "owner"
    shape: ClassVar[type[Turn]]
    question: ClassVar[str]

    who: Annotated[str, Argument(offer=actors)] = ""
    of: Annotated[str, Option("Which vow, where several fit.", "ID")] = ""

    def _who(self, state: CampaignState) -> str:
        """With nobody named, the only one who can."""
        is_answer = self.shape.is_answer
        able = {vow.to if is_answer else vow.who for vow in state.vows if vow.accepted != is_answer}
        return self.who or (able.pop() if len(able) == 1 else "")

    def interview(self, context: Context) -> Interview:
        if not (self.who or self._who(self.state(context))):
            self.who = yield Question(self.question)

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        if not (who := self._who(state)):
            raise Fault("Name someone.", self.question, "who", code="usage")
        event = self.shape(who=character(state, who), of=self.of)
        fits = _completed(state, event).fitting(state) if state.find(event.who) else []
        # It names its vow, so that no merge or undo can pass it on to another.
        if len(fits) == 1 and fits[0].has_id:
            event.of = fits[0].id
        yield event


class Accept(_ActOnVow):
    """Accept a vow. WHO is the one who accepts.

    Example: journal vow accept oro
    """

    shape = VowAccepted
    question = "Who accepts?"


class Reject(_ActOnVow):
    """Reject a vow. WHO is the one who rejects.

    Example: journal vow reject oro
    """

    shape = VowRejected
    question = "Who rejects?"


class Keep(_ActOnVow):
    """Fulfil an accepted vow. WHO is the one who swore it.

    Example: journal vow keep oro
    """

    shape = VowKept
    question = "Who swore it?"


class Break(_ActOnVow):
    """Break an accepted vow. WHO is the one who swore it.

    Example: journal vow break oro
    """

    shape = VowBroken
    question = "Who swore it?"
