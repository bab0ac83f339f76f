"""A player's own pages: logging, their day, and their say over publishing it."""

from dataclasses import replace
from datetime import date, timedelta

from flask import Blueprint, Response, abort, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from hgd.party import offers
from hgd.party.context import current_player, go_to, guests, is_organiser, party, tracker
from hgd.party.entry_form import filled_in, hours_of
from hgd.party.guests import Player
from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key, unique_names
from hgd_schemas.times import parse_zone, pinned
from hgd_tracker.clock import now_in, parse_at, zone_for_editing
from hgd_tracker.database import writing
from hgd_tracker.days import Day
from hgd_tracker.entries import Entry, id_from, new_id
from hgd_tracker.publishing import log_text
from hgd_tracker.tracker import moved

MAX_ENTRIES_A_DAY = 200
_PICKS = 4

pages = Blueprint("playing", __name__)


@pages.get("/")
def my_day() -> ResponseReturnValue:
    if not (player := current_player()):
        return go_to(url_for("party.joining.form"))
    hours, today = tracker(), party().today_in(player.zone)
    day = hours.day(_chosen_day(player), player.name)
    saved = next((s for s in day.scored if s.entry.id == request.args.get("saved")), None)
    suggestions = hours.suggestions(day, player.name, None)
    return render_template(
        "my_day.html",
        player=player,
        day=day,
        other_day=day.date - timedelta(days=1) if day.date == today else today,
        is_today=day.date == today,
        timeline=list(day.timeline(player.name, now_in(player.zone))),
        saved=saved,
        near_miss=saved
        and saved.entry.mode == "play"
        and hours.catalog.near_miss(saved.entry.game),
        deleted=hours.store.get(request.args.get("deleted", ""), ["deleted"]),
        offers=offers.offers_for(hours, player.name, day.date),
        catalog=hours.catalog,
        suggestion=next(iter(suggestions), None),
        picks=_picks(day, suggestions),
        people=[each.name for each in guests().players() if each.name != player.name],
        hours=[("", "Now")] * (day.date == today) + hours_of(day.date, player.zone),
        nonce=new_id(),
        wish=next((w for w in guests().wishes(day.date) if w.person == player.name), None),
        token=session["token"],
    )


@pages.post("/entries")
def log() -> ResponseReturnValue:
    player, hours, form = _player(), tracker(), request.form
    at = parse_at(form.get("at") or "now", player.zone, now_in(player.zone))
    # The same form sent again gets the same id, and so is the same entry.
    nonce = form.get("nonce") or new_id()
    sending = id_from(player.id, nonce, form.get("mode", ""), form.get("game", ""))
    blank = Entry(
        id=sending, person=player.name, day=party().day_for(at), at=at, mode="play", game=""
    )
    with writing(hours.store.db):
        if earlier := hours.store.get(sending):
            hours.edit(filled_in(earlier, form, hours.catalog))
        elif not hours.store.get(sending, ["deleted"]):
            _keep(filled_in(blank, form, hours.catalog))
    return go_to(url_for(".my_day", day=(earlier or blank).day, saved=sending))


@pages.get("/entries/<entry_id>")
def edit_form(entry_id: str) -> ResponseReturnValue:
    entry, player = _own_entry(entry_id), current_player()
    at = entry.at or now_in(party().zone)
    zone = zone_for_editing(at, player.zone if player else party().zone)
    names = unique_names((*entry.companions, *(each.name for each in guests().players())))
    return render_template(
        "edit.html",
        entry=entry,
        game=tracker().catalog.typed_as(entry.game),
        people=[name for name in names if name_key(name) != name_key(entry.person)],
        hours=[("", f"{at:%H:%M}, as logged"), *hours_of(entry.day, zone)],
    )


@pages.post("/entries/<entry_id>")
def edit(entry_id: str) -> ResponseReturnValue:
    hours, zone = tracker(), party().zone
    with writing(hours.store.db):
        entry = _own_entry(entry_id)
        if "game_only" in request.form:
            entry = replace(entry, game=hours.catalog.resolve(request.form["game_only"]))
        else:
            entry = filled_in(entry, request.form, hours.catalog)
        if typed := request.form.get("at"):
            zone = zone_for_editing(entry.at or now_in(zone), zone)
            entry = moved(entry, parse_at(typed, zone, now_in(zone), entry.day))
        hours.edit(entry)
    return _back_to(entry, saved=entry.id)


