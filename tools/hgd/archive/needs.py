"""What every game in an archive needs, with the guesses remembered from one run to the next."""

import hashlib

from hgd.archive.contents import Archive
from hgd.cache import Cache
from hgd.guesses import clues, guessing
from hgd.guesses.fitting import Needs, needs_from
from hgd.guesses.guessing import guess
from hgd_schemas import players


def needs_in(archive: Archive) -> dict[str, Needs]:
    """By slug."""
    phrases = clues.PHRASES.read_text("utf-8")
    cache = Cache(archive.root, clues, guessing, players, version=phrases)
    needs = {}
    for slug, game in archive.games.items():
        key = hashlib.sha256(game.body.encode(errors="replace")).hexdigest()
        cache.keep(key, guessed := cache.get(key) or guess(game.body))
        needs[slug] = needs_from(game.meta, guessed)
    cache.save()
    return needs
