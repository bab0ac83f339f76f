"""What is new for one player: comments to them, and revisions of games that they have a part in."""

from dataclasses import dataclass

from hgd.party.members.players import Player
from hgd.party.room.comments import CommentStore, RoomComment
from hgd.party.room.games import GameStore, RoomGame
from hgd.party.room.threads import threads_of
from hgd_schemas.text import name_key
from hgd_tracker.store import Store

_ME = "SELECT id FROM players WHERE person = :person"
_SEEN = f"""SELECT coalesce(max(version), 0), coalesce(max(comment), 0) FROM seen
    WHERE game = :game AND player IN ({_ME})"""
_LATEST = "SELECT coalesce(max(number), 0) FROM comments WHERE game = games.id"
# The games that they designed, played or commented on, which have moved on since they last looked.
_MOVED_ON = f"""
    SELECT id FROM games WHERE id IN (
        SELECT game FROM designers WHERE player IN ({_ME})
        UNION SELECT game FROM comments WHERE player IN ({_ME})
        UNION SELECT game FROM seen WHERE player IN ({_ME}) AND EXISTS (
            SELECT 1 FROM entries INDEXED BY entries_by_game_id
            WHERE game_id = seen.game AND game_id != '' AND person = :person AND state = 'kept'
        )
    ) AND NOT withdrawn AND NOT hidden AND NOT EXISTS (
        SELECT 1 FROM seen WHERE game = games.id AND player IN ({_ME})
            AND seen.version = games.version AND comment = ({_LATEST})
    ) ORDER BY updated DESC
"""


@dataclass(frozen=True)
class Seen:
    """Both are 0 for someone who has never opened the game's page."""

    version: int = 0
    comment: int = 0


@dataclass(frozen=True)
class News:
    game: RoomGame
    comments: list[RoomComment]
    is_revised: bool
    is_credited: bool  # someone else has named them as its designer


class Reading:
    def __init__(self, store: Store, player: Player) -> None:
        self._db, self._player, self._me = store.db, player, {"person": name_key(player.name)}
        self._games, self._comments = GameStore(store), CommentStore(store)

    def seen(self, game_id: str) -> Seen:
        return Seen(*self._db.execute(_SEEN, self._me | {"game": game_id}).fetchone())

    def mark(self, game_id: str, seen: Seen) -> None:
        row = [self._player.id, game_id, seen.version, seen.comment]
        self._db.execute("INSERT OR REPLACE INTO seen VALUES (?, ?, ?, ?)", row)

    def news(self) -> list[News]:
        games = (
            self._games.get(id_) for (id_,) in self._db.execute(_MOVED_ON, self._me).fetchall()
        )
        found = (self._news_of(game) for game in games if game)
        return [each for each in found if each.comments or each.is_revised or each.is_credited]

    def _news_of(self, game: RoomGame) -> News:
        name, seen = self._player.name, self.seen(game.id)
        is_mine = game.is_by(name)
        to_me = [
            comment
            for thread in threads_of(self._comments.on(game.id), name, sees_all=is_mine)
            if is_mine or thread.includes(name)
            for comment in thread.said
            if comment.number > seen.comment and comment.author != name
        ]
        to_me.sort(key=lambda comment: comment.number)
        is_credited = is_mine and not seen.version and game.by[0] != name
        return News(game, to_me, 0 < seen.version < game.version, is_credited)
