"""How long fifty phones wait for the party page, beside a writer at the command line."""

import statistics
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from bench.crowd import Phone, running_party
from bench.measuring import HGD, milliseconds, print_table, verdict

PHONES, ENTRIES = 50, 20


def report(root: Path) -> None:
    print_table(["Fifty phones, 20 entries each", "Median", "95%", "Aim: 200 ms"], _rows(root))


def _rows(root: Path) -> Iterator[list[str]]:
    for pause, loads, how in ((0, False, "with no pause"), (4, True, "about 4 s apart")):
        database = str(root.with_name(f"party-{pause}.db"))
        options = ("--archive", str(root), "--db", database)
        with running_party(*options) as party, ThreadPoolExecutor(PHONES) as pool:
            phones = [Phone(party.join, f"Player {n}") for n in range(PHONES)]
            using = [pool.submit(_use, phones[n], n, pause, loads) for n in range(PHONES)]
            while not all(each.done() for each in using):
                log = [*HGD, "log", "play", "chess", "--as", "Ada", *options]
                subprocess.run(log, check=True, capture_output=True)
                time.sleep(1)
        waits = [wait for each in using for wait in each.result()]
        for name, seconds in zip(
            ("Saving", "Loading my day"), zip(*waits, strict=True), strict=False
        ):
            high = statistics.quantiles(seconds, n=20)[-1]
            figures = map(milliseconds, (statistics.median(seconds), high))
            yield [f"{name}, {how}", *figures, verdict(high, 0.2)]


def _use(phone: Phone, seed: int, pause: float, loads: bool) -> list[tuple[float, ...]]:
    chance, waits = Random(seed), list[tuple[float, ...]]()
    for n in range(ENTRIES):
        time.sleep(chance.uniform(0, 2 * pause))
        waits.append((phone.log(f"Game {n}"), *([phone.look()] if loads else [])))
    return waits
