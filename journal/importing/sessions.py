"""Which notes tell a session, and each session's number, title and date."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from itertools import count
from statistics import multimode

from msgspec import Struct

from journal.importing.dates import DATE, DATE_LABEL, is_date_line, read_date, settle_order
from journal.importing.kinds import known_kind, states_its_kind
from journal.importing.notes import Note

_WORD = (
    r"(?:session|sessie|sitzung|spielabend|sesi[oó]n|sess[aã]o|sessione|sessi[oó]|s[eé]ance|sesj(?:a|on)|sezení|oturum"
    r"|сесс?[іи]я|セッション|세션|episode)"
)
_NUMBER = r"(\d{1,4}(?:[.,]\d{1,2}(?!\d))?)(?!\d)"
_NAMED = re.compile(rf"(?i)(?:\b{_WORD}[\s_#-]*|^(?:s(?!\d+ ?e\d)|ep\.? ?)){_NUMBER}")
# In a folder of sessions: "03 The ford", "Chapter 3", "Jett 03 - Failsafe".
_COUNTED = re.compile(rf"(?i)^(?:[^\W\d][^\d]{{0,30}}[ _#]|[sc]\d+ ?[es])?{_NUMBER}")
_FOLDER = re.compile(rf"(?i)\b{_WORD}(s|es|n|en)?\b|^[\W\d_]*(journals?|(game |play |adventure )?logs?|chapters)$")
_RECAP = re.compile(r"(?i)\b(recaps?|summary|summaries|diary|diaries|dagboek|samenvatting)\b|['’]s? journal")
_OWNER = re.compile(r"(?i)([^\W\d][\w .]*?)['’]s? (?:recap|summar|diar|journal|notes)")
_OVERVIEW = re.compile(rf"(?i)\b(index|list|overview|readme|moc)\b|^{_WORD}s?( notes| logs?)?$|^(journals?|logs?)$")
# Headings that any evening's note may have, and that are therefore not its title.
_PART = re.compile(
    r"(?i)previous(ly\b.*| session)|last (time|session|week)|recap|summary|overview|notes|events|log|what happened"
    r"|pre-?session|housekeeping|attend(ance|ees)|present|players|characters|party|intro(duction)?|day \d+"
)
_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day,? +(?:the )?"
_DATE_LINE = re.compile(rf"(?im)^[\W_]*(?:(?:{DATE_LABEL}|(?:session )?recap)[\W_]*)?(?:{_WEEKDAY})?(\w.*)")
_NUMERALS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SPELT = re.compile(rf"(?i)(?<=^session )({'|'.join(_NUMERALS)})\b")
_PARTING = r" [-–—] |[:_(),]"
_EDGES = " \t-–—:_.,·|"


class Telling(Struct, eq=False):
    """A note that tells a session, or a part of one."""

    note: Note
    series: tuple[str, ...]  # the folder that holds its campaign
    place: float | None  # its number as the note gives it
    title: str
    typed_date: str
    is_sure: bool  # if not, it has only a date for a name
    is_recap: bool
    by: str
    date: "date | None" = None

    @property
    def has_no_order(self) -> bool:
        return self.place is None and not self.date


class Evening(Struct):
    number: int
    title: str
    parts: list[Telling]
    recaps: list[Telling]


def telling_of(note: Note, top: str) -> Telling | None:
    """`top` is the name of the folder that is imported."""
    folders = note.folders or (top,)
    homes = [index for index, name in enumerate(folders) if _FOLDER.search(name) or _RECAP.search(name)]
    says = [word.lower() for word in (*note.all("type", "kind", "category"), *note.tags)]
    is_marked = any(re.fullmatch(rf"{_WORD}s?([ _-]?(notes?|logs?))?|recap|diary", word) for word in says)
    is_recap = _is_named_as_recap(note.stem) or any(_RECAP.search(words) for words in (folders[-1], *says))
    is_filed = bool(homes) and bool(_FOLDER.search(folders[homes[-1]])) and not _RECAP.search(folders[homes[-1]])
    name = _SPELT.sub(_in_digits, DATE.sub("", note.stem).replace("_", " ").strip(_EDGES))
    named = _NAMED.search(name)
    given = re.search(_NUMBER, note.first("session", "session_number", "session_no", "sessionnum", "episode"))
    is_said = is_marked or (named and not named.start()) or _looks_like_an_evening(note, folders[-1], bool(given))
    if known_kind(note) and not is_said:
        return None
    found = named or ((is_filed or is_marked) and _COUNTED.search(name)) or _NAMED.search(note.first("title"))
    number = given or found or (_NAMED.search(folders[-1]) if note.folders else None)
    typed_date = _typed_date(note)
    is_headed = is_filed or is_marked or re.match(rf"(?i){_WORD}\b", name)
    is_dated = DATE.match(note.stem) or (is_headed and DATE.search(note.stem)) or (is_recap and typed_date)
    if not (number or is_dated or ((is_filed or is_marked) and not is_recap and not _OVERVIEW.search(name))):
        return None
    owners = (owner[1] for words in (note.stem, *reversed(folders)) if (owner := _OWNER.search(words)))
    by = note.first("by", "author", "character", "player") or next(owners, "")
    if not by and homes and homes[0] < len(folders) - 1 and _RECAP.search(folders[homes[0]]):
        by = folders[-1]
    return Telling(
        note=note,
        series=tuple(name for index, name in enumerate(note.folders) if index not in homes),
        place=float(number[1].replace(",", ".")) if number else None,
        title=_title(note, name[found.end() :] if found and found.string == name else name),
        typed_date=typed_date,
        is_sure=bool(number or is_headed or is_recap),
        is_recap=is_recap or bool(_OWNER.search(folders[-1])),
        by=by.strip("[] ").split("|")[-1].split("/")[-1],
    )


def _looks_like_an_evening(note: Note, folder: str, has_number: bool) -> bool:
    """Any two signs outweigh a kind that only a tag or an outer folder suggests."""
    is_counted = bool(DATE.match(note.stem) or note.stem[:1].isdigit())
    signs = is_counted + has_number + bool(_FOLDER.search(folder) and not _NAMED.search(folder))
    return signs >= 2 and not states_its_kind(note, by_tag=not is_counted)


def _is_named_as_recap(stem: str) -> bool:
    """“Session 5 Recap” and “Fiona’s diary” are, but “Session 2 - The Lost Diary” only has the word in its title."""
    for part in re.split(_PARTING, stem):
        if found := _RECAP.search(part):
            owner = _OWNER.search(part)
            before = part[: owner.start()] if owner else part[: found.start()]
            after = part[found.end() :]
            is_beside_number = re.search(r"\d\W*$", before) or re.match(rf"(?i)\W*({_WORD}|\d)", after)
            if (
                owner
                or is_beside_number
                or not re.search(r"[^\W\d]", re.sub(rf"(?i){_WORD}|\b(of|for)\b", "", before + after))
            ):
                return True
    return False


def _in_digits(numeral: re.Match[str]) -> str:
    return str(_NUMERALS.index(numeral[0].lower()))


def _typed_date(note: Note) -> str:
    for words in (*note.all("date", "session_date", "played", "datum"), note.stem):
        if found := DATE.search(words):
            return found[0]
    starts = (DATE.match(line) for line in _DATE_LINE.findall(note.text[:300]))
    return next((found[0] for found in starts if found), "")


def _title(note: Note, rest_of_name: str) -> str:
    heading = re.match(r"\s*# +(.*)", note.text)
    is_title = heading and not (is_date_line(heading[1]) or _PART.fullmatch(heading[1].strip(_EDGES)))
    for words in (note.first("title"), rest_of_name, heading[1] if heading and is_title else ""):
        words = DATE.sub("", words).strip(_EDGES)
        named = _NAMED.match(words)
        if words := re.sub(
            rf"(?i)^[+&-] ?\d+\b|\(\s*\)|^{_WORD}( notes)?$", "", words[named.end() :] if named else words
        ).strip(_EDGES):
            return words
    return ""


def find_evenings(
    notes: Sequence[Note],
    top: str,
    order: str,
    held: Callable[[Note], int | None],
    played: Mapping[str, int],
    free: int,
) -> list[Evening]:
    """`held` gives the session that an earlier run put a note in, and `free` is the first number that is unused.

    `played` has the table's own sessions, by their dates.
    """
    tellings = [telling for note in notes if not note.private and (telling := telling_of(note, top))]
    if any(one.is_sure and not one.is_recap for one in tellings):
        # The others are diary entries of an evening, or else days of the story.
        for one in tellings:
            one.is_recap |= not one.is_sure
    tellings.sort(key=lambda one: (one.place is None, one.place or 0, one.note.path))
    series = _series([one for one in tellings if not one.is_recap] or tellings)
    dates = [[one.typed_date for one in own if one.typed_date and one.place is not None] for own in series]
    dates += [[one.typed_date] for one in tellings if one.typed_date]
    order = order or settle_order(dates, (f"{note.stem} {note.properties} {note.text}" for note in notes))
    for one in tellings:
        one.date = read_date(one.typed_date, order) if one.typed_date else None
    evenings: dict[int, Evening] = {}
    offsets = _offsets(series, held)
    recapped = {int(one.place) for one in tellings if one.is_recap and one.place is not None}
    for own, offset in zip(series, offsets, strict=True):
        numbers = {one: int(one.place) + offset for one in own if one.place is not None}
        unnumbered = [one for one in own if one.place is None]
        numbers |= {one: played[str(one.date)] for one in unnumbered if len(series) == 1 and str(one.date) in played}
        numbers |= {one: number for one in unnumbered if (number := held(one.note)) is not None}
        following = count(max(*numbers.values(), offset, 0 if len(series) > 1 else free - 1) + 1)
        is_guessed = sum(one.has_no_order for one in own) > 1
        for one in sorted(own, key=lambda one: (one.place is None, one.place or 0, one.date or date.max)):
            # A note that is only put in order of name must not take some other evening's recap.
            taken = recapped if is_guessed and one.has_no_order else ()
            number = numbers[one] if one in numbers else next(free for free in following if free - offset not in taken)
            label = own[0].series[-1] if offset and own[0].series else ""
            evening = evenings.setdefault(number, Evening(number, ": ".join(filter(None, (label, one.title))), [], []))
            evening.parts.append(one)
    told = {one for own in series for one in own}
    for recap in (one for one in tellings if one not in told):
        if recap.place is None:
            number_of = (
                one.number for one in evenings.values() if recap.date and one.parts and one.parts[0].date == recap.date
            )
            if (number := next(number_of, None)) is None:
                continue
        else:
            nearest = max(range(len(series)), key=lambda index: _shared(series[index][0].series, recap.series))
            number = int(recap.place) + offsets[nearest]
        evening = evenings.setdefault(number, Evening(number, "", [], []))
        if not (evening.parts or evening.title or recap.by):
            titles = (part for part in re.split(_PARTING, recap.title) if not _is_named_as_recap(part))
            evening.title = ": ".join(filter(None, map(str.strip, titles)))
        evening.recaps.append(recap)
    return [evenings[number] for number in sorted(evenings)]


def _shared(folders: tuple[str, ...], other: tuple[str, ...]) -> int:
    return len(folders) if other[: len(folders)] == folders else -1


def _series(tellings: list[Telling]) -> list[list[Telling]]:
    """A folder that starts the numbers again is another campaign. The longest campaign comes first."""
    folders: dict[tuple[str, ...], list[Telling]] = {}
    for one in tellings:
        folders.setdefault(one.series, []).append(one)
    series: list[list[Telling]] = []
    for own in sorted(folders.values(), key=len, reverse=True):
        places = {one.place for one in own if one.place is not None}
        if series and (min(places, default=2) > 1 or places.isdisjoint(one.place for one in series[0])):
            series[0] = sorted(series[0] + own, key=lambda one: one.place or 0)
        else:
            series.append(own)
    return series


def _offsets(series: list[list[Telling]], held: Callable[[Note], int | None]) -> list[int]:
    """Each further campaign counts on from a round hundred, so that all have room to grow."""
    step = 10 ** len(str(int(max((one.place or 0 for own in series for one in own), default=0)) + 50))
    known: list[int | None] = []
    for own in series:
        found = (
            number - int(one.place) for one in own if one.place is not None and (number := held(one.note)) is not None
        )
        # One note may have been renumbered by a round hundred, and two campaigns may have passed for one so far.
        offsets = (offset for offset in found if offset % 100 == 0 and offset not in known)
        known.append(min(multimode(offsets), default=None))
    unused = (offset for offset in count(0, step) if offset not in known)
    return [next(unused) if offset is None else offset for offset in known]