@pages.post("/entries/<entry_id>/delete")
def delete(entry_id: str) -> ResponseReturnValue:
    tracker().delete(entry := _own_entry(entry_id))
    return _back_to(entry, deleted=entry.id)


@pages.post("/entries/<entry_id>/restore")
def restore(entry_id: str) -> ResponseReturnValue:
    tracker().restore(entry := _own_entry(entry_id))
    return _back_to(entry, saved=entry.id)


@pages.post("/offers/<offer_id>")
def answer(offer_id: str) -> ResponseReturnValue:
    player, hours = _player(), tracker()
    day = _chosen_day(player)
    with writing(hours.store.db):
        for offer in offers.offers_for(hours, player.name, day):
            if offer.entry.id == offer_id and "decline" in request.form:
                offers.decline(hours, offer)
            elif offer.entry.id == offer_id and offer.entry.at:
                at = pinned(offer.entry.at.astimezone(player.zone))
                day = _keep(replace(offer.entry, at=at, day=party().day_for(at))).day
    return go_to(url_for(".my_day", day=day, saved=offer_id))


@pages.get("/rules/<slug>")
def rules(slug: str) -> ResponseReturnValue:
    shelf = party().shelf()
    game = shelf.catalog.games.get(slug) or abort(404)
    typed = shelf.catalog.typed_as(slug)
    return render_template("rules.html", game=game, rules=shelf.rules(slug), typed=typed)


@pages.get("/log.yml")
def download() -> ResponseReturnValue:
    player, hours = _player(), tracker()
    day, notes = _chosen_day(player), "notes" in request.args
    if not (entries := hours.for_publishing(player.name, day, notes=notes)):
        raise BadInput("You have logged nothing on this day.")
    headers = {"Content-Disposition": f'attachment; filename="hours-{day}.yml"'}
    return Response(log_text(entries), mimetype="application/yaml", headers=headers)


@pages.post("/publishing")
def choose_publishing() -> ResponseReturnValue:
    player, choice = _player(), request.form.get("publish")
    day = _chosen_day(player)
    guests().set_wish(player, day, publish=choice in ("hours", "notes"), notes=choice == "notes")
    return go_to(url_for(".my_day", day=day, _anchor="sharing"))


@pages.post("/zone")
def change_zone() -> ResponseReturnValue:
    guests().set_zone(_player(), parse_zone(request.form.get("zone", "")))
    return go_to(url_for(".my_day"))


def _player() -> Player:
    return current_player() or abort(403, "Join the party first, or open your own link.")


def _chosen_day(player: Player) -> date:
    typed = request.args.get("day")
    return tracker().catalog.day_named(typed) if typed else party().today_in(player.zone)


def _keep(entry: Entry) -> Entry:
    hours = tracker()
    if hours.store.count(entry.person, entry.day) >= MAX_ENTRIES_A_DAY:
        raise BadInput(f"A day takes up to {MAX_ENTRIES_A_DAY} entries. Delete some first.")
    return hours.log(entry)[0]


def _is_mine(entry: Entry) -> bool:
    player = current_player()
    return player is not None and name_key(player.name) == name_key(entry.person)


def _own_entry(entry_id: str) -> Entry:
    entry = tracker().store.get(entry_id, ("kept", "deleted"))
    if entry is None or not (_is_mine(entry) or is_organiser()):
        abort(403, "You can change only your own entries.")
    return entry


def _back_to(entry: Entry, **outcome: str) -> ResponseReturnValue:
    endpoint = ".my_day" if _is_mine(entry) else "party.organising.desk"
    return go_to(url_for(endpoint, day=entry.day, **outcome))  # type: ignore[arg-type]


def _picks(day: Day, suggestions: list[str]) -> tuple[str, ...]:
    """What others have just played, then games from the catalog."""
    catalog, mine = tracker().catalog, {each.title for each in day.scored}
    recent = tracker().store.latest(day.date, 5 * _PICKS)
    theirs = unique_names(entry.game for entry in recent if catalog.title_of(entry) not in mine)
    return unique_names(map(catalog.typed_as, (*theirs[:2], *suggestions[:_PICKS])))[:_PICKS]
