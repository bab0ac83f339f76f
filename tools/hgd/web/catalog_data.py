"""The catalog as data for a browser: to suggest games, and to score a day with no server."""

from hgd.guesses.fitting import is_about_the_day
from hgd_schemas.records import Scoring
from hgd_schemas.text import name_key
from hgd_tracker.catalog import Catalog


def catalog_data(catalog: Catalog) -> dict[str, object]:
    return {
        "games": [
            {"slug": slug, "title": game.title, "designers": game.designers}
            | {"day": str(catalog.day_of(game))}
            | ({"id": game.id} if game.id else {})
            | ({"sketch": True} if game.is_sketch else {})
            | ({"about_the_day": True} if is_about_the_day(game) else {})
            for slug, game in catalog.games.items()
        ],
        "people": {name: catalog.key_hashes.get(name_key(name), ()) for name in catalog.people()},
        "scoring": _ratios(Scoring()),
        "events": {
            str(event.date): {
                "title": event.title,
                "theme": event.theme,
                "scoring": _ratios(event.scoring),
                "posters": catalog.posters_on(event.date),
                "designs": [
                    {"id": e.id, "person": e.person, "game": e.game, "sketch": e.sketch}
                    | {"at": e.at and e.at.isoformat()}
                    for e in catalog.designs_on(event.date)
                ],
            }
            for event in catalog.events.values()
        },
    }


def _ratios(scoring: Scoring) -> dict[str, tuple[int, int]]:
    return {name: value.as_integer_ratio() for name, value in scoring}
