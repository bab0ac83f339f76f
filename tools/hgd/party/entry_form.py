"""The form for an hour: the times that it offers, and the entry that it describes."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, tzinfo

from werkzeug.datastructures import MultiDict

from hgd_schemas.errors import BadInput
from hgd_schemas.records import MODES
from hgd_schemas.times import pinned
from hgd_tracker.catalog import Catalog
from hgd_tracker.clock import now_in, parse_at, today_in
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


def hours_to_choose(days: set[date], zone: tzinfo) -> list[tuple[str, str]]:
    """The hours of these days. Those of any day but today say which it is."""
    return [
        (value, label if day == today_in(zone) else f"{label}, {_date_of(value)}")
        for day in sorted(days, reverse=True)
        for value, label in hours_of(day, zone)
    ]


def _date_of(hour: str) -> str:
    start = datetime.fromisoformat(hour)
    return f"{start:%a} {start.day} {start:%b}"


def time_of(form: MultiDict[str, str], zone: tzinfo) -> datetime:
    """The hour chosen, or else now. For a form that had to be sent again, now is its first try."""
    now = now_in(zone)
    if typed := form.get("at"):
        return parse_at(typed, zone, now)
    waited = min(max(form.get("waited", 0, type=int), 0), 7 * 24 * 3600)
    return pinned((now - timedelta(seconds=waited)).astimezone(zone))


def filled_in(entry: Entry, form: MultiDict[str, str], catalog: Catalog) -> Entry:
    """The entry with the form's answers, other than its time."""
    if not (mode := MODES.get(form.get("mode", ""))):
        raise BadInput("Choose played or designed.")
    is_play, game = mode == "play", form.get("game", "")
    companions = tuple(form.getlist("with")) if is_play else ()
    is_same_game = game == catalog.typed_as(entry.game) and mode == entry.mode
    if not (is_same_game and entry.game_id):
        entry = replace(entry, game=catalog.resolve(game) if is_play else game, game_id="")
    return replace(
        entry,
        mode=mode,
        sketch=not is_play and "sketch" in form,
        own=is_play and "own" in form,
        with_others=is_play and "with_others" in form,
        companions=companions,
        note=form.get("note", ""),
    ).checked()
