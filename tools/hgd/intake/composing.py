"""A creator's answers as a draft, with whatever the archive can work out filled in."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from typing import Any

from hgd.archive.drafts import Draft
from hgd.archive.writer import ArchiveWriter
from hgd.markup.markdown import with_spaces_mended
from hgd_schemas.errors import BadInput
from hgd_schemas.fields import split_items
from hgd_schemas.text import unique_names
from hgd_schemas.times import parse_moment
from hgd_tracker.catalog import Catalog
from hgd_tracker.entries import day_of


def compose(answers: Mapping[str, Any], body: str, catalog: Catalog, today: date) -> Draft:
    """An answer that makes no sense stays as typed, for the checks to explain."""
    given = {key: value for key, value in answers.items() if value}
    fields = given | _date_and_event(given.get("date"), given.get("event"), catalog, today)
    for key in fields.keys() & {"tags", "materials", "games"}:
        fields[key] = _items(fields[key], catalog)
    if "games" in fields:
        fields["games"] = [_slug(game, catalog) for game in fields["games"]]
    for key in fields.keys() & {"number", "minutes", "players", "event"}:
        fields[key] = _unquoted(fields[key])
    return Draft.of("posts" if "kind" in fields else "games", fields, with_spaces_mended(body))


def number_for(answers: Mapping[str, Any], writer: ArchiveWriter, today: date) -> int | None:
    """The place in its designers' day that a new game would have, if it is in an event."""
    catalog = writer.archive.catalog
    event = _date_and_event(answers.get("date"), answers.get("event"), catalog, today)["event"]
    return max(writer.numbers_taken(event, answers["designers"]), default=0) + 1 if event else None


def _date_and_event(
    when: str | date | None, event: str | None, catalog: Catalog, today: date
) -> dict[str, Any]:
    """Each of the two, from the other or from today."""
    day = None
    with suppress(BadInput):
        if event:
            day = catalog.day_named(event)
            event = catalog.event_on(day)
    with suppress(BadInput):
        when = parse_moment(when) if isinstance(when, str) else when or day or today
    if not event and not day and isinstance(when, date):
        event = catalog.event_on(day_of(when) if isinstance(when, datetime) else when)
    return {"date": when, "event": event}


def _items(typed: str | tuple[str, ...], catalog: Catalog) -> tuple[str, ...]:
    lines = (typed,) if isinstance(typed, str) else typed
    split = ([line] if catalog.matches(line) else split_items(line) for line in lines)
    return unique_names(item.strip() for items in split for item in items)


def _slug(typed: str, catalog: Catalog) -> str:
    slugs = catalog.matches(typed)
    return slugs[0] if len(slugs) == 1 else typed


def _unquoted(value: object) -> object:
    """`players: 2` reads better than `players: '2'`, and means the same."""
    return (
        int(value) if isinstance(value, str) and re.fullmatch(r"[1-9][0-9]{0,8}", value) else value
    )
