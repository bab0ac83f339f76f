"""Ways of choosing a move that suit any game. Work bounds them, never time, so results repeat."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from math import inf
from random import Random
from typing import Any, Generic, TypeVar

from hgd.engines.protocol import Bot, Move, State

S = TypeVar("S", bound=State[Any])

RANDOM: Bot[Any] = Bot(
    "Takes any legal move, each as likely as the next.",
    lambda _view, moves, chance: chance.choice(moves),
)

_MOST_WEIGHED = 60
_WIN = 1_000_000


def best_of(moves: Sequence[Move], worth: Callable[[Move], float], chance: Random) -> Move:
    """The move that is worth most, with ties settled by lot."""
    return max(chance.sample(moves, len(moves)), key=worth)


def searcher(lead: Callable[[S, int], float], positions: int) -> Bot[S]:
    """A bot for games with no secrets and no chance. `lead` says how far ahead a seat is."""

    def choose(state: S, moves: Sequence[Move], chance: Random) -> Move:
        search = _Search(lead, state.turn, positions, chance)
        ranked = chance.sample(moves, min(len(moves), _MOST_WEIGHED))
        with suppress(_OutOfWork):
            for depth in count() if len(ranked) > 1 else ():
                ranked = search.best_first(state, ranked, depth)
        return ranked[0]

    return Bot(f"Looks ahead by alpha-beta search, at {positions:,} positions a move.", choose)


class _OutOfWork(Exception):
    pass


@dataclass
class _Search(Generic[S]):
    lead: Callable[[S, int], float]
    seat: int
    positions_left: int
    chance: Random

    def best_first(self, state: S, moves: list[Move], depth: int) -> list[Move]:
        best, floor = moves[0], -inf
        for move in moves:
            if (value := self._value(state.after(move, self.chance), depth, floor, inf)) > floor:
                best, floor = move, value
        return sorted(moves, key=lambda move: move != best)

    def _value(self, state: S, depth: int, floor: float, ceiling: float) -> float:
        self.positions_left -= 1
        if self.positions_left < 0:
            raise _OutOfWork
        if outcome := state.outcome():
            if not outcome.winners:
                return 0
            # The depth that is left makes a quick win, or a slow loss, the better one.
            return (_WIN + depth) * (1 if self.seat in outcome.winners else -1)
        if depth == 0:
            return self.lead(state, self.seat)
        is_mine = state.turn == self.seat
        for move in state.moves():
            value = self._value(state.after(move, self.chance), depth - 1, floor, ceiling)
            floor, ceiling = (
                (max(floor, value), ceiling) if is_mine else (floor, min(ceiling, value))
            )
            if floor >= ceiling:
                break
        return floor if is_mine else ceiling
