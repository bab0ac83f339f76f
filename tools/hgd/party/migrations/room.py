"""Changes to the tables of sends, games and comments."""

import json
from datetime import UTC, datetime

from sqlite_utils import Database, Migrations

from hgd_schemas.text import case_key, name_key
from hgd_tracker.entries import id_from
from hgd_tracker.migrations import run_script

migrations = Migrations("party-room")


@migrations(name="001_conversation")
def _conversation(db: Database) -> None:
    run_script(
        db,
        """
CREATE TABLE receipts (    -- each form that has been saved, so that it is saved only once
  id TEXT PRIMARY KEY,
  reply TEXT NOT NULL      -- where it led, after the join code
) STRICT;
CREATE TABLE unwritten (   -- games that were shared as a title, with no rules yet
  entry TEXT PRIMARY KEY REFERENCES entries (id),
  form TEXT NOT NULL       -- the editor's fields, as JSON
) STRICT;
CREATE TABLE seen (        -- how far each player has read a game's page
  player TEXT NOT NULL REFERENCES players (id),
  game TEXT NOT NULL REFERENCES games (id),
  version INTEGER NOT NULL,
  comment INTEGER NOT NULL,  -- its number
  PRIMARY KEY (player, game)
) STRICT;
CREATE INDEX seen_by_game ON seen (game);
INSERT OR IGNORE INTO seen SELECT player, game, version, seen
  FROM designers JOIN games ON games.id = game WHERE player NOT NULL;
ALTER TABLE comments ADD for_party INTEGER NOT NULL DEFAULT 0 CHECK (for_party IN (0, 1));
ALTER TABLE comments ADD reply_to TEXT;
CREATE INDEX comments_by_player ON comments (player);
""",
    )


@migrations(name="002_co_designers")
def _co_designers(db: Database) -> None:
    """A writer's Yes used to answer for the absent. Whoever has taken such a name is asked."""
    db.conn.create_function("name_key", 1, name_key, deterministic=True)
    run_script(
        db,
        """
UPDATE designers SET player = (
    SELECT id FROM players WHERE person = name_key(designers.name)
      AND person IN (SELECT name_key(new) FROM renames WHERE NOT taken_back)
  ) WHERE player IS NULL;
UPDATE designers SET publish = 1
  WHERE player IS NULL AND game IN (SELECT game FROM designers WHERE position = 0 AND publish);
ALTER TABLE designers ADD respelled_from TEXT;  -- who their player was before having this name
""",
    )
    # Triggers, because names are also changed and changed back at the keyboard.
    db.execute("""
CREATE TRIGGER respelled_as_a_designer AFTER UPDATE OF person ON players
WHEN new.person != old.person BEGIN
  UPDATE entries SET own = 0 WHERE person IN (old.person, new.person) AND mode = 'play'
    AND game_id != '' AND game_id IN (
      SELECT game FROM designers WHERE player = new.id AND respelled_from = new.person);
  UPDATE designers SET player = NULL, respelled_from = NULL, answered_by = NULL,
    publish = iif(answered_by IS NULL, publish, NULL)
    WHERE player = new.id AND respelled_from = new.person;
  -- Not for a game from before their first day, which would lose its Yes.
  UPDATE designers SET player = new.id, respelled_from = old.person
    WHERE player IS NULL AND name_key(name) = new.person AND game IN (
      SELECT id FROM games WHERE date(day, '+1 day') >= (SELECT coalesce(min(day), '') FROM (
        SELECT day FROM attendance WHERE player = new.id
        UNION SELECT day FROM entries WHERE person IN (old.person, new.person))));
  UPDATE entries SET own = 1 WHERE person = new.person AND mode = 'play' AND game_id != ''
    AND game_id IN (SELECT game FROM designers WHERE player = new.id);
END""")


@migrations(name="003_declined_offers")
def _declined_offers(db: Database) -> None:
    """They were known by the name of whoever declined, and are now known by their player."""
    declined = {id_ for (id_,) in db.execute("SELECT id FROM declined_offers")}
    plays = "SELECT at, game, game_id, companions FROM entries WHERE companions != '[]'"
    for at, game, game_id, companions in db.execute(plays).fetchall() if declined else ():
        instant = datetime.fromisoformat(at).astimezone(UTC)
        for name in json.loads(companions):
            if id_from(case_key(name), instant.isoformat(), "play", case_key(game)) not in declined:
                continue
            players = db.execute("SELECT id FROM players WHERE person = ?", [name_key(name)])
            for (player,) in players.fetchall():
                id_ = id_from(player, game_id or name_key(game), str(instant))
                db.execute("INSERT OR IGNORE INTO declined_offers VALUES (?)", [id_])
