"""Changes to the tables of who belongs to the club."""

from sqlite_utils import Database, Migrations

from hgd_tracker.migrations import run_script

migrations = Migrations("party-members")


@migrations(name="001_meeting_again")
def _meeting_again(db: Database) -> None:
    run_script(
        db,
        """
CREATE TABLE attendance (  -- who came on which day, whether or not they logged anything
  day TEXT NOT NULL,
  player TEXT NOT NULL REFERENCES players (id),
  PRIMARY KEY (day, player)
) STRICT;
CREATE TABLE removed_players (
  player TEXT PRIMARY KEY REFERENCES players (id)
) STRICT;
CREATE TABLE knocks (      -- browsers that have said "That's me", and wait to be let in
  digest TEXT PRIMARY KEY, -- of the token that will be its pass
  name TEXT NOT NULL,
  zone TEXT NOT NULL,
  number TEXT NOT NULL,    -- shown on both screens
  asked REAL NOT NULL      -- in seconds since 1970
) STRICT;
CREATE TABLE sender_keys ( -- whose hand-ins are whose
  digest TEXT PRIMARY KEY,
  player TEXT NOT NULL REFERENCES players (id)
) STRICT;
CREATE TABLE received (    -- each hour, game and comment that was made away from the party
  id TEXT PRIMARY KEY,
  changed REAL NOT NULL,   -- when its owner last changed it there, in seconds since 1970
  made REAL NOT NULL,      -- when its file was made, which settles a tie
  state TEXT NOT NULL      -- a hash of how that left it here
) STRICT;
""",
    )


@migrations(name="002_handed_in")
def _handed_in(db: Database) -> None:
    db.execute(
        "ALTER TABLE consents ADD handed_in INTEGER NOT NULL DEFAULT 0 CHECK (handed_in IN (0, 1))"
    )
