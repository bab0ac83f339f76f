"""Building the site, beside the peers."""

import os
import shutil
import socket
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.request import urlopen

from bench.archives import made_up_archive
from bench.measuring import (
    HGD,
    Cost,
    cost_of,
    median,
    megabytes,
    memory_in_all,
    print_table,
    size_of,
    verdict,
)
from bench.peers import HUGO, PAGEFIND, PEERS, Peer
from hgd.archive.contents import Archive
from hgd.archive.loading import load

FIRST, AGAIN, BOTH = "**hgd**, first build", "**hgd**, after one edit", "Hugo with Pagefind"
_HEADERS = ("Build", "Time", "CPU", "Peak memory")
_PATIENCE = 600  # seconds


def report(root: Path, runs: int) -> None:
    """In turns, so that whatever else the machine is doing falls on all alike."""
    archive = load(root)
    turns = [dict(_one_turn(archive)) for _ in range(runs)]
    costs = {name: median(turn[name] for turn in turns) for name in turns[0]}
    print_table(_HEADERS, (_row(name, cost) for name, cost in costs.items()))
    saving = statistics.median(_seconds_to_preview(archive, edits=runs + 2))
    print(f"\n{len(archive.games):,} games make {megabytes(size_of(root / 'site'))}.", end=" ")
    print(f"Under `hgd serve`, a saved record is on its page after {saving:.2f} s.")
    if not HUGO.is_installed:
        print("There are no ratios: Hugo is not on the PATH.")
        return
    _print_aims(
        ("First build ÷ Hugo with Pagefind", costs[FIRST].seconds / costs[BOTH].seconds, 1.25),
        ("After one edit ÷ Hugo with Pagefind", costs[AGAIN].seconds / costs[BOTH].seconds, 0.8),
        ("Saving under `hgd serve` ÷ Hugo alone", saving / costs[HUGO.name].seconds, 1),
    )


def report_peers(root: Path) -> None:
    archive = load(root)
    rows = (_row(peer.name, _build_with(peer, archive)[0]) for peer in PEERS if peer.is_installed)
    print_table(_HEADERS, [_row(FIRST, _first_build(root)), *rows])


def report_growth(scratch: Path, games: int) -> None:
    costs = {n: _growth_cost(made_up_archive(scratch / str(n), n)) for n in (games, games * 10)}
    headers = (*_HEADERS[:-1], "Peak memory of all its processes")
    print_table(headers, (_row(f"{n:,} made-up games", cost) for n, cost in costs.items()))
    few, many = costs.values()
    _print_aims(
        ("Time, for ten times the games", many.seconds / few.seconds, 11),
        ("Peak memory, GB", many.peak_bytes / 1e9, 1),
    )


def _one_turn(archive: Archive) -> Iterator[tuple[str, Cost]]:
    yield FIRST, _first_build(archive.root)
    _edit(archive, "One more rule.")
    yield AGAIN, cost_of([*HGD, "build"], archive.root)
    if HUGO.is_installed:
        alone, folder = _build_with(HUGO, archive)
        yield HUGO.name, alone
        yield BOTH, alone.then(cost_of(PAGEFIND, folder))


def _first_build(root: Path) -> Cost:
    _forget_builds(root)
    return cost_of([*HGD, "build"], root)


def _growth_cost(root: Path) -> Cost:
    cost = _first_build(root)
    _forget_builds(root)
    return replace(cost, peak_bytes=memory_in_all([*HGD, "build"], root))


def _forget_builds(root: Path) -> None:
    for folder in (os.environ["HGD_CACHE"], root / "site"):
        shutil.rmtree(folder, ignore_errors=True)


def _build_with(peer: Peer, archive: Archive) -> tuple[Cost, Path]:
    shutil.rmtree(folder := archive.root.with_name("peer"), ignore_errors=True)
    peer.set_up(archive, folder)
    return cost_of(peer.command, folder), folder


def _edit(archive: Archive, words: str) -> None:
    path = archive.root / next(iter(archive.games.values())).document.file
    path.write_text(f"{path.read_text('utf-8')}\n{words}\n", "utf-8")


def _seconds_to_preview(archive: Archive, edits: int) -> list[float]:
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    url, times = f"http://127.0.0.1:{port}/games/{next(iter(archive.games))}/", []
    command = [*HGD, "serve", "--port", str(port)]
    with subprocess.Popen(command, cwd=archive.root, stderr=subprocess.DEVNULL) as server:
        try:
            _seconds_until(url, "")
            for number in range(edits):
                time.sleep(3)  # as a writer would, while the search index catches up
                _edit(archive, words := f"Previewed rule {number}.")
                times.append(_seconds_until(url, words))
        finally:
            server.terminate()
    return times


def _seconds_until(url: str, words: str) -> float:
    began = time.perf_counter()
    while (waited := time.perf_counter() - began) < _PATIENCE:
        with suppress(OSError), urlopen(url) as page:
            if words in page.read().decode():
                return time.perf_counter() - began
        time.sleep(0.02)
    raise SystemExit(f"{url} did not show the edit in {waited:.0f} s.")


def _row(name: str, cost: Cost) -> list[str]:
    return [name, f"{cost.seconds:.1f} s", f"{cost.cpu_seconds:.1f} s", megabytes(cost.peak_bytes)]


def _print_aims(*aims: tuple[str, float, float]) -> None:
    rows = ([name, f"{figure:.3g}", str(aim), verdict(figure, aim)] for name, figure, aim in aims)
    print_table(["Work", "Figure", "At most", ""], rows)
