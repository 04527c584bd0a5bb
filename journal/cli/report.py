"""Telling the terminal what a write did."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.transaction import Result
from journal.cli.context import here
from journal.cli.output import mention_problems, say, say_json, say_next, show_beat, show_problems
from journal.commands.declaration import Argument
from journal.commands.registry import find_command
from journal.log.problems import Problem
from journal.story.advice import Advice, Step
from journal.story.beats import summary
from journal.wording import counted, listing

if TYPE_CHECKING:
    from journal.campaign.writing.impact import Impact

_MOST_CHANGES = 12
_MOST_LINES = 2  # of a text that an undo brings back


def report(result: Result, standing: Sequence[Problem], *, as_json: bool, dry_run: bool) -> None:
    if as_json:
        say_json(result.entries[0])
        say_next(result.hints, err=True)
    else:
        _show(result)
    if dry_run:
        say(("Dry run: nothing was written.", "quiet"), err=as_json)
        return
    if result.session != SECRET and (as_json or not (result.impact and result.impact.problems)):
        mention_problems(standing)
    if result.sheet and not as_json:
        from journal.cli.panels import show_entity

        state = here().history().present().state
        show_entity(state, state.entity(result.sheet, "name"))


def _show(result: Result) -> None:
    if result.heading:
        say((result.heading, "mixed"))
    if result.beat:
        is_secret = result.session == SECRET and not result.heading
        show_beat(result.beat, label="Secret · " if is_secret else "", text=bool(result.heading))
    for beat in result.more:
        show_beat(beat, text=False)
    for detail in result.details:
        say(f"  {detail}")
    if result.impact:
        show_impact(result.impact, result.entries[0])
    if result.settled:
        say(f"  The ruling settles {counted(result.settled, 'objection')}.")
    say_next([*advice_lines(result.advice, result.game), *result.hints])


def advice_lines(advice: Iterable[Advice], game: str) -> list[str]:
    lines = []
    for one in advice:
        steps = listing((f"`{_as_typed(step, game)}`" for step in one.steps), "or")
        lines.append(
            one.text if not steps else f"{one.text} ({steps})" if one.text.endswith("?") else f"{one.text}: {steps}."
        )
    return lines


def _as_typed(step: Step, game: str) -> str:
    declared = find_command(step.command, game) if step.args else None
    words = [step.command]
    for one in declared.parameters() if declared else ():
        if one.name not in step.args:
            continue
        if not isinstance(one.given, Argument):
            words.append(f"--{one.name.replace('_', '-')}")
        given = step.args[one.name]
        for value in given if isinstance(given, list) else [given]:
            if value is None:
                words.append(one.given.metavar or one.name.upper())
            elif value is not True:
                words.append(f'"{value}"' if " " in str(value) else str(value))
    return " ".join(words)


def show_impact(impact: "Impact", entry: dict[str, Any] | None = None) -> None:
    kind, target = (entry["type"], entry.get("of")) if entry else ("", "")
    for beat in impact.gone:
        label = "Undone: " if kind == "retract" else "No longer applies: "
        say((label, "strong"), summary(beat), (f"  {beat.id}", "quiet"))
    for beat in impact.came:
        if kind == "retract" and beat.text.count("\n") > _MOST_LINES:
            say(("Now: ", "strong"), summary(beat), (f"  {beat.id}", "quiet"))
        elif kind == "retract" or beat.id == target:
            show_beat(beat, label="Now: ")
    if kind in ("retract", "amend") and not impact.gone and not impact.came:
        say((f"{'Undone' if kind == 'retract' else 'Amended'}: {target}", "strong"))
    shifts = [shift for shift in impact.shifts if shift.event != target]
    changes = impact.changes[:_MOST_CHANGES]
    if len(impact.changes) > _MOST_CHANGES:
        changes.append(f"and {len(impact.changes) - _MOST_CHANGES} more")
    if shifts:
        changes.append(f"{counted(len(shifts), 'later outcome')} {'differs' if len(shifts) == 1 else 'differ'}")
    if changes:
        say(f"  As things stand: {'; '.join(changes)}")
    elif not impact.problems:
        say(("  Nothing else changes.", "quiet"))
    for shift in shifts[:_MOST_CHANGES]:
        change = f"    session {shift.session} · {shift.headline}: {shift.before} → {shift.after}"
        say(change, (f"  {shift.event}", "quiet"))
    if others := [problem for problem in impact.problems if problem.field != "outcome"]:
        say()
        show_problems(others, most=3, err=False)
    if objections := sum(problem.kind == "objection" for problem in impact.problems):
        settle = '`journal rule "why"` settles them all'
        say_next([f"{counted(objections, 'new objection')}. What the table saw still stands; {settle}."])
