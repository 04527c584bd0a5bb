"""Opening an evening, and summing it up."""

import datetime
import re
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from msgspec.structs import replace

from journal.campaign.games import RulebookFile, choices_of_game, chosen_game, name_or_file
from journal.campaign.storage.session_files import MAX_SESSION
from journal.campaign.writing.transaction import Addition, Position
from journal.campaign.writing.undo_stack import writes_by
from journal.commands.access import forbidden
from journal.commands.command import Command, Prose, R
from journal.commands.context import Context
from journal.commands.declaration import Argument, Option
from journal.commands.names import actors, full_name, heroes
from journal.log.convert import convert_value
from journal.log.entries import is_imported
from journal.log.problems import Fault
from journal.story.event import Event
from journal.story.names import same_name
from journal.story.state import CampaignState
from journal.story.state import Recap as Told
from journal.story.telling import Session
from journal.wording import clip, did_you_mean


class OpenSession(Command):
    """Open the next session. With --session N, change that one.

    Example: journal session "The ford" --absent Oro
    """

    title: Annotated[str, Argument(metavar="TITLE", prose=True)] = ""
    game: Annotated[
        str | RulebookFile,
        Option(
            "Play this evening under another game, or a rulebook.", "GAME", offer=choices_of_game, typed=name_or_file
        ),
    ] = ""
    date: Annotated[str, Option("When it is played.  [default: today]", "DATE")] = ""
    absent: Annotated[list[str], Option("A missing player or character; repeat it.", "WHO", offer=heroes)] = []
    all_present: Annotated[bool, Option("Nobody missed that --session after all.")] = False

    def _is_new(self, context: Context) -> bool:
        return self.session not in context.history.numbers or not context.history.has_log(context.history.latest)

    def position(self, context: Context) -> Position:
        return super().position(context) if not self._is_new(context) else Position(context.history.latest)

    def additions(self, context: Context) -> list[Addition]:
        additions, history = super().additions(context), context.history
        following = history.latest + 1 if history.has_log(history.latest) else history.latest
        number = following if self.session is None else self.session
        if re.fullmatch(r"\d{1,3}", self.title) and self.session is None and int(self.title) != number:
            remedy = f"For session {self.title}, give `--session {self.title}`."
            raise Fault(f"This would open session {number}, with the title “{self.title}”.", remedy, "title")
        if re.fullmatch("end|ends|close|stop|finish|over|done", self.title):
            remedy = "A session needs no closing. Sum it up with `journal recap`. For that title, give it a capital."
            raise Fault(f"This would open a session with the title “{self.title}”.", remedy, "title")
        if number > MAX_SESSION:
            raise Fault(f"A session’s number cannot pass {MAX_SESSION:,}.", "Give a free one with `--session`.")
        return [replace(addition, session=number) for addition in additions]

    def signed(self, record: R) -> R:
        return super().signed(record) if isinstance(record, Session) else record

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        event, opening = Session(title=self.title), list[Event]()
        if self._is_new(context):
            event.date = datetime.date.today()
        if self.date:
            event.date = convert_value(self.date, datetime.date, "date")
        if self.game or self._is_new(context):
            event.game, opening = chosen_game(self.game or context.campaign.settings.game, state)
        if self.absent or self.all_present:
            known = [*state.players(), *heroes(state)]
            if self.absent and same_name(self.title, known):
                remedy = "If they are absent too, give `--absent` for each. For that title, add a word."
                raise Fault(f"“{self.title}” would be the title.", remedy, "title")
            names = (part for name in state.separate(self.absent) for part in _each(name, known))
            event.absent = [full_name(state, name, known) for name in names]
        yield from (event, *opening)


def _each(names: str, known: list[str]) -> list[str]:
    return [names] if same_name(names, known) else names.removeprefix("and ").split(" and ")


def _voices(state: CampaignState, params: Any = None) -> list[str]:
    return list(filter(None, [*state.players(), state.gm, *actors(state)]))


class Recap(Prose):
    """Sum up a session. Its chapter opens with this. It replaces your own earlier recap, and nobody else's.

    Example: journal recap "We reached [[Saltmere]], and owe Sil a boat."
    """

    access: ClassVar = "player"
    logs = "session"
    question = "The recap"

    by: Annotated[str, Option("Sign it, as a player or a character.", "WHO", offer=_voices)] = ""

    def writer(self, state: CampaignState, context: Context) -> str:
        actor, voices = context.actor, _voices(state)
        name = same_name(self.by, [*state.players(), state.gm]) or full_name(state, self.by, voices)
        if actor.is_gm:
            return name
        if name and not same_name(name, [actor.name, *(hero.name for hero in state.played_by(actor.name))]):
            raise forbidden("You may write only for yourself and your own characters.")
        return name or actor.name

    def replaced(self, state: CampaignState, context: Context) -> list[Told]:
        """An unsigned recap is one's own if it was written here. One from old notes stays beside one that was typed."""
        by = self.writer(state, context)
        written = {event for write in writes_by(context.campaign, context.actor) for _, event in write}
        own = [one for one in state.session.recaps if one.by == by and (by or one.id in written)]
        own = [one for one in own if not is_imported(one.id)] or own
        return [one for one in own if not state.session.beats[one.id].fields.get("diary")]

    def draft(self, context: Context) -> str:
        return self.text or "\n\n".join(one.text for one in self.replaced(self.state(context), context))

    def signed(self, record: R) -> R:
        return replace(super().signed(record), text="")

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        by, replaced = self.writer(state, context), self.replaced(state, context)
        if replaced:
            context.hints.append("This replaces your earlier recap. `undo` brings that back, and `--by` keeps both.")
        elif others := [one.id for one in state.session.recaps if not (by or one.by)]:
            context.hints.append(f"The session’s other recap stays too. `undo {others[-1]}` takes that away.")
        yield Session(recap=self.text, by=by, replaces=[one.id for one in replaced])


class Diary(Recap):
    """Add an entry to a character's diary, or a player's.

    Example: journal diary kesh "I did not tell them about the second key."
    """

    question = "The entry"

    by: Annotated[str, Argument(metavar="WHO", ask="Whose diary?", offer=_voices)]

    def replaced(self, state: CampaignState, context: Context) -> list[Told]:
        return []

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        if not same_name(by := self.writer(state, context), _voices(state)):
            remedy = did_you_mean(by, _voices(state), "Start with the name of a character or a player.")
            raise Fault(f"Nobody is called “{clip(by)}”.", remedy, "by")
        yield Session(recap=self.text, by=by, diary=True, replaces=[])
