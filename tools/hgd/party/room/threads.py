"""A game's comments as threads, as one reader may see them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hgd.party.room.comments import RoomComment


@dataclass(frozen=True)
class Thread:
    first: RoomComment  # which may have been deleted since it was answered
    said: Sequence[RoomComment]  # what the reader sees of it, oldest first

    def includes(self, person: str) -> bool:
        return any(each.author == person for each in self.said)


def threads_of(
    comments: Iterable[RoomComment], reader: str | None = None, *, sees_all: bool = False
) -> list[Thread]:
    """Designers and the organiser see all. Others see what is private only if it is theirs, or
    answers them."""
    by_id = {comment.id: comment for comment in comments}
    said = defaultdict(list)
    for comment in by_id.values():
        first = by_id.get(comment.reply_to or "", comment)
        may_see = comment.is_for_party or sees_all or reader in (comment.author, first.author)
        if may_see and not comment.is_deleted:
            said[first].append(comment)
    return [Thread(first, said[first]) for first in sorted(said, key=lambda each: each.number)]
