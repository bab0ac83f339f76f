"""The party's links, and replacing them while it runs."""

import hmac
from base64 import urlsafe_b64encode
from dataclasses import replace

from flask import Blueprint, current_app, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from hgd.party.context import Party, go_to, link_to, party, saving
from hgd.party.organiser.archive import only_from_here
from hgd.party.server.guards import csrf_token, matches
from hgd_schemas.errors import BadInput

pages = Blueprint("links", __name__, url_prefix="/organiser/links")
pages.before_request(only_from_here)


def current() -> dict[str, str]:
    return {
        "Join": link_to("party.my_day.page"),
        "Wall": link_to("party.wall.wall"),
        "Organiser": _way_in(party()),
    }


@pages.get("")
def confirm() -> str:
    """The organiser sees their next link beforehand, so that a lost reply cannot lock them out."""
    return render_template("links.html", link=_way_in(_next()))


@pages.post("")
def replace_links() -> ResponseReturnValue:
    new = _next()
    if not matches(request.form.get("link"), _way_in(new)):
        raise BadInput("This page is out of date. Reload it.")
    with saving():
        new.store.set_setting("party code", new.code)
        new.store.set_setting("party organiser", new.organiser_key)
    current_app.extensions["party"] = new
    session["organiser"] = new.organiser_key
    return go_to(url_for("party.organising.page", code=new.code, links="new", _anchor="chat"))


def _next() -> Party:
    """New keys: the same each time that this browser asks, and unknown to any other."""

    def after(old: str) -> str:
        mixed = hmac.digest(csrf_token().encode(), old.encode(), "sha256")
        return urlsafe_b64encode(mixed).decode()[: len(old)]

    return replace(party(), code=after(party().code), organiser_key=after(party().organiser_key))


def _way_in(to: Party) -> str:
    return link_to("party.organising.sign_in", code=to.code, key=to.organiser_key)
