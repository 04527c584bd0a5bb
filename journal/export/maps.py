"""The World as one drawing that needs no other file."""

from msgspec import convert
from msgspec.structs import asdict

from journal.site.context import to_bytes
from journal.story.geography import position
from journal.story.state import CampaignState


def drawn_map(state: CampaignState, title: str, *, for_book: bool = False) -> bytes:
    """Empty where the table has a map of its own, or no place has a position."""
    from journal.drawing.worldmap import Feature, draw_world

    features = [
        convert(asdict(place) | {"key": key, "name": state.name(key)}, Feature)
        for key, place in state.standing_places().items()
        if position(place)
    ]
    if state.map_image or not features:
        return b""
    if for_book:
        return to_bytes(draw_world(features, title=title, scale=state.scale, is_plain=True))
    party = position(state.places[state.party_at]) if state.party_at else None
    return to_bytes(draw_world(features, title=title, scale=state.scale, party=party))
