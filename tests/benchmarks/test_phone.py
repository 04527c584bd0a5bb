import pytest

from benchmarks.phone import Phone, hosting
from benchmarks.timing import Failed

ROUND_TRIP = 0.15
# The bar is drawn at once, and the story only after a second request.
LATE = '<nav>Home</nav><main></main><script src="late.js" defer></script>'


def test_a_figure_waits_for_the_story_and_a_page_without_it_has_none(browser, tmp_path):
    (tmp_path / "page.html").write_text(LATE)
    (tmp_path / "late.js").write_text("document.querySelector('main').innerHTML = '<p>A lantern by the road</p>'")
    with hosting(tmp_path) as host:
        phone, url = Phone(browser), f"{host}/page.html"
        assert phone.first_paint(url, "main", "lantern") > 2 * ROUND_TRIP
        assert phone.first_sight(url, "main p", "lantern") > 2 * ROUND_TRIP
        with pytest.raises(Failed, match="does not say"):
            phone.first_paint(url, "main", "kettle")
