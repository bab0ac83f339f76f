"""Suwena: sow or bank, and only pairs score."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from random import Random
from typing import Any, NamedTuple

from hgd.engines.bots import searcher
from hgd.engines.protocol import Engine, Move, Option, Options, Outcome, Ruling, changed, leaders

SIDES = ("Black", "White")
ROWS = (range(5), range(5, 10))
PITS = 10
ACTION_LIMIT = 300


class Stones(NamedTuple):
    black: int = 0
    white: int = 0

    @property
    def score(self) -> int:
        return min(self) - abs(self.black - self.white)

    def plus(self, other: "Stones") -> "Stones":
        return Stones(self.black + other.black, self.white + other.white)

    def __str__(self) -> str:
        return " ".join(f"{n}{colour}" for n, colour in zip(self, "BW", strict=True) if n) or "-"


EMPTY = Stones()
STONE = {"b": Stones(black=1), "w": Stones(white=1)}


class Suwena(NamedTuple):
    banks_facing_pit: bool
    own_side_only: bool
    pits: tuple[Stones, ...] = (Stones(black=4),) * 5 + (Stones(white=4),) * 5
    piles: tuple[Stones, ...] = (EMPTY, EMPTY)
    mover: int = 0
    lifted: int | None = None  # a mixed pit, while the opponent puts its stones in order
    must_sow: bool = False
    actions: int = 0
    news: str = ""

    @property
    def turn(self) -> int:
        return self.mover if self.lifted is None else 1 - self.mover

    def moves(self) -> Sequence[Move]:
        if self.lifted is not None:
            return ColourOrders(self.pits[self.lifted])
        verbs = ("sow",) if self.must_sow else ("sow", "bank")
        filled = [pit for pit in ROWS[self.mover] if self.pits[pit] != EMPTY]
        return [f"{verb} {pit + 1}" for verb in verbs for pit in filled]

    def after(self, move: Move, chance: Random) -> "Suwena":
        if self.lifted is not None:
            return self._sow(self.lifted, order=move)
        verb, number = move.split()
        pit = int(number) - 1
        black, white = self.pits[pit]
        if verb == "bank":
            return self._bank(pit)._then(1 - self.mover, f"{SIDES[self.mover]} banks pit {number}.")
        if black and white:
            return self._replace(lifted=pit, news="")
        return self._sow(pit, order="b" * black + "w" * white)

    def outcome(self) -> Outcome | None:
        can_move = any(self.pits[pit] != EMPTY for pit in ROWS[self.mover])
        if can_move and self.actions < ACTION_LIMIT:
            return None
        scores = [pile.score for pile in self.piles]
        why = f"{ACTION_LIMIT} actions are up" if can_move else f"{SIDES[self.mover]} has no stones"
        reason = f"{why}. Black scores {scores[0]} and White {scores[1]}."
        return Outcome(leaders(scores), self.actions, reason, by_house_limit=can_move)

    def seen_by(self, seat: int) -> "Suwena":
        return self

    def path_from(self, source: int) -> list[int]:
        """The pits in which the stones of this one would fall."""
        return [(source + step) % PITS for step in range(1, sum(self.pits[source]) + 1)]

    def _sow(self, source: int, order: str) -> "Suwena":
        pits = list(changed(self.pits, source, EMPTY))
        for landing, colour in zip(self.path_from(source), order, strict=True):
            pits[landing] = pits[landing].plus(STONE[colour])
        sown = self._replace(pits=tuple(pits), lifted=None)
        news = f"{SIDES[self.mover]} sows pit {source + 1} as {order.upper()}"
        was_empty = sum(pits[landing]) == 1
        if not was_empty or (self.own_side_only and landing not in ROWS[self.mover]):
            return sown._then(1 - self.mover, f"{news}.")
        news += ", ends in an empty pit"
        if self.banks_facing_pit:
            facing = PITS - 1 - landing
            return sown._bank(facing)._then(1 - self.mover, f"{news} and banks pit {facing + 1}.")
        return sown._then(self.mover, f"{news} and must sow again.")

    def _bank(self, pit: int) -> "Suwena":
        piles = changed(self.piles, self.mover, self.piles[self.mover].plus(self.pits[pit]))
        return self._replace(pits=changed(self.pits, pit, EMPTY), piles=piles)

    def _then(self, mover: int, news: str) -> "Suwena":
        again = mover == self.mover
        return self._replace(mover=mover, must_sow=again, actions=self.actions + 1, news=news)


@dataclass(frozen=True)
class ColourOrders(Sequence[Move]):
    """Each way for some stones to fall, such as `bwb`. A full pit has too many to list."""

    stones: Stones

    def __len__(self) -> int:
        return comb(sum(self.stones), self.stones.black)

    def __getitem__(self, position: Any) -> Any:
        return _nth_order(*self.stones, range(len(self))[position])

    def __contains__(self, order: object) -> bool:
        black, white = self.stones
        return isinstance(order, str) and "".join(sorted(order)) == "b" * black + "w" * white


@lru_cache(maxsize=10_000)
def _nth_order(black: int, white: int, n: int) -> str:
    if not (black and white):
        return "b" * black + "w" * white
    black_first = comb(black + white - 1, white)
    if n < black_first:
        return "b" + _nth_order(black - 1, white, n)
    return "w" + _nth_order(black, white - 1, n - black_first)


def start(options: Options, chance: Random) -> Suwena:
    return Suwena(options["empty_landing"] == "bank-facing", options["landing_side"] == "own")


def lead(game: Suwena, seat: int) -> float:
    return _prospects(game, seat) - _prospects(game, 1 - seat)


def _prospects(game: Suwena, seat: int) -> int:
    """A side's score, with credit for the pairs that it could make from its own row."""
    pile, row = game.piles[seat], (game.pits[pit] for pit in ROWS[seat])
    pairs: int = min(map(sum, zip(pile, *row, strict=True)))
    return pile.score + 2 * pairs


