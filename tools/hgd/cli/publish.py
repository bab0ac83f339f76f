"""`hgd publish`."""

from datetime import date, tzinfo

import click

from hgd.cli import choosing
from hgd.cli.next_steps import say_next_steps
from hgd.cli.terminal import say, say_wrapped
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.hours.log_files import publish_day
from hgd.party import publishing
from hgd_schemas.errors import BadInput
from hgd_schemas.text import unique_names
from hgd_tracker.tracker import Tracker


@click.command()
@choosing.as_option
@choosing.event_option
@choosing.zone_option
@click.option("--notes", is_flag=True, help="Publish the notes too.")
@click.option("--party", is_flag=True, help="Everyone at the party who opted in, as they chose.")
@pass_workspace
def publish(
    workspace: Workspace,
    person: str | None,
    event: str | None,
    zone: tzinfo | None,
    notes: bool,
    party: bool,
) -> None:
    """Write your day to content/logs/, ready for a pull request.

    Companions' names are left out. So are notes, unless you ask for them.

    \b
    Example:
      hgd publish --notes
    """
    if party and (person or notes):
        raise click.UsageError("With --party, each player has chosen. Leave out --as and --notes.")
    root, tracker = workspace.root, workspace.tracker(create=False)
    if party:
        _publish_party(workspace, tracker, tracker.catalog.day_named(event) if event else None)
        return
    person = choosing.choose_person(tracker, person)
    day = choosing.choose_day(tracker, event, zone, person)
    if path := publish_day(workspace.archive, tracker, person, day, notes=notes):
        say(f"Wrote {path.relative_to(root)}, {'with' if notes else 'without'} notes.")
    else:
        say(f"{person} has no hours on {day}, and so no log.")
    say_next_steps(root, ["content/logs"], "Publish")


def _publish_party(workspace: Workspace, tracker: Tracker, day: date | None) -> None:
    outcome = publishing.publish(workspace.archive, tracker.store, day)
    for change in outcome.changes:
        if consent := outcome.logs.get(change.file):
            say(f"Wrote {change.file}, {'with' if consent.notes else 'without'} notes.")
        else:
            say(f"{'Removed' if change.verb == 'removed' else 'Wrote'} {change.file}.")
    for note in outcome.notes:
        say_wrapped(note)
    if waiting := unique_names(consent.person for consent in outcome.unanswered):
        say_wrapped(f"Not answered yet, so left out: {', '.join(waiting)}.")
    if outcome.changes:
        folders = sorted({"/".join(change.file.split("/")[:2]) for change in outcome.changes})
        say_next_steps(workspace.root, folders, "Publish")
    elif outcome.logs or outcome.notes:
        say("Nothing to change: the archive already agrees with everyone's answers.")
    else:
        raise BadInput(
            f"Nobody has asked for their day to be published, according to {workspace.db_path}. "
            "If the party was started with --db, give the same here."
        )
