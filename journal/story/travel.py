"""Travel: who goes where, and how long it takes."""

import math
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from journal.log.fields import Name, Things
from journal.story.beats import TABLE, Beat, Leg
from journal.story.calendar import pass_time
from journal.story.event import Event, Objection
from journal.story.state import CampaignState
from journal.story.world import OF_INTEREST
from journal.wording import counted, listing

Duration = Annotated[float, Meta(ge=0, le=100_000)]


class Travel(Event, tag="travel", kw_only=True):
    to: Name
    who: Things = []
    days: Duration | None = None  # instead of what the map says
    split: bool = False  # once all have gone their own ways, the party is nowhere
    ends_scene: bool = False  # for those who go

    def travellers(self, state: CampaignState) -> list[str]:
        return [state.character(name, "who").key for name in state.separate(self.who)] or state.party()

    def check(self, state: CampaignState) -> Iterable[Objection]:
        state.place(self.to, "to")
        self.travellers(state)
        return ()

    def apply(self, state: CampaignState, beat: Beat) -> None:
        goal, keys = state.place(self.to, "to"), self.travellers(state)
        party = state.party()
        together = not state.separate(self.who) or (bool(party) and set(party) <= set(keys))
        beat.involve(*keys, goal.key)
        going = keys or _everyone(state)
        legs = [self._leg(state, origin, group, together) for origin, group in _groups(state, going).items()]
        who = "The party" if together else listing(map(state.name, keys))
        beat.headline = f"{who} {'travels' if together or len(keys) == 1 else 'travel'} to {goal.name}"
        if len(moving := [leg for leg in legs if leg.days]) == 1:
            days, origin = moving[0].days, moving[0].origin
            span = "half a day" if days == 0.5 else counted(days, "day").replace(".5", "½")
            beat.headline += f", {span}" + (origin and f" from {state.name(origin)}")
        # Neither a flashback nor a stranger's journey moves the party, or takes its time.
        is_now = together or self.split or state.session.game in state.played[:1]
        heroes = [key for key in going if key in state.band and is_now]
        state.away |= dict.fromkeys(heroes, goal.key)
        self._arrive(state, keys, together, beat)
        if together or heroes or not state.band:
            beat.legs = [leg for leg in legs if not leg.who or not set(heroes).isdisjoint(leg.who) or not state.band]
            _spend_time(state, together, beat)
        place = state.places[goal.key]
        if place.discovered is None:
            how = f"{goal.name} is discovered" if place.kind in OF_INTEREST else f"A first visit to {goal.name}"
            beat.change(goal.key, place, "discovered", state.session.number, how)

    def _leg(self, state: CampaignState, origin: str, group: list[str], together: bool) -> Leg:
        goal = state.place(self.to, "to").key
        days = _days(state, origin, goal) if self.days is None else self.days
        is_party = together and set(_everyone(state)) <= set(group)
        return Leg(origin, goal, [] if is_party else group, days)

    def _arrive(self, state: CampaignState, keys: list[str], together: bool, beat: Beat) -> None:
        goal, party = state.place(self.to, "to"), state.party()
        for key in keys:
            traveller = state.entities[key]
            if together:
                traveller.at = goal.key
            else:
                beat.change(key, traveller, "at", goal.key, f"{traveller.name} is at {goal.name}")
        # Without `split`, an entry replays by where each last went, though the absent have moved on with the party.
        where = {state.location(key) if self.split else state.entities[key].at for key in party}
        has_gathered = set(party) & set(keys) and where == {goal.key}
        state.leave_others()
        if together or has_gathered:
            beat.change(TABLE, state, "party_at", goal.key, f"The party is at {goal.name}")
        state.away = {key: place for key, place in state.away.items() if place != state.party_at}
        if self.split and party and all(key in state.away for key in party):
            beat.change(TABLE, state, "party_at", "", "The party has gone its separate ways")


def _everyone(state: CampaignState) -> list[str]:
    return state.party() if state.heroes else state.companions


def _groups(state: CampaignState, keys: list[str]) -> dict[str, list[str]]:
    """The travellers, by where they set out from."""
    groups: dict[str, list[str]] = {}
    for key in keys:
        groups.setdefault(state.location(key), []).append(key)
    return groups or {state.party_at: []}


def _days(state: CampaignState, origin: str, goal: str) -> float:
    """To the half day, as the crow flies; 0 where either end has no position."""
    (one, start), (other, end) = _position(state, origin), _position(state, goal)
    if not (start and end) or one == other:
        return 0.0
    return max(round(math.dist(start, end) * state.scale * 2) / 2, 0.5)


def _position(state: CampaignState, key: str) -> tuple[str, tuple[float, float] | None]:
    """With the key of the place that has it: an inn with none of its own lies where its town does."""
    for outer in (key, *state.ancestors(key)) if key else ():
        if (place := state.places.get(outer)) and place.x is not None and place.y is not None:
            return outer, (place.x, place.y)
    return "", None


def _spend_time(state: CampaignState, together: bool, beat: Beat) -> None:
    """Those who part travel at the same time, so their days do not add up."""
    latest = state.time
    for leg in beat.legs:
        set_out = max((state.arrivals.get(key, state.free_since) for key in leg.who), default=state.time)
        state.arrivals |= dict.fromkeys(leg.who, set_out + leg.days)
        latest = max(latest, set_out + leg.days)
    pass_time(state, latest, beat)
    if together or (state.band and not state.is_split()):
        state.free_since, state.arrivals = state.time, {}
