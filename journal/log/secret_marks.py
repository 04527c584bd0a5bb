"""The parts of a text that are marked as the GM's. An import keeps them secret, and a public write refuses them."""

import re
from collections.abc import Iterable, Iterator

from journal.log.blocks import (
    CALLOUT_TITLE,
    FENCE,
    HEADING,
    heading_level,
    item_end,
    labelled_end,
    line_parts,
    list_end,
    section_end,
)
from journal.log.callouts import GM, callout_end, has_secret_word, is_secret_label, plain_words
from journal.log.properties import TAG, TAG_LINE, inline_fields
from journal.log.secret_warnings import has_warning, warns_of_the_rest, without_warned

_LEAD_IN = re.compile(r"[*_]*+([^:\n]{1,60}?)(?::|[*_]*+ [-–—] )[*_]*(.*)")
# Bold type or capitals may stand for the colon.
_STRESSED_LEAD_IN = re.compile(r"((?:\*\*|__)[^*_]{1,60}(?:\*\*|__)|[A-Z][A-Z ]{3,20}(?= [A-Z]?[a-z]))(.*)")
_COMPANION = r"(clues|rumou?rs|hooks|twists|plots|goals|motives|motivations|revelations|notes)"
_PAIRED = re.compile(rf"^{_COMPANION} (and )?| (and )?{_COMPANION}$")
_PREP = re.compile(r"((next )?session |my )?prep( notes| ideas)?( for (the )?(next( \w+)?|session))?")
_TO_THE_GM = re.compile(rf"(notes?|reminders?) (to|for) (the )?{GM}")
# Where a heading's label ends, as in “GM notes: the tower” or “DM prep for next time”.
_WHAT_ABOUT = re.compile(r"(?i)[:,(\[|]| [-–—] |(?:(?<=notes|plans|ideas)|(?<=prep|note|info|tips)) (?:on|about|for) ")
_OWN_SECRET = re.compile(
    r"((his|her|its|their|the|(\w+ ){1,2}s) (\w+ )?|(dark|deep|true|big) )secrets?"
    r"|(\w+ (s )?)?(secret|hidden) (identit(y|ies)|agendas?|motiv\w+|goals?|plans?|past|history|truths?)"
)
_MAYBE_SECRET = re.compile(
    r"\b(true|real) (identity|name|nature|form|motive|goal)|^(the )?truth$|really (happened|going on)|note to self"
    r"|\b(twists?|prep|for next (session|time)|future plans|plot ideas|possible (scenes|encounters))\b"
)
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ \t>|:-]+")
_ELEMENT = re.compile(
    r"(?is)<(div|span|section|p|details)\b[^<>]*\b(?:secret|gm|dm|private|spoiler|hidden|display: *none)\b[^<>]*>"
)
# The comments of Jekyll, of Hugo, and of plain Markdown, which has only a link's definition for one.
_OTHER_COMMENT = re.compile(
    r"(?s)\{%-? *comment *-?%\}(.*?)(?:\{%-? *endcomment *-?%\}|\Z)|\{\{[-< ]*/\*(.*?)(?:\*/[-> ]*\}\}|\Z)"
    r"|(?m:^ {0,3}\[[^\[\]\n]*\]: *(?:#|<>) +[(\"']([^\n]*[^\s)\"'])[^\n]*)"
)
_BARE_GM = re.compile(rf"(?im)(?:^[ \t>]*(?:[-*+] )?|[.!?][*_”\"]*+ )[*_]*+{GM}(?=[*_]*:[*_]* +(.{{0,300}}))")
_SPEECH = re.compile(r"""["“'‘]|.*\b[Yy]our?\b|[A-Z@\[]\S*(?: [A-Z]\S*){0,2} *$""")
_SPEAKER = re.compile(rf"(?im)^[ \t>]*(?:[-*+] )?[*_]*+(?!{GM}\b)\w++(?: \w++)?[*_]*+:[*_]* +\S")
_FOLDED = re.compile(r"(?is)<(details)\b[^<>]*>\s*<summary\b[^<>]*>(.{0,200}?)</summary>")
_ASIDE = re.compile(r"(?<![\[\]])[(\[]([^:()\[\]\n]{1,40}):(:?)")
_SPOILER = re.compile(r" ?\|\|(?! \|)([^|]+)\|\|")
# The words that stand before a colon, back to the last mark of any kind.
_BEFORE_COLON = re.compile(r"(?<![\w'’])(\w[\w'’ ]{0,200})(?:[*_=]|</\w+>)*:(?!//)")
_BLOCK_END = re.compile(r"\n[ \t>]*(?:\n(?![ \t]{2,}\S|\t)|#+ |\|)|\n(?:[-*+]|\d+[.)]) ")


