"""The one way in which anything in `content/` is written or removed, whoever asks."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any

from hgd.archive.checks import entries_published_twice, events_on_one_date, writing_errors
from hgd.archive.contents import Archive, Record
from hgd.archive.drafts import Draft
from hgd.archive.edits import edited, with_fields
from hgd.archive.findings import BadRecords, Finding, errors_in
from hgd.archive.journal import locked
from hgd.archive.layout import SUFFIXES
from hgd.archive.loading import read_leniently, read_record, time_findings
from hgd.archive.memory import id_of, mark
from hgd.archive.pictures.images import for_the_web
from hgd.archive.staging import FileChange, Staging
from hgd.files import require_readable
from hgd.markup.markdown import with_pictures_renamed
from hgd.slugs import slug_for
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Event, Game, Log, Model, Post, Writing
from hgd_schemas.text import name_key
from hgd_schemas.yaml_text import to_yaml


class ArchiveWriter:
    """Writes only what passes the archive's checks, and each step whole or not at all.

    A refusal is BadRecords, whose `findings` each have a `field` and a `message`. `changes` lists
    the files that were touched or, with `dry_run`, that would be.
    """

    def __init__(self, archive: Archive, *, dry_run: bool = False) -> None:
        self._opened, self._dry_run = archive, dry_run
        self._staging, self._is_in_step = Staging(archive.root), False
        self._written: list[FileChange] = []
        self._view: Archive | None = archive
        self._records: dict[str, dict[str, Record[Any]]] = {
            "games": dict(archive.games),
            "posts": dict(archive.posts),
            "events": dict(archive.events),
            "logs": {log.document.file: log for log in archive.logs},
        }
        content = archive.root / "content"
        paths = (path for kind in SUFFIXES for path in content.glob(f"{kind}/**/*{SUFFIXES[kind]}"))
        # Those of broken records too, and in one case, as on macOS and Windows.
        self._taken = {path.relative_to(archive.root).as_posix().casefold() for path in paths}
        self._once_used = dict(archive.memory.ids_by_file)

    @property
    def archive(self) -> Archive:
        """The archive with all that this writer has done to it."""
        if self._view is None:
            games, posts, events, logs = map(dict, self._records.values())
            self._view = replace(
                self._opened, games=games, posts=posts, events=events, logs=[*logs.values()]
            )
        return self._view

    @property
    def changes(self) -> list[FileChange]:
        return self._written + self._staging.changes()

    @property
    def unwritten(self) -> dict[str, bytes | None]:
        """What a dry run would put in each file that it changes. None removes the file."""
        return {each.file: self._staging.pending[each.file] for each in self._staging.changes()}

    @contextmanager
    def together(self) -> Iterator[None]:
        """Nothing inside is written until all of it has passed."""
        before = {kind: dict(records) for kind, records in self._records.items()}, {*self._taken}
        try:
            with self._step():
                yield
        except BaseException:
            (self._records, self._taken), self._view = before, None
            raise

    def check(self, draft: Draft) -> list[Finding]:
        """The errors for which `add` would refuse a draft."""
        try:
            ArchiveWriter(self.archive, dry_run=True).add(draft)
        except BadRecords as bad:
            return bad.findings
        return []

    def add(self, draft: Draft, id_: str | None = None) -> Record[Writing]:
        """Write a game or post under a slug that no other has had. With its id, it may be back."""
        with self._step():
            file = self._free_file(draft.folder, draft.title, draft.folder.removesuffix("s"), id_)
            return self._put_writing(file, draft, {})

    def update(self, earlier: Record[Writing], draft: Draft) -> Record[Writing]:
        """Put a draft in a record's place, keeping its slug and its folder's other files."""
        return self._put_writing(earlier.document.file, draft, earlier.attachments)

    def put_event(self, id_: str, fields: Mapping[str, object]) -> Record[Event]:
        """Write an event, or change these fields of it. An empty value removes its field."""
        file, earlier = f"content/events/{id_}.yml", self._records["events"].get(id_)
        if not earlier and slug_for(id_) != id_:
            message = f"`{id_}` also names a file, so write it like `{slug_for(id_, (), 'day')}`."
            raise BadRecords([Finding(file, 1, message, field="id")])
        if not earlier and file in self._taken:
            raise BadRecords([Finding(file, 1, "This file has errors. Mend it first.", field="id")])
        text = with_fields(earlier.document.yaml, fields) if earlier else to_yaml(fields)
        record = read_record(Event, file, _readable(text, file))
        others = {slug: each for slug, each in self.archive.events.items() if slug != id_}
        # A new zone can make a time in another record one that the clocks skipped.
        after = replace(self.archive, events=others | {id_: record})
        timed = (time_findings(each, after) for each in (*after.writings, *after.logs))
        _refuse([finding for findings in timed for finding in findings])
        _refuse([finding for finding in events_on_one_date(after) if finding.file == file])
        return self._keep(record, {file: text.encode()})

    def put_logs(self, logs: Iterable[tuple[str, str | None]]) -> list[Record[Log]]:
        """Write each text to its file, or to a free one. An entry may move between them."""
        with self.together():
            records = [self._put_log(text, file) for text, file in logs]
            files = {record.document.file for record in records}
            in_turn = sorted(self.archive.logs, key=lambda log: log.document.file in files)
            twice = entries_published_twice(replace(self.archive, logs=in_turn))
            _refuse([finding for finding in twice if finding.file in files])
        return records

    def remove(self, record: Record[Writing] | Record[Log]) -> None:
        """Remove a record with its folder, and a game's slug from the posts about it."""
        file, folder = record.document.file, record.document.file.removesuffix(".md")
        posts = self.archive.posts.values() if isinstance(record.meta, Game) else ()
        with self.together():
            for post in (each for each in posts if record.slug in each.meta.games):
                others = [slug for slug in post.meta.games if slug != record.slug]
                self.update(post, edited(post, {"games": others}))
            files = [*(f"{folder}/{name}" for name in record.attachments), file]
            self._staging.stage(dict.fromkeys(files))
            kind, key = _place_of(record)
            self._records[kind].pop(key, None)
            self._taken.discard(file.casefold())
            if isinstance(record.meta, Writing):
                self._once_used[mark(file)] = id_of(record.meta, file)
            self._view = None

    def record_in(self, file: str) -> Record[Writing]:
        """The game or post that is now in a file."""
        path = PurePosixPath(file)
        return self._records[path.parent.name][path.stem]

    def read(self, file: str) -> bytes | None:
        """A file as this writer has left it, in a dry run too."""
        return self._staging.read(file)

    def numbers_taken(self, event: str, designers: tuple[str, ...], besides: str = "") -> set[int]:
        """The numbers that any of these designers has used in an event, but for one slug."""
        keys = set(map(name_key, designers))
        records = (*self._records["games"].values(), *self._opened.broken)
        games = (r.meta for r in records if isinstance(r.meta, Game) and r.slug != besides)
        return {
            game.number
            for game in games
            if game.number and game.event == event and keys & set(map(name_key, game.designers))
        }

    @contextmanager
    def _step(self) -> Iterator[None]:
        was_in_step, pending = self._is_in_step, dict(self._staging.pending)
        self._is_in_step, will_write = True, not was_in_step and not self._dry_run
        try:
            with locked(self._opened.root) if will_write else nullcontext():
                yield
                self._written += self._staging.write() if will_write else []
        except BaseException:
            self._staging.pending = pending
            raise
        finally:
            self._is_in_step = was_in_step

    def _put_writing(self, file: str, draft: Draft, had: Mapping[str, Path]) -> Record[Writing]:
        folder, model = file.removesuffix(".md"), Game if draft.folder == "games" else Post
        text, added = _with_files(draft, folder)
        record, findings = read_leniently(model, file, _readable(text, file))
        if record is None:
            raise BadRecords(errors_in(findings))
        names = sorted({*had, *added} - draft.dropped)
        with self._step():
            self._staging.stage({f"{folder}/{name}": content for name, content in added.items()})
            staged = {name: self._staging.path_of(f"{folder}/{name}") for name in names}
            _refuse([*findings, *self._errors_in(replace(record, attachments=staged))])
            paths = {name: self._opened.root / folder / name for name in names}
            if b"\r\n" in (self.read(file) or b""):
                text = text.replace("\n", "\r\n")
            dropped = dict.fromkeys(f"{folder}/{name}" for name in sorted(draft.dropped))
            return self._keep(replace(record, attachments=paths), {file: text.encode()} | dropped)

    def _put_log(self, text: str, file: str | None) -> Record[Log]:
        record = read_record(Log, file or "", _readable(text, file or ""))
        if file is None and record.meta.day is None:
            raise BadRecords([Finding("", 1, "Add a line such as `day: 2012-02-01`.")])
        file = file or self._free_file(f"logs/{record.meta.day}", record.meta.person, "player")
        document = replace(record.document, file=file)
        record = replace(record, slug=PurePosixPath(file).stem, document=document)
        _refuse(list(time_findings(record, replace(self._opened, events=self._records["events"]))))
        return self._keep(record, {file: text.encode()})

    def _errors_in(self, record: Record[Writing]) -> Iterator[Finding]:
        # Not `self.archive`, whose copying would make a large import quadratic.
        around = replace(self._opened, games=self._records["games"], events=self._records["events"])
        yield from time_findings(record, around)
        yield from writing_errors(record, around)
        game = record.meta
        if isinstance(game, Game) and game.event and game.number:
            taken = self.numbers_taken(game.event, game.designers, besides=record.slug)
            if game.number in taken:
                message = f"{game.number} is taken in this event. The next is {max(taken) + 1}."
                yield record.document.finding(("number",), message)

    def _keep(self, record: Record[Any], files: Mapping[str, bytes | None]) -> Record[Any]:
        with self._step():
            self._staging.stage(files)
        kind, key = _place_of(record)
        self._records[kind][key], self._view = record, None
        self._taken.add(record.document.file.casefold())
        return record

    def _free_file(self, folder: str, title: str, fallback: str, id_: str | None = None) -> str:
        base, suffix = slug_for(title, (), fallback), SUFFIXES[folder.partition("/")[0]]
        stems = (f"content/{folder}/{base}{f'-{n}' if n > 1 else ''}" for n in count(1))
        return next(stem + suffix for stem in stems if self._is_free(stem, suffix, id_))

    def _is_free(self, stem: str, suffix: str, id_: str | None) -> bool:
        file = stem + suffix
        if file in self._taken or self._once_used.get(mark(file), id_) != id_:
            return False
        # Another command may have written it since. And stray pictures are not this record's.
        there = (file, *(f"{stem}/{path.name}" for path in (self._opened.root / stem).glob("*")))
        return all(self.read(each) is None for each in there)


