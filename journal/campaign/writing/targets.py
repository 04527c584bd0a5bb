"""Finding what a correction corrects."""

from typing import Any

from msgspec import Struct

from journal.campaign.queries.events import holder_of, no_such_event
from journal.campaign.queries.moves import standing_copies
from journal.campaign.replay.history import History
from journal.campaign.replay.session import Replay, corrected
from journal.campaign.secrets.replay import SecretReplay, shared_with
from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.actor import Actor
from journal.campaign.writing.undo_stack import Write, writes_by
from journal.log.corrections import Corrected
from journal.log.entries import Entry, is_imported, new_id, whole_id
from journal.log.problems import Fault, Refused
from journal.log.writer import appended


class Target(Struct):
    session: int
    log: Corrected
    entry: Entry  # with the values that it has now

    def with_repeats(self) -> list[str]:
        """Two clones may each have undone one event, which returns only when both retracts are undone."""
        retracts = [entry for entry in self.log.log.entries if entry.type == "retract" == self.entry.type]
        repeats = [one.id for one in retracts if all(one.word(f) == self.entry.word(f) for f in ("of", "moved_to"))]
        return list(dict.fromkeys([self.entry.id, *(one for one in repeats if one not in self.log.retracted)]))

    def tellers(self) -> list[str]:
        """The narrations that must be moved for it to keep its prose."""
        told = self.entry.id
        tellers = [entry for entry in self.log.entries if entry.type == "narration" and entry.word("of") == told]
        family = {told, *(entry.id for entry in tellers)}
        return [entry.id for entry in tellers if entry.word("after") not in family]


def find_target(history: History, event_id: str, session: int | None, actor: Actor | None = None) -> Target:
    """With an actor, it may also be one of the secrets that they may see."""
    number = holder_of(history, event_id, session)
    if number is None and actor and (secret := _secret_id(history, event_id, actor)):
        number, event_id = SECRET, secret
    if number is None:
        raise no_such_event(event_id, session)
    log = corrected(history.log(number))
    for move in (one for one in log.moves if one.of == event_id):
        for goal, copy in standing_copies(history, move):
            raise Fault(f"{event_id} has been moved to session {goal}.", f"Its id there is {copy}.")
    if event_id in log.retracted:
        raise Fault(f"{event_id} is undone already.", "To bring it back, undo its retract: see `journal log --all`.")
    return Target(number, log, log.whole(event_id))


def _secret_id(history: History, word: str, actor: Actor) -> str:
    try:
        log = corrected(history.log(SECRET))
    except Refused:
        return ""  # a slip in a public id must not print a broken line of the secret log
    ids = [one.id for one in log.log.entries if actor.may_know(shared_with(one, log))]
    if (whole := whole_id(word, ids)) not in ids:
        return ""
    if whole in history.present().state.revealed and whole not in SecretReplay.of(history).pending:
        raise Fault("That secret has been revealed.", "Mend its public copy instead: `journal log` shows the id.")
    return whole


def last_write(history: History, actor: Actor, session: int | None) -> Write:
    """The actor's latest write that is still in force. With no record of one, a session's last entry."""
    for write in reversed(writes_by(history.campaign, actor)) if session is None else ():
        logs = {number: corrected(history.log(number)) for number, _ in write if history.has_log(number)}
        in_force = [
            (n, one) for n, one in write if n in logs and one in logs[n].log.by_id and one not in logs[n].retracted
        ]
        if in_force:
            return in_force
    number = history.latest if session is None else session
    history.index(number)
    log = corrected(history.log(number))
    entries = [entry for entry in log.log.entries if entry.type != "retract" and entry.id not in log.retracted]
    if len(history.numbers) == 1 and [entry.type for entry in entries] in (["session"], ["session", "rules"]):
        entries = []
    if not (own := [entry for entry in entries if entry.word("author") == actor.name]):
        raise Fault("There is nothing to undo.", "To take back an earlier event, give its id from `journal log`.")
    if is_imported(own[-1].id):
        fault = "An import cannot be undone as a whole if it began the campaign, or ran on another machine."
        raise Fault(fault, "Mend the notes and import again, or undo one event by its id from `journal log`.")
    return [(number, own[-1].id)]


def mended_outcome(history: History, target: Target, changes: dict[str, Any]) -> dict[str, Any]:
    """Mending a roll mends its own outcome and total. Later rolls keep the outcome that the table saw."""
    log = appended(target.log.log, {"id": new_id(), "type": "amend", "of": target.entry.id, "set": changes})
    if target.session == SECRET:
        replay: Replay = SecretReplay(history.present().state, log, target.entry.word("shared_with"))
    else:
        replay = Replay(history.replay(target.session).state, log, history.campaign.settings.game).run()
    beat = replay.state.session.beats.get(target.entry.id)
    if beat is None or (throw := beat.throw) is None:
        return {}
    mended: dict[str, Any] = {}
    if throw.total is not None and beat.fields.get("total", throw.total) != throw.total:
        mended["total"] = throw.total
    if "outcome" in beat.fields and throw.due != throw.outcome and throw.due != str(throw.total):
        # Spelled as this game logs it.
        mended["outcome"] = throw.due if beat.fields["outcome"].isupper() else throw.due.lower()
    return mended
