"""A zine has the rules as they were typed, whatever they are, and the talk about them."""

import subprocess

import pytest

from hgd.archive.loading import load
from hgd.markup.threads import threads_of
from hgd.zine import make_zine
from hgd.zine.prose import prose_tree
from hgd_schemas.records import Comment
from support import add_event, add_game, lacking, program
from typed_rules import made_up, signs_of

LONG = "This line is a whole paragraph, and is a good deal too long to fit across the page."


@pytest.fixture
def zine_of(root):
    def make(*bodies, **fields):
        add_event(root, "club", "2020-05-05")
        for number, body in enumerate(bodies):
            add_game(root, f"g{number}", title=f"Game {number}", event="club", body=body, **fields)
        zine = make_zine(load(root), "club")
        command = [program("pdftotext"), "-raw", "-", "-"]
        return subprocess.check_output(command, input=zine.pdf).decode(), zine.warnings

    return make


def test_every_letter_digit_and_sign_is_printed_in_order(zine_of):
    # A page's footer comes in mid-game, and not every computer has a font for Japanese.
    rules = [each for each in map(made_up, range(90)) if each[0].count("\n") < 24]
    rules = [(typed, signs) for typed, signs in rules if "親" not in typed]
    text, warnings = zine_of(*(typed for typed, _ in rules))
    if any("No font" in each and "🎲" in each for each in warnings):
        lacking("There is no font for emoji.")
    assert len(rules) > 30
    assert not any("plain text" in each for each in warnings)
    for typed, signs in rules:
        assert signs in signs_of(text), typed


def test_one_odd_game_is_plain_text_and_named(zine_of):
    text, warnings = zine_of(
        "Roll **two**.", "*a " * 900 + "Boom" + " b*" * 900, "*" * 900 + "Bang"
    )
    assert warnings == ("“Game 1” could not be laid out, so it is plain text.",)
    assert all(words in text for words in ("Roll two.", "Boom", "Bang"))


def test_a_tab_is_a_gap_and_arabic_runs_from_the_right():
    [paragraph, table] = prose_tree("2d6\tهو النرد\n\n|الرقم|النتيجة|\n|-|-|\n|1|تنين|", {})
    assert paragraph["inside"] == ["2d6\u2002هو النرد"]
    assert paragraph["rtl"]
    assert table["rtl"]


def test_long_lines_are_paragraphs_and_short_ones_stay_together():
    assert len(prose_tree(f"{LONG}\n{LONG}\nThe end.", {})) == 3
    assert len(prose_tree("Roll.\nMove.\nWin.", {})) == 1


def test_a_reply_follows_the_comment_that_it_answers(zine_of):
    said = f"""
  - {{author: Bo, text: Too long., id: {"a" * 16}}}
  - {{author: Cy, text: Loved it.}}
  - {{author: Ada, text: Now *shorter*., reply_to: {"a" * 16}}}"""
    text, _ = zine_of("Roll.", comments=said)
    assert "Bo Too long. Ada Now shorter. Cy Loved it." in " ".join(text.split())


def test_no_comment_is_lost_whatever_it_answers():
    answers = {"a": "b", "b": None, "c": "a", "d": "f", "e": "e"}
    comments = [
        Comment(author=key, text="Yes.", id=key * 16, reply_to=to and to * 16)
        for key, to in answers.items()
    ]
    threads = [[first, *replies] for first, replies in threads_of(comments)]
    assert ["".join(each.author for each in thread) for thread in threads] == ["bac", "d", "e"]
