"""People, threads, handouts, and subjects of any other kind."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, TypeVar

import msgspec

from journal.campaign.games import load_game
from journal.commands.access import forbidden
from journal.commands.command import Background, Command, Picture
from journal.commands.context import Context, Upload
from journal.commands.declaration import Argument, Option
from journal.commands.likeness import ask_if_meant, is_misspelt, lookalikes, surely_meant
from journal.commands.names import characters, everything, exact_name, full_name
from journal.commands.questions import Interview
from journal.log.problems import Fault
from journal.story.event import Event
from journal.story.names import name_key
from journal.story.places import PlaceEvent
from journal.story.state import CampaignState
from journal.story.subjects import OWN_KINDS, Description, Handout, Person, Progress, Subject, Thread
from journal.story.world import DRAWN_KINDS
from journal.wording import clip, did_you_mean, listing

D = TypeVar("D", bound=Description)

# What may follow a thread's name, to end it.
_ENDING = r"(?:is |has )?(done|failed|dropped)[.!]?"


def perhaps_new(state: CampaignState, word: str, among: Iterable[str], context: Context) -> str:
    """Only a whole name finds anything here, so say when a new one looks like an old one."""
    name = exact_name(state, word)
    if alike := lookalikes(state, name, among):
        context.hints.append(f"Did you mean {listing(alike[:3], 'or')}? If so, `undo`, and give that name.")
    return name


def _tags(state: CampaignState, params: Any = None) -> list[str]:
    return [tag for entity in state.entities.values() for tag in entity.tags]


def _kinds(state: CampaignState, params: Any = None) -> list[str]:
    used = (entity.kind for key, entity in state.entities.items() if key not in state.heroes)
    return ["faction", "relic", "god", "ship", *(kind for kind in used if kind not in OWN_KINDS)]


def _threads(state: CampaignState, params: Any = None) -> list[str]:
    return [thread.name for thread in state.threads()]


class Describe(Command, kw_only=True):
    """What can be said of a subject of any kind."""

    can_be_secret = True

    status: Annotated[str, Option("How it stands now, such as missing, burned or dead.", prose=True)] = ""
    parent: Annotated[str, Option("What it lies in or belongs to.", "PARENT", offer=everything, prose=True)] = (
        msgspec.field(default="", name="in")
    )
    alias: Annotated[list[str], Option("Another name for it; repeat it.", "NAME", prose=True)] = []
    tag: Annotated[list[str], Option("A word to find it by; repeat it.", "TAG", offer=_tags)] = []
    field: Annotated[list[str], Option("A line for its page; repeat it.", "LABEL=VALUE", prose=True)] = []
    drop: Annotated[list[str], Option("Take away an alias, a tag, a field or the parent.", "X", prose=True)] = []
    image: Picture = None
    background: Background = False

    def described(self, event: D, state: CampaignState, context: Context) -> D:
        event.status, event.parent = self.status or event.status, full_name(state, self.parent)
        if event.parent:
            # Replay lets a loop pass that `same` may have made, but nobody means to write one.
            event.check_parent(state)
        event.aliases, event.fields, event.drop = self.alias, self.field, self.drop
        event.tags = [tag.strip() for tags in self.tag for tag in tags.split(",") if tag.strip()]
        event.image, event.background = context.picture(self.image, secret=self.secret), self.background
        return event


class DescribePerson(Describe):
    """Bring in a person, or update one.

    Example: journal person "Old Maro" -m "A ferryman who takes no coin." --image maro.jpg
    """

    access: ClassVar = "player"

    name: Annotated[str, Argument(metavar="NAME", ask="Their name", prose=True, known=characters)]
    new: Annotated[bool, Option("They are someone new, however like another’s their name is.")] = False

    def interview(self, context: Context) -> Interview:
        if not (self.new or self.background):
            state = self.state(context)
            self.name = yield from ask_if_meant(state, self.name, characters(state))
            self.new = not state.find(self.name)

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        if self.new and (known := state.find(self.name)):
            remedy = f"Someone new needs a name of their own, such as “{clip(self.name)} the Younger”."
            raise Fault(f"“{clip(self.name)}” means {known.name} already.", remedy, "name")
        if self.new or self.background:
            name = exact_name(state, self.name)
        elif meant := surely_meant(self.name, lookalikes(state, self.name, characters(state))):
            raise Fault(f"Did you mean {meant}?", f"If “{clip(self.name)}” is someone else, add `--new`.", "name")
        else:
            name = perhaps_new(state, self.name, characters(state), context)
        yield self.described(Person(name=name), state, context)


class AddSubject(Describe):
    """Bring in anything else that deserves a page, or update it.

    KIND is any word: a faction, a relic, a god, a ship, a page of house rules.

    Example: journal add faction Saltguild --in Saltmere -m "They hold the pans."
    """

    access: ClassVar = "player"
    logs = "subject"

    kind: Annotated[str, Argument(ask="What kind of thing?", offer=_kinds)]
    name: Annotated[str, Argument(metavar="NAME", ask="Its name", prose=True, known=everything)]

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        kind = name_key(self.kind)
        of_its_kind = (entity.name for entity in state.entities.values() if entity.kind == kind)
        name = perhaps_new(state, self.name, of_its_kind, context)
        if not kind:
            raise Fault("Say what kind of thing it is.", "Any word will do, such as faction.", "kind")
        if kind == "place" and not context.actor.is_gm:
            raise forbidden("Only the GM may add a place.")
        if any(
            kind == shape.__struct_config__.tag and shape.introduces for shape in load_game(state.session.game).events
        ):
            raise Fault(f"This game has its own rules for a {kind}.", f"Use `journal {kind}`.", "kind")
        if kind in DRAWN_KINDS and not state.find(name):
            context.hints.append(f"To travel there or map it: `undo`, and use `place NAME --kind {kind}`.")
        shapes: dict[str, type[Description]] = {"person": Person, "place": PlaceEvent, "thread": Thread}
        event = shapes[kind](name=name) if kind in shapes else Subject(name=name, kind=kind)
        yield self.described(event, state, context)


class FollowThread(Command):
    """Open a thread, add to it, or end it: a quest, a mystery, a hook.

    Its page gathers every scene that names it, or that involves something which its own words link to.

    Example: journal thread "The cut rope" -m "Who stranded [[Old Maro]]?"
    """

    access: ClassVar = "player"
    can_be_secret = True

    name: Annotated[
        str,
        Argument(
            metavar="NAME",
            ask="The thread’s name",
            offer=_threads,
            prose=True,
            known=_threads,
            is_sentence=True,
            ending=_ENDING,
        ),
    ]
    done: Annotated[bool, Option("It has been seen through.")] = False
    failed: Annotated[bool, Option("It has gone wrong for good.")] = False
    dropped: Annotated[bool, Option("Nobody follows it any more.")] = False
    open: Annotated[bool, Option("Take it up again.")] = False
    new: Annotated[bool, Option("It is a new thread, however like another’s its name is.")] = False
    background: Background = False

    def _take_said_ending(self, state: CampaignState) -> None:
        """`thread rope done` ends the thread that it names, and opens none called "rope done"."""
        said = re.fullmatch(rf"""(?i)["“']?(.+?)["”']? {_ENDING}""", self.name)
        if said and not (self.new or state.find(self.name)):
            name = full_name(state, said[1], _threads(state))
            if name in _threads(state):
                self.name = name
                setattr(self, said[2].lower(), True)

    def interview(self, context: Context) -> Interview:
        self._take_said_ending(self.state(context))
        if not (self.new or self.background or self.done or self.failed or self.dropped or self.open):
            state = self.state(context)
            self.name, self.new = (yield from ask_if_meant(state, self.name, _threads(state))), True

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        self._take_said_ending(state)
        every: tuple[Progress, ...] = ("done", "failed", "dropped", "open")
        given = [status for status in every if getattr(self, status)]
        if len(given) > 1:
            raise Fault(f"A thread cannot be {listing(given)} at once.", "Give one of them.")
        name = full_name(state, self.name, _threads(state)) if given else exact_name(state, self.name)
        if given and not self.open and not state.find(name):
            remedy = did_you_mean(name, _threads(state), "Open it first, with `journal thread NAME`.")
            raise Fault(f"There is no thread called “{clip(name)}”.", remedy, "name")
        if not (given or self.new or self.background):
            alike = lookalikes(state, name, _threads(state))
            if meant := next((old for old in alike if not is_misspelt(name, old)), surely_meant(name, alike)):
                remedy = f"Give its whole name. If “{clip(name)}” is another thread, add `--new`."
                raise Fault(f"Did you mean {meant}?", remedy, "name")
        yield Thread(name=name, status=given[0] if given else None, background=self.background)


class HandOut(Command):
    """Show the table a picture, or a PDF of up to 10 MB.

    Under the name of something known, it goes on that page too.

    Example: journal handout "Vey's letter" letter.jpg
    """

    can_be_secret = True

    title: Annotated[str, Argument(ask="Its title")]
    file: Annotated[Upload, Argument(ask="The picture or PDF", prose=True)]
    background: Background = False

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        event = Handout(name=exact_name(state, self.title), background=self.background)
        if self.file.is_pdf:
            event.pdf = context.pdf(self.file, secret=self.secret)
            context.hints.append("A PDF is shared as it is, with its author’s name and anything hidden in it.")
        else:
            event.image = context.picture(self.file, secret=self.secret)
        yield event
