"""The line that says who someone is, in the cast, the search and link previews."""

from journal.campaign.queries.secrecy import SECRET, marked
from journal.site.context import SiteContext
from journal.site.games import pages_of
from journal.site.render.prose import excerpt, plain_of_markdown


class Blurbs:
    def __init__(self, site: SiteContext) -> None:
        self._site = site
        games = map(pages_of, site.state.played)
        self._own = {key: text for game in games for key, text in game.backstories(site.state).items()}
        # Plain data that stands for all of them.
        self.inputs = (self._own, site.topics.stamps("blurbs"))

    def is_secret(self, key: str) -> bool:
        return key not in self._own and key in self._site.blurbs and not self._site.view.known(key).text

    def of(self, key: str) -> str:
        if key not in self._own:
            return marked(self._site.blurbs.get(key, ""), SECRET * self.is_secret(key))
        return excerpt(plain_of_markdown(self._own[key]), 150)
