"""The form for an hour: the times that it offers, and the entry that it describes."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, tzinfo

from werkzeug.datastructures import MultiDict

from hgd_schemas.errors import BadInput
from hgd_schemas.records import MODES
from hgd_schemas.times import pinned
from hgd_tracker.catalog import Catalog
from hgd_tracker.clock import now_in
from hgd_tracker.days import HOUR
from hgd_tracker.entries import DAY_STARTS, Entry


def hours_of(day: date, zone: tzinfo) -> list[tuple[str, str]]:
    """A day's hours so far, latest first. Their values carry offsets, so none is ambiguous."""
    start, end = (
        datetime.combine(day + timedelta(days=n), DAY_STARTS, zone).astimezone(UTC) for n in (0, 1)
    )
    starts = [start + n * HOUR for n in range((end - start) // HOUR)]
    past = [pinned(each.astimezone(zone)) for each in starts if each <= now_in(zone)]
    return [(hour.isoformat(), f"{hour:%H:%M}") for hour in reversed(past)]


def filled_in(entry: Entry, form: MultiDict[str, str], catalog: Catalog) -> Entry:
    """The entry with the form's answers, other than its time."""
    if not (mode := MODES.get(form.get("mode", ""))):
        raise BadInput("Choose played or designed.")
    is_play, game = mode == "play", form.get("game", "")
    companions = tuple(form.getlist("with")) if is_play else ()
    return replace(
        entry,
        mode=mode,
        game=catalog.resolve(game) if is_play else game,
        sketch=not is_play and "sketch" in form,
        own=is_play and "own" in form,
        with_others=is_play and "with_others" in form,
        companions=companions,
        note=form.get("note", ""),
    ).checked()
