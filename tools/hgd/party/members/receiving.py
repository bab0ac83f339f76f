"""Taking in the hours, games and comments that someone made away from the party.

For each id the later change wins, wherever it was made, so a file can come twice, or late.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial

from hgd.intake.consent import Answer
from hgd.intake.sources.tracker import changed_in
from hgd.party.day import sends
from hgd.party.day.consent import ConsentStore
from hgd.party.members.players import Player, PlayerStore
from hgd.party.members.received_games import put_comment, put_game
from hgd.party.room.comments import CommentStore, RoomComment
from hgd.party.room.games import GameStore, RoomGame
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import HandIn, Shared, SharedComment, SharedDay, SharedGame
from hgd_schemas.records import Log
from hgd_tracker.entries import Entry, from_log, id_from, is_of
from hgd_tracker.store import Store
from hgd_tracker.tracker import Tracker


@dataclass
class Received:
    """The ids of what was added, changed or taken back, and why anything else could not be."""

    entries: list[str] = field(default_factory=list)
    games: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Here:
    """How an item stands at the party."""

    state: str = ""  # differs after any change
    changed: float = 0
    is_theirs: bool = True


def receive(tracker: Tracker, player: Player, shared: Shared) -> Received:
    """Give the player their own part of `shared`. Use it inside a transaction.

    It publishes nothing. A hand-in is its sender's Yes, though never over a No given here.
    """
    name = shared.person if isinstance(shared, HandIn) else player.name
    receiving = _Receiving(tracker, player, shared)
    for game in (each for each in shared.games if is_of(each.by[0], name)):
        receiving.take_game(game)
    for game_id in shared.removed:
        receiving.withdraw(game_id)
    for day in (each for each in shared.days if is_of(each.person, name)):
        receiving.take_day(day)
    for comment in sorted(shared.comments, key=lambda each: each.at):
        if is_of(comment.author, name):
            receiving.take_comment(comment)
    if isinstance(shared, HandIn) and shared.key:
        PlayerStore(tracker.store).add_key(player, shared.key)
    return receiving.done


def as_sent(store: Store, id_: str) -> tuple[datetime, datetime] | None:
    """An item's `changed` and its file's `made`, if it came in a file and is still as it came."""
    sql = "SELECT changed, made, state FROM received WHERE id = ?"
    if not (row := store.db.execute(sql, [id_]).fetchone()):
        return None
    changed, made, state = row
    item = store.get(id_) or GameStore(store).get(id_) or CommentStore(store).get(id_)
    times = datetime.fromtimestamp(changed, UTC), datetime.fromtimestamp(made, UTC)
    return times if not item or _state_of(item) == state else None


def is_refused(store: Store, said: RoomComment) -> bool:
    """Whether its author's word here is No. One that came in a link may have a Yes elsewhere."""
    return said.is_deleted or not (said.publish or as_sent(store, said.id))


def _state_of(item: Entry | RoomGame | RoomComment, entry_state: str = "kept") -> str:
    if isinstance(item, RoomGame):
        return f"{item.updated} {item.is_withdrawn}"
    if isinstance(item, RoomComment):
        return id_from(item.text, f"{item.publish} {item.is_deleted}")
    return sends.version_of(item) + entry_state


