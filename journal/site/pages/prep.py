"""The GM's prep page: what is ready to play, in order, and what each player knows alone."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from markupsafe import Markup

from journal.campaign.queries.passages import UNSAID, is_introduction
from journal.campaign.queries.view import SECRETS
from journal.site.addresses import event_address
from journal.site.context import SiteContext
from journal.site.output import Page
from journal.site.render.pictures import Picture
from journal.site.theme import Values
from journal.story.beats import Beat
from journal.story.names import same_name

if TYPE_CHECKING:
    from journal.campaign.secrets.prep import Item

_KINDS = {"narration": "boxed text", "dice": "hidden roll", "oracle": "oracle", "subject": "lore", "note": "lore"}


class SecretCards:
    """Secrets as the macros of `prep-parts.html` receive them, on the site and on a seat."""

    def __init__(self, prose: Callable[[str], Markup], picture: Callable[[str], Picture | None]) -> None:
        self._prose, self._picture = prose, picture

    def card(self, *beats: Beat) -> Values:
        """Several are one subject's, and the last word on each thing stands."""
        first = beats[0]
        facts = {fact.field: fact for beat in beats for fact in beat.facts if not is_introduction(fact)}
        fields = {name: value for beat in beats for name, value in beat.fields.items()}
        kind = fields.get("kind") if first.type in ("subject", "place") else ""
        is_own = first.type == "whisper" and same_name(fields.get("author", ""), [fields["shared_with"]])
        title = first.headline.removeprefix(f"{first.type.title()}: ")
        return {
            "id": first.id,
            "type": first.type,
            "kind": kind or _KINDS.get(first.type, first.type),
            "title": title,
            "text": self._prose("\n\n".join(beat.text for beat in beats if beat.text)),
            "facts": [fact.wording.removeprefix(f"{title}: ") for fact in facts.values() if fact.field not in UNSAID],
            "throw": first.throw,
            "picture": self._picture(fields.get("image", "")),
            "pdf": fields.get("pdf", ""),
            "from_player": bool(is_own),
        }

    def item(self, item: "Item") -> Values:
        about: Values = {"knowers": item.knowers, "known_to": item.known_to, "revealed_by": item.revealed_by}
        about |= {"is_played": item.is_played, "last": item.beats[-1].id, "comments": item.comments}
        return self.card(*item.beats) | about | ({"kind": "withheld"} if item.is_withheld else {})


def pages(site: SiteContext) -> Iterator[Page]:
    if not (prep := site.view.prep):
        return
    cards = SecretCards(site.resolver.prose, site.resolver.picture)
    values = {
        "title": "Prep",
        "section": "prep.html",
        "items": [cards.item(item) | {"href": event_address(SECRETS, item.id)} for item in prep.items],
        "comments": prep.comments_left(),
        "shared": {player: [cards.card(beat) for beat in beats] for player, beats in prep.shared.items()},
    }
    yield site.page("prep.html", "prep.html", values)
