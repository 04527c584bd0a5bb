"""What an import did, and what the GM should look at."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec import Struct

from journal.campaign.replay.session import corrected
from journal.campaign.storage.session_files import SECRET
from journal.importing.changes import Wanted
from journal.importing.corrections import overwritten
from journal.importing.kinds import kind_of
from journal.importing.matching import Values, phrases_of
from journal.importing.plan import Plan
from journal.importing.written import Written
from journal.wording import clip, listing, texts_in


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


def report_on(plan: Plan, changed: list[Wanted], events: int, slips: list[str], kept: list[str]) -> Report:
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
    for one in (one for one in changed if "recap" in one.values and _is_replaced(plan, one)):
        folder.remark(one.file, "its recap is not shown, since one that was typed later replaces it")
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
    for file, ids in _undone_and_secret(plan).items():
        now_private += [file] * (file not in now_private)
        private |= ids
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


def _is_replaced(plan: Plan, recap: Wanted) -> bool:
    old = plan.earlier.written.get(recap.id)
    entries = corrected(plan.history.log(recap.session)).entries if old else ()
    return any(old and old.id in entry.words("replaces") for entry in entries)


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

    def words(entries: Iterable[Values]) -> set[object]:
        """Each alone, and with the one before it."""
        said = [
            value
            for values in entries
            for field, value in values.items()
            if field not in ("name", "about", "was", "in", "id", "after", "type", "background", "known")
        ]
        texts = [re.findall(r"\w+", text.lower()) for text in texts_in(said)]
        return {one for text in texts for one in (*text, *pairwise(text))}

    own = [one for one in plan.wanted if one.file == file]
    before = words(plan.earlier.written[id_].values for id_ in plan.earlier.public_parts(file))
    gone = before - words(one.values for one in own if one.session != SECRET)
    secrets = [one for one in own if one.session == SECRET]
    hidden = gone & words(one.values for one in secrets)
    olds = (plan.earlier.written[one.id].values for one in secrets if not plan.earlier.is_new(one.id))
    return bool(hidden - words(olds)) or len(hidden) * 2 > len(gone)


def _undone_and_secret(plan: Plan) -> dict[str, set[str]]:
    """By file, the public entries that were out of force already, and whose words come in as its secrets now."""

    def said(values: Values) -> set[tuple[str, str]]:
        return {phrase for field in ("text", "recap", "title") for phrase in phrases_of(values.get(field, ""))}

    earlier, found = plan.earlier, dict[str, set[str]]()
    undone = {id_: one for id_, one in earlier.written.items() if one.session != SECRET and not one.is_standing}
    secrets = [one for one in plan.wanted if undone and one.session == SECRET and earlier.is_new(one.id)]
    public = {phrase for one in plan.wanted if secrets and one.session != SECRET for phrase in said(one.values)}
    old = {id_: phrases for id_, one in undone.items() if secrets and (phrases := said(one.values) - public)}
    for one in secrets:
        new = said(one.values) - public
        for id_, phrases in old.items():
            if len(new & phrases) * 2 >= min(len(new), len(phrases)) > 0:
                found.setdefault(one.file, set()).add(id_)
    return found


def _places(plan: Plan, entries: set[str]) -> Iterator[str]:
    """The file and line of each of these entries, of their amends, and of the copies that `move` has made."""
    outdated = {id_: plan.earlier.written[id_] for id_ in entries}
    ids = {*outdated, *(one.id for one in outdated.values())}
    for number in sorted({number for one in outdated.values() for number in (one.session, one.log)}):
        log = plan.history.log(number)
        for entry in log.entries:
            if entry.id in ids or (entry.type == "amend" and entry.word("of") in ids):
                yield f"{log.name}:{entry.values.line}"
