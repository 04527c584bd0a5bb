"""Sessions, scenes and narration."""

import datetime
from collections.abc import Iterable

from journal.log.document import keyword
from journal.log.fields import Name, Things
from journal.log.problems import Fault
from journal.story.beats import Beat
from journal.story.cast import gain_item, lose_item
from journal.story.counts import Count, as_count, check_counts
from journal.story.event import Event, Objection, Revealable
from journal.story.names import same_name, unlinked
from journal.story.state import CampaignState, Entity, Recap
from journal.wording import clip, listing


def _is_player(state: CampaignState, name: str) -> bool:
    """Companions who have no player play under their own names."""
    companions = (state.entities[key] for key in state.companions)
    return bool(same_name(name, [*state.players(), *(one.player or one.name for one in companions)]))


def recap_title(state: CampaignState, by: str, is_diary: bool) -> str:
    if not by:
        return "recap"
    character = None if _is_player(state, by) else state.find(by)
    return f"{character.name if character else by}’s {'diary' if character or is_diary else 'recap'}"


class Session(Event, tag="session", kw_only=True):
    """The first in a log opens the evening. A later one updates everything but its game."""

    title: Name = ""
    date: datetime.date | None = None
    game: Name = ""
    absent: Things | None = None
    recap: str = ""
    by: Name = ""  # whose recap or diary it is
    diary: bool = False  # an entry that stays when its writer's recap is replaced
    replaces: Things | None = None  # the ids of earlier recaps; without it, all that have the same `by`

    def absentees(self, state: CampaignState) -> list[str]:
        """A player's name stands for their characters."""
        keys = []
        for name in state.separate(self.absent or ()):
            played = state.played_by(name)
            keys += [hero.key for hero in state.now_played_by(name) or played]
            if not played:
                keys.append(state.character(name, "absent").key)
        return list(dict.fromkeys(keys))

    def check(self, state: CampaignState) -> Iterable[Objection]:
        if self.game and keyword(self.game) != state.session.game:
            fault = f"This session is played under {state.session.game}, and cannot change its game."
            raise Fault(fault, "Open a new session for another game.", "game")
        self.absentees(state)
        return ()

    def apply(self, state: CampaignState, beat: Beat) -> None:
        evening = state.session
        evening.title = self.title or evening.title
        evening.date = self.date.isoformat() if self.date else evening.date
        if self.recap:
            self._add_recap(state, beat)
        parts = [f"Session {evening.number}", evening.title]
        if self.absent is not None:
            evening.absent = self.absentees(state)
            parts.append(f"without {listing(map(state.name, evening.absent))}" if evening.absent else "all present")
        parts.append(self.recap and recap_title(state, self.by, self.diary))
        beat.headline = " · ".join(filter(None, parts))

    def _add_recap(self, state: CampaignState, beat: Beat) -> None:
        recaps = state.session.recaps
        writer = state.find(self.by)
        # A spelling that has been mended gives way to the right one.
        by = writer.name if writer and not same_name(self.by, [writer.name, *writer.former]) else self.by
        replaced = [one.id for one in recaps if one.by == by] if self.replaces is None else self.replaces
        recap = Recap(beat.id, by, self.recap, self.diary, _is_player(state, by))
        recaps[:] = [*(one for one in recaps if one.id not in replaced), recap]


class Scene(Revealable, tag="scene", kw_only=True):
    naming = ("place",)

    title: Name
    place: Name = ""

    def check(self, state: CampaignState) -> Iterable[Objection]:
        if self.place:
            state.place(self.place, "place")
        return ()

    def apply(self, state: CampaignState, beat: Beat) -> None:
        state.session.scene = unlinked(self.title)
        beat.headline = f"Scene: {state.session.scene}"
        if self.place:
            place = state.place(self.place, "place")
            beat.involve(place.key)
            beat.headline += f", at {place.name}"


class Narration(Revealable, tag="narration", kw_only=True):
    naming = ("by", "who")

    of: Name = ""
    by: Name = ""
    who: Name = ""
    style: Name = ""
    gain: Things = []
    lose: Things = []

    def bearers(self, state: CampaignState, lost: str = "") -> list[Entity]:
        """Who gains or loses: `who`, else whoever carries the thing, else the teller, else whoever rolled."""
        if self.who:
            return [state.character(self.who, "who")]
        told, teller = state.session.beats.get(self.of), state.find(self.by)
        involved = [state.entities[key] for key in (told.cast if told else ()) if key not in state.places]
        tellers = [teller] if teller and teller.kind != "place" else []
        carriers = [one for one in tellers + involved if same_name(lost, one.items) or as_count(lost, one)]
        found = carriers[:1] or (tellers if teller in involved else involved) or tellers
        if not found or (len(found) > 1 and not lost):
            raise Fault(
                "It is not clear who gains or loses this.", "Name them with `--who`.", "lose" if lost else "gain"
            )
        return found

    def check(self, state: CampaignState) -> Iterable[Objection]:
        if not self.text.strip():
            raise Fault("A narration needs some text.", "Say what happens.", "text")
        if self.of and self.of not in state.session.beats:
            remedy = "Give it the id of an earlier event in the same session; `journal log` shows them."
            raise Fault(f"`of: {clip(self.of)}` names no event before this one in the session.", remedy, "of")
        if self.who or self.gain:
            self.bearers(state)
        return check_counts(self._counts(state), state)

    def _counts(self, state: CampaignState) -> list[Count]:
        changes = [(bearer, thing, -1) for thing in self.lose for bearer in self.bearers(state, thing)]
        changes += [(self.bearers(state)[0], thing, +1) for thing in self.gain]
        return [count for bearer, thing, sign in changes if (count := as_count(thing, bearer, sign))]

    def apply(self, state: CampaignState, beat: Beat) -> None:
        beat.of = self.of
        if self.who:
            beat.involve(self.bearers(state)[0].key)
        for count in self._counts(state):
            count.apply(state, beat)
        beat.headline = ""
        for thing in self.lose:
            for bearer in self.bearers(state, thing):
                if not as_count(thing, bearer):
                    lose_item(bearer, thing, beat)
        for thing in self.gain:
            if not as_count(thing, bearer := self.bearers(state)[0]):
                gain_item(bearer, thing, beat)
