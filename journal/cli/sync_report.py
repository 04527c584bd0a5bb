"""Printing what `sync` and its like have done."""

from journal.cli.output import say, say_next
from journal.cli.report import show_impact
from journal.commands.likeness import are_alike
from journal.git.report import News, Step
from journal.story.beats import summary
from journal.wording import counted

_MOST_BEATS = 5
_MOST_SESSIONS = 5
_MOST_NAMES = 50
_NO_REMOTE = "There is no remote, so nothing is pulled or pushed."
# As it is said when done, and in a dry run.
_STEPS = {
    "committed": ("Committed: ", "Would commit: "),
    "pulled": ("Pulled from ", "Would pull from "),
    "pushed": ("Pushed to ", "Would push to "),
    "merged": ("Merged ", "Would merge "),
    "up_to_date": ("Already up to date with ", "Already up to date with "),
    "no_remote": (_NO_REMOTE, _NO_REMOTE),
    "backed_up": ("Backed up the secrets to ", "Would back up the secrets to "),
    "backup_current": ("The secrets are up to date with ", "The secrets are up to date with "),
}
ADD_REMOTE = "To share, make an empty private repository on a git host, then: git remote add origin ADDRESS"


def show_step(step: Step | News, dry_run: bool) -> None:
    if isinstance(step, News):
        _show_news(step)
    elif step.kind == "note":
        say(f"  {step.words}")
    elif step.kind == "backup_failed":
        say(("The secrets were not backed up: ", "error"), step.words)
    elif step.kind == "finished":
        say((f"Would finish the {step.words}." if dry_run else f"The {step.words} is finished.", "strong"))
    else:
        done, would = _STEPS[step.kind]
        say((would if dry_run else done, "strong"), step.words)
        if step.kind == "no_remote":
            say_next([ADD_REMOTE])


def _show_news(news: News) -> None:
    if earlier := news.sessions[:-_MOST_SESSIONS]:
        say(f"  {news.title}: new events in {counted(len(earlier), 'earlier session')}")
    for one in news.sessions[-_MOST_SESSIONS:]:
        corrections = f", {counted(one.corrections, 'correction')}" if one.corrections else ""
        say(f"  {news.title}, session {one.number}: {counted(len(one.beats), 'new event')}{corrections}")
        if earlier_beats := one.beats[:-_MOST_BEATS]:
            say((f"    … {len(earlier_beats)} earlier, and then", "quiet"))
        for beat in one.beats[-_MOST_BEATS:]:
            say(f"    {summary(beat)}", (f"  {beat.id}", "quiet"))
        if len(one.recaps) > 1:
            choice = f"`log --type session` shows them, and `undo {one.recaps[-1]}` brings back the one before"
            say_next([f"Session {one.number} has {len(one.recaps)} recaps, and only the last is shown: {choice}."])
    for new in news.newcomers[-_MOST_NAMES:]:
        if old := next((old for old in news.others if are_alike(new, old)), ""):
            say_next([f'If {new} and {old} are one, `journal same "{new}" "{old}"` joins them.'])
    if (impact := news.impact) and (impact.gone or impact.changes or impact.shifts or impact.problems):
        # Errors are listed afterwards, with the way out of them.
        impact.problems = [problem for problem in impact.problems if problem.kind != "error"]
        show_impact(impact)
