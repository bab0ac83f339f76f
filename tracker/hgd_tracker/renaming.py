"""Respelling a person, merging two, and taking either back without touching what came after."""

import json
from dataclasses import dataclass

from sqlite_utils import Database

from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key, unique_names
from hgd_tracker.entries import new_id
from hgd_tracker.journal import Change, Row, get_row

_SENT_BY_A_PLAYER_OF = """
    SELECT sends.id FROM sends JOIN players ON players.id = player WHERE players.person = ?
"""


@dataclass(frozen=True)
class Rename:
    id: str
    old: str
    new: str
    is_merge: bool


def is_taken(db: Database, name: str) -> bool:
    """Whether a player has the name, or any entry does, even a deleted one."""
    sql = """SELECT 1 FROM players WHERE person = ?1
        UNION ALL SELECT 1 FROM entries WHERE person = ?1 AND state != 'undone'"""
    return db.execute(sql, [name_key(name)]).fetchone() is not None


def rename(db: Database, change: Change, old: str, new: str) -> list[Row] | None:
    """Returns the entries that named `old`, or None if nothing did."""
    old_key, new_key = name_key(old), name_key(new)
    named = "EXISTS (SELECT 1 FROM json_each(companions) WHERE name_key(value) = ?1)"
    entries: list[Row] = [
        *db.query(f"SELECT * FROM entries WHERE person = ?1 OR {named}", [old_key])
    ]
    if not entries and not is_taken(db, old):
        return None
    is_merge = old_key != new_key and is_taken(db, old) and is_taken(db, new)
    if is_merge:
        _give_each_a_player(db, old_key, new_key)
    change.put("people", {"id": new_key, "name": new})
    for entry in entries:
        change.put("entries", _renamed(entry, old, new))
    for player in [*db.query("SELECT * FROM players WHERE person = ?", [old_key])]:
        change.put("players", player | {"person": new_key})
    if (me := get_row(db, "settings", "me")) and name_key(me["value"]) == old_key:
        change.put("settings", {"id": "me", "value": new})
    if change.id:
        sql = "INSERT INTO renames VALUES (?, ?, ?, ?, ?, 0)"
        db.execute(sql, [new_id(), change.id, old, new, is_merge])
    return entries


def renames(db: Database) -> list[Rename]:
    """Those that still stand, newest first."""
    sql = "SELECT id, old, new, is_merge FROM renames WHERE NOT taken_back ORDER BY change_id DESC"
    return [Rename(id_, old, new, bool(is_merge)) for id_, old, new, is_merge in db.execute(sql)]


def take_back(db: Database, change: Change, done: Rename) -> None:
    """Give the old name its entries and phones again, with all that those phones logged since."""
    old_key, new_key = name_key(done.old), name_key(done.new)
    standing = renames(db)
    for later in standing[: standing.index(done)]:
        if name_key(later.old) == new_key != name_key(later.new):
            raise BadInput(f"{later.old} has since become {later.new}. Undo that first.")
    _refuse_if_reused(db, done.old, done.new)
    row = get_row(db, "renames", done.id) or {}
    sql = "SELECT table_name, previous FROM changed_rows WHERE change_id = ? AND previous NOT NULL"
    for table, previous in db.execute(sql, [row["change_id"]]).fetchall():
        before = json.loads(previous)
        now = get_row(db, table, before["id"]) or before
        change.put(table, _taken_back(table, before, now, done))
    sql = f"SELECT * FROM entries WHERE person = ? AND id IN ({_SENT_BY_A_PLAYER_OF})"
    for entry in [*db.query(sql, [new_key, old_key])]:
        change.put("entries", entry | {"person": old_key})
    change.put("renames", {**row, "taken_back": 1})


def prepare_to_undo(db: Database, change_id: int) -> None:
    """If a change moved phones to another name, what they have logged since goes back with them."""
    for old, new in db.execute("SELECT old, new FROM renames WHERE change_id = ?", [change_id]):
        _refuse_if_reused(db, old, new)
    sql = """
        SELECT players.id, person, json_extract(previous, '$.person')
        FROM changed_rows JOIN players ON players.id = row_id
        WHERE change_id = ? AND table_name = 'players'
    """
    theirs = "IN (SELECT id FROM sends WHERE player = ?1)"
    for moved in db.execute(sql, [change_id]).fetchall():
        db.execute(f"UPDATE entries SET person = ?3 WHERE person = ?2 AND id {theirs}", moved)
        db.execute(
            f"""UPDATE changed_rows SET previous = json_set(previous, '$.person', ?3)
            WHERE json_extract(previous, '$.person') = ?2 AND row_id {theirs} AND change_id > ?4""",
            [*moved, change_id],
        )


def _give_each_a_player(db: Database, *keys: str) -> None:
    """Consent is asked of players, so a name with no phone must not vanish into one that agreed."""
    zone = db.execute("SELECT zone FROM players WHERE person IN (?, ?)", keys).fetchone()
    for key in keys if zone else ():
        if not db.execute("SELECT 1 FROM players WHERE person = ?", [key]).fetchone():
            db.execute("INSERT INTO players VALUES (?, ?, ?)", [new_id(), key, *zone])


def _refuse_if_reused(db: Database, old: str, new: str) -> None:
    if name_key(old) != name_key(new) and is_taken(db, old):
        raise BadInput(f"Someone else has been called {old} since. Give them another name first.")


def _renamed(entry: Row, old: str, new: str) -> Row:
    person = name_key(new) if entry["person"] == name_key(old) else entry["person"]
    named = json.loads(entry["companions"])
    renamed = unique_names(new if name_key(name) == name_key(old) else name for name in named)
    others = [name for name in renamed if name_key(name) != person]
    return {
        **entry,
        "person": person,
        "companions": json.dumps(others, ensure_ascii=False),
        "with_others": bool(others) if named else entry["with_others"],
    }


def _taken_back(table: str, before: Row, now: Row, done: Rename) -> Row:
    """A row with what the rename did to it undone, and any later edit kept."""
    if table == "people":
        return before
    if table == "settings":
        return before if now["value"] == done.new else now
    row = dict(now)
    if now["person"] == name_key(done.new) and before["person"] == name_key(done.old):
        row["person"] = before["person"]
    renamed = _renamed(before, done.old, done.new) if table == "entries" else None
    if renamed and now["companions"] == renamed["companions"]:
        row |= {"companions": before["companions"], "with_others": before["with_others"]}
    return row
