"""How long a full party waits: 500 open phones and ten walls, at a far brisker pace than life's."""

import io
import socket
import statistics
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random

import psutil
from PIL import Image

from bench.crowd import OpenPage, Phone, running_party
from bench.measuring import milliseconds, print_table, verdict
from hgd.party.database import PartyStore
from hgd.party.members.players import MAX_PLAYERS
from hgd_schemas.times import parse_zone
from hgd_tracker.clock import now_in
from hgd_tracker.entries import Entry, day_of

WALLS, HOURS, POLL, QUIET, BUSY = 10, 16, 2, 6, 60  # the last three in seconds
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
    with running_party(*options, "--url", f"http://127.0.0.1:{port}") as party:
        server = psutil.Process(party.process.pid)
        phones = [
            Phone(party.join, f"Player {n}", f"10.0.{n // 250}.{n % 250}", _ZONES[n % len(_ZONES)])
            for n in range(MAX_PLAYERS)
        ]
        phones[0].look(party.organiser.removeprefix(party.join))
        _log_the_day_so_far(database)
        for n in range(50):
            phones[n].share(f"earlier{n:03}", _RULES, publish="yes")
        while server.children():  # the site is being built
            time.sleep(1)
        pages = [OpenPage(phone, "" if n % 10 else "room") for n, phone in enumerate(phones)]
        pages += [OpenPage(Phone(party.join, None, f"10.1.0.{n}"), "wall") for n in range(WALLS)]
        waits: dict[str, list[float]] = defaultdict(list)
        polling: list[Job] = [(POLL, partial(page.refresh, waits)) for page in pages]

        idle = _run(polling, partial(time.sleep, QUIET), server) / len(waits["Refreshing: pulse"])
        waits.clear()  # or the quiet spell would flatter the busy one
        shared: dict[str, float] = {}

        def be_busy() -> None:
            _run(_actions(phones, shared, waits), partial(time.sleep, BUSY), server)
            time.sleep(2 * POLL)  # for the last game to arrive

        busy = _run(polling, be_busy, server)
        began, meanwhile = time.perf_counter(), defaultdict[str, list[float]](list)
        polling = [(POLL, partial(page.refresh, meanwhile)) for page in pages]
        _run(polling, phones[0].publish, server)
        publishing = time.perf_counter() - began

    for name, seconds in sorted(waits.items()):
        yield _row(name, seconds, aim=0.2)
    delays = [page.seen.get(game, 99 + at) - at for game, at in shared.items() for page in pages]
    yield [*_row("A new game, to an open page", delays, 3)[:-1], verdict(max(delays), 3)]
    yield _row("Refreshing during a publish", [*chain(*meanwhile.values())], aim=0.2)
    yield ["Publishing 50 games, with the site", "1", milliseconds(publishing), "", "", ""]
    yield ["CPU for a refresh that finds nothing", "", milliseconds(idle), "", "", ""]
    yield ["The party's share of one core", "", f"{busy / (BUSY + 2 * POLL):.0%}", "", "", ""]


def _log_the_day_so_far(database: Path) -> None:
    """Each player's hours are on the day that it is for them."""

    def hours_of(n: int) -> Iterator[Entry]:
        zone = parse_zone(_ZONES[n % len(_ZONES)])
        day = day_of(now_in(zone))
        for hour in range(HOURS):
            at = datetime(day.year, day.month, day.day, 5, tzinfo=zone) + timedelta(hours=hour)
            yield Entry(person=f"Player {n}", day=day, at=at, mode="play", game=f"Go {hour}")

    with PartyStore.open(database) as store:
        store.save(chain(*map(hours_of, range(MAX_PLAYERS))), "logging")


def _actions(
    phones: list[Phone], shared: dict[str, float], waits: dict[str, list[float]]
) -> list[Job]:
    chance, photo, unrevised = Random(0), _photo(), [*range(50)]

    def share(phone: Phone) -> float:
        seconds = phone.share(
            game := f"new{len(shared):05}", _RULES, photo * (len(shared) % 5 == 4)
        )
        shared[game] = time.perf_counter()
        return seconds

    def revise(_: Phone) -> float:
        n: int = unrevised.pop()
        return phones[n].share(f"earlier{n:03}", f"{_RULES}\nTies go again.", version="1")

    def game() -> str:
        return chance.choice(["earlier049", *shared])

    def timed(name: str, action: Callable[[Phone], float]) -> None:
        waits[name].append(action(chance.choice(phones)))

    said = {"comment": "Close!", "audience": "party"}
    actions: list[tuple[str, float, Callable[[Phone], float]]] = [
        ("Sharing a game, a fifth with a photo", 3, share),
        ("Revising a game", 5, revise),
        ("Logging a play", 1, lambda phone: phone.log(id_ := game(), game_id=id_)),
        ("Commenting", 2, lambda phone: phone.send(f"room/{game()}/comments", **said)),
        ("Opening the home page", 1, Phone.look),
        ("Opening a game", 1, lambda phone: phone.look(f"room/{game()}")),
        ("Opening My day", 3, lambda phone: phone.look("day")),
        ("Opening the boards", 3, lambda phone: phone.look("boards")),
        ("Opening the list of games", 3, lambda phone: phone.look("room")),
        ("Opening the site", 3, lambda phone: phone.look("/")),
        ("Opening the editor", 3, lambda phone: phone.look("write")),
        ("Opening the wall", 3, lambda phone: phone.look("wall")),
        ("Opening the organiser's page", 3, lambda _: phones[0].look("organiser/")),
    ]
    return [(pause, partial(timed, name, action)) for name, pause, action in actions]


def _run(jobs: list[Job], during: Callable[[], None], server: psutil.Process) -> float:
    """Do each job over and over, in a thread of its own. Returns the server's CPU seconds.

    A request that fails ends the benchmark.
    """
    done, before = threading.Event(), sum(server.cpu_times()[:2])

    def repeat(seed: int, every: float, job: Callable[[], None]) -> None:
        due = time.monotonic() + Random(seed).uniform(0, every)
        while not done.wait(due - time.monotonic()):
            job()
            due = max(due + every, time.monotonic())

    with ThreadPoolExecutor(len(jobs)) as pool:
        running = [pool.submit(repeat, seed, *job) for seed, job in enumerate(jobs)]
        try:
            during()
        finally:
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
