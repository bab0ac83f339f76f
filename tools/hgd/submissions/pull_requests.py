"""An issue's pull request, by way of git and `gh`. Submitted text only ever goes in on stdin."""

import json
from pathlib import Path, PurePosixPath

from hgd.archive.checks import check_file
from hgd.archive.loading import load
from hgd.repository import git, run
from hgd.submissions.changes import changes_since
from hgd.submissions.forms import forms_of
from hgd.submissions.messages import message
from hgd.submissions.parsing import Issue, from_issue
from hgd.submissions.saving import file_submission
from hgd_schemas.errors import BadInput

LABEL = "accepted"

_BOT = (
    *("-c", "user.name=github-actions[bot]"),
    *("-c", "user.email=41898282+github-actions[bot]@users.noreply.github.com"),
)


def propose(issue: Issue, root: Path) -> str:
    """Open or update the issue's pull request, and say which. Or comment, and raise BadInput."""
    if git(root, "status", "--porcelain", "content"):
        raise BadInput("content/ has changes that are not committed. Commit them first.")
    number, forms = str(issue.number), forms_of(root)
    # Taken off, so that putting it on again is all that another try needs.
    run(root, "gh", "issue", "edit", number, "--remove-label", LABEL)
    try:
        file = file_submission(from_issue(issue, forms), load(root))
    except BadInput as problems:
        comment = message("to_fix", issue=issue, problems=str(problems).splitlines())
        run(root, "gh", "issue", "comment", number, "--body-file", "-", stdin=comment)
        raise BadInput("It needs fixing. A comment on the issue says how.") from None

    archive = load(root)
    changes = [each for each in changes_since("HEAD", archive) if each.file == file]
    if not changes:
        return f"{file} is already in the archive, just as it was sent."
    body = message("pull_request", issue=issue, changes=changes, advice=check_file(archive, file))
    # A slug, not the title: "Fixes #1" in a subject would act when it is merged.
    verb = "Add" if changes[0].verb == "Added" else "Update"
    subject = f"{verb} {PurePosixPath(file).relative_to('content').with_suffix('')}"
    branch = f"submission/{number}"
    _push(root, branch, file, subject, issue)
    return _open_or_update(root, branch, subject, body)


def _push(root: Path, branch: str, file: str, subject: str, issue: Issue) -> None:
    login, id_ = issue.user.login, issue.user.id
    author = f"{login} <{f'{id_}+' if id_ else ''}{login}@users.noreply.github.com>"
    git(root, "switch", "--force-create", branch)
    git(root, "add", "--", file)
    git(root, *_BOT, "commit", "--author", author, "--message", subject, "--", file)
    git(root, "push", "--force", "origin", branch)


def _open_or_update(root: Path, branch: str, subject: str, body: str) -> str:
    # A fork's branch may have the same name.
    listed = run(root, "gh", "pr", "list", "--head", branch, "--json", "number,isCrossRepository")
    numbers = [str(each["number"]) for each in json.loads(listed) if not each["isCrossRepository"]]
    words = ("--title", subject, "--body-file", "-")
    if numbers:
        return "Updated " + run(root, "gh", "pr", "edit", numbers[0], *words, stdin=body).strip()
    return "Opened " + run(root, "gh", "pr", "create", "--head", branch, *words, stdin=body).strip()