def marked_own_secrets(text: str) -> str:
    """On a subject's page, a heading such as “Her secret” is a mark. In a session it may be a scene's title."""

    def marked(line: re.Match[str]) -> str:
        return f"{line[1]} (GM){line[2]}" if _OWN_SECRET.fullmatch(plain_words(line[0])) else line[0]

    return _marked_gm_notes(re.sub(r"(?m)^((?:#+ |\*\*)[^*:\n]+)([*: ]*)$", marked, text), is_dialogue=False)


def _marked_gm_notes(text: str, *, is_dialogue: bool) -> str:
    """“GM:” stands for “GM note:”, unless it names the GM, or the GM is speaking to the table."""

    def marked(label: re.Match[str]) -> str:
        is_speaker = is_dialogue and label[0][0] not in ".!?"
        return label[0] if is_speaker or _SPEECH.match(label[1]) else f"{label[0]} note"

    return _BARE_GM.sub(marked, text)


def may_label_secret(label: str) -> bool:
    return has_secret_word(label) or bool(_MAYBE_SECRET.search(plain_words(label)))


def doubtful_lines(text: str, *, is_session: bool) -> Iterator[str]:
    """Headings and labels that have a word such as “secret”, and yet mark none. In a session, a GM may be speaking."""
    for _, _, words in map(line_parts, text.split("\n")):
        heading, lead = HEADING.match(words), None if is_session else _LEAD_IN.match(words)
        label = heading[2] if heading else lead[1] if lead and len(lead[1]) < 25 else ""
        if may_label_secret(label) or (not is_session and re.match(r"(?i)[*_]*(s?he is |is )?secretly\b", words)):
            yield words.strip("# ")


def without_marked(text: str, secrets: list[str]) -> str:
    """Adds what it takes out to `secrets`."""
    secrets += ["".join(words) for words in _OTHER_COMMENT.findall(text)]
    text = _without_marked_in_code(_OTHER_COMMENT.sub("", text), secrets)
    text = _marked_gm_notes(text, is_dialogue=bool(_SPEAKER.search(text)))
    text = "\n\n".join(_without_spoilers(part, secrets) for part in _without_elements(text, secrets).split("\n\n"))
    # A warning that labels an aside or a last sentence also speaks of the words before it, so warnings go first.
    text = "\n".join(without_warned(list(_without_blocks(text.split("\n"), secrets)), secrets))
    return _without_last_sentences(_without_asides(text, secrets), secrets)


def _without_marked_in_code(text: str, secrets: list[str]) -> str:
    """A secret that starts in a block of code ends there, and leaves its fence. That needs every fence to be closed."""
    parts = re.split(r"(?m)(^[ \t]*`{3,}[^`\n]*$)", text)
    for index in range(2, len(parts), 4) if len(parts) % 4 == 1 else ():
        if "ad-" not in parts[index - 1] and not parts[index + 1].strip(" \t`"):
            kept = without_marked(parts[index].removesuffix("\n"), secrets)
            parts[index] = kept + "\n"
    return "".join(parts)


