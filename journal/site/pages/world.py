"""The map. Its terrain is one file, drawn only when the land changes, and each page lays its own pins over that."""

from collections.abc import Iterator
from functools import cached_property, partial
from heapq import nsmallest
from math import dist
from typing import TYPE_CHECKING

import msgspec
from markupsafe import Markup

from journal.campaign.cache import digest
from journal.campaign.queries.secrecy import marked, place_changes
from journal.site.addresses import map_address, stem
from journal.site.context import SiteContext, to_bytes
from journal.site.games import Profile
from journal.site.output import Page
from journal.site.render.pictures import BACKDROP
from journal.site.theme import Values
from journal.story.geography import XY, position
from journal.story.state import Place
from journal.story.world import HEIGHT, OF_INTEREST, WIDTH, drawn_kind

if TYPE_CHECKING:
    from journal.drawing.worldmap import Feature, Leg

_TERRAIN, _NAMES = "terrain.svg", "terrain-names.svg"
# It ends the key of a secretly moved place. No place's own key has a capital.
_MOVED = " MOVED"
# For each square unit of a close-up. The terrain shows any others, which are then not links.
_PINS_PER_UNIT = 0.4
# Width and height, in map units.
_CLOSE_UP = (9, 5.5)
_GLIMPSE = (13, 8.5)
_GROUPS = {
    "Where people live": ("city", "town", "village", "settlement"),
    "Places of interest": OF_INTEREST,
    "Land and water": ("ocean", "river", "oasis", "mountain", "forest", "crater", "feature"),
}

# Where each marker stands, and for whom, unless it is the whole party.
Markers = list[tuple[XY, list[str]]]


def _framing(spots: list[XY]) -> tuple[XY | None, tuple[float, float]]:
    """The centre and the size of a glimpse that shows them all."""
    if not spots:
        return None, _GLIMPSE
    xs, ys = zip(*spots, strict=True)
    scale = max((max(xs) - min(xs) + 4) / _GLIMPSE[0], (max(ys) - min(ys) + 4) / _GLIMPSE[1], 1)
    return ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), (_GLIMPSE[0] * scale, _GLIMPSE[1] * scale)


