"""Making a secret known, and nothing else with it."""

import re
from collections.abc import Iterable, Sequence
from functools import reduce
from pathlib import Path

from msgspec import to_builtins
from msgspec.structs import replace

from journal.campaign.secrets.pending import Pending
from journal.campaign.storage.images import clean, locate
from journal.campaign.storage.used_pictures import pictures_named
from journal.campaign.storage.workspace import Campaign
from journal.log.entries import is_imported
from journal.log.problems import Fault
from journal.story.beats import Beat
from journal.story.event import Lore, Revealable, type_of, words_of
from journal.story.names import name_key
from journal.story.state import CampaignState
from journal.story.subjects import Description, Subject, Thread
from journal.story.telling import Narration
from journal.wording import texts_in, with_article

_PLAIN_KINDS = ("", "note", "place", "item", "faction")


def revealed(
    pending: Pending, ids: list[str], state: CampaignState, text: str, new_name: str, heard: Sequence[str]
) -> Revealable:
    """The event that makes these secrets known. `state` is the point in the story where it will stand.

    Its words may say the hidden names in `heard`.
    """
    first = reduce(lambda one, later: one.absorb(later), (pending.secrets[id_] for id_ in ids))
    event = replace(first, reveals=ids, known=[], was=[], pin={})
    if isinstance(event, Lore):
        # An imported note is background, but telling it happens in this evening.
        event.background = False
    if text:
        if ids[0] in pending.present.revealed and text in pending.present.revealed[ids[0]].text:
            raise pending.already_known()
        # Other words replace all of the GM's own, and a status is such words. A known thread's end is not.
        event.text, event.ruling = text, ""
        if isinstance(event, Description) and not (isinstance(first, Thread) and first.updates):
            event = replace(event, status=type(event)(name="").status)
    if isinstance(event, Description) and (text or new_name):
        event = event.without_details()
        if is_imported(ids[0]):
            _check_kind_is_meant(event, [event.text, new_name, *heard])
    if isinstance(event, Narration):
        # It tells its roll only where that has been revealed, and never brings it along.
        told, beats = pending.replay.pending[ids[0]].word("of"), state.session.beats.values()
        event.of = next((beat.id for beat in beats if told in beat.fields.get("reveals", ())), "")
    for field in set(first.known).intersection(event.naming):
        if (entity := pending.present.find(getattr(event, field))) and entity.key not in state.entities:
            raise Fault(f"{entity.name} is not public yet at that point.", "Reveal this later in the story.")
        if entity:
            setattr(event, field, state.name(entity.key))
    # The rest of an earlier reveal may be the true name itself.
    earlier = pending.present.revealed.get(ids[0])
    allowed = {name for name, key in pending.aliases.items() if earlier and key == earlier.about}
    own = name_key(first.subject) if isinstance(first, Lore) else ""
    is_new = isinstance(first, Lore) and not first.updates
    is_introduced = is_new and own in pending.hidden and pending.defining.get(own, ids) == ids
    if new_name and not is_introduced:
        raise Fault("This secret brings in nobody new.", "Leave out `--as`.")
    if isinstance(event, Lore):
        if new_name:
            setattr(event, event.naming[-1], new_name)
        if is_introduced and (namesake := pending.present.find(event.subject)) and name_key(new_name) != own:
            fault = f"The players already know a {namesake.kind} called {namesake.name}."
            remedy = "Reveal this one under another name, with `--as`."
            raise Fault(fault, remedy + f' If the two are one, give `--as "{event.subject}"`.' * (not new_name))
        if (is_introduced or not is_new) and name_key(event.subject) == own:
            allowed.add(own)
    check_discreet(event, pending, state, allowed, heard)
    return event


def _check_kind_is_meant(event: Description, words: list[str]) -> None:
    """A kind cannot be held back, and an import takes it from a tag or a folder, such as #vampire or Traitors."""
    kind = getattr(event, "kind", "") or ""
    if kind not in _PLAIN_KINDS and not re.search(rf"\b{re.escape(name_key(kind))}", name_key(" ".join(words))):
        fault = f"This would also tell that {event.name} is {with_article(kind)}, which comes from the note."
        plain = "person" if isinstance(event, Subject) else "place"
        remedy = f"To hide that, put `type: {plain}` in the note and import again."
        raise Fault(fault, f'{remedy} To tell it, add `--naming "{kind}"`.')


def check_discreet(
    event: Revealable, pending: Pending, state: CampaignState, allowed: set[str], heard: Iterable[str] = ()
) -> None:
    """`allowed` are the keys of the hidden names that it may be about. Those `heard` it may only say."""
    hidden = {key: name for key, name in pending.hidden_names(event.reveals).items() if key not in allowed}
    named = [key for field in event.naming if (key := name_key(getattr(event, field))) in hidden]
    # A parent has to be known, and not just heard of.
    parent = name_key(event.parent) if isinstance(event, Description) else ""
    sayable = state.names.keys() | ({*map(name_key, heard)} - {parent})
    said = [key for key in pending.named_in(words_of(to_builtins(event)), hidden) if key not in sayable]
    if named or said:
        secret = f"{pending.player} does not know" if pending.player else "is still a secret"
        kind = type_of(type(event)).replace("dice", "roll")
        fault = f"This {kind} names {hidden[(named or said)[0]]}, which {secret}."
        remedy = "Reveal that first" + ("." if named else ", or give other words with -m.")
        if event.reveals and not named and parent not in said:
            flags = " ".join(f'--naming "{hidden[key]}"' for key in said)
            remedy += f" To let only the name be heard, add `{flags}`."
        raise Fault(fault, remedy)


def pictures_of(event: Revealable, campaign: Campaign) -> dict[Path, bytes]:
    """The secret pictures that become public with it, by where they go."""
    named = pictures_named(campaign.secrets_folder, texts_in(to_builtins(event)))
    return {campaign.folder / "images" / name: _shareable(campaign, name, path) for name, path in named.items()}


def pictures_shown(beats: Iterable[Beat], campaign: Campaign) -> set[Path]:
    """The secret pictures in what one player was told. A whisper shows none."""
    texts = texts_in([beat.fields for beat in beats if "reveals" in beat.fields])
    return {path.resolve() for path in pictures_named(campaign.secrets_folder, texts).values()}


def _shareable(campaign: Campaign, name: str, path: Path) -> bytes:
    """One that `--image` stored is clean already. The GM may have copied in any other."""
    is_ready = re.fullmatch(r"[0-9a-f]{12}\.(jpg|png)|.*\.pdf", name)
    data = path.read_bytes() if is_ready else clean(path)[0]
    if (namesake := locate(campaign.folder, name)) and namesake.read_bytes() not in (data, path.read_bytes()):
        raise Fault(
            f"The campaign has another picture called {name}.", f"Rename {path}, and amend the secret to match."
        )
    return data
