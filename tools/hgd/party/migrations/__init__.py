"""What the party adds to the tracker's database. A released migration is never edited."""

from hgd.party.migrations import members, online, room, travel

SETS = (members.migrations, room.migrations, online.migrations, travel.migrations)
