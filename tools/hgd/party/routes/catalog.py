"""The archive's games, for reading at the party."""

from flask import Blueprint, Response, abort, jsonify, render_template
from flask.typing import ResponseReturnValue

from hgd.party.context import snapshot
from hgd.web.catalog_data import catalog_data

pages = Blueprint("catalog", __name__)


@pages.get("/games.json")
def games() -> Response:
    response = jsonify(catalog_data(snapshot().catalog)["games"])
    response.headers["Cache-Control"] = "private, max-age=60"
    return response


@pages.get("/rules/<slug>")
def rules(slug: str) -> ResponseReturnValue:
    catalog = snapshot().catalog
    game = catalog.games.get(slug) or abort(404)
    typed = catalog.typed_as(slug)
    return render_template("rules.html", game=game, rules=snapshot().rules(slug), typed=typed)
