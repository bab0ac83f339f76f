"""For the organiser: anyone's hours, people with no phone, names, new links and removals."""

from typing import Any

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from hgd.party.context import (
    chosen_day,
    consents,
    games,
    go_to,
    link_to,
    party,
    players,
    require_organiser,
    saving,
    tracker,
)
from hgd.party.day.answering import answer_of
from hgd.party.day.consent import Consent
from hgd.party.day.entries import log_for
from hgd.party.day.entry_form import hours_to_choose
from hgd.party.day.receipts import saved_once
from hgd.party.members.players import Player
from hgd.party.members.removing import remove_player
from hgd_schemas.text import name_key
from hgd_tracker.entries import checked_name, new_id
from hgd_tracker.renaming import is_taken, renames

pages = Blueprint("people", __name__, url_prefix="/organiser")
pages.before_request(require_organiser)


@pages.get("/person")
def person() -> str:
    player, hours = _player(), tracker()
    name, zone, day = player.name, player.zone, chosen_day(player.zone)
    now = [("", "Now")] if day == party().today_in(zone) else []
    return render_template(
        "person.html",
        name=name,
        player=player,
        has_phone=players().has_phone(name),
        day=hours.day(day, name),
        games=games().of(name),
        consent=consents().of(name).get(day, Consent(name, day, None)),
        covers=" ".join(players().ids_of(name)),
        people=[each for each in players().present(day) if each != name],
        members=[each for each in players().player_names() if each != name],
        hours=[*now, *hours_to_choose({day}, zone)],
        nonce=new_id(),
        deleted=hours.store.get(request.args.get("deleted", ""), ["deleted"]),
    )


@pages.post("/people")
def add() -> ResponseReturnValue:
    with saving():
        name = checked_name(request.form.get("name", ""))
        player = players().named(name, party().zone, is_vouched_for=True)
        players().attend(player, chosen_day(player.zone))
    return go_to(url_for(".person", name=player.name, day=request.args.get("day")))


@pages.post("/person/entries")
def log() -> ResponseReturnValue:
    def save() -> str:
        entry = log_for(_player())
        return url_for(".person", name=entry.person, day=entry.day, saved=entry.id)

    return saved_once(save)


@pages.post("/person/publishing")
def record_answer() -> ResponseReturnValue:
    with saving():
        player = _player()
        answer, day = answer_of(player), chosen_day(player.zone)
        if answer != "no" and players().has_phone(player.name):
            abort(403, f"{player.name} has a phone here, so only they can say Yes.")
        consents().record(player, day, answer, via_organiser=True)
    return go_to(url_for(".person", name=player.name, day=day, _anchor="sharing"))


@pages.get("/merge")
def confirm_merge() -> ResponseReturnValue:
    old = _member(request.args.get("old", "")).name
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
    return _to_names(renamed="yes")


@pages.post("/merge/<rename_id>/undo")
def undo_merge(rename_id: str) -> ResponseReturnValue:
    with saving():
        party().store.take_back(rename_id)
    return _to_names(renamed="undone")


@pages.post("/link")
def reissue() -> ResponseReturnValue:
    name = _member(request.form.get("name", "")).name
    with saving():
        token = players().reissue(name, party().zone, request.form.get("nonce"))
    link = players().holder_of(token) and link_to("party.joining.resume", token=token)
    return render_template("link.html", name=name, link=link)


@pages.route("/person/removal", methods=["GET", "POST"])
def remove() -> ResponseReturnValue:
    day = chosen_day(party().zone)
    if request.method != "POST":
        return render_template("remove.html", name=_player().name, date=day)
    with saving():
        if player := players().find(request.args.get("name", "")):
            remove_player(party().store, player, day, every_day="every_day" in request.form)
    return _to_names(removed="yes")


@pages.post("/joining")
def set_joining() -> ResponseReturnValue:
    with saving():
        players().set_joining(is_closed=request.form.get("joining") == "closed")
    return _to_names(joining=request.form.get("joining"))


def _to_names(**notice: Any) -> ResponseReturnValue:
    day = request.args.get("day")
    return go_to(url_for("party.organising.page", day=day, **notice, _anchor="names"))


def _player() -> Player:
    return _member(request.args.get("name", ""))


def _member(name: str) -> Player:
    return players().find(name) or abort(400, "Nobody here has that name.")