def draw(game: Suwena) -> str:
    def numbers(pits: Sequence[int], arrow: str) -> str:
        return f"{arrow:^6}" + "".join(f" {pit + 1:^7}" for pit in pits)

    def row(pits: Sequence[int], seat: int) -> str:
        cells, pile = "".join(f"{game.pits[pit]!s:^7}|" for pit in pits), game.piles[seat]
        banked = f"pile {pile}, scoring {pile.score}" if pile != EMPTY else "pile empty"
        return f"{SIDES[seat]} |{cells} {banked}"

    near, far, edge = ROWS[0], ROWS[1][::-1], " " * 6 + "+-------" * 5 + "+"
    lines = [numbers(far, "<-"), edge, row(far, 1), edge, row(near, 0), edge, numbers(near, "->")]
    if game.lifted is not None:
        source, stones = game.lifted + 1, game.pits[game.lifted]
        lines += [
            "",
            f"{SIDES[game.mover]} sows pit {source}. Say in what order its {stones} fall.",
        ]
    return "\n".join(lines)


ENGINE = Engine(
    start=start,
    roles=lambda _: SIDES,
    draw=draw,
    bots={"good": searcher(lead, positions=400), "deep": searcher(lead, positions=20_000)},
    length_in="actions",
    usual_games=100,
    how_to_move=(
        "Type `sow 3` or `bank 3`. B is a black stone and W a white one. When your opponent sows "
        "a mixed pit, type the colours in the order that they are to fall: `bwb`."
    ),
    caveat=(
        "The designer found revision 1 lopsided toward the first player. The seat that bots favour "
        "changes from one bot to the next, so these figures neither confirm that nor refute it."
    ),
    options=(
        Option(
            "empty_landing",
            "bank-facing",
            ("go-again", "bank-facing"),
            "What follows when a sowing ends in an empty pit.",
        ),
        Option("landing_side", "either", ("either", "own"), "In which row such a landing counts."),
    ),
    rulings=(
        Ruling("Black has pits 1 to 5 and goes first. White has 6 to 10, with 10 across from 1."),
        Ruling(
            "Stones fall in rising order of pits, going on from 10 to 1. A long sowing drops one "
            "in the pit that it came from, and none ever falls on a scoring pile."
        ),
        Ruling("You commit to sowing a mixed pit before you learn what order your opponent wants."),
        Ruling("A sowing ends in an empty pit if its last stone lies there alone, in either row."),
        Ruling(
            "In revision 1 the extra go may start from any pit of yours, and may earn another. "
            "If your row is bare by then, the game is over."
        ),
        Ruling(
            "In revision 2 you bank the facing pit whichever row it is in. The stone that landed "
            "is left where it fell."
        ),
        Ruling("Stones that are still in the pits at the end count for nobody."),
        Ruling(f"The piles are counted after {ACTION_LIMIT} sowings and bankings.", house=True),
    ),
)
