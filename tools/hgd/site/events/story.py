"""A day told hour by hour: who wrote what, and who played what."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo

from hgd_schemas.records import Event, Mode
from hgd_schemas.text import name_key, unique_names
from hgd_tracker.days import Day, Totals
from hgd_tracker.scoring import Scored

ENTRIES_A_PAGE = 300


@dataclass(frozen=True)
class Activity:
    """The writing or the playing of one game, by everyone who did it."""

    mode: Mode
    entries: list[Scored]

    @property
    def first(self) -> Scored:
        return self.entries[0]

    @property
    def people(self) -> tuple[str, ...]:
        return unique_names(each.entry.person for each in self.entries)

    @property
    def noted(self) -> list[Scored]:
        return [each for each in self.entries if each.entry.note]


@dataclass(frozen=True)
class Hour:
    start: datetime
    label: str  # "01:00 next day"
    activities: list[Activity]  # the most shared first

    def count(self, mode: Mode) -> int:
        return sum(len(each.entries) for each in self.activities if each.mode == mode)

    @property
    def size(self) -> int:
        return self.count("design") + self.count("play")


@dataclass(frozen=True)
class Story:
    hours: list[Hour]
    untimed: dict[str, list[Scored]]  # by designer
    games_written: int
    plays: int
    most_played: Activity | None
    zone: tzinfo | None  # of its hours. With none, nobody said where in the world they were.


@dataclass(frozen=True)
class Sums:
    """How one person came by their points."""

    totals: Totals
    entries: list[Scored]


def story_of(day: Day, event: Event | None) -> Story:
    """Everyone's hours are put on one clock, so that they come in the order that they happened."""
    zone, names = _zone_of(day, event), {name_key(each.name): each.name for each in day.people}
    timed, untimed = defaultdict(list), defaultdict(list)
    for each in sorted(day.scored, key=lambda each: name_key(each.entry.person)):
        if at := each.entry.at:
            start = at.astimezone(zone or UTC).replace(minute=0, second=0, microsecond=0)
            timed[start.timestamp(), start].append(each)  # an hour that is repeated stays apart
        else:
            untimed[names[name_key(each.entry.person)]].append(each)
    hours = [
        Hour(start, _label(start, day.date), _activities(entries))
        for (_, start), entries in sorted(timed.items())
    ]
    whole_day = _activities(day.scored)
    played = [each for each in whole_day if each.mode == "play"]
    has_favourite = len(played) > 1 and len(played[0].people) > len(played[1].people)
    is_named = has_favourite and (played[0].first.slug or not played[0].first.entry.game_id)
    return Story(
        hours,
        dict(untimed),
        games_written=len(whole_day) - len(played),
        plays=sum(len(each.entries) for each in played),
        most_played=played[0] if is_named else None,
        zone=zone,
    )


def _zone_of(day: Day, event: Event | None) -> tzinfo | None:
    """The event's, or else the one that most hours were in. UTC stands for none in a record."""
    if event and event.timezone:
        return event.zone
    offsets = Counter(each.entry.at.utcoffset() for each in day.scored if each.entry.at)
    return timezone(offsets.most_common()[0][0] or timedelta()) if any(offsets) else None


def _label(start: datetime, day: date) -> str:
    days = (start.date() - day).days
    other_day = {0: "", 1: " next day", -1: " day before"}.get(days, f" {days:+} days")
    return f"{start:%H:%M}{other_day}"


def pages_of_sums(day: Day) -> list[list[Sums]]:
    """Everyone's sums by name, in pages that a phone opens quickly. Nobody's are split."""
    entries = defaultdict(list)
    for each in day.scored:
        entries[name_key(each.entry.person)].append(each)
    pages: list[list[Sums]] = []
    room = 0
    for totals in day.people:
        own = entries[name_key(totals.name)]
        if not pages or len(own) > room:
            pages.append([])
            room = ENTRIES_A_PAGE
        pages[-1].append(Sums(totals, own))
        room -= len(own)
    return pages


def sums_addresses(day: Day) -> dict[str, str]:
    """The page that has each person's sums, by their name's key."""
    pages = pages_of_sums(day)
    return {
        name_key(sums.totals.name): f"events/{day.id}/" + f"sums/{number}/" * (len(pages) > 1)
        for number, people in enumerate(pages, 1)
        for sums in people
    }


def _activities(entries: Iterable[Scored]) -> list[Activity]:
    same: dict[tuple[Mode, str], list[Scored]] = defaultdict(list)
    for each in entries:
        same[each.entry.mode, each.slug or each.entry.game_id or name_key(each.title)].append(each)
    activities = (Activity(mode, group) for (mode, _), group in same.items())
    return sorted(activities, key=lambda each: -len(each.people))
