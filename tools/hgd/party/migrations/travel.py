"""Changes to the tables of what moves between the party and the site's My day."""

from sqlite_utils import Database, Migrations

from hgd_tracker.migrations import run_script

migrations = Migrations("party-travel")


@migrations(name="001_travelling")
def _travelling(db: Database) -> None:
    run_script(
        db,
        """
CREATE TABLE travelled (   -- each hour, game and comment that has come from a phone or gone to one
  kind TEXT NOT NULL,
  id TEXT NOT NULL,
  record TEXT NOT NULL,    -- its edits, as a phone stores them
  here TEXT NOT NULL,      -- how it then stood at the party
  PRIMARY KEY (kind, id)
) STRICT;
CREATE TABLE pasted (      -- games and comments that a player brought for a friend
  id TEXT PRIMARY KEY,
  pasted_by TEXT NOT NULL REFERENCES players (id),
  day TEXT NOT NULL
) STRICT;
""",
    )
