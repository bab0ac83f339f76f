"""`hgd publish`."""

from datetime import date, tzinfo
from typing import TYPE_CHECKING

import click

from hgd.cli import choosing, terminal
from hgd.cli.next_steps import say_next_steps
from hgd.cli.terminal import say, say_wrapped
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.hours.log_files import publish_day
from hgd_schemas.errors import BadInput
from hgd_tracker.store import Store

if TYPE_CHECKING:
    from hgd.party.organiser.publishing import Publication


@click.command()
@choosing.as_option
@choosing.event_option
@choosing.zone_option
@click.option("--notes", is_flag=True, help="Publish the notes too.")
@click.option(
    "--party", is_flag=True, help="The party's games, comments and hours that have a Yes."
)
@click.option("--dry-run", is_flag=True, help="With --party: only say what would change.")
@pass_workspace
def publish(
    workspace: Workspace,
    person: str | None,
    event: str | None,
    zone: tzinfo | None,
    notes: bool,
    party: bool,
    dry_run: bool = False,
) -> None:
    """Write your day to content/logs/, ready for a pull request.

    Companions' names are left out. So are notes, unless you ask for them.

    \b
    Example:
      hgd publish --notes
    """
    if party and (person or notes):
        raise click.UsageError("With --party, each player has chosen. Leave out --as and --notes.")
    if dry_run and not party:
        raise click.UsageError("--dry-run goes with --party.")
    root, tracker = workspace.root, workspace.tracker(create=False)
    if party:
        only = tracker.catalog.day_named(event) if event else None
        _publish_party(workspace, workspace.party_store(), only, dry_run)
        return
    person = choosing.choose_person(tracker, person)
    day = choosing.choose_day(tracker, event, zone, person)
    if path := publish_day(workspace.archive, tracker, person, day, notes=notes):
        say(f"Wrote {path.relative_to(root)}, {'with' if notes else 'without'} notes.")
    else:
        say(f"{person} has no hours on {day}, and so no log.")
    say_next_steps(root, ["content/logs"], "Publish")


def _publish_party(workspace: Workspace, store: Store, day: date | None, dry_run: bool) -> None:
    from hgd.party.organiser import publishing

    plan = None
    if dry_run or terminal.is_interactive():
        shown = publishing.publish(workspace.archive, store, day, dry_run=True)
        _say_changes(shown, "Will write", "Will remove")
        if dry_run or (shown.changes and not terminal.confirm("Go ahead?", default=True)):
            _say_left_out(shown)
            say("Nothing was changed.")
            return
        plan = shown.plan
    outcome = publishing.publish(workspace.archive, store, day, plan=plan)
    _say_changes(outcome, "Wrote", "Removed")
    _say_left_out(outcome)
    if outcome.changes:
        folders = sorted({"/".join(change.file.split("/")[:2]) for change in outcome.changes})
        say_next_steps(workspace.root, folders, "Publish")
    elif outcome.is_wanted or outcome.notes:
        say("Nothing to change.")
    else:
        raise BadInput(
            f"Nobody has asked for their day to be published, according to {workspace.db_path}. "
            "If the party was started with --db, give the same here."
        )


def _say_changes(outcome: "Publication", written: str, removed: str) -> None:
    for change in outcome.changes:
        what = ", ".join(filter(None, (change.file, outcome.about(change.file))))
        say(f"{removed if change.verb == 'removed' else written} {what}.")


def _say_left_out(outcome: "Publication") -> None:
    for note in outcome.notes:
        say_wrapped(note)
    if outcome.unanswered:
        say_wrapped(f"Still to answer, for a day or a game: {', '.join(outcome.unanswered)}.")
