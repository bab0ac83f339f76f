"""What must hold across an archive's records. Each check is a generator of findings."""

import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from hgd.archive import advice
from hgd.archive.attachments import attachment_findings
from hgd.archive.contents import Archive, Record
from hgd.archive.engine_checks import engine_findings
from hgd.archive.findings import BadRecords, Finding, errors_in
from hgd.archive.loading import load
from hgd.archive.pictures.images import pictures_among
from hgd.archive.text_checks import examples_left_in, markdown_advice
from hgd.archive.twins import scored_twice
from hgd_schemas.records import Game, Post, Writing
from hgd_schemas.text import did_you_mean, name_key
from hgd_tracker.entries import can_claim

_PLACEHOLDER = re.compile(r"TYPE (THE|YOUR) [A-Z' ]{1,40} HERE")


def check(archive: Archive) -> list[Finding]:
    """Every error and piece of advice, in file order."""
    writings = [*archive.writings, *archive.broken]
    findings = [
        *_possible_errors(archive),
        *(finding for record in writings for finding in _writing_advice(record, archive)),
        *scored_twice(archive),
        *advice.repeated_titles(archive),
        *advice.similar_names(archive),
        *advice.near_misses_in_logs(archive),
        *advice.unpublished_titles(archive),
    ]
    return sorted(set(findings))


def errors_of(archive: Archive) -> list[Finding]:
    """The errors alone, in half the time."""
    return errors_in(sorted(set(_possible_errors(archive))))


def _possible_errors(archive: Archive) -> Iterator[Finding]:
    writings = [*archive.writings, *archive.broken]
    yield from archive.findings
    for record in writings:
        yield from writing_errors(record, archive)
    yield from _numbers_used_twice(writings)
    yield from _ids_used_twice(writings)
    yield from events_on_one_date(archive)
    yield from entries_published_twice(archive)


def load_checked(root: Path) -> Archive:
    """An archive that is fit to publish, or BadRecords."""
    archive = load(root)
    if errors := errors_of(archive):
        raise BadRecords(errors)
    return archive


def _writing_advice(record: Record[Writing], archive: Archive) -> Iterator[Finding]:
    yield from markdown_advice(record)
    yield from advice.names_run_together(record)
    yield from advice.left_out_of_event(record, archive)


def writing_errors(record: Record[Writing], archive: Archive) -> Iterator[Finding]:
    """Those of them that can keep it from being written."""
    yield from _placeholders(record)
    yield from examples_left_in(record)
    yield from _references(record, archive)
    yield from attachment_findings(record)
    yield from engine_findings(record)
    if not record.body and not pictures_among(record.attachments):
        message = "There is no text. Write it below the second `---` line."
        yield Finding(record.document.file, record.document.body_line, message)


def _placeholders(record: Record[Writing]) -> Iterator[Finding]:
    document = record.document
    fields = re.sub(r"(?m)^[ \t]*#.*", "", document.yaml)
    for text, first_line in ((fields, document.yaml_line), (document.body, document.body_line)):
        for found in _PLACEHOLDER.finditer(text):
            line = first_line + text.count("\n", 0, found.start())
            message = f"`{found[0]}` is the template's placeholder. Put your own words there."
            yield Finding(document.file, line, message)


def _references(record: Record[Writing], archive: Archive) -> Iterator[Finding]:
    meta, document = record.meta, record.document
    if meta.event and meta.event not in archive.events:
        if not _is_broken(f"content/events/{meta.event}.yml", archive):
            hint = did_you_mean(meta.event, archive.events) or " Add it, or remove this line."
            yield document.finding(("event",), f"There is no event `{meta.event}`.{hint}")
    elif meta.event and isinstance(meta, Game) and isinstance(meta.date, datetime):
        day = archive.events[meta.event].meta.date
        if not can_claim(day, meta.date):
            message = f"This time is not on the event's day, {day}. Give the date alone, or fix it."
            yield document.finding(("date",), message, "advice")
    for position, slug in enumerate(meta.games if isinstance(meta, Post) else ()):
        if slug not in archive.games and not _is_broken(f"content/games/{slug}.md", archive):
            hint = did_you_mean(slug, archive.games) or " Use a game's file name, without .md."
            yield document.finding(("games", position), f"There is no game `{slug}`.{hint}")


def _is_broken(file: str, archive: Archive) -> bool:
    """A file that has errors of its own should not cause more in those that name it."""
    return any(finding.file == file for finding in archive.findings)


def _numbers_used_twice(writings: list[Record[Writing]]) -> Iterator[Finding]:
    first: dict[tuple[str, str, int], str] = {}
    for record in writings:
        game = record.meta
        if not (isinstance(game, Game) and game.event and game.number):
            continue
        for designer in game.designers:
            other = first.setdefault((game.event, name_key(designer), game.number), record.slug)
            if other != record.slug:
                message = f"{designer} already has a game {game.number} in this event, `{other}`."
                yield record.document.finding(("number",), f"{message} Renumber one of them.")


def _ids_used_twice(writings: list[Record[Writing]]) -> Iterator[Finding]:
    first: dict[str, str] = {}
    for record in (each for each in writings if each.meta.id):
        file = record.document.file
        if (other := first.setdefault(str(record.meta.id), file)) != file:
            message = f"{other} has this id too. If this one is a different game, remove the line."
            yield record.document.finding(("id",), message)


def events_on_one_date(archive: Archive) -> Iterator[Finding]:
    for event in archive.events.values():
        if (other := archive.catalog.event_on(event.meta.date)) != event.slug:
            message = f"The event `{other}` is on {event.meta.date} too. A date has one event."
            yield event.document.finding(("date",), message)
        if re.fullmatch(r"\d{4}-\d\d-\d\d", event.slug) and event.slug != str(event.meta.date):
            message = f"The file is named for another date. Rename it {event.meta.date}.yml."
            yield event.document.finding(("date",), message)


def entries_published_twice(archive: Archive) -> Iterator[Finding]:
    first: dict[str, str] = {}
    for log in archive.logs:
        for position, entry in enumerate(archive.entries_of(log)):
            if entry.id in first:
                message = f"This entry, or its id, is already in {first[entry.id]}. Keep one."
                yield log.document.finding(("entries", position), message)
            first.setdefault(entry.id, log.document.file)
