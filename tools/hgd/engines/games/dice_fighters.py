"""Dice Fighters: three secret dice each; strikes, combos and reverses."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random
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

SIDES = ("Red", "Blue")
HAND, HITS_TO_WIN = 3, 5
SYMBOL = 0
# A die whose name ends in `s` has a symbol where its 1 would be.
FACES = {
    f"d{sides}{suffix}": (lowest, *range(2, sides + 1))
    for suffix, lowest in (("", 1), ("s", SYMBOL))
    for sides in (4, 6, 8, 10, 12, 20)
}

Dice = tuple[str, ...]


class Roll(NamedTuple):
    symbols: int
    high: int
    low: int
    combo: tuple[int, ...]


@cache
def read(*faces: int) -> Roll:
    numbers = set(faces) - {SYMBOL}
    combo = tuple(sorted(n for n in numbers if n - 1 in numbers or n + 1 in numbers))
    return Roll(faces.count(SYMBOL), max(numbers, default=0), min(numbers, default=0), combo)


def hits(mine: Roll, theirs: Roll) -> int:
    """The hits that my roll scores, or minus those that theirs does."""
    is_reversed = mine.symbols + theirs.symbols == 1
    if not mine.combo and not theirs.combo:
        return _sign(theirs.low - mine.low if is_reversed else mine.high - theirs.high)
    if mine.combo and theirs.combo:
        winner = _sign(theirs.combo[0] - mine.combo[0] or len(mine.combo) - len(theirs.combo))
    else:
        winner = 1 if mine.combo else -1
    return -winner if is_reversed else winner * len((mine if winner > 0 else theirs).combo)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


class Corner(NamedTuple):
    """What one fighter knows."""

    dice: Dice
    hits: tuple[int, ...]
    revealed: tuple[Dice, ...]
    rolled: tuple[tuple[int, ...], ...]
    rounds: int
    seat: int


class Fight(NamedTuple):
    may_swap: bool
    hands: tuple[Dice, ...]
    revealed: tuple[Dice, ...] = ((), ())
    rolled: tuple[tuple[int, ...], ...] = ((), ())
    hits: tuple[int, ...] = (0, 0)
    turn: int = 0
    rounds: int = 0
    news: str = ""

    def moves(self) -> Sequence[Move]:
        hand = self.hands[self.turn]
        if len(hand) < HAND:
            return [f"take {die}" for die in FACES]
        held = dict.fromkeys(hand) if self.may_swap and self.rounds else ()
        return ["keep", *(f"swap {old} {new}" for old in held for new in FACES if new != old)]

    def after(self, move: Move, chance: Random) -> "Fight":
        hand = _hand_after(self.hands[self.turn], move)
        chosen = self._replace(hands=changed(self.hands, self.turn, hand), news="")
        if len(hand) < HAND:
            return chosen
        return chosen._replace(turn=1) if self.turn == 0 else chosen._roll(chance)

    def outcome(self) -> Outcome | None:
        if max(self.hits) < HITS_TO_WIN:
            return None
        reason = f"The fight ends at {max(self.hits)} hits to {min(self.hits)}."
        return Outcome(leaders(self.hits), self.rounds, reason)

    def seen_by(self, seat: int) -> Corner:
        return Corner(self.hands[seat], self.hits, self.revealed, self.rolled, self.rounds, seat)

    def _roll(self, chance: Random) -> "Fight":
        faces = tuple(tuple(chance.choice(FACES[die]) for die in hand) for hand in self.hands)
        red, blue = (read(*each) for each in faces)
        scored, news = hits(red, blue), [f"Round {self.rounds + 1}."]
        for name, hand, rolled in zip(SIDES, self.hands, faces, strict=True):
            showing = (f"{face or '*'} ({die})" for face, die in zip(rolled, hand, strict=True))
            news.append(f"  {name} rolls {', '.join(showing)}.")
        return self._replace(
            revealed=self.hands,
            rolled=faces,
            hits=(self.hits[0] + max(scored, 0), self.hits[1] + max(-scored, 0)),
            turn=0,
            rounds=self.rounds + 1,
            news="\n".join([*news, f"  {_verdict(scored, red, blue)}"]),
        )


def _hand_after(hand: Dice, move: Move) -> Dice:
    match move.split():
        case ["take", die]:
            return (*hand, die)
        case ["swap", old, new]:
            return changed(hand, hand.index(old), new)
    return hand


def _verdict(scored: int, red: Roll, blue: Roll) -> str:
    symbols = red.symbols + blue.symbols
    twist = ("", "Reverse! ", "Double reverse! ")[min(symbols, 2)]
    if not scored:
        return f"{twist}Nobody scores."
    if abs(scored) > 1:
        blow = f"{'the better' if red.combo and blue.combo else 'a'} combo, for {abs(scored)} hits"
    elif red.combo or blue.combo:
        blow = "a hit, as the other's combo backfires"
    else:
        blow = f"a hit, with the {'lowest' if symbols == 1 else 'highest'} die"
    return f"{twist}{SIDES[scored < 0]} lands {blow}."


def start(options: Options, chance: Random) -> Fight:
    given = (options["red_dice"], options["blue_dice"])
    hands = tuple(() if die == "chosen" else (die,) * HAND for die in given)
    return Fight(options["swaps"] == "yes", hands)


def play_the_odds(corner: Corner, moves: Sequence[Move], chance: Random) -> Move:
    rival = tuple(sorted(corner.revealed[1 - corner.seat] or ("d6",) * HAND))

    def worth(move: Move) -> float:
        hand = _hand_after(corner.dice, move)
        # A hand that is still being picked is judged as if it went on in the same way.
        return _edge(tuple(sorted(hand + hand[-1:] * (HAND - len(hand)))), rival)

    return best_of(moves, worth, chance)


@lru_cache(maxsize=50_000)
def _edge(mine: Dice, theirs: Dice) -> int:
    return sum(map(hits, _trial_rolls(mine, "mine"), _trial_rolls(theirs, "theirs")))


@cache
def _trial_rolls(dice: Dice, seed: str) -> list[Roll]:
    # Its own seed, so that what is cached cannot depend on which games were played before.
    chance = Random(seed)
    return list(map(read, *(chance.choices(FACES[die], k=300) for die in dice)))


def draw(corner: Corner) -> str:
    lines = [
        f"{name:<4} [{'#' * min(score, HITS_TO_WIN):.<{HITS_TO_WIN}}] {score}"
        for name, score in zip(SIDES, corner.hits, strict=True)
    ]
    return "\n".join([*lines, f"Your dice: {' '.join(corner.dice) or 'none yet'}"])


ENGINE = Engine(
    start=start,
    roles=lambda _: SIDES,
    draw=draw,
    bots={"good": Bot("Tries each hand against the dice that it last faced.", play_the_odds)},
    length_in="rounds",
    has_secrets=True,
    how_to_move=(
        "Take three dice, one at a time: `d8`, or `d8s` for one whose 1 is a picture (*). "
        "After each round type `keep`, or the die to give up and the one to get: `swap d8 d4`."
    ),
    caveat=(
        "The two seats have the same rules, so a gap between equal bots is luck. No bot bluffs, "
        "and a different box of dice would make a different game."
    ),
    options=(
        Option("swaps", "yes", ("yes", "no"), "Whether a die may be traded between rounds."),
        Option("red_dice", "chosen", ("chosen", *FACES), "Start Red with three of one die."),
        Option("blue_dice", "chosen", ("chosen", *FACES), "Start Blue with three of one die."),
    ),
    rulings=(
        Ruling(
            "The box has dice of 4, 6, 8, 10, 12 and 20 sides. Each comes plain, or with a picture "
            "instead of the 1.",
            house=True,
        ),
        Ruling("A combo is made from your own dice. Doubles add nothing, and 6 does not join 1."),
        Ruling("When the dice that would decide a strike are equal, the round is nobody's."),
        Ruling("A picture is not a number. Pictures are counted over all six dice."),
        Ruling(
            "Under a reverse, a round with a combo in it gives one hit to whoever would have lost. "
            "A level round stays level."
        ),
        Ruling("Trades are made unseen, and come to light with the next roll."),
    ),
)
