import pytest

from hgd.party.members.edits import fields_of
from hgd_schemas.backups import Edit, Record


@pytest.mark.parametrize(
    ("other", "both"), [("unfair", "fair\n\nunfair"), ("fair, but slow", "fair, but slow")]
)
def test_a_clash_keeps_a_word_that_is_only_part_of_another(other, both):
    edits = (Edit(by="a", at=1, set={"note": "fair"}), Edit(by="b", at=2, set={"note": other}))
    assert fields_of(Record(id="0123456789abcdef", edits=edits)) == {"note": both}


@pytest.mark.parametrize(("title", "fields"), [("Go / Go On", {"title": "Go / Go On"}), (None, {})])
def test_devices_that_agree_change_nothing(title, fields):
    edits = tuple(Edit(by=by, at=1, set={"title": title}) for by in "ab")
    assert fields_of(Record(id="0123456789abcdef", edits=edits)) == fields
