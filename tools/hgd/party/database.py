"""The database as the party sees it."""

from pathlib import Path
from typing import Self

from hgd.party.migrations import SETS
from hgd_tracker.database import connect
from hgd_tracker.entries import Entry
from hgd_tracker.store import Store


class PartyStore(Store):
    """It has the party's own tables, and finds only its members' entries.

    The same file may hold hours that its owner logged at the keyboard, which are private.
    """

    @classmethod
    def open(cls, path: Path | None, *, by_party: bool = True) -> Self:
        return cls(connect(path, *SETS), path, by_party)

    def _select(self, where: str, *values: str) -> list[Entry]:
        is_member = "EXISTS (SELECT 1 FROM players WHERE players.person = entries.person)"
        return super()._select(f"{is_member} AND {where}", *values)
