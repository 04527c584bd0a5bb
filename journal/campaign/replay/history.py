"""A whole campaign, replayed from the nearest snapshot.

Each session has a key that chains the code's version, `campaign.yaml` and every log up to its own, so a cached
chapter or snapshot is used only where replay would give the same bytes.
"""

from collections.abc import Callable, Container, Iterator, Mapping
from functools import cached_property
from itertools import accumulate

import msgspec
from msgspec import Struct

from journal.campaign.cache import code_version, digest
from journal.campaign.games import fingerprint, is_shipped
from journal.campaign.replay.logs import Logs
from journal.campaign.replay.session import Chapter, Replay, named_game
from journal.campaign.storage.session_files import log_digests
from journal.campaign.storage.workspace import Campaign
from journal.log.entries import Log
from journal.log.problems import Problem, Refused, errors
from journal.story.state import CampaignState, SessionState


class Snapshot(Struct):
    """The state after the first `count` sessions."""

    count: int
    state: CampaignState
    problems: list[Problem]


def decode_chapter(payload: bytes) -> Chapter:
    return msgspec.msgpack.decode(payload, type=Chapter)


def _is_kept(count: int, total: int) -> bool:
    """Snapshots thin out into the past, so that their number grows with the logarithm of the sessions'."""
    spacing = count & -count  # the largest power of two that divides it
    return total - count <= 8 * spacing + 1


