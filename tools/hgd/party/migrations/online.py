"""Changes to the tables that the server keeps for itself."""

from sqlite_utils import Migrations

migrations = Migrations("party-online")
