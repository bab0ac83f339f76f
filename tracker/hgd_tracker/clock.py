"""When an entry happened, from the little that a tired player types."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

import tzlocal

from hgd_schemas.errors import BadInput
from hgd_schemas.text import tidy
from hgd_schemas.times import localize, parse_clock, parse_moment, pinned
from hgd_tracker.entries import day_of, on_day

# Enough for a clock that runs fast, or for logging a game as it is about to start.
FUTURE_GRACE = timedelta(minutes=15)

_DAYS_AGO = {"today": 0, "yesterday": 1}


def now_in(zone: tzinfo) -> datetime:
    return pinned(datetime.now(zone).replace(microsecond=0))


def machine_zone() -> tzinfo:
    try:
        return tzlocal.get_localzone()
    except (KeyError, ValueError, OSError):  # TZ holds a POSIX rule, not a name
        return datetime.now().astimezone().tzinfo or UTC


def parse_at(typed: str, zone: tzinfo, now: datetime, day: date | None = None) -> datetime:
    """`14:30`, `2pm`, `yesterday 23:00` or a date and time, with the offset that applied.

    A bare time is on `day` if that has happened, and otherwise the most recent one.
    """
    word, _, rest = tidy(typed).lower().partition(" ")
    today = now.astimezone(zone).date()
    if word == "now" and not rest:
        return pinned(now.astimezone(zone))
    if word in _DAYS_AGO and (clock := parse_clock(rest.removeprefix("at "))) is not None:
        moment = datetime.combine(today - timedelta(days=_DAYS_AGO[word]), clock)
    elif (clock := parse_clock(typed)) is not None:
        moment = _most_recent(clock, zone, now, day)
    else:
        moment = _date_and_time(typed)
    return refuse_future(localize(moment, zone), now)


def refuse_future(moment: datetime, now: datetime) -> datetime:
    if moment > now + FUTURE_GRACE:
        raise BadInput(
            f"{moment:%Y-%m-%d %H:%M %z} is in the future. Log an hour once it has come, "
            "or check the time zone."
        )
    return moment


def zone_for_editing(at: datetime, zone: tzinfo) -> tzinfo:
    """The zone to read an entry's new time in: `zone`, unless it was logged somewhere else."""
    return zone if at.astimezone(zone).utcoffset() == at.utcoffset() else at.tzinfo or zone


def today_in(zone: tzinfo) -> date:
    return day_of(now_in(zone))


def _most_recent(clock: time, zone: tzinfo, now: datetime, day: date | None) -> datetime:
    zone = clock.tzinfo or zone
    latest = now + FUTURE_GRACE
    last_date = latest.astimezone(zone).date()
    candidates = [on_day(day, clock)] if day else []
    candidates += [datetime.combine(last_date - timedelta(days=n), clock) for n in range(3)]
    return next(each for each in candidates if pinned(each.replace(tzinfo=zone)) <= latest)


def _date_and_time(typed: str) -> datetime:
    hint = "Write 14:30, 2pm, yesterday 23:00 or 2012-02-01T14:30."
    names_a_day = tidy(typed).partition(" ")[0] in _DAYS_AGO
    if names_a_day or not any(char in typed for char in "-/.: "):
        raise BadInput(f"`{typed}` is not a time. {hint}")
    moment = parse_moment(typed)
    if not isinstance(moment, datetime):
        raise BadInput(f"`{typed}` has no time of day. {hint}")
    return moment
