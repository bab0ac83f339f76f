"""Making and changing events."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from hgd.archive.events import save_event
from hgd.archive.findings import BadRecords
from hgd.archive.writer import ArchiveWriter
from hgd.party.context import go_to
from hgd.party.organiser.archive import only_from_here, opened_archive
from hgd_schemas.errors import BadInput

pages = Blueprint("events", __name__, url_prefix="/organiser")
pages.before_request(only_from_here)


@pages.post("/event")
def name_event() -> ResponseReturnValue:
    with opened_archive() as archive:
        try:
            writer = ArchiveWriter(archive)
            event = save_event(writer, request.form, request.form.get("event_id") or None)
        except BadRecords as bad:
            lines = (f"{(f.field or 'event').title()}: {f.message}" for f in bad.findings)
            raise BadInput(" ".join(lines)) from None
    return go_to(url_for("party.organising.page", day=event.meta.date, event="saved"))
