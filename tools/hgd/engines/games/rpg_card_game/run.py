"""A challenge: the hero meets one monster after another, and grows on their treasure."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from hgd.engines.cards import (
    BLANK,
    CLUBS,
    DIAMONDS,
    HEARTS,
    KING,
    PACK,
    SPADES,
    Card,
    Cards,
    cards_named,
    without,
)
from hgd.engines.games.rpg_card_game.battle import TURN_LIMIT, Battle, Blow, begin
from hgd.engines.protocol import Move, Options, Outcome

HERO, MONSTERS = 0, 1
LEVEL = 10
LEVEL_GAPS = {"weaker": -1, "equal": 0, "stronger": 1}


class Character(NamedTuple):
    hearts: Cards
    play_cards: Cards
    treasure: tuple[int, ...] = ()

    @property
    def life(self) -> int:
        return sum(card.rank for card in self.hearts)

    @property
    def level(self) -> int:
        return (
            self.life + sum(card.rank for card in self.play_cards) + sum(self.treasure)
        ) // LEVEL

    def trades(self, found: int) -> Iterator[Move]:
        for rank in sorted({found, self._with_kept(found)}):
            for suit in (HEARTS, CLUBS, SPADES):
                held, new = self.hearts if suit == HEARTS else self.play_cards, Card(suit, rank)
                if new not in held:
                    yield from (f"trade {old.typed} {new.typed}" for old in held)

    def enriched(self, found: int, move: Move) -> "Character":
        if move == "keep":
            return self._replace(treasure=(self._with_kept(found),))
        old, new = cards_named(move.removeprefix("trade"))
        cards = sorted((*without(self.hearts + self.play_cards, old), new))
        return Character(
            hearts=tuple(card for card in cards if card.suit == HEARTS),
            play_cards=tuple(card for card in cards if card.suit != HEARTS),
            treasure=self.treasure if new.rank == found else (),
        )

    def _with_kept(self, found: int) -> int:
        return min(sum(self.treasure) + found, KING)


NEW_HERO = Character(cards_named("2h 3h 4h"), cards_named("ac 2c 3c 4c 2s 3s 4s"))


class Scene(NamedTuple):
    """What one side knows."""

    seat: int
    hero: Character
    monster_level: int
    battle_number: int
    battles: int
    lives: tuple[int, ...]
    full_lives: tuple[int, ...]
    blows: tuple[Blow, ...]
    kings: tuple[Cards, ...]
    hand: Cards
    defence: int | None
    found: int | None


class Run(NamedTuple):
    battles: int
    level_gap: int
    hero: Character
    monster: Character
    battle: Battle
    battle_number: int = 1
    found: int | None = None  # a treasure, while the hero decides what to do with it
    news: str = ""

    @property
    def turn(self) -> int:
        return HERO if self.found else self.battle.turn

    def moves(self) -> Sequence[Move]:
        return ["keep", *self.hero.trades(self.found)] if self.found else self.battle.moves()

    def after(self, move: Move, chance: Random) -> "Run":
        if self.found:
            did = "keeps it" if move == "keep" else "converts it"
            return self._onward(self.hero.enriched(self.found, move), f"The hero {did}.", chance)
        battle = self.battle.after(move)
        run = self._replace(battle=battle, news=battle.news)
        if not battle.is_over or run.outcome():
            return run
        if battle.fighters[MONSTERS].life > 0:
            return run._onward(self.hero, f"{run.news}\nThe battle is drawn.", chance)
        found = chance.choice(self.monster.treasure)
        news = f"{run.news}\nThe monster falls, and the hero finds {Card(DIAMONDS, found)}."
        return run._replace(found=found, news=news)

    def outcome(self) -> Outcome | None:
        hero, monster = self.battle.fighters
        if hero.life <= 0:
            reason = f"The hero falls in battle {self.battle_number}."
            return Outcome((MONSTERS,), self.battle_number, reason)
        if self.battle_number < self.battles or not self.battle.is_over:
            return None
        if monster.life <= 0:
            return Outcome((HERO,), self.battles, "The boss is beaten.")
        reason = f"The boss still stands after {TURN_LIMIT} turns."
        return Outcome((), self.battles, reason, by_house_limit=True)

    def seen_by(self, seat: int) -> Scene:
        fighters = self.battle.fighters
        return Scene(
            seat,
            self.hero,
            self.monster.level,
            self.battle_number,
            self.battles,
            lives=tuple(fighter.life for fighter in fighters),
            full_lives=(self.hero.life, self.monster.life),
            blows=self.battle.blows,
            kings=tuple(fighter.kings for fighter in fighters),
            hand=fighters[seat].hand,
            defence=self.battle.defence,
            found=self.found,
        )

    def _onward(self, hero: Character, news: str, chance: Random) -> "Run":
        monster, battle = _encounter(hero, self.level_gap, chance)
        number = self.battle_number + 1
        news += f"\nBattle {number}: a monster of level {monster.level}, with {monster.life} life."
        return Run(self.battles, self.level_gap, hero, monster, battle, number, news=news)


def set_out(options: Options, chance: Random) -> Run:
    gap = LEVEL_GAPS[options["monsters"]]
    return Run(int(options["battles"]), gap, NEW_HERO, *_encounter(NEW_HERO, gap, chance))


def _encounter(hero: Character, level_gap: int, chance: Random) -> tuple[Character, Battle]:
    monster = random_monster(max(hero.level + level_gap, 1), chance)
    return monster, begin((hero.life, monster.life), (hero.play_cards, monster.play_cards), chance)


# A monster is made by going through these, taking some: three hearts, then three diamonds, then
# up to seven of the rest.
_STOCK = [card for suit in (HEARTS, DIAMONDS, CLUBS, SPADES) for card in PACK if card.suit == suit]
_HELD_AFTER, _MOST_HELD = {KING: 3, 2 * KING: 6}, 13


def random_monster(level: int, chance: Random) -> Character:
    """Any monster of a level, each as likely as the next."""
    cards: list[Card] = []
    spare = (level + 1) * LEVEL - 1
    for seen, card in enumerate(_STOCK):
        with_it = _ways_to_finish(seen + 1, len(cards) + 1, spare - card.rank)
        if chance.randrange(_ways_to_finish(seen, len(cards), spare)) < with_it:
            cards.append(card)
            spare -= card.rank
    cards += [BLANK] * (_MOST_HELD - len(cards))
    return Character(tuple(cards[:3]), tuple(cards[6:]), tuple(card.rank for card in cards[3:6]))


@cache
def _ways_to_finish(seen: int, held: int, spare: int) -> int:
    """`spare` is how many more points of rank the level has room for."""
    if spare < 0 or held > _MOST_HELD or held != _HELD_AFTER.get(seen, held):
        return 0
    if seen == len(_STOCK):
        return int(spare < LEVEL)
    taking = _ways_to_finish(seen + 1, held + 1, spare - _STOCK[seen].rank)
    return taking + _ways_to_finish(seen + 1, held, spare)
