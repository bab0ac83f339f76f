"""Picket Rummy: one player builds blocks, and the rest build runs."""

from collections.abc import Sequence
from random import Random

from hgd.engines.bots import best_of
from hgd.engines.cards import ACE, SUITS, Card, Cards, cards_named, shown, without
from hgd.engines.games.picket_rummy.rules import (
    BLOCKS,
    MELD,
    REFILL_LIMIT,
    TURN_LIMIT,
    Seat,
    deal,
    roles,
    sequences,
)
from hgd.engines.protocol import Bot, Engine, Move, Option, Ruling, seat_names


def build_melds(seat: Seat, moves: Sequence[Move], chance: Random) -> Move:
    def worth(move: Move) -> float:
        verb, _, names = move.partition(" ")
        cards = cards_named(names)
        match verb:
            case "take":
                return 1 if _is_worth_taking(cards[0], seat) else -1
            case "discard":
                return -_promise(cards[0], without(seat.hand, *cards), seat)
            case "block" if seat.number != BLOCKS:
                return 100 if _is_safe_block(cards, seat) else -100
        return len(cards)

    return best_of(moves, worth, chance)


def _is_worth_taking(card: Card, seat: Seat) -> bool:
    hand = tuple(sorted((*seat.hand, card)))
    blocks = [cards for cards in seat.table.block_plays(hand) if card in cards]
    if seat.number == BLOCKS:
        return bool(blocks)
    makes_block = any(_is_safe_block(cards, seat._replace(hand=hand)) for cards in blocks)
    return makes_block or any(card in cards for cards in seat.table.run_plays(hand))


def _is_safe_block(cards: Cards, seat: Seat) -> bool:
    """For Runs: the fourth card is out of play in a run, or the race is nearly won."""
    fourth_is_gone = any(card.rank == cards[0].rank for card in seat.table.runs)
    return len(cards) == MELD and (fourth_is_gone or len(seat.hand) <= MELD + 2)


def _promise(card: Card, others: Cards, seat: Seat) -> float:
    """How much there is to be said for keeping a card."""
    twins = sum(other.rank == card.rank for other in others)
    twins_in_runs = sum(other.rank == card.rank for other in seat.table.runs)
    if seat.number == BLOCKS:
        feeds_runs = any(seat.table.run_plays((card,)))
        return (0 if twins_in_runs else 1 + 3 * twins) + 1.5 * feeds_runs
    if any(seat.table.block_plays((card,))):
        return 50  # Blocks would win with it
    near = (other for other in (*others, *seat.table.runs) if other.suit == card.suit)
    gaps = [_gap(card, other) for other in near]
    return 3 * gaps.count(1) + 2 * gaps.count(2) + 0.5 * gaps.count(3) + twins - twins_in_runs


def _gap(card: Card, other: Card) -> int:
    low, high = sorted((card.rank, other.rank))
    return min(high - low, 14 - high) if low == ACE else high - low


def draw(seat: Seat) -> str:
    hand, names = arranged_hand(seat), seat_names(roles(len(seat.hand_sizes)))
    rows = {
        "Blocks": " | ".join(map(shown, laid_blocks(seat))),
        "Runs": " | ".join(map(shown, laid_runs(seat))),
        "Holding": " | ".join(map("{}: {}".format, names, seat.hand_sizes)),
        "Stock": f"{seat.stock_size}, with {REFILL_LIMIT - seat.refills} of {REFILL_LIMIT} refills",
        "Discard": str(seat.top_discard or ""),
        "Your hand": shown(hand) + (f"   (new: {seat.drawn})" if seat.drawn in hand else ""),
    }
    return "\n".join(f"{label:<10} {text or '-'}" for label, text in rows.items())


def arranged_hand(seat: Seat) -> Sequence[Card]:
    return sorted(seat.hand, key=lambda card: card.rank) if seat.number == BLOCKS else seat.hand


def laid_blocks(seat: Seat) -> list[Cards]:
    cards = sorted(seat.table.blocks)
    ranks = sorted({card.rank for card in cards})
    return [tuple(card for card in cards if card.rank == rank) for rank in ranks]


def laid_runs(seat: Seat) -> list[Cards]:
    return [run for suit in SUITS for run in _runs_in(suit, seat)]


def _runs_in(suit: str, seat: Seat) -> list[Cards]:
    """The runs on the table, with the ace shown at one end only."""
    cards = [card for card in seat.table.runs if card.suit == suit]
    runs = [run for run in sequences(cards) if len(run) >= MELD]
    if runs and runs[0][0] == runs[-1][-1]:
        if len(runs[-1]) > MELD:
            return [*runs[:-1], runs[-1][:-1]]
        return [runs[0][1:], *runs[1:]]
    return runs


ENGINE = Engine(
    start=deal,
    roles=lambda options: roles(int(options["players"])),
    draw=draw,
    bots={"good": Bot("Collects toward melds, and holds back what its rival needs.", build_melds)},
    has_secrets=True,
    usual_games=300,
    how_to_move=(
        "Type `draw` for the stock or `take` for the discard. Lay cards with `run 5h 6h 7h` or "
        "`block 9c 9d 9s`, add one with `run 8h` or `block 9h`, and finish with `discard kc`. "
        "While you hold a play of your own kind, it is the only sort of move that you have."
    ),
    caveat=(
        "A Runs win here is a win by any Runs player, so more players give that side more chances. "
        "The bots do not remember discards, and Runs bots do not help each other."
    ),
    options=(Option("players", "2", range(2, 7), "How many are dealt in."),),
    rulings=(
        Ruling(
            "A game is a single deal from one pack, for up to six. Two players get ten cards, "
            "three or four get seven, and five or six get six."
        ),
        Ruling("Who goes first is settled by lot.", house=True),
        Ruling(
            "On your turn, pick up from the stock or the discards, lay what you lay, then throw a "
            "card away. It cannot be one that you have just picked up from the discards."
        ),
        Ruling("If that card is all you have left, you keep it and your turn ends.", house=True),
        Ruling(
            "A run needs three cards too, and cannot turn the corner from king through ace to 2. "
            "It does not matter who laid a meld that you add to."
        ),
        Ruling(
            "The plays that you have to make go before any that you choose to. Two runs that touch "
            "become one."
        ),
        Ruling("A finished block is a win for Blocks even when a Runs player finishes it."),
        Ruling(
            "You can go out without a discard. If your last card also finishes a block or a suit, "
            "that decides the game instead."
        ),
        Ruling("When the stock is used up, all the discards but the top one are shuffled into it."),
        Ruling(
            f"The game is drawn when it needs a fourth such shuffle, or lasts {TURN_LIMIT} turns.",
            house=True,
        ),
    ),
)
