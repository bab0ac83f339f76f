"""The database's format. A released migration is never edited: add another below it."""

from sqlite_utils import Database, Migrations

from hgd_tracker.migrations import identities

APPLICATION_ID = int.from_bytes(b"HGDy")

migrations = Migrations("hourly-game-day")


def run_script(db: Database, script: str) -> None:
    # One at a time, because executescript would commit the transaction that they are in.
    for statement in script.split(";\n"):
        db.execute(statement)


@migrations(name="001_entries")
def _entries(db: Database) -> None:
    run_script(
        db,
        f"""
PRAGMA application_id = {APPLICATION_ID};
CREATE TABLE people (
  id TEXT PRIMARY KEY,  -- the name, normalised and case-folded
  name TEXT NOT NULL    -- as first written
) STRICT;
CREATE TABLE entries (
  id TEXT PRIMARY KEY,
  person TEXT NOT NULL REFERENCES people (id),
  day TEXT NOT NULL,    -- the day that it counts for, 05:00 to 05:00
  at TEXT NOT NULL,     -- local time, with its UTC offset
  mode TEXT NOT NULL CHECK (mode IN ('design', 'play')),
  game TEXT NOT NULL,   -- a slug, or the title as typed
  sketch INTEGER NOT NULL CHECK (sketch IN (0, 1)),
  own INTEGER NOT NULL CHECK (own IN (0, 1)),
  with_others INTEGER NOT NULL CHECK (with_others IN (0, 1)),
  companions TEXT NOT NULL,  -- a JSON array of names
  note TEXT NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('kept', 'deleted', 'undone')),
  game_key TEXT NOT NULL  -- the game, normalised and case-folded
) STRICT;
CREATE INDEX entries_by_day ON entries (day);
CREATE INDEX entries_by_game ON entries (person, mode, game_key);
CREATE TABLE settings (
  id TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;
CREATE TABLE changes (  -- what undo can take back
  id INTEGER PRIMARY KEY,
  made_at TEXT NOT NULL,
  summary TEXT NOT NULL
) STRICT;
CREATE TABLE changed_rows (
  id INTEGER PRIMARY KEY,
  change_id INTEGER NOT NULL REFERENCES changes (id) ON DELETE CASCADE,
  table_name TEXT NOT NULL,
  row_id TEXT NOT NULL,
  previous TEXT         -- the row as JSON, or NULL if it was new
) STRICT;
CREATE INDEX changed_rows_by_change ON changed_rows (change_id);
""",
    )


@migrations(name="002_party")
def _party(db: Database) -> None:
    run_script(
        db,
        """
CREATE TABLE players (  -- those who joined the party page
  id TEXT PRIMARY KEY,
  person TEXT NOT NULL REFERENCES people (id),
  zone TEXT NOT NULL
) STRICT;
CREATE TABLE passes (   -- what a phone shows to be a player
  digest TEXT PRIMARY KEY,
  player TEXT NOT NULL REFERENCES players (id)
) STRICT;
CREATE TABLE publishing (  -- days that a player asked to have published
  player TEXT NOT NULL REFERENCES players (id),
  day TEXT NOT NULL,
  notes INTEGER NOT NULL CHECK (notes IN (0, 1)),
  PRIMARY KEY (player, day)
) STRICT;
CREATE TABLE declined_offers (
  id TEXT PRIMARY KEY   -- the id that the entry would have had
) STRICT;
""",
    )


@migrations(name="003_entries_by_person")
def _entries_by_person(db: Database) -> None:
    db.execute("CREATE INDEX entries_by_person ON entries (day, person, state)")


@migrations(name="004_second_thoughts")
def _second_thoughts(db: Database) -> None:
    run_script(
        db,
        """
ALTER TABLE changes ADD COLUMN by_party INTEGER NOT NULL DEFAULT 0 CHECK (by_party IN (0, 1));
CREATE INDEX changed_rows_by_row ON changed_rows (row_id);
CREATE TABLE withdrawals (  -- days that a player asked to have published, and then did not want
  player TEXT NOT NULL REFERENCES players (id),
  day TEXT NOT NULL,
  PRIMARY KEY (player, day)
) STRICT;
""",
    )


@migrations(name="005_game_ids")
def _game_ids(db: Database) -> None:
    run_script(
        db,
        """
ALTER TABLE entries ADD COLUMN game_id TEXT NOT NULL DEFAULT '';
CREATE INDEX entries_by_game_id ON entries (game_id, person, mode) WHERE game_id != '';
""",
    )


