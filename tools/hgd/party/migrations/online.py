"""Changes to the tables that the server keeps for itself."""

from sqlite_utils import Database, Migrations

migrations = Migrations("party-online")


@migrations(name="001_announcements")
def _announcements(db: Database) -> None:
    db.execute(
        """CREATE TABLE announcements (  -- what the group's chat is to be told, or has been
  day TEXT NOT NULL,
  game TEXT NOT NULL,  -- or '' for the day's summary
  state TEXT NOT NULL CHECK (state IN ('waiting', 'unanswered', 'refused', 'done')),
  PRIMARY KEY (game, day)
) STRICT"""
    )
