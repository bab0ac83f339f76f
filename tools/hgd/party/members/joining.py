"""Becoming a member, and being one again in another browser."""

import secrets
from contextlib import suppress
from datetime import tzinfo

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from hgd.party.context import (
    current_player,
    go_to,
    is_organiser,
    party,
    players,
    saving,
    snapshot,
)
from hgd.party.members.knocks import Knock, KnockStore
from hgd.party.members.players import Player, digest
from hgd.party.server.live import concerns
from hgd_schemas.text import closest, name_key
from hgd_schemas.times import parse_zone
from hgd_tracker.database import DatabaseTrouble
from hgd_tracker.entries import checked_name, is_of
from hgd_tracker.renaming import is_taken

pages = Blueprint("joining", __name__)


@pages.get("/join")
def form() -> ResponseReturnValue:
    if (event_id := request.args.get("event")) in snapshot().catalog.events:
        session["event"] = event_id
    if not current_player() and players().holder_of(session.get("joining", "")):
        session["token"] = session.pop("joining")
    elif not current_player():
        return _join_page()
    return redirect(url_for("party.my_day.page"))


def _join_page() -> str:
    # Made before the form is sent, so that sending it twice is still one player.
    token = session.setdefault("joining", secrets.token_urlsafe(16))
    if knock := _knocks().get(digest(token)):
        return render_template("waiting.html", knock=knock)
    name, zone = request.args.get("name", ""), request.args.get("zone")
    known = _known_name(name) if name else None
    return render_template(
        "join.html",
        name=name,
        known=known,
        is_member=bool(known and is_taken(party().store.db, known)),
        is_namesake=bool(known and is_of(known, name)),
        is_closed=_is_closed(),
        event=snapshot().catalog.events.get(session.get("event", "")),
        zone=zone or party().zone,
        is_zone_chosen=bool(zone),
    )


@pages.post("/join")
def join() -> ResponseReturnValue:
    name, zone = checked_name(request.form.get("name", "")), _zone()
    if not current_player():
        token = session.get("joining") or secrets.token_urlsafe(16)
        is_new = not players().holder_of(token)
        if is_new and "sure" not in request.form and _known_name(name):
            return go_to(url_for(".form", name=name, zone=str(zone)))
        if is_new and _is_closed():
            abort(403, "Joining is closed. Ask the organiser to add you.")
        with saving():
            player = players().join(name, zone, token)
            players().attend(player, party().today_in(zone))
            _take_back_knock(token)  # they went back, and chose a name of their own
        session["token"] = token
        session.pop("joining", None)
    return go_to(url_for("party.my_day.page"))


@pages.post("/join/again")
def knock() -> ResponseReturnValue:
    """“That's me”. It only asks."""
    name = checked_name(request.form.get("name", ""))
    if "joining" in session and is_taken(party().store.db, name):
        with saving():
            _knocks().add(session["joining"], name, str(_zone()))
            concerns(name)
    return go_to(url_for(".form", asked="yes"))


@pages.post("/join/cancel")
def stop_knocking() -> ResponseReturnValue:
    with saving():
        _take_back_knock(session.pop("joining", ""))
    return go_to(url_for(".form"))


def _take_back_knock(token: str) -> None:
    if found := _knocks().get(digest(token)):
        _knocks().drop(found)
        concerns(found.name)


@pages.app_template_global()
def my_knocks() -> list[Knock]:
    return _knocks().waiting(player.name) if (player := current_player()) else []


@pages.get("/knocks")
def knocks() -> str:
    return render_template("knocks.html", player=current_player())


@pages.post("/knocks/<knock_id>")
def answer_knock(knock_id: str) -> ResponseReturnValue:
    player = current_player()
    with saving():
        found = _knocks().get(knock_id)
        # A browser could take its question back, and ask again under another name.
        if found and is_of(found.name, request.form.get("name", "")):
            if not (is_organiser() or (player and is_of(found.name, player.name))):
                abort(403, f"Only the organiser or {found.name} can let them in.")
            (_knocks().let_in if request.form.get("answer") == "yes" else _knocks().drop)(found)
            concerns(found.name)
    is_theirs = found and found.digest == digest(session.get("joining", ""))
    is_organising = is_organiser() and "organising" in request.form and not is_theirs
    return go_to(url_for("party.organising.page" if is_organising else ".form"))


@pages.route("/me/<token>", methods=["GET", "POST"])
def resume(token: str) -> ResponseReturnValue:
    player = _holder(token)
    present = current_player()
    displaced = present if present and present.name != player.name else None
    if request.method != "POST":
        return render_template("resume.html", player=player, displaced=displaced)
    with saving():
        players().note_use(token)
        if request.form.get("zone"):
            players().set_zone(player, _zone())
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


@pages.before_app_request
def note_who_came() -> None:
    """A member is here on a day when they open the party, and coming if they scan its poster."""
    if request.endpoint != "party.my_day.page" or "day" in request.args:
        return
    if not (player := current_player()):
        return
    today = party().today_in(player.zone)
    event = snapshot().catalog.events.get(session.pop("event")) if "event" in session else None
    for day in {today, max(today, event.date if event else today)}:
        if not players().has_attended(player, day):
            with suppress(DatabaseTrouble), saving():  # the page can be read all the same
                players().attend(player, day)


def _knocks() -> KnockStore:
    return KnockStore(party().store)


def _zone() -> tzinfo:
    return parse_zone(request.form.get("zone") or str(party().zone))


def _is_closed() -> bool:
    return players().is_joining_closed() and not is_organiser()


def _holder(token: str) -> Player:
    refusal = "This link has been replaced. Ask the organiser for a new one."
    return players().holder_of(token) or abort(403, refusal)


def _known_name(name: str) -> str | None:
    """A member who has this name, or else a member or designer whose name is close to it."""
    if is_taken(party().store.db, name):
        return player.name if (player := players().find(name)) else name
    designers = {each for game in snapshot().catalog.games.values() for each in game.designers}
    similar = closest(name, [*designers, *players().player_names()], cutoff=0.8)
    return similar if similar and name_key(similar) != name_key(name) else None
