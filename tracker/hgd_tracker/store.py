"""Entries in SQLite. Nothing is ever erased: a removed entry only changes its state."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from types import TracebackType
from typing import Literal, Self

from sqlite_utils import Database

from hgd_schemas.errors import BadInput
from hgd_schemas.text import did_you_mean, name_key
from hgd_tracker import journal
from hgd_tracker.database import connect, trouble
from hgd_tracker.entries import Entry, checked_name

State = Literal["kept", "deleted", "undone"]
SHORT_ID = 6

_ENTRIES = "SELECT entries.*, name FROM entries JOIN people ON people.id = person WHERE "
_FROM_A_PHONE = """EXISTS (
    SELECT 1 FROM changed_rows JOIN changes ON changes.id = change_id
    WHERE row_id = entries.id AND previous IS NULL AND by_party
)"""


class Store:
    def __init__(self, db: Database, path: Path | None = None, by_party: bool = False) -> None:
        self.db, self.path, self._by_party = db, path, by_party
        db.conn.create_function("name_key", 1, name_key, deterministic=True)

    @classmethod
    def open(cls, path: Path | None, *, by_party: bool = False) -> Self:
        """What the party page changes is marked, so that `last` and `undo` pass over it."""
        return cls(connect(path), path, by_party)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: object, problem: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self.db.close()
        if isinstance(problem, sqlite3.Error):
            raise trouble(problem, self.path) from None

    def entries(self, day: date | None = None, state: State = "kept") -> list[Entry]:
        if day is None:
            return self._select("state = ? ORDER BY day, at, entries.id", state)
        return self._select("day = ? AND state = ?", str(day), state)

    def entries_of(self, person: str, day: date) -> list[Entry]:
        return self._select("day = ? AND person = ? AND state = 'kept'", str(day), name_key(person))

    def naming(self, companion: str, day: date) -> list[Entry]:
        """Others' entries that say this person was there."""
        named = "EXISTS (SELECT 1 FROM json_each(companions) WHERE name_key(value) = ?)"
        return self._select(
            f"day = ? AND state = 'kept' AND {named}", str(day), name_key(companion)
        )

    def latest(self, day: date, count: int) -> list[Entry]:
        """The last that were logged for a day, newest first."""
        where = "day = ? AND state = 'kept' ORDER BY entries.rowid DESC LIMIT ?"
        return self._select(where, str(day), str(count))

    def get(self, entry_id: str, states: Sequence[State] = ("kept",)) -> Entry | None:
        where = "entries.id = ? AND state IN (SELECT value FROM json_each(?))"
        return next(iter(self._select(where, entry_id, json.dumps(states))), None)

    def find(self, typed: str, states: Sequence[State] = ("kept",)) -> Entry:
        """The entry whose id begins this way, or the one logged `last` at the keyboard."""
        if exact := self.get(typed, states):
            return exact
        where, wanted = "state IN (SELECT value FROM json_each(?))", json.dumps(states)
        if typed == "last":
            found = self._select(
                f"{where} AND NOT {_FROM_A_PHONE} ORDER BY entries.rowid DESC LIMIT 1", wanted
            )
        else:
            found = self._select(f"{where} AND instr(entries.id, ?) = 1 LIMIT 2", wanted, typed)
        if len(found) > 1:
            raise BadInput(f"Several ids begin with `{typed}`, such as {found[0].id}. Give more.")
        if not found:
            listing = "hgd hours" if "kept" in states else "hgd restore"
            raise BadInput(f"There is no such entry: `{typed}`. `{listing}` shows the ids.")
        return found[0]

    def design_of(self, person: str, names: Iterable[str], game_id: str = "") -> list[Entry]:
        """Entries, from any day, in which the person designed a game by these names or this id."""
        theirs = "person = ? AND mode = 'design' AND state = 'kept'"
        named = f"{theirs} AND game_key IN (SELECT value FROM json_each(?)) GROUP BY game_id"
        found = self._select(named, name_key(person), json.dumps([*map(name_key, names)]))
        if game_id:
            by_id = f"{theirs} AND game_id = ? AND game_id != '' LIMIT 1"
            found += self._select(by_id, name_key(person), game_id)
        return found

    def count(self, person: str, day: date) -> int:
        sql = "SELECT count(*) FROM entries WHERE day = ? AND person = ? AND state = 'kept'"
        return int(self.db.execute(sql, [str(day), name_key(person)]).fetchone()[0])

    def latest_day(self, person: str | None = None) -> date | None:
        whose = "AND person = :person" if person else ""
        sql = f"SELECT day FROM entries WHERE state = 'kept' {whose} ORDER BY day DESC LIMIT 1"
        row = self.db.execute(sql, {"person": name_key(person or "")}).fetchone()
        return date.fromisoformat(row[0]) if row else None

    def people(self) -> list[str]:
        """Everyone who has an entry."""
        has_entries = "SELECT 1 FROM entries WHERE person = people.id AND state = 'kept'"
        sql = f"SELECT name FROM people WHERE EXISTS ({has_entries}) ORDER BY id"
        return [name for (name,) in self.db.execute(sql)]

    def enrol(self, name: str) -> str:
        """The id of the person with this name, who is added if they are new."""
        self.db.execute("INSERT OR IGNORE INTO people VALUES (?, ?)", [name_key(name), name])
        return name_key(name)

    def save(self, entries: Iterable[Entry], summary: str, state: State = "kept") -> None:
        """Add or replace entries, all of them or none, as one step to undo."""
        with journal.changing(self.db, summary, self._by_party) as change:
            for entry in entries:
                self._put(change, entry.checked(), state)

    def rename(self, old: str, new: str) -> int:
        """Respell a person everywhere, merging them into `new`. Returns the entries changed."""
        old_key, new = name_key(old), checked_name(new)

        def renamed(name: str) -> str:
            return new if name_key(name) == old_key else name

        with journal.changing(self.db, f"renaming {old} to {new}", self._by_party) as change:
            rows = self.db.query(_ENTRIES + "person = ? OR companions != '[]'", [old_key])
            entries = [(_entry(row), row["state"]) for row in rows]
            entries = [
                (entry, state)
                for entry, state in entries
                if old_key in map(name_key, (entry.person, *entry.companions))
            ]
            players = list(self.db.query("SELECT * FROM players WHERE person = ?", [old_key]))
            if not entries and not players:
                raise BadInput(f"No entry names {old}.{did_you_mean(old, self.people())}")
            change.put("people", {"id": name_key(new), "name": new})
            for entry, state in entries:
                companions = tuple(map(renamed, entry.companions))
                entry = replace(entry, person=renamed(entry.person), companions=companions)
                self._put(change, entry.checked(), state)
            for player in players:
                change.put("players", player | {"person": name_key(new)})
            if me := self.setting("me"):
                change.put("settings", {"id": "me", "value": renamed(me)})
        return sum(state == "kept" for _, state in entries)

    def undo(self, *, by_party: bool = False) -> str | None:
        return journal.undo_last(self.db, by_party)

    def setting(self, name: str) -> str | None:
        row = journal.get_row(self.db, "settings", name)
        return row["value"] if row else None

    def set_setting(self, name: str, value: str) -> None:
        journal.put_row(self.db, "settings", {"id": name, "value": value})

    def _select(self, where: str, *values: str) -> list[Entry]:
        return [_entry(row) for row in self.db.query(_ENTRIES + where, values)]

    def _put(self, change: journal.Change, entry: Entry, state: State) -> None:
        row = vars(entry) | {
            "person": self.enrol(entry.person),
            "game_key": name_key(entry.game),
            "day": str(entry.day),
            "at": entry.at and entry.at.isoformat(),
            "companions": json.dumps(entry.companions, ensure_ascii=False),
            "state": state,
        }
        change.put("entries", row)


def _entry(row: journal.Row) -> Entry:
    return Entry(
        id=row["id"],
        person=row["name"],
        day=date.fromisoformat(row["day"]),
        at=datetime.fromisoformat(row["at"]),
        mode=row["mode"],
        game=row["game"],
        game_id=row["game_id"],
        sketch=bool(row["sketch"]),
        own=bool(row["own"]),
        with_others=bool(row["with_others"]),
        companions=tuple(json.loads(row["companions"])),
        note=row["note"],
    )
