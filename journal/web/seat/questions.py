"""An interview's question, for a thumb: taps wherever it has choices."""

import re

from msgspec.structs import replace

from journal.commands.questions import Question
from journal.log.problems import Fault
from journal.site.game_seat import Values
from journal.web.seat.forms import Pairs
from journal.web.seat.sitting import Sitting

# What a question says for the keyboard's sake.
_TYPING = re.compile(r"(?<=\?) .*| \(Enter \w+\)|, like .*|, and type .*")
DICE_CHANGED = "The number of dice has changed since you began. Tap the faces again."
_LONGEST_CHIP = 24
_PAD_SIDES = range(2, 21)


def asked(sitting: Sitting, question: Question, slip: Fault | None, again: Values) -> str:
    """`again` is what the form sends with its answer. A question was made from the whole state, so it is filtered."""
    words = sitting.seen.words
    texts = {name: words(getattr(question, name)) for name in ("text", "notes", "heading")}
    shown = _shown(replace(question, choices=[words(choice) for choice in question.choices], **texts))
    # The pad sends as many faces as it asked for, so it slips only if the number of dice has changed meanwhile.
    told = slip and (DICE_CHANGED if shown["dice"] else words(f"{slip.fault} {slip.remedy}"))
    values = {"question": shown, "slip": told, "again": again}
    return sitting.render("faces.html" if shown["dice"] else "question.html", values)


def _shown(question: Question) -> Values:
    """A line of the notes that begins "Choice:" goes with that choice. One that only lists them is left out."""
    lines = question.notes.splitlines()
    glosses = {name.casefold(): note for name, _, note in (line.partition(": ") for line in lines)}
    choices = [(choice, glosses.get(choice.casefold(), "")) for choice in question.choices]
    text = _TYPING.sub("", question.text)
    return {
        "text": text.removesuffix(", with commas") if question.picks > 1 else text,
        "heading": question.heading,
        "notes": [line for line in lines if not any(choice.casefold() in line.casefold() for choice, _ in choices)],
        "choices": choices,
        "wordy": question.is_closed or any(len(choice) > _LONGEST_CHIP for choice, _ in choices),
        "dice": question.dice if question.dice and question.dice[1] in _PAD_SIDES else None,
        "picks": question.picks,
        "parts": question.parts,
        "typed": not (question.is_closed or question.parts),
        "default": question.default,
        "skip": "That is all" if "finishes" in question.text else "Skip",
    }


def answer_to(question: Question, fields: Pairs) -> str | None:
    """None if the form gives no answer, and the question needs one."""
    texts = [text.strip() for name, text in fields if name == "answer"]
    if question.parts:
        texts = [" ".join(text for _, text in sorted(pair for pair in fields if pair[0].startswith("part")))]
    if not texts:
        return None
    answer = ", ".join(filter(None, texts)) if question.picks > 1 else texts[-1]
    return answer or question.default
