"""The catalog: every game's card, and the facts that its filters go by."""

from collections.abc import Iterator

from hgd.guesses.materials import kit_beside_tray
from hgd.site.index import SiteIndex
from hgd.site.items import SiteItem
from hgd.site.output import Page
from hgd.site.rendering import Renderer
from hgd_schemas.records import Game
from hgd_schemas.text import counted, name_key


def catalog_pages(site: Renderer) -> Iterator[Page]:
    index, games = site.index, list(site.index.games.values())
    used_tags = {name_key(tag) for game in games for tag in game.meta.tags}
    yield site.page(
        "catalog.html",
        "games/",
        "Games",
        f"{counted(len(games), 'game')}, by players, materials and time.",
        games=games,
        facts=[_facts(game, index) for game in games],
        has_minutes=any(game.meta.minutes for game in games),
        has_engines=any(game.meta.engine for game in games),
        has_both_statuses=len({game.meta.status for game in games}) > 1,
        tags={index.tags.slug(tag): tag for tag in index.tags.names if name_key(tag) in used_tags},
        events={id: e.meta.title for id, e in index.archive.events.items() if index.by_event[id]},
    )


def _facts(game: SiteItem[Game], index: SiteIndex) -> dict[str, object]:
    """A `Game` of `catalog/filters.js`, less what its card shows."""
    meta = game.meta
    optional = {"id": meta.id, "minutes": meta.minutes, "event": meta.event, "engine": meta.engine}
    return (
        {
            "slug": game.slug,
            "by": [index.people.slug(name) for name in meta.designers],
            "tags": [index.tags.slug(tag) for tag in meta.tags],
            "status": meta.status,
            "needs": game.needs and game.needs.as_json(),
        }
        | {name: value for name, value in optional.items() if value}
        | _beside_tray(game)
    )


def _beside_tray(game: SiteItem[Game]) -> dict[str, object]:
    if not (game.needs and game.needs.kit):
        return {}
    kit = kit_beside_tray(game.meta.materials or game.needs.guess.materials)
    return {} if tuple(kit) == game.needs.kit else {"besideTray": kit}
