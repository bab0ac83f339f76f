"""A game that was made in the editor is known by its id, whatever it is called."""

import pytest

from hgd.archive.loading import load
from hgd_tracker.store import Store
from hgd_tracker.tracker import Tracker
from support import add_event, add_game, entry

ID, OTHER_ID = "0123456789abcdef", "fedcba9876543210"


@pytest.fixture
def totals(root):
    def of(*entries):
        with Store.open(None) as store:
            tracker = Tracker(store, load(root).catalog)
            for each in entries:
                tracker.log(each)
            return tracker.day(entries[-1].day).totals_of("Ada").text

    return of


def design(game="Teapot", game_id=ID, at="09:00"):
    return entry(at, game, mode="design", game_id=game_id)


@pytest.mark.parametrize("record", [{"title": "The Teapot Game", "id": ID}, {"title": "Teapot"}])
def test_a_design_and_its_record_score_once(root, totals, record):
    add_event(root)
    add_game(root, event="2012", **record)
    assert totals(design()) == "designer 1, posts 1"


def test_two_games_may_share_a_title(totals):
    assert totals(design(), design(game_id=OTHER_ID, at="10:00")) == "designer 2"


def test_a_design_that_shares_a_catalog_games_title_does_not_halve_its_play(root, totals):
    add_game(root, "teapot", title="Teapot", designers="Bo")
    assert totals(design(), entry("10:00", "teapot")) == "designer 1, player 1"


@pytest.mark.parametrize(
    ("play", "points"),
    [
        ({"game": "Renamed", "game_id": ID}, "0.5"),
        ({"game": "teapot"}, "0.5"),
        ({"game": "Teapot", "game_id": OTHER_ID}, "1"),
    ],
)
def test_a_game_designed_on_another_day_is_ones_own(totals, play, points):
    earlier = design(at="2012-01-20T09:00+00:00")
    assert totals(earlier, entry("10:00", **play)) == f"player {points}"


def test_an_entry_with_no_time_can_be_described(root):
    add_event(root)
    add_game(root, event="2012")
    catalog = load(root).catalog
    [record] = catalog.designs_on(entry().day)
    with Store.open(None) as store:
        described = Tracker(store, catalog).describe(record)
    assert described == "Ada's design of Kettle Race on 2012-02-01"
