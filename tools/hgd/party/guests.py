"""Who is at the party, how their phones are known, and what they have agreed to."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import date, tzinfo

from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key
from hgd_schemas.times import parse_zone
from hgd_tracker.database import writing
from hgd_tracker.entries import checked_name, new_id
from hgd_tracker.store import Store

MAX_PLAYERS = 500

_PLAYERS = "SELECT players.id, name, zone FROM players JOIN people ON people.id = person"


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    zone: tzinfo


@dataclass(frozen=True)
class Wish:
    """A person's wish to have a day published."""

    person: str
    day: date
    notes: bool


class Guests:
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
        return [Player(id_, name, parse_zone(zone)) for id_, name, zone in rows]

    def names(self) -> list[str]:
        """Every name that is taken: by a player, or by entries from the command line."""
        names = {*self._store.people(), *(player.name for player in self.players())}
        return sorted(names, key=name_key)

    def holder_of(self, token: str) -> Player | None:
        sql = f"{_PLAYERS} JOIN passes ON player = players.id WHERE digest = ?"
        row = self._db.execute(sql, [_digest(token)]).fetchone()
        return Player(row[0], row[1], parse_zone(row[2])) if row else None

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

    def reissue(self, name: str, zone: tzinfo) -> str:
        """A new token for a person. Their phones and their old link stop working."""
        token, theirs = secrets.token_urlsafe(16), "SELECT id FROM players WHERE person = ?"
        with writing(self._db):
            self._db.execute(f"DELETE FROM passes WHERE player IN ({theirs})", [name_key(name)])
            row = self._db.execute(theirs, [name_key(name)]).fetchone()
            self._give_pass(row[0] if row else self._add_player(checked_name(name), zone), token)
        return token

    def set_zone(self, player: Player, zone: tzinfo) -> None:
        self._db.execute("UPDATE players SET zone = ? WHERE id = ?", [str(zone), player.id])

    def wishes(self, day: date | None = None) -> list[Wish]:
        sql = """
            SELECT name, day, min(notes) FROM publishing
            JOIN players ON players.id = player JOIN people ON people.id = person
            GROUP BY person, day ORDER BY day, person
        """
        wishes = (
            Wish(n, date.fromisoformat(d), bool(notes)) for n, d, notes in self._db.execute(sql)
        )
        return [wish for wish in wishes if day in (None, wish.day)]

    def set_wish(self, player: Player, day: date, *, publish: bool, notes: bool) -> None:
        with writing(self._db):
            had_asked = self._forget("publishing", player.name, day)
            if publish:
                self._forget("withdrawals", player.name, day)
                sql = "INSERT INTO publishing VALUES (?, ?, ?)"
                self._db.execute(sql, [player.id, str(day), notes])
            elif had_asked:
                sql = "INSERT OR IGNORE INTO withdrawals VALUES (?, ?)"
                self._db.execute(sql, [player.id, str(day)])

    def withdrawals(self, day: date | None = None) -> list[tuple[str, date]]:
        """Those who said yes and then no. Their logs may have been written in between."""
        sql = """
            SELECT DISTINCT name, day FROM withdrawals
            JOIN players ON players.id = player JOIN people ON people.id = person
        """
        found = ((name, date.fromisoformat(of)) for name, of in self._db.execute(sql))
        return [(name, of) for name, of in found if day in (None, of)]

    def _forget(self, table: str, person: str, day: date) -> bool:
        theirs = "player IN (SELECT id FROM players WHERE person = ?)"
        sql = f"DELETE FROM {table} WHERE day = ? AND {theirs}"
        return bool(self._db.execute(sql, [str(day), name_key(person)]).rowcount)

    def _add_player(self, name: str, zone: tzinfo) -> str:
        if self._db["players"].count >= MAX_PLAYERS:
            raise BadInput(f"This party is full: it takes {MAX_PLAYERS} players.")
        row = [new_id(), self._store.enrol(name), str(zone)]
        self._db.execute("INSERT INTO players VALUES (?, ?, ?)", row)
        return row[0]

    def _give_pass(self, player_id: str, token: str) -> None:
        self._db.execute("INSERT INTO passes VALUES (?, ?)", [_digest(token), player_id])


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
