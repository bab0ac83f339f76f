"""Opening the database safely, beside any number of other writers."""

import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database, Migrations

from hgd_schemas.errors import BadInput
from hgd_tracker.migrations import APPLICATION_ID, migrations

PATIENCE = 60  # seconds to wait for another writer
OLDEST_SQLITE = (3, 37)  # the first with STRICT tables

_UNWRITABLE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)


class DatabaseTrouble(BadInput):
    """The database cannot be used. Whatever was being written was not."""


class DatabaseUnwritable(DatabaseTrouble):
    """The database's folder or file may not be written to."""


def connect(path: Path | None, *additions: Migrations) -> Database:
    """The database at `path`, made or migrated as needed. With no path, an empty one in memory."""
    sets = (migrations, *additions)
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise DatabaseTrouble(
            f"Hours need SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python has "
            f"{sqlite3.sqlite_version}. Install a newer Python, such as the one from python.org."
        )
    connection = None
    try:
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path or ":memory:", timeout=PATIENCE, isolation_level=None)
        db = Database(connection, execute_plugins=False)
        db.execute("PRAGMA foreign_keys = ON")
        with db.atomic():
            _refuse_unless_ours(db, path, sets)
            is_behind = any(each.pending(db) for each in sets)
        if is_behind:
            _switch_to_wal(db)
            with writing(db):
                for each in sets:
                    each.apply(db)
    except (sqlite3.Error, OSError, DatabaseTrouble) as problem:
        if connection:
            connection.close()
        raise trouble(problem, path) from None
    return db


@contextmanager
def writing(db: Database) -> Iterator[None]:
    """A transaction that takes the write lock first, so that what it reads stays true."""
    if db.conn.in_transaction:
        yield
        return
    db.execute("BEGIN IMMEDIATE")
    with db.conn:
        yield


def trouble(problem: Exception, path: Path | None) -> DatabaseTrouble:
    if isinstance(problem, DatabaseTrouble):
        return problem
    code = getattr(problem, "sqlite_errorcode", 0) & 0xFF
    is_closed = isinstance(problem, OSError) or code in _UNWRITABLE
    cause = problem.strerror if isinstance(problem, OSError) else problem
    message = f"Cannot use the database {path}: {cause}. Nothing was changed."
    return DatabaseUnwritable(message) if is_closed else DatabaseTrouble(message)


def _refuse_unless_ours(db: Database, path: Path | None, sets: Iterable[Migrations]) -> None:
    owner = db.execute("PRAGMA application_id").fetchone()[0]
    # SQLite takes a file of one byte for an empty database.
    is_blank = not owner and not db.table_names() and not (path and path.stat().st_size == 1)
    if owner != APPLICATION_ID and not is_blank:
        raise DatabaseTrouble(f"{path} is not an Hourly Game Day database. It was left as it is.")
    blank = Database(memory=True, execute_plugins=False)
    known = {(each.name, step.name) for each in sets for step in each.pending(blank)}
    if any((each.name, step.name) not in known for each in sets for step in each.applied(db)):
        raise DatabaseTrouble(f"{path} is from a newer hgd, so it was left as it is. Upgrade hgd.")


def _switch_to_wal(db: Database) -> None:
    # This one statement ignores the busy timeout when two processes try it together.
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as problem:
            if problem.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
