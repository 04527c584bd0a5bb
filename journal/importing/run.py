"""An import from start to end: read the notes, plan the entries, have them judged, and save all or nothing."""

from collections.abc import Callable, Iterator
from pathlib import Path
from shlex import quote

from msgspec.structs import replace

from journal.campaign.games import games_played, load_game
from journal.campaign.replay.history import History
from journal.campaign.replay.session import corrected
from journal.campaign.secrets.pending import Pending
from journal.campaign.storage.locks import locked
from journal.campaign.storage.session_files import SECRET
from journal.campaign.storage.settings import Settings
from journal.campaign.storage.workspace import Campaign
from journal.campaign.writing.actor import HOST
from journal.campaign.writing.create import empty_campaign
from journal.campaign.writing.transaction import Options, Transaction, stamped
from journal.commands.hints import handover_hints, who_plays
from journal.git.backup.carry import has_unopened_backup
from journal.importing.changes import Wanted, changes, following_secrets
from journal.importing.corrections import kept_corrections
from journal.importing.folder import Folder
from journal.importing.ironvault import GAME, is_iron_vault
from journal.importing.matching import Values
from journal.importing.names import as_name
from journal.importing.notes import Note, read_notes
from journal.importing.plan import Plan
from journal.importing.report import Report, report_on
from journal.log.problems import Problem, Refused, refusal
from journal.story.event import words_of
from journal.story.state import CampaignState
from journal.wording import clip

# Called with the notes done so far, and their total.
Progress = Callable[[int, int], None]


def import_notes(source: Path, campaign: Campaign | Path, dates: str, options: Options, progress: Progress) -> Report:
    """`campaign` may be the folder in which to start one."""
    folder = Folder(source)
    home = campaign.folder if isinstance(campaign, Campaign) else campaign
    if home.resolve().is_relative_to(folder.root):
        fault = "The campaign would lie inside the folder of notes, which an import never changes."
        raise refusal(fault, "Go to a folder outside it, and run `journal import` from there.", str(source))
    notes = list(read_notes(folder))
    if not notes:
        raise refusal(
            "There are no Markdown notes to import in this folder.", "Name the folder that holds them.", str(source)
        )
    if isinstance(campaign, Campaign):
        return _write(folder, notes, campaign, dates, options, progress)
    settings = Settings(title=as_name(folder.title) or "Our campaign", game=GAME if is_iron_vault(notes) else "open")
    with empty_campaign(campaign, settings, dry_run=options.dry_run) as new:
        return _write(folder, notes, new, dates, options, progress)


def _write(
    folder: Folder, notes: list[Note], campaign: Campaign, dates: str, options: Options, progress: Progress
) -> Report:
    done = iter(range(1, len(notes) + 1))
    with locked(campaign.folder):
        transaction = Transaction(campaign.current(), HOST, options)
        plan = Plan(folder, notes, transaction, dates, lambda: progress(next(done), len(notes)))
        if (other := plan.earlier.overlap()) and not options.force:
            fault = f"The notes in {other} have been imported, and this would bring some of them in twice."
            raise refusal(fault, "Import that folder again. For other notes, name a folder that lies apart from it.")
        logs: dict[int, list[Values]] = {}
        for session, values in changes(plan.earlier, plan.wanted):
            logs.setdefault(session, []).append(values)
        if kept := list(kept_corrections(plan)):
            logs.setdefault(SECRET, []).extend(kept)
        if SECRET in logs:
            logs[SECRET] += following_secrets(plan.history, plan.earlier, plan.wanted)
        if SECRET in logs and plan.earlier.written and not options.force and has_unopened_backup(campaign):
            fault = "These notes were imported before, and this machine has not opened the backup of the secrets."
            remedy = "Run `journal secrets restore` first, or some would come in twice. If you cannot, add `--force`."
            raise refusal(fault, remedy)
        for session, rules in _rulebooks(plan, logs):
            logs[session][1:1] = rules
        for session, values in _rulebooks_in_step(plan):
            logs.setdefault(session, []).append(values)
        for opening in plan.misdated:
            logs[plan.history.latest].append(plan.earlier.correction("amend", opening) | {"set": {"date": ""}})
        changed = _changed(plan, logs)
        slips = _mind_secret_names(plan, changed, transaction)
        players = who_plays(plan.history)
        try:
            transaction.add_entries(logs)
        except Refused as refused:
            files = {one.id: one.file for one in plan.wanted}
            problems = [_in_note(problem, files.get(problem.event)) for problem in refused.problems]
            raise Refused(problems[0], *_held_public(plan, problems), *problems[1:]) from None
        if not options.force:
            _check_sheets(plan, transaction.history)
        hints = [*handover_hints(transaction.history, players), *_left_in_play(plan, transaction.history)]
        transaction.commit()
    report = report_on(plan, changed, sum(map(len, logs.values())), slips, [values["name"] for values in kept])
    return replace(report, hints=hints)


