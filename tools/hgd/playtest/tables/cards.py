"""Playing cards on a table."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from hgd.engines.cards import BLANK, DIAMONDS, HEARTS, Card
from hgd.playtest.tables.colours import BLUE, GOLD, INK, IVORY, RED
from hgd.playtest.tables.svg import box, shape, text

# The second character asks a phone for the sign, and not the emoji.
_PIPS = {suit: f"{pip}\ufe0e" for suit, pip in zip("cdhs", "♣♦♥♠", strict=True)}
_SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_RANKS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}


def with_pips(words: str) -> str:
    """`10h` becomes `10♥`."""
    return re.sub(r"\b(10|[2-9AJQK])([cdhs])\b", lambda found: found[1] + _PIPS[found[2]], words)


def spoken(cards: Iterable[Card | None]) -> str:
    def name(card: Card | None) -> str:
        if card is None or card == BLANK:
            return "a blank" if card else "a face-down card"
        return f"{_RANKS.get(card.rank, card.rank)} of {_SUITS[card.suit]}"

    return ", ".join(map(name, cards))


def face(card: Card | None, x: float, y: float, width: float, is_lit: bool = False) -> Element:
    """A card, or with none, the back of one."""
    edge, thickness = (GOLD, 3.5) if is_lit else ("#0006", 1)
    paper = box(x, y, width, 1.36 * width, IVORY, stroke=edge, stroke_width=thickness)
    if card is None:
        return shape("g", paper, box(x, y, 0.82 * width, 1.18 * width, BLUE))
    if card == BLANK:
        return shape("g", paper, text("blank", x, y, width / 4, INK))
    ink = RED if card.suit in (DIAMONDS, HEARTS) else INK
    rank = text(str(card)[:-1], x, y - 0.3 * width, 0.52 * width, ink)
    return shape("g", paper, rank, text(_PIPS[card.suit], x, y + 0.28 * width, 0.6 * width, ink))
