"""A Wanderer's sheet, and the rest of this game's state."""

from typing import Any, Literal

from msgspec import Struct

from journal.log.document import keyword
from journal.log.problems import Fault
from journal.story.names import name_key, same_name
from journal.story.state import CampaignState, Entity
from journal.wording import clip, did_you_mean, listing

Stat = Literal["savagery", "sorcery", "science"]
Condition = Literal["able", "debilitated", "dead"]

STATS: tuple[Stat, ...] = ("savagery", "sorcery", "science")
NATURES = ("visitor", "child", "hybrid")
LIFEPATHS = ("Bellator", "Latro", "Saltuarius", "Arcanus", "Botan", "Ingeniator", "Halen", "Magus", "Sortiarius")
MOST_WOUNDS = 2
XP_PER_ADVANCE = 5


class Sheet(Struct, omit_defaults=True):
    stats: dict[Stat, int]
    tags: dict[Stat, list[str]]
    focus: Stat
    made_in: int
    nature: str = ""
    identity: str = ""
    backstory: str = ""
    descriptors: dict[Stat, str] = {}
    lifepath: str = ""
    trouble: str = ""
    open_item: str = ""
    private_item: str = ""
    markers: int = 0
    grazed: bool = False
    wounds: int = 0
    condition: Condition = "able"
    retired: bool = False
    xp: int = 0
    xp_total: int = 0
    advances: int = 0
    artifacts: list[str] = []
    magic: list[str] = []
    other: list[str] = []

    @property
    def actions_left(self) -> int:
        """A stat of N allows N + 1 focused actions."""
        return max(self.stats[self.focus] + 1 - self.markers, 0)

    @property
    def must_change_focus(self) -> bool:
        return not self.actions_left

    def every_tag(self) -> list[str]:
        return [tag for tags in self.tags.values() for tag in tags]

    def stats_of(self, tag: str) -> list[Stat]:
        return [stat for stat, tags in self.tags.items() if same_name(tag, tags)]


class Anatomy(Struct, omit_defaults=True):
    """A beast, step by step."""

    animal: str = ""
    exaggerated: str = ""
    twisted: str = ""
    human: str = ""
    again: str = ""
    question: str = ""
    answer: str = ""


class MoonsState(Struct):
    sheets: dict[str, Sheet] = {}
    beasts: dict[str, Anatomy] = {}
    sorcery: str = ""
    seal: str = ""
    is_sealed_again: bool = False
    tomb: str = ""  # its key, once it is revealed
    tomb_proven: bool = False
    # While the World is being made. A snapshot holds it as plain data until `ritual_of` asks, which a roll never does.
    ritual: Any = None


def moons_state(state: CampaignState) -> MoonsState:
    return state.of_game("moons", MoonsState)


def check_no_ritual(state: CampaignState) -> None:
    if moons_state(state).ritual:
        remedy = "Go on with `journal map drop`, have the rest done with `map finish`, or give up with `map abandon`."
        raise Fault("The table is making the World already.", remedy)


def wanderer(state: CampaignState, name: str, field: str = "who") -> tuple[Entity, Sheet]:
    sheets = moons_state(state).sheets
    key = state.names.get(name_key(name), "")
    if key in sheets:
        return state.entities[key], sheets[key]
    if (other := state.find(name)) and other.kind in ("person", "beast"):
        example = f'{other.kind} "{other.name}" --status wounded'
        remedy = f"Only Wanderers have sheets. Say how others stand with `{example}`, or add a `note`."
        raise Fault(f"{other.name} is a {other.kind}, and no Wanderer.", remedy, field)
    names = [state.name(key) for key in sheets]
    choices = f"Choose {listing(names, 'or')}." if names else "Make one first, with `journal wanderer`."
    raise Fault(f"No Wanderer is called “{clip(name)}”.", did_you_mean(name, names, choices), field)


def settle_activity(who: Entity, sheet: Sheet) -> None:
    """The dead and the retired leave the party."""
    who.active = sheet.condition != "dead" and not sheet.retired


def nature_of(word: str) -> str:
    return "child" if keyword(word).endswith("child-of-the-world") else same_name(keyword(word), NATURES) or word


def lifepath_of(word: str) -> str:
    return same_name(keyword(word), LIFEPATHS) or word


def artifacts_of(state: CampaignState, key: str) -> list[str]:
    """An artifact stays one when it changes hands."""
    won = {thing for sheet in moons_state(state).sheets.values() for thing in sheet.artifacts}
    return [thing for thing in state.entities[key].items if thing in won]