def _rulebooks(plan: Plan, logs: dict[int, list[Values]]) -> Iterator[tuple[int, list[Values]]]:
    """What a game needs in the first new log that plays it. A later run leaves that as it is."""
    history, opened = plan.history, set()
    for number in sorted(number for number in logs if number != SECRET and not plan.history.has_log(number)):
        if (game := plan.game(number)) not in opened:
            opened.add(game)
            later = [one for one in history.numbers if one > number and history.has_log(one)]
            state: CampaignState = history.replay(later[0]).state if later else history.present().state
            # A time would date the session.
            entries = map(stamped, load_game(game).opening(state))
            yield number, [{name: value for name, value in entry.items() if name != "at"} for entry in entries]


def _rulebooks_in_step(plan: Plan) -> Iterator[tuple[int, Values]]:
    """One that an earlier run wrote goes out with the last session, and comes back with its own."""
    earlier, needed = plan.earlier, {one.session for one in plan.wanted}
    for id_, number in earlier.rules.items():
        retract = earlier.taken_back(id_)
        if retract and number in needed:
            yield number, earlier.correction("retract", retract)
        elif number > plan.last and id_ not in corrected(plan.history.log(number)).retracted:
            yield number, earlier.correction("retract", id_)


def _left_in_play(plan: Plan, after: History) -> Iterator[str]:
    """A note that is gone may have been renamed and rewritten."""
    names = {one.values.get("name") for one in plan.wanted}
    for one in plan.earlier.withdrawn(one.id for one in plan.wanted).values():
        name, is_subject = one.values.get("name", ""), one.values.get("background") and not one.is_update
        if is_subject and one.session != SECRET and name not in names and after.present().state.find(name):
            remedy = f"`journal same {quote(name)} NEW` joins the two"
            yield f"{name} has no note any more, and stays as play has it. If the note has a new name, {remedy}."


def _check_sheets(plan: Plan, after: History) -> None:
    """Without the sheet that a note gave, play would leave a character with no player, and with other numbers."""
    sheets = {one.values["name"] for one in plan.wanted if one.values["type"] == "character"}
    for one in plan.earlier.withdrawn(one.id for one in plan.wanted).values():
        name = one.values.get("name", "")
        is_gone = one.values["type"] == "character" and name not in sheets and one.values.get("player")
        if is_gone and (left := after.present().state.find(name)) and not left.player and _has_sheet(after, left.key):
            fault = f"{clip(name)} has been played, and their sheet comes from a note that is now private or gone."
            raise refusal(fault, "Put the note back, and make only a part of it secret. Or add `--force`.")


def _has_sheet(history: History, key: str) -> bool:
    state = history.present().state
    return any(game.sheet(state, key) for game in games_played(state))


def _held_public(plan: Plan, problems: list[Problem]) -> Iterator[Problem]:
    """Otherwise the GM would only read that nobody has a name which is plainly in the notes."""
    for note in plan.notes:
        names = (note.name, *plan.earlier.former_names(note.file))
        is_missed = any(f"“{clip(name)}”" in problem.fault for name in names for problem in problems)
        if note.private and is_missed and plan.earlier.public_parts(note.file):
            fault = f"This note has turned private, but public events need {clip(note.name)}."
            yield Problem("error", fault, "Undo those events, or make only a part of the note secret.", note.file)


def _in_note(problem: Problem, file: str | None) -> Problem:
    return replace(problem, file=file, line=0, source="", event="") if file else problem


def _changed(plan: Plan, logs: dict[int, list[Values]]) -> list[Wanted]:
    touched = {values.get("of", values["id"]) for entries in logs.values() for values in entries}
    olds = ((one, plan.earlier.written.get(one.id)) for one in plan.wanted)
    return [one for one, old in olds if old is None or (not old.undo and (old.withdrawal or old.id in touched))]


def _mind_secret_names(plan: Plan, changed: list[Wanted], transaction: Transaction) -> list[str]:
    """A note may name what the GM has prepared with `--secret`. Raises Refused where someone can be asked."""
    if not plan.history.has_secrets():
        return []
    pending = Pending(transaction.secrets())
    hidden = {key: name for key, name in pending.hidden_names().items() if plan.names.is_prepared(key)}
    slips = {
        f"{one.file or f'Session {one.session}'} names {hidden[key]}, which is still a secret.": None
        for one in (changed if hidden else ())
        if one.session != SECRET
        for key in pending.named_in(words_of(one.values), hidden)
    }
    if slips and transaction.options.asks and not transaction.options.dry_run:
        raise Refused(Problem("error", " ".join(slips), "Reveal that first, or mend the note.", code="names-secret"))
    return list(slips)
