"""What every route makes: someone's word, at some time, on one id. A removal is a change too."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime

from hgd.archive.drafts import Draft
from hgd.archive.memory import mark
from hgd_schemas.hand_ins import SharedComment, SharedGame, SharedPost
from hgd_tracker.entries import Entry

# Routes that read a database, which is never an old copy of what it said before.
PARTY = "party"
TRACKER = "tracker"


@dataclass(frozen=True)
class Sender:
    name: str
    key: str = ""  # the hash of a phone's key, or of what a party knows a player by
    route: str = ""
    phone_keys: tuple[str, ...] = ()  # the hashes of those that a party's player has shown it

    @property
    def id(self) -> str:
        return self.key or mark(self.name)


@dataclass(frozen=True, kw_only=True)
class Change:
    sender: Sender
    id: str
    changed: datetime | None  # None if the item is as it was, and only the answer has changed
    made: datetime  # when it was sent or answered
    was_published: bool = False  # by this route, before the archive had a memory
    may_be_edited: bool = False  # an issue keeps its time, so the text that is given last stands


@dataclass(frozen=True, kw_only=True)
class WritingChange(Change):
    writing: SharedGame | SharedPost | None = None
    co_senders: tuple[Sender, ...] = ()
    permission: str | None = None  # who asked for it, if its writer did not say Yes themselves
    has_pictures: bool = True  # a link has none, which does not mean that they were removed
    is_numbered: bool = True  # not while several of one designer's pull requests may be open


@dataclass(frozen=True, kw_only=True)
class FormChange(Change):
    """A whole record, from a form or an email."""

    draft: Draft
    labels: Mapping[str, str]  # what its sender knows each field as


@dataclass(frozen=True, kw_only=True)
class CommentChange(Change):
    comment: SharedComment


@dataclass(frozen=True, kw_only=True)
class EntryChange(Change):
    day: date
    entry: Entry | None = None


@dataclass(frozen=True, kw_only=True)
class DayRefusal(Change):
    """A No for a whole day, however its hours came."""

    day: date


@dataclass(frozen=True)
class Rename:
    old: str
    new: str


@dataclass(frozen=True)
class Takedown:
    file: str
