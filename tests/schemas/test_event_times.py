import pytest
from pydantic import ValidationError

from hgd_schemas.records import Event


def event(**fields):
    return Event.model_validate({"title": "Spring", "date": "2027-03-27"} | fields)


@pytest.mark.parametrize("typed", ["14:00", "2pm", "2 P.M.", "14.00", "14:00:00"])
def test_a_start_is_read_as_people_type_it(typed):
    starts_at = event(start=typed, timezone="Asia/Kolkata").starts_at
    assert starts_at.isoformat() == "2027-03-27T14:00:00+05:30"


def test_an_end_before_the_start_is_on_the_next_day_by_its_clocks():
    overnight = event(start="8pm", end="6am", timezone="Europe/Helsinki")
    assert overnight.starts_at.isoformat() == "2027-03-27T20:00:00+02:00"
    assert overnight.ends_at.isoformat() == "2027-03-28T06:00:00+03:00"


def test_a_time_with_no_zone_is_not_taken_for_utc():
    floating = event(start="midnight", end="midnight")
    assert floating.starts_at.isoformat() == "2027-03-27T00:00:00"
    assert floating.ends_at.isoformat() == "2027-03-28T00:00:00"


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"start": "10"}, "start", "such as 14:30"),
        ({"start": "10am-6pm", "end": "6pm"}, "start", "one time of day"),
        ({"end": "6pm"}, "end", "needs a start"),
        ({"start": "8pm", "end": "3:30", "timezone": "Europe/Helsinki"}, "end", "was skipped"),
    ],
)
def test_a_time_that_cannot_be_placed_is_refused_once(fields, field, words):
    with pytest.raises(ValidationError) as refusal:
        event(**fields)
    (error,) = refusal.value.errors()
    assert error["loc"] == (field,)
    assert words in error["msg"]
