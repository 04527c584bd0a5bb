"""Under the Broken Moons at the seats: a Wanderer's sheet and pool, and the GM's call for a roll."""

from functools import lru_cache
from typing import Annotated, ClassVar

from markupsafe import Markup
from msgspec import Meta

from journal.commands.command import Command
from journal.commands.declaration import Argument, Option
from journal.games.moons.commands.rolling import RollPool
from journal.games.moons.ring import RingStat, draw_ring
from journal.games.moons.ritual_view import is_paused, ritual_values
from journal.games.moons.rules import pool
from journal.games.moons.rules.actions import rolling_objections
from journal.games.moons.rules.sheet import LIFEPATHS, STATS, XP_PER_ADVANCE, moons_state, wanderer
from journal.log.problems import Fault
from journal.site.game_seat import GameSeat, SeatCommand, SeatContext, SeatPanel, Values
from journal.story.names import same_name
from journal.story.state import CampaignState, Entity
from journal.wording import listing

_OBSTACLES = range(1, 7)
_RITUAL_STEPS = ("drop", "move", "more", "fewer", "name", "finish", "abandon")


def _party(state: CampaignState, params: object = None) -> list[str]:
    return [state.name(key) for key in state.party() if key in moons_state(state).sheets]


def _rolls(state: CampaignState, key: str) -> list[str]:
    """The ids of that Wanderer's own pools this evening. A helper comes later in the cast."""
    return [beat.id for beat in state.session.beats.values() if beat.type == "roll" and beat.cast[:1] == [key]]


def _call_for(view: SeatContext, key: str) -> Values | None:
    """A call stands until that Wanderer rolls."""
    call: Values | None = view.pending.get(f"call {key}")
    if not call or call.get("session") != view.state.session.number:
        return None
    return call if all(roll in call["earlier"] for roll in _rolls(view.state, key)) else None


class Call(SeatCommand):
    """Ask for a roll. The obstacle appears on their phones, and is logged with the roll."""

    access: ClassVar = "gm"

    who: Annotated[list[str], Argument(ask="Who must roll?", offer=_party, required=True)] = []
    vs: Annotated[
        Annotated[int, Meta(ge=1, le=1000)] | None, Option(ask="Hits needed", offer=lambda *_: map(str, _OBSTACLES))
    ] = pool.STANDARD_OBSTACLE
    text: Annotated[str, Option(ask="What stands in the way?", prose=True)] = ""
    withdraw: Annotated[bool, Option("Take the call back.")] = False

    def act(self, view: SeatContext) -> None:
        for name in self.who or _party(view.state):
            key = wanderer(view.state, name)[0].key
            call: Values = {"vs": self.vs or pool.STANDARD_OBSTACLE, "text": self.text}
            call |= {"session": view.state.session.number, "earlier": _rolls(view.state, key)}
            view.pending[f"call {key}"] = None if self.withdraw else call


class RollTapped(SeatCommand):
    """Roll what is tapped on the sheet."""

    who: Annotated[str, Argument()]
    stat: Annotated[str, Option()] = ""
    tags: Annotated[list[str], Option()] = []  # each as "STAT TAG", since one tag may be under two stats
    helps: Annotated[list[str], Option()] = []
    vs: Annotated[int, Option()] = pool.STANDARD_OBSTACLE
    dice: Annotated[str | None, Option()] = None
    ruling: Annotated[str, Option()] = ""

    def roll(self, view: SeatContext) -> RollPool:
        tapped = [tag.partition(" ") for tag in self.tags]
        (who, sheet), stats = wanderer(view.state, self.who), [stat for stat, _, _ in tapped]
        if not (stat := self.stat or (sheet.focus if sheet.focus in stats else next(iter(stats), ""))):
            raise Fault("Nothing is tapped.", "Tap the tags that apply, or a stat alone.")
        call = _call_for(view, who.key) or {"vs": self.vs, "text": ""}
        return RollPool(
            who=self.who,
            tags=[stat, *(tag for _, _, tag in tapped)],
            vs=call["vs"],
            bonus=min(len(self.helps), pool.MOST_BONUS),
            using=listing(self.helps),
            text=call["text"],
            dice=self.dice,
            ruling=self.ruling,
        )

    def act(self, view: SeatContext) -> Command:
        return self.roll(view)


