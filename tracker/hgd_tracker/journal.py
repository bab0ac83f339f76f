"""Changes that can be undone. Every row is copied aside before it is written."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from sqlite_utils import Database

from hgd_schemas.errors import BadInput
from hgd_tracker.database import writing

Row = Mapping[str, Any]

_BUILT_UPON = """
    SELECT summary FROM changed_rows AS ours
    JOIN changed_rows AS later USING (table_name, row_id)
    JOIN changes ON changes.id = later.change_id
    WHERE ours.change_id = ? AND later.change_id > ours.change_id
"""


class Change:
    """Writes rows, each with a text `id`, as part of one step."""

    def __init__(self, db: Database, summary: str, by_party: bool) -> None:
        self._db, self._about = db, (summary, by_party)
        self.id: int | None = None

    def put(self, table: str, row: Row) -> None:
        previous = get_row(self._db, table, row["id"])
        if previous == row:
            return
        if self.id is None:  # a step that changes nothing is no step to undo
            now = datetime.now(UTC).isoformat(timespec="seconds")
            sql = "INSERT INTO changes (made_at, summary, by_party) VALUES (?, ?, ?)"
            self.id = self._db.execute(sql, [now, *self._about]).lastrowid
        self._db.execute(
            "INSERT INTO changed_rows (change_id, table_name, row_id, previous) VALUES (?,?,?,?)",
            [self.id, table, row["id"], previous and json.dumps(previous)],
        )
        put_row(self._db, table, row)


@contextmanager
def changing(db: Database, summary: str, by_party: bool) -> Iterator[Change]:
    with writing(db):
        yield Change(db, summary, by_party)


def last_change(db: Database, by_party: bool) -> tuple[int, str] | None:
    sql = "SELECT id, summary FROM changes WHERE by_party = ? ORDER BY id DESC LIMIT 1"
    row = db.execute(sql, [by_party]).fetchone()
    return (row[0], row[1]) if row else None


def undo(db: Database, change_id: int, summary: str) -> None:
    """Use it inside a transaction."""
    if later := db.execute(_BUILT_UPON, [change_id]).fetchone():
        raise BadInput(f"Undoing {summary} would also lose a later change: {later[0]}.")
    sql = "SELECT table_name, row_id, previous FROM changed_rows WHERE change_id = ? ORDER BY id"
    for table, row_id, previous in reversed(db.execute(sql, [change_id]).fetchall()):
        if previous:
            put_row(db, table, json.loads(previous))
        elif table == "entries":  # kept out of sight, so that even an undo loses no hour
            db.execute("UPDATE entries SET state = 'undone' WHERE id = ?", [row_id])
    db.execute("DELETE FROM changes WHERE id = ?", [change_id])


def get_row(db: Database, table: str, row_id: str) -> Row | None:
    return next(db.query(f"SELECT * FROM [{table}] WHERE id = ?", [row_id]), None)


def put_row(db: Database, table: str, row: Row) -> None:
    # Table.upsert looks the schema up on each call, which is most of the time of a big import.
    columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
    sql = f"INSERT INTO [{table}] ({columns}) VALUES ({values})"
    db.execute(f"{sql} ON CONFLICT (id) DO UPDATE SET ({columns}) = ({values})", dict(row))
