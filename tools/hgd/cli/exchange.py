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
from hgd.hours.importing import Hours, read_hours
from hgd.hours.merging import Difference, Merge, merge_hours
from hgd.hours.rows import Defaults, Unclear
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Mode
from hgd_schemas.text import counted
from hgd_schemas.times import DateOrder, parse_clock
from hgd_tracker.entries import is_of
from hgd_tracker.store import SHORT_ID
from hgd_tracker.tracker import Tracker

# The option that supplies each of an import's defaults.
_OPTIONS = {
    "person": "--as NAME",
    "mode": "--mode play (or design)",
    "day": "--event DATE",
    "clock": "--at 19:00",
    "zone": "--tz ZONE",
    "date_order": "--date-order dmy (or mdy)",
    "encoding": "--encoding NAME",
}
_MOST_SHOWN = 20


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
@click.option("--mode", type=click.Choice(["play", "design"]), help="For rows that do not say.")
@click.option("--at", metavar="TIME", help="The time of day, for rows that have none.")
@choosing.zone_option
@choosing.event_option
@click.option("--date-order", type=click.Choice(["dmy", "mdy", "ymd"]), help="To read 01/02/2012.")
@options.encoding_option
@click.option("--update", is_flag=True, help="Where an entry differs, take the file's word.")
@options.dry_run_option
@pass_workspace
def import_hours(
    workspace: Workspace,
    file: Path,
    person: str | None,
    mode: Mode | None,
    at: str | None,
    zone: tzinfo | None,
    event: str | None,
    date_order: DateOrder | None,
    encoding: str | None,
    update: bool,
    dry_run: bool,
) -> None:
    """Bring in hours from a spreadsheet (.xlsx or CSV), a log, or an export. All or nothing.

    The sheet's columns are person, time, mode, game, sketch, own, with and note.

    \b
    Example:
      hgd import hours hours.csv --dry-run
    """
    clock = parse_clock(at) if at else None
    if at and clock is None:
        raise click.BadParameter("Write a time of day, like 19:00 or 7pm.", param_hint="--at")
    tracker = workspace.tracker(create=not dry_run)
    day = tracker.catalog.day_named(event) if event else None
    defaults = Defaults(person, zone, day, date_order, encoding, mode, clock)
    try:
        hours = read_hours(file, tracker.catalog, defaults)
    except Unclear as problem:
        wanted = [option for name, option in _OPTIONS.items() if name in problem.wanted]
        raise BadInput(f"{problem}\nMend the file, or give {' '.join(wanted)}.") from None
    merge = merge_hours(tracker, hours, file.name, update=update, dry_run=dry_run)
    first = "undo and " if merge.new and not dry_run else ""
    for name, guess in hours.guesses.items():
        say(f"{guess} If that is wrong, {first}give {_OPTIONS[name]}.")
    for remark in hours.remarks:
        say(remark)
    _say_near_misses(tracker, merge, dry_run)
    _say_differences(tracker, merge)
    _say_totals(hours, merge, dry_run)


def _say_near_misses(tracker: Tracker, merge: Merge, dry_run: bool) -> None:
    played = sorted({entry.game for entry in merge.new if entry.mode == "play"})[:200]
    misses = {game: slug for game in played if (slug := tracker.catalog.near_miss(game))}
    for game, slug in misses.items():
        say(f"“{game}” is not in the catalog, and is kept as typed. Did you mean {slug}?")
    if misses and not dry_run:
        say("To mend that in the file, `hgd undo` first: a row with another game is a new one.")


def _say_differences(tracker: Tracker, merge: Merge) -> None:
    def described(each: Difference) -> str:
        return f"{each.place}: {each.text} [{each.stored.id[:SHORT_ID]}]"

    _say_some([described(each) for each in merge.taken])
    _say_some([described(each) for each in merge.left])
    if merge.left:
        say("Those entries stay as they were. To take the file's word, give --update.")
    _say_some(
        [
            f"{place}: If this row corrects {tracker.describe(earlier)}, "
            f"remove that: hgd delete {earlier.id[:SHORT_ID]}"
            for place, earlier in merge.perhaps_replaced
        ]
    )


def _say_some(lines: list[str]) -> None:
    for line in lines[:_MOST_SHOWN]:
        say(line)
    if lines[_MOST_SHOWN:]:
        say(f"… and {len(lines) - _MOST_SHOWN:,} more.")


def _say_totals(hours: Hours, merge: Merge, dry_run: bool) -> None:
    new, updated = len(merge.new), len({each.place for each in merge.taken})
    counts = [
        f"{new:,} {'to import' if dry_run else 'imported'}",
        f"{len(hours.entries) - new - updated:,} already there or deleted",
        f"{hours.repeats:,} repeated",
        *([f"{updated:,} {'to update' if dry_run else 'updated'}"] if updated else []),
    ]
    say(f"{counted(len(hours.entries) + hours.repeats, 'row')}: {', '.join(counts)}.")
    if new or updated:
        say("This was a dry run, so nothing changed." if dry_run else "`hgd undo` takes it back.")