def _with_files(draft: Draft, folder: str) -> tuple[str, dict[str, bytes]]:
    """The text and its folder's files, once the pictures are fit for the web."""
    files, renamed = dict[str, bytes](), dict[str, str]()
    for name, brought in draft.pictures.items():
        try:
            new, data = for_the_web(name, brought)
        except BadInput as problem:
            raise BadRecords([Finding(f"{folder}/{name}", 1, str(problem))]) from None
        while new != name and (new in draft.pictures or new in files):
            new = f"another-{new}"
        files[new], renamed[name] = data, new
    renamed = {old: new for old, new in renamed.items() if old != new}
    for version, rules in draft.earlier.items():
        files[f"{version}.md"] = _readable(f"{rules}\n", f"{folder}/{version}.md").encode()
    return with_pictures_renamed(draft.text, renamed) if renamed else draft.text, files


def _place_of(record: Record[Model]) -> tuple[str, str]:
    is_log = isinstance(record.meta, Log)
    return ("logs", record.document.file) if is_log else (record.folder, record.slug)


def _readable(text: str, file: str) -> str:
    try:
        require_readable(text)
    except BadInput as problem:
        raise BadRecords([Finding(file, 1, str(problem))]) from None
    return text


def _refuse(findings: list[Finding]) -> None:
    if errors := errors_in(findings):
        raise BadRecords(errors)
