"""`make bench`: measures the figures in docs/performance.md."""

import os
import platform
import tempfile
from pathlib import Path

import click

from bench import (
    browsing,
    building,
    events,
    logging_hours,
    partying,
    playing,
    playtesting,
    sizes,
    taking_in,
    tracking,
)
from bench.archives import copy_of, made_up_archive

USUAL = ("build", "intake", "catalog", "log", "tracker", "party", "events", "playtest")
SLOW = ("play", "peers", "growth", "sizes")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(USUAL + SLOW))
@click.option("--games", type=click.IntRange(min=10), default=2500, help="How many to make up.")
@click.option("--archive", type=click.Path(exists=True, path_type=Path), help="Use its games.")
@click.option("--runs", type=click.IntRange(min=1), default=1, help="Builds to take the median of.")
@click.option("--beside", type=click.Path(exists=True, path_type=Path), help="Another hgd program.")
def bench(
    parts: tuple[str, ...], games: int, archive: Path | None, runs: int, beside: Path | None
) -> None:
    """Measure PARTS, or all but play, peers, growth and sizes, which take minutes each.

    Nothing outside a temporary folder is changed.
    """
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, ", end="")
    print(f"Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as scratch:
        # Bytecode is kept, as it is for the peers and for any installed copy of hgd.
        for name in ("HGD_ARCHIVE", "PYTHONDONTWRITEBYTECODE"):
            os.environ.pop(name, None)
        os.environ.update(HGD_CACHE=f"{scratch}/cache", HGD_DB=f"{scratch}/hours.db")
        os.environ["HGD_SITE_URL"] = "https://games.example/"
        folder = Path(scratch, "archive")
        root = copy_of(archive.resolve(), folder) if archive else made_up_archive(folder, games)
        reports = {
            "build": lambda: building.report(root, runs, beside and beside.absolute()),
            "catalog": lambda: browsing.report(root),
            "log": lambda: logging_hours.report(root),
            "tracker": lambda: tracking.report(root),
            "party": lambda: partying.report(root),
            "events": lambda: events.report(root),
            "playtest": playtesting.report,
            "play": playing.report,
            "intake": lambda: taking_in.report(Path(scratch)),
            "peers": lambda: building.report_peers(root),
            "growth": lambda: building.report_growth(Path(scratch), games),
            "sizes": sizes.report,
        }
        for part in parts or USUAL:
            reports[part]()


bench()
