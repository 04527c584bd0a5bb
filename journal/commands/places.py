"""The map, its places, and travel."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from journal.campaign.games import load_game
from journal.commands.command import Command
from journal.commands.context import Context, Upload
from journal.commands.declaration import Argument, Group, Option
from journal.commands.names import actors, character, place, places
from journal.commands.subjects import Describe, perhaps_new
from journal.log.convert import convert_value
from journal.story.event import Event
from journal.story.names import expand
from journal.story.places import Map, PlaceEvent
from journal.story.state import CampaignState
from journal.story.travel import Duration, Travel
from journal.story.world import DRAWN_KINDS, HEIGHT, WIDTH, Course, Point, Size

At = Annotated[str, Option(f"East and south of the north-west corner, within {WIDTH},{HEIGHT}.", "X,Y")]
Scale = Annotated[float | None, Option("Days on foot per unit.  [default: 1]", "DAYS")]


def point(text: str) -> tuple[float, float]:
    x, y = convert_value(text, Point, "at")
    return x, y


def _kinds(state: CampaignState, params: Any = None) -> Iterable[str]:
    return load_game(state.session.game).place_kinds or DRAWN_KINDS


class Maps(Group):
    """Make the map: in turns, all at once, or from a photo of your own.

    Example: journal map begin
    """


class UseMapImage(Command):
    """Use a photo of a paper map as the backdrop. Crop it to the sheet first.

    Example: journal map image photo.jpg
    """

    file: Annotated[Upload, Argument(ask="The photo’s file", prose=True)]
    scale: Scale = None

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        image = context.picture(self.file)
        context.hints.append(
            "Add pins with `place NAME --at X,Y`. A click on the site's map gives the command to copy."
        )
        yield Map(image=image, scale=self.scale)


class SetScale(Command):
    """Set how many days' travel one unit is.

    Example: journal map scale 0.5
    """

    days: Annotated[float, Meta(ge=0.001, le=1000), Argument(ask="Days on foot per unit")]

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        yield Map(scale=self.days)


class DescribePlace(Describe):
    """Add, move, describe or remove a place.

    A volcano or a piece of a moon is a `feature`. A new place is a `site` unless --kind says otherwise.

    Example: journal place Saltmere --kind town --at 12.5,7 -m "Built on stilts."
    """

    access: ClassVar = "world"

    name: Annotated[str, Argument(metavar="NAME", ask="The place’s name", offer=places, prose=True, known=places)]
    kind: Annotated[str, Option(f"{', '.join(DRAWN_KINDS)}.", "KIND", offer=_kinds)] = ""
    at: At = ""
    die: Annotated[Size | None, Option("Its depth, size, density or might, 1 to 6.", "N")] = None
    path: Annotated[
        str, Option("A river's course from its source, or an ocean's coast.", '"X,Y X,Y …"', prose=True)
    ] = ""
    remove: Annotated[bool, Option("Take it off the map.")] = False

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        name = place(state, self.name) if self.remove else perhaps_new(state, self.name, places(state), context)
        event = PlaceEvent(name=name, removed=self.remove)
        event.kind = expand(self.kind, _kinds(state)) or self.kind or None
        event.x, event.y = point(self.at) if self.at else (None, None)
        event.die, event.path = self.die, convert_value(self.path, Course, "path") if self.path else []
        yield self.described(event, state, context)


class GoTo(Command):
    """Go to a place. It draws the route, and the days pass. With --who, the party splits.

    Example: journal travel Saltmere
    """

    access: ClassVar = "world"

    to: Annotated[str, Argument(metavar="PLACE", ask="Where to?", offer=places, prose=True, spoken="to")]
    who: Annotated[list[str], Option("Who goes; repeat it.  [default: the party]", "WHO", offer=actors)] = []
    days: Annotated[Duration | None, Option("How long it takes.  [default: by the map]", "N")] = None

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        who = [character(state, name) for name in state.separate(self.who)]
        is_split = any(state.name(key) in who for key in state.party())
        yield Travel(to=place(state, self.to), who=who, days=self.days, split=is_split, ends_scene=True)
