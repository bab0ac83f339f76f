"""“Log this hour” adds one play of a game to an hour, on a phone as at a party."""

import json
import subprocess
from pathlib import Path

import pytest

from partying import DAY, Client, new_app

NOW = f"{DAY}T10:40:00+00:00"


def hour(clock="10:05", **more):
    return {"at": f"{DAY}T{clock}:00+00:00", "mode": "play", "game": "suwena"} | more


@pytest.mark.parametrize(
    ("hours", "taps", "company"),
    [
        ([], [False, False], [False]),
        ([], [False, True, False], [True]),
        ([hour(with_others=True, note="Close.")], [False], [True]),
        ([hour(at=f"{DAY}T13:05:00+03:00")], [True], [True]),
        ([hour("09:59")], [True], [False, True]),
        ([hour(game="Suwena")], [True], [True]),
        ([hour(game="Go")], [True], [False, True]),
        ([hour(mode="design")], [True], [False, True]),
        ([hour(with_others=True, deleted=True)], [False], [False]),
    ],
)
def test_a_phone_and_a_party_keep_the_same_hours(samples, tmp_path, hours, taps, company):
    ada = Client(new_app(samples, tmp_path), "Ada")
    for each in hours:
        id_ = ada.log(**each)
        if each.get("deleted"):
            ada.post(f"entries/{id_}/delete")
    for with_others in taps:
        ada.log(at=NOW, unless_logged="yes", with_others="yes" * with_others)
    at_the_party = [vars(each) | {"at": each.at.isoformat()} for each in ada.party.store.entries()]

    command = ["node", Path(__file__).with_name("one-tap.js"), json.dumps([NOW, hours, taps])]
    on_the_phone = json.loads(subprocess.check_output(command))

    def facts(entries):
        return sorted((each["with_others"], each["mode"], each["note"]) for each in entries)

    assert facts(on_the_phone) == facts(at_the_party)
    assert [with_others for with_others, *_ in facts(on_the_phone)] == company
