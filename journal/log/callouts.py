"""The words that mark a part of a note as the GM's, and callouts such as `> [!secret]` that carry them.

They are found by lines and not by the parser, so that a slip which breaks the Markdown leaves a secret a secret.
"""

import re

GM = r"(?:gm|dm|game ?master|dungeon ?master)s?"
SECRET = rf"(?:{GM}(?:only|notes?)?|secrets?|private|spoilers?|geheim(?:en)?)"
# What other games and languages call the GM. These may also name someone in the story, so they never stand alone.
OTHER_GM = "keeper|referee|storyteller|judge|warden|mc|spielleiter|sl|mj"
_KEPT = (
    "only|notes?|notizen|info|information|secrets?|prep|section|stuff|tips?|guidance|advice|reminders?"
    "|thoughts|comments?|plans?|ideas|background"
)
_PLAYERS = r"(the |my )?(players?|party|pcs)"
_NOT = "(don t|dont|doesn t|do not|does not|never|must not)"
_LABEL = re.compile(
    rf"(for (the )?)?({SECRET}|hidden|({OTHER_GM})s?(?=( s)?( eyes)? ({_KEPT})))( s)?( eyes)?( ({_KEPT}))*"
    rf"|((what|things) )?{_PLAYERS} {_NOT} (know|read|see)( this)?( yet)?|behind the screen|no players( allowed)?"
    rf"|(don t|dont|do not) read( this)?( yet)?|{_PLAYERS} (keep|stay) out"
    r"|unrevealed|not (yet )?revealed( yet)?|to be revealed( later)?"
    rf"|(not for|(hidden|hide|secrets?|keep) from|(unknown|not known) to|{_NOT} (tell|show|share with)) {_PLAYERS}"
)
# YAML may have joined its line to the one above, or taken its > for its own. `[![…](…)](…)` is a linked picture.
_CALLOUT = re.compile(r"(?:^|>)[ \t\0]*(?P<mark>\[!(?P<kind>[^\[\]]{0,60})\])")


def plain_words(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", text.lower()))


def is_secret_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(plain_words(text)))


def has_secret_word(text: str) -> bool:
    return bool(re.search(rf"\b({SECRET}|hidden)\b", plain_words(text)))


def secret_callout(line: str) -> re.Match[str] | None:
    """The first on this line whose kind, or whose title, says so."""
    for found in _CALLOUT.finditer(line):
        if has_secret_word(found["kind"]) or is_secret_label(line[found.end() : found.end() + 200]):
            return found
    return None


def callout_end(lines: list[str], start: int) -> int:
    """Where the secret callout that starts on this line ends; 0 if none starts here."""
    if not (found := secret_callout(lines[start])):
        return 0
    outer = max(lines[start][: found.end()].count(">") - 1, 0)
    # A line that lacks its > still belongs to the paragraph above it.
    leaves = re.compile(rf"(\s*>){{0,{outer}}}\s*$|#+ ")
    return next((index for index in range(start + 1, len(lines)) if leaves.match(lines[index])), len(lines))


def as_plain_quotes(text: str) -> str:
    """With the marks of its secret callouts gone, and all of their words kept."""
    lines = text.split("\n")
    for index, line in enumerate(lines):
        while found := secret_callout(line):
            line = lines[index] = line[: found.start("mark")] + line[found.end() :].lstrip("+- ")
    return "\n".join(lines)


def without_secret_callouts(text: str) -> str:
    lines, kept, index = text.split("\n"), [], 0
    while index < len(lines):
        found = secret_callout(lines[index])
        kept.append(lines[index][: found.start()].rstrip(" \t>") if found else lines[index])
        index = callout_end(lines, index) if found else index + 1
    return "\n".join(kept)
