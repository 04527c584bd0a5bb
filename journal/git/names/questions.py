"""Asking whether two namesakes are one thing or two, and writing the corrections that either answer needs."""

import re
import shlex
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import replace

from journal.campaign.replay.history import History
from journal.campaign.replay.session import corrected, shapes_of
from journal.campaign.secrets.pending import Pending
from journal.campaign.secrets.replay import SecretReplay
from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.actor import HOST
from journal.campaign.writing.transaction import Addition, Options, Transaction
from journal.git.merge.trees import TreeMerger
from journal.git.names.namesakes import Namesake, read_namesakes, save_namesakes
from journal.git.reflog import last_shared
from journal.log.comments import public_part, uncommented
from journal.log.convert import field_types
from journal.log.corrections import Amend, Corrected, Retract
from journal.log.entries import Entry, Log
from journal.log.fields import Name, Names
from journal.log.problems import Problem, Refused, errors, refusal
from journal.story.names import name_key, relinked
from journal.story.state import TOLD
from journal.wording import clip, listing, texts_in

# Typed as names, but of players, events or belongings, which share no names with the cast.
_OUTSIDE_THE_CAST = {"author", "player", "shared_with", "by", "from", "of", "after", "world", "tags", "items"}

# A session, and an entry in it or for it.
Placed = tuple[int, Entry]


def settle_names(merger: TreeMerger) -> list[str]:
    """Acts on the user's answers, and says what was done. The caller holds the campaigns' locks."""
    repository, choices, notes = merger.repository, merger.choices, []
    namesakes = read_namesakes(repository)
    for name, new in [*((name, None) for name in choices.same), *choices.rename]:
        if not (asked := [one for one in namesakes if one.key == name_key(name)]):
            fault = f"No merge has brought two things called “{clip(name)}” together."
            raise refusal(fault, "Run this without `--same` or `--rename`, and it says what there is to choose.")
        for namesake in asked:
            question = _Question(merger, namesake)
            if question.is_open:
                notes.append(question.make_one() if new is None else question.make_two(new))
        save_namesakes(repository, namesakes)
    return notes


def name_questions(merger: TreeMerger) -> list[Problem]:
    questions = (_Question(merger, one) for one in read_namesakes(merger.repository) if not one.is_same)
    return [question.problem() for question in questions if question.is_open]


