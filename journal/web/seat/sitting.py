"""One request from one seat: who asks, for whom they play, and the story as they may see it."""

from functools import cache, cached_property

import msgspec
from msgspec.structs import replace

from journal.campaign.games import load_game
from journal.campaign.queries.passages import Passage, passages
from journal.campaign.replay.session import Chapter
from journal.commands.access import forbidden, may_use, player_names, player_of
from journal.commands.command import Command
from journal.commands.registry import SHARED, find_command, shared_command
from journal.log.problems import Problem, Refused
from journal.site.game_seat import SeatCommand, SeatContext, Values, seat_of
from journal.site.render.prose import to_plain
from journal.story.beats import Beat
from journal.story.game import Game
from journal.story.names import same_name
from journal.web.seat.hosting import HOSTING, HostCommand
from journal.web.seat.links import links_of
from journal.web.seat.mending import Restore, RevealReworded, Reword
from journal.web.visit import Visit
from journal.wording import clip

Declared = type[Command] | type[SeatCommand] | type[HostCommand]


@cache
def _every(game: Game) -> dict[str, Declared]:
    """A game's `roll` and dice notation have a form each."""
    found = {name: find_command(name, game.name) for name in [*game.commands, *SHARED]}
    found = {name: getattr(one, "own", one) for name, one in found.items()}
    found["dice" if "roll" in found else "roll"] = shared_command("roll")
    found |= {"restore": Restore, "reword": Reword, "reworded reveal": RevealReworded}
    found |= {**seat_of(game).commands, **HOSTING}
    return {name: one for name, one in found.items() if one and issubclass(one, Command | SeatCommand | HostCommand)}


class Sitting:
    """The GM's seat can take a player's for a while, with `as` in the address. It still writes as the GM."""

    def __init__(self, visit: Visit) -> None:
        self.visit, self.actor = visit, visit.seat.actor
        self.troubles: list[Problem] = []
        try:
            present = visit.live.now().present
        except Refused as refused:
            # The story as it last stood keeps everyone's page, and their typing, in place.
            if visit.live.last is None:
                raise
            present, self.troubles = visit.live.last.present, visit.problems(refused.problems)
        self.campaign, self.seen = visit.campaign, present.view(self.actor)
        self.state = self.seen.state
        self.game = load_game(self.state.session.game)
        self.game_seat = seat_of(self.game)
        self.links = links_of(present)
        query = visit.request.query_params
        player = query.get("as", "") if self.actor.is_gm else self.actor.name
        ticked = {name: query.getlist(name) for name in query}
        self.view = SeatContext(self.state, self.links, player, msgspec.json.decode(visit.live.pending), ticked)

    @cached_property
    def commands(self) -> dict[str, Declared]:
        """Those that this seat may use."""
        return {name: one for name, one in _every(self.game).items() if may_use(one.access, self.actor, self.state)}

    def command(self, name: str) -> Declared:
        if name not in self.commands:
            raise forbidden(f"This seat has no command “{clip(name)}”.")
        return self.commands[name]

    def players(self) -> list[str]:
        """Those whom the story knows, and then those who have only a seat so far."""
        known = player_names(self.state)
        return known + [name for name in self.visit.live.seating.roster().players() if not same_name(name, known)]

    def is_among(self, names: list[str]) -> bool:
        """Whether one of these players, or characters, is this seat's."""
        return bool(self.view.player and same_name(self.view.player, [player_of(self.state, name) for name in names]))

    def passages(self, beats: list[Beat]) -> list[Passage]:
        """A neighbour can read a phone, so the words that come with a private thing are kept even from its holder."""
        session = self.state.session
        chapter = Chapter(session.number, "", session.game, "", "", "", [], "", beats, [], {})
        read = passages(chapter, self.links)
        for passage in (passage for passage in read if passage.private):
            passage.beat = replace(passage.beat, fields=passage.beat.fields | {"text": ""})
        return read

    def discreet(self, beat: Beat) -> Beat:
        return self.passages([beat])[0].beat

    def plain(self, text: str) -> str:
        return to_plain(self.links.prose(text))

    def render(self, template: str, values: Values) -> str:
        shared = {"player": self.view.player, "real_dice": self.campaign.settings.dice == "physical"}
        return self.visit.theme.render(f"seat/{template}", shared | values)
