"""What the table typed into an entry that a run takes out. The notes do not hold it, so it is kept as a secret."""

from collections.abc import Iterator

from journal.campaign.storage.session_files import SECRET
from journal.importing.earlier import Written
from journal.importing.matching import Values
from journal.importing.plan import Plan
from journal.importing.subjects import label_of
from journal.wording import clip, texts_in

# These place or identify an entry, and say nothing.
_NO_WORDS = ("after", "of", "type", "was", "known", "background", "replaces")


def kept_corrections(plan: Plan) -> Iterator[Values]:
    """Each is a subject of its own, so that it depends on no note. A secret's words must not turn public unasked."""
    history, earlier = plan.history, plan.earlier
    has_secrets = history.campaign.settings.id and history.has_log(SECRET)
    kept = {entry.id for entry in history.log(SECRET).entries} if has_secrets else set()
    in_notes = {one.values.get("text") for one in plan.wanted}
    for id_, gone in earlier.withdrawn(one.id for one in plan.wanted).items():
        text = "\n\n".join(_paragraphs(gone))
        if text and text not in in_notes and (own := earlier.own_id(id_ + text)) not in kept:
            subject = gone.values.get("name") or gone.values.get("about") or f"Session {gone.session}"
            name = plan.names.new(f"Correction to {clip(subject, 200)}", True)
            yield {"id": own, "type": "subject", "name": name, "kind": "note", "background": True, "text": text}


def _paragraphs(gone: Written) -> Iterator[str]:
    for field, value in gone.typed.items():
        if field not in _NO_WORDS and value != gone.values.get(field) and (words := ", ".join(texts_in([value]))):
            yield words if field == "text" else f"{label_of(field)}: {words}"
