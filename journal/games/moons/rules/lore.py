"""The World's own mysteries: its beasts, its sorcery, and the Tomb."""

from collections.abc import Iterable

from journal.games.moons.rules.sheet import Anatomy, moons_state
from journal.log.fields import Name
from journal.log.problems import Fault
from journal.story.beats import TABLE, Beat
from journal.story.event import Event, Objection
from journal.story.state import CampaignState, Entity, Place
from journal.story.subjects import Description, describe, introduce
from journal.story.world import East, South
from journal.wording import listing

BEAST_STEPS = ("animal", "exaggerated", "twisted", "human", "again")
TOMB = "Tomb of the Barbarian"


class Beast(Description, tag="beast", kw_only=True):
    """Its text is the lurid description. A known name adds to that beast."""

    animal: Name = ""
    exaggerated: Name = ""
    twisted: Name = ""
    human: Name = ""
    again: Name = ""
    question: Name = ""
    answer: Name = ""

    def check(self, state: CampaignState) -> Iterable[Objection]:
        known = state.claim(self.name, ["beast"])
        yield from self.check_details(state)
        missing = [f"`{step}`" for step in BEAST_STEPS if not getattr(self, step)]
        if missing and not known:
            remedy = "Give each step, or let `--random` fill in the rest."
            yield Objection(f"This beast lacks {listing(missing)}.", remedy, "name")
        if bool(self.question) != bool(self.answer):
            yield Objection("A question about a beast comes with its answer.", "Give both, or neither.", "question")
        elif known and self.question and moons_state(state).beasts.get(known.key, Anatomy()).question:
            yield Objection(f"The one question about {known.name} has been asked.", "Add a `note` instead.", "question")

    def apply(self, state: CampaignState, beat: Beat) -> None:
        beast = introduce(state, self.name, "beast", beat)
        anatomy = moons_state(state).beasts.setdefault(beast.key, Anatomy())
        for step in Anatomy.__struct_fields__:
            setattr(anatomy, step, getattr(self, step) or getattr(anatomy, step))
        self.describe(state, beast, beat)
        beat.headline = f"A beast of the World: {beast.name}"


class Sorcery(Event, tag="sorcery", kw_only=True):
    def check(self, state: CampaignState) -> Iterable[Objection]:
        if not self.text.strip():
            raise Fault("The answer is missing.", "Say what sorcery is, at your table.", "text")
        return ()

    def apply(self, state: CampaignState, beat: Beat) -> None:
        beat.headline = "What is sorcery?"
        beat.change(TABLE, moons_state(state), "sorcery", self.text, "The table has its answer on sorcery")


def seal_of(x: float, y: float, salt: str) -> str:
    """Players can check this with any SHA-256 tool, so the recipe is part of the format."""
    from hashlib import sha256

    return sha256(f"{x:g},{y:g},{salt}".encode()).hexdigest()


def _check_unrevealed(state: CampaignState) -> None:
    if moons_state(state).tomb:
        raise Fault("The Tomb has been found already.", "Undo its revealing first.")


def _raise_tomb(state: CampaignState, x: float, y: float, beat: Beat) -> Entity:
    tomb = introduce(state, TOMB, "place", beat)
    place = state.places.setdefault(tomb.key, Place("landmark"))
    place.x, place.y, place.removed = x, y, False
    beat.fact(tomb.key, "position", None, f"{x:g},{y:g}", f"The Tomb lies at {x:g},{y:g}")
    return tomb


class TombSealed(Event, tag="tomb-sealed", kw_only=True):
    seal: Name

    def check(self, state: CampaignState) -> Iterable[Objection]:
        _check_unrevealed(state)
        if moons_state(state).seal:
            yield Objection("The Tomb is hidden already, and this would move it.", "Leave it where it lies.", "seal")

    def apply(self, state: CampaignState, beat: Beat) -> None:
        world = moons_state(state)
        world.is_sealed_again = bool(world.seal)
        beat.headline = "The GM hides the Tomb of the Barbarian" + " anew" * world.is_sealed_again
        beat.change(TABLE, world, "seal", self.seal, "Its place is sealed")


class TombRevealed(Event, tag="tomb-revealed", kw_only=True):
    x: East
    y: South
    salt: Name = ""

    def is_proven(self, state: CampaignState) -> bool:
        return seal_of(self.x, self.y, self.salt) == moons_state(state).seal

    def check(self, state: CampaignState) -> Iterable[Objection]:
        _check_unrevealed(state)
        state.claim(TOMB, ["place"])
        if not self.is_proven(state):
            yield Objection("Nothing proves that the Tomb lay here all along.", "It would stand unverified.", "salt")

    def apply(self, state: CampaignState, beat: Beat) -> None:
        world = moons_state(state)
        tomb = _raise_tomb(state, self.x, self.y, beat)
        state.places[tomb.key].discovered = state.session.number
        describe(tomb, beat, self.text)
        world.tomb, world.tomb_proven = tomb.key, self.is_proven(state)
        beat.headline = "The Tomb of the Barbarian is revealed"
        stayed = "it has not moved since it was hidden anew" if world.is_sealed_again else "it never moved"
        proof = f"The seal opens: {stayed}" if world.tomb_proven else "It stands unverified"
        beat.fact(TABLE, "tomb", None, "proven" if world.tomb_proven else "unverified", proof)


class Tomb(Event, tag="tomb", kw_only=True):
    """The GM's half of the seal. It counts only while that seal stands unopened in the public log."""

    revealed_by = "tomb reveal"

    x: East
    y: South
    salt: Name

    def check(self, state: CampaignState) -> Iterable[Objection]:
        state.claim(TOMB, ["place"])
        return ()

    def apply(self, state: CampaignState, beat: Beat) -> None:
        if seal_of(self.x, self.y, self.salt) == moons_state(state).seal and not moons_state(state).tomb:
            beat.about = _raise_tomb(state, self.x, self.y, beat).key
            beat.headline = f"{TOMB}, at {self.x:g},{self.y:g}"
