"""The changes in a person's own database of hours, for `hgd publish`."""

from collections.abc import Iterator
from datetime import UTC, date, datetime

from hgd.archive.memory import LONG_AGO
from hgd.intake.changes import TRACKER, EntryChange, Sender
from hgd.intake.consent import Answer, agreed_part
from hgd_tracker.entries import is_of
from hgd_tracker.store import Store
from hgd_tracker.tracker import Tracker

_CHANGED = """SELECT max(made_at) FROM changes
    WHERE id IN (SELECT change_id FROM changed_rows WHERE row_id = ?)"""


def changes_of(tracker: Tracker, person: str, day: date, answer: Answer) -> Iterator[EntryChange]:
    sender, now, store = Sender(person, route=TRACKER), datetime.now(UTC), tracker.store
    for entry in store.entries_of(person, day):
        agreed = agreed_part(tracker.as_published(entry), answer)
        changed = changed_in(store, entry.id)
        yield EntryChange(
            sender=sender, id=entry.id, changed=changed, made=now, day=day, entry=agreed
        )
    # The database overrules a published entry that it has deleted, or given to another day or name.
    standing = {entry.id for entry in tracker.logged_on(day, person)}
    for entry in tracker.catalog.published:
        if entry.day == day and is_of(entry.person, person) and entry.id not in standing:
            yield EntryChange(sender=sender, id=entry.id, changed=None, made=now, day=day)


def changed_in(store: Store, entry_id: str) -> datetime:
    (when,) = store.db.execute(_CHANGED, [entry_id]).fetchone()
    return datetime.fromisoformat(when) if when else LONG_AGO
