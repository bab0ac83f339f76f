"""A player's own page, and the parts of it that keep themselves fresh."""

import time
from datetime import date, timedelta

from flask import Blueprint, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from hgd.guesses import Table
from hgd.guesses.materials import KIT
from hgd.party.context import (
    chosen_day,
    comments,
    consents,
    current_player,
    games,
    go_to,
    party,
    players,
    required_player,
    saving,
    snapshot,
    tracker,
)
from hgd.party.day.consent import Consent
from hgd.party.day.entry_form import hours_to_choose
from hgd.party.day.offers import all_offers
from hgd.party.day.suggestions import suggestions
from hgd.party.members.players import Player
from hgd.party.room.games import NEW_FOR
from hgd_schemas.text import unique_names
from hgd_schemas.times import parse_zone
from hgd_tracker.clock import now_in, today_in
from hgd_tracker.days import Day
from hgd_tracker.entries import is_of, new_id
from hgd_tracker.scoring import Scored

_PICKS = 4
_GAMES_TO_TRY = 4
_REFRESHES_A_SECOND = 20  # from the whole room

pages = Blueprint("my_day", __name__)


@pages.get("/")
def page() -> ResponseReturnValue:
    if not (player := current_player()):
        return go_to(url_for("party.joining.form"))
    hours, today = tracker(), party().today_in(player.zone)
    day = hours.day(chosen_day(player.zone), player.name)
    saved, table, days = _saved(player, day), _table(), consents().of(player.name)
    suggested = suggestions(snapshot(), day, player.name, table, _PICKS)
    # Far from the organiser, the event's day and the phone's own may have different dates.
    choosable = {day.date, today_in(player.zone)} if day.date == today else {day.date}
    deleted = hours.store.get(request.args.get("deleted", ""), ["deleted"])
    return render_template(
        "my_day.html",
        **_live_parts(player, day.date),
        day=day,
        day_before=day.date - timedelta(days=1),
        timeline=list(day.timeline(player.name, now_in(player.zone))),
        saved=saved,
        near_miss=saved
        and saved.entry.mode == "play"
        and not saved.entry.game_id
        and hours.catalog.near_miss(saved.entry.game),
        deleted=deleted if deleted and is_of(deleted.person, player.name) else None,
        table=table,
        kit=KIT,
        suggestion=next(iter(suggested), None),
        picks=_picks(day, suggested),
        hours=[("", "Now"), *hours_to_choose(choosable, player.zone)],
        nonce=new_id(),
        consent=days.get(day.date, Consent(player.name, day.date, None)),
        was_answered=consents().was_answered(player.name, day.date),
        covers=" ".join(players().ids_of(player.name)),
        days=days.values(),
        my_comments=comments().by(player.name),
        my_games=games().of(player.name),
        token=session["token"],
        earlier_player=players().holder_of(session.get("earlier", "")),
    )


@pages.get("/live")
def live() -> ResponseReturnValue:
    player = required_player()
    page = render_template("live.html", **_live_parts(player, chosen_day(player.zone)))
    seconds = max(3, players().count() // _REFRESHES_A_SECOND)
    return page, {"Refresh-After": str(seconds)}


@pages.post("/zone")
def change_zone() -> ResponseReturnValue:
    with saving():
        players().set_zone(required_player(), parse_zone(request.form.get("zone", "")))
    return go_to(url_for(".page"))


def _live_parts(player: Player, day: date) -> dict[str, object]:
    since = time.time() - NEW_FOR
    return {
        "to_try": games().to_try(day, player.name, since, _GAMES_TO_TRY),
        "game_count": games().count(day),
        "new_since": since,
        "unseen": comments().unseen_by(player.name),
        "player": player,
        "date": day,
        "today": party().today_in(player.zone),
        "catalog": snapshot().catalog,
        "offers": all_offers(tracker(), player.name, day),
        "people": [name for name in players().player_names() if name != player.name],
    }


def _saved(player: Player, shown: Day) -> Scored | None:
    entry = tracker().store.get(request.args.get("saved", ""))
    if entry is None:
        return None
    day = shown if entry.day == shown.date else tracker().day(entry.day, player.name)
    return next((each for each in day.scored if each.entry.id == entry.id), None)


def _table() -> Table:
    count = request.args.get("players", 2, type=int)
    return Table(min(max(count, 1), 20), frozenset(request.args.getlist("have")) & {*KIT})


def _picks(day: Day, suggested: list[str]) -> tuple[str, ...]:
    """What others have just played, then games from the catalog."""
    catalog, mine = snapshot().catalog, {each.title for each in day.scored}
    recent = (e for e in tracker().store.latest(day.date, 5 * _PICKS) if not e.game_id)
    theirs = unique_names(entry.game for entry in recent if catalog.title_of(entry) not in mine)
    return unique_names(map(catalog.typed_as, (*theirs[:2], *suggested)))[:_PICKS]
