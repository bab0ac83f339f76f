"""One game from start to finish, with a referee that holds the secrets."""

from collections.abc import Sequence
from random import Random
from typing import Any

from hgd.engines.protocol import Bot, Move, Outcome, State
from hgd.engines.setups import Setup
from hgd_schemas.errors import BadInput


class IllegalMove(BadInput):
    pass


class Match:
    """The same setup, seed and moves always give the same game."""

    state: State[Any]
    outcome: Outcome | None
    moves: Sequence[Move]

    def __init__(self, setup: Setup, seed: int | str) -> None:
        # A bot has a generator of its own, from which it can learn nothing of the dice.
        self._chance = Random(f"{seed} chance")
        self.whims = [Random(f"{seed} seat {seat}") for seat in range(len(setup.roles))]
        self._enter(setup.engine.start(setup.options, self._chance))

    def choice_of(self, bot: Bot[Any]) -> Move:
        """What a bot would play for the seat whose turn it is."""
        seat = self.state.turn
        return bot.choose(self.state.seen_by(seat), self.moves, self.whims[seat])

    def play(self, move: Move) -> None:
        if move not in self.moves:
            raise IllegalMove(f"`{move}` is not a legal move now.")
        self._enter(self.state.after(move, self._chance))

    def _enter(self, state: State[Any]) -> None:
        self.state, self.outcome = state, state.outcome()
        self.moves = () if self.outcome else state.moves()


def play_out(setup: Setup, bots: Sequence[str], seed: int | str) -> Outcome:
    """A game between bots, which are named in the order of their seats."""
    match, players = Match(setup, seed), [setup.bot_named(name) for name in bots]
    while not match.outcome:
        match.play(match.choice_of(players[match.state.turn]))
    return match.outcome
