"""Names that are one, and renames that are taken back."""

import json
from dataclasses import replace

import pytest

from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key
from hgd_tracker.renaming import renames
from hgd_tracker.store import Store
from support import FIXTURES, entry


@pytest.fixture
def store():
    with Store.open(None) as store:
        jon = entry(id="jon", person="Jon", companions=("John",))
        ada = entry(id="ada", companions=("Jon", "John"))
        store.save([jon, ada, entry(id="john", person="John")], "logging")
        yield store


def test_what_phones_and_word_processors_substitute_is_the_same_name():
    groups = json.loads((FIXTURES / "name-keys.json").read_text("utf-8"))
    keys = [{name_key(spelling) for spelling in group} for group in groups]
    assert all(len(each) == 1 for each in keys)
    assert len(set().union(*keys)) == len(groups)


def test_a_curly_apostrophe_does_not_score_twice(hgd):
    for name, game, at in (("O'Neil", "Liar's Dice", "09"), ("O’Neil", "Liar’s Dice", "10")):
        hgd("log", "play", game, "--as", name, "--at", f"2024-05-11T{at}:00")
    assert [(row["name"], row["player"]) for row in hgd.json("scores")["people"]] == [("O'Neil", 1)]


def test_an_entry_with_no_id_gets_the_one_that_it_always_had():
    assert entry(person="O’Neil", game="Liar’s Dice").natural_id == "8794ce1badac2705"


def test_taking_a_merge_back_keeps_later_entries_and_edits(store):
    before = {each.id: each for each in store.entries()}
    store.rename("Jon", "John")
    store.save([replace(store.get("jon"), note="Later"), later := entry(id="later")], "logging")
    store.take_back(renames(store.db)[0].id)
    expected = before | {"jon": replace(before["jon"], note="Later"), "later": later}
    assert {each.id: each for each in store.entries()} == expected
    assert renames(store.db) == []
    store.undo()
    assert store.people() == ["Ada", "John"]


def test_renames_of_one_person_are_taken_back_newest_first(store):
    store.rename("Jon", "John")
    store.rename("John", "Johnny")
    second, first = renames(store.db)
    with pytest.raises(BadInput, match="John has since become Johnny"):
        store.take_back(first.id)
    store.take_back(second.id)
    store.take_back(first.id)
    assert store.people() == ["Ada", "John", "Jon"]


def test_taking_a_rename_back_never_merges_with_a_newcomer(store):
    store.rename("Jon", "Jonas")
    store.save([entry(person="Jon")], "logging")
    with pytest.raises(BadInput, match="Someone else has been called Jon"):
        store.take_back(renames(store.db)[0].id)
