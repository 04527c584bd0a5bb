"""Giving an event other words: one that is logged, or a secret as it is revealed."""

import re
from typing import Annotated, ClassVar

from msgspec import field

from journal.commands.access import player_names
from journal.commands.command import Command
from journal.commands.corrections import AmendEvent
from journal.commands.declaration import Argument, Option
from journal.commands.reveal import Reveal
from journal.site.game_seat import SeatCommand, SeatContext


def without_photo(text: str) -> tuple[str, str]:
    """A narration's words, and the Markdown of the photo that was sent with them."""
    photo = re.search(r"(?:^|\n\n)!\[\]\(images/[^\s)]+\)\s*$", text)
    return (text[: photo.start()], photo[0].strip()) if photo else (text, "")


class Reword(SeatCommand):
    """Change the words of an event."""

    id: Annotated[str, Argument()]
    text: Annotated[str, Argument(ask="The words", prose=True)] = ""

    def act(self, view: SeatContext) -> Command:
        beat = view.state.session.beats.get(self.id)
        text = "\n\n".join(filter(None, (self.text, without_photo(beat.text)[1] if beat else "")))
        return AmendEvent(id=self.id, pairs=[f"text={text}"])


class RevealReworded(SeatCommand):
    """Play a secret in other words. Without any, `reveal` would give away those that were to be held back."""

    access: ClassVar = "gm"

    name: Annotated[str, Argument()]
    text: Annotated[str, Argument(ask="What they hear instead", prose=True)]
    new_name: Annotated[str, Option(ask="Under another name")] = field(default="", name="as")
    to: Annotated[str | None, Option(ask="Tell only", offer=lambda state, _: player_names(state))] = None
    naming: Annotated[list[str], Option("Other secrets’ names that it may say.")] = []

    def act(self, view: SeatContext) -> Command:
        return Reveal(name=self.name, text=self.text, new_name=self.new_name, to=self.to, naming=self.naming)
