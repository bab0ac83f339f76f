"""Saving a form only once, however often and however late it arrives.

A page gives each form a random `once`. The same form with the same answers is the same send.
With other answers it is another, so nothing that is typed later can replace what was saved.
"""

from collections.abc import Callable

from flask import Blueprint, abort, request
from werkzeug import Response

from hgd.party.context import current_player, go_to, party, saving
from hgd_tracker.entries import id_from, new_id

_DIFFER_BY_TRY = ("csrf", "waited")

pages = Blueprint("receipts", __name__)
pages.add_app_template_global(new_id)


@pages.app_template_global()
def sender() -> str:
    player = current_player()
    return player.id if player else ""


@pages.before_app_request
def _refuse_anothers_send() -> None:
    """A phone may be lent while its owner's sends are waiting."""
    if request.method == "POST" and request.form.get("sender", sender()) != sender():
        abort(401, "This phone is no longer signed in as whoever wrote it.")


def send_id() -> str:
    if "once" not in request.form:
        return request.form.get("nonce") or new_id()
    answers = [each for each in request.form.items(multi=True) if each[0] not in _DIFFER_BY_TRY]
    files = [file.filename for file in request.files.getlist("photos")]
    return id_from(sender(), request.full_path.removeprefix(_root()), repr((answers, files)))


def saved_once(save: Callable[[], str]) -> Response:
    """`save` gives the address to go to. A send that was saved before gets the same reply."""
    db = party().store.db
    with saving():
        if "once" not in request.form:
            return go_to(save())
        if saved := db.execute("SELECT reply FROM receipts WHERE id = ?", [send_id()]).fetchone():
            return go_to(_root() + saved[0])
        address = save()
        db.execute("INSERT INTO receipts VALUES (?, ?)", [send_id(), address.removeprefix(_root())])
        return go_to(address)


def _root() -> str:
    return f"/{party().code}/"
