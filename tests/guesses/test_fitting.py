import json
from pathlib import Path

import pytest

from hgd.archive.loading import load
from hgd.archive.needs import needs_in
from hgd.guesses import Fit, Table, fit, guess, ranked
from hgd.guesses.fitting import needs_from
from hgd.guesses.materials import kit_beside_tray, kit_for
from support import add_game

FITS = json.loads(Path(__file__).with_name("fits.json").read_text("utf-8"))
GAMES = {
    "unsaid": {},
    "odd-dice": {"body": "A solo game. Roll a d20."},
    "guessed": {"body": "For 1-4 players. Roll 2d6."},
    "group": {"body": "Each player hums. " * 20},
    "stated": {"body": "For 5 players. Roll 2d6.", "players": "1-2", "materials": "[cards]"},
}


@pytest.fixture
def needs(root):
    for slug, fields in GAMES.items():
        add_game(root, slug, title=slug, **fields)
    by_slug = needs_in(load(root))
    return {slug: by_slug[slug] for slug in GAMES}


def test_what_is_stated_stands_and_the_rest_is_guessed(needs):
    assert {slug: each.as_json() for slug, each in needs.items()} == FITS["games"]
    assert needs["stated"].guess.quotations == []


@pytest.mark.parametrize(("asked", "expected"), FITS["tables"])
def test_the_surest_fits_come_first(needs, asked, expected):
    table = Table(asked.get("players"), frozenset(asked.get("have", ())))
    fits = [(slug, fit(needs[slug], table).name.lower()) for slug in ranked(needs, table)]
    assert fits == list(expected.items())


def test_a_fit_that_is_half_guessed_is_only_likely(root):
    add_game(root, body="Roll 2d6.", players="2")
    [needs] = needs_in(load(root)).values()
    assert fit(needs, Table(2)) is Fit.STATED
    assert fit(needs, Table(2, frozenset({"dice"}))) is Fit.LIKELY


def test_guesses_are_remembered_until_the_rules_change(root, needs, monkeypatch):
    archive = load(root)
    with monkeypatch.context() as patch:
        patch.delattr("hgd.archive.needs.guess")
        fresh = {slug: needs_from(it.meta, guess(it.body)) for slug, it in archive.games.items()}
        assert needs_in(archive) == fresh
    add_game(root, "guessed", title="guessed", body="Flip a coin.")
    assert needs_in(load(root))["guessed"].kit == ("counters",)


@pytest.mark.parametrize(
    ("material", "kit"),
    [
        ("a deck of playing cards", ["cards"]),
        ("a deck of cards, no jokers", ["cards"]),
        ("two decks of playing cards", ["cards", "other"]),
        ("a deck of cards each", ["cards", "other"]),
        ("a tarot deck", ["cards", "other"]),
        ("cards and a Jenga tower", ["cards", "other"]),
        ("cards or dice", ["dice", "cards"]),
        ("red and blue dice", ["dice"]),
        ("dice (two, of any colour)", ["dice"]),
        ("pen and paper", ["paper"]),
        ("index cards", ["paper"]),
        ("living flowers", ["other"]),
        ("nothing", ["nothing"]),
    ],
)
def test_what_is_out_of_the_ordinary_needs_other_things(material, kit):
    assert kit_for([material]) == kit


@pytest.mark.parametrize(
    ("materials", "left"),
    [
        (["red and blue dice", "a deck of cards, no jokers", "a coin", "a timer"], []),
        (["2d6 and a pencil"], ["paper"]),
        (["ten coins"], ["counters"]),
        (["a tarot deck"], ["cards", "other"]),
        (["index cards"], ["paper"]),
    ],
)
def test_the_tray_stands_in_for_dice_one_deck_one_coin_and_a_timer(materials, left):
    assert kit_beside_tray(materials) == left
