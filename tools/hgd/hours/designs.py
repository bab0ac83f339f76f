"""The hours that a new game is worth when it belongs to no event."""

from datetime import date, datetime, tzinfo

from hgd.archive.contents import Record
from hgd_schemas.records import Game, Writing
from hgd_tracker.clock import now_in, today_in
from hgd_tracker.entries import Entry, day_of
from hgd_tracker.tracker import Tracker


def design_hours(record: Record[Writing], zone: tzinfo) -> list[Entry]:
    """With no event, a record scores nothing, so a designer's own new game is logged instead."""
    game = record.meta
    if not isinstance(game, Game) or game.event or game.rights != "designer":
        return []
    at: date = now_in(zone) if game.date == today_in(zone) else game.date
    if not isinstance(at, datetime) or at.tzinfo is None:
        return []
    return [
        Entry(person=designer, day=day_of(at), at=at, mode="design", game=record.slug)
        for designer in game.designers
    ]


def is_logged(design: Entry, tracker: Tracker) -> bool:
    scored = tracker.day(design.day, design.person).scored
    return any(each.slug == design.game and each.entry.mode == "design" for each in scored)
