"""CSV whose cells stay text in a spreadsheet, and come back unchanged."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from hgd_schemas.fields import is_yes_or_no
from hgd_schemas.names import split_names

# Apostrophes count too, so that removing one always gives back what was there.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠\t\r]")


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def csv_text(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_cell(row[column]) for column in columns] for row in rows)
    return text.getvalue()


def names_cell(names: Sequence[str]) -> str:
    """Names between commas, each in quotes if it could be mistaken for anything else."""

    def quoted(name: str) -> str:
        is_balanced = name.count("(") == name.count(")")
        stands_alone = is_balanced and split_names(f"A, {name}") == ("A", name)
        is_plain = stands_alone and not re.search('[,;"]', name) and not is_yes_or_no(name)
        return name if is_plain else '"' + name.replace('"', '""') + '"'

    return ", ".join(map(quoted, names))


def names_in(cell: str) -> tuple[str, ...]:
    found = re.findall(r'\s*(?:"((?:[^"]|"")*)"\s*(?=[,;]|$)|([^,;]+(?:,(?!\s*")[^,;]*)*))', cell)
    names = ([quoted.replace('""', '"')] if quoted else split_names(rest) for quoted, rest in found)
    return tuple(name for some in names for name in some)


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else ""
    return guarded(value) if isinstance(value, str) else value
