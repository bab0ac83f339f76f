"""The archive's games, for reading at the party."""

from flask import Blueprint, Response, abort, jsonify, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from hgd.archive.pictures.images import FORMATS, for_the_web, pictures_among
from hgd.party.context import catalog, games, snapshot
from hgd.web.catalog_data import catalog_data

pages = Blueprint("rules", __name__)


@pages.get("/games.json")
def game_list() -> Response:
    response = jsonify(catalog_data(catalog())["games"])
    response.headers["Cache-Control"] = "private, max-age=60"
    return response


@pages.get("/rules/<slug>", strict_slashes=False)
def rules(slug: str) -> ResponseReturnValue:
    record = snapshot().archive.games.get(slug) or abort(404)
    if own := games().get(record.meta.id or ""):
        return redirect(url_for("party.room.game", game_id=own.id))
    typed, prose = catalog().typed_as(slug), snapshot().prose(slug, record.body)
    return render_template("rules.html", game=record.meta, rules=prose, typed=typed)


@pages.get("/rules/<slug>/<name>")
def picture(slug: str, name: str) -> ResponseReturnValue:
    record = snapshot().archive.games.get(slug) or abort(404)
    if own := games().get(record.meta.id or ""):
        return redirect(url_for("party.room.picture", game_id=own.id, name=name))
    path = pictures_among(record.attachments).get(name)
    if not path or not path.is_file():
        abort(404)
    kind = f"image/{FORMATS[path.suffix.lower()].lower()}"
    headers = {"Cache-Control": "private, max-age=600"}
    return Response(for_the_web(name, path).data, mimetype=kind, headers=headers)
