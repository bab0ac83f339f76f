"""What a request can reach: the party's settings, the tracker, and whoever is asking."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo
from pathlib import Path
from typing import Protocol

from flask import current_app, g, jsonify, redirect, request, session, url_for
from markupsafe import Markup
from werkzeug import Response

from hgd.party.guests import Guests, Player
from hgd_tracker.catalog import Catalog
from hgd_tracker.clock import now_in
from hgd_tracker.entries import can_claim, day_of
from hgd_tracker.store import Store
from hgd_tracker.tracker import Tracker


class Shelf(Protocol):
    """The archive, as far as the party needs it."""

    @property
    def catalog(self) -> Catalog: ...

    def rules(self, slug: str) -> Markup: ...


@dataclass(frozen=True)
class Party:
    db_path: Path
    shelf: Callable[[], Shelf]
    origin: str  # where phones find it: http://192.168.1.20:8080
    code: str
    organiser_key: str
    zone: tzinfo  # the organiser's
    event: date | None = None  # the day that entries count for, when they can
    _threads: threading.local = field(default_factory=threading.local, repr=False)

    @property
    def store(self) -> Store:
        if not hasattr(self._threads, "store"):
            self._threads.store = Store.open(self.db_path, by_party=True)
        store: Store = self._threads.store
        return store

    def day_for(self, moment: datetime) -> date:
        return self.event if self.event and can_claim(self.event, moment) else day_of(moment)

    def today_in(self, zone: tzinfo) -> date:
        return self.day_for(now_in(zone))


def party() -> Party:
    settings: Party = current_app.extensions["party"]
    return settings


def tracker() -> Tracker:
    return Tracker(party().store, party().shelf().catalog)


def guests() -> Guests:
    return Guests(party().store)


def current_player() -> Player | None:
    if "player" not in g:
        g.player = guests().holder_of(session["token"]) if "token" in session else None
    player: Player | None = g.player
    return player


def is_organiser() -> bool:
    return session.get("organiser") == party().organiser_key


def link_to(endpoint: str, **values: str) -> str:
    """An address to open on another device."""
    return party().origin + url_for(endpoint, **values)  # type: ignore[arg-type]


def is_from_script() -> bool:
    return request.accept_mimetypes.best == "application/json"


def go_to(address: str) -> Response:
    """The reply to a form. The page's script sends forms itself, to keep what was typed."""
    return jsonify(go=address) if is_from_script() else redirect(address, 303)
