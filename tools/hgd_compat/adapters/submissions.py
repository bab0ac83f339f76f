"""The released ways of taking in one issue or email."""

from collections.abc import Sequence

from hgd.archive.contents import Archive
from hgd.archive.writer import ArchiveWriter
from hgd.submissions.emails import opened
from hgd.submissions.forms import Form
from hgd.submissions.parsing import Submission, answers_of, require_no_address
from hgd.submissions.saving import take


def from_email(
    data: bytes, forms: Sequence[Form], permission: str, title: str | None, by: str | None
) -> Submission:
    require_no_address(permission)
    return answers_of(opened(data), forms, permission, title, by)


def file_submission(submission: Submission, archive: Archive) -> str:
    return take(submission, ArchiveWriter(archive))[0].file
