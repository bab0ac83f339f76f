"""An issue's pull request, by way of git and `gh`. Submitted text only ever goes in on stdin."""

import json
from pathlib import Path, PurePosixPath

from hgd.archive import memory
from hgd.archive.checks import check
from hgd.archive.contents import Archive
from hgd.archive.loading import load
from hgd.archive.staging import FileChange
from hgd.intake.github.messages import message
from hgd.intake.github.summary import changes_since
from hgd.intake.planning import apply, plan
from hgd.intake.plans import Answers, Line, Plan
from hgd.intake.sources.answers import Issue
from hgd.intake.sources.files import changes_in, parcels_of_issue
from hgd.intake.sources.forms import forms_of
from hgd.repository import git, run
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

    def whole_plan(archive: Archive) -> Plan:
        sent = changes_in(parcels_of_issue(issue, forms), archive)
        planned = plan(archive, sent, Answers(is_reviewed=True))
        if refusals := planned.saying("refused"):
            raise BadInput("\n".join(line.text for line in refusals))
        return planned

    # Taken off, so that putting it on again is all that another try needs.
    run(root, "gh", "issue", "edit", number, "--remove-label", LABEL)
    try:
        planned = apply(root, whole_plan)
    except BadInput as problems:
        comment = message("to_fix", issue=issue, problems=str(problems).splitlines())
        run(root, "gh", "issue", "comment", number, "--body-file", "-", stdin=comment)
        raise BadInput("It needs fixing. A comment on the issue says how.") from None

    archive, files = load(root), list(planned.files)
    if not planned.is_pending and planned.lines:
        comment = message("to_fix", issue=issue, problems=planned.lines)
        run(root, "gh", "issue", "comment", number, "--body-file", "-", stdin=comment)
    if not files:
        # Not the plan, which holds the sender's text: a workflow's log acts on some lines.
        return "It changes nothing in the archive."
    changes = [each for each in changes_since("HEAD", archive) if each.file in files]
    advice = [finding for finding in check(archive) if finding.file in files]
    body = message("pull_request", issue=issue, changes=changes, plan=planned, advice=advice)
    first = next((line for line in planned.lines if line.file), Line("changed", "", memory.FOLDER))
    # A slug, not the title: "Fixes #1" in a subject would act when it is merged.
    verb = "Add" if FileChange("added", first.file) in planned.changes else "Update"
    subject = f"{verb} {PurePosixPath(first.file).relative_to('content').with_suffix('')}"
    branch = f"submission/{number}"
    _push(root, branch, files, subject, issue)
    return _open_or_update(root, branch, subject, body)


def _push(root: Path, branch: str, files: list[str], subject: str, issue: Issue) -> None:
    login, id_ = issue.user.login, issue.user.id
    author = f"{login} <{f'{id_}+' if id_ else ''}{login}@users.noreply.github.com>"
    git(root, "switch", "--force-create", branch)
    git(root, "add", "--", *files)
    git(root, *_BOT, "commit", "--author", author, "--message", subject, "--", *files)
    git(root, "push", "--force", "origin", branch)


def _open_or_update(root: Path, branch: str, subject: str, body: str) -> str:
    # A fork's branch may have the same name.
    listed = run(root, "gh", "pr", "list", "--head", branch, "--json", "number,isCrossRepository")
    numbers = [str(each["number"]) for each in json.loads(listed) if not each["isCrossRepository"]]
    words = ("--title", subject, "--body-file", "-")
    if numbers:
        return "Updated " + run(root, "gh", "pr", "edit", numbers[0], *words, stdin=body).strip()
    return "Opened " + run(root, "gh", "pr", "create", "--head", branch, *words, stdin=body).strip()
