"""An event as an iCalendar file (RFC 5545)."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from uuid import NAMESPACE_URL, uuid5

from hgd.archive.contents import Record
from hgd.markup.rendering import render
from hgd_schemas.records import Event
from hgd_schemas.text import printable
from hgd_schemas.times import noon_of

_LINE_BYTES = 75


def calendar_file(event: Record[Event], club: str, url: str) -> bytes:
    """`url` is the event's page, or empty if the site's address is not known."""
    meta = event.meta
    about = [meta.theme and f"Theme: {meta.theme}"]
    about += [passage.unescape() for passage in render(meta.description or "").passages]
    properties = {
        # The same after an edit, so that a calendar does not show the event twice.
        "UID": str(uuid5(NAMESPACE_URL, f"hourly-game-day:{club}:events/{event.slug}")),
        "DTSTAMP": _moment(noon_of(meta.date)),
        **_times(meta),
        "SUMMARY": _text(meta.title),
        "LOCATION": _text(meta.place or ""),
        "DESCRIPTION": _text("\n\n".join(filter(None, [*about, url]))),
        "URL": url,
    }
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Hourly Game Day//hgd//EN",
        "BEGIN:VEVENT",
        *(f"{name}:{value}" for name, value in properties.items() if value),
        "END:VEVENT",
        "END:VCALENDAR",
    ]
    return "".join(f"{part}\r\n" for line in lines for part in _folded(line)).encode()


def _times(event: Event) -> dict[str, str]:
    if event.starts_at is None:
        days = {"DTSTART": event.date, "DTEND": event.date + timedelta(days=1)}
        return {f"{name};VALUE=DATE": f"{day:%Y%m%d}" for name, day in days.items()}
    moments = {"DTSTART": event.starts_at, "DTEND": event.ends_at}
    return {name: _moment(moment) for name, moment in moments.items() if moment}


def _moment(moment: datetime) -> str:
    if moment.tzinfo is None:
        return f"{moment:%Y%m%dT%H%M%S}"
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _text(text: str) -> str:
    return re.sub(r"[\\;,]", r"\\\g<0>", printable(text)).replace("\n", "\\n")


def _folded(line: str) -> Iterator[str]:
    part = ""
    for char in line:
        if len((part + char).encode()) > _LINE_BYTES:
            yield part
            part = " "
        part += char
    yield part