class World:
    def __init__(self, site: SiteContext) -> None:
        self._site = site
        state, public = site.state, site.view.public
        # Each as the players know it, if it is on their map. A secret change is drawn and listed besides.
        self._places = state.standing_places() | public.standing_places()
        self._secret_changes = {
            key: place_changes(public.places.get(key), place) for key, place in state.places.items()
        }
        self._land = {land["key"]: land for key in self._places for land in self._land_of(key)}
        self._backdrop = site.resolver.picture(state.map_image, BACKDROP)
        drawn = self._places if self._backdrop or site.draws_land else {}
        self._spots = {key: spot for key in drawn if (spot := position(drawn[key]) or position(state.places[key]))}
        self._is_drawn = bool(self._spots or self._backdrop)
        discoveries = [place.discovered for place in self._places.values() if drawn_kind(place.kind) in OF_INTEREST]
        self._stamp = digest(msgspec.msgpack.encode((self._land, discoveries, self._backdrop)))
        # A place that is taken off the map is still where the road went, and no secret moves the road.
        self._stops = {key: position(place) for key, place in public.places.items()}
        inside = {key: public.ancestors(key) for key, spot in self._stops.items() if not spot}
        # Who is where. While the party is together, nobody is named.
        groups = state.whereabouts()
        self._groups_at = groups if len(groups) > 1 else {next(iter(groups), state.party_at): []}
        self._markers = [
            (spot, [state.name(key) for key in keys])
            for place, keys in self._groups_at.items()
            if (spot := self._spot_of(place))
        ]
        self._travels = (self._stamp, site.topics.stamps("route"), self._markers, self._stops, inside)

    def _spot_of(self, key: str) -> XY | None:
        """An inn with no position of its own lies where its town does."""
        public = self._site.view.public
        return next(filter(None, map(self._stops.get, [key, *public.ancestors(key)])), None) if key else None

    def _land_of(self, key: str) -> Iterator[Values]:
        """What is drawn for a place: itself, and if it has secretly moved, itself again where it really is."""
        view, name = self._site.view, self._site.state.name(key)
        shown, real, change = self._places[key], view.state.places[key], self._secret_changes[key]
        entity = view.state.entities[key] if view.is_secret(key) else view.known(key)

        def land(place: Place, label: str, secret: bool, suffix: str = "") -> Values:
            about = {"key": key + suffix, "name": label, "secret": secret, "named": place.named or secret}
            about |= {"kind": place.kind, "x": place.x, "y": place.y, "die": place.die, "path": place.path}
            return about | {"text": entity.text if place.kind == "feature" else ""}

        if not real.removed and (position(real), real.path) != (position(shown), shown.path):
            yield land(real, f"{name} (really here)", True, _MOVED)
            change = ""
        if position(shown):
            yield land(shown, marked(name, change), view.is_secret(key) or bool(change))

    def _features(self) -> list["Feature"]:
        from journal.drawing.worldmap import Feature

        return [msgspec.convert(land, Feature) for land in self._land.values()]

    @cached_property
    def _pins(self) -> list["Feature"]:
        features = self._features()
        for feature in features:
            key = feature.key.removesuffix(_MOVED)
            feature.href = self._site.link(key)["href"]
            feature.discovered = self._places[key].discovered
        return features

    @cached_property
    def _route(self) -> list["Leg"]:
        from journal.drawing.worldmap import Leg

        legs: list[Leg] = []
        last_seen = None
        for session, journeys in self._site.topics.rows("route"):
            for origin, goal, is_whole_party in journeys:
                if end := self._spot_of(goal):
                    legs.append(Leg(session, self._spot_of(origin) or last_seen, end))
                    last_seen = end if is_whole_party else last_seen
        return legs

    def _nearest(self, centre: XY, size: tuple[float, float]) -> list["Feature"]:
        """A close-up of every place in a crowded World would make the site grow as their square."""
        most = round(_PINS_PER_UNIT * size[0] * size[1])
        # A World of the book's own size is shown whole.
        if len(self._pins) <= 3 * most:
            return self._pins
        return nsmallest(most, self._pins, key=lambda pin: dist(centre, (pin.x or 0, pin.y or 0)))

    def _overlay(self, centre: XY | None, size: tuple[float, float], route: list["Leg"], markers: Markers) -> Markup:
        from journal.drawing.worldmap import draw_overlay

        is_lettered = not centre and self._spots and not self._backdrop
        drawing = draw_overlay(
            self._nearest(centre, size) if centre else self._pins,
            lettered=msgspec.json.decode(self._drawn(2)) if is_lettered else None,
            terrain_href=_TERRAIN,
            names_href=_NAMES,
            backdrop=self._backdrop.src if self._backdrop else "",
            title=self._site.campaign.settings.title,
            route=route,
            party=next((spot for spot, names in markers if not names), None),
            groups=[marker for marker in markers if marker[1]],
            prefix="world-",
            view=centre and (centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size),
        )
        return Markup(drawing)

    def profile(self, key: str) -> Profile:
        spot = self._spots.get(key)
        place = self._site.view.public.places.get(key) or self._site.state.places[key]
        values = {"place": place, "secret_change": self._secret_changes[key], "on_map": map_address(key)}

        def more() -> Values:
            return {"close_up": self._overlay(spot, _CLOSE_UP, [], []) if spot else ""}

        values["is_visited"] = place.discovered is not None and key in self._visited
        return Profile("place.html", values, spot and self._stamp, more)

    def glimpse(self) -> Profile:
        """For the home page: the country round the party, and how they came there."""
        link, (party_at, *_) = self._site.link, self._groups_at
        split = [(place and link(place), list(map(link, keys))) for place, keys in self._groups_at.items() if keys]

        def more() -> Values:
            centre, size = _framing([spot for spot, _ in self._markers])
            return {"glimpse": self._is_drawn and self._overlay(centre, size, self._route[-12:], self._markers)}

        values = {"party_at": party_at and not split and link(party_at), "split": split}
        return Profile("home.html", values, self._travels, more)

    def whole(self) -> Profile:
        """For the timeline: the sheet with the whole route, if there is one."""
        return Profile("timeline.html", {}, self._travels, lambda: {"drawing": self._route and self._sheet["drawing"]})

    def land(self) -> list[Page]:
        """The terrain, and the sheet of its names. One drawing makes both."""
        if not self._spots or self._backdrop:
            return []
        sheets = enumerate((_TERRAIN, _NAMES))
        return [Page(path, self._terrain_key, partial(self._drawn, index)) for index, path in sheets]

    @cached_property
    def _terrain_key(self) -> bytes:
        inputs = digest(msgspec.msgpack.encode((self._land, self._site.state.scale)))
        return self._site.file(_TERRAIN, inputs, bytes).key

    def pages(self) -> Iterator[Page]:
        site = self._site
        numbers = site.view.numbers
        values: Values = {
            "title": "Places" if site.map_label == "Places" else "The World",
            "section": "map.html",
            "groups": self._groups(),
            "party_at": site.state.party_at and site.link(site.state.party_at),
        }
        values |= {"first": numbers[0], "latest": numbers[-1], "width": WIDTH, "height": HEIGHT}
        yield site.page("map.html", "map.html", values, self._travels, lambda: self._sheet)

    def _drawn(self, index: int) -> bytes:
        """The terrain, the sheet of names, or where they lie. Through the cache, since another core may need one."""
        store, key = self._site.view.store, self._terrain_key
        if (sheets := store.get("terrain", key)) is None:
            from journal.drawing.worldmap import draw_sheets

            title, scale = self._site.campaign.settings.title, self._site.state.scale
            inked, clear, lettered = draw_sheets(self._features(), title=title, scale=scale)
            sheets = b"\0".join((to_bytes(inked), to_bytes(clear), msgspec.json.encode(lettered)))
            store.put("terrain", key, sheets)
        return sheets.split(b"\0")[index]

    @cached_property
    def _sheet(self) -> Values:
        stops = {leg.session: f"{leg.session},{leg.end[0]:g},{leg.end[1]:g}" for leg in self._route}
        # The slider moves the party's marker, so it is drawn even when they have walked off the map.
        markers = self._markers or [(leg.end, []) for leg in self._route[-1:]]
        drawing = self._is_drawn and self._overlay(None, (WIDTH, HEIGHT), self._route, markers)
        stays = {session: journeys[-1][1] for session, journeys in self._site.topics.rows("route")}
        about = {"stays": list(stays.items()), "is_last_seen": bool(markers and not self._markers)}
        return about | {"drawing": drawing, "stops": " ".join(stops.values()), "visited": self._visited}

    @cached_property
    def _visited(self) -> set[str]:
        """A place can be discovered without a visit, as the Tomb is."""
        return {goal for _, journeys in self._site.topics.rows("route") for _, goal, _ in journeys}

    def _groups(self) -> dict[str, list[Values]]:
        site = self._site
        listed: list[Values] = [
            site.link(key)
            | {"key": key, "id": f"place-{stem(key)}", "kind": place.kind, "discovered": place.discovered}
            | {"placed": key in self._land, "here": key in self._groups_at}
            | {
                "who": [site.state.name(one) for one in self._groups_at.get(key, ())],
                "parent": site.state.name(site.view.known(key).parent),
            }
            | {"secret_change": self._secret_changes[key]}
            for key in sorted(self._places, key=stem)
            if (place := self._places[key]).named or self._secret_changes[key]
        ]
        groups = {
            title: [place for place in listed if drawn_kind(place["kind"]) in kinds] for title, kinds in _GROUPS.items()
        }
        return {title: places for title, places in groups.items() if places}
