"""The countdown, the new games and everyone's points, for a television."""

import time
from datetime import date
from itertools import pairwise
from math import ceil

from flask import Blueprint, get_template_attribute, render_template, request
from markupsafe import Markup

from hgd.party.context import chosen_day, games, party, players, snapshot, tracker
from hgd.party.room.games import NEW_FOR
from hgd.party.server.live import shared
from hgd.party.wall.standings import rows_of
from hgd_schemas.text import name_key
from hgd_tracker.clock import now_in
from hgd_tracker.days import BOARDS, Totals

SECONDS_A_PAGE = 7
_GAME_TOPICS = ("games", "designers", "entries", "people")
_PEOPLE_TOPICS = (*_GAME_TOPICS, "players", "attendance")

_GAMES_A_ROW = 3
_PEOPLE_A_PAGE = 10

pages = Blueprint("wall", __name__)


@pages.get("/wall")
def wall() -> str:
    """The clock chooses the pages, so they turn without JavaScript too."""
    days = (chosen_day(party().zone),) if request.args.get("day") else current_days()
    catalog, turn = snapshot().catalog, int(time.time() // SECONDS_A_PAGE)
    people, more_pages = _people(days), max(ceil(games().count(days[0]) / _GAMES_A_ROW) - 1, 0)
    return render_template(
        "wall.html",
        date=days[0],
        event=catalog.events.get(catalog.event_on(days[0]) or ""),
        is_on=days[0] in current_days(),
        minutes_left=60 - now_in(party().zone).minute,
        games=_games(days[0], turn % more_pages + 1 if more_pages else 0, more_pages),
        people=people,
        shown=turn % max(len(people), 1),
        topics=(*_PEOPLE_TOPICS, SECONDS_A_PAGE),
    )


def whose_today_is(day: date) -> set[str]:
    return {*players().living_in(z for z in players().zones() if party().today_in(z) == day)}


def score_ahead() -> None:
    """Done in the background, as scoring everyone after a start or a publish takes a while."""
    _people(current_days())


@shared("players", 60)
def current_days() -> tuple[date, ...]:
    """Today, wherever the players are. An event comes first while it is on for any of them."""
    ours, event_on = party().today_in(party().zone), snapshot().catalog.event_on
    days = {ours, *map(party().today_in, players().zones())}
    return tuple(sorted(days, key=lambda day: (not event_on(day), day != ours, day)))


@shared(*_GAME_TOPICS, 60)
def _games(day: date, page: int, pages: int) -> Markup:
    newest = games().newest(day, _GAMES_A_ROW)
    more = games().newest(day, _GAMES_A_ROW, skip=page * _GAMES_A_ROW) if page else []
    is_new = bool(newest) and newest[0].updated >= time.time() - NEW_FOR
    cards = get_template_attribute("wall_parts.html", "games")
    return Markup(cards(newest, is_new, more, page, pages))


@shared(*_PEOPLE_TOPICS, may_lag=True)  # a wall asks again at each turn of its pages
def _people(days: tuple[date, ...]) -> list[Markup]:
    """Everyone once, in pages of about one length. Someone far away may be on another day."""
    people: dict[str, Totals] = {}
    for day in days:
        totals = [*party().scored_days.get(tracker(), day).people]
        totals += [Totals(name, {}) for name in players().present(day)]
        if day != days[0]:
            theirs = whose_today_is(day)
            totals = [each for each in totals if each.name in theirs]
        for each in totals:
            if not people.setdefault(key := name_key(each.name), each).points:
                people[key] = each
    rows = rows_of([*people.values()])
    boards = [b for b in BOARDS if b != "posts" or any(b in row.totals.points for row in rows)]
    count = ceil(len(rows) / _PEOPLE_A_PAGE)
    ends = [ceil(n * len(rows) / count) for n in range(1, count + 1)]
    table = get_template_attribute("wall_parts.html", "people")
    return [table(rows[start:end], boards) for start, end in pairwise([0, *ends])]
