"""How one status differs from another, in plain phrases. A number is told as “Cross 5 → 3”."""

import re
from collections.abc import Container, Iterator
from typing import Any

from journal.story.names import name_key
from journal.story.state import PARTY
from journal.wording import clip, listing, said, with_article

Values = dict[str, Any]

# Each pair is what to say of a value that comes, and of one that goes. `part` is a key inside the field.
_OF_A_SUBJECT = {
    "items": ("{who} now carries {value}", "{who} no longer carries {value}"),
    "aliases": ("{who} is now also called {value}", "{who} is no longer called {value}"),
    "tags": ("{who} now has the tag {value}", "{who} no longer has the tag {value}"),
    "relations": ("{who}’s tie to {part} is now “{value}”", "{who} no longer has a tie to {part}"),
    "fields": ("{who}’s {part} is now “{value}”", "{who}’s {part} is no longer “{value}”"),
    "max": ("{who}’s {part} now goes up to {value}", "{who}’s {part} no longer has a maximum"),
    "in": ("{who} is now in {value}", "{who} is no longer in {value}"),
    "kind": ("{who} is now {a_value}", "{who} is no longer {a_value}"),
    "player": ("{value} now plays {who}", "{value} no longer plays {who}"),
    "descriptors": (
        "{who}’s {part} is now described as “{value}”",
        "{who}’s {part} is no longer described as “{value}”",
    ),
    "position": ("{who} has moved on the map",) * 2,
    "must_change_focus": ("{who} must now change focus", "{who} no longer has to change focus"),
    "left_behind": ("{who} now leaves {value} behind", "{who} no longer leaves {value} behind"),
    **dict.fromkeys(("progress", "condition"), ("{who} is now {value}", "{who} is no longer {value}")),
    **dict.fromkeys(
        ("grazed", "retired", "absent", "discovered", "named"), ("{who} is now {label}", "{who} is no longer {label}")
    ),
}
_OF_THE_TABLE = {
    "title": ("The session is now called “{value}”", "The session no longer has a title"),
    "game": ("The game is now {value}", ""),
    "scene": ("The scene is now “{value}”", "The scene is no longer “{value}”"),
    "party_at": ("The party is now at {value}", "The party is no longer at {value}"),
    "split": ("The party is now split: {value}", "The party is no longer split"),
    "day": ("It is now day {value}", ""),
    "story_date": ("The date is now {value}", "The story no longer has a calendar"),
    "vows": ("{part} is now {value}", "{part} is no longer open"),
    "tomb": ("The Tomb is now {value}", "The Tomb is no longer {value}"),
    "number": ("The latest journey is now number {value}", ""),
    "rite": ("The rite is now “{value}”", "No rite is left"),
    "ending": ("The journey has now ended", "The journey is no longer over"),
    **dict.fromkeys(("sky", "sea", "world"), ("{value} is now the {Label}", "")),
    "turn": ("It is now {value}’s turn", "It is no longer {value}’s turn"),
    "next": ("The next step of the World is now “{value}”", ""),
    "rolls": ("The rolls for the World have changed",) * 2,
}
# The parts of a status that are by a subject's name, and what to say as a subject joins or leaves one.
_ROSTERS = {
    "subjects": ("", ""),
    "places": ("{who} is now on the map", "{who} is no longer on the map"),
    "clocks": ("{who} now has a clock", "{who} no longer has a clock"),
    **dict.fromkeys(
        ("characters", "sheets", "wanderers", "beasts"), ("{who} now has a sheet", "{who} no longer has a sheet")
    ),
}
# `subjects` tells these too.
_REPEATED = ("people", "threads", "counts")


def phrases(before: Values, after: Values, known: Container[str]) -> list[str]:
    """`known` holds the keys of the names that lead somewhere on both sides."""
    old, new = _rosters(before), _rosters(after)
    found = list(_of_the_table(_table(before), _table(after)))
    for name in old["subjects"] | new["subjects"]:
        if name in old["subjects"] and name in new["subjects"]:
            found += _of_a_subject(name, old, new)
        elif name_key(name) in known:
            found.append(f"{name} {'now has' if name in new['subjects'] else 'no longer has'} a page of its own")
        else:
            found.append(f"{name} is {'now' if name in new['subjects'] else 'no longer'} in the campaign")
    return list(dict.fromkeys(filter(None, found)))


def _rosters(status: Values) -> dict[str, Values]:
    # The party is a subject only once it holds something.
    subjects = {PARTY: {"kind": PARTY}} | status["subjects"]
    subjects = {name: own | {"counts": status["counts"].get(name)} for name, own in subjects.items()}
    for name, progress in status["threads"].items():
        subjects[name] |= {"status": "", "progress": progress}
    journey = status.get("journey") or {}
    for role, own in journey.get("partners", {}).items():
        subjects[journey[role]]["left_behind"] = own["left"]
    places = {
        one["name"]: {field: one[field] for field in ("named", "kind", "die", "discovered")}
        | {"position": str([one["x"], one["y"], one.get("path")])}
        for one in status["places"]
    }
    clocks = {name: {"clock": one["filled"], "clock size": one["size"]} for name, one in status["clocks"].items()}
    rosters = {part: status.get(part) or {} for part in _ROSTERS}
    # An imported character's own name stands in for a player's.
    rosters["characters"] = {
        name: own | {"player": ""} if own["player"] == name else own for name, own in rosters["characters"].items()
    }
    return rosters | {"subjects": subjects, "places": places, "clocks": clocks}


