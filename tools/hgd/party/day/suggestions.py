"""Games from the catalog for a player to try next."""

import random
from functools import lru_cache
from itertools import groupby

from hgd.guesses import Table, fit, ranked
from hgd.party.server.live_archive import Snapshot
from hgd_tracker.catalog import Catalog
from hgd_tracker.days import Day, still_to_play

_CONSIDERED = 40  # of those that fit equally well


def suggestions(
    snapshot: Snapshot, catalog: Catalog, day: Day, person: str, table: Table, count: int
) -> list[str]:
    """Slugs of games not yet played that day: stated fits, then likely ones, best scorers first."""
    considered, chosen = _CONSIDERED + len(day.entries_of(person)), list[str]()
    for equals in _by_fit(snapshot, table):
        some = random.sample(equals, min(len(equals), considered))
        chosen += still_to_play(some, catalog, day, person)
    return chosen[:count]


@lru_cache(maxsize=16)
def _by_fit(snapshot: Snapshot, table: Table) -> list[list[str]]:
    slugs = ranked(snapshot.needs, table)
    return [list(same) for _, same in groupby(slugs, lambda slug: fit(snapshot.needs[slug], table))]
