"""Bringing back what was undone, and giving an event other words: one that is logged, or a secret as it is revealed."""

import re
from typing import Annotated, ClassVar

from msgspec import field

from journal.campaign.replay.history import History
from journal.campaign.replay.session import corrected
from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.actor import Actor
from journal.campaign.writing.transaction import Addition
from journal.commands.command import Command
from journal.commands.context import Context
from journal.commands.corrections import AmendEvent, Undo
from journal.commands.declaration import Argument, Option
from journal.commands.reveal import Reveal
from journal.log.comments import closed_comments, public_part
from journal.log.corrections import CORRECTIONS
from journal.log.entries import Entry
from journal.site.game_seat import SeatCommand, SeatContext
from journal.wording import clip


def without_photo(text: str) -> tuple[str, str]:
    """A narration's words, and the Markdown of the photo that was sent with them."""
    photo = re.search(r"(?:^|\n\n)!\[\]\(images/[^\s)]+\)\s*$", text)
    return (text[: photo.start()], photo[0].strip()) if photo else (text, "")


def restorable(history: History, actor: Actor, *, is_prep: bool) -> list[tuple[str, str]]:
    """The retracts that this seat may undo, newest first, with what each took away. `is_prep` asks for the secrets'."""
    log = corrected(history.log(SECRET if is_prep and actor.is_gm else history.latest))
    retracts = [one for one in log.log.entries if one.type == "retract" and one.id not in log.retracted]
    found = []
    for retract in reversed(retracts):
        gone = log.amended.get(retract.word("of")) or log.log.by_id.get(retract.word("of"))
        may_undo = (actor.is_gm or retract.word("author") == actor.name) and not retract.word("moved_to")
        # A player who takes a whisper back has the last word on it.
        if gone and may_undo and gone.type not in CORRECTIONS and not gone.word("shared_with"):
            found.append((retract.id, _label(Entry(gone.id, log.shown(gone)))))
    return found


def _label(entry: Entry) -> str:
    """An undone event has no headline. Words that come with a thing are left out, since it may be private."""
    recap, has_things = entry.word("recap"), "gain" in entry.values or "lose" in entry.values
    kind = "diary" if entry.word("diary") else "recap" if recap else entry.type
    words = "" if has_things else recap or without_photo(str(entry.values.get("text", "")))[0]
    parts = [kind.capitalize(), *map(entry.word, ("who", "name", "title", "outcome")), words]
    return clip(" · ".join(filter(None, parts)), 60)


class Restore(SeatCommand):
    """Bring back what was undone."""

    id: Annotated[str, Argument(ask="What should come back?")]
    prep: Annotated[bool, Option()] = False  # whether its form lists secrets

    def act(self, view: SeatContext) -> Command:
        return Undo(id=self.id)


class _AmendWords(AmendEvent):
    """Keeps what the form did not show: a public event's comments, and its photo. A secret's form shows all."""

    words: str = ""

    def additions(self, context: Context) -> list[Addition]:
        target = self._target(context)
        old = "" if target.session == SECRET else target.entry.word("text")
        # Comments go first, where a stray %% in the new words cannot turn one inside out.
        parts = [*closed_comments(old), self.words, without_photo(public_part(old))[1]]
        self.pairs = ["text=" + "\n\n".join(filter(None, parts))]
        return super().additions(context)


class Reword(SeatCommand):
    """Change the words of an event."""

    id: Annotated[str, Argument()]
    text: Annotated[str, Argument(ask="The words", prose=True)] = ""

    def act(self, view: SeatContext) -> Command:
        return _AmendWords(id=self.id, words=self.text)


class RevealReworded(SeatCommand):
    """Play a secret in other words. Without any, `reveal` would give away those that were to be held back."""

    access: ClassVar = "gm"

    name: Annotated[str, Argument()]
    text: Annotated[str, Argument(ask="What they hear instead", prose=True)]
    new_name: Annotated[str, Option(ask="Under another name")] = field(default="", name="as")
    to: Annotated[str | None, Option(ask="Tell only")] = None
    naming: Annotated[list[str], Option("Other secrets’ names that it may say.")] = []

    def act(self, view: SeatContext) -> Command:
        return Reveal(name=self.name, text=self.text, new_name=self.new_name, to=self.to, naming=self.naming)
