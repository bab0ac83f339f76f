"""The sheets of an Excel workbook, as the text that each cell shows."""

import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from typing import Any

from hgd.files import require_small_unpacked
from hgd.hours.tables import MAX_CELLS, NoHeader, Table, read_sheet, require_few_enough
from hgd_schemas.errors import BadInput

_NOT_A_WORKBOOK = "This is not a whole Excel workbook. Save it as .xlsx or CSV, with no password."


def is_workbook(data: bytes) -> bool:
    """Whether a file is any spreadsheet program's own format: a zip, or an old Office file."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(data: bytes) -> Table:
    """The rows of every sheet that has a header row."""
    table, sheets, has_header = Table(), _sheets(data), False
    for name, rows in sheets.items():
        prefix = f"{name}, " if len(sheets) > 1 else ""
        if sheet := read_sheet(rows, f"{prefix}row"):
            has_header = True
            table.rows += sheet.rows
            table.columns |= sheet.columns
            table.remarks += [f"{name}: {each}" if prefix else each for each in sheet.remarks]
        elif rows:
            table.remarks.append(f"The sheet `{name}` has no header row, and is left out.")
    if not has_header:
        raise NoHeader
    require_few_enough(rows=len(table.rows))
    return table


def _sheets(data: bytes) -> dict[str, list[tuple[int, list[str]]]]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    try:
        require_small_unpacked(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and charts
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            share = MAX_CELLS // max(len(book.worksheets), 1)
            return {sheet.title: list(_rows(sheet, share)) for sheet in book.worksheets}
    except BadInput:
        raise
    except (
        *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, SyntaxError),
        *(LookupError, ValueError, TypeError, AttributeError, ArithmeticError),
    ):
        raise BadInput(_NOT_A_WORKBOOK) from None


def _rows(sheet: Any, most_cells: int) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs state them wrongly, which would hide rows
    cells = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells += len(row) + 1
        if cells > most_cells:
            raise BadInput(f"The sheet `{sheet.title}` has over {most_cells:,} cells. Split it.")
        shown = [_shown(cell.value, cell.number_format) for cell in row]
        while shown and not shown[-1]:  # formatting a whole row makes thousands of empty cells
            shown.pop()
        if shown:
            yield number, shown


def _shown(value: object, number_format: str | None) -> str:
    match value:
        case None:
            return ""
        case datetime() if value.time() == time() and "h" not in str(number_format).lower():
            return str(value.date())
        case datetime():
            return f"{value + timedelta(seconds=0.5):%Y-%m-%d %H:%M:%S}"
        case time():
            return _shown(datetime.combine(datetime.min, value) - datetime.min, None)
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        case float() if number_format == "0.00":  # 9.30 may be a time
            return f"{value:.2f}"
        case float() if value.is_integer():
            return str(int(value))
    return re.sub(r"(?:_x000D_|\r)\n?", "\n", str(value))
