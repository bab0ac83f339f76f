"""The archive's games, for reading at the party."""

from flask import Blueprint, Response, abort, jsonify, render_template
from flask.typing import ResponseReturnValue

from hgd.archive.pictures.images import FORMATS, for_the_web, pictures_among
from hgd.party.context import snapshot
from hgd.web.catalog_data import catalog_data

pages = Blueprint("rules", __name__)


@pages.get("/games.json")
def games() -> Response:
    response = jsonify(catalog_data(snapshot().catalog)["games"])
    response.headers["Cache-Control"] = "private, max-age=60"
    return response


@pages.get("/rules/<slug>", strict_slashes=False)
def rules(slug: str) -> ResponseReturnValue:
    catalog = snapshot().catalog
    game = catalog.games.get(slug) or abort(404)
    typed = catalog.typed_as(slug)
    return render_template("rules.html", game=game, rules=snapshot().rules(slug), typed=typed)


@pages.get("/rules/<slug>/<name>")
def picture(slug: str, name: str) -> Response:
    record = snapshot().archive.games.get(slug) or abort(404)
    path = pictures_among(record.attachments).get(name)
    if not path or not path.is_file():
        abort(404)
    kind = f"image/{FORMATS[path.suffix.lower()].lower()}"
    headers = {"Cache-Control": "private, max-age=600"}
    return Response(for_the_web(name, path).data, mimetype=kind, headers=headers)
