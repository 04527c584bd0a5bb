"""What a game adds to the seats. Its `Game.seat` names a `GameSeat`, and its templates are in `themes/GAME/seat/`."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal

from markupsafe import Markup
from msgspec import Struct

from journal.campaign.games import import_object
from journal.campaign.queries.lookups import PRIVATE
from journal.commands.access import own_characters
from journal.commands.command import Command
from journal.commands.declaration import Declaration
from journal.commands.names import roles
from journal.commands.questions import Interview
from journal.drawing.emblem import draw_emblem
from journal.site.render.links import LinkResolver
from journal.site.render.pictures import PORTRAIT
from journal.story.game import Game
from journal.story.state import CampaignState, Entity

Values = dict[str, Any]

# As a seat's value for `dice`: the faces will be tapped in.
REAL_DICE = "real"


class SeatContext(Struct):
    """The public story, from one seat."""

    state: CampaignState
    links: LinkResolver
    player: str  # whose seat it is; empty for the GM's own
    # What the table has begun and not logged yet, such as a call for a roll. Every seat shares it.
    pending: Values
    # The ticks in this seat's form with `data-preview`, by the field's name.
    ticked: Mapping[str, Sequence[str]] = {}

    def characters(self) -> list[Entity]:
        """Those whom this seat plays now. An evening with roles leaves everyone else off stage."""
        own = [self.state.entities[key] for key in own_characters(self.state, self.player)] if self.player else []
        on_stage = roles(self.state).values()
        return [one for one in own if (one.name in on_stage if on_stage else one.active)]

    def character(self) -> Entity | None:
        """The one whose sheet is in hand."""
        own = self.characters()
        return next((one for one in own if one.key in self.ticked.get("character", ())), own[0] if own else None)

    def likeness(self, entity: Entity) -> Values:
        emblem = Markup(draw_emblem(entity.key, entity.name.removeprefix("The "), entity.kind))
        picture, href = self.links.picture(entity.image, PORTRAIT), self.links.address(entity.name)
        about = {"key": entity.key, "name": entity.name, "player": entity.player}
        return about | {"picture": picture, "emblem": emblem, "href": href}

    def things(self, holder: Entity, things: Sequence[str] | None = None) -> list[Values]:
        """A private one is to be folded for its holder and the GM, and has no name for anyone else."""
        listed = self.links.things(list(holder.items if things is None else things))
        if not self.player or holder in self.characters():
            return listed
        return [{"name": PRIVATE, "private": False} if thing["private"] else thing for thing in listed]


class SeatPanel(Struct):
    """A part of a seat. The template receives `values` as `panel`."""

    template: str
    values: Values = {}
    # "head" is on the first tab too, above whose turn it is.
    place: Literal["head", "play", "party"] = "play"
    is_map: bool = False  # while the GM's Map tab is open, it is there instead


class SeatCommand(Declaration):
    """A command that only a seat has. It changes what is pending, or leads to a command that writes."""

    access: ClassVar[Literal["gm", "player"]] = "player"

    def interview(self, view: SeatContext) -> Interview:
        """Like a command's."""
        yield from ()

    def act(self, view: SeatContext) -> Command | None:
        """What it does to `view.pending` is kept only if the command that it returns is accepted."""
        raise NotImplementedError


class GameSeat:
    """As it stands, it makes a whole seat of a game's `panels`, its advice and its commands' forms."""

    commands: Mapping[str, type[SeatCommand]] = {}
    # The game's commands for which its panels have buttons, so that advice and a player's menu leave them out.
    covered: frozenset[str] = frozenset()
    # The only words that a field takes, by "COMMAND FIELD", where its declaration cannot know them.
    choices: Mapping[str, Sequence[str]] = {}
    # The fields, named in the same way, that take the name of someone at the table. So does any called `player`.
    takes_player: frozenset[str] = frozenset()
    # By command, what its form says first, where this game makes it graver than it sounds.
    warnings: Mapping[str, str] = {}

    def panels(self, view: SeatContext) -> list[SeatPanel]:
        """To add to a seat, add a panel here."""
        return [SeatPanel("seat/own.html"), SeatPanel("seat/party.html", place="party")]

    def present_values(self, state: CampaignState, command: str, args: Values) -> dict[str, str]:
        """For a form that takes NAME=VALUE pairs: what each stands at, by "NAME="."""
        return {}

    def players(self, state: CampaignState) -> list[str]:
        """Those for whom the GM's seat can play."""
        return state.players()


def seat_of(game: Game) -> GameSeat:
    seat: GameSeat = import_object(game.seat, game.package) if game.seat else GameSeat()
    return seat
