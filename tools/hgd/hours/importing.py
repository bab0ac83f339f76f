"""A file of hours as entries: all of them, or every reason why not."""

import re
from dataclasses import dataclass, field, replace
from datetime import date, datetime, tzinfo
from pathlib import Path

from hgd.archive.loading import read_record
from hgd.files import MAX_IMPORT, UnknownEncoding, read_text
from hgd.hours.cells import names_in
from hgd.hours.tables import Row, Table, read_csv, read_json
from hgd_schemas.errors import BadInput
from hgd_schemas.fields import is_yes_or_no, parse_yes_no
from hgd_schemas.records import MODES, Log
from hgd_schemas.text import name_key
from hgd_schemas.times import (
    AmbiguousDate,
    DateOrder,
    date_of,
    localize,
    parse_clock,
    parse_moment,
)
from hgd_tracker.catalog import Catalog
from hgd_tracker.clock import machine_zone, now_in, refuse_future
from hgd_tracker.entries import Entry, day_of, from_log, on_day

_MOST_PROBLEMS_SHOWN = 50


@dataclass(frozen=True)
class Defaults:
    """What applies where the file does not say."""

    person: str | None = None
    zone: tzinfo | None = None
    day: date | None = None
    date_order: DateOrder | None = None
    encoding: str | None = None


@dataclass
class Hours:
    entries: list[Entry] = field(default_factory=list)
    repeats: int = 0  # rows that say the same as an earlier one
    remarks: list[str] = field(default_factory=list)


def read_hours(path: Path, catalog: Catalog, defaults: Defaults) -> Hours:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise BadInput(f"Save {path.name} as CSV first, and import that.")
    try:
        text = read_text(path, MAX_IMPORT, defaults.encoding)
    except UnknownEncoding as problem:
        raise BadInput(f"{problem} Or name its encoding, such as --encoding cp1251.") from None
    if path.suffix.lower() in (".yml", ".yaml") or re.search(r"(?im)^entries:", text[:2000]):
        return _from_log(path, read_text(path, encoding=defaults.encoding), catalog, defaults)
    is_json = path.suffix.lower() == ".json" or re.match(r"\s*\[\s*[{\]]", text)
    return _from_table(read_json(text) if is_json else read_csv(text), catalog, defaults)


def _from_log(path: Path, text: str, catalog: Catalog, defaults: Defaults) -> Hours:
    log = read_record(Log, str(path), text).meta
    folder = path.resolve().parent
    filed_under = catalog.day_named(folder.name) if folder.parent.name == "logs" else None
    day = defaults.day or log.day or filed_under
    # In the archive, times are read as the site reads them, so that both agree on each entry.
    in_archive = catalog.zone_on(filed_under) if filed_under else None
    zone = defaults.zone or in_archive or machine_zone()
    entries = {}
    for position, logged in enumerate(log.entries, 1):
        entry = from_log(log, logged, day, zone)
        refuse_future(entry.at or now_in(zone), now_in(zone))
        entries[f"entry {position}"] = entry
    return _without_repeats(entries, [])


def _from_table(table: Table, catalog: Catalog, defaults: Defaults) -> Hours:
    defaults = replace(defaults, zone=defaults.zone or machine_zone())
    entries, problems = {}, []
    for row in table.rows:
        try:
            entries[row.place] = _entry(row, catalog, defaults)
        except AmbiguousDate as problem:
            problems.append(f"{row.place}: {problem} Say which, with --date-order dmy or mdy.")
        except BadInput as problem:
            problems.append(f"{row.place}: {problem}")
    if problems:
        hidden = len(problems) - _MOST_PROBLEMS_SHOWN
        shown = problems[:_MOST_PROBLEMS_SHOWN] + [f"… and {hidden:,} more."] * (hidden > 0)
        raise BadInput("\n".join(["Nothing was imported.", *shown]))
    return _without_repeats(entries, table.remarks)


def _without_repeats(entries: dict[str, Entry], remarks: list[str]) -> Hours:
    hours, first = Hours(remarks=remarks), dict[str, str]()
    for place, entry in entries.items():
        earlier = first.setdefault(entry.id, place)
        if earlier == place:
            hours.entries.append(entry)
        elif entries[earlier] == entry:
            hours.repeats += 1
        else:
            raise BadInput(
                f"Nothing was imported: {place} and {earlier} have the same id, or the same "
                "person, time and game, but differ otherwise. Keep one."
            )
    return hours


def _entry(row: Row, catalog: Catalog, defaults: Defaults) -> Entry:
    if row.problem:
        raise BadInput(row.problem)
    cell = row.cells.get
    if not (person := cell("person") or defaults.person):
        raise BadInput("There is no person. Fill that column in, or give --as NAME.")
    if not cell("mode"):
        raise BadInput("There is no mode. Write play or design, in a column named `mode`.")
    if not (mode := MODES.get(name_key(cell("mode", "")))):
        raise BadInput(f"The mode should be play or design, not `{cell('mode', '')}`.")
    claimed = catalog.day_named(row.cells["event"]) if cell("event") else defaults.day
    zone = defaults.zone or machine_zone()
    at = refuse_future(localize(_moment(row, claimed, defaults.date_order), zone), now_in(zone))
    company = cell("with", "")
    is_unnamed = is_yes_or_no(company)
    entry = Entry(
        person=person,
        day=claimed or day_of(at),
        at=at,
        mode=mode,
        game=cell("game", ""),
        sketch=_flag(row, "sketch"),
        own=_flag(row, "own"),
        with_others=_flag(row, "with_others") or (is_unnamed and parse_yes_no(company)),
        companions=() if is_unnamed else names_in(company),
        note=cell("note", ""),
    )
    if not cell("id") and mode == "play":
        catalog.resolve(entry.game)  # a title that two games share is not ours to choose from
    return replace(entry, id=cell("id") or entry.natural_id).checked()


def _moment(row: Row, claimed: date | None, order: DateOrder | None) -> datetime:
    day, time = row.cells.get("date"), row.cells.get("time")
    if (
        time
        and (clock := parse_clock(f"{time}:00" if time.isdigit() and day else time)) is not None
    ):
        if day:
            return datetime.combine(date_of(parse_moment(day, order)), clock)
        if claimed:
            return on_day(claimed, clock)
        raise BadInput(f"`{time}` has no date. Add a date column, or give --event.")
    if not (typed := time or day):
        raise BadInput("There is no time.")
    if re.fullmatch(r"\d{0,5}[.,]\d{3,}|\d{5}([.,]\d+)?", typed):
        raise BadInput(f"`{typed}` is a spreadsheet's serial number. Format the column as a date.")
    if not isinstance(moment := parse_moment(typed, order), datetime):
        raise BadInput(f"`{typed}` has no time of day.")
    return moment


def _flag(row: Row, column: str) -> bool:
    typed = row.cells.get(column, "")
    try:
        return name_key(typed) == column or parse_yes_no(typed)
    except BadInput as problem:
        raise BadInput(f"In the {column} column, {problem}") from None
