"""The rulings, one at a time, in positions that are set up by hand."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from hgd.engines.cards import BLANK, cards_named
from hgd.engines.games import picket_rummy
from hgd.engines.games.dice_fighters import SYMBOL, hits, read
from hgd.engines.games.lamanca import Lamanca, hexagon
from hgd.engines.games.picket_rummy.rules import Rummy, Table
from hgd.engines.games.rpg_card_game.battle import Battle, Fighter, begin
from hgd.engines.games.rpg_card_game.run import NEW_HERO, random_monster
from hgd.engines.games.suwena import EMPTY, ColourOrders, Stones, Suwena
from hgd.engines.matches import Match


def after(state, *moves):
    for move in moves:
        assert move in state.moves()
        state = state.after(move, Random(0))
    return state


def suwena(pits, banks=True, own_side_only=False, **more):
    stones = tuple(Stones(*pits.get(number, ())) for number in range(1, 11))
    return Suwena(banks, own_side_only, stones, **more)


def test_the_opponent_orders_a_mixed_pit():
    asked = after(suwena({1: (1, 1), 3: (1, 0), 9: (0, 1)}), "sow 1")
    assert (asked.turn, list(asked.moves())) == (1, ["bw", "wb"])
    assert after(asked, "wb").pits[:3] == (EMPTY, (0, 1), (2, 0))


def test_colour_orders_are_each_given_once_however_many():
    assert list(ColourOrders(Stones(3, 2))) == sorted(set(map("".join, permutations("bbbww"))))
    huge = ColourOrders(Stones(15, 15))
    assert (len(huge), huge[-1]) == (155_117_520, "w" * 15 + "b" * 15)
    assert "bw" * 15 in huge
    assert "bw" * 14 not in huge


def test_an_empty_landing_banks_the_facing_pit_even_your_own():
    pits = {5: (2, 0), 4: (1, 2)}
    game = after(suwena(pits), "sow 5")
    assert (game.piles[0], game.pits[6], game.turn) == ((1, 2), (1, 0), 1)
    assert after(suwena(pits, own_side_only=True), "sow 5").piles[0] == EMPTY


def test_an_extra_go_must_be_a_sowing_and_with_none_the_game_ends():
    assert after(suwena({4: (1, 0)}, banks=False), "sow 4").moves() == ["sow 5"]
    assert after(suwena({4: (1, 0)}, banks=False), "sow 4", "sow 5").outcome().length == 2


def test_suwena_stops_at_the_house_limit():
    outcome = after(Suwena(True, False, actions=299), "bank 1").outcome()
    assert (outcome.winners, outcome.by_house_limit) == ((1,), True)


@pytest.mark.parametrize(
    ("mine", "theirs", "scored"),
    [
        ((SYMBOL, 2, 9), (3, 5, 20), 1),
        ((SYMBOL, 2, 9), (2, 5, 20), 0),
        ((SYMBOL, 7, 9), (3, 4, 5), 1),
        ((SYMBOL, 2, 3), (3, 4, 5), -1),
        ((SYMBOL, 2, 3), (2, 3, 9), 0),
        ((SYMBOL, 2, 3), (SYMBOL, 9, 20), 2),
        ((SYMBOL, SYMBOL, SYMBOL), (1, 1, 1), -1),
    ],
)
def test_one_symbol_reverses_a_round_and_more_do_not(mine, theirs, scored):
    assert hits(read(*mine), read(*theirs)) == -hits(read(*theirs), read(*mine)) == scored


def lamanca(black, white, side=2):
    return Lamanca(hexagon(side, 4), 40, (frozenset(black.split()), frozenset(white.split())))


def test_a_friend_frees_a_captured_stone():
    assert lamanca("b1", "b2").moves() == ["pass"]
    assert "move b1 c2" in lamanca("b1 a1", "b2").moves()


def test_a_full_board_ends_lamanca_and_a_deadlock_is_the_houses():
    full = after(lamanca("a1 a2 b2", "b3 c2 c3"), "place").outcome()
    assert (full.winners, full.by_house_limit) == ((0,), False)
    stuck = lamanca("b1 a2", "a1 b3").outcome()
    assert (stuck.winners, stuck.by_house_limit) == ((), True)


def rummy(hand, seat=1, runs="", blocks="", **more):
    """Three players, one of whom has just drawn the last card of `hand`."""
    cards, other = cards_named(hand), cards_named("jd qs")
    hands = tuple(cards if number == seat else other for number in range(3))
    table = Table(frozenset(cards_named(blocks)), frozenset(cards_named(runs)))
    return Rummy(hands, cards_named("10d"), (), seat, table, cards[-1])._replace(**more)


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        (rummy("5h 6h 7h 7c 7d"), ["run 5h 6h 7h"]),
        (rummy("5h 6h 7h 7c 7d", seat=0), ["block 7h 7c 7d"]),
        (rummy("7h 7c 7d"), ["block 7h 7c 7d", "discard 7h", "discard 7c", "discard 7d"]),
        (rummy("8h", seat=0, runs="5h 6h 7h"), ["discard 8h"]),
        (rummy("qh kh ah 2h"), ["run qh kh ah"]),
        (rummy("kh", runs="ah 2h 3h"), ["discard kh"]),
        (rummy("2h", runs="qh kh ah"), ["discard 2h"]),
        (rummy("2c 9h", drew_discard=True), ["discard 2c"]),
        (rummy("9h", drew_discard=True), ["pass"]),
    ],
)
def test_rummy_moves(game, moves):
    assert game.moves() == moves


@pytest.mark.parametrize(
    ("game", "move", "winners"),
    [
        (rummy("7s", blocks="7c 7d 7h"), "block 7s", (0,)),
        (rummy("7h", runs="ah 2h 3h 4h 5h 6h 8h 9h 10h jh qh kh"), "run 7h", (1, 2)),
        (rummy("7h", runs="4h 5h 6h"), "run 7h", (1,)),
        (rummy("7h"), "discard 7h", (1,)),
        (rummy("7h 2c", stock=(), discards=cards_named("3c"), refills=3), "discard 7h", ()),
    ],
)
def test_rummy_endings(game, move, winners):
    assert after(game, move).outcome().winners == winners


def test_an_empty_stock_is_refilled_from_under_the_top_discard():
    game = after(rummy("7h 2c", stock=(), discards=cards_named("3c")), "discard 7h")
    assert (game.stock, game.discards, game.refills) == (cards_named("3c"), cards_named("7h"), 1)


@pytest.mark.parametrize(
    ("runs", "shown"),
    [("ah 2h 3h jh qh kh", "Ah 2h 3h | Jh Qh Kh"), ("ah 2h 3h 4h qh kh", "2h 3h 4h | Qh Kh Ah")],
)
def test_an_ace_on_the_table_is_shown_once(runs, shown):
    assert f" {shown}\n" in picket_rummy.draw(rummy("2c", runs=runs).seen_by(1))


@pytest.mark.parametrize(("players", "size"), [(2, 10), (3, 7), (4, 7), (5, 6), (6, 6)])
def test_the_deal(setup_for, players, size):
    hands = Match(setup_for("picket-rummy", players=players), 0).state.hands
    assert [*map(len, hands)] == [size] * players


@pytest.mark.parametrize(
    ("attacker", "defender", "damage"),
    [
        ("5c", "2s", 3),
        ("2c", "5s", 0),
        ("ac", "qs", 1),
        ("ac kc", "blank", 1),
        ("9c kc", "2s", 8),
        ("9c", "2s ks", 6),
        ("9c", "7c ks", 8),
        ("9s kc", "blank", 0),
    ],
)
def test_damage(attacker, defender, damage):
    hands = (cards_named(attacker), cards_named(defender))
    battle = Battle(tuple(Fighter(20, hand, ()).with_kings_laid() for hand in hands), attacker=0)
    for _ in range(2):
        [move] = battle.moves()
        battle = battle.after(move)
    assert [fighter.life for fighter in battle.fighters] == [20, 20 - damage]


@pytest.mark.parametrize(("hero", "monster", "first"), [("5s", "4c", 0), ("5s", "5c", 1)])
def test_the_higher_card_or_else_the_club_attacks_first(hero, monster, first):
    assert begin([9, 9], [cards_named(hero), cards_named(monster)], Random(0)).attacker == first


def test_kept_treasure_adds_up_and_is_spent_whole():
    hero = NEW_HERO.enriched(4, "keep")
    assert (hero.level, hero.enriched(12, "keep").treasure) == (3, (13,))
    assert {move.split()[2] for move in hero.trades(3)} == {"7h", "7c", "7s"}
    assert "trade 2c 7h" not in hero.trades(3)
    grown = hero.enriched(3, "trade 2h 7h")
    assert (grown.life, grown.treasure) == (14, ())
    assert hero.enriched(5, "trade 2c 5s").treasure == (4,)


@pytest.mark.parametrize("level", [1, 2, 7, 13])
def test_monsters_are_of_the_level_asked_for(level):
    chance = Random(level)
    for monster in (random_monster(level, chance) for _ in range(30)):
        assert (monster.level, len(set(monster.treasure))) == (level, 3)
        assert max(Counter(c for c in monster.play_cards if c != BLANK).values(), default=1) == 1


def test_a_drawn_battle_gives_no_treasure_and_a_drawn_boss_draws_the_game(setup_for):
    run = Match(setup_for("rpg-card-game"), 0).state
    stuck = Fighter(9, cards_named("5s"), ())
    run = run._replace(battle=Battle((stuck, stuck), attacker=0, defence=5, turns=199))
    onward = after(run, "hide 5s")
    assert (onward.battle_number, onward.found, onward.hero) == (2, None, NEW_HERO)
    outcome = after(run._replace(battle_number=10), "hide 5s").outcome()
    assert (outcome.winners, outcome.by_house_limit) == ((), True)
