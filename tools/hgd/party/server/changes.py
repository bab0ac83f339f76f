"""A counter for each table and each person, which moves when a save touches them."""

import hashlib
import sqlite3
import time
from collections.abc import Iterable, Mapping

from hgd_schemas.text import name_key

EVERYTHING = "*"  # moves when we cannot tell what changed

_OF_PLAYERS = "SELECT person FROM players WHERE id IN ({})"
_DESIGNERS = "SELECT player FROM designers WHERE game = {}"
# For a row that changes, the people whose own pages may change with it.
# A game's own page goes by its id, as a person's goes by their name.
_CONCERNED = {
    "entries": """SELECT row.person AS person UNION SELECT value FROM json_each(row.companions)
        UNION SELECT person FROM entries WHERE id = row.play_id
        UNION SELECT person FROM entries WHERE play_id IN (row.id, row.play_id) AND play_id != ''
        UNION SELECT row.game_id
    """,
    "comments": _OF_PLAYERS.format(
        _DESIGNERS.format("row.game") + " UNION SELECT player FROM comments WHERE game = row.game"
    )
    + " UNION SELECT row.game",
    "games": _OF_PLAYERS.format(
        _DESIGNERS.format("row.id") + " UNION SELECT player FROM seen WHERE game = row.id"
    )
    + " UNION SELECT row.id",
    "designers": _OF_PLAYERS.format(_DESIGNERS.format("row.game") + " UNION SELECT row.player"),
    "players": "SELECT row.person AS person",
}
_COLUMNS = "SELECT name FROM pragma_table_info(?)"
_ROWS = {"INSERT": ["new"], "UPDATE": ["old", "new"], "DELETE": ["old"]}


def topic_of(person: str) -> str:
    """It goes in an address, so it does not spell their name."""
    return "@" + hashlib.sha256(name_key(person).encode(errors="replace")).hexdigest()[:12]


def moved(counters: Mapping[str, int], topics: Iterable[str]) -> Mapping[str, int]:
    """They follow the clock, so that none comes round again after a restart."""
    return {**counters, **dict.fromkeys(topics, time.time_ns())}


def note_changes(db: sqlite3.Connection, touched: set[str]) -> None:
    """From now on, whatever this connection writes adds its topics to `touched`."""
    db.create_function("touch", 1, touched.add)
    db.create_function("topic_of", 1, topic_of)
    tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    for (table,) in db.execute(tables).fetchall():
        people = _CONCERNED.get(table)
        if not people and ("player",) in list(db.execute(_COLUMNS, [table])):
            people = _OF_PLAYERS.format("row.player")
        for action, rows in _ROWS.items():
            steps = [f"SELECT touch('{table}');"] + [
                f"SELECT touch(topic_of(person)) FROM ({people.replace('row.', f'{row}.')});"
                for row in rows
                if people
            ]
            db.execute(
                f'CREATE TEMP TRIGGER "{action} {table}" AFTER {action} ON "{table}" '
                f"BEGIN {' '.join(steps)} END"
            )
