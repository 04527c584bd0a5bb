"""A slip in `--secret` would otherwise be logged as prose, and the secret with it."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec.structs import asdict

from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.transaction import Result
from journal.commands.command import Command
from journal.commands.declaration import Argument
from journal.log.comments import has_secret_callout, without_comments
from journal.log.entries import is_imported
from journal.log.problems import Fault
from journal.wording import clip, texts_in

_DASHES = "-‐‑‒–—―−"
_DASH = f"[{_DASHES}]"
# A flag anywhere; at the end also one that is cut short, is parted from its dashes, or lacks the space before them.
_FLAG = rf"(?:^|\s){_DASH}+(\w{{5,7}})\b"
_AT_END = rf"(?i)(?:(?:^|\s){_DASH}+(?:s|se|sec|secr|\s+secret)|(?:--|[–—])\s*secret)\W*\Z"
# With no dashes at all: as a label, or in small letters as the first or the last word.
_LABEL = r"(?i:secret(?:ly)?\s?:|(?:secret(?:ly)?\s?|[gd]m(?: only)?)[)\]](?!\())"
_BARE = rf"\A[(\[]?{_LABEL}|\A\(?secret(?:ly)?\b(?![-'’])|[\s(]secret(?:ly)?\)?\Z|\s\[secret\]\Z"
# Most words have no sign of a secret part, and their command then need not load the patterns.
_SIGN = r"(?i)[:#|<{(\n]|%%|(?<!\[)\[(?!\[)|\*\*|__|\s[-–—]\s|player|pcs|party|only|spoiler"
_NOUN = r"(?i)(?:\b(?:an?|the|no|his|her|its|their|my|our|your)|['’]s)(?: \w+)? secret\Z"


def check_missed_flag(command: Command) -> None:
    if not command.secret and (missed := next(filter(None, map(_missed_flag, texts_in(asdict(command)))), "")):
        remedy = "Type --secret, with two hyphens and outside any quotes. If it is prose, put a \\ before the dash."
        raise Fault(f"“{missed}” looks like a slip for --secret, so nothing was written.", remedy, code="near-secret")


def check_bare_secret(command: Command, is_name: Callable[[str], bool]) -> None:
    """For a typed line, where other options can be said with no dashes. A form has a box to tick."""
    for one in () if command.secret or command.opens_secrets else command.parameters():
        is_said = command.can_be_secret and (isinstance(one.given, Argument) or one.field == "text")
        for text in texts_in([getattr(command, one.field)] if is_said or one.given.spoken else []):
            found = re.search(_BARE, re.sub(_NOUN, "", text.strip()))
            if found and not is_name(text):
                fault = f"“{found[0].strip()}” would not keep this secret, so nothing was written."
                way = "Type --secret." if command.can_be_secret else "Keep it in a `note --secret`."
                remedy = f"{way} If it is for everyone, give it a capital and no colon, or end on a full stop."
                raise Fault(fault, remedy, code="near-secret")


def _missed_flag(text: str) -> str:
    """The words in a text that look like an attempt at `--secret`, if any."""
    if not any(dash in text for dash in _DASHES):
        return ""
    if found := re.search(_AT_END, text[-100:]):
        return found[0].strip()
    for found in re.finditer(_FLAG, text):
        from difflib import get_close_matches

        if get_close_matches(found[1].lower(), ["secret"], cutoff=0.8):
            return found[0].strip()
    return ""


def check_secret_parts(result: Result, typed: str) -> None:
    """A pasted note may mark a part as secret. That part belongs in no shared log, and in nothing that is revealed.

    `typed` is the command's own text, which a reveal gives in place of the secret's.
    """
    for entry in (one for one in result.entries if result.session != SECRET or "reveals" in one):
        if "reveals" not in entry:
            _check_unmarked(_lines_of(entry) if entry["type"] != "rules" else ())
        elif typed or not _is_all_secret_part(entry):
            _check_unmarked(_lines_of(entry), "Give other words with -m, or amend the secret.")


def _is_all_secret_part(entry: dict[str, Any]) -> bool:
    """Whoever reveals just what is marked means to tell it."""
    from journal.log.secret_marks import without_marked

    text, is_note = entry.get("text", ""), "note" in (entry["type"], entry.get("kind"))
    is_part = all(map(is_imported, texts_in(entry["reveals"]))) or not without_marked(text, []).strip()
    return is_note and is_part and not has_secret_callout(text)


def _lines_of(entry: dict[str, Any]) -> Iterator[str]:
    """Its texts, with fields and tags as a note would have them."""
    for name, value in entry.items():
        if isinstance(value, dict):
            yield from _lines_of(value) if name != "set" or entry.get("type") == "amend" else _labelled(value.items())
        elif name == "fields":
            yield from _labelled(line.partition("=")[::2] for line in texts_in(value))
        elif name == "tags" and "name" in entry:  # a roll's tags are a Wanderer's traits
            yield from (f"Tag #{'-'.join(tag.lstrip('#').split())}" for tag in texts_in(value))
        elif name != "at":
            yield from texts_in(value)


def _labelled(pairs: Iterable[tuple[str, object]]) -> Iterator[str]:
    """A number or a yes is no secret, as in `hidden=1`."""
    worded = ((name, value) for name, value in pairs if not re.fullmatch(r"(?i)[-+\d]*|yes|no", str(value)))
    return (f"{name.replace('_', ' ').strip()}:: {value}" for name, value in worded)


def check_shown_as_typed(texts: list[str]) -> None:
    """For words that reach the players' screens without passing through a log."""
    if any(without_comments(text) != text or _missed_flag(text) for text in texts):
        raise Fault(
            "The players would see all of this, with the part that looks secret.", "Keep that in a secret note."
        )
    _check_unmarked(texts)


def _check_unmarked(texts: Iterable[str], remedy: str = "") -> None:
    apart = "Write that part by itself, as a secret."
    for text in (text for text in texts if re.search(_SIGN, text)):
        from journal.log.secret_marks import without_marked
        from journal.log.secret_warnings import with_warnings_uncommented

        if has_secret_callout(text):
            fault = "This has a [!secret] callout, or one like it, and players could read it."
            raise Fault(fault, remedy or f"{apart} To show it, make it a [!note] with a plain title.")
        without_marked(without_comments(with_warnings_uncommented(text)), parts := list[str]())
        if parts:
            part = clip(" ".join(parts[0].replace("::", ":").split()), 30)
            why = "is marked as secret, and would be told with the rest" if remedy else "would not keep this secret"
            fault = f"“{part}” {why}, so nothing was written."
            raise Fault(fault, remedy or f"{apart} If it is for everyone, word it another way.")
