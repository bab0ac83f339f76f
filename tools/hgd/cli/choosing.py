"""Who, when and which game: the options and questions that the tracker's commands share."""

from collections.abc import Sequence
from datetime import date, timedelta, tzinfo

import click

from hgd.cli.terminal import ask, confirm, warn
from hgd_schemas.names import split_names
from hgd_schemas.times import parse_zone
from hgd_tracker.catalog import Catalog, SharedTitle
from hgd_tracker.clock import machine_zone, today_in
from hgd_tracker.entries import checked_name
from hgd_tracker.tracker import Tracker

as_option = click.option("--as", "person", metavar="NAME", help="Whose hours.")
at_option = click.option("--at", metavar="TIME", help="14:30, 2pm, 'yesterday 23:00' or ISO.")
event_option = click.option("--event", metavar="E", help="An event's id, or a date.")
note_option = click.option("--note", metavar="TEXT", help="How it went, or a link.")
zone_option = click.option(
    "--tz",
    "zone",
    metavar="ZONE",
    envvar="HGD_TZ",
    callback=lambda _ctx, _option, typed: parse_zone(typed) if typed else None,
    help="Europe/Helsinki or +05:30. Default: this machine's.",
)


def choose_person(tracker: Tracker, typed: str | None) -> str:
    if typed is None:
        typed = tracker.store.setting("me") or ask("What is your name?", "--as NAME")
    return checked_name(typed)


def choose_people(typed: Sequence[str], option: str) -> tuple[str, ...]:
    """`Bo, Cy` may be two people or one, so it is split only if the person typing says so."""
    people: list[str] = []
    for name in typed:
        parts = split_names(name)
        if parts[1:] and confirm(f"Is “{name}” {len(parts)} people?", default=True):
            people += parts
            continue
        if parts[1:]:
            warn(f"“{name}” is kept as one name. For several people, give {option} for each.")
        people.append(name)
    return tuple(people)


def remember_person(tracker: Tracker, person: str) -> None:
    """The first name that is used is taken to be the keyboard's owner."""
    if not tracker.store.setting("me"):
        tracker.store.set_setting("me", person)
        warn(f"From now on you are {person}, unless you give --as. `hgd whoami NAME` changes that.")


def choose_day(
    tracker: Tracker, event: str | None, zone: tzinfo | None, person: str | None = None
) -> date:
    today = today_in(zone or machine_zone())
    if not event:
        return tracker.default_day(today, person)
    spoken = {"today": today, "yesterday": today - timedelta(days=1)}
    return spoken.get(event.lower()) or tracker.catalog.day_named(event)


def choose_game(catalog: Catalog, typed: str) -> str:
    """A slug, or the text as typed. A near miss is swapped only if the player says so."""
    try:
        game = catalog.resolve(typed)
    except SharedTitle as shared:
        return ask(f"{shared} Which one?", "the game's slug", list(shared.choices))
    if slug := catalog.near_miss(game):
        title = catalog.games[slug].title
        if confirm(f"“{typed}” is not in the catalog. Did you mean {title}?", default=True):
            return slug
        warn(f"“{typed}” is not in the catalog, and is kept as typed. Did you mean {title}?")
        warn(f"If so: hgd edit last --game {slug}")
    return game
