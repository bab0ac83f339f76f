"""Each event, and each other day that has logs."""

from collections.abc import Iterator
from datetime import UTC, datetime
from urllib.parse import quote

from markupsafe import Markup

from hgd.archive.contents import Record
from hgd.site.events.calendar_file import calendar_file
from hgd.site.events.story import pages_of_sums, story_of
from hgd.site.keys import code_key, key_of, spelled_out
from hgd.site.output import Asset, Page, Part, PlannedFiles, PlannedPage
from hgd.site.rendering import Renderer
from hgd_schemas.records import Event
from hgd_schemas.times import long_date
from hgd_tracker.days import Day


def event_pages(site: Renderer) -> Iterator[Part]:
    about = "Days to come, and the stories of days that were played."
    yield site.page("events.html", "events/", "Events", about)
    for day in site.index.days:
        address, event = f"events/{day.id}/", site.index.archive.events.get(day.id)
        yield from _day_pages(site, address, day, event.meta if event else None)
        if event:
            yield from _invitations(site, address, event)


def _day_pages(
    site: Renderer, address: str, day: Day, event: Event | None
) -> Iterator[Page | PlannedPage]:
    games, sums = site.index.games_of(day.id), pages_of_sums(day)
    story = story_of(day, event)
    about = f"The games and scores of {long_date(day.date)}."
    if event and not day.people:
        about = _when_and_where(event)
    page = ("event.html", address, day.title, about)
    yield site.page(*page, day=day, event=event, games=games, story=story, sums=sums)
    for number, people in enumerate(sums if len(sums) > 1 else (), 1):
        page = ("sums.html", f"{address}sums/{number}/", f"{day.title}: the sums, {number}", about)
        yield site.page(*page, day=day, sums=sums, people=people)
    if games:
        page = ("booklet.html", f"{address}booklet/", f"{day.title}: the booklet", about)
        yield site.plan(*page, day_title=day.title, date=day.date, games=games)


def _invitations(site: Renderer, address: str, event: Record[Event]) -> Iterator[Part]:
    url = site.settings.url and site.settings.url + quote(address)
    yield _calendar(site, f"{address}event.ics", event, url)
    title, about = f"{event.meta.title}: the poster", _when_and_where(event.meta)
    page = ("poster.html", f"{address}poster/", title, about)
    yield site.page(*page, id=event.slug, event=event.meta, url=url, code=url and _qr_code(url))


def _calendar(site: Renderer, path: str, event: Record[Event], url: str) -> PlannedFiles:
    saved = (site.index.archive.root / event.document.file).stat().st_mtime
    club, revised = site.settings.name, datetime.fromtimestamp(int(saved), UTC)
    key = key_of(code_key(), spelled_out([path, event.meta, club, url, revised]))
    return PlannedFiles(path, key, lambda: [Asset(path, calendar_file(event, club, url, revised))])


def _when_and_where(event: Event) -> str:
    """What a chat shows under the link."""
    start = f", from {event.start:%H:%M}" if event.start else ""
    place = f" {event.place.rstrip('.')}." if event.place else ""
    return f"{event.date:%A} {long_date(event.date)}{start}.{place} Come and write or play games."


def _qr_code(url: str) -> Markup:
    import segno  # slow to import, and needed only where there are events

    return Markup(segno.make_qr(url, error="m").svg_inline(omitsize=True, light="#fff"))
