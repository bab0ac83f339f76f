"""The archive's games that have engines, for playing at the party."""

from functools import partial

from flask import Blueprint, Response, abort, render_template

from hgd.archive.contents import Record
from hgd.archive.engine_setup import setup_of
from hgd.party.context import current_player, snapshot
from hgd.party.server.static import send_static
from hgd.playtest.browser_game import starting_picture
from hgd.web import PACKAGE
from hgd.web.play.offers import PYTHON_FILES, offer_of
from hgd_schemas.records import Game

_YEAR = 365 * 24 * 3600
# A worker has the policy that came with its script, so no page is allowed any more by this.
_WORKER_POLICY = "default-src 'none'; script-src blob: 'wasm-unsafe-eval'; connect-src 'self'"

pages = Blueprint("play", __name__)


@pages.get("/play/<slug>", strict_slashes=False)
def page(slug: str) -> str:
    record = _playable(slug)
    return render_template(
        "party_play.html",
        record=record,
        offer=offer_of(record),
        prose_of=partial(snapshot().prose, slug),
        typed=snapshot().catalog.typed_as(slug),
        player=current_player(),
    )


@pages.get("/play/<slug>/table.svg")
def picture(slug: str) -> Response:
    svg = starting_picture(setup_of(_playable(slug).meta))
    return Response(
        svg, mimetype="image/svg+xml", headers={"Cache-Control": "private, max-age=600"}
    )


@pages.get("/python/<path:name>")
def python(name: str) -> Response:
    """The page asks for these with their version."""
    return send_static(PYTHON_FILES.get(name) or abort(404), max_age=_YEAR)


@pages.get("/assets/js/web/play/worker.js")
def worker() -> Response:
    response = send_static(PACKAGE / "web/play/worker.js", max_age=600)
    response.headers["Content-Security-Policy"] = _WORKER_POLICY
    return response


def _playable(slug: str) -> Record[Game]:
    record = snapshot().archive.games.get(slug)
    return record if record and record.meta.engine else abort(404)
