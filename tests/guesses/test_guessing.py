import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.guessing import differences_in_node
from hgd.guesses import guess
from hgd.guesses.clues import MAX_CHARACTERS, phrase_data

CASES = json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"))
WORDS = sorted({word for rules, *_ in CASES for word in rules.split(" ")})


@pytest.mark.parametrize(("rules", "players", "materials"), CASES)
def test_rules_are_read(rules, players, materials):
    guessed = guess(rules)
    assert (guessed.players and str(guessed.players), guessed.materials) == (players, materials)


def test_a_guess_quotes_the_sentences_that_it_came_from():
    guessed = guess("Tea is late. A race for **2-5** players!\nRoll 2d6 and take a token. Run.")
    assert guessed.quotations == ["A race for 2-5 players", "Roll 2d6 and take a token"]


def test_a_long_sentence_is_cut_between_words():
    [thing] = guess(f"{'hurry ' * 20}with dice {'hurry ' * 20}").things
    assert thing.words == f"…{'hurry ' * 9}with dice {'hurry ' * 8}hurry…"


def test_rules_read_the_same_in_a_fence_as_in_prose():
    fenced = "```\r\nYOU NEED\r\n\r\n  *  3 to 5 players\r\n  *  a <red> d20\r\n```"
    prose = "## YOU NEED\n\n- 3 to 5 players\\\n&emsp;\\* a \\<red> d20"
    assert guess(fenced) == guess(prose)
    assert guess(prose).quotations == ["3 to 5 players", "a red d20"]


def test_only_the_start_of_a_very_long_text_is_read():
    assert guess(f"Roll 2d6. {'x' * MAX_CHARACTERS} Flip a coin.").materials == ["dice"]


@given(st.lists(st.sampled_from([*WORDS, "0", "99", "\n", "٣"]), max_size=30).map(" ".join))
def test_any_guess_at_players_is_a_count_with_its_words(rules):
    if players := guess(rules).players:
        assert 1 <= players.min <= (players.max or players.min)
        assert guess(rules).players_words


def test_the_browser_guesses_the_same_from_the_same_words():
    texts = [rules for rules, *_ in CASES]
    run_together = [
        gap.join(texts[at : at + 4]) for gap in (" ", "\r\n", " 🎲 ", "\xa0é") for at in range(60)
    ]
    assert differences_in_node(texts + run_together) == []


def test_no_phrase_has_a_capital_letter_which_could_never_match():
    data = phrase_data()
    patterns = [
        each for rule in data["rule"] for each in (*rule["phrases"], rule.get("unless", ""))
    ]
    patterns += data["terms"].values()
    assert [each for each in patterns if re.search(r"(?<!\\)[A-Z]", each)] == []
