"""Who can be named as a companion or a co-designer."""

from datetime import date

from hgd.party.context import party, players
from hgd.party.day.offers import days_around
from hgd.party.server.live import shared


@shared("attendance", "players", "people", "removed_players", 60)
def people_around(day: date) -> dict[str, str]:
    """Their names in order, each with a player's id."""
    names = {name for each in days_around(day) for name in players().present(each)}
    sql = """SELECT name, min(players.id) FROM players JOIN people ON people.id = person
        GROUP BY person ORDER BY person"""
    return {name: id_ for name, id_ in party().store.db.execute(sql) if name in names}
