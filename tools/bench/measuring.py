"""What a command costs, and the tables in which that is reported."""

import json
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

HGD = (sys.executable, "-m", "hgd")

# A child's peak memory starts from its parent's, so a small process stands between.
_METER = """
import json, resource, subprocess, sys, time
began = time.perf_counter()
done = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps([time.perf_counter() - began, used.ru_utime + used.ru_stime, peak]))
sys.exit(done.returncode)
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_bytes: int  # of its largest process

    def then(self, other: "Cost") -> "Cost":
        seconds, cpu_seconds = self.seconds + other.seconds, self.cpu_seconds + other.cpu_seconds
        return Cost(seconds, cpu_seconds, max(self.peak_bytes, other.peak_bytes))


def cost_of(command: Sequence[str | Path], folder: Path) -> Cost:
    metered = [sys.executable, "-S", "-c", _METER, *command]
    done = subprocess.run(metered, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stderr[-2000:]}")
    return Cost(*json.loads(done.stdout))


def memory_in_all(command: Sequence[str | Path], folder: Path) -> int:
    """The most that a command and its helpers hold at once, with what they share counted once.

    Looking slows the command, so this is no run to time.
    """
    peak = 0
    with psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):  # one of them has just ended
                family = (each.memory_full_info() for each in (process, *process.children(True)))
                peak = max(peak, sum(getattr(each, "pss", each.rss) for each in family))
            time.sleep(0.05)
    if process.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed.")
    return peak


def median(costs: Iterable[Cost]) -> Cost:
    ordered = sorted(costs, key=lambda cost: cost.seconds)
    return ordered[len(ordered) // 2]


def size_of(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.{1 if size < 1e7 else 0}f} MB"


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.01 else 0}f} ms"


def verdict(figure: float, aim: float) -> str:
    return "met" if figure <= aim else "**missed**"


def print_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """In Markdown, a row at a time as each is measured."""
    print(f"\n| {' | '.join(headers)} |\n{'|---' * len(headers)}|", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
