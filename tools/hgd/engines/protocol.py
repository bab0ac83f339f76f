"""What a game gives the archive in order to be played: its states, and an Engine about them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

T = TypeVar("T")
View = TypeVar("View")
View_co = TypeVar("View_co", covariant=True)

Move = str  # as a player would type it, in lower case: `sow 3`
Options = Mapping[str, str]


class Outcome(NamedTuple):
    winners: tuple[int, ...]  # seats, all of one role; none for a draw
    length: int
    reason: str
    by_house_limit: bool = False


class State(Protocol[View_co]):
    """One moment in a game. It never changes."""

    @property
    def turn(self) -> int:
        """The seat that decides next, counted from 0."""

    @property
    def news(self) -> str:
        """What the whole table saw of the last move."""

    def moves(self) -> Sequence[Move]:
        """The legal moves, always in the same order. There is one until the game is over."""

    def after(self, move: Move, chance: Random) -> Self:
        """The state that a legal move leads to. Every roll and shuffle comes from `chance`."""

    def outcome(self) -> Outcome | None:
        """How the game ended, once it has."""

    def seen_by(self, seat: int) -> View_co:
        """What one seat may know. Bots and the screen are given nothing else."""


@dataclass(frozen=True)
class Bot(Generic[View]):
    about: str
    choose: Callable[[View, Sequence[Move], Random], Move]


class Option(NamedTuple):
    name: str
    default: str
    choices: tuple[str, ...] | range
    about: str


class Ruling(NamedTuple):
    text: str
    house: bool = False  # nothing in the designer's text supports it


@dataclass(frozen=True, kw_only=True)
class Engine(Generic[View]):
    """A module in `games/` names one of these ENGINE."""

    start: Callable[[Options, Random], State[View]]
    roles: Callable[[Options], tuple[str, ...]]  # one for each seat
    draw: Callable[[View], str]
    bots: Mapping[str, Bot[View]]  # one is named `good`; `random` comes free
    rulings: tuple[Ruling, ...]
    how_to_move: str
    caveat: str  # what a playtest of this game cannot tell
    edition: int = 1  # raised whenever a seed gives another game, which outdates what was saved
    length_in: str = "turns"
    options: tuple[Option, ...] = ()
    has_secrets: bool = False
    usual_games: int = 400  # for each matchup; fewer for a game that is slow to play


@cache
def seat_names(roles: tuple[str, ...]) -> tuple[str, ...]:
    """Seats are named for their roles, and numbered where they share one."""
    return tuple(
        f"{role} {roles[: seat + 1].count(role)}" if roles.count(role) > 1 else role
        for seat, role in enumerate(roles)
    )


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    """The winners of a game on points: the highest score, or nobody if that is shared."""
    best = max(scores)
    return (scores.index(best),) if scores.count(best) == 1 else ()


def changed(items: tuple[T, ...], position: int, item: T) -> tuple[T, ...]:
    return (*items[:position], item, *items[position + 1 :])
