"""Writing what a party's players agreed to into the archive, and removing what they took back."""

from dataclasses import dataclass
from datetime import date

from hgd.archive.contents import Archive
from hgd.archive.staging import FileChange
from hgd.archive.writer import ArchiveWriter
from hgd.party import party_logs
from hgd.party.consent import Consent
from hgd_tracker.store import Store


@dataclass(frozen=True)
class Outcome:
    changes: list[FileChange]
    logs: dict[str, Consent]  # all that the party now has there, by file
    notes: list[str]  # for the organiser to act on
    unanswered: list[Consent]


def publish(
    archive: Archive, store: Store, day: date | None = None, *, dry_run: bool = False
) -> Outcome:
    """A second run changes nothing, and one that was interrupted is finished by the next."""
    writer = ArchiveWriter(archive, dry_run=dry_run)
    with writer.together():
        logs = party_logs.PartyLogs(writer, store)
        written = logs.update(day)
        ids = {id_ for log in written for id_ in log.ids}
        if not dry_run:  # before the files, so that none is ever there without our knowing
            party_logs.remember(store, ids)
    if not dry_run:
        party_logs.forget(store, logs.ids_before - ids)
    unanswered = [each for each in logs.consents if not each.answer and day in (None, each.day)]
    by_file = {log.file: log.consent for log in written}
    return Outcome(writer.changes, by_file, logs.left_alone(), unanswered)
