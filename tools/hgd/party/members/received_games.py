"""A game or a comment that was made away from the party, as the room keeps it."""

import io
import json
import time

from werkzeug.datastructures import FileStorage

from hgd.markup.limits import require_renderable
from hgd.markup.rendering import Surroundings, render
from hgd.party.members.players import Player, PlayerStore
from hgd.party.room.comments import MAX_COMMENTS, CommentStore
from hgd.party.room.games import Details, GameStore
from hgd.party.room.photos import shown_in, with_photos
from hgd.party.room.sharing import MAX_GAMES_A_DAY
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import SharedComment, SharedGame
from hgd_schemas.text import name_key
from hgd_tracker.store import Store
from hgd_tracker.tracker import Tracker


def put_game(tracker: Tracker, player: Player, sent: SharedGame) -> None:
    """Versions that the room has stay as they are, so rules that differ become the next."""
    db, games, last = tracker.store.db, GameStore(tracker.store), sent.versions[-1]
    for version in sent.versions:
        require_renderable(version.text)
    if not games.get(sent.id):
        _add_game(tracker.store, player, sent)
    files = [FileStorage(io.BytesIO(p.data), p.name) for p in sent.pictures if p.name in last.text]
    text, photos = with_photos(last.text, files)
    details = Details(**sent.model_dump(mode="json", include={*vars(Details(""))}))
    games.set_withdrawn(sent.id, is_withdrawn=False)
    latest = next(iter(games.versions(sent.id, 1)), None)
    had = latest.number if latest else 0
    # Its writer has left the earlier versions out.
    sql = "DELETE FROM game_versions WHERE game = ? AND number < ?"
    is_same = latest and (latest.text, latest.details.as_json()) == (text, details.as_json())
    db.execute(sql, [sent.id, min(sent.versions[0].number, had if is_same else had + 1)])
    if is_same:
        return
    last = last.model_copy(update={"number": max(last.number, had + 1), "text": text})
    for each in (*(each for each in sent.versions[:-1] if each.number > had), last):
        db.execute(
            """INSERT INTO game_versions (game, number, at, details, note, send, text)
            VALUES (?, ?, ?, ?, ?, '', ?)""",
            [
                sent.id,
                each.number,
                each.at.isoformat(),
                details.as_json(),
                each.note or "",
                each.text,
            ],
        )
    for photo in photos:
        row = [sent.id, photo.name, photo.small, photo.data]
        db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?, ?, ?)", row)
    shown = [name for name in shown_in(text) if name in games.picture_names(sent.id)]
    blurb = details.summary or render(text, Surroundings(pictures=shown)).excerpt
    db.execute(
        """UPDATE games SET updated = ?, version = ?, title_key = ?, details = ?, blurb = ?,
        cover = ? WHERE id = ?""",
        [
            time.time(),
            last.number,
            name_key(sent.title),
            details.as_json(),
            blurb,
            next(iter(shown), ""),
            sent.id,
        ],
    )


def put_comment(store: Store, player: Player, sent: SharedComment, *, is_yes: bool) -> None:
    """It is private, as one sent to a friend is. Only a hand-in says if it may be published."""
    comments = CommentStore(store)
    if not comments.get(sent.id):
        if is_yes and not sent.publish:
            return
        if len(comments.on(sent.game_id)) >= MAX_COMMENTS:
            raise BadInput(f"A game takes up to {MAX_COMMENTS} comments.")
    if sent.publish or not is_yes:
        require_renderable(sent.text)
        store.db.execute(
            """INSERT INTO comments (id, game, version, player, at, text) VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT (id) DO UPDATE SET text = excluded.text""",
            [sent.id, sent.game_id, sent.version, player.id, sent.at.isoformat(), sent.text],
        )
    if is_yes:
        comments.answer(sent.id, player, publish=sent.publish)


def _add_game(store: Store, player: Player, sent: SharedGame) -> None:
    if sum(game.day == sent.day for game in GameStore(store).of(player.name)) >= MAX_GAMES_A_DAY:
        raise BadInput(f"One player may share up to {MAX_GAMES_A_DAY} games a day.")
    store.db.execute(
        """INSERT INTO games (id, day, at, updated, version, title_key, details, blurb, cover)
        VALUES (?, ?, ?, 0, 0, '', ?, '', '')""",
        [sent.id, str(sent.day), sent.at.isoformat(), json.dumps({"title": sent.title})],
    )
    # A member answers for themselves. The writer has answered for anyone else.
    members = [player, *map(PlayerStore(store).find, sent.by[1:])]
    for position, (name, member) in enumerate(zip(sent.by, members, strict=True)):
        store.db.execute(
            "INSERT INTO designers (game, position, name, player, publish) VALUES (?, ?, ?, ?, ?)",
            [sent.id, position, name, member and member.id, None if member else True],
        )
