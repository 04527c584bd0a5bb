"""Lore, relations and things."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from journal.commands.command import Background, Command, Picture, Prose
from journal.commands.context import Context
from journal.commands.declaration import Argument, Option
from journal.commands.names import actors, characters, everything, exact_name, full_name, holder, holders
from journal.commands.subjects import perhaps_new
from journal.commands.things import HANDING, Gains, Losses, check_not_taken, each_loss, each_thing
from journal.log.problems import Fault
from journal.story.cast import BONDS, Item, Note, Relation
from journal.story.counts import as_count, as_quantity
from journal.story.event import Event
from journal.story.names import expand, same_name
from journal.story.state import CampaignState
from journal.wording import clip, did_you_mean


class AddNote(Prose):
    """Add lore to anyone or anything.

    Example: journal note Saltmere "Its bells ring under water."
    """

    access: ClassVar = "player"
    can_be_secret = True
    question = "What is known?"

    name: Annotated[str, Argument(ask="About whom or what?", offer=everything)]
    image: Picture = None
    background: Background = False

    @property
    def lacks_text(self) -> bool:
        return super().lacks_text and not self.image

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        image = context.picture(self.image, secret=self.secret)
        yield Note(about=full_name(state, self.name), image=image, inline=bool(image), background=self.background)


def _relation_words(state: CampaignState, params: Any = None) -> list[str]:
    return [*BONDS, "member", *(word for own in state.relations.values() for word in own.values()), "none"]


class Relate(Command):
    """Tie any two together, in any word. An unknown TO becomes a person.

    With friend, ally, rival or enemy, it says what TO is to WHO. `member` puts WHO among TO's members, and `none` ends
    the relation.

    Example: journal relate kesh Teshk enemy -m "He sold the route."
    """

    access: ClassVar = "owner"
    can_be_secret = True
    logs = "relation"

    who: Annotated[str, Argument(ask="Whose relation?", offer=actors)]
    to: Annotated[str, Argument(ask="With whom?", offer=everything)]
    kind: Annotated[
        str,
        Argument(metavar="KIND", ask="Friend, ally, rival, enemy, or another word?", offer=_relation_words, prose=True),
    ]
    background: Background = False

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        word = re.sub(rf"^(?:(?:is|as|now|becomes|an?|his|her|their) )+(?=(?:{'|'.join(BONDS)})$)", "", self.kind)
        kind = same_name(word, _relation_words(state)) or expand(word, [*BONDS, "none"]) or word
        if kind not in _relation_words(state) and re.match(r"(?:is )?(?:no longer|no more|not|isn['’]t)\b", kind):
            remedy = "To end the relation, give `none`. If that is the word you want, start it with a capital."
            raise Fault(f"“{clip(kind)}” would become the name of the relation.", remedy, "kind")
        is_out_of_order = self.to.islower() or (kind[:1].isupper() and " " in kind)
        if is_out_of_order and kind not in _relation_words(state) and not state.find(exact_name(state, self.to)):
            remedy = "Give both names and then the relation, as in `relate kesh Teshk enemy`."
            remedy += " A new name needs a capital, and quotes if it has several words."
            raise Fault(f"Nobody and nothing is called “{clip(self.to)}”.", remedy, "to")
        if kind not in _relation_words(state) and (guess := did_you_mean(kind, BONDS)):
            context.hints.append(f"“{kind}” is none of the book’s four. {guess} If so, `undo`.")
        who, to = holder(state, self.who), perhaps_new(state, self.to, characters(state), context)
        yield Relation(who=who, to=to, kind=kind, background=self.background)


class ChangeItems(Command):
    """Gain, lose or hand over a thing. `party` carries what is shared.

    Example: journal item kesh --lose rope --to Oro
    """

    access: ClassVar = "owner"

    who: Annotated[str, Argument(ask="Whose things?", offer=holders)]
    gain: Gains = []
    lose: Losses = []
    to: Annotated[str, Option("Hand over what is lost.", "WHO", offer=holders, prose=True, spoken=HANDING)] = ""

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        owner, to = state.holder(holder(state, self.who), "who"), holder(state, self.to)
        event = Item(who=owner.name, gain=each_thing(self.gain), lose=each_loss(self.lose, [owner], context), to=to)
        if context.actor.is_gm:  # a player must not learn this way what another carries
            check_not_taken(event.gain, owner, state)
        for amount, name in filter(None, (as_quantity(thing) for thing in event.gain if not as_count(thing, owner))):
            context.hints.append(
                f'That is one thing. To keep a number: `undo`, and `count "{owner.name}" {name} +{amount}`.'
            )
        yield event
