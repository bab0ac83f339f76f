"""Telling the group's chat of each new game, and of how the day went.

A message waits in the database, and is sent apart from any request. It is marked before it goes,
so that one which may have arrived is sent again only if the organiser says so.
"""

import time
from collections import Counter
from datetime import date
from typing import TYPE_CHECKING

from hgd.party.context import games, party, saving
from hgd.party.server import messages
from hgd_schemas.errors import BadInput

if TYPE_CHECKING:
    from apprise import NotifyBase

PATIENCE = 30  # seconds for the chat to answer
_ADDRESS = "party chat"


def connect(address: str) -> None:
    """With no address, the chat is told nothing more."""
    if address:
        _service(address)
    with saving():
        party().store.set_setting(_ADDRESS, address)
        if not address:
            party().store.db.execute("DELETE FROM announcements WHERE state != 'done'")


def announce(game_id: str) -> None:
    """Call it inside `saving()`, when a game first has rules for the room."""
    if is_connected() and (game := games().get(game_id)):
        sql = "INSERT OR IGNORE INTO announcements VALUES (?, ?, 'waiting')"
        for subject in (game.id, ""):
            party().store.db.execute(sql, [str(game.day), subject])


def send_next() -> bool:
    """Send a message that is due. Returns False if the chat did not take it."""
    sql = """SELECT day, game FROM announcements WHERE state IN ('waiting', 'refused')
        ORDER BY state = 'refused', rowid"""  # one that the chat will never take holds up no other
    for day, game_id in party().store.db.execute(sql).fetchall():
        if game_id or messages.is_over(date.fromisoformat(day)):
            text = messages.new_game(game_id) if game_id else messages.summary(day)
            _mark(day, game_id, "unanswered")
            _mark(day, game_id, state := _deliver(text) if text else "done")
            return state == "done"
    return True


def send_unanswered_again() -> None:
    with saving():
        sql = "UPDATE announcements SET state = 'waiting' WHERE state = 'unanswered'"
        party().store.db.execute(sql)


def is_connected() -> bool:
    return bool(_address())


def _address() -> str:
    return party().store.setting(_ADDRESS) or ""


def states() -> Counter[str]:
    sql = "SELECT state FROM announcements WHERE game != '' OR state != 'waiting'"
    return Counter(state for (state,) in party().store.db.execute(sql))


def _deliver(text: str) -> str:
    try:
        service = _service(_address())
    except BadInput:  # a backup, restored where the extra is not installed
        return "refused"
    from apprise import Apprise

    service.socket_read_timeout, began = PATIENCE, time.monotonic()
    if Apprise(service).notify(text, body_format="text"):
        return "done"
    return "refused" if time.monotonic() - began < PATIENCE else "unanswered"


def _mark(day: str, game_id: str, state: str) -> None:
    with saving():
        sql = "UPDATE announcements SET state = ? WHERE day = ? AND game = ?"
        party().store.db.execute(sql, [state, day, game_id])


def _service(address: str) -> "NotifyBase":
    try:
        from apprise import Apprise
    except ImportError:
        raise BadInput("To tell a chat, install hgd with its `chat` extra.") from None
    if (service := Apprise.instantiate(address)) is None:
        raise BadInput("That is not a chat's address. Paste its webhook, or an Apprise address.")
    return service
