"""A player's say over publishing their day, and their own copy of it."""

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from hgd.party.consent import Answer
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
from hgd.party.players import Player
from hgd_schemas.errors import BadInput
from hgd_tracker.publishing import log_text

_YES: dict[str | None, Answer] = {"hours": "hours", "notes": "notes"}

pages = Blueprint("consent", __name__)


@pages.post("/publishing")
def choose() -> ResponseReturnValue:
    player = required_player()
    day = chosen_day(player.zone)
    with saving():
        consents().record(player, day, answer_of(player))
    return go_to(my_day_url(player, day, _anchor="sharing"))


@pages.post("/publishing/games")
def choose_for_games() -> ResponseReturnValue:
    """Only answers that were changed on this page count, so an old tab undoes no newer No."""
    player = required_player()
    with saving():
        for game in games().of(player.name):
            answer = request.form.get(game.id)
            if answer and answer != request.form.get(f"{game.id} was"):
                games().answer(game.id, player, publish=answer == "yes")
    return go_to(my_day_url(player, answered="games", _anchor="my-games"))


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
    day, notes = chosen_day(player.zone), "notes" in request.args
    if not (entries := tracker().for_publishing(player.name, day, notes=notes)):
        raise BadInput("You have logged nothing on this day.")
    headers = {"Content-Disposition": f'attachment; filename="hours-{day}.yml"'}
    return Response(log_text(entries), mimetype="application/yaml", headers=headers)
