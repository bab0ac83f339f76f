"""Browsers that say they are a member, and wait for the organiser or that member to agree."""

import secrets
import time
from dataclasses import dataclass

from hgd.party.members.players import PlayerStore, digest
from hgd_schemas.text import name_key
from hgd_schemas.times import parse_zone
from hgd_tracker.renaming import is_taken
from hgd_tracker.store import Store

_LASTS = 24 * 3600  # seconds
_KEPT_FOR_A_NAME = 3
_SHOWN = 20


@dataclass(frozen=True)
class Knock:
    digest: str  # of the token that will be its pass
    name: str
    zone: str
    number: str  # on both screens, so that the right browser is let in


class KnockStore:
    def __init__(self, store: Store) -> None:
        self._db, self._players = store.db, PlayerStore(store)

    def add(self, token: str, name: str, zone: str) -> None:
        """Asking again changes nothing, so nobody can be let in under a name that was not shown."""
        self._db.execute("DELETE FROM knocks WHERE asked < ?", [time.time() - _LASTS])
        row = [digest(token), name, zone, f"{secrets.randbelow(10_000):04}", time.time()]
        self._db.execute("INSERT OR IGNORE INTO knocks VALUES (?, ?, ?, ?, ?)", row)
        for oldest in self.waiting(name)[_KEPT_FOR_A_NAME:]:
            self.drop(oldest)

    def get(self, token_digest: str) -> Knock | None:
        return next(iter(self._select("digest = ?", token_digest)), None)

    def waiting(self, name: str | None = None) -> list[Knock]:
        """For one name, or for all. The latest comes first."""
        return self._select("name_key(name) = ?", name_key(name)) if name else self._select("1")

    def let_in(self, knock: Knock) -> None:
        """A name that has been respelled or removed since is nobody's, so they must ask again."""
        if is_taken(self._db, knock.name):
            zone = parse_zone(knock.zone)
            player = self._players.named(knock.name, zone, is_vouched_for=True)
            self._players.give_pass(player, knock.digest)
            self._players.set_zone(player, zone)
        self.drop(knock)

    def drop(self, knock: Knock) -> None:
        self._db.execute("DELETE FROM knocks WHERE digest = ?", [knock.digest])

    def _select(self, where: str, *values: str) -> list[Knock]:
        sql = f"""SELECT digest, name, zone, number FROM knocks WHERE {where} AND asked >= ?
            ORDER BY asked DESC LIMIT {_SHOWN}"""
        return [Knock(*row) for row in self._db.execute(sql, [*values, time.time() - _LASTS])]
