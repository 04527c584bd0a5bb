"""A remedy is written for the terminal. A seat names its own fields and commands instead, and offers them as taps."""

import re

from msgspec import Struct
from msgspec.structs import replace

from journal.commands.declaration import Argument
from journal.log.problems import Problem
from journal.site.game_seat import Values
from journal.web.seat.forms import label_of, parameters, title_of
from journal.web.seat.hosting import HOSTING
from journal.web.seat.sitting import Sitting
from journal.web.seat.turns import Button

# Anything in backticks, or a bare option.
_TYPED = re.compile(r"`([^`]+)`|(?<![^\s(])(--[a-z][a-z-]*|-m)\b")
_SENTENCE_END = re.compile(r"(?<=[.?])\s+(?=[A-Z`])|\n")
_ALTERNATIVE = re.compile(r"(?=, or |; )")
_LOOKING = ("build", "check", "log", "secrets", "serve", "status", "why")
_TEXT_BOX = "the text box"
_NEAR_SECRET = "To keep it from the table, use the Secrets tab. If it is prose, put a \\ before the dash."


class Remedies(Struct):
    """Of one refused tap."""

    sitting: Sitting
    command: str
    args: Values
    buttons: list[Button] = []
    fields: list[str] = []  # of the refused command, that a remedy has named

    def reworded(self, problem: Problem) -> Problem:
        discreet = self.sitting.seen.discreet_words
        problem = replace(problem, fault=discreet(problem.fault), remedy=discreet(problem.remedy))
        if problem.code in ("namesakes", "distinct-namesakes"):
            return self._namesakes(problem)
        if problem.code == "near-secret":
            return replace(problem, remedy=_NEAR_SECRET)
        if problem.file or problem.code == "host" or self.command in HOSTING:
            # This may take the host's terminal, so what a seat cannot do stays as it must be typed.
            return replace(problem, remedy=self._named(problem.remedy))
        if problem.field == "change":
            # These tell how to type +N or =N, for which a form has boxes.
            return replace(problem, remedy="")
        sentences = filter(None, map(self._possible, _SENTENCE_END.split(problem.remedy)))
        return replace(problem, fault=self._named(problem.fault), remedy=" ".join(sentences))

    def _namesakes(self, problem: Problem) -> Problem:
        name = problem.field
        if problem.code == "namesakes":
            self._offer(f"They are one {name}", "sync same", {"name": name}, asks=False)
        self._offer(f"They are two: rename our {name}", "sync rename", {"name": name})
        return replace(problem, remedy=problem.remedy.partition("\n")[0])

    def _possible(self, sentence: str) -> str:
        """Up to the first alternative that a seat cannot follow."""
        kept = ""
        for part in _ALTERNATIVE.split(sentence):
            trial = replace(self, buttons=[], fields=[])
            if not all(trial._name(match[1] or match[2]) for match in _TYPED.finditer(part)):
                return kept and f"{kept}."
            kept += self._named(part)
        return kept

    def _named(self, text: str) -> str:
        named = _TYPED.sub(lambda match: self._name(match[1] or match[2]) or match[0], text)
        return re.sub(f"(?:with|after) {_TEXT_BOX}", f"in {_TEXT_BOX}", named)

    def _name(self, typed: str) -> str:
        """What the seat calls it, or nothing if it has no such thing."""
        words = typed.removeprefix("journal ").split() or [""]
        if re.fullmatch(r"--[a-z-]+|-m", words[0]):
            return self._option(words[0], [word for word in words[1:] if not word.isupper()])
        for size in (2, 1):
            if (name := " ".join(words[:size])) in self.sitting.commands:
                return self._command(name, words[size:], typed)
        return "" if typed.startswith("journal ") or " --" in typed or words[0] in _LOOKING else f"`{typed}`"

    def _option(self, flag: str, value: list[str]) -> str:
        name = "text" if flag == "-m" else flag[2:].replace("-", "_")
        # `publish` syncs first, and so asks the same questions.
        command = "sync" if self.command in HOSTING else self.command
        declared = self.sitting.commands.get(command)
        known = {one.name: one for one in parameters(self.sitting, declared)} if declared else {}
        if name not in known:
            return ""
        if command == "sync":
            label, chosen = " ".join([title_of(name), *value]), self.args if self.command == "sync" else {}
            self._offer(label, command, chosen | {name: value[0] if value else True}, asks=False)
            return f"`{label}`"
        self.fields.append(name)
        return _TEXT_BOX if name == "text" else f"`{label_of(known[name])}`"

    def _command(self, name: str, words: list[str], typed: str) -> str:
        known = parameters(self.sitting, self.sitting.commands[name])
        if {word[2:].replace("-", "_") for word in words if word.startswith("--")} - {one.name for one in known}:
            return ""
        first = next((one for one in known if isinstance(one.given, Argument) and not one.is_list), None)
        args = {first.name: words[0]} if first and len(words) == 1 and re.fullmatch(r"[\da-z]+", words[0]) else {}
        # What was meant to be secret must not lead to a form that is public.
        if self.args.get("secret") and "secret" in [one.name for one in known]:
            self._offer(f"In secret: {name}", name, args | {"secret": True})
        elif name != self.command or args:
            self._offer(title_of(name), name, args, asks=name != "sync")
        return f"`{typed if typed == name else title_of(name)}`"

    def _offer(self, label: str, command: str, args: Values, *, asks: bool = True) -> None:
        if (button := Button(label, command, args, asks, label)) not in self.buttons:
            self.buttons.append(button)
