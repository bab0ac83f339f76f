"""Words that were taken out of a note, and a copy of the hour that still has them."""

import json
import subprocess
from pathlib import Path

import pytest

import hand_ins
from hgd.party.members.players import PlayerStore
from hgd.party.members.receiving import receive
from hgd_schemas.hand_ins import HandIn
from hgd_tracker.catalog import Catalog
from hgd_tracker.tracker import Tracker
from partying import Client, new_app
from support import FIXTURES

BACKUP = (FIXTURES / "phone-f9ef182/backup.txt").read_text()
DAY, HOUR, NOTE = "2020-05-05", "c61ae1d4fec22814", "Dropped it."


@pytest.fixture
def zoe(samples, tmp_path):
    return Client(new_app(samples, tmp_path), "Zoë")


def on_a_phone(*orders):
    """The answer to the last of them."""
    lines = "".join(f"{json.dumps([0, *order])}\n" for order in orders)
    command = ["node", Path(__file__).with_name("devices.js")]
    return json.loads(subprocess.check_output(command, input=lines, text=True).splitlines()[-1])


def saved_before(note=NOTE):
    """A backup from earlier that day, as a phone brings it."""
    backup = json.loads(BACKUP)
    backup["records"]["entry"][0] |= {"changed": 1588676600000, "note": note}
    return brought(json.dumps(backup))


def brought(backup):
    return on_a_phone(("open", backup.replace("Zo\\u00eb", "Ada")), ("bring", DAY))


def bring(zoe, day):
    assert zoe.post("travel", link=day, is_mine="yes").status_code == 200
    return zoe.party.store.get(HOUR).note


def shorten(zoe, note):
    assert zoe.post(f"entries/{HOUR}", mode="play", game="Spoons", note=note).status_code == 303


@pytest.mark.parametrize("left", ["Dropped", ""])
def test_an_older_backup_does_not_bring_back_what_was_cut_at_the_party(zoe, left):
    assert bring(zoe, brought(BACKUP)) == NOTE
    shorten(zoe, left)
    assert [bring(zoe, saved_before()) for _ in range(2)] == [left, left]
    home = zoe.get("travel/my-day.txt").text
    assert NOTE not in json.dumps(on_a_phone(("open", saved_before()), ("open", home), ("backup",)))


def test_nor_does_the_day_of_an_hour_that_came_in_a_hand_in(zoe):
    store, sent = zoe.party.store, hand_ins.play(HOUR, at=f"{DAY}T11:05:00+00:00", note=NOTE)
    hand_in = HandIn.model_validate_json(hand_ins.hand_in(days=[hand_ins.day(sent, day=DAY)]))
    receive(Tracker(store, Catalog()), PlayerStore(store).find("Zoë"), hand_in)
    shorten(zoe, "Dropped")
    assert bring(zoe, brought(BACKUP)) == "Dropped"


def test_words_that_the_party_never_had_still_arrive(zoe):
    bring(zoe, brought(BACKUP))
    shorten(zoe, "Dropped")
    assert bring(zoe, saved_before("Lost twice.")) == "Lost twice.\n\nDropped"
