"""Entries in SQLite. Nothing is ever erased: a removed entry only changes its state."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from pathlib import Path
from types import TracebackType
from typing import Literal, Self

from sqlite_utils import Database

from hgd_schemas.errors import BadInput
from hgd_schemas.text import did_you_mean, name_key
from hgd_tracker import journal, renaming
from hgd_tracker.database import connect, trouble, writing
from hgd_tracker.entries import Entry, checked_name

State = Literal["kept", "deleted", "undone"]
SHORT_ID = 6

_ENTRIES = "SELECT entries.*, name FROM entries JOIN people ON people.id = person WHERE "
_OF_A_PLAY = "((entries.id = ?1 AND play_id = '') OR (play_id = ?1 AND play_id != ''))"
_FROM_A_PHONE = """EXISTS (
    SELECT 1 FROM changed_rows JOIN changes ON changes.id = change_id
    WHERE row_id = entries.id AND previous IS NULL AND by_party
)"""


class NoSuchEntry(BadInput):
    """No entry has the id that was asked for."""


class Store:
    """A database of entries. Open one with `with Store.open(path) as store`."""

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
        in_company = "day = ? AND state = 'kept' AND companions != '[]'"
        # One row comes back, as a call into Python for each entry is slow beside other threads.
        sql = f"""SELECT json_group_array(DISTINCT value)
            FROM entries, json_each(companions) WHERE {in_company}"""
        named = json.loads(self.db.execute(sql, [str(day)]).fetchone()[0])
        spellings = [name for name in named if name_key(name) == name_key(companion)]
        theirs = (
            "SELECT 1 FROM json_each(companions) WHERE value IN (SELECT value FROM json_each(?))"
        )
        where = f"{in_company} AND EXISTS ({theirs}) ORDER BY entries.rowid"
        return self._select(where, str(day), json.dumps(spellings)) if spellings else []

    def sharing(self, play: str) -> list[tuple[Entry, State, int]]:
        """Everyone's entries for a play. The number is highest for the one corrected last."""
        where = f"{_OF_A_PLAY} AND state != 'undone' ORDER BY entries.rowid"
        rows = self.db.query(_ENTRIES + where, [play])
        return [(_entry(row), row["state"], row["corrected"]) for row in rows]

    def join_plays(self, play: str, other: str) -> None:
        """Make two plays one, when their players turn out to have sat at one table."""
        self.db.execute(f"UPDATE entries SET play_id = ?2 WHERE {_OF_A_PLAY}", [play, other])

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
            raise NoSuchEntry(f"There is no such entry: `{typed}`.")
        return found[0]

    def design_of(self, play: Entry, names: Iterable[str], game_id: str = "") -> list[Entry]:
        """Entries up to a play's day in which its player designed a game by these names or id."""
        theirs = "person = ? AND +day <= ? AND mode = 'design' AND state = 'kept'"
        whose = name_key(play.person), str(play.day)
        named = f"{theirs} AND game_key IN (SELECT value FROM json_each(?)) GROUP BY game_id"
        found = self._select(named, *whose, json.dumps([*map(name_key, names)]))
        if game_id:
            by_id = f"{theirs} AND game_id = ? AND game_id != '' LIMIT 1"
            found += self._select(by_id, *whose, game_id)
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
        new = checked_name(new)
        with journal.changing(self.db, f"renaming {old} to {new}", self._by_party) as change:
            if (entries := renaming.rename(self.db, change, old, new)) is None:
                raise BadInput(f"No entry names {old}.{did_you_mean(old, self.people())}")
        return sum(entry["state"] == "kept" for entry in entries)

    def take_back(self, rename_id: str) -> None:
        """Undo one rename, however much has been logged since."""
        with writing(self.db):
            for done in (each for each in renaming.renames(self.db) if each.id == rename_id):
                summary = f"taking back that {done.old} is {done.new}"
                with journal.changing(self.db, summary, self._by_party) as change:
                    renaming.take_back(self.db, change, done)

    def undo(self, *, by_party: bool = False) -> str | None:
        """Take back the keyboard's latest change, or the party page's. Say what it was."""
        with writing(self.db):
            if not (last := journal.last_change(self.db, by_party)):
                return None
            change_id, summary = last
            renaming.prepare_to_undo(self.db, change_id)
            journal.undo(self.db, change_id, summary)
        return summary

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
        change.put("entries", row | {"corrected": self._corrected(entry, row)})

    def _corrected(self, entry: Entry, row: journal.Row) -> int:
        """A count that goes up, across a shared play, whenever its game or time is changed."""
        if not (entry.play_id or entry.companions):
            return 0
        before = journal.get_row(self.db, "entries", entry.id)
        if before and all(before[key] == row[key] for key in ("game_key", "game_id", "at")):
            return int(before["corrected"])
        latest = max((corrected for _, _, corrected in self.sharing(entry.play)), default=0)
        return latest + bool(before)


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
        play_id=row["play_id"],
    )
