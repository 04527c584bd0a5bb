"""Iron Vault's mechanics, as rolls, oracle results and tracks under the `ironsworn` rulebook."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from journal.importing.ironvault_syntax import Step, pieces
from journal.importing.links import Links
from journal.importing.matching import Values
from journal.importing.names import Names
from journal.importing.notes import Note

GAME = "ironsworn"
_STATS = ("edge", "heart", "iron", "shadow", "wits")
# Each field of the rulebook's sheet: its least, its most, and where it starts.
_FIELDS = (
    dict.fromkeys(_STATS, (0, 5, 1))
    | dict.fromkeys(("health", "spirit", "supply"), (0, 5, 5))
    | {"momentum": (-6, 10, 2)}
)
_TICKS = {"troublesome": 12, "dangerous": 8, "formidable": 4, "extreme": 2, "epic": 1}


def is_iron_vault(notes: Sequence[Note]) -> bool:
    return any(
        note.first("iron_vault_kind") or re.search("```iron-vault-mechanics|`iv-(move|oracle):", note.text)
        for note in notes
    )


def as_words(text: str) -> str:
    """With its mechanics as readable text."""
    return "".join(piece if isinstance(piece, str) else piece.words for piece in pieces(text))


def _number(text: str, least: int, most: int) -> int:
    """Raises ValueError, as does whatever else cannot be mapped."""
    if not least <= int(text) <= most:
        raise ValueError(text)
    return int(text)


def numbers_of(note: Note) -> dict[str, int]:
    found = {field: note.first(field) for field in _FIELDS}
    return {
        field: int(text)
        for field, text in found.items()
        if text in map(str, range(_FIELDS[field][0], _FIELDS[field][1] + 1))
    }


def clock_of(note: Note) -> Values:
    """The entry that sets a clock as its note has it; empty for any other note."""
    if note.first("iron_vault_kind") == "clock":
        with suppress(ValueError):
            size = _number(note.first("segments"), 2, 24)
            return {"type": "clock", "name": note.name, "size": size, "to": _number(note.first("progress"), 0, size)}
    return {}


class Mechanics:
    """Follows the sheets through the sessions, in order, since the rulebook reads a roll's numbers from them."""

    def __init__(self, links: Links, subjects: Sequence[Note], names: Names) -> None:
        self._links = links
        own = [note for note in subjects if not note.private and not names.is_played(note.name)]
        self._kinds = {note: note.first("iron_vault_kind") for note in own if note.first("iron_vault_kind")}
        self.followed = [note for note, kind in self._kinds.items() if kind in ("character", "progress", "clock")]
        self.openings: dict[Note, dict[str, int]] = {}  # the stats that each character starts with
        self._sheets: dict[Note, dict[str, int]] = {}
        self._ticks: dict[Note, int] = {}
        self._filled: dict[Note, int] = {}
        self._ended: set[Note] = set()
        for note in self.followed:
            self.start(note, numbers_of(note))

    def start(self, note: Note, numbers: Mapping[str, Any]) -> None:
        if self._kinds[note] == "character":
            self.openings[note] = {field: int(numbers[field]) for field in _STATS if field in numbers}
            self._sheets[note] = {field: start for field, (_, _, start) in _FIELDS.items()} | self.openings[note]

    def resume(self, sheets: Mapping[str, Mapping[str, Any]]) -> None:
        """From these sheets, by their names."""
        for note in self.followed:
            sheet = sheets.get(note.name, {})
            if note in self._sheets:
                self._sheets[note] |= {field: sheet[field] for field in _FIELDS if field in sheet}
            elif "ticks" in sheet and not sheet["retired"]:
                self._ticks[note] = sheet["ticks"]

    def ending(self, note: Note, known: Mapping[str, str]) -> Values:
        """Whatever leaves a sheet, an open track or a clock as its note has it now. `known` is what that said before.

        A sheet's first gives every number, so that a later run can tell what has changed in the note.
        """
        if note in self._sheets:
            changes = {field: value for field, value in numbers_of(note).items() if str(value) != known.get(field)}
            return {"type": "character", "name": note.name, "set": changes} if changes else {}
        if self._kinds[note] == "clock":
            clock, filled = clock_of(note), known.get("to", self._filled.get(note))
            is_past = filled is None and "complete" in note.tags
            return {} if is_past or str(filled) == str(clock.get("to")) else clock
        ticks = note.first("progress")
        if "complete" in note.tags or ticks not in map(str, range(41)) or ticks == known.get("ticks"):
            return {}
        if "ticks" in known:
            self._ticks[note] = int(known["ticks"])
        return next(self._mark(note, int(ticks)), {})

    def play(self, text: str, note: Note) -> Iterator[str | Values]:
        """Prose and entries by turns."""
        prose = ""
        for piece in pieces(text):
            try:
                entries = [] if isinstance(piece, str) or piece.is_bound else list(self._entries(piece, note))
            except (ValueError, KeyError):
                entries = []
            if entries:
                yield prose.strip().rstrip(">- \n")
                yield from entries
            prose = "" if entries else prose + (piece if isinstance(piece, str) else piece.words)
        yield prose.strip()

    def _actor(self, step: Step, source: Note) -> Note:
        """The one who is named, or else the only one of the journal's campaign."""
        if named := step.values.get("actor"):
            return self._find(named, "character", source)
        for depth in range(len(source.folders), -1, -1):
            if near := [note for note in self._sheets if note.folders[:depth] == source.folders[:depth]]:
                (only,) = near
                return only
        raise KeyError(step.kind)

    def _find(self, link: str, kind: str, source: Note) -> Note:
        found = self._links.note(link, source)
        if found is None or self._kinds.get(found) != kind:
            raise KeyError(link)
        return found

    def _set(self, who: Note, field: str, value: int) -> Iterator[Values]:
        if self._sheets[who][field] != value:
            self._sheets[who][field] = value
            yield {"type": "character", "name": who.name, "set": {field: value}}

    def _mark(self, track: Note, ticks: int) -> Iterator[Values]:
        if self._ticks.get(track) != ticks:
            rank = track.first("rank").lower()
            ranked = {"rank": rank} if rank in _TICKS and track not in self._ticks else {}
            self._ticks[track] = ticks
            reopened = {"retired": False} if track in self._ended else {}
            self._ended.discard(track)
            yield {
                "type": "sheet",
                "kind": "progress",
                "name": track.name,
                "set": ranked | {"ticks": ticks},
                **reopened,
            }

    def _entries(self, step: Step, source: Note) -> Iterator[Values]:
        """Every number is checked before a sheet changes."""
        values = step.values

        def plain(field: str) -> str:
            return self._links.plain(values.get(field, ""), source, is_secret=False)[:1000]

        match step.kind:
            case "roll":
                yield from self._roll(self._actor(step, source), values, plain("move"))
            case "progress-roll":
                track, score = self._find(values["name"], "progress", source), _number(values["score"], 0, 10)
                dice = [_number(values[die], 1, 10) for die in ("vs1", "vs2")]
                if self._ticks.get(track, -1) // 4 != score:
                    yield from self._mark(track, score * 4)
                yield {"type": "roll", "who": track.name, "roll": "progress", "dice": dice, "text": plain("move")}
            case "progress":
                ticks = values.get("to") or int(values["from"]) + int(values.get("steps", 1)) * _TICKS[values["rank"]]
                yield from self._mark(
                    self._find(values["name"], "progress", source), _number(str(min(int(ticks), 40)), 0, 40)
                )
            case "track" if values["status"] == "added":
                yield from self._mark(self._find(values["name"], "progress", source), 0)
            case "track" if values["status"] == "completed":
                track = self._find(values["name"], "progress", source)
                del self._ticks[track]
                self._ended.add(track)
                yield {"type": "sheet", "kind": "progress", "name": track.name, "retired": True}
            case "meter":
                field = values["name"].lower()
                yield from self._set(self._actor(step, source), field, _number(values["to"], *_FIELDS[field][:2]))
            case "clock":
                size = _number(values["out-of"], 2, 24)
                clock, filled = self._find(values["name"], "clock", source), _number(values["to"], 0, size)
                self._filled[clock] = filled
                yield {"type": "clock", "name": clock.name, "size": size, "to": filled}
            case "oracle" if plain("name") and plain("result"):
                result = self._links.rewrite(values["result"], source, is_secret=False)
                dice = [_number(values["roll"], 1, 100)]
                yield {"type": "draw", "table": plain("name"), "notation": "d100", "dice": dice, "result": result}

    def _roll(self, who: Note, values: dict[str, str], move: str) -> Iterator[Values]:
        dice = [_number(values["action"], 1, 6), _number(values["vs1"], 1, 10), _number(values["vs2"], 1, 10)]
        stat, adds = _number(values["stat"], -10, 20), _number(values.get("adds", "0"), -20, 20)
        burnt = [_number(values[end], -6, 10) for end in ("burn", "reset") if "burn" in values]
        field, sheet = values.get("name", "").lower(), self._sheets[who]
        score = min(dice[0] + stat + adds, 10)
        if burnt:
            yield from self._set(who, "momentum", burnt[0])
        roll: Values = {"type": "roll", "who": who.name}
        if field != "momentum" and sheet.get(field) == stat:
            roll |= {"roll": "action", "with": field, "bonus": adds or None, "dice": dice, "text": move}
        else:
            words = " ".join(filter(None, (move, values.get("name") and f"+{values['name']}")))
            roll |= {"roll": "flat", "bonus": stat + adds, "dice": dice, "text": words}
        if sheet["momentum"] == -dice[0]:
            beaten = sum(score > die for die in dice[1:])
            roll |= {
                "total": score,
                "outcome": ("miss", "weak", "strong")[beaten],
                "ruling": "As Iron Vault scored it.",
            }
        yield roll
        if burnt:
            is_due = any(score <= die < burnt[0] for die in dice[1:])
            yield {"type": "roll", "who": who.name, "roll": "burn", "ruling": "" if is_due else "As it was played."}
            sheet["momentum"] = 2
            yield from self._set(who, "momentum", burnt[1])
