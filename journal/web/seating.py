"""Who has a seat, who is waiting for one, and the join code. It is kept outside the workspace, with tokens hashed."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from journal.campaign.storage.locks import locked
from journal.campaign.storage.workspace import Campaign
from journal.campaign.writing.actor import Actor
from journal.log.comments import may_hold_comment
from journal.log.entries import new_id
from journal.log.files import replace_file
from journal.log.problems import Fault, refusal
from journal.story.names import name_key, same_name
from journal.wording import clip, did_you_mean

CODE_HOURS = 6
WAIT_MINUTES = 10
MOST_SEATS = 50
MOST_DEVICES = 20
MAX_NAME = 60
_LOOKALIKES = str.maketrans("OIL", "011")


class Seat(Actor, frozen=True):
    tokens: tuple[str, ...] = ()  # the hash of each device's
    unconfirmed: str = ""  # that of the device which took the free name, until the GM says that it is theirs

    @property
    def actor(self) -> Actor:
        return Actor(self.name, self.is_gm, self.is_confirmed)

    def summary(self) -> dict[str, object]:
        waits = {"unconfirmed": True} if self.unconfirmed else {}
        return {"name": self.name, "gm": self.is_gm, "devices": len(self.tokens)} | waits


class Claim(Struct):
    """A device that asks for a seat which is taken."""

    name: str
    number: str  # shown on that device and to the GM, who can then tell two that ask for one name apart
    token: str  # hashed
    expires: float


class Roster(Struct):
    campaign: str  # its `id`: a new campaign in an old one's folder inherits no seats
    seats: list[Seat] = []
    claims: list[Claim] = []
    code: str = ""
    code_expires: float = 0

    def seat(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if name_key(seat.name) == name_key(name)), None)

    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats if not seat.is_gm)

    def admit(self, name: str, is_gm: bool, token: str, *, is_confirmed: bool = True) -> None:
        """A token never changes its rank, so a seat that does loses its old ones."""
        old = self.seat(name)
        kept = old.tokens[1 - MOST_DEVICES :] if old and old.is_gm == is_gm else ()
        if not old and not is_gm and len(self.seats) >= MOST_SEATS:
            raise Fault(f"All {MOST_SEATS} seats are taken.", "Ask the GM to remove one.", "name")
        self.seats = [seat for seat in self.seats if seat is not old]
        earlier = old.unconfirmed if old and old.unconfirmed in kept else ""
        seat = Seat(old.name if old else name, is_gm, tokens=(*kept, token))
        self.seats.append(replace(seat, unconfirmed=earlier if is_confirmed else token))

    def taken_seat(self, name: str) -> Seat:
        if seat := self.seat(name):
            return seat
        remedy = did_you_mean(name, (seat.name for seat in self.seats), "`journal seat` lists the seats.")
        raise Fault(f"“{clip(name)}” has no seat.", remedy, "name")

    def change_code(self) -> None:
        self.code, self.code_expires = new_id().upper(), time.time() + CODE_HOURS * 3600


def _hashed(token: str) -> str:
    """A token is too random to guess, so it needs neither salt nor a slow hash."""
    return sha256(token.encode(errors="replace")).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(32)


def seats_folder(campaign: Campaign) -> Path:
    folder = Path(campaign.user_state.folder, "seats")
    if folder.resolve().is_relative_to(campaign.root.resolve()) and os.environ.get("JOURNAL_STATE"):
        fault = "JOURNAL_STATE is inside the workspace, where git would deliver the seats to everyone."
        raise refusal(fault, "Point it at a folder elsewhere.")
    return folder


class Seating:
    """Each question reads the file again, so a running server honours `journal seat` at once."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self.path = seats_folder(campaign) / "seats.json"

    @property
    def gm_name(self) -> str:
        return self._campaign.settings.gm or "GM"

    def _stored(self) -> bytes | None:
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return None

    def roster(self) -> Roster:
        """A damaged file seats nobody."""
        empty = Roster(self._campaign.settings.id)
        try:
            roster = msgspec.json.decode(self._stored() or b"", type=Roster)
        except msgspec.DecodeError:
            return empty
        roster.claims = [claim for claim in roster.claims if claim.expires > time.time()]
        return roster if roster.campaign in ("", empty.campaign) else empty

    @contextmanager
    def _changing(self) -> Iterator[Roster]:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with locked(self.path.parent):
            roster = self.roster()
            yield roster
            replace_file(self.path, self._stored(), msgspec.json.encode(roster))

    def holder(self, token: str) -> Seat | None:
        """The seat, as this one device holds it."""
        hashed = _hashed(token)
        seat = next((seat for seat in self.roster().seats if hashed in seat.tokens), None)
        return seat and replace(seat, is_confirmed=hashed != seat.unconfirmed)

    def claim_of(self, token: str) -> Claim | None:
        hashed = _hashed(token)
        return next((claim for claim in self.roster().claims if claim.token == hashed), None)

    def give(self, name: str, *, is_gm: bool = False) -> str:
        """A token for one more device, on the host's word."""
        token = new_token()
        with self._changing() as roster:
            roster.admit(self._checked(name, roster, is_gm), is_gm, _hashed(token))
        return token

    def join(self, name: str) -> str:
        """A player's token. If the seat is taken, it is good only once the GM approves. If not, secrets wait."""
        token = new_token()
        with self._changing() as roster:
            name = self._checked(name, roster, is_gm=False)
            if seat := roster.seat(name):
                numbers = {str(number) for number in range(1000, 10_000)} - {claim.number for claim in roster.claims}
                claim = Claim(seat.name, secrets.choice(list(numbers)), _hashed(token), time.time() + WAIT_MINUTES * 60)
                roster.claims = [*roster.claims, claim][-MOST_DEVICES:]
            else:
                roster.admit(name, False, _hashed(token), is_confirmed=False)
        return token

    def _checked(self, name: str, roster: Roster, is_gm: bool) -> str:
        name = " ".join(name.split())
        if not 0 < len(name) <= MAX_NAME or not name.isprintable() or may_hold_comment(name):
            raise Fault("That cannot be a name.", f"Give up to {MAX_NAME} plain characters.", "name")
        gms = ["GM", "the GM", self.gm_name, *(seat.name for seat in roster.seats if seat.is_gm)]
        if not is_gm and same_name(name, gms):
            raise Fault(f"“{name}” is the GM’s name.", "A player’s seat needs another.", "name", code="gm-name")
        return name

    def answer(self, number: str, *, approve: bool) -> None:
        with self._changing() as roster:
            claim = next((claim for claim in roster.claims if claim.number == number), None)
            if claim is None:
                raise Fault("Nobody is waiting under that number.", "Let them ask again.", "number")
            roster.claims.remove(claim)
            if approve:
                roster.admit(self._checked(claim.name, roster, is_gm=False), False, claim.token)

    def confirm(self, name: str) -> Seat:
        """Whoever took this name is that player, and may have their secrets."""
        with self._changing() as roster:
            seat = roster.taken_seat(name)
            roster.seats[roster.seats.index(seat)] = replace(seat, unconfirmed="")
        return seat

    def remove(self, name: str) -> Seat:
        """The code changes too, or they could join again."""
        with self._changing() as roster:
            seat = roster.taken_seat(name)
            roster.seats.remove(seat)
            roster.claims = [claim for claim in roster.claims if claim.name != seat.name]
            roster.change_code()
        return seat

    def code(self, *, new: bool = False) -> str:
        """One with less than an hour to run is replaced, so that what is shown will work."""
        roster = self.roster()
        if new or roster.code_expires < time.time() + 3600:
            with self._changing() as roster:
                roster.change_code()
        return roster.code

    def accepts(self, code: str) -> bool:
        roster, typed = self.roster(), "".join(filter(str.isalnum, code)).upper().translate(_LOOKALIKES)
        return roster.code_expires > time.time() and secrets.compare_digest(_hashed(typed), _hashed(roster.code))
