from datetime import date
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hgd.archive.loading import load
from hgd_tracker.catalog import Catalog
from hgd_tracker.days import build_day
from hgd_tracker.scoring import score
from hgd_tracker.store import Store
from hgd_tracker.tracker import Tracker
from support import add_event, add_game, add_post, entry, write

DAY = date(2012, 2, 1)
plays = st.builds(
    entry,
    at=st.sampled_from([f"{hour}:{minute}" for hour in (10, 11, 12, 13) for minute in (10, 50)]),
    game=st.sampled_from("abcd"),
    id=st.uuids().map(str),
    own=st.booleans(),
    with_others=st.booleans(),
)
days = st.lists(plays, max_size=8)


def points(*entries):
    return [each.points for each in score(entries, Catalog())]


def totals(root, *entries):
    day = build_day(DAY, load(root).catalog, entries, ())
    return {each.name: each.points for each in day.people}


@pytest.mark.parametrize(
    ("details", "reason"),
    [
        ({"mode": "design", "with_others": True}, "1 × 1 full game = 1"),
        ({"mode": "design", "sketch": True}, "1 × ½ sketch = ½"),
        ({"sketch": True}, "1 × 1 alone = 1"),
        ({"with_others": True, "companions": ("Bo", "Cy")}, "1 × 2 with others = 2"),
        ({"own": True}, "1 × ½ own game = ½"),
        ({"own": True, "with_others": True}, "1 × ½ own game × 2 with others = 1"),
    ],
)
def test_the_table_of_points(details, reason):
    [scored] = score([entry(**details)], Catalog())
    assert scored.reason == reason
    assert scored.points == Fraction(reason.split("= ")[1].replace("½", "1/2"))


def test_naming_yourself_is_not_company():
    assert points(entry(companions=(" ADA",)).checked()) == [1]


def test_one_entry_scores_in_each_hour_and_for_each_game():
    scored = score([entry("09:10"), entry("09:50", "go"), entry("10:00", "Chess")], Catalog())
    assert [each.points for each in scored] == [0, 1, 1]
    assert scored[0].reason == "this game already scores on this day, at 10:00"


def test_earlier_entries_win_ties():
    scored = score([entry("09:50", "go"), entry("09:10")], Catalog())
    assert [(each.title, each.points) for each in scored] == [("chess", 1), ("go", 0)]
    assert scored[1].reason == "this hour already scores, with chess"


def test_designing_and_playing_do_not_compete_and_neither_do_people():
    assert points(entry(mode="design", game="go"), entry(), entry(person="Bo")) == [1, 1, 1]


def test_the_hour_is_the_local_clock_hour():
    kolkata = [entry(f"2012-02-01T09:{m}+05:30", game) for m, game in ((10, "a"), (50, "b"))]
    helsinki = [entry(f"2022-10-30T03:30+0{h}:00", game) for h, game in ((3, "a"), (2, "b"))]
    assert (points(*kolkata), points(*helsinki)) == ([1, 0], [1, 1])


def test_a_game_is_your_own_by_the_archive_or_by_a_design_on_any_day(root):
    add_game(root)
    earlier = entry("2011-01-01T10:00Z", "GO", mode="design")
    today = [entry("09:00", "kettle RACE"), entry("10:00", "go")]
    assert [each.points for each in score(today, load(root).catalog, [earlier])] == [0.5, 0.5]


def test_records_score_for_each_creator_and_are_not_counted_beside_a_logged_design(root):
    add_event(root)
    add_game(root, event="2012", designers="[Ada, Bo]", status="sketch")
    add_post(root, event="2012")
    assert totals(root, entry(mode="design", game="Kettle Race")) == {
        "Ada": {"designer": 1, "posts": 2},
        "Bo": {"designer": 0.5, "posts": 1},
    }


def test_a_record_takes_an_hour_only_if_it_has_a_time(root):
    add_event(root, more="timezone: Europe/Helsinki")
    add_game(root, "timed", event="2012", date="2012-02-01 11:15")
    add_game(root, "untimed", event="2012")
    assert totals(root, entry("09:30", mode="design"))["Ada"]["designer"] == 2


def test_an_event_changes_the_numbers_and_they_stay_exact(root):
    add_event(root, more="scoring: {base: 0.1, with_others: 1/3}")
    three = [entry(f"1{n}:00", str(n), with_others=True) for n in range(3)]
    assert totals(root, *three) == {"Ada": {"player": Fraction(1, 10)}}


def test_ties_share_a_rank():
    entries = [entry(person=name, with_others=name != "Cy") for name in ("Cy", "Bo", "Ada")]
    board = build_day(DAY, Catalog(), entries, ()).board("player")
    assert [(each.rank, each.name) for each in board] == [(1, "Ada"), (1, "Bo"), (3, "Cy")]


@given(days)
@settings(max_examples=300)
def test_the_score_is_the_best_of_all_choices(entries):
    def worth(each):
        return (0.5 if each.own else 1) * (2 if each.with_others else 1)

    best = max(
        sum(map(worth, choice))
        for size in range(len(entries) + 1)
        for choice in combinations(entries, size)
        if len({e.at.hour for e in choice}) == len({e.game for e in choice}) == size
    )
    assert sum(points(*entries)) == best


@given(days, plays)
def test_another_play_never_lowers_a_score(entries, another):
    assert sum(points(*entries, another)) >= sum(points(*entries))


@given(days, st.randoms())
def test_the_order_of_logging_never_matters(entries, random):
    assert score(random.sample(entries, len(entries)), Catalog()) == score(entries, Catalog())


def test_one_persons_day_is_their_part_of_everyones(root):
    add_event(root)
    add_game(root, event="2012", designers="[Ada, Bo]")
    log = 'person: {}\nentries: [{{at: "11:00", mode: design, game: Go}}]'
    for name in ("Ada", "Bo"):
        write(root, f"content/logs/2012-02-01/{name}.yml", log.format(name))
    tracker = Tracker(Store.open(None), load(root).catalog)
    tracker.log(entry(game="go", companions=("Bo", "Cy")), for_everyone=True)
    whole = tracker.day(DAY)
    for name in ("ADA", "Bo", "Cy"):
        own = tracker.day(DAY, name)
        assert (own.scored, own.people) == (whole.entries_of(name), [whole.totals_of(name)])
