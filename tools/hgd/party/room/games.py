"""The games that were written at the party, as the database has them."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, date, datetime
from typing import Any, Self

from hgd.intake.consent import all_agree
from hgd.party.members.players import Player
from hgd_schemas.text import name_key, unique_names
from hgd_tracker.entries import is_of
from hgd_tracker.store import Store

NEW_FOR = 3600  # seconds

_PLAYS = """SELECT {} FROM entries INDEXED BY entries_by_game_id
    WHERE game_id = games.id AND game_id != '' AND mode = 'play' AND state = 'kept'"""
# An answer counts only while the player who gave it is still one person with the designer.
# For someone who is not at the party, it is the other designers' word that they agreed.
_GAMES = f"""
    SELECT id, day, at, updated, version, details, blurb, cover, withdrawn, hidden, file,
        ({_PLAYS.format("count(*)")} AND NOT own),
        (SELECT json_group_array(json_array(
            position, coalesce(people.name, designers.name), player,
            iif(player IS NULL OR giver.person = designer.person, publish, NULL), permission
        )) FROM designers
        LEFT JOIN players AS designer ON designer.id = player
        LEFT JOIN players AS giver ON giver.id = answered_by
        LEFT JOIN people ON people.id = designer.person
        WHERE game = games.id)
    FROM games WHERE
"""
_IS_SHOWN = "NOT withdrawn AND NOT hidden"
_THEIRS = "SELECT game FROM designers JOIN players ON players.id = player WHERE person = :person"


@dataclass(frozen=True)
class Details:
    """What a version says of itself, under the names that a shared game has for them."""

    title: str
    summary: str | None = None
    content_note: str | None = None
    sketch: bool = False
    players: str | None = None
    minutes: int | None = None
    materials: Sequence[str] = ()
    inspired_by: Sequence[str] = ()

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls(**json.loads(text))

    def as_json(self) -> str:
        return json.dumps(asdict(self))


@dataclass(frozen=True)
class Designer:
    name: str
    player: str | None  # None for someone who is not at the party
    publish: bool | None  # their answer, if they have given one
    permission: str | None


@dataclass(frozen=True)
class Version:
    number: int
    at: datetime
    details: Details
    note: str
    send: str
    text: str


@dataclass(frozen=True)
class RoomGame:
    id: str
    day: date
    at: datetime
    updated: float
    version: int
    details: Details
    blurb: str
    cover: str
    is_withdrawn: bool
    is_hidden: bool
    file: str  # where it was published before the archive had a memory
    plays: int  # by anyone but its designers
    designers: tuple[Designer, ...]  # its writer first

    @property
    def title(self) -> str:
        return self.details.title

    @property
    def by(self) -> tuple[str, ...]:
        return unique_names(designer.name for designer in self.designers)

    @property
    def is_shown(self) -> bool:
        return not (self.is_withdrawn or self.is_hidden)

    @property
    def may_be_published(self) -> bool:
        return self.is_shown and all_agree(each.publish for each in self.designers)

    @property
    def unanswered(self) -> tuple[str, ...]:
        waiting = (each for each in self.designers if each.publish is None)
        return unique_names(each.name if each.player else self.by[0] for each in waiting)

    @property
    def absent(self) -> tuple[Designer, ...]:
        return tuple(each for each in self.designers if not each.player)

    def is_by(self, person: str) -> bool:
        return any(each.player and is_of(each.name, person) for each in self.designers)

    def designer(self, player: Player | None) -> Designer | None:
        """The player's place among its designers. After a merge, the one with the least Yes."""
        theirs = (d for d in self.designers if player and d.player and is_of(d.name, player.name))
        return min(theirs, key=lambda each: (False, None, True).index(each.publish), default=None)


