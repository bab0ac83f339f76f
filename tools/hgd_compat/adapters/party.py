"""The party's released classes and functions."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, tzinfo
from importlib import import_module
from pathlib import Path
from typing import Protocol

from flask import Flask
from markupsafe import Markup

from hgd.archive.contents import Archive
from hgd.archive.inference import Needs, needs_of
from hgd.party import app, context
from hgd.party.connections import Connections
from hgd.party.consent import ConsentStore
from hgd.party.live_archive import LiveArchive, Snapshot
from hgd.party.players import Player, PlayerStore
from hgd_tracker.catalog import Catalog
from hgd_tracker.database import writing


class Shelf(Protocol):
    @property
    def catalog(self) -> Catalog: ...

    def rules(self, slug: str) -> Markup: ...


class _OwnShelf(Snapshot):
    """A program's own shelf, which has a catalog but no files."""

    def __init__(self, shelf: Shelf) -> None:
        super().__init__(Archive(Path()))
        self._shelf = shelf

    @property
    def catalog(self) -> Catalog:
        return self._shelf.catalog

    @property
    def needs(self) -> dict[str, Needs]:
        return {slug: needs_of(game, "") for slug, game in self.catalog.games.items()}

    def rules(self, slug: str, *_: object) -> Markup:
        return self._shelf.rules(slug)


class _FreshShelf(LiveArchive):
    def __call__(self) -> Snapshot:
        if time.monotonic() - self._looked_at >= import_module("hgd.shelf").FRESH_FOR:
            self.refresh()  # a program may have set its own
        return self.current()


class _OwnShelves(_FreshShelf):
    def __init__(self, shelf: Callable[[], Shelf]) -> None:
        super().__init__(None)
        self._shelf = shelf

    def current(self) -> Snapshot:
        shelf = self._shelf()
        return shelf if isinstance(shelf, Snapshot) else _OwnShelf(shelf)


def fresh_shelf(root: Path | None) -> _FreshShelf:
    return _FreshShelf(root)


class Party(context.Party):
    def __init__(
        self,
        db_path: Path,
        shelf: Callable[[], Shelf],
        origin: str,
        code: str,
        organiser_key: str,
        zone: tzinfo,
        event: date | None = None,
        _threads: threading.local | None = None,
    ) -> None:
        archive = shelf if isinstance(shelf, LiveArchive) else _OwnShelves(shelf)
        super().__init__(Connections(db_path), archive, origin, code, organiser_key, zone, event)

    @property
    def db_path(self) -> Path:
        return self.connections.path

    def shelf(self) -> Shelf:
        return self.archive.current()


def create_app(
    db_path: Path,
    shelf: Callable[[], Shelf],
    *,
    origin: str,
    zone: tzinfo,
    event: date | None = None,
    new_links: bool = False,
) -> Flask:
    made = app.create_app(db_path, LiveArchive(None), origin=origin, zone=zone, new_links=new_links)
    keys = made.extensions["party"]
    party = Party(db_path, shelf, origin, keys.code, keys.organiser_key, zone, event)
    made.extensions["party"] = party
    return made


@dataclass(frozen=True)
class Wish:
    person: str
    day: date
    notes: bool


class Guests(PlayerStore):
    def wishes(self, day: date | None = None) -> list[Wish]:
        consents = ConsentStore(self._store).all(day)
        return [Wish(each.person, each.day, each.notes) for each in consents if each.is_yes]

    def set_wish(self, player: Player, day: date, *, publish: bool, notes: bool) -> None:
        with writing(self._db):
            consents = ConsentStore(self._store)
            consents.record(player, day, "no" if not publish else "notes" if notes else "hours")

    def withdrawals(self, day: date | None = None) -> list[tuple[str, date]]:
        sql = """SELECT name, day FROM consents JOIN players ON players.id = player
            JOIN people ON people.id = person WHERE answer != 'no' OR given_at IS NULL"""
        once_agreed = set(self._db.execute(sql))
        refusals = (each for each in ConsentStore(self._store).all(day) if each.answer == "no")
        return [(no.person, no.day) for no in refusals if (no.person, str(no.day)) in once_agreed]


def guests() -> Guests:
    return Guests(context.party().store)
