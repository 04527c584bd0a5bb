"""`narrate` and `scene`."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from journal.campaign.games import load_game
from journal.campaign.queries.events import holder_of, no_such_event
from journal.campaign.writing.transaction import Position
from journal.commands import names
from journal.commands.command import Command, Picture, Prose
from journal.commands.context import Context
from journal.commands.declaration import Argument, Option
from journal.commands.names import actors, character, characters, event_ids, full_name, places, roles
from journal.commands.things import Gains, Losses, check_not_anothers, each_loss, each_thing
from journal.log.entries import whole_id
from journal.story.counts import as_count
from journal.story.event import Event
from journal.story.names import name_key, same_name
from journal.story.state import CampaignState
from journal.story.telling import Narration, Scene


class Narrate(Prose):
    """Tell what happens. Directly after a roll or a vow, it tells that.

    TEXT is Markdown with [[Name]] links; `-` reads standard input. The next morning, --of or --after puts prose
    between last night's rolls.

    Example: journal narrate "She lands in the moat of [[Saltmere]]."
    """

    access: ClassVar = "player"
    can_be_secret = True
    logs = "narration"
    question = "What happens?"

    of: Annotated[str, Option("The event it tells; it goes behind that.", "ID", offer=event_ids)] = ""
    alone: Annotated[bool, Option("It tells no event, though it follows a roll or a vow.")] = False
    by: Annotated[str, Option("Who is speaking.", "WHO", offer=actors)] = ""
    who: Annotated[str, Option("Whom it is about, and who gains or loses.", "WHO", offer=actors)] = ""
    style: Annotated[str, Option("After a success with style: style, grace, power or speed.", "S")] = ""
    gain: Gains = []
    lose: Losses = []
    image: Picture = None

    @property
    def lacks_text(self) -> bool:
        return super().lacks_text and not self.image

    def position(self, context: Context) -> Position:
        """Behind the event that it tells, and whatever tells that already."""
        if not (told := context.event_id(self.of)) or self.secret:
            return super().position(context)
        number = holder_of(context.history, told, self.session)
        if number is None:
            raise no_such_event(told)
        beats = context.history.chapter(number).beats
        family = [beat for beat in beats if beat.id == told or (beat.type, beat.of) == ("narration", told)]
        is_last = not family or family[-1] is beats[-1]
        return context.position(number, self.after or ("" if is_last else family[-1].id))

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        speaker = _speaker(state, self.by)
        if self.secret:
            told = whole_id(self.of, state.session.beats) or state.session.telling
        else:
            game = load_game(state.session.game)
            # A style, a gain or a loss can only be meant for the roll.
            seat = "" if self.style or self.gain or self.lose else context.actor.name
            told = context.event_id(self.of) or game.telling(state, speaker or context.actor.name, seat)
        told = "" if self.alone else told
        event = Narration(of=told, by=speaker, who=character(state, self.who), style=self.style.lower())
        beat = state.session.beats.get(told)
        near = [event.who] if state.find(event.who) else [event.by, *(beat.cast if beat else ())]
        event.gain = each_thing(self.gain)
        carriers = list(filter(None, map(state.find, near)))
        event.lose = each_loss(self.lose, carriers, context)
        if told and not (event.who or event.by):
            again = [thing for thing in event.lose if _is_lost_already(thing, told, near, state)]
            event.lose = [thing for thing in event.lose if thing not in again]
            context.hints += [f"“{thing}” is lost already, so it is not lost again." for thing in again]
        if carriers and not event.who:
            check_not_anothers(event.lose, carriers, state, context)
        if image := context.picture(self.image, secret=self.secret):
            event.text = f"{self.text}\n\n![]({image})".lstrip()
        if self.secret and (event.gain or event.lose):
            # It may be revealed without the roll that says whose they are.
            event.who = event.bearers(state, "" if event.gain else event.lose[0])[0].name
        yield event


def _is_lost_already(thing: str, told: str, near: list[str], state: CampaignState) -> bool:
    """Two who tell one roll may name one loss. With no carrier left, the second would fall on everyone who rolled."""
    tellings = [beat for beat in state.session.beats.values() if beat.of == told]
    lost = [name for beat in tellings for name in beat.fields.get("lose", ())]
    is_held = any(same_name(thing, one.items) or as_count(thing, one) for one in filter(None, map(state.find, near)))
    return bool(same_name(thing, lost)) and not is_held


def _speaker(state: CampaignState, word: str) -> str:
    """Anyone may narrate, so a word that is nobody's name stays as typed."""
    if not word:
        return ""
    if name_key(word) == "gm" and state.gm:
        return state.gm
    voices = list(filter(None, [*state.players(), state.gm, *roles(state).values()]))
    return same_name(word, voices) or full_name(state, word, [*voices, *characters(state)])


class BeginScene(Command):
    """Begin a new scene.

    Example: journal scene "The ford" --place Saltmere
    """

    access: ClassVar = "world"
    can_be_secret = True

    title: Annotated[str, Argument(metavar="TITLE", ask="The scene’s title", prose=True)]
    place: Annotated[str, Option("Where it is set.", "PLACE", offer=places, prose=True)] = ""

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        yield Scene(title=self.title, place=names.place(state, self.place))
