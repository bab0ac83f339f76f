"""The Flask application. The party's addresses begin with the join code; the site's do not."""

from collections.abc import Container, Iterable
from datetime import date, timedelta, tzinfo
from functools import lru_cache
from pathlib import Path
from typing import Any

import segno
from flask import (
    Blueprint,
    Flask,
    Response,
    abort,
    get_template_attribute,
    has_request_context,
    request,
)
from markupsafe import Markup

from hgd import web
from hgd.party import context
from hgd.party.database import PartyStore
from hgd.party.day import answering, entries, my_day, receipts
from hgd.party.members import joining, travelling
from hgd.party.members.players import MAX_PLAYERS, PlayerStore
from hgd.party.organiser import archive as archive_routes
from hgd.party.organiser import downloads, events, organising, people
from hgd.party.play import playing
from hgd.party.room import reading, rules, stream, writing
from hgd.party.server import hosting, links, live, online, site
from hgd.party.server.connections import Connections
from hgd.party.server.guards import csrf_token, guard
from hgd.party.server.live_archive import LiveArchive
from hgd.party.server.static import send_static
from hgd.party.wall import page as wall

_ASSETS = web.assets_of("party")

pages = Blueprint("party", __name__, url_prefix="/<code>")
_FOR_THE_DAY = (joining, travelling, my_day, entries, answering, receipts, wall)
_FOR_GAMES = (rules, playing, writing, reading, stream)
_FOR_THE_ORGANISER = (organising, people, events, downloads, archive_routes, hosting, links)
for section in (*_FOR_THE_DAY, *_FOR_GAMES, *_FOR_THE_ORGANISER):
    pages.register_blueprint(section.pages)


def create_app(
    db_path: Path,
    archive: LiveArchive,
    *,
    origin: str,
    zone: tzinfo,
    event: date | None = None,
    new_links: bool = False,
    is_online: bool = False,
) -> Flask:
    """A party that `is_online` is behind a proxy, which has the address `origin`."""
    app = Flask(__name__, static_folder=None)
    with PartyStore.open(db_path) as store:
        players = PlayerStore(store)
        code, key = (players.secret(name, renew=new_links) for name in ("code", "organiser"))
        app.secret_key = players.secret("cookies")
        cookie = store.setting("party cookie") or "hgd-party"
    connections = Connections(db_path)
    party = context.Party(connections, archive, origin, code, key, zone, event)
    app.extensions["party"] = party
    app.config.update(
        SESSION_COOKIE_NAME=cookie,
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=365),
    )
    web.configure_jinja(app.jinja_env, "party")
    helpers: dict[str, Any] = {
        "companion_chips": _companion_chips,
        "csrf_token": csrf_token,
        "is_organiser": context.is_organiser,
        "link_to": context.link_to,
        "my_day_url": context.my_day_url,
        "qr": _qr,
        "served_site": site.served_site,
        "snapshot": context.snapshot,
    }
    app.jinja_env.globals.update(helpers)
    guard(app)
    live.keep_fresh(app)
    if is_online:
        online.put_online(app, party)
    app.register_blueprint(pages)
    return app


@pages.url_value_preprocessor
def _drop_the_code(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    """The code may be replaced while the party runs, so the guards check it, and no route does."""
    if values:
        del values["code"]


@pages.url_defaults
def _fill_in(endpoint: str, values: dict[str, Any]) -> None:
    values.setdefault("code", context.party().code)
    # The organiser stays in the place of someone with no phone, from page to page of a game.
    is_acting = has_request_context() and "for" in request.args
    if is_acting and endpoint.startswith(("party.room.", "party.writing.")):
        values.setdefault("for", request.args["for"])


@pages.get("/assets/<path:name>")
def asset(name: str) -> Response:
    return send_static(_ASSETS.get(name) or abort(404), max_age=600)


def _companion_chips(people: Iterable[str], chosen: Container[str] = ()) -> Markup:
    return Markup("".join(_companion_chip(name, name in chosen) for name in people))


@lru_cache(maxsize=2 * MAX_PLAYERS)  # every phone asks for them all every few seconds
def _companion_chip(name: str, is_chosen: bool) -> str:
    chip = get_template_attribute("entry_fields.html", "chip")
    return str(chip("checkbox", "with", name, name, is_chosen))


@lru_cache(maxsize=8)
def _qr(address: str) -> Markup:
    code = segno.make(address, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code"))
