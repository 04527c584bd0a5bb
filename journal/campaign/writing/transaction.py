"""Adding entries to the logs, the secret one included. Each is judged by replaying the bytes that would be saved."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from journal.campaign.replay.history import History
from journal.campaign.replay.session import Replay
from journal.campaign.storage.locks import locked
from journal.campaign.storage.session_files import SECRET
from journal.campaign.storage.workspace import Campaign
from journal.campaign.writing.actor import Actor
from journal.campaign.writing.undo_stack import Write, push_write
from journal.log.comments import uncommented
from journal.log.convert import plain
from journal.log.corrections import CORRECTIONS, Amend, Record
from journal.log.entries import Entry, Log, new_id
from journal.log.files import replace_files
from journal.log.problems import Problem, Refused, errors, objected, refusal
from journal.log.writer import appended, extended
from journal.story.advice import Advice
from journal.story.beats import Beat
from journal.story.event import Event, Revealable
from journal.story.naming import Same
from journal.story.state import CampaignState
from journal.story.telling import Session
from journal.wording import counted

# A roll needs neither.
if TYPE_CHECKING:
    from journal.campaign.secrets.replay import SecretReplay
    from journal.campaign.writing.impact import Impact, Outlook


class Options(Struct, kw_only=True):
    dry_run: bool = False
    force: bool = False  # write into the past even if later events break
    asks: bool = False  # someone can be asked, so refuse the GM's public words if they name a secret
    answered: str = ""  # the words of such a refusal, whose names the GM has chosen to say
    seated: tuple[str, ...] = ()  # the players who have a seat, with or without a character


class Position(Struct, frozen=True):
    session: int  # or SECRET
    after: str = ""  # an event's id; empty for the end of the log


class Addition(Struct):
    session: int  # or SECRET
    record: Record
    can_undo: bool = True  # by a bare `undo`
    is_stamped: bool = False  # it has its id, author and time already


class Result(Struct):
    """What one command did."""

    session: int
    entries: list[dict[str, Any]]  # as logged, the one that was asked for first
    beat: Beat | None = None
    more: list[Beat] = []  # of its other entries
    advice: list[Advice] = []
    game: str = ""  # whose commands the advice names
    impact: "Impact | None" = None  # of a write into the past
    settled: int = 0  # objections that the ruling settled
    # What the command itself had to say: see `Context`.
    heading: str = ""
    details: list[str] = []
    hints: list[str] = []
    sheet: str = ""


def stamped(record: Record, author: str = "") -> dict[str, Any]:
    return plain(replace(record, id=new_id(), author=author, at=datetime.now(UTC).replace(microsecond=0)))


def unplaced(problems: Iterable[Problem]) -> Refused:
    """A refused event is in no file."""
    return Refused(*(replace(problem, file="", line=0, source="", event="") for problem in problems))


class Transaction:
    """Nothing reaches the disk before `commit`. After a refusal it is of no more use. The caller holds the lock."""

    def __init__(self, campaign: Campaign, actor: Actor, options: Options) -> None:
        self.campaign, self.actor, self.options = campaign, actor, options
        self.history = History(campaign, saving=not options.dry_run)
        self._old: dict[int, bytes | None] = {}  # the files of the logs that grow, as they are on disk
        self._attached: dict[Path, bytes] = {}
        self._write: Write = []
        self._secrets: dict[str, SecretReplay] = {}

    def secrets(self, player: str = "") -> "SecretReplay":
        """The GM's, or what one player knows. A player's write can reach none but their own."""
        from journal.campaign.secrets.replay import SecretReplay

        player = self.actor.player or player
        if player not in self._secrets:
            self._secrets = {player: SecretReplay.of(self.history, player)}
        return self._secrets[player]

    def end_of(self, is_secret: bool, player: str = "") -> Replay:
        """The replay that stands at the end of the latest log, or of the secret one."""
        return self.secrets(player) if is_secret else self.history.present()

    def state_at(self, position: Position) -> CampaignState:
        """Where a new event would stand. Raises Refused while the logs hold an error."""
        present = self.history.sound()
        if self._is_end(position):
            return self.end_of(position.session == SECRET).state
        replay = self.history.replay(position.session)
        replay.run(replay.corrected.before_slot(position.after) if position.after else None)
        replay.state.learn_names(present.state)
        return replay.state

    def _is_end(self, position: Position) -> bool:
        return position.session in (SECRET, self.history.latest) and not position.after

    def attach(self, path: Path, data: bytes) -> None:
        """A picture, to be saved with the entries unless it is there already."""
        if not path.exists():
            self._attached[path] = data

    def add(self, additions: Sequence[Addition], ruling: str = "") -> Result:
        """`ruling` also settles the objections that a write into the past causes."""
        if not all(map(self._is_next, additions)):
            return self._add_to_past(additions, ruling)
        first, *others = map(self._add_next, additions)
        first.entries += [other.entries[0] for other in others if other.session == first.session]
        first.more = [other.beat for other in others if other.beat and other.session == first.session]
        return first

    def add_entries(self, logs: Mapping[int, Sequence[dict[str, Any]]], *, can_undo: bool = True) -> None:
        """Many entries, with their ids, for many logs. One replay judges them all."""
        if not logs:
            return
        is_first = not self.history.has_log(self.history.latest)
        known = {(one.event, one.fault) for one in self._problems()}
        pending = {number: self.history.log(number) for number in self._old}
        for number, entries in logs.items():
            log = self.history.log(number)
            self._old.setdefault(number, log.data if self.history.has_log(number) else None)
            pending[number] = extended(log, entries)
            self._write += [(number, values["id"]) for values in entries if can_undo and not is_first]
        self.history = History(self.campaign, pending=pending, saving=not self.options.dry_run)
        self._secrets = {}
        caused = [one for one in self._problems() if one.kind != "warning" and (one.event, one.fault) not in known]
        if caused and not self.options.force:
            fault = f"Nothing was written: this would cause {counted(len(caused), 'problem')}, below."
            raise Refused(Problem("error", fault, "Mend those first, or add `--force`."), *caused)

    def _problems(self) -> list[Problem]:
        has_secrets = SECRET in self._old or self.history.has_secrets()
        return self.history.present().all_problems() + (self.secrets().problems if has_secrets else [])

    def _is_next(self, addition: Addition) -> bool:
        """Whether it only takes the story one step on. A `session` can decide the game of its whole log."""
        record = addition.record
        is_step = isinstance(record, Event) and not isinstance(record, Session | Same)
        return is_step and self._is_end(Position(addition.session, record.after))

    def _appended(self, log: Log, addition: Addition) -> tuple[Log, dict[str, Any]]:
        number, record = addition.session, addition.record
        self._old.setdefault(number, log.data if self.history.has_log(number) else None)
        if number == SECRET and isinstance(record, Revealable):
            public = self.history.present().state
            record = replace(record, known=[field for field in record.naming if public.find(getattr(record, field))])
        values = plain(record) if addition.is_stamped else stamped(record, self.actor.name)
        # An id that the file does not show is a typed entry's.
        typed = [one for one in (values.get("of"), record.after) if one and f"id: {one}".encode() not in log.data]
        if typed and (pins := self.history.log(number).pins(values["id"], typed)):
            values["pin"] = pins
        if addition.can_undo:
            self._write.append((number, values["id"]))
        return appended(log, values), values

    def _append(self, addition: Addition) -> dict[str, Any]:
        log, values = self._appended(self.history.log(addition.session), addition)
        self.history.hold(log)
        return values

    def _add_next(self, addition: Addition) -> Result:
        is_secret = addition.session == SECRET
        replay = self.end_of(is_secret, getattr(addition.record, "shared_with", ""))
        log, values = self._appended(self.history.log(SECRET) if is_secret else self.history.open_end(), addition)
        if problems := replay.step(Entry(values["id"], uncommented(log.entries[-1].values)), strict=True):
            raise unplaced(problems)
        beat = replay.state.session.beats[values["id"]]
        if is_secret:
            self.history.hold(log)
            return Result(SECRET, [values], beat)
        self.history.grow(log)
        self._secrets = {}
        return Result(addition.session, [values], beat, advice=replay.advice(beat), game=replay.game.name)

    def _add_to_past(self, additions: Sequence[Addition], ruling: str) -> Result:
        """Replays to the end with them, and sees what changes."""
        from journal.campaign.writing.impact import Outlook

        public = [addition.session for addition in additions if addition.session != SECRET]
        was_latest, since = self.history.latest, min(public, default=SECRET)
        # A move writes its event into one session, and takes it out of another that may be earlier.
        # An undo may reach several sessions, as that of an import does.
        shown = [additions[0].session] if isinstance(additions[0].record, Event) else public
        before = Outlook(self.history, since, self.actor.player, shown)
        result = Result(additions[0].session, [self._append(addition) for addition in additions])
        impact = self._replay_again(before, since, shown)
        ids = {values["id"] for values in result.entries}
        if own := [problem for problem in impact.problems if problem.event in ids]:
            raise unplaced(own)
        if (broken := errors(impact.problems)) and not self.options.force:
            fault = f"Nothing was written: this would cause {counted(len(broken), 'error')}, below."
            raise Refused(Problem("error", fault, "Mend or undo those events first, or add `--force`."), *broken)
        if ruling.strip() and (settled := objected(impact.problems)):
            rulings = [Addition(session, Amend(of=event, set={"ruling": ruling})) for session, event in settled]
            result.entries += map(self._append, rulings)
            result.settled, impact = len(settled), self._replay_again(before, since, shown)
        first, result.impact = result.entries[0], impact
        if first["type"] not in CORRECTIONS:
            result.beat = next((beat for beat in impact.came if beat.id == first["id"]), None)
            if result.beat is None:
                raise refusal("The event that this tells is undone.", "Tell another, or bring that one back first.")
            impact.came.remove(result.beat)
        if first["type"] == "retract" and public and (secret := len(additions) - len(public)):
            # Counted and not shown, since the table may be watching.
            impact.changes.insert(0, f"{counted(secret, 'change')} to the secrets taken back")
        if first["type"] == "retract" and result.session != SECRET:
            # The turn may have gone back to someone else.
            present = self.history.present()
            advice = present.game.advice(present.state, None)
            result.advice, result.game = (
                [one for one in advice if any(step.to for step in one.steps)],
                present.game.name,
            )
        if first["type"] == "session" and result.session == self.history.latest and not impact.problems:
            result.impact, present = None, self.history.present()
            if result.session != was_latest:
                result.advice, result.game = list(present.game.advice(present.state, None)), present.game.name
        return result

    def _replay_again(self, before: "Outlook", since: int, shown: list[int]) -> "Impact":
        from journal.campaign.writing.impact import Outlook, impact_of

        pending = {number: self.history.log(number) for number in self._old}
        self.history = History(self.campaign, pending=pending, saving=not self.options.dry_run)
        self._secrets = {}
        return impact_of(before, Outlook(self.history, since, self.actor.player, shown))

    def commit(self) -> None:
        if self.options.dry_run:
            return
        if self._write:
            push_write(self.campaign, self.actor, self._write)
        # Pictures go first, and then the secret log: either is harmless without the public event, but not the reverse.
        files: dict[Path, tuple[bytes | None, bytes]] = {path: (None, data) for path, data in self._attached.items()}
        files |= {
            self.history.path(number): (self._old[number], self.history.data(number)) for number in sorted(self._old)
        }
        if SECRET in self._old:
            folder = self.history.path(SECRET).parent
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Two clones on one machine have a lock each, and share this log.
            with locked(folder):
                replace_files(files)
        else:
            replace_files(files)
        self.history.save_present()
