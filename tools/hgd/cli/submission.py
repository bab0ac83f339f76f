"""`hgd submission`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from hgd.archive.checks import check
from hgd.archive.loading import load
from hgd.archive.writer import ArchiveWriter
from hgd.cli.next_steps import say_next_steps
from hgd.cli.terminal import say, say_wrapped, warn
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.files import guessed_encoding, read_bytes
from hgd.submissions.forms import forms_of
from hgd.submissions.parcels import MAX_SENT, Parcel, parcels_in
from hgd.submissions.parsing import NeedsCredit, NeedsPermission, issue_in
from hgd.submissions.pull_requests import propose
from hgd.submissions.saving import take
from hgd_schemas.errors import BadInput

_REMEDIES = {
    NeedsPermission: " If its creator asked you to publish it, say so with --permission.",
    NeedsCredit: " Give --title TEXT and --by NAMES.",
}


@click.command()
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
@click.option("--permission", metavar="TEXT", help="For an email or a link: who asked, and when.")
@click.option("--title", metavar="TEXT", help="An email's title, in place of its subject.")
@click.option("--by", metavar="NAMES", help="An email's creators, in place of its sender.")
@click.option(
    "--pull-request", is_flag=True, help="Also push it and open one, as the workflow does."
)
@pass_workspace
def submission(
    workspace: Workspace,
    files: tuple[Path, ...],
    permission: str | None,
    title: str | None,
    by: str | None,
    pull_request: bool,
) -> None:
    """Take in hand-ins, links, logs, emails or an issue form's event file.

    Taking the same thing in twice changes nothing, and a revised game becomes a revision. An email
    is a saved message or its text. Lines such as `Players: 2` may come before its rules.

    \b
    Examples:
      hgd submission ada-hand-in.txt bo-hand-in.txt
      hgd submission kettle.eml --permission "Ada asked by email on 1 February."
    """
    if permission is None and (title or by):
        raise click.UsageError("--title and --by are for an email, which needs --permission.")
    if files[1:] and (title or pull_request):
        raise click.UsageError("--title and --pull-request are for one file at a time.")
    if permission is not None and pull_request:
        raise click.UsageError("--pull-request is for an issue. Commit an email's record yourself.")
    root = workspace.root
    if pull_request:
        say(propose(issue_in(read_bytes(files[0], MAX_SENT)), root))
        return
    forms, writer, refusals = forms_of(root), ArchiveWriter(load(root)), list[str]()
    parcels: list[tuple[Path, Parcel]] = []
    for file in files:
        with _noting_refusal(file, refusals):
            data = read_bytes(file, MAX_SENT)
            found = parcels_in(data, forms, permission, title, by)
            if file.suffix != ".eml" and (guess := guessed_encoding(data)):  # that names its own
                warn(f"{file}: {guess}")
            parcels += [(file, parcel) for parcel in found]
    for file, parcel in sorted(parcels, key=lambda each: each[1].sent):
        with _noting_refusal(file, refusals):
            for outcome in take(parcel, writer):
                say(outcome.text)
    _say_what_next(writer)
    if refusals:
        raise BadInput("\n".join(refusals))


@contextmanager
def _noting_refusal(file: Path, refusals: list[str]) -> Iterator[None]:
    """One person's faulty file does not keep the others' out."""
    try:
        yield
    except BadInput as problem:
        refusals.append(f"{file}: {problem}{_REMEDIES.get(type(problem), '')}")


def _say_what_next(writer: ArchiveWriter) -> None:
    files = list(dict.fromkeys(change.file for change in writer.changes))
    if not files:
        return
    root = writer.archive.root
    for finding in check(load(root)):
        if finding.file in files:
            say_wrapped(f"Worth a look, in {finding.file}: {finding.message}")
    # Records before the files in their folders, since the first one names the commit.
    say_next_steps(root, sorted(files, key=lambda file: file.count("/")), "Add")