def _table(status: Values) -> Values:
    values = {part: value for part, value in status.items() if part not in (*_ROSTERS, *_REPEATED)}
    values["split"] = ", ".join(f"{listing(one['who'])} at {one['at'] or 'no known place'}" for one in status["split"])
    values["vows"] = {
        f"{vow['who']}’s vow “{clip(vow['text'], 30)}”": "accepted" if vow["accepted"] else "unanswered"
        for vow in status["vows"]
    }
    # What the partners have is told with them, and the next step says what is left of the World's stage.
    journey, ritual = values.pop("journey", None) or {}, values.pop("ritual", None) or {}
    values |= {field: value for field, value in journey.items() if field not in ("partners", "obstacle")}
    rolls = str(ritual["rolls"]) if ritual.get("rolls") else ""
    return values | {"turn": ritual.get("turn"), "next": ritual.get("next"), "rolls": rolls}


def _of_the_table(before: Values, after: Values) -> Iterator[str]:
    fields = list(before | after)
    if before["session"] != after["session"]:
        # Another evening's title and scene are no change to this one's.
        yield f"The latest session is now {after['session']}" + (after["title"] and f", “{after['title']}”")
        fields = [field for field in fields if field not in ("session", "title", "scene")]
    if ("number" in before) != ("number" in after):
        yield "There is now a journey" if "number" in after else "There is no longer a journey"
        fields = [field for field in fields if field in before and field in after]
    for field in fields:
        yield from _told("", [field], before.get(field), after.get(field), _OF_THE_TABLE.get(field))


def _of_a_subject(name: str, old: dict[str, Values], new: dict[str, Values]) -> Iterator[str]:
    who = "The party" if name == PARTY else name
    for part, (joins, leaves) in _ROSTERS.items():
        before, after = old[part].get(name), new[part].get(name)
        if before and after and before != after:
            for field in before | after:
                # A rulebook may give a field any name, and its own meaning.
                is_free = part in ("characters", "sheets") and field not in ("player", "retired")
                wording = None if is_free else _OF_A_SUBJECT.get(field)
                yield from _told(who, [field], before.get(field), after.get(field), wording)
        elif before != after:
            yield (joins if after else leaves).format(who=who)


def _told(who: str, path: list[str], before: Any, after: Any, wording: tuple[str, str] | None) -> Iterator[str]:
    if before == after:
        return
    if isinstance(before, dict) or isinstance(after, dict):
        before, after = (one if isinstance(one, dict) else {} for one in (before, after))
        for key in before | after:
            yield from _told(who, [*path, key], before.get(key), after.get(key), wording)
        return
    is_count = path[0] == "counts" and len(path) > 1
    label = re.sub(r"\bxp\b", "XP", " ".join(path[1:] or path).replace("_", " "))
    words = {"who": who, "label": label, "Label": label[:1].upper() + label[1:], "part": path[-1]}
    if is_count or (not wording and type(before) is type(after) is int):
        if before or after:
            yield f"{f'{who}’s {label}' if who else words['Label']} {before or 0} → {after or 0}"
        return
    comes, goes = wording or _usual_wording(who, after or before)
    if isinstance(before, list) or isinstance(after, list):
        old, new = (one if isinstance(one, list) else [one] * bool(one) for one in (before, after))
        # Whole, since a seat finds a private thing by its words.
        told = [(goes, str(one)) for one in old if old.count(one) > new.count(one)]
        told += [(comes, str(one)) for one in new if new.count(one) > old.count(one)]
    else:
        told = [(comes, said(after))] if _is_set(after) else [(goes, said(before))] * _is_set(before)
    yield from (phrase.format(value=value, a_value=with_article(value), **words) for phrase, value in told)


def _is_set(value: Any) -> bool:
    return value is not False and value not in (None, "")


def _usual_wording(who: str, value: Any) -> tuple[str, str]:
    """For a field that only its game knows, such as one from a rulebook."""
    field = "{who}’s {label}" if who else "The {label}"
    if isinstance(value, list):
        owner = "{who}" if who else "The table"
        return f"{owner} now has “{{value}}” under {{label}}", f"{owner} no longer has “{{value}}” under {{label}}"
    if value is True or value == "yes":
        return f"{field} is now marked", f"{field} is no longer marked"
    return f"{field} is now “{{value}}”", f"{field} is no longer “{{value}}”"
