"""What the GM told a character's player stays with that player when another takes the character over."""

from collections.abc import Iterator

from journal.campaign.replay.history import History
from journal.campaign.secrets.replay import SecretReplay
from journal.story.names import same_name
from journal.wording import counted, listing


def left_behind(history: History, old: str, new: str) -> Iterator[str]:
    """Counts and ids only, since the table may be watching. An imported character's name stands in for its player's."""
    told, known = (SecretReplay.of(history, player).pending.values() for player in (old, new))
    heard = {id_ for entry in known for id_ in entry.words("reveals")}
    secrets = list(dict.fromkeys(ids[0] for one in told if (ids := one.words("reveals")) and not heard.issuperset(ids)))
    whispers = [one for one in told if one.type == "whisper" and not same_name(one.word("author"), [old])]
    if secrets:
        commands = listing(f'`reveal {id_} --to "{new}"`' for id_ in secrets)
        yield (
            f"{new} does not see {counted(len(secrets), 'secret')} that you told {old}. To tell {new} too: {commands}. "
            "Give `-m` again if you held words back."
        )
    if whispers:
        yield (
            f"{new} does not see {counted(len(whispers), 'whisper')} that you sent {old}. `journal secrets` has the "
            f'words, for `whisper --to "{new}"`.'
        )
