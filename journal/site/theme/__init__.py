"""A campaign's look: the files of its theme, laid over those of `base`, with the workspace's over both."""

import os
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from journal.campaign.cache import code_version, digest
from journal.campaign.games import load_game
from journal.campaign.queries.view import PLAYERS, Viewer
from journal.campaign.storage.workspace import SETTINGS, Campaign
from journal.log.problems import refusal
from journal.site.theme.files import REPLACED, with_games
from journal.site.theme.files import theme_files as theme_files
from journal.story.state import CampaignState
from journal.wording import clip, did_you_mean, listing

# Jinja is slow to import, and a build that has nothing to do needs none of it.
if TYPE_CHECKING:
    from journal.site.theme.templates import Macros, Templates

Values = dict[str, Any]
# The look of every game that has none of its own.
NEUTRAL = "neutral"
_NOT_IN_CHAPTERS = tuple(f"styles/{name}.css" for name in ("30-lists", "32-world", "35-secrets", "36-prep", "40-map"))


class Theme:
    def __init__(self, files: dict[str, bytes], chosen: str, values: Values, game: str = "") -> None:
        """With no theme `chosen`, it is the game's."""
        self.every_file = files
        themed = [file.partition("/")[0] for file in files if file.endswith(("/game/palette.css", "/masthead.html"))]
        self.values: Values = values | {"themed_games": sorted(set(themed))}
        self.values["look"] = look = chosen or self.look_of(game)
        # A short name means the look's file, else the base's. A full name means that very file.
        self.sources = {name: name for name in files}
        for layer in ("base/", f"{look}/", f"{chosen or game}/"):
            self.sources |= {name.removeprefix(layer): name for name in files if name.startswith(layer)}
        templates = [
            f"{name}:{file}:".encode() + files[file]
            for name, file in self.sources.items()
            if "/static/" not in file and not file.endswith(".css")
        ]
        self._macros: dict[str, Macros] = {}
        # It stands for everything but the story that can change a page.
        self.stamp = digest(code_version(), repr(self.values).encode(), *templates)

    @staticmethod
    def of(
        campaign: Campaign,
        viewer: Viewer = PLAYERS,
        *,
        files: dict[str, bytes] | None = None,
        state: CampaignState | None = None,
    ) -> "Theme":
        """`state` tells which games the campaign has played, and their titles."""
        game = load_game(campaign.settings.game)
        files = with_games(
            files or theme_files(campaign.root), {campaign.settings.game, *(state.played if state else ())}
        )
        return _theme(campaign, viewer, tuple(files.items()), game.title_in(state) if state else game.title)

    def look_of(self, game: str) -> str:
        return game if game in self.values["themed_games"] else NEUTRAL

    def under(self, folder: str) -> dict[str, bytes]:
        names = sorted(name for name in self.sources if name.startswith(f"{folder}/"))
        return {name: self.every_file[self.sources[name]] for name in names}

    def stylesheet(self, games: Iterable[str], *, for_seats: bool = False) -> bytes:
        has_prep = for_seats or self.values.get("for_gm") or self.values.get("for_player")
        # The players wait for this file before they see a word.
        return self._joined(games, without=() if has_prep else ("styles/36-prep.css",))

    def chapter_styles(self, games: Iterable[str]) -> str:
        """All that a players' chapter needs, provided that the theme is as packaged."""
        return self._joined(games, without=_NOT_IN_CHAPTERS).decode()

    def _joined(self, games: Iterable[str], without: tuple[str, ...]) -> bytes:
        """In order of name. These games' styles go in as number 45, with those of the game whose look is worn."""
        styles = {name: data for name, data in self.under("styles").items() if name not in without}
        for folder in {self.values["look"], *(name for game in games for name in (game, self.look_of(game)))}:
            styles |= {f"styles/45-{name}": data for name, data in self.under(f"{folder}/game").items()}
        return b"\n".join(data for name, data in sorted(styles.items()) if name.endswith(".css"))

    def game_template(self, game: str, name: str) -> str:
        """The full name of one of a game's templates, or "" if it has no such thing."""
        return full if (full := f"{game}/game/{name}") in self.sources else ""

    @cached_property
    def environment(self) -> "Templates":
        """Sandboxed, strict, and escaping everywhere."""
        from journal.site.theme.templates import Templates

        return Templates(self.every_file, self.sources, self.values)

    def event_macros(self, game: str) -> "Macros":
        from journal.site.theme.templates import Macros

        layers = (
            "base/world-events.html",
            "base/events.html",
            self.game_template(game, "events.html"),
            self.sources["events.html"],
        )
        if game not in self._macros:
            self._macros[game] = Macros(self.environment, dict.fromkeys(filter(None, layers)))
        return self._macros[game]

    def render(self, template: str, values: Values) -> str:
        """Raises Refused, with the file and line, if the template is at fault."""
        try:
            html = self.environment.get_template(template).render(values)
        except Exception as error:
            raise self.environment.blame(error) from None
        if not html or html.isspace():
            from journal.site.theme.inheritance import check_not_empty

            check_not_empty(self.environment, template)
        return html


@lru_cache(maxsize=16)
def _theme(campaign: Campaign, viewer: Viewer, files: tuple[tuple[str, bytes], ...], game_title: str) -> Theme:
    """A server keeps its compiled templates until a theme's file changes."""
    values = _values(campaign, viewer, game_title)
    return Theme(dict(files), _chosen(campaign, dict(files)), values, campaign.settings.game)


def _chosen(campaign: Campaign, files: dict[str, bytes]) -> str:
    chosen = campaign.settings.theme
    known = sorted({name.partition("/")[0] for name in files if "/" in name and not name.startswith(REPLACED)})
    if chosen and chosen not in known:
        remedy = did_you_mean(chosen, known, f"Choose {listing(known, 'or')}, or put its files in themes/{chosen}/.")
        raise refusal(f"There is no theme called “{clip(chosen)}”.", remedy, f"{campaign.name}/{SETTINGS}")
    return chosen


def _values(campaign: Campaign, viewer: Viewer, game_title: str) -> Values:
    """What every template receives. Nothing in it changes as the story goes on."""
    settings = campaign.settings
    root = settings.url.removesuffix("/index.html").rstrip("/")
    url = f"{root}/{quote(os.fsencode(campaign.slug))}/" if root and viewer == PLAYERS else ""
    about = {"title": settings.title, "gm": settings.gm, "game": settings.game, "url": url}
    sections = [
        ("Saga", "sessions.html"),
        ("Cast", "cast.html"),
        *load_game(settings.game).sections,
        ("Relations", "relations.html"),
        ("Dice", "dice.html"),
        *([("Secrets", "secrets.html")] if viewer != PLAYERS else []),
        *([("Prep", "prep.html")] if viewer.is_gm else []),
    ]
    return {
        "campaign": about | {"game_title": game_title},
        "sections": sections,
        "for_gm": viewer.is_gm,
        "for_player": viewer.player,
        **dict.fromkeys(("title", "summary", "path", "section", "preview"), ""),
    }
