from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from hgd_schemas.errors import BadInput
from hgd_tracker.clock import parse_at
from hgd_tracker.entries import day_of

HELSINKI = ZoneInfo("Europe/Helsinki")
NOW = datetime.fromisoformat("2022-10-30T12:00+02:00")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("11:30", "2022-10-30T11:30+02:00"),
        ("12:05", "2022-10-30T12:05+02:00"),
        ("2pm", "2022-10-29T14:00+03:00"),
        ("midnight", "2022-10-30T00:00+03:00"),
        ("Yesterday 9:00", "2022-10-29T09:00+03:00"),
        ("03:30+03:00", "2022-10-30T03:30+03:00"),
        ("2022-10-01T09:10+05:30", "2022-10-01T09:10+05:30"),
    ],
)
def test_times_as_players_type_them(typed, meant):
    assert parse_at(typed, HELSINKI, NOW).isoformat(timespec="minutes") == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("03:30", "happened twice.*offset"),
        ("2022-03-27 03:30", "was skipped.*offset"),
        ("today 18:00", "future"),
        ("2022-10-01", "no time of day"),
        ("25:00", "not a time of day"),
        ("teatime", "not a time"),
        ("", "not a time"),
    ],
)
def test_times_that_are_refused(typed, cause):
    with pytest.raises(BadInput, match=cause):
        parse_at(typed, HELSINKI, NOW)


def test_a_bare_time_is_on_the_named_day():
    assert parse_at("1:30", HELSINKI, NOW, date(2012, 2, 1)).isoformat()[:16] == "2012-02-02T01:30"


@pytest.mark.parametrize(("clock", "day"), [("01:30", 1), ("04:59", 1), ("05:00", 2)])
def test_the_day_turns_at_five(clock, day):
    assert day_of(datetime.fromisoformat(f"2012-02-02T{clock}+09:00")) == date(2012, 2, day)
