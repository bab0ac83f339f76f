"""`hgd log` and `hgd whoami`."""

from dataclasses import replace
from datetime import tzinfo
from typing import Any

import click

from hgd.cli import choosing
from hgd.cli.replies import say_scored
from hgd.cli.terminal import ask, ask_optional, say
from hgd.cli.workspace import Workspace, pass_workspace, stacked, workspace_options
from hgd_schemas.records import Mode
from hgd_tracker.clock import machine_zone, now_in, parse_at
from hgd_tracker.entries import Entry, checked_name, day_of
from hgd_tracker.tracker import Tracker


@click.group()
@workspace_options
def log() -> None:
    """Log an hour: a game that you played, or one that you designed."""


_entry_options = stacked(
    choosing.as_option,
    choosing.at_option,
    choosing.zone_option,
    choosing.event_option,
    choosing.note_option,
    pass_workspace,
)


@log.command()
@click.argument("game", required=False)
@click.option("--with", "companions", metavar="NAME", multiple=True, help="May be repeated.")
@click.option("--with-others", is_flag=True, help="You had company, but name nobody.")
@click.option("--everyone", is_flag=True, help="Log it for each --with person too.")
@click.option("--own", is_flag=True, help="It is your own game.")
@_entry_options
def play(workspace: Workspace, game: str | None, everyone: bool, **details: Any) -> None:
    """Log a game that you played.

    GAME is a slug, a title, or any game from outside the catalog.

    \b
    Example:
      hgd log play suwena --with Ada --note "Won by one pair."
    """
    if everyone and not details["companions"]:
        raise click.UsageError("--everyone needs the others' names: give --with NAME for each.")
    tracker = workspace.tracker()
    details["companions"] = choosing.choose_people(details["companions"], "--with")
    typed = ask("What did you play?", "GAME") if game is None else game
    entry = new_entry(tracker, "play", typed, **details)
    entry = replace(entry, game=choosing.choose_game(tracker.catalog, entry.game))
    keep(tracker, entry, for_everyone=everyone, ask_note=details["note"] is None)


@log.command()
@click.argument("title", required=False)
@click.option("--sketch", is_flag=True, help="It is only a sketch, for half points.")
@_entry_options
def design(workspace: Workspace, title: str | None, **details: Any) -> None:
    """Log a game that you designed. To put its rules in the archive, use `hgd new`.

    \b
    Example:
      hgd log design "Kettle Race" --sketch
    """
    tracker = workspace.tracker()
    typed = ask("What is it called?", "TITLE") if title is None else title
    keep(tracker, new_entry(tracker, "design", typed, **details))


@click.command()
@click.argument("name", required=False)
@pass_workspace
def whoami(workspace: Workspace, name: str | None) -> None:
    """Show or change the name that you log under.

    \b
    Example:
      hgd whoami Ada
    """
    store = workspace.tracker(create=name is not None).store
    if name is not None:
        store.set_setting("me", checked_name(name))
    say(store.setting("me") or "Nobody yet. `hgd whoami NAME` sets it.")
    say(f"Hours are kept in {workspace.db_path}")


def new_entry(
    tracker: Tracker,
    mode: Mode,
    game: str,
    *,
    person: str | None = None,
    at: str | None = None,
    zone: tzinfo | None = None,
    event: str | None = None,
    note: str | None = None,
    **details: Any,
) -> Entry:
    """An entry from a command's options, asking for the name if it is not known."""
    zone = zone or machine_zone()
    claimed = tracker.catalog.day_named(event) if event else None
    moment = now_in(zone) if at is None else parse_at(at, zone, now_in(zone), claimed)
    return Entry(
        person=choosing.choose_person(tracker, person),
        day=claimed or day_of(moment),
        at=moment,
        mode=mode,
        game=game,
        note=note or "",
        **details,
    ).checked()


def keep(
    tracker: Tracker, entry: Entry, *, for_everyone: bool = False, ask_note: bool = False
) -> None:
    """Save an entry, and show what it scores."""
    if ask_note:
        entry = replace(entry, note=ask_optional("How did it go? A few words, or a link"))
    entries = tracker.log(entry, for_everyone=for_everyone)
    choosing.remember_person(tracker, entry.person)
    say_scored(tracker, entries)