@migrations(name="006_identities")
def _identities(db: Database) -> None:
    run_script(
        db,
        """
ALTER TABLE entries ADD COLUMN play_id TEXT NOT NULL DEFAULT '';
ALTER TABLE entries ADD COLUMN corrected INTEGER NOT NULL DEFAULT 0;
CREATE INDEX entries_by_play ON entries (play_id) WHERE play_id != '';
CREATE INDEX entries_in_company ON entries (day, state, companions) WHERE companions != '[]';
CREATE INDEX players_by_person ON players (person);
CREATE TABLE sends (       -- who logged an entry at the party
  id TEXT PRIMARY KEY REFERENCES entries (id),
  player TEXT NOT NULL REFERENCES players (id),
  attempt INTEGER NOT NULL,  -- the latest try that has arrived
  typed_at TEXT NOT NULL,    -- the hour that was chosen, or '' for now
  version TEXT NOT NULL      -- of the entry, as that try left it
) STRICT;
CREATE TABLE consents (    -- every answer about publishing a day, oldest first
  id INTEGER PRIMARY KEY,
  player TEXT NOT NULL REFERENCES players (id),
  day TEXT NOT NULL,
  answer TEXT NOT NULL CHECK (answer IN ('no', 'hours', 'notes')),
  covers TEXT NOT NULL,    -- a JSON array: the players who were this one person at the time
  given_at TEXT,
  via_organiser INTEGER NOT NULL DEFAULT 0 CHECK (via_organiser IN (0, 1))
) STRICT;
CREATE INDEX consents_by_player ON consents (player);
CREATE TABLE published_entries (  -- those that the party has written into a log
  id TEXT PRIMARY KEY
) STRICT;
CREATE TABLE renames (
  id TEXT PRIMARY KEY,
  change_id INTEGER NOT NULL REFERENCES changes (id) ON DELETE CASCADE,
  old TEXT NOT NULL,
  new TEXT NOT NULL,
  is_merge INTEGER NOT NULL CHECK (is_merge IN (0, 1)),
  taken_back INTEGER NOT NULL CHECK (taken_back IN (0, 1))
) STRICT;
""",
    )
    identities.carry_over(db)
    run_script(db, "DROP TABLE publishing;\nDROP TABLE withdrawals")


@migrations(name="007_room_games")
def _room_games(db: Database) -> None:
    run_script(
        db,
        """
CREATE TABLE games (       -- those written at the party
  id TEXT PRIMARY KEY,
  day TEXT NOT NULL,
  at TEXT NOT NULL,        -- the hour that it counts for, with its UTC offset
  updated REAL NOT NULL,   -- when its latest version arrived, in seconds since 1970
  version INTEGER NOT NULL,
  title_key TEXT NOT NULL,
  details TEXT NOT NULL,   -- the latest version's, as JSON
  blurb TEXT NOT NULL,     -- its summary, or how its rules begin
  cover TEXT NOT NULL,     -- the name of its first picture, or ''
  withdrawn INTEGER NOT NULL DEFAULT 0 CHECK (withdrawn IN (0, 1)),
  hidden INTEGER NOT NULL DEFAULT 0 CHECK (hidden IN (0, 1)),
  file TEXT NOT NULL DEFAULT ''  -- where the party last published it, if it ever has
) STRICT;
CREATE INDEX games_by_day ON games (day, updated);
CREATE TABLE game_versions (
  game TEXT NOT NULL REFERENCES games (id),
  number INTEGER NOT NULL,
  at TEXT NOT NULL,
  details TEXT NOT NULL,
  note TEXT NOT NULL,
  send TEXT NOT NULL,      -- the same for every try at sending one form
  text TEXT NOT NULL,
  PRIMARY KEY (game, number)
) STRICT;
CREATE TABLE designers (
  game TEXT NOT NULL REFERENCES games (id),
  position INTEGER NOT NULL,
  name TEXT NOT NULL,      -- as typed. A player goes by their present name
  player TEXT REFERENCES players (id),
  publish INTEGER CHECK (publish IN (0, 1)),  -- NULL until they answer
  answered_by TEXT REFERENCES players (id),
  answered_at TEXT,
  permission TEXT,         -- how they told the organiser, if they have no phone
  seen INTEGER NOT NULL DEFAULT 0,  -- the number of the last comment that they were shown
  PRIMARY KEY (game, position)
) STRICT;
CREATE INDEX designers_by_player ON designers (player);
CREATE TABLE pictures (
  game TEXT NOT NULL REFERENCES games (id),
  name TEXT NOT NULL,
  small BLOB NOT NULL,     -- a JPEG for lists
  data BLOB NOT NULL,
  PRIMARY KEY (game, name)
) STRICT;
CREATE TABLE comments (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  game TEXT NOT NULL REFERENCES games (id),
  version INTEGER NOT NULL,
  player TEXT NOT NULL REFERENCES players (id),
  at TEXT NOT NULL,
  text TEXT NOT NULL,
  agreed_by TEXT REFERENCES players (id),  -- who said that it may be published, if anyone
  deleted INTEGER NOT NULL DEFAULT 0 CHECK (deleted IN (0, 1))
) STRICT;
CREATE INDEX comments_by_game ON comments (game);
""",
    )
