"""The editor: writing a game, and revising one."""

from collections.abc import Mapping
from dataclasses import replace

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from hgd.markup.as_typed.questions import Question, questions_in
from hgd.markup.limits import require_renderable
from hgd.party.context import (
    acting_player,
    current_player,
    games,
    go_to,
    is_from_script,
    my_day_url,
    party,
    theme_of,
    tracker,
)
from hgd.party.day.company import people_around
from hgd.party.day.entry_form import hours_to_choose, time_of
from hgd.party.day.receipts import saved_once, send_id
from hgd.party.day.sends import Conflict
from hgd.party.members.players import Player
from hgd.party.room.game_form import CHOSEN, SentGame, form_of, sent_game
from hgd.party.room.reading import record_answer
from hgd.party.room.sharing import NotTheirs, Sharing
from hgd.party.server import chat
from hgd.party.server.guards import status_of
from hgd_schemas.errors import BadInput
from hgd_tracker.clock import today_in
from hgd_tracker.entries import id_from, new_id

_NOT_DETAILS = ("csrf", "once", "sender", "waited", "rules", "version", "meaning")

pages = Blueprint("writing", __name__)


@pages.get("/write", strict_slashes=False)
def editor() -> ResponseReturnValue:
    if not current_player() and "for" not in request.args:
        return go_to(url_for("party.joining.form"))
    player, draft = acting_player(), {"id": new_id()}
    sharing, game_id = Sharing(tracker(), player), request.args.get("revise")
    if hour := sharing.own_design(request.args.get("hour", "")):
        draft, game_id = sharing.form_for(hour), hour.game_id if games().get(hour.game_id) else None
    if game_id:
        game = games().get(game_id) or abort(404)
        if not game.designer(player):
            raise NotTheirs
        draft = form_of(game, games().versions(game.id, 1)[0].text)
    return _page(player, draft)


@pages.post("/write", strict_slashes=False)
def share() -> ResponseReturnValue:
    player, photos = acting_player(), request.files.getlist("photos")
    has_photos = any(file.filename for file in photos)
    try:
        form, question = _answered(request.form)
        day = party().day_for(time_of(form, player.zone))
        sent = sent_game(form := Sharing(tracker(), player).with_kept_details(form, day), photos)
        # The editor's script has asked already, and a page that is sent back loses its photos.
        if question and not is_from_script() and not has_photos:
            return _page(player, form, question=question)
        return saved_once(lambda: _share(player, sent, form))
    except BadInput as problem:
        if is_from_script():
            raise
        draft = request.form.to_dict() | (problem.fields if isinstance(problem, Conflict) else {})
        message = f"Not shared. {problem}{' Choose the photos again.' * has_photos}"
        return _page(player, draft, message), status_of(problem)


def _answered(sent: MultiDict[str, str]) -> tuple[MultiDict[str, str], Question | None]:
    """The form with its answer worked into the rules, and the next question about them."""
    form, rules = sent.copy(), sent.get("rules", "").replace("\r\n", "\n")
    require_renderable(rules)
    if (asked := next(questions_in(rules), None)) and form.get("meaning") in asked.answers:
        *above, rest = rules.split("\n", asked.line)
        rest = rest.replace(asked.typed, asked.answers[form["meaning"]], 1)
        rules = "\n".join([*above, rest])
    form["rules"] = rules
    return form, next(questions_in(rules), None)


def _share(player: Player, sent: SentGame, form: MultiDict[str, str]) -> str:
    sharing, is_first = Sharing(tracker(), player), not sent.starts_from
    # With no scripts, Back brings up a form that was shared, and another game may be typed in it.
    is_used_again = sharing.title_under(sent.id) not in (None, sent.details.title)
    if "once" in form and is_first and is_used_again and not sent.hour:
        sent = replace(sent, id=id_from(send_id()))
    if game := games().get(sent.id):
        sharing.revise(game, sent)
    else:
        at = time_of(form, player.zone)
        entry = sharing.share(replace(sent, note=""), at, party().day_for(at))
        if not sent.text:
            sharing.keep_unwritten(entry, {k: v for k, v in form.items() if k not in _NOT_DETAILS})
            if "for" in request.args:
                return url_for("party.people.person", name=player.name, saved=entry.id)
            return my_day_url(player, entry.day, saved=entry.id)
        chat.announce(sent.id)
    if is_first and "publish" in form:
        record_answer(sent.id, player, publish=True)
    elif is_first and game:  # sent again, with the tick taken away
        record_answer(sent.id, player, publish=False, only_to_undo=True)
    if "agreed" in form:
        games().answer_for_absent(sent.id, have_agreed=True)
    return url_for("party.room.game", game_id=sent.id, shared="yes")


def _page(
    player: Player, draft: Mapping[str, str], problem: str = "", question: Question | None = None
) -> str:
    today = party().today_in(player.zone)
    return render_template(
        "write.html",
        player=player,
        draft=draft,
        problem=problem,
        question=question,
        theme=theme_of(today),
        hours=[("", "This hour"), *hours_to_choose({today, today_in(player.zone)}, player.zone)],
        ticks=_co_designer_ticks(player, draft),
    )


def _co_designer_ticks(player: Player, draft: Mapping[str, str]) -> dict[str, str]:
    """Each tick's name, and its player's: the game's co-designers, and whoever else is here."""
    game = games().get(draft.get("id", ""))
    designers = game.by if game else (player.name,)
    ticked = {each.name: each.player for each in game.designers[1:] if each.player} if game else {}
    here = people_around(party().today_in(player.zone))
    ids = ticked | {name: id_ for name, id_ in here.items() if name not in designers}
    return {f"{CHOSEN}{id_}": name for name, id_ in ids.items()}
