"""The secrets that an audience does not know yet: which go together, which a word means, and which a text names."""

import re
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress

from journal.campaign.secrets.replay import SecretReplay
from journal.log.entries import whole_id
from journal.log.problems import Fault
from journal.story.counts import ClockEvent
from journal.story.event import Lore, Revealable
from journal.story.names import expand, name_key, same_name, unlinked
from journal.story.state import CLOCK
from journal.story.subjects import Description, Handout, Thread
from journal.story.telling import Scene
from journal.wording import clip, did_you_mean, listing


class Pending:
    """`present` is what the audience knows. That is the table, unless a `player` is named."""

    def __init__(self, replay: SecretReplay, player: str = "") -> None:
        self.replay, self.player = replay, player
        self.present, self.aliases = replay.public, replay.aliases
        self.secrets: dict[str, Revealable] = {}
        # By name, the secrets that another command reveals.
        self._special: dict[str, str] = {}
        for entry in replay.pending.values():
            with suppress(Fault):
                event, beat = replay.event(entry), replay.state.session.beats.get(entry.id)
                if isinstance(event, Revealable):
                    self.secrets[entry.id] = event
                elif beat and beat.about:
                    self._special[replay.state.name(beat.about)] = event.revealed_by
        self._lore = {id_: secret for id_, secret in self.secrets.items() if isinstance(secret, Lore)}
        # A name is hidden while a secret brings it in, even if a public namesake has turned up since.
        new = [secret for secret in self._lore.values() if secret.introduces and not secret.updates]
        self.hidden = {name_key(secret.subject): secret for secret in reversed(new)}
        # By name, the secrets that make a subject. A clock on a secret faction does not make the faction.
        self.defining: dict[str, list[str]] = {}
        # By each secret's id, all that are revealed with it.
        self.together = {id_: [id_] for id_ in self.secrets}
        self._group()

    def _group(self) -> None:
        """All that defines a new subject goes together, and so does a new clock with its ticks."""
        clocks: dict[str, list[str]] = {}
        for id_, secret in self._lore.items():
            key, holder = name_key(secret.subject), self.present.find(secret.subject)
            is_new = secret.naming == ("name",) and not secret.updates
            first = self.secrets[self.defining[key][0]] if key in self.defining else None
            if is_new and (first is None or (type(first) is type(secret) and not isinstance(secret, Handout))):
                group = self.defining.setdefault(key, [])
            elif isinstance(secret, ClockEvent) and not (holder and CLOCK in holder.counts):
                group = clocks.setdefault(key, [])
            else:
                continue
            group.append(id_)
            self.together[id_] = group

    def select(self, word: str) -> list[str]:
        """The ids that a whole name, a scene's whole title or an id means."""
        if word in self.secrets:
            return self.together[word]
        titles = {id_: secret.title for id_, secret in self.secrets.items() if isinstance(secret, Scene)}
        ids = [id_ for id_, title in titles.items() if same_name(word, [title, unlinked(title)])]
        if name_key(word) in self.defining:
            ids += self.defining[name_key(word)]
        else:
            self._check_unrevealed(word, ids)
            # What was held back from a reveal takes its id, or repeating that reveal would tell it.
            ids += [id_ for id_ in self._about(word) if id_ not in self.present.revealed]
        firsts = list(dict.fromkeys(self.together[id_][0] for id_ in ids))
        if len(firsts) > 1:
            raise Fault(f"There are several secrets about {word}.", f"Give one’s id: {listing(firsts, 'or')}.")
        if firsts:
            return self.together[firsts[0]]
        if self._about(word):
            raise self.already_known(word, self._about(word))
        if (whole := whole_id(word, [*self.secrets, *self.present.revealed])) != word:
            return self.select(whole)
        raise self._no_such_secret(word, titles.values())

    def _about(self, name: str) -> list[str]:
        entity = self.present.find(name)
        named = {id_: [getattr(secret, field) for field in secret.naming] for id_, secret in self._lore.items()}
        return [
            id_
            for id_, names in named.items()
            if same_name(name, names) or (entity and entity in map(self.present.find, names))
        ]

    def _check_unrevealed(self, word: str, scenes: list[str]) -> None:
        """A reveal that is repeated must not go on to the next secret about the same one."""
        key = self.aliases.get(name_key(word)) or self.present.names.get(name_key(word), "")
        if word in self.present.revealed:
            key = self.present.revealed[word].about
        elif key not in self.aliases.values():
            return
        name = self.present.name(key)
        raise self.already_known(name, [*scenes, *self._about(name)] if name else [])

    def already_known(self, name: str = "", more: Iterable[str] = ()) -> Fault:
        rest = listing(dict.fromkeys(self.together[id_][0] for id_ in more), "or")
        remedy = f"To reveal more about them, give that secret’s id: {rest}." if rest else ""
        to = f" to {self.player}" if self.player else ""
        return Fault(f"{name or 'That'} is already revealed{to}.", remedy or "`journal secrets` lists what is left.")

    def _no_such_secret(self, word: str, titles: Iterable[str]) -> Fault:
        for name, command in self._special.items():
            if expand(name_key(word).removeprefix("the "), [name]):
                return Fault(f"The {name} has a command of its own.", f"Use `journal {command}`.")
        names = dict.fromkeys([*(getattr(one, field) for one in self._lore.values() for field in one.naming), *titles])
        alike = [name for name in names if f" {name_key(word)}" in f" {name_key(name)}"]
        remedy = did_you_mean(word, names, "`journal secrets` lists them.")
        if alike:
            remedy = f"A reveal takes the whole name. Did you mean {listing(alike[:5], 'or')}?"
        unknown = f"secret that {self.player} does not know" if self.player else "unrevealed secret"
        return Fault(f"No {unknown} has the name or id “{clip(word)}”.", remedy)

    def true_names(self) -> dict[str, str]:
        """By key, the name of each thing that was revealed under another, while the audience is not told so."""
        told = name_key(" ".join(revelation.text for revelation in self.present.revealed.values()))
        return {
            key: self.replay.spellings.get(key, key)
            for key, about in self.aliases.items()
            if self.present.names.get(key) != about and f"called {key}." not in told
        }

    def hidden_names(self, apart_from: Container[str] = ()) -> dict[str, str]:
        """By key, each name that the audience must not hear. The secrets with these ids keep no alias hidden."""
        untold = [name for key, name in self.true_names().items() if key not in self.present.names]
        others = (secret for id_, secret in self.secrets.items() if id_ not in apart_from)
        untold += [alias for secret in others if isinstance(secret, Description) for alias in secret.aliases]
        return {name_key(name): name for name in untold} | {key: one.subject for key, one in self.hidden.items()}

    def named_in(self, texts: Iterable[str], names: dict[str, str]) -> Iterator[str]:
        """The keys of those names that the texts say."""
        typed = _plain(" | ".join(texts))
        words = name_key(typed)
        for key, name in names.items():
            bare = name_key(_plain(key)) or key
            if bare not in words:
                continue
            if key.isascii() and key.isalpha() and isinstance(self.hidden.get(key), ClockEvent | Handout | Thread):
                # Such a title is an everyday word: "a letter" does not name the handout Letter.
                if re.search(rf"\b{re.escape(name)}\b|\[\[\s*(?i:{key})\s*[|\]]", typed):
                    yield key
            elif not key.isascii() or re.search(rf"(?<!\w){re.escape(bare)}(?!\w)", words):
                yield key


def _plain(text: str) -> str:
    """Emphasis hides no name."""
    return re.sub(r"[*_~`\\]", "", text) or text
