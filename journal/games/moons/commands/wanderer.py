"""`wanderer`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, ClassVar

from msgspec import field
from msgspec.structs import replace

from journal.campaign.storage.images import locate
from journal.commands.command import Command, Picture
from journal.commands.context import Context, Upload
from journal.commands.declaration import Argument, Option
from journal.commands.questions import Interview, Question
from journal.games.moons.commands.interview import ask_for_wanderer
from journal.games.moons.commands.world import Seed, chance
from journal.games.moons.rules.creation import Wanderer
from journal.games.moons.rules.invention import invent_wanderer
from journal.log.convert import convert_file, plain
from journal.log.document import Document, Fields
from journal.log.files import read_limited
from journal.log.problems import Fault, Refused
from journal.log.writer import dump
from journal.story.event import Event
from journal.story.state import CampaignState


class MakeWanderer(Command):
    """Make a Wanderer: by the book's questions, from a file, or at random.

    \b
    Example: journal wanderer Oro --player Ben
             journal wanderer Kesh --player Ana --template > kesh.yaml
             journal wanderer --from kesh.yaml
    """

    access: ClassVar = "owner"
    keeps_answers = True

    name: Annotated[str, Argument(metavar="NAME", prose=True)] = ""
    player: Annotated[str, Option("Who plays them.", "NAME")] = ""
    random: Annotated[bool, Option("Invent a whole, legal Wanderer.")] = False
    file: Annotated[Path | None, Option("Read the sheet from a YAML file.", "FILE")] = field(default=None, name="from")
    template: Annotated[bool, Option("Print a random sheet to edit for --from, and write nothing.")] = False
    seed: Seed = None
    image: Picture = None
    answered: Wanderer | None = None  # by the interview

    def printout(self) -> str:
        if not self.template:
            return ""
        values = plain(invent_wanderer(chance(self.seed), lambda name: False, self.name, self.player or "Your name"))
        return dump({name: value for name, value in values.items() if name != "type"})

    def interview(self, context: Context) -> Interview:
        self.player = self.player or ("" if context.actor.is_gm else context.actor.name)
        if self.random and not self.player:
            self.player = yield Question("Who plays them?")
        if not (self.random or self.file):
            state, may_rule = self.state(context), context.actor.is_gm
            self.answered = yield from ask_for_wanderer(state, self.name, self.player, self.ruling, may_rule=may_rule)
            self.ruling = self.ruling or self.answered.ruling

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        image = context.picture(self.image)
        if self.file and self.random:
            raise Fault("Give --from or --random, not both.", code="usage")
        if self.file:
            return [self._from_file(self.file, image, state, context)]
        if self.random:
            player = self.player or ("" if context.actor.is_gm else context.actor.name)
            event = invent_wanderer(chance(self.seed), lambda name: bool(state.find(name)), self.name, player)
        elif self.answered:
            event = self.answered
        else:
            raise Fault("The questions need a terminal. Here, give --from FILE or --random.", code="usage")
        context.sheet = event.name
        return [replace(event, image=image)]

    def _from_file(self, path: Path, image: str, state: CampaignState, context: Context) -> Wanderer:
        document = Document(str(path), read_limited(path))
        fields = next((root for root in document.roots if isinstance(root, Fields)), Fields())
        fields.update({name: value for name, value in (("name", self.name), ("player", self.player)) if value})
        event = convert_file(document, Wanderer)
        event.text = "\n\n".join(filter(None, (event.text, self.text)))
        if image or (event.image and not locate(context.campaign.folder, event.image)):
            event.image = image or context.picture(Upload.of(path.parent / event.image))
        # What is wrong with the sheet is wrong in this file, so it is checked here, where the lines are known.
        try:
            objections = list(event.check(state))
        except Fault as fault:
            raise Refused(
                document.problem(fault.fault, fault.remedy, fields.lines.get(fault.field, fields.line))
            ) from None
        if objections and not (self.ruling or event.ruling):
            problems = [document.problem(o.fault, o.remedy, fields.lines.get(o.field, fields.line)) for o in objections]
            raise Refused(*(replace(problem, kind="objection") for problem in problems))
        return event
