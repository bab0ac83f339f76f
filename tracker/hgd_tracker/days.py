"""One day as people see it: its entries from every source, its boards, and its gaps."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from fractions import Fraction
from functools import cached_property
from typing import Literal

from hgd_schemas.records import Scoring
from hgd_schemas.text import name_key
from hgd_schemas.times import long_date
from hgd_tracker.catalog import Catalog
from hgd_tracker.entries import Entry, day_of, is_of
from hgd_tracker.scoring import Scored, points_text, score

Board = Literal["designer", "player", "posts"]
BOARDS: tuple[Board, ...] = ("designer", "player", "posts")
HOUR = timedelta(hours=1)


@dataclass(frozen=True)
class Totals:
    name: str
    points: dict[Board, Fraction]  # only the boards that the person is on

    def on(self, board: Board) -> Fraction:
        return self.points.get(board, Fraction(0))

    @property
    def text(self) -> str:
        """`designer 1.5, player 4`, or nothing for someone who is on no board."""
        boards = (board for board in BOARDS if board in self.points)
        return ", ".join(f"{board} {points_text(self.on(board))}" for board in boards)


@dataclass(frozen=True)
class Standing:
    rank: int
    name: str
    points: Fraction


@dataclass(frozen=True)
class Gap:
    """Hours with nothing in them, from `start` up to `end`."""

    start: datetime
    end: datetime

    @property
    def hours(self) -> list[datetime]:
        return [self.start + n * HOUR for n in range((self.end - self.start) // HOUR)]


@dataclass(frozen=True)
class Day:
    """A scored day: its entries in order of time, and each person's totals."""

    date: date
    id: str  # its event's, or else the date
    title: str
    rules: Scoring
    scored: Sequence[Scored]
    people: Sequence[Totals]  # by name

    def totals_of(self, person: str) -> Totals:
        return self._totals.get(name_key(person)) or Totals(person, {})

    def entries_of(self, person: str) -> list[Scored]:
        return list(self._entries.get(name_key(person), ()))

    def board(self, board: Board) -> list[Standing]:
        """Highest first. Ties share a rank."""
        people = [each for each in self.people if board in each.points]
        people.sort(key=lambda each: -each.on(board))
        ranks: dict[Fraction, int] = {}
        return [
            Standing(ranks.setdefault(each.on(board), position), each.name, each.on(board))
            for position, each in enumerate(people, 1)
        ]

    def timeline(self, person: str, now: datetime | None = None) -> Iterator[Scored | Gap]:
        """A person's entries with the gaps between them, up to `now` if the day is still on."""
        free_from = None
        for each in self.entries_of(person):
            if hour := each.entry.hour:
                if free_from and hour - free_from >= HOUR:
                    yield Gap(free_from, hour)
                free_from = hour + HOUR
            yield each
        if free_from and now and day_of(now) == self.date and now >= free_from:
            yield Gap(free_from, free_from + ((now - free_from) // HOUR + 1) * HOUR)

    @cached_property
    def _totals(self) -> dict[str, Totals]:
        return {name_key(each.name): each for each in self.people}

    @cached_property
    def _entries(self) -> dict[str, list[Scored]]:
        entries = defaultdict(list)
        for each in self.scored:
            entries[name_key(each.entry.person)].append(each)
        return entries


def build_day(
    day: date,
    catalog: Catalog,
    logged: Iterable[Entry],
    designs: Collection[Entry],
    person: str | None = None,
) -> Day:
    """Score a day's logged entries together with the games and posts that name its event."""
    entries = list(logged)

    def design_key(entry: Entry) -> tuple[str, str]:
        return name_key(entry.person), catalog.game_key(entry)

    told = {design_key(entry) for entry in entries if entry.mode == "design"}
    recorded = (entry for entry in catalog.designs_on(day) if is_of(entry.person, person))
    entries += [entry for entry in recorded if design_key(entry) not in told]
    scored, rules = score(entries, catalog, designs), catalog.scoring_on(day)

    awards: list[tuple[str, Board, Fraction]] = [
        (each.entry.person, "designer" if each.entry.mode == "design" else "player", each.points)
        for each in scored
    ]
    awards += [
        (name, "posts", rules.post) for name in catalog.posters_on(day) if is_of(name, person)
    ]
    people: dict[str, Totals] = {}
    for name, board, points in awards:
        totals = people.setdefault(name_key(name), Totals(name, {}))
        totals.points[board] = totals.on(board) + points

    event = catalog.event_on(day)
    title = catalog.events[event].title if event else long_date(day)
    return Day(day, event or str(day), title, rules, scored, [people[k] for k in sorted(people)])


def still_to_play(slugs: Iterable[str], catalog: Catalog, day: Day, person: str) -> list[str]:
    """Those that the person has not played that day, the best scorers first."""
    games = catalog.games
    played = {each.slug for each in day.entries_of(person) if each.entry.mode == "play"}
    unplayed = (slug for slug in slugs if slug in games and slug not in played)
    return sorted(unplayed, key=lambda slug: (games[slug].is_by(person), games[slug].is_sketch))


def published_days(catalog: Catalog) -> list[Day]:
    """Every day that the archive alone can tell of, newest first."""
    logged: dict[date, list[Entry]] = defaultdict(list)
    for entry in catalog.published:
        logged[entry.day].append(entry)
    designs = [entry for entry in catalog.published if entry.mode == "design"]
    dates = logged.keys() | {event.date for event in catalog.events.values()}
    return [build_day(day, catalog, logged[day], designs) for day in sorted(dates, reverse=True)]
