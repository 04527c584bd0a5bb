"""A command's form, derived from its declaration, and the way back from a filled-in form to the command."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from msgspec import Struct

from journal.campaign.cache import digest
from journal.campaign.queries.lookups import PRIVATE
from journal.campaign.writing.targets import find_target
from journal.commands.command import Command, Prose
from journal.commands.context import Upload
from journal.commands.declaration import Argument, Parameter
from journal.commands.dice import DiceCommand
from journal.commands.sessions import Recap
from journal.log.problems import Fault
from journal.site.game_seat import Values
from journal.story.beats import summary
from journal.story.state import CampaignState
from journal.web.seat.hosting import HostCommand
from journal.web.seat.mending import restorable, without_photo
from journal.web.seat.sitting import Declared, Sitting
from journal.wording import clip

Pairs = Sequence[tuple[str, str]]

_MOST_TAPS = 16
# With more options than this, they are folded away.
_MOST_OPTIONS = 5
_FOR_THE_GM = ("ruling", "session", "after", "secret", "player")
_LABELS = {"vs": "Against", "image": "A picture", "of": "Which event", "id": "Which event"}
_CHANGES = {"+": "Add", "-": "Take away", "=": "Set to"}
_NOT_AMENDED = (
    "id",
    "type",
    "at",
    "author",
    "text",
    "of",
    "after",
    "image",
    "pdf",
    "known",
    "outcome",
    "total",
    "physical",
)
# The commands that are offered handles such as "Mountain 2".
_FOR_UNNAMED_PLACES = ("map ", "place", "rename")
# The commands that are not offered the dead and the retired.
_FOR_THOSE_IN_PLAY = ("session", "travel", "roll", "act", "focus", "hurt", "rest", "heal", "retire", "vow offer")
# What an optional text is, where it does not tell what happens.
_TEXTS = {"reveal": "What they hear instead"} | dict.fromkeys(("amend", "undo", "rule"), "Why?")
_TEXTS |= dict.fromkeys(("person", "place", "add", "thread", "handout"), "Description")
_VERBS = {"vow break": "Break the vow"}
_TELLING_ONE = ("whisper", "reveal", "reworded reveal")
_RARE = ("ruling", "session", "after", "seed")
# What help says for the terminal's sake.
_TYPING = re.compile(r"^Repeat it\.|[;.]? ?[Rr]epeat it|\s*\[default: .*\]|`\S+=.*|--|`")


class Field(Struct):
    name: str
    label: str
    hint: str
    widget: Literal["writing", "lines", "pairs", "change", "text", "number", "taps", "switch", "file"]
    value: str
    required: bool
    many: bool = False
    taps: list[tuple[str, str]] = []  # values, and their labels
    offers: list[str] = []  # the rest, for completion
    now: dict[str, str] = {}  # what each of a `pairs` stands at


def title_of(name: str) -> str:
    return name.upper() if name in ("xp", "id", "hp") else name[:1].upper() + name[1:].replace("_", " ")


def label_of(one: Parameter) -> str:
    if one.given.metavar == "SIZE":
        return "Size"
    ask = "" if one.given.ask.isupper() or one.given.metavar == "ID" else one.given.ask
    return ask or _LABELS.get(one.name) or title_of(one.name)


@cache
def purpose(declared: Declared) -> str:
    """The first sentence of its help."""
    return _TYPING.sub("", re.split(r"(?<=[.?”])\s", (declared.__doc__ or "").strip())[0])


def parameters(sitting: Sitting, declared: Declared) -> list[Parameter]:
    """Those that this seat may fill in, with the command's own first."""
    hidden = {"template", "dice"}
    hidden |= set() if getattr(declared, "can_be_secret", False) else {"secret"}
    hidden |= set() if sitting.actor.is_gm else set(_FOR_THE_GM)
    hidden -= {"session"} if issubclass(declared, Recap) else set()
    shown = [one for one in declared.parameters() if one.name not in hidden and one.kind is not Path]
    return sorted(shown, key=lambda one: one.field in Command.__struct_fields__)


def with_own_character(sitting: Sitting, declared: Declared, args: Values) -> Values:
    """Where a player may act only for their own, nobody need ask who."""
    own = sitting.view.character()
    first = next((one for one in declared.parameters() if isinstance(one.given, Argument)), None)
    is_actor = first and first.name in ("who", "name") and first.given.offer and not first.is_list
    return {first.name: own.name} | args if own and first and is_actor and declared.access == "owner" else args