def _without_elements(text: str, secrets: list[str]) -> str:
    """HTML such as `<div class="secret">` or a fold labelled “GM only”. One that is never closed runs to the end."""

    def folded() -> re.Match[str] | None:
        return next((one for one in _FOLDED.finditer(text) if _heads_secret(re.sub("<[^<>]*>", "", one[2]))), None)

    while found := _ELEMENT.search(text) or folded():
        depth, end = 0, len(text)
        for tag in re.compile(rf"(?i)<(/?){found[1]}\b[^<>]*>").finditer(text, found.start()):
            depth += -1 if tag[1] else 1
            if not depth:
                end = tag.end()
                break
        secrets.append(text[found.start() : end])
        text = text[: found.start()] + text[end:]
    return text


def _without_spoilers(paragraph: str, secrets: list[str]) -> str:
    """Discord's `||he lies||`. Among other bars, these are a table's empty cells."""
    kept = _SPOILER.sub("", paragraph)
    if "|" in re.sub(r"\[\[[^\[\]]*\]\]", "", kept):
        return paragraph
    secrets += _SPOILER.findall(paragraph)
    return kept


def _without_asides(text: str, secrets: list[str]) -> str:
    """As in “(GM: he lies)”, or Dataview's “[secret:: a spy]”. One that is never closed runs to its paragraph's end."""
    kept, done = [], 0
    for found in _ASIDE.finditer(text):
        if found.start() >= done and (has_secret_word if found[2] else is_secret_label)(found[1]):
            depth, end = 0, len(text)
            for mark in re.compile(r"[(\[]|[)\]]|\n[ \t>]*\n").finditer(text, found.start()):
                is_bracket = len(mark[0]) == 1
                depth += 1 if mark[0] in "([" else -1
                if not (depth and is_bracket):
                    end = mark.end() if is_bracket else mark.start()
                    break
            kept.append(text[done : found.start()].removesuffix("^").removesuffix(" "))
            secrets.append(text[found.start() : end])
            done = end
    return "".join([*kept, text[done:]])


def _without_last_sentences(text: str, secrets: list[str]) -> str:
    """As in “He is kind. GM note: he cheats.” The secret runs to the end of its paragraph, bullet, row or list."""
    kept, done, lines = [], 0, text.split("\n")
    for found in _BEFORE_COLON.finditer(text) if ":" in text else ():
        if (label := _label_in(found[1])) and (start := found.end(1) - len(label)) >= done:
            before, end = text[done:start], _BLOCK_END.search(text, start)
            # Emphasis that opens just before the label belongs to it.
            start -= len(before) - len(before.rstrip("*_="))
            kept.append(text[done:start].removesuffix(" "))
            done = end.start() if end else len(text)
            if text[start:done].rstrip(" *_=").endswith(":"):
                below = text.count("\n", 0, done) + 1
                done += sum(len(line) + 1 for line in lines[below : list_end(lines, below)])
            secrets.append(text[start:done])
    return "".join([*kept, text[done:]])


def _label_in(words: str) -> str:
    """“Secret” counts only with a capital and by itself, but “GM note” also ends a run of other words."""
    if words[0].isupper() and _labels_secret(words):
        return words
    last = re.search(rf"(?i)\b{GM}\b.*", words)
    return last[0] if last and _labels_secret(last[0]) else ""


def _without_blocks(lines: list[str], secrets: list[str]) -> Iterable[str]:
    index = 0
    while index < len(lines):
        if end := _secret_end(lines, index):
            secrets.append("\n".join(lines[index:end]))
        else:
            yield lines[index]
        index = end or index + 1


def _labelled_items_end(lines: list[str], start: int) -> int:
    """A bullet that is only a label, with nothing indented under it, speaks of the bullets after it."""
    end, column = item_end(lines, start), len(line_parts(lines[start])[0])
    is_bare = _labels_secret(lines[start]) and not "".join(lines[start + 1 : end]).strip()
    while is_bare and end < len(lines) and line_parts(lines[end])[1] and len(line_parts(lines[end])[0]) == column:
        end = item_end(lines, end)
    return end


