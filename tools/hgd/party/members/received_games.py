"""A game or a comment that was made away from the party, as the room keeps it."""

import io
from dataclasses import replace

from werkzeug.datastructures import FileStorage, MultiDict

from hgd.markup.limits import require_renderable
from hgd.party.members.players import Player
from hgd.party.room.comments import MAX_COMMENTS, CommentStore
from hgd.party.room.game_form import SentGame, sent_game
from hgd.party.room.games import Details, GameStore
from hgd.party.room.sharing import Sharing
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import SharedComment, SharedGame, SharedVersion
from hgd_tracker.store import Store
from hgd_tracker.tracker import Tracker


def put_game(tracker: Tracker, player: Player, shared: SharedGame) -> None:
    """Versions that the room has stay as they are, so rules that differ become the next."""
    games, sharing = GameStore(tracker.store), Sharing(tracker, player)
    *earlier, last = shared.versions
    sent, latest = _as_sent(shared, last), next(iter(games.versions(shared.id, 1)), None)
    had = number = latest.number if latest else 0
    if not latest or (latest.text, latest.details.as_json()) != (sent.text, sent.details.as_json()):
        for version in (each for each in earlier if each.number > had):
            sharing.bring(_as_sent(shared, version), shared, version.number, version.at)
        sharing.bring(sent, shared, number := max(last.number, had + 1), last.at)
    games.set_withdrawn(shared.id, is_withdrawn=False)
    left_out = "DELETE FROM game_versions WHERE game = ? AND number < ?"
    tracker.store.db.execute(left_out, [shared.id, min(shared.versions[0].number, number)])


def put_comment(store: Store, player: Player, sent: SharedComment, *, is_yes: bool) -> None:
    """It is private, as one sent to a friend is. Only a hand-in says if it may be published."""
    comments = CommentStore(store)
    if sent.publish or not is_yes:
        if not comments.get(sent.id) and len(comments.on(sent.game_id)) >= MAX_COMMENTS:
            raise BadInput(f"A game takes up to {MAX_COMMENTS} comments.")
        require_renderable(sent.text)
        row = sent.model_dump(mode="json") | {"player": player.id, "at": sent.at.isoformat()}
        store.db.execute(
            """INSERT INTO comments (id, game, version, player, at, text, reply_to)
            VALUES (:id, :game_id, :version, :player, :at, :text, (
                SELECT coalesce(reply_to, id) FROM comments WHERE id = :reply_to AND game = :game_id
            ))
            ON CONFLICT (id) DO UPDATE SET text = excluded.text,
                agreed_by = iif(text = excluded.text, agreed_by, NULL)""",
            row,
        )
    if is_yes:
        comments.answer(sent.id, player, publish=sent.publish)


def _as_sent(shared: SharedGame, version: SharedVersion) -> SentGame:
    """As if it came from the editor, with the same checks and limits."""
    form = {"title": shared.title, "rules": version.text, "summary": shared.summary or ""}
    shown = (each for each in shared.pictures if each.name in version.text)
    pictures = shown if version is shared.versions[-1] else ()
    sent = sent_game(MultiDict(form), [FileStorage(io.BytesIO(p.data), p.name) for p in pictures])
    details = Details(**shared.model_dump(mode="json", include={*vars(sent.details)}))
    return replace(
        sent, id=shared.id, details=details, co_designers=shared.by[1:], note=version.note or ""
    )
