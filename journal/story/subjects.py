"""Subjects: anyone and anything that has a name and a page."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, Self

from msgspec import field
from msgspec.structs import replace

from journal.log.fields import Name, Names, Things
from journal.log.problems import Fault
from journal.story.beats import Beat
from journal.story.event import Lore, Objection
from journal.story.names import LINK, name_key, same_name
from journal.story.state import PARTY, CampaignState, Entity
from journal.wording import clip, with_article

# Each of these is brought in by an event of its own.
OWN_KINDS = ("person", "place", "thread", "clock", "handout", PARTY)
# The fields of an event that say more of a subject than its words, its status and its picture.
DETAILS = ("in", "aliases", "tags", "fields", "drop")


def introduce(state: CampaignState, name: str, kind: str, beat: Beat) -> Entity:
    """Whatever has this name, made if it is new."""
    entity = state.find(name)
    if entity is None:
        entity = state.add(name, kind)
        beat.fact(entity.key, "name", None, entity.name, f"{entity.name} enters the story as a new {entity.kind}")
    beat.involve(entity.key)
    return entity


def describe(entity: Entity, beat: Beat, text: str, image: str = "") -> None:
    beat.about = entity.key
    beat.involve(entity.key)
    entity.text = entity.text or text
    if image:
        beat.change(entity.key, entity, "image", image, f"{entity.name} has a new picture")


class Description(Lore, kw_only=True):
    """What can be said of a subject of any kind. A known name updates it."""

    name: Name
    status: Name = ""
    parent: Name = field(default="", name="in")
    aliases: Things = []
    tags: Names = []
    fields: Things = []  # each as Label=value
    drop: Things = []  # aliases, tags, labels or the parent
    image: Name = ""

    @property
    def has_details(self) -> bool:
        return self != self.without_details()

    def without_details(self) -> Self:
        return replace(self, parent="", aliases=[], tags=[], fields=[], drop=[])

    def absorb(self, later: Self) -> Self:
        def kept(words: list[str]) -> list[str]:
            return [word for word in words if not same_name(word.partition("=")[0], later.drop)]

        lists = {name: kept(getattr(self, name)) + getattr(later, name) for name in ("aliases", "tags", "fields")}
        return replace(super().absorb(later), parent=later.parent or "".join(kept([self.parent])), drop=[], **lists)

    def _loop(self, state: CampaignState) -> list[str]:
        """The keys from its parent outwards, if they lead back to the subject."""
        subject, parent = state.find(self.name), state.find(self.parent)
        outwards = [parent.key, *state.ancestors(parent.key)] if parent else []
        return outwards[: outwards.index(subject.key) + 1] if subject and subject.key in outwards else []

    def check_parent(self, state: CampaignState) -> None:
        if name_key(self.parent) == name_key(self.name):
            raise Fault(f"{clip(self.name)} cannot be in itself.", "Name something else.", "in")
        parent = state.entity(self.parent, "in")
        if loop := self._loop(state):
            fault = f"{clip(parent.name)} is in {clip(state.name(loop[-1]))}, so this would make a loop."
            raise Fault(fault, "Take the one out of the other first, with `--drop`.", "in")

    def check_details(self, state: CampaignState) -> Iterator[Objection]:
        subject = state.find(self.name)
        if self.parent and not any(map(state.is_joined, self._loop(state))):
            self.check_parent(state)
        for pair in self.fields:
            if not all(part.strip() for part in pair.partition("=")):
                raise Fault(f"“{clip(pair)}” is not LABEL=VALUE.", "Give it like `Seat=Saltmere`.", "fields")
        for alias in self.aliases:
            if (holder := state.find(alias)) and holder is not subject:
                fault = f"“{clip(alias)}” already means {clip(holder.name)}, so it is no alias of {clip(self.name)}."
                yield Objection(fault, "If they are one and the same, join them with `journal same`.", "aliases")
            elif (player := same_name(alias, [state.gm, *state.players()])) and not (
                subject and subject.player == player
            ):
                yield Objection(f"{player} is someone at the table.", "Choose another alias.", "aliases")
        for word in self.drop:
            was_parent = any(map(state.is_joined, replace(self, parent=word)._loop(state)))
            if not (was_parent or (subject and same_name(word, _droppable(state, subject)))):
                fault = f"{clip(self.name)} has no alias, tag, field or parent called “{clip(word)}”."
                yield Objection(fault, "`journal status NAME` shows what there is.", "drop")

    def describe(self, state: CampaignState, subject: Entity, beat: Beat) -> None:
        key, name = subject.key, subject.name
        describe(subject, beat, self.text, self.image)
        subject.is_only_named = False
        if self.status:
            beat.change(key, subject, "status", self.status, self.status_wording(name))
        for word in self.drop:
            _drop(state, subject, word, beat)
        if self.parent and (parent := state.entity(self.parent, "in")).key != subject.parent and not self._loop(state):
            beat.fact(key, "in", state.name(subject.parent) or None, parent.name, f"{name} is in {parent.name}")
            subject.parent = parent.key
        for alias in self.aliases:
            if not same_name(alias, [name, *subject.aliases]):
                subject.aliases.append(alias)
                state.names.setdefault(name_key(alias), key)
                beat.fact(key, "aliases", None, alias, f"{name} is also called {alias}")
        for tag in self.tags:
            if (tag := tag.lstrip("#")) and not same_name(tag, subject.tags):
                subject.tags.append(tag)
                beat.fact(key, "tags", None, tag, f"{name} is tagged {tag}")
        for pair in self.fields:
            label, _, value = map(str.strip, pair.partition("="))
            label = same_name(label, subject.fields) or label
            if value != subject.fields.get(label):
                words = re.sub(LINK, lambda link: link[2] or link[1], value)
                beat.fact(key, f"fields.{label}", subject.fields.get(label), value, f"{name} · {label}: {words}")
                subject.fields[label] = value

    def status_wording(self, name: str) -> str:
        return f"Word of {name}: {self.status}"


def _droppable(state: CampaignState, subject: Entity) -> list[str]:
    return [*subject.aliases, *subject.tags, *subject.fields, state.name(subject.parent)]


def _drop(state: CampaignState, subject: Entity, word: str, beat: Beat) -> None:
    """An alias that is dropped still leads to the subject, as a former name does."""
    key, name = subject.key, subject.name
    for group, words, verb in (("aliases", subject.aliases, "called"), ("tags", subject.tags, "tagged")):
        if found := same_name(word, words):
            words.remove(found)
            beat.fact(key, group, found, None, f"{name} is no longer {verb} {found}")
    if label := same_name(word, subject.fields):
        beat.fact(key, f"fields.{label}", subject.fields.pop(label), None, f"{name} · {label}: none")
    if (parent := state.find(word)) and parent.key == subject.parent:
        subject.parent = ""
        beat.fact(key, "in", parent.name, None, f"{name} is no longer in {parent.name}")


class Person(Description, tag="person", kw_only=True):
    def check(self, state: CampaignState) -> Iterable[Objection]:
        state.claim(self.name, ["person", *(state.entities[key].kind for key in state.heroes)])
        return self.check_details(state)

    def apply(self, state: CampaignState, beat: Beat) -> None:
        person = introduce(state, self.name, "person", beat)
        beat.headline = person.name if beat.facts else f"Of {person.name}"
        self.describe(state, person, beat)


class Subject(Description, tag="subject", kw_only=True):
    """A faction, a relic, a god: any kind that has no event of its own. With no `kind`, it updates anything."""

    kind: Name = ""

    def __post_init__(self) -> None:
        self.kind = self.kind.lower()

    def check(self, state: CampaignState) -> Iterable[Objection]:
        known = state.find(self.name) if self.kind else state.entity(self.name, "name")
        if self.kind in OWN_KINDS:
            fault = f"{with_article(self.kind).capitalize()} is not brought in this way."
            raise Fault(fault, "Choose another word for its kind, or use the command of that name.", "kind")
        if self.kind and not (known and known.is_only_named and known.key not in state.heroes):
            state.claim(self.name, [self.kind])
        return self.check_details(state)

    def apply(self, state: CampaignState, beat: Beat) -> None:
        subject = introduce(state, self.name, self.kind, beat)
        beat.headline = subject.name if beat.facts else f"Of {subject.name}"
        if self.kind and subject.is_only_named:
            beat.change(subject.key, subject, "kind", self.kind, f"{subject.name} is {with_article(self.kind)}")
        subject.is_own_kind |= bool(self.kind)
        self.describe(state, subject, beat)


Progress = Literal["open", "done", "failed", "dropped"]


class Thread(Description, tag="thread", kw_only=True):
    """A quest, a mystery or a hook: a subject whose status says whether it is still open."""

    status: Progress | None = None  # type: ignore[assignment]

    def check(self, state: CampaignState) -> Iterable[Objection]:
        known = state.find(self.name)
        if not (known and known.kind != "person" and known.is_only_named):
            state.claim(self.name, ["thread"])
        return self.check_details(state)

    def apply(self, state: CampaignState, beat: Beat) -> None:
        thread = state.find(self.name) or state.add(self.name, "thread")
        beat.headline = f"Thread: {thread.name}"
        thread.kind = "thread"
        if not thread.status:
            beat.change(thread.key, thread, "status", "open", f"A new thread: {thread.name}")
        self.describe(state, thread, beat)
        state.leads[thread.key] = list(dict.fromkeys([*state.leads.get(thread.key, ()), *_named_in(state, self.text)]))

    def status_wording(self, name: str) -> str:
        endings = {"open": "is open again", "done": "is done", "failed": "has failed", "dropped": "is dropped"}
        return f"{name} {endings[self.status or 'open']}"


def _named_in(state: CampaignState, text: str) -> list[str]:
    """The names that it links to, which may not be known yet, and the known ones that it says."""
    said = (entity.name for entity in state.entities.values() if entity.name in text)
    whole = [name for name in said if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)]
    return [*(name for name, _ in re.findall(LINK, text)), *whole]


class Handout(Lore, tag="handout", kw_only=True):
    """A picture or a PDF to show the table. Under a known name, it belongs to that subject."""

    name: Name
    image: Name = ""
    pdf: Name = ""

    def check(self, state: CampaignState) -> Iterable[Objection]:
        if bool(self.image) == bool(self.pdf):
            raise Fault("A handout is one picture or one PDF.", "Give `image` or `pdf`.")
        return ()

    def apply(self, state: CampaignState, beat: Beat) -> None:
        subject = state.find(self.name) or state.add(self.name, "handout")
        beat.headline = f"Handout: {subject.name}"
        describe(subject, beat, self.text)
