"""What the tracker says back: each entry's arithmetic, and the running total."""

from collections.abc import Sequence
from datetime import datetime

from hgd.cli.terminal import say_wrapped
from hgd_schemas.text import name_key
from hgd_tracker.days import Day
from hgd_tracker.entries import Entry
from hgd_tracker.scoring import Scored, points_text
from hgd_tracker.store import SHORT_ID
from hgd_tracker.tracker import Tracker


def say_scored(tracker: Tracker, entries: Sequence[Entry]) -> None:
    """Report entries of one day, just saved."""
    for entry in entries:
        day = tracker.day(entry.day, entry.person)
        scored = next(each for each in day.scored if each.entry.id == entry.id)
        say_wrapped(f"{summary(scored)}  [{entry.id[:SHORT_ID]}]")
        unit = "point" if scored.points == 1 else "points"
        say_wrapped(f"  {points_text(scored.points)} {unit}: {scored.reason}")
        for other in _outscored_by(scored, day):
            say_wrapped(f"  {other.title} at {other.entry.at:%H:%M} scores 0: {other.reason}")
        say_wrapped(f"  {day.title}: {totals_text(day, entry.person)}")
    if entries[0].mode == "play" and not entries[0].note:
        say_wrapped(
            f'No note yet. Record how it went: hgd edit {entries[0].id[:SHORT_ID]} --note "…"'
        )


def summary(scored: Scored) -> str:
    entry = scored.entry
    is_today = entry.at and entry.at.date() == datetime.now(entry.at.tzinfo).date()
    date = "" if is_today else f" on {entry.at:%Y-%m-%d}"
    return f"{entry.person} {entry.verb} {scored.title}{entry.company} at {entry.at:%H:%M}{date}"


def totals_text(day: Day, person: str) -> str:
    return day.totals_of(person).text or "nothing yet"


def _outscored_by(scored: Scored, day: Day) -> list[Scored]:
    """The person's entries that are at 0 because this one has their hour or their game."""
    entry = scored.entry
    return [
        other
        for other in day.entries_of(entry.person)
        if scored.counts and not other.counts and other.entry.mode == entry.mode
        if other.entry.hour == entry.hour or name_key(other.title) == name_key(scored.title)
    ]
