"""Sharing a game with the room, which logs its hour, and revising it."""

import json
import time
from collections.abc import Mapping
from dataclasses import fields, replace
from datetime import date, datetime

from werkzeug.datastructures import MultiDict

from hgd.files import MB
from hgd.party.day import sends
from hgd.party.members.players import Player, PlayerStore
from hgd.party.room.game_form import CHOSEN, MAX_DESIGNERS, SentGame, form_of, sent_game
from hgd.party.room.games import Details, GameStore, RoomGame
from hgd.party.room.photos import require_few
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import MAX_VERSIONS, SharedGame
from hgd_schemas.text import name_key, tidy, unique_names
from hgd_tracker.clock import now_in
from hgd_tracker.entries import Entry, id_from, is_of
from hgd_tracker.tracker import Tracker

MAX_GAMES_A_DAY = 40  # that one player shares
MAX_PHOTOS_A_DAY = 200 * MB

_DETAILS = {*(each.name for each in fields(Details)), "co_designers"} - {"title", "sketch"}
_WRITTEN_BY = """SELECT games.id FROM games JOIN designers ON game = games.id AND position = 0
    JOIN players ON players.id = player WHERE person = ? AND day = ?"""


class NotTheirs(BadInput):
    """Someone who is not one of a game's designers tried to change it."""

    def __init__(self) -> None:
        super().__init__("Only a game's designers can change it.")


