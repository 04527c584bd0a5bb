"""The GM's public words may name a secret by a slip. A player's are never looked at, since that would give it away."""

import re
from contextlib import suppress

from journal.campaign.replay.history import History
from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.transaction import Transaction
from journal.log.problems import Fault, Refused
from journal.wording import listing


def mind_secret_names(words: list[str], transaction: Transaction) -> list[str]:
    """Raises Fault where someone can be asked, and otherwise returns hints."""
    names: list[str] = []
    # Trouble with the secrets must not stop the game.
    with suppress(Refused, OSError):
        names = _secret_names(words, transaction) if transaction.history.has_log(SECRET) else []
    if not names:
        return []
    fault = f"This names {listing(names)}, which {'is still a secret' if len(names) == 1 else 'are still secrets'}."
    options = transaction.options
    is_answered = all(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", options.answered) for name in names)
    if options.asks and not (options.dry_run or is_answered):
        raise Fault(fault, "Reveal that first, or say it all the same.", code="names-secret")
    return [f"{fault} `undo` takes it off the site, but the log keeps it."]


def _secret_names(words: list[str], transaction: Transaction) -> list[str]:
    from journal.campaign.secrets.pending import Pending

    pending = Pending(transaction.secrets())
    hidden = pending.true_names() | pending.hidden_names()
    if not (named := list(pending.named_in(words, hidden))):
        return []
    # These very words may have brought the name in.
    before = History(transaction.campaign, saving=False).present().state
    return [hidden[key] for key in named if key not in before.names]
