"""What becomes of a tap or a filled-in form: a question, a refusal, or a write that counts once."""

import threading
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from starlette.responses import Response

from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.transaction import Options, Result
from journal.commands.access import check_access
from journal.commands.command import Command
from journal.commands.dice import DiceCommand
from journal.commands.journal import Receipt
from journal.commands.questions import Interview, Question, next_question
from journal.log.problems import Fault
from journal.site.game_seat import REAL_DICE, SeatCommand, Values
from journal.story.beats import summary
from journal.web.errors import TROUBLES, problems_of
from journal.web.responses import JSON, json_response, to_json
from journal.web.seat import forms, questions
from journal.web.seat.hosting import HOSTING, HostCommand
from journal.web.seat.remedies import Remedies
from journal.web.seat.sitting import Sitting
from journal.web.used_keys import Key
from journal.web.visit import Visit
from journal.wording import clip, counted

# Two partners may throw at the same moment, and each must see the other's die.
_PENDING_TURN = threading.Lock()


class Tap(Struct, forbid_unknown_fields=True):
    command: str
    args: Values = {}  # as in the API; None marks what a form should ask for
    fields: list[tuple[str, str]] = []  # a form's names and values, which go on top
    answers: Annotated[list[str], Meta(max_length=500)] | None = None  # so far, once a question has been asked
    key: Annotated[str, Meta(max_length=200)] = ""
    title: str = ""  # for a form
    dice: int = 0  # for a pad of real dice that is open: how many it asks for

    def again(self) -> Values:
        return {"command": self.command, "args": self.args, "answers": self.answers or []}


def _read(body: bytes) -> Tap:
    try:
        return msgspec.json.decode(body, type=Tap)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Fault(f"This is no command: {clip(str(error), 200)}.", "Reload the page.", code="usage") from None


def open_form(visit: Visit) -> Response:
    sitting, tap = Sitting(visit), _read(visit.body)
    form = forms.form(sitting, tap.command, tap.args, tap.title)
    return json_response({"dialog": sitting.render("form.html", {"form": form})})


def current_pad(visit: Visit) -> Response:
    """An open pad of real dice, as it would be asked for now. It writes nothing, even if no dice are due any more."""
    sitting, tap = Sitting(visit), _read(visit.body)
    question, _ = next_question(_interview(sitting, tap, []), tap.answers or [])
    if not (question and question.dice):
        return json_response({})
    slip = None if question.dice[0] == tap.dice else Fault(questions.DICE_CHANGED)
    return json_response({"dialog": questions.asked(sitting, question, slip, tap.again()), "is_changed": bool(slip)})


def act(visit: Visit) -> Response:
    """The caller lets one seat's taps take turns, so that two with one key cannot both be first."""
    tap = _read(visit.body)
    key = Key(visit.campaign, visit.seat.actor, tap.key) if tap.key else None
    if key and (first := key.first_answer()):
        return Response(first, media_type=JSON)
    sitting = Sitting(visit)
    try:
        declared = sitting.command(tap.command)
        # The answer to a question is not for a field that happens to have that name.
        fields = [field for field in tap.fields if tap.answers is None or field[0] != "answer"]
        tap.args = forms.filled_in(declared, tap.args, fields)
        if issubclass(declared, HostCommand):
            reply = _hosted(sitting, tap, declared.from_json(tap.args))
        elif issubclass(declared, SeatCommand):
            with _PENDING_TURN:
                reply = _played(Sitting(visit), tap, key)
        else:
            reply = _played(sitting, tap, key)
    except TROUBLES as error:
        return json_response(_refusal(sitting, tap, error), 422)
    return json_response(reply)


def _hosted(sitting: Sitting, tap: Tap, command: HostCommand) -> Values:
    lines = command.run(sitting.visit)
    sitting.visit.live.on_change()
    title = forms.title_of(tap.command.split()[0])
    report = lines and sitting.render("report.html", {"title": title, "lines": lines})
    return {"done": True, "dialog": report or ""}


