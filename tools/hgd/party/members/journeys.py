"""One player's day as it comes from their phone, and as it goes back there.

To a phone, the party is one more device. It keeps each record that has travelled, with how the
hour or game then stood here, so whatever differs later is an edit that was made at the party.
"""

import json
import time
from collections.abc import Iterator
from dataclasses import asdict
from datetime import UTC, date, datetime

from pydantic import ValidationError

from hgd.party.members.edits import Fields, changes_to, edited, fields_of, merged, without_cut_notes
from hgd.party.members.players import Player, PlayerStore
from hgd.party.members.receiving import Received, receive
from hgd.party.room.comments import CommentStore, RoomComment
from hgd.party.room.games import GameStore, RoomGame
from hgd_schemas.backups import Backup, Edit, Record, StoredPicture
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import MAX_ITEMS, MAX_PICTURES, Shared
from hgd_schemas.text import name_key
from hgd_tracker.entries import is_of
from hgd_tracker.tracker import Tracker

_THEIR_ENTRIES = "SELECT id FROM entries WHERE person = ? AND state != 'undone' ORDER BY at"
_CUT_NOTES = """SELECT json_extract(previous, '$.note') AS was, max(strftime('%s', made_at) + 0)
    FROM changed_rows JOIN changes ON changes.id = change_id JOIN entries ON entries.id = row_id
    WHERE row_id = ? AND was NOT IN ('', note) GROUP BY was"""


