"""The evening so far, newest first."""

from journal.campaign.queries.passages import Passage
from journal.site.game_seat import Values
from journal.web.seat.sitting import Sitting

_MOST_EVENTS = 20
_MOST_FACTS = 4


def _told(sitting: Sitting, passage: Passage) -> Values:
    beat, throw, actor, player = passage.beat, passage.throw, sitting.actor, sitting.view.player
    author, facts = beat.fields.get("author", ""), [fact.wording for fact in passage.open_facts]
    return {
        "id": beat.id,
        "type": beat.type,
        "headline": beat.headline if throw else passage.headline,
        "text": sitting.links.prose(beat.text or beat.fields.get("recap", "")),
        "picture": sitting.links.picture(beat.fields.get("image", "")),
        "pdf": sitting.links.pdf(beat.fields.get("pdf", "")),
        "throw": throw,
        "facts": facts[:_MOST_FACTS],
        "more_facts": facts[_MOST_FACTS:],
        "ruling": beat.ruling,
        "by": beat.fields.get("by") or author,
        "style": beat.fields.get("style", ""),
        "may_mend": actor.is_gm or author == actor.name,
        "own": bool(sitting.is_among(throw.players) if throw and player and throw.players else author == actor.name),
    }


def earlier(sitting: Sitting) -> dict[str, str]:
    """The query that shows the whole evening, if some of it is left out."""
    query = sitting.visit.request.query_params
    if "whole" in query or len(sitting.state.session.beats) <= _MOST_EVENTS:
        return {}
    return {name: query[name] for name in ("as", "character") if name in query} | {"whole": "evening"}


def evening(sitting: Sitting) -> list[Values]:
    beats = list(sitting.state.session.beats.values())[-_MOST_EVENTS if earlier(sitting) else 0 :]
    return [_told(sitting, passage) for passage in reversed(sitting.passages(beats))]


def last_roll(sitting: Sitting) -> Values | None:
    rolls = [beat for beat in sitting.state.session.beats.values() if beat.throw]
    return _told(sitting, sitting.passages(rolls[-1:])[0]) | {"count": len(rolls)} if rolls else None
