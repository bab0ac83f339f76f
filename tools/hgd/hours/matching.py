"""Which stored entry each of a file's rows is, so that importing it again adds nothing."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from datetime import datetime
from itertools import count

from hgd.hours.importing import Hours, nth_id
from hgd_schemas.text import name_key
from hgd_tracker.catalog import Catalog
from hgd_tracker.entries import Entry

Key = Callable[[Entry], Hashable]


def match_rows(hours: Hours, stored: dict[str, Entry], catalog: Catalog) -> dict[str, Entry]:
    """The stored entry for each row that has one, by the row's id. No two rows get the same.

    A row with no id of its own is known by its person, time, mode and game. The time on the clock
    is tried before the instant, because the zone may have been assumed differently last time.
    """
    sources = hours.sources
    matched = {e.id: stored[e.id] for e in hours.entries if sources[e.id].has_id and e.id in stored}
    rows = [
        row
        for row in hours.entries
        if row.id not in matched and (row.id == row.natural_id or not sources[row.id].has_id)
    ]
    first_facts = dict(_as_first_imported(rows, stored))
    times, ids = {time for row in rows for time in (row.at, clock_of(row))}, {r.id for r in rows}
    free = {
        entry.id: entry
        for entry in stored.values()
        if entry.id not in matched
        if entry.id in first_facts or entry.id in ids or times & {entry.at, clock_of(entry)}
    }

    def by_clock(entry: Entry) -> Hashable:
        return clock_key(entry), catalog.game_key(entry)

    def pair(key: Key, details: Key, facts: dict[str, Entry]) -> None:
        if not (waiting := [row for row in rows if free and row.id not in matched]):
            return
        queues = defaultdict[Hashable, deque[Entry]](deque)
        for entry in free.values():
            queues[key(facts.get(entry.id, entry)), details(entry)].append(entry)
        for row in waiting:
            if queue := queues.get((key(row), details(row))):
                matched[row.id] = free.pop(queue.popleft().id)

    for key, facts in ((by_clock, first_facts), (by_clock, {}), (catalog.facts_of, {})):
        for details in _DETAILS:
            pair(key, details, facts)
    # An edit may have changed the offset too.
    pair(lambda entry: entry.id, lambda entry: None, {})
    return matched


# Among plays of one game in one minute, those that are most alike are paired first.
_DETAILS: tuple[Key, ...] = (
    lambda entry: (entry.companions, entry.note, entry.with_others, entry.own, entry.sketch),
    lambda entry: entry.companions or entry.note,
    lambda entry: None,
)


def clock_key(entry: Entry) -> Hashable:
    """Who did it, in which mode, and what their clock showed."""
    return name_key(entry.person), clock_of(entry), entry.mode


def clock_of(entry: Entry) -> datetime | None:
    return entry.at and entry.at.replace(tzinfo=None)


def _as_first_imported(rows: list[Entry], stored: dict[str, Entry]) -> Iterator[tuple[str, Entry]]:
    """The row that each stored entry's id was made from. It finds one that was edited since."""
    offsets = {entry.at.tzinfo for entry in stored.values() if entry.at}
    for row in {(clock_of(row), row.natural_id): row for row in rows}.values():
        for offset in offsets:
            natural_id = replace(row, at=row.at and row.at.replace(tzinfo=offset)).natural_id
            for earlier in count():
                if not (entry := stored.get(nth_id(natural_id, earlier))):
                    break
                if entry.at and entry.at.tzinfo == offset:
                    yield entry.id, row
