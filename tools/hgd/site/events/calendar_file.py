"""An event as an iCalendar file (RFC 5545)."""

from datetime import UTC, date, datetime, timedelta
from uuid import NAMESPACE_URL, uuid5

from hgd.archive.contents import Record
from hgd.markup.rendering import render
from hgd_schemas.records import Event
from hgd_schemas.text import printable

_EPOCH = datetime(2020, 1, 1, tzinfo=UTC)  # Seconds since 1970 would soon overflow a SEQUENCE.


def calendar_file(event: Record[Event], club: str, url: str, revised: datetime) -> bytes:
    """`url` is the event's page, or empty. A calendar takes the file that was `revised` last."""
    import icalendar  # slow to import

    meta = event.meta
    about = [meta.theme and f"Theme: {meta.theme}"]
    about += [passage.unescape() for passage in render(meta.description or "").passages]
    start, end = _times(meta)
    properties = {
        # The same after an edit, so that a calendar does not show the event twice.
        "uid": str(uuid5(NAMESPACE_URL, f"hourly-game-day:{club}:events/{event.slug}")),
        "dtstamp": revised,
        "sequence": max(int((revised - _EPOCH).total_seconds()), 0),
        "dtstart": start,
        "dtend": end,
        "summary": printable(meta.title),
        "location": printable(meta.place or ""),
        "description": printable("\n\n".join(filter(None, [*about, url]))),
        "url": url,
    }
    entry = icalendar.Event()
    for name, value in properties.items():
        if value:
            entry.add(name, value)
    calendar = icalendar.Calendar(version="2.0", prodid="-//Hourly Game Day//hgd//EN")
    calendar.add_component(entry)
    return bytes(calendar.to_ical())


def _times(event: Event) -> tuple[date | None, date | None]:
    if event.starts_at is None:
        return event.date, event.date + timedelta(days=1)
    return _in_utc(event.starts_at), _in_utc(event.ends_at)


def _in_utc(moment: datetime | None) -> datetime | None:
    """A time with no zone stays so, and is that time wherever the reader is."""
    return moment.astimezone(UTC) if moment and moment.tzinfo else moment
