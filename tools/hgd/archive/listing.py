"""The catalog as JSON, for `hgd games --json` and the site's `games.json`."""

from collections.abc import Mapping
from dataclasses import asdict

from hgd.archive.contents import Record
from hgd.archive.inference import Guess, needs_of
from hgd_schemas.records import Game


def records_json(records: Mapping[str, Record[Game]]) -> list[dict[str, object]]:
    """What each record states, and as `inferred`, a guess at what it does not."""
    stated = games_json({slug: record.meta for slug, record in records.items()})
    return [
        game | {"inferred": _guess_json(needs_of(record.meta, record.body).guess)}
        for game, record in zip(stated, records.values(), strict=True)
    ]


def games_json(games: Mapping[str, Game]) -> list[dict[str, object]]:
    return [
        {
            "slug": slug,
            **game.model_dump(mode="json", exclude={"comments", "import_id", "permission"}),
            "players": asdict(game.players) if game.players else None,
        }
        for slug, game in games.items()
    ]


def _guess_json(guess: Guess) -> dict[str, object]:
    return {"players": asdict(guess.players) if guess.players else None, "kit": guess.kit}