def _pool(view: SeatContext, who: Entity) -> Values | None:
    """What the ticks add up to, and its chances."""
    ticked, sheet = view.ticked, moons_state(view.state).sheets[who.key]
    tapped = RollTapped(who=who.name, tags=list(ticked.get("tags", ())), helps=list(ticked.get("helps", ())))
    tapped.stat = "".join(ticked.get("stat", ()))
    tapped.vs = next((vs for vs in _OBSTACLES if str(vs) in ticked.get("vs", ())), tapped.vs)
    try:
        roll = tapped.roll(view)
        stat = next((stat for stat in STATS if stat == roll.tags[0]), None)
        due = pool.assemble(who.name, sheet, stat, roll.tags[1:], roll.bonus or 0)
    except Fault:
        return None
    size = len(due.sources)
    chances = (pool.ways_to_hit(size, hits) for hits in (roll.vs, roll.vs + pool.STYLE_MARGIN))
    success, style = (ways / falls for ways, falls in chances)
    objection = next(rolling_objections(who, sheet, roll.bonus or 0), None)
    about: Values = {"stat": due.stat, "sum": due.sum.replace("the situation", "help"), "size": size}
    return about | {"success": success, "style": style, "objection": objection and objection.fault}


# Every seat asks for every ring at every tap.
_draw_ring = lru_cache(maxsize=64)(draw_ring)


def _wanderer(view: SeatContext, who: Entity) -> Values:
    state, sheet = view.state, moons_state(view.state).sheets[who.key]
    stats = tuple(RingStat(stat.title(), value) for stat, value in sheet.stats.items())
    prefix = f"ring-{state.heroes.index(who.key)}"
    return view.likeness(who) | {
        "sheet": sheet,
        "ring": Markup(_draw_ring(stats, focus=sheet.focus, markers=sheet.markers, prefix=prefix)),
        "things": view.things(who),
        "won": view.things(who, sheet.other),
        "relations": [(state.name(other), kind) for other, kind in state.relations.get(who.key, {}).items()],
        "call": _call_for(view, who.key),
        "absent": who.key in state.session.absent,
        "own": who is view.character(),
        "xp_per_advance": XP_PER_ADVANCE,
    }


class MoonsSeat(GameSeat):
    commands = {"call": Call, "roll tapped": RollTapped}
    covered = frozenset({"wanderer", "xp", "advance", *(f"map {step}" for step in _RITUAL_STEPS)})
    choices = {"narrate style": pool.STYLES, "advance lifepath": LIFEPATHS}
    warnings = {"tomb hide": "Only the place is secret. The players read any words that go with it."}

    def panels(self, view: SeatContext) -> list[SeatPanel]:
        state = view.state
        party = [_wanderer(view, who) for key in moons_state(state).sheets if (who := state.entities[key]).active]
        panels = [SeatPanel("moons/seat/fellows.html", {"party": party}, "party")]
        if own := next((one for one in party if one["own"]), None):
            rolling = {"pool": _pool(view, state.entities[own["key"]]), "obstacles": _OBSTACLES, "party": party}
            panels.append(SeatPanel("moons/seat/standing.html", own, "head"))
            panels.append(SeatPanel("moons/seat/wanderer.html", own | rolling | {"usual": pool.STANDARD_OBSTACLE}))
        elif view.player:
            panels.append(SeatPanel("moons/seat/newcomer.html"))
        if moons_state(state).ritual:
            values = ritual_values(state)
            values["is_yours"] = bool(same_name(view.player, [values["turn"].player]))
            if is_paused(state):
                panels.append(SeatPanel("moons/seat/ritual.html", values))
            else:
                panels.insert(0, SeatPanel("moons/seat/ritual.html", values, "head", is_map=True))
        return panels


SEAT = MoonsSeat()
