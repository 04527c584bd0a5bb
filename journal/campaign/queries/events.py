"""Finding an event by its id."""

from journal.campaign.replay.logs import Logs
from journal.log.entries import whole_id
from journal.log.problems import Refused, refusal
from journal.wording import clip


def holder_of(logs: Logs, event_id: str, session: int | None = None) -> int | None:
    """The latest session whose log has this id."""
    numbers = list(logs.files)[::-1] if session is None else [session]
    # An entry typed without an id shows it nowhere in the file, so the quick look comes first.
    written = (number for number in numbers if logs.mentions(number, event_id))
    for candidates in (numbers[:1], written, numbers[1:]):
        for number in candidates:
            if event_id in logs.readable_log(number).by_id:
                return number
    return None


def full_id(logs: Logs, word: str) -> str:
    # Newest first, since a whole id ends the search and is most often a recent one.
    numbers = (n for n in list(logs.files)[::-1] if n == logs.latest or logs.mentions(n, word))
    return whole_id(word, (event for number in numbers for event in logs.readable_log(number).by_id))


def no_such_event(event_id: str, session: int | None = None) -> Refused:
    where = "" if session is None else f" in session {session}"
    return refusal(f"No event{where} has the id “{clip(event_id)}”.", "`journal log` shows the ids.")
