"""`hgd hours` and `hgd scores`."""

from datetime import tzinfo

import click

from hgd.cli.choosing import as_option, choose_day, event_option, zone_option
from hgd.cli.replies import totals_text
from hgd.cli.terminal import say, say_json, say_table
from hgd.cli.workspace import Workspace, pass_workspace, stacked
from hgd.hours.cells import csv_text
from hgd_schemas.text import counted
from hgd_tracker.clock import machine_zone, now_in
from hgd_tracker.days import BOARDS, Day, Gap
from hgd_tracker.entries import is_of
from hgd_tracker.scoring import Scored, points_number, points_text
from hgd_tracker.store import SHORT_ID

_HOUR_COLUMNS = ("id", "person", "at", "mode", "game", "points", "reason", "title", "note")

_day_view = stacked(
    event_option,
    as_option,
    zone_option,
    click.option("--json", "style", flag_value="json", help="Print JSON."),
    click.option("--csv", "style", flag_value="csv", help="Print CSV."),
    pass_workspace,
)


@click.command()
@_day_view
def hours(
    workspace: Workspace, event: str | None, person: str | None, zone: tzinfo | None, style: str
) -> None:
    """Show a day hour by hour, with its gaps.

    The day is today, or else the latest one with entries.

    \b
    Example:
      hgd hours --event 2012
    """
    tracker = workspace.tracker(create=False)
    day = tracker.day(choose_day(tracker, event, zone, person), person)
    rows = [_hour_data(each) for each in day.scored]
    if style == "json":
        say_json(rows)
    elif style == "csv":
        say(csv_text(_HOUR_COLUMNS, rows).removesuffix("\n"))
    else:
        _say_heading(day, is_empty=not rows)
        for name in (each.name for each in day.people):
            timeline = list(day.timeline(name, now_in(zone or machine_zone())))
            if timeline:
                say(f"\n{name}: {totals_text(day, name)}")
                headers = ("Time", "What", "Points", "Why", "Id")
                say_table(headers, map(_hour_row, timeline), whole="Time Points Id")


@click.command()
@_day_view
def scores(
    workspace: Workspace, event: str | None, person: str | None, zone: tzinfo | None, style: str
) -> None:
    """Show the three boards: designer, player and posts.

    The day is today, or else the latest one with entries.

    \b
    Example:
      hgd scores --event 2012
    """
    tracker = workspace.tracker(create=False)
    day = tracker.day(choose_day(tracker, event, zone, person))
    people = [
        {"name": each.name} | {board: points_number(each.on(board)) for board in BOARDS}
        for each in day.people
        if is_of(each.name, person)
    ]
    if style == "json":
        say_json({"event": day.id, "date": str(day.date), "people": people})
    elif style == "csv":
        say(csv_text(("name", *BOARDS), people).removesuffix("\n"))
    else:
        _say_heading(day, is_empty=not people)
        for board in BOARDS if people else ():
            standings = [each for each in day.board(board) if is_of(each.name, person)]
            rows = [(str(each.rank), each.name, points_text(each.points)) for each in standings]
            say(f"\n{board.title()} board" + ("" if rows else ": nobody yet"))
            if rows:
                say_table(("Rank", "Name", "Points"), rows, whole="Rank Points")


def _say_heading(day: Day, *, is_empty: bool) -> None:
    say(day.title if day.id == str(day.date) else f"{day.title} ({day.date})")
    if is_empty:
        say("Nothing is logged yet. Start with: hgd log play GAME")


def _hour_data(scored: Scored) -> dict[str, object]:
    entry = scored.entry
    at, points = entry.at and entry.at.isoformat(), points_number(scored.points)
    values = (entry.id, entry.person, at, entry.mode, scored.slug or entry.game, points)
    return dict(zip(_HOUR_COLUMNS, (*values, scored.reason, scored.title, entry.note), strict=True))


def _hour_row(item: Scored | Gap) -> tuple[str, ...]:
    if isinstance(item, Gap):
        return f"{item.start:%H:%M}", f"— {counted(len(item.hours), 'empty hour')} —", "", "", ""
    entry, points = item.entry, points_text(item.points)
    what = f"{entry.verb.title()} {item.title}{entry.company}"
    if entry.note or entry.mode == "play":
        what += f"\n“{entry.note}”" if entry.note else " (no note)"
    time = f"{entry.at:%H:%M}" if entry.at else "no hour"
    return time, what, points, item.reason, "record" if entry.is_record else entry.id[:SHORT_ID]
