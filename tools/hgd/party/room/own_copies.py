"""The room's own copy of a game is newer than the one that it published."""

from dataclasses import replace

from hgd.party.room.games import GameStore
from hgd_tracker.catalog import Catalog


def with_own_copies(catalog: Catalog, store: GameStore) -> Catalog:
    """The catalog with the room's titles and names, and without what the room has taken back."""
    ours, games = {game.id: game for game in store.all()}, dict(catalog.games)
    for slug, published in catalog.games.items():
        own = ours.get(published.id or "")
        if own and not own.is_shown:
            del games[slug]
        elif own and (own.title, own.by) != (published.title, published.designers):
            games[slug] = published.model_copy(update={"title": own.title, "designers": own.by})
    return catalog if games == catalog.games else replace(catalog, games=games)
