"""All that an old chapter needs to know of the present, as questions with short answers.

The answers are recorded, so that whatever is made from a chapter can be kept until one of them changes.
"""

from collections.abc import Callable, Container, Iterator
from typing import Any

from journal.campaign.queries.privacy import PrivateThings
from journal.campaign.replay.session import Chapter
from journal.story.calendar import date_of
from journal.story.names import name_key
from journal.story.state import CampaignState

PRIVATE = "a private thing"
_OPENING = 40


def has_page(state: CampaignState, key: str) -> bool:
    """An unnamed feature has none."""
    return key in state.entities and (key not in state.places or state.places[key].named)


class Lookups:
    def __init__(self, state: CampaignState, public: CampaignState, chapter: Callable[[int], Chapter]) -> None:
        """These are a `View`'s."""
        self._state = state
        self._public = public
        self._private = PrivateThings(state, chapter)
        self._answers: dict[str, str] = {}
        # The questions since this was last emptied, with their answers.
        self.asked: dict[str, str] = {}

    def answer(self, question: str) -> str:
        """Without recording it. A question is "kind:subject"."""
        if question not in self._answers:
            self._answers[question] = self._work_out(*question.split(":", 1))
        return self._answers[question]

    def _ask(self, question: str) -> str:
        if (answer := self.asked.get(question)) is None:
            answer = self.asked[question] = self.answer(question)
        return answer

    def _work_out(self, kind: str, subject: str) -> str:
        state = self._state
        match kind:
            case "name":
                key = state.names.get(subject, "")
                return key if has_page(state, key) else ""
            case "secret":
                return "" if subject in self._public.names else "yes"
            case "private":
                return "yes" if self._private.is_named(subject) else ""
            case "mention":
                return "yes" if self._private.is_mentioned(subject) else ""
            case "opening" if has_page(state, subject):
                return state.entities[subject].text[:_OPENING]
            case "entity" if has_page(state, subject):
                entity = state.entities[subject]
                role = "hero" if subject in state.heroes else "thread" if entity.kind == "thread" else "other"
                return "\n".join([role, entity.name, *entity.former])
            case "mapped" if has_page(state, subject) and subject in self._public.places:
                return "" if self._public.places[subject].removed else "yes"
            case "date":
                return date_of(state.calendar, int(subject))
        return ""

    def key(self, name: str) -> str:
        """Whose page a name leads to, or ""."""
        return self._ask(f"name:{name_key(name)}")

    def is_secret(self, name: str) -> bool:
        return self._public is not self._state and bool(self._ask(f"secret:{name_key(name)}"))

    def names(self, key: str) -> list[str]:
        """Every name that it has had, the present one first; none if it has no page."""
        return self._ask(f"entity:{key}").split("\n")[1:]

    def role(self, key: str) -> str:
        """One of "hero", "thread" and "other", or "" if it has no page."""
        return self._ask(f"entity:{key}").partition("\n")[0]

    def is_hero(self, key: str) -> bool:
        return self.role(key) == "hero"

    def is_thread(self, key: str) -> bool:
        return self.role(key) == "thread"

    def is_on_map(self, key: str) -> bool:
        """Whether the map's list of places has it."""
        return bool(key and self._ask(f"mapped:{key}"))

    def date(self, day: int) -> str:
        """By the table's calendar, if it has one."""
        return self._ask(f"date:{day}")

    def is_first_description(self, key: str, text: str) -> bool:
        return self._ask(f"opening:{key}") == text[:_OPENING]

    def is_private(self, thing: str) -> bool:
        return bool(self._ask(f"private:{name_key(thing)}"))

    def mentions_private(self, words: str) -> bool:
        return bool(words and self._ask(f"mention:{name_key(words)}"))

    def without_private(self, value: Any, belongings: Container[str], field: str = "") -> Any:
        """A game's status, or a part of it, naming no private thing. `belongings` are the fields that hold things."""
        if isinstance(value, dict):
            return {name: self.without_private(part, belongings, name) for name, part in value.items()}
        if isinstance(value, list):
            return [self.without_private(part, belongings, field) for part in value]
        return PRIVATE if field in belongings and isinstance(value, str) and self.is_private(value) else value

    def split_names(self, text: str, keys: list[str]) -> Iterator[tuple[str, str]]:
        """Plain text in pieces. Where one of these entities is first named, the piece has its key, and else ""."""
        longest_first = sorted(((name, key) for key in keys for name in self.names(key)), key=lambda n: -len(n[0]))
        spans: dict[str, tuple[int, int]] = {}
        for name, key in longest_first:
            start = -1 if key in spans else text.find(name)
            end = start + len(name)
            is_word = start >= 0 and not text[start - 1 : start].isalnum() and not text[end : end + 1].isalnum()
            if is_word and all(end <= left or right <= start for left, right in spans.values()):
                spans[key] = (start, end)
        done = 0
        for key, (start, end) in sorted(spans.items(), key=lambda item: item[1]):
            yield from ((text[done:start], ""), (text[start:end], key))
            done = end
        yield text[done:], ""
