"""The amendment that a phone makes most."""

import re
from typing import Annotated

from journal.commands.command import Command
from journal.commands.corrections import AmendEvent
from journal.commands.declaration import Argument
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
