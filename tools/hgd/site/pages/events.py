"""Each event, and each other day that has logs."""

from collections.abc import Iterator

from hgd.site.output import Page
from hgd.site.rendering import Renderer
from hgd_schemas.times import long_date


def event_pages(site: Renderer) -> Iterator[Page]:
    yield site.page("events.html", "events/", "Events", "Each day that was played, and its scores.")
    for day in site.index.days:
        event, games = site.index.archive.events.get(day.id), site.index.games_of(day.id)
        address, about = f"events/{day.id}/", f"The games and scores of {long_date(day.date)}."
        yield site.page("event.html", address, day.title, about, day=day, event=event, games=games)
        if games:
            page = ("booklet.html", f"{address}booklet/", f"{day.title}: the booklet")
            yield site.page(*page, "All of the day's games, to print.", day=day, games=games)
