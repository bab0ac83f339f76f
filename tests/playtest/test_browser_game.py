"""The game behind the page, and its tables, with no browser."""

import json
from random import Random
from xml.etree.ElementTree import fromstring

import pytest

from hgd.engines.bots import RANDOM
from hgd.engines.matches import Match
from hgd.engines.setups import engine_names
from hgd.playtest.browser_game import BrowserGame
from hgd.playtest.tables import table_of
from hgd.playtest.tables.cards import spoken
from hgd.playtest.tables.sight import Sight
from hgd_schemas.errors import BadInput

every_engine = pytest.mark.parametrize("name", engine_names())


@pytest.fixture
def opened(setup_for):
    def open_game(name, against="good", seed="1", seat="1", **options):
        terms = {"engine": name, "with": against, "seed": seed, "seat": seat}
        return BrowserGame(json.dumps({"terms": setup_for(name).options | terms | options}))

    return open_game


def controls(svg, buttons):
    tapped = fromstring(svg).iterfind(".//*[@data-move]")
    return [*(each.get("data-move") for each in tapped), *dict(buttons)]


def screens_of(game, chance):
    """Each screen of a game that is played by tapping anything."""
    while True:
        yield (screen := json.loads(game.screen()))
        if screen["outcome"]:
            return
        if screen["isAutomatic"]:
            game.move_unasked()
        else:
            game.tap(chance.choice(controls(screen["svg"], screen["buttons"])))


def reached_by_taps(setup, match):
    seat, reached, waiting = match.state.turn, set(), [""]
    view, tried = match.state.seen_by(seat), {""}
    while waiting:
        table = table_of(setup, Sight(view, view, seat, match.moves, waiting.pop()))
        carried = set(controls(table.svg(), table.buttons)) - tried
        reached |= {each for each in carried if each in match.moves}
        tried |= carried
        waiting += carried - reached
    return reached


@pytest.mark.parametrize(
    ("name", "options"),
    [(name, {}) for name in engine_names() if name != "lamanca"]
    + [("lamanca", {"side": 3}), ("picket-rummy", {"players": 6})]
    + [("suwena", {"empty_landing": "go-again"})],
)
def test_every_legal_move_can_be_tapped(setup_for, name, options):
    setup = setup_for(name, **options)
    match = Match(setup, 4)
    for _ in range(80):
        if not match.outcome:
            if list(match.moves) != ["pass"]:
                assert reached_by_taps(setup, match) == set(match.moves)
            match.play(match.choice_of(RANDOM))


@every_engine
def test_a_reload_at_any_point_goes_on_to_the_same_game(opened, name):
    options = {"lamanca": {"side": "3"}, "rpg-card-game": {"battles": "2"}}.get(name, {})
    screens = list(screens_of(opened(name, **options), Random(1)))
    turns = [n for n, screen in enumerate(screens) if screen["isAutomatic"]]
    for turn in turns[:: len(turns) // 5 + 1]:
        game = BrowserGame(json.dumps(screens[turn]["saved"]))
        game.move_unasked()
        assert json.loads(game.screen()) == screens[turn + 1]


@pytest.mark.parametrize("name", ["dice-fighters", "picket-rummy", "rpg-card-game"])
def test_secrets_are_covered_between_players_and_after_a_reload(opened, setup_for, name):
    match, holder, played = Match(setup_for(name), "1"), None, 0
    for screen in screens_of(opened(name, "others"), Random(1)):
        for move in screen["saved"]["moves"][played:]:
            match.play(move)
            played += 1
        if not screen["outcome"]:
            assert ("Pass the phone" in screen["svg"]) == (holder != match.state.turn)
            holder, last = match.state.turn, screen
    assert "Pass the phone" in BrowserGame(json.dumps(last["saved"])).screen()


@pytest.mark.parametrize("against", ["good", "others"])
def test_a_side_that_is_shut_in_passes_without_a_tap(opened, against):
    screens = list(screens_of(opened("lamanca", against, side="3"), Random(1)))
    stuck = [n for n, screen in enumerate(screens) if screen["prompt"].endswith("has no move.")]
    assert stuck
    for turn in stuck:
        assert screens[turn]["isAutomatic"]
        assert screens[turn + 1]["saved"]["moves"][-1] == "pass"


def test_the_bots_cards_are_not_in_the_page(opened, setup_for):
    screen = json.loads(opened("picket-rummy").screen())
    mine, theirs = Match(setup_for("picket-rummy"), "1").state.hands
    assert all(f" {spoken([card])}" in screen["svg"] for card in mine)
    assert not any(f" {spoken([card])}" in screen["svg"] for card in theirs)


def test_the_news_runs_from_my_last_move(opened):
    game = opened("suwena")
    for move in ("bank 1", "bank 2"):
        game.tap(move)
        game.move_unasked()
    mine, reply = json.loads(game.screen())["news"]
    assert (mine, reply[:5]) == ("Black banks pit 2.", "White")


def test_a_sowing_is_told_in_words(opened):
    game = opened("suwena", against="others")
    game.tap("sow 5")
    assert json.loads(game.screen())["news"] == ["Black sows pit 5."]
    game.tap("sow 6")
    game.tap("wwbww")
    [news] = json.loads(game.screen())["news"]
    assert news == "White sows pit 6 (white, white, black, white, white)."


def test_an_engine_with_no_drawing_gets_its_text_and_a_button_for_each_move(opened, monkeypatch):
    monkeypatch.setattr("hgd.playtest.tables.find_spec", lambda _: None)
    first, *_, last = screens_of(opened("suwena"), Random(1))
    assert "pile empty" in first["svg"]
    assert [move for move, _ in first["buttons"]][4:6] == ["sow 5", "bank 1"]
    assert "scores" in last["prompt"]


def test_terms_that_the_engine_does_not_have_are_refused(opened):
    with pytest.raises(BadInput, match="should be 2 to 8"):
        opened("lamanca", side="99")
