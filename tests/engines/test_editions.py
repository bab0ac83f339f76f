"""Saved playtests, and games left in a browser, know their engine by its edition alone."""

import hashlib
from itertools import product

import pytest

from hgd.engines.matches import Match
from hgd.engines.setups import engine_named, engine_names

# When one fails: raise that engine's `edition`, put the new pair here, and save new playtests.
EDITIONS = {
    "dice-fighters": (1, "6cfdbdc54274"),
    "lamanca": (1, "8cf7445189fa"),
    "picket-rummy": (1, "120ced9f0cab"),
    "rpg-card-game": (1, "4a5c92feb72a"),
    "suwena": (1, "fc48503e884b"),
}


def fingerprint(setup_for, name):
    """Of seeded games under the usual options, and under the first and last choice of each."""
    engine, digest = engine_named(name), hashlib.sha256()
    changes = [{}, *({o.name: o.choices[end]} for o in engine.options for end in (0, -1))]
    for seed, (options, bots) in enumerate(product(changes, product(("good", "random"), repeat=2))):
        setup = setup_for(name, **options)
        match = Match(setup, seed)
        for _ in range(150):
            if not match.outcome:
                move = match.choice_of(setup.bot_named(bots[min(match.state.turn, 1)]))
                digest.update(f"{len(match.moves)} {move}".encode())
                match.play(move)
        digest.update(repr(match.outcome and match.outcome._replace(reason="")).encode())
    return digest.hexdigest()[:12]


@pytest.mark.parametrize("name", engine_names())
def test_an_engine_that_plays_differently_has_a_new_edition(setup_for, name):
    assert (engine_named(name).edition, fingerprint(setup_for, name)) == EDITIONS.get(name)
