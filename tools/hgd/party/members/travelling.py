"""Bring my day, Take it home, and pasting a friend's link."""

import base64
import json
import re
import zlib
from datetime import date
from typing import Any

from flask import Blueprint, Response, current_app, jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import ValidationError

from hgd.archive.settings import read_settings
from hgd.files import MB, decode
from hgd.intake.sources.links import has_link, json_in_links, links_in
from hgd.party.context import (
    games,
    is_from_script,
    party,
    players,
    required_player,
    saving,
    snapshot,
    tracker,
)
from hgd.party.members.edits import fields_of
from hgd.party.members.journeys import Journey, add_to, records_of
from hgd.party.members.players import Player
from hgd.party.members.receiving import Received, receive
from hgd.party.server.guards import csrf_token
from hgd_schemas.backups import Backup
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import Shared
from hgd_schemas.text import counted
from hgd_tracker.entries import is_of

MAX_FRIENDS_ITEMS = 40  # games and comments that one player pastes for others, in a day

pages = Blueprint("travelling", __name__, url_prefix="/travel")


@pages.get("")
def page(**notice: Any) -> str:
    player, is_online = required_player(), bool(current_app.config.get("IS_ONLINE"))
    link = "" if is_online else _link_to(_home(player))
    return render_template("travel.html", is_online=is_online, link=link, **notice)


@pages.get("/me")
def me() -> Response:
    """What the site at this same address needs, to lead here and to bring a day in one tap."""
    return jsonify(
        name=required_player().name,
        csrf=csrf_token(),
        log=url_for("party.my_day.page"),
        write=url_for("party.writing.editor"),
        entries=url_for("party.entries.log"),
        bring=url_for(".bring"),
        take=url_for(".take"),
    )


@pages.get("/my-day.txt")
def take() -> Response:
    reply = Response(_home(required_player()), mimetype="text/plain")
    reply.headers["Content-Disposition"] = "attachment"
    return reply


@pages.post("")
def bring() -> ResponseReturnValue:
    player, pasted = required_player(), request.form.get("link", "")
    given = text = decode(file.read()) if (file := request.files.get("file")) else pasted
    if not text.lstrip().startswith("{"):
        given = next(json_in_links(text), b"").decode(errors="replace")
    if '"hourly_game_day"' in given:
        backup = _backup_in(given)
        if not is_of(backup.person, player.name) and "is_mine" not in request.form:
            return page(whose=backup.person, pasted=pasted)
        day = backup.day or party().today_in(player.zone)
        with saving():
            done = Journey(tracker(), player).bring(backup, day)
        offers = [] if backup.day else _games_to_offer(backup, day)
    elif has_link(text):
        with saving():
            done, offers = _from_a_friend(player, next(links_in(text))), []
    else:
        raise BadInput("Paste a link from the site, or choose the file that Bring my day saved.")
    said = _in_words(done)
    return jsonify(said=said) if is_from_script() else page(said=said, offers=offers)


def _backup_in(text: str) -> Backup:
    try:
        return Backup.model_validate_json(text)
    except ValidationError:
        raise BadInput(
            "This is not a day from today's site, or it is cut off. In the site's My day, tap "
            "“Bring my day to a party”."
        ) from None


def _games_to_offer(backup: Backup, day: date) -> list[tuple[str, str]]:
    """A whole backup does not say which games the room may see. Each gets a form of its own."""
    offers = []
    for record in records_of(backup, "writing", day):
        text = json.dumps(fields := fields_of(record))
        pictures = tuple(each for each in backup.pictures if each.id in text)
        only = {"day": day, "records": {"writing": (record,)}, "pictures": pictures}
        offers.append((str(fields.get("title")), backup.model_copy(update=only).model_dump_json()))
    return offers


def _from_a_friend(player: Player, shared: Shared) -> Received:
    """Games, and comments on the player's own, stay their makers'. Nothing is published."""
    on_theirs = [c for c in shared.comments if (g := games().get(c.game_id)) and g.designer(player)]
    items = [
        (game.by[0], game.id, Shared(made=shared.made, games=(game,))) for game in shared.games
    ]
    items += [(c.author, c.id, Shared(made=shared.made, comments=(c,))) for c in on_theirs]
    if not items:
        raise BadInput("This link holds no game, and no comment on a game of yours here.")
    done = Received()
    for name, id_, item in items:
        if not is_of(name, player.name):
            _note_pasting(player, name, id_)
        add_to(done, receive(tracker(), players().named(name, player.zone), item))
    return done


def _note_pasting(player: Player, name: str, id_: str) -> None:
    """Anyone can make a link in any name, so it never stands for someone who can speak here."""
    db, day = party().store.db, str(party().today_in(player.zone))
    by = db.execute("SELECT pasted_by FROM pasted WHERE id = ?", [id_]).fetchone()
    if players().has_phone(name):
        raise BadInput(f"{name} is at this party. Ask them to share it themselves.")
    if by[0] != player.id if by else games().get(id_):
        raise BadInput("Someone else has brought that to the party already.")
    db.execute("REPLACE INTO pasted VALUES (?, ?, ?)", [id_, player.id, day])
    sql = "SELECT count(*) FROM pasted WHERE pasted_by = ? AND day = ?"
    if db.execute(sql, [player.id, day]).fetchone()[0] > MAX_FRIENDS_ITEMS:
        raise BadInput(f"One player may paste up to {MAX_FRIENDS_ITEMS} links a day for friends.")


def _home(player: Player) -> str:
    with saving():
        return Journey(tracker(), player).home().model_dump_json(exclude_none=True)


def _link_to(day: str) -> str:
    """In format 2 of docs/formats.md, or nothing if only a file will do."""
    site = read_settings(snapshot().archive.root).url
    if not site or len(day.encode()) > MB or '"pictures":[]' not in day:
        return ""
    data = base64.urlsafe_b64encode(zlib.compress(day.encode(), wbits=-15)).decode().rstrip("=")
    return f"{site}read/#2.{'-'.join(re.findall('.{1,200}', data))}"


def _in_words(done: Received) -> str:
    lists = {"hour": done.entries, "game": done.games, "comment": done.comments}
    what = " and ".join(counted(len(ids), noun) for noun, ids in lists.items() if ids)
    news = f"Added or updated {what}." if what else "The party has nothing new from it."
    return " ".join([news, *(f"Left out {refusal}" for refusal in done.refusals)])
