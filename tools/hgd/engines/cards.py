"""Playing cards, for the games that use them."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = ("c", "d", "h", "s")
ACE, KING = 1, 13

_RANKS = ("", "a", *map(str, range(2, 11)), "j", "q", "k")


class Card(NamedTuple):
    suit: str
    rank: int

    @property
    def typed(self) -> str:
        """As it is in a move: `10h`."""
        return _RANKS[self.rank] + self.suit if self.rank else "blank"

    def __str__(self) -> str:
        return _RANKS[self.rank].upper() + self.suit if self.rank else "blank"


Cards = tuple[Card, ...]

BLANK = Card("", 0)
PACK = tuple(Card(suit, rank) for suit in SUITS for rank in range(ACE, KING + 1))
CARD_NAMED = {card.typed: card for card in (*PACK, BLANK)}


def cards_named(names: str) -> Cards:
    return tuple(CARD_NAMED[name] for name in names.split())


def shown(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def shuffled(cards: Sequence[Card], chance: Random) -> Cards:
    return tuple(chance.sample(cards, len(cards)))


def without(cards: Cards, *taken: Card) -> Cards:
    """The cards less one copy of each that is taken."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)
