"""The room's own games: reading them, commenting, and their designers' say over them."""

from contextlib import suppress
from datetime import date, datetime
from itertools import pairwise
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from hgd.party.context import (
    acting_player,
    comments,
    current_player,
    games,
    go_to,
    is_organiser,
    party,
    required_player,
    saving,
    snapshot,
    tracker,
)
from hgd.party.day.company import people_around
from hgd.party.day.receipts import saved_once, send_id
from hgd.party.members.players import Player
from hgd.party.room.comments import RoomComment
from hgd.party.room.games import RoomGame
from hgd.party.room.news import Reading, Seen
from hgd.party.room.prose import changes_between, prose_of
from hgd.party.room.sharing import NotTheirs
from hgd.party.room.stream import games_listed, reader_zone
from hgd.party.room.threads import Thread, threads_of
from hgd_schemas.errors import BadInput
from hgd_schemas.times import long_date
from hgd_tracker.database import DatabaseTrouble
from hgd_tracker.entries import is_of
from hgd_tracker.scoring import Scored

_CHANGES_SHOWN = 5

pages = Blueprint("room", __name__, url_prefix="/room")


@pages.get("")
def listing() -> str:
    return render_template("room.html", games=games_listed(reader_zone(), is_organiser()))


@pages.get("/<game_id>")
def game(game_id: str) -> ResponseReturnValue:
    player, found = _reader(), games().get(game_id) or abort(404)
    said = comments().on(game_id)
    if not _may_read(found, player):  # they can still take back what they said
        mine = [c for c in said if player and c.author == player.name and not c.is_deleted]
        return render_template("gone.html", game=found, player=player, comments=mine), 410
    versions, threads = games().versions(game_id, _CHANGES_SHOWN + 1), _threads(found, said, player)
    today = party().today_in(player.zone if player else party().zone)
    pictures = games().picture_names(game_id)
    return render_template(
        "game.html",
        game=found,
        today=today,
        player=player,
        designer=found.designer(player),
        rules=prose_of(versions[-1].text, f"room/{game_id}/", pictures, snapshot().slugs),
        revisions={new.number: (new, changes_between(old, new)) for old, new in pairwise(versions)},
        threads=threads,
        answering=next((t for t in threads if t.first.id == request.args.get("reply")), None),
        seen=_catch_up(found, said, player),
        logged=_logged(player, found, today) if player else [],
        people=[name for name in people_around(today) if not player or name != player.name],
    )


def _catch_up(found: RoomGame, said: list[RoomComment], player: Player | None) -> Seen:
    """How far the player had read. From now on they have read it all."""
    now = Seen(found.version, said[-1].number if said else 0)
    if not player or "for" in request.args:
        return now
    reading = Reading(party().store, player)
    if (before := reading.seen(found.id)) != now:
        with suppress(DatabaseTrouble), saving():
            reading.mark(found.id, now)
    return before if before.version or found.designer(player) else now


@pages.get("/<game_id>/<name>")
def picture(game_id: str, name: str) -> Response:
    _readable(game_id, current_player())
    if name not in games().versions(game_id, 1)[0].text:  # a revision has removed it
        abort(404)
    is_small = "small" in request.args
    data = games().picture(game_id, name, small=is_small) or abort(404)
    kind = "image/png" if name.endswith(".png") and not is_small else "image/jpeg"
    return Response(data, mimetype=kind, headers={"Cache-Control": "private, max-age=600"})


@pages.post("/<game_id>/comments")
def comment(game_id: str) -> ResponseReturnValue:
    player = required_player()
    return saved_once(lambda: _comment(_readable(game_id, player), player))


def _comment(found: RoomGame, player: Player) -> str:
    form, first = request.form, None
    if answered := form.get("reply_to"):
        threads = _threads(found, comments().on(found.id), player)
        first = next(
            (t.first for t in threads if answered in {c.id for c in (t.first, *t.said)}), None
        )
        if not first:
            raise BadInput("The comment that this answers has been deleted.")
    id_ = comments().add(
        found,
        player,
        send_id(),
        form.get("comment", ""),
        publish="publish" in form,
        for_party=form.get("audience") == "party" and (not first or first.is_for_party),
        reply_to=first.id if first else None,
    )
    return url_for(".game", game_id=found.id, commented=id_, _anchor=f"comment-{id_}")


@pages.post("/<game_id>/comments/<comment_id>")
def change_comment(game_id: str, comment_id: str) -> ResponseReturnValue:
    """Only its author decides about publishing it. Designers and the organiser may delete it."""
    player = _reader()
    with saving():
        found, said = games().get(game_id), comments().get(comment_id)
        if not (found and said and said.game_id == game_id) or said.is_deleted:
            return _back_to(game_id, _anchor="comments")
        author = player if player and is_of(said.author, player.name) else None
        if "delete" in request.form and (author or found.designer(player) or is_organiser()):
            comments().delete(comment_id)
        elif author:
            comments().answer(comment_id, author, publish=request.form.get("publish") == "yes")
        else:
            abort(403, "That is for the comment's author to say.")
    return _back_to(game_id, _anchor="comments")


@pages.post("/<game_id>/publishing")
def choose_publishing(game_id: str) -> ResponseReturnValue:
    player, form = acting_player(), request.form
    with saving():
        _own_game(game_id, player)
        if "agreed" in form:
            games().answer_for_absent(game_id, have_agreed=form["agreed"] == "yes")
        else:
            record_answer(game_id, player, publish=form.get("publish") == "yes")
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


def _logged(player: Player, found: RoomGame, today: date) -> list[Scored]:
    """Today's plays of it, and their hour of designing it, which is on the game's own day."""
    return [
        each
        for day in {today, party().day_for(found.at.astimezone(player.zone))}
        if any(entry.game_id == found.id for entry in party().store.entries_of(player.name, day))
        for each in tracker().day(day, player.name).scored
        if each.entry.game_id == found.id and (day == today or each.entry.mode == "design")
    ]


def _reader() -> Player | None:
    return acting_player() if "for" in request.args else current_player()


def _may_read(found: RoomGame, player: Player | None) -> bool:
    return found.is_shown or bool(found.designer(player)) or is_organiser()


def _readable(game_id: str, player: Player | None) -> RoomGame:
    found = games().get(game_id) or abort(404)
    if not _may_read(found, player):
        abort(410, "This game has been taken back from the party.")
    return found


def _own_game(game_id: str, player: Player) -> None:
    if not (games().get(game_id) or abort(404)).designer(player):
        raise NotTheirs


def _threads(found: RoomGame, said: list[RoomComment], player: Player | None) -> list[Thread]:
    sees_all = bool(found.designer(player)) or is_organiser()
    return threads_of(said, player.name if player else None, sees_all=sees_all)


def _back_to(game_id: str, **values: Any) -> ResponseReturnValue:
    return go_to(url_for(".game", game_id=game_id, **values))
