"""The catalog as JSON, for `hgd games --json` and the site's `games.json`."""

from collections.abc import Mapping
from dataclasses import asdict

from hgd_schemas.records import Game


def games_json(games: Mapping[str, Game]) -> list[dict[str, object]]:
    return [
        {
            "slug": slug,
            **game.model_dump(mode="json", exclude={"comments", "import_id", "permission"}),
            "players": asdict(game.players) if game.players else None,
        }
        for slug, game in games.items()
    ]
