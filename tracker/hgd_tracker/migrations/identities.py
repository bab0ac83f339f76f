"""The data that migration 006 carries over, from when things were known by their spelling."""

import json
import secrets
from collections import Counter, defaultdict
from datetime import datetime

from sqlite_utils import Database

from hgd_schemas.text import case_key, name_key


def carry_over(db: Database) -> None:
    db.conn.create_function("name_key", 1, name_key, deterministic=True)
    _mark_merged_names(db)
    _keep_answers(db)
    _fold_keys(db)
    _link_shared_plays(db)


def _mark_merged_names(db: Database) -> None:
    """Give a person a player for each name merged into them, so that none goes unasked."""
    players = Counter(person for (person,) in db.execute("SELECT person FROM players"))
    merges = Counter(_merged_into(db))
    has_entries = {person for (person,) in db.execute("SELECT DISTINCT person FROM entries")}
    zones = {name_key(key): zone for key, zone in db.execute("SELECT person, zone FROM players")}
    for person in sorted(players.keys() | has_entries):
        if name_key(person) in zones and players[person] <= merges[person]:
            row = [secrets.token_hex(8), person, zones[name_key(person)]]
            db.execute("INSERT INTO players VALUES (?, ?, ?)", row)


def _merged_into(db: Database) -> list[str]:
    """For each rename that joined two names, the person whom they now are."""
    sql = """
        SELECT changes.id, summary, json_extract(previous, '$.person') AS was,
            coalesce(entries.person, players.person)
        FROM changes JOIN changed_rows ON change_id = changes.id
        LEFT JOIN entries ON entries.id = row_id LEFT JOIN players ON players.id = row_id
        WHERE summary LIKE 'renaming %' AND was NOT NULL AND changes.id NOT IN (
            SELECT change_id FROM changed_rows WHERE table_name = 'people' AND previous IS NULL
        )
    """
    merged = {
        change: person
        for change, summary, was, person in db.execute(sql)
        if case_key(summary).startswith(f"renaming {was} to ")
        if case_key(summary) != f"renaming {was} to {was}"
    }
    return list(merged.values())


def _keep_answers(db: Database) -> None:
    """Each stands for the one player who gave it. When it was given is not known."""
    answers = """
        SELECT player, day, iif(notes, 'notes', 'hours') AS answer FROM publishing
        UNION ALL SELECT player, day, 'no' FROM withdrawals
    """
    db.execute(
        f"""INSERT INTO consents (player, day, answer, covers)
        SELECT player, day, answer, json_array(player) FROM ({answers}) ORDER BY answer = 'no'"""
    )
    db.execute(
        """INSERT INTO published_entries SELECT id FROM entries WHERE (person, day) IN (
            SELECT person, day FROM consents JOIN players ON players.id = player
        )"""
    )


def _fold_keys(db: Database) -> None:
    people = db.execute("SELECT id, name FROM people WHERE id != name_key(id) ORDER BY rowid")
    for key, name in people.fetchall():
        db.execute("INSERT OR IGNORE INTO people VALUES (?, ?)", [name_key(key), name])
        for table in ("entries", "players"):
            db.execute(f"UPDATE {table} SET person = name_key(person) WHERE person = ?", [key])
        db.execute("DELETE FROM people WHERE id = ?", [key])
    db.execute("UPDATE entries SET game_key = name_key(game) WHERE game_key != name_key(game)")
    db.execute("UPDATE changed_rows SET row_id = name_key(row_id) WHERE table_name = 'people'")
    sql = "SELECT id, table_name, previous FROM changed_rows WHERE previous NOT NULL"
    for id_, table, previous in db.execute(sql).fetchall():
        row = json.loads(previous)
        keys = row.keys() & ({"id"} if table == "people" else {"person", "game_key"})
        if (folded := row | {key: name_key(row[key]) for key in keys}) != row:
            sql = "UPDATE changed_rows SET previous = ? WHERE id = ?"
            db.execute(sql, [json.dumps(folded), id_])


def _link_shared_plays(db: Database) -> None:
    """Plays of one game in one hour, where one names the other's player, are one play."""
    plays: dict[object, list[tuple[str, set[str]]]] = defaultdict(list)
    sql = "SELECT * FROM entries WHERE mode = 'play' AND companions != '[]' ORDER BY rowid"
    for play in [*db.query(sql)]:
        hour = datetime.fromisoformat(play["at"]).replace(minute=0, second=0)
        table = {play["person"], *map(name_key, json.loads(play["companions"]))}
        earlier = plays[play["game_key"], hour]
        if first := next((id_ for id_, people in earlier if play["person"] in people), None):
            db.execute("UPDATE entries SET play_id = ? WHERE id = ?", [first, play["id"]])
        earlier.append((first or play["id"], table))
