"""What the rules want next: whose turn it is, and a button for each step that this seat can take."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from journal.campaign.replay.session import shapes_of
from journal.commands.access import player_of
from journal.commands.command import Prose
from journal.commands.dice import DiceCommand
from journal.site.game_seat import Values
from journal.story.advice import Advice, Step
from journal.story.beats import Beat
from journal.story.names import same_name
from journal.story.state import CampaignState
from journal.web.seat.forms import title_of, with_own_character
from journal.web.seat.sitting import Sitting
from journal.wording import listing

_LABELS = {
    "narrate": "Tell it",
    "item": "Hand them over",
    "vow accept": "Accept",
    "vow reject": "Reject",
    "journey": "Choose the roles",
    "obstacle": "Present it",
    "map begin": "Make it together",
    "map roll": "Roll the World",
    "map image": "Use a photo",
    "session": "They are here",
}
_TELLINGS = {"lose": "Tell what is lost", "gain": "Tell what is gained"}


class Button(Struct):
    label: str
    command: str
    args: Values
    asks: bool  # whether it opens a form
    title: str


class Turn(Struct):
    text: str
    whose: str
    buttons: list[Button]


def turns(sitting: Sitting, roll_only: bool = False) -> list[Turn]:
    """Advice on a roll stands until the roll is told, though others act meanwhile."""
    state, beats = sitting.state, list(sitting.state.session.beats.values())
    advice = list(_on_open_roll(sitting, beats))
    if not roll_only:
        # An offered vow stands until it is answered, so `_on_vows` speaks for it.
        advice += _after(sitting, beats[-1]) if beats and not beats[-1].throw and beats[-1].type != "vow" else []
        advice = [*_on_vows(sitting), *advice, *_on_own_rolls(sitting, beats)]
    found = [turn for one in _distinct([*advice, *sitting.game.advice(state, None)]) if (turn := _turn(sitting, one))]
    return sorted((turn for turn in found if turn.buttons or not roll_only), key=lambda turn: not turn.buttons)


def _distinct(advice: list[Advice]) -> Iterator[Advice]:
    """Of two that ask for the same, the first."""
    for index, one in enumerate(advice):
        asked = [step for earlier in advice[:index] for step in earlier.steps]
        is_asked = one.steps and all(any(_includes(earlier, step) for earlier in asked) for step in one.steps)
        if not is_asked and one.text not in [earlier.text for earlier in advice[:index]]:
            yield one


def _includes(step: Step, other: Step) -> bool:
    return step.command == other.command and step.to == other.to and other.args.items() <= step.args.items()


def _after(sitting: Sitting, beat: Beat) -> list[Advice]:
    return [*_events_advice(sitting, beat), *sitting.game.advice(sitting.state, beat)]


def _events_advice(sitting: Sitting, beat: Beat) -> Iterable[Advice]:
    shape = shapes_of(sitting.game.name)[beat.type]
    fields = {name: value for name, value in beat.fields.items() if name in shape.__struct_encode_fields__}
    return msgspec.convert(fields, shape).advice(sitting.state, beat)


def _on_open_roll(sitting: Sitting, beats: list[Beat]) -> Iterator[Advice]:
    """The last roll, unless the story has gone on to something else."""
    tellers: list[Beat] = []
    for roll in reversed(beats):
        if roll.throw:
            break
        if roll.type == "narration" and roll.of:
            tellers.append(roll)
        elif roll.type in ("scene", "obstacle", "retreat", "travel", "narration", "vow-broken"):
            return
    else:
        return
    advice = [one for one in _after(sitting, roll) if roll is beats[-1] or _tells(one)]
    if not any(map(_tells, advice)) and sitting.is_among(roll.throw.players):
        advice.append(Advice("How does it go?", [Step("narrate", to=roll.throw.players)]))
    authors = [teller.fields.get("author", "") for teller in tellers if teller.of == roll.id]
    for one in advice:
        if not _tells(one):
            yield one
        elif steps := _untold(one.steps, authors, sitting.state):
            yield replace(one, steps=_telling(roll, steps))


def _on_own_rolls(sitting: Sitting, beats: list[Beat]) -> Iterator[Advice]:
    """A choice that a roll has earned lasts until the roller tells the roll, or someone chooses for them."""
    rolls = [beat for beat in reversed(beats) if beat.throw]
    for roll in rolls:
        if not (roll.throw and sitting.is_among(roll.throw.players)):
            continue
        for one in _events_advice(sitting, roll):
            if one.lasts and not any(_settles(sitting, beat, one) for beat in beats if beat.of == roll.id):
                text = one.text if roll is rolls[0] else f"{one.text} (an earlier roll: {roll.headline})"
                yield replace(one, text=text, steps=_telling(roll, one.steps))


def _settles(sitting: Sitting, beat: Beat, advice: Advice) -> bool:
    has_chosen = any(beat.fields.get(name) for step in advice.steps for name in step.args)
    return beat.type == "narration" and (has_chosen or sitting.is_among([beat.fields.get("author", "")]))


def _telling(roll: Beat, steps: list[Step]) -> list[Step]:
    return [replace(step, args=step.args | {"of": roll.id}) for step in steps]


def _tells(advice: Advice) -> bool:
    return bool(advice.steps) and all(step.command == "narrate" for step in advice.steps)


def _untold(steps: list[Step], authors: list[str], state: CampaignState) -> list[Step]:
    """The GM, and whoever is at the terminal, may tell anyone's part."""
    steps = list(steps)
    for author in authors:
        own = [step for step in steps if same_name(author, [player_of(state, name) for name in step.to])]
        for step in (own or (steps if author in ("", state.gm, "GM") else []))[:1]:
            steps.remove(step)
    return steps


