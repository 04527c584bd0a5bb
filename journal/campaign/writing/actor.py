"""Who is writing."""

from msgspec import Struct

from journal.story.names import name_key


class Actor(Struct, frozen=True):
    name: str  # logged as each event's `author`
    is_gm: bool = False
    is_confirmed: bool = True  # false for someone who only says that this is their name, and so gets no secrets

    @property
    def player(self) -> str:
        """Empty for the GM."""
        return "" if self.is_gm else self.name

    def may_know(self, shared_with: str) -> bool:
        """Whether they may see an entry of the secret log, by the key of the player whose it is."""
        return self.is_gm or (self.is_confirmed and shared_with == name_key(self.name))


# Whoever is at the terminal. They can edit the files anyway, so they may do everything.
HOST = Actor("", is_gm=True)
