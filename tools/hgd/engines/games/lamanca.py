"""Lamanca: feed stones onto a hex board, and freeze those that stray."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, takewhile
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from hgd.engines.bots import best_of
from hgd.engines.protocol import (
    Bot,
    Engine,
    Move,
    Option,
    Options,
    Outcome,
    Ruling,
    changed,
    leaders,
)

SIDES = ("Black", "White")
# Steps in (row, column). The homes share a row, so the first four are the diagonals.
STEPS = ((-1, -1), (-1, 0), (1, 0), (1, 1), (0, -1), (0, 1))

Cell = str  # a row's letter and a column's number: `h1`


class Board(NamedTuple):
    rows: list[list[Cell]]
    homes: tuple[Cell, Cell]
    neighbours: dict[Cell, frozenset[Cell]]
    lines: dict[Cell, list[list[Cell]]]  # from each cell outward, in each direction of movement


@cache
def hexagon(side: int, directions: int) -> Board:
    across = range(2 * side - 1)
    cells = {
        (row, column): f"{ascii_lowercase[row]}{column + 1}"
        for row in across
        for column in across
        if abs(row - column) < side
    }

    def line(row: int, column: int, step: tuple[int, int]) -> list[Cell]:
        places = ((row + n * step[0], column + n * step[1]) for n in count(1))
        return [cells[place] for place in takewhile(cells.__contains__, places)]

    lines = {cell: [line(*place, step) for step in STEPS] for place, cell in cells.items()}
    rows = [[cell for place, cell in cells.items() if place[0] == row] for row in across]
    return Board(
        rows,
        homes=(rows[side - 1][0], rows[side - 1][-1]),
        neighbours={cell: frozenset(each[0] for each in lines[cell] if each) for cell in lines},
        lines={cell: [each for each in lines[cell][:directions] if each] for cell in lines},
    )


class Lamanca(NamedTuple):
    board: Board
    patience: int  # how many turns may go by with no placement
    stones: tuple[frozenset[Cell], ...] = (frozenset(), frozenset())
    turns: int = 0
    last_placement: int = 0
    news: str = ""

    @property
    def turn(self) -> int:
        return self.turns % 2

    @property
    def turns_left(self) -> int:
        """Before the game ends for want of a placement."""
        return self.patience - (self.turns - self.last_placement)

    def moves(self) -> Sequence[Move]:
        return list(self._moves_of(self.turn)) or ["pass"]

    def after(self, move: Move, chance: Random) -> "Lamanca":
        mine, placed = self.stones[self.turn], self.last_placement
        match move.split():
            case ["place"]:
                mine, placed = mine | {self.board.homes[self.turn]}, self.turns + 1
                did = "places a stone"
            case ["move", source, target]:
                mine, did = mine ^ {source, target}, f"moves {source} to {target}"
            case _:
                did = "has no move, and passes"
        stones, news = changed(self.stones, self.turn, mine), f"{SIDES[self.turn]} {did}."
        return self._replace(stones=stones, turns=self.turns + 1, last_placement=placed, news=news)

    def outcome(self) -> Outcome | None:
        scores = [len(stones) for stones in self.stones]
        is_full = sum(scores) == len(self.board.lines)
        if is_full:
            why = "The board is full"
        elif self.turns_left <= 0:
            why = f"Nobody has placed a stone for {self.patience} turns"
        elif not any(self._moves_of(0)) and not any(self._moves_of(1)):
            why = "Neither side can move"
        else:
            return None
        reason = f"{why}. Black has {scores[0]} and White {scores[1]}."
        return Outcome(leaders(scores), self.turns, reason, by_house_limit=not is_full)

    def seen_by(self, seat: int) -> "Lamanca":
        return self

    def is_empty(self, cell: Cell) -> bool:
        return cell not in self.stones[0] and cell not in self.stones[1]

    def is_captured(self, cell: Cell, seat: int) -> bool:
        around = self.board.neighbours[cell]
        return around.isdisjoint(self.stones[seat]) and not around.isdisjoint(self.stones[1 - seat])

    def slides_from(self, cell: Cell) -> Iterator[Cell]:
        black, white = self.stones
        for line in self.board.lines[cell]:
            for target in line:
                if target in black or target in white:
                    break
                yield target

    def _moves_of(self, seat: int) -> Iterator[Move]:
        if self.is_empty(self.board.homes[seat]):
            yield "place"
        for stone in sorted(self.stones[seat]):
            if not self.is_captured(stone, seat):
                yield from (f"move {stone} {target}" for target in self.slides_from(stone))


def start(options: Options, chance: Random) -> Lamanca:
    board = hexagon(int(options["side"]), int(options["directions"]))
    return Lamanca(board, patience=int(options["patience"]))


def keep_placing(game: Lamanca, moves: Sequence[Move], chance: Random) -> Move:
    """Weigh the moves that matter most to the two homes, and a few others."""
    seat, board = game.turn, game.board
    mine, theirs = board.homes[seat], board.homes[1 - seat]
    gates = (mine, theirs, *board.neighbours[theirs])
    urgent = [move for move in moves if move.endswith(gates) or move.startswith(f"move {mine} ")]

    def worth(move: Move) -> float:
        then = game.after(move, chance)
        return _prospects(then, seat) - _prospects(then, 1 - seat)

    return best_of([moves[0], *urgent, *chance.sample(moves, min(len(moves), 8))], worth, chance)


def _prospects(game: Lamanca, seat: int) -> float:
    """A side's stones, and a guess at its chances of adding to them."""
    home, mine, theirs = game.board.homes[seat], game.stones[seat], game.stones[1 - seat]
    if home in theirs or (home in mine and game.is_captured(home, seat)):
        return len(mine) - 20
    is_exposed = home not in mine and game.turn != seat and _can_enter(game, home, 1 - seat)
    room = len(list(game.slides_from(home)))
    return len(mine) + 0.5 * (home not in mine) - 15 * is_exposed + min(room, 1) + room / 50


