"""Taking a player out of the party."""

import sqlite3
from contextlib import suppress
from datetime import date

from hgd.party.day.consent import ConsentStore
from hgd.party.members.players import Player, PlayerStore
from hgd.party.room.comments import CommentStore
from hgd.party.room.games import GameStore
from hgd_tracker.entries import day_of
from hgd_tracker.store import Store


def remove_player(store: Store, player: Player, day: date, *, every_day: bool) -> None:
    """Sign them out, and take away what they did on one day, or on all. Use it in a transaction."""
    db, players, name = store.db, PlayerStore(store), player.name
    players.sign_out(name)
    ids = [[id_] for id_ in players.ids_of(name)]
    absent = "DELETE FROM attendance WHERE player = ? AND day >= '{}'"
    # A name that has done nothing, such as a mistyped one, is free again.
    with suppress(sqlite3.IntegrityError), db.atomic():
        db.conn.executemany(absent.format(date.min), ids)
        db.conn.executemany("DELETE FROM seen WHERE player = ?", ids)
        db.conn.executemany("DELETE FROM players WHERE id = ?", ids)
        return
    db.conn.executemany(absent.format(date.min if every_day else day), ids)
    db.conn.executemany("INSERT OR IGNORE INTO removed_players VALUES (?)", ids)
    consents, games, comments = ConsentStore(store), GameStore(store), CommentStore(store)
    for each in (each for each in consents.of(name) if every_day or each == day):
        store.save(store.entries_of(name, each), f"removing {name}", "deleted")
        consents.record(player, each, "no", via_organiser=True)
    for game in games.of(name):
        if game.by[0] == name and (every_day or game.day == day):
            games.set_hidden(game.id, is_hidden=True)
    for comment in comments.by(name):
        if every_day or day_of(comment.at) == day:
            comments.delete(comment.id)
