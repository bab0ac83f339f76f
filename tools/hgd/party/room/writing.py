"""The editor: writing a game, and revising one."""

from collections.abc import Mapping
from dataclasses import replace

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from hgd.party.context import (
    acting_player,
    current_player,
    games,
    go_to,
    is_from_script,
    my_day_url,
    party,
    saving,
    theme_of,
    tracker,
)
from hgd.party.day.entry_form import hours_to_choose, time_of
from hgd.party.day.sends import Conflict
from hgd.party.members.players import Player
from hgd.party.room.game_form import form_of, sent_game
from hgd.party.room.reading import record_answer
from hgd.party.room.sharing import NotTheirs, Sharing
from hgd.party.server import chat
from hgd.party.server.guards import status_of
from hgd_schemas.errors import BadInput
from hgd_tracker.clock import today_in
from hgd_tracker.entries import new_id

pages = Blueprint("writing", __name__)


@pages.get("/write", strict_slashes=False)
def editor() -> ResponseReturnValue:
    if not current_player() and "for" not in request.args:
        return go_to(url_for("party.joining.form"))
    player, draft = acting_player(), {"id": new_id(), "title": request.args.get("title", "")}
    if game_id := request.args.get("revise"):
        game = games().get(game_id) or abort(404)
        if not game.designer(player):
            raise NotTheirs
        draft = form_of(game, games().versions(game.id, 1)[0].text)
    return _page(player, draft | {"nonce": new_id()})


@pages.post("/write", strict_slashes=False)
def share() -> ResponseReturnValue:
    player = acting_player()
    try:
        return go_to(_share(player))
    except BadInput as problem:
        if is_from_script():
            raise
        draft = request.form.to_dict() | (problem.fields if isinstance(problem, Conflict) else {})
        has_photos = any(file.filename for file in request.files.getlist("photos"))
        message = f"Not shared. {problem}{' Choose the photos again.' * has_photos}"
        return _page(player, draft, message), status_of(problem)


def _share(player: Player) -> str:
    sent = sent_game(request.form, request.files.getlist("photos"))
    at = time_of(request.form, player.zone)
    with saving():
        sharing = Sharing(tracker(), player)
        if game := games().get(sent.id):
            sharing.revise(game, sent)
        else:
            entry = sharing.share(replace(sent, note=""), at, party().day_for(at))
            if not sent.text and "for" in request.args:
                return url_for("party.people.person", name=player.name, saved=entry.id)
            if not sent.text:
                return my_day_url(player, entry.day, saved=entry.id)
            chat.announce(sent.id)
        if "publish" in request.form and not sent.starts_from:
            record_answer(sent.id, player, publish=True)
        elif game and not sent.starts_from:  # sent again, with the tick taken away
            record_answer(sent.id, player, publish=False, only_to_undo=True)
    return url_for("party.room.game", game_id=sent.id, shared="yes")


def _page(player: Player, draft: Mapping[str, str], problem: str = "") -> str:
    today = party().today_in(player.zone)
    return render_template(
        "write.html",
        player=player,
        draft=draft,
        problem=problem,
        theme=theme_of(today),
        hours=[("", "This hour"), *hours_to_choose({today, today_in(player.zone)}, player.zone)],
        shared=" ".join(game.id for game in games().of(player.name)),
    )
