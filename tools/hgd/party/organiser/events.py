"""Making and changing events, and their posters."""

from collections.abc import Mapping
from datetime import date

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from hgd.archive.contents import Archive
from hgd.archive.events import save_event
from hgd.archive.findings import BadRecords
from hgd.archive.journal import locked
from hgd.archive.loading import load
from hgd.archive.writer import ArchiveWriter
from hgd.party.context import chosen_day, go_to, party, require_organiser, saving, snapshot
from hgd.party.organiser.archive import only_from_here, opened_archive
from hgd.slugs import slug_for
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Event
from hgd_schemas.text import name_key
from hgd_schemas.times import date_of, long_date, parse_moment

_PLAYED = """SELECT day FROM games WHERE NOT hidden UNION SELECT day FROM entries
    WHERE state = 'kept' AND person IN (SELECT person FROM players)"""

pages = Blueprint("events", __name__, url_prefix="/organiser")
pages.before_request(require_organiser)


def days_played() -> set[date]:
    return {date.fromisoformat(day) for (day,) in party().store.db.execute(_PLAYED)}


def latest_event() -> Event | None:
    """Today's, or else the last before it."""
    today = party().today_in(party().zone)
    past = (event for event in snapshot().catalog.events.values() if event.date <= today)
    return max(past, key=lambda event: event.date, default=None)


@pages.get("/event")
def form() -> str:
    """With `edit`, the event on that day. Otherwise a new one."""
    only_from_here()
    day, catalog = chosen_day(party().zone), snapshot().catalog
    event_id = catalog.event_on(day)
    if "edit" not in request.args or not event_id:
        usual = {"date": None if event_id else day, "timezone": party().zone}
        return render_template("event.html", event_id="", event=usual, is_played=False)
    event = catalog.events[event_id].model_dump(mode="json")
    is_played = day in days_played() | catalog.days()
    return render_template("event.html", event_id=event_id, event=event, is_played=is_played)


@pages.post("/event")
def save() -> ResponseReturnValue:
    only_from_here()
    with opened_archive() as archive:
        event_id = _id_for(archive, request.form)
        before = archive.catalog.events.get(event_id)
        try:
            with locked(archive.root):
                writer = ArchiveWriter(load(archive.root))
                day = save_event(writer, request.form, event_id).meta.date
        except BadRecords as bad:
            lines = (f"{(f.field or 'event').title()}: {f.message}" for f in bad.findings)
            raise BadInput(" ".join(lines)) from None
    if before and before.date != day:
        with saving():  # those who said that they were coming
            sql = "INSERT OR IGNORE INTO attendance SELECT ?, player FROM attendance WHERE day = ?"
            party().store.db.execute(sql, [str(day), str(before.date)])
    return go_to(url_for("party.organising.page", day=day, event="saved"))


def _id_for(archive: Archive, typed: Mapping[str, str]) -> str:
    """The event that is being edited, or else a new one. A form sent twice makes only one."""
    catalog, title, event_id = archive.catalog, typed.get("title", ""), typed.get("event_id", "")
    edited = catalog.events.get(event_id)
    if not (typed.get("date") or edited):
        raise BadInput("Choose a date.")
    day = edited.date if edited and not typed.get("date") else date_of(parse_moment(typed["date"]))
    if edited and edited.date != day and edited.date in days_played() | catalog.days():
        raise BadInput(
            f"“{edited.title}” has been played, so it stays on {long_date(edited.date)}. "
            "For another day, choose New event."
        )
    if (other := catalog.event_on(day)) and other != event_id:
        if edited or name_key(catalog.events[other].title) != name_key(title):
            raise BadInput(f"“{catalog.events[other].title}” is on that day already.")
        return other
    is_repeat = any(name_key(each.title) == name_key(title) for each in catalog.events.values())
    return event_id or slug_for(f"{title} {day}" if is_repeat else title, catalog.events, "day")


@pages.get("/poster")
def poster() -> str:
    catalog = snapshot().catalog
    event_id = catalog.event_on(chosen_day(party().zone))
    return render_template(
        "join_poster.html", id=event_id, event=catalog.events.get(event_id or "")
    )
