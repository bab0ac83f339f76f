"""Becoming a player, and being one again on another phone."""

import secrets

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from hgd.party.context import current_player, go_to, guests, party, tracker
from hgd.party.guests import Player
from hgd_schemas.text import closest, name_key
from hgd_schemas.times import parse_zone
from hgd_tracker.entries import checked_name

pages = Blueprint("joining", __name__)


@pages.get("/join")
def form() -> ResponseReturnValue:
    if current_player():
        return redirect(url_for("party.playing.my_day"))
    # Made before the form is sent, so that sending it twice is still one player.
    session.setdefault("joining", secrets.token_urlsafe(16))
    name = request.args.get("name", "")
    similar = _similar_name(name) if name else None
    is_taken = similar in guests().names()
    return render_template(
        "join.html", name=name, similar=similar, is_taken=is_taken, zone=party().zone
    )


@pages.post("/join")
def join() -> ResponseReturnValue:
    name = checked_name(request.form.get("name", ""))
    zone = parse_zone(request.form.get("zone") or str(party().zone))
    if not current_player():
        if "sure" not in request.form and _similar_name(name):
            return go_to(url_for(".form", name=name))
        token = session.get("joining") or secrets.token_urlsafe(16)
        guests().join(name, zone, token)
        session["token"] = token
        session.pop("joining", None)
    return go_to(url_for("party.playing.my_day"))


@pages.route("/me/<token>", methods=["GET", "POST"])
def resume(token: str) -> ResponseReturnValue:
    player = _holder(token)
    if request.method != "POST":
        return render_template("resume.html", player=player)
    if zone := request.form.get("zone"):
        guests().set_zone(player, parse_zone(zone))
    session["token"] = token
    return go_to(url_for("party.playing.my_day"))


def _holder(token: str) -> Player:
    refusal = "This link has been replaced. Ask the organiser for a new one."
    return guests().holder_of(token) or abort(403, refusal)


def _similar_name(name: str) -> str | None:
    designers = {each for game in tracker().catalog.games.values() for each in game.designers}
    similar = closest(name, [*designers, *guests().names()], cutoff=0.8)
    return similar if similar and name_key(similar) != name_key(name) else None