class _Receiving:
    def __init__(self, tracker: Tracker, player: Player, shared: Shared) -> None:
        self._tracker, self._player, self._shared = tracker, player, shared
        self._is_yes = isinstance(shared, HandIn)
        self._store, self._db = tracker.store, tracker.store.db
        self._games, self._comments = GameStore(self._store), CommentStore(self._store)
        self._consents, self.done = ConsentStore(self._store), Received()

    def take_game(self, game: SharedGame) -> None:
        put = partial(put_game, self._tracker, self._player, game)
        if self._take(game.id, game.title, game.changed, self._game, put):
            self.done.games.append(game.id)
        here = self._games.get(game.id)
        if self._is_yes and here and (mine := here.designer(self._player)) and mine.publish is None:
            self._games.answer(game.id, self._player, publish=True)
        if self._is_yes and game.id in self.done.games:
            self._games.answer_for_absent(game.id, have_agreed=True)

    def withdraw(self, id_: str) -> None:
        put = partial(self._games.set_withdrawn, id_, is_withdrawn=True)
        if self._take(id_, id_, self._shared.removed_at.get(id_), self._game, put):
            self.done.games.append(id_)

    def take_day(self, day: SharedDay) -> None:
        log = Log(person=self._player.name, entries=())
        for sent in day.entries:
            try:
                entry = from_log(log, sent, day.day, self._player.zone)
            except BadInput as problem:
                self.done.refusals.append(f"“{sent.game}”: {problem}")
                continue
            put = partial(self._put_entry, entry)
            if self._take(entry.id, entry.game, sent.changed, self._entry, put):
                self.done.entries.append(entry.id)
        # An entry that moved to another day is in that day's list, and is not deleted.
        moved = {entry.id for each in self._shared.days for entry in each.entries}
        for id_ in (each for each in day.removed if each not in moved):
            delete = partial(self._delete_entry, id_)
            if self._take(id_, id_, self._shared.removed_at.get(id_), self._entry, delete):
                self.done.entries.append(id_)
        if self._is_yes:
            self._agree_to(day)

    def take_comment(self, comment: SharedComment) -> None:
        if not self._games.get(comment.game_id):
            return
        put = partial(put_comment, self._store, self._player, comment, is_yes=self._is_yes)
        if self._take(comment.id, comment.game, comment.changed, self._comment, put):
            self.done.comments.append(comment.id)

    def _take(
        self,
        id_: str,
        title: str,
        changed: datetime | None,
        look: Callable[[str], _Here],
        put: Callable[[], None],
    ) -> bool:
        """Make a change if it is the latest. Returns whether anything is different for it."""
        before, made = look(id_), self._shared.made
        sent = [(changed or made).timestamp(), made.timestamp()]
        last = self._db.execute("SELECT changed, made, state FROM received WHERE id = ?", [id_])
        *received, state = last.fetchone() or (0.0, 0.0, None)
        if sent <= received or (state != before.state and sent[0] <= before.changed):
            return False
        try:
            if not before.is_theirs:
                raise BadInput("It is someone else's.")
            with self._db.atomic():
                put()
        except BadInput as problem:
            self.done.refusals.append(f"“{title}”: {problem}")
            return False
        after = look(id_)
        self._db.execute("REPLACE INTO received VALUES (?, ?, ?, ?)", [id_, *sent, after.state])
        return after.state != before.state

    def _entry(self, id_: str) -> _Here:
        row = self._db.execute("SELECT state FROM entries WHERE id = ?", [id_]).fetchone()
        entry = self._store.get(id_, ("kept", "deleted", "undone"))
        if not entry:
            return _Here(is_theirs=not row)  # one that the party cannot see is not a member's
        changed = changed_in(self._store, id_).timestamp()
        return _Here(_state_of(entry, row[0]), changed, self._is_me(entry.person))

    def _game(self, id_: str) -> _Here:
        if game := self._games.get(id_):
            # Nothing says when it was withdrawn here, so no file can be known to be later.
            changed = time.time() if game.is_withdrawn else game.updated
            return _Here(_state_of(game), changed, game.is_by(self._player.name))
        published = (each for each in self._tracker.catalog.games.values() if each.id == id_)
        return _Here(is_theirs=all(each.is_by(self._player.name) for each in published))

    def _comment(self, id_: str) -> _Here:
        if not (said := self._comments.get(id_)):
            return _Here()
        changed = time.time() if said.is_deleted else said.at.timestamp()
        return _Here(_state_of(said), changed, self._is_me(said.author))

    def _put_entry(self, entry: Entry) -> None:
        if here := self._store.get(entry.id):
            entry = replace(entry, play_id=here.play_id)
        if here and self._is_yes:  # a hand-in leaves out what is private
            is_note_private = not self._consents.of(here.person)[here.day].notes
            note = entry.note or (here.note if is_note_private else "")
            entry = replace(entry, companions=here.companions, note=note)
        if not self._is_yes:
            self._consents.forget_hand_in(entry.person, entry.day)
        sends.require_room(self._tracker, entry)
        self._store.save([entry], f"taking in {self._tracker.describe(entry)}")
        sends.record_sender(self._tracker, entry, sends.Send(self._player, entry.id))

    def _delete_entry(self, id_: str) -> None:
        if entry := self._store.get(id_):
            self._tracker.delete(entry)

    def _agree_to(self, day: SharedDay) -> None:
        """A day's Yes covers all of it, so it is given only for as much as was handed in."""
        name, sent = self._player.name, {entry.id: entry.note for entry in day.entries}
        kept = self._store.entries_of(name, day.day)
        if not kept or any(entry.id not in sent for entry in kept):
            return
        self._consents.forget_hand_in(name, day.day)
        if not self._consents.was_answered(name, day.day):
            noted = [entry for entry in kept if entry.note]
            with_notes = noted and all(entry.note == sent[entry.id] for entry in noted)
            answer: Answer = "notes" if with_notes else "hours"
            self._consents.record(self._player, day.day, answer, handed_in=True)

    def _is_me(self, name: str) -> bool:
        return is_of(name, self._player.name)
