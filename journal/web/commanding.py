"""A command that arrives as JSON: asking its questions, executing it once, and what the seat is told."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.transaction import Options, Result
from journal.commands.access import check_access
from journal.commands.command import Command
from journal.commands.context import Upload
from journal.commands.declaration import Declaration, Group, Query
from journal.commands.journal import Receipt
from journal.commands.questions import next_question
from journal.commands.registry import command_names, find_command
from journal.log.problems import Fault
from journal.story.beats import Beat
from journal.web.errors import Denied
from journal.web.limits import MAX_BODY
from journal.web.responses import to_json
from journal.web.seat_view import SeatView
from journal.web.used_keys import Key
from journal.web.visit import Visit
from journal.wording import clip, did_you_mean

Values = dict[str, Any]


class Asked(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/SLUG/commands`."""

    command: str
    args: Values = {}
    key: Annotated[str, Meta(max_length=200)] = ""
    # With a list, the command first asks for what it lacks, and these are the answers so far.
    answers: Annotated[list[str], Meta(max_length=500)] | None = None
    dry_run: bool = False
    force: bool = False
    confirmed: bool = False  # the GM means to name a secret in public


def read_request(body: bytes) -> Asked:
    try:
        return msgspec.json.decode(body, type=Asked)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        remedy = 'Send JSON like {"command": "narrate", "args": {"text": "…"}, "key": "…"}.'
        raise Fault(f"This is no command: {clip(str(error), 200)}.", remedy, code="usage") from None


def answer(visit: Visit, asked: Asked) -> bytes:
    """The caller lets one seat's writes take turns, so that two with one key cannot both be first."""
    key = Key(visit.campaign, visit.seat.actor, asked.key) if asked.key and not asked.dry_run else None
    if key and (first := key.first_answer()):
        return first
    view, declared = visit.view, _declared(visit, asked)
    if isinstance(declared, Query):
        found = declared.answer(view.state)
        lines = ["".join(part if isinstance(part, str) else part[0] for part in line) for line in found.lines]
        return to_json({"events": [], "data": found.data, "lines": lines})
    assert isinstance(declared, Command)
    seated = visit.live.seating.roster().players()
    options = Options(dry_run=asked.dry_run, force=asked.force, asks=not asked.confirmed, seated=seated)
    check_access(declared, view.actor, options)
    if asked.answers is not None and (question := _question(visit, declared, asked.answers)):
        return to_json(question)
    if not asked.dry_run:
        visit.limits.writes.spend(visit.asker)
    reply = b""

    def before_commit(receipt: Receipt) -> None:
        nonlocal reply
        reply = to_json(_told(receipt.results[0], view) | {"dry_run": asked.dry_run})
        if key:
            key.save(receipt.results[0], reply)

    visit.live.journal.execute([declared], actor=view.actor, options=options, before_commit=before_commit)
    return reply


def _declared(visit: Visit, asked: Asked) -> Declaration:
    view, session = visit.view, asked.args.get("session")
    played = view.chapter(session) if isinstance(session, int) and session in view.numbers[:-1] else view.state.session
    declared = find_command(asked.command, played.game)
    if declared is None or issubclass(declared, Group):
        names = (name for name in command_names() if name != asked.command)
        remedy = did_you_mean(asked.command, names, "`journal --help` lists them.")
        raise Fault(f"There is no command “{clip(asked.command)}”.", remedy, "command", code="usage")
    files = (asked.args.get(one.name) for one in declared.parameters() if one.kind is Upload)
    if len(visit.body) > MAX_BODY and not any(files):
        raise Denied(413, "too-large", f"Without a file, a request may hold {MAX_BODY:,} bytes.", "Send less at once.")
    return declared.from_json(asked.args)


def _question(visit: Visit, command: Command, answers: list[str]) -> Values | None:
    """None once the answers have filled the command in."""
    question, slip = next_question(command.interview(visit.live.journal.context(visit.seat.actor)), answers)
    if question is None:
        return None
    words = visit.view.words
    shown = {name: words(getattr(question, name)) for name in ("text", "notes", "heading")}
    shown_slip = slip and visit.problems([slip.problem()])[0]
    asking = shown | {"default": question.default, "choices": [words(one) for one in question.choices]}
    return {"events": [], "question": asking, "slip": shown_slip, "answers": answers}


def _told(result: Result, view: SeatView) -> Values:
    """All of this was made from the whole state. `view` is from before the write."""
    entries, beat = result.entries, result.beat
    # A character who has only just been made is the seat's own.
    if beat and beat.cast and beat.cast[0] in view.state.entities:
        entries, beat = [view.entry(entry, beat) for entry in entries], view.beat(beat)
    told: Values = {
        "events": entries,
        "session": None if result.session == SECRET else result.session,
        "beat": beat and beat_values(beat),
        "heading": view.words(result.heading),
        "details": [view.words(detail) for detail in result.details],
        "advice": [{"text": view.words(one.text), "steps": one.steps} for one in result.advice],
        "hints": [view.words(hint) for hint in result.hints],
        "settled": result.settled,
        "impact": None,
    }
    if impact := result.impact:
        told["impact"] = {
            "gone": [beat_values(view.beat(beat)) for beat in impact.gone],
            "came": [beat_values(view.beat(beat)) for beat in impact.came],
            "changes": [view.words(change) for change in impact.changes],
            "shifts": impact.shifts,
            "objections": [view.words(one.fault) for one in impact.problems if one.kind == "objection"],
        }
    return told


def beat_values(beat: Beat) -> Values:
    throw = beat.throw and beat.throw.as_json()
    facts = [asdict(fact) for fact in beat.facts]
    return {"id": beat.id, "type": beat.type, "headline": beat.headline, "facts": facts, "throw": throw}
