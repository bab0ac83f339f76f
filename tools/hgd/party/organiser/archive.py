"""The organiser's ways into the archive. Each shows its plan before it writes."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from hgd.archive.contents import Archive
from hgd.intake.planning import PlanChanged, apply
from hgd.intake.plans import Answers, Plan
from hgd.party.context import party, require_organiser, saving
from hgd.party.members import at_home
from hgd.party.organiser import hand_ins, publishing
from hgd.party.organiser.hand_ins import Batch
from hgd.party.server.online import may_write_archive
from hgd.party.server.site import rebuild_site
from hgd_schemas.errors import BadInput
from hgd_tracker.entries import checked_name

pages = Blueprint("archive", __name__, url_prefix="/organiser")


@pages.before_request
def only_from_here() -> None:
    require_organiser()
    if not may_write_archive():
        abort(403, "This works only on the computer that runs the party. Open your link there.")


@pages.post("/hand-in")
def take_in() -> ResponseReturnValue:
    answers, shown = _answers(), request.form.get("plan")
    with opened_archive() as archive:
        batch_id = request.form.get("batch")
        batch = hand_ins.kept(batch_id) if batch_id else hand_ins.uploaded(archive)
        if not shown:
            return _page(batch.plan(archive, answers), batch=batch)
        try:
            plan = apply(archive.root, partial(batch.plan, answers=answers), shown)
        except PlanChanged as problem:
            return _page(batch.plan(archive, answers), str(problem), batch=batch), 409
    with opened_archive() as archive, saving():
        plan = at_home.welcome(archive, party().store, batch.parcels, answers, plan, party().zone)
    rebuild_site()
    return _page(plan, is_done=True, batch=batch)


@pages.get("/publish")
def preview() -> str:
    with opened_archive() as archive:
        return _page(publishing.plan(archive, party().store, _day(), _answers()))


@pages.post("/publish")
def publish() -> ResponseReturnValue:
    store, answers, shown = party().store, _answers(), request.form.get("plan")
    with opened_archive() as archive:
        try:
            plan = publishing.apply(archive.root, store, _day(), answers, shown)
        except PlanChanged as problem:
            return _page(publishing.plan(archive, store, _day(), answers), str(problem)), 409
    rebuild_site()
    return _page(plan, is_done=True)


def require_up_to_date(archive: Archive) -> None:
    """A download holds all that has a Yes, and nothing that has been taken back since."""
    if (plan := publishing.plan(archive, party().store)).is_pending:
        problem = "A download holds what is published, so publish these changes first."
        abort(Response(_page(plan, problem), 409))
    if (plan.held or plan.saying("refused")) and "incomplete" not in request.args:
        problem = "Something that has a Yes is not published, so the download would lack it."
        abort(Response(_page(plan, problem, is_incomplete=True), 409))


def _answers() -> Answers:
    """`as-ID` is a namesake's own name, or is empty for the same person. See plan.html."""
    given = {key[3:]: name for key, name in request.values.items() if key.startswith("as-")}
    names = {id_: checked_name(name) if name else None for id_, name in given.items()}
    return Answers(names, restore="restore" in request.values)


@contextmanager
def opened_archive() -> Iterator[Archive]:
    """The archive as it is on disk. Afterwards, the room sees it as it was left."""
    live = party().archive
    if not live.root:
        raise BadInput("This party has no archive. Start it again inside one, or let it make one.")
    try:
        live.refresh()
        yield live.current().archive
    except OSError as problem:
        name = Path(problem.filename).name if problem.filename else "The archive"
        raise BadInput(f"{name} could not be used: {problem.strerror}.") from None
    finally:
        live.refresh()


def _day() -> date | None:
    """Publishing may be for one day, though a download is always of the whole archive."""
    is_publishing = request.endpoint in ("party.archive.preview", "party.archive.publish")
    return request.values.get("day", type=date.fromisoformat) if is_publishing else None


def _page(
    plan: Plan,
    problem: str = "",
    *,
    is_done: bool = False,
    is_incomplete: bool = False,
    batch: Batch | None = None,
) -> str:
    return render_template(
        "taken.html" if batch else "publish.html",
        plan=plan,
        problem=problem,
        is_done=is_done,
        is_incomplete=is_incomplete,
        batch=batch,
        day=_day(),
        answers=_answers(),
        unanswered=publishing.unanswered(party().store, _day()),
    )
