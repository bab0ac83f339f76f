"""Things that arrive before what they belong to, and files that are equally late."""

import shutil
from itertools import permutations

import pytest

from hand_ins import ID, at, day, game, hand_in, play
from hgd.archive.checks import load_checked
from hgd.archive.journal import WAITING
from hgd.intake import planning
from hgd.intake.sources.files import changes_in, parcels_in
from support import add_game, files_in

COMMENT = {"id": "c" * 16, "game_id": ID, "game": "Kettle Race", "author": "Bo", "at": at("11:00")}
OUCH = COMMENT | {"text": "Ouch.", "publish": True}


def each_order(root, submit, *files):
    for order in permutations(files):
        for folder in ("content/games", "content/logs", "content/memory", ".hgd"):
            shutil.rmtree(root / folder, ignore_errors=True)
        for text in order:
            submit(text)
        yield load_checked(root)


@pytest.mark.parametrize("how", ["email", "by hand"])
def test_hours_find_their_game_when_it_comes_later_with_no_id(root, submit, hgd, how):
    design = play("d", "09:40", mode="design", game="Kettle Race", game_id=ID)
    submit(hand_in(days=[day(design, play("p", game="Kettle Race", game_id=ID))]))
    assert "Kettle" not in str(files_in(root))
    if how == "email":
        mail = "Title: Kettle Race\nDesigner: Ada\nDate: 2012-02-01\n\nRun."
        submit(mail, options=["--permission", "Ada asked."])
    else:
        add_game(root, event="'2012'")
    catalog = load_checked(root).catalog
    assert [catalog.slug_of(entry) for entry in catalog.published] == ["kettle-race"] * 2
    [ada] = hgd.json("scores")["people"]
    assert (ada["designer"], ada["player"]) == (1, 0.5)


def test_a_comment_waits_for_its_game_to_come_or_to_come_back(root, submit):
    files = [hand_in("12:00", games=[game()]), hand_in("13:00", removed=[ID])]
    files += [hand_in("14:00", games=[game()]), hand_in("11:00", person="Bo", comments=[OUCH])]
    for archive in each_order(root, submit, *files):
        assert [each.text for each in archive.games["kettle-race"].meta.comments] == ["Ouch."]
        assert not (root / WAITING).exists()


def test_a_waiting_comment_is_not_published_and_can_be_taken_back(root, submit):
    assert "waits on this computer" in submit(hand_in("11:00", person="Bo", comments=[OUCH]))
    assert "Ouch" not in str(files_in(root))
    submit(hand_in("12:00", person="Bo", comments=[OUCH | {"publish": False}]))
    assert not (root / WAITING).exists()
    submit(hand_in(games=[game()]))
    assert "Ouch" not in str(files_in(root))


def test_a_waiting_comment_in_anothers_name_is_held_when_its_game_comes(root, submit):
    submit(hand_in("11:00", person="Eve", comments=[OUCH]))
    assert "Held: Eve sends a comment of Bo's" in submit(hand_in(games=[game()]), code=1)
    assert load_checked(root).games["kettle-race"].meta.comments == ()


def test_files_that_are_equally_late_give_one_result(root, submit):
    files = [hand_in(games=[game(word)], days=[day(play("a", note=word))]) for word in "AB"]
    results = {
        (archive.games["kettle-race"].body, *archive.catalog.published)
        for archive in each_order(root, submit, *files)
    }
    assert len(results) == 1


def test_a_keyless_change_of_name_is_asked_about_and_leaves_one_log(root, submit):
    first = hand_in("12:00", days=[day(play("a"), play("b", "11:00"))])
    submit(hand_in("14:00", days=[day(play("b", "11:00"), removed=["a"])]))
    hours = day(play("b", "11:00"), removed=["a"], person="Ada L")
    renamed = hand_in("16:00", person="Ada L", days=[hours])
    assert "Held: Ada L changes Ada's hours" in submit(renamed, code=1)
    submit(renamed, options=["--same-person"])
    submit(first)
    assert [(e.id, e.person) for e in load_checked(root).catalog.published] == [("b", "Ada L")]


def test_whoever_takes_everything_back_leaves_no_name_behind(root, submit):
    ada = {"person": "Ada", "key": "1" * 32}
    first = hand_in("12:00", games=[game()], days=[day(play("a"))], **ada)
    for text in (first, hand_in("13:00", removed=[ID], days=[day(removed=["a"])], **ada), first):
        submit(text)
    assert "Ada" not in str(files_in(root))
    submit(hand_in("14:00", games=[game()], **ada))
    assert list(load_checked(root).games) == ["kettle-race"]


def test_nothing_is_written_but_the_words_that_were_shown(root):
    def planner(text):
        parcels = parcels_in(hand_in(games=[game(text)]).encode(), [])
        return lambda archive: planning.plan(archive, changes_in(parcels, archive))

    shown = planner("Run.")(load_checked(root)).id
    with pytest.raises(planning.PlanChanged):
        planning.apply(root, planner("Walk."), shown)
    planning.apply(root, planner("Run."), shown)
    assert load_checked(root).games["kettle-race"].body == "Run."
