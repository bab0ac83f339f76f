"""The organiser's page."""

from collections import Counter

from flask import Blueprint, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue

from hgd.party.context import (
    chosen_day,
    consents,
    games,
    party,
    players,
    require_organiser,
    snapshot,
)
from hgd.party.server.guards import matches
from hgd.party.server.online import may_write_archive
from hgd_tracker.entries import new_id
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
    day, catalog = chosen_day(party().zone), snapshot().catalog
    shown = [game for game in games().on(day) if game.is_shown]
    event_id = catalog.event_on(day)
    return render_template(
        "organiser.html",
        date=day,
        zone=party().zone,
        event_id=event_id,
        event=catalog.events[event_id].model_dump(mode="json") if event_id else None,
        root=party().archive.root,
        is_here=may_write_archive(),
        names=players().names(),
        answers={consent.person: consent.answer for consent in consents().all(day)},
        written=Counter(name for game in shown for name in game.by),
        unanswered=Counter(name for game in shown for name in game.unanswered),
        game_count=len(shown),
        renames=renames(party().store.db),
        nonce=new_id(),
    )