def _played(sitting: Sitting, tap: Tap, key: Key | None) -> Values:
    answers, ready = tap.answers or [], list[Command]()
    pending = to_json(sitting.view.pending)

    def ask() -> tuple[Question | None, Fault | None]:
        sitting.view.pending = msgspec.json.decode(pending)
        return next_question(_interview(sitting, tap, ready), answers)

    question, slip = ask()
    if question and not slip and tap.answers is not None and tap.fields:
        if (answer := questions.answer_to(question, tap.fields)) is None:
            slip = Fault("This needs an answer.")
        else:
            answers.append(answer)
            question, slip = ask()
    tap.answers = answers
    if question:
        return {"dialog": questions.asked(sitting, question, slip, tap.again()), "again": tap.again()}
    reply: Values = {"done": True}

    def before_commit(receipt: Receipt) -> None:
        reply["notice"] = _notice(sitting, receipt.results[0])
        if key:
            key.save(receipt.results[0], to_json(reply))

    seated = sitting.visit.live.seating.roster().players()
    options = Options(asks=True, answered=dict(tap.fields).get("confirmed", ""), seated=seated)
    if not ready and (text := tap.args.get("text")):
        sitting.visit.live.journal.check_unlogged([text], sitting.actor, options)
    if ready:
        sitting.visit.limits.writes.spend(sitting.visit.asker)
        sitting.visit.live.journal.execute(ready, actor=sitting.actor, options=options, before_commit=before_commit)
    if to_json(sitting.view.pending) != pending:
        sitting.visit.live.set_pending(to_json(sitting.view.pending))
    return reply


def _interview(sitting: Sitting, tap: Tap, ready: list[Command]) -> Interview:
    """With every question answered, the command to execute is added to `ready`, if there is one."""
    command: object = sitting.command(tap.command).from_json(tap.args)
    if isinstance(command, SeatCommand):
        yield from command.interview(sitting.view)
        command = command.act(sitting.view)
    if isinstance(command, Command):
        # A question can tell of the secrets, so access comes first.
        check_access(command, sitting.actor, Options())
        context = sitting.visit.live.journal.context(sitting.actor)
        if isinstance(command, DiceCommand) and command.dice == REAL_DICE:
            command.dice, context.real_dice = None, True
        yield from command.interview(context)
        ready.append(command)


def _notice(sitting: Sitting, result: Result) -> str:
    """A roll needs none, since it lands on every screen."""
    entry, impact = result.entries[0], result.impact
    if result.beat and result.beat.throw and result.session == sitting.state.session.number:
        return ""
    if result.beat:
        words = summary(result.beat) if result.session == SECRET else result.beat.headline or "Told."
    elif impact and entry["type"] == "retract":
        beat = next(iter([*impact.gone, *impact.came]), None)
        told = beat and summary(sitting.discreet(sitting.seen.beat(beat)))
        words = f"{'Undone' if impact.gone or not told else 'Brought back'}{f': {told}' if told else '.'}"
    else:
        words = f"The ruling settles {counted(result.settled, 'objection')}." if result.settled else "Amended."
    words = f"{result.heading or 'Secret:'} {words}" if result.session == SECRET else words
    # A hint with a command in it is for the terminal.
    hints = [sitting.seen.words(hint) for hint in result.hints if "`" not in hint]
    if (
        impact
        and entry["type"] == "retract"
        and (tellers := sum((beat.type, beat.of) == ("narration", entry["of"]) for beat in impact.gone))
    ):
        hints.append(f"So {'is the narration' if tellers == 1 else f'are the {tellers} narrations'} that told it.")
    for shift in impact.shifts[:3] if impact else ():
        hints.append(f"{sitting.seen.discreet_words(shift.headline)}: {shift.before} is now {shift.after}.")
    objections = [one for one in impact.problems if one.kind == "objection"] if impact else []
    hints += [f"The book now objects: {sitting.seen.discreet_words(one.fault)}" for one in objections[:1]]
    # To undo only the first half of a move would take the event out of both sessions.
    undo = "" if any(one["type"] == "retract" for one in result.entries[1:]) else entry["id"]
    return sitting.render(
        "notice.html",
        {"words": sitting.seen.words(words), "hints": hints, "undo": undo, "is_secret": result.session == SECRET},
    )


def _refusal(sitting: Sitting, tap: Tap, error: Exception) -> Values:
    remedies = Remedies(sitting, tap.command, tap.args)
    problems = [remedies.reworded(problem) for problem in sitting.visit.problems(problems_of(error))]
    may_rule = sitting.actor.is_gm and all(problem.kind == "objection" for problem in problems)
    again = tap.again() | {"answers": tap.answers or None}
    values = {"problems": problems, "may_rule": may_rule, "again": again, "offers": remedies.buttons}
    values["change"] = remedies.fields and tap.args | dict.fromkeys(remedies.fields)
    # A sync that stops may have committed and merged by then.
    values["title"] = "This is not finished" if tap.command in HOSTING else "Nothing was written"
    reply = {"dialog": sitting.render("refused.html", values)}
    # The next of a sync's questions does not belong under the form that answered the last.
    is_next_question = tap.command in HOSTING and remedies.buttons
    return reply if is_next_question else reply | {"refusal": sitting.render("refusal.html", values)}
