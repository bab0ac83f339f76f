"""Who is at the party, and how their phones are known."""

import hashlib
import hmac
import json
import secrets
import time
from dataclasses import dataclass
from datetime import date, tzinfo

from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key
from hgd_schemas.times import parse_zone
from hgd_tracker.database import writing
from hgd_tracker.entries import checked_name, new_id
from hgd_tracker.store import Store

MAX_PLAYERS = 500

_A_DAY = 24 * 3600
_PLAYERS = "SELECT players.id, name, zone FROM players JOIN people ON people.id = person"
_FIRST_NAMED = f"{_PLAYERS} WHERE person = ? ORDER BY players.rowid"


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    zone: tzinfo


class PlayerStore:
    def __init__(self, store: Store) -> None:
        self._store, self._db = store, store.db

    def secret(self, name: str, *, renew: bool = False) -> str:
        """One of the party's keys. They are kept, so that links outlive a restart."""
        with writing(self._db):
            value = None if renew else self._store.setting(f"party {name}")
            self._store.set_setting(f"party {name}", value := value or secrets.token_urlsafe(16))
        return value

    def players(self) -> list[Player]:
        rows = self._db.execute(f"{_PLAYERS} GROUP BY person ORDER BY person")
        return [_player(*row) for row in rows]

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM players").fetchone()[0])

    def player_names(self) -> list[str]:
        sql = """SELECT json_group_array(name) FROM people
            WHERE id IN (SELECT person FROM players)"""
        return sorted(json.loads(self._db.execute(sql).fetchone()[0]), key=name_key)

    def present(self, day: date) -> list[str]:
        """Who came on a day. These are the people to list, and to offer as companions."""
        sql = """SELECT json_group_array(name) FROM people WHERE id IN (
            SELECT person FROM players WHERE id IN (SELECT player FROM attendance WHERE day = ?1)
                OR id IN (SELECT player FROM designers JOIN games ON games.id = game
                    WHERE day = ?1 AND NOT hidden)
                OR EXISTS (SELECT 1 FROM entries
                    WHERE day = ?1 AND entries.person = players.person AND state = 'kept')
        )"""
        return sorted(json.loads(self._db.execute(sql, [str(day)]).fetchone()[0]), key=name_key)

    def attend(self, player: Player, day: date) -> None:
        self._db.execute("INSERT OR IGNORE INTO attendance VALUES (?, ?)", [str(day), player.id])

    def ids_of(self, person: str) -> list[str]:
        """The players who are this person. There are several after a merge."""
        sql = "SELECT id FROM players WHERE person = ? ORDER BY id"
        return [id_ for (id_,) in self._db.execute(sql, [name_key(person)])]

    def names(self) -> list[str]:
        """Every name that is taken: by a player, or by entries from the command line."""
        names = {*self._store.people(), *self.player_names()}
        return sorted(names, key=name_key)

    def holder_of(self, token: str) -> Player | None:
        sql = f"{_PLAYERS} JOIN passes ON player = players.id WHERE digest = ?"
        row = self._db.execute(sql, [_digest(token)]).fetchone()
        return _player(*row) if row else None

    def join(self, name: str, zone: tzinfo, token: str) -> None:
        name = checked_name(name)
        with writing(self._db):
            if self.holder_of(token):  # a double tap
                return
            if name_key(name) in map(name_key, self.names()):
                raise BadInput(
                    f"{name} is already here. If that is you, open your own link, or ask the "
                    "organiser for a new one. If not, add something to your name."
                )
            self._give_pass(self._add_player(name, zone), token)

    def named(self, name: str, zone: tzinfo) -> Player:
        """The player with this name, who is added with no phone if there is none."""
        with writing(self._db):
            if not self.ids_of(name):
                self._add_player(checked_name(name), zone)
            return _player(*self._db.execute(_FIRST_NAMED, [name_key(name)]).fetchone())

    def find(self, name: str) -> Player | None:
        row = self._db.execute(_FIRST_NAMED, [name_key(name)]).fetchone()
        return _player(*row) if row else None

    def has_phone(self, name: str) -> bool:
        sql = "SELECT 1 FROM passes JOIN players ON players.id = player WHERE person = ?"
        return self._db.execute(sql, [name_key(name)]).fetchone() is not None

    def zones(self) -> list[tzinfo]:
        return [
            parse_zone(zone) for (zone,) in self._db.execute("SELECT DISTINCT zone FROM players")
        ]

    def reissue(self, name: str, zone: tzinfo, nonce: str | None = None) -> str:
        """A new token for a person. Their phones and their old link stop working.

        Asked again with the same `nonce`, it gives the same token and changes nothing.
        """
        asked = f"{nonce or new_id()} {name}".encode(errors="replace")
        with writing(self._db):
            token = hmac.new(self.secret("links").encode(), asked, "sha256").hexdigest()[:32]
            if not self._store.setting(issued := f"party link {_digest(token)}"):
                self._store.set_setting(issued, "issued")
                theirs = "SELECT id FROM players WHERE person = ?"
                self._db.execute(f"DELETE FROM passes WHERE player IN ({theirs})", [name_key(name)])
                self._give_pass(self.named(name, zone).id, token)
        return token

    def set_zone(self, player: Player, zone: tzinfo) -> None:
        self._db.execute("UPDATE players SET zone = ? WHERE id = ?", [str(zone), player.id])

    def _add_player(self, name: str, zone: tzinfo) -> str:
        if self.count() >= MAX_PLAYERS:
            raise BadInput(f"This party is full: it takes {MAX_PLAYERS} players.")
        row = [new_id(), self._store.enrol(name), str(zone)]
        self._db.execute("INSERT INTO players VALUES (?, ?, ?)", row)
        # A co-designer may have been named before they arrived.
        sql = """UPDATE designers SET player = ? WHERE player IS NULL AND name_key(name) = ?
            AND game IN (SELECT id FROM games WHERE updated > ?)"""
        self._db.execute(sql, [*row[:2], time.time() - _A_DAY])
        return row[0]

    def _give_pass(self, player_id: str, token: str) -> None:
        self._db.execute("INSERT INTO passes VALUES (?, ?)", [_digest(token), player_id])


def _player(id_: str, name: str, zone: str) -> Player:
    return Player(id_, name, parse_zone(zone))


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
