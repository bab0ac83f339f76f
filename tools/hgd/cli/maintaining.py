"""For whoever keeps an archive: `hgd init`, `hgd submission` and `hgd changes`."""

import shlex
from pathlib import Path

import click

from hgd.archive.loading import load
from hgd.cli.next_steps import say_advice, say_next_steps
from hgd.cli.terminal import say, say_wrapped
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.files import MB, read_bytes
from hgd.starter import REQUIREMENTS, start_archive
from hgd.submissions.changes import changes_since
from hgd.submissions.forms import forms_of
from hgd.submissions.messages import message
from hgd.submissions.parsing import from_email, from_issue, issue_in
from hgd.submissions.pull_requests import propose
from hgd.submissions.saving import file_submission

_MAX_MESSAGE = 25 * MB  # what mail services allow, attachments included


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--name", metavar="TEXT", help="The site's name. Default: Hourly Game Day.")
@click.option("--tools", metavar="URL", help="The git address from which workflows install hgd.")
def init(folder: Path, name: str | None, tools: str | None) -> None:
    """Start an empty archive of your own, with its site, forms and workflows.

    \b
    Example:
      hgd init ../club --name "Tuesday Club"
    """
    can_install = start_archive(folder, name, tools)
    say(f"Started an archive in {folder}. Next:\n")
    say(f"  cd {shlex.quote(str(folder))}\n  hgd new\n  hgd serve\n")
    say("Its README.md says how to put it on GitHub.")
    if not can_install:
        say_wrapped(f"Before you do, say in {REQUIREMENTS} where its workflows can get hgd.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--permission", metavar="TEXT", help="FILE is an email. Who asked, and when.")
@click.option("--title", metavar="TEXT", help="An email's title, in place of its subject.")
@click.option("--by", metavar="NAMES", help="An email's creators, in place of its sender.")
@click.option(
    "--pull-request", is_flag=True, help="Also push it and open one, as the workflow does."
)
@pass_workspace
def submission(
    workspace: Workspace,
    file: Path,
    permission: str | None,
    title: str | None,
    by: str | None,
    pull_request: bool,
) -> None:
    """Turn an issue form's event file, or an email, into a record.

    An email is a saved message or its text. Lines such as `Players: 2` may come before the rules.

    \b
    Example:
      hgd submission kettle.eml --permission "Ada asked by email on 1 February."
    """
    if permission is None and (title or by):
        raise click.UsageError("--title and --by are for an email, which needs --permission.")
    if permission is not None and pull_request:
        raise click.UsageError("--pull-request is for an issue. Commit an email's record yourself.")
    root, data = workspace.root, read_bytes(file, _MAX_MESSAGE)
    if pull_request:
        say(propose(issue_in(data), root))
        return
    if permission is None:
        sent = from_issue(issue_in(data), forms_of(root))
    else:
        sent = from_email(data, forms_of(root), permission, title, by)
    written = file_submission(sent, load(root))
    say(f"Wrote {written}. Read it before you commit it.")
    say_advice(load(root), written)
    for remark in sent.remarks:
        say_wrapped(remark)
    say_next_steps(root, [written], "Add")


@click.command()
@click.option("--since", metavar="REF", default="main", help="Default: main.")
@pass_workspace
def changes(workspace: Workspace, since: str) -> None:
    """Sum up a branch in Markdown: its records, their points, and any other files.

    \b
    Example:
      hgd changes --since main
    """
    say(message("changes", changes=changes_since(since, load(workspace.root))))
