"""The countdown, the new games and the boards, for a television."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from flask import Blueprint, render_template

from hgd.party.context import games, party, players, theme_of, tracker
from hgd.party.room.games import NEW_FOR
from hgd_tracker.clock import now_in
from hgd_tracker.days import BOARDS, Day, Standing

SECONDS_A_PAGE = 9
_GAMES_A_ROW = 3
_LINES = 11  # that fit in the boards' column, headings included

pages = Blueprint("wall", __name__)


@dataclass(frozen=True)
class Section:
    """Some of one board's rows."""

    board: str
    day: Day
    rows: Sequence[Standing]


@pages.get("/wall")
def wall() -> str:
    """The clock chooses the pages, so they turn without JavaScript too."""
    days, today = current_days(), party().today_in(party().zone)
    turn = int(time.time() // SECONDS_A_PAGE)
    boards = list(_paged(days))
    more_pages = max(ceil(games().count(today) / _GAMES_A_ROW) - 1, 0)
    more_page = turn % more_pages + 1 if more_pages else 0
    return render_template(
        "wall.html",
        days=days,
        theme=theme_of(days[-1].date),
        minutes_left=60 - now_in(party().zone).minute,
        newest=games().newest(today, _GAMES_A_ROW),
        more=games().newest(today, _GAMES_A_ROW, skip=more_page * _GAMES_A_ROW)
        if more_page
        else [],
        more_page=more_page,
        more_pages=more_pages,
        new_since=time.time() - NEW_FOR,
        boards=boards,
        board_page=turn % max(len(boards), 1),
    )


def current_days() -> list[Day]:
    """Today. That can be two dates at once, when the players' clocks disagree."""
    dates = sorted(set(map(party().today_in, {party().zone, *players().zones()})))
    days = [party().scored_days.get(tracker(), day) for day in dates]
    return [day for day in days if day.people] or days[-1:]


def _paged(days: list[Day]) -> Iterator[list[Section]]:
    """A board begins a page, unless all of it fits under the one before."""
    page: list[Section] = []
    for day in days:
        for board in BOARDS:
            rows = day.board(board)
            for start in range(0, len(rows), _LINES - 1):
                section = Section(board, day, rows[start : start + _LINES - 1])
                if sum(len(each.rows) + 1 for each in (*page, section)) > _LINES:
                    yield page
                    page = []
                page.append(section)
    if page:
        yield page
