"""One row of a sheet as an entry."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, datetime, time, tzinfo

from hgd.hours.cells import names_in
from hgd.hours.sheet_times import SheetTimes
from hgd.hours.tables import Row, Table
from hgd_schemas.errors import BadInput
from hgd_schemas.fields import ID, is_yes_or_no, parse_yes_no
from hgd_schemas.records import MODES, Mode
from hgd_schemas.text import name_key
from hgd_schemas.times import AmbiguousDate, DateOrder, localize
from hgd_tracker.catalog import Catalog
from hgd_tracker.clock import machine_zone, now_in, refuse_future
from hgd_tracker.entries import Entry, day_of, on_day

_NEEDED = {"person": "person", "mode": "mode", "day": "date", "clock": "time of day"}


@dataclass(frozen=True)
class Defaults:
    """What applies where the file does not say."""

    person: str | None = None
    zone: tzinfo | None = None
    day: date | None = None
    date_order: DateOrder | None = None
    encoding: str | None = None
    mode: Mode | None = None
    clock: time | None = None


class Unclear(BadInput):
    """A file that leaves something unsaid. `wanted` names the Defaults that would say it."""

    def __init__(self, message: str, wanted: Collection[str]) -> None:
        super().__init__(message)
        self.wanted = wanted


@dataclass(frozen=True)
class Source:
    """What a file really said of an entry, as against what was filled in."""

    place: str
    has_id: bool
    has_offset: bool


class RowReader:
    def __init__(self, table: Table, catalog: Catalog, defaults: Defaults) -> None:
        self._catalog, self._defaults = catalog, defaults
        self._ambiguity = ""
        self.zone = defaults.zone or machine_zone()
        self.times = SheetTimes(table.rows, defaults.date_order)
        self.remarks: set[str] = set()

    def entry(self, row: Row) -> tuple[Entry, Source]:
        if row.problem:
            raise BadInput(row.problem)
        cell = row.cells.get
        claimed = (
            self._catalog.day_named(row.cells["event"]) if cell("event") else self._defaults.day
        )
        person, mode, moment = self._who_what_and_when(row, claimed)
        at = refuse_future(localize(moment, self.zone), now_in(self.zone))
        has_company, companions = _company(row, person)
        entry = Entry(
            person=person,
            day=claimed or day_of(at),
            at=at,
            mode=mode,
            game=cell("game", ""),
            game_id=self._game_id(row),
            sketch=_flag(row, "sketch"),
            own=_flag(row, "own"),
            with_others=_flag(row, "with_others") or has_company,
            companions=companions,
            note=cell("note", ""),
        )
        if not (cell("id") or entry.game_id) and mode == "play":
            self._catalog.resolve(entry.game)  # a title that two games share is not ours to choose
        source = Source(row.place, bool(cell("id")), bool(moment.tzinfo or self._defaults.zone))
        return replace(entry, id=cell("id") or entry.natural_id).checked(), source

    def _who_what_and_when(self, row: Row, claimed: date | None) -> tuple[str, Mode, datetime]:
        """These, or Unclear with all that the row leaves unsaid, so that one more run is enough."""
        defaults = self._defaults
        person, mode = row.cells.get("person") or defaults.person, _mode(row) or defaults.mode
        ambiguity = ""
        try:
            day, clock = self.times.of(row)
        except AmbiguousDate as problem:
            # The first such date stands for them all.
            ambiguity = self._ambiguity = self._ambiguity or f"A date such as {problem}"
            day, clock = self.times.of(row, problem.orders[0])
        clock = defaults.clock if clock is None else clock
        if person and mode and clock is not None and not ambiguity:
            if day:
                return person, mode, datetime.combine(day, clock)
            if claimed:
                return person, mode, on_day(claimed, clock)
        known = {"person": person or None, "mode": mode, "day": day or claimed, "clock": clock}
        wanted = [name for name in _NEEDED if known[name] is None]
        missing = f"There is no {', no '.join(_NEEDED[name] for name in wanted)}." if wanted else ""
        raise Unclear(f"{missing} {ambiguity}".strip(), wanted + ["date_order"] * bool(ambiguity))

    def _game_id(self, row: Row) -> str:
        typed = row.cells.get("game_id", "")
        if typed and not ID.fullmatch(typed):
            self.remarks.add("Another program's ids in the `game_id` column are not used.")
            return ""
        return typed


def _mode(row: Row) -> Mode | None:
    typed = row.cells.get("mode")
    if typed and name_key(typed) not in MODES:
        raise BadInput(f"The mode should be play or design, not `{typed}`.")
    return MODES[name_key(typed)] if typed else None


def _company(row: Row, person: str) -> tuple[bool, tuple[str, ...]]:
    """Whether there were others who go unnamed, and those who are named."""
    company, players = row.cells.get("with", ""), row.cells.get("players", "")
    if not is_yes_or_no(company):
        return False, names_in(company)
    if count := re.fullmatch(r"(?i)(\d{1,4}) *(\+|p|players?|people)?", players):
        return parse_yes_no(company) or int(count[1]) > 1, ()
    if re.fullmatch(r"[\d\W]*\d[\d\W]*", players):
        raise BadInput(f"Under players, give their names or how many played, not `{players}`.")
    oneself = (name_key(person), "me", "solo", "alone", "-")
    others = tuple(name for name in names_in(players) if name_key(name) not in oneself)
    return parse_yes_no(company), others


def _flag(row: Row, column: str) -> bool:
    typed = row.cells.get(column, "")
    try:
        return name_key(typed) == column or parse_yes_no(typed)
    except BadInput as problem:
        raise BadInput(f"In the {column} column, {problem}") from None
