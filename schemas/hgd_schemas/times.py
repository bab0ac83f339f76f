"""Dates, times and zones as people type them. Nothing ambiguous is guessed."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import Literal, get_args
from zoneinfo import ZoneInfo, available_timezones

from hgd_schemas.errors import BadInput
from hgd_schemas.text import did_you_mean, tidy

DateOrder = Literal["dmy", "mdy", "ymd"]

_YEARS = range(1900, 2200)
_LONGEST = 100
_ISO = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:.*)?")
_NUMERIC_DATE = re.compile(r"(\d{1,2})[/.-] ?(\d{1,2})[/.-] ?(\d{4}|\d\d)\b")
_CLOCK = re.compile(
    r"(?P<hour>\d{1,2})(?:[:.h](?P<minute>\d\d)(?::(?P<second>\d\d))?)? ?(?:(?P<half>[ap])\.?m\.?)?"
    r" ?(?P<offset>z|[+-]\d\d:?\d\d)?"
)
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?", re.IGNORECASE)


class AmbiguousDate(BadInput):
    """A date such as 01/02/2012, which could be either of `readings`."""

    def __init__(self, typed: str, readings: list[str]) -> None:
        super().__init__(f"`{typed}` could be {' or '.join(readings)}.")
        self.readings = readings
        self.orders = sorted(orders_that_fit(typed) or ())


def parse_moment(typed: str, order: DateOrder | None = None) -> date | datetime:
    """A date, or a date with a time. `order` settles dates written in numbers alone."""
    text = tidy(typed)
    if numeric := _NUMERIC_DATE.match(text):
        text = _numeric_date(numeric, order) + text[numeric.end() :]
    try:
        moment = _iso_moment(text) or _spelled_moment(text)
    except BadInput:
        raise
    except (ValueError, ArithmeticError):
        moment = None
    if moment and moment.year not in _YEARS:
        raise BadInput(f"`{typed}` is too far in the past or the future. Check the year.")
    if moment is None:
        raise BadInput(
            f"`{typed}` is not a date on the calendar. "
            "Write it like 2012-02-01, or 2012-02-01 14:30."
        )
    return moment


def orders_that_fit(typed: str) -> set[DateOrder] | None:
    """The orders in which a date like 13/02/2012 can be read, or None if it has another shape."""
    if not (numeric := _NUMERIC_DATE.match(tidy(typed))):
        return None
    return {order for order in get_args(DateOrder) if _reading(numeric, order)}


def parse_clock(typed: str) -> time | None:
    """A time of day such as 14:30 or 2pm, or None if the text has another shape."""
    text = tidy(typed).lower()
    found = _CLOCK.fullmatch({"noon": "12pm", "midnight": "12am"}.get(text, text))
    if not found or not (found["minute"] or found["half"]):
        return None
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    if hour not in (range(1, 13) if found["half"] else range(24)) or max(minute, second) > 59:
        raise BadInput(f"`{typed}` is not a time of day. Write it like 14:30 or 2pm.")
    if found["half"]:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    zone = parse_zone(found["offset"]) if found["offset"] else None
    return time(hour, minute, second, tzinfo=zone)


def parse_zone(typed: str) -> tzinfo:
    """A zone by name (Europe/Helsinki) or by offset (+05:30)."""
    text = tidy(typed).replace(" ", "_")
    if text.upper() in ("Z", "UTC", "GMT"):
        return UTC
    if found := _OFFSET.fullmatch(tidy(typed)):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(-offset if found[1] == "-" else offset)
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(text)
    known = {name.lower(): name for name in available_timezones()}
    if text.lower() in known:
        return ZoneInfo(known[text.lower()])
    cities = [name for key, name in known.items() if key.endswith(f"/{text.lower()}")]
    hint = f" Did you mean `{min(cities)}`?" if cities else did_you_mean(text, known.values())
    raise BadInput(f"`{typed}` is not a time zone such as Europe/Helsinki or +05:30.{hint}")


def localize(moment: datetime, zone: tzinfo) -> datetime:
    """The moment with a fixed UTC offset, taken from `zone` if it has none of its own."""
    if moment.tzinfo:
        return pinned(moment)
    first, second = (pinned(moment.replace(tzinfo=zone, fold=fold)) for fold in (0, 1))
    if first == second:
        return first
    happened = "happened twice" if first < second else "was skipped"
    choices = " or ".join(each.isoformat(timespec="minutes") for each in (first, second))
    raise BadInput(
        f"{moment:%H:%M} {happened} on {moment.date()} in {zone}, when the clocks changed. "
        f"Give the offset too: {choices}."
    )


def pinned(moment: datetime) -> datetime:
    """Swap a zone for its offset. Python compares times in one zone by the wall clock."""
    return moment.replace(tzinfo=timezone(moment.utcoffset() or timedelta()), fold=0)


def date_of(moment: date | datetime) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def noon_of(day: date) -> datetime:
    """An instant to stand for a date: one that falls on it almost everywhere."""
    return datetime.combine(day, time(12), UTC)


@lru_cache(maxsize=1024)
def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _numeric_date(found: re.Match[str], order: DateOrder | None) -> str:
    orders = [order] if order else get_args(DateOrder)
    readings = {reading for each in orders if (reading := _reading(found, each))}
    if len(readings) > 1:
        raise AmbiguousDate(found[0], sorted(readings))
    if not readings:
        raise BadInput(f"`{found[0]}` is not a date on the calendar. Write it like 2012-02-01.")
    return readings.pop()


def _reading(found: re.Match[str], order: DateOrder) -> str | None:
    parts = dict(zip(order, found.groups(), strict=True))
    pattern = "%Y-%m-%d" if len(parts["y"]) == 4 else "%y-%m-%d"
    try:
        return str(datetime.strptime("{y}-{m}-{d}".format(**parts), pattern).date())
    except ValueError:
        return None


def _iso_moment(text: str) -> date | datetime | None:
    if found := _ISO.fullmatch(text):
        with suppress(ValueError):
            return datetime.fromisoformat(text) if found[1] else date.fromisoformat(text)
    return None


def _spelled_moment(text: str) -> date | datetime | None:
    from dateutil import parser  # slow to import, and most dates are ISO

    day, _, last = text.rpartition(" ")
    if day and "." in last and (clock := parse_clock(last)):  # dateutil misreads 14.30
        text = f"{day} {clock}"
    if re.match(r"\d{4}[/.-](1[3-9]|[2-9]\d)\b", text):  # dateutil would swap month and day
        return None
    if len(text) > _LONGEST or (text.isdigit() and len(text) != len("20120201")):
        return None
    # dateutil reads UTC+2 as two hours behind, the POSIX way.
    text = re.sub(r"(?i)(utc|gmt) ?(?=[+-]\d)", "", text)
    # It also fills gaps from a default, so two defaults show what was left out.
    one, other = (
        parser.parse(text, default=default, tzinfos=_only_offsets)
        for default in (datetime(2000, 1, 1, 0), datetime(2004, 3, 2, 1))
    )
    if one.date() != other.date():
        return None
    return one if one.hour == other.hour else one.date()


def _only_offsets(name: str | None, seconds: int | None) -> tzinfo | None:
    if seconds is None and name:
        raise BadInput(f"`{name}` can mean several zones. Give an offset such as -05:00 instead.")
    return None if seconds is None else timezone(timedelta(seconds=seconds))
