"""From changes to a plan, which writes nothing, and from a plan to the archive."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from hgd.archive import memory
from hgd.archive.contents import Archive
from hgd.archive.events import renumber
from hgd.archive.journal import commit, locked
from hgd.archive.loading import load
from hgd.intake import comments, hours, waiting, writings
from hgd.intake.changes import (
    Change,
    CommentChange,
    DayRefusal,
    EntryChange,
    FormChange,
    Rename,
    Takedown,
    WritingChange,
)
from hgd.intake.plans import Answers, Line, Plan
from hgd.intake.work import Work, credit
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import SharedPost

Sent = Change | Rename | Takedown | Line  # a route's own remarks go into the plan as they are
T = TypeVar("T")


class PlanChanged(BadInput):
    """What would be written or removed is no longer what was shown."""


def plan(archive: Archive, sent: Iterable[Sent], answers: Answers | None = None) -> Plan:
    if damaged := [each for each in archive.findings if each.file.startswith(memory.FOLDER)]:
        raise BadInput(f"{damaged[0].file}: {damaged[0].message}")
    sent = list(sent)
    changes = sorted(_only(Change, sent), key=lambda change: change.made)
    work = Work(archive, answers or Answers(), {change.id for change in changes})
    for rename in _only(Rename, sent):
        work.rename(rename.old, rename.new)
    for takedown in _only(Takedown, sent):
        writings.take_down(work, work.writer.record_in(takedown.file))
    # People first, so that everything goes under the latest name of each.
    for change in (each for each in changes if not each.sender.route):
        work.name_of(change.sender, change.made)
    _take_writings(work, changes)
    hours.take_entries(work, _only(EntryChange, changes))
    hours.refuse_days(work, _only(DayRefusal, changes))
    comments.take_comments(work, _only(CommentChange, changes))
    hours.write_logs(work)
    if not archive.findings:  # a record with errors may name anyone
        work.people.forget_all_but(work.names())

    files, records = work.writer.unwritten, work.writer.changes
    # A database is still there to be asked, so what it says is kept only along with a change.
    if records or not any(change.sender.route for change in changes):
        files |= memory.files_for(archive.memory, work.memory)
    touched = {change.file for change in records}
    touched |= {f"{file.rpartition('/')[0]}.md" for file in touched}
    lines = [line for line in work.lines if not line.file or line.file in touched]
    lines += _only(Line, sent)
    return Plan(lines, list(work.held), records, files, work.waiting.values())


def apply(root: Path, planner: Callable[[Archive], Plan], shown: str | None = None) -> Plan:
    """Plan afresh and write it all, while other commands wait. `shown` is a preview's `id`."""
    try:
        with locked(root):
            planned = planner(load(root))
            if shown and planned.is_pending and shown != planned.id:
                raise PlanChanged("Something has changed since then, so nothing was written.")
            commit(root, {**planned.files, **waiting.file_for(planned.waiting)})
    except OSError as problem:
        raise BadInput(f"Nothing was written to the archive: {problem.strerror}.") from None
    return planned


def _take_writings(work: Work, changes: Sequence[Change]) -> None:
    before = dict(work.records)
    # Games before the posts that may be about them, and each file's in the order of writing.
    for change in sorted(_only(WritingChange, changes), key=_turn):
        sent = change.writing
        with work.about(credit(sent.title, sent.by) if sent else "A game's removal"):
            if sent:
                writings.take_writing(work, change, sent)
            else:
                writings.take_back(work, change)
    for form in _only(FormChange, changes):
        with work.about(f"“{form.draft.title}”"):
            writings.take_form(work, form)
    with work.about("A post's link to its game"):
        writings.link_posts(work, work.records.keys() - before.keys())
    if all(change.is_numbered for change in _only(WritingChange, changes)):
        came_or_went = before.keys() ^ work.records.keys()
        records = before | work.records
        with work.about("The numbering of a designer's games"), work.writer.together():
            for record in renumber(work.writer, [records[id_].meta for id_ in came_or_went]):
                work.keep(record)


def _turn(change: WritingChange) -> tuple[object, ...]:
    sent = change.writing
    return isinstance(sent, SharedPost), sent.at if sent else change.made, change.made


def _only(kind: type[T], sent: Iterable[object]) -> list[T]:
    return [each for each in sent if isinstance(each, kind)]
