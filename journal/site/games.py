"""What a game adds to the site: the `GamePages` that its `Game.pages` names, and templates in its theme's `game/`."""

from collections.abc import Callable, Iterable
from functools import cache

from msgspec import Struct

from journal.campaign.games import import_object, load_game
from journal.site.context import SiteContext
from journal.site.output import Page
from journal.site.render.game import GameChapters
from journal.site.theme import Values
from journal.story.state import CampaignState, Entity


class Profile(Struct):
    """A template that extends a shared one, and what it receives besides. See `SiteContext.page`."""

    template: str
    values: Values
    inputs: object = None
    more: Callable[[], Values] = dict

    def over(self, base: "Profile") -> "Profile":
        """For a template that extends that one's."""
        inputs = (base.inputs, self.inputs)
        return Profile(self.template, base.values | self.values, inputs, lambda: base.more() | self.more())


class GamePages(GameChapters):
    """As it stands, it gives a plain but whole site."""

    # The types of event that clear the table view.
    fresh_starts: frozenset[str] = frozenset()
    # What the table view's templates receive besides.
    table_values: Values = {}

    def of_game(self, game: str) -> "GamePages":
        """Where several games share these pages, each may have its own."""
        return self

    def crib(self, site: SiteContext) -> Values:
        """What `rules.html` receives besides."""
        return {}

    def backstories(self, state: CampaignState) -> dict[str, str]:
        """By key, the Markdown that introduces a played character better than their first description does."""
        return {}

    def sheet_words(self, state: CampaignState) -> dict[str, list[str]]:
        """By key, the Markdown on a sheet that no chapter tells, for the search."""
        return {}

    def home(self, site: SiteContext) -> Values:
        """What `home.html` receives as `game`."""
        return {}

    def table_view(self, state: CampaignState) -> Profile | None:
        """A template that extends `table.html`, for as long as the table view should show something else."""
        return None

    def profile(self, site: SiteContext, entity: Entity) -> Profile | None:
        return None

    def pages(self, site: SiteContext) -> Iterable[Page]:
        return ()


@cache
def pages_of(game: str) -> GamePages:
    rules = load_game(game)
    pages: GamePages = import_object(rules.pages, rules.package) if rules.pages else GamePages()
    return pages.of_game(game)
