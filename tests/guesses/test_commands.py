import re

import pytest
from click.testing import CliRunner

from bench.guessing import score
from support import add_game, files_in, write


@pytest.fixture(autouse=True)
def _games(root):
    add_game(root, "alone", title="Alone", body="A solo game of séances. Roll 2d6.")
    add_game(root, "crowd", title="Crowd", body="Each player draws from a tarot deck.")
    add_game(root, "said", title="Said", body="For 5 players.", players="1", materials="[cards]")
    add_game(root, "unsaid", title="Unsaid", inspired_by="[Mancala]")


def slugs(hgd, *options):
    return [game["slug"] for game in hgd.json("games", *options)]


def test_json_has_guesses_only_for_what_is_not_stated(root, hgd):
    before = files_in(root)
    assert {game["slug"]: (game["players"], game["inferred"]) for game in hgd.json("games")} == {
        "alone": (None, {"players": {"min": 1, "max": 1}, "kit": ["dice"]}),
        "crowd": (None, {"players": {"min": 2, "max": None}, "kit": ["cards", "other"]}),
        "said": ({"min": 1, "max": 1}, {"players": None, "kit": []}),
        "unsaid": (None, {"players": None, "kit": []}),
    }
    assert files_in(root) == before


def test_stated_fits_come_before_likely_ones(hgd):
    assert slugs(hgd, "--players", 1, "--have", "dice,cards") == ["said", "alone"]
    assert slugs(hgd, "--players", 1, "--stated") == ["said"]
    assert slugs(hgd, "--players", 5) == ["crowd"]


@pytest.mark.parametrize("typed", [["Two dice, and a deck of cards"], ["dice", "--have", "CARDS,"]])
def test_things_are_named_as_people_say_them(hgd, typed):
    assert slugs(hgd, "--have", *typed) == ["said", "alone"]


def test_a_tarot_deck_takes_more_than_cards(hgd):
    assert slugs(hgd, "--have", "cards") == ["said"]
    assert slugs(hgd, "--have", "cards,other") == ["said", "crowd"]


def test_an_unknown_thing_is_refused(hgd):
    assert "Did you mean `cards`?" in hgd("games", "--have", "crads", code=1).output
    assert "The kinds are nothing, dice" in hgd("suggest", "--have", "kettle", code=1).output


@pytest.mark.parametrize(
    ("words", "found"), [("SEANCE solo", ["alone"]), ("mancala", ["unsaid"]), ("solo tarot", [])]
)
def test_search_reads_the_whole_record(hgd, words, found):
    assert slugs(hgd, "--search", words) == found


def test_the_list_marks_guesses_and_counts_what_it_cannot_tell(hgd):
    output = hgd("games", "--players", 1, "--have", "dice,cards").output
    assert re.search(r"said +Said +Ada +1 +cards\nalone +Alone +Ada +1\? +dice\?\n", output)
    assert output.endswith("2 games.\nLeft out 1 whose rules do not say enough to tell.\n")


def test_a_suggestion_shows_the_words_behind_its_guess(hgd):
    output = hgd("suggest", "--players", 1, "--have", "dice,cards").output
    assert output.index("Said (1 player; cards)") < output.index("Alone (probably 1 player, dice)")
    assert 'Guessed from: "A solo game of séances"' in output


def test_the_scorer_counts_right_and_wrong_guesses(root):
    rows = ["file\tplayers\tneeds", "2012-02-01-Alone.md\t2\tdice,coins", "crowd\tgroup\tnone"]
    labels = write(root, "labels.tsv", "\n".join(rows))
    output = CliRunner().invoke(score, [str(root), str(labels)], catch_exceptions=False).output
    assert "| Precision, all four | 1 of 2 |" in output
    assert "| Recall, counters | 0 of 1 |" in output
    assert "| Numbers given that are right | 0 of 1 |" in output
    assert "| Group games known as such | 1 of 1 |" in output


def test_a_post_about_the_day_is_listed_but_never_suggested(root, hgd):
    add_game(root, players="any", materials="[nothing]", tags="[About the day]")
    assert "kettle-race" in hgd("games").output
    assert "kettle-race" not in hgd("games", "--players", "1").output
    assert "kettle-race" not in hgd("suggest", "--count", "99").output
