"""What release f9ef182 stored carries on. Each fixture's `make.py` says what happened in it."""

import shutil

import pytest

from hand_ins import ID, at, day, game, hand_in, play
from hgd.archive.checks import load_checked
from hgd.archive.titles import UNPUBLISHED
from partying import released_party
from support import FIXTURES, commit_all, files_in, write

FOLDER = FIXTURES / "archive-f9ef182"
FILES = [FOLDER / name for name in ("second.txt", "first.txt", "log.txt")]


@pytest.fixture
def old(root):
    shutil.copytree(FOLDER / "content", root / "content", dirs_exist_ok=True)
    return root


def everything_in(root):
    archive = load_checked(root)
    return {s: (each.meta, each.body) for s, each in archive.games.items()}, {
        *archive.catalog.published
    }


def test_its_files_change_nothing_but_to_take_out_an_unpublished_title(old, hgd):
    before = everything_in(old)
    assert UNPUBLISHED in {entry.game for entry in before[1]}
    for file in FILES[::-1]:
        hgd("submission", file)
        assert everything_in(old) == before
    assert "Secret" not in str(files_in(old))


def test_check_fix_does_the_same_and_remembers_what_is_there(old, hgd):
    assert "takes its title out" in hgd("check").output
    hgd("check", "--fix")
    assert "Secret" not in str(files_in(old))
    shutil.rmtree(old / "content/games")
    hgd("submission", *FILES)
    assert load_checked(old).games == {}


@pytest.mark.parametrize("is_committed", [False, True])
def test_a_game_deleted_before_there_was_a_memory_stays_gone(old, hgd, is_committed):
    commit_all(old)
    shutil.rmtree(old / "content/games")
    if is_committed:
        commit_all(old, "Take it down")
    assert "taken down" in hgd("submission", *FILES).output
    assert load_checked(old).games == {}


def test_its_work_still_belongs_to_the_same_people(old, hgd):
    theft = write(old, "eve.txt", hand_in(person="Eve", removed=[ID]))
    assert "Held: Eve takes back" in hgd("submission", theft, code=1).output
    hours = day(play("a", changed=at("10:00")))
    keyed = hand_in(key="1" * 32, games=[game("Run.", "Walk.", "Sit.")], days=[hours])
    hgd("submission", write(old, "ada.txt", keyed), code=1)
    hgd("submission", old / "ada.txt", "--same-person")
    assert load_checked(old).games["kettle-race"].body == "Sit."
    assert "Fun" not in str(files_in(old))


def test_its_party_publishes_on_with_no_questions_and_heeds_a_deletion(root, hgd, tmp_path):
    phones = released_party("f9ef182", root, tmp_path)
    (root / "content/games/spoons.md").unlink()
    assert "“Spoons” by Bo, Ada and Uncle Al was taken down" in hgd("publish", "--party").output
    assert "kettle-race" in load_checked(root).games
    phones["Ada"].answer("no")
    phones["Ada"].post(f"room/{'a' * 16}/publishing", publish="no")
    hgd("publish", "--party")
    archive = load_checked(root)
    assert not {"kettle-race", "spoons"} & archive.games.keys()
    assert "Ada" not in {entry.person for entry in archive.catalog.published}
