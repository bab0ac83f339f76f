"""How long a full party waits: 500 open phones and ten walls, at a far brisker pace than life's."""

import io
import socket
import statistics
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC
from functools import partial
from pathlib import Path
from random import Random

import psutil
from PIL import Image

from bench.crowd import OpenPage, Phone, running_party
from bench.measuring import HGD, cost_of, milliseconds, print_table, verdict
from hgd.party.database import PartyStore
from hgd.party.members.players import MAX_PLAYERS
from hgd_tracker.clock import now_in
from hgd_tracker.entries import Entry, day_of

WALLS, HOURS, POLL, QUIET, BUSY = 10, 16, 2, 10, 60  # the last three in seconds
_ZONES = ("UTC", "America/Los_Angeles", "America/New_York", "Asia/Kolkata", "Pacific/Auckland")
_RULES = "## Play\n\n" + "Each player rolls two dice, and **keeps** the higher one.\n" * 20

Job = tuple[float, Callable[[], None]]  # and how many seconds apart it is done


def report(root: Path) -> None:
    heading = f"{MAX_PLAYERS} players with {HOURS} entries each, and {WALLS} walls"
    print_table([heading, "Count", "Median", "95%", "Most", "Aim"], _rows(root))


def _rows(root: Path) -> Iterator[list[str]]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = str(spare.getsockname()[1])
    database = root.with_name("party.db")
    options = ("--archive", str(root), "--db", str(database), "--tz", "UTC", "--port", port)
    cost_of([*HGD, "build"], root)
    with running_party(*options, "--url", f"http://127.0.0.1:{port}") as party:
        server = psutil.Process(party.process.pid)
        phones = [
            Phone(party.join, f"Player {n}", f"10.0.{n // 250}.{n % 250}", _ZONES[n % len(_ZONES)])
            for n in range(MAX_PLAYERS)
        ]
        phones[0].look(party.organiser.removeprefix(party.join))
        _log_the_day_so_far(database)
        for n in range(50):
            phones[n].share(f"earlier{n:03}", _RULES)
        while server.children():  # the site is being built
            time.sleep(1)
        pages = [OpenPage(phone, "" if n % 10 else "room") for n, phone in enumerate(phones)]
        pages += [OpenPage(Phone(party.join, None, f"10.1.0.{n}"), "wall") for n in range(WALLS)]
        waits: dict[str, list[float]] = defaultdict(list)
        polling: list[Job] = [(POLL, partial(page.refresh, waits)) for page in pages]

        idle = _run(polling, QUIET, server) / len(waits["Refreshing: pulse"])
        shared: dict[str, float] = {}
        busy = _run(polling + _actions(phones, shared, waits), BUSY, server)
        _run(polling, 2 * POLL, server)

    for name, seconds in waits.items():
        yield _row(name, seconds, aim=0.2)
    delays = [page.seen.get(game, 99 + at) - at for game, at in shared.items() for page in pages]
    yield [*_row("A new game, to an open page", delays, 3)[:-1], verdict(max(delays), 3)]
    yield ["CPU for a refresh that finds nothing", "", milliseconds(idle), "", "", ""]
    yield ["The party's share of one core", "", f"{busy / BUSY:.0%}", "", "", ""]


def _log_the_day_so_far(database: Path) -> None:
    now = now_in(UTC)
    with PartyStore.open(database) as store:
        played = (
            Entry(person=f"Player {n}", day=day_of(now), at=at, mode="play", game=f"Go {at.hour}")
            for at in (now.replace(hour=hour + 5) for hour in range(HOURS))
            for n in range(MAX_PLAYERS)
        )
        store.save(played, "logging")


def _actions(
    phones: list[Phone], shared: dict[str, float], waits: dict[str, list[float]]
) -> list[Job]:
    chance, photo = Random(0), _photo()

    def share(phone: Phone) -> float:
        seconds = phone.share(
            game := f"new{len(shared):05}", _RULES, photo * (len(shared) % 5 == 4)
        )
        shared[game] = time.perf_counter()
        return seconds

    def game() -> str:
        return chance.choice(["earlier049", *shared])

    def timed(name: str, action: Callable[[Phone], float]) -> None:
        waits[name].append(action(chance.choice(phones)))

    said = {"comment": "Close!", "audience": "party"}
    actions: list[tuple[str, float, Callable[[Phone], float]]] = [
        ("Sharing a game, a fifth with a photo", 3, share),
        ("Logging a play", 1, lambda phone: phone.log(id_ := game(), game_id=id_)),
        ("Commenting", 2, lambda phone: phone.send(f"room/{game()}/comments", **said)),
        ("Opening the home page", 1, Phone.look),
        ("Opening a game", 1, lambda phone: phone.look(f"room/{game()}")),
        ("Opening the editor", 3, lambda phone: phone.look("write")),
        ("Opening the wall", 3, lambda phone: phone.look("wall")),
        ("Opening the organiser's page", 3, lambda _: phones[0].look("organiser/")),
    ]
    return [(pause, partial(timed, name, action)) for name, pause, action in actions]


def _run(jobs: list[Job], seconds: int, server: psutil.Process) -> float:
    """Do each job over and over, in a thread of its own. Returns the server's CPU seconds."""
    done, before = threading.Event(), sum(server.cpu_times()[:2])

    def repeat(seed: int, every: float, job: Callable[[], None]) -> None:
        due = time.monotonic() + Random(seed).uniform(0, every)
        while not done.wait(due - time.monotonic()):
            job()
            due = max(due + every, time.monotonic())

    with ThreadPoolExecutor(len(jobs)) as pool:
        running = [pool.submit(repeat, seed, *job) for seed, job in enumerate(jobs)]
        time.sleep(seconds)
        done.set()
    for each in running:
        each.result()
    return sum(server.cpu_times()[:2]) - before


def _photo() -> bytes:
    """As large as the editor makes them."""
    grain = Image.frombytes("RGB", (400, 300), Random(0).randbytes(400 * 300 * 3))
    grain.resize((1600, 1200)).save(data := io.BytesIO(), "JPEG", quality=70)
    return data.getvalue()


def _row(name: str, seconds: list[float], aim: float) -> list[str]:
    high = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    figures = map(milliseconds, (statistics.median(seconds), high, max(seconds)))
    return [name, f"{len(seconds):,}", *figures, verdict(high, aim)]
