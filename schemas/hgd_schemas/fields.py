"""The kinds of value that records hold, each with the ways in which people type it."""

import re
from collections.abc import Callable
from datetime import date, datetime, time
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    StringConstraints,
    WithJsonSchema,
)
from pydantic_core import PydanticKnownError

from hgd_schemas.errors import BadInput
from hgd_schemas.players import Players
from hgd_schemas.text import tidy, unique_names
from hgd_schemas.times import date_of, parse_clock, parse_moment, parse_zone

MAX_NAME = 200
MAX_NOTE = 2_000
ID = re.compile(r"[0-9a-z]{8,64}")

_YES = {"yes", "y", "true", "x", "1", "on", "✓", "✔"}
_NO = {"no", "n", "false", "0", "off", "", "-", "–", "none", "n/a", "alone", "solo", "nobody"}
_INSTANT = r"^[1-8]\d{3}-\d\d-\d\dT\d\d:\d\d:[0-5]\d(\.\d+)?(Z|[+-][01]\d:[0-5]\d)$"
_ISO_TEXT = PlainSerializer(lambda moment: moment.isoformat(), str, when_used="json")
_TEXT = WithJsonSchema({"type": "string"}, "validation")
_ANY_SCALAR = WithJsonSchema({"type": ["string", "number"]}, "validation")
_ONE_OR_MANY = WithJsonSchema(
    {"type": ["string", "number", "array"], "items": {"type": ["string", "number"]}}, "validation"
)


def _written_as(kind: str, **rules: object) -> WithJsonSchema:
    """The one form in which programs write a value, which is all that a phone will read."""
    return WithJsonSchema({"type": kind, **rules}, "serialization")


def is_yes_or_no(typed: str) -> bool:
    return tidy(typed).lower() in _YES | _NO


def parse_yes_no(typed: str) -> bool:
    if not is_yes_or_no(typed):
        raise BadInput(f"`{typed}` should be yes or no.")
    return tidy(typed).lower() in _YES


def _from_text(parse: Callable[[str], Any]) -> Callable[[object], Any]:
    """Parse a value's text, so that `2012` and `"2012"` are the same thing."""
    parse = lru_cache(maxsize=1024)(parse)  # an archive repeats its dates, names and tags

    def validate(value: object) -> Any:
        if value is None or isinstance(value, (list, tuple, dict)):
            raise PydanticKnownError("string_type")
        return parse(str(value))

    return validate


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def split_items(typed: str) -> list[str]:
    return [part.strip() for part in re.split("[,;]", typed) if part.strip()]


def _comma_separated(value: object) -> object:
    return split_items(value) if isinstance(value, str) else _listed(value)


def parse_minutes(typed: str) -> int:
    found = re.fullmatch(r"(\d{1,5}) ?(?:(h|hrs?|hours?)|m|mins?|minutes?)?", tidy(typed).lower())
    if not found or not int(found[1]):
        raise BadInput(f"`{typed}` should be one number of minutes, such as 20.")
    return int(found[1]) * (60 if found[2] else 1)


def _multiplier(typed: str) -> Fraction:
    text = tidy(typed).replace("½", "1/2")
    if not re.fullmatch(r"\d{1,6}(/[1-9]\d{0,5})?|\d{0,6}(\.\d{1,6}|,\d\d?)", text):
        raise BadInput(f"`{typed}` should be a number of 0 or more, such as 2, 0.5 or 1/3.")
    return Fraction(text.replace(",", "."))


def _web_address(text: str) -> str:
    if not re.fullmatch(r"(?i)https?://[^\s/<>\"]+\S*", text):
        raise BadInput(f"`{text}` should be a web address that starts with https://.")
    return text


def _version(text: str) -> str:
    if not re.fullmatch(r"\w([\w. -]{0,38}\w)?", text):
        raise BadInput(f"`{text}` also names a file, so keep to letters, digits, dots and dashes.")
    return text


def _id(text: str) -> str:
    if not ID.fullmatch(text):
        raise BadInput(f"`{text}` is not an id that a tool made. Remove this line.")
    return text


def _instant(typed: str) -> datetime:
    moment = parse_moment(typed)
    if not isinstance(moment, datetime) or moment.tzinfo is None:
        raise BadInput(f"`{typed}` should be a time with its offset, like 2012-02-01T14:30+02:00.")
    return moment


def _time_of_entry(typed: str) -> datetime | time:
    moment = parse_clock(typed) or parse_moment(typed)
    if not isinstance(moment, datetime | time):
        raise BadInput(f"`{typed}` needs a time of day too, like {moment} 14:30.")
    return moment


def _time_of_day(typed: str) -> time:
    if (clock := parse_clock(typed)) is None:
        raise BadInput(f"`{typed}` should be one time of day, such as 14:30 or 2pm.")
    return clock.replace(second=0)


_one_line = BeforeValidator(_from_text(tidy))

AnyCase = BeforeValidator(_from_text(lambda typed: tidy(typed).lower()))
Name = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME), _one_line, _ANY_SCALAR]
Line = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NOTE), _one_line, _ANY_SCALAR]
Text = Annotated[
    str, StringConstraints(min_length=1), BeforeValidator(_from_text(str.strip)), _ANY_SCALAR
]
Note = Annotated[Text, Field(max_length=MAX_NOTE)]
WebAddress = Annotated[Line, AfterValidator(_web_address)]
Id = Annotated[Name, AfterValidator(_id), _written_as("string", pattern=f"^{ID.pattern}$")]
Version = Annotated[Name, AfterValidator(_version)]

Names = Annotated[
    tuple[Name, ...], BeforeValidator(_listed), AfterValidator(unique_names), _ONE_OR_MANY
]
Lines = Annotated[tuple[Line, ...], BeforeValidator(_listed), _ONE_OR_MANY]
Items = Annotated[Names, BeforeValidator(_comma_separated), _ONE_OR_MANY]
Tags = Annotated[Items, AfterValidator(lambda tags: tuple(tag.lower() for tag in tags))]

YesNo = Annotated[
    bool,
    PlainValidator(_from_text(parse_yes_no)),
    WithJsonSchema({"type": ["boolean", "string"]}, "validation"),
]
Minutes = Annotated[int, PlainValidator(_from_text(parse_minutes)), _ANY_SCALAR]
Multiplier = Annotated[
    Fraction, PlainValidator(_from_text(_multiplier)), PlainSerializer(str), _ANY_SCALAR
]
PlayerCount = Annotated[
    Players, PlainValidator(_from_text(Players.parse)), PlainSerializer(str, str), _ANY_SCALAR
]

Moment = Annotated[datetime | date, PlainValidator(_from_text(parse_moment)), _ISO_TEXT, _TEXT]
Instant = Annotated[
    datetime,
    PlainValidator(_from_text(_instant)),
    _ISO_TEXT,
    _TEXT,
    _written_as("string", format="date-time", pattern=_INSTANT),
]
Day = Annotated[Moment, AfterValidator(date_of), _written_as("string", format="date")]
EntryTime = Annotated[datetime | time, PlainValidator(_from_text(_time_of_entry)), _ISO_TEXT, _TEXT]
Clock = Annotated[
    time,
    PlainValidator(_from_text(_time_of_day)),
    PlainSerializer(lambda clock: clock.isoformat("minutes"), when_used="json"),
    _TEXT,
]
Zone = Annotated[Name, AfterValidator(lambda typed: str(parse_zone(typed)))]
