"""A file of hours as entries: all of them, or every reason why not."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from pathlib import Path

from hgd.archive.loading import read_record
from hgd.files import (
    MAX_IMPORT,
    MAX_RECORD,
    UnknownEncoding,
    decode,
    guessed_encoding,
    read_bytes,
    require_size,
)
from hgd.hours.rows import Defaults, RowReader, Source, Unclear
from hgd.hours.tables import Table, read_csv, read_json
from hgd.hours.workbooks import is_workbook, read_workbook
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Log
from hgd_tracker.catalog import Catalog
from hgd_tracker.clock import machine_zone, now_in, refuse_future
from hgd_tracker.entries import Entry, from_log, id_from

_MOST_PROBLEMS_SHOWN = 50


@dataclass
class Hours:
    entries: list[Entry] = field(default_factory=list)
    repeats: int = 0  # rows that have an earlier one's id, and say the same
    remarks: list[str] = field(default_factory=list)
    guesses: dict[str, str] = field(default_factory=dict)  # by the default that would settle each
    sources: dict[str, Source] = field(default_factory=dict)  # by the entry's id
    columns: set[str] | None = None  # a sheet's; a log can say anything


def read_hours(path: Path, catalog: Catalog, defaults: Defaults) -> Hours:
    data = read_bytes(path, MAX_IMPORT)
    if is_workbook(data):
        return _from_table(read_workbook(data), catalog, defaults)
    try:
        text = decode(data, defaults.encoding)
    except UnknownEncoding as problem:
        raise Unclear(str(problem), ["encoding"]) from None
    if re.match(r"\s*\{", text) and '"hourly_game_day"' in text:
        raise BadInput("This is a hand-in or a backup. In My day, download the day's log.")
    if path.suffix.lower() in (".yml", ".yaml") or re.search(r"(?im)^entries:", text[:2000]):
        require_size(len(data), MAX_RECORD)
        hours = _from_log(path, text, catalog, defaults)
    else:
        is_json = path.suffix.lower() == ".json" or re.match(r"\s*\[\s*[{\]]", text)
        hours = _from_table(read_json(text) if is_json else read_csv(text), catalog, defaults)
    if not defaults.encoding and (guess := guessed_encoding(data)):
        hours.guesses["encoding"] = guess
    return hours


def nth_id(natural_id: str, earlier: int) -> str:
    """The id of a row that has none, when so many earlier ones have its person, time and game."""
    return id_from(natural_id, str(earlier)) if earlier else natural_id


def _from_log(path: Path, text: str, catalog: Catalog, defaults: Defaults) -> Hours:
    log = read_record(Log, str(path), text).meta
    folder = path.resolve().parent
    filed_under = catalog.day_named(folder.name) if folder.parent.name == "logs" else None
    day = defaults.day or log.day or filed_under
    # In the archive, times are read as the site reads them, so that both agree on each entry.
    in_archive = catalog.zone_on(filed_under) if filed_under else None
    zone = defaults.zone or in_archive or machine_zone()
    read = []
    for position, logged in enumerate(log.entries, 1):
        entry = from_log(log, logged, day, zone)
        refuse_future(entry.at or now_in(zone), now_in(zone))
        has_offset = bool(logged.at.tzinfo or log.timezone or defaults.zone)
        read.append((entry, Source(f"entry {position}", bool(logged.id), has_offset)))
    return _with_ids(read, zone)


def _from_table(table: Table, catalog: Catalog, defaults: Defaults) -> Hours:
    reader = RowReader(table, catalog, defaults)
    read, wanted, problems = [], set[str](), defaultdict[str, list[str]](list)
    for row in table.rows:
        try:
            read.append(reader.entry(row))
        except BadInput as problem:
            wanted.update(problem.wanted if isinstance(problem, Unclear) else ())
            problems[str(problem)].append(row.place)
    if problems:
        raise _refusal(problems, wanted)
    hours = _with_ids(read, reader.zone)
    hours.columns = table.columns
    hours.remarks += [*table.remarks, *reader.times.remarks, *reader.remarks]
    if reader.times.order_guess:
        hours.guesses["date_order"] = reader.times.order_guess
    return hours


def _refusal(problems: dict[str, list[str]], wanted: set[str]) -> BadInput:
    """Each problem once, with the rows that have it."""
    lines = [f"{_listed(places)}: {problem}" for problem, places in problems.items()]
    hidden = len(lines) - _MOST_PROBLEMS_SHOWN
    shown = lines[:_MOST_PROBLEMS_SHOWN] + [f"… and {hidden:,} more."] * (hidden > 0)
    message = "\n".join(["Nothing was imported.", *shown])
    return Unclear(message, wanted) if wanted else BadInput(message)


def _listed(places: list[str]) -> str:
    return ", ".join(places[:3]) + (f" and {len(places) - 3:,} more" if places[3:] else "")


def _with_ids(read: list[tuple[Entry, Source]], zone: tzinfo) -> Hours:
    hours, by_id, alike = Hours(), dict[str, Entry](), Counter[str]()
    given = {entry.id for entry, source in read if source.has_id}
    for entry, source in read:
        natural_id = entry.id
        while not source.has_id and (entry.id in by_id or entry.id in given):
            alike[natural_id] += 1
            entry = replace(entry, id=nth_id(natural_id, alike[natural_id]))
        if entry.id not in by_id:
            by_id[entry.id], hours.sources[entry.id] = entry, source
        elif by_id[entry.id] == entry:
            hours.repeats += 1
        else:
            raise BadInput(
                f"Nothing was imported: {source.place} and {hours.sources[entry.id].place} "
                "have the same id, but differ. Change or clear one of the ids."
            )
    hours.entries = list(by_id.values())
    if alike:
        hours.remarks.append(
            f"Rows with the same person, time and game as another: {alike.total():,}. "
            "Each is an entry of its own, though a game scores only once a day."
        )
    if not all(source.has_offset for source in hours.sources.values()):
        hours.guesses["zone"] = f"The times name no zone, so they are read in {zone}."
    return hours