def _on_vows(sitting: Sitting) -> Iterator[Advice]:
    state, own = sitting.state, sitting.view.characters()
    for vow in state.vows:
        if vow.accepted or vow.game != state.session.game:
            continue
        others = [one for one in own if one.key != vow.who]
        to = state.entities[vow.to] if vow.to else next(iter(others), None)
        args = {"who": to and to.name, "of": vow.id}
        steps = [Step(f"vow {verb}", args, [to.player or to.name] if to else [""]) for verb in ("accept", "reject")]
        words = sitting.plain(vow.text)
        yield Advice(f"{state.name(vow.who)} swears{f' to {to.name}' if vow.to and to else ''}: “{words}”", steps)


def _turn(sitting: Sitting, advice: Advice) -> Turn | None:
    player = sitting.view.player
    steps = [step for step in advice.steps if step.command not in sitting.game_seat.covered]
    names = [name for name in dict.fromkeys(name for step in steps for name in step.to) if name]
    own = [step for step in steps if not (player and step.to) or sitting.is_among(step.to)]
    buttons = [_button(sitting, step, steps, advice.text) for step in own if step.command in sitting.commands]
    if advice.steps and not buttons and not names:
        return None
    is_own = sitting.is_among(names)
    return Turn(advice.text, "Your turn" if is_own else (names and f"Over to {listing(names)}") or "", buttons)


def _button(sitting: Sitting, step: Step, steps: list[Step], advice: str) -> Button:
    declared = sitting.command(step.command)
    args = with_own_character(sitting, declared, step.args)
    unsaid = [one for one in declared.parameters() if one.is_required and one.name not in args]
    asks = None in args.values() or bool(unsaid) or issubclass(declared, Prose | DiceCommand)
    # Of several steps with one command, each is named by what sets it apart.
    others = [other.args for other in steps if other is not step and other.command == step.command]
    apart = [
        _named(key, value)
        for key, value in step.args.items()
        if others and not all(key in other and other[key] == value for other in others)
    ]
    telling = [words for key, words in _TELLINGS.items() if step.command == "narrate" and key in step.args]
    label = " ".join(telling or apart) or _LABELS.get(step.command) or title_of(step.command)
    return Button(label, step.command, args, asks, advice if len(advice) < 90 else label)


def _named(key: str, value: object) -> str:
    words = key if value is None or value is True else value
    return title_of(" ".join(map(str, words)) if isinstance(words, list) else str(words))
