"""How long the bots take: over one move, and over a default playtest."""

import time
from collections.abc import Iterator
from pathlib import Path

from bench.measuring import HGD, cost_of, milliseconds, print_table, verdict
from hgd.archive.engine_setup import setup_of
from hgd.archive.loading import load
from hgd.engines.matches import Match
from hgd.engines.setups import Setup, bots_of
from hgd.starter import STARTER

GAMES_TIMED = 3


def report() -> None:
    headers = ["Game", "Slowest reply of any bot", "Aim: 2 s", "Default playtest", "Aim: 60 s"]
    print_table(headers, _rows(STARTER))


def _rows(root: Path) -> Iterator[list[str]]:
    for slug, game in load(root).games.items():
        if game.meta.engine:
            reply = max(_replies(setup_of(game.meta)))
            whole = cost_of([*HGD, "playtest", slug], root).seconds
            yield [
                slug,
                milliseconds(reply),
                verdict(reply, 2),
                f"{whole:.0f} s",
                verdict(whole, 60),
            ]


def _replies(setup: Setup) -> Iterator[float]:
    for bot in bots_of(setup.engine).values():
        for seed in range(GAMES_TIMED):
            match = Match(setup, seed)
            while not match.outcome:
                began = time.perf_counter()
                move = match.choice_of(bot)
                yield time.perf_counter() - began
                match.play(move)
