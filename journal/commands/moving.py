"""`move`. A session depends on its own log alone, so the event is taken back there and written anew in the other."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated

from msgspec.structs import replace

from journal.campaign.queries.moves import moved_id
from journal.campaign.replay.history import History
from journal.campaign.replay.session import corrected, shapes_of
from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.targets import Target, find_target
from journal.campaign.writing.transaction import Addition, Result
from journal.commands.command import Command
from journal.commands.context import Context
from journal.commands.declaration import Argument
from journal.commands.names import event_ids
from journal.log.convert import convert
from journal.log.corrections import CORRECTIONS, Amend, Retract
from journal.log.entries import Entry
from journal.log.problems import Fault
from journal.story.event import Event


class Move(Command):
    """Move an event that landed in the wrong evening. The narration that tells it goes along.

    It goes to the end of that session, or behind --after.

    Example: journal move 7kq2mxv4 --session 3
    """

    id: Annotated[str, Argument(metavar="ID", ask="The event’s id (`log` shows them)", offer=event_ids)]

    def additions(self, context: Context) -> list[Addition]:
        if self.session is None and not self.after:
            raise Fault("Say where it belongs.", "Give `--session N`, or `--after ID`.")
        history, goal = context.history, self.position(context)
        target = find_target(history, context.event_id(self.id), None, context.actor)
        _check_movable(target, goal.session)
        told = target.entry.id
        tellers = [entry for entry in target.log.entries if entry.type == "narration" and entry.word("of") == told]
        copy = _copy(history, target, target.entry, goal.session, goal.after)
        if target.entry.type == "narration":
            copy = replace(copy, of="")
        copies = [replace(copy, ruling=self.ruling.strip() or copy.ruling)]
        for teller in tellers:
            copies.append(replace(_copy(history, target, teller, goal.session, goal.after and copy.id), of=copy.id))
        moved, entries = {told, *(teller.id for teller in tellers)}, target.log.log.entries
        amends = [entry.id for entry in entries if entry.type == "amend" and entry.word("of") in moved]
        amends = [one for one in amends if one not in target.log.retracted]
        return [
            *(Addition(goal.session, one, is_stamped=True) for one in copies),
            Addition(target.session, self.signed(Retract(of=told, moved_to=goal.session, amends=amends))),
            *_follow(history, target, copy.id),
        ]

    def remark(self, result: Result, context: Context) -> None:
        context.heading = f"Moved to session {result.session}:"
        if result.impact:
            result.impact.gone = []


def _check_movable(target: Target, goal: int) -> None:
    entry = target.entry
    if target.session == SECRET:
        remedy = (
            f"Use `journal reveal {entry.id} --session N`, or reorder it with `journal amend {entry.id} --after ID`."
        )
        raise Fault("A secret belongs to no session until it is revealed.", remedy)
    if entry.type in (*CORRECTIONS, "same"):
        raise Fault("A correction stays with what it corrects.", f"Take it back with `journal undo {entry.id}`.")
    if entry.type == "session" and entry.values.keys() & {"title", "date", "game", "absent"}:
        raise Fault(
            "That event opens or describes its session.", "Change the other with `journal session --session N`."
        )
    if target.session == goal:
        remedy = f"To move it within the evening, use `journal amend {entry.id} --after ID`."
        raise Fault(f"That event is in session {goal} already.", remedy)


def _copy(history: History, target: Target, entry: Entry, session: int, after: str) -> Event:
    """As amended, with its author and its time."""
    shape = shapes_of(history.game(session)).get(entry.type)
    if shape is None or shape is not shapes_of(history.game(target.session)).get(entry.type):
        raise Fault(f"Session {session} plays another game, which has no such `{entry.type}`.", "Choose another.")
    event = convert(target.log.whole(entry.id).values, shape)
    # With an id and no time, a narration would tell whatever it happens to follow.
    at = event.at or datetime.now(UTC).replace(microsecond=0)
    return replace(event, id=moved_id(history, entry.id, session), after=after, pin={}, at=at)


def _follow(history: History, target: Target, moved: str) -> Iterator[Addition]:
    """Whatever answers a vow goes on answering it."""
    old = target.entry.id
    for number in history.numbers:
        if history.mentions(number, old):
            for entry in corrected(history.log(number)).entries:
                if entry.word("of") == old and entry.type != "narration":
                    yield Addition(number, Amend(of=entry.id, set={"of": moved}))
