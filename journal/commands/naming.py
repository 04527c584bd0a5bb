"""`rename` and `same`."""

from collections.abc import Iterable
from typing import Annotated

from journal.campaign.games import games_played
from journal.campaign.writing.transaction import Addition, Result
from journal.commands.command import Command
from journal.commands.context import Context
from journal.commands.declaration import Argument
from journal.commands.names import everything, full_name
from journal.log.problems import Fault
from journal.story.event import Event
from journal.story.names import name_key
from journal.story.naming import Rename, Same
from journal.story.state import CampaignState, Entity
from journal.story.subjects import OWN_KINDS
from journal.wording import clip, did_you_mean, with_article


def _public_name(state: CampaignState, word: str) -> str:
    """The usual remedy, to introduce it, would give a secret away."""
    name = full_name(state, word)
    if not (state.find(name) or did_you_mean(name, everything(state))):
        remedy = "If it is still a secret, `journal secrets` gives its id, for `amend ID --set name=NEW`."
        raise Fault(f"Nobody and nothing is called “{clip(name)}”.", remedy, "name")
    return name


class GiveName(Command):
    """Give anyone or anything a new name. The old one still works.

    Example: journal rename "Forest 3" "The Whispering Stand"
    """

    name: Annotated[str, Argument(ask="Rename whom or what?", offer=everything)]
    new: Annotated[str, Argument(metavar="NEW", ask="The new name", prose=True, spoken="to|as")]

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        yield Rename(name=_public_name(state, self.name), to=self.new)


class Join(Command):
    """Say that two names are one, from the start. OTHER remains, and both names still lead to it.

    Example: journal same "Old Marro" "Old Maro"
    """

    name: Annotated[str, Argument(ask="Which is the duplicate?", offer=everything)]
    other: Annotated[str, Argument(metavar="OTHER", ask="Which remains?", offer=everything, prose=True)]

    def additions(self, context: Context) -> list[Addition]:
        if self.session is not None or self.after or self.secret:
            raise Fault("This holds from the start, for everyone.", "Leave out `--session` and `--after`.")
        state = self.state(context)
        one, other = (state.entity(_public_name(state, word), "name") for word in (self.name, self.other))
        if one is other:
            raise Fault(f"Both of those mean {one.name} already.", "Name two that have a page each.")
        if one.key in state.heroes:
            remedy = "Name them second, so that they remain." * (other.key not in state.heroes)
            raise Fault(f"{one.name} is a played character.", remedy or "Undo the making of one of them.")
        if all(any(game.sheet(state, each.key) for game in games_played(state)) for each in (one, other)):
            fault = f"{one.name} and {other.name} each have a sheet, and joining them would mix their numbers."
            raise Fault(fault, "Undo the making of one sheet first, or take its note out of what you import.")
        kind = "person" if other.key in state.heroes else other.kind
        are_plain = _is_plain(state, one) and (kind == "person" or _is_plain(state, other))
        if one.kind != kind and not are_plain:
            fault = f"{one.name} is {with_article(one.kind)}, and {other.name} is {with_article(other.kind)}."
            raise Fault(fault, "Those cannot be one. `journal relate` ties them together.")
        spellings = [name for name, key in state.names.items() if key == one.key and name != name_key(one.name)]
        first_name = [*other.former, other.name][0]
        event = Same(name=one.name, was=spellings, other=first_name, kind=kind * are_plain)
        return [Addition(one.session, self.signed(event))]

    def remark(self, result: Result, context: Context) -> None:
        state, event = context.history.present().state, result.entries[0]
        if state.find(event["name"]) is not state.find(event["other"]):
            raise Fault("These two cannot be joined that way round.", "Name the other one first.")


def _is_plain(state: CampaignState, entity: Entity) -> bool:
    """Whether no rule depends on its kind."""
    if entity.kind == "person":
        return True
    return entity.kind not in OWN_KINDS and not any(game.sheet(state, entity.key) for game in games_played(state))
