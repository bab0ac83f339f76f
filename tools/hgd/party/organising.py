"""The organiser's desk: any entry, everyone's names, and new links."""

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from hgd.party.context import go_to, guests, is_organiser, link_to, party, tracker
from hgd.party.guards import matches
from hgd.party.wall import current_days
from hgd_schemas.errors import BadInput

pages = Blueprint("organising", __name__, url_prefix="/organiser")


@pages.before_request
def _organisers_only() -> None:
    key = (request.view_args or {}).get("key")
    if not is_organiser() and not matches(key, party().organiser_key):
        abort(403, "This is for the organiser. Their link is shown where `hgd party` is running.")


@pages.get("/key/<key>")
def sign_in(key: str) -> ResponseReturnValue:
    session["organiser"], session.permanent = party().organiser_key, True
    return redirect(url_for(".desk"))


@pages.get("/")
def desk() -> ResponseReturnValue:
    hours, typed = tracker(), request.args.get("day")
    return render_template(
        "organiser.html",
        days=[hours.day(hours.catalog.day_named(typed))] if typed else current_days(),
        names=guests().names(),
        wishes=guests().wishes(),
        deleted=hours.store.get(request.args.get("deleted", ""), ["deleted"]),
    )


@pages.post("/merge")
def merge() -> ResponseReturnValue:
    tracker().store.rename(request.form.get("old", ""), request.form.get("new", ""))
    return go_to(url_for(".desk"))


@pages.post("/link")
def reissue() -> ResponseReturnValue:
    if (name := request.form.get("name", "")) not in guests().names():
        raise BadInput("Nobody here has that name.")
    link = link_to("party.joining.resume", token=guests().reissue(name, party().zone))
    return render_template("link.html", name=name, link=link)
