"""Reading an archive. A record that cannot be used becomes findings, and the rest still load."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache, partial
from pathlib import Path
from typing import cast

import ruamel.yaml
from pydantic import ValidationError

from hgd.archive.contents import Archive, Record
from hgd.archive.documents import Document
from hgd.archive.findings import BadRecords, Finding
from hgd.archive.journal import settled
from hgd.archive.layout import survey
from hgd.archive.memory import read_memory
from hgd.archive.validation import M, validate
from hgd.archive.yaml import reader as yaml_reader
from hgd.archive.yaml.plain import plain_fields
from hgd.archive.yaml.reader import Parsed
from hgd.cache import Cache
from hgd.files import read_text
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Event, Game, Log, Model, Post, Writing
from hgd_tracker.entries import from_log


def load(root: Path) -> Archive:
    """Read the archive in a folder. It never raises for a bad record: see `Archive.findings`."""
    with settled(root):
        return _load(root)


def _load(root: Path) -> Archive:
    layout, cache = survey(root), Cache(root, yaml_reader, ruamel.yaml)
    problems, broken = list(layout.findings), list[Record[Writing]]()

    def sound_records(kind: str, model: type[M], zones: Archive) -> Iterator[Record[M]]:
        for file in layout.records[kind]:
            record, findings = _read_file(model, root, file, cache)
            if record and file in layout.attachments:
                record = replace(record, attachments=layout.attachments[file])
            if record:
                findings = [*findings, *time_findings(record, zones)]
            problems.extend(findings)
            if record and not findings:
                yield record
            elif record and isinstance(record.meta, Writing):
                broken.append(Record(record.slug, record.meta, record.document, record.attachments))

    # Events come first, because the others' times are read in their zones.
    events = {record.slug: record for record in sound_records("events", Event, Archive(root))}
    zones = Archive(root, events=events)
    games = {record.slug: record for record in sound_records("games", Game, zones)}
    posts = {record.slug: record for record in sound_records("posts", Post, zones)}
    logs = list(sound_records("logs", Log, zones))
    cache.save()
    memory, damaged = read_memory(root, layout.memory)
    return Archive(root, games, posts, events, logs, problems + damaged, broken, memory)


def read_record(model: type[M], file: str, text: str) -> Record[M]:
    """One record from its text, or BadRecords with all that is wrong in it."""
    record, findings = read_leniently(model, file, text)
    if findings or record is None:
        raise BadRecords(findings)
    return record


def time_findings(record: Record[Model], archive: Archive) -> Iterator[Finding]:
    """Times that the clocks skipped or repeated, and entries that are not of their day."""
    meta, document = record.meta, record.document
    if isinstance(meta, Writing):
        try:
            archive.instant_of(meta)
        except BadInput as problem:
            yield document.finding(("date",), str(problem))
    elif isinstance(meta, Log):
        day = date.fromisoformat(record.folder)
        if meta.day and meta.day != day:
            yield document.finding(("day",), f"Move this file to content/logs/{meta.day}/.")
            return
        for position, logged in enumerate(meta.entries):
            try:
                from_log(meta, logged, day, archive.zone_on(day))
            except BadInput as problem:
                yield document.finding(("entries", position, "at"), str(problem))


def _read_file(
    model: type[M], root: Path, file: str, cache: Cache
) -> tuple[Record[M] | None, list[Finding]]:
    try:
        text = read_text(f"{root}/{file}")
    except BadInput as problem:
        return None, [Finding(file, 1, str(problem))]
    except OSError as problem:
        return None, [Finding(file, 1, f"This file cannot be read: {problem.strerror}.")]
    return read_leniently(model, file, text, partial(_parse, cache))


def _parse(cache: Cache, document: Document) -> Parsed:
    """YAML is most of the cost of loading. What is remembered is validated like anything else."""
    data = cache.get(document.yaml)
    parsed = Parsed(data) if isinstance(data, dict) else document.parsed
    if not parsed.findings:
        cache.keep(document.yaml, parsed.data)
    return parsed


def read_leniently(
    model: type[M],
    file: str,
    text: str,
    parse: Callable[[Document], Parsed] = lambda document: document.parsed,
) -> tuple[Record[M] | None, list[Finding]]:
    """As much of a record as is right, and findings for the rest."""
    try:
        has_body = issubclass(model, Writing)
        document = Document.with_front_matter(file, text) if has_body else Document(file, text)
    except BadInput as problem:
        return None, [Finding(file, 1, str(problem))]
    slug = file.rpartition("/")[2].rpartition(".")[0]
    if plain := _plain_model(model, document.yaml):
        return Record(slug, cast(M, plain), document), []
    parsed = parse(document)
    if not parsed.readable:
        return None, parsed.findings
    meta, findings = validate(model, parsed.data, document)
    return Record(slug, meta, document) if meta else None, [*parsed.findings, *findings]


@lru_cache(maxsize=8192)  # since a preview or a party reads the same records again and again
def _plain_model(model: type[Model], yaml: str) -> Model | None:
    """Nothing, unless the fields are both plainly written and right."""
    with suppress(ValidationError):
        return model.model_validate(fields) if (fields := plain_fields(yaml)) else None
    return None