def _fence_titles(label: str, below: list[str]) -> list[str]:
    """An Admonition has its title on a line inside it, or behind its kind."""
    return [label, label.partition(" ")[2], *re.findall(r"(?m)^[ \t>]*title:(.*)", "\n".join(below))] if label else []


def _secret_end(lines: list[str], start: int) -> int:
    """Where the secret that starts on this line ends; 0 if none starts here."""
    line, later = lines[start], range(start + 1, len(lines))
    if end := callout_end(lines, start):
        return end
    _, bullet, words = line_parts(line)
    level = heading_level(lines, start)
    if (title := CALLOUT_TITLE.match(words)) and _heads_secret(title[1]):
        return section_end(lines, start, 0)
    if bullet and ((level and _heads_secret(words)) or _labels_secret(words)):
        return _labelled_items_end(lines, start)
    if level and _heads_secret(words):
        return section_end(lines, start, 0 if has_warning(words) and warns_of_the_rest(words) else level)
    if (fence := FENCE.fullmatch(line)) and any(
        map(_heads_secret, _fence_titles(fence[2], lines[start + 1 : start + 5]))
    ):
        return next((index + 1 for index in later if lines[index].strip(" \t>") == fence[1]), len(lines))
    if "|" in line:
        cells = re.split(r"(?<!\\)\|", re.sub(r"\[\[.*?\]\]", "link", line).strip(" \t>|"))
        # A column of secrets takes its whole table along.
        if _TABLE_RULE.fullmatch("".join(lines[start + 1 : start + 2])) and any(map(_labels_secret, cells)):
            return next((index for index in later if "|" not in lines[index]), len(lines))
        if len(cells) > 1 and _labels_secret(cells[0]):
            return start + 1
    if not bullet and (lead := _LEAD_IN.match(words)) and lead[2].strip() and has_warning(lead[1]):
        return 0  # it goes with the lines above it, as any warning does
    # "**Secret:** he is a lich".
    if (lead := _STRESSED_LEAD_IN.match(words)) and _labels_secret(lead[1]) and lead[2].strip():
        return item_end(lines, start) if bullet else labelled_end(lines, start, is_alone=False)
    if (lead := _LEAD_IN.match(words)) and any(map(_labels_secret, (lead[1], lead[1].partition("(")[0]))):
        return item_end(lines, start) if bullet else labelled_end(lines, start, is_alone=not lead[2].strip())
    # A label on a line of its own needs no colon.
    is_label = _labels_secret(words) and not (re.search(r"[.!?#\[\"“|]", words) or has_warning(words))
    if is_label and "".join(lines[start + 1 : start + 3]).strip():
        return labelled_end(lines, start, is_alone=True)
    if _has_secret_tag(line) and not TAG_LINE.fullmatch(line):
        return section_end(lines, start, level) if level else item_end(lines, start) if bullet else start + 1
    is_field = any(has_secret_word(name) for name, _ in inline_fields(line))
    return start + 1 if is_field else 0


def _has_secret_tag(line: str) -> bool:
    tags = re.findall(rf"(?<!\S){TAG}", line) if "#" in line else []
    return any(is_secret_label(part) for tag in tags for part in tag.split("/"))


def _labels_secret(words: str) -> bool:
    """A bare “GM” before a colon, in bold or in a table says who speaks, or who runs the game."""
    plain = plain_words(words)
    return (is_secret_label(words) and not re.fullmatch(GM, plain)) or bool(_TO_THE_GM.fullmatch(plain))


def _heads_secret(title: str) -> bool:
    """Also “Secrets & clues”, “Motives (GM)” and “GM notes (the tower)”, but not “The secret door”."""
    words = plain_words(title)
    return (
        is_secret_label(words)
        or bool(_PREP.fullmatch(words))
        or has_warning(title)
        or is_secret_label(_PAIRED.sub("", words))
        or _labels_secret(_WHAT_ABOUT.split(title)[0])
        or any(map(is_secret_label, re.findall(r"(?<!\[)[(\[]([^()\[\]]*)[)\]]", title)))
    )
