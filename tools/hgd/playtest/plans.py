"""A playtest: which games to play, and playing them on every core."""

import os
import signal
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import product

from hgd.archive.engine_setup import playable_revisions, setup_of
from hgd.archive.playtest_results import Matchup, Results
from hgd.engines.matches import play_out
from hgd.engines.setups import Setup
from hgd.repository import as_typed
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game

USUAL_SEED = 1
USUAL_BOTS = (("random",), ("good", "random"), ("random", "good"), ("good",))
MOST_MATCHUPS = 200

_BATCH = 5  # games that a process takes at a time

Bots = tuple[str, ...]


@dataclass(frozen=True)
class Plan:
    """What was asked for. Whatever is left empty gets the usual comparison."""

    slug: str
    game: Game
    revisions: Sequence[str] = ()
    options: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the values to compare
    bots: Sequence[Bots] = ()
    games: int | None = None
    seed: int = USUAL_SEED

    @cached_property
    def setups(self) -> list[Setup]:
        revisions = self.revisions or playable_revisions(self.game)
        setups: list[Setup] = []
        for revision, values in product(revisions, product(*self.options.values())):
            setup = setup_of(self.game, revision, dict(zip(self.options, values, strict=True)))
            if setup not in setups:
                setups.append(setup)
            if len(setups) * len(self.bots or USUAL_BOTS) > MOST_MATCHUPS:
                raise BadInput(f"That is over {MOST_MATCHUPS} matchups. Compare fewer at a time.")
        return setups

    @cached_property
    def matchups(self) -> list[tuple[Setup, Bots]]:
        lineups = dict.fromkeys(self.bots or USUAL_BOTS)
        return [(setup, seated(setup, bots)) for bots in lineups for setup in self.setups]

    @property
    def games_each(self) -> int:
        return self.games or self.setups[0].engine.usual_games

    @property
    def command(self) -> str:
        words = ["hgd", "playtest", self.slug]
        for revision in dict.fromkeys(setup.revision for setup in self.setups if self.revisions):
            words += ["--revision", str(revision)]
        for name in self.options:
            values = dict.fromkeys(setup.options[name] for setup in self.setups)
            words += ["--option", f"{name}={','.join(values)}"]
        for bots in self.bots:
            words += ["--bots", ",".join(bots)]
        return as_typed(*words, "--games", str(self.games_each), "--seed", str(self.seed))


def seated(setup: Setup, bots: Bots) -> Bots:
    """A bot for each seat, from one for all, one for each role, or one for each seat."""
    for name in bots:
        setup.bot_named(name)
    roles = list(dict.fromkeys(setup.roles))
    if len(bots) == len(setup.seats):
        return bots
    if len(bots) == len(roles):
        return tuple(bots[roles.index(role)] for role in setup.roles)
    if len(bots) == 1:
        return bots * len(setup.seats)
    raise BadInput(f"Name one bot, or one for each of these: {', '.join(setup.seats)}.")


def run(
    plan: Plan, jobs: int | None = None, on_game: Callable[[], object] = lambda: None
) -> Results:
    """Each game has a seed of its own, so it does not matter which process plays it."""
    seeds = [f"{plan.seed}/{number}" for number in range(plan.games_each)]
    pool = ProcessPoolExecutor(jobs or _cores(), initializer=_leave_interrupts_to_parent)
    matchups = []
    try:
        for setup, bots in plan.matchups:
            outcomes = []
            for outcome in pool.map(partial(play_out, setup, bots), seeds, chunksize=_BATCH):
                outcomes.append(outcome)
                on_game()
            matchups.append(Matchup.counting(setup, bots, outcomes))
    finally:
        pool.shutdown(cancel_futures=True)
    setup = plan.setups[0]
    return Results(
        format=1,
        engine=setup.engine_name,
        edition=setup.engine.edition,
        command=plan.command,
        seed=plan.seed,
        matchups=tuple(matchups),
    )


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
