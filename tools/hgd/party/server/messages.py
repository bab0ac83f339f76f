"""What the group's chat is told."""

import re
from datetime import date

from hgd.party.context import games, link_to, party
from hgd_schemas.text import counted, printable, unique_names
from hgd_schemas.times import long_date, parse_zone

# What some chat or other takes for a mention, markup, an emoji's name, a command or a link.
_LIVE = re.compile(r"[@#*_~`|<>\[\]\\]|:(?=\S)|\.(?=[^\W\d]{2})|(?<!\w)/|&(?=\S+;)")
_TO_FULL_WIDTH = 0xFEE0


def inert(text: str) -> str:
    """No one way of escaping works in every chat, so signs are changed for their wide twins."""
    line = " ".join(printable(text).split())
    return _LIVE.sub(lambda sign: chr(ord(sign[0]) + _TO_FULL_WIDTH), line)


def new_game(game_id: str) -> str | None:
    """Nothing is said of a game that has been taken back in the meantime."""
    game = games().get(game_id)
    if not (game and game.is_shown):
        return None
    link = link_to("party.room.game", game_id=game.id)
    return f"New game: “{inert(game.title)}” by {inert(', '.join(game.by))}\n{link}"


def summary(day: str) -> str | None:
    on = date.fromisoformat(day)
    if not (shown := [game for game in games().on(on) if game.is_shown]):
        return None
    designers = unique_names(name for game in shown for name in game.by)
    plays = sum(entry.mode == "play" for entry in party().store.entries(on))
    return (
        f"That was {long_date(on)}: {counted(len(shown), 'game')} by "
        f"{counted(len(designers), 'designer')}, and {counted(plays, 'play')}.\n"
        + link_to("party.room.listing", day=on)
    )


def is_over(day: date) -> bool:
    """A day ends when it has ended for everyone who took part, wherever they are."""
    if party().today_in(party().zone) <= day:
        return False
    sql = """SELECT DISTINCT zone FROM players
        WHERE person IN (SELECT person FROM entries WHERE day = ?)"""
    zones = party().store.db.execute(sql, [str(day)]).fetchall()
    return all(party().today_in(parse_zone(zone)) > day for (zone,) in zones)
