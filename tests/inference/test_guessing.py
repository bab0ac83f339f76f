import json
from pathlib import Path

import pytest

from hgd.archive.inference import guess

CASES = json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"))


@pytest.mark.parametrize(("rules", "players", "materials"), CASES)
def test_rules_are_read(rules, players, materials):
    guessed = guess(rules)
    assert (guessed.players and str(guessed.players), guessed.materials) == (players, materials)
