"""A submission becomes one file in `content/`, or a list of what its sender should fix."""

import re
from datetime import date, datetime
from typing import Any

from hgd.archive.contents import Archive
from hgd.archive.findings import BadRecords, Finding
from hgd.archive.writer import ArchiveWriter
from hgd.importers.people import names_in
from hgd.submissions.composing import compose
from hgd.submissions.forms import Form
from hgd.submissions.parsing import Submission
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game
from hgd_tracker.entries import day_of

_FENCED = re.compile(r"(?s)\s*(`{3,})\w*\n(.*?)\n?\1\s*")


def file_submission(submission: Submission, archive: Archive) -> str:
    """Returns the file's path in the archive. BadInput has a line for each thing to fix."""
    form, answers = submission.form, submission.answers
    if blank := [q.label for q in form.questions if q.is_required and not answers.get(q.id)]:
        raise BadInput("\n".join(f"{label}: This needs an answer." for label in blank))
    try:
        if form.name == "hours":
            return _file_log(answers["log"], archive)
        return _file_writing(submission, archive)
    except BadRecords as bad:
        raise BadInput("\n".join(_in_the_forms_words(f, form) for f in bad.findings)) from None


def _file_writing(submission: Submission, archive: Archive) -> str:
    answers: dict[str, Any] = {**submission.answers, "import_id": submission.import_id}
    credit = submission.form.credit
    answers[credit] = names_in(answers.get(credit, ""), commas_always_part=True)
    # No number is guessed: several of one designer's pull requests may be open at once.
    text = answers.pop("text")
    draft = compose(answers, text, archive.catalog, _day_sent(submission.sent, archive))
    same = (r for r in archive.writings if r.meta.import_id == submission.import_id)
    if not (earlier := next(same, None)):
        return ArchiveWriter(archive).add(draft).document.file
    if earlier.meta.comments or (isinstance(earlier.meta, Game) and earlier.meta.revisions):
        raise BadInput(
            f"This is already {earlier.document.file}, which has been added to since. "
            "Edit that file instead."
        )
    return ArchiveWriter(archive).update(earlier, draft).document.file


def _day_sent(sent: datetime, archive: Archive) -> date:
    """An event's day if one was going on, where it is held."""
    events = (event.meta for event in archive.events.values())
    on = (event.date for event in events if day_of(sent.astimezone(event.zone)) == event.date)
    return next(on, sent.date())


def _file_log(typed: str, archive: Archive) -> str:
    text = (found[2] if (found := _FENCED.fullmatch(typed)) else typed) + "\n"
    return ArchiveWriter(archive).put_log(text).document.file


def _in_the_forms_words(finding: Finding, form: Form) -> str:
    if form.name == "hours":
        return f"{form.label_of('log')}, line {finding.line}: {finding.explanation}"
    message = finding.message.replace(f"`{finding.field}: ", "`")
    return f"{form.label_of(finding.field or 'text')}: {message}"
