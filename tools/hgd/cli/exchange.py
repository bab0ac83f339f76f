"""Hours in and out: `hgd export` and `hgd import hours`."""

import sys
from datetime import tzinfo
from pathlib import Path

import click

from hgd.cli import choosing, options
from hgd.cli.terminal import say
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.files import write_whole
from hgd.hours.exporting import export_csv, export_json
from hgd.hours.importing import Defaults, read_hours
from hgd_schemas.text import counted
from hgd_schemas.times import DateOrder
from hgd_tracker.entries import is_of


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--json", "style", flag_value="json", help="Write JSON, as a FILE.json also does.")
@click.option("--csv", "style", flag_value="csv", help="Write CSV. This is the default.")
@choosing.as_option
@choosing.event_option
@pass_workspace
def export(
    workspace: Workspace, file: Path | None, style: str, person: str | None, event: str | None
) -> None:
    """Write out the database's entries, in a form that imports back without loss.

    Notes and companions' names are in it. With no FILE, it is printed.

    \b
    Example:
      hgd export hours.csv
    """
    tracker = workspace.tracker(create=False)
    stored = tracker.store.entries(tracker.catalog.day_named(event) if event else None)
    entries = [entry for entry in stored if is_of(entry.person, person)]
    is_json = style == "json" or (not style and file is not None and file.suffix == ".json")
    text = export_json(entries) if is_json else export_csv(entries)
    if file:
        if file.exists() and workspace.db_path.exists() and file.samefile(workspace.db_path):
            raise click.UsageError(f"{file} is the database itself. Choose another name.")
        # Without the byte-order mark, Excel reads UTF-8 as Windows-1252.
        write_whole(file, text.encode("utf-8" if is_json else "utf-8-sig"))
        say(f"Wrote {counted(len(entries), 'entry', 'entries')} to {file}.")
    elif sys.stdout.isatty():
        say(text.removesuffix("\n"))
    else:
        click.echo(text.encode(), nl=False)


@click.command("hours")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--as", "person", metavar="NAME", help="Whose they are, where the file does not say.")
@choosing.zone_option
@choosing.event_option
@click.option("--date-order", type=click.Choice(["dmy", "mdy", "ymd"]), help="To read 01/02/2012.")
@options.encoding_option
@options.dry_run_option
@pass_workspace
def import_hours(
    workspace: Workspace,
    file: Path,
    person: str | None,
    zone: tzinfo | None,
    event: str | None,
    date_order: DateOrder | None,
    encoding: str | None,
    dry_run: bool,
) -> None:
    """Bring in hours from a spreadsheet's CSV, a log, or an export. All or nothing.

    The CSV's columns are person, time, mode, game, sketch, own, with and note.

    \b
    Example:
      hgd import hours hours.csv --dry-run
    """
    tracker = workspace.tracker(create=not dry_run)
    day = tracker.catalog.day_named(event) if event else None
    hours = read_hours(file, tracker.catalog, Defaults(person, zone, day, date_order, encoding))
    new = tracker.bring_in(hours.entries, file.name, dry_run=dry_run)
    for remark in hours.remarks:
        say(remark)
    played = sorted({entry.game for entry in new if entry.mode == "play"})[:200]
    misses = {game: slug for game in played if (slug := tracker.catalog.near_miss(game))}
    for game, slug in misses.items():
        say(f"“{game}” is not in the catalog, and is kept as typed. Did you mean {slug}?")
    if misses and not dry_run:
        say("To mend that in the file, `hgd undo` first: a changed row counts as a new one.")
    say(
        f"{counted(len(hours.entries) + hours.repeats, 'row')}: "
        f"{len(new):,} {'to import' if dry_run else 'imported'}, "
        f"{len(hours.entries) - len(new):,} already there or deleted, {hours.repeats:,} repeated."
    )
    if new:
        say("This was a dry run, so nothing changed." if dry_run else "`hgd undo` takes it back.")
