"""Changes to the tables of sends, games and comments."""

from sqlite_utils import Migrations

migrations = Migrations("party-room")
