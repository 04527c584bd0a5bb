"""From the words after `roll` to whose roll it is, which one, and with what."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from journal.commands.declaration import Argument, Option
from journal.commands.names import full_name
from journal.games.rulebook.rules.attempt import can_use
from journal.games.rulebook.rules.format import RollRule
from journal.games.rulebook.rules.formulas import number_or_text
from journal.games.rulebook.rules.rolling import Roll, usual_roll
from journal.games.rulebook.rules.sheets import Sheet, holder, sheet_in
from journal.games.rulebook.rules.state import plays, present_play
from journal.log.document import field_name
from journal.log.problems import Fault
from journal.story.names import expand, name_span
from journal.story.state import CampaignState


def holders(state: CampaignState, params: Any = None) -> list[str]:
    play = plays(state).get(state.session.game)
    return [state.name(key) for key in play.sheets] if play else []


def sheet_named(state: CampaignState, word: str) -> tuple[str, Sheet]:
    entity = holder(state, full_name(state, word, holders(state)))[0]
    return entity.name, sheet_in(present_play(state), entity.key)


def rolls_of(sheet: Sheet) -> dict[str, RollRule]:
    rolls = sheet.book.rolls.items()
    return {name: rule for name, rule in rolls if rule.follows or field_name(rule.sheet) == sheet.kind}


def _option_words(sheet: Sheet, rules: Sequence[RollRule]) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each word that sets an option by itself: one of its choices, or the name of one that is yes or no."""
    for name, values in (option for rule in rules for option in rule.options.items()):
        if len(values) > 1:
            yield from ((field_name(value), (name, value)) for value in values)
        elif not isinstance(number_or_text(values[0]), int) and field_name(values[0]) not in sheet.fields:
            yield name, (name, "yes")


def usable_fields(sheet: Sheet, rules: Sequence[RollRule]) -> list[str]:
    return [name for name, slot in sheet.slots.items() if any(can_use(rule, slot) for rule in rules)]


def _known_words(sheet: Sheet, rules: Sequence[RollRule]) -> list[str]:
    """The fields and options that these rolls take."""
    groups = (group for rule in rules for group in rule.field_options(sheet.fields).values())
    chosen = (name for group in groups for name in sheet.members(group))
    return list(dict.fromkeys([*usable_fields(sheet, rules), *chosen, *dict(_option_words(sheet, rules))]))


def _offered(state: CampaignState, params: dict[str, Any]) -> list[str]:
    sheet = sheet_named(state, params.get("who") or "")[1]
    rolls, typed = rolls_of(sheet), [field_name(word) for word in params.get("what") or () if word]
    named = [rolls[typed[0]]] if typed and typed[0] in rolls else []
    rules = named or list(rolls.values())
    return [*_known_words(sheet, rules), *(() if typed else rolls)]


Who = Annotated[str, Argument(ask="Who rolls?", offer=holders)]
What = Annotated[list[str], Argument(metavar="[ROLL] [FIELD] [OPTION]...", offer=_offered)]
Bonus = Annotated[
    int, Option("Adds what the game adds: dice, or points.", "N", spoken=r"(?:bonus |(?=[+-]\d))([+-]?\d+)")
]
Target = Annotated[int | None, Option("The number to meet.", "N", spoken=r"(?:vs\.?|versus|against|dc) ?(-?\d+)")]
Advantage = Annotated[bool, Option("Where the game has it.")]


def _take(words: list[str], known: Sequence[str]) -> str:
    """The first of the words, or as many as spell a name. A prefix will do."""
    count = name_span(words, lambda text: field_name(text) in known)
    word = field_name(" ".join(words[:count]))
    del words[:count]
    return field_name(expand(word.replace("_", " "), (name.replace("_", " ") for name in known)) or word)


def _shared_out(
    sheet: Sheet, rule: RollRule, fields: list[str], options: dict[str, str]
) -> tuple[list[str], dict[str, str]]:
    """A field that `with` does not take goes to the first free option for its group."""
    rolled: list[str] = []
    for name in fields:
        groups = rule.field_options(sheet.fields).items()
        free = next((one for one, group in groups if one not in options and name in sheet.members(group)), "")
        if free and (len(rolled) >= rule.up_to or not can_use(rule, sheet.slots[name])):
            options = options | {free: name}
        else:
            rolled.append(name)
    return rolled, options


def asked_roll(state: CampaignState, asked: Any) -> Roll:
    """The event that a `roll` or an `odds` is about, still without its dice."""
    typed = " ".join([asked.who, *asked.what]).split()
    count = name_span(typed, lambda text: bool(state.find(text)))
    who, sheet = sheet_named(state, " ".join(typed[:count]))
    pairs = (word.partition("=") for word in typed[count:] if "=" in word)
    options = {field_name(name): value for name, _, value in pairs}
    options |= {name: "yes" for name in ("advantage", "disadvantage") if getattr(asked, name)}
    words = [word for word in typed[count:] if "=" not in word and not isinstance(number_or_text(word), int)]
    numbers = [word for word in typed[count:] if isinstance(number_or_text(word), int)]
    rolls, rest = rolls_of(sheet), list(words)
    every = list(rolls.values())
    name = _take(rest, [*rolls, *_known_words(sheet, every)]) if words else ""
    name, words = (name, rest) if name in rolls else ("", words)
    rules = [rolls[name]] if name else every
    setting, fields = dict(_option_words(sheet, rules)), []
    while words:
        if words[0].lower() in ("with", "at") and words[1:] and field_name(words[0]) not in sheet.slots:
            del words[0]
        word = _take(words, _known_words(sheet, rules))
        if word in setting and word not in sheet.slots:
            options |= [setting[word]]
        else:
            fields.append(word)
    name = name or usual_roll(sheet, fields)
    fields, options = _shared_out(sheet, rolls[name], fields, options)
    if not fields:
        # A roll needs no word for its only field, or for the one that it is named after.
        uses = list(map(field_name, rolls[name].uses))
        fields = [one for one in usable_fields(sheet, [rolls[name]]) if one == name or [one] == uses]
    declared = rolls[name].options.items()
    counts = [one for one, values in declared if isinstance(number_or_text(values[0]), int) and one not in options]
    if len(numbers) > len(counts):
        raise Fault(f"It is not clear what {numbers[-1]} is for.", "Give it with `--bonus` or `--vs`.", "options")
    options |= zip(counts, numbers, strict=False)
    return Roll(who=who, roll=name, fields=fields, options=options, bonus=asked.bonus, vs=asked.vs)