def form(sitting: Sitting, name: str, args: Values, title: str = "") -> Values:
    """In `args`, None marks what to ask for. With none of those, it asks for all that is not given."""
    declared = sitting.command(name)
    args = with_own_character(sitting, declared, args)
    given = {key: value for key, value in args.items() if value is not None}
    starts = _starting_values(sitting, name, given)
    title = title or (f"Tell only {given['to']}" if name == "reveal" and given.get("to") else "")
    fields = [one for one in parameters(sitting, declared) if one.name not in given]
    photo = next((one for one in fields if one.kind is Upload and issubclass(declared, Prose)), None)
    options = [one.name for one in fields if not isinstance(one.given, Argument) and one.name not in _RARE]
    wanted = {*args, "secret"}
    if issubclass(declared, Recap):
        # It is written as the evening ends, so the next session may be opened before it is sent.
        starts["session"] = sitting.state.session.number
        wanted.add("session")
    if len(given) == len(args) and not issubclass(declared, Prose):
        wanted |= set(options if len(options) <= _MOST_OPTIONS else ("text", "image"))
    main, more = list[Field](), list[Field]()
    for one in (one for one in fields if one is not photo):
        is_main = one.is_required or isinstance(one.given, Argument) or one.name in wanted
        (main if is_main else more).append(_field(sitting, name, one, given, starts))
    return {
        "command": name,
        "args": given,
        "draft": f"{name} {digest(repr(sorted(args.items())).encode(errors='replace')).hex()[:8]}",
        "title": title or _VERBS.get(name) or title_of(name),
        "settled": " · ".join(value for value in map(given.get, ("who", "at")) if isinstance(value, str)),
        "about": sitting.game_seat.warnings.get(name) or ("" if title and main else purpose(declared)),
        "main": main,
        "more": more,
        "photo": photo and photo.name,
        "rolls": issubclass(declared, DiceCommand),
        "is_slow": issubclass(declared, HostCommand),
        "verb": _VERBS.get(name, "Write it") if issubclass(declared, Command) else title_of(name.split()[-1]),
    }


def _starting_values(sitting: Sitting, name: str, given: Values) -> Values:
    session = sitting.state.session
    if name == "reword":
        beat = session.beats.get(str(given.get("id")))
        return {"text": without_photo(sitting.discreet(beat).text)[0]} if beat else _logged(sitting, given)
    if name == "diary" and (own := sitting.view.character()):
        return {"by": own.name}
    if name == "recap" and not sitting.actor.is_gm:
        return {"text": Recap().draft(sitting.visit.live.journal.context(sitting.actor))}
    return {"text": session.recap} if name == "recap" else {}


def _logged(sitting: Sitting, given: Values) -> Values:
    """The fields of the event with the given id. It may be a secret, so only the GM gets any."""
    if not (sitting.actor.is_gm and given.get("id")):
        return {}
    history = sitting.visit.live.journal.context(sitting.actor).history
    return dict(find_target(history, str(given["id"]), None, sitting.actor).entry.values)


def _amendable(sitting: Sitting, given: Values) -> dict[str, str]:
    """Those of its fields that fit on a line. Its words are for `reword`."""
    logged = {name: value for name, value in _logged(sitting, given).items() if name not in _NOT_AMENDED}
    lists = {name: [value] if isinstance(value, str) else value for name, value in logged.items()}
    simple = {name: words for name, words in lists.items() if isinstance(words, list)}
    return {f"{name}=": ", ".join(words) for name, words in simple.items() if all(isinstance(w, str) for w in words)}


def _field(sitting: Sitting, command: str, one: Parameter, given: Values, starts: Values) -> Field:
    declared = sitting.command(command)
    hint = _TYPING.sub("", one.given.help).replace("-m", "the words below").strip()
    value = starts.get(one.name, one.default if isinstance(one.default, str | int | float) else "")
    field = Field(one.name, label_of(one), hint, "text", str(value or ""), one.is_required, one.is_list)
    literals = get_args(one.kind) if get_origin(one.kind) is Literal else None
    if closed := literals or sitting.game_seat.choices.get(f"{command} {one.name}"):
        field.widget, field.hint, field.taps = "taps", "", [(word, title_of(word)) for word in closed]
    elif command == "restore":
        history = sitting.visit.live.journal.context(sitting.actor).history
        field.widget, field.taps = "taps", restorable(history, sitting.actor, is_prep=bool(given.get("prep")))
        field.hint = "" if field.taps else "There is nothing to bring back."
    elif one.name == "text":
        field.widget, field.required = "writing", isinstance(one.given, Argument)
        field.label = one.given.ask or getattr(declared, "question", "") if field.required else one.given.ask
        field.label = field.label or f"{_TEXTS.get(command, 'What happens?')} (optional)"
    elif one.given.metavar.startswith("+N"):
        field.widget = "change"
        field.taps = [(sign, words) for sign, words in _CHANGES.items() if f"{sign}N" in one.given.metavar]
    elif (command, one.name) == ("amend", "set") and (values := _amendable(sitting, given)):
        field.widget, field.label, field.now = "pairs", "Fill in what should change", values
        field.taps = [(start, title_of(start[:-1])) for start in values]
    elif one.kind in (bool, Upload):
        field.widget = "switch" if one.kind is bool else "file"
    else:
        field.widget = "lines" if one.is_list else "number" if one.kind in (int, float) else "text"
        offered = _offered(sitting, command, one, given)
        if one.name == "player" or f"{command} {one.name}" in sitting.game_seat.takes_player:
            offered = [(seat.name, seat.name) for seat in sitting.visit.live.seating.roster().seats]
        elif one.name == "to" and command in _TELLING_ONE:
            offered = [(name, name) for name in sitting.players()]
        if offered and all(value.endswith("=") for value, _ in offered):
            field.widget, field.now = "pairs", sitting.game_seat.present_values(sitting.state, command, given)
            field.taps = [(value, title_of(value[:-1].replace(".", ": "))) for value, _ in offered]
        else:
            most = _MOST_TAPS * 3 if isinstance(one.given, Argument) and one.is_list else _MOST_TAPS
            field.taps, field.offers = offered[:most], [value for value, _ in offered[most:]]
    return field


