"""The secret log. It lives outside the workspace, and replays after the public logs.

Its entries are the GM's own, or are `shared_with` one player. No replay holds both kinds, or those of two players.
"""

import re
from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from journal.campaign.games import BUILT_IN, load_game
from journal.campaign.replay.history import History
from journal.campaign.replay.session import Replay, corrected
from journal.campaign.secrets.whisper import Whisper
from journal.campaign.storage.session_files import SECRET
from journal.log.corrections import CORRECTIONS, Corrected
from journal.log.document import Fields, Raw
from journal.log.entries import Entry, Log, is_imported
from journal.log.problems import Fault, Problem, errors
from journal.story import EVENTS
from journal.story.event import Event, Lore, Revealable, type_of
from journal.story.game import Game
from journal.story.names import name_key
from journal.story.state import CampaignState, Revelation
from journal.story.subjects import DETAILS, Description, Subject
from journal.story.telling import Narration
from journal.wording import listing

# The code of an error in a secret that is well formed, but does not fit the story. A public event may cause one.
SET_ASIDE = "set-aside"


def secret_shapes(state: CampaignState) -> dict[str, type[Event]]:
    """A secret may be prepared for a game that no session has played yet."""
    games = [load_game(name) for name in dict.fromkeys([*BUILT_IN, *state.played])]
    public = [one for one in (*EVENTS, *(one for game in games for one in game.events)) if issubclass(one, Revealable)]
    private: list[type[Event]] = [Whisper, *(one for game in games for one in game.secret_events)]
    return {type_of(one): one for one in (*public, *private)}


def shared_with(entry: Entry, log: Corrected) -> str:
    """The key of the player who may see an entry; empty for the GM's own. A correction goes with its target."""
    passed = set()
    while entry.type in CORRECTIONS and entry.id not in passed:
        passed.add(entry.id)
        entry = log.log.by_id.get(entry.word("of"), entry)
    return name_key(log.amended.get(entry.id, entry).word("shared_with"))


def confidants(log: Log) -> list[str]:
    """The players with whom something is shared."""
    names = (entry.word("shared_with") for entry in corrected(log).entries)
    return list({name_key(name): name for name in names if name}.values())


def _held_details(entry: Entry, secret: Description, told: Revelation) -> dict[str, Raw]:
    fields = [*DETAILS] * (secret.has_details and not told.has_details) + ["status"] * (not told.status)
    held = {field: entry.values[field] for field in fields if entry.values.get(field)}
    # Only an import can change a secret after it is revealed.
    for field in ("status", "image", "aliases", "tags", "fields") if is_imported(entry.id) else ():
        value = entry.values.get(field, [])
        if new := [one for one in (value if isinstance(value, list) else [value]) if one not in told.values]:
            held.setdefault(field, new if isinstance(value, list) else value)
    return held


def without_told_items(paragraph: str, told: str) -> str:
    """A list may have grown since it was revealed. Each item counts with what is indented under it."""
    start = r"\n(?=(?:[-*+]|\d+[.)]) )"
    known = {item.strip() for words in told.split("\n\n") for item in re.split(start, words)}
    return "\n".join(item for item in re.split(start, paragraph) if item.strip() not in known)


