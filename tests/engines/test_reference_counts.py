"""Figures from a separate implementation of the same rulings."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from hgd.engines.cards import CARD_NAMED
from hgd.engines.games.dice_fighters import hits, read
from hgd.engines.games.rpg_card_game.battle import begin, damage
from hgd.engines.games.rpg_card_game.run import NEW_HERO
from hgd.engines.matches import Match

NO_CHANCE = Random(0)


def sequences(state, depth, steps_of):
    """How many ways there are to take 1, 2, … `depth` steps."""
    counts, frontier = [], [state]
    for _ in range(depth):
        frontier = [then for now in frontier if not now.outcome() for then in steps_of(now)]
        counts.append(len(frontier))
    return counts


def plies(state):
    return [state.after(move, NO_CHANCE) for move in state.moves()]


def actions(game):
    """A sowing is one action with its colour order."""
    for then in plies(game):
        yield from [then] if then.lifted is None else plies(then)


@pytest.mark.parametrize(
    ("landing", "counts"),
    [("go-again", [10, 140, 1_698, 32_673]), ("bank-facing", [10, 140, 1_770, 39_727])],
)
def test_suwena_sequences(setup_for, landing, counts):
    start = Match(setup_for("suwena", empty_landing=landing), 0).state
    assert sequences(start, 4, actions) == counts


def test_suwena_players_who_only_bank_draw_at_minus_twenty(setup_for):
    match = Match(setup_for("suwena"), 0)
    while not match.outcome:
        match.play(match.moves[-1])
    assert [pile.score for pile in match.state.piles] == [-20, -20]
    assert match.outcome.winners == ()


@pytest.mark.parametrize(
    ("directions", "counts"), [(4, [1, 1, 14, 196, 3_722]), (6, [1, 1, 27, 639, 19_391])]
)
def test_lamanca_sequences_of_one_to_five_plies(setup_for, directions, counts):
    start = Match(setup_for("lamanca", directions=directions), 0).state
    assert sequences(start, 5, plies) == counts


@pytest.mark.parametrize("seed", range(5))
def test_with_six_directions_blacks_third_ply_wins_lamanca(setup_for, seed):
    match, chance = Match(setup_for("lamanca", directions=6), 0), Random(seed)
    for move in ("place", "place", "move h1 h14", "pass", "place"):
        match.play(move)
    while not match.outcome:
        assert match.moves == ["pass"]
        match.play("pass")
        if not match.outcome:
            match.play(chance.choice([m for m in match.moves if not m.startswith("move h14 ")]))
    assert match.outcome.winners == (0,)


def test_with_four_directions_no_third_ply_stops_white(setup_for):
    [second] = plies(*plies(Match(setup_for("lamanca"), 0).state))
    assert all("pass" not in third.moves() for third in plies(second))


def scores_of(sides, other_sides):
    mine, theirs = (
        Counter(read(*faces) for faces in product(range(1, n + 1), repeat=3))
        for n in (sides, other_sides)
    )
    scores = Counter()
    for roll, other in product(mine, theirs):
        scores[hits(roll, other)] += mine[roll] * theirs[other]
    return scores


def test_every_roll_of_3d6_against_3d6():
    each_side = {3: 4_068, 2: 14_076, 1: 2_703}
    assert scores_of(6, 6) == {0: 4_962} | each_side | {-n: k for n, k in each_side.items()}


def test_3d4_beats_3d6_in_most_matches():
    scores = scores_of(4, 6)
    del scores[0]

    @cache
    def winning(mine, theirs):
        if max(mine, theirs) >= 5:
            return mine >= 5
        ways = (k * winning(mine + max(n, 0), theirs + max(-n, 0)) for n, k in scores.items())
        return sum(ways) / scores.total()

    assert round(winning(0, 0), 3) == 0.688


def test_the_new_hero():
    assert (NEW_HERO.level, NEW_HERO.life) == (2, 9)
    assert sum(card.rank for card in NEW_HERO.hearts + NEW_HERO.play_cards) == 28


def hardest_hitting(battle):
    """The highest card, except that the dart is thrown when no club would do more."""

    def worth(move):
        card = CARD_NAMED[move.split()[1]]
        return (0 if battle.defence is None else damage(card, (), battle.defence), card.rank)

    return max(battle.moves(), key=worth)


def test_the_first_attacker_wins_most_mirror_battles():
    chance, battles, wins = Random(1), 1_500, 0
    for _ in range(battles):
        battle = begin([NEW_HERO.life] * 2, [NEW_HERO.play_cards] * 2, chance)
        second = 1 - battle.attacker
        while not battle.is_over:
            battle = battle.after(hardest_hitting(battle))
        wins += battle.fighters[second].life <= 0
    assert wins / battles == pytest.approx(0.74, abs=0.025)
