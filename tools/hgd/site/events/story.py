"""A day told hour by hour: who wrote what, and who played what."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from hgd_schemas.records import Mode
from hgd_schemas.text import name_key, unique_names
from hgd_tracker.days import Day, Totals
from hgd_tracker.grid import hour_grid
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


@dataclass(frozen=True)
class Sums:
    """How one person came by their points."""

    totals: Totals
    entries: list[Scored]


def story_of(day: Day) -> Story:
    grid = hour_grid(day)
    columns = zip(*grid.rows.values(), strict=True)
    hours = [
        Hour(label, _activities(each for cell in cells for each in cell))
        for label, cells in zip(grid.hours, columns, strict=True)
    ]
    whole_day = _activities(day.scored)
    played = [each for each in whole_day if each.mode == "play"]
    has_favourite = len(played) > 1 and len(played[0].people) > len(played[1].people)
    return Story(
        hours,
        grid.untimed,
        games_written=len(whole_day) - len(played),
        plays=sum(len(each.entries) for each in played),
        most_played=played[0] if has_favourite else None,
    )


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


def _activities(entries: Iterable[Scored]) -> list[Activity]:
    same: dict[tuple[Mode, str], list[Scored]] = defaultdict(list)
    for each in entries:
        same[each.entry.mode, each.slug or each.entry.game_id or name_key(each.title)].append(each)
    activities = (Activity(mode, group) for (mode, _), group in same.items())
    return sorted(activities, key=lambda each: -len(each.people))