class SecretReplay(Replay):
    """A copy of the present, and then whatever the GM, or one player, knows that is not public yet."""

    def __init__(self, public: CampaignState, log: Log, player: str = "") -> None:
        state = msgspec.msgpack.decode(msgspec.msgpack.encode(public), type=CampaignState)
        evening = replace(state.session, beats={})
        super().__init__(state, log, evening.game)
        state.session, self._shapes = evening, secret_shapes(public)
        # A secret is no move in play, so the evening's game has no say in it.
        played, self.game = self.game, Game()
        self.game.title, self.game.place_kinds = played.title, played.place_kinds
        self.public, self.player = public, player
        self.problems = [] if player else self.problems
        self.pending: dict[str, Entry] = {}
        # What later secrets may still call something that was revealed, perhaps under another name.
        self.aliases: dict[str, str] = {}
        self.spellings: dict[str, str] = {}  # how each of those names is written
        self._revealed: set[str] = set()
        # By the key of its old name, what a secret has been renamed to, where someone public has that name.
        self._renamed: dict[str, str] = {}
        for entry in self.corrected.entries:
            if shared_with(entry, self.corrected) == name_key(player):
                self._take(entry)
        state.names = self.aliases | state.names
        self.run(self.pending.values())

    @classmethod
    def of(cls, history: History, player: str = "") -> "SecretReplay":
        return cls(history.present().state, history.log(SECRET), player)

    def shapes(self, kind: str = "") -> dict[str, type[Event]]:
        return self._shapes

    def _take(self, entry: Entry) -> None:
        """What a player was told is a copy of the GM's secret, and is public once that is."""
        try:
            secret = super().event(entry) if self.player or entry.id in self.public.revealed else None
        except Fault:
            secret = None
        ids = [entry.id, *(secret.reveals if isinstance(secret, Revealable) else ())]
        told = next(filter(None, map(self.public.revealed.get, ids)), None)
        if told is None:
            self.pending[entry.id] = entry
        elif isinstance(secret, Revealable):
            self._revealed.add(entry.id)
            if rest := self._rest(entry, secret, told):
                rest.update(
                    {field: entry.values[field] for field in ("reveals", "shared_with") if field in entry.values}
                )
                self.pending[entry.id] = Entry(entry.id, rest)

    def _rest(self, entry: Entry, secret: Revealable, told: Revelation) -> Fields:
        """What a reveal with other words or another name left out stays secret."""
        values, rest = Fields(entry.values.line), []
        if isinstance(secret, Lore) and secret.introduces and not secret.updates:
            is_first = name_key(secret.subject) not in self.aliases
            names = {name_key(name): name for name in (secret.subject, *secret.was)}
            self.aliases |= dict.fromkeys(names, told.about)
            self.spellings |= names
            if is_first and self.public.names.get(name_key(secret.subject)) != told.about:
                # A player's copy may have a name that the GM has since amended, and so not the real one.
                rest.append(f"{'Also' if self.player else 'Really'} called {secret.subject}.")
        # An import may have added a paragraph since.
        rest += secret.text.split("\n\n")
        held = _held_details(entry, secret, told) if isinstance(secret, Description) else {}
        if isinstance(secret, Description) and not (secret.updates or told.status) and held.pop("status", ""):
            rest.append(f"Status: {secret.status}.")
        text = "\n\n".join(
            filter(None, (without_told_items(words, told.text) for words in rest if words not in told.text))
        )
        if held:
            values.update(held)
            values.update(type="subject", name=self.public.name(told.about), known="name", text=text)
        elif text and told.about:
            values.update(type="note", about=self.public.name(told.about), known="about", text=text)
        elif text:
            values.update(type="narration", text=text)
        return values

    def step(self, entry: Entry, *, strict: bool = False) -> list[Problem]:
        self.pending.setdefault(entry.id, entry)
        problems = super().step(entry, strict=strict)
        with suppress(Fault):
            for problem in errors(problems) if not strict else ():
                self._set_aside(entry, self.event(entry), problem)
        self.state.session.scene = self.public.session.scene
        return problems

    def _set_aside(self, entry: Entry, event: Event, problem: Problem) -> None:
        """It changes nothing, but its words can still be read."""
        change = "name=NEW" if problem.code == "name-taken" else f"{problem.field or 'FIELD'}=…"
        problem.remedy = f"`journal amend {entry.id} --set {change}` mends it."
        if self.player:
            problem.remedy = f"Use `journal undo {entry.id}`, and tell {self.player} anew."
        problem.fault, problem.code = f"This secret does not fit the story as it now is. {problem.fault}", SET_ASIDE
        if isinstance(event, Revealable):
            title = f"**{event.subject}**" if isinstance(event, Lore) else ""
            picture = f"![]({image})" if (image := entry.word("image")) else ""
            text = "\n\n".join(filter(None, (title, event.text, picture)))
            self._apply(entry, Narration(text=text, reveals=event.reveals, shared_with=event.shared_with))

    def _apply(self, entry: Entry, event: Event) -> None:
        super()._apply(entry, event)
        if isinstance(event, Lore) and event.introduces and not event.updates:
            self._renamed |= {key: event.subject for key in map(name_key, event.was) if key in self.public.names}

    def troubles(self) -> list[Problem]:
        """Its errors and objections. What a player's write may have caused only warns: it must not stop the GM."""
        found = (one for one in self.problems if one.kind != "warning")
        return [replace(one, kind="warning") if one.code == SET_ASIDE or one.kind != "error" else one for one in found]

    def event(self, entry: Entry) -> Event:
        """It calls whatever has been revealed by its public name."""
        event = super().event(entry)
        if not isinstance(event, Revealable):
            return event
        for field in event.naming:
            name = getattr(event, field)
            if name_key(name) in self.aliases and field not in event.known:
                setattr(event, field, self.public.name(self.aliases[name_key(name)]))
                event.known = [*event.known, field]
            elif name_key(name) in self._renamed and field not in event.known:
                setattr(event, field, self._renamed[name_key(name)])
        if isinstance(event, Description) and name_key(event.parent) in self.aliases:
            event.parent = self.public.name(self.aliases[name_key(event.parent)])
        if self.player and isinstance(event, Subject) and event.kind == "note" and self.public.find(event.name):
            event.kind = ""  # it had no kind of its own, so it adds to whatever has since come in under its name
        if isinstance(event, Narration) and event.of in self._revealed:
            event.of = ""
        return event

    def _unknown(self, kind: str) -> Fault:
        return Fault(f"A `{kind}` cannot be secret.", f"These can: {listing(self._shapes)}.", "type")


def replays_for(history: History, player: str = "") -> Iterable[SecretReplay]:
    """All that one may see: a player's own, or the GM's and then every player's."""
    for name in [player] if player else ["", *confidants(history.log(SECRET))]:
        yield SecretReplay.of(history, name)
