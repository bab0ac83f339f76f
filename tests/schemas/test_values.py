import json
from datetime import date, datetime, time

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hgd.archive.loading import load
from hgd.archive.yaml.reader import parse_yaml
from hgd_schemas.errors import BadInput
from hgd_schemas.json_schemas import json_schemas
from hgd_schemas.players import Players
from hgd_schemas.text import name_key
from hgd_schemas.times import AmbiguousDate, parse_clock, parse_moment, parse_zone
from hgd_schemas.yaml_text import to_yaml


@pytest.mark.parametrize(
    "typed",
    ["2012-02-01", "1 Feb 2012", "February 1, 2012", "Feb. 1st, 2012", "2012/2/1", "01-Feb-2012"],
)
def test_dates_as_people_spell_them(typed):
    assert parse_moment(typed) == date(2012, 2, 1)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("13/02/2012", "2012-02-13"),
        ("02/13/2012 2:30 PM", "2012-02-13T14:30:00"),
        ("13.2.2012 14.30", "2012-02-13T14:30:00"),
        ("1 Feb 2012 00:00", "2012-02-01T00:00:00"),
        ("2012-02-01 9:05 UTC+2", "2012-02-01T09:05:00+02:00"),
        ("2012-02-01T09:05Z", "2012-02-01T09:05:00+00:00"),
    ],
)
def test_moments_with_one_reading(typed, meant):
    assert parse_moment(typed).isoformat() == meant


@pytest.mark.parametrize("typed", ["01/02/2012", "1.2.2012", "7/12/09", "01/02/2012 14:30"])
def test_ambiguous_dates_are_not_guessed(typed):
    with pytest.raises(AmbiguousDate):
        parse_moment(typed)


def test_an_order_settles_an_ambiguous_date():
    assert parse_moment("7/12/09", "dmy") == date(2009, 12, 7)
    assert parse_moment("7/12/09 10:00", "mdy") == datetime(2009, 7, 12, 10)


@pytest.mark.parametrize(
    "typed",
    ["2012-02-30", "2012-13-01", "Feb 2012", "52", "120201", "soon", "9" * 40],
)
def test_what_is_not_a_whole_date_is_refused(typed):
    with pytest.raises(BadInput, match="not a date"):
        parse_moment(typed)


def test_zone_abbreviations_are_refused():
    with pytest.raises(BadInput, match="offset"):
        parse_moment("1 Feb 2012 14:30 IST")


@pytest.mark.parametrize(
    ("typed", "meant"), [("2pm", time(14)), ("12 a.m.", time(0)), ("9.05", time(9, 5)), ("9", None)]
)
def test_clock_times(typed, meant):
    assert parse_clock(typed) == meant


def test_zones_by_name_in_any_case_or_with_a_hint():
    assert str(parse_zone("america/new york")) == "America/New_York"
    with pytest.raises(BadInput, match="Did you mean `Europe/Helsinki`"):
        parse_zone("Helsinki")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("2 to 4", "2-4"), ("2–4", "2-4"), ("3 or more", "3+"), ("Any", "any"), ("two players", "2")],
)
def test_player_counts(typed, meant):
    assert str(Players.parse(typed)) == meant


@pytest.mark.parametrize("typed", ["0", "4-2", "2 or 4", "lots", "-1"])
def test_bad_player_counts(typed):
    with pytest.raises(BadInput):
        Players.parse(typed)


def test_names_match_across_case_spacing_and_unicode_form():
    assert name_key("  ZOE\u0308\xa0 Strauß ") == name_key("zoë strauss")


@given(st.text(min_size=1).filter(str.strip) | st.sampled_from(["null", "52", "a #b", "a\n\tb: c"]))
def test_any_text_survives_being_written_and_read(text):
    fields = {"summary": text, "tags": [text]}
    parsed = parse_yaml(to_yaml(fields), "x.yml")
    assert (parsed.data, parsed.findings) == (fields, [])


def test_the_json_schema_accepts_sound_games_and_refuses_a_wrong_one(samples):
    schema = json.loads(json_schemas()["game.schema.json"])
    for game in load(samples).games.values():
        jsonschema.validate(game.document.parsed.data | {"number": 1}, schema)
    with pytest.raises(jsonschema.ValidationError, match="rights"):
        jsonschema.validate(game.document.parsed.data | {"number": 1, "rights": "mine"}, schema)
