"""What is worth saying after any write."""

import re
from collections.abc import Iterator
from contextlib import suppress

from journal.campaign.replay.history import History
from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.transaction import Result
from journal.commands.names import everything
from journal.log.comments import without_comments
from journal.log.problems import Refused
from journal.story.beats import Beat
from journal.story.names import FILE, LINK, link_readings, linked_session, name_key
from journal.story.state import CampaignState
from journal.wording import clip, did_you_mean, texts_in


def loose_links(state: CampaignState, beat: Beat) -> Iterator[str]:
    """A link that finds nobody is plain text on the site, which is easy to miss."""
    text = f"{beat.text} {beat.fields.get('recap', '')}"
    names = dict.fromkeys(name.strip() for name, _ in re.findall(LINK, text)) if "[[" in text else {}
    for name in [name for name in names if not _leads_somewhere(state, name)][:3]:
        name = link_readings(name)[-1]
        known = everything(state)
        whole = next((other for other in known if f" {name_key(name)} " in f" {name_key(other)} "), "")
        guess = f"Did you mean [[{whole}|{name}]]?" if whole else did_you_mean(name, known)
        yield f"[[{clip(name)}]] stays plain text until something has that name. {guess}".strip()


def _leads_somewhere(state: CampaignState, target: str) -> bool:
    """The build is what warns of a missing picture."""
    readings = link_readings(target)
    found = (state.find(name) or linked_session(name) or FILE.search(name) for name in readings)
    return not readings or target.startswith("#") or any(found)


def who_plays(history: History) -> dict[str, str]:
    state = history.present().state
    return {key: state.entities[key].player for key in state.heroes}


def handover_hints(history: History, before: dict[str, str]) -> Iterator[str]:
    """For the GM alone. Trouble with the secrets must not stop the game."""
    for key, new in who_plays(history).items():
        if new and (old := before.get(key)) and name_key(old) != name_key(new) and history.has_log(SECRET):
            from journal.campaign.secrets.handover import left_behind

            with suppress(Refused, OSError):
                yield from left_behind(history, old, new)


def comment_hints(result: Result) -> Iterator[str]:
    if any(without_comments(text) != text for text in texts_in(result.entries)):
        yield (
            "A comment is never revealed. `journal secrets` shows it to you."
            if result.session == SECRET
            else "Comments are left out of the site and the exports. "
            "The log still holds them, and whoever has the repository can read that."
        )
