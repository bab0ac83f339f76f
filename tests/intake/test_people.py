"""A name belongs to a key, and what is doubtful is held."""

import hashlib

import pytest

from hand_ins import ID, at, day, game, hand_in, play
from hgd.archive.checks import load_checked
from hgd.web.catalog_data import catalog_data
from support import add_game, files_in

KEY, OTHER = "1" * 32, "2" * 32


def sams(key, id_, made="12:00", name="Sam"):
    hours = day(play(id_, mode="design", game=id_, game_id=id_ * 16), person=name)
    theirs = game(id=id_ * 16, title=id_, by=[name])
    return hand_in(made, person=name, key=key, games=[theirs], days=[hours])


def credits_in(root):
    archive = load_checked(root)
    games = {slug: ", ".join(each.meta.designers) for slug, each in archive.games.items()}
    assert games == {entry.id: entry.person for entry in archive.catalog.published}
    return games


@pytest.mark.parametrize(
    ("answer", "name"), [(["--same-person"], "Sam"), (["--as", "Sam B"], "Sam B")]
)
def test_a_known_name_with_an_unknown_key_is_held_and_the_answer_is_remembered(
    root, submit, answer, name
):
    files = sams(KEY, "a"), sams(OTHER, "b", "13:00"), sams(None, "c", name="Bo")
    assert "Held: Sam is in the archive already" in submit(*files, code=1)
    assert credits_in(root) == {"a": "Sam", "c": "Bo"}
    submit(*files, options=answer)
    submit(sams(OTHER, "d", "14:00"), sams(KEY, "e", "14:00"))
    assert credits_in(root) == {"a": "Sam", "b": name, "c": "Bo", "d": name, "e": "Sam"}


def test_the_archive_keeps_only_a_keys_hash_and_tells_phones_of_it(root, submit):
    submit(sams(KEY, "a"), sams(None, "b", name="Bo"))
    assert KEY not in str(files_in(root))
    people = catalog_data(load_checked(root).catalog)["people"]
    assert people == {"Sam": [hashlib.sha256(KEY.encode()).hexdigest()], "Bo": ()}


def test_a_namesake_cannot_be_given_a_name_that_is_taken(root, submit):
    submit(sams(KEY, "a"), sams(None, "b", name="Bo"))
    assert "bo is in the archive" in submit(sams(OTHER, "c"), options=["--as", "bo"], code=1)


@pytest.mark.parametrize("order", [1, -1])
def test_work_follows_the_latest_name_that_its_key_goes_by(root, submit, order):
    for text in [sams(KEY, "a"), sams(KEY, "b", "13:00", "Sam Lind")][::order]:
        submit(text)
    assert credits_in(root) == {"a": "Sam Lind", "b": "Sam Lind"}


@pytest.mark.parametrize(
    "theft",
    [
        {"removed": [ID]},
        {"games": [game("Run.", "Mine.", by=["Eve"])]},
        {"games": [game("Run.", "Mine.")]},
        {"games": [game(id="f" * 16)]},
        {"days": [day(person="Eve", removed=["a"])]},
        {"days": [day(play("a"), person="Eve")]},
        {
            "comments": [
                {
                    "id": "c" * 16,
                    "game_id": ID,
                    "game": "K",
                    "author": "Eve",
                    "at": at("11:00"),
                    "text": "x",
                }
            ]
        },
    ],
)
def test_a_change_to_anothers_work_is_held_and_the_rest_goes_in(root, submit, theft):
    comment = {"id": "c" * 16, "game_id": ID, "game": "K", "author": "Bo", "at": at("11:00")}
    comments = [comment | {"text": "Ouch.", "publish": True}]
    submit(hand_in("12:00", games=[game()], days=[day(play("a"))], comments=comments))
    before = files_in(root)
    own = game(id="e" * 16, title="Eve's", by=["Eve"], kind="idea")
    assert "Held: Eve " in submit(hand_in(person="Eve", posts=[own], **theft), code=1)
    assert before.items() <= files_in(root).items()
    assert [each.slug for each in load_checked(root).writings] == ["kettle-race", "eves"]


def test_a_stranger_cannot_take_a_game_back_before_it_arrives(root, submit):
    submit(hand_in(person="Eve", removed=[ID]))
    submit(hand_in("12:00", games=[game()]))
    assert list(load_checked(root).games) == ["kettle-race"]


def test_a_rename_reaches_credits_comments_and_logs_and_old_files_follow_it(root, submit, hgd):
    add_game(root, designers="[Bo, sam]", comments="[{author: Sam, text: Hi}]")
    submit(sams(KEY, "a"), options=["--same-person"])
    hgd("rename", "Sam", "Kim")
    submit(sams(KEY, "b", "13:00"), sams(None, "c", "14:00"))
    assert "sam" not in str(files_in(root)).lower()
    archive = load_checked(root)
    assert archive.catalog.people() == ("Kim", "Bo")
    assert archive.games["kettle-race"].meta.comments[0].author == "Kim"
    assert "No entry names Nobody" in hgd("rename", "Nobody", "Kim", code=1).output
