"""`hgd party` as a real process, with a crowd of phones."""

import io
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from functools import partial
from http.client import HTTPException

import pytest

from bench.crowd import Phone, running_party
from hand_ins import photo
from hgd.archive.loading import load
from partying import Client, new_app
from support import HGD, free_port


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


def test_games_that_are_sent_again_after_a_kill_are_neither_lost_nor_doubled(root, hgd):
    acknowledged, port = [], str(free_port())

    def keep_writing(number, *, until=None):
        with suppress(OSError, HTTPException) if until else nullcontext():
            for game in (f"player{number}game{n}" for n in range(6)):
                phones[number].share(game, "Run.", photo(), publish="yes")
                acknowledged.append(f"Game {game}")
                if until and len(acknowledged) >= until:
                    party.process.kill()

    with running_party("--port", port) as party, ThreadPoolExecutor(4) as pool:
        phones = [Phone(party.join, f"Player {n}") for n in range(4)]
        list(pool.map(partial(keep_writing, until=6), range(4)))
    assert set(acknowledged) <= set(stored(hgd))
    assert len(acknowledged) < 24
    with running_party("--port", port), ThreadPoolExecutor(4) as pool:
        list(pool.map(keep_writing, range(4)))
    hgd("publish", "--party")
    games = load(root).games.values()
    assert sorted(game.meta.title for game in games) == stored(hgd) == sorted(set(acknowledged))
    assert {(len(game.attachments), game.meta.revisions) for game in games} == {(1, ())}


@pytest.mark.parametrize("files_written", [1, 2, 4])
def test_a_publish_that_is_killed_is_finished_or_taken_back_by_the_next(
    root, tmp_path, hgd, files_written
):
    def content():
        return sorted(path.name for path in root.glob("content/[gl]*/**/[!.]*") if path.is_file())

    app = new_app(root, tmp_path)
    phones = {name: Client(app, name) for name in ("Ada", "Bo")}
    games = {}
    for name, phone in phones.items():
        games[name] = phone.share(name, publish="yes", photos=(io.BytesIO(photo()), "photo-1.jpg"))
        phone.post("publishing", publish="hours")
    script = f"""
import itertools, os, re, signal, sys
from pathlib import Path
from hgd.cli import main
move, count = Path.replace, itertools.count(1)
def move_or_die(new, path):
    move(new, path)
    if re.search("/content/(games|logs)/", str(path)) and next(count) == {files_written}:
        os.kill(os.getpid(), signal.SIGKILL)
Path.replace, sys.argv = move_or_die, ["hgd", "publish", "--party"]
main()
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    assert len(content()) == files_written
    phones["Ada"].post(f"room/{games['Ada']}/withdrawal")
    hgd("publish", "--party")
    assert content() == ["ada.yml", "bo.md", "bo.yml", "photo-1.jpg"]
    hgd("check")
