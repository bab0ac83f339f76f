"""What players say of a game, who may see it, and whether it may be published."""

from dataclasses import dataclass
from datetime import datetime

from hgd.markup.limits import require_renderable
from hgd.party.members.players import Player
from hgd.party.room.games import RoomGame
from hgd_schemas.errors import BadInput
from hgd_schemas.fields import MAX_NOTE
from hgd_schemas.text import name_key
from hgd_tracker.entries import checked_text, id_from
from hgd_tracker.store import Store

MAX_COMMENTS = 200  # on one game
MAX_COMMENTS_EACH = 50  # of those, from one player

# A Yes counts only while the player who gave it is still one person with the author.
_COMMENTS = """
    SELECT comments.at, number, comments.id, comments.game, json_extract(details, '$.title'),
        comments.version, people.name, text, reply_to,
        for_party, giver.person IS author.person, deleted
    FROM comments JOIN games ON games.id = comments.game
    JOIN players AS author ON author.id = comments.player JOIN people ON people.id = author.person
    LEFT JOIN players AS giver ON giver.id = agreed_by
    WHERE {} ORDER BY number
"""


@dataclass(frozen=True)
class RoomComment:
    at: datetime
    number: int  # in order of arrival
    id: str
    game_id: str
    game: str  # its title
    version: int
    author: str
    text: str
    reply_to: str | None  # the first comment of its thread
    is_for_party: bool
    publish: bool
    is_deleted: bool


class CommentStore:
    def __init__(self, store: Store) -> None:
        self._db = store.db

    def get(self, comment_id: str) -> RoomComment | None:
        return next(iter(self._select("comments.id = ?", comment_id)), None)

    def on(self, game_id: str) -> list[RoomComment]:
        """Deleted ones too."""
        return self._select("comments.game = ?", game_id)

    def by(self, person: str) -> list[RoomComment]:
        return self._select("author.person = ? AND NOT deleted", name_key(person))

    def add(
        self,
        game: RoomGame,
        player: Player,
        nonce: str,
        typed: str,
        *,
        publish: bool,
        for_party: bool = False,
        reply_to: str | None = None,
    ) -> str:
        """The same `nonce` is the same comment, as last sent. Returns its id."""
        text = checked_text("\n".join(typed.strip().splitlines()), MAX_NOTE, "A comment")
        if not text:
            raise BadInput("Write a few words first.")
        require_renderable(text)
        id_ = id_from(player.id, game.id, nonce)
        others = [each for each in self.on(game.id) if each.id != id_ and not each.is_deleted]
        if len(others) >= MAX_COMMENTS:
            raise BadInput(f"A game takes up to {MAX_COMMENTS} comments.")
        if sum(each.author == player.name for each in others) >= MAX_COMMENTS_EACH:
            raise BadInput(f"One player may make up to {MAX_COMMENTS_EACH} comments on a game.")
        # Finer than a second, as published comments are put in order by it.
        now, agreed_by = datetime.now(player.zone).isoformat(), player.id if publish else None
        self._db.execute(
            """INSERT INTO comments
                (id, game, version, player, at, text, agreed_by, for_party, reply_to)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (id) DO UPDATE SET text = excluded.text, agreed_by = excluded.agreed_by,
                for_party = excluded.for_party""",
            [id_, game.id, game.version, player.id, now, text, agreed_by, for_party, reply_to],
        )
        return id_

    def answer(self, comment_id: str, player: Player, *, publish: bool) -> None:
        sql = "UPDATE comments SET agreed_by = ? WHERE id = ?"
        self._db.execute(sql, [player.id if publish else None, comment_id])

    def delete(self, comment_id: str) -> None:
        self._db.execute("UPDATE comments SET deleted = 1 WHERE id = ?", [comment_id])

    def _select(self, where: str, value: str) -> list[RoomComment]:
        rows = self._db.execute(_COMMENTS.format(where), [value])
        return [
            RoomComment(datetime.fromisoformat(row[0]), *row[1:-3], *map(bool, row[-3:]))
            for row in rows
        ]
