"""`hgd publish`."""

from datetime import date, tzinfo

import click

from hgd.archive.contents import Archive
from hgd.archive.loading import load
from hgd.cli import choosing, terminal
from hgd.cli.plans import Flags, answer_options, require_all_in, say_lines, say_plan
from hgd.cli.terminal import say, say_wrapped
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.intake import planning
from hgd.intake.consent import Answer
from hgd.intake.plans import Answers, Plan
from hgd.intake.sources.tracker import changes_of
from hgd_schemas.errors import BadInput
from hgd_tracker.entries import is_of
from hgd_tracker.tracker import Tracker


@click.command()
@choosing.as_option
@choosing.event_option
@choosing.zone_option
@click.option("--notes", is_flag=True, help="Publish the notes too.")
@click.option(
    "--party", is_flag=True, help="The party's games, comments and hours that have a Yes."
)
@answer_options
@pass_workspace
def publish(
    workspace: Workspace,
    person: str | None,
    event: str | None,
    zone: tzinfo | None,
    notes: bool,
    party: bool,
    dry_run: bool,
    same_person: bool,
    restore: bool,
) -> None:
    """Write your day to content/logs/, ready for a pull request.

    Companions' names are left out. So are notes, unless you ask for them. With --party, --as
    gives a player who was held as a namesake a name of their own.

    \b
    Example:
      hgd publish --notes
    """
    if party and notes:
        raise click.UsageError("With --party, each player has chosen. Leave out --notes.")
    if party:
        only = workspace.catalog.day_named(event) if event else None
        _publish_party(workspace, only, Flags(same_person, person, restore), dry_run)
        return
    root, tracker = workspace.root, workspace.tracker(create=False)
    name = choosing.choose_person(tracker, person)
    day = choosing.choose_day(tracker, event, zone, name)

    def plan(archive: Archive) -> Plan:
        answer: Answer = "notes" if notes else "hours"
        changes = changes_of(Tracker(tracker.store, archive.catalog), name, day, answer)
        return planning.plan(archive, changes, Answers(restore=restore))

    if dry_run:
        say_lines(planned := plan(workspace.archive))
        say("Nothing was written.")
    else:
        planned = planning.apply(root, plan)
        logs = load(root).logs if planned.is_pending else ()
        for log in (e for e in logs if e.folder == str(day) and is_of(e.meta.person, name)):
            has_notes = any(entry.note for entry in log.meta.entries)
            say(f"Wrote {log.document.file}, {'with' if has_notes else 'without'} notes.")
        say_plan(planned, root, "Publish")
    if not planned.is_pending and not tracker.logged_on(day, name):
        say(f"{name} has no hours on {day}, and so no log.")
    require_all_in(planned)


def _publish_party(workspace: Workspace, day: date | None, flags: Flags, dry_run: bool) -> None:
    from hgd.party.organiser import publishing

    root, store, shown = workspace.root, workspace.party_store(is_publishing=not dry_run), None
    answers = flags.answers(lambda none: publishing.plan(workspace.archive, store, day, none))
    if dry_run or terminal.is_interactive():
        say_lines(planned := publishing.plan(workspace.archive, store, day, answers))
        shown = planned.id
        dry_run = dry_run or not (
            planned.is_pending and terminal.confirm("Go ahead?", default=True)
        )
    if dry_run:
        say("Nothing was written.")
    else:
        say_plan(planned := publishing.apply(root, store, day, answers, shown), root, "Publish")
    if waiting := publishing.unanswered(store, day):
        say_wrapped(f"Still to answer, for a day or a game: {', '.join(waiting)}.")
    require_all_in(planned)
    if not planned.is_pending and not publishing.has_a_yes(workspace.archive, store):
        raise BadInput(
            "Nobody has asked for their day to be published, according to "
            f"{store.path or workspace.db_path}. "
            "If the party was started with --db, give the same here."
        )