def _can_enter(game: Lamanca, home: Cell, seat: int) -> bool:
    lines = game.board.lines[home]
    nearest = (next((cell for cell in line if not game.is_empty(cell)), "") for line in lines)
    return any(cell in game.stones[seat] and not game.is_captured(cell, seat) for cell in nearest)


def draw(game: Lamanca) -> str:
    def mark(cell: Cell) -> str:
        for seat, letter in enumerate("BW"):
            if cell in game.stones[seat]:
                return f"({letter.lower()})" if game.is_captured(cell, seat) else f" {letter} "
        return " + " if cell in game.board.homes else " . "

    rows = game.board.rows
    side = len(rows[0])
    # Each column's number stands just beyond its upper end.
    lines = [" " * (2 * side + 2) + " ".join(f"{column + 1:^3}" for column in range(side))]
    for number, row in enumerate(rows):
        indent, label = "  " * (len(rows) - len(row)), len(row) + 1 if number < side - 1 else ""
        lines.append(f"{indent}{ascii_lowercase[number]} {' '.join(map(mark, row))} {label:^3}")
    black, white = (
        f"{name} has {len(stones)} (home {home})"
        for name, stones, home in zip(SIDES, game.stones, game.board.homes, strict=True)
    )
    return "\n".join([*lines, "", f"{black}. {white}. Turns left to place in: {game.turns_left}."])


ENGINE = Engine(
    start=start,
    roles=lambda _: SIDES,
    draw=draw,
    bots={"good": Bot("Keeps its home clear to place on, and blocks the other.", keep_placing)},
    usual_games=100,
    how_to_move=(
        "Type `place`, or two cells: `h1 e1`. A cell is its row's letter and its column's number, "
        "and columns slant down to the left. Type one cell to see where its stone can go. "
        "+ is an empty home, and a stone in brackets is captured."
    ),
    caveat=(
        "Random players seldom place a stone, so their games run out on the house limit and say "
        "next to nothing about Lamanca. The good bot looks only one move ahead."
    ),
    options=(
        Option("directions", "4", ("4", "6"), "How many directions count as diagonal."),
        Option("side", "8", range(2, 9), "Cells along each edge of the board."),
        Option("patience", "40", range(2, 1001), "Turns with no placement that end the game."),
    ),
    rulings=(
        Ruling("The board starts bare, Black goes first, and nobody runs out of stones."),
        Ruling(
            "Your home must be empty for you to place on it. A moving stone cannot jump, and it "
            "may stop on either home."
        ),
        Ruling(
            "Turn the board so that the homes are at left and right: the four slanting directions "
            "are the diagonals. If sideways moves counted too, Black's second move could freeze "
            "White's only stone for good."
        ),
        Ruling(
            "A captured stone is free again once a friend comes beside it or the enemy leaves. "
            "Meanwhile it stays in the way, keeps its neighbours company, and is worth its point."
        ),
        Ruling(
            "Stones are also counted if both sides are stuck, or if 40 turns go by without a new "
            "one.",
            house=True,
        ),
    ),
)
