"""Building the site, beside the peers."""

import os
import shutil
import socket
import statistics
import subprocess
import time
from collections.abc import Iterator, Sequence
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
)
from bench.peers import HUGO, PAGEFIND, PEERS, Peer
from hgd.archive.contents import Archive
from hgd.archive.loading import load

FIRST, AGAIN, BOTH = "**hgd**, first build", "**hgd**, after one edit", "Hugo with Pagefind"
OTHER_FIRST, OTHER_AGAIN = "The other hgd, first build", "The other hgd, after one edit"
SAVING = "Saving under `hgd serve`"
_HEADERS = ("Build", "Time", "CPU", "Peak memory")
_PATIENCE = 600  # seconds


def report(root: Path, runs: int, beside: Path | None) -> None:
    """In turns, so that whatever else the machine is doing falls on all alike."""
    archive = load(root)
    other = _archive_for(beside, root) if beside else None
    turns = [dict(_one_turn(archive, other)) for _ in range(runs)]
    costs = {name: median(turn[name] for turn in turns) for name in turns[0]}
    print_table(_HEADERS, (_row(name, cost) for name, cost in costs.items()))
    saving = statistics.median(_seconds_to_preview(archive, edits=runs + 2))
    print(f"\n{len(archive.games):,} games make {megabytes(size_of(root / 'site'))}.", end=" ")
    print(f"Under `hgd serve`, a saved record is on its page after {saving:.2f} s.")
    seconds = {name: cost.seconds for name, cost in costs.items()} | {SAVING: saving}
    if not HUGO.is_installed:
        print("Hugo is not on the PATH.")
    ratios = ((FIRST, OTHER_FIRST), (FIRST, BOTH), (AGAIN, BOTH), (SAVING, HUGO.name))
    rows = ([a, b, f"{seconds[a] / seconds[b]:.2f}"] for a, b in ratios if b in seconds)
    print_table(["Time of", "Divided by", "Ratio"], rows)


def report_peers(root: Path) -> None:
    archive = load(root)
    rows = (_row(peer.name, _build_with(peer, archive)[0]) for peer in PEERS if peer.is_installed)
    print_table(_HEADERS, [_row(FIRST, _first_build(root)), *rows])


def report_growth(scratch: Path, games: int) -> None:
    costs = {n: _growth_cost(made_up_archive(scratch / str(n), n)) for n in (games, games * 10)}
    headers = (*_HEADERS[:-1], "Peak memory of all its processes")
    print_table(headers, (_row(f"{n:,} made-up games", cost) for n, cost in costs.items()))
    few, many = costs.values()
    print(f"\nTen times the games take {many.seconds / few.seconds:.1f} times as long.")


def _archive_for(program: Path, root: Path) -> tuple[Path, Archive]:
    """The same records, beside the settings that the other program starts an archive with."""
    cost_of([program, "init", "beside"], root.parent)
    folder = root.with_name("beside")
    for kind in ("games", "events"):
        shutil.copytree(root / "content" / kind, folder / "content" / kind, dirs_exist_ok=True)
    return program, load(folder)


def _one_turn(archive: Archive, other: tuple[Path, Archive] | None) -> Iterator[tuple[str, Cost]]:
    yield from zip((FIRST, AGAIN), _two_builds(HGD, archive), strict=True)
    if other:
        yield from zip((OTHER_FIRST, OTHER_AGAIN), _two_builds(other[:1], other[1]), strict=True)
    if HUGO.is_installed:
        alone, folder = _build_with(HUGO, archive)
        yield HUGO.name, alone
        yield BOTH, alone.then(cost_of(PAGEFIND, folder))


def _two_builds(program: Sequence[str | Path], archive: Archive) -> tuple[Cost, Cost]:
    first = _first_build(archive.root, program)
    _edit(archive, "One more rule.")
    return first, cost_of([*program, "build"], archive.root)


def _first_build(root: Path, program: Sequence[str | Path] = HGD) -> Cost:
    _forget_builds(root)
    return cost_of([*program, "build"], root)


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
