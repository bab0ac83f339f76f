"""An archive's records, once read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, tzinfo
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Generic, TypeVar

from hgd.archive.documents import Document
from hgd.archive.findings import Finding
from hgd.archive.memory import Memory
from hgd.archive.titles import as_shown
from hgd_schemas.records import Event, Game, Log, Model, Post, Writing
from hgd_schemas.times import localize, noon_of
from hgd_tracker.catalog import Catalog
from hgd_tracker.entries import Entry, from_log

M = TypeVar("M", bound=Model)
M_co = TypeVar("M_co", bound=Model, covariant=True)


@dataclass(frozen=True)
class Record(Generic[M_co]):
    """One file in `content/`: its fields as `meta`, and a game's or post's text as `body`."""

    slug: str
    meta: M_co
    document: Document
    attachments: Mapping[str, Path] = field(default_factory=dict)  # its folder's files, by name

    @property
    def body(self) -> str:
        return self.document.body

    @property
    def folder(self) -> str:
        """`games`, `posts`, `events`, or a log's day."""
        return PurePosixPath(self.document.file).parent.name


@dataclass(frozen=True)
class Archive:
    """The records that could be read, by slug, and findings about those that could not."""

    root: Path
    games: Mapping[str, Record[Game]] = field(default_factory=dict)
    posts: Mapping[str, Record[Post]] = field(default_factory=dict)
    events: Mapping[str, Record[Event]] = field(default_factory=dict)
    logs: Sequence[Record[Log]] = ()
    # What went wrong in reading, and what could be made of the games and posts at fault.
    findings: Sequence[Finding] = ()
    broken: Sequence[Record[Writing]] = ()
    memory: Memory = field(default_factory=Memory)

    @property
    def writings(self) -> list[Record[Writing]]:
        return [*self.games.values(), *self.posts.values()]

    @cached_property
    def catalog(self) -> Catalog:
        records = Catalog(
            games={slug: record.meta for slug, record in self.games.items()},
            posts={slug: record.meta for slug, record in self.posts.items()},
            events=self._events_alone.events,
            key_hashes=self.memory.key_hashes(),
        )
        logged = (entry for log in self.logs for entry in self.entries_of(log))
        return replace(records, published=[as_shown(e, records, self.memory) for e in logged])

    def without(self, files: set[str]) -> "Archive":
        """The archive less the records that are these files, or that own them."""
        owners = files | {f"{file.rpartition('/')[0]}.md" for file in files}

        def kept(records: Mapping[str, Record[M]]) -> dict[str, Record[M]]:
            return {slug: r for slug, r in records.items() if r.document.file not in owners}

        logs = [log for log in self.logs if log.document.file not in owners]
        games, posts, events = kept(self.games), kept(self.posts), kept(self.events)
        return Archive(self.root, games, posts, events, logs, memory=self.memory)

    def entries_of(self, log: Record[Log]) -> list[Entry]:
        day = date.fromisoformat(log.folder)
        return [from_log(log.meta, logged, day, self.zone_on(day)) for logged in log.meta.entries]

    def zone_on(self, day: date) -> tzinfo:
        return self._events_alone.zone_on(day)

    def instant_of(self, writing: Writing) -> datetime:
        """When it was written."""
        if not isinstance(writing.date, datetime):
            return noon_of(writing.date)
        event = self.events.get(writing.event or "")
        return localize(writing.date, self.zone_on(event.meta.date) if event else UTC)

    @cached_property
    def _events_alone(self) -> Catalog:
        """The whole catalog cannot be made until the logs' times are read, in these zones."""
        return Catalog(events={slug: record.meta for slug, record in self.events.items()})
