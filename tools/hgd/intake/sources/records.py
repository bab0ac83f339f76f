"""The changes in a form's answers, which are a whole game, post or log."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from hgd.archive.contents import Archive
from hgd.archive.findings import BadRecords
from hgd.archive.writer import ArchiveWriter
from hgd.importers.people import names_in
from hgd.intake.changes import Change, EntryChange, FormChange, Sender
from hgd.intake.composing import compose
from hgd.intake.plans import Line
from hgd.intake.sources.answers import Submission
from hgd_tracker.entries import day_of, id_from

_FENCED = re.compile(r"(?s)\s*(`{3,})\w*\n(.*?)\n?\1\s*")


def changes_in(submission: Submission, archive: Archive) -> Iterator[Change | Line]:
    form, answers = submission.form, submission.answers
    if blank := [q.label for q in form.questions if q.is_required and not answers.get(q.id)]:
        yield from (Line("refused", f"{label}: This needs an answer.") for label in blank)
    elif form.name == "hours":
        yield from _log(submission, archive)
    else:
        yield _writing(submission, archive)
        yield from (Line("note", remark) for remark in submission.remarks)


def _writing(submission: Submission, archive: Archive) -> FormChange:
    answers: dict[str, Any] = {**submission.answers, "import_id": submission.import_id}
    form, sent = submission.form, submission.sent
    answers[form.credit] = names_in(answers.get(form.credit, ""), commas_always_part=True)
    # No number is guessed: several of one designer's pull requests may be open at once.
    text = answers.pop("text")
    draft = compose(answers, text, archive.catalog, _day_sent(sent, archive))
    return FormChange(
        sender=Sender(next(iter(answers[form.credit]), "Someone")),
        id=id_from(submission.import_id),
        changed=sent,
        made=sent,
        may_be_edited=True,
        draft=replace(draft, pictures=submission.pictures),
        labels={question.id: question.label for question in form.questions},
    )


def _log(submission: Submission, archive: Archive) -> Iterator[Change | Line]:
    """It names no deletions, so it adds to the day's log."""
    typed, sent = submission.answers["log"], submission.sent
    text = found[2] if (found := _FENCED.fullmatch(typed)) else typed
    # On its own, so that it is checked as a file of its sender's would be.
    writer = ArchiveWriter(replace(archive, logs=()), dry_run=True)
    try:
        [log] = writer.put_logs([(f"{text.rstrip()}\n", None)])
    except BadRecords as bad:
        label = submission.form.label_of("log")
        yield from (
            Line("refused", f"{label}, line {f.line}: {f.explanation}") for f in bad.findings
        )
        return
    for entry in archive.entries_of(log):
        # A bare file may be of any age, so it never undoes what a hand-in says.
        changed = sent if submission.is_dated else min(sent, entry.at or sent)
        yield EntryChange(
            sender=Sender(entry.person),
            id=entry.id,
            changed=changed,
            made=sent,
            may_be_edited=True,
            day=entry.day,
            entry=entry,
        )


def _day_sent(sent: datetime, archive: Archive) -> date:
    """An event's day if one was going on, where it is held."""
    events = (event.meta for event in archive.events.values())
    on = (event.date for event in events if day_of(sent.astimezone(event.zone)) == event.date)
    return next(on, sent.date())
