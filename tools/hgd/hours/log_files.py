"""Writing a person's day into `content/logs/`."""

from collections.abc import Collection
from datetime import date
from pathlib import Path

from hgd.archive.contents import Archive, Record
from hgd.archive.writer import ArchiveWriter
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Log
from hgd_schemas.yaml_text import to_yaml
from hgd_tracker.publishing import log_text
from hgd_tracker.tracker import Tracker


def publish_day(
    archive: Archive, tracker: Tracker, person: str, day: date, *, notes: bool
) -> Path | None:
    """Make the person's log agree with the tracker. Returns it, or None if nothing is left."""
    require_sound_logs(archive, [day])
    entries = tracker.for_publishing(person, day, notes=notes)
    writer, theirs = ArchiveWriter(archive), logs_of(archive, person, day)
    with writer.together():
        for log in archive.logs:
            if log.document.file in theirs:
                writer.remove(log)
            else:  # an entry that was renamed or moved leaves the log that it was in
                without_entries(writer, log, {entry.id for entry in entries})
        if not entries:
            return None
        written = writer.put_log(log_text(entries), next(iter(theirs), None))
    return archive.root / written.document.file


def without_entries(writer: ArchiveWriter, log: Record[Log], ids: Collection[str]) -> None:
    """Take these entries out of a log, and remove it if that leaves none."""
    entries = zip(log.meta.entries, writer.archive.entries_of(log), strict=True)
    left = tuple(logged for logged, entry in entries if entry.id not in ids)
    if len(left) == len(log.meta.entries):
        return
    if left:
        fields = log.meta.model_copy(update={"entries": left})
        text = to_yaml(fields.model_dump(mode="json", exclude_defaults=True))
        writer.put_log(text, log.document.file)
    else:
        writer.remove(log)


def require_sound_logs(archive: Archive, days: Collection[date]) -> None:
    folders = tuple(f"content/logs/{day}/" for day in days)
    if broken := next((each for each in archive.findings if each.file.startswith(folders)), None):
        raise BadInput(
            f"Mend {broken.file} first, as it may hold these hours. "
            f"Line {broken.line}: {broken.message}"
        )


def logs_of(archive: Archive, person: str, day: date) -> list[str]:
    return [log.document.file for log in archive.logs_of(person, day)]
