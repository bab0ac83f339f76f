"""Logging an hour and scoring a day, in a database that has been used for years."""

import statistics
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bench.measuring import HGD, cost_of, median, milliseconds, print_table, verdict
from hgd.archive.loading import load
from hgd_tracker.catalog import Catalog
from hgd_tracker.entries import Entry
from hgd_tracker.store import Store
from hgd_tracker.tracker import Tracker

STORED = 100_000
PEOPLE, HOURS = 20, 10
RUNS = 15

_FIRST_HOUR = datetime(2020, 1, 1, 9, tzinfo=UTC)


def report(root: Path) -> None:
    catalog = load(root).catalog
    databases = {count: root.with_name(f"{count}.db") for count in (PEOPLE * HOURS, STORED)}
    for count, database in databases.items():
        with Store.open(database) as store:
            store.save(_entries(count, list(catalog.games)), "filling")
    # In turns, here and below, so that whatever else the machine is doing falls on both alike.
    turns = [[_seconds_to_score(each, catalog) for each in databases.values()] for _ in range(RUNS)]
    few, many = map(statistics.median, zip(*turns, strict=True))
    scoring = f"Scoring a day of {PEOPLE * HOURS} entries"
    rows = [
        [f"{scoring}, with no others stored", milliseconds(few), ""],
        [f"The same, with {STORED:,} stored", milliseconds(many), f"{many / few:.2f} × that"],
    ]

    row = root.with_name("row.json")
    row.write_text('{"person": "Ada", "game": "chess"}')
    insert = [sys.executable, "-m", "sqlite_utils", "insert", f"{row}.db", "plays", str(row)]
    log = [*HGD, "log", "play", next(iter(catalog.games)), "--as", "Ada", "--db", str(database)]
    pairs = [(cost_of(insert, root), cost_of(log, root)) for _ in range(RUNS)]
    inserting, logging = (median(costs).seconds for costs in zip(*pairs, strict=True))
    ratio = logging / inserting
    rows += [
        ["`sqlite-utils insert` of one row", milliseconds(inserting), ""],
        [
            f"`hgd log`, with {len(catalog.games):,} games and {STORED:,} stored",
            milliseconds(logging),
            f"{ratio:.1f} × the insert; at most 1.5 ×: {verdict(ratio, 1.5)}",
        ],
    ]
    print_table(["Work", "Time", "Aim"], rows)


def _entries(count: int, games: list[str]) -> list[Entry]:
    entries = []
    for n in range(count):
        days, rest = divmod(n, PEOPLE * HOURS)
        at = _FIRST_HOUR + timedelta(days=days, hours=rest // PEOPLE)
        entries.append(
            Entry(
                person=f"Player {n % PEOPLE}",
                day=at.date(),
                at=at,
                mode="play" if n % 3 else "design",
                game=games[n % len(games)],
                with_others=n % 2 == 0,
            )
        )
    return entries


def _seconds_to_score(database: Path, catalog: Catalog) -> float:
    with Store.open(database) as store:
        began = time.perf_counter()
        Tracker(store, catalog).day(_FIRST_HOUR.date())
        return time.perf_counter() - began
