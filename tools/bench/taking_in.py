"""Taking in hand-ins, at a usual size and at ten times that."""

import json
import shutil
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from bench.measuring import HGD, cost_of, print_table, verdict
from hgd.archive.loading import load
from hgd.party.database import PartyStore
from hgd.party.members.players import PlayerStore
from hgd.party.members.receiving import receive
from hgd.starter import start_archive
from hgd_schemas.hand_ins import HandIn
from hgd_tracker.database import writing
from hgd_tracker.tracker import Tracker

MOST_GROWTH, MOST_SECONDS = 12, 3
RUNS = 3

_DAY = date(2024, 5, 11)
_AT = f"{_DAY}T10:00:00+00:00"

Json = dict[str, object]


def report(scratch: Path) -> None:
    cases: list[tuple[str, Callable[[int], list[Json]], int, bool]] = [
        ("Comments on a game", _comments, 20, False),
        ("The party's preview of them", _comments, 20, True),
        ("Hand-ins in one command", _hand_ins, 30, False),
        ("Days in a hand-in", _days, 50, False),
        ("Games with one title", _namesakes, 50, False),
    ]

    def rows() -> Iterator[list[str]]:
        for name, make, size, at_party in cases:
            few, many = (_cost(scratch / "intake", make(n), at_party) for n in (size, size * 10))
            aim = f"{many / few:.1f} ×; at most {MOST_GROWTH} ×: {verdict(many / few, MOST_GROWTH)}"
            if size * 10 <= 300:
                aim += f". Under {MOST_SECONDS} s: {verdict(many, MOST_SECONDS)}"
            yield [name, f"{size}: {few:.2f}", f"{size * 10}: {many:.2f}", aim]

    print_table(["In CPU seconds", "Usual", "Ten times", "Aim"], rows())


def _cost(root: Path, hand_ins: list[Json], at_party: bool) -> float:
    def once() -> float:
        shutil.rmtree(root, ignore_errors=True)
        start_archive(root, None, "https://games.example/tools")
        (root / "content/events").mkdir(exist_ok=True)
        (root / "content/events/day.yml").write_text(f"title: Day\ndate: {_DAY}\n")
        files = [root / f"{n}.txt" for n in range(len(hand_ins))]
        for file, hand_in in zip(files, hand_ins, strict=True):
            file.write_text(json.dumps(hand_in))
        if not at_party:
            return cost_of([*HGD, "submission", *files], root).cpu_seconds
        _bring_to_party(root, files)
        preview = "publish", "--party", "--dry-run", "--db", root / "party.db"
        return cost_of([*HGD, *preview], root).cpu_seconds

    return min(once() for _ in range(RUNS))


def _bring_to_party(root: Path, files: list[Path]) -> None:
    with PartyStore.open(root / "party.db") as store, writing(store.db):
        tracker = Tracker(store, load(root).catalog)
        for hand_in in (HandIn.model_validate_json(file.read_bytes()) for file in files):
            receive(tracker, PlayerStore(store).named(hand_in.person, UTC), hand_in)


def _comments(count: int) -> list[Json]:
    about: Json = {"game_id": _id(0), "game": "Game 0", "at": _AT, "publish": True}
    sent = [_hand_in("Ada", games=[_game(0, "Ada")])]
    for start in range(0, count, 10):  # a party takes ten from each player
        person = f"Reader {start}"
        said = [{"id": _id(n), "text": f"Remark {n}."} for n in range(start + 1, start + 11)]
        sent.append(_hand_in(person, comments=[about | {"author": person} | each for each in said]))
    return sent


def _hand_ins(count: int) -> list[Json]:
    people = enumerate(f"Person {n}" for n in range(count))
    return [
        _hand_in(name, key=f"{n:032}", games=[_game(n, name)], days=[_day(n, name, _DAY)])
        for n, name in people
    ]


def _days(count: int) -> list[Json]:
    return [_hand_in("Ada", days=[_day(n, "Ada", _DAY - timedelta(n)) for n in range(count)])]


def _namesakes(count: int) -> list[Json]:
    return [_hand_in("Ada", games=[_game(n, "Ada") | {"title": "Tea"} for n in range(count)])]


def _hand_in(person: str, **parts: object) -> Json:
    made = datetime(2024, 5, 11, 18, tzinfo=UTC).isoformat()
    head: Json = {"hourly_game_day": "hand-in", "format": 1, "consent": True, "made": made}
    return head | {"person": person} | parts


def _game(number: int, person: str) -> Json:
    versions = [{"number": 1, "at": _AT, "text": "Roll two dice. The higher total wins. " * 10}]
    about: Json = {"id": _id(number), "title": f"Game {number}", "by": [person]}
    return about | {"at": _AT, "day": str(_DAY), "versions": versions}


def _day(number: int, person: str, day: date) -> Json:
    entries = [
        {"id": _id(number * 10 + n), "at": f"{day}T1{n}:00Z", "mode": "play", "game": f"Play {n}"}
        for n in range(3)
    ]
    return {"person": person, "day": str(day), "entries": entries}


def _id(number: int) -> str:
    return f"a{number:015}"
