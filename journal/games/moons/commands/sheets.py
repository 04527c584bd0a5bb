"""Commands that change a Wanderer's sheet."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from msgspec import field

from journal.commands.access import forbidden
from journal.commands.assignments import assigned
from journal.commands.command import Command
from journal.commands.context import Context
from journal.commands.declaration import Argument, Option
from journal.commands.names import characters, exact_name, full_name, heroes
from journal.games.moons.commands.names import Who, wanderer_name, wanderer_names
from journal.games.moons.rules.actions import Action, Focus
from journal.games.moons.rules.adjustment import Adjustment, Changes
from journal.games.moons.rules.growth import Advance, Xp
from journal.games.moons.rules.injuries import Harm, Injury, Rest, Retirement, Treatment
from journal.games.moons.rules.sheet import LIFEPATHS, STATS, Stat
from journal.log.convert import convert, field_types
from journal.log.problems import Fault
from journal.story.cast import Bond
from journal.story.event import Event
from journal.story.names import expand, same_name
from journal.story.state import CampaignState

WhichStat = Annotated[Stat, Argument(ask="Savagery, sorcery or science?", spoken="on|to|with|using")]


class Act(Command):
    """Act with no roll, when the GM says yes. On the focus it takes a marker.

    Example: journal act kesh science -m "Tunes the radio by ear"
    """

    access: ClassVar = "owner"
    logs = "action"

    who: Who
    stat: WhichStat

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        yield Action(who=wanderer_name(state, self.who), stat=self.stat)


class MoveFocus(Command):
    """Move the focus to another stat, and clear its markers.

    Example: journal focus kesh sorcery
    """

    access: ClassVar = "owner"

    who: Who
    stat: WhichStat

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        yield Focus(who=wanderer_name(state, self.who), stat=self.stat)


class Hurt(Command):
    """Graze, wound, debilitate or kill a Wanderer, several, or `all`.

    Example: journal hurt kesh wound -m "The heron's beak finds her shoulder."
    """

    access: ClassVar = "owner"
    logs = "injury"

    who: Who
    kind: Annotated[Harm, Argument(ask="Graze, wound, debilitated or dead?")]

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        if not (names := wanderer_names(state, [self.who])):
            raise Fault("There is nobody to hurt.", "Name a Wanderer.", "who")
        if len(names) > 1 and not context.actor.is_gm:
            raise forbidden("You may act only for your own characters.")
        return [Injury(who=name, kind=self.kind) for name in names]


class TakeRest(Command):
    """Rest, which clears grazes: the whole party, or those named.

    Example: journal rest
    """

    who: Annotated[list[str], Argument(offer=heroes)] = []

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        yield Rest(who=wanderer_names(state, self.who))


class Heal(Command):
    """Treat a Wanderer. It lifts debilitation, or else one wound.

    Example: journal heal kesh -m "Oro sets the bone."
    """

    logs = "treatment"

    who: Who

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        yield Treatment(who=wanderer_name(state, self.who))


_FROM = r"(?:from|by) (.+?)(?= for | because |$)"


def _givers(state: CampaignState, params: Any = None) -> list[str]:
    return [*state.players(), *heroes(state)]


class GiveXp(Command):
    """Give one point of experience. Five bank an advance.

    Example: journal xp kesh --from Ben -m "That leap"
    """

    access: ClassVar = "player"

    who: Who
    giver: Annotated[str, Option("Another player.", "WHO", "From whom?", _givers, required=True, spoken=_FROM)] = field(
        default="", name="from"
    )

    def is_open_to_all(self, state: CampaignState, key: str) -> bool:
        return True

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        actor, known = context.actor, [*_givers(state), *filter(None, [state.gm])]
        # A player gives only their own.
        if not (giver := (actor.is_gm and self.giver) or actor.name):
            raise Fault("Say who gives it.", "Name another player.", "from", code="usage")
        yield Xp(who=wanderer_name(state, self.who), giver=same_name(giver, known) or full_name(state, giver, known))


class SpendAdvance(Command):
    """Spend an advance. With a ruling, it is free.

    Example: journal advance kesh --tag Gladiator --stat savagery
    """

    access: ClassVar = "owner"

    who: Who
    tag: Annotated[str, Option("A new skill tag. Give its --stat too.", prose=True)] = ""
    stat: Annotated[Stat | None, Option("The stat that the tag goes under.")] = None
    artifact: Annotated[str, Option("A notable artifact.", prose=True)] = ""
    relation: Annotated[str, Option("A new relation. Give its --kind.", "NAME", offer=characters, prose=True)] = ""
    kind: Annotated[Bond | None, Option("What the relation is to them.")] = None
    magic: Annotated[str, Option("A new magic.", prose=True)] = ""
    lifepath: Annotated[str, Option("It takes two advances, and a reason in -m.", offer=lambda *_: LIFEPATHS)] = ""
    other: Annotated[str, Option("Anything else that the table agrees on.", prose=True)] = ""

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        yield Advance(
            who=wanderer_name(state, self.who),
            tag=self.tag,
            stat=self.stat,
            artifact=self.artifact,
            relation=exact_name(state, self.relation),
            kind=self.kind,
            magic=self.magic,
            lifepath=expand(self.lifepath, LIFEPATHS) or self.lifepath,
            other=self.other,
        )


def _adjustable(*_: object) -> list[str]:
    by_stat = ("stats", "descriptors", "tags")
    plain = [f"{name}=" for name in Changes.__struct_fields__ if name not in by_stat]
    return plain + [f"{name}.{stat}=" for name in by_stat for stat in STATS]


class Adjust(Command):
    __doc__ = f"""Put a sheet right as of now, or bring in a veteran. It takes a ruling.

    Set one part with a dot: stats.science=3, or "tags.science=Optics, Radio, Lore, Physics".
    The fields are {", ".join(Changes.__struct_fields__)}.

    Example: journal adjust kesh --set xp=3 --set wounds=1 --ruling "Eight evenings on paper"
    """

    logs = "adjustment"

    who: Who
    pairs: Annotated[list[str], Option("Repeat it.", "FIELD=VALUE", "FIELD=VALUE", _adjustable, prose=True)] = field(
        default=[], name="set"
    )

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        changes = convert(assigned(self.pairs, field_types(Changes), {}), Changes)
        yield Adjustment(who=wanderer_name(state, self.who), set=changes)


class Retire(Command):
    """Let a Wanderer leave the party for good.

    Example: journal retire oro -m "He stays to keep the lighthouse."
    """

    access: ClassVar = "owner"
    logs = "retirement"

    who: Who

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        yield Retirement(who=wanderer_name(state, self.who))