class Journey:
    """Use it inside a transaction."""

    def __init__(self, tracker: Tracker, player: Player) -> None:
        self._tracker, self._player, self._db = tracker, player, tracker.store.db
        self._games, self._comments = GameStore(tracker.store), CommentStore(tracker.store)

    def bring(self, backup: Backup, day: date) -> Received:
        """A day's hours, and its games too if they were chosen for the room."""
        games = records_of(backup, "writing", day) if backup.day else []
        hours = records_of(backup, "entry", day)
        if len(games) + len(hours) > MAX_ITEMS:
            raise BadInput(f"A day may bring up to {MAX_ITEMS} hours and games.")
        done = Received()
        for record in games:
            self._take("writing", record, backup.pictures, done)
        for record in hours:
            self._take("entry", record, (), done)
        return done

    def home(self) -> Backup:
        """All of their hours, the games that they wrote, and the comments on those."""
        name, owner = self._player.name, f"party-{self._player.id}"
        games = [game for game in self._games.of(name) if is_of(game.by[0], name)]
        ids = {
            "entry": [id_ for (id_,) in self._db.execute(_THEIR_ENTRIES, [name_key(name)])],
            "writing": [game.id for game in games],
            "comment": [said.id for game in games for said in self._comments.on(game.id)],
        }
        records = {
            kind: [self._up_to_date(kind, id_) for id_ in each] for kind, each in ids.items()
        }
        records["person"] = [Record(id=owner, edits=(Edit(by="party", at=0, set={"name": name}),))]
        return Backup(
            hourly_game_day="backup",
            format=2,
            source="party",
            person=name,
            owner=owner,
            records={
                kind: tuple(record.model_copy(update={"owner": owner}) for record in each if record)
                for kind, each in records.items()
            },
            pictures=tuple(picture for game in games for picture in self._pictures(game)),
        )

    def _take(
        self, kind: str, theirs: Record, pictures: tuple[StoredPicture, ...], done: Received
    ) -> None:
        if ours := self._up_to_date(kind, theirs.id):
            cut = dict(self._db.execute(_CUT_NOTES, [ours.id]).fetchall())
            theirs = without_cut_notes(theirs, ours, cut)
        record = merged(ours or theirs, theirs)
        fields = _readable(record)
        if not ours or fields != fields_of(ours):
            try:
                shared = self._as_shared(kind, fields | {"id": record.id}, pictures)
                taken = receive(self._tracker, self._player, shared)
            except ValidationError as failure:
                title, wrong = fields.get("title", fields.get("game")), failure.errors()[0]["loc"]
                taken = Received(refusals=[f"“{title}”: its {wrong[-1]} is too long, or damaged."])
            add_to(done, taken)
            if taken.refusals:
                return
        if here := self._here(kind, record.id):
            self._keep(kind, record, here)

    def _as_shared(self, kind: str, fields: Fields, pictures: tuple[StoredPicture, ...]) -> Shared:
        name, given = self._player.name, {k: v for k, v in fields.items() if v not in ("", [])}
        if kind == "writing":
            texts = json.dumps(given.get("versions", [])[-1:])
            shown = [{"name": each.id, "data": each.data} for each in pictures if each.id in texts]
            game = given | {
                "by": [name, *given.get("by", [])[1:]],
                "pictures": shown[:MAX_PICTURES],
            }
            lists: Fields = {"games": [game]}
        else:
            hours = {"removed": [given["id"]]} if given.get("deleted") else {"entries": [given]}
            lists = {"days": [{"person": name, "day": given.get("day"), **hours}]}
        return Shared.model_validate({"made": datetime.now(UTC).isoformat(), **lists})

    def _up_to_date(self, kind: str, id_: str) -> Record | None:
        """The player's record, with an edit for whatever has changed here since it travelled."""
        sql = "SELECT record, here FROM travelled WHERE kind = ? AND id = ?"
        row = self._db.execute(sql, [kind, id_]).fetchone()
        here = self._here(kind, id_)
        if not here or (here.get("deleted") and not row):
            return None
        record, before = (
            (Record.model_validate_json(row[0]), json.loads(row[1])) if row else (None, {})
        )
        if changes := changes_to(before, here):
            if record and "versions" in changes:  # a phone may have versions that the room lacks
                had, last = fields_of(record)["versions"], before["versions"][-1]["number"]
                every = had + [each for each in here["versions"] if each["number"] > last]
                changes["versions"] = [each | {"number": n} for n, each in enumerate(every, 1)]
            author = f"party {PlayerStore(self._tracker.store).secret('travel')}"
            record = edited(id_, record, changes, author, time.time_ns() // 10**6)
            self._keep(kind, record, here)
        return record

    def _keep(self, kind: str, record: Record, here: Fields) -> None:
        row = [kind, record.id, record.model_dump_json(exclude={"owner"}), json.dumps(here)]
        self._db.execute("REPLACE INTO travelled VALUES (?, ?, ?, ?)", row)

    def _here(self, kind: str, id_: str) -> Fields | None:
        """How it stands at the party, under a phone's names, unless it is someone else's."""
        store, name = self._tracker.store, self._player.name
        fields: Fields = {}
        if kind == "comment" and (said := self._comments.get(id_)):
            return {"comment": _comment(said), "deleted": said.is_deleted}
        if kind == "writing" and (game := self._games.get(id_)) and is_of(game.by[0], name):
            versions = [
                {"number": each.number, "at": _stamp(each.at), "text": each.text}
                | ({"note": each.note} if each.note else {})
                for each in self._games.versions(id_)
            ]
            fields = asdict(game.details) | {"by": game.by, "versions": versions}
            fields |= {"at": _stamp(game.at), "day": game.day}
        entry = store.get(id_, ("kept", "deleted")) if kind == "entry" else None
        if entry and entry.at and is_of(entry.person, name):
            fields = {k: v for k, v in vars(entry).items() if k not in ("id", "person", "play_id")}
            fields |= {"at": _stamp(entry.at), "deleted": not store.get(id_)}
        plain: Fields = json.loads(json.dumps(fields, default=str))
        return {name: value for name, value in plain.items() if value} or None

    def _pictures(self, game: RoomGame) -> Iterator[StoredPicture]:
        for name in sorted(self._games.picture_names(game.id)):
            type_ = "image/png" if name.endswith(".png") else "image/jpeg"
            yield StoredPicture(id=name, type=type_, data=self._games.picture(game.id, name) or b"")


def add_to(done: Received, more: Received) -> None:
    for name, ids in vars(more).items():
        getattr(done, name).extend(ids)


def records_of(backup: Backup, kind: str, day: date) -> list[Record]:
    """Those of the person whose day was open, which are on this day or have been."""
    people = {each.id: _readable(each).get("keys", []) for each in backup.records.get("person", ())}
    keys = people.get(backup.owner or "", [])
    ids = {id_ for id_, theirs in people.items() if any(key in keys for key in theirs)}

    def is_wanted(record: Record) -> bool:
        fields = _readable(record)
        is_theirs = not people or record.owner in {*ids, backup.owner}
        is_a_game = not fields.get("kind") and not fields.get("deleted")
        days = [fields.get("day"), *fields.get("former_days", [])]
        return is_theirs and str(day) in days and (kind == "entry" or is_a_game)

    return list(filter(is_wanted, backup.records.get(kind, ())))


def _readable(record: Record) -> Fields:
    try:
        fields = fields_of(record)
        if "day" in fields:
            date.fromisoformat(fields["day"])  # or it would pass for another day's
        if all(
            isinstance(fields.get(name, []), list)
            for name in ("keys", "former_days", "by", "versions")
        ):
            return fields
    except (AttributeError, KeyError, TypeError, ValueError):
        pass
    raise BadInput("This day is damaged. Make its link or file again.")


def _comment(said: RoomComment) -> Fields:
    fields = {name: getattr(said, name) for name in ("id", "game_id", "game", "version", "author")}
    text, publish = ("Withdrawn.", False) if said.is_deleted else (said.text, said.publish)
    reply = {"reply_to": said.reply_to} if said.reply_to else {}
    return fields | reply | {"at": _stamp(said.at), "text": text, "publish": publish}


def _stamp(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds")
