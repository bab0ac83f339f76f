"""The archive's record formats, and the readings of what people type. No I/O.

The names below are its public interface, which docs/library.md shows in use.
"""

from typing import TYPE_CHECKING

from hgd_schemas.exports import lazily

_HOMES = {
    "BadInput": "errors",
    "Event": "records",
    "Game": "records",
    "Log": "records",
    "Players": "players",
    "Post": "records",
}
__all__ = ["BadInput", "Event", "Game", "Log", "Players", "Post"]

if TYPE_CHECKING:
    from hgd_schemas.errors import BadInput
    from hgd_schemas.players import Players
    from hgd_schemas.records import Event, Game, Log, Post
else:
    __getattr__ = lazily(__name__, _HOMES)
