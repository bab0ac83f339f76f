"""The party's database, as several threads share it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hgd_tracker.database import DatabaseTrouble, writing
from hgd_tracker.store import Store

PATIENCE_MS = 2_000  # for another program that is writing
# Once one save has waited in vain, the rest do not, or they would use up every thread.
_IMPATIENCE_MS = 20


class Connections:
    def __init__(self, path: Path) -> None:
        with Store.open(path):
            self.path, self._file = path, _identity(path)
        self._threads = threading.local()
        self._turn = threading.RLock()  # fairer than SQLite's retries
        self._patience = PATIENCE_MS

    @property
    def store(self) -> Store:
        """This thread's own."""
        if not hasattr(self._threads, "store"):
            self._require_file()
            self._threads.store = Store.open(self.path, by_party=True)
        store: Store = self._threads.store
        return store

    @contextmanager
    def saving(self) -> Iterator[None]:
        """One transaction, or DatabaseTrouble within a few seconds."""
        db = self.store.db
        with self._turn:
            self._require_file()
            db.execute(f"PRAGMA busy_timeout = {self._patience}")
            try:
                with writing(db):
                    self._patience = PATIENCE_MS
                    yield
            except sqlite3.OperationalError as problem:
                if problem.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                self._patience = _IMPATIENCE_MS
                raise DatabaseTrouble(
                    "Another program on the organiser's computer is using the database. "
                    "Try again in a moment."
                ) from None

    def _require_file(self) -> None:
        # SQLite would go on writing to a deleted file, and say that all is well.
        if _identity(self.path) != self._file:
            raise DatabaseTrouble(
                "The party's database has been moved or deleted. "
                "The organiser must put it back, or start the party again."
            )


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino
