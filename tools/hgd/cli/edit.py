"""Putting entries right: `hgd edit`, `delete`, `restore`, `undo` and `rename`."""

from dataclasses import replace
from datetime import date, tzinfo
from typing import Any

import click

from hgd.cli import choosing
from hgd.cli.replies import say_scored, totals_text
from hgd.cli.terminal import say, say_table
from hgd.cli.workspace import Workspace, pass_workspace
from hgd_schemas.errors import BadInput
from hgd_schemas.text import counted
from hgd_schemas.times import localize, parse_zone
from hgd_tracker.clock import machine_zone, now_in, parse_at, refuse_future, zone_for_editing
from hgd_tracker.database import writing
from hgd_tracker.entries import Entry, checked_name
from hgd_tracker.store import SHORT_ID, NoSuchEntry, State
from hgd_tracker.tracker import Tracker, moved

_REMOVED: tuple[State, ...] = ("deleted", "undone")


@click.command()
@click.argument("entry_id", metavar="ID")
@click.option("--game", metavar="GAME", help="Another game.")
@click.option("--mode", type=click.Choice(["play", "design"]), help="Played or designed.")
@click.option("--with", "companions", metavar="NAME", multiple=True, help="Replaces the company.")
@click.option("--with-others/--alone", default=None, help="Unnamed company, or none.")
@click.option("--own/--not-own", default=None, help="Whether you say that it is yours.")
@click.option("--sketch/--full", default=None, help="Whether the design is a sketch.")
@choosing.as_option
@choosing.at_option
@click.option("--tz", "zone", metavar="ZONE", help="The zone that its clock time was really in.")
@choosing.event_option
@choosing.note_option
@pass_workspace
def edit(
    workspace: Workspace,
    entry_id: str,
    at: str | None,
    zone: str | None,
    event: str | None,
    **options: Any,
) -> None:
    """Change an entry. ID is its first few characters, or `last`.

    A bare --at time stays on the entry's day, and in its zone.

    \b
    Example:
      hgd edit last --note "Closer than it looked."
    """
    changes = {name: value for name, value in options.items() if value not in (None, ())}
    if not (changes or at or zone or event):
        raise click.UsageError("Say what to change, such as --note TEXT or --at 14:30.")
    tracker = workspace.tracker(create=False)
    if "game" in changes:
        changes |= {"game": choosing.choose_game(tracker.catalog, changes["game"]), "game_id": ""}
    if "companions" in changes:
        changes["companions"] = choosing.choose_people(changes["companions"], "--with")
    if "companions" in changes or "with_others" in changes:
        changes = {"companions": (), "with_others": False} | changes
    claimed = tracker.catalog.day_named(event) if event else None
    with writing(tracker.store.db):
        entry = replace(_find(tracker, entry_id), **changes)
        if at or zone:
            entry = _retimed(entry, at, parse_zone(zone) if zone else None, claimed)
        entry = tracker.edit(replace(entry, day=claimed or entry.day))
    say_scored(tracker, [entry])


@click.command()
@click.argument("entry_id", metavar="ID")
@pass_workspace
def delete(workspace: Workspace, entry_id: str) -> None:
    """Remove an entry. It can be restored.

    \b
    Example:
      hgd delete last
    """
    tracker = workspace.tracker(create=False)
    entry = _find(tracker, entry_id)
    tracker.delete(entry)
    day = tracker.day(entry.day)
    say(f"Deleted {tracker.describe(entry)}.")
    say(f"  {day.title}: {totals_text(day, entry.person)}")
    say(f"To get it back: hgd restore {entry.id[:SHORT_ID]}")


@click.command()
@click.argument("entry_id", metavar="[ID]", required=False)
@pass_workspace
def restore(workspace: Workspace, entry_id: str | None) -> None:
    """Bring back a removed entry. With no ID, list those that can come back.

    \b
    Example:
      hgd restore
    """
    tracker = workspace.tracker(create=False)
    if entry_id:
        entry = _find(tracker, entry_id, _REMOVED)
        tracker.restore(entry)
        say_scored(tracker, [entry])
    elif removed := [e for state in _REMOVED for e in tracker.store.entries(state=state)]:
        rows = [(entry.id[:SHORT_ID], tracker.describe(entry)) for entry in removed]
        say_table(("Id", "Removed"), rows, whole="Id")
    else:
        say("Nothing has been removed.")


@click.command()
@click.option("--party", is_flag=True, help="The last one made on the party page, not here.")
@pass_workspace
def undo(workspace: Workspace, party: bool) -> None:
    """Take back the last change. Repeat it to go further back.

    \b
    Example:
      hgd undo
    """
    if not (summary := workspace.tracker(create=False).store.undo(by_party=party)):
        raise BadInput(
            "There is nothing to undo." + " --party undoes the party page's." * (not party)
        )
    say(f"Undid {summary}.")


@click.command()
@click.argument("old")
@click.argument("new")
@pass_workspace
def rename(workspace: Workspace, old: str, new: str) -> None:
    """Respell a person's name, or merge two spellings into one.

    In an archive, their games, comments and logs take the new name too. `hgd undo` leaves those.

    \b
    Example:
      hgd rename Ada "Ada L"
    """
    from hgd.cli.plans import say_plan
    from hgd.intake import planning
    from hgd.intake.changes import Rename

    store, root = workspace.tracker(create=False).store, workspace.found_root
    sent, planned = [Rename(old, checked_name(new))], None
    if root and planning.plan(workspace.archive, sent).is_pending:
        planned = planning.apply(root, lambda archive: planning.plan(archive, sent))
    try:
        say(f"{old} is now {new}, in {counted(store.rename(old, new), 'entry', 'entries')}.")
    except BadInput:
        if not planned:
            raise
    if root and planned:
        say_plan(planned, root, "Rename")


def _find(tracker: Tracker, typed: str, states: tuple[State, ...] = ("kept",)) -> Entry:
    try:
        return tracker.store.find(typed, states)
    except NoSuchEntry as problem:
        listing = "hgd hours" if "kept" in states else "hgd restore"
        raise BadInput(f"{problem} `{listing}` shows the ids.") from None


def _retimed(entry: Entry, typed: str | None, zone: tzinfo | None, claimed: date | None) -> Entry:
    now = now_in(machine_zone())
    was = entry.at or now
    zone = zone or zone_for_editing(was, machine_zone())
    if typed:
        return moved(entry, parse_at(typed, zone, now, claimed or entry.day))
    if was.astimezone(zone).utcoffset() == was.utcoffset():
        return entry
    return moved(entry, refuse_future(localize(was.replace(tzinfo=None), zone), now))
