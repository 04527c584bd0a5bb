"""Properties in a note's own words: Obsidian's `#tags` and Dataview's `Status:: dead`."""

import re
from collections.abc import Iterator

from journal.log.document import field_name

TAG = r"#[^\W\d][\w/-]*"
TAG_LINE = re.compile(rf"(?mi)^[ \t]*(?:tags?::? *)?(?:{TAG}[ \t,]*)+$")
_INLINE_FIELD = re.compile(r"(?m)^[ \t>*-]*(\w[\w -]{0,40})\**::\**[ \t]*(\S.*)$")


def inline_fields(text: str) -> Iterator[tuple[str, str]]:
    return ((field_name(name), value.strip()) for name, value in (_INLINE_FIELD.findall(text) if "::" in text else ()))
