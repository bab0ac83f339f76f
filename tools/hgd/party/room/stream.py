"""What everyone sees of the day: its games, what is being said of them, and the boards."""

import time
from dataclasses import dataclass
from datetime import date, datetime, tzinfo

from flask import Blueprint, get_template_attribute, render_template, request
from markupsafe import Markup

from hgd.party.context import chosen_day, comments, current_player, games, party, players, tracker
from hgd.party.room.comments import RoomComment
from hgd.party.room.games import NEW_FOR, RoomGame, Version
from hgd.party.server.live import for_everyone, shared
from hgd_schemas.times import parse_zone
from hgd_tracker.clock import now_in

_GAMES_A_PAGE = 40
_NEW_GAMES = 4
_TALKED_ABOUT = 8
_LINES_EACH = 4
_NAMES = ("people", "players", "designers")

pages = Blueprint("stream", __name__)


@dataclass(frozen=True)
class Talk:
    """The last few comments and revisions of one game, in order."""

    game: RoomGame
    lines: list[RoomComment | Version]
    earlier: int
    authors: dict[str, str]  # by comment, for saying whom a reply answers


@pages.app_template_global()
def reader_zone() -> tzinfo:
    player = current_player()
    return player.zone if player else party().zone


@pages.app_template_filter()
def clock(moment: datetime, zone: tzinfo) -> str:
    """A time in the reader's zone, with its date unless that is today."""
    local = moment.astimezone(zone)
    is_today = local.date() == now_in(zone).date()
    return f"{local:%H:%M}" if is_today else f"{local.day} {local:%b}, {local:%H:%M}"


@pages.get("/stream")
def stream() -> str:
    zone = _named_zone()
    return for_everyone(stream_of(chosen_day(zone), zone), "games", "comments", 30)


@pages.get("/listed")
def listed() -> str:
    return for_everyone(games_listed(_named_zone(), hidden_too=False), "games", 30)


@pages.get("/boards")
def boards() -> str:
    """Far from the reader, other players may be on another date."""
    day = chosen_day(reader_zone())
    others = set() if "day" in request.args else set(map(party().today_in, players().zones()))
    return render_template("boards.html", days=map(_boards, (day, *sorted(others - {day}))))


def stream_of(day: date, zone: tzinfo) -> Markup:
    return _new_games(day, zone) + _conversation(day, zone)


def games_listed(zone: tzinfo, hidden_too: bool) -> Markup:
    day, page = chosen_day(zone), min(max(request.args.get("page", 0, type=int), 0), 10_000)
    found = games().newest(day, _GAMES_A_PAGE + 1, skip=page * _GAMES_A_PAGE, hidden_too=hidden_too)
    part, has_more = get_template_attribute("stream.html", "all_games"), len(found) > _GAMES_A_PAGE
    return Markup(part(found[:_GAMES_A_PAGE], has_more, day, zone, page, hidden_too))


def _named_zone() -> tzinfo:
    return parse_zone(request.args.get("zone") or str(party().zone))


@shared("games", "entries", *_NAMES, 60)
def _new_games(day: date, zone: tzinfo) -> Markup:
    to_try = games().to_try(day, time.time() - NEW_FOR, _NEW_GAMES)
    # The latest is shown even if it was played at once, or some would never hear of it.
    latest = next((game for game in games().newest(day, _NEW_GAMES) if game.version == 1), None)
    if latest and latest not in to_try:
        to_try[-1:] = [latest]
    part = get_template_attribute("stream.html", "new_games")
    return Markup(part(to_try, games().count(day), day, zone))


@shared("games", "comments", *_NAMES, 60)
def _conversation(day: date, zone: tzinfo) -> Markup:
    talks = [_talk_of(game) for game in games().talked_about(day, _TALKED_ABOUT)]
    return Markup(get_template_attribute("stream.html", "conversation")(talks, day, zone))


@shared("games", "entries", *_NAMES)
def _boards(day: date) -> Markup:
    scored = party().scored_days.get(tracker(), day)
    return Markup(get_template_attribute("stream.html", "boards_of")(scored))


def _talk_of(game: RoomGame) -> Talk:
    said = [each for each in comments().on(game.id) if each.is_for_party and not each.is_deleted]
    revisions = [each for each in games().versions(game.id, _LINES_EACH) if each.number > 1]
    everything: list[RoomComment | Version] = [*said, *revisions]
    lines = sorted(everything, key=_place)[-_LINES_EACH:]
    earlier = len(said) + game.version - 1 - len(lines)
    return Talk(game, lines, earlier, {each.id: each.author for each in said})


def _place(line: RoomComment | Version) -> tuple[int, int]:
    """A revision comes after the comments on the version before it."""
    return (line.number, 0) if isinstance(line, Version) else (line.version, line.number)
