"""The organiser's page: the club's events, and one of them in full."""

from collections import Counter

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from hgd.party.context import (
    chosen_day,
    consents,
    games,
    party,
    players,
    require_organiser,
    snapshot,
    tracker,
)
from hgd.party.members.knocks import KnockStore
from hgd.party.organiser.events import days_played, latest_event
from hgd.party.server.guards import matches
from hgd.party.server.online import may_write_archive
from hgd.party.wall.page import current_days, whose_today_is
from hgd_schemas.text import name_key
from hgd_tracker.renaming import renames

pages = Blueprint("organising", __name__, url_prefix="/organiser")


@pages.get("/key/<key>")
def sign_in(key: str) -> ResponseReturnValue:
    if matches(key, party().organiser_key):
        session["organiser"], session.permanent = party().organiser_key, True
    require_organiser()
    return redirect(url_for(".page"))


@pages.get("/")
def page() -> ResponseReturnValue:
    require_organiser()
    today = current_days()[0]
    day = chosen_day(party().zone) if request.args.get("day") else today
    events = {event.date: event for event in snapshot().catalog.events.values()}
    shown = [game for game in games().on(day) if game.is_shown]
    present, members = players().present(day), players().player_names()
    others = {each.name for each in party().scored_days.get(tracker(), day).people} - {*members}
    far_away = {
        name: theirs
        for theirs in (current_days()[1:] if day == today else ())
        for name in sorted(whose_today_is(theirs) & {*players().present(theirs)} - {*present})
    }
    return render_template(
        "organiser.html",
        date=day,
        today=today,
        days=sorted({*events, *days_played(), today, day}, reverse=True),
        events=events,
        zine_of=events.get(day) or (latest_event() if day == today else None),
        root=party().archive.root,
        is_here=may_write_archive(),
        knocks=KnockStore(party().store).waiting(),
        present=present,
        far_away=far_away,
        in_the_archive=sorted((name for name in others if not players().find(name)), key=name_key),
        absent=sorted({*members} - {*present, *far_away}, key=str.casefold),
        answers={consent.person: consent.answer for consent in consents().all(day)},
        written=Counter(name for game in shown for name in game.by),
        unanswered=Counter(name for game in shown for name in game.unanswered),
        game_count=len(shown),
        is_closed=players().is_joining_closed(),
        renames=renames(party().store.db),
    )
