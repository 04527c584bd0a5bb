"""The present state of a campaign. History is in beats, never here."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field

from journal.log.problems import Fault
from journal.story.beats import Beat
from journal.story.names import name_key
from journal.wording import clip, did_you_mean, with_article

S = TypeVar("S", bound=Struct)

# The events that a narration tells when it directly follows one.
TOLD = frozenset({"roll", "dice", "oracle", "draw", "vow", "vow-accepted", "vow-rejected", "vow-broken", "vow-kept"})
# The key, and the kind, of the subject that holds the party's shared purse and things.
PARTY = "party"
# The name of the count that is a subject's clock.
CLOCK = "clock"


class Tally(Struct, array_like=True):
    """How a count stands."""

    value: int = 0
    most: int | None = None


class Entity(Struct, omit_defaults=True):
    """A subject of any kind. Its key comes from its first name and never changes."""

    key: str
    name: str
    kind: str  # person, place, thread, a game's word for its played characters, or any word of the table's
    session: int  # where it first appears
    text: str = ""  # its first description
    image: str = ""
    status: str = ""
    former: list[str] = []
    items: list[str] = []
    player: str = ""
    active: bool = True
    at: str = ""  # the key of the place where it last travelled
    parent: str = ""  # the key of what it is in
    aliases: list[str] = []
    tags: list[str] = []
    fields: dict[str, str] = {}
    counts: dict[str, Tally] = {}
    is_own_kind: bool = False  # the table has given it its kind
    is_only_named: bool = False  # a relation, a clock or a sheet brought it in, so its kind is a guess


class Duplicate(Struct):
    """What a name means, that `same` has joined to another."""

    alias: str  # the name itself, if it is worth showing
    other: str
    kind: str


class Calendar(Struct):
    months: dict[str, int]  # each one's days
    offset: int  # added to a day's number, it gives the days since the start of the year 0
    era: str = ""
    weekdays: list[str] = []


class Recap(Struct):
    id: str
    by: str  # a player, or a character whose diary it is; empty for the table's own
    text: str
    is_diary: bool = False
    by_player: bool = False  # so it stays a recap, even if a character has that name too


class Place(Struct, omit_defaults=True):
    kind: str
    x: float | None = None
    y: float | None = None
    die: int | None = None
    path: list[tuple[float, float]] = []
    named: bool = True
    removed: bool = False
    discovered: int | None = None  # the session of the first travel there


class OpenVow(Struct, omit_defaults=True):
    """A vow that is unanswered, or accepted and neither kept nor broken yet."""

    id: str
    session: int
    game: str
    who: str
    to: str
    text: str
    accepted: bool = False
    has_id: bool = False  # a written one, which no edit of its words can change


class Revelation(Struct):
    """What became public of one secret."""

    about: str  # an entity's key; empty for a scene, a narration or a roll
    text: str = ""
    status: str = ""
    has_details: bool = False
    values: list[str] = []  # each status, picture, alias, tag and field


class SessionState(Struct, omit_defaults=True):
    """The session being played."""

    number: int = 0
    game: str = ""
    title: str = ""
    date: str = ""
    recaps: list[Recap] = []
    scene: str = ""
    absent: list[str] = []
    beats: dict[str, Beat] = {}

    @property
    def recap(self) -> str:
        """Those that nobody has signed, as one text."""
        return "\n\n".join(recap.text for recap in self.recaps if not recap.by)

    @property
    def telling(self) -> str:
        """The event that a narration would tell now."""
        last = next(reversed(self.beats.values()), None)
        if last is None:
            return ""
        return last.id if last.type in TOLD else last.of if last.type == "narration" else ""


def is_party(name: str) -> bool:
    return name_key(name).removeprefix("the ") == PARTY


class CampaignState(Struct):
    gm: str = ""
    session: SessionState = field(default_factory=SessionState)
    names: dict[str, str] = {}  # every name ever used, folded, to its entity's key
    duplicates: dict[str, Duplicate] = {}  # by name, folded
    entities: dict[str, Entity] = {}
    heroes: list[str] = []  # the played characters
    sheet_games: dict[str, list[str]] = {}  # the games in which each of them has a sheet
    companions: list[str] = []  # who travel together, in a game that has no heroes
    relations: dict[str, dict[str, str]] = {}
    vows: list[OpenVow] = []
    leads: dict[str, list[str]] = {}  # for each thread, the names in its own words
    places: dict[str, Place] = {}
    mapped: list[str] = []  # the places that the last `map` event brought
    map_image: str = ""
    scale: float = 1.0  # days' walk per unit
    party_at: str = ""
    away: dict[str, str] = {}  # where those heroes are who have left the party
    time: float = 1  # the day, with whatever part of it travel has used
    free_since: float = 1  # when the party was last together, or a day was last told
    arrivals: dict[str, float] = {}  # when those arrived who have travelled apart since then
    calendar: Calendar | None = None
    revealed: dict[str, Revelation] = {}  # by the secret's id
    played: list[str] = []  # the campaign's own game, and then every other that a session has played
    games: dict[str, Any] = {}  # each game's own state

    def of_game(self, game: str, shape: type[S]) -> S:
        """A game's own state. A snapshot holds it as plain data until the game asks."""
        found = self.games.get(game)
        if not isinstance(found, shape):
            found = self.games[game] = msgspec.convert(found or {}, shape)
        return found

    @property
    def day(self) -> int:
        return int(self.time)

    @property
    def has_time(self) -> bool:
        """Whether the day is worth showing."""
        return self.day > 1 or self.calendar is not None

    def name(self, key: str) -> str:
        return self.entities[key].name if key else ""

    def find(self, name: str) -> Entity | None:
        return self.entities.get(self.names.get(name_key(name), ""))

    def entity(self, name: str, field: str) -> Entity:
        if found := self.find(name):
            return found
        known = (entity.name for entity in self.entities.values())
        remedy = did_you_mean(name, known, "Introduce it first, with `journal person`, `place` or `add`.")
        raise Fault(f"Nobody and nothing is called “{clip(name)}”.", remedy, field)

    def character(self, name: str, field: str) -> Entity:
        found = self.entity(name, field)
        if found.kind == "place":
            raise Fault(f"{clip(found.name)} is a place.", "Name a character here.", field)
        return found

    def holder(self, name: str, field: str) -> Entity:
        """Whatever has this name, or the party. `keep` it before changing it, since the party is made on first use."""
        if is_party(name) and not self.find(name):
            return self.entities.get(PARTY) or Entity(PARTY, "The party", PARTY, self.session.number)
        return self.entity(name, field)

    def keep(self, holder: Entity) -> Entity:
        if holder.key not in self.entities:
            self.entities[holder.key] = holder
            self.names = dict.fromkeys((holder.key, name_key(holder.name)), holder.key) | self.names
        return holder

    def place(self, name: str, field: str) -> Entity:
        found = self.entity(name, field)
        if found.kind != "place":
            fault = f"{clip(found.name)} is {with_article(found.kind)}, not a place."
            raise Fault(fault, "Name a place here." + _how_to_change_kind(found, "place"), field)
        if self.places[found.key].removed:
            raise Fault(f"{clip(found.name)} was removed from the map.", "Put it back with `journal place`.", field)
        return found

    def separate(self, names: Iterable[str]) -> list[str]:
        """ "Kesh, Oro" is two names, unless someone is called that."""
        return [
            part.strip() for name in names for part in ([name] if self.find(name) else name.split(",")) if part.strip()
        ]

    def claim(self, name: str, kinds: Sequence[str], field: str = "name") -> Entity | None:
        """Whatever already has this name, provided that it is one of these kinds."""
        found = self.find(name)
        duplicate = self.duplicates.get(name_key(name))
        if found and found.kind not in kinds and not (duplicate and duplicate.kind and "place" not in kinds):
            fault = f"“{clip(name)}” is already the name of {with_article(found.kind)}."
            remedy = "Choose another name." + _how_to_change_kind(found, kinds[0])
            raise Fault(fault, remedy, field, code="name-taken")
        return found

    def add(self, name: str, kind: str) -> Entity:
        if duplicate := self.duplicates.get(name_key(name)):
            name, kind = duplicate.other, kind if kind == "place" else duplicate.kind or kind
        key = self.names.setdefault(name_key(name), name_key(name))
        entity = self.entities[key] = Entity(key, name, kind, self.session.number)
        self.join(entity)
        return entity

    def join(self, entity: Entity) -> None:
        """Lets its duplicates' names lead to it."""
        for key, duplicate in self.duplicates.items():
            if self.find(duplicate.other) is entity and self.names.get(key) != entity.key:
                self.names[key] = entity.key
                entity.aliases += filter(None, [duplicate.alias])

    def is_joined(self, key: str) -> bool:
        """Whether `same` has made one of it and another. What tied the two together then no longer holds."""
        return any(self.names.get(name) == key for name in self.duplicates)

    def ancestors(self, key: str) -> list[str]:
        """What it is in, from the nearest outwards."""
        found = []
        while key := self.entities[key].parent:
            found.append(key)
        return found

    def threads(self) -> list[Entity]:
        return [entity for entity in self.entities.values() if entity.kind == "thread"]

    def live_threads(self) -> dict[str, list[str]]:
        """Those that are open or have changed in this session, each with the keys of what it names or is tied to."""
        changed = {beat.about for beat in self.session.beats.values() if beat.type == "thread"} if self.leads else ()
        return {
            key: [*(lead.key for lead in map(self.find, names) if lead), *self.relations.get(key, ())]
            for key, names in self.leads.items()
            if key in changed or self.entities[key].status == "open"
        }

    def clocks(self) -> dict[str, Tally]:
        return {key: entity.counts[CLOCK] for key, entity in self.entities.items() if CLOCK in entity.counts}

    def respell(self, spellings: list[str], name: str) -> None:
        """Lets earlier spellings find whatever has this name. If that is about to be made, the first is its key."""
        for spelling in map(name_key, spellings):
            if spelling not in self.names:
                self.names[spelling] = self.names.setdefault(name_key(name), spelling)

    def learn_names(self, later: "CampaignState") -> None:
        """Lets a look into the past find things by the names that they have been given since."""
        self.names = {name: key for name, key in later.names.items() if key in self.entities} | self.names

    def enlist(self, key: str) -> None:
        """Makes them a played character in this session's game."""
        if key not in self.heroes:
            self.heroes.append(key)
        self.sheet_games[key] = list(dict.fromkeys([*self.sheet_games.get(key, ()), self.session.game]))

    def heroes_of(self, game: str) -> list[str]:
        return [key for key in self.heroes if game in self.sheet_games.get(key, [game])]

    def heroes_in_play(self) -> list[str]:
        """Those of this session's game. Until it has any, those of the campaign's own."""
        return next(filter(None, map(self.heroes_of, (self.session.game, *self.played[:1]))), self.heroes)

    def party(self) -> list[str]:
        return [key for key in self.heroes_in_play() if self.entities[key].active and key not in self.session.absent]

    @property
    def band(self) -> list[str]:
        """All who count as the party when it travels or splits."""
        return self.heroes_in_play() or self.companions

    def location(self, key: str) -> str:
        """A hero who misses an evening stays with the party."""
        is_of_a_party = key in (self.heroes or self.companions)
        return self.away.get(key, self.party_at) if is_of_a_party else self.entities[key].at

    def leave_others(self) -> None:
        """Call it before `party_at` changes: the heroes of other games stay where they are."""
        in_play = self.heroes_in_play()
        self.away |= {key: self.location(key) for key in self.heroes if key not in in_play}

    def resume_party(self) -> None:
        """As a session opens, its own heroes are the party, wherever another game's have gone since."""
        if len(self.heroes_in_play()) < len(self.heroes) and len(places := self.whereabouts()) == 1:
            self.leave_others()
            (self.party_at,) = places
            self.away = {key: place for key, place in self.away.items() if place != self.party_at}

    def whereabouts(self) -> dict[str, list[str]]:
        """The active ones of the band, by the key of their place, which is empty if it is unknown."""
        groups: dict[str, list[str]] = {}
        for key in self.band:
            if self.entities[key].active:
                groups.setdefault(self.location(key), []).append(key)
        return groups

    def is_split(self) -> bool:
        return len(self.whereabouts()) > 1

    def party_in_view(self, own_game: str) -> str:
        """Where the party is, unless it is split, or this evening is a flashback, which leaves them off stage."""
        if self.is_split() or (self.session.game != own_game and self.heroes):
            return ""
        return next(iter(self.whereabouts()), self.party_at)

    def players(self) -> list[str]:
        return list(dict.fromkeys(self.entities[key].player for key in self.heroes if self.entities[key].player))

    def played_by(self, player: str) -> list[Entity]:
        """Their characters, the dead and the retired included."""
        heroes = (self.entities[key] for key in self.heroes)
        return [hero for hero in heroes if name_key(hero.player) == name_key(player)]

    def now_played_by(self, player: str) -> list[Entity]:
        """Their active characters: those of this session's game, if they have any there."""
        active, in_play = [hero for hero in self.played_by(player) if hero.active], self.heroes_in_play()
        return [hero for hero in active if hero.key in in_play] or active

    def standing_places(self) -> dict[str, Place]:
        return {key: place for key, place in self.places.items() if not place.removed}


def _how_to_change_kind(entity: Entity, kind: str) -> str:
    """An import takes a kind from a folder's name, which may be in any language."""
    remedy = f" If this one is meant, and is imported, put `type: {kind}` in its note and import again."
    return remedy if entity.is_own_kind and kind != "beast" else ""