class GameStore:
    def __init__(self, store: Store) -> None:
        self._db = store.db

    def get(self, game_id: str) -> RoomGame | None:
        return next(iter(self._select("id = :id", id=game_id)), None)

    def all(self) -> list[RoomGame]:
        return self._select("1 ORDER BY rowid")

    def of(self, person: str) -> list[RoomGame]:
        return self._select(f"id IN ({_THEIRS}) ORDER BY rowid DESC", person=name_key(person))

    def on(self, day: date) -> list[RoomGame]:
        return self._select("day = :day ORDER BY rowid", day=str(day))

    def titled(self, title: str, day: date) -> list[RoomGame]:
        where = f"{_around(day)} AND {_IS_SHOWN} AND title_key = :title"
        return self._select(where, title=name_key(title))

    def count(self, day: date) -> int:
        sql = f"SELECT count(*) FROM games WHERE {_around(day)} AND {_IS_SHOWN}"
        return int(self._db.execute(sql).fetchone()[0])

    def newest(
        self, day: date, count: int, *, skip: int = 0, hidden_too: bool = False
    ) -> list[RoomGame]:
        shown = "NOT withdrawn" if hidden_too else _IS_SHOWN
        return self._first(day, shown, "updated DESC", count, skip)

    def to_try(self, day: date, since: float, count: int) -> list[RoomGame]:
        """Those updated `since`, then older ones. In each, what nobody has tried comes first."""
        order = f"updated < :since, EXISTS ({_PLAYS.format(1)} AND NOT own), rowid DESC"
        return self._first(day, _IS_SHOWN, order, count, since=since)

    def talked_about(self, day: date, count: int) -> list[RoomGame]:
        """Those with a revision or a comment for the party, the latest first."""
        said = """SELECT max(strftime('%s', at) + 0) FROM comments
            WHERE game = games.id AND for_party AND NOT deleted"""
        latest = f"max(iif(version > 1, updated, 0), coalesce(({said}), 0))"
        return self._first(day, f"{_IS_SHOWN} AND {latest}", f"{latest} DESC", count)

    def versions(self, game_id: str, count: int = -1) -> list[Version]:
        """The latest few, or else all. Oldest first."""
        sql = """SELECT number, at, details, note, send, text FROM game_versions
            WHERE game = ? ORDER BY number DESC LIMIT ?"""
        return [
            Version(number, datetime.fromisoformat(at), Details.from_json(details), *rest)
            for number, at, details, *rest in self._db.execute(sql, [game_id, count])
        ][::-1]

    def picture_names(self, game_id: str) -> set[str]:
        rows = self._db.execute("SELECT name FROM pictures WHERE game = ?", [game_id])
        return {name for (name,) in rows}

    def picture(self, game_id: str, name: str, *, small: bool = False) -> bytes | None:
        sql = f"SELECT {'small' if small else 'data'} FROM pictures WHERE game = ? AND name = ?"
        row = self._db.execute(sql, [game_id, name]).fetchone()
        return bytes(row[0]) if row else None

    def answer(
        self, game_id: str, player: Player, *, publish: bool, permission: str | None = None
    ) -> None:
        """Record whether a designer lets a game be published."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        sql = """UPDATE designers SET publish = ?, answered_by = ?, answered_at = ?, permission = ?
            WHERE game = ? AND player IN (SELECT id FROM players WHERE person = ?)"""
        self._db.execute(sql, [publish, player.id, now, permission, game_id, name_key(player.name)])

    def answer_for_absent(self, game_id: str, *, have_agreed: bool) -> None:
        sql = "UPDATE designers SET publish = ? WHERE game = ? AND player IS NULL"
        self._db.execute(sql, [have_agreed, game_id])

    def set_withdrawn(self, game_id: str, is_withdrawn: bool) -> None:
        self._db.execute("UPDATE games SET withdrawn = ? WHERE id = ?", [is_withdrawn, game_id])

    def set_hidden(self, game_id: str, is_hidden: bool) -> None:
        self._db.execute("UPDATE games SET hidden = ? WHERE id = ?", [is_hidden, game_id])

    def _first(
        self, day: date, where: str, order: str, count: int, skip: int = 0, **values: object
    ) -> list[RoomGame]:
        chosen = f"""SELECT id FROM games WHERE {_around(day)} AND {where}
            ORDER BY {order} LIMIT {count} OFFSET {skip}"""
        return self._select(f"id IN ({chosen}) ORDER BY {order}", **values)

    def _select(self, where: str, **values: object) -> list[RoomGame]:
        return [_game(row) for row in self._db.execute(_GAMES + where, values)]


def _around(day: date) -> str:
    """Phones in other zones may be on the day before or after."""
    return f"day BETWEEN date('{day}', '-1 day') AND date('{day}', '+1 day')"


def _game(row: Sequence[Any]) -> RoomGame:
    id_, day, at, updated, version, details, blurb, cover, *rest = row
    withdrawn, hidden, file, plays, by = rest
    return RoomGame(
        id=id_,
        day=date.fromisoformat(day),
        at=datetime.fromisoformat(at),
        updated=updated,
        version=version,
        details=Details.from_json(details),
        blurb=blurb,
        cover=cover,
        is_withdrawn=bool(withdrawn),
        is_hidden=bool(hidden),
        file=file,
        plays=plays,
        designers=tuple(
            Designer(name, player, None if publish is None else bool(publish), permission)
            for _, name, player, publish, permission in sorted(json.loads(by))
        ),
    )
