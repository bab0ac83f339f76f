"""Saving what a phone sends exactly once, and never over a newer change."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime

from hgd.party.day.consent import ConsentStore
from hgd.party.day.offers import link_to_companions
from hgd.party.members.players import Player, PlayerStore
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Mode
from hgd_tracker.entries import Entry, id_from
from hgd_tracker.tracker import Tracker

MAX_ENTRIES_A_DAY = 200


class Conflict(BadInput):
    """What a form started from has changed. Sent again with `fields`, it goes through."""

    def __init__(self, message: str, **fields: str) -> None:
        super().__init__(message)
        self.fields = fields


@dataclass(frozen=True)
class Send:
    """One try at sending a form. Every try has the id that was made when the form was opened."""

    player: Player
    nonce: str
    attempt: int = 0
    typed_at: str = ""
    version: str = ""  # of a later change that the sender has seen, and means to replace

    @property
    def entry_id(self) -> str:
        return id_from(self.player.id, self.nonce)

    def blank(self, at: datetime, day: date, mode: Mode = "play") -> Entry:
        return Entry(id=self.entry_id, person=self.player.name, day=day, at=at, mode=mode, game="")


def receive(
    tracker: Tracker, send: Send, at: datetime, day: date, fill: Callable[[Entry], Entry]
) -> Entry:
    """Keep the entry that `fill` describes, in place of any earlier try's."""
    sql = "SELECT attempt, typed_at, version FROM sends WHERE id = ?"
    last = tracker.store.db.execute(sql, [send.entry_id]).fetchone()
    earlier = tracker.store.get(send.entry_id, ("kept", "deleted"))
    if earlier and last and send.attempt < last[0]:  # it was overtaken on the way
        return earlier
    if earlier and earlier.at and last and send.typed_at == last[1]:  # "now" was back then
        at, day = earlier.at, earlier.day
    entry = fill(send.blank(at, day))
    if not earlier or not last:
        entry = add(tracker, entry)
    elif not tracker.store.get(entry.id) and version_of(earlier) == last[2]:
        tracker.delete(replace(entry, play_id=earlier.play_id))  # as last sent, if it is restored
    elif version_of(entry) != last[2] or send.version:
        entry = change(tracker, replace(entry, play_id=earlier.play_id), send.version or last[2])
    record_sender(tracker, entry, send)
    return entry


def receive_play(
    tracker: Tracker, send: Send, at: datetime, day: date, fill: Callable[[Entry], Entry]
) -> Entry:
    """As `receive`, for a button that may be tapped twice: an hour has one play of a game."""
    new, key = fill(send.blank(at, day)), tracker.catalog.game_key
    for old in tracker.store.entries_of(new.person, day):
        if (old.mode, old.hour, key(old)) == (new.mode, new.hour, key(new)):
            company = old.with_others or new.with_others  # a bot takes no friend away
            return change(tracker, replace(old, with_others=company), None)
    return receive(tracker, send, at, day, fill)


def add(tracker: Tracker, entry: Entry) -> Entry:
    require_room(tracker, entry)
    [entry] = tracker.log(entry)
    return _saved(tracker, entry)


def change(tracker: Tracker, entry: Entry, version: str | None) -> Entry:
    """Edit an entry, unless it is no longer as it was at `version`."""
    kept = tracker.store.get(entry.id)
    now = version_of(kept) if kept else "deleted"
    if kept and version_of(entry) == now:
        return kept
    if not kept and version != now:
        message = "This entry was deleted after you opened it. Save again to bring it back."
        raise Conflict(message, version=now)
    if kept and version not in (None, now):
        raise Conflict(
            f"This entry was changed after you opened it. It now says: {_in_words(tracker, kept)} "
            "Save again to replace that with yours.",
            version=now,
        )
    require_room(tracker, entry)
    return _saved(tracker, tracker.edit(entry))


def _saved(tracker: Tracker, entry: Entry) -> Entry:
    link_to_companions(tracker, entry)
    if PlayerStore(tracker.store).has_phone(entry.person):
        ConsentStore(tracker.store).forget_hand_in(entry.person, entry.day)
    return entry


def record_sender(tracker: Tracker, entry: Entry, send: Send) -> None:
    row = [entry.id, send.player.id, send.attempt, send.typed_at, version_of(entry)]
    tracker.store.db.execute("INSERT OR REPLACE INTO sends VALUES (?, ?, ?, ?, ?)", row)


def require_room(tracker: Tracker, entry: Entry) -> None:
    kept = tracker.store.get(entry.id)
    is_new_to_day = not kept or kept.day != entry.day
    if is_new_to_day and tracker.store.count(entry.person, entry.day) >= MAX_ENTRIES_A_DAY:
        raise BadInput(f"A day takes up to {MAX_ENTRIES_A_DAY} entries. Delete some first.")


def version_of(entry: Entry) -> str:
    """Changes with anything that a form can change."""
    answers = (entry.at, entry.mode, entry.game_id or entry.game, entry.note, entry.companions)
    return id_from(*map(str, (*answers, entry.sketch, entry.own, entry.with_others)))


def _in_words(tracker: Tracker, entry: Entry) -> str:
    title = tracker.catalog.title_of(entry)
    note = f"“{entry.note}”" if entry.note else "no note"
    return f"{entry.verb} {title}{entry.company} at {entry.at:%H:%M}, and {note}."
