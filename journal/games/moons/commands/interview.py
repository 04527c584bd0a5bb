"""The book's eight aspects, as questions. Each answer is checked at once."""

import re
from collections.abc import Generator, Iterable, Sequence
from functools import partial
from random import SystemRandom
from typing import Any, get_args

from msgspec.structs import replace

from journal.commands.likeness import ask_if_meant
from journal.commands.names import characters
from journal.commands.questions import Interview, Question
from journal.games.moons.rules import creation, samples
from journal.games.moons.rules.creation import Tie, Wanderer
from journal.games.moons.rules.sheet import LIFEPATHS, NATURES, STATS, Stat
from journal.log.convert import convert_value
from journal.log.fields import Name
from journal.log.problems import Fault
from journal.story.cast import Bond, check_relation
from journal.story.event import Objection
from journal.story.names import expand, name_key, same_name
from journal.story.state import CampaignState
from journal.wording import counted, did_you_mean, listing


def ask_for_wanderer(
    state: CampaignState, name: str, player: str, ruling: str, *, may_rule: bool
) -> Generator[Question, Any, Wanderer]:
    """With a ruling, no answer is held to the book."""

    def read_name(answer: str) -> str:
        creation.check_name(state, _line(answer))
        if not may_rule:
            _refuse_enmity(state, _line(answer), [], "Choose another name, or make them on the GM’s seat.")
        return _line(answer)

    name = read_name(name) if name else (yield Question("The Wanderer’s name", read_name))
    who = Wanderer(name=name, player=player or (yield Question("Who plays them?", _line)), stats={}, ruling=ruling)
    who.nature = yield _choice("Visitor, child or hybrid?", NATURES, samples.NATURE_NOTES, "1 of 8 · Nature")
    who.identity = yield _own_or(samples.IDENTITIES, "What do your people call you?", "2 of 8 · Identity and origin")
    who.backstory = yield Question("Why, in a sentence or two?")
    yield from _stats(who)
    paths = "\n".join(f"{path}: {note}" for path, note in samples.LIFEPATH_NOTES.items())
    who.lifepath = yield _choice("Which calls you?", LIFEPATHS, paths, "4 of 8 · Lifepath")
    yield from _tags(who)
    yield from _trouble(who)
    who.items.open = yield Question("A personal thing that you would show a stranger", _line, heading="7 of 8 · Items")
    who.items.private = yield Question("One that only a close friend would see", _line)
    who.items.other = yield Question("Anything else you carry, with commas (Enter skips)", _several, default="")
    yield from _relations(state, who, may_rule)
    for objection in creation.enmity_objections(state, who.name, who.relations):
        if not who.ruling:
            who.ruling = yield Question("Why do they agree?", notes=f"{objection.fault} {objection.remedy}")
    return who


def _insist(who: Wanderer, objections: Iterable[Objection]) -> None:
    for objection in objections:
        if not who.ruling:
            raise Fault(objection.fault, objection.remedy)


def _stats(who: Wanderer) -> Interview:
    def read(answer: str) -> dict[Stat, int]:
        words = list(answer) if answer.isdecimal() else answer.replace(",", " ").replace("/", " ").split()
        if len(words) != len(STATS):
            raise Fault("That is not three numbers.", "Type them like 4 1 2.")
        stats = {stat: convert_value(word, creation.Score, stat) for stat, word in zip(STATS, words, strict=True)}
        _insist(who, creation.stat_objections(stats))
        return stats

    note = f"Spend {creation.POINTS} points, at least 1 on each. A stat sets how long your focus on it lasts."
    scores = [str(score) for score in range(1, creation.POINTS - len(STATS) + 2)]
    question, parts = "Savagery, Sorcery and Science, like 4 1 2", {stat.title(): scores for stat in STATS}
    who.stats = yield Question(question, read, note, heading="3 of 8 · Stats", parts=parts)
    note = "Each stat has something that anyone would notice: a thing, a habit, a look."
    for stat in STATS:
        who.descriptors[stat] = yield Question(f"How does your {stat.title()} show?", _line, note)
        note = ""
    who.focus = yield _choice("Your first focus", STATS, default=creation.highest(who.stats)[0])


def _tags(who: Wanderer) -> Interview:
    def read(answer: str, stat: Stat, count: int) -> list[str]:
        typed = _several(answer, count)
        tags = list({name_key(tag): same_name(tag, samples.TAGS[stat]) or tag for tag in typed}.values())
        if len(tags) != count:
            _insist(who, [Objection(f"That is {counted(len(tags), 'tag')}.", f"Give {count}, with commas.")])
        return tags

    heading, (best, *tied) = "5 of 8 · Skill tags", creation.highest(who.stats)
    if tied:
        best = yield _choice(f"A fourth tag for {listing([best, *tied], 'or')}?", [best, *tied], heading=heading)
        heading = ""
    for stat in STATS:
        count = creation.TAGS_PER_STAT + (stat == best)
        question = _own_or(samples.TAGS[stat], f"{count} tags for {stat.title()}, with commas", heading)
        question.read, question.picks, heading = partial(read, stat=stat, count=count), count, ""
        who.tags[stat] = yield question


