"""What holds for every game, whatever is played."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hgd.archive.playtest_results import Share
from hgd.engines.bots import RANDOM
from hgd.engines.cards import PACK
from hgd.engines.matches import IllegalMove, Match, play_out
from hgd.engines.protocol import changed
from hgd.engines.setups import Setup, checked_option, engine_named, engine_names
from hgd.playtest.typed_moves import understand

every_engine = pytest.mark.parametrize("name", engine_names())
quickly = settings(max_examples=10)
LONGEST = 10_000


@st.composite
def matches(draw, name):
    options = {
        option.name: str(draw(st.sampled_from(option.choices[:60])))
        for option in engine_named(name).options
    }
    return Match(Setup(name, None, options), draw(st.integers()))


def states_of(match):
    """Each state of a game between random bots, the last one included."""
    for _ in range(LONGEST):
        yield match.state
        if match.outcome:
            return
        match.play(match.choice_of(RANDOM))
    pytest.fail("The game does not end.")


@every_engine
@quickly
@given(st.data())
def test_every_game_ends_and_can_be_drawn_on_the_way(name, data):
    match = data.draw(matches(name))
    for state in states_of(match):
        assert len(set(match.moves)) == len(match.moves)
        assert bool(match.moves) != bool(match.outcome)
        assert engine_named(name).draw(state.seen_by(state.turn))
    assert match.outcome.length > 0


@every_engine
@quickly
@given(st.data(), st.text(max_size=8))
def test_illegal_moves_are_refused_and_change_nothing(name, data, nonsense):
    match, earlier = data.draw(matches(name)), []
    for state in states_of(match):
        legal = list(match.moves)
        for move in (nonsense, *earlier):
            if move not in legal:
                with pytest.raises(IllegalMove):
                    match.play(move)
        assert match.state is state
        earlier = [match.moves[0]] if match.moves else []


@every_engine
def test_every_move_is_understood_as_it_is_shown(setup_for, name):
    match = Match(setup_for(name), 3)
    for _ in states_of(match):
        assert all(understand(move.upper(), match.moves) == move for move in match.moves)


@every_engine
def test_defaults_are_among_the_choices(name):
    engine = engine_named(name)
    assert all(checked_option(engine, o.name, o.default) == o.default for o in engine.options)


@quickly
@given(matches("suwena"))
def test_suwena_keeps_twenty_stones_of_each_colour(match):
    for game in states_of(match):
        assert [*map(sum, zip(*game.pits, *game.piles, strict=True))] == [20, 20]


@quickly
@given(matches("lamanca"))
def test_lamanca_has_one_stone_on_the_board_for_each_placement(match):
    placed = 0
    for game in states_of(match):
        placed += "places" in game.news
        black, white = game.stones
        assert len(black) + len(white) == len((black | white) & game.board.lines.keys()) == placed


@quickly
@given(matches("picket-rummy"))
def test_rummy_keeps_the_whole_pack(match):
    for game in states_of(match):
        places = (*game.hands, game.stock, game.discards, *game.table)
        assert sorted(card for place in places for card in place) == sorted(PACK)


@quickly
@given(matches("rpg-card-game"))
def test_rpg_characters_keep_their_cards(match):
    for run in states_of(match):
        for character, fighter in zip((run.hero, run.monster), run.battle.fighters, strict=True):
            assert (len(set(character.hearts)), len(character.play_cards)) == (3, 7)
            in_battle = fighter.hand + fighter.deck + fighter.kings
            assert Counter(in_battle) == Counter(character.play_cards)


def other_dice(fight, rival):
    return fight._replace(hands=changed(fight.hands, rival, ("d20s",) * 3))


def other_hand(game, rival):
    size = len(game.hands[rival])
    unseen = (game.hands[rival] + game.stock)[::-1]
    return game._replace(hands=changed(game.hands, rival, unseen[:size]), stock=unseen[size:])


def other_decks(run, rival):
    fighters = tuple(each._replace(deck=each.deck[::-1]) for each in run.battle.fighters)
    fighters = changed(fighters, rival, fighters[rival]._replace(hand=PACK[:4]))
    return run._replace(battle=run.battle._replace(fighters=fighters))


@pytest.mark.parametrize(
    ("name", "with_other_secrets"),
    [("dice-fighters", other_dice), ("picket-rummy", other_hand), ("rpg-card-game", other_decks)],
)
@quickly
@given(st.data())
def test_what_a_seat_sees_does_not_depend_on_secrets(name, with_other_secrets, data):
    for state in states_of(data.draw(matches(name))):
        for seat in (0, 1):
            assert with_other_secrets(state, 1 - seat).seen_by(seat) == state.seen_by(seat)


@pytest.mark.parametrize(
    ("name", "is_secret"),
    [("dice-fighters", "swap"), ("dice-fighters", "take"), ("rpg-card-game", "hide")],
)
def test_the_news_does_not_tell_one_secret_move_from_another(setup_for, name, is_secret):
    match, told = Match(setup_for(name), 2), []
    for state in states_of(match):
        # A roll shows the dice, and Blue's choice is followed at once by one.
        if name != "dice-fighters" or state.turn == 0:
            secret = [move for move in match.moves if move.startswith(is_secret)]
            told.append({state.after(move, Random(0)).news for move in secret})
    assert max(map(len, told)) == 1


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("name", "games"),
    [("suwena", 20), ("lamanca", 10), ("dice-fighters", 60), ("picket-rummy", 40)],
)
def test_the_good_bot_beats_random(setup_for, name, games, seat):
    setup, bots = setup_for(name), changed(("random", "random"), seat, "good")
    wins = sum(play_out(setup, bots, seed).winners == (seat,) for seed in range(games))
    assert Share(wins, games).interval[0] > 0.5


@pytest.mark.parametrize("seat", [0, 1])
def test_the_good_bot_does_better_than_random_in_either_rpg_role(setup_for, seat):
    """The roles are far from even, so the yardstick is how random fares in the same one."""
    setup, games = setup_for("rpg-card-game", monsters="equal", battles=2), 400

    def interval(bot):
        bots = changed(("random", "random"), seat, bot)
        wins = sum(play_out(setup, bots, seed).winners == (seat,) for seed in range(games))
        return Share(wins, games).interval

    assert interval("good")[0] > interval("random")[1]
