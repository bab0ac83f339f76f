"""The form for an hour: the times that it offers, and the entry that it describes."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, tzinfo

from werkzeug.datastructures import MultiDict

from hgd.party.room.games import GameStore, RoomGame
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


def described(entry: Entry, form: MultiDict[str, str], catalog: Catalog, games: GameStore) -> Entry:
    """`filled_in`, for a game that may be the room's: the one whose page it is, or by its title."""
    if game_id := form.get("game_id"):
        if not (game := games.get(game_id)):
            raise BadInput("There is no such game at this party.")
    else:
        game = _room_game(entry, form, games)
    if not game:
        return filled_in(entry, form, catalog)
    named = MultiDict(form)
    named["game"] = named["game_as_shown"] = game.title
    entry = filled_in(replace(entry, game=game.title, game_id=game.id), named, catalog)
    if entry.mode == "design":
        return replace(entry, sketch=entry.sketch or game.details.sketch)
    return replace(entry, own=entry.own or game.is_by(entry.person))


def _room_game(entry: Entry, form: MultiDict[str, str], games: GameStore) -> RoomGame | None:
    typed = form.get("game", "")
    if entry.game_id and typed in (entry.game, form.get("game_as_shown")):
        return games.get(entry.game_id)
    found = games.titled(typed, entry.day)
    if MODES.get(form.get("mode", "")) == "design":
        # Under a new title, a design hour is still its game's.
        tied = games.get(entry.game_id) if entry.mode == "design" else None
        return next((game for game in (*found, tied) if game and game.is_by(entry.person)), None)
    if found[1:]:
        raise BadInput(f"Several games here are called “{typed}”. Open yours from Games to log it.")
    return next(iter(found), None)


def filled_in(entry: Entry, form: MultiDict[str, str], catalog: Catalog) -> Entry:
    """The entry with the form's answers, other than its time."""
    if not (mode := MODES.get(form.get("mode", ""))):
        raise BadInput("Choose played or designed.")
    is_play, game = mode == "play", form.get("game", "")
    companions = tuple(form.getlist("with")) if is_play else ()
    # A game from the room may have been retitled since the form was opened.
    is_same_game = game in (catalog.typed_as(entry.game), form.get("game_as_shown"))
    if not (is_same_game and entry.game_id):
        entry = replace(entry, game=catalog.resolve(game) if is_play else game, game_id="")
    return replace(
        entry,
        mode=mode,
        sketch=not is_play and "sketch" in form,
        own=is_play and "own" in form,
        with_others=is_play and bool(form.get("with_others")),
        companions=companions,
        note=form.get("note", ""),
    ).checked()