class _Question:
    def __init__(self, merger: TreeMerger, namesake: Namesake) -> None:
        self._namesake, self._repository = namesake, merger.repository
        self._shared = merger.sessions(self._repository.tree(last_shared(self._repository)), namesake.slug)
        # The entries in force that say the name, by who wrote that.
        self._theirs: list[Placed] = []
        self._mine: list[Placed] = []
        if namesake.slug in self._repository.workspace.slugs():
            self._sort_entries()
        self._origin = next((placed for placed in self._mine if placed[1].type == namesake.type), None)
        self.is_open = bool(self._origin and self._theirs and not namesake.is_same)

    @cached_property
    def _history(self) -> History:
        return History(self._repository.workspace.campaign(self._namesake.slug))

    def _sort_entries(self) -> None:
        paths = {self._shared.number(path): path for path in self._shared.tree}
        for number in self._history.numbers:
            if entries := self._saying(self._history.readable_log(number)):
                shared = {entry.id for entry in self._saying(self._shared.log(paths.get(number, "")))}
                for entry in entries:
                    (self._theirs if entry.id in shared else self._mine).append((number, entry))

    def _saying(self, log: Log) -> list[Entry]:
        return [entry for entry in Corrected(log, TOLD).entries if self._changes(entry, "?")]

    def _changes(self, entry: Entry, new: str) -> dict[str, Any]:
        naming = _naming_fields(entry.type, *self._history.present().state.played)
        values = _respelled(dict(entry.values), "", naming, self._namesake.key, new)
        return {field: value for field, value in values.items() if value != entry.values[field]}

    def _amends(self, entries: list[Placed], new: str) -> list[Addition]:
        amends = []
        for number, entry in entries:
            whole = corrected(self._history.readable_log(number)).whole(entry.id)
            changes = self._changes(entry, new) | self._changes(whole, new)
            amends.append(Addition(number, Amend(of=entry.id, set=changes)))
        return amends

    @property
    def _name(self) -> str:
        """As it was typed here."""
        texts = texts_in([entry.values for _, entry in self._mine])
        return next((text.strip() for text in texts if name_key(text) == self._namesake.key), self._namesake.key)

    def _broken(self, history: History) -> set[str]:
        ids = {entry.id for _, entry in self._theirs + self._mine}
        return ids & {problem.event for problem in errors(history.present().all_problems())}

    def _joining(self, options: Options) -> Transaction | None:
        """The corrections that make them one, if any are needed, or None if none would."""
        assert self._origin
        namesake, (number, origin) = self._namesake, self._origin
        transaction = Transaction(self._history.campaign, HOST, options)
        try:
            if self._broken(self._history) and namesake.former:
                # Theirs was ours all along, under the name that it had until our renaming.
                transaction.add(self._amends(self._theirs, namesake.former))
            elif self._broken(self._history) and namesake.their_kind == namesake.my_kind:
                transaction.add([Addition(number, Retract(of=origin.id))])
        except Refused:
            return None
        return None if self._broken(transaction.history) else transaction

    def problem(self) -> Problem:
        assert self._origin
        namesake, (number, origin), word = self._namesake, self._origin, shlex.quote(self._name)
        fault = f"You and somebody else each brought in the name “{clip(self._name)}”: "
        fault += f"theirs is a {namesake.their_kind}, and yours a {namesake.my_kind}."
        lines = [f"If they are two, `journal sync --rename {word} NEW` gives yours another name in all your events."]
        can_be_one = self._joining(Options(dry_run=True)) is not None
        if can_be_one and (namesake.former or not self._broken(self._history)):
            lines.append(f"If they are one, run `journal sync --same {word}`.")
        elif can_be_one:
            lines.append(
                f"If they are one, `journal undo {origin.id}` drops yours, as does `journal sync --same {word}`."
            )
            if later := [entry.id for _, entry in self._mine if entry is not origin]:
                lines.append(f"Your other events then still go to the first: {listing(later)}.")
        lines.insert(0, f"Theirs: {clip(', '.join(_described(self._theirs[0][1])), 100)}")
        problem = self._history.log(number).problem(fault, "\n".join(lines), origin.values.line)
        return replace(problem, field=self._name, code="namesakes" if can_be_one else "distinct-namesakes")

    def make_one(self) -> str:
        if (joining := self._joining(Options())) is None:
            raise Refused(Problem("error", f"The two called “{clip(self._name)}” cannot be one."), self.problem())
        # Corrections speak for themselves, and undoing them asks again.
        self._namesake.is_same = not self._broken(self._history)
        joining.commit()
        return f"Their {self._name} and yours are one."

    def make_two(self, new: str) -> str:
        if not name_key(new) or self._history.present().state.find(new):
            raise refusal(f"The name “{clip(new)}” is not free.", "Choose another.")
        transaction = Transaction(self._history.campaign, HOST, Options())
        transaction.add(self._amends(self._mine, new))
        if following := self._secrets_about_mine():
            transaction.add(self._amends(following, new))
        transaction.commit()
        return f"Your {self._name} is now {new}, in {listing(entry.id for _, entry in self._mine)}."

    def _secrets_about_mine(self) -> list[Placed]:
        """On this machine the name meant the local one, unless a third, secret one has it."""
        if not self._history.has_secrets():
            return []
        pending, entries = Pending(SecretReplay.of(self._history)), self._saying(self._history.log(SECRET))
        if self._namesake.key in (*pending.hidden, *pending.true_names()):
            # `known` marks a secret about something public.
            entries = [one for one in entries if self._changes(one, "?").keys() & one.words("known")]
        return [(SECRET, entry) for entry in entries]


def _described(entry: Entry) -> Iterator[str]:
    bookkeeping = ("id", "at", "after", "background", "reveals")
    return texts_in(
        [value for field, value in uncommented(entry.values, public_part).items() if field not in bookkeeping]
    )


@cache
def _naming_fields(event_type: str, *games: str) -> dict[str, Any]:
    """The fields that this type of event declares as a `Name` or as `Names`, at any depth."""
    return {field: kind for game in games for field, kind in _declared_names(shapes_of(game).get(event_type))}


def _declared_names(annotation: Any) -> Iterator[tuple[str, Any]]:
    for part in get_args(annotation):
        yield from _declared_names(part)
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        for field, kind in field_types(annotation).items():
            if field not in _OUTSIDE_THE_CAST:
                is_name = kind in (Name, Name | None, Names, Names | None)
                yield from [(field, kind)] if is_name else _declared_names(kind)


def _respelled(value: Any, field: str, naming: dict[str, Any], key: str, new: str) -> Any:
    """A field's value with another name for this one. In other fields only links change, and they keep their words."""
    if isinstance(value, dict):
        return {name: _respelled(part, name, naming, key, new) for name, part in value.items()}
    if isinstance(value, list):
        return [_respelled(part, field, naming, key, new) for part in value]
    if field in naming and name_key(value) == key:
        return new
    if naming.get(field) in (Names, Names | None) and key in map(name_key, parts := re.split("[,;] *", value)):
        return _respelled(parts, field, naming, key, new)
    return relinked(value, key, new)
