"""Becoming a player, and being one again on another phone."""

import secrets

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from hgd.party.context import current_player, go_to, party, players, saving, tracker
from hgd.party.members.players import Player
from hgd_schemas.text import closest, name_key
from hgd_schemas.times import parse_zone
from hgd_tracker.entries import checked_name

pages = Blueprint("joining", __name__)


@pages.get("/join")
def form() -> ResponseReturnValue:
    if current_player():
        return redirect(url_for("party.my_day.page"))
    # Made before the form is sent, so that sending it twice is still one player.
    session.setdefault("joining", secrets.token_urlsafe(16))
    name = request.args.get("name", "")
    similar = _similar_name(name) if name else None
    is_taken = similar in players().names()
    zone = request.args.get("zone")
    return render_template(
        "join.html",
        name=name,
        similar=similar,
        is_taken=is_taken,
        zone=zone or party().zone,
        is_zone_chosen=bool(zone),
    )


@pages.post("/join")
def join() -> ResponseReturnValue:
    name = checked_name(request.form.get("name", ""))
    zone = parse_zone(request.form.get("zone") or str(party().zone))
    if not current_player():
        if "sure" not in request.form and _similar_name(name):
            return go_to(url_for(".form", name=name, zone=str(zone)))
        token = session.get("joining") or secrets.token_urlsafe(16)
        with saving():
            players().join(name, zone, token)
            players().attend(_holder(token), party().today_in(zone))
        session["token"] = token
        session.pop("joining", None)
    return go_to(url_for("party.my_day.page"))


@pages.route("/me/<token>", methods=["GET", "POST"])
def resume(token: str) -> ResponseReturnValue:
    player = _holder(token)
    present = current_player()
    displaced = present if present and present.name != player.name else None
    if request.method != "POST":
        return render_template("resume.html", player=player, displaced=displaced)
    if zone := request.form.get("zone"):
        with saving():
            players().set_zone(player, parse_zone(zone))
    # The phone's owner is the first to be displaced, however many borrow it.
    if displaced and not players().holder_of(session.get("earlier", "")):
        session["earlier"] = session["token"]
    session["token"] = token
    if session.get("earlier") == token:
        del session["earlier"]
    return go_to(url_for("party.my_day.page"))


@pages.post("/me")
def hand_back() -> ResponseReturnValue:
    if "earlier" in session:
        session["token"] = session.pop("earlier")
    return go_to(url_for("party.my_day.page"))


def _holder(token: str) -> Player:
    refusal = "This link has been replaced. Ask the organiser for a new one."
    return players().holder_of(token) or abort(403, refusal)


def _similar_name(name: str) -> str | None:
    designers = {each for game in tracker().catalog.games.values() for each in game.designers}
    similar = closest(name, [*designers, *players().names()], cutoff=0.8)
    return similar if similar and name_key(similar) != name_key(name) else None
