"""The room's own games: reading them, commenting, and their designers' say over them."""

from contextlib import suppress
from datetime import date, datetime
from itertools import pairwise
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from hgd.party.context import (
    acting_player,
    chosen_day,
    comments,
    current_player,
    games,
    go_to,
    is_organiser,
    party,
    players,
    required_player,
    saving,
    snapshot,
    tracker,
)
from hgd.party.members.players import Player
from hgd.party.room.comments import RoomComment
from hgd.party.room.games import RoomGame
from hgd.party.room.prose import changes_between, prose_of
from hgd.party.room.sharing import NotTheirs
from hgd_schemas.times import long_date
from hgd_tracker.database import DatabaseTrouble
from hgd_tracker.entries import is_of, new_id
from hgd_tracker.scoring import Scored

_GAMES_A_PAGE = 40
_CHANGES_SHOWN = 5

pages = Blueprint("room", __name__, url_prefix="/room")


@pages.get("")
def listing() -> str:
    player, page = current_player(), min(max(request.args.get("page", 0, type=int), 0), 10_000)
    day = chosen_day(player.zone if player else party().zone)
    found = games().newest(
        day, _GAMES_A_PAGE + 1, skip=page * _GAMES_A_PAGE, hidden_too=is_organiser()
    )
    return render_template(
        "room.html",
        player=player,
        games=found[:_GAMES_A_PAGE],
        later_page=page + 1 if found[_GAMES_A_PAGE:] else None,
    )


@pages.get("/<game_id>")
def game(game_id: str) -> str:
    player = _reader()
    found = _readable(game_id, player)
    versions = games().versions(game_id, _CHANGES_SHOWN + 1)
    is_mine = found.designer(player) is not None
    said = [each for each in comments().on(game_id) if _may_see(each, found, player)]
    if player and is_mine and any(c.game_id == game_id for c in comments().unseen_by(player.name)):
        with suppress(DatabaseTrouble), saving():
            comments().mark_seen(game_id, player.name)
    today = party().today_in(player.zone if player else party().zone)
    pictures = games().picture_names(game_id)
    return render_template(
        "game.html",
        game=found,
        today=today,
        player=player,
        designer=found.designer(player),
        rules=prose_of(versions[-1].text, f"room/{game_id}/", pictures, snapshot().slugs),
        revisions=[(new, changes_between(old, new)) for old, new in pairwise(versions)][::-1],
        comments=said,
        logged=_logged(player, game_id, today) if player else [],
        people=[name for name in players().player_names() if not player or name != player.name],
        nonce=new_id(),
    )


@pages.get("/<game_id>/<name>")
def picture(game_id: str, name: str) -> Response:
    _readable(game_id, current_player())
    is_small = "small" in request.args
    data = games().picture(game_id, name, small=is_small) or abort(404)
    kind = "image/png" if name.endswith(".png") and not is_small else "image/jpeg"
    return Response(data, mimetype=kind, headers={"Cache-Control": "private, max-age=86400"})


@pages.post("/<game_id>/comments")
def comment(game_id: str) -> ResponseReturnValue:
    player, form = required_player(), request.form
    with saving():
        found, nonce = _readable(game_id, player), form.get("nonce") or new_id()
        comments().add(found, player, nonce, form.get("comment", ""), publish="publish" in form)
    return _back_to(game_id, commented="yes", _anchor="comments")


@pages.post("/<game_id>/comments/<comment_id>")
def change_comment(game_id: str, comment_id: str) -> ResponseReturnValue:
    """Only its author decides about publishing it. Whoever can see it may delete it."""
    player = _reader()
    with saving():
        found, said = games().get(game_id), comments().get(comment_id)
        if not (found and said and said.game_id == game_id and _may_see(said, found, player)):
            return _back_to(game_id, _anchor="comments")
        if "delete" in request.form:
            comments().delete(comment_id)
        elif player and is_of(said.author, player.name):
            comments().answer(comment_id, player, publish=request.form.get("publish") == "yes")
        else:
            abort(403, "Only its author can say whether a comment may be published.")
    return _back_to(game_id, _anchor="comments")


@pages.post("/<game_id>/publishing")
def choose_publishing(game_id: str) -> ResponseReturnValue:
    player = acting_player()
    with saving():
        _own_game(game_id, player)
        record_answer(game_id, player, publish=request.form.get("publish") == "yes")
    return _back_to(game_id, _anchor="mine")


def record_answer(
    game_id: str, player: Player, *, publish: bool, only_to_undo: bool = False
) -> None:
    """When the organiser answers for someone, the record says how their permission was given."""
    found = games().get(game_id)
    if only_to_undo and not (found and (mine := found.designer(player)) and mine.publish):
        return
    today = long_date(datetime.now(party().zone).date())
    told = f"Its designer told the organiser in person, on {today}."
    permission = told if publish and "for" in request.args else None
    games().answer(game_id, player, publish=publish, permission=permission)


@pages.post("/<game_id>/withdrawal")
def withdraw(game_id: str) -> ResponseReturnValue:
    player = acting_player()
    with saving():
        _own_game(game_id, player)
        games().set_withdrawn(game_id, is_withdrawn := "undo" not in request.form)
        if is_withdrawn:  # so that another designer's sharing it again does not publish it
            record_answer(game_id, player, publish=False, only_to_undo=True)
    return _back_to(game_id)


@pages.post("/<game_id>/hiding")
def hide(game_id: str) -> ResponseReturnValue:
    if not is_organiser():
        abort(403, "Only the organiser can hide a game.")
    with saving():
        games().set_hidden(game_id, "undo" not in request.form)
    return _back_to(game_id)


def _logged(player: Player, game_id: str, day: date) -> list[Scored]:
    if all(entry.game_id != game_id for entry in party().store.entries_of(player.name, day)):
        return []
    return [
        each for each in tracker().day(day, player.name).scored if each.entry.game_id == game_id
    ]


def _reader() -> Player | None:
    return acting_player() if "for" in request.args else current_player()


def _readable(game_id: str, player: Player | None) -> RoomGame:
    found = games().get(game_id) or abort(404)
    if not (found.is_shown or found.designer(player) or is_organiser()):
        abort(410, "This game has been taken back from the room.")
    return found


def _own_game(game_id: str, player: Player) -> None:
    if not (games().get(game_id) or abort(404)).designer(player):
        raise NotTheirs


def _may_see(said: RoomComment, about: RoomGame, player: Player | None) -> bool:
    is_theirs = player is not None and is_of(said.author, player.name)
    return not said.is_deleted and (is_theirs or bool(about.designer(player)) or is_organiser())


def _back_to(game_id: str, **values: Any) -> ResponseReturnValue:
    return go_to(url_for(".game", game_id=game_id, **values))
