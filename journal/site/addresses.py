"""Where things are. A campaign's pages all lie in one folder, so the same HTML serves on any of them."""

import re
from functools import lru_cache

from markupsafe import escape

from journal.campaign.cache import digest
from journal.campaign.queries.view import SECRETS
from journal.story.names import name_key

_PLAIN_KEY = re.compile(r"[a-z0-9]+( [a-z0-9]+)*")
_PLAIN_ID = re.compile(r"[a-z0-9]{6,32}")
_LONGEST = 48


@lru_cache(maxsize=16384)
def stem(key: str) -> str:
    """An entity's part of a file name. It depends on the key alone, and no two keys share one."""
    if len(key) <= _LONGEST and _PLAIN_KEY.fullmatch(key):
        return key.replace(" ", "-")
    letters = key.replace("'", "")
    if not letters.isascii():
        from anyascii import anyascii

        letters = anyascii(letters)
    readable = "-".join(re.findall(r"[a-z0-9]+", letters.lower()))
    return f"{readable[:_LONGEST]}_{text_mark(key)}"


def entity_address(key: str) -> str:
    """No key has no address."""
    return key and f"about-{stem(key)}.html"


def heading_anchor(heading: str) -> str:
    """Of a heading on a subject's page. Only its words count, since Obsidian drops some marks from a link."""
    return "heading-" + stem(" ".join(re.findall(r"\w+", name_key(heading))))


def map_address(key: str) -> str:
    return f"map.html#place-{stem(key)}"


def ties_id(key: str) -> str:
    """On the page of relations."""
    return f"ties-{stem(key)}"


def index_address(group: str, name: str, page: int = 1) -> str:
    """The list of a kind or a tag. No stem has a dot."""
    return f"{group}-{stem(name_key(name))}{f'.{page}' * (page > 1)}.html"


def diary_address(key: str) -> str:
    return f"diary-{stem(key)}.html"


def name_link(name: str, href: str, secret: bool = False) -> str:
    """An entity's address needs no escaping."""
    classes = "name unrevealed" if secret else "name"
    return f'<a class="{classes}" href="{href}">{escape(name)}</a>' if href else str(escape(name))


def session_address(number: int) -> str:
    return "secrets.html" if number == SECRETS else f"session-{number}.html"


def preview_address(number: int | None) -> str:
    """A chapter's picture for link previews, or the campaign's."""
    return "previews/campaign.jpg" if number is None else f"previews/session-{number}.jpg"


def anchor(event: str) -> str:
    """An id typed by hand can be any text. The templates' own ids all have a hyphen, and none starts with `e-`."""
    return event if _PLAIN_ID.fullmatch(event) else f"e-{text_mark(event)}"


def event_address(number: int, event: str) -> str:
    return f"{session_address(number)}#{anchor(event)}"


def text_mark(text: str) -> str:
    return digest(text.encode(errors="surrogatepass")).hex()[:10]
