"""One battle: clubs attack, spades defend, and hearts are life."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from hgd.engines.cards import ACE, CARD_NAMED, CLUBS, KING, SPADES, Card, Cards, shuffled, without
from hgd.engines.protocol import Move, changed

HAND, TURN_LIMIT = 4, 200
DART = Card(CLUBS, ACE)
FACE_DOWN = 1
_FIGHTERS = ("The hero", "The monster")


class Fighter(NamedTuple):
    life: int
    hand: Cards
    deck: Cards  # the top card first
    kings: Cards = ()

    def refilled(self) -> "Fighter":
        short = HAND - len(self.hand)
        return self._replace(hand=self.hand + self.deck[:short], deck=self.deck[short:])

    def with_kings_laid(self) -> "Fighter":
        kings = tuple(card for card in self.hand if card.rank == KING)
        return self._replace(hand=without(self.hand, *kings), kings=self.kings + kings)

    def having_played(self, card: Card) -> "Fighter":
        return self._replace(hand=without(self.hand, card), deck=(*self.deck, card))


def strength(card: Card, needed: str, kings: Cards) -> int:
    return card.rank + (Card(needed, KING) in kings) if card.suit == needed else FACE_DOWN


def damage(attack: Card, kings: Cards, defence: int) -> int:
    return 1 if attack == DART else max(strength(attack, CLUBS, kings) - defence, 0)


class Blow(NamedTuple):
    """A card as the table saw it played."""

    seat: int
    card: Card | None  # none, if it was face down
    wound: int | None = None  # an attack's


class Battle(NamedTuple):
    fighters: tuple[Fighter, ...]
    attacker: int
    defence: int | None = None  # once the defender has played
    turns: int = 0
    news: str = ""
    blows: tuple[Blow, ...] = ()  # the last defence and attack, and any defence since

    @property
    def turn(self) -> int:
        return 1 - self.attacker if self.defence is None else self.attacker

    @property
    def is_over(self) -> bool:
        return self.turns >= TURN_LIMIT or any(fighter.life <= 0 for fighter in self.fighters)

    def moves(self) -> Sequence[Move]:
        needed = SPADES if self.defence is None else CLUBS
        hand = sorted(set(self.fighters[self.turn].hand))
        face_up = [f"play {card.typed}" for card in hand if card.suit == needed]
        return face_up or [f"hide {card.typed}" for card in hand]

    def after(self, move: Move) -> "Battle":
        verb, name = move.split()
        card, player = CARD_NAMED[name], self.fighters[self.turn]
        who, seen = _FIGHTERS[self.turn], card if verb == "play" else "a face-down card"
        fighters = changed(self.fighters, self.turn, player.having_played(card))
        blow = Blow(self.turn, card if verb == "play" else None)
        if self.defence is None:
            defence = strength(card, SPADES, player.kings)
            news = f"{who} defends with {seen}."
            blows = (*self.blows, blow)
            return Battle(fighters, self.attacker, defence, self.turns, news, blows)._ready()
        wound, target = damage(card, player.kings, self.defence), 1 - self.attacker
        wounded = fighters[target]._replace(life=fighters[target].life - wound)
        news = f"{who} attacks with {seen}, for {wound or 'no'} damage."
        fighters = changed(fighters, target, wounded.refilled())
        blows = (*self.blows[-1:], blow._replace(wound=wound))
        return Battle(fighters, target, None, self.turns + 1, news, blows)._ready()

    def _ready(self) -> "Battle":
        """Whoever plays next first lays any king that they hold."""
        player = self.fighters[self.turn].with_kings_laid()
        return self._replace(fighters=changed(self.fighters, self.turn, player))


def begin(lives: Sequence[int], play_cards: Sequence[Cards], chance: Random) -> Battle:
    while True:
        decks = [shuffled(cards, chance) for cards in play_cards]
        first, second = ((deck[0].rank, deck[0].suit == CLUBS) for deck in decks)
        if first != second:
            break
    fighters = (Fighter(life, (), deck).refilled() for life, deck in zip(lives, decks, strict=True))
    return Battle(tuple(fighters), attacker=int(second > first))._ready()
