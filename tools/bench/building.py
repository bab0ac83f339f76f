"""Building the site, beside the peers."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from bench.measuring import HGD, Cost, cost_of, median, megabytes, print_table, size_of, verdict
from bench.peers import MATERIAL_BLOG, PEERS
from hgd.archive.loading import load

FIRST, AGAIN = "**hgd**, first build", "**hgd**, after one edit"


def report(small: Path, large: Path, runs: int) -> None:
    results: dict[tuple[Path, str], tuple[Cost, int]] = {}

    def rows() -> Iterator[list[str]]:
        for root in (small, large):
            games = len(load(root).games)
            for name, cost, site in _builds(root, runs):
                results[root, name] = cost, size_of(site)
                times = [f"{cost.seconds:.1f} s", f"{cost.cpu_seconds:.1f} s"]
                sizes = map(megabytes, (cost.peak_bytes, size_of(site)))
                yield [f"{games:,}", name, *times, *sizes]

    print_table(["Games", "Build", "Time", "CPU", "Peak memory", "Output"], rows())
    (first, size), (few, few_size) = results[large, FIRST], results[small, FIRST]
    again, blog = results[large, AGAIN][0], results[large, MATERIAL_BLOG.name][0]
    ratios = [
        ("First build ÷ Material's blog", first.seconds / blog.seconds, 0.5),
        ("Build after one edit ÷ Material's blog", again.seconds / blog.seconds, 0.25),
        ("Time, for ten times the games", first.seconds / few.seconds, 11),
        ("Output, for ten times the games", size / few_size, 11),
        ("Peak memory, MB", first.peak_bytes / 1e6, 400),
    ]
    print_table(
        ["Work", "Figure", "At most", ""],
        ([name, f"{figure:.3g}", str(aim), verdict(figure, aim)] for name, figure, aim in ratios),
    )


def _builds(root: Path, runs: int) -> Iterator[tuple[str, Cost, Path]]:
    archive = load(root)
    edited = root / next(iter(archive.games.values())).document.file

    def first() -> Cost:
        for folder in (os.environ["HGD_CACHE"], root / "site"):
            shutil.rmtree(folder, ignore_errors=True)
        return cost_of([*HGD, "build"], root)

    def again() -> Cost:
        edited.write_text(f"{edited.read_text('utf-8')}\nOne more rule.\n", "utf-8")
        return cost_of([*HGD, "build"], root)

    yield FIRST, median(first() for _ in range(runs)), root / "site"
    yield AGAIN, median(again() for _ in range(runs)), root / "site"
    for position, peer in enumerate(peer for peer in PEERS if peer.is_installed):
        costs = []
        for run in range(runs):
            folder = root.with_name(f"{root.name}-peer-{position}-{run}")
            peer.set_up(archive, folder)
            costs.append(cost_of(peer.command, folder))
        yield peer.name, median(costs), folder / "site"
