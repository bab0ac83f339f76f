"""Writing to the archive. Only the party's own computer may ask."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from hgd.archive.contents import Archive
from hgd.archive.writer import ArchiveWriter
from hgd.party.context import party, require_organiser
from hgd.party.organiser import publishing
from hgd.party.server.network import is_this_computer
from hgd.submissions.forms import forms_of
from hgd.submissions.parcels import parcels_in
from hgd.submissions.parsing import NeedsPermission
from hgd.submissions.saving import take
from hgd_schemas.errors import BadInput
from hgd_schemas.text import tidy

_ONE_AT_A_TIME = threading.Lock()

pages = Blueprint("archive", __name__, url_prefix="/organiser")


@pages.before_request
def only_from_here() -> None:
    require_organiser()
    if not is_this_computer(request.remote_addr):
        abort(403, "This works only on the computer that runs the party. Open your link there.")


@pages.post("/hand-in")
def take_in() -> str:
    """Each file or pasted text is taken whole, or refused, on its own."""
    sent = [(str(f.filename), f.read()) for f in request.files.getlist("files") if f.filename]
    if pasted := request.form.get("links", "").strip():
        sent.append(("What you pasted", pasted.encode(errors="replace")))
    if not sent:
        raise BadInput("Choose a file, or paste a link.")
    permission = tidy(request.form.get("permission", "")) or None
    with opened_archive() as archive:
        writer = ArchiveWriter(archive)
        results = [(name, *_taken(writer, data, permission)) for name, data in sent]
    return render_template("taken.html", results=results)


def _taken(writer: ArchiveWriter, data: bytes, permission: str | None) -> tuple[bool, list[str]]:
    try:
        with writer.together():
            parcels = parcels_in(data, forms_of(writer.archive.root), permission)
            return True, [outcome.text for each in parcels for outcome in take(each, writer)]
    except NeedsPermission as problem:
        return False, [f"{problem} If its writer has agreed to publish it, say who and when."]
    except BadInput as problem:
        return False, str(problem).splitlines()


@pages.get("/publish")
def preview() -> str:
    with opened_archive() as archive:
        outcome = publishing.publish(archive, party().store, dry_run=True)
    return render_template("publish.html", outcome=outcome, is_done=False, problem="")


@pages.post("/publish")
def publish() -> ResponseReturnValue:
    with opened_archive() as archive:
        try:
            outcome = publishing.publish(archive, party().store, plan=request.form.get("plan"))
        except publishing.PlanChanged as problem:
            _look_again(publishing.publish(archive, party().store, dry_run=True), str(problem))
    return render_template("publish.html", outcome=outcome, is_done=True, problem="")


def require_up_to_date(archive: Archive) -> None:
    """A download must not hold what someone has taken back since the last publish."""
    outcome = publishing.publish(archive, party().store, dry_run=True)
    if any(change.verb != "added" for change in outcome.changes):
        _look_again(outcome, "Answers or games have changed. Publish again before you download.")


def _look_again(outcome: publishing.Publication, problem: str) -> NoReturn:
    page = render_template("publish.html", outcome=outcome, is_done=False, problem=problem)
    abort(Response(page, 409))


@contextmanager
def opened_archive() -> Iterator[Archive]:
    """The archive as it is on disk. Afterwards, the room sees it as it was left."""
    live = party().archive
    if not live.root:
        raise BadInput("This party has no archive. Start it again inside one, or let it make one.")
    with _ONE_AT_A_TIME:
        live.refresh()
        try:
            yield live.current().archive
        except OSError as problem:
            name = Path(problem.filename).name if problem.filename else "The archive"
            raise BadInput(f"{name} could not be used: {problem.strerror}.") from None
        finally:
            live.refresh()
