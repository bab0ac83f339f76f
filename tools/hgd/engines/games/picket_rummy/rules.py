"""The rules of Picket Rummy."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby
from random import Random
from typing import NamedTuple

from hgd.engines.cards import ACE, KING, PACK, Card, Cards, cards_named, shown, shuffled, without
from hgd.engines.protocol import Move, Options, Outcome, changed, seat_names

BLOCKS = 0  # the seat; all the others are Runs
HAND_SIZES = {2: 10, 3: 7, 4: 7, 5: 6, 6: 6}
MELD = 3
REFILL_LIMIT, TURN_LIMIT = 3, 500


class Table(NamedTuple):
    """The cards that have been laid down. Runs that meet are one, so sets are enough."""

    blocks: frozenset[Card] = frozenset()
    runs: frozenset[Card] = frozenset()

    def block_plays(self, hand: Cards) -> Iterator[Cards]:
        by_rank: dict[int, list[Card]] = {}
        for card in hand:
            by_rank.setdefault(card.rank, []).append(card)
        laid = {card.rank for card in self.blocks}
        for rank, cards in by_rank.items():
            for size in (1,) if rank in laid else range(MELD, len(cards) + 1):
                yield from combinations(cards, size)

    def run_plays(self, hand: Cards) -> Iterator[Cards]:
        yield from (run for run in sequences(hand) if len(run) >= MELD)
        yield from ((card,) for card in hand if not self.runs.isdisjoint(_JOINS[card]))

    @property
    def has_full_block(self) -> bool:
        return len(self.blocks) > MELD * len({card.rank for card in self.blocks})

    @property
    def has_full_run(self) -> bool:
        return any(self.runs.issuperset(PACK[ace : ace + KING]) for ace in range(0, 52, KING))


# The cards that each may be laid beside. Nothing is laid beside an ace, or a run could wrap.
_JOINS = {
    card: [
        Card(card.suit, rank)
        for rank in ((2, KING) if card.rank == ACE else (card.rank - 1, card.rank + 1))
        if ACE < rank <= KING
    ]
    for card in PACK
}


def sequences(cards: Sequence[Card]) -> Iterator[Cards]:
    """Each unbroken stretch of one suit, with every ace tried at both ends."""
    places = [(card.suit, card.rank, card) for card in cards]
    places += [(card.suit, KING + 1, card) for card in cards if card.rank == ACE]
    numbered = enumerate(sorted(places))
    for _, stretch in groupby(numbered, lambda each: (each[1][0], each[1][1] - each[0])):
        yield tuple(card for _, (_, _, card) in stretch)


class Seat(NamedTuple):
    """What one player knows."""

    number: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    table: Table
    top_discard: Card | None
    stock_size: int
    refills: int
    drawn: Card | None


class Rummy(NamedTuple):
    hands: tuple[Cards, ...]
    stock: Cards
    discards: Cards  # the top one last
    turn: int
    table: Table = Table()
    drawn: Card | None = None
    drew_discard: bool = False
    refills: int = 0
    turns: int = 0
    news: str = ""

    def moves(self) -> Sequence[Move]:
        if self.drawn is None:
            return ["draw", *(f"take {card.typed}" for card in self.discards[-1:])]
        hand = self.hands[self.turn]
        blocks = [_move("block", cards) for cards in self.table.block_plays(hand)]
        if self.turn == BLOCKS:
            compulsory = blocks
        else:
            compulsory = [_move("run", cards) for cards in self.table.run_plays(hand)]
        if compulsory:
            return compulsory
        spare = without(hand, self.drawn) if self.drew_discard and self.drawn in hand else hand
        return blocks + ([f"discard {card.typed}" for card in spare] or ["pass"])

    def after(self, move: Move, chance: Random) -> "Rummy":
        verb, _, names = move.partition(" ")
        cards, hand = cards_named(names), self.hands[self.turn]
        match verb:
            case "draw":
                card = self.stock[0]
                state = self._holding((*hand, card), "draws from the stock")
                return state._replace(stock=self.stock[1:], drawn=card)
            case "take":
                state = self._holding(hand + cards, f"takes {shown(cards)}")
                return state._replace(
                    discards=self.discards[:-1], drawn=cards[0], drew_discard=True
                )
            case "block":
                table = self.table._replace(blocks=self.table.blocks.union(cards))
            case "run":
                table = self.table._replace(runs=self.table.runs.union(cards))
            case _:
                did = f"discards {shown(cards)}" if cards else "has nothing to discard"
                state = self._holding(without(hand, *cards), did)
                return state._replace(discards=self.discards + cards)._next_turn(chance)
        did = f"lays {shown(cards)} {'as' if cards[1:] else 'on'} a {verb}"
        return self._holding(without(hand, *cards), did)._replace(table=table)

    def outcome(self) -> Outcome | None:
        turns = self.turns + (self.drawn is not None)
        if self.table.has_full_block:
            return Outcome((BLOCKS,), turns, "A block has all four cards.")
        if self.table.has_full_run:
            return Outcome(tuple(range(1, len(self.hands))), turns, "A run has its whole suit.")
        if () in self.hands:
            return Outcome((self.hands.index(()),), turns, "A hand is empty.")
        if self.drawn is None and not self.stock:
            return Outcome((), turns, "The stock has run out for good.", by_house_limit=True)
        if self.turns >= TURN_LIMIT:
            return Outcome((), turns, f"{TURN_LIMIT} turns are up.", by_house_limit=True)
        return None

    def seen_by(self, seat: int) -> Seat:
        return Seat(
            seat,
            self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            table=self.table,
            top_discard=self.discards[-1] if self.discards else None,
            stock_size=len(self.stock),
            refills=self.refills,
            drawn=self.drawn if seat == self.turn else None,
        )

    def _holding(self, hand: Cards, did: str) -> "Rummy":
        news = f"{seat_names(roles(len(self.hands)))[self.turn]} {did}."
        return self._replace(hands=changed(self.hands, self.turn, tuple(sorted(hand))), news=news)

    def _next_turn(self, chance: Random) -> "Rummy":
        turn = (self.turn + 1) % len(self.hands)
        state = self._replace(turn=turn, turns=self.turns + 1, drawn=None, drew_discard=False)
        if self.stock or self.refills == REFILL_LIMIT:
            return state
        return state._replace(
            stock=shuffled(self.discards[:-1], chance),
            discards=self.discards[-1:],
            refills=self.refills + 1,
            news=f"{self.news} The discards are shuffled into a new stock.",
        )


def _move(verb: str, cards: Cards) -> Move:
    return " ".join([verb, *(card.typed for card in cards)])


def roles(players: int) -> tuple[str, ...]:
    return ("Blocks",) + ("Runs",) * (players - 1)


def deal(options: Options, chance: Random) -> Rummy:
    players = int(options["players"])
    size, pack = HAND_SIZES[players], shuffled(PACK, chance)
    hands = tuple(tuple(sorted(pack[seat * size :][:size])) for seat in range(players))
    rest = pack[players * size :]
    return Rummy(hands, stock=rest[1:], discards=rest[:1], turn=chance.randrange(players))
