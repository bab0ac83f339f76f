"""The party's database, as several threads share it."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from hgd.files import MB
from hgd.party.database import PartyStore
from hgd.party.server.changes import EVERYTHING, moved, note_changes
from hgd_schemas.errors import BadInput
from hgd_tracker.database import DatabaseTrouble, writing
from hgd_tracker.store import Store

MAX_STORED = 2048 * MB
_FOR_GAMES = 0.9  # of that. The rest keeps room to log an hour, to answer, and to take things back
PATIENCE_MS = 2_000  # for another program that is writing
# Once one save has waited in vain, the rest do not, or they would use up every thread.
_IMPATIENCE_MS = 20


class Connections:
    def __init__(self, path: Path) -> None:
        with PartyStore.open(path):
            self.path, self._file = path, _identity(path)
        self._threads = threading.local()
        self._turn = threading.RLock()  # fairer than SQLite's retries
        self._patience = PATIENCE_MS
        self.touched = set[str]()  # by the save that is under way
        self._counters = moved({}, [EVERYTHING])
        self._watcher = sqlite3.connect(path, check_same_thread=False)
        self._version = self._data_version()

    @property
    def store(self) -> Store:
        """This thread's own."""
        if not hasattr(self._threads, "store"):
            self._require_file()
            self._threads.store = PartyStore.open(self.path)
            note_changes(self._threads.store.db.conn, self.touched)
        store: Store = self._threads.store
        return store

    @contextmanager
    def saving(self) -> Iterator[None]:
        """One transaction, or DatabaseTrouble within a few seconds."""
        db = self.store.db
        with self._turn:
            self._require_file()
            if not db.conn.in_transaction:
                self.touched.clear()
            db.execute(f"PRAGMA busy_timeout = {self._patience}")
            try:
                with writing(db):
                    self._patience = PATIENCE_MS
                    self._notice_other_writers()
                    before = self._size()
                    yield
                    self._require_room(before)
                if not db.conn.in_transaction:
                    self._version = self._data_version()
                    self._counters = moved(self._counters, self.touched.copy())
            except sqlite3.OperationalError as problem:
                if problem.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                self._patience = _IMPATIENCE_MS
                raise DatabaseTrouble(
                    "Another program on the organiser's computer is using the database. "
                    "Try again in a moment."
                ) from None

    def counters(self) -> Mapping[str, int]:
        """When each topic last changed. It never waits for a save."""
        if self._turn.acquire(blocking=False):
            try:
                self._notice_other_writers()
            finally:
                self._turn.release()
        return self._counters

    def _require_room(self, before: int) -> None:
        limit = MAX_STORED * (_FOR_GAMES if "game_versions" in self.touched else 1)
        if self._size() > max(limit, before):
            raise BadInput(
                f"The party is full: it stores {MAX_STORED // MB} MB. Tell the organiser."
            )

    def _size(self) -> int:
        sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(self.store.db.execute(sql).fetchone()[0])

    def _notice_other_writers(self) -> None:
        if (version := self._data_version()) != self._version:
            self._version, self._counters = version, moved({}, [EVERYTHING])

    def _data_version(self) -> int:
        return int(self._watcher.execute("PRAGMA data_version").fetchone()[0])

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
