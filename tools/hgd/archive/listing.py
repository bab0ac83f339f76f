"""The catalog as JSON, for `hgd games --json` and the site's `games.json`."""

from collections.abc import Mapping

from hgd.guesses import Guess, Needs
from hgd_schemas.records import Game


def games_json(games: Mapping[str, Game], needs: Mapping[str, Needs]) -> list[dict[str, object]]:
    """What each record states, and as `inferred` a guess at what it does not."""
    return [
        {
            "slug": slug,
            **game.model_dump(mode="json", exclude={"comments", "import_id", "permission"}),
            "players": game.players.as_json() if game.players else None,
            "inferred": _guess_json(needs[slug].guess),
        }
        for slug, game in games.items()
    ]


def _guess_json(guess: Guess) -> dict[str, object]:
    return {"players": guess.players.as_json() if guess.players else None, "kit": guess.kit}
