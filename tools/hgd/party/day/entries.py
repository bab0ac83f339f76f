"""Logging an hour, putting it right, and answering a companion's offer."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from hgd.party.context import (
    chosen_day,
    current_player,
    games,
    go_to,
    is_organiser,
    my_day_url,
    party,
    players,
    required_player,
    saving,
    tracker,
)
from hgd.party.day import offers, sends
from hgd.party.day.company import people_around
from hgd.party.day.entry_form import described, hours_to_choose, time_of
from hgd.party.day.receipts import saved_once, send_id
from hgd.party.members.players import Player
from hgd.party.room.sharing import Sharing
from hgd_schemas.text import tidy, unique_names
from hgd_schemas.times import pinned
from hgd_tracker.clock import now_in, parse_at, zone_for_editing
from hgd_tracker.entries import Entry, day_of, is_of
from hgd_tracker.tracker import moved

pages = Blueprint("entries", __name__)


@pages.post("/entries")
def log() -> ResponseReturnValue:
    player = required_player()
    return saved_once(lambda: _after_logging(player, log_for(player)))


def _after_logging(player: Player, entry: Entry) -> str:
    if not tracker().store.get(entry.id):  # it was sent again after it was deleted
        return my_day_url(player, entry.day, saved=entry.id, deleted=entry.id)
    if "game_id" in request.form:
        return url_for("party.room.game", game_id=entry.game_id, saved=entry.id, _anchor="play")
    return _where_they_were(player, entry.day, saved=entry.id)


def _where_they_were(player: Player, day: date, **notice: Any) -> str:
    """The forms on My day name their day, and those on the home page do not."""
    if "day" in request.args or day != party().today_in(player.zone):
        return my_day_url(player, day, **notice)
    return url_for("party.my_day.page", **notice)


def log_for(player: Player) -> Entry:
    """Save the form that was sent as this player's entry."""
    hours, form = tracker(), request.form
    at = time_of(form, player.zone)
    send = sends.Send(
        player,
        nonce=send_id(),
        attempt=min(max(form.get("attempt", 0, type=int), 0), 10**6),
        typed_at=at.isoformat() if form.get("at") else "",
        version=form.get("version", ""),
    )
    receive = sends.receive_play if "unless_logged" in form else sends.receive
    fill = partial(described, form=form, catalog=hours.catalog, games=games())
    with saving():
        return receive(hours, send, at, party().day_for(at), fill)


@pages.get("/entries/<entry_id>")
def edit_form(entry_id: str) -> ResponseReturnValue:
    entry, player = _own_entry(entry_id), current_player()
    at = entry.at or now_in(party().zone)
    zone = zone_for_editing(at, player.zone if player else party().zone)
    game = games().get(entry.game_id)
    names = unique_names((*entry.companions, *people_around(entry.day)))
    return render_template(
        "edit.html",
        entry=entry,
        version=sends.version_of(entry),
        game=game.title if game else tracker().catalog.typed_as(entry.game),
        people=[name for name in names if not is_of(name, entry.person)],
        hours=[("", f"{at:%H:%M}, as logged"), *hours_to_choose({entry.day, day_of(at)}, zone)],
    )


@pages.post("/entries/<entry_id>")
def edit(entry_id: str) -> ResponseReturnValue:
    return saved_once(lambda: _back_to(_edit(_own_entry(entry_id)), saved=entry_id))


def _edit(before: Entry) -> Entry:
    hours, zone, form = tracker(), party().zone, request.form
    if "game_only" in form:
        entry = replace(before, game=hours.catalog.resolve(form["game_only"]), game_id="")
    else:
        entry = described(before, form, hours.catalog, games())
    if typed := form.get("at"):
        zone = zone_for_editing(entry.at or now_in(zone), zone)
        entry = moved(entry, parse_at(typed, zone, now_in(zone), entry.day))
        if entry.at and party().day_for(entry.at) == party().event:
            entry = replace(entry, day=party().day_for(entry.at))
    sends.change(hours, entry, form.get("version"))
    if entry.mode == before.mode == "design" and entry.game_id == before.game_id:
        _retitle(entry, tidy(form.get("game", "")))
    return entry


def _retitle(hour: Entry, title: str) -> None:
    """A design hour has its game's title, so correcting one corrects the other."""
    game, designer = games().get(hour.game_id), players().find(hour.person)
    if game and designer and title not in ("", game.title, request.form.get("game_as_shown")):
        Sharing(tracker(), designer).retitle(game, title)


@pages.post("/entries/<entry_id>/delete")
def delete(entry_id: str) -> ResponseReturnValue:
    with saving():
        tracker().delete(entry := _own_entry(entry_id))
    return go_to(_back_to(entry, deleted=entry.id))


@pages.post("/entries/<entry_id>/restore")
def restore(entry_id: str) -> ResponseReturnValue:
    with saving():
        sends.require_room(tracker(), entry := _own_entry(entry_id))
        tracker().restore(entry)
    return go_to(_back_to(entry, saved=entry.id))


@pages.post("/offers/<offer_id>")
def answer(offer_id: str) -> ResponseReturnValue:
    player, hours = required_player(), tracker()
    day = chosen_day(player.zone)
    with saving():
        offer = next(
            (o for o in offers.all_offers(hours, player.name, day) if o.id == offer_id), None
        )
        if offer and "decline" in request.form:
            offers.decline(hours, offer)
            return go_to(_where_they_were(player, day, declined=offer_id))
        entry = _accept(player, offer) if offer else _accepted_before(offer_id)
    notice = {"saved": entry.id} if entry else {"offer": "changed"}
    return go_to(_where_they_were(player, day, **notice))


def _accept(player: Player, offer: offers.Offer) -> Entry:
    at = pinned((offer.entry.at or now_in(player.zone)).astimezone(player.zone))
    game = games().get(offer.entry.game_id)
    is_own = offer.entry.own or bool(game and game.is_by(player.name))
    entry = replace(offer.entry, at=at, day=party().day_for(at), own=is_own)
    if offer.replaces:
        return sends.change(tracker(), entry, None)
    entry = sends.add(tracker(), entry)
    sends.record_sender(tracker(), entry, sends.Send(player, offer.id))
    return entry


def _accepted_before(offer_id: str) -> Entry | None:
    """The entry that an earlier tap on the same offer made or corrected."""
    entry = tracker().store.get(request.args.get("corrects") or offer_id)
    return entry if entry and offer_id in (entry.id, offers.id_of_offer(entry)) else None


def _is_mine(entry: Entry) -> bool:
    player = current_player()
    return player is not None and is_of(entry.person, player.name)


def _own_entry(entry_id: str) -> Entry:
    entry = tracker().store.get(entry_id, ("kept", "deleted"))
    if entry is None or not (_is_mine(entry) or is_organiser()):
        abort(403, "You can change only your own entries.")
    return entry


def _back_to(entry: Entry, **notice: Any) -> str:
    if _is_mine(entry):
        return my_day_url(required_player(), entry.day, **notice)
    return url_for("party.people.person", name=entry.person, day=entry.day, **notice)
