"""A secret subject whose name has since come into public play."""

from collections.abc import Iterator, Mapping
from shlex import quote
from typing import Any

from msgspec.json import encode

from journal.campaign.replay.history import History
from journal.campaign.replay.session import corrected
from journal.campaign.secrets.pending import Pending
from journal.campaign.secrets.replay import SecretReplay
from journal.campaign.storage.session_files import SECRET
from journal.log.corrections import Amend
from journal.story.names import name_key, relinked
from journal.story.subjects import Description
from journal.wording import listing


def clashes(history: History, earlier: History) -> Iterator[str]:
    """What to tell the GM of each secret whose name or alias is public now, and was not earlier."""
    if not history.log(SECRET).entries:
        return
    pending = Pending(SecretReplay.of(history))
    public = pending.present
    new = public.names.keys() - earlier.present().state.names.keys()
    for key, secret in pending.hidden.items():
        if key in new:
            yield (
                f"{secret.subject} has come into play, and one of your secrets has that name. "
                f"If they are two, `journal amend {secret.id} --set name=NEW` renames yours."
            )
    for name in (name for key, name in pending.true_names().items() if key in new):
        known = public.name(pending.aliases[name_key(name)])
        yield (
            f"{name} has come into play, and that is the true name of {known}. If they are two, "
            f"amend any [[{name}]] in your secrets to [[{known}]], or it leads to the newcomer."
        )
    for id_, one in pending.secrets.items():
        if not isinstance(one, Description):
            continue
        subject = public.find(one.name)
        taken = [alias for alias in one.aliases if name_key(alias) in new and public.find(alias) is not subject]
        if taken:
            others = encode([alias for alias in one.aliases if alias not in taken]).decode().removeprefix("[]")
            yield (
                f"{listing(taken)} {'has' if len(taken) == 1 else 'have'} come into play, and one of your secrets has "
                f"that alias. If they are two, `journal amend {id_} --set {quote(f'aliases={others}')}` drops yours."
            )


def following_amends(history: History, secret_id: str, new: str) -> Iterator[Amend]:
    """Where a secret's old name stays with someone public, the links and the `in` of the others need its new one.

    So do the copies that players were told, which would otherwise go on describing the public one.
    """
    pending = Pending(SecretReplay.of(history))
    key = next((key for key, secret in pending.hidden.items() if secret.id == secret_id), "")
    if key not in pending.present.names:
        return
    entries = corrected(history.log(SECRET)).whole_entries()
    copies = {
        one.id: name_key(one.word("shared_with")) for one in entries if secret_id in one.values.get("reveals", ())
    }
    for entry in entries:
        is_told = "reveals" in entry.values and name_key(entry.word("shared_with")) in copies.values()
        if is_told or (entry.id in pending.secrets and entry.id != secret_id):
            values = with_new_name(entry.values, key, new)
            if entry.id in copies and name_key(entry.word("name")) == key:
                values |= {"name": new, "was": [entry.word("name")]}
            if changes := {field: value for field, value in values.items() if value != entry.values.get(field)}:
                yield Amend(of=entry.id, set=changes)


def with_new_name(values: Mapping[str, Any], key: str, new: str) -> dict[str, Any]:
    """An entry's values, with its links to one name, and its `in`, leading to another."""
    parent = {"in": new} if name_key(str(values.get("in", ""))) == key else {}
    return {field: _relinked(value, key, new) for field, value in values.items()} | parent


def _relinked(value: Any, key: str, new: str) -> Any:
    if isinstance(value, list):
        return [_relinked(part, key, new) for part in value]
    return relinked(value, key, new) if isinstance(value, str) else value
