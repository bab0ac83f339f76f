"""A spreadsheet's CSV, or our JSON, as rows of text under known column names."""

import csv
import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from hgd.hours.cells import names_cell, unguarded
from hgd_schemas.errors import BadInput
from hgd_schemas.text import closest, name_key

_SPELLINGS = {
    "person": ("name", "player", "who"),
    "date": ("day",),
    "time": ("at", "when", "hour", "datetime", "date time", "date and time", "timestamp"),
    "mode": ("type", "activity"),
    "game": ("title", "game title"),
    "sketch": (),
    "own": ("own game",),
    "with": ("companions", "company", "played with"),
    "with_others": ("with others",),
    "note": ("notes", "comment", "comments"),
    "event": (),
    "id": (),
}
_COLUMNS = {name: column for column, others in _SPELLINGS.items() for name in (column, *others)}
_LINES_ABOVE_HEADER = 30


@dataclass(frozen=True)
class Row:
    place: str  # "line 4"
    cells: dict[str, str]  # only those that are filled in
    problem: str = ""


@dataclass
class Table:
    rows: list[Row] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # about whatever is not a row


def read_csv(text: str) -> Table:
    delimiter, header_line = _find_header(text)
    table, records = Table(), _records(text, delimiter)
    headers = next(cells for line, cells in records if line == header_line)
    columns = _columns(headers, table)
    if header_line > 1:
        table.remarks.append(f"The header is on line {header_line}; what is above it is left out.")
    passed_over = 0
    for line, cells in records:
        if not "".join(cells).strip() or cells == headers:
            passed_over += 1
            continue
        named = zip(columns, cells, strict=False)
        filled = {column: unguarded(cell).strip() for column, cell in named if column}
        problem = ""
        if "".join(cells[len(columns) :]).strip():
            problem = f"There are more cells than headers. Quote any text that has `{delimiter}`."
        table.rows.append(Row(f"line {line}", {k: v for k, v in filled.items() if v}, problem))
    if passed_over:
        table.remarks.append(f"Rows that are empty or repeat the header: {passed_over}.")
    return table


def read_json(text: str) -> Table:
    try:
        items = json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as problem:
        raise BadInput(f"This is not whole JSON: {problem}.") from None
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise BadInput("The JSON should be a list of entries, as `hgd export` writes.")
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


def _column(header: str) -> str:
    words = re.sub(r"\(.*\)|[\W_]+", " ", name_key(header))
    return _COLUMNS.get(" ".join(words.split()), "")


def _columns(headers: list[str], table: Table) -> list[str]:
    columns = [_column(header) for header in headers]
    for header, column in zip(headers, columns, strict=True):
        if column and columns.count(column) > 1:
            raise BadInput(f"Two columns mean `{column}`. Remove or rename `{header.strip()}`.")
        if not column and header.strip():
            meant = closest(header, _SPELLINGS.keys() - set(columns), cutoff=0.8)
            if meant:
                raise BadInput(f"`{header}` is not a known column. Did you mean `{meant}`?")
            table.remarks.append(f"The column `{header.strip()}` is not used.")
    return columns


def _find_header(text: str) -> tuple[str, int]:
    top = "".join(islice(io.StringIO(text), _LINES_ABOVE_HEADER))
    for delimiter in ",;\t|":
        for line, cells in _records(top, delimiter, strict=False):
            columns = set(map(_column, cells))
            if "game" in columns and columns & {"time", "date"}:
                return delimiter, line
    raise BadInput(
        "There is no header row. One row must name the columns, `time` and `game` among them: "
        "person,time,mode,game,sketch,own,with,note"
    )


def _records(text: str, delimiter: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line that it starts on."""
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