class Sharing:
    """What one player does with the editor. Use it inside a transaction."""

    def __init__(self, tracker: Tracker, player: Player) -> None:
        self._tracker, self._player = tracker, player
        self._db, self._games = tracker.store.db, GameStore(tracker.store)

    def share(self, sent: SentGame, at: datetime, day: date) -> Entry:
        """Log a new game's hour. If it has rules, the room gets them."""
        if any(game.id == sent.id for game in self._tracker.catalog.games.values()):
            raise NotTheirs
        entry = self._design_hour(sent, at, day)
        if not sent.text:
            return entry
        self._add_game(sent, entry.at or at, entry.day)
        self._db.execute("DELETE FROM unwritten WHERE entry = ?", [entry.id])
        self._add_version(sent, 1, entry.day)
        return entry

    def revise(self, game: RoomGame, sent: SentGame) -> None:
        """Make the next version, unless nothing differs, as when a form is sent twice."""
        if not game.designer(self._player):
            raise NotTheirs
        if not sent.text:
            raise BadInput("A game needs its rules. To take it back, withdraw it on its page.")
        [latest] = self._games.versions(game.id, 1)
        others = self._co_designers(sent, game.by[0])
        added = _new_among(others, game)
        is_same = (latest.text, latest.details.as_json()) == (sent.text, sent.details.as_json())
        has_same_designers = not added and len(others) == len(game.by) - 1
        if is_same and has_same_designers and sent.note in ("", latest.note):
            return
        if sent.starts_from != game.version and latest.send != self._send(sent):
            why = f" (“{latest.note}”)" if latest.note else ""
            raise sends.Conflict(
                f"Version {game.version}{why} was shared after you began this. Read it on the "
                "game's page. If you share again, yours takes its place, and it is kept as an "
                "earlier version.",
                version=str(game.version),
            )
        self._drop_designers(game, others)
        self._add_designers(game.id, added)
        self._add_version(sent, game.version + 1, game.day)

    def bring(self, sent: SentGame, shared: SharedGame, number: int, at: datetime) -> None:
        """A version that was finished away from the party, where its hour was logged."""
        if game := self._games.get(sent.id):
            self._drop_designers(game, others := self._co_designers(sent, game.by[0]))
            self._add_designers(game.id, _new_among(others, game))
        else:
            self._add_game(sent, shared.at, shared.day)
        self._add_version(sent, number, shared.day, at)

    def retitle(self, game: RoomGame, title: str) -> None:
        [latest] = self._games.versions(game.id, 1)
        sent = sent_game(MultiDict(form_of(game, latest.text) | {"title": title}), [])
        self._add_version(sent, game.version + 1, game.day)

    def title_under(self, game_id: str) -> str | None:
        """What the player has shared with this id, with or without its rules."""
        game = self._games.get(game_id)
        hour = self._tracker.store.get(sends.Send(self._player, game_id).entry_id)
        return game.title if game else hour.game if hour else None

    def keep_unwritten(self, hour: Entry, form: Mapping[str, str]) -> None:
        self._db.execute("REPLACE INTO unwritten VALUES (?, ?)", [hour.id, json.dumps(form)])

    def form_for(self, hour: Entry) -> dict[str, str]:
        """The editor's fields, for adding the rules of a game that was logged by its title."""
        return self._unwritten(hour) | {
            "id": hour.game_id or id_from(hour.id),
            "hour": hour.id,
            "title": hour.game,
            "sketch": "yes" if hour.sketch else "",
        }

    def with_kept_details(self, form: MultiDict[str, str], day: date) -> MultiDict[str, str]:
        """A fresh form, with its gaps filled from its title's hour. A Yes must be ticked again."""
        hour = None if form.get("hour") else self._titled(tidy(form.get("title", "")), day)
        kept = self._unwritten(hour) if hour and not form.get("version") else {}
        details = {k: v for k, v in kept.items() if k in _DETAILS or k.startswith(CHOSEN)}
        return MultiDict(form.to_dict() | {k: v for k, v in details.items() if not form.get(k)})

    def own_design(self, entry_id: str) -> Entry | None:
        entry = self._tracker.store.get(entry_id)
        is_theirs = entry and entry.mode == "design" and is_of(entry.person, self._player.name)
        return entry if is_theirs else None

    def _titled(self, title: str, day: date) -> Entry | None:
        """Their hour that has this title, and no game yet."""
        entries = self._tracker.store.entries_of(self._player.name, day)
        designs = (e for e in entries if e.mode == "design" and not e.game_id)
        return next((e for e in designs if name_key(e.game) == name_key(title)), None)

    def _unwritten(self, hour: Entry) -> dict[str, str]:
        row = self._db.execute("SELECT form FROM unwritten WHERE entry = ?", [hour.id]).fetchone()
        return dict(json.loads(row[0])) if row else {}

    def _add_game(self, sent: SentGame, at: datetime, day: date) -> None:
        mine = f"SELECT count(*) FROM ({_WRITTEN_BY})"
        if self._db.execute(mine, self._on(day)).fetchone()[0] >= MAX_GAMES_A_DAY:
            raise BadInput(f"One player may share up to {MAX_GAMES_A_DAY} games a day.")
        sql = """INSERT INTO games (id, day, at, updated, version, title_key, details, blurb, cover)
            VALUES (?, ?, ?, 0, 0, '', '', '', '')"""
        self._db.execute(sql, [sent.id, str(day), at.isoformat()])
        sql = "INSERT INTO designers (game, position, name, player) VALUES (?, 0, ?, ?)"
        self._db.execute(sql, [sent.id, self._player.name, self._player.id])
        self._add_designers(sent.id, self._co_designers(sent, self._player.name))

    def _design_hour(self, sent: SentGame, at: datetime, day: date) -> Entry:
        """An hour that was logged before is the same hour, whatever it was called then."""
        tracker, title = self._tracker, sent.details.title
        send = sends.Send(self._player, sent.id)
        logged = self.own_design(sent.hour or send.entry_id) or self._titled(title, day)
        if logged and logged.game_id != sent.id and self._games.get(logged.game_id):
            logged = None  # another game has had that hour since the form was opened
        game_id = sent.id if sent.text else ""
        hour = logged or send.blank(at, day, "design")
        entry = replace(hour, game=title, game_id=game_id, sketch=sent.details.sketch)
        if not logged:
            sends.record_sender(tracker, entry := sends.add(tracker, entry), send)
            return entry
        for called in {title, logged.game}:  # it may have been played before it was typed in
            if game_id and not tracker.catalog.matches(called):
                sql = """UPDATE entries SET game_id = ?
                    WHERE day = ? AND mode = 'play' AND game_key = ? AND game_id = ''"""
                self._db.execute(sql, [game_id, str(logged.day), name_key(called)])
        return sends.change(tracker, entry, None)

    def _co_designers(self, sent: SentGame, writer: str) -> list[str]:
        sql = """SELECT name FROM json_each(?) JOIN players ON players.id = value
            JOIN people ON people.id = person"""
        chosen = [name for (name,) in self._db.execute(sql, [json.dumps(sent.chosen)])]
        _, *others = unique_names((writer, *chosen, *sent.co_designers))
        if len(others) >= MAX_DESIGNERS:
            raise BadInput(f"A game may have up to {MAX_DESIGNERS} designers.")
        return others

    def _drop_designers(self, game: RoomGame, kept: list[str]) -> None:
        keys = {name_key(name) for name in (game.by[0], *kept)}
        for designer in (each for each in game.designers if name_key(each.name) not in keys):
            is_another = designer.player and not is_of(designer.name, self._player.name)
            if is_another and designer.publish is False:
                raise BadInput(
                    f"{designer.name} said No to publishing this, so only they can take their "
                    "name off it."
                )
            sql = "DELETE FROM designers WHERE game = ? AND coalesce(player, name) = ?"
            self._db.execute(sql, [game.id, designer.player or designer.name])
            self._set_own(game.id, designer.name, is_own=False)

    def _add_designers(self, game_id: str, names: list[str]) -> None:
        players = PlayerStore(self._tracker.store)
        sql = """INSERT INTO designers (game, position, name, player)
            SELECT ?1, max(position) + 1, ?2, ?3 FROM designers WHERE game = ?1"""
        for name in names:
            self._db.execute(sql, [game_id, name, next(iter(players.ids_of(name)), None)])
            self._set_own(game_id, name, is_own=True)

    def _set_own(self, game_id: str, person: str, *, is_own: bool) -> None:
        sql = """UPDATE entries SET own = ?
            WHERE game_id = ? AND game_id != '' AND person = ? AND mode = 'play'"""
        self._db.execute(sql, [is_own, game_id, name_key(person)])

    def _add_version(
        self, sent: SentGame, number: int, day: date, at: datetime | None = None
    ) -> None:
        if number > MAX_VERSIONS:
            raise BadInput(f"A game may have up to {MAX_VERSIONS} versions.")
        for photo in sent.photos:
            row = [sent.id, photo.name, photo.small, photo.data]
            self._db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?, ?, ?)", row)
        if sent.photos:
            self._require_room_for_photos(sent.id, day)
        kept = self._games.picture_names(sent.id)
        require_few(len(shown := [name for name in sent.pictures_shown if name in kept]))
        cover = next(iter(shown), "")
        details, title = sent.details.as_json(), sent.details.title
        at = at or now_in(self._player.zone)
        self._db.execute(
            "INSERT INTO game_versions VALUES (?, ?, ?, ?, ?, ?, ?)",
            [sent.id, number, at.isoformat(), details, sent.note, self._send(sent), sent.text],
        )
        sql = "UPDATE seen SET version = ? WHERE game = ? AND player = ?"
        self._db.execute(sql, [number, sent.id, self._player.id])
        self._db.execute(
            """UPDATE games SET updated = ?, version = ?, title_key = ?, details = ?, blurb = ?,
            cover = ? WHERE id = ?""",
            [time.time(), number, name_key(title), details, sent.blurb, cover, sent.id],
        )
        self._db.execute(
            """UPDATE entries SET game = ?, game_key = ?, sketch = ? AND mode = 'design'
            WHERE game_id = ? AND game_id != ''""",
            [title, name_key(title), sent.details.sketch, sent.id],
        )

    def _require_room_for_photos(self, game_id: str, day: date) -> None:
        sql = (
            f"SELECT total(length(data)) FROM pictures WHERE game IN ({_WRITTEN_BY} UNION SELECT ?)"
        )
        if self._db.execute(sql, [*self._on(day), game_id]).fetchone()[0] > MAX_PHOTOS_A_DAY:
            raise BadInput(
                f"One player may share up to {MAX_PHOTOS_A_DAY // MB} MB of photos a day."
            )

    def _send(self, sent: SentGame) -> str:
        return id_from(self._player.id, sent.id, sent.nonce, str(sent.starts_from))

    def _on(self, day: date) -> list[str]:
        return [name_key(self._player.name), str(day)]


def _new_among(names: list[str], game: RoomGame) -> list[str]:
    return [name for name in names if name_key(name) not in map(name_key, game.by)]
