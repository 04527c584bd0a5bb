"""`reveal` and `whisper`."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar

from msgspec import field
from msgspec.structs import replace

from journal.campaign.replay.history import History
from journal.campaign.secrets.pending import Pending
from journal.campaign.secrets.replay import SecretReplay, confidants
from journal.campaign.secrets.reveal import check_discreet, pictures_of, revealed
from journal.campaign.secrets.whisper import Whisper
from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.transaction import Addition, Result
from journal.commands.access import forbidden, player_names
from journal.commands.command import Command, Prose
from journal.commands.context import Context
from journal.commands.declaration import Argument, Option
from journal.commands.names import roles
from journal.log.comments import without_comments
from journal.log.entries import Log
from journal.log.problems import Fault
from journal.story.names import name_key, same_name
from journal.story.state import CampaignState
from journal.wording import clip, listing, said

# The fields that the event's own lines show, or that say nothing of the story.
_SHOWN = {"id", "type", "name", "about", "text", "reveals", "at", "after", "ruling", "kind", "x", "y", "who", "to"}
_SHOWN |= {"author", "known", "shared_with", "title", "place", "of", "by", "size", "max", "gain", "lose", "background"}


def _players(state: CampaignState, params: Any = None) -> list[str]:
    return player_names(state)


def _authors(log: Log) -> list[str]:
    return [entry.word("author") for entry in log.entries]


def player_called(word: str, history: History, seated: Sequence[str] = ()) -> str:
    """By their whole name, or their character's. Someone who has no character is known by a seat or a whisper."""
    state = history.present().state
    word = roles(state).get(name_key(word), word)
    log, character = history.log(SECRET), state.find(word)
    players = [*player_names(state), *seated, *confidants(log)]
    # A character's name may have stood in for its player's, and then nobody reads what goes to that name.
    if character and character.player and not same_name(word, [*player_names(state), *seated, *_authors(log)]):
        return character.player
    if player := same_name(word, players):
        return player
    remedy = f"Choose {listing(dict.fromkeys(players), 'or')}." if players else "Give them a character first."
    raise Fault(f"No player is called “{clip(word)}”.", remedy, "to")


def _hearer(word: str, context: Context) -> str:
    return player_called(word, context.history, context.transaction.options.seated)


def _unknown_to(player: str, context: Context) -> Pending:
    """The GM's secrets, as they stand on top of what this player knows."""
    known = context.transaction.secrets(player)
    return Pending(SecretReplay(known.state, known.log), player)


def _check_no_session(command: Command) -> None:
    if command.session is not None or command.after:
        raise Fault("What one player is told belongs to no session.", "Leave out `--session` and `--after`.")


class Reveal(Command):
    """Play a secret to the table, by its whole name, a scene's title, or its id. --to tells one player.

    -m gives it other words, and --dry-run shows it first.

    Example: journal reveal "The Ferryman" -m "He was Sil's brother all along."
    """

    opens_secrets = True

    name: Annotated[str, Argument(metavar="NAME|ID", ask="Which secret?", prose=True)]
    new_name: Annotated[str, Option("Reveal it under another name.", "NAME", prose=True)] = field(default="", name="as")
    to: Annotated[str | None, Option("Tell this player alone.", "PLAYER", offer=_players, prose=True)] = None
    naming: Annotated[list[str], Option("Another secret’s name that it may say; repeat it.", "NAME", prose=True)] = []

    def additions(self, context: Context) -> list[Addition]:
        if self.to is not None:
            return [self._for_one(_hearer(self.to, context), context)]
        position = self.position(context)
        state, pending = context.state_at(position), Pending(context.transaction.secrets())
        new_name = " ".join(self.new_name.split())
        event = revealed(pending, pending.select(self.name), state, self.text, new_name, self.naming)
        for path, data in pictures_of(event, context.campaign).items():
            context.transaction.attach(path, data)
        return [Addition(position.session, self.signed(replace(event, after=position.after)))]

    def _for_one(self, player: str, context: Context) -> Addition:
        """A copy, so that nothing which the GM adds to the secret later can reach the player."""
        _check_no_session(self)
        if self.new_name:
            raise Fault("One player is told a secret under its own name.", "Leave out `--as`, or use `whisper`.")
        context.history.sound()
        pending = _unknown_to(player, context)
        event = revealed(pending, pending.select(self.name), pending.present, self.text, "", self.naming)
        return Addition(SECRET, self.signed(replace(event, shared_with=player, after="")))

    def remark(self, result: Result, context: Context) -> None:
        entry = result.entries[0]
        context.heading = f"Only {entry['shared_with']} is told:" if self.to else "This becomes public:"
        if not (result.beat and result.beat.throw):
            context.details = [f"{name}: {said(value, 200)}" for name, value in entry.items() if name not in _SHOWN]


class SendWhisper(Prose):
    """Say something that only the GM and one player see.

    From a player's seat it goes to the GM.

    Example: journal whisper --to Ana "You know that voice."
    """

    access: ClassVar = "player"
    opens_secrets = True
    question = "What do you whisper?"

    to: Annotated[str, Option("The player who hears it.", "PLAYER", offer=_players)] = ""

    def additions(self, context: Context) -> list[Addition]:
        _check_no_session(self)
        actor, text = context.actor, without_comments(self.text)
        if self.lacks_text or not text.strip():
            raise Fault("There are no words to whisper.", "Give some.", "text", code="usage")
        if not actor.is_gm:
            if self.to and not same_name(self.to, ["GM", context.campaign.settings.gm]):
                raise forbidden("A player whispers to the GM alone.")
            return [Addition(SECRET, Whisper(text=text, shared_with=actor.name))]
        if not self.to:
            raise Fault("Say who hears it.", "Give `--to PLAYER`.", "to", code="usage")
        whisper = Whisper(text=text, shared_with=_hearer(self.to, context))
        pending = _unknown_to(whisper.shared_with, context)
        check_discreet(whisper, pending, pending.present, set())
        return [Addition(SECRET, whisper)]
