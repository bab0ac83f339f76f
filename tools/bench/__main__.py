"""`make bench`: prints the tables of docs/performance.md."""

import os
import platform
import tempfile
from pathlib import Path

import click

from bench import browsing, building, partying, playtesting, tracking
from bench.archives import copy_of, made_up_archive

PARTS = ("build", "catalog", "tracker", "party", "playtest")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--games", type=click.IntRange(min=10), default=2500, help="How many to make up.")
@click.option("--archive", type=click.Path(exists=True, path_type=Path), help="Use its games.")
@click.option("--runs", type=click.IntRange(min=1), default=1, help="Builds to take the median of.")
def bench(parts: tuple[str, ...], games: int, archive: Path | None, runs: int) -> None:
    """Measure PARTS, or everything. Nothing outside a temporary folder is changed."""
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, ", end="")
    print(f"Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as scratch:
        # Bytecode is kept, as it is for the peers and for any installed copy of hgd.
        for name in ("HGD_ARCHIVE", "PYTHONDONTWRITEBYTECODE"):
            os.environ.pop(name, None)
        os.environ.update(HGD_CACHE=f"{scratch}/cache", HGD_DB=f"{scratch}/hours.db")
        os.environ["HGD_SITE_URL"] = "https://games.example/"
        small, large = (
            copy_of(archive.resolve(), Path(scratch, name), one_in)
            if archive
            else made_up_archive(Path(scratch, name), games // one_in)
            for name, one_in in (("small", 10), ("large", 1))
        )
        reports = {
            "build": lambda: building.report(small, large, runs),
            "catalog": lambda: browsing.report(large),
            "tracker": lambda: tracking.report(large),
            "party": lambda: partying.report(large),
            "playtest": playtesting.report,
        }
        for part in parts or PARTS:
            reports[part]()


bench()
