"""Writing an event from what an organiser types, and finding what belongs to one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date

from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from hgd.archive.contents import Archive, Record
from hgd.archive.edits import edited
from hgd.archive.writer import ArchiveWriter
from hgd.slugs import slug_for
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Event, Game, Writing
from hgd_schemas.text import name_key, tidy
from hgd_schemas.times import date_of, parse_clock, parse_moment, parse_zone
from hgd_tracker.entries import day_of


class SimilarEvent(BadInput):
    """What was typed may be a change to the event `id`, or may be a new one."""

    def __init__(self, event: Record[Event]) -> None:
        super().__init__(f"There is already “{event.meta.title}” on {event.meta.date}.")
        self.id = event.slug


def save_event(writer: ArchiveWriter, typed: Mapping[str, str], event_id: str) -> Record[Event]:
    """Write a new event, or change only these fields of one. An empty text removes its field."""
    fields = {key: _as_written(key, typed[key]) for key in Event.model_fields if key in typed}
    is_new = event_id not in writer.archive.events
    with writer.together():
        event = writer.put_event(event_id, fields)
        # What came from the editor earlier that day had no event to name.
        waiting = (each for each in writer.archive.writings if each.meta.id and not each.meta.event)
        theirs = [each for each in waiting if is_new and day_of(each.meta.date) == event.meta.date]
        joined = [writer.update(each, edited(each, {"event": event_id})) for each in theirs]
        renumber(writer, [each.meta for each in joined])
    return event


def renumber(writer: ArchiveWriter, changed: Iterable[Writing]) -> list[Record[Writing]]:
    """Number these designers' games from the editor by when they were written, not taken in."""

    def days_of(game: Writing) -> set[tuple[str, str]]:
        return {(game.event, name_key(name)) for name in game.creators if game.event}

    days = {day for each in changed if isinstance(each, Game) for day in days_of(each)}
    theirs, taken = [], defaultdict[tuple[str, str], set[int]](set)
    for game in writer.archive.games.values() if days else ():
        if game.meta.id and days & days_of(game.meta):
            theirs.append(game)
        elif game.meta.number:
            for day in days_of(game.meta):
                taken[day].add(game.meta.number)
    moves = []
    for game in sorted(theirs, key=lambda g: (writer.archive.instant_of(g.meta), g.meta.id)):
        number = 1 + max(max(taken[day], default=0) for day in days_of(game.meta))
        for day in days_of(game.meta):
            taken[day].add(number)
        if number != game.meta.number:
            moves.append((game, number))
    # Two games may swap numbers, and no two may ever have the same.
    cleared = [(writer.update(game, edited(game, {"number": None})), n) for game, n in moves]
    return [writer.update(game, edited(game, {"number": n})) for game, n in cleared]


def event_id_for(archive: Archive, title: str, day: date | None) -> str:
    """The id of the event that a title and date mean, which is a free one if it is new."""
    events = archive.events.values()
    namesakes = [each for each in events if name_key(each.meta.title) == name_key(title)]
    namesakes.sort(key=lambda each: each.meta.date, reverse=True)
    if same := next((each for each in namesakes if day in (None, each.meta.date)), None):
        return same.slug
    # One that has been played is not being moved: this is the next of its name.
    played = archive.catalog.days()
    similar = [each for each in events if each.meta.date == day]
    similar += [each for each in namesakes if each.meta.date not in played]
    if similar:
        raise SimilarEvent(similar[0])
    return slug_for(f"{title} {day}" if namesakes else title, archive.events, "day")


def games_of(archive: Archive, event_id: str) -> list[Record[Game]]:
    """An event's games in order: each designer's day in turn."""

    def place(game: Record[Game]) -> tuple[object, ...]:
        meta = game.meta
        in_the_day = meta.number is None, meta.number, archive.instant_of(meta), game.slug
        return name_key(meta.designers[0]), *in_the_day

    return sorted((g for g in archive.games.values() if g.meta.event == event_id), key=place)


def _as_written(key: str, typed: str) -> object:
    """A value in its usual spelling. One that cannot be read is left for the check to explain."""
    with suppress(BadInput):
        if key == "date":
            return date_of(parse_moment(typed))
        if key == "timezone":
            return str(parse_zone(typed))
        if key in ("start", "end") and (clock := parse_clock(typed)):
            # Unquoted, many other programs read 10:00 as the number 600.
            return DoubleQuotedScalarString(clock.isoformat("minutes"))
    return "\n".join(typed.strip().splitlines()) if key == "description" else tidy(typed)
