"""The changes in a hand-in or a link."""

import hashlib
from collections.abc import Iterator
from typing import Any

from hgd.archive.contents import Archive
from hgd.intake.changes import Change, CommentChange, EntryChange, Sender, WritingChange
from hgd.intake.consent import speaks_for_hours
from hgd.intake.plans import Line
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import HandIn, Shared, SharedDay, SharedGame, SharedPost
from hgd_schemas.records import Log
from hgd_schemas.times import long_date
from hgd_tracker.entries import from_log


def sender_of(shared: Shared, *, is_public: bool = False) -> Sender:
    """A key that was posted in public proves nothing."""
    if isinstance(shared, HandIn) and shared.key and not is_public:
        return Sender(shared.person, hashlib.sha256(shared.key.encode()).hexdigest())
    names = [shared.person, *(each.person for each in shared.days)]
    names += [each.by[0] for each in (*shared.games, *shared.posts)]
    names += [each.author for each in shared.comments]
    return Sender(next(filter(None, names), "Someone"))


def changes_in(
    shared: Shared, archive: Archive, permission: str | None = None, *, is_public: bool = False
) -> Iterator[Change | Line]:
    sender, made = sender_of(shared, is_public=is_public), shared.made
    usual: dict[str, Any] = {"sender": sender, "made": made}
    terms: dict[str, Any] = {"permission": permission, "is_numbered": not is_public}
    terms["has_pictures"] = isinstance(shared, HandIn)
    writings: list[SharedGame | SharedPost] = [*shared.games, *shared.posts]
    for sent in writings:
        yield WritingChange(
            id=sent.id, changed=sent.changed or made, writing=sent, **usual, **terms
        )
    for id_ in shared.removed:
        yield WritingChange(id=id_, changed=shared.removed_at.get(id_, made), **usual, **terms)
    for said in shared.comments:
        yield CommentChange(id=said.id, changed=said.changed or made, comment=said, **usual)
    listed = {entry.id for day in shared.days for entry in day.entries}
    for day in shared.days:
        if speaks_for_hours(sender.name, day.person):
            yield from _entries_on(day, archive, usual)
            for id_ in (each for each in day.removed if each not in listed):  # or it has moved
                when = shared.removed_at.get(id_, made)
                yield EntryChange(id=id_, changed=when, day=day.day, **usual)
        else:
            yield Line("note", f"{day.person}'s hours are left out: the Yes is {sender.name}'s.")


def _entries_on(day: SharedDay, archive: Archive, usual: dict[str, Any]) -> Iterator[Change | Line]:
    log = Log(person=day.person, entries=())
    for sent in day.entries:
        try:
            entry = from_log(log, sent, day.day, archive.zone_on(day.day))
        except BadInput as problem:
            what = f"An hour of {day.person}'s on {long_date(day.day)}"
            yield Line("refused", f"{what} is left out. {problem}")
        else:
            changed = sent.changed or usual["made"]
            yield EntryChange(id=entry.id, changed=changed, day=day.day, entry=entry, **usual)
