"""When two spellings are one name."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from journal.log.problems import Fault
from journal.wording import clip, listing

# [[Name]] or [[Name|label]]
LINK = r"\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]*))?\]\]"
# A link to one of these is to a file in `images/`.
FILE = re.compile(r"\.(?:png|jpe?g|gif|webp|avif|heic|bmp|svg|pdf)$", re.IGNORECASE)
_SESSION = r"(?i)session ?0*(\d{1,6})(?: ?[-–—:] .*)?"
_LONGEST_NAME = 12
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'"))


@lru_cache(maxsize=16384)
def name_key(name: str) -> str:
    """Blind to case, Unicode composition, spacing and the kind of apostrophe."""
    folded = unicodedata.normalize("NFD", name.translate(_APOSTROPHES)).casefold()
    return " ".join(unicodedata.normalize("NFC", folded).split())


def _link_parts(target: str) -> tuple[str, str, str]:
    """Its path, the last name of that, and its heading. “Camp #3” has no heading."""
    path, _, part = (target, "", "") if " #" in target else target.partition("#")
    return path, path.rpartition("/")[2].strip().removesuffix(".md"), part


def link_readings(target: str) -> list[str]:
    """The names that `Places/Saltmere#The gate` may mean, the most literal first."""
    target = target.removesuffix("\\").strip()
    path, note, part = _link_parts(target)
    return list(filter(None, dict.fromkeys((target, part and f"{note}#{part}", path, note))))


def linked_heading(target: str) -> str:
    """The innermost, of `Saltmere#The walls#The gate`. A block, such as `#^abc123`, is no heading."""
    heading = _link_parts(target.removesuffix("\\"))[2].rpartition("#")[2].strip()
    return "" if heading.startswith("^") else heading


def link_label(target: str) -> str:
    """What a link shows when it has no label of its own."""
    _, note, part = _link_parts(target)
    return " › ".join(filter(None, (note, "" if part.startswith("^") else part))) or target.lstrip("#^")


def linked_session(target: str) -> tuple[int, str] | None:
    """The number, and any scene, that `Session 3` or `Session 03: The Ford#At dawn` names."""
    name, _, scene = target.partition("#")
    found = re.fullmatch(_SESSION, name.strip())
    return (int(found[1]), scene) if found else None


def unlinked(text: str) -> str:
    """With each link as the words that it shows."""
    return re.sub(LINK, lambda link: link[2] or link_label(link[1]), text) if "[[" in text else text


def relinked(text: str, key: str, new: str) -> str:
    """With each link to the name of this key leading to another. It shows the same words."""

    def renamed(link: re.Match[str]) -> str:
        is_theirs = key in map(name_key, link_readings(link[1]))
        return f"[[{new}|{link[2] or link_label(link[1])}]]" if is_theirs else link[0]

    return re.sub(LINK, renamed, text)


def same_name(name: str, among: Iterable[str]) -> str | None:
    key = name_key(name)
    for other in among:
        if name_key(other) == key:
            return other
    return None


def name_span(words: Sequence[str], is_name: Callable[[str], bool]) -> int:
    """How many of the first words spell the longest name; 1 if they spell none."""
    counts = range(min(len(words), _LONGEST_NAME), 1, -1)
    return next((count for count in counts if is_name(" ".join(words[:count]))), 1)


def expand(word: str, among: Iterable[str]) -> str | None:
    """The one name that a word spells, starts, or starts a word of. Raises Fault if there are several."""
    key = name_key(word)
    names = {name_key(name): name for name in among}
    if key in names or not key:
        return names.get(key)
    fits = [name for other, name in names.items() if other.startswith(key)]
    fits = fits or [name for other, name in names.items() if f" {key}" in other]
    if len(fits) > 1:
        choices = fits if len(fits) <= 8 else [*fits[:7], f"{len(fits) - 7} more"]
        raise Fault(f"“{clip(word)}” could be {listing(choices, 'or')}.", "Type more of it.")
    return fits[0] if fits else None
