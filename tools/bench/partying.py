"""How long phones wait for the party: logging, writing games, and in a full room."""

import io
import statistics
import subprocess
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC
from pathlib import Path
from random import Random

from PIL import Image

from bench.crowd import Phone, running_party
from bench.measuring import HGD, milliseconds, print_table, verdict
from hgd.party.database import PartyStore
from hgd.party.members.players import MAX_PLAYERS, PlayerStore
from hgd_tracker.clock import now_in
from hgd_tracker.database import writing
from hgd_tracker.entries import Entry, day_of

PHONES, ENTRIES, GAMES = 50, 20, 16
SECONDS_A_GAME = 10  # on average. A real one takes an hour
_RULES = "## Play\n\n" + "Each player rolls two dice, and **keeps** the higher one.\n" * 20


def report(root: Path) -> None:
    print_table(["Fifty phones, 20 entries each", "Median", "95%", "Aim: 200 ms"], _rows(root))
    heading = f"Fifty phones, {GAMES} games each, a fifth with a photo"
    print_table([heading, "Median", "95%", "Aim: 200 ms"], _writing_rows(root))
    heading = f"{MAX_PLAYERS} players, {GAMES} entries each, and ten walls"
    print_table([heading, "Median", "95%", "Aim: 200 ms"], _full_room_rows(root))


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
            yield _row(f"{name}, {how}", seconds)


def _use(phone: Phone, seed: int, pause: float, loads: bool) -> list[tuple[float, ...]]:
    chance, waits = Random(seed), list[tuple[float, ...]]()
    for n in range(ENTRIES):
        time.sleep(chance.uniform(0, 2 * pause))
        waits.append((phone.log(f"Game {n}"), *([phone.look()] if loads else [])))
    return waits


def _writing_rows(root: Path) -> Iterator[list[str]]:
    """Each game is also read, played and commented on, while every phone and a wall refresh."""
    waits: dict[str, list[float]] = defaultdict(list)
    photo, shared, done = _photo(), list[str](), threading.Event()

    def write(number: int) -> None:
        phone, chance = phones[number], Random(number)
        for game in range(GAMES):
            time.sleep(chance.uniform(0, SECONDS_A_GAME))
            has_photo, id_ = (number + game) % 5 == 0, f"game{number:02}n{game:02}"
            waits["Opening the editor"].append(phone.look("write"))
            seconds = phone.share(id_, _RULES, photo if has_photo else None)
            waits["Sharing, with a photo" if has_photo else "Sharing"].append(seconds)
            shared.append(id_)
            time.sleep(chance.uniform(0, SECONDS_A_GAME))
            waits["Loading my day"].append(phone.look())
            other = chance.choice(shared[-PHONES:])
            waits["Loading a game"].append(phone.look(f"room/{other}"))
            waits["Logging a play"].append(phone.log(id_, game_id=other))
            waits["Commenting"].append(phone.send(f"room/{other}/comments", comment="Close!"))

    options = ("--archive", str(root), "--db", str(root.with_name("party-games.db")))
    with running_party(*options) as party, ThreadPoolExecutor(2 * PHONES + 1) as pool:
        phones = [Phone(party.join, f"Player {n}") for n in range(PHONES)]
        watching = [pool.submit(_refresh, p, "live", waits["Refreshing"], done) for p in phones]
        watching.append(pool.submit(_refresh, phones[0], "wall", waits["The wall"], done))
        try:
            list(pool.map(write, range(PHONES)))
        finally:
            done.set()
    for each in watching:
        each.result()
    yield from (_row(name, seconds) for name, seconds in waits.items())
    yield _row("All of these", [wait for seconds in waits.values() for wait in seconds])


def _full_room_rows(root: Path) -> Iterator[list[str]]:
    database, now = root.with_name("party-full.db"), now_in(UTC)
    with PartyStore.open(database) as store, writing(store.db):
        for name in (f"Player {n}" for n in range(1, MAX_PLAYERS)):
            PlayerStore(store).named(name, UTC)
            times = {n: now.replace(hour=n + 5) for n in range(GAMES)}
            played = (
                Entry(person=name, day=day_of(now), at=at, mode="play", game=f"Game {n}")
                for n, at in times.items()
            )
            store.save(played, "logging")
    waits: dict[str, list[float]] = defaultdict(list)
    done = threading.Event()
    options = ("--archive", str(root), "--db", str(database), "--tz", "UTC")
    with running_party(*options) as party, ThreadPoolExecutor(10) as pool:
        phone = Phone(party.join, "Latecomer")
        phone.look(party.organiser.removeprefix(party.join))
        watching = [
            pool.submit(_refresh, phone, "wall", waits["The wall"], done) for _ in range(10)
        ]
        try:
            for n in range(30):
                time.sleep(0.7)
                waits["Saving"].append(phone.log(f"Game {n}"))
                waits["Loading my day"].append(phone.look())
                if n % 3 == 0:
                    waits["The organiser's page"].append(phone.look("organiser/"))
        finally:
            done.set()
    for each in watching:
        each.result()
    yield from (_row(name, seconds) for name, seconds in waits.items())


def _refresh(phone: Phone, path: str, waits: list[float], done: threading.Event) -> None:
    """Every three seconds, as an open page does."""
    pause = Random(id(phone)).uniform(0, 3)
    while not done.wait(pause):
        waits.append(phone.look(path))
        pause = 3


def _photo() -> bytes:
    """As large as the editor makes them."""
    grain = Image.frombytes("RGB", (400, 300), Random(0).randbytes(400 * 300 * 3))
    grain.resize((1600, 1200)).save(data := io.BytesIO(), "JPEG", quality=70)
    return data.getvalue()


def _row(name: str, seconds: Sequence[float]) -> list[str]:
    high = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    return [name, *map(milliseconds, (statistics.median(seconds), high)), verdict(high, 0.2)]
