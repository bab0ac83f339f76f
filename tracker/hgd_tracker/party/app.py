"""The Flask application. Every address in it begins with the join code."""

from collections.abc import Callable
from datetime import date, timedelta, tzinfo
from pathlib import Path
from typing import Any

import segno
from flask import Blueprint, Flask, Response, jsonify, send_from_directory
from markupsafe import Markup

from hgd_tracker import look
from hgd_tracker.look.catalog_data import catalog_data
from hgd_tracker.party import context, joining, organising, playing, wall
from hgd_tracker.party.context import Party, Shelf
from hgd_tracker.party.guards import csrf_token, guard
from hgd_tracker.party.guests import Guests
from hgd_tracker.store import Store

_HERE = Path(__file__).parent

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
    look.equip(app.jinja_env, _HERE / "templates")
    helpers: dict[str, Any] = {"csrf_token": csrf_token, "qr": _qr, "link_to": context.link_to}
    app.jinja_env.globals.update(helpers, is_organiser=context.is_organiser)
    guard(app)
    app.register_blueprint(pages, url_prefix=f"/{code}")
    return app


@pages.get("/assets/<name>")
def asset(name: str) -> Response:
    folder = _HERE / "static" if name.startswith("party.") else look.STATIC
    return send_from_directory(folder, name, max_age=600)


@pages.get("/games.json")
def games() -> Response:
    response = jsonify(catalog_data(context.tracker().catalog)["games"])
    response.headers["Cache-Control"] = "private, max-age=60"
    return response


def _qr(address: str) -> Markup:
    code = segno.make(address, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code"))