def _trouble(who: Wanderer) -> Interview:
    def settle(answer: str) -> str:
        return SystemRandom().choice(samples.TROUBLES) if answer.lower() == "roll" else answer

    def read(answer: str) -> str:
        if answer.isdecimal() and not 1 <= int(answer[:9]) <= len(samples.TROUBLES):
            raise Fault("There is no such number.", f"They run from 1 to {len(samples.TROUBLES)}.")
        return samples.TROUBLES[int(answer) - 1] if answer.isdecimal() else answer

    numbered = "\n".join(f"{number}. {trouble}" for number, trouble in enumerate(samples.TROUBLES, 1))
    question = "What holds you back? Your own words, a number, or `roll`"
    choices = ["roll", *samples.TROUBLES]
    trouble = yield Question(question, read, numbered, heading="6 of 8 · Trouble", choices=choices, settle=settle)
    trouble += "." if trouble[-1:].isalnum() else ""
    meaning = yield Question("What does that mean for you? (Enter skips)", notes=trouble, default="")
    who.trouble = f"{trouble} {meaning}".strip()


def _relations(state: CampaignState, who: Wanderer, may_rule: bool) -> Interview:
    def read_name(answer: str) -> str:
        if answer:
            check_relation(state, who.name, _line(answer), "")
        if same_name(answer, [tie.name for tie in who.relations]):
            raise Fault("You have named them already.", "Name someone else.")
        return answer and _line(answer)

    heading, note = "8 of 8 · Relations", samples.RELATION_NOTES
    while True:
        question = Question(f"Relation {len(who.relations) + 1}’s name", read_name, note, heading=heading)
        if who.ruling or not list(creation.relation_objections(who.relations)):
            question.text, question.default = f"{question.text} (Enter finishes)", ""
        elif len(who.relations) >= creation.LEAST_RELATIONS:
            question.notes = "They are all of one kind so far, so add one of another."
        if not (name := (yield question)):
            return
        named = [tie.name for tie in who.relations]
        name = yield from ask_if_meant(state, name, [other for other in characters(state) if other not in named])
        kind = yield _bond(state, who, name, may_rule)
        text = yield Question("Who are they, and why?", default="")
        who.relations.append(Tie(name=name, kind=kind, text=text))
        heading = note = ""


def _bond(state: CampaignState, who: Wanderer, name: str, may_rule: bool) -> Question:
    question = _choice("Friend, ally, rival or enemy?", get_args(Bond))

    def read(answer: str) -> str:
        tie = Tie(name=name, kind=question.read(answer))
        _refuse_enmity(state, who.name, [tie], "Choose another for now: a relation can change in play.")
        return tie.kind

    return question if may_rule else replace(question, read=read)


def _refuse_enmity(state: CampaignState, name: str, ties: Sequence[Tie], remedy: str) -> None:
    """Whoever cannot give a ruling hears of it at once, and not after the last question."""
    for objection in creation.enmity_objections(state, name, ties):
        raise Fault(objection.fault, f"That takes the GM’s ruling. {remedy}")


def _line(answer: str) -> str:
    return str(convert_value(answer, Name, "That"))


def _several(answer: str, count: int = 0) -> list[str]:
    """An “and” ends a list, unless the commas alone give the `count` that is wanted."""
    parts = [part for part in re.split(r",(?:\s*and\s)?", answer) if part.strip()]
    if 1 < len(parts) != count and not re.search(r",\s*and\s", answer):
        parts[-1:] = parts[-1].split(" and ", 1)
    return list(map(_line, parts))


def _own_or(offered: Sequence[str], text: str, heading: str) -> Question:
    def read(answer: str) -> str:
        return same_name(answer, offered) or _line(answer)

    return Question(text, read, f"Your own, or: {', '.join(offered)}.", heading=heading, choices=offered)


def _choice(
    text: str, choices: Sequence[str], notes: str = "", heading: str = "", default: str | None = None
) -> Question:
    def read(answer: str) -> str:
        if found := expand(answer, choices) or expand(answer.partition(" ")[0], choices):
            return found
        raise Fault("That is not one of them.", did_you_mean(answer, choices, f"Choose {listing(choices, 'or')}."))

    return Question(text, read, notes, default, heading, choices, is_closed=True)
