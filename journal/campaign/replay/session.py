"""One session's log, folded into the state: correct, convert, check, apply."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct, to_builtins

from journal.campaign.games import BUILT_IN, RULEBOOKS, is_game, load_game, no_such_game
from journal.campaign.storage.session_files import SECRET
from journal.log.comments import AllComment
from journal.log.convert import convert
from journal.log.corrections import CORRECTIONS, Corrected, problem_in, type_fault
from journal.log.document import keyword
from journal.log.entries import Entry, Log
from journal.log.problems import Fault, Problem
from journal.story import EVENTS
from journal.story.advice import Advice
from journal.story.beats import Beat
from journal.story.event import Event, Lore, Objection, Revealable, type_of
from journal.story.game import Game
from journal.story.state import TOLD, CampaignState, Recap, Revelation, SessionState
from journal.story.subjects import Description
from journal.wording import clip, did_you_mean, listing

_STORY = frozenset(EVENTS)


class Chapter(Struct):
    """A session as it was played. It depends on its own log and on the state before it."""

    number: int
    file: str
    game: str
    title: str
    date: str
    recap: str
    absent: list[str]  # keys
    party_at: str  # a place's key, as the session ends
    beats: list[Beat]
    problems: list[Problem]
    closing: dict[str, Any]  # the game's sheets or scores as the session ends
    diaries: list[Recap] = []  # the recaps that are signed
    day: int = 1  # as the session ends
    threads: dict[str, list[str]] = {}  # see `CampaignState.live_threads`
    game_title: str = ""


@cache
def _usual_shapes(game: str) -> dict[str, type[Event]]:
    return {type_of(shape): shape for shape in (*EVENTS, *load_game(game).events)}


@cache
def shapes_of(game: str) -> dict[str, type[Event]]:
    return _usual_shapes(game) | {type_of(shape): shape for shape in load_game(game).rare_events()}


@lru_cache(maxsize=1)
def corrected(log: Log) -> Corrected:
    """One command asks about the latest log several times."""
    found = Corrected(log, TOLD)
    # Two names that are one are so from the start.
    found.entries.sort(key=lambda entry: entry.type != "same")
    return found


def named_game(log: Log) -> str:
    return next((keyword(entry.word("game")) for entry in corrected(log).entries if entry.type == "session"), "")


def game_of(log: Log, default: str) -> str:
    named = named_game(log)
    return named if is_game(named) else default


class Replay:
    """Mutates the state that it is given."""

    def __init__(self, state: CampaignState, log: Log, default_game: str) -> None:
        self.state = state
        self.log = log
        self.corrected = corrected(log)
        self.problems = [*log.problems, *self.corrected.problems]
        # Problems of the sessions before this one.
        self.earlier: list[Problem] = []
        self.game: Game = load_game(game_of(log, default_game))
        is_opening = log.session not in (state.session.number, SECRET)
        state.session = SessionState(log.session, self.game.name)
        state.played = list(dict.fromkeys([*state.played, default_game, self.game.name]))
        if is_opening:
            state.resume_party()

    def shapes(self, kind: str = "") -> dict[str, type[Event]]:
        """Those that this log may hold. The rare ones are left unimported if `kind` is a usual one."""
        usual = _usual_shapes(self.game.name)
        return usual if kind in usual else shapes_of(self.game.name)

    def run(self, entries: Iterable[Entry] | None = None) -> "Replay":
        for entry in self.corrected.entries if entries is None else entries:
            self.problems += self.step(entry)
        self.problems.sort(key=lambda problem: problem.line)
        return self

    def step(self, entry: Entry, *, strict: bool = False) -> list[Problem]:
        """An error is skipped. An objection is applied as recorded, unless `strict`."""
        try:
            event = self.event(entry)
            objections = self._check(event)
        except Fault as fault:
            return [problem_in(self.log, entry, fault)]
        problems = [] if event.ruling else [self._objection(entry, objection) for objection in objections]
        if not (strict and problems):
            self._apply(entry, event)
        return problems

    def event(self, entry: Entry) -> Event:
        shape = self.shapes(entry.type).get(entry.type)
        if shape is None:
            raise type_fault(entry) or self._unknown(entry.type)
        if entry.type == "session" and entry.word("game") and not is_game(keyword(entry.word("game"))):
            raise no_such_game(entry.word("game"))
        event = convert(entry.values, shape)
        return self.game.complete(event, self.state) if shape in _STORY else event

    def _unknown(self, kind: str) -> Fault:
        for other in (*self.state.played, *BUILT_IN, *RULEBOOKS):
            if kind in shapes_of(other) and kind not in shapes_of(self.game.name):
                fault = f"`{kind}` belongs to {load_game(other).title}, and this session plays {self.game.title}."
                return Fault(fault, f"Open a session for it with `journal session --game {other}`.", "type")
        known = [*self.shapes(), *CORRECTIONS]
        remedy = did_you_mean(kind, known, f"The types are {listing(known)}.")
        return Fault(f"There is no event of the type “{clip(kind)}”.", remedy, "type")

    def _check(self, event: Event) -> list[Objection]:
        objections: list[Objection] = []
        if isinstance(event, Revealable) and event.shared_with and self.log.session != SECRET:
            remedy = "Take it out of this file, and use `journal whisper` or `journal reveal --to`."
            raise Fault("Everyone reads this log, so nothing in it is for one player.", remedy, "shared_with")
        if type(event) in _STORY:
            self.game.check_place_kinds(event)
            objections += self.game.review(event, self.state)
        objections += event.check(self.state)
        return objections

    def _objection(self, entry: Entry, objection: Objection) -> Problem:
        problem = problem_in(self.log, entry, Fault(objection.fault, objection.remedy, objection.field))
        problem.kind = "objection"
        return problem

    def _apply(self, entry: Entry, event: Event) -> None:
        if isinstance(event.text, AllComment):
            event.text = ""
        if event.was and event.introduces:
            self.state.respell(event.was, getattr(event, event.introduces))
        fields = to_builtins(event, enc_hook=str)
        for bookkeeping in ("id", "pin", "was"):
            fields.pop(bookkeeping, None)
        beat = Beat(entry.id, fields.pop("type"), entry.values.line, fields)
        event.apply(self.state, beat)
        if type(event) in _STORY:
            self.game.witness(event, self.state, beat)
        if isinstance(event, Revealable):
            for secret in event.reveals:
                about = beat.about or beat.cast[-1] if isinstance(event, Lore) else ""
                known = self.state.revealed.setdefault(secret, Revelation(about))
                known.text += f"{event.text}\n\n"
                known.status += fields.get("status", "")
                known.has_details |= isinstance(event, Description) and event.has_details
                if isinstance(event, Description):
                    known.values += [event.status or "", event.image, *event.aliases, *event.tags, *event.fields]
        self.state.session.beats[entry.id] = beat
        self.last = event

    def advice(self, beat: Beat) -> list[Advice]:
        """What to do next, directly after a step."""
        return [*self.last.advice(self.state, beat), *self.game.advice(self.state, beat)]

    def all_problems(self) -> list[Problem]:
        return [*self.earlier, *self.problems]

    def chapter(self) -> Chapter:
        evening = self.state.session
        beats = list(evening.beats.values())
        times = (beat.fields["at"] for beat in beats if "at" in beat.fields and beat.type != "same")
        # A story that was imported or typed has no time, and what is added to it later does not say when it was played.
        is_timed = next(("at" in beat.fields for beat in beats if beat.type == "narration" or beat.throw), True)
        return Chapter(
            number=evening.number,
            file=self.log.name,
            game=evening.game,
            title=evening.title,
            date=evening.date or (next(times, "")[:10] if is_timed else ""),
            recap=evening.recap,
            absent=evening.absent,
            party_at=self.state.party_at,
            beats=beats,
            problems=self.problems,
            closing=self.game.closing(self.state),
            diaries=[recap for recap in evening.recaps if recap.by],
            day=self.state.day,
            threads=self.state.live_threads(),
            game_title=self.game.title_in(self.state),
        )
