"""Entries as CSV or JSON that imports back without loss."""

import json
from collections.abc import Iterable

from hgd.hours.cells import csv_text, names_cell
from hgd_tracker.entries import Entry

COLUMNS = ("person", "time", "mode", "game", "sketch", "own", "with", "note", "event", "id")
_WHEN_USED = ("game_id",)


def export_csv(entries: Iterable[Entry]) -> str:
    rows = [
        _row(entry) | {"with": names_cell(entry.companions) or entry.with_others}
        for entry in entries
    ]
    more = [column for column in _WHEN_USED if any(column in row for row in rows)]
    return csv_text([*COLUMNS, *more], (dict.fromkeys(more, "") | row for row in rows))


def export_json(entries: Iterable[Entry]) -> str:
    return json.dumps([_row(entry) for entry in entries], indent=2) + "\n"


def _row(entry: Entry) -> dict[str, object]:
    return {
        "id": entry.id,
        "person": entry.person,
        "time": entry.at and entry.at.isoformat(),
        "event": str(entry.day),
        "mode": entry.mode,
        "game": entry.game,
        "sketch": entry.sketch,
        "own": entry.own,
        "with_others": entry.with_others,
        "with": entry.companions,
        "note": entry.note,
    } | {name: value for name in _WHEN_USED if (value := getattr(entry, name))}
