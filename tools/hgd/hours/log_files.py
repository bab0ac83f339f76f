"""Writing a person's day into `content/logs/`."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from hgd.archive.contents import Archive
from hgd.files import write_whole
from hgd.slugs import slug_for
from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key
from hgd_tracker.entries import Entry
from hgd_tracker.publishing import log_text
from hgd_tracker.tracker import Tracker


def publish_day(
    archive: Archive, tracker: Tracker, person: str, day: date, *, notes: bool
) -> Path | None:
    """Make the person's log agree with the tracker. Returns it, or None if nothing is left."""
    if broken := [f.file for f in archive.findings if f.file.startswith(f"content/logs/{day}/")]:
        raise BadInput(f"Mend {broken[0]} first, as it may hold these hours: see `hgd check`.")
    entries = tracker.for_publishing(person, day, notes=notes)
    ids = {entry.id for entry in entries}
    path, theirs = None, logs_of(archive, person, day)
    # An entry that was renamed or moved since it was published leaves the log that it was in.
    for log in archive.logs:
        is_theirs = log.document.file in theirs
        before = archive.entries_of(log)
        left = [] if is_theirs else [entry for entry in before if entry.id not in ids]
        if is_theirs and not path:
            path = archive.root / log.document.file
        elif len(left) < len(before):
            _write(archive.root / log.document.file, left)
    path = path or new_log_path(archive.root, person, day)
    _write(path, entries)
    return path if entries else None


def logs_of(archive: Archive, person: str, day: date) -> list[str]:
    logs = (log for log in archive.logs if log.folder == str(day))
    return [log.document.file for log in logs if name_key(log.meta.person) == name_key(person)]


def new_log_path(root: Path, person: str, day: date) -> Path:
    folder = root / "content/logs" / str(day)
    taken = {path.stem.casefold() for path in folder.glob("*")}
    return folder / f"{slug_for(person, taken, 'player')}.yml"


def _write(path: Path, entries: Sequence[Entry]) -> None:
    if entries:
        write_whole(path, log_text(entries))
    else:
        path.unlink(missing_ok=True)
