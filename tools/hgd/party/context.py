"""What a request can reach: the party's settings, its stores, and whoever is asking."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo
from functools import lru_cache
from typing import Any

from flask import abort, current_app, g, jsonify, redirect, request, session, url_for
from werkzeug import Response

from hgd.party.day.consent import ConsentStore
from hgd.party.members.players import Player, PlayerStore
from hgd.party.room.comments import CommentStore
from hgd.party.room.games import GameStore
from hgd.party.room.own_copies import with_own_copies
from hgd.party.server.changes import EVERYTHING
from hgd.party.server.connections import Connections
from hgd.party.server.live_archive import LiveArchive, Snapshot
from hgd.party.wall.scored_days import ScoredDays
from hgd_tracker.catalog import Catalog
from hgd_tracker.clock import now_in
from hgd_tracker.entries import can_claim, day_of
from hgd_tracker.store import Store
from hgd_tracker.tracker import Tracker


@dataclass(frozen=True)
class Party:
    connections: Connections
    archive: LiveArchive
    origin: str  # where phones find it: http://192.168.1.20:8080
    code: str
    organiser_key: str
    zone: tzinfo  # the organiser's
    event: date | None = None  # the day that entries count for, when they can
    scored_days: ScoredDays = field(default_factory=ScoredDays, repr=False)

    @property
    def store(self) -> Store:
        return self.connections.store

    def day_for(self, moment: datetime) -> date:
        return self.event if self.event and can_claim(self.event, moment) else day_of(moment)

    def today_in(self, zone: tzinfo) -> date:
        return self.day_for(now_in(zone))


def party() -> Party:
    """The same for the whole of a request, so one by an old link never learns the new code."""
    settings: Party = g.setdefault("party", current_app.extensions["party"])
    return settings


def snapshot() -> Snapshot:
    """The archive, which stays the same for the whole of a request."""
    if "snapshot" not in g:
        g.snapshot = party().archive.current()
    current: Snapshot = g.snapshot
    return current


def catalog() -> Catalog:
    """The archive's, with the room's own copies of the games that it published."""
    counters = party().connections.counters()
    topics = (EVERYTHING, "games", "designers", "people", "players")
    return _catalog(snapshot(), *map(counters.get, topics))


@lru_cache(maxsize=4)
def _catalog(archive: Snapshot, *_last_changes: int | None) -> Catalog:
    return with_own_copies(archive.catalog, games())


def tracker() -> Tracker:
    return Tracker(party().store, catalog())


def players() -> PlayerStore:
    return PlayerStore(party().store)


def consents() -> ConsentStore:
    return ConsentStore(party().store)


def games() -> GameStore:
    return GameStore(party().store)


def comments() -> CommentStore:
    return CommentStore(party().store)


def saving() -> AbstractContextManager[None]:
    """Every write to the database happens inside this."""
    return party().connections.saving()


def current_player() -> Player | None:
    if "player" not in g:
        g.player = players().holder_of(session["token"]) if "token" in session else None
    player: Player | None = g.player
    return player


def required_player() -> Player:
    return current_player() or abort(403, "Join the party first, or open your own link.")


def acting_player() -> Player:
    """Whoever is asking or, `for` someone who has no phone, the organiser in their place."""
    if "for" not in request.args:
        return required_player()
    require_organiser()
    player = players().find(request.args["for"])
    if not player or players().has_phone(player.name):
        abort(403, "The organiser can do this only for a player who has no phone here.")
    return player


def chosen_day(zone: tzinfo) -> date:
    typed = request.args.get("day")
    return snapshot().catalog.day_named(typed) if typed else party().today_in(zone)


def is_organiser() -> bool:
    return session.get("organiser") == party().organiser_key


def require_organiser() -> None:
    if not is_organiser():
        abort(403, "This is for the organiser. Their link was shown when the party was started.")


def theme_of(day: date) -> str:
    event = catalog().event_on(day)
    return (event and catalog().events[event].theme) or ""


def link_to(endpoint: str, **values: Any) -> str:
    """An address to open on another device."""
    return party().origin + url_for(endpoint, **values)


def my_day_url(player: Player, day: date | None = None, **values: Any) -> str:
    """Today's address has no date in it, so that a reload tomorrow shows tomorrow."""
    other_day = None if day == party().today_in(player.zone) else day
    return url_for("party.my_day.hours", day=other_day, **values)


def is_from_script() -> bool:
    return request.accept_mimetypes.best == "application/json"


def go_to(address: str) -> Response:
    """The reply to a form. The page's script sends forms itself, to keep what was typed."""
    return jsonify(go=address) if is_from_script() else redirect(address, 303)
