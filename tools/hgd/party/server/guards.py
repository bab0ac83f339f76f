"""What every request must get past, and what every reply carries."""

import secrets
import sqlite3

from flask import Flask, abort, current_app, jsonify, render_template, request, session
from flask.typing import ResponseReturnValue
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from hgd.files import MB
from hgd.party.context import current_player, is_from_script, is_organiser, party
from hgd.party.day.sends import Conflict
from hgd.party.room.sharing import NotTheirs
from hgd.party.server import site
from hgd.party.server.request_counts import RequestCounts
from hgd_schemas.errors import BadInput
from hgd_schemas.text import printable
from hgd_tracker.database import DatabaseTrouble

MAX_REQUEST = 64 * 1024
MAX_UPLOAD = 26 * MB  # a hand-in, or a game with its photos
MAX_UPLOADED_TEXT = 2 * MB
REQUESTS_PER_MINUTE = 300

_TAKE_UPLOADS = ("party.writing.share", "party.archive.take_in", "party.travelling.bring")
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",  # the join code is in every address
    "X-Content-Type-Options": "nosniff",
}
_NOTHING_HERE = "There is nothing here. To join the party, use the organiser's link or QR code."
_REFUSALS = {
    404: _NOTHING_HERE,
    405: _NOTHING_HERE,
    429: "That is too many requests in a minute. Wait a little.",
    500: "Something went wrong on the organiser's computer.",
}
_STATUSES: dict[type, int] = {NotTheirs: 403, Conflict: 409, DatabaseTrouble: 503}


def guard(app: Flask) -> None:
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST, SESSION_COOKIE_SAMESITE="Lax")
    app.extensions["request counts"] = RequestCounts()
    app.before_request(_count)
    app.before_request(_check)
    app.after_request(_add_headers)
    for kind in (HTTPException, BadInput, sqlite3.Error):
        app.register_error_handler(kind, _refusal)


def _count() -> None:
    if _has_code() and request.endpoint == "party.asset":
        return
    caller, most = _caller()
    if current_app.extensions["request counts"].add(caller) > most:
        abort(429)


def _caller() -> tuple[str, int]:
    """Whose request this is, and how many they may make in a minute."""
    if not _has_code():  # counted apart, so that strangers lock nobody out of the party
        return f"outside {request.remote_addr}", 20 * REQUESTS_PER_MINUTE
    if player := current_player():
        return player.id, REQUESTS_PER_MINUTE
    if is_organiser():
        return "organiser", REQUESTS_PER_MINUTE
    # The walls and newcomers in one room may have one address between them.
    return str(request.remote_addr), 4 * REQUESTS_PER_MINUTE


def _check() -> ResponseReturnValue | None:
    if not _has_code():  # whichever of the party's routes its address may look like
        return site.page()
    if request.method == "POST":
        _check_form()
    return None


def _check_form() -> None:
    if request.endpoint in _TAKE_UPLOADS and (current_player() or is_organiser()):
        has_files = request.mimetype == "multipart/form-data"
        request.max_content_length = MAX_UPLOAD if has_files else MAX_UPLOADED_TEXT
        request.max_form_memory_size = MAX_UPLOADED_TEXT
    if not matches(request.form.get("csrf"), session.get("csrf")):
        abort(403, "This form is out of date, or cookies are off. Reload the page.")


def csrf_token() -> str:
    # Set once, or a page that refreshes itself would send back a cookie that is out of date.
    if "csrf" not in session:
        session["csrf"], session.permanent = secrets.token_urlsafe(16), True
    return str(session["csrf"])


def matches(given: str | None, secret: str | None) -> bool:
    return bool(given and secret and secrets.compare_digest(given.encode(), secret.encode()))


def status_of(problem: Exception) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(problem, kind)), 400)


def _too_much() -> str:
    limit = f"{MAX_UPLOAD // MB} MB of files, and {MAX_UPLOADED_TEXT // MB} MB of text"
    if request.max_content_length == MAX_REQUEST:
        limit = f"{MAX_REQUEST // 1024} KB"
    return f"That is too much to send at once. The limit is {limit}."


def is_under(code: str, path: str) -> bool:
    return matches(path[1:].partition("/")[0], code)


def _has_code() -> bool:
    return is_under(party().code, request.path)


def _add_headers(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    if response.status_code == 429:
        response.headers["Retry-After"] = "60"
    return response


def _refusal(problem: Exception) -> ResponseReturnValue:
    if isinstance(problem, HTTPException):
        status = problem.code or 500
        message = (
            _too_much() if status == 413 else _REFUSALS.get(status) or problem.description or ""
        )
    elif isinstance(problem, sqlite3.Error):
        status, message = 503, f"The organiser's computer could not use its database: {problem}."
    else:
        status, message = status_of(problem), str(problem)
    fields = problem.fields if isinstance(problem, Conflict) else {}
    if is_from_script():
        return jsonify(error=printable(message), fields=fields), status
    if not _has_code():  # a page would give the code away in its links
        return message, status, {"Content-Type": "text/plain; charset=utf-8"}
    sent = request.form.items(multi=True) if status in (400, 409, 503) else ()
    again = [(name, value) for name, value in sent if name not in ("csrf", *fields)]
    page = render_template("refusal.html", message=message, sent=again, fields=fields)
    return page, status
