"""What every game in an archive needs, with the guesses remembered from one run to the next."""

import hashlib
from dataclasses import asdict, replace
from typing import Any

from hgd.archive.contents import Archive
from hgd.archive.inference import clues, guessing
from hgd.archive.inference.fitting import Needs, needs_from
from hgd.archive.inference.guessing import Guess, Thing, guess
from hgd.cache import Cache
from hgd_schemas.players import Players


def needs_in(archive: Archive) -> dict[str, Needs]:
    """`needs_of` for each game, by slug."""
    cache = Cache(archive.root, clues, guessing)
    phrases = hashlib.sha256(clues.PHRASES.read_bytes()).hexdigest()
    needs = {}
    for slug, game in archive.games.items():
        key = hashlib.sha256((phrases + game.body).encode(errors="replace")).hexdigest()
        stored = cache.get(key) or asdict(guess(game.body))
        cache.keep(key, stored)
        needs[slug] = needs_from(game.meta, _restored(stored))
    cache.save()
    return needs


def _restored(stored: dict[str, Any]) -> Guess:
    players = stored["players"] and Players(**stored["players"])
    things = tuple(Thing(**thing) for thing in stored["things"])
    return replace(Guess(**stored), players=players, things=things)
