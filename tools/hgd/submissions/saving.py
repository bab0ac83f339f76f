"""What someone sent becomes files in `content/`, or a list of what its sender should fix."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from hgd.archive.contents import Archive
from hgd.archive.findings import BadRecords, Finding
from hgd.archive.writer import ArchiveWriter
from hgd.importers.people import names_in
from hgd.submissions.composing import compose
from hgd.submissions.forms import Form
from hgd.submissions.outcomes import Outcome, changed, wrote
from hgd.submissions.parcels import FromPhone, Parcel
from hgd.submissions.parsing import Submission
from hgd.submissions.shared_hours import replace_log, take_day
from hgd.submissions.shared_writings import take_back, take_comment, take_writing
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import HandIn, SharedGame, SharedPost
from hgd_schemas.records import Game
from hgd_tracker.entries import day_of, is_of

_FENCED = re.compile(r"(?s)\s*(`{3,})\w*\n(.*?)\n?\1\s*")


def take(parcel: Parcel, writer: ArchiveWriter) -> list[Outcome]:
    """All of it or none. BadInput has a line for each thing to fix."""
    with writer.together():
        if isinstance(parcel, FromPhone):
            return list(_take_shared(parcel, writer)) or [Outcome("There is nothing new in it.")]
        return [_take_answers(parcel, writer), *map(Outcome, parcel.remarks)]


def _take_shared(parcel: FromPhone, writer: ArchiveWriter) -> Iterator[Outcome]:
    shared = parcel.shared
    sender = shared.person if isinstance(shared, HandIn) else None
    yield from filter(None, (take_back(writer, id_) for id_ in shared.removed))
    writings: list[SharedGame | SharedPost] = sorted(shared.games, key=lambda game: game.at)
    for writing in (*writings, *shared.posts):
        try:
            yield take_writing(writer, writing, parcel.terms)
        except BadRecords as bad:
            lines = (f"“{writing.title}”: {finding.explanation}" for finding in bad.findings)
            raise BadInput("\n".join(lines)) from None
        if not any(is_of(name, sender) for name in writing.by):
            yield Outcome(f"{sender} sent “{writing.title}”, but is not named as its writer.")
    for comment in sorted(shared.comments, key=lambda comment: comment.at):
        yield take_comment(writer, comment)
    for day in shared.days:
        if is_of(day.person, sender):
            yield from take_day(writer, day, shared.made)
        else:
            yield Outcome(f"Left out {day.person}'s hours: the Yes in this file is {sender}'s.")


def _take_answers(submission: Submission, writer: ArchiveWriter) -> Outcome:
    form, answers = submission.form, submission.answers
    if blank := [q.label for q in form.questions if q.is_required and not answers.get(q.id)]:
        raise BadInput("\n".join(f"{label}: This needs an answer." for label in blank))
    try:
        if form.name != "hours":
            return _take_writing(submission, writer)
        log = found[2] if (found := _FENCED.fullmatch(answers["log"])) else answers["log"]
        return replace_log(writer, log.removesuffix("\n") + "\n")
    except BadRecords as bad:
        raise BadInput("\n".join(_in_the_forms_words(f, form) for f in bad.findings)) from None


def _take_writing(submission: Submission, writer: ArchiveWriter) -> Outcome:
    answers: dict[str, Any] = {**submission.answers, "import_id": submission.import_id}
    credit, archive = submission.form.credit, writer.archive
    answers[credit] = names_in(answers.get(credit, ""), commas_always_part=True)
    # No number is guessed: several of one designer's pull requests may be open at once.
    text = answers.pop("text")
    draft = compose(answers, text, archive.catalog, _day_sent(submission.sent, archive))
    draft = replace(draft, pictures=submission.pictures)
    same = (r for r in archive.writings if r.meta.import_id == submission.import_id)
    if not (earlier := next(same, None)):
        return wrote(writer.add(draft).document.file)
    file = earlier.document.file
    if earlier.meta.comments or (isinstance(earlier.meta, Game) and earlier.meta.revisions):
        raise BadInput(
            f"This is already {file}, which has been added to since. Edit that file instead."
        )
    record = writer.update(earlier, draft)
    if (record.meta, record.body) == (earlier.meta, earlier.body):
        return Outcome(f"{file} is already there, just as it was sent.", file)
    return changed(file, earlier.meta.creators, "it is as it was sent this time")


def _day_sent(sent: datetime, archive: Archive) -> date:
    """An event's day if one was going on, where it is held."""
    events = (event.meta for event in archive.events.values())
    on = (event.date for event in events if day_of(sent.astimezone(event.zone)) == event.date)
    return next(on, sent.date())


def _in_the_forms_words(finding: Finding, form: Form) -> str:
    if form.name == "hours":
        return f"{form.label_of('log')}, line {finding.line}: {finding.explanation}"
    message = finding.message.replace(f"`{finding.field}: ", "`")
    return f"{form.label_of(finding.field or 'text')}: {message}"
