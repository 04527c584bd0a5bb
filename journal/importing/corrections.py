"""What the table typed into, or about, an entry that a run takes out. The notes do not hold it, so it is kept."""

from collections.abc import Iterator

from journal.campaign.replay.session import corrected
from journal.campaign.storage.session_files import SECRET
from journal.importing.earlier import Written
from journal.importing.matching import Values
from journal.importing.plan import Plan
from journal.importing.subjects import label_of
from journal.story.names import name_key
from journal.wording import clip, texts_in

# These place or identify an entry, and say nothing.
_NO_WORDS = ("after", "of", "type", "was", "known", "background", "replaces")
_NAMING = ("about", "who", "to", "by", "place", "in")


def kept_corrections(plan: Plan) -> Iterator[Values]:
    """Each is a subject of its own, so that it depends on no note. A secret's words must not turn public unasked."""
    history, earlier = plan.history, plan.earlier
    kept = {entry.id for entry in history.log(SECRET).entries} if history.has_secrets() else set()
    in_notes = {one.values.get("text") for one in plan.wanted}
    for id_, gone in earlier.withdrawn(one.id for one in plan.wanted).items():
        text = "\n\n".join(_paragraphs(gone))
        if text and text not in in_notes and (own := earlier.own_id(id_ + text)) not in kept:
            subject = gone.values.get("name") or gone.values.get("about") or f"Session {gone.session}"
            name = plan.names.new(f"Correction to {clip(subject, 200)}", True)
            yield {"id": own, "type": "subject", "name": name, "kind": "note", "background": True, "text": text}


def following_secrets(plan: Plan) -> Iterator[Values]:
    """What the GM typed in secret about a public note's subject has to come after it, once that note is private."""
    if not plan.history.has_secrets():
        return
    new = (one for one in plan.wanted if one.session == SECRET and plan.earlier.is_new(one.id))
    named = {name_key(one.values["name"]): one.id for one in new if "name" in one.values}
    for entry in corrected(plan.history.log(SECRET)).entries:
        ids = {field: named[key] for field in _NAMING if (key := name_key(entry.word(field))) in named}
        if ids and entry.id not in plan.earlier.written and not entry.word("shared_with"):
            known = [field for field in entry.values.get("known", ()) if field not in ids]
            yield plan.earlier.correction("amend", entry.id) | {"set": {"after": [*ids.values()][-1], "known": known}}


def _paragraphs(gone: Written) -> Iterator[str]:
    for field, value in gone.typed.items():
        if field not in _NO_WORDS and value != gone.values.get(field) and (words := ", ".join(texts_in([value]))):
            yield words if field == "text" else f"{label_of(field)}: {words}"
