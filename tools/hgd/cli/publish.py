"""`hgd publish`."""

from datetime import tzinfo

import click

from hgd.archive.loading import load
from hgd.cli import choosing
from hgd.cli.next_steps import say_next_steps
from hgd.cli.terminal import say
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.hours.log_files import logs_of, publish_day
from hgd.party.guests import Guests, Wish
from hgd_schemas.errors import BadInput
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
    root, tracker = workspace.root, workspace.tracker(create=False)
    withdrawn: list[str] = []
    if not party:
        person = choosing.choose_person(tracker, person)
        wishes = [Wish(person, choosing.choose_day(tracker, event, zone, person), notes)]
    elif person or notes:
        raise click.UsageError("With --party, each player has chosen. Leave out --as and --notes.")
    else:
        guests, day = Guests(tracker.store), tracker.catalog.day_named(event) if event else None
        wishes, withdrawals = guests.wishes(day), guests.withdrawals(day)
        withdrawn = [file for each in withdrawals for file in logs_of(workspace.archive, *each)]
    for file in withdrawn:
        (root / file).unlink()
        say(f"Removed {file}: its owner no longer wants it published.")
    for wish in wishes:
        archive = load(root)  # again each time, since the last log may have changed another
        now = Tracker(tracker.store, archive.catalog)
        if path := publish_day(archive, now, wish.person, wish.day, notes=wish.notes):
            say(f"Wrote {path.relative_to(root)}, {'with' if wish.notes else 'without'} notes.")
        else:
            say(f"{wish.person} has no hours on {wish.day}, and so no log.")
    if not wishes and not withdrawn:
        raise BadInput("Nobody has asked for their day to be published.")
    say_next_steps(root, ["content/logs"], "Publish")