class History(Logs):
    """For one thread. Every state that it gives is its own, so another thread's `History` never sees a change."""

    def __init__(
        self,
        campaign: Campaign,
        *,
        cached: bool = True,
        pending: Mapping[int, Log] | None = None,
        without: Container[int] = (),
        saving: bool = True,
    ) -> None:
        super().__init__(campaign, pending, cached=cached, without=without)
        # Called with the sessions replayed so far and their total.
        self.progress: Callable[[int, int], None] | None = None
        self._saving = cached and saving
        self._cursor: Snapshot | None = None
        self._present: Replay | None = None

    @cached_property
    def _installed_games(self) -> list[str]:
        """The games of other distributions that a replay has met here. Their code is part of every key."""
        met = (self.campaign.cache.get("games", b"") or b"").decode().split("\n")
        return sorted({name for name in (*met, self.campaign.settings.game) if name and not is_shipped(name)})

    @cached_property
    def _digests(self) -> dict[int, bytes]:
        stored = {number: self.files[number] for number in self.numbers[:-1] if number not in self._held}
        held = {number: digest(data) for number, data in self._held.items()}
        return held | log_digests(self.campaign, stored, cached=self._cached)

    @cached_property
    def _earlier_keys(self) -> list[bytes]:
        basis = digest(code_version(), self.campaign.settings_data, *map(fingerprint, self._installed_games))
        links = (ascii(self.files[number]).encode() + self._digests[number] for number in self.numbers[:-1])
        return list(accumulate(links, digest, initial=basis))

    def key(self, count: int) -> bytes:
        """It stands for everything that decides the state after the first `count` sessions."""
        if count < len(self.numbers):
            return self._earlier_keys[count]
        return digest(self._earlier_keys[-1], ascii(self.files[self.latest]).encode(), digest(self.data(self.latest)))

    def present(self) -> Replay:
        """The latest session, replayed."""
        if self._present is None and self._cached:
            self._present = self._cached_present(len(self.numbers))
        if self._present is None:
            self._present = self.replay(self.latest).run()
            self.save_present()
        return self._present

    def _cached_present(self, count: int) -> Replay | None:
        """As it was saved when there were `count` sessions. It can step on, but holds none of the entries behind it."""
        number = self.numbers[count - 1]
        payload = self.campaign.cache.get("present", self.key(count))
        if payload is None:
            return None
        state, earlier, problems = msgspec.msgpack.decode(
            payload, type=tuple[CampaignState, list[Problem], list[Problem]]
        )
        session = state.session
        replay = Replay(state, Log(self.name(number), b"", number), session.game)
        state.session, replay.earlier, replay.problems = session, earlier, problems
        return replay

    def save_present(self) -> None:
        """Also after the latest log has grown by events that the present has stepped through."""
        if self._saving and (present := self._present):
            payload = msgspec.msgpack.encode((present.state, present.earlier, present.problems))
            self.campaign.cache.put("present", self.key(len(self.numbers)), payload)
            self._save_outline(self.latest, self._outline)

    def sound(self) -> Replay:
        """The present, provided that the logs hold no error."""
        present = self.present()
        if found := errors(present.all_problems()):
            raise Refused(*found)
        return present

    def replay(self, number: int) -> Replay:
        """A session ready to run, on a state of its own."""
        snapshot = self._advance(self.index(number))
        self._cursor = None
        replay = self._start(snapshot.state, number)
        replay.earlier = snapshot.problems
        return replay

    def chapter_bytes(self, number: int) -> bytes:
        """Equal bytes are equal chapters. Ask in rising order: with no cache, each step back replays from the start."""
        index = self.index(number)
        if number == self.latest:
            return msgspec.msgpack.encode(self.present().chapter())
        payload = self.campaign.cache.get(f"chapters/{number}", self.key(index + 1)) if self._cached else None
        return payload or self._step(self._advance(index))

    def chapter(self, number: int) -> Chapter:
        return decode_chapter(self.chapter_bytes(number))

    def chapters(self, since: int = 0) -> Iterator[Chapter]:
        return (self.chapter(number) for number in self.numbers if number >= since)

    def _start(self, state: CampaignState, number: int) -> Replay:
        log = self.readable_log(number)
        # Nothing may be filed under a key that misses a log's late change, or the code of its game.
        if self._saving and number != self.latest and digest(log.data) != self._digests[number]:
            self._saving = False
        if self._cached and (game := named_game(log)) and not is_shipped(game) and game not in self._installed_games:
            self._saving = False
            self.campaign.cache.put("games", b"", "\n".join([*self._installed_games, game]).encode(errors="replace"))
        return Replay(state, log, self.campaign.settings.game)

    def _advance(self, count: int) -> Snapshot:
        """To the state after the first `count` sessions, from the nearest that is at hand."""
        nearest = self._cursor
        if nearest is None or nearest.count > count:
            nearest = Snapshot(0, CampaignState(gm=self.campaign.settings.gm), [])
        self._cursor = snapshot = self._cached_snapshot(nearest.count, count) or nearest
        while snapshot.count < count:
            self._step(snapshot)
        return snapshot

    def _snapshot_counts(self) -> list[int]:
        return [int(name) for name in self.campaign.cache.names("states") if name.isdecimal()] if self._cached else []

    def _cached_snapshot(self, above: int, most: int) -> Snapshot | None:
        for count in sorted(self._snapshot_counts(), reverse=True) if above < most else ():
            if above < count <= most and (payload := self.campaign.cache.get(f"states/{count}", self.key(count))):
                return msgspec.msgpack.decode(payload, type=Snapshot)
        return None

    def _step(self, snapshot: Snapshot) -> bytes:
        """Moves the snapshot on by one session, and returns that chapter."""
        number = self.numbers[snapshot.count]
        # Until a new session came, the one before it was the present.
        was_present = self._cached and snapshot.count == len(self.numbers) - 2
        saved = self._cached_present(snapshot.count + 1) if was_present else None
        replay = saved or self._start(snapshot.state, number).run()
        payload = msgspec.msgpack.encode(replay.chapter())
        snapshot.state = replay.state
        snapshot.count += 1
        snapshot.problems += replay.problems
        snapshot.state.session = SessionState()
        if self._saving:
            self._save(number, payload, snapshot)
        if self.progress:
            self.progress(snapshot.count, len(self.numbers))
        return payload

    def _save(self, number: int, chapter: bytes, snapshot: Snapshot) -> None:
        cache, key, total = self.campaign.cache, self.key(snapshot.count), len(self.numbers)
        cache.put(f"chapters/{number}", key, chapter)
        if _is_kept(snapshot.count, total):
            cache.put(f"states/{snapshot.count}", key, msgspec.msgpack.encode(snapshot))
            for count in self._snapshot_counts():
                if not _is_kept(count, total):
                    cache.drop(f"states/{count}")
