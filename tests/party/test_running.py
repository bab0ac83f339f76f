"""`hgd party` as a real process, with a crowd of phones."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

from bench.crowd import Phone, running_party
from support import HGD


def stored(hgd):
    return sorted(row["game"] for row in hgd.json("export"))


def test_fifty_phones_beside_the_command_line_lose_and_double_nothing(hgd):
    def use_phone(player):
        phone, games = Phone(party.join, f"Player {player}"), [f"{player}-{n}" for n in range(20)]
        for game in (*games, games[0]):
            phone.log(game)
        return games

    def use_keyboard():
        for n in range(5):
            subprocess.run([*HGD, "log", "play", f"typed-{n}", "--as", "Ada"], check=True)
            yield f"typed-{n}"

    with running_party() as party, ThreadPoolExecutor(51) as pool:
        typed = pool.submit(list, use_keyboard())
        sent = [game for games in pool.map(use_phone, range(50)) for game in games]
        assert sorted(sent + typed.result()) == stored(hgd)


def test_what_was_acknowledged_survives_a_kill(hgd):
    acknowledged = []

    def keep_logging(player):
        with suppress(OSError, HTTPException):
            phone = Phone(party.join, f"Player {player}")
            for n in range(100):
                phone.log(f"{player}-{n}")
                acknowledged.append(f"{player}-{n}")
                if len(acknowledged) >= 100:
                    party.process.kill()

    with running_party() as party, ThreadPoolExecutor(10) as pool:
        list(pool.map(keep_logging, range(10)))
    with running_party() as party:
        Phone(party.join, "Latecomer").log("after")
    assert 100 <= len(acknowledged) < 1000
    assert {*acknowledged, "after"} <= set(stored(hgd))
