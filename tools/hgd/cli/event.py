"""`hgd event`."""

import os
from datetime import datetime, tzinfo

import click

from hgd.archive.contents import Archive
from hgd.archive.events import SimilarEvent, event_id_for, save_event
from hgd.archive.findings import BadRecords
from hgd.archive.journal import locked
from hgd.archive.loading import load
from hgd.archive.writer import ArchiveWriter
from hgd.cli.terminal import ask, say, warn
from hgd.cli.workspace import Workspace, pass_workspace
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Event
from hgd_schemas.times import date_of, long_date, parse_moment, parse_zone
from hgd_tracker.clock import machine_zone


@click.command()
@click.argument("title")
@click.option("--date", metavar="DATE", help="Such as 2027-03-06. A new event needs one.")
@click.option("--id", "event_id", metavar="ID", help="Its file's name. Default: from the title.")
@click.option("--start", metavar="TIME", help="Such as 10:00 or 10am.")
@click.option("--end", metavar="TIME", help="The next day, if it is not after the start.")
@click.option("--place", metavar="TEXT", help="An address, or a link.")
@click.option("--theme", metavar="TEXT", help="A prompt for the day's games.")
@click.option("--description", metavar="TEXT", help="A few words, in Markdown.")
@click.option("--tz", "timezone", metavar="ZONE", help="Default: this computer's.")
@pass_workspace
def event(workspace: Workspace, event_id: str | None, **options: str | None) -> None:
    """Announce an event, or change one.

    Only what you give is changed, and "" removes a field. For a new title or date, give --id.

    \b
    Example:
      hgd event "Spring Game Day" --date 2027-03-06 --start 10am --end 6pm --place "The library"
    """
    typed = {key: value for key, value in options.items() if value is not None}
    archive = workspace.archive
    event_id = event_id or _event_meant(archive, typed)
    if not (earlier := archive.events.get(event_id)):
        typed["date"] = typed.get("date") or ask("On what date is it?", "--date")
        typed.setdefault("timezone", os.environ.get("HGD_TZ") or _name_of(machine_zone()))
    try:
        with locked(archive.root):
            writer = ArchiveWriter(load(archive.root))  # afresh, now that nothing else can write
            saved = save_event(writer, typed, event_id)
    except BadRecords as bad:
        # A fault in what was typed has no line to point to. One in another file has.
        file = f"content/events/{event_id}.yml"
        lines = (each.explanation if each.file == file else str(each) for each in bad.findings)
        raise BadInput("\n".join(lines)) from None
    verb = "Wrote" if not earlier else "Changed" if writer.changes else "Nothing to change in"
    say(f"{verb} {saved.document.file}.")
    say(f"  {saved.meta.title}: {_when(saved.meta)}")
    say(f"Once the site is built, its invitation and poster are at events/{saved.slug}/.")
    left = earlier and earlier.meta.date != saved.meta.date and earlier.meta.date
    if any(log.folder == str(left) for log in archive.logs):
        warn(f"Warning: the hours in content/logs/{left}/ no longer count for this event.")


def _event_meant(archive: Archive, typed: dict[str, str]) -> str:
    day = date_of(parse_moment(typed["date"])) if typed.get("date") else None
    try:
        return event_id_for(archive, typed["title"], day)
    except SimilarEvent as similar:
        is_on_that_day = archive.events[similar.id].meta.date == day
        other = "A date has one event." if is_on_that_day else "For another, give a new --id."
        raise BadInput(f"{similar} To change it, add --id {similar.id}. {other}") from None


def _name_of(zone: tzinfo) -> str:
    """Its name if a record can hold that, or else its present offset."""
    try:
        return str(parse_zone(str(zone)))
    except BadInput:
        return f"{datetime.now(zone):%z}"


def _when(event: Event) -> str:
    text = f"{event.date:%A} {long_date(event.date)}"
    if event.start:
        text += f", from {event.start:%H:%M}"
    if end := event.ends_at:
        text += f" to {end:%H:%M}{' the next day' if end.date() > event.date else ''}"
    return f"{text} ({event.timezone})" if event.timezone else text
