"""What a viewer may see. Every page, export and screen starts from a `View`, and can reach a secret no other way."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from journal.campaign.cache import Store, digest
from journal.campaign.queries.check import settings_warnings
from journal.campaign.queries.secrecy import HAS_SECRETS, SECRET, marked
from journal.campaign.replay.history import History, decode_chapter
from journal.campaign.replay.session import Chapter
from journal.campaign.storage.images import locate
from journal.campaign.storage.session_files import MAX_SESSION
from journal.campaign.storage.workspace import Campaign
from journal.log.problems import Refused, errors
from journal.story.names import name_key
from journal.story.state import Entity

if TYPE_CHECKING:
    from journal.campaign.secrets.prep import Prep

# In the GM's view, and in one player's, the secrets are one more chapter, after every session.
SECRETS = MAX_SESSION + 1


class Viewer(Struct, frozen=True):
    """The players, the GM, or one player, who also sees what they alone were told."""

    is_gm: bool = False
    player: str = ""

    def folder_in(self, secrets: Path) -> Path:
        """Where the GM's site, or one player's, is kept."""
        key = name_key(self.player)
        plain = "".join(letter for letter in key[:20] if letter.isascii() and letter.isalnum())
        return secrets / f"for-{plain}-{digest(key.encode()).hex()[:8]}" if key else secrets


PLAYERS, GM = Viewer(), Viewer(is_gm=True)


class View:
    """`state` is the present as the viewer knows it, and `public` as the players do. Raises Refused on any error."""

    def __init__(
        self, campaign: Campaign, viewer: Viewer = PLAYERS, progress: Callable[[int, int], None] | None = None
    ) -> None:
        self.campaign = campaign
        self.viewer = viewer
        self._history = history = History(campaign)
        history.progress = progress
        present = history.sound()
        history.progress = None
        self.objections = [*settings_warnings(campaign), *present.all_problems()]
        self.state = self.public = present.state
        self.numbers = history.numbers
        # For each chapter, a key that changes whenever the chapter may have.
        self.keys = {number: history.key(count) for count, number in enumerate(history.numbers, 1)}
        # For whatever is made from this view. Only the players' lies outside the secrets folder.
        self.store = Store(Path(campaign.cache.folder, "site"))
        # The keys of everyone and everything that a secret is about.
        self._in_secrets: set[str] = set()
        # The GM's alone.
        self.prep: Prep | None = None
        # The secret pictures that one player has been shown. Nobody's words can reach any other.
        self._shown: set[Path] = set()
        if viewer != PLAYERS:
            self._open_secrets()

    def _open_secrets(self) -> None:
        from journal.campaign.secrets.prep import Prep
        from journal.campaign.secrets.replay import SecretReplay
        from journal.campaign.secrets.reveal import pictures_shown

        if self.viewer.is_gm:
            self.prep = Prep(self._history)
            replay, title = self.prep.replay, "Secrets"
            if found := errors(replay.troubles()):
                raise Refused(*found)
            self.objections += replay.troubles()
            for item in self.prep.items:
                for beat in item.beats if item.knowers else ():
                    beat.fields["known_to"] = item.knowers
        else:
            replay, title = SecretReplay.of(self._history, self.viewer.player), f"For {self.viewer.player} alone"
            self._shown = pictures_shown(replay.state.session.beats.values(), self.campaign)
        chapter = replace(replay.chapter(), number=SECRETS, title=title, date="", recap="", absent=[], closing={})
        self._secrets = msgspec.msgpack.encode(replace(chapter, diaries=[]))
        self.keys[SECRETS] = digest(self._secrets)
        self.state = replay.state
        self._in_secrets = {key for beat in chapter.beats for key in beat.cast}
        self.store = Store(self.viewer.folder_in(self.campaign.secrets_folder) / "cache")

    def file(self, reference: str) -> Path | None:
        """The picture or PDF that an event means, if this viewer may see it."""
        path = locate(self.campaign.folder, reference)
        if path or self.viewer == PLAYERS:
            return path
        path = locate(self.campaign.secrets_folder, reference)
        return path if self.viewer.is_gm or path in self._shown else None

    def chapter_bytes(self, number: int) -> bytes:
        return self._secrets if number == SECRETS else self._history.chapter_bytes(number)

    def chapter(self, number: int) -> Chapter:
        return decode_chapter(self.chapter_bytes(number))

    def is_secret(self, key: str) -> bool:
        return key not in self.public.entities

    def mark(self, key: str) -> str:
        """Whether the players know nothing of it, not everything, or ("") all that there is."""
        return SECRET if self.is_secret(key) else HAS_SECRETS if key in self._in_secrets else ""

    def marked(self, key: str) -> str:
        """A name, for where only words can carry its mark."""
        return marked(self.state.name(key), self.mark(key))

    def known(self, key: str) -> Entity:
        """As the players know it: blank, if they do not."""
        return self.public.entities.get(key) or Entity(key, "", "", 0)

    def status(self, key: str) -> str:
        status = self.state.entities[key].status
        return status if status == self.known(key).status else marked(status, SECRET)
