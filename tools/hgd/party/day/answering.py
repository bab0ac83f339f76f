"""A player's say over publishing their day, and their own copy of it."""

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from hgd.intake.consent import Answer, agreed_part
from hgd.party.context import (
    chosen_day,
    consents,
    games,
    go_to,
    my_day_url,
    players,
    required_player,
    saving,
    tracker,
)
from hgd.party.members.players import Player
from hgd_schemas.errors import BadInput
from hgd_tracker.publishing import log_text

_YES: dict[str | None, Answer] = {"hours": "hours", "notes": "notes"}

pages = Blueprint("consent", __name__)


@pages.post("/publishing")
def choose() -> ResponseReturnValue:
    """One form has the day's hours and the games, so that saving one never drops the other."""
    player, form = required_player(), request.form
    day = chosen_day(player.zone)
    with saving():
        answer = answer_of(player)
        if "was" not in form or _counts(form.get("publish"), form["was"]):
            consents().record(player, day, answer)
        for game in games().of(player.name):
            if _counts(form.get(game.id), form.get(f"{game.id} was")):
                games().answer(game.id, player, publish=form[game.id] == "yes")
    return go_to(my_day_url(player, day, answered="yes", _anchor="sharing"))


def _counts(answer: str | None, shown: str | None) -> bool:
    """A Yes that the page already showed is not given again, or an old tab would undo a No."""
    return answer == "no" or answer not in (None, shown)


def answer_of(player: Player) -> Answer:
    """What the form says. A Yes does not count if it was given without knowing of a merge."""
    answer = _YES.get(request.form.get("publish"), "no")
    covers = " ".join(players().ids_of(player.name))
    if answer != "no" and request.form.get("covers", covers) != covers:
        raise BadInput(
            "The organiser has merged or separated names since this page was opened, so this day "
            "may have other hours in it. Reload the page, look at them, and answer again."
        )
    return answer


@pages.get("/log.yml")
def download() -> ResponseReturnValue:
    player = required_player()
    day, entries = chosen_day(player.zone), []
    for entry in tracker().logged_on(day, player.name):
        # A note that is only in the archive has had its Yes.
        has_note = "notes" in request.args or not tracker().store.get(entry.id)
        if agreed := agreed_part(tracker().as_published(entry), "notes" if has_note else "hours"):
            entries.append(agreed)
    if not entries:
        raise BadInput("You have logged nothing on this day.")
    headers = {"Content-Disposition": f'attachment; filename="hours-{day}.yml"'}
    return Response(log_text(entries), mimetype="application/yaml", headers=headers)
