"""For the organiser: anyone's hours, people with no phone, names, and new links."""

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
from hgd.party.members.players import Player
from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key
from hgd_tracker.entries import checked_name, is_of, new_id
from hgd_tracker.renaming import is_taken, renames

pages = Blueprint("people", __name__, url_prefix="/organiser")
pages.before_request(require_organiser)


@pages.get("/person")
def person() -> str:
    name, hours = _known_name(request.args.get("name", "")), tracker()
    player = players().find(name)
    zone = player.zone if player else party().zone
    day = chosen_day(zone)
    return render_template(
        "person.html",
        name=name,
        player=player,
        has_phone=players().has_phone(name),
        day=hours.day(day, name),
        games=games().of(name),
        consent=consents().of(name).get(day, Consent(name, day, None)),
        covers=" ".join(players().ids_of(name)),
        people=[each for each in players().player_names() if each != name],
        hours=[("", "Now"), *hours_to_choose({day}, zone)],
        nonce=new_id(),
        deleted=hours.store.get(request.args.get("deleted", ""), ["deleted"]),
    )


@pages.post("/people")
def add() -> ResponseReturnValue:
    with saving():
        player = players().named(checked_name(request.form.get("name", "")), party().zone)
        players().attend(player, chosen_day(player.zone))
    return go_to(url_for(".person", name=player.name))


@pages.post("/person/entries")
def log() -> ResponseReturnValue:
    entry = log_for(_player())
    return go_to(url_for(".person", name=entry.person, day=entry.day, saved=entry.id))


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
    return go_to(url_for("party.organising.page", renamed="yes", _anchor="names"))


@pages.post("/merge/<rename_id>/undo")
def undo_merge(rename_id: str) -> ResponseReturnValue:
    with saving():
        party().store.take_back(rename_id)
    return go_to(url_for("party.organising.page", renamed="undone", _anchor="names"))


@pages.post("/link")
def reissue() -> ResponseReturnValue:
    name = _known_name(request.form.get("name", ""))
    with saving():
        token = players().reissue(name, party().zone, request.form.get("nonce"))
    link = players().holder_of(token) and link_to("party.joining.resume", token=token)
    return render_template("link.html", name=name, link=link)


def _player() -> Player:
    with saving():
        return players().named(_known_name(request.args.get("name", "")), party().zone)


def _known_name(typed: str) -> str:
    if not typed:
        raise BadInput("Choose a name first.")
    if not is_taken(party().store.db, typed):
        raise BadInput("Nobody here has that name.")
    return next((name for name in players().names() if is_of(name, typed)), typed)
