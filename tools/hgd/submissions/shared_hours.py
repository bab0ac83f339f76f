"""A day's hours from a phone, merged by id with those that are already published."""

from collections.abc import Collection, Sequence
from datetime import datetime

from hgd.archive.contents import Record
from hgd.archive.writer import ArchiveWriter
from hgd.hours.log_files import require_sound_logs
from hgd.submissions.outcomes import Outcome, changed, wrote
from hgd_schemas.hand_ins import SharedDay
from hgd_schemas.records import Log, LogEntry
from hgd_schemas.text import counted
from hgd_schemas.yaml_text import to_yaml


def take_day(writer: ArchiveWriter, sent: SharedDay, made: datetime) -> list[Outcome]:
    """Two devices' hours add up. What was `made` before the log's last hand-in only adds."""
    require_sound_logs(writer.archive, [sent.day])
    theirs = next(iter(writer.archive.logs_of(sent.person, sent.day)), None)
    entries = [LogEntry(**entry.model_dump(exclude={"changed"})) for entry in sent.entries]
    ids = {entry.id for entry in entries if entry.id}
    outcomes = []
    # An entry that was published under another spelling, or on another day, is the same entry.
    for log in writer.archive.logs:
        gone = ids | {*sent.removed} if log.folder == str(sent.day) else ids
        if log is theirs or not (held := gone & {entry.id for entry in log.meta.entries}):
            continue
        if _is_later(log.meta, made):
            entries = [entry for entry in entries if entry.id not in held]
        else:
            left = [entry for entry in log.meta.entries if entry.id not in held]
            outcomes.append(_rewrite(writer, log, log.meta.model_copy(update={"entries": left})))
    before = theirs.meta if theirs else Log(person=sent.person, day=sent.day, entries=())
    after = _merged(before, entries, sent.removed, made)
    if theirs and after != before:
        outcomes.append(_rewrite(writer, theirs, after))
    elif theirs:
        outcomes.append(Outcome(f"{theirs.document.file} already has these hours."))
    elif after.entries:
        outcomes.append(wrote(writer.put_log(_text(after)).document.file))
    return outcomes


def replace_log(writer: ArchiveWriter, text: str) -> Outcome:
    """A plain log names no deletions, so it takes the place of its person's log for the day."""
    before = writer.archive
    log = writer.put_log(text)
    earlier = next((each for each in before.logs if each.document.file == log.document.file), None)
    if not earlier:
        return wrote(log.document.file)
    if earlier.meta == log.meta:
        return Outcome(f"{log.document.file} already has these hours.", log.document.file)
    had, has = ({entry.id for entry in before.entries_of(each)} for each in (earlier, log))
    gone = counted(len(had - has), "earlier entry is", "earlier entries are")
    return changed(
        log.document.file, [earlier.meta.person], f"this log replaces it, and {gone} gone"
    )


def _is_later(log: Log, made: datetime) -> bool:
    return log.handed_in is not None and log.handed_in > made


def _merged(log: Log, sent: Sequence[LogEntry], removed: Collection[str], made: datetime) -> Log:
    old, new = ({entry.id or entry: entry for entry in each} for each in (log.entries, sent))
    if _is_later(log, made):
        entries, gone = new | old, {*log.removed, *removed} - old.keys()
    else:
        entries, gone = old | new, {*log.removed, *removed} - new.keys()
    kept = sorted((entry for key, entry in entries.items() if key not in gone), key=_order)
    latest = max(made, log.handed_in or made)
    return log.model_copy(
        update={"entries": tuple(kept), "removed": tuple(sorted(gone)), "handed_in": latest}
    )


def _order(entry: LogEntry) -> tuple[str, str]:
    return entry.at.isoformat(), entry.id or ""


def _rewrite(writer: ArchiveWriter, record: Record[Log], log: Log) -> Outcome:
    file, owners = record.document.file, [record.meta.person]
    if not log.entries:
        writer.remove(record)
        return changed(file, owners, "no entry is left in it", "Removed")
    writer.put_log(_text(log), file)
    now = counted(len(log.entries), "entry", "entries")
    return changed(file, owners, f"it had {len(record.meta.entries):,}, and has {now}")


def _text(log: Log) -> str:
    entries = [entry.model_dump(mode="json", exclude_defaults=True) for entry in log.entries]
    return to_yaml(dict(log) | {"entries": entries})
