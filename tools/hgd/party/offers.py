"""Plays that someone else logged with you, which you can make your own with a tap."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from hgd_tracker.entries import Entry
from hgd_tracker.tracker import Tracker, as_companion


@dataclass(frozen=True)
class Offer:
    sender: str
    entry: Entry  # as it would be logged


def offers_for(tracker: Tracker, person: str, day: date) -> list[Offer]:
    # Their day may have another date than ours, if their phone is in another zone.
    nearby = [day + timedelta(days=shift) for shift in (-1, 0, 1)]
    mine = [e for each in nearby for e in tracker.store.entries_of(person, each)]
    with_me = [e for each in nearby for e in tracker.store.naming(person, each)]

    def sitting(play: Entry) -> tuple[str, object]:
        return tracker.catalog.game_key(play), play.hour

    settled = {sitting(play) for play in mine if play.mode == "play"}
    offers = []
    for play in with_me:
        if play.mode == "play" and sitting(play) not in settled:
            settled.add(sitting(play))
            theirs = as_companion(play, person)
            theirs = replace(theirs, id=theirs.natural_id)
            if not _was_answered(tracker, theirs.id):
                offers.append(Offer(play.person, theirs))
    return offers


def decline(tracker: Tracker, offer: Offer) -> None:
    tracker.store.db.execute("INSERT OR IGNORE INTO declined_offers VALUES (?)", [offer.entry.id])


def _was_answered(tracker: Tracker, entry_id: str) -> bool:
    declined = tracker.store.db.execute("SELECT 1 FROM declined_offers WHERE id = ?", [entry_id])
    return bool(declined.fetchone() or tracker.store.get(entry_id, ("kept", "deleted")))
