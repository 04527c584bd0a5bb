"""What the GM has ready, in order, and who knows each part of it."""

from msgspec import Struct

from journal.campaign.replay.history import History
from journal.campaign.secrets.pending import Pending
from journal.campaign.secrets.replay import replays_for
from journal.log.comments import split_comments
from journal.log.entries import Entry
from journal.story.beats import Beat
from journal.story.event import Event
from journal.wording import clip, texts_in


class Item(Struct):
    """What one reveal plays."""

    beats: list[Beat]
    is_played: bool = False  # then its beat is the public one
    is_withheld: bool = False  # it is what an earlier reveal held back
    revealed_by: str = ""  # the command, where that is not `reveal`
    comments: list[str] = []  # what its %%comments%% say, which no reveal tells
    known_to: list[str] = []  # the players who were told it as it stands
    partly_known_to: list[str] = []  # and those who were told other words, or before it grew

    @property
    def id(self) -> str:
        return self.beats[0].id

    @property
    def knowers(self) -> list[str]:
        """In words."""
        return [*self.known_to, *(f"{player} (in part)" for player in self.partly_known_to)]


class Prep:
    """For the GM alone."""

    def __init__(self, history: History) -> None:
        self.replay, *players = replays_for(history)
        # By player: what they have been told that is not public yet, and the whispers both ways.
        self.shared = {one.player: list(one.state.session.beats.values()) for one in players if one.pending}
        # By a secret's id and then by player: the words that they were told.
        self._told: dict[str, dict[str, str]] = {}
        for player, beats in self.shared.items():
            for beat in beats:
                for secret in beat.fields.get("reveals", ()):
                    told = self._told.setdefault(secret, {})
                    told[player] = f"{told.get(player, '')}{beat.text} {beat.fields.get('name', '')}"
        together = Pending(self.replay).together
        groups: dict[str, list[Beat]] = {}
        for beat in self.replay.state.session.beats.values():
            if beat.headline or beat.text or self._comments(beat.id):
                groups.setdefault(together.get(beat.id, [beat.id])[0], []).append(beat)
        self.items = [self._item(beats) for beats in groups.values()]

    def running_order(self) -> list[Item]:
        """The items, and in their old places those that the present session has played."""
        places = {entry.id: place for place, entry in enumerate(self.replay.corrected.entries)}
        played = [
            (places[secrets[0]], Item([beat], is_played=True))
            for beat in self.replay.public.session.beats.values()
            if (secrets := beat.fields.get("reveals")) and secrets[0] in places
        ]
        ready = [(places[item.id], item) for item in self.items]
        return [item for _, item in sorted([*played, *ready], key=lambda pair: pair[0])]

    def _item(self, beats: list[Beat]) -> Item:
        first = beats[0]
        players = self._told.get(first.id, {})
        whole = [player for player in players if all(self._knows(player, beat) for beat in beats)]
        return Item(
            beats=beats,
            is_withheld=first.id in self.replay.public.revealed,
            revealed_by=self.replay.shapes().get(first.type, Event).revealed_by,
            comments=[words for beat in beats for words in self._comments(beat.id)],
            known_to=whole,
            partly_known_to=[player for player in players if player not in whole],
        )

    def comments_left(self) -> list[tuple[str, str]]:
        """Those in the secrets that have been revealed, each with whom or what its secret was about."""
        public, listed = self.replay.public, {beat.id for item in self.items for beat in item.beats}
        return [
            (public.name(one.about) or clip(self._opening(id_), 40), words)
            for id_, one in public.revealed.items()
            if id_ not in listed and id_ not in self.replay.corrected.retracted
            for words in self._comments(id_)
        ]

    def _opening(self, id_: str) -> str:
        corrected = self.replay.corrected
        entry = Entry(id_, corrected.shown(corrected.whole(id_)))
        return entry.word("title") or entry.word("text") or entry.type.title()

    def _comments(self, id_: str) -> list[str]:
        corrected = self.replay.corrected
        entry = corrected.amended.get(id_) or corrected.log.by_id.get(id_)
        return [words for text in texts_in(entry.values if entry else ()) for words in split_comments(text)[1] if words]

    def _knows(self, player: str, beat: Beat) -> bool:
        words = self._told.get(beat.id, {}).get(player)
        # A player's copy words a withheld name less surely.
        said = (beat.text.removeprefix("Really called"), beat.fields.get("name", ""))
        return words is not None and all(part in words for part in said)
