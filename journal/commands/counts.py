"""`count` and `clock`."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, ClassVar, Self

from journal.commands.command import Command
from journal.commands.context import Context
from journal.commands.declaration import Argument, Option
from journal.commands.names import exact_name, full_name, holder, holders
from journal.log.problems import Fault
from journal.story.counts import ClockEvent, Count, Most, Segments
from journal.story.event import Event
from journal.story.names import same_name
from journal.story.state import CLOCK, CampaignState
from journal.wording import clip

Remove = Annotated[bool, Option("Stop keeping it.")]


def read_change(*texts: str) -> tuple[str, int | None, int | None]:
    """The other words, and from a +N, -N or =N among them, the change and the new value."""
    text = " ".join(texts).replace("−", "-")
    found = list(re.finditer(r"(?:^|(?<=\s))(=\s?-?|[+-])\s?(\d\S*)", text))
    if not found:
        return text.strip(), None, None
    sign, digits = found[0][1].replace(" ", ""), found[0][2]
    if len(found) > 1 or not re.fullmatch(r"[0-9]{1,15}|[0-9]{1,3}(,[0-9]{3}){1,4}", digits):
        raise Fault(f"“{clip(text.strip())}” does not hold one whole number.", "Give it like +5, -5 or =5.", "change")
    number = int(digits.replace(",", "")) * (-1 if "-" in sign else 1)
    rest = " ".join(f"{text[: found[0].start()]} {text[found[0].end() :]}".split())
    return (rest, None, number) if "=" in sign else (rest, number, None)


def _counts(state: CampaignState, params: dict[str, Any]) -> list[str]:
    who = state.find(holder(state, params.get("who") or ""))
    return [name for one in ([who] if who else state.entities.values()) for name in one.counts if name != CLOCK]


def _clocks(state: CampaignState, params: Any = None) -> list[str]:
    return [state.name(key) for key in state.clocks()]


class _NameAndChange(Command):
    @classmethod
    def from_json(cls, args: Mapping[str, Any]) -> Self:
        """At a terminal, a name's last word lands in `change`. A request keeps the two apart."""
        change = args.get("change")
        if isinstance(change, str) and read_change(change)[0]:
            raise Fault(f"“{clip(change)}” is not a change.", "Give it like +5, -5 or =5.", "change", code="usage")
        return super().from_json(args)


class ChangeCount(_NameAndChange):
    """Count coins, rations or stress, for anyone or anything. `party` is the shared purse.

    Example: journal count kesh silver -5
    """

    access: ClassVar = "owner"
    can_be_secret = True
    takes_negatives = True

    who: Annotated[str, Argument(ask="Whose?", offer=holders)]
    name: Annotated[str, Argument(metavar="NAME", offer=_counts, prose=True)] = ""
    change: Annotated[str, Argument(metavar="+N|-N|=N")] = ""
    max: Annotated[Most | None, Option("The most that it can be.", "N")] = None
    remove: Remove = False

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        who = state.holder(holder(state, self.who), "who")
        name, change, to = read_change(self.name, self.change)
        if not name or (change is None and to is None and not (self.max or self.remove)):
            raise Fault("Say what is counted, and how it changes.", "Give it like `silver +5`, `-5` or `=5`.", "change")
        name = same_name(name, who.counts) or name
        yield Count(who=who.name, name=name, change=change, to=to, max=self.max, removed=self.remove)


class TickClock(_NameAndChange):
    """Start a progress clock, or fill it. With no change, it shows the clock.

    Under the name of a faction, a thread or anything else, it is that one's clock.

    \b
    Example: journal clock Alarm --of 6
             journal clock Alarm +2
    """

    can_be_secret = True
    takes_negatives = True

    name: Annotated[str, Argument(metavar="NAME", offer=_clocks, prose=True)] = ""
    change: Annotated[str, Argument(metavar="+N|-N|=N")] = ""
    of: Annotated[Segments | None, Option("How many segments it has.", "SIZE")] = None
    remove: Remove = False

    def summary(self, look: Callable[[], Context]) -> str:
        name, change, to = read_change(self.name, self.change)
        if change is not None or to is not None or self.of or self.remove or self.text:
            return ""
        state = self.state(look())
        asked = state.find(full_name(state, name, _clocks(state))) if name else None
        clocks = {key: one for key, one in state.clocks().items() if not name or (asked and asked.key == key)}
        return "\n".join(f"{state.name(key)}: {one.value} of {one.most}" for key, one in clocks.items())

    def decide(self, state: CampaignState, context: Context) -> Iterable[Event]:
        name, change, to = read_change(self.name, self.change)
        if not name or (change is None and to is None and not (self.of or self.remove)):
            raise Fault("Name the clock, and say how it changes.", "Give it like `Alarm +1`, or `Alarm --of 6`.")
        name = exact_name(state, name) if self.of else full_name(state, name, _clocks(state))
        yield ClockEvent(name=name, change=change, to=to, size=self.of, removed=self.remove)
