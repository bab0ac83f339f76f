"""`hgd submission`."""

from pathlib import Path
from typing import Any

import click

from hgd.archive.contents import Archive
from hgd.archive.loading import load
from hgd.cli.plans import Flags, answer_options, require_all_in, say_lines, say_plan
from hgd.cli.terminal import say, warn
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.files import guessed_encoding, read_bytes
from hgd.intake import planning
from hgd.intake.github.pull_requests import propose
from hgd.intake.plans import Answers, Plan
from hgd.intake.sources.answers import NeedsCredit, NeedsPermission, issue_in
from hgd.intake.sources.files import MAX_SENT, FromPhone, Parcel, changes_in, parcels_in
from hgd.intake.sources.forms import forms_of
from hgd.intake.sources.phones import sender_of
from hgd.party.members import at_home
from hgd_schemas.errors import BadInput
from hgd_tracker.clock import machine_zone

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
@answer_options
@click.option("--as", "name", metavar="NAME", help="A name of their own, for a namesake.")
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
    dry_run: bool,
    pull_request: bool,
    **flags: Any,
) -> None:
    """Take in hand-ins, links, logs, emails or an issue form's event file.

    For each game, comment and hour the later change wins, whatever the order of the files. An email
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
    if pull_request and (dry_run or any(flags.values())):
        raise click.UsageError("--pull-request takes no answers: its reviewer gives them.")
    root = workspace.root
    if pull_request:
        say(propose(issue_in(read_bytes(files[0], MAX_SENT)), root))
        return
    parcels, refusals = _read(files, root, permission, title, by)
    party = workspace.bound_party()

    def plan(archive: Archive, answers: Answers) -> Plan:
        if party:
            return at_home.plan(archive, party, parcels, answers)
        return planning.plan(archive, changes_in(parcels, archive), answers)

    senders = [
        sender_of(p.shared, is_public=p.is_public) for p in parcels if isinstance(p, FromPhone)
    ]
    answers = Flags(**flags).answers(lambda none: plan(workspace.archive, none), senders)
    if dry_run:
        say_lines(planned := plan(workspace.archive, answers))
        say("Nothing was written.")
    else:
        planned = planning.apply(root, lambda archive: plan(archive, answers))
        if party:
            planned = at_home.welcome(load(root), party, parcels, answers, planned, machine_zone())
        say_plan(planned, root, "Add")
    require_all_in(planned, refusals)


def _read(
    files: tuple[Path, ...], root: Path, *email_options: str | None
) -> tuple[list[Parcel], list[str]]:
    """One person's faulty file does not keep the others' out."""
    forms, parcels, refusals = forms_of(root), list[Parcel](), list[str]()
    for file in files:
        try:
            data = read_bytes(file, MAX_SENT)
            parcels += parcels_in(data, forms, *email_options)
            if file.suffix != ".eml" and (guess := guessed_encoding(data)):  # that names its own
                warn(f"{file}: {guess}")
        except BadInput as problem:
            refusals.append(f"{file}: {problem}{_REMEDIES.get(type(problem), '')}")
    return parcels, refusals
