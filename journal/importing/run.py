"""An import from start to end: read the notes, plan the entries, have them judged, and save all or nothing."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from shlex import quote

from msgspec import Struct
from msgspec.structs import replace

from journal.campaign.games import load_game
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
from journal.importing.corrections import kept_corrections, overwritten
from journal.importing.folder import Folder
from journal.importing.ironvault import GAME, is_iron_vault
from journal.importing.kinds import kind_of
from journal.importing.matching import Values
from journal.importing.names import as_name
from journal.importing.notes import Note, read_notes
from journal.importing.plan import Plan
from journal.importing.written import Written
from journal.log.problems import Problem, Refused, refusal
from journal.story.event import words_of
from journal.story.state import CampaignState
from journal.wording import clip, listing, texts_in

# Called with the notes done so far, and their total.
Progress = Callable[[int, int], None]


class Report(Struct):
    """The counts are of what this run added or changed."""

    campaign: str
    sessions: int
    subjects: int
    secrets: int
    events: int
    skipped: list[dict[str, str]]  # each file, and why
    files: dict[str, str]  # every other file, and what it is in the campaign
    remarks: dict[str, list[str]]  # by file, what was left out of it
    withdrawn: int  # entries that were public, and that the notes no longer hold
    dropped_secrets: list[str]  # the names of private notes that are gone from the folder, and so from the secrets
    kept_corrections: list[str]  # the secrets that hold what the table had typed into entries that were taken out
    now_private: list[str]  # files that were public, in whole or in part
    slips: list[str]  # each public note that names a secret of the GM's prep, as a sentence
    old_words: list[str]  # where the shared logs still hold what those two said, each as FILE:LINE
    private_words: list[str]  # those of them that belong to `now_private`
    hints: list[str] = []  # what the GM may want to do next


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
        # Pillow lets other threads run while it decodes, scales and encodes.
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            plan = Plan(folder, notes, transaction, pool, dates, lambda: progress(next(done), len(notes)))
        finally:
            pool.shutdown(cancel_futures=True)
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
        hints = [*handover_hints(transaction.history, players), *_left_in_play(plan, transaction.history)]
        transaction.commit()
    report = _report(plan, changed, sum(map(len, logs.values())), slips, [values["name"] for values in kept])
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


def _held_public(plan: Plan, problems: list[Problem]) -> Iterator[Problem]:
    """Otherwise the GM would only read that nobody has a name which is plainly in the notes."""
    for note in plan.notes:
        is_missed = any(f"“{clip(note.name)}”" in problem.fault for problem in problems)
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


def _report(plan: Plan, changed: list[Wanted], events: int, slips: list[str], kept: list[str]) -> Report:
    folder, earlier = plan.folder, plan.earlier
    public = {one.file for one in changed if one.session != SECRET}
    subjects = set(plan.subjects)
    for one in plan.wanted:
        if one.file and (old := earlier.written.get(one.id)) and old.undo:
            words = next(filter(None, map(one.values.get, ("name", "title", "text", "recap", "type"))))
            what = clip(" ".join(words.split()), 30)
            then = f", and the next import moves it to session {one.session}" if one.is_renumbered else ""
            remedy = f"`journal undo {old.undo}` brings it back{then}"
            folder.remark(one.file, f"“{what}” was undone, so it stays out: {remedy}")
    for one, _, typed in overwritten(plan):
        if one.file:
            folder.remark(one.file, f"has changed, and replaces the {listing(typed)} that `journal amend` had set")
    files = {
        file: "attached to a secret" if is_secret else "attached"
        for file, is_secret in sorted(plan.attachments.kept, reverse=True)
    }

    for note in plan.notes:
        what = f"{kind_of(note)}: {note.name}" if note in subjects else note.name
        files[note.file] = f"secret ({note.private})" if note.private else what + ", with secrets" * bool(note.secrets)
    unused = dict.fromkeys((file for file in folder.attachments if file not in files), "no note shows it")
    withdrawn = earlier.withdrawn(one.id for one in plan.wanted)
    gone = [id_ for id_, one in withdrawn.items() if one.session != SECRET]
    has_news = {one.file for one in changed if one.session == SECRET}
    was_public = [note for note in plan.notes if note.file in has_news and earlier.public_parts(note.file)]
    now_private = [note.file for note in was_public if note.private or _has_hidden_words(plan, note.file)]
    outdated = {*gone, *(one.id for one in changed)}
    private = outdated.intersection(id_ for file in now_private for id_ in earlier.public_parts(file))
    return Report(
        campaign=plan.history.campaign.slug,
        sessions=len(
            {
                one.session
                for one in changed
                if one.session != SECRET and one.values["type"] in ("session", "scene", "narration")
            }
        ),
        subjects=sum(note.file in public for note in subjects),
        secrets=len({one.file for one in changed if one.session == SECRET}),
        events=events,
        slips=slips,
        skipped=[{"file": file, "why": why} for file, why in sorted((unused | folder.skipped).items())],
        files=dict(sorted(files.items())),
        remarks=folder.remarks,
        withdrawn=len(gone),
        dropped_secrets=list(_dropped_secrets(plan, withdrawn)),
        kept_corrections=kept,
        now_private=now_private,
        old_words=list(_places(plan, {*gone, *private})),
        private_words=list(_places(plan, private)),
    )


def _dropped_secrets(plan: Plan, withdrawn: dict[str, Written]) -> Iterator[str]:
    """Not those that only come in anew, as when their note turns private or public."""
    names, texts = ({one.values.get(field) for one in plan.wanted} for field in ("name", "text"))
    for one in (one for id_, one in withdrawn.items() if id_ in plan.unrevealed and not one.is_update):
        if (name := one.values.get("name")) and name not in names:
            yield name
        elif "about" in one.values and one.values.get("text") not in texts:
            yield f"a secret of {one.values['about']}"


def _has_hidden_words(plan: Plan, file: str) -> bool:
    """Whether words have left a note's public part, and stand in its secret one."""

    def words(entries: Iterable[Values]) -> Counter[str]:
        said = [
            value
            for values in entries
            for field, value in values.items()
            if field not in ("name", "about", "was", "in")
        ]
        return Counter(re.findall(r"\w+", " ".join(texts_in(said)).lower()))

    own = [one for one in plan.wanted if one.file == file]
    before = words(plan.earlier.written[id_].values for id_ in plan.earlier.public_parts(file))
    gone = before - words(one.values for one in own if one.session != SECRET)
    return bool(gone & words(one.values for one in own if one.session == SECRET))


def _places(plan: Plan, entries: set[str]) -> Iterator[str]:
    """The file and line of each of these entries, of their amends, and of the copies that `move` has made."""
    outdated = {id_: plan.earlier.written[id_] for id_ in entries}
    ids = {*outdated, *(one.id for one in outdated.values())}
    for number in sorted({number for one in outdated.values() for number in (one.session, one.log)}):
        log = plan.history.log(number)
        for entry in log.entries:
            if entry.id in ids or (entry.type == "amend" and entry.word("of") in ids):
                yield f"{log.name}:{entry.values.line}"
