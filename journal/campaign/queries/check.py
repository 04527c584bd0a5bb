"""A full replay that trusts no cache, and the checks that no single session can make."""

from collections.abc import Iterator

from msgspec.structs import replace

from journal.campaign.queries.moves import stragglers
from journal.campaign.replay.history import History
from journal.campaign.storage.images import locate, opened
from journal.campaign.storage.pdfs import read_pdf
from journal.campaign.storage.workspace import Campaign
from journal.log.document import Document
from journal.log.problems import Problem, Refused, errors
from journal.wording import clip

_FILES = {"image": "picture", "pdf": "PDF"}


def inspect(campaign: Campaign) -> tuple[list[Problem], int, int]:
    """The problems, and how many sessions and events there are."""
    history = History(campaign, cached=False)
    problems = settings_warnings(campaign) + _stray_notes(campaign)
    holders: dict[str, int] = {}
    events = 0
    for chapter in history.chapters():
        problems += chapter.problems
        events += len(chapter.beats)
        for beat in chapter.beats:
            if (first := holders.setdefault(beat.id, chapter.number)) != chapter.number:
                fault = f"The id {clip(beat.id)} is also on an event of session {first}."
                remedy = "If this entry is a copy, delete it. If not, give it another id."
                problems.append(history.log(chapter.number).problem(fault, remedy, beat.line))
            field = "pdf" if "pdf" in beat.fields else "image"
            image = beat.fields.get(field)
            if image and not locate(campaign.folder, image):
                log = history.log(chapter.number)
                fault = (
                    f"There is no {_FILES[field]} “{clip(image)}” in {campaign.name}/images, so the site leaves it out."
                )
                line = log.by_id[beat.id].values.lines.get(field, beat.line)
                problems.append(log.problem(fault, f"Put the file there, or amend the event’s `{field}`.", line))
            elif image:
                problems += [problem for problem in _unreadable(campaign, image, field) if problem not in problems]
    problems += _left_by_moves(history)
    if not errors(problems):
        problems += _in_secrets(history)
    return problems, len(history.numbers), events


def _left_by_moves(history: History) -> Iterator[Problem]:
    for one in stragglers(history):
        fault = f"This {one.entry.type} has no effect yet, since its event was moved to session {one.goal} meanwhile."
        problem = history.log(one.session).problem(fault, "`journal sync` takes it there.", one.entry.values.line)
        yield replace(problem, kind="warning")


def _in_secrets(history: History) -> list[Problem]:
    """Only the GM's machine has any. Others may be looking on, so no line is quoted."""
    from journal.campaign.secrets.replay import replays_for

    try:
        has_secrets = history.has_secrets()
        found = [one for replay in replays_for(history) for one in replay.troubles()] if has_secrets else []
    except Refused as refused:
        found = list(refused.problems)
    return [replace(problem, source="") for problem in found]


def settings_warnings(campaign: Campaign) -> list[Problem]:
    return Document(f"{campaign.name}/campaign.yaml", campaign.settings_data).warnings


def _stray_notes(campaign: Campaign) -> list[Problem]:
    fault = "This Markdown note is no session’s log, so the site leaves it out."
    remedy = "Move it to a folder of notes outside the campaign, and run `journal import FOLDER`."
    names = sorted(path.name for path in campaign.folder.glob("sessions/*.md") if path.stem.lower() != "readme")
    return [Problem("warning", fault, remedy, f"{campaign.name}/sessions/{name}") for name in names]


def _unreadable(campaign: Campaign, image: str, field: str) -> list[Problem]:
    """Only a warning, since the site is built without the picture."""
    try:
        path = locate(campaign.folder, image)
        if path and field == "pdf":
            read_pdf(path, f"{campaign.name}/images/{path.name}")
        elif path:
            with opened(path, f"{campaign.name}/images/{path.name}"):
                pass
    except Refused as refused:
        return [replace(problem, kind="warning") for problem in refused.problems]
    return []
