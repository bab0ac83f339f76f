"""A day as a table of people by hours, each person by their own clock."""

from collections import defaultdict
from dataclasses import dataclass

from hgd_schemas.text import name_key
from hgd_tracker.days import Day
from hgd_tracker.scoring import Scored


@dataclass(frozen=True)
class Grid:
    hours: list[str]
    rows: dict[str, list[list[Scored]]]  # for each person, the entries in each of those hours
    untimed: dict[str, list[Scored]]


def hour_grid(day: Day) -> Grid:
    names = {name_key(each.name): each.name for each in day.people}
    cells: dict[tuple[str, int], list[Scored]] = defaultdict(list)
    untimed: dict[str, list[Scored]] = defaultdict(list)
    for scored in day.scored:
        name, at = names[name_key(scored.entry.person)], scored.entry.at
        if at is None:
            untimed[name].append(scored)
        else:
            cells[name, (at.date() - day.date).days * 24 + at.hour].append(scored)
    hours = sorted({hour for _, hour in cells})
    timed = {name for name, _ in cells}
    return Grid(
        hours=[_label(hour) for hour in hours],
        rows={n: [cells[n, hour] for hour in hours] for n in names.values() if n in timed},
        untimed=dict(untimed),
    )


def _label(hours_from_midnight: int) -> str:
    days, hour = divmod(hours_from_midnight, 24)
    other_day = {0: "", 1: " next day", -1: " day before"}.get(days, f" {days:+} days")
    return f"{hour:02}:00{other_day}"
