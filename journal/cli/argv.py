"""A shell's words, regrouped as whoever typed them meant."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from journal.story.names import name_span

_POINT = r"[\d.]+,[\d.]+"
# Options whose value runs on over further words of this form.
_RUNS = {"--dice": r"[-+\d,]+", "--at": _POINT, "--path": _POINT}


def as_meant(args: list[str]) -> list[str]:
    """Faces that follow --dice are more dice, as are points behind a point. A text like "- an item" is no option."""
    words: list[str] = []
    texts: list[str] = []
    for index, word in enumerate(args):
        if word == "--" and index > 1 and "--secret" not in words and _is_parted_secret(args[index + 1 :]):
            # The command must see the slip at the end of its words, in order to refuse it.
            return [*words, "--", *texts, *args[index : index + 2]]
        if word == "--":
            return [*words, "--", *texts, *args[index + 1 :]]
        # As in `--lose 5 silver`.
        is_amount = words[-2:-1] in (["--gain"], ["--lose"]) and words[-1].replace(",", "").isdecimal()
        is_counted = is_amount and word[:1].isalpha()
        if is_counted or (words[1:] and words[-2] in _RUNS and re.fullmatch(_RUNS[words[-2]], word)):
            words[-1] += f" {word}"
        elif words[:1] in (["roll"], ["odds"]) and re.match(r"-d?\d", word) and not words[-1].startswith("-"):
            words.append(f" {word}")  # as in `d20 -1`, which is no option
        elif re.match(r"-+\s|-[^m-]\S*\s", word) and not args[index - 1].startswith("-"):
            texts.append(word)
        else:
            words.append(word)
    return [*words, "--", *texts] if texts else words


def _is_parted_secret(rest: list[str]) -> bool:
    """Whether what follows `--` is the rest of --secret, with nothing or more options behind it."""
    return [word.lower() for word in rest[:1]] == ["secret"] and all(word.startswith("-") for word in rest[1:2])


def with_whole_names(args: list[str], is_name: Callable[[str], bool]) -> list[str]:
    """`note Old Maro Tall` is about Old Maro, unless someone is called Old."""
    words, rest = [], list(args)
    while rest:
        plain = list(takewhile(lambda word: word[:1] != "-" and " " not in word, rest[:20]))
        count = name_span(plain, is_name) if len(plain) > 1 and not is_name(plain[0]) else 1
        words.append(" ".join(rest[:count]))
        del rest[:count]
    return words


def value_of(args: Sequence[str], flag: str) -> str:
    for word, following in zip(args, [*args[1:], ""], strict=False):
        if word == flag or word.startswith(f"{flag}="):
            return word.partition("=")[2] or following
    return ""
