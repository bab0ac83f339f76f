"""A spreadsheet's CSV, or our JSON, as rows of text under known column names."""

import csv
import io
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice, zip_longest

from hgd.hours.cells import names_cell, unguarded
from hgd_schemas.errors import BadInput
from hgd_schemas.text import closest, name_key

MAX_ROWS = 250_000
MAX_CELLS = 10_000_000
MAX_COLUMNS = 1_000

_SPELLINGS = {
    "person": ("name", "player", "who"),
    "date": ("day",),
    "time": ("at", "when", "hour", "datetime", "date time", "date and time", "timestamp"),
    "mode": ("type", "activity"),
    "game": ("title", "game title"),
    "sketch": (),
    "own": ("own game",),
    "with": ("companions", "company", "played with"),
    "players": ("who played", "player count", "number of players", "no of players"),
    "with_others": ("with others",),
    "note": ("notes", "comment", "comments"),
    "event": (),
    "id": (),
}
_COLUMNS = {name: column for column, others in _SPELLINGS.items() for name in (column, *others)}
# Taken only where no other column means the same, and never suggested for a slip.
_OTHER_TRACKERS = {
    "game name": "game",
    "play date": "date",
    "date played": "date",
    "start time": "time",
    "game id": "game_id",
}
_LINES_ABOVE_HEADER = 30

Records = Iterable[tuple[int, list[str]]]  # each with the line that it starts on


class NoHeader(BadInput):
    def __init__(self) -> None:
        super().__init__(
            "There is no header row. One row must name the columns, `time` and `game` among them: "
            "person,time,mode,game,sketch,own,with,note"
        )


@dataclass(frozen=True)
class Row:
    place: str  # "line 4"
    cells: dict[str, str]  # only those that are filled in
    problem: str = ""


@dataclass
class Table:
    rows: list[Row] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # about whatever is not a row
    columns: set[str] = field(default_factory=set)


def require_few_enough(*, rows: int = 0, cells: int = 0, columns: int = 0) -> None:
    for count, limit, what in (
        (rows, MAX_ROWS, "rows"),
        (cells, MAX_CELLS, "cells"),
        (columns, MAX_COLUMNS, "columns"),
    ):
        if count > limit:
            raise BadInput(f"This file has over {limit:,} {what}. Import it in parts.")


def read_csv(text: str) -> Table:
    require_few_enough(cells=sum(map(text.count, ",;\t|\n")))
    top = "".join(islice(io.StringIO(text), _LINES_ABOVE_HEADER))
    headers = {each: _header(_records(top, each, strict=False)) for each in ",;\t|"}
    if not (found := {each: header for each, header in headers.items() if header}):
        raise NoHeader
    delimiter = max(found, key=lambda each: len(_meanings(found[each][1])))
    overflow = f"There are more cells than headers. Quote any text that has `{delimiter}`."
    return _table(_records(text, delimiter), found[delimiter], "line", overflow)


def read_sheet(records: list[tuple[int, list[str]]], unit: str) -> Table | None:
    """A workbook's sheet, if it has a header row. There, a stray cell cannot shift the others."""
    header = _header(records[:_LINES_ABOVE_HEADER])
    return _table(records, header, unit, overflow="") if header else None


def _table(records: Records, header: tuple[int, list[str]], unit: str, overflow: str) -> Table:
    table, (header_line, headers) = Table(), header
    columns = _columns(headers, table)
    above = passed_over = unnamed = 0
    for line, cells in records:
        is_empty = not "".join(cells).strip()
        if line <= header_line:
            above += line < header_line and not is_empty
        elif is_empty or cells == headers:
            passed_over += 1
        else:
            named = zip(columns, cells, strict=False)
            filled = {column: unguarded(cell).strip() for column, cell in named if column}
            problem = overflow if "".join(cells[len(columns) :]).strip() else ""
            row = Row(f"{unit} {line}", {k: v for k, v in filled.items() if v}, problem)
            table.rows.append(row)
            require_few_enough(rows=len(table.rows))
            pairs = zip_longest(headers, cells, fillvalue="")
            unnamed += sum(1 for name, cell in pairs if cell.strip() and not name.strip())
    if above:
        table.remarks.append(
            f"The header is on {unit} {header_line}; what is above it is left out."
        )
    if passed_over:
        table.remarks.append(f"Rows that are empty or repeat the header: {passed_over}.")
    if unnamed:
        table.remarks.append(f"Cells that have no header, and are not used: {unnamed}.")
    return table


def read_json(text: str) -> Table:
    require_few_enough(cells=sum(map(text.count, ",[{")))
    try:
        items = json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as problem:
        raise BadInput(f"This is not whole JSON: {problem}.") from None
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise BadInput("The JSON should be a list of entries, as in an export.")
    require_few_enough(rows=len(items))
    table, keys = Table(), list(dict.fromkeys(key for item in items for key in item))
    columns = dict(zip(keys, _columns(keys, table), strict=True))
    for position, item in enumerate(items, 1):
        cells = {columns[key]: _as_cell(value) for key, value in item.items() if columns[key]}
        table.rows.append(Row(f"entry {position}", {k: v for k, v in cells.items() if v}))
    return table


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("an entry has the same key twice")
    return dict(pairs)


def _as_cell(value: object) -> str:
    if isinstance(value, list):
        return names_cell([str(name) for name in value])
    return "" if value is None else str(value).strip()


def _words(header: str) -> str:
    return " ".join(re.sub(r"\(.*\)|[\W_]+", " ", name_key(header[:200])).split())


def _meanings(headers: list[str]) -> set[str]:
    words = map(_words, headers[:MAX_COLUMNS])
    return {_COLUMNS.get(each) or _OTHER_TRACKERS.get(each, "") for each in words} - {""}


def _header(top: Records) -> tuple[int, list[str]] | None:
    """The first row that names the game and the time or, failing that, the game and more."""
    named = [(record, _meanings(record[1])) for record in top]
    named = [(record, known) for record, known in named if "game" in known and len(known) > 1]
    timed = [record for record, known in named if known & {"time", "date"}]
    return timed[0] if timed else named[0][0] if named else None


def _columns(headers: list[str], table: Table) -> list[str]:
    require_few_enough(columns=len(headers))
    columns = [_COLUMNS.get(_words(header), "") for header in headers]
    for position, header in enumerate(headers):
        if (column := _OTHER_TRACKERS.get(_words(header))) and column not in columns:
            columns[position] = column
    for header, column in zip(headers, columns, strict=True):
        if column and columns.count(column) > 1:
            raise BadInput(f"Two columns mean `{column}`. Remove or rename `{header.strip()}`.")
        if not column and header.strip():
            meant = closest(header[:200], _SPELLINGS.keys() - {*columns, "players"}, cutoff=0.8)
            if meant:
                raise BadInput(f"`{header}` is not a known column. Did you mean `{meant}`?")
            table.remarks.append(f"The column `{header.strip()}` is not used.")
    table.columns = set(columns) - {""}
    return columns


def _records(text: str, delimiter: str, *, strict: bool = True) -> Records:
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as problem:
        raise BadInput(f"Line {line} has a stray quote or an overlong cell ({problem}).") from None