def _offered(sitting: Sitting, command: str, one: Parameter, given: Values) -> list[tuple[str, str]]:
    """An event is offered by what it says. A private thing is never offered, and must be typed."""
    words: list[str] = []
    known = given | ({"folder": sitting.campaign.folder} if sitting.actor.is_gm else {})
    with suppress(Fault):
        words = list(dict.fromkeys(one.given.offer(sitting.state, known))) if one.given.offer else []
    beats = sitting.state.session.beats
    if words and words[0] in beats:
        events = [beats[word] for word in words if word in beats]
        if one.name == "id" and not sitting.actor.is_gm:
            events = [beat for beat in events if beat.fields.get("author") == sitting.actor.name]
        return [(beat.id, clip(beat.headline or summary(sitting.discreet(beat)), 40)) for beat in events[:6]]
    if one.name == "by" and issubclass(sitting.command(command), Recap) and not sitting.actor.is_gm:
        words = [*(hero.name for hero in sitting.state.played_by(sitting.actor.name)), sitting.actor.name]
    if command in _FOR_THOSE_IN_PLAY or (command, one.name) == ("item", "to"):
        gone = {entity.name for entity in sitting.state.entities.values() if not entity.active}
        words = [word for word in words if word not in gone]
    words = _likeliest_first(sitting.state, words, with_unnamed=command.startswith(_FOR_UNNAMED_PLACES))
    words = [word for word in words if word != PRIVATE]
    return [(word, word) for word in words if sitting.state.find(word) or not sitting.links.is_private(word)]


def _likeliest_first(state: CampaignState, words: list[str], *, with_unnamed: bool) -> list[str]:
    """Places go from the newest, since a map begins with mountains and woods, which would leave no tap for a town.

    The party's own comes before them all.
    """
    places = {state.name(key): place for key, place in state.standing_places().items()}
    offered = [word for word in reversed(words) if word in places and (with_unnamed or places[word].named)]
    offered.sort(key=lambda word: word != state.name(state.party_at))
    return [word for word in words if word not in places] + offered


def filled_in(declared: Declared, args: Values, fields: Pairs) -> Values:
    """The command's arguments, as JSON has them. Of two values for one field, the later stands."""
    args = {key: value for key, value in args.items() if value is not None}
    for one in (one for one in declared.parameters() if one.kind is not Path):
        texts = [text.strip() for name, text in fields if name == one.name and text.strip()]
        # An offer such as "stress=" has a field of its own, named "set stress=".
        pairs = [(name.partition(" "), text.strip()) for name, text in fields if text.strip()]
        texts += [start + text for (name, _, start), text in pairs if name == one.name and start]
        if texts and one.is_list:
            args[one.name] = [_value(one, line.strip()) for text in texts for line in text.splitlines() if line.strip()]
        elif len(texts) > 1 and one.given.metavar.startswith("+N"):
            raise Fault("That is more than one change.", "Fill in one of the boxes.", one.name, code="usage")
        elif texts:
            args[one.name] = _value(one, texts[-1])
        elif one.is_required and one.name not in args and one.default is None and not one.is_list:
            raise Fault(f"This needs an answer: {one.given.ask or one.name}", "", one.name, code="usage")
    return args


def _value(one: Parameter, text: str) -> Any:
    if one.kind is Upload:
        return {"data": text.partition("base64,")[2]}
    if one.kind is bool:
        return True
    try:
        return one.kind(text) if one.kind in (int, float) else text
    except ValueError:
        kind = "a whole number" if one.kind is int else "a number"
        raise Fault(f"“{clip(text)}” is not {kind}.", f"Give one for `{one.name}`.", one.name, code="usage") from None
