"""The club's members, who came on which day, and how their phones and hand-ins are known."""

import hashlib
import hmac
import json
import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, tzinfo

from hgd.intake.changes import PARTY
from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key
from hgd_schemas.times import parse_zone
from hgd_tracker.database import writing
from hgd_tracker.entries import checked_name, id_from, new_id
from hgd_tracker.renaming import is_taken
from hgd_tracker.store import Store

MAX_PLAYERS = 500

_A_DAY = 24 * 3600
_PLAYERS = "SELECT players.id, name, zone FROM players JOIN people ON people.id = person"
_THEIRS = "SELECT id FROM players WHERE person = ?"
_NOT_REMOVED = "players.id NOT IN (SELECT player FROM removed_players)"
_CAME = """players.id IN (
    SELECT player FROM attendance WHERE day = :day
    UNION SELECT player FROM designers JOIN games ON games.id = game
    WHERE day = :day AND position = 0 AND NOT hidden
) OR person IN (SELECT person FROM entries WHERE day = :day AND state = 'kept')"""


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

    def player_names(self) -> list[str]:
        """Every member, whenever they came."""
        return self._names(_NOT_REMOVED)

    def present(self, day: date) -> list[str]:
        """Who came on a day. These are the people to list, and to offer as companions."""
        return self._names(_CAME, day=str(day))

    def has_attended(self, player: Player, day: date) -> bool:
        sql = "SELECT 1 FROM attendance WHERE day = ? AND player = ?"
        return self._db.execute(sql, [str(day), player.id]).fetchone() is not None

    def attend(self, player: Player, day: date) -> None:
        self._db.execute("INSERT OR IGNORE INTO attendance VALUES (?, ?)", [str(day), player.id])
        sql = f"DELETE FROM removed_players WHERE player IN ({_THEIRS})"
        self._db.execute(sql, [name_key(player.name)])

    def ids_of(self, person: str) -> list[str]:
        """The players who are this person. There are several after a merge."""
        return sorted(id_ for (id_,) in self._db.execute(_THEIRS, [name_key(person)]))

    def find(self, name: str) -> Player | None:
        return self._first("WHERE person = ? ORDER BY players.rowid", name_key(name))

    def holder_of(self, token: str) -> Player | None:
        return self._first("JOIN passes ON player = players.id WHERE digest = ?", digest(token))

    def has_phone(self, name: str) -> bool:
        sql = f"""SELECT 1 FROM passes WHERE player IN ({_THEIRS}) AND NOT EXISTS (
            SELECT 1 FROM settings WHERE id = 'party link ' || digest AND value = 'unused')"""
        return self._db.execute(sql, [name_key(name)]).fetchone() is not None

    def living_in(self, zones: Iterable[tzinfo]) -> list[str]:
        where = "zone IN (SELECT value FROM json_each(:zones))"
        return self._names(where, zones=json.dumps([*map(str, zones)]))

    def zones(self) -> list[tzinfo]:
        rows = self._db.execute("SELECT DISTINCT zone FROM players")
        return [parse_zone(zone) for (zone,) in rows]

    def join(self, name: str, zone: tzinfo, token: str) -> Player:
        with writing(self._db):
            if player := self.holder_of(token):  # a double tap
                return player
            if is_taken(self._db, name):
                raise BadInput(f"{name} is already here. Add something to your name.")
            self.give_pass(player := self.named(name, zone), digest(token))
        return player

    def named(self, name: str, zone: tzinfo, *, is_vouched_for: bool = False) -> Player:
        """The player with this name, who is added with no phone if there is none.

        Hours that were logged at the keyboard are private, so only the organiser adds their name.
        """
        with writing(self._db):
            if player := self.find(name):
                return player
            if is_taken(self._db, name) and not is_vouched_for:
                raise BadInput(f"Only the organiser can add {name} to the party.")
            if len(self.player_names()) >= MAX_PLAYERS:
                raise BadInput(f"This party is full: it takes {MAX_PLAYERS} players.")
            row = [new_id(), self._store.enrol(checked_name(name)), str(zone)]
            self._db.execute("INSERT INTO players VALUES (?, ?, ?)", row)
            # A co-designer may have been named before they arrived. Now they can be asked.
            sql = """UPDATE designers SET player = ? WHERE player IS NULL AND name_key(name) = ?
                AND game IN (SELECT id FROM games WHERE updated > ?)"""
            self._db.execute(sql, [*row[:2], time.time() - _A_DAY])
            return self.named(name, zone)

    def holder_of_key(self, key: str | None) -> Player | None:
        by_key = "JOIN sender_keys ON player = players.id WHERE digest = ?"
        return self._first(by_key, digest(key)) if key else None

    def may_be_a_namesake(self, name: str, key: str | None) -> bool:
        """Whether a hand-in has a name that is in use here, and nothing shows that it is theirs."""
        if self.holder_of_key(key) or not is_taken(self._db, name):
            return False
        sql = f"SELECT 1 FROM sender_keys WHERE player IN ({_THEIRS})"
        has_key = self._db.execute(sql, [name_key(name)]).fetchone()
        return bool(key or has_key or self.has_phone(name) or not self.find(name))

    def is_former_name(self, name: str) -> bool:
        """Whether it was given up here, by a respelling, a merge or the undoing of one."""
        sql = "SELECT 1 FROM renames WHERE name_key(iif(taken_back, new, old)) = ?"
        return bool(self._db.execute(sql, [name_key(name)]).fetchone()) and not self.find(name)

    def add_key(self, player: Player, key: str) -> None:
        self._db.execute(
            "INSERT OR IGNORE INTO sender_keys VALUES (?, ?)", [digest(key), player.id]
        )

    def give_pass(self, player: Player, token_digest: str) -> None:
        self._db.execute("INSERT INTO passes VALUES (?, ?)", [token_digest, player.id])

    def sign_out(self, name: str) -> None:
        self._db.execute(f"DELETE FROM passes WHERE player IN ({_THEIRS})", [name_key(name)])

    def reissue(self, name: str, zone: tzinfo, nonce: str | None = None) -> str:
        """A new token for a person. Their phones and their old link stop working.

        Asked again with the same `nonce`, it gives the same token and changes nothing.
        """
        asked = f"{nonce or new_id()} {name}".encode(errors="replace")
        with writing(self._db):
            token = hmac.new(self.secret("links").encode(), asked, "sha256").hexdigest()[:32]
            if not self._store.setting(issued := f"party link {digest(token)}"):
                # Someone with no phone has none until they use the link.
                self._store.set_setting(issued, "issued" if self.has_phone(name) else "unused")
                self.sign_out(name)
                self.give_pass(self.named(name, zone), digest(token))
        return token

    def note_use(self, token: str) -> None:
        sql = "UPDATE settings SET value = 'issued' WHERE id = ?"
        self._db.execute(sql, [f"party link {digest(token)}"])

    def is_joining_closed(self) -> bool:
        return self._store.setting("party joining") == "closed"

    def set_joining(self, *, is_closed: bool) -> None:
        self._store.set_setting("party joining", "closed" if is_closed else "open")

    def set_zone(self, player: Player, zone: tzinfo) -> None:
        self._db.execute("UPDATE players SET zone = ? WHERE id = ?", [str(zone), player.id])

    def _first(self, where: str, value: str) -> Player | None:
        row = self._db.execute(f"{_PLAYERS} {where}", [value]).fetchone()
        return Player(row[0], row[1], parse_zone(row[2])) if row else None

    def _names(self, where: str, **values: str) -> list[str]:
        # One row comes back, as a call into Python for each is slow beside other threads.
        sql = f"""SELECT json_group_array(name) FROM people
            WHERE id IN (SELECT person FROM players WHERE {where})"""
        return sorted(json.loads(self._db.execute(sql, values).fetchone()[0]), key=name_key)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def key_of(player_id: str) -> str:
    """What the archive knows a player by."""
    return id_from(PARTY, player_id)
