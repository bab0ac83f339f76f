"""The Flask application. Every address in it begins with the join code."""

from collections.abc import Callable
from datetime import date, timedelta, tzinfo
from pathlib import Path
from typing import Any

import segno
from flask import Blueprint, Flask, Response, abort, jsonify, send_file
from markupsafe import Markup

from hgd import web
from hgd.party import context, joining, organising, playing, wall
from hgd.party.context import Party, Shelf
from hgd.party.guards import csrf_token, guard
from hgd.party.guests import Guests
from hgd.web.catalog_data import catalog_data
from hgd_tracker.store import Store

_HERE = Path(__file__).parent
_ASSETS = web.assets_of("party", "static")

pages = Blueprint("party", __name__)
for section in (joining, playing, wall, organising):
    pages.register_blueprint(section.pages)


def create_app(
    db_path: Path,
    shelf: Callable[[], Shelf],
    *,
    origin: str,
    zone: tzinfo,
    event: date | None = None,
    new_links: bool = False,
) -> Flask:
    app = Flask(__name__, static_folder=None)
    with Store.open(db_path) as store:
        guests = Guests(store)
        code, key = (guests.secret(name, renew=new_links) for name in ("code", "organiser"))
        app.secret_key = guests.secret("cookies")
    app.extensions["party"] = Party(db_path, shelf, origin, code, key, zone, event)
    app.config.update(
        SESSION_COOKIE_NAME="hgd-party",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=365),
    )
    web.configure_jinja(app.jinja_env, _HERE / "templates")
    helpers: dict[str, Any] = {"csrf_token": csrf_token, "qr": _qr, "link_to": context.link_to}
    app.jinja_env.globals.update(helpers, is_organiser=context.is_organiser)
    guard(app)
    app.register_blueprint(pages, url_prefix=f"/{code}")
    return app


@pages.get("/assets/<path:name>")
def asset(name: str) -> Response:
    return send_file(_ASSETS.get(name) or abort(404), max_age=600)


@pages.get("/games.json")
def games() -> Response:
    response = jsonify(catalog_data(context.tracker().catalog)["games"])
    response.headers["Cache-Control"] = "private, max-age=60"
    return response


def _qr(address: str) -> Markup:
    code = segno.make(address, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code"))
