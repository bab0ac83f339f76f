"""The zine and the site, as files. Each holds all that has a Yes, and nothing that has lost one."""

from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from hgd.archive.events import games_of
from hgd.party.context import chosen_day, party
from hgd.party.organiser.archive import only_from_here, opened_archive, require_up_to_date
from hgd.party.organiser.events import latest_event
from hgd.party.server.site import served_site
from hgd.site.build.zipping import zip_site
from hgd.zine import make_zine
from hgd_schemas.errors import BadInput

pages = Blueprint("downloads", __name__, url_prefix="/organiser")
pages.before_request(only_from_here)


@pages.get("/zine")
def zine() -> ResponseReturnValue:
    latest = None if request.args.get("day") else latest_event()
    day, fold = latest.date if latest else chosen_day(party().zone), "fold" in request.args
    with opened_archive() as archive:
        require_up_to_date(archive)
        if not (event_id := archive.catalog.event_on(day)):
            raise BadInput("A zine is made of one event's games. Name this day first.")
        if not games_of(archive, event_id):
            raise BadInput("None of this event's games has a Yes yet, so its zine would be empty.")
        made = make_zine(archive, event_id, fold=fold, paper=request.args.get("paper", "a4"))
    if made.warnings and "anyway" not in request.args:
        return render_template("zine.html", warnings=made.warnings)
    return _download(made.pdf, "application/pdf", f"zine-{day}.pdf")


@pages.get("/site.zip")
def site() -> Response:
    with opened_archive() as archive, TemporaryDirectory() as scratch:
        require_up_to_date(archive)
        out = Path(scratch) if served_site() else None  # or the served one would lose its address
        return _download(zip_site(archive.root, out), "application/zip", "site.zip")


def _download(data: bytes, kind: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, mimetype=kind, headers=headers)
