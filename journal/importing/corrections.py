"""What the table typed into an entry that a run takes out or changes. No note holds it, so it is kept."""

from collections.abc import Iterable, Iterator

from journal.campaign.storage.session_files import SECRET
from journal.importing.changes import Wanted, changed_fields
from journal.importing.matching import Values
from journal.importing.plan import Plan
from journal.importing.subjects import label_of
from journal.importing.written import Written
from journal.log.writer import as_text
from journal.wording import clip, texts_in

# These place or identify an entry, and say nothing.
_NO_WORDS = ("after", "of", "type", "was", "known", "background", "replaces")
_PROSE = ("text", "recap")


def overwritten(plan: Plan) -> Iterator[tuple[Wanted, Written, Values]]:
    """Each entry whose note has changed in a field that the table had amended, and what the table had typed there."""
    for one in plan.wanted:
        if (old := plan.earlier.written.get(one.id)) and old.typed and not old.undo:
            new = as_text(changed_fields(old, one))
            own = {field: value for field, value in old.typed.items() if value != old.values.get(field)}
            if typed := {field: own[field] for field in new if own.get(field, new[field]) != new[field]}:
                yield one, old, typed


def kept_corrections(plan: Plan) -> Iterator[Values]:
    """Each is a subject of its own, so that it depends on no note. A secret's words must not turn public unasked."""
    history, earlier = plan.history, plan.earlier
    kept = {entry.id for entry in history.log(SECRET).entries} if history.has_secrets() else set()
    lost = [(id_, old, old.typed) for id_, old in earlier.withdrawn(one.id for one in plan.wanted).items() if old.typed]
    for one, old, typed in overwritten(plan):
        lost.append((one.id, old, {field: typed[field] for field in _PROSE if field in typed}))
    in_notes = {words for one in (plan.wanted if lost else ()) for words in _paragraphs(one.values, _PROSE)}
    for id_, old, typed in lost:
        fields = [field for field in typed if field not in _NO_WORDS]
        before = {*_paragraphs(old.values, fields)}
        text = "\n\n".join(words for words in _paragraphs(typed, fields) if words not in before | in_notes)
        own = earlier.own_id(id_ + text)
        while earlier.taken_back(own):
            own = earlier.own_id(own)
        if text and own not in kept:
            subject = old.values.get("name") or old.values.get("about") or f"Session {old.session}"
            name = plan.names.new(f"Correction to {clip(subject, 200)}", True)
            yield {"id": own, "type": "subject", "name": name, "kind": "note", "background": True, "text": text}


def _paragraphs(values: Values, fields: Iterable[str]) -> Iterator[str]:
    for field in fields:
        if words := ", ".join(texts_in([values.get(field, "")])).strip():
            yield from words.split("\n\n") if field in _PROSE else [f"{label_of(field)}: {words}"]
