"""A player's two pages: home, with the day's stream, and My day, with their own hours."""

from datetime import date, timedelta

from flask import Blueprint, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from hgd.guesses import Table
from hgd.guesses.materials import KIT
from hgd.party.context import (
    catalog,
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
    theme_of,
    tracker,
)
from hgd.party.day.company import people_around
from hgd.party.day.consent import Consent
from hgd.party.day.entry_form import hours_to_choose
from hgd.party.day.offers import all_offers
from hgd.party.day.suggestions import suggestions
from hgd.party.members.players import Player
from hgd.party.room.news import Reading
from hgd.party.room.stream import stream_of
from hgd_schemas.text import unique_names
from hgd_schemas.times import parse_zone
from hgd_tracker.clock import now_in, today_in
from hgd_tracker.days import Day
from hgd_tracker.entries import is_of
from hgd_tracker.scoring import Scored

_PICKS = 4

pages = Blueprint("my_day", __name__)


@pages.get("/")
def page() -> ResponseReturnValue:
    if not (player := current_player()) or "day" in request.args:
        return hours()
    day = tracker().day(party().today_in(player.zone), player.name)
    return render_template(
        "home.html",
        **_for_logging(player, day),
        theme=theme_of(day.date),
        news=Reading(party().store, player).news(),
        stream=stream_of(day.date, player.zone),
    )


@pages.get("/day")
def hours() -> ResponseReturnValue:
    if not (player := current_player()):
        return go_to(url_for("party.joining.form"))
    day, days = tracker().day(chosen_day(player.zone), player.name), consents().of(player.name)
    deleted = party().store.entries(day.date, "deleted")
    return render_template(
        "my_day.html",
        **_for_logging(player, day),
        day_before=day.date - timedelta(days=1),
        timeline=list(day.timeline(player.name, now_in(player.zone))),
        deleted=[entry for entry in deleted if is_of(entry.person, player.name)],
        kit=KIT,
        consent=days.get(day.date, Consent(player.name, day.date, None)),
        was_answered=consents().was_answered(player.name, day.date),
        covers=" ".join(players().ids_of(player.name)),
        days=days.values(),
        my_comments=comments().by(player.name),
        my_games=games().of(player.name),
        token=session["token"],
    )


@pages.get("/live")
def live() -> str:
    player = required_player()
    day, news = chosen_day(player.zone), Reading(party().store, player).news()
    return render_template(
        "live.html", **_for_offers(player, day), news=news, stream=stream_of(day, player.zone)
    )


@pages.get("/companions")
def companions() -> str:
    player = required_player()
    day = chosen_day(player.zone)
    return render_template("companions.html", date=day, people=_others(player, day))


@pages.post("/zone")
def change_zone() -> ResponseReturnValue:
    with saving():
        players().set_zone(required_player(), parse_zone(request.form.get("zone", "")))
    return go_to(url_for(".hours"))


def _for_offers(player: Player, day: date) -> dict[str, object]:
    return {
        "player": player,
        "date": day,
        "today": party().today_in(player.zone),
        # Forms that name their day lead back to My day, and others to the home page.
        "named_day": day if "day" in request.args or request.path.endswith("/day") else None,
        "catalog": catalog(),
        "offers": all_offers(tracker(), player.name, day),
    }


def _for_logging(player: Player, day: Day) -> dict[str, object]:
    saved, table = _saved(player, day), _table()
    suggested = suggestions(snapshot(), catalog(), day, player.name, table, _PICKS)
    if day.date == party().today_in(player.zone):
        # Far from the organiser, the event's day and the phone's own may have different dates.
        times = [("", "Now"), *hours_to_choose({day.date, today_in(player.zone)}, player.zone)]
    else:
        times = [("", "Choose an hour"), *hours_to_choose({day.date}, player.zone)]
    is_typed_play = saved and saved.entry.mode == "play" and not saved.entry.game_id
    return _for_offers(player, day.date) | {
        "day": day,
        "in_room": {each.entry.game_id for each in day.scored if games().get(each.entry.game_id)},
        "saved": saved,
        "near_miss": saved and is_typed_play and catalog().near_miss(saved.entry.game),
        "table": table,
        "suggestion": next(iter(suggested), None),
        "picks": _picks(player, day, suggested),
        "hours": times,
        "people": _others(player, day.date),
        "earlier_player": players().holder_of(session.get("earlier", "")),
    }


def _others(player: Player, day: date) -> list[str]:
    return [name for name in people_around(day) if name != player.name]


def _saved(player: Player, shown: Day) -> Scored | None:
    entry = tracker().store.get(request.args.get("saved", ""))
    if entry is None:
        return None
    day = shown if entry.day == shown.date else tracker().day(entry.day, player.name)
    return next((each for each in day.scored if each.entry.id == entry.id), None)


def _table() -> Table:
    count = request.args.get("players", 2, type=int)
    return Table(min(max(count, 1), 20), frozenset(request.args.getlist("have")) & {*KIT})


def _picks(player: Player, day: Day, suggested: list[str]) -> tuple[str, ...]:
    """The room's newest games, what others have just played, then games from the catalog."""
    known, mine = catalog(), {each.title for each in day.scored}
    newest = [
        game.title
        for game in games().newest(day.date, _PICKS)
        if game.title not in mine and not game.is_by(player.name)
        if not games().titled(game.title, day.date)[1:]
    ]
    recent = (e for e in tracker().store.latest(day.date, 5 * _PICKS) if not e.game_id)
    theirs = unique_names(entry.game for entry in recent if known.title_of(entry) not in mine)
    return unique_names((*newest[:2], *map(known.typed_as, (*theirs[:2], *suggested))))[:_PICKS]
