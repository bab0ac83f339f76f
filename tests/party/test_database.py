import sqlite3
from contextlib import closing

import pytest

from hgd.party.database import PartyStore
from hgd_tracker.database import DatabaseTrouble
from partying import DAY, released_party


def test_a_party_from_f9ef182_opens_whole_with_its_phones_signed_in(root, tmp_path):
    phones = released_party("f9ef182", root, tmp_path)
    organiser = phones.pop("organiser")
    assert [phone.name for phone in phones.values()] == ["Ada", "Bo", "Cy", "Dee"]
    assert "Gran" in organiser.text(f"organiser/?day={DAY}")
    assert "A note by Bo" in phones["Bo"].text(f"?day={DAY}")
    assert "A private remark." in phones["Ada"].text(f"room/{'a' * 16}")
    assert phones["Dee"].get(f"room/{'a' * 16}/photo-1.jpg").status_code == 200


def test_a_party_from_a_later_release_is_refused_and_left_as_it_is(tmp_path):
    with PartyStore.open(path := tmp_path / "hours.db"):
        pass
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE _sqlite_migrations SET name = '999' WHERE name = '001_meeting_again'")
    before = path.read_bytes()
    with pytest.raises(DatabaseTrouble, match="newer hgd"):
        PartyStore.open(path)
    assert path.read_bytes() == before
