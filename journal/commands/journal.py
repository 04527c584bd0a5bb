"""The one way to write. The terminal, a phone and an importer all hand their commands to `Journal.execute`."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from journal.campaign.storage.locks import locked
from journal.campaign.storage.session_files import SECRET
from journal.campaign.storage.workspace import Campaign
from journal.campaign.writing.actor import HOST, Actor
from journal.campaign.writing.transaction import Options, Result, Transaction
from journal.commands.access import add_if_allowed, check_access
from journal.commands.command import Command
from journal.commands.context import Context, Upload
from journal.commands.hints import comment_hints, handover_hints, loose_links, who_plays
from journal.commands.near_miss import check_missed_flag, check_secret_parts, check_shown_as_typed
from journal.log.problems import Fault, Problem, Refused
from journal.story.event import words_of
from journal.wording import texts_in

if TYPE_CHECKING:
    from journal.campaign.queries.view import View, Viewer


class Receipt(Struct):
    results: list[Result]  # one for each command
    standing: list[Problem]  # all that the logs hold afterwards


class Journal:
    """One campaign. Any number of threads and processes may execute at once: they take turns."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def execute(
        self,
        commands: Sequence[Command],
        *,
        actor: Actor = HOST,
        options: Options | None = None,
        before_commit: Callable[[Receipt], None] | None = None,
    ) -> Receipt:
        """Each command sees what those before it did. Raises Refused, and then nothing at all is written."""
        try:
            for command in commands:
                check_access(command, actor, options or Options())
                check_missed_flag(command)
                for upload in _uploads(command):
                    _ = upload.picture  # cleaning is slow, so it comes before the lock
            with locked(self.campaign.folder):
                transaction = Transaction(self.campaign.current(), actor, options or Options())
                results = [_run(command, Context(transaction)) for command in commands]
                words = [text for result in results for text in _public_words(result)]
                if actor.is_gm and words:
                    from journal.commands.secret_names import mind_secret_names

                    results[-1].hints += mind_secret_names(words, transaction)
                receipt = Receipt(results, transaction.history.present().all_problems())
                if before_commit:
                    before_commit(receipt)
                transaction.commit()
                return receipt
        except Fault as fault:
            raise Refused(fault.problem()) from None

    def check_unlogged(self, words: list[str], actor: Actor, options: Options) -> None:
        """The GM's words for the table, such as those of a call for a roll, get the checks of logged ones."""
        from journal.commands.secret_names import mind_secret_names

        if actor.is_gm:
            check_shown_as_typed(words)
            mind_secret_names(words, Transaction(self.campaign.current(), actor, options))

    def view(self, viewer: "Viewer") -> "View":
        """The campaign as it stands, with only what this viewer may see."""
        from journal.campaign.queries.view import View

        return View(self.campaign.current(), viewer)

    def context(self, actor: Actor = HOST) -> Context:
        """For asking a command's questions, which takes no lock and writes nothing."""
        return Context(Transaction(self.campaign.current(), actor, Options(dry_run=True)))


def _public_words(result: Result) -> Iterator[str]:
    """Most of a roll comes from a sheet or from the dice, so a plain one never opens the secret log."""
    for entry in result.entries if result.session != SECRET else ():
        if "dice" in entry:
            yield from texts_in([entry.get(field) for field in ("text", "ruling", "question", "using")])
        elif "reveals" not in entry:
            yield from words_of(entry)


def _uploads(command: Command) -> Iterator[Upload]:
    values = (getattr(command, field) for field in command.__struct_fields__)
    return (value for value in values if isinstance(value, Upload) and not value.is_pdf)


def _run(command: Command, context: Context) -> Result:
    transaction = context.transaction
    players = who_plays(context.history)
    result = add_if_allowed(command, context)
    check_secret_parts(result, getattr(command, "text", ""))
    # Background comes in bulk, and its links often lead to what is still to come.
    if result.beat and not result.beat.is_background:
        replay = transaction.end_of(result.session == SECRET, result.entries[0].get("shared_with", ""))
        context.hints += loose_links(replay.state, result.beat)
    if context.actor.is_gm:
        context.hints += handover_hints(context.history, players)
    context.hints += comment_hints(result)
    command.remark(result, context)
    result.heading, result.details, result.hints = context.heading, context.details, context.hints
    result.sheet = context.sheet
    return result
