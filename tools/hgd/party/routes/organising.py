"""The organiser's page: any entry, everyone's names, and new links."""

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from hgd.party.context import (
    chosen_day,
    consents,
    go_to,
    is_organiser,
    link_to,
    party,
    players,
    saving,
    tracker,
)
from hgd.party.guards import matches
from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key
from hgd_tracker.entries import checked_name, new_id
from hgd_tracker.renaming import is_taken, renames

pages = Blueprint("organising", __name__, url_prefix="/organiser")


@pages.before_request
def _organisers_only() -> None:
    key = (request.view_args or {}).get("key")
    if not is_organiser() and not matches(key, party().organiser_key):
        abort(403, "This is for the organiser. Their link was shown when the party was started.")


@pages.get("/key/<key>")
def sign_in(key: str) -> ResponseReturnValue:
    session["organiser"], session.permanent = party().organiser_key, True
    return redirect(url_for(".page"))


@pages.get("/")
def page() -> ResponseReturnValue:
    hours, day, person = tracker(), chosen_day(party().zone), request.args.get("person")
    return render_template(
        "organiser.html",
        date=day,
        day=person and hours.day(day, person),
        names=players().names(),
        consents=consents().all(day),
        renames=renames(hours.store.db),
        nonce=new_id(),
        deleted=hours.store.get(request.args.get("deleted", ""), ["deleted"]),
    )


@pages.get("/merge")
def confirm_merge() -> ResponseReturnValue:
    old = _known_name(request.args.get("old", ""))
    new = checked_name(request.args.get("new", ""))
    is_merge = name_key(old) != name_key(new) and is_taken(party().store.db, new)
    return render_template("merge.html", old=old, new=new, is_merge=is_merge)


@pages.post("/merge")
def merge() -> ResponseReturnValue:
    old, new = request.form.get("old", ""), request.form.get("new", "")
    with saving():
        store = party().store
        is_repeat = any((done.old, done.new) == (old, new) for done in renames(store.db)[:1])
        if not is_repeat or is_taken(store.db, old):
            store.rename(old, new)
    return go_to(url_for(".page", renamed="yes", _anchor="names"))


@pages.post("/merge/<rename_id>/undo")
def undo_merge(rename_id: str) -> ResponseReturnValue:
    with saving():
        party().store.take_back(rename_id)
    return go_to(url_for(".page", renamed="undone", _anchor="names"))


@pages.post("/link")
def reissue() -> ResponseReturnValue:
    name = _known_name(request.form.get("name", ""))
    with saving():
        token = players().reissue(name, party().zone, request.form.get("nonce"))
    link = players().holder_of(token) and link_to("party.joining.resume", token=token)
    return render_template("link.html", name=name, link=link)


def _known_name(name: str) -> str:
    if name not in players().names():
        raise BadInput("Nobody here has that name." if name else "Choose a name first.")
    return name
