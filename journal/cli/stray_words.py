"""Words behind an option's value may be the rest of it, and must not slip into a name, a title or a text."""

from collections.abc import Sequence
from itertools import pairwise

import click

from journal.log.problems import Fault
from journal.wording import clip

# An option with its value, or no option and one of the other words.
Typed = tuple[str, str]


def check_no_stray_words(typed: Sequence[Typed], command: click.Command) -> None:
    """`character Kesh --set class=Arcane Trickster` brings in no Kesh Trickster."""
    slots = [param for param in command.params if isinstance(param, click.Argument)]
    if not slots or not getattr(slots[-1], "prose", False):
        return
    options = (one for one in command.params if isinstance(one, click.Option))
    worded = {flag: one for one in options if one.type is click.STRING for flag in one.opts}
    given = 0
    for (flag, value), (next_flag, word) in pairwise(typed):
        given += not flag
        if next_flag or flag not in worded or worded[flag].metavar == "ID":
            continue
        goes_on = flag != "-m" and (value.endswith(",") or word in ("and", "&"))
        if given >= len(slots) or goes_on:
            several = ", or repeat the option for each" * worded[flag].multiple
            remedy = f"If it is, put the whole value in quotes{several}. If not, put those words before the option."
            raise Fault(f"It is not clear whether “{clip(word)}” is part of `{flag} {clip(value)}`.", remedy)
